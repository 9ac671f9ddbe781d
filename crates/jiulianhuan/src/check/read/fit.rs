//! The one measure of doubt: how many moves of a reading the rules do not bear out.
//!
//! It needs no start, since each move shows where the rings in front of it are. After a misfit it
//! believes the list again, so that one slip costs two or three, however long the list is.

use super::Written;
use crate::Position;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    /// Bit 0 is ring 1. Where `known` has a bit, `on` says where that ring is.
    known: u64,
    on: u64,
    /// The ring that moved last: 0 if none did, and [`SOME_HIGH_RING`] after a Q.
    last: usize,
    pub moves: u64,
    pub misfits: u64,
}

const SOME_HIGH_RING: usize = 63;

impl Fit {
    pub fn of(moves: impl IntoIterator<Item = Written>) -> Self {
        let mut fit = Self::default();
        moves.into_iter().for_each(|written| _ = fit.take(written));
        fit
    }

    /// With every ring at `position`.
    pub fn starting(position: Position) -> Self {
        Self {
            known: u64::MAX,
            on: if position == Position::On { u64::MAX } else { 0 },
            ..Self::default()
        }
    }

    /// Whether the rings that it knows of are all on, or all off.
    pub fn is_level(&self) -> bool {
        [0, self.known].contains(&(self.on & self.known))
    }

    /// Follows one move, and says whether it fits.
    #[inline]
    pub fn take(&mut self, written: Written) -> bool {
        let fits = match written {
            Written::Ring(ring, to) => self.ring(ring, to),
            Written::Pair(to) => {
                let first = to.or((self.known & 1 == 1).then(|| Position::on_if(self.on & 1 == 0)));
                let one_first = first.map_or(self.last != 1, |to| to == Position::On);
                let is_open = first.is_none() && self.last == 0;
                let fits = self.ring(if one_first { 1 } else { 2 }, to)
                    & self.ring(if one_first { 2 } else { 1 }, first.or(to));
                if is_open {
                    (self.known, self.last) = (0, 0);
                }
                fits
            }
            Written::BehindLead => {
                self.known &= 1;
                std::mem::replace(&mut self.last, SOME_HIGH_RING) <= 1
            }
            Written::Jump | Written::LeftOut(_) => {
                (self.known, self.last) = (0, 0);
                written != Written::Jump
            }
        };
        self.moves += 1;
        self.misfits += u64::from(!fits);
        fits
    }

    #[inline]
    fn ring(&mut self, ring: usize, to: Option<Position>) -> bool {
        let exists = (1..=crate::check::MAX_RINGS).contains(&ring);
        let ring = ring.clamp(1, SOME_HIGH_RING - 1);
        let (bit, last) = (1u64 << (ring - 1), std::mem::replace(&mut self.last, ring));
        let (front, lead) = (bit - 1, bit >> 1);
        let is_free = (self.on ^ lead) & front & self.known == 0;
        let is_there = self.known & bit != 0 && to == Some(Position::on_if(self.on & bit != 0));
        self.on = (self.on & !front | lead) ^ bit;
        self.known |= front;
        if let Some(to) = to {
            self.known |= bit;
            self.on = self.on & !bit | if to == Position::On { bit } else { 0 };
        }
        exists && is_free && !is_there && (last == 0 || (ring == 1) != (last == 1))
    }

    /// Whether a reading that was inferred explains so much of the list that the rest are its slips.
    pub fn is_convincing(&self) -> bool {
        self.misfits <= 3 + self.moves / 10 && 2 * self.misfits <= self.moves
    }

    /// Whether it is more regular than numbers that have nothing to do with the puzzle.
    pub fn is_suggestive(&self) -> bool {
        self.moves >= 8 && 2 * self.misfits <= self.moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::State;

    #[test]
    fn any_stretch_of_a_route_fits_and_one_slip_costs_little() {
        let route = State::all_on(8).solve();
        for directed in [true, false] {
            let moves = route.moves().map(|mv| Written::Ring(mv.ring(), directed.then(|| mv.to())));
            let moves: Vec<_> = moves.collect();
            for at in 1..moves.len() - 1 {
                assert_eq!(Fit::of(moves[at..].to_vec()).misfits, 0);
                let misfits = Fit::of([&moves[..at], &moves[at + 1..]].concat()).misfits;
                assert!((1..=3).contains(&misfits), "{misfits} without move {at}");
            }
        }
    }

    #[test]
    fn other_numbers_do_not() {
        let fit =
            Fit::of([1, 2, 5, 10, 21, 42, 85, 170, 341].map(|ring| Written::Ring(ring, None)));
        assert!(!fit.is_suggestive() && !fit.is_convincing());
    }
}
