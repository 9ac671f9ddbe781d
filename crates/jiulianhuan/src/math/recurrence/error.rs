use std::ops::Range;

use super::{
    MAX_ADDED_TERMS, MAX_LIST_BITS, MAX_MODULUS_BITS, MAX_NUMBER_BITS, MAX_ORDER, MAX_TERM_BITS,
    MAX_TERMS, MAX_TEXT, MAX_WRITTEN_INDEX, Parity, Rational,
};
use crate::Natural;

/// A recurrence that could not be read, or a question about it that cannot be answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub kind: ErrorKind,
    /// Where, if some of the text is at fault.
    pub place: Option<Place>,
}

/// A stretch of the text given to [`Recurrence::parse`](super::Recurrence::parse).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Which of the parts, from 0.
    pub part: usize,
    /// The bytes in that part. Empty where something is missing.
    pub span: Range<usize>,
}

/// What is wrong with a recurrence, or with what was asked of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A sign that has no meaning where it stands.
    #[error("unexpected sign")]
    Unexpected,
    /// The text stops short.
    #[error("expected a number or a term")]
    Incomplete,
    /// A bracket without its partner.
    #[error("the bracket is not closed")]
    Unclosed,
    /// Brackets or powers nested beyond reason.
    #[error("too many brackets inside one another")]
    TooDeep,
    /// Neither a rule nor a value.
    #[error("expected an equation")]
    NoEquals,
    /// A letter that is neither the sequence nor its index.
    #[error("unknown name")]
    UnknownName,
    /// Words that are joined to an equation, and may change it.
    #[error("words that may change an equation")]
    UnknownWords,
    /// A term of a sequence that has no rule.
    #[error("a sequence with no rule")]
    MissingSequence,
    /// Such as `2^2n`.
    #[error("the exponent needs brackets")]
    AmbiguousPower,
    /// Subscripts typed on the line, a label or a comma can be read in ways that give different terms.
    #[error("it can be read in more than one way")]
    #[non_exhaustive]
    Ambiguous {
        /// What to write in its place for each. There are none if the ways are too many to try.
        readings: Vec<String>,
    },
    /// A condition other than odd, even or a range of indices.
    #[error("unknown condition")]
    UnknownCondition,
    /// A sum of terms, such as Sₙ.
    #[error("sums of terms are not solved")]
    Sum,
    /// Sequences that feed each other, three of them, or a feeder with no formula in rational roots.
    #[error("the sequences cannot be solved one after the other")]
    Entangled,
    /// A formula for the terms was wanted, and this has another term in it or no index.
    #[error("expected a formula in the index alone")]
    NotAFormula,
    /// Such as `f(n/2)`.
    #[error("expected an index such as n, n-1 or 3")]
    BadIndex,
    /// Terms are multiplied together, divided by or raised to a power.
    #[error("the rule is not linear")]
    NotLinear,
    /// Such as `n·f(n−1)`.
    #[error("a coefficient depends on the index")]
    VariableCoefficient,
    /// Such as `1/n` or `2^(n/2)`.
    #[error("only sums of c·n^k·r^n can be added")]
    UnsupportedTerm,
    /// A division by nought.
    #[error("division by zero")]
    DivisionByZero,
    /// There are only values.
    #[error("there is no rule")]
    NoRule,
    /// The rule does not link a term to an earlier one.
    #[error("the rule has no earlier term")]
    NoEarlierTerm,
    /// Two rules cover the same indices.
    #[error("a second rule for the same terms")]
    SecondRule,
    /// No rule covers these indices.
    #[error("the rule for odd or for even indices is missing")]
    MissingRule(Parity),
    /// An equation without the index that does not give one term a number.
    #[error("expected a first value, such as f(1) = 1")]
    BadValue,
    /// The rule needs another first value.
    #[error("{term} is missing")]
    #[non_exhaustive]
    MissingValue {
        /// The first term that lacks one, as written.
        term: String,
    },
    /// A value disagrees with another, or with the rule.
    #[error("the value of {term} contradicts the rest")]
    #[non_exhaustive]
    Contradiction {
        /// The term, as written.
        term: String,
        /// What the rest makes it, unless that is huge.
        expected: Option<Box<Rational>>,
    },
    /// Past [`MAX_TEXT`].
    #[error("more than {MAX_TEXT} bytes")]
    TextTooLong,
    /// Past [`MAX_NUMBER_BITS`].
    #[error("a number of more than {MAX_NUMBER_BITS} binary digits")]
    NumberTooLarge,
    /// Each number is allowed, but together they make even the first terms too large.
    #[error("the first terms are too large")]
    StartTooLarge,
    /// Past [`MAX_WRITTEN_INDEX`].
    #[error("an index beyond {MAX_WRITTEN_INDEX}")]
    WrittenIndexTooLarge,
    /// Past [`MAX_ORDER`].
    #[error("the order is more than {MAX_ORDER}")]
    OrderTooHigh,
    /// Past [`MAX_ADDED_TERMS`].
    #[error("more than {MAX_ADDED_TERMS} added terms")]
    TooManyAddedTerms,
    /// Past [`MAX_TERMS`].
    #[error("more than {MAX_TERMS} terms")]
    TooManyTerms,
    /// Past [`MAX_TERM_BITS`].
    #[error("a term of more than {MAX_TERM_BITS} binary digits")]
    TermTooLarge,
    /// Past [`MAX_LIST_BITS`].
    #[error("a list of more than {MAX_LIST_BITS} binary digits")]
    ListTooLarge,
    /// Past [`MAX_INDEX`](super::MAX_INDEX).
    #[error("an index beyond 10^18")]
    IndexTooLarge,
    /// The sequence has not begun at the index asked for.
    #[error("the sequence starts at index {first}")]
    #[non_exhaustive]
    BeforeFirst {
        /// Where it begins.
        first: i64,
    },
    /// The rule was said to stop before the index asked for.
    #[error("the sequence ends at index {last}")]
    #[non_exhaustive]
    AfterLast {
        /// Where it ends.
        last: i64,
    },
    /// Nought, or past [`MAX_MODULUS_BITS`].
    #[error("the modulus must be positive, with at most {MAX_MODULUS_BITS} binary digits")]
    ModulusOutOfRange,
    /// A denominator shares a factor with the modulus.
    #[error("the denominator {denominator} has no inverse")]
    #[non_exhaustive]
    NoInverse {
        /// The denominator.
        denominator: Natural,
    },
}

impl ErrorKind {
    pub(super) fn at(self, place: &Place) -> Error {
        Error { kind: self, place: Some(place.clone()) }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, place: None }
    }
}

impl Place {
    /// From here to the end of a later place, if that is in the same part.
    pub(super) fn to(&self, last: &Self) -> Self {
        let end = if last.part == self.part { last.span.end } else { 0 };
        Self { part: self.part, span: self.span.start..end.max(self.span.end) }
    }
}
