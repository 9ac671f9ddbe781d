//! Which records of a stretch are its moves: those of the sort that accounts for most of it.

use super::class::*;
use super::{Record, Span, Tape, What};
use crate::Position::{self, Off, On};
use crate::check::thresholds::{ENOUGH, FEW, LIKELY_RINGS, SAMPLE, is_most};
use crate::check::{Basis, Options};

/// What a record is to the list that it stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Move,
    State,
    /// It could be a move, and is not written as one. Inside a list, that is a question.
    Stray,
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Way(Position),
    /// Rings with no way, and with this wording.
    Words(u32),
    Action,
    /// Moves that are told, or are headings.
    Marked,
    /// Of this width, in known symbols or not.
    State(u64, bool),
    Other,
}

/// How many records there are of a sort, the first of them, and the stretch that they lie in.
#[derive(Clone, Copy, Debug, Default)]
struct Tally(u64, Span, Span);

#[derive(Clone, Debug, Default)]
pub struct Survey {
    tallies: Vec<(Sort, Tally)>,
    /// The classes of all its moves, and of all its states.
    pub move_forms: Class,
    pub state_forms: Class,
    /// How often each of the likely rings is named, from ring 0.
    pub rings: [u64; LIKELY_RINGS as usize + 1],
    pub records: usize,
    /// How many of those name a move, and the first two and the last of them.
    moves: u64,
    ends: [Record; 3],
    /// Whether it has prose, remarks, headings or moves of another sort.
    pub has_other_text: bool,
    /// Whether a move has a step, plain words and a state. One such outweighs any stray numbers.
    pub has_full_row: bool,
    pub basis: Option<Basis>,
    /// The wordings with which a ring that has no way is a move. Two of them are unknown verbs.
    pub wordings: Vec<(u32, Span)>,
    /// Where only one way has a known word: the other, which is what the first wording means.
    pub other_way: Option<Position>,
    /// Whether every move has the same way.
    pub has_one_way: bool,
    /// Whether states stand beside the moves, or are the moves.
    pub has_states: bool,
    pub width: usize,
    pub has_known_symbols: bool,
    /// Sets differ in width, and so do numbers that have lost their leading zeros.
    pub has_one_width: bool,
    /// Every move is told, or is a heading, so that being so says nothing.
    are_marked: bool,
    /// The user has said which lines are the list, and how many rings there are.
    pub is_given: bool,
    pub given_rings: Option<usize>,
}

