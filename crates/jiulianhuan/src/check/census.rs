//! What one pass over a list shows, before its task is known.

use std::ops::ControlFlow::Continue;

use super::passage::{Entry, Event, LOOK, Passage, Seam};
use super::read::class::*;
use super::read::{Record, Role, Span, What};
use super::report::Notes;
use super::thresholds::{AHEAD, FEW, is_most};
use super::walk::Walk;
use super::{Basis, Remark, Written};
use crate::{Position, State};

#[derive(Debug, Default)]
pub struct Census {
    pub span: Span,
    /// Of the moves, and of their rings without their ways.
    pub walk: Walk,
    pub ring_walk: Walk,
    pub opening: Vec<(Written, Record)>,
    pub last: Record,
    /// The first move of its highest ring, and the first that does not fit.
    pub highest: Span,
    pub misfit: Option<Span>,
    /// How many moves are ring 1's or the pair's; go off, and on; are in plain words; stand among
    /// other words; are left out.
    pub ones: u64,
    pub ways: [u64; 2],
    pub spelt_out: u64,
    pub in_prose: u64,
    pub left_out: u64,
    /// How many remarks and stretches of other text stand among them.
    pub asides: u64,
    /// Whether 12 has been the pair, and ring twelve.
    pub twelves: [bool; 2],
    pub start: Option<State>,
    pub end: Option<Span>,
    /// What stands among the moves and could be one.
    pub unclear: Vec<Record>,
    /// Moves with a spare number beside them.
    loose: Vec<Span>,
    /// By their numbers: moves that are not written as those beside them are, and text that could
    /// hold a move in words that are not known.
    pub shaky: Vec<(u64, Record)>,
    /// The move after dots that stand for an unknown number of moves.
    pub uncounted: Option<Span>,
    /// On the text that is passed over, and on the rest.
    pub notes: [Notes; 2],
    /// What has been passed over since the last move.
    passed: Vec<(Record, Role)>,
    /// How many moves in a row have had a blank line above them.
    blanks: usize,
    /// The last wording of each way.
    wordings: [u32; 2],
    /// Whether the last move came after a seam, and whether it was unlike the one before.
    was: (bool, bool),
}

impl Census {
    pub fn take(passage: &Passage) -> Self {
        let (mut census, is_given) = (Self::default(), passage.survey.is_given);
        passage.play(|event, record, _| {
            match event {
                Event::Move(entry) => census.take_move(entry, record, passage),
                Event::State(span) => census.take_state(span, passage),
                Event::Passed(role) if census.walk.steps > 0 || is_given => {
                    census.passed.push((*record, role))
                }
                Event::Passed(_) => {}
            }
            Continue(())
        });
        if is_given {
            census.note_passed(Seam::None);
        } else if !is_most(census.loose.len() as u64, census.walk.steps) {
            census.unclear.extend(census.loose.iter().map(|&span| Record::new(What::Ring, span)));
        } else if let [first, ..] = census.loose[..] {
            census.notes[1].add(first, || Remark::Unused { count: census.loose.len() });
        }
        census.shaky.extend(census.was.1.then_some((census.walk.singles, census.last)));
        census
    }

    pub fn is_directed(&self) -> bool {
        is_most(self.ways[0] + self.ways[1], self.walk.steps)
    }

    fn take_state(&mut self, span: Span, passage: &Passage) {
        if self.walk.steps == 0 {
            (self.start, self.span) = (passage.state_at(span), span);
        } else if self.start.is_none() && self.walk.steps == 1 {
            self.start = passage.state_at(span).map(|state| self.opening[0].0.flipped(state));
        }
        (self.span, self.end) = (self.span.join(span), Some(span));
    }

    #[inline(always)]
    fn take_move(&mut self, entry: Entry, record: &Record, passage: &Passage) {
        let (written, highest, survey) = (entry.written, self.walk.highest, &passage.survey);
        if !self.passed.is_empty() {
            self.note_passed(entry.seam);
        }
        if passage.basis() != Basis::States {
            self.find_shaky(entry, record, survey.given_rings.is_some());
        } else if let (0, Some(start)) = (self.walk.steps, &self.start) {
            self.walk.see(start);
        }
        self.misfit = self.misfit.or((!self.walk.step(written)).then_some(record.span));
        self.ring_walk.step(written.either_way());
        self.highest = if self.walk.highest > highest { record.span } else { self.highest };
        self.span =
            if self.span.end == 0 { record.whole() } else { self.span.join(record.whole()) };
        self.opening.extend((self.opening.len() < AHEAD).then_some((written, *record)));
        self.ones += u64::from(matches!(written, Written::Ring(1, _) | Written::Pair(_)));
        written.to().into_iter().for_each(|to| self.ways[usize::from(to == Position::On)] += 1);
        self.spelt_out += u64::from(record.to.is_some() && record.has(VERB | PLAIN | RING));
        self.in_prose += u64::from(record.has(IN_PROSE));
        self.twelves[usize::from(written.singles() == 1)] |= record.value == 12;
        let has_bit = record.state.is_some_and(|it| it.0 < FEW as u64) && !survey.has_states;
        self.loose.extend((record.has(LOOSE) || has_bit).then_some(record.span));
        self.uncounted = self.uncounted.or((entry.seam == Seam::Dots).then_some(record.span));
        self.note(entry, record);
        (self.last, self.end) = (*record, None);
    }

