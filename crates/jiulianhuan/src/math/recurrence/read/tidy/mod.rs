//! The one tidying stage: from a question as it was found to bare equations with their conditions.
//!
//! [`sorted`] tells formulas from prose. [`clauses`] then finds the equations, gives each case its
//! left side and its conditions, has `account` answer for all that touches them, and notes the rest.

mod account;
mod asked;
mod brackets;
mod conditions;
mod equations;
mod labels;
mod names;
mod products;

use super::token::{Condition, Kind, Prose, Token, outermost, place_of};
use crate::math::recurrence::{Error, ErrorKind, MAX_WRITTEN_INDEX, Note, Place};
use account::Account;
use equations::{Found, Text, is_small_word};

/// One equation.
#[derive(Clone)]
pub(super) struct Clause {
    /// Numbers, signs, names and the variable.
    pub tokens: Vec<Token>,
    pub conditions: Vec<(Condition, Place)>,
    pub place: Place,
}

pub(super) struct Given {
    pub clauses: Vec<Clause>,
    /// The terms that are asked for, each with its sequence's name.
    pub asked: Vec<(String, i64)>,
}

/// The tokens with conditions gathered and prose marked, and the variable.
pub(super) fn sorted(mut tokens: Vec<Token>) -> (Vec<Token>, char) {
    brackets::without_wrapped_names(&mut tokens);
    let tokens = names::with_times_signs(conditions::gathered(&tokens));
    let variable = names::variable(&tokens);
    let tokens = labels::without_headings(names::sorted(&tokens, variable));
    (asked::with_questions_marked(brackets::without_layout(tokens)), variable)
}

/// The equations in the first `end` tokens.
pub(super) fn clauses(
    tokens: &[Token],
    end: usize,
    parts: &[&str],
    variable: char,
    notes: &mut Vec<Note>,
) -> Result<Given, Error> {
    let text = Text { tokens: &tokens[..end], parts, variable };
    let (found, others) = text.equations()?;
    let mut used = vec![false; tokens.len()];
    let mut clauses = Vec::<Clause>::new();
    for Found { range, is_case } in &found {
        used[range.clone()].fill(true);
        let mut own = tokens[range.clone()].to_vec();
        let place = place_of(&own);
        if let Some(last) = clauses.last().filter(|_| *is_case) {
            let left = last.tokens.iter().position(|token| token.is("=")).unwrap_or(0);
            let left = &last.tokens[..left + usize::from(!own[0].is("="))];
            let nowhere = Place { span: place.span.start..place.span.start, ..place };
            own.splice(..0, left.iter().map(|it| Token { place: nowhere.clone(), ..it.clone() }));
        }
        clauses.push(Clause { tokens: own, conditions: Vec::new(), place });
    }
    let attached = attach_conditions(&text, &found, &mut clauses, &mut used);
    Account { text: &text, used: &used, others: &others }.check().and(attached)?;
    let asked = Text { tokens, ..text }.asked(&mut used);
    notes.extend(passed_over(tokens, &used));

    let mut clauses: Vec<Clause> = (clauses.into_iter())
        .flat_map(|clause| at_each_index(clause, &text))
        .flat_map(|clause| unchained(clause, &text))
        .collect();
    for clause in &mut clauses {
        products::spell_out(&mut clause.tokens, &text, notes);
    }
    Ok(Given { clauses, asked })
}

