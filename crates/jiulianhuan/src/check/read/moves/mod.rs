//! Stage 4: records to moves, under a layout.
//!
//! An ordinary record is a move, right or wrong. Any other is a heading or a remark, unless its step
//! number or its state shows it to be a move, or the moves round it make no sense without it.

mod between;

use std::ops::ControlFlow::{self, Continue};

use super::fields::{Field, Noun};
use super::fit::Fit;
use super::gap::{self, Gap};
use super::layout::{Layout, Ways};
use super::records::{Flow, Record};
use super::states;
use super::tokens::Kind;
use super::{Entry, Event, Label, Span, Text, Written};
use crate::check::{Basis, Twelve};
use crate::{Action, Position, State};

/// A list has ended after this many lines, or bytes, without a move.
const MOST_PASSED: (usize, u32) = (20, 1 << 16);
/// Of the records between two moves, the last few may hold a move or the start.
const MOST_KEPT: usize = 6;

pub struct MoveReader<'a, Sink> {
    text: Text<'a>,
    layout: &'a Layout,
    sink: Sink,
    fit: Fit,
    /// The last two moves, the latest first.
    recent: [Option<Written>; 2],
    highest: usize,
    step: Option<Label>,
    /// The last state that was written, with the moves since.
    state: Option<State>,
    has_begun: bool,
    has_pairs: bool,
    /// Whether the last verb stood before its ring.
    is_verb_led: bool,
    /// The records since the last move: the last few, all that they cover, and their lines and gaps.
    odd: Vec<Record>,
    passed: Option<Span>,
    passed_lines: usize,
    gaps: Gap,
}

impl<'a, Sink: FnMut(Event) -> ControlFlow<()>> MoveReader<'a, Sink> {
    pub fn new(text: Text<'a>, layout: &'a Layout, sink: Sink) -> Self {
        let (fit, recent, highest, step, state, has_begun, has_pairs, is_verb_led) =
            Default::default();
        let (odd, passed, passed_lines, gaps) = Default::default();
        Self {
            text,
            layout,
            sink,
            fit,
            recent,
            highest,
            step,
            state,
            has_begun,
            has_pairs,
            is_verb_led,
            odd,
            passed,
            passed_lines,
            gaps,
        }
    }

    #[inline]
    pub fn take(&mut self, record: &Record) -> ControlFlow<()> {
        let state = self.layout.state(self.text, record);
        let written = self.written(record);
        let is_said =
            if self.layout.basis == Basis::States { state.is_some() } else { written.is_some() };
        self.gaps |= record.gap;
        if is_said && self.is_ordinary(record, written) {
            return self.accept(record, written, state, false);
        }
        self.take_odd(record, written, state, is_said)
    }

    fn take_odd(
        &mut self,
        record: &Record,
        written: Option<Written>,
        state: Option<(State, usize, Span)>,
        is_said: bool,
    ) -> ControlFlow<()> {
        let is_first = record.nth == 0 || self.layout.cut.flow != Flow::Lines;
        let is_numbered = self.label(record).is_some_and(|label| match self.step {
            Some(step) => (1..=self.recent[0].map_or(1, Written::singles))
                .contains(&label.first.abs_diff(step.last)),
            None => label.first == 1 && written.is_some_and(|written| written.to().is_some()),
        });
        let above =
            self.odd.last().filter(|_| !self.has_begun && state.is_some()).and_then(|above| {
                Some(self.layout.states.as_ref()?.read(self.text, above.values.last()?.span)?.0)
            });
        let shown = self
            .state
            .as_ref()
            .or(above.as_ref())
            .zip(state.as_ref())
            .filter(|_| !self.is_before());
        let shown = shown.and_then(|(from, (to, ..))| states::legal_step(from, to));
        if is_first
            && shown.is_some()
            && (is_numbered
                || self.layout.step.is_none()
                    && self.odd.is_empty()
                    && self.has_begun
                    && (record.words.verb.is_some() || self.layout.basis == Basis::States))
        {
            // A ring that was read stands, whatever the state says, unless a word hid the other of the pair.
            let is_half =
                matches!((written, shown), (Some(Written::Ring(1 | 2, _)), Some(Written::Pair(_))));
            let is_supplied = self.layout.basis != Basis::States
                && (written.is_none() || is_half && record.words.and);
            if is_supplied {
                (self.sink)(Event::Supplied(record.span))?;
            }
            return self.accept(record, if is_supplied { shown } else { written }, state, false);
        }
        if is_first && is_numbered && is_said {
            return self.accept(record, written, state, record.words.foreign > 0);
        }
        if let Some(written) = self.second_on_line(record) {
            return self.accept(record, Some(written), None, false);
        }
        let is_broken = record.words.foreign <= 1
            && record.words.verb.is_some()
            && record.values.len() < self.layout.cut.width;
        if self.has_begun
            && is_first
            && !is_said
            && (is_numbered && record.words.verb.is_some() || is_broken && record.nth > 0)
        {
            (self.sink)(if is_numbered {
                Event::Unread(record.span)
            } else {
                Event::Broken(record.span)
            })?;
        } else if record.nth == 0 || self.passed.is_some() || self.layout.cut.flow != Flow::Lines {
            self.passed = Some(self.passed.map_or(record.span, |passed| passed.join(record.span)));
        }
        self.passed_lines += usize::from(record.nth == 0);
        if is_first && !record.values.is_empty() {
            self.odd.drain(..self.odd.len().saturating_sub(MOST_KEPT - 1));
            self.odd.push(record.clone());
        }
        Continue(())
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.passed.is_some_and(|span| {
            self.has_begun && self.passed_lines > MOST_PASSED.0
                || span.end - span.start > MOST_PASSED.1
        })
    }

