//! The moves of a list at a byte each. A list with no problems in it need not be read twice.

use crate::Position::{Off, On};
use crate::check::Written;

const PAIR: u8 = 0;
const BEHIND_LEAD: u8 = 63;

#[derive(Debug, Default)]
pub struct Tape {
    /// The ring in the upper six bits, and the direction, if any, in the lower two.
    moves: Vec<u8>,
    spoilt: bool,
}

impl Tape {
    #[inline(always)]
    pub fn record(&mut self, written: Written) {
        let ring = match written {
            _ if self.spoilt => return,
            Written::Ring(ring @ 1..63, _) => ring as u8,
            Written::Pair(_) => PAIR,
            Written::BehindLead => BEHIND_LEAD,
            _ => return self.spoil(),
        };
        self.moves.push(ring << 2 | written.to().map_or(0, |to| 1 + u8::from(to == On)));
    }

    /// The list has something that a tape cannot hold.
    #[cold]
    pub fn spoil(&mut self) {
        *self = Self { moves: Vec::new(), spoilt: true };
    }

    pub fn play(&self) -> Option<impl Iterator<Item = Written> + '_> {
        let written = |&byte: &u8| match (
            byte >> 2,
            [None, Some(Off), Some(On), None][usize::from(byte & 3)],
        ) {
            (PAIR, to) => Written::Pair(to),
            (BEHIND_LEAD, _) => Written::BehindLead,
            (ring, to) => Written::Ring(ring.into(), to),
        };
        (!self.spoilt).then(|| self.moves.iter().map(written))
    }
}
