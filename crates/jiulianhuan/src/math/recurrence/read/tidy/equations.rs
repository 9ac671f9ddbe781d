//! Finds the equations among the prose.

use std::ops::Range;

use super::super::token::{Prose, Token, outermost};
use crate::math::recurrence::{Error, Place};

/// An equation, or a later case of one, which has no left side.
pub(super) struct Found {
    pub range: Range<usize>,
    pub is_case: bool,
}

/// The tokens end in a break or in prose.
pub(super) struct Text<'a> {
    pub tokens: &'a [Token],
    pub parts: &'a [&'a str],
    pub variable: char,
}

impl Text<'_> {
    /// With each other formula, less its labels.
    pub fn equations(&self) -> Result<(Vec<Found>, Vec<Range<usize>>), Error> {
        let (mut found, mut others) = (Vec::<Found>::new(), Vec::new());
        for range in self.formulas() {
            let range = self.without_labels(range)?;
            if range.is_empty() {
                continue;
            }
            let formula = &self.tokens[range.clone()];
            let between = found.last().map(|last| &self.tokens[last.range.end..range.start]);
            let between = between.filter(|between| between.iter().all(says_nothing));
            if formula.iter().any(|token| token.is("=")) && !self.is_blank(&range) {
                found.push(Found { is_case: formula[0].is("=") && between.is_some(), range });
            } else if between.is_some_and(|between| self.is_case(&range, between)) {
                found.push(Found { range, is_case: true });
            } else {
                others.push(range);
            }
        }
        Ok((found, others))
    }

    pub fn is_name(&self, token: &Token) -> bool {
        token.word().is_some() && token.letter() != Some(self.variable)
    }

    /// Each run of signs, numbers and names, cut where only a space parts two equations.
    pub fn formulas(&self) -> Vec<Range<usize>> {
        let (mut formulas, mut start) = (Vec::new(), 0);
        for run in self.tokens.split(|token| !token.is_maths()) {
            let (mut from, mut equals, mut gaps) = (0, None, Vec::new());
            for (at, token) in outermost(run) {
                if token.is("=") {
                    // A value is short, and so is the left side that follows a rule.
                    let is_rule = |equals| run[from..equals].iter().any(|it| self.is_variable(it));
                    let gap = equals.and_then(|equals| match is_rule(equals) {
                        true => gaps.last(),
                        false => gaps.first(),
                    });
                    if let Some(&gap) = gap {
                        formulas.push(start + from..start + gap);
                        from = gap;
                    }
                    (equals, gaps) = (Some(at), Vec::new());
                } else if at > 0 && token.spaced && token.starts_operand() {
                    let last = &run[at - 1];
                    gaps.extend((last.ends_operand() && !self.is_name(last)).then_some(at));
                }
            }
            formulas.push(start + from..start + run.len());
            start += run.len() + 1;
        }
        formulas
    }

    pub fn is_variable(&self, token: &Token) -> bool {
        token.letter() == Some(self.variable)
    }

    pub fn typed(&self, place: &Place) -> &str {
        &self.parts[place.part][place.span.clone()]
    }

    /// `a5 = ?`, `a5 = ___` or `a5 = ( )`.
    pub fn is_blank(&self, range: &Range<usize>) -> bool {
        let formula = &self.tokens[range.clone()];
        let asks = self.tokens.get(range.end).and_then(Token::prose) == Some(Prose::Ask);
        formula.iter().position(|token| token.is("=")).is_some_and(|equals| {
            let right = &formula[equals + 1..];
            match right {
                [] => asks,
                [open, close, ..] if open.is("(") => close.is(")"),
                [line, ..] => line.is("_"),
            }
        })
    }

    /// Whether a formula with no equals sign is another case of the equation before: it has a condition.
    fn is_case(&self, range: &Range<usize>, between: &[Token]) -> bool {
        let (formula, rest) = (&self.tokens[range.clone()], &self.tokens[range.end..]);
        let is_a_condition_itself = formula.iter().any(|token| token.is("<>≥≤≠"))
            || rest[0].prose() == Some(Prose::Is)
            || between.last().and_then(Token::prose) == Some(Prose::If);
        let next = rest.iter().find(|token| !token.is_break() && !is_small_word(token));
        let is_ahead = between.iter().any(Token::is_condition) && rest[0].is_break();
        let has_letter = formula.len() > 1 && formula.iter().any(|token| token.word().is_some());
        !is_a_condition_itself && (next.is_some_and(Token::is_condition) || is_ahead && has_letter)
    }
}

/// A word that says nothing of its own.
pub(super) fn is_small_word(token: &Token) -> bool {
    use Prose::*;
    matches!(token.prose(), Some(Link | Of | If | Is | Whole | Dots))
}

fn says_nothing(token: &Token) -> bool {
    token.prose().is_none() || is_small_word(token)
}