    /// Ends the list. Its last move may be worded in its own way, as in "Finally, ring 1 off".
    pub fn finish(mut self) {
        let Some(record) = self.odd.first().cloned().filter(|_| self.has_begun) else { return };
        let is_next = self.passed.is_some_and(|passed| passed.start == record.span.start);
        let written = self.written(&record).filter(|&written| {
            is_next && self.is_edge(&record, written) && { self.fit }.take(written)
        });
        if written.is_some() {
            (self.odd, self.passed) = (Vec::new(), None);
            let _ = self.accept(&record, written, self.layout.state(self.text, &record), false);
        }
    }

    fn is_before(&self) -> bool {
        self.layout.states.as_ref().is_some_and(|column| column.is_before)
    }

    #[inline]
    fn is_ordinary(&self, record: &Record, written: Option<Written>) -> bool {
        let layout = self.layout;
        let is_pair = matches!(written, Some(Written::Pair(_)));
        // A lone value that runs on into prose opens no list.
        let is_prose = record.words.remark > 0
            && !self.has_begun
            && layout.cut.width == 1
            && layout.cut.flow != Flow::Lines
            && layout.ways == Ways::Known;
        record.words.foreign == 0
            && !is_prose
            && record.values.len() == layout.cut.width
            && !record.is_heading
            && (record.nth == 0 || layout.cut.flow != Flow::Lines)
            && (layout.shapes.is_empty()
                || is_pair
                || layout.shapes.contains(&layout.shape(record)))
    }

    /// Routes begin and end with ring 1 or 2, and titles and closing remarks speak of the high rings.
    fn is_edge(&self, record: &Record, written: Written) -> bool {
        let is_low = matches!(written, Written::Ring(1 | 2, _) | Written::Pair(_));
        let is_shaped = record.values.len() == self.layout.cut.width
            && self.layout.shapes.contains(&self.layout.shape(record));
        is_low
            && !record.is_heading
            && (record.words.foreign == 0 && written.to().is_some()
                || is_shaped && record.words.foreign < 2)
    }

    /// A move that stands where a remark would, in a list that has one to a line.
    fn second_on_line(&self, record: &Record) -> Option<Written> {
        let ([field], words) = (&record.values[..], &record.words) else { return None };
        let is_bare = words.foreign + words.remark == 0
            && record.gap & (gap::OPEN | gap::ASIDE | gap::BAR) == 0;
        let is_known =
            self.layout.ways == Ways::Required && words.stock & self.layout.cut.unknown == 0;
        let written = self.ring(field, self.layout.way(record).filter(|_| is_known && is_bare))?;
        (record.nth > 0 && self.odd.is_empty() && self.has_begun && written.to().is_some())
            .then_some(written)
    }