impl Survey {
    pub fn take(tape: &Tape, options: &Options) -> Self {
        let (is_given, given_rings) = (!options.lines.is_empty(), options.rings());
        let mut survey = Self { is_given, given_rings, ..Self::default() };
        let mut lone_states = 0;
        for record in tape.records() {
            survey.add(&record);
            survey.records += 1;
            lone_states += u64::from(record.what == What::State);
        }
        survey.tallies.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.0));
        let (directed, worded) = survey.choose_wordings();
        let (actions, marked) = (survey.tally(Sort::Action).0, survey.tally(Sort::Marked).0);
        survey.are_marked = survey.moves + lone_states == 0 && (marked >= ENOUGH || is_given);
        let rings = if survey.are_marked { marked } else { directed + worded };
        let (basis, size) = match options.basis {
            Some(basis) => (basis, if basis == Basis::States { 0 } else { rings.max(actions) }),
            None if directed >= FEW as u64 || survey.has_full_row => (Basis::Rings, rings),
            None if lone_states > rings.max(actions) + 1 => (Basis::States, 0),
            None if actions > rings => (Basis::Actions, actions),
            None => (Basis::Rings, rings),
        };
        survey.choose_states(size);
        survey.basis = Some(basis).filter(|_| size > 0 || survey.has_states);
        survey.has_other_text |= marked + survey.tally(Sort::Other).0 > 0
            || size < survey.moves
            || survey.width > 0 && !survey.has_states;
        survey
    }

    #[inline]
    fn add(&mut self, record: &Record) {
        if let Some((width, span)) = record.state {
            self.count(Sort::State(width, record.has(KNOWN)), span);
            self.state_forms |= if record.has(KNOWN) { record.form } else { 0 };
        }
        let is_marked = record.has(TELLING | HASH) && !record.has(NAMED);
        let sort = match (record.what, record.to) {
            (What::State, _) => return,
            _ if !record.names_a_move() => return self.count(Sort::Other, record.span),
            _ if is_marked && record.to.is_none() && record.step.is_none() => {
                return self.count(Sort::Other, record.span);
            }
            _ if is_marked && record.step.is_none() => {
                return self.count(Sort::Marked, record.span);
            }
            (_, Some(to)) => Sort::Way(to),
            (What::Action, _) => Sort::Action,
            _ => Sort::Words(record.wording),
        };
        self.count(sort, record.span);
        let ring = self.rings.get_mut(record.value as usize).filter(|_| record.what == What::Ring);
        ring.into_iter().for_each(|count| *count += 1);
        let is_plain = record.has(VERB | PLAIN) && !record.has(UNKNOWN) && !is_marked;
        if let (true, Some(_), Some((width, _))) =
            (is_plain && record.has(KNOWN), record.step, record.state)
        {
            (self.has_full_row, self.width) = (true, width as usize);
        }
        self.ends[self.moves.min(2) as usize] = *record;
        (self.moves, self.move_forms) = (self.moves + 1, self.move_forms | record.form);
    }

    #[inline]
    fn count(&mut self, sort: Sort, span: Span) {
        match self.tallies.iter().position(|it| it.0 == sort) {
            Some(at) => {
                self.tallies[at].1 = Tally(
                    self.tallies[at].1.0 + 1,
                    self.tallies[at].1.1,
                    self.tallies[at].1.2.join(span),
                )
            }
            None if self.tallies.len() >= SAMPLE
                && matches!(sort, Sort::Words(1..) | Sort::State(..)) => {}
            None => self.tallies.push((sort, Tally(1, span, span))),
        }
    }

    fn tally(&self, sort: Sort) -> Tally {
        self.tallies.iter().find(|it| it.0 == sort).map_or(Tally::default(), |it| it.1)
    }

    /// Gives how many moves have a way, and how many have one of the wordings.
    fn choose_wordings(&mut self) -> (u64, u64) {
        let [off, on] = [Off, On].map(|to| self.tally(Sort::Way(to)));
        let directed = off.0 + on.0;
        self.has_one_way = self.moves > ENOUGH && off.0.max(on.0) == self.moves;
        let mut all = self.tallies.iter().filter_map(|&(sort, tally)| match sort {
            Sort::Words(wording) => Some((wording, tally)),
            _ => None,
        });
        let Some((wording, usual)) = all.next() else { return (directed, 0) };
        let is_among = |it: Tally| usual.2.start < it.2.end && it.2.start < usual.2.end;
        if (wording != 0 || self.move_forms & SIGN != 0) && off.0.min(on.0) == 0 {
            self.other_way =
                [(off, On), (on, Off)].into_iter().find(|it| is_among(it.0)).map(|it| it.1);
        }
        if self.other_way.is_none() && directed >= usual.0.min(FEW as u64) {
            return (directed, 0);
        }
        let second = all.find(|it| wording != 0 && it.0 != 0 && directed == 0 && is_among(it.1));
        self.wordings = [(wording, usual)].iter().chain(&second).map(|it| (it.0, it.1.1)).collect();
        (directed, usual.0 + second.map_or(0, |it| it.1.0))
    }

    fn choose_states(&mut self, moves: u64) {
        let states = self.tallies.iter().filter_map(|&(sort, tally)| match sort {
            Sort::State(width, is_known) => Some((width as usize, is_known, tally.0)),
            _ => None,
        });
        let usual = states.clone().find(|it| !self.has_full_row || it.1 && it.0 == self.width);
        let (width, is_known, _) = usual.unwrap_or((0, true, 0));
        let widest = states.clone().filter(|it| it.1).map(|it| it.0).max().unwrap_or(0);
        let is_even =
            self.state_forms & SET == 0 && states.clone().all(|it| !it.1 || it.0 == width);
        self.has_one_width = !is_known || self.state_forms & PADDED != 0 || is_even;
        self.width = if self.has_one_width { width } else { widest };
        (self.has_states, self.has_known_symbols) =
            (is_most(states.map(|it| it.2).sum(), moves), is_known);
    }

    /// Whether it is one unnumbered move after another, all alike, and so can hold only one list.
    pub fn is_unbroken(&self) -> bool {
        let is_alike = self.move_forms & !self.ends[0].form == 0 && self.ends[0].step.is_none();
        is_alike
            && !self.has_other_text
            && self.width == 0
            && self.move_forms & (BLANK | SEVERAL) == 0
    }

    /// Whether the record's state is one of the list's.
    #[inline]
    pub fn owns_state(&self, record: &Record) -> bool {
        record.state.is_some_and(|(width, _)| width as usize == self.width || !self.has_one_width)
            && (record.has(KNOWN) || !self.has_known_symbols)
    }

    /// `is_numbered_on` is whether its step number continues the list's, or is continued.
    #[inline]
    pub fn role(&self, record: &Record, is_numbered_on: impl FnOnce() -> bool) -> Role {
        let is_states = self.basis == Some(Basis::States);
        let is_meant = || match record.has(NAMED) {
            true => !record.has(SEVERAL) || !record.has(TELLING),
            false => self.are_marked || self.is_given && !record.has(HASH | SEVERAL),
        };
        let is_usual = || self.wordings.iter().any(|it| it.0 == record.wording);
        match record.what {
            // "Then put it back."
            What::Prose
                if record.form & (UNKNOWN | TELLING | HASH | WAY) == WAY && !self.is_given =>
            {
                Role::Stray
            }
            What::Prose | What::Remark | What::Dots => Role::Aside,
            _ if is_states && self.owns_state(record) => Role::State,
            What::State if self.owns_state(record) && (self.has_states || record.has(START)) => {
                Role::State
            }
            What::State if !is_states || record.has(KNOWN) != self.has_known_symbols => Role::Aside,
            What::State | What::Unread => Role::Stray,
            _ if record.has(TELLING | HASH) && !is_meant() && !is_numbered_on() => {
                if record.has(HASH) || self.is_given { Role::Aside } else { Role::Stray }
            }
            _ if self.is_title_or_total(record) => Role::Aside,
            _ if is_states => Role::Stray,
            _ if self.is_given => Role::Move,
            what if (what == What::Action) == (self.basis == Some(Basis::Actions))
                && (what == What::Action || is_usual()) =>
            {
                Role::Move
            }
            _ if record.to.is_some() && self.basis == Some(Basis::Rings) => Role::Move,
            _ => Role::Stray,
        }
    }

    /// A first line that is punctuated otherwise, and names the highest ring, states the task.
    /// A number alone above or below, which counts the moves and can hardly be one, is their total.
    #[inline]
    fn is_title_or_total(&self, record: &Record) -> bool {
        let ([first, second, last], ring) = (&self.ends, record.value as usize);
        if record.span != first.span && record.span != last.span || record.has(SEVERAL | NAMED) {
            return false;
        }
        let is_highest = self.rings.iter().skip(ring).sum::<u64>() == 2;
        let is_too_high = ring > self.given_rings.unwrap_or(2 * FEW) || second.has(SEVERAL);
        match record.to {
            Some(_) => {
                record == first && is_highest && (first.form ^ second.form) & !BLANK == COLON
            }
            None => {
                record.what == What::Ring
                    && ring >= FEW
                    && ring as u64 + 1 == self.moves
                    && is_too_high
            }
        }
    }
}
