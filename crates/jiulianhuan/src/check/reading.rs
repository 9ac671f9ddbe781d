//! The few things about a list that its shape leaves open. The rules settle them for all of it at once.

use std::ops::ControlFlow::{Break, Continue};

use super::passage::{Event, Passage};
use super::read::class::SET;
use super::read::{self, Mark, OFF, ON, Role, Span, What};
use super::thresholds::SAMPLE;
use super::walk::Walk;
use super::{Basis, MAX_RINGS, Options, Twelve};
use crate::Position::{self, Off, On};
use crate::State;
use crate::notation::RingOne;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The number that it gives ring 1, if that is 0 or its highest.
    pub first_ring: Option<u32>,
    /// What the first of its unknown verbs means. The second is the opposite.
    pub first_verb: Option<Position>,
    pub twelve: Option<Twelve>,
    pub is_q_written_as_r: bool,
    pub ring_one: RingOne,
    /// For on, and for off.
    pub symbols: [Mark; 2],
    /// The state on a move's line is the one before it.
    pub is_state_first: bool,
    /// The start that the user has given, where a list of states could leave it out.
    pub start: Option<State>,
}

impl Reading {
    /// Whether it takes known numbers or symbols to mean something else.
    pub fn is_unusual(&self) -> bool {
        self.first_ring > Some(0) || self.symbols == [OFF, ON]
    }

    /// The ring that the list calls `number`.
    #[inline]
    pub fn ring(&self, number: u32) -> Option<usize> {
        let from_first = self.first_ring.map(|first| first.abs_diff(number) as usize + 1);
        from_first.or(Some(number as usize)).filter(|&ring| ring > 0)
    }
}

/// Each of `readings`, with each of `values`. The first value is the usual one.
fn vary<T: Copy>(readings: &mut Vec<Reading>, values: &[T], part: fn(&mut Reading) -> &mut T) {
    let count = readings.len();
    *readings = readings.iter().cycle().take(count * values.len()).cloned().collect();
    readings.iter_mut().enumerate().for_each(|(nth, reading)| *part(reading) = values[nth / count]);
}

