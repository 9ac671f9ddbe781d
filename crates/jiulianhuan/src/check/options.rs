use std::ops::RangeInclusive;

use super::{MAX_RINGS, ReadError, read};
use crate::notation::{RingOne, Task};

/// What is known about a list besides its text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The task. What it leaves out is taken from the list: see [`List::route`](super::List::route).
    pub task: Task,
    /// The end at which the list's states have ring 1. Left out, the rules decide.
    pub ring_one: Option<RingOne>,
    /// What `12` means. Left out, the rules decide.
    pub twelve: Option<Twelve>,
    /// The list's words for on and off. Left out, they are known words, or the rules decide.
    pub verbs: Option<OnOff>,
    /// The symbols for on and off in its states. Left out, the rules decide.
    pub symbols: Option<OnOff>,
    /// What its moves are. A list that is read so is judged however badly it fits.
    pub basis: Option<Basis>,
    /// The lines that hold one list, counted from 1. The rest is not read, and the list is judged as
    /// it stands. A heading among them is a move only if its line is a range of its own.
    pub lines: Vec<RangeInclusive<usize>>,
}

impl Options {
    /// How many rings the task has, if it says.
    pub(super) fn rings(&self) -> Option<usize> {
        let mut states = [&self.task.from, &self.task.to].into_iter().flatten();
        self.task.rings.or_else(|| states.find_map(|state| state.width()))
    }

    pub(super) fn vet(&self) -> Result<(), ReadError> {
        let is_bad = |pair: &Option<OnOff>, value: fn(&str) -> Option<u64>| {
            let values = pair.as_ref().map(|pair| (value(&pair.on), value(&pair.off)));
            values.is_some_and(|(on, off)| on.is_none() || off.is_none() || on == off)
        };
        if self.task.ring_count()? > MAX_RINGS {
            Err(ReadError::TooManyRings { place: None })
        } else if is_bad(&self.verbs, |verb| (!verb.is_empty()).then(|| read::id_of(verb))) {
            Err(ReadError::BadVerbs)
        } else if is_bad(&self.symbols, read::mark) {
            Err(ReadError::BadSymbols)
        } else {
            Ok(())
        }
    }
}

/// What a list writes for on, and what for off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type describes its fields")]
pub struct OnOff {
    pub on: String,
    pub off: String,
}

/// What a list's moves are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The numbers of the rings.
    Rings,
    /// P, Q and R.
    Actions,
    /// The differences between states.
    States,
}

/// What `12` means in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Twelve {
    /// Ring twelve.
    Ring,
    /// Rings 1 and 2.
    Pair,
    /// Ring twelve straight after a pair, where no pair can be; elsewhere the pair.
    Both,
}
