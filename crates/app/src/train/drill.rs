//! "Which way from here?": between the two ends there are two moves, and one is right.

use jiulianhuan::{Play, Route, State};
use serde::Serialize;

use crate::task::advice::MoveView;
use crate::task::dice::Dice;
use crate::task::{MAX_PLAYED, Preset};
use crate::{Messages, say};

/// With fewer rings the same few states would come again and again.
pub const FEWEST_DRILLED: usize = 3;

#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Fork {
    pub state: State,
    /// Ring 1, then the ring behind the lead.
    pub ways: Vec<ForkWay>,
    /// How to tell by looking.
    pub reason: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct ForkWay {
    #[serde(rename = "move")]
    pub mv: MoveView,
    pub right: bool,
    /// Where this move leads.
    pub outcome: String,
}

impl Fork {
    /// A state that is neither an end nor the goal, which is all on or else all off.
    pub fn draw(rings: usize, putting_on: bool, seed: u64, messages: &Messages) -> Self {
        let rings = rings.clamp(FEWEST_DRILLED, MAX_PLAYED);
        let goal = if putting_on { Preset::AllOn } else { Preset::AllOff }.state(rings);
        let mut dice = Dice::new(seed);
        loop {
            if let Some(fork) = Self::at(dice.any_state(rings), &goal, messages) {
                return fork;
            }
        }
    }

    fn at(state: State, goal: &State, messages: &Messages) -> Option<Self> {
        let route = Route::new(&state, goal).ok()?;
        let best = route.move_at(1)?;
        let way = |mv| {
            let key = if mv == best { "drill-leads-there" } else { "drill-leads-away" };
            let outcome = say!(messages, key, move = messages.move_name(best), count = route.len());
            ForkWay { mv: MoveView::new(mv, messages), right: mv == best, outcome }
        };
        let ways: Vec<_> = state.legal_moves(Play::Single).map(way).collect();
        let parity = |count: usize| if count % 2 == 1 { "odd" } else { "even" };
        let reason = if goal.count_on() == 0 {
            let count = state.count_on();
            say!(messages, &format!("drill-off-{}", parity(count)), count = count)
        } else {
            let ring = state.differences(goal).last()?;
            let count = state.iter().take(ring).filter(|&on| on).count();
            say!(messages, &format!("drill-on-{}", parity(count)), ring = ring, count = count)
        };
        (ways.len() == 2).then_some(Self { state, ways, reason })
    }
}