impl Passage<'_> {
    /// Takes the reading with the fewest misfits. An unusual one must halve them.
    pub fn choose_reading(&mut self, options: &Options) {
        let (readings, start) = (self.readings(options), self.given_start(options));
        let is_alone = readings.len() == 1;
        let scored = readings.into_iter().map(|reading| {
            self.reading = Reading { start: start.clone(), ..reading };
            let (misfits, is_unusual) =
                (if is_alone { 0 } else { self.misfits() }, self.reading.is_unusual());
            ((misfits << u8::from(is_unusual), is_unusual), self.reading.clone())
        });
        self.reading = scored.min_by_key(|it| it.0).map(|it| it.1).unwrap_or_default();
    }

    fn given_start(&self, options: &Options) -> Option<State> {
        let (survey, mut task) = (&self.survey, options.task.clone());
        let shown = Some(survey.width).filter(|&width| survey.has_states && width <= MAX_RINGS);
        task.rings = Some(options.rings().or(shown).filter(|_| task.from.is_some())?);
        let start = task.route().ok()?.start();
        (shown.is_none_or(|width| width == start.rings()) || !survey.has_one_width).then_some(start)
    }

    fn readings(&self, options: &Options) -> Vec<Reading> {
        let (survey, mut all) = (&self.survey, vec![Reading::default()]);
        // Ring 1 makes every other move, so the commonest number is likely to be its own.
        let top = (0..survey.rings.len()).rev().max_by_key(|&number| survey.rings[number]);
        let first_rings: &[_] = match top.filter(|&top| survey.rings[top] > 1) {
            Some(0) => &[Some(0)],
            Some(top @ 2..) if survey.rings[top + 1..].iter().all(|&it| it == 0) => {
                &[None, Some(top as u32)]
            }
            _ => &[None],
        };
        vary(&mut all, first_rings, |it| &mut it.first_ring);
        let verbs: &[_] =
            if survey.wordings.len() == 2 { &[Some(Off), Some(On)] } else { &[survey.other_way] };
        vary(&mut all, verbs, |it| &mut it.first_verb);
        // Ring 10 or 11 moves before ring twelve can, unless the start has seen to that.
        let is_large =
            options.rings().unwrap_or(survey.width) >= 12 || survey.rings[10..12] != [0, 0];
        let twelves: &[_] = match options.twelve {
            None if is_large => &[Some(Twelve::Both), Some(Twelve::Ring)],
            given => &[given.or(Some(Twelve::Pair))],
        };
        vary(&mut all, twelves, |it| &mut it.twelve);
        if self.basis() == Basis::Actions {
            let letters = self.tape.records().take(SAMPLE).filter(|it| it.what == What::Action);
            let has_q = letters.map(|it| it.value).any(|letter| letter == 'q' as u32);
            vary(&mut all, &[false, true][..if has_q { 1 } else { 2 }], |it| {
                &mut it.is_q_written_as_r
            });
        }
        vary(&mut all, &self.symbol_pairs(options), |it| &mut it.symbols);
        if survey.width > 0 {
            let sides = options.ring_one.map_or(vec![RingOne::Left, RingOne::Right], |it| vec![it]);
            vary(&mut all, &sides, |it| &mut it.ring_one);
            let count = if self.basis() == Basis::States { 1 } else { 2 };
            vary(&mut all, &[false, true][..count], |it| &mut it.is_state_first);
        }
        all
    }

    fn symbol_pairs(&self, options: &Options) -> Vec<[Mark; 2]> {
        let mark = |symbol: &str| read::mark(symbol).unwrap_or(ON);
        match (&options.symbols, &self.symbols()[..]) {
            (Some(given), _) => vec![[mark(&given.on), mark(&given.off)]],
            (_, [a, b]) if !self.survey.has_known_symbols => {
                vec![[mark(a), mark(b)], [mark(b), mark(a)]]
            }
            (_, [_, _]) if self.survey.has_one_width => vec![[ON, OFF], [OFF, ON]],
            _ => vec![[ON, OFF]],
        }
    }

    /// The first two symbols in its states.
    pub fn symbols(&self) -> Vec<&str> {
        let own = self
            .tape
            .records()
            .take_while(|_| self.survey.width > 0)
            .filter(|it| self.survey.owns_state(it));
        let mut all = own
            .filter_map(|it| it.state)
            .take(SAMPLE)
            .flat_map(|it| read::symbols(self.text(), it.1));
        let first = all.next();
        first
            .into_iter()
            .chain(all.find(|&it| read::mark(it) != first.and_then(read::mark)))
            .collect()
    }

    /// How many of its first moves and states the rules do not bear out.
    fn misfits(&self) -> u64 {
        let (mut walk, mut seen, mut misfits) = (Walk::default(), 0, 0);
        self.reading.start.iter().for_each(|start| _ = walk.see(start));
        self.play(|event, _, _| {
            misfits += u64::from(match event {
                Event::Move(entry) => !walk.step(entry.written),
                Event::State(span) => !self.state_at(span).is_some_and(|state| walk.see(&state)),
                Event::Passed(role) => role == Role::Stray,
            });
            seen += usize::from(!matches!(event, Event::Passed(_)));
            if seen < SAMPLE { Continue(()) } else { Break(()) }
        });
        misfits
    }

    /// The state that is written at `span`, unless it has some other symbol.
    pub fn state_at(&self, span: Span) -> Option<State> {
        let (width, reading) = (self.survey.width.clamp(1, MAX_RINGS + 1), &self.reading);
        if self.survey.state_forms & SET != 0 {
            let on: Vec<_> = read::rings_on(self.text(), span).collect();
            return Some((1..=width as u64).map(|ring| on.contains(&ring)).collect());
        }
        let is_on =
            |it| Some(reading.symbols.iter().position(|&mark| Some(mark) == read::mark(it))? == 0);
        let symbols = read::symbols(self.text(), span);
        let zeros = std::iter::repeat_n(Some(false), width.saturating_sub(symbols.len()));
        let marks = zeros.chain(symbols.into_iter().map(is_on));
        if reading.ring_one == RingOne::Left { marks.collect() } else { marks.rev().collect() }
    }
}
