//! Accounts for everything that could bear on an equation, or asks.
//!
//! A phrase runs from one break to the next. These must be in the vocabulary of `words`:
//! - the word before an equation or a condition, and all that follows one in its phrase;
//! - the other phrases of that sentence, up to where the question is put;
//! - anywhere, a phrase that speaks of the index as a condition does.
//!
//! The rest is the story, which is passed over, unless it has a number or an operation between the
//! last equation and the question: "The value is capped at 100."

use std::ops::Range;

use super::super::token::{Prose, Token, place_of};
use super::equations::{Text, is_small_word};
use crate::math::recurrence::Error;
use crate::math::recurrence::ErrorKind::*;

pub(super) struct Account<'a> {
    pub text: &'a Text<'a>,
    /// Which tokens are in an equation or one of its conditions.
    pub used: &'a [bool],
    /// The formulas that are no equations.
    pub others: &'a [Range<usize>],
}

impl Account<'_> {
    pub fn check(&self) -> Result<(), Error> {
        let tokens = self.text.tokens;
        let (mut start, mut is_in_sentence, mut is_asked) = (0, false, false);
        let last_used = self.used.iter().rposition(|&used| used).unwrap_or(tokens.len());
        for phrase in tokens.split(Token::is_break) {
            let range = start..start + phrase.len();
            start = range.end + 1;
            if phrase.is_empty() {
                continue;
            }
            is_in_sentence &= !self.begins_sentence(range.start);
            let is_used = self.used[range.clone()].contains(&true);
            let has_equation = range.clone().any(|at| self.used[at] && tokens[at].is_maths());
            let is_story = phrase.last().and_then(Token::prose) == Some(Prose::Marks)
                || [Prose::Ask, Prose::Describes, Prose::Sum].iter().any(|it| has(phrase, *it));
            let is_loose = !is_used && self.is_lone_formula(&range);
            let is_bound = (self.is_condition(&range) || is_in_sentence || is_loose)
                && (!is_story || is_in_sentence && has_equation);
            let ends_given = self.check_phrase(range.clone(), is_bound)?;
            is_asked = is_asked && !is_used || ends_given;
            let is_before_question = range.start > last_used && !is_asked && !is_story;
            if is_before_question && range.clone().any(|at| self.is_figure(at)) {
                return Err(UnknownWords.at(&place_of(phrase)));
            }
            is_in_sentence = (is_in_sentence || has_equation) && !ends_given;
        }
        Ok(())
    }

    /// True if the question is put in it.
    fn check_phrase(&self, phrase: Range<usize>, mut is_bound: bool) -> Result<bool, Error> {
        let mut is_asking = false;
        for at in phrase.clone() {
            let prose = self.text.tokens[at].prose();
            if self.used[at] {
                if !is_bound {
                    self.check_lead_in(phrase.start..at, &phrase)?;
                }
                (is_bound, is_asking) = (true, false);
            } else if matches!(prose, Some(Prose::Ask | Prose::Describes)) || self.is_blank(at) {
                (is_bound, is_asking) = (false, prose != Some(Prose::Describes));
            } else if is_bound && !self.is_known(at) {
                return Err(self.question(at, &phrase));
            }
        }
        Ok(is_asking)
    }

    fn check_lead_in(&self, words: Range<usize>, phrase: &Range<usize>) -> Result<(), Error> {
        let prose = |at: &usize| self.text.tokens[*at].prose();
        let nearest = words.clone().rev().find(|at| prose(at) != Some(Prose::Of));
        let is_bullet = |at: usize| {
            let typed = self.text.typed(&self.text.tokens[at].place);
            at == phrase.start
                && prose(&at) == Some(Prose::Stray)
                && !typed.ends_with(char::is_alphanumeric)
                && (self.text.starts_line(at) || self.text.tokens[at + 1].spaced)
        };
        let is_lead_in = |at: &usize| {
            matches!(prose(at), Some(Prose::Ask | Prose::Describes))
                || self.is_known(*at)
                || is_bullet(*at)
        };
        let is_weighty =
            |at: &usize| matches!(prose(at), Some(Prose::Not | Prose::Sum | Prose::Operation));
        let unknown = words.into_iter().find(is_weighty).or(nearest.filter(|at| !is_lead_in(at)));
        unknown.map_or(Ok(()), |at| Err(self.question(at, phrase)))
    }

    /// An operation, or a number that is no label and no term's index.
    fn is_figure(&self, at: usize) -> bool {
        let token = &self.text.tokens[at];
        let is_index =
            self.text.tokens[at.saturating_sub(3)..at].iter().any(|it| self.text.is_name(it));
        token.prose() == Some(Prose::Operation)
            || token.is_number() && !is_index && !self.is_known(at)
    }

    fn formula_at(&self, at: usize) -> Option<&Range<usize>> {
        self.others.iter().find(|range| range.contains(&at))
    }

    fn is_blank(&self, at: usize) -> bool {
        self.formula_at(at).is_some_and(|range| self.text.is_blank(range))
    }

    /// Whether a token that is in no equation changes none.
    fn is_known(&self, at: usize) -> bool {
        let (text, token) = (self.text, &self.text.tokens[at]);
        let last = text.tokens[..at].last();
        let Some(range) = self.formula_at(at) else {
            return match token.prose() {
                // `a(n−1) + …` is a sum.
                Some(Prose::Dots) => {
                    last.is_none_or(|it| !it.is_operator()) && !text.tokens[at + 1].is_operator()
                }
                // The N of "defined on N".
                Some(Prose::Stray) if ["N", "ℕ"].contains(&text.typed(&token.place)) => {
                    last.is_some_and(is_small_word) && !text.tokens[at + 1].is_maths()
                }
                // The mark of `(b)`.
                Some(Prose::Stray) => {
                    let typed = |token: &Token| text.typed(&token.place);
                    last.is_some_and(|it| ["(", "（"].contains(&typed(it)))
                        && text.tokens[at + 1].is_break()
                }
                Some(prose) => is_small_word(token) || prose == Prose::Heading,
                // A label, or an index that is asked for.
                None => true,
            };
        };
        let follows_if =
            text.tokens[..range.start].last().and_then(Token::prose) == Some(Prose::If);
        match &text.tokens[range.clone()] {
            [n] if text.is_variable(n) => {
                text.tokens[range.end].prose() != Some(Prose::Is) && !follows_if
            }
            // The 3 of "3." at the start of a line.
            [_] => {
                text.starts_line(at)
                    && [".", "．", "、"].contains(&text.typed(&text.tokens[at + 1].place))
            }
            // `(un)` names the sequence.
            [open, name, ..] if open.opens() && text.is_name(name) => {
                text.tokens[range.clone()].iter().all(|it| !it.is("+-*/^") && !it.is_number())
            }
            // `an > 0` is a claim, and the terms are what they are.
            formula => {
                text.is_name(&formula[0])
                    && formula.iter().any(|it| it.is("<>≥≤≠"))
                    && !follows_if
                    && text.tokens[range.end].is_break()
            }
        }
    }

    /// After a full stop, or on a new line unless the words run on in lower case.
    fn begins_sentence(&self, at: usize) -> bool {
        let (text, token) = (self.text, &self.text.tokens[at]);
        let mut breaks = text.tokens[..at].iter().rev().take_while(|it| it.is_break());
        let runs_on = token.is_maths() || text.typed(&token.place).starts_with(char::is_lowercase);
        let is_stop = |it: &Token| [".", "．", "。"].contains(&text.typed(&it.place));
        breaks.any(is_stop) && !token.is_operator() || text.starts_line(at) && !runs_on
    }

    fn is_bare_index(&self, at: usize) -> bool {
        let last = self.text.tokens[..at].last();
        let is_in_term = last.is_some_and(|it| it.opens() || it.is("_") || self.text.is_name(it));
        !self.used[at] && self.text.is_variable(&self.text.tokens[at]) && !is_in_term
    }

    /// "If n is prime", or "n is a multiple of 3".
    fn is_condition(&self, phrase: &Range<usize>) -> bool {
        let opens = matches!(self.text.tokens[phrase.start].prose(), Some(Prose::If | Prose::Not));
        let mut before_equations = phrase.clone().take_while(|&at| !self.used[at]);
        let is_subject = || {
            let next = &self.text.tokens[phrase.start + 1];
            matches!(next.prose(), Some(Prose::Is | Prose::Not)) || next.is("<>≥≤≠%")
        };
        opens && before_equations.any(|at| self.is_bare_index(at))
            || self.is_bare_index(phrase.start) && is_subject()
    }

    /// Signs and terms with no word near them were meant for an equation.
    fn is_lone_formula(&self, phrase: &Range<usize>) -> bool {
        let tokens = self.text.tokens;
        tokens[phrase.clone()].iter().any(Token::is_operator)
            && tokens[..phrase.end].iter().all(|token| token.prose().is_none())
    }

    /// Why the token `at` cannot be passed over.
    fn question(&self, at: usize, phrase: &Range<usize>) -> Error {
        let text = self.text;
        let is_loose = |at: &usize| !self.used[*at] || text.tokens[*at].is_condition();
        let start = (phrase.start..at).rev().take_while(is_loose).last().unwrap_or(at);
        let end = (at..phrase.end).take_while(is_loose).last().unwrap_or(at) + 1;
        let start =
            (start..=at).rfind(|&at| text.tokens[at].prose() == Some(Prose::If)).unwrap_or(start);
        let loose = &text.tokens[start..end];
        let is_arithmetic =
            |at: &usize| matches!(text.tokens[*at].prose(), Some(Prose::Sum | Prose::Operation));
        let at = (start..end).find(is_arithmetic).unwrap_or(at);
        let token = &text.tokens[at];
        let is_letter = text.typed(&token.place).ends_with(char::is_alphabetic);
        let is_conditional = loose.iter().any(|it| it.is_condition() || it.is("≠"))
            || has(loose, Prose::If)
            || (start..end).any(|at| self.is_bare_index(at) && !text.tokens[at + 1].is_break());
        match token.prose() {
            Some(Prose::Sum | Prose::Dots) => Sum.at(&token.place),
            _ if has(loose, Prose::Dots) => Sum.at(&place_of(loose)),
            _ if is_conditional && loose.iter().any(|it| text.is_name(it)) => {
                NotLinear.at(&place_of(loose))
            }
            _ if is_conditional => UnknownCondition.at(&place_of(loose)),
            Some(Prose::Operation) => {
                let operand = text.tokens[at..end].iter().find(|it| it.word().is_some());
                let is_on_a_term = operand.is_some_and(|it| text.is_name(it));
                if is_on_a_term { NotLinear } else { UnsupportedTerm }.at(&token.place)
            }
            Some(Prose::Stray) => if is_letter { UnknownName } else { Unexpected }.at(&token.place),
            None if !has(loose, Prose::Word) => {
                NoEquals.at(&place_of(&text.tokens[self.formula_at(at).unwrap_or(phrase).clone()]))
            }
            _ => {
                let is_unknown = |at: &usize| !self.used[*at] && !self.is_known(*at);
                let first = (start..at).rev().take_while(is_unknown).last().unwrap_or(at);
                let last = (at..end).take_while(is_unknown).last().unwrap_or(at);
                UnknownWords.at(&place_of(&text.tokens[first..=last]))
            }
        }
    }
}

fn has(tokens: &[Token], prose: Prose) -> bool {
    tokens.iter().any(|token| token.prose() == Some(prose))
}