    #[inline]
    fn written(&self, record: &Record) -> Option<Written> {
        let layout = self.layout;
        let field = record.values.get(layout.column)?;
        match (layout.basis, field.kind) {
            (Basis::Rings, _)
                if record.values.len() < layout.cut.width
                    && layout.column + 1
                        == layout.states.as_ref().map_or(0, |column| column.values.start)
                    && field.value > 9 =>
            {
                None
            }
            (Basis::Rings, _) => {
                // "下1、3" takes both off.
                let is_listed = self.is_verb_led
                    && record.span == field.whole
                    && record.gap & (gap::COMMA | gap::PAUSE) != 0
                    && record.nth > 0
                    && self.odd.is_empty();
                let to = layout.way(record).or_else(|| self.recent[0].filter(|_| is_listed)?.to());
                self.ring(field, to).filter(|_| to.is_some() || layout.ways == Ways::Known)
            }
            (Basis::Actions, Kind::Action(Action::P)) => Some(Written::Ring(1, None)),
            (Basis::Actions, Kind::Action(Action::R)) if !layout.q_as_r => {
                Some(Written::Pair(None))
            }
            (Basis::Actions, Kind::Action(_)) => Some(Written::BehindLead),
            _ => None,
        }
    }

    #[inline]
    fn ring(&self, field: &Field, to: Option<Position>) -> Option<Written> {
        if field.kind != Kind::Number || matches!(field.noun, Noun::Count | Noun::Step) {
            return None;
        }
        let (ring, last) =
            (self.layout.numbering.ring(field.value), self.layout.numbering.ring(field.last));
        let is_pair = ring.min(last) == 1 && ring.max(last) == 2
            || matches!(ring, 12 | 21) && ring == last && self.is_pair(ring);
        Some(if is_pair { Written::Pair(to) } else { Written::Ring(ring, to) })
    }

    /// Whether 12 or 21 is the pair. So high a ring moves only straight after rings 2 and 1.
    fn is_pair(&self, ring: usize) -> bool {
        let exists =
            self.layout.has_twelve.filter(|_| ring == 12).unwrap_or(self.highest + 2 >= ring);
        match (self.layout.twelve, self.recent) {
            (Some(Twelve::Pair), _) => true,
            (Some(Twelve::Ring), _) => false,
            (
                _,
                [Some(Written::Pair(_)), _]
                | [Some(Written::Ring(1, _)), Some(Written::Ring(2, _))],
            ) => !exists,
            _ => true,
        }
    }

    #[inline]
    fn label(&self, record: &Record) -> Option<Label> {
        let field = record.label.as_ref().or_else(|| record.values.get(self.layout.step?))?;
        let (first, last, span) = (field.value, field.last, field.span);
        (field.kind == Kind::Number && matches!(field.noun, Noun::None | Noun::Step))
            .then_some(Label { first, last, span })
    }

