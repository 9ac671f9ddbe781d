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
    /// It has more than [`MAX_LISTS`] lists, or scraps of lists without end.
    #[error("more than {MAX_LISTS} lists")]
    TooManyLists,
    /// [`Options::verbs`] are not two different words.
    #[error("the verbs must be two different words")]
    BadVerbs,
    /// [`Options::symbols`] are not two different symbols.
    #[error("the symbols must be two different characters")]
    BadSymbols,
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
}

/// What a [`Doubt`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Which word means on and which off. Set [`Options::verbs`].
    Verbs,
    /// How the states are written. Set [`Options::symbols`].
    Symbols,
    /// Whether these are the moves at all. Set [`Options::basis`].
    Moves,
    /// The wording of one step.
    Words,
    /// How many moves the rows that are left out hold.
    RowsLeftOut,
}
