//! How far the rules bear a list out, whatever its task may be.

use super::Written;
use crate::Position::{self, On};
use crate::State;

/// Follows moves from an unknown start. A move shows how all the rings before it stand, so each
/// can be tried against what those before it have shown. Rings past 64 count as ring 64.
#[derive(Clone, Copy, Debug, Default)]
pub struct Walk {
    /// A bit a ring.
    known: u64,
    on: u64,
    /// The last ring, or 0 for Q and less for a pair that has no way.
    last: Option<isize>,
    /// With the pair as one, and as two.
    pub steps: u64,
    pub singles: u64,
    pub misfits: u64,
    pub highest: usize,
    /// The most moves in a row that fit.
    pub stretch: u64,
    run: u64,
}

impl Walk {
    /// Takes `state` to be how the rings stand, and says whether the moves so far agree.
    pub fn see(&mut self, state: &State) -> bool {
        let on = state.iter().take(64).rev().fold(0, |all, on| all << 1 | u64::from(on));
        let agrees = (self.on ^ on) & self.known == 0;
        (self.known, self.on) = (u64::MAX >> (64 - state.rings().clamp(1, 64)), on);
        agrees
    }

    /// Whether the move is legal and does not undo the last. If not, all before it is forgotten.
    #[inline(always)]
    pub fn step(&mut self, written: Written) -> bool {
        let fits = match written {
            Written::Ring(ring, to) => self.ring(ring, to),
            Written::Pair(Some(On)) => self.ring(1, Some(On)) & self.ring(2, Some(On)),
            Written::Pair(to @ Some(_)) => self.ring(2, to) & self.ring(1, to),
            _ => {
                self.known = 0;
                let own = if written == Written::BehindLead { 0 } else { -1 };
                self.last.replace(own) != Some(own) && written != Written::Jump
            }
        };
        (self.steps, self.singles) =
            (self.steps + 1, self.singles.saturating_add(written.singles()));
        (self.misfits, self.run) =
            if fits { (self.misfits, self.run + 1) } else { (self.misfits + 1, 0) };
        self.stretch = self.stretch.max(self.run);
        self.highest = self.highest.max(if written == Written::Pair(None) { 2 } else { 0 });
        fits
    }

    #[inline(always)]
    fn ring(&mut self, ring: usize, to: Option<Position>) -> bool {
        let bit = 1u64 << (ring.clamp(1, 64) - 1);
        let shown = (bit - 1) | if to.is_some() { bit } else { 0 };
        let needed = bit >> 1 | if to.is_some_and(|to| to != On) { bit } else { 0 };
        let is_again = self.last.replace(ring as isize) == Some(ring as isize);
        let fits = !is_again && (self.on ^ needed) & self.known & shown == 0;
        self.known = shown | if fits { self.known } else { 0 };
        (self.on, self.highest) = ((self.on & !shown | needed) ^ bit, self.highest.max(ring));
        fits
    }

    /// Whether the moves are a whole solution for their highest ring.
    pub fn is_whole(&self) -> bool {
        self.misfits == 0 && Some(self.singles) == solution_length(self.highest)
    }

    /// Whether the rings, as far as they are known, are all on or all off.
    pub fn is_at_an_end(&self) -> bool {
        self.on & self.known == 0 || !self.on & self.known == 0
    }
}

pub fn solution_length(rings: usize) -> Option<u64> {
    (1..64).contains(&rings).then(|| State::all_on(rings).solve().len().to_u64()).flatten()
}
