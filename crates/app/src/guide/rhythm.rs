//! What hands-free says, and how long the hands get for it.

use jiulianhuan::{Action, Move, Route};

use super::Stride;
use crate::task::advice::MoveView;
use crate::task::small;
use crate::{Messages, say};

/// Wallis counts two movements of the hand for ring 1, and four for any other. `pace_ms` is their mean.
fn move_ms(mv: Move, pace_ms: u32) -> u32 {
    let movements = match mv.action() {
        Action::P => 2,
        Action::R => 3,
        Action::Q => 4,
    };
    pace_ms * movements / 3
}

/// The time for the first move of `stage`, the rest of a stride; or for all of it, to a milestone.
pub(super) fn call_ms(stride: Stride, stage: &Route, pace_ms: u32) -> Option<u64> {
    let (first, moves) = (move_ms(stage.move_at(1)?, pace_ms), small(&stage.len()));
    Some(match stride {
        Stride::Milestone => u64::from(moves) * u64::from(pace_ms),
        // The end of a phrase has time for a look at the picture.
        Stride::Phrase if moves == 1 => u64::from(first + pace_ms),
        _ => u64::from(first),
    })
}

pub(super) fn call_words(stride: Stride, stage: &Route, m: &Messages) -> String {
    let Some((first, last)) = stage.move_at(1).zip(stage.move_at(stage.len())) else {
        return say!(m, "guide-done");
    };
    match stride {
        Stride::Move => MoveView::new(first, m).name,
        Stride::Phrase => {
            let key = if first.is_pair() { "beat-pair" } else { "beat-ring" };
            say!(m, key, ring = first.ring(), to = first.to())
        }
        Stride::Milestone => {
            say!(m, "beat-milestone", first = m.move_name(first), last = m.move_name(last))
        }
    }
}
