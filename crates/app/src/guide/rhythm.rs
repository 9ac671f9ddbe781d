//! What hands-free says, and how long the hands get for it.

use jiulianhuan::{Action, Move, Route};
use serde::Serialize;

use super::Stride;
use crate::task::advice::MoveView;
use crate::task::small;
use crate::{Messages, say};

/// A browser's timer can count no further.
const LONGEST_MS: u32 = i32::MAX as u32;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Beat {
    pub words: String,
    pub ms: u32,
}

/// Wallis counts two movements of the hand for ring 1, and four for any other. `pace_ms` is their mean.
fn move_ms(mv: Move, pace_ms: u32) -> u32 {
    let movements = match mv.action() {
        Action::P => 2,
        Action::R => 3,
        Action::Q => 4,
    };
    pace_ms * movements / 3
}

/// `stage` holds the moves of one stride.
pub(super) fn beats(stride: Stride, stage: &Route, pace_ms: u32, m: &Messages) -> Vec<Beat> {
    let Some((first, last)) = stage.move_at(1).zip(stage.move_at(stage.len())) else {
        return vec![Beat { words: say!(m, "guide-done"), ms: 0 }];
    };
    match stride {
        Stride::Move => {
            vec![Beat { words: MoveView::new(first, m).name, ms: move_ms(first, pace_ms) }]
        }
        Stride::Phrase => {
            let beat = |mv: Move| {
                let key = if mv.is_pair() { "beat-pair" } else { "beat-ring" };
                Beat {
                    words: say!(m, key, ring = mv.ring(), to = mv.to()),
                    ms: move_ms(mv, pace_ms),
                }
            };
            // The silent beat is for a look at the picture.
            stage.moves().map(beat).chain([Beat { words: String::new(), ms: pace_ms }]).collect()
        }
        Stride::Milestone => {
            let [first, last] = [first, last].map(|mv| m.move_name(mv));
            let ms = small(&stage.len()).saturating_mul(pace_ms).min(LONGEST_MS);
            vec![Beat { words: say!(m, "beat-milestone", first = first, last = last), ms }]
        }
    }
}
