//! Numbers and bullets that lay a text out. One that could as well be a factor or a minus is asked about.

use std::ops::Range;

use super::super::token::{Kind, Prose, Token, outermost, place_of};
use super::equations::Text;
use crate::math::recurrence::{Error, ErrorKind};

/// Makes one word of each heading with its number: "Problem 3.2", 例2.
pub(super) fn without_headings(mut tokens: Vec<Token>) -> Vec<Token> {
    for at in 0..tokens.len() {
        let is_digit = |(index, it): &(usize, &Token)| {
            (it.is_number() || it.is("-") && *index > 0) && (*index == 0 || !it.spaced)
        };
        let digits = tokens[at + 1..].iter().enumerate().take_while(is_digit).count();
        // In "Example 2a(n) = …" the number is nearer to the equation.
        let is_factor = || {
            tokens[at + 1].spaced && {
                let next = &tokens[at + 1 + digits];
                !next.spaced && next.starts_operand() && !next.opens()
            }
        };
        if tokens[at].prose() == Some(Prose::Heading) && digits > 0 && !is_factor() {
            let place = place_of(&tokens[at..=at + digits]);
            for token in &mut tokens[at..=at + digits] {
                (token.kind, token.place) = (Kind::Prose(Prose::Heading), place.clone());
            }
        } else if tokens[at].prose() == Some(Prose::Heading) && tokens[at + 1].is_number() {
            tokens[at].kind = Kind::Prose(Prose::Word);
        }
    }
    tokens
}

impl Text<'_> {
    /// `(3)`, `(*)` or `(a)`, as it was typed.
    fn is_label(&self, tokens: &[Token]) -> bool {
        let [open, mark, close] = tokens else { return false };
        let is_mark = mark.whole().is_some() || mark.is("*") || self.is_name(mark);
        open.is("([") && is_mark && close.closes() && !open.place.span.is_empty()
    }

    /// Whether an equation gives one term, as nearly all do: `a(n+1) = …`, `an+1 = …`.
    fn gives_a_term(&self, formula: &[Token]) -> bool {
        let formula =
            &formula[if formula.get(..3).is_some_and(|it| self.is_label(it)) { 3 } else { 0 }..];
        let left = formula.split(|token| token.is("=")).next().unwrap_or_default();
        let names = left.iter().filter(|token| self.is_name(token)).count();
        let is_flat = left.iter().all(|it| !it.opens() || it.place.span.is_empty());
        let signs = outermost(left).filter(|(_, it)| it.is("+-*/^")).count();
        names == 1
            && self.is_name(&left[0])
            && signs <= is_flat.into()
            && formula.len() > left.len()
    }

    /// Asks whether `mark` is layout, or part of the formula as `in_formula`.
    fn ask(&self, formula: &[Token], mark: &[Token], in_formula: &str) -> Error {
        let (whole, mark) = (place_of(formula), place_of(mark).span);
        let text = self.parts[whole.part];
        let [before, after] = [whole.span.start..mark.start, mark.end..whole.span.end];
        let with =
            |it: &str| [text[before.clone()].trim(), it, text[after.clone()].trim()].concat();
        ErrorKind::Ambiguous { readings: vec![with(""), with(in_formula)] }.at(&whole)
    }

    /// How many tokens at the start of a formula are no part of it.
    fn head(&self, range: &Range<usize>) -> Result<usize, Error> {
        let formula = &self.tokens[range.clone()];
        let starts_line = !formula.is_empty() && self.starts_line(range.start);
        let first_name = formula.iter().position(|it| self.is_name(it)).unwrap_or(0);
        let (lead, rest) = formula.split_at(first_name);
        match formula {
            [_, _, _, rest @ ..] if self.is_label(&formula[..3]) => {
                let is_plain_number =
                    formula[1].is_number() && self.typed(&formula[0].place).is_ascii();
                match rest.first() {
                    Some(next) if !next.starts_operand() => Ok(0),
                    // Nobody brackets the factor of a term that stands alone.
                    Some(next) if is_plain_number && !next.spaced && !self.gives_a_term(rest) => {
                        let is_equation = rest.iter().any(|it| it.is("="));
                        let factor = format!("{}*", self.typed(&formula[1].place));
                        if is_equation {
                            Err(self.ask(formula, &formula[..3], &factor))
                        } else {
                            Ok(0)
                        }
                    }
                    _ => Ok(3),
                }
            }
            [mark, close, ..] if mark.ends_operand() && close.is(")") => Ok(2),
            [bullet, ..] if bullet.is("*>") && starts_line => Ok(1),
            [bullet, next, ..] if bullet.is("+-") && formula.iter().any(|it| it.is("=")) => {
                match (self.gives_a_term(&formula[1..]), starts_line && next.spaced) {
                    (true, true) => Ok(1),
                    (false, false) => Ok(0),
                    _ if bullet.is("+") => Ok(0),
                    _ => Err(self.ask(formula, &formula[..1], "(-1)*")),
                }
            }
            // `{an}` names the sequence.
            [open, name, ..] if open.is("{") && self.is_name(name) => {
                let set = formula.iter().position(|it| it.is("}")).map_or(0, |close| close + 1);
                Ok(if formula.get(set).is_none_or(|next| self.is_name(next)) { set } else { 0 })
            }
            // `3 a1 = 6`, unless the other factors stand apart too.
            [number, ..]
                if number.is_number()
                    && lead.iter().all(|it| it.is_number() || it.is("/"))
                    && rest[0].spaced
                    && self.gives_a_term(rest)
                    && !rest
                        .windows(2)
                        .any(|it| it[0].is_number() && self.is_name(&it[1]) && it[1].spaced) =>
            {
                Err(self.ask(formula, lead, &format!("{}*", self.typed(&place_of(lead)))))
            }
            _ => Ok(0),
        }
    }

    /// The same at its end.
    fn tail(&self, range: &Range<usize>) -> Result<usize, Error> {
        let formula = &self.tokens[range.clone()];
        let [.., last, open, mark, _] = formula else { return Ok(0) };
        let label = &formula[formula.len() - 3..];
        if !self.is_label(label) || !last.ends_operand() || self.is_name(last) {
            return Ok(0);
        }
        let begins_words = self.tokens[range.end].prose() == Some(Prose::Ask);
        let may_be_factor =
            mark.whole().is_some_and(|it| it != 1) && self.typed(&open.place).is_ascii();
        if may_be_factor && !open.spaced && !begins_words {
            return Err(self.ask(formula, label, &format!("*{}", self.typed(&mark.place))));
        }
        Ok(3)
    }

    pub fn without_labels(&self, mut range: Range<usize>) -> Result<Range<usize>, Error> {
        // A bullet may have a number after it.
        while let head @ 1.. = self.head(&range)? {
            range.start += head;
        }
        range.end -= self.tail(&range)?;
        Ok(range)
    }

    pub fn starts_line(&self, at: usize) -> bool {
        let place = &self.tokens[at].place;
        let before =
            self.parts[place.part][..place.span.start].trim_end_matches([' ', '\t', '\u{3000}']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    }
}
