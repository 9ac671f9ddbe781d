//! Goes through a text, and puts each stretch of moves in it to the gate.

use std::ops::ControlFlow::Continue;

use super::evidence::{Setting, Weight};
use super::gate::Question;
use super::passage::{Event, Passage};
use super::place::Origin;
use super::read::class::{HASH, OPENS, SEVERAL, TELLING};
use super::read::{Record, Span, Tape, What};
use super::thresholds::{AHEAD, FEW, SORTS};
use super::{Doubt, Findings, List, MAX_LISTS, Options, ReadError, parts};

pub struct Search<'a, 'o> {
    text: &'a str,
    options: &'o Options,
    origin: Origin,
    pub found: Findings<'a>,
    /// The longest scrap, and the question about it. It counts only if there is nothing better.
    pub slight: Option<(List<'a>, Option<Question>)>,
    /// Why lists were judged without the user's task. In an article it is meant for those of its size.
    pub other_sizes: Vec<ReadError>,
}

impl<'a, 'o> Search<'a, 'o> {
    pub fn run(text: &'a str, tape: Tape, options: &'o Options) -> Result<Self, ReadError> {
        let (found, origin) = (Findings { lists: Vec::new(), refusals: Vec::new() }, Origin::START);
        let mut search =
            Self { text, options, origin, found, slight: None, other_sizes: Vec::new() };
        search.look(tape, Setting::default(), SORTS).map(|()| search)
    }

    /// Finds the lists of the commonest sort, and then those of other sorts in what they leave.
    fn look(&mut self, tape: Tape, outer: Setting, sorts: usize) -> Result<(), ReadError> {
        let whole = Passage::new(self.text, tape, self.options);
        let lists = match whole.survey.basis {
            None => return Ok(()),
            _ if whole.survey.is_given || whole.survey.is_unbroken() => {
                return self.weigh(whole, outer);
            }
            _ => parts::lists(&whole),
        };
        if matches!(&lists[..], [list] if *list == (0..whole.survey.records)) {
            return self.weigh(whole, outer);
        }
        let (mut records, mut reached, mut before) = (whole.tape.records(), 0, outer.before);
        let ends = lists.iter().flat_map(|list| [(list.start, false), (list.end, true)]);
        for (end, is_list) in ends.chain(lists.first().map(|_| (usize::MAX, false))) {
            let part: Tape = records.by_ref().take(end.saturating_sub(reached)).collect();
            let after =
                records.clone().filter(|it| it.what != What::Remark).chain(outer.after.clone());
            let setting =
                Setting { before, after: after.take(AHEAD).collect(), has_other_text: true };
            before = part.records().filter(may_be_meant).last().or(before);
            reached = reached.max(end);
            if is_list {
                self.weigh(Passage::new(self.text, part, self.options), setting)?;
            } else if sorts > 1 {
                self.look(part, setting, sorts - 1)?;
            }
        }
        Ok(())
    }

    fn weigh(&mut self, passage: Passage<'a>, setting: Setting) -> Result<(), ReadError> {
        let mut list = List::new(passage, self.options);
        let evidence = list.evidence(&setting, self.options);
        let (weight, is_told) = (evidence.weight, self.options.basis.is_some());
        if list.census.opening.is_empty() || weight == Weight::None && !is_told {
            return Ok(());
        }
        self.origin = list.locate(self.origin);
        let settled = match list.settle(self.options) {
            Err(error @ ReadError::WidthDiffers { .. }) if weight == Weight::Evident => {
                self.other_sizes.push(error);
                list.settle(&Options { task: Default::default(), ..self.options.clone() })
            }
            settled => settled,
        };
        let is_longest = self.slight.as_ref().is_none_or(|it| it.0.moves() < list.moves());
        match (settled.map(|()| list.question(&evidence, &setting, self.options)), weight) {
            (Ok(Some(question)), Weight::Evident) => self.found.refusals.push(list.doubt(question)),
            (Ok(None), _) if weight == Weight::Evident || !is_told => self.found.lists.push(list),
            (Ok(question), _) if is_longest => self.slight = Some((list, question)),
            (Err(refusal), Weight::Evident) => self.found.refusals.push(refusal),
            _ => {}
        }
        let is_full = self.found.lists.len() + self.found.refusals.len() > MAX_LISTS;
        if is_full { Err(ReadError::TooManyLists) } else { Ok(()) }
    }
}

/// A solution opens and ends with ring 1 or ring 2, so even a sentence about those may hold its end.
fn may_be_meant(record: &Record) -> bool {
    record.names_a_move() && !record.has(HASH) && (record.value <= 2 || !record.has(TELLING))
}

/// A list that is printed in columns is read down each. Gives how many there are.
pub fn in_step_order<'a>(passage: Passage<'a>, options: &Options) -> (Passage<'a>, usize) {
    let records = || passage.tape.records();
    let columns = 1 + records().skip(1).take(AHEAD).take_while(|it| !it.has(OPENS)).count();
    let steps = records().take(columns + 1).map(|it| it.step.filter(|_| it.has(SEVERAL)));
    let steps: Vec<_> = steps.map_while(|step| Some(step?.0)).collect();
    if steps.len() <= columns || !(steps[0] + 1..steps[columns - 1]).contains(&steps[columns]) {
        return (passage, 1);
    }
    let mut records: Vec<_> = records().collect();
    records.sort_by_key(|record| record.step.map(|step| step.0));
    (Passage::new(passage.text, records.into_iter().collect(), options), columns)
}

impl List<'_> {
    pub(super) fn doubt(&self, (cause, mut spans): Question) -> ReadError {
        let (census, mut read) = (&self.census, Vec::new());
        spans.sort();
        self.passage.play(|event, record, _| {
            let is_sure =
                !matches!(event, Event::Passed(_)) && spans.binary_search(&record.span).is_err();
            read.extend(is_sure.then_some(record.span));
            Continue(())
        });
        read.sort();
        let opening = census.opening.iter().take(FEW);
        ReadError::Unsure(Box::new(Doubt {
            cause,
            place: self.place(spans[0]),
            features: self.features(),
            opening: opening.map(|(written, record)| (self.place(record.span), *written)).collect(),
            moves: census.walk.steps,
            misfits: census.walk.misfits,
            extent: self.lines(),
            read: self.lines_of(&read),
            lines: self.lines_of(&spans),
        }))
    }

    /// The lines on which `spans` start, which are in order.
    fn lines_of(&self, spans: &[Span]) -> Vec<usize> {
        let mut lines: Vec<_> = spans
            .iter()
            .scan(self.ends[0], |origin, span| {
                *origin = origin.advanced(self.passage.text, span.start as usize);
                Some(origin.line)
            })
            .collect();
        lines.dedup();
        lines
    }
}
