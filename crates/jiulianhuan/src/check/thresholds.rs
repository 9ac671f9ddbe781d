//! Every number that finding and reading a list turns on.

/// This many right moves in a row are beyond chance. It is the solution for three rings.
/// Twice as many are needed where the moves do not say on or off.
pub const ENOUGH: u64 = 5;

/// This many alike make a pattern: the marks of a state, the steps of a count, a run of moves.
pub const FEW: usize = 3;

/// A fault may be the work of a move that is this many moves from it.
pub const NEAR: u64 = 2;

/// A phrase with more unknown words than this is a sentence. A Chinese character counts as a word.
pub const WORDY: u16 = 6;

/// How many lines, words or records are looked at ahead of the one in hand.
pub const AHEAD: usize = 8;

/// No higher number is taken for a ring unless known words say that it is one.
pub const LIKELY_RINGS: u64 = 20;

/// The readings of a list are compared on this many of its moves and states.
pub const SAMPLE: usize = 256;

/// About how many tokens are held at a time.
pub const BATCH: usize = 1 << 14;

/// In bytes. No HTML tag that matters is longer, and a search without a bound would be quadratic.
pub const LONGEST_TAG: usize = 200;

/// How many sorts of list are looked for in one text, each in what the others leave.
pub const SORTS: usize = 4;

pub fn is_most(part: u64, whole: u64) -> bool {
    part * 2 > whole
}

pub fn is_rare(part: u64, whole: u64) -> bool {
    part * 4 < whole
}
