//! Finds the equations among the prose, and refuses prose that would have changed one.

use std::ops::Range;

use super::super::token::{Kind, Prose, Token, outermost, place_of};
use crate::math::recurrence::ErrorKind::*;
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
    pub fn equations(&self) -> Result<Vec<Found>, Error> {
        let mut found = Vec::<Found>::new();
        for range in self.formulas() {
            let range = self.without_labels(range);
            let formula = &self.tokens[range.clone()];
            let between = found.last().map(|last| &self.tokens[last.range.end..range.start]);
            let is_case = if formula.is_empty() || self.is_blank(&range) {
                continue;
            } else if formula.iter().any(|token| token.is("=")) {
                formula[0].is("=") && between.is_some_and(|between| !has_words(between))
            } else if self.is_case(&range, between)? {
                true
            } else if self.is_aside(&range, between) {
                continue;
            } else {
                // The grammar says what it lacks.
                false
            };
            self.check_edges(&range)?;
            found.push(Found { range, is_case });
        }
        Ok(found)
    }

    pub fn is_name(&self, token: &Token) -> bool {
        token.word().is_some() && token.letter() != Some(self.variable)
    }

    fn before(&self, range: &Range<usize>) -> impl Iterator<Item = &Token> {
        self.tokens[..range.start].iter().rev()
    }

    fn after(&self, range: &Range<usize>) -> impl Iterator<Item = &Token> {
        self.tokens[range.end..].iter()
    }

    /// Each run of signs, numbers and names, cut where only a space parts two equations.
    fn formulas(&self) -> Vec<Range<usize>> {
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

    /// `(3)`, `(*)` or `(a)`.
    fn is_label(&self, open: &Token, mark: &Token, close: &Token) -> bool {
        let is_mark = mark.is_number() || mark.is("*") || self.is_name(mark);
        open.is("([") && is_mark && close.closes() && !open.place.span.is_empty()
    }

    /// Only a number is, and not in full-width brackets.
    fn may_be_factor(&self, open: &Token, mark: &Token) -> bool {
        mark.is_number() && self.typed(&open.place).is_ascii()
    }

    fn without_labels(&self, range: Range<usize>) -> Range<usize> {
        let formula = &self.tokens[range.clone()];
        let set = formula.iter().position(|token| token.is("}")).map_or(0, |close| close + 1);
        let head = match formula {
            [open, mark, close, rest @ ..] if self.is_label(open, mark, close) => {
                let in_prose = self.before(&range).next().and_then(Token::prose);
                let in_prose = in_prose.is_some_and(|prose| prose != Prose::Link);
                let apart =
                    |next: &Token| next.spaced || in_prose || !self.may_be_factor(open, mark);
                if rest.first().is_none_or(|next| next.starts_operand() && apart(next)) {
                    3
                } else {
                    0
                }
            }
            [mark, close, ..] if mark.ends_operand() && close.is(")") => 2,
            // `{an}` names the sequence.
            [open, name, ..]
                if open.is("{")
                    && self.is_name(name)
                    && formula.get(set).is_none_or(|next| self.is_name(next)) =>
            {
                set
            }
            _ => 0,
        };
        let tail = match &formula[head..] {
            [.., last, open, mark, close] if self.is_label(open, mark, close) => {
                let in_prose = self.after(&range).next().and_then(Token::prose).is_some();
                let is_factor = !open.spaced && !in_prose && self.may_be_factor(open, mark);
                if last.ends_operand() && !self.is_name(last) && !is_factor { 3 } else { 0 }
            }
            _ => 0,
        };
        range.start + head..range.end - tail
    }

    pub fn typed(&self, place: &Place) -> &str {
        &self.parts[place.part][place.span.clone()]
    }

    /// `a5 = ?`, `a5 = ___` or `a5 = ( )`.
    fn is_blank(&self, range: &Range<usize>) -> bool {
        let formula = &self.tokens[range.clone()];
        let asks = self.after(range).next().and_then(Token::prose) == Some(Prose::Ask);
        formula.iter().position(|token| token.is("=")).is_some_and(|equals| {
            let right = &formula[equals + 1..];
            right.iter().all(|token| token.is("_()")) && (asks || !right.is_empty())
        })
    }

    /// Whether a formula with no equals sign goes on from the equation before.
    fn is_case(&self, range: &Range<usize>, between: Option<&[Token]>) -> Result<bool, Error> {
        let Some(between) = between.filter(|between| !has_words(between)) else { return Ok(false) };
        let formula = &self.tokens[range.clone()];
        let follows_if = between.last().and_then(Token::prose) == Some(Prose::If);
        let rest = &self.tokens[range.end..];
        let is_subject =
            matches!(rest, [is, odd, ..] if is.prose() == Some(Prose::Is) && odd.is_condition());
        let compares = formula.iter().any(|token| token.is("<>≥≤≠%"));
        if is_subject || follows_if && (compares || rest[0].is_condition()) {
            let on_a_term = formula.iter().any(|token| self.is_name(token));
            return Err(if on_a_term { NotLinear } else { UnknownCondition }.at(&place_of(formula)));
        }
        let next = rest.iter().find(|token| !token.is_break() && !is_small_word(token));
        let is_case = next.is_some_and(Token::is_condition);
        // "n is prime".
        let is_linked = between.iter().any(|token| token.prose() == Some(Prose::Link));
        if self.is_variable(&formula[0]) && rest[0].prose().is_some() && !is_case && !is_linked {
            let words = rest.iter().take_while(|token| !token.is_break()).count();
            let place = place_of(&self.tokens[range.start..range.end + words]);
            return Err(UnknownCondition.at(&place));
        }
        let is_ahead = between.iter().any(Token::is_condition) && rest[0].is_break();
        Ok(!compares && (is_case || is_ahead && formula.iter().any(|token| self.is_name(token))))
    }

    /// Whether a formula with no equals sign belongs to the prose.
    fn is_aside(&self, range: &Range<usize>, between: Option<&[Token]>) -> bool {
        let formula = &self.tokens[range.clone()];
        let starts_line = self
            .before(range)
            .next()
            .is_none_or(|last| formula[0].spaced || self.typed(&last.place).contains(['\n', '\r']));
        let numbers = [".", "．", "、"].contains(&self.typed(&self.tokens[range.end].place));
        if formula.len() == 1 && starts_line && numbers {
            return true;
        }
        // The rest of `1,000`, or of a line that was wrapped.
        if between.is_some_and(|between| between.iter().all(Token::is_break))
            && !self.is_name(&formula[0])
        {
            return false;
        }
        let next = self.after(range).find(|token| !token.is_break());
        has_words(between.unwrap_or(&self.tokens[..range.start]))
            || next.is_some_and(|next| next.prose().is_some())
            || formula.iter().any(|token| token.is("<>≥≤≠"))
    }

    /// Refuses an equation that runs on into words, since to pass them over would change it.
    fn check_edges(&self, range: &Range<usize>) -> Result<(), Error> {
        let near = |token: &&Token| !token.is_break() && !token.is_condition();
        let (first, last) = (&self.tokens[range.start], &self.tokens[range.end - 1]);
        let around = self.before(range).take(2).take_while(near);
        let around = around.chain(self.after(range).take(3).take_while(near));
        for token in around {
            match token.prose() {
                Some(Prose::Sum) => return Err(Sum.at(&token.place)),
                Some(Prose::Operation) => {
                    let start = |it: &Token| (it.place.part, it.place.span.start);
                    let later = self.tokens.iter().skip_while(|it| start(it) <= start(token));
                    let operand = later.take_while(near).find(|it| it.word().is_some());
                    let on_a_term = operand.is_some_and(|word| self.is_name(word));
                    return Err(
                        if on_a_term { NotLinear } else { UnsupportedTerm }.at(&token.place)
                    );
                }
                _ => {}
            }
        }
        let before = self.before(range).next().map(|token| (token, first, first.spaced));
        let after = self.after(range).next().map(|token| (token, last, false));
        for (token, edge, may_be_a_word) in before.into_iter().chain(after) {
            let is_name = self.typed(&token.place).ends_with(char::is_alphabetic);
            let hangs = edge.is_operator() && !(may_be_a_word && edge.is("-"));
            let kind = match token.prose() {
                Some(Prose::Dots) if hangs => Sum,
                Some(Prose::Word) if hangs || !may_be_a_word => UnknownName,
                Some(Prose::Stray) if is_name => UnknownName,
                Some(Prose::Stray) if !may_be_a_word => Unexpected,
                _ => continue,
            };
            return Err(kind.at(&token.place));
        }
        Ok(())
    }
}

/// A word that says nothing of its own.
pub(super) fn is_small_word(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Prose(Prose::Link | Prose::If | Prose::Is | Prose::Whole | Prose::Dots)
    )
}

fn has_words(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.prose().is_some() && !is_small_word(token))
}
