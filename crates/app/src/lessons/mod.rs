//! What the lessons and their tools show, and the questions that end them.

pub mod calculator;
mod counts;
mod digits;
pub mod grains;
mod path;
mod question;
mod slides;
pub mod solver;
mod wallis;

pub use counts::{PairedMove, Tally, beats};
pub use digits::{Digit, digits};
use jiulianhuan::Natural;
pub use path::{Signpost, Stop, Tap, Way, stops};
pub use question::{ClosingQuestion, Lesson};
pub use slides::Slide;
pub use wallis::{WallisBlock, leaps, proof};

/// The most rings whose states or moves are listed one by one.
const MOST_LISTED: usize = 12;

/// The page plays with few enough rings for every count to fit.
fn small(number: &Natural) -> u64 {
    number.to_u64().unwrap_or(u64::MAX)
}
