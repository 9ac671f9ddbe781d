use std::ops::ControlFlow::Continue;
use std::ops::{Range, RangeInclusive};

use super::census::Census;
use super::passage::{Event, Passage};
use super::place::Origin;
use super::read::{self, Span};
use super::thresholds::NEAR;
use super::{Feature, Findings, Options, Place, ReadError, Report, judge, search};
use crate::{Route, State};

/// Where a part of the task came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The [`Options`].
    Given,
    /// The states in the list.
    States,
    /// The moves in the list.
    Moves,
    /// Nothing: it is the usual one.
    Usual,
}

/// A list of moves in a text, with the task that it is meant to solve.
#[derive(Debug)]
pub struct List<'a> {
    pub(super) passage: Passage<'a>,
    /// How many it is printed in.
    pub(super) columns: usize,
    /// Its own first and last bytes.
    pub(super) ends: [Origin; 2],
    pub(super) census: Census,
    pub(super) route: Route,
    pub(super) sources: [Source; 3],
    pub(super) report: Report,
}

impl<'a> List<'a> {
    /// Reads the list in `text`. Of several, it is the one that [`Findings::deciding`] gives.
    pub fn read(text: &'a str, options: &Options) -> Result<Self, ReadError> {
        let mut findings = Findings::read(text, options)?;
        let fails = |index: usize| !findings.lists[index].report.verdict.works();
        let index = findings.deciding(fails).map_err(ReadError::clone)?;
        Ok(findings.lists.swap_remove(index))
    }

    /// It has no place, task or report yet.
    pub(super) fn new(passage: Passage<'a>, options: &Options) -> Self {
        let (passage, columns) = search::in_step_order(passage, options);
        let (census, ends, report) = (Census::take(&passage), [Origin::START; 2], Report::NONE);
        let (route, sources) = (State::all_on(1).solve(), [Source::Usual; 3]);
        Self { passage, columns, ends, census, route, sources, report }
    }

    /// Finds its lines from a place before it, and gives the place of its start.
    pub(super) fn locate(&mut self, before: Origin) -> Origin {
        let (text, span) = (self.passage.text, self.span());
        let first = before.advanced(text, span.start);
        self.ends = [first, first.advanced(text, span.end)];
        first
    }

    pub(super) fn place(&self, span: Span) -> Place {
        self.ends[0].place(self.passage.text, span)
    }

    /// Gives it a task, and judges it.
    pub(super) fn settle(&mut self, options: &Options) -> Result<(), ReadError> {
        self.settle_task(&options.task)?;
        self.report = judge::judge(self);
        // A 12 among the first moves has no moves before it to show its meaning, so the start must.
        let is_wrong = |span: Span| {
            self.report.problems.first().is_some_and(|it| it.place.span == span.into())
        };
        let mut early = self.census.opening.iter().take(NEAR as usize).map(|it| it.1);
        match early.find(|record| record.value == 12 && is_wrong(record.span)) {
            Some(twelve) if options.twelve.is_none() && self.route.rings() >= 12 => {
                Err(ReadError::Ambiguous { place: self.place(twelve.span) })
            }
            _ => Ok(()),
        }
    }

    /// The lines that it stands on, counted from 1.
    pub fn lines(&self) -> RangeInclusive<usize> {
        self.ends[0].line..=self.ends[1].line
    }

    /// The bytes of the text that it takes up.
    pub fn span(&self) -> Range<usize> {
        self.census.span.into()
    }

    /// The bytes of whatever else the text says: other lists, prose, markup and remarks on its moves.
    /// The headings of its columns are part of the list.
    ///
    /// ```
    /// use jiulianhuan::check::{List, Options};
    ///
    /// let text = "1 off\n3 off (gently)\n1 on\n2 off\n1 off";
    /// let list = List::read(text, &Options::default())?;
    /// assert_eq!(list.asides().map(|span| &text[span]).collect::<Vec<_>>(), ["gently"]);
    /// # Ok::<(), jiulianhuan::check::ReadError>(())
    /// ```
    pub fn asides(&self) -> impl Iterator<Item = Range<usize>> {
        let verbs = self.features().into_iter().flat_map(|feature| match feature {
            Feature::Guessed(words, _) => words,
            _ => Vec::new(),
        });
        let mut read = vec![self.census.span];
        self.passage.play(|event, record, _| {
            if let (Event::Passed(_), Some(last)) = (event, read.last_mut()) {
                let rest = Span { start: record.span.end.max(last.start), ..*last };
                last.end = record.span.start.min(last.end);
                read.push(rest);
            }
            Continue(())
        });
        read::asides(self.passage.text(), read, verbs.collect())
    }

    /// The shortest route for the list's task: the list as it should be.
    ///
    /// Left unsaid, the number of rings is the width of the list's states, else its highest ring,
    /// else nine. The start is the list's own, else all on or all off, whichever its first moves
    /// suit. The goal is all on from all off, and otherwise all off.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Where the number of rings, the start and the goal came from, in that order.
    pub fn sources(&self) -> [Source; 3] {
        self.sources
    }

    /// How many single moves it has, with those in any rows that it leaves out.
    pub fn moves(&self) -> u64 {
        self.census.walk.singles
    }

    /// How many of those are in rows that it leaves out, and so cannot be checked.
    pub fn moves_left_out(&self) -> u64 {
        self.census.left_out
    }

    /// Replays the moves against the rules and the shortest route.
    pub fn judge(&self) -> Report {
        self.report.clone()
    }
}
