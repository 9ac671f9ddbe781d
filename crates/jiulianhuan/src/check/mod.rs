//! Reads a list of moves as people publish them, and finds what is wrong with it.
//!
//! ```
//! use jiulianhuan::check::{List, Options, Verdict};
//! use jiulianhuan::Move;
//!
//! let list = List::read("下1下3，上1上1、2", &Options::default())?;
//! let report = list.judge();
//! assert_eq!(report.verdict, Verdict::Illegal);
//! assert_eq!(report.problems[0].number, 4);
//! assert_eq!(report.problems[0].right[0], Move::off(2));
//! # Ok::<(), jiulianhuan::check::ReadError>(())
//! ```
//!
//! [`List::read`] works out the layout and the task; [`List::judge`] replays the moves.
//! [`Findings`] has all the lists of a longer text.
//! They take time linear in the text, and a few bytes a move beside it.

mod census;
mod error;
mod evidence;
mod feature;
mod findings;
mod gate;
mod judge;
mod list;
mod options;
mod parts;
mod passage;
mod place;
mod read;
mod reading;
mod report;
mod search;
mod task;
mod thresholds;
mod walk;
mod written;

pub use error::{Cause, Doubt, ReadError};
pub use feature::Feature;
pub use findings::Findings;
pub use list::{List, Source};
pub use options::{Basis, OnOff, Options, Twelve};
pub use place::{Place, lines};
pub use report::{Fault, Note, Problem, Remark, Report, Verdict};
pub use written::Written;

/// The most rings that a list may have.
pub const MAX_RINGS: usize = 10_000;

/// The most lists that a text may have.
pub const MAX_LISTS: usize = 100;

/// The most problems that a report lists, and the most notes of each sort.
pub const MAX_LISTED: usize = 50;
