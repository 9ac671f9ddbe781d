//! What every stage of reading passes to the next.

use dashu_ratio::RBig;

use crate::math::recurrence::rational::whole;
use crate::math::recurrence::{Parity, Place};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Number(RBig),
    /// Letters, in the case they were typed in. Once tidied, a sequence's name or the variable.
    Word(String),
    Sign(char),
    /// LaTeX's `\frac`.
    Fraction,
    /// Ends an equation.
    Break,
    /// With the letter it speaks of.
    Condition(Condition, Option<char>),
    /// What tidying takes out before the grammar sees it.
    Prose(Prose),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Condition {
    Only(Parity),
    Otherwise,
    From(i64),
    UpTo(i64),
    At(i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prose {
    /// A word or a Chinese character that we do not know.
    Word,
    /// A letter or a sign that we do not know.
    Stray,
    /// Adds nothing, wherever it stands.
    Link,
    /// Adds nothing itself, but may bind a word before it to an equation: "half of".
    Of,
    If,
    Is,
    Not,
    Or,
    /// "Every" and "whole number", which the index may follow.
    Whole,
    /// Begins what is asked, as against what is given.
    Ask,
    /// May do that, or may go on with what is given: "then a5 = ?", "then doubled".
    Then,
    /// What follows says what the terms stand for.
    Describes,
    /// A number after it is a heading's: "Problem 3".
    Heading,
    /// A number before it is a question's worth: "12 marks".
    Marks,
    FirstTerm,
    /// Arithmetic that a linear rule cannot do, or that we do not take in words.
    Operation,
    Sum,
    Dots,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub place: Place,
    /// Whether there is space before it.
    pub spaced: bool,
}

impl Token {
    /// Another token in the same place.
    pub fn with(&self, kind: Kind) -> Self {
        Self { kind, ..self.clone() }
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn letter(&self) -> Option<char> {
        self.word()?.parse().ok()
    }

    pub fn whole(&self) -> Option<i64> {
        if let Kind::Number(number) = &self.kind { whole(number) } else { None }
    }

    pub fn prose(&self) -> Option<Prose> {
        if let Kind::Prose(prose) = self.kind { Some(prose) } else { None }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub fn is_break(&self) -> bool {
        self.kind == Kind::Break
    }

    pub fn is_condition(&self) -> bool {
        matches!(self.kind, Kind::Condition(..))
    }

    /// Whether it is one of these signs.
    pub fn is(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    pub fn opens(&self) -> bool {
        self.is("([{")
    }

    pub fn closes(&self) -> bool {
        self.is(")]}")
    }

    pub fn is_operator(&self) -> bool {
        self.is("+-*/^_=%")
    }

    pub fn is_maths(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Word(_) | Kind::Sign(_) | Kind::Fraction)
    }

    pub fn starts_operand(&self) -> bool {
        self.opens() || self.is_maths() && !matches!(self.kind, Kind::Sign(_))
    }

    pub fn ends_operand(&self) -> bool {
        self.closes() || self.is_number() || self.word().is_some()
    }
}

/// From the first of these tokens to the last. There must be one.
pub(super) fn place_of(tokens: &[Token]) -> Place {
    tokens[0].place.to(&tokens[tokens.len() - 1].place)
}

/// The tokens that stand in no bracket, and the outermost opening brackets, with their places.
pub(super) fn outermost(tokens: &[Token]) -> impl Iterator<Item = (usize, &Token)> {
    let mut depth = 0_usize;
    tokens.iter().enumerate().filter(move |(_, token)| {
        let outside = depth == 0;
        depth = (depth + usize::from(token.opens())).saturating_sub(token.closes().into());
        outside
    })
}
