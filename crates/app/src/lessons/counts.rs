//! One solution, counted in single moves and in paired.

use jiulianhuan::State;
use serde::Serialize;
use tsify::Tsify;

use super::{MOST_LISTED, Way, small};
use crate::Messages;
use crate::working::counts::{self, Pace};

/// The figures for taking all the rings off.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tally {
    pub single: u64,
    pub paired: u64,
    /// How often rings 1 and 2 move together.
    pub pairs: u64,
    /// For the single moves, at one a second.
    pub time: String,
    pub states: u64,
    /// The moves from all on to the dead end.
    pub beyond: u64,
}

impl Tally {
    pub fn of(rings: usize, messages: &Messages) -> Self {
        let [[single, paired], [hardest, _]] = counts::counts(rings);
        Self {
            single: small(&single),
            paired: small(&paired),
            pairs: small(&single.abs_diff(&paired)),
            time: Pace::A_SECOND.time(&single, messages),
            states: small(&(&hardest + 1)),
            beyond: small(&hardest.abs_diff(&single)),
        }
    }
}

/// A move of paired play.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PairedMove {
    pub way: Way,
    /// The rings that single play moves for it, in order.
    pub singles: Vec<usize>,
    /// The single moves up to its end.
    pub counted: usize,
}

/// The paired solution from all on.
pub fn beats(rings: usize, messages: &Messages) -> Vec<PairedMove> {
    let mut state = State::all_on(rings.min(MOST_LISTED));
    let mut counted = 0;
    let moves = state.solve().paired().moves();
    moves
        .map_while(|mv| {
            let way = Way::new(&state, mv, messages).ok()?;
            let singles: Vec<_> = mv.singles().map(|single| single.ring()).collect();
            counted += singles.len();
            state = way.state.clone();
            Some(PairedMove { way, singles, counted })
        })
        .collect()
}