/// Conditions go with the rule before, unless one of their kind comes ahead of every rule.
fn attach_conditions(
    text: &Text,
    found: &[Found],
    clauses: &mut [Clause],
    used: &mut [bool],
) -> Result<(), Error> {
    let has_variable = |clause: &Clause| clause.tokens.iter().any(|it| text.is_variable(it));
    let names = |clause: &Clause| clause.tokens.iter().filter(|it| text.is_name(it)).count();
    let rules: Vec<usize> = (0..clauses.len()).filter(|&at| has_variable(&clauses[at])).collect();
    let mut ahead = [false; 4];
    for (at, token) in text.tokens.iter().enumerate() {
        let Kind::Condition(condition, letter) = token.kind else { continue };
        let kind = match condition {
            Condition::Only(_) | Condition::Otherwise => 0,
            Condition::From(index) | Condition::At(index) if index > MAX_WRITTEN_INDEX as i64 => {
                return Err(ErrorKind::BadIndex.at(&token.place));
            }
            Condition::From(_) => 1,
            Condition::UpTo(_) => 2,
            Condition::At(_) => 3,
        };
        let last = text.tokens[..at].last().and_then(Token::prose);
        // In "if it is even", what is even may be the term.
        let is_vague = letter.is_none() && last == Some(Prose::Is);
        if is_vague || letter.is_some_and(|letter| letter != text.variable) && !rules.is_empty() {
            return Err(ErrorKind::UnknownCondition.at(&token.place));
        }
        let passed = rules.iter().take_while(|&&rule| found[rule].range.start < at).count();
        ahead[kind] |= passed == 0;
        let rule = rules.get(passed).filter(|_| ahead[kind]).or(rules[..passed].last());
        if let Some(&rule) = rule.filter(|&&rule| kind < 3 || names(&clauses[rule]) == 1) {
            clauses[rule].conditions.push((condition, token.place.clone()));
            used[at] = true;
        } else if passed > 0 && (last.is_some() || text.tokens[at + 1].is_condition()) {
            // Beside a rule proper, only `n = 5` by itself can be a question and not a limit.
            return Err(ErrorKind::UnknownCondition.at(&token.place));
        }
    }
    Ok(())
}

/// Each stretch between used tokens that says something.
fn passed_over(tokens: &[Token], used: &[bool]) -> Vec<Note> {
    let (mut notes, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let is_free =
            |next: &usize| !used[*next] && tokens[*next].place.part == tokens[at].place.part;
        let length = (at..tokens.len()).take_while(is_free).count();
        let stretch = &tokens[at..at + length];
        let phrases = stretch.split(Token::is_break);
        let mut telling = phrases.filter(|phrase| !phrase.iter().all(is_small_word)).map(place_of);
        if let Some(first) = telling.next() {
            let place = first.to(&telling.next_back().unwrap_or(first.clone()));
            notes.push(Note { place, read_as: None });
        }
        at += length.max(1);
    }
    notes
}

/// `a(n) = 1 if n = 0` is a first value.
fn at_each_index(clause: Clause, text: &Text) -> Vec<Clause> {
    let value = |(condition, _): &(Condition, Place)| {
        let Condition::At(index) = *condition else { return None };
        let put = |token: &Token| match text.is_variable(token) {
            true => vec![Kind::Sign('('), Kind::Number(index.into()), Kind::Sign(')')],
            false => vec![token.kind.clone()],
        };
        let tokens =
            clause.tokens.iter().flat_map(|it| put(it).into_iter().map(|kind| it.with(kind)));
        Some(Clause {
            tokens: tokens.collect(),
            conditions: Vec::new(),
            place: clause.place.clone(),
        })
    };
    let values: Vec<Clause> = clause.conditions.iter().filter_map(value).collect();
    if values.is_empty() { vec![clause] } else { values }
}

/// `f(1) = f(2) = 1` is two equations.
fn unchained(clause: Clause, text: &Text) -> Vec<Clause> {
    let sides: Vec<&[Token]> = clause.tokens.split_inclusive(|token| token.is("=")).collect();
    let is_term = |side: &&[Token]| {
        (text.is_name(&side[0]) || side[0].is("{"))
            && side.iter().filter(|token| text.is_name(token)).count() == 1
            && outermost(side).all(|(_, token)| !token.is("+-*/^"))
    };
    match &sides[..] {
        [lefts @ .., right] if lefts.len() > 1 && lefts[1..].iter().all(is_term) => {
            let equation = |left: &&[Token]| Clause {
                tokens: [left, *right].concat(),
                conditions: clause.conditions.clone(),
                place: clause.place.clone(),
            };
            lefts.iter().map(equation).collect()
        }
        _ => vec![clause],
    }
}