    /// A title, a total or a remark can look like a move. Only its place and its wording give it away.
    #[inline(always)]
    fn find_shaky(&mut self, entry: Entry, record: &Record, is_size_given: bool) {
        let (last, is_first, is_step) = (&self.last, self.walk.steps == 0, record.step.is_some());
        let number = self.walk.singles.saturating_add(1);
        self.blanks = if record.has(BLANK) && !is_step { self.blanks + 1 } else { 0 };
        let is_edge = is_first || entry.seam > Seam::Faint || (1..=FEW).contains(&self.blanks);
        let is_unlike = !is_first && (record.form ^ last.form) & LOOK != 0;
        if self.was.0 && is_unlike || self.was.1 && is_edge {
            self.shaky.push((self.walk.singles, *last));
        }
        // A high ring on a line of its own may name a stage, or count the rings or the moves.
        let is_high =
            matches!(entry.written, Written::Ring(FEW.., _)) && !is_step && !record.has(SEVERAL);
        let is_idle =
            || record.to.is_none() && !is_size_given || !{ self.walk }.step(entry.written);
        let wording = &mut self.wordings[usize::from(record.to == Some(Position::On))];
        let is_reworded = std::mem::replace(wording, record.wording) != record.wording;
        let is_shaky = is_edge
            && (is_unlike || is_high || (1..FEW as u64).contains(&self.walk.steps))
            || entry.seam == Seam::Clear
            || !is_first && is_step != last.step.is_some() && (is_unlike || !record.has(SEVERAL))
            || is_reworded
                && record.has(UNKNOWN)
                && record.to.is_some()
                && !(is_step && record.has(VERB | PLAIN))
            || record.has(TELLING | HASH | REMARK) | (record.has(FOLLOWS) && is_unlike)
            || record.what == What::Unread;
        let is_marked =
            self.shaky.last().is_some_and(|it| it.0 == number) && !is_unlike && !is_high;
        self.shaky.extend((is_shaky && !is_marked).then_some((number, *record)));
        self.was = (is_edge, is_unlike || is_high && is_idle());
    }

    fn note_passed(&mut self, seam: Seam) {
        let is_noted = |it: &&(Record, Role)| !matches!(it.0.what, What::Remark | What::Dots);
        let span = self.passed.iter().filter(is_noted).map(|it| it.0.whole()).reduce(Span::join);
        span.into_iter().for_each(|span| self.notes[0].add(span, || Remark::PassedOver));
        let is_inline =
            |it: &Record| it.what == What::Remark && it.has(SEVERAL) && self.last.to.is_none();
        let may_hide = |it: &Record| it.has(OPENS) && seam == Seam::Clear || is_inline(it);
        let prose = self.passed.iter().find(|it| may_hide(&it.0));
        self.shaky.extend(prose.map(|it| (self.walk.singles.saturating_add(1), it.0)));
        self.asides += 1;
        // Where the numbering runs on, a sentence needs a way as well as a ring to be taken for a move.
        let is_talk = |it: &Record| seam == Seam::None && it.has(TELLING) && it.to.is_none();
        let strays = self.passed.drain(..).filter(|it| it.1 == Role::Stray && !is_talk(&it.0));
        self.unclear.extend(strays.map(|it| it.0));
    }

    #[inline(always)]
    fn note(&mut self, entry: Entry, record: &Record) {
        let notes = &mut self.notes[1];
        if let Written::LeftOut(moves) = entry.written {
            self.left_out = self.left_out.saturating_add(moves);
            self.shaky.push((self.walk.singles, *record));
            notes.add(record.whole(), || Remark::RowsLeftOut { moves });
        } else if record.what == What::Unread {
            notes.add(record.span, || Remark::MoveFromState);
        }
        if let (Some((previous, first)), Some((number, span))) = (entry.jump, record.step) {
            let skipped =
                (first < number).then(|| Remark::StepsSkipped { first, last: number - 1 });
            notes.add(span, || skipped.unwrap_or(Remark::StepOutOfOrder { previous }));
        }
    }
}
