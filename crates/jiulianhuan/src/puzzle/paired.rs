//! The geometry of paired play.
//!
//! R joins rank 8k to 8k+2 and 8k+5 to 8k+7, so a paired route passes six of every eight ranks.
//! The other two, 8k+1 and 8k+6, are halfway through a pair: a route touches one only as its
//! first or last state, and then pays a single move for it.

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::{Heading, Position};

/// The ranks, modulo 8, that a paired route stops at.
const STOPS: [u8; 6] = [0, 2, 3, 4, 5, 7];

/// Which way the pair goes from `rank`, if R leads along `heading` from there.
pub(super) fn pair_from(rank: &UBig, heading: Heading) -> Option<Position> {
    match (heading, rank & 7u8) {
        (Heading::Away, 0) | (Heading::Home, 7) => Some(Position::On),
        (Heading::Away, 5) | (Heading::Home, 2) => Some(Position::Off),
        _ => None,
    }
}

/// The paired moves from rank `low` up to rank `high`.
pub(super) fn distance(low: &UBig, high: &UBig) -> UBig {
    if low == high { UBig::ZERO } else { stop_above(high) - stop_below(low) }
}

/// The rank after `moves` paired moves up from `low`, strictly between a route's ends.
pub(super) fn rank_after(low: &UBig, moves: &UBig) -> UBig {
    let (eights, stop) = (stop_below(low) + moves).div_rem(6u8);
    (eights << 3) + STOPS[usize::from(stop)]
}

/// The index of the first stop at or above `rank`.
fn stop_above(rank: &UBig) -> UBig {
    let within = rank & 7u8;
    // Six times the eights, by shifts: a product would link all of long multiplication.
    let eights = rank >> 3;
    (&eights << 2) + (eights << 1) + STOPS.partition_point(|&stop| stop < within)
}

/// The index of the last stop at or below `rank`.
fn stop_below(rank: &UBig) -> UBig {
    stop_above(&(rank + 1u8)) - 1u8
}