    #[inline]
    fn accept(
        &mut self,
        record: &Record,
        written: Option<Written>,
        state: Option<(State, usize, Span)>,
        is_unclear: bool,
    ) -> ControlFlow<()> {
        let label = self.label(record);
        let restarts =
            label.zip(self.step).is_some_and(|(label, step)| label.first <= 1 && step.first > 2);
        let mut skips = false;
        if !self.has_begun
            || restarts
            || self.passed.is_some()
            || !self.odd.is_empty()
            || self.gaps & (gap::BLANK | gap::ELLIPSIS) != 0
        {
            skips = self.cross(record, written, state.as_ref().map(|state| &state.0), restarts)?;
        }
        (self.gaps, self.passed_lines) = (0, 0);
        let step = self.step;
        self.step = label.or(step);
        let (span, twelve) =
            match (self.layout.basis, record.values.get(self.layout.column), &state) {
                (Basis::States, _, Some((.., span))) => (*span, false),
                (_, Some(field), _) => {
                    let verb = record
                        .words
                        .verb
                        .filter(|_| !matches!(self.layout.cut.flow, Flow::Sideways(_)));
                    (
                        verb.map_or(field.whole, |verb| verb.join(field.whole)),
                        field.value == 12 && field.last == 12,
                    )
                }
                _ => (record.span, false),
            };
        if let Some(verb) = record.words.verb {
            self.is_verb_led = verb.start == span.start
                && record.values.first().is_some_and(|ring| ring.gap & gap::COLON == 0);
        }
        let is_unclear = is_unclear || record.words.clash && self.layout.is_plain;
        let mut entry =
            Entry { written: Written::Jump, span, whole: record.span, label, twelve, is_unclear };
        let numbered = label.zip(step).map(|(label, step)| label.first.abs_diff(step.last));
        let Some((state, shown, span)) = state else {
            if skips {
                self.leave_out(numbered.map(|steps| steps.saturating_sub(1)), entry)?;
            }
            return self.say(written, record, entry);
        };
        let (is_before, is_alone) = (self.is_before(), self.layout.basis == Basis::States);
        let mut before = state.clone();
        written.filter(|_| !is_before).inspect(|written| written.flip(&mut before));
        match &self.state {
            None => {
                // Moves that came before the first state are undone too.
                self.recent.iter().flatten().for_each(|written| written.flip(&mut before));
                (self.sink)(Event::Start(&before, record.span))?;
                self.recent.iter().flatten().rev().for_each(|written| written.flip(&mut before));
                self.state = Some(before);
            }
            Some(last)
                if (skips || is_alone && !restarts && numbered > Some(2))
                    && states::legal_step(last, &before).is_none_or(|_| !is_alone) =>
            {
                let apart = last.rank().abs_diff(&before.rank()).to_u64();
                // Step numbers that disagree with the states leave the gap a problem.
                let agrees = |&apart: &u64| {
                    numbered.is_none_or(|steps| {
                        (apart * 3 / 4..=apart + 2).contains(&(steps + 1))
                            && (steps.abs_diff(apart) <= 2 || self.has_pairs)
                    })
                };
                if let Some(apart) = apart.filter(|apart| *apart < 1 << 60 && agrees(apart)) {
                    self.leave_out(Some(apart), entry)?;
                    self.state = Some(before);
                    entry.label = entry.label.filter(|_| !is_alone);
                }
            }
            Some(last) if is_alone && *last == state && self.fit.moves > 0 => {
                self.say(Some(Written::Jump), record, entry)?
            }
            _ => {}
        }
        if is_alone {
            let written = self.state.as_ref().and_then(|last| states::difference(last, &state));
            let said = record.words.way.filter(|_| self.layout.ways == Ways::Required);
            self.say(
                written.map(|written| said.map_or(written, |(to, _)| written.going(to))),
                record,
                entry,
            )?;
        } else if !is_before {
            self.say(written, record, entry)?;
        }
        let agrees = is_alone || self.state.as_ref() == Some(&state);
        self.state = Some(state);
        (self.sink)(Event::State { span, shown, agrees })?;
        if is_before { self.say(written, record, entry) } else { Continue(()) }
    }

    #[inline]
    fn say(&mut self, written: Option<Written>, record: &Record, entry: Entry) -> ControlFlow<()> {
        let Some(written) = written else { return Continue(()) };
        self.emit(Entry { written, ..entry })?;
        // "下2、3" is two moves.
        match (written, record.values.get(self.layout.column)) {
            (Written::Ring(ring, to), Some(field))
                if field.last != field.value
                    && self.layout.basis == Basis::Rings
                    && ring == self.layout.numbering.ring(field.value) =>
            {
                self.emit(Entry {
                    written: Written::Ring(self.layout.numbering.ring(field.last), to),
                    label: None,
                    ..entry
                })
            }
            _ => Continue(()),
        }
    }

    #[inline]
    fn emit(&mut self, entry: Entry) -> ControlFlow<()> {
        let written = entry.written;
        match written {
            Written::Ring(ring, _) => self.highest = self.highest.max(ring.min(99)),
            Written::Pair(_) => self.has_pairs = true,
            _ => {}
        }
        self.recent = [Some(written), self.recent[0]];
        self.state.iter_mut().for_each(|state| written.flip(state));
        self.fit.take(written);
        (self.sink)(Event::Move(&entry))
    }

    /// Says that `count` moves are left out, or that it cannot tell how many.
    fn leave_out(&mut self, count: Option<u64>, entry: Entry) -> ControlFlow<()> {
        match count.filter(|&count| count < 1 << 60 && (self.state.is_some() || !self.has_pairs)) {
            Some(0) => Continue(()),
            Some(count) => {
                self.emit(Entry { written: Written::LeftOut(count), label: None, ..entry })
            }
            None => (self.sink)(Event::Uncounted(entry.span)),
        }
    }
}
