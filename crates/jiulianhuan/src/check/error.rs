use std::ops::RangeInclusive;

#[cfg(doc)]
use super::Options;
use super::{Feature, MAX_LISTS, MAX_RINGS, Place, Written};
use crate::notation::TaskError;

/// Why a text cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum ReadError {
    /// Nothing in it reads as a move.
    #[error("there are no moves in the text")]
    NoMoves,
    /// It is 4 GiB or longer.
    #[error("the text is too long")]
    TooLong,
    /// It, or the task, has more than [`MAX_RINGS`] rings.
    #[error("more than {MAX_RINGS} rings")]
    TooManyRings { place: Option<Place> },
    /// The rules allow `12` at `place` to be the pair or ring twelve. Set [`Options::twelve`].
    #[error("12 may be rings 1 and 2, or ring twelve")]
    Ambiguous { place: Place },
    /// The list's states have `width` rings, and the task has `rings`.
    #[error("the list's states have {width} rings, and the task has {rings}")]
    WidthDiffers { width: usize, rings: usize },
    /// It looks like a list, but no reading of it is sure.
    #[error("cannot tell how the list is written")]
    Unsure(Box<Doubt>),
    /// It has more than [`MAX_LISTS`] lists.
    #[error("more than {MAX_LISTS} lists")]
    TooManyLists,
    /// [`Options::verbs`] are not two different words.
    #[error("the verbs must be two different words")]
    BadVerbs,
    /// [`Options::symbols`] are not two different symbols.
    #[error("the symbols must be two different characters")]
    BadSymbols,
    /// [`Options::lines`] names a line past the end of the text, which has `lines`.
    #[error("the text has only {lines} lines")]
    NoSuchLine { lines: usize },
    /// The task does not hold together.
    #[error(transparent)]
    Task(#[from] TaskError),
}

/// The best reading of a list that was not good enough.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// What is in doubt.
    pub cause: Cause,
    /// The first thing that did not fit.
    pub place: Place,
    /// How the list was read.
    pub features: Vec<Feature>,
    /// Its first moves, as they were read.
    pub opening: Vec<(Place, Written)>,
    /// How many moves were read, with the pair as one.
    pub moves: u64,
    /// How many of those the rules do not bear out.
    pub misfits: u64,
    /// The lines from the list's start to its end.
    pub extent: RangeInclusive<usize>,
    /// Those of them on which moves or states were read, and are not in doubt.
    pub read: Vec<usize>,
    /// Those that the doubt is about.
    pub lines: Vec<usize>,
}

/// What a [`Doubt`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Which word means on and which off. Set [`Options::verbs`].
    Verbs,
    /// How the states are written. Set [`Options::symbols`].
    Symbols,
    /// Whether these are moves at all. Set [`Options::lines`].
    Moves,
    /// Whether [`Doubt::lines`] are moves. Set [`Options::lines`].
    Words,
    /// What move [`Doubt::lines`] hold. Reword them, or leave them out of [`Options::lines`].
    Unreadable,
    /// Where the list starts or ends. Set [`Options::lines`].
    Ends,
    /// Its moves are right for some start, but not for the usual ones. Set the task's.
    Start,
    /// It is a list for this many rings without the move of the last, or a wasteful one for a ring
    /// fewer. Set the task's rings.
    TopRing(usize),
    /// How many moves the rows that are left out hold.
    RowsLeftOut,
}
