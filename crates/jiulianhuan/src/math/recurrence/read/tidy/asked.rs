//! The terms that a question asks for: "find a10", 求a2024, "a5 = ?".

use super::super::token::{Kind, Prose, Token};
use super::equations::Text;

/// "Then" puts the question if its phrase has a term, a blank or a word of asking. Otherwise it only joins.
pub(super) fn with_questions_marked(mut tokens: Vec<Token>) -> Vec<Token> {
    for phrase in tokens.split_mut(Token::is_break) {
        let is_open =
            phrase.last().is_some_and(|last| last.prose() == Some(Prose::Is) || last.is(")"));
        let asks = |it: &Token| it.word().is_some() || it.is("_") || it.prose() == Some(Prose::Ask);
        for at in 0..phrase.len() {
            if phrase[at].prose() == Some(Prose::Then) {
                let is_asking = is_open || phrase[at..].iter().any(asks);
                phrase[at].kind = Kind::Prose(if is_asking { Prose::Ask } else { Prose::Link });
            }
        }
    }
    tokens
}

impl Text<'_> {
    /// Each with its sequence's name, and marked as used.
    pub fn asked(&self, used: &mut [bool]) -> Vec<(String, i64)> {
        let (mut asked, mut asking) = (Vec::new(), None);
        let mut at = 0;
        for range in self.formulas() {
            let ask = (at..range.start).rfind(|&at| self.tokens[at].prose() == Some(Prose::Ask));
            (asking, at) = (ask.or(asking), range.end);
            let range = self.without_labels(range.clone()).unwrap_or(range);
            let (formula, is_blank) = (&self.tokens[range.clone()], self.is_blank(&range));
            if formula.iter().any(|it| it.is("=")) && !is_blank {
                // A later part may change what is given: "(2) If a1 = 3, find a5".
                if !used[range.start] && formula.iter().all(|it| !self.is_variable(it)) {
                    break;
                }
                asking = None;
            }
            let term = formula.split(|it| it.is("=")).next().unwrap_or_default();
            let term: Vec<&Token> = term.iter().filter(|it| !it.is("_()[]{}")).collect();
            if let ([name, index], true) = (&term[..], is_blank || asking.is_some())
                && let Some((name, index)) =
                    name.word().filter(|_| self.is_name(name)).zip(index.whole())
            {
                asked.push((name.into(), index));
                used[range].fill(true);
                asking.into_iter().for_each(|at| used[at] = true);
            }
        }
        asked
    }
}
