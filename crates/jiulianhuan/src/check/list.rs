use std::ops::{Range, RangeInclusive};

use super::place::Origin;
use super::read::{self, Census, Form, Layout, Span, Text};
use super::{Basis, Feature, Findings, MAX_RINGS, OnOff, Options, ReadError, Report, judge};
use crate::notation::{Spelling, Task};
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
    pub(super) text: &'a str,
    pub(super) verbs: Option<OnOff>,
    pub(super) layout: Layout,
    /// Its own first and last bytes.
    pub(super) ends: [Origin; 2],
    pub(super) census: Census,
    pub(super) route: Route,
    pub(super) sources: [Source; 3],
}

impl<'a> List<'a> {
    /// Reads the list in `text`. Of several, it is the one that [`Findings::deciding`] gives.
    pub fn read(text: &'a str, options: &Options) -> Result<Self, ReadError> {
        let mut findings = Findings::read(text, options)?;
        let is_alone = findings.lists.len() == 1 && findings.refusals.is_empty();
        let fails = |index: usize| !is_alone && !findings.lists[index].judge().verdict.works();
        let index = findings.deciding(fails).map_err(ReadError::clone)?;
        Ok(findings.lists.swap_remove(index))
    }

    pub(super) fn text(&self) -> Text<'_> {
        Text { text: self.text, verbs: self.verbs.as_ref() }
    }

    /// Completes `given` from what the list shows.
    pub(super) fn settle_task(&mut self, given: &Task) -> Result<(), ReadError> {
        let (mut task, census) = (given.clone(), &self.census);
        let spellings = || [&given.from, &given.to].into_iter().flatten();
        let shown = census.width.map(|width| width.max(census.start.as_ref().map_or(0, last_on)));
        let is_exact = self
            .layout
            .states
            .as_ref()
            .is_some_and(|column| matches!(column.form, Form::Symbols(..)));
        // A whole solution has about two thirds of 2^n moves.
        let by_length = census.singles.saturating_mul(3).max(2).ilog2() as usize;
        let lengths = [by_length - 1, by_length].into_iter().filter(|&rings| rings > 0);
        let by_length =
            lengths.into_iter().find(|&rings| State::all_on(rings).solve().len() == census.singles);
        let (rings, rings_source) =
            match (task.rings.or(spellings().find_map(Spelling::width)), shown) {
                (Some(rings), Some(width)) if rings < width || is_exact && rings > width => {
                    return Err(ReadError::WidthDiffers { width, rings });
                }
                (Some(rings), _) => (rings, Source::Given),
                (None, Some(width)) => (width.max(1), Source::States),
                (None, None) => {
                    let is_hidden = self.layout.basis == Basis::Actions || census.left_out > 0;
                    let highest = census
                        .highest
                        .map(|(ring, _)| ring)
                        .filter(|_| self.layout.basis == Basis::Rings);
                    match highest.max(by_length.filter(|_| is_hidden)) {
                        Some(ring) => (
                            spellings().map(Spelling::rings_needed).fold(ring, usize::max),
                            Source::Moves,
                        ),
                        None => (task.ring_count()?, Source::Usual),
                    }
                }
            };
        if rings > MAX_RINGS {
            let span =
                census.highest.map(|(_, span)| span).filter(|_| rings_source == Source::Moves);
            return Err(ReadError::TooManyRings {
                place: span.map(|span| self.ends[0].place(self.text, span)),
            });
        }
        task.rings = Some(rings);

        let (from, start_source) = match (task.from.take(), &census.start) {
            (Some(from), _) => (from, Source::Given),
            (None, Some(state)) => (resized(state, rings).into(), Source::States),
            (None, None) if judge::starts_all_off(census, rings) => {
                (Spelling::ALL_OFF, Source::Moves)
            }
            (None, None) if census.directed => (Spelling::ALL_ON, Source::Moves),
            (None, None) => (Spelling::ALL_ON, Source::Usual),
        };
        task.from = Some(from);
        let mut goal_source = if task.to.is_some() { Source::Given } else { Source::Usual };
        if task.to.is_none() && task.route()?.start() == State::all_off(rings) {
            task.to = Some(Spelling::ALL_ON);
            // A table of all the states goes on past all on.
            let hardest = State::hardest(rings);
            if rings > 2
                && census.end.and_then(|span| self.state_at(span, rings)).as_ref() == Some(&hardest)
            {
                (task.to, goal_source) = (Some(hardest.into()), Source::States);
            }
        }
        (self.route, self.sources) = (task.route()?, [rings_source, start_source, goal_source]);
        Ok(())
    }

    /// The state that is written at `span`.
    pub(super) fn state_at(&self, span: Span, rings: usize) -> Option<State> {
        Some(resized(&self.layout.states.as_ref()?.read(self.text(), span)?.0, rings))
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
        read::asides(self.text(), &self.census, verbs.map(|verb| read::id_of(&verb)).collect())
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
        self.census.singles
    }

    /// How many of those are in rows that it leaves out, and so cannot be checked.
    pub fn moves_left_out(&self) -> u64 {
        self.census.left_out
    }

    /// Replays the moves against the rules and the shortest route.
    pub fn judge(&self) -> Report {
        judge::judge(self)
    }
}

fn last_on(state: &State) -> usize {
    state.iter().rposition(|on| on).map_or(0, |index| index + 1)
}

fn resized(state: &State, rings: usize) -> State {
    (1..=rings).map(|ring| state.is_on(ring)).collect()
}
