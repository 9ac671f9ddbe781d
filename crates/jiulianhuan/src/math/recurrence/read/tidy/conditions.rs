//! Makes each condition on the index one token.

use super::super::token::{Condition, Kind, Prose, Token, place_of};
use crate::math::recurrence::Parity::{self, Even, Odd};

#[derive(Clone, Copy)]
enum Says {
    /// What its word for odd or even says.
    Word,
    Only(Parity),
    /// From its number, plus this.
    From(i64),
    /// A last index, which changes no term.
    UpTo,
    Nothing,
}

/// Each character is a token: `n` the index, `k` another word, `#` a number, `P` a word for odd or
/// even, `i` "is" and `W` "whole number". The first that fits is taken.
const PATTERNS: &[(Says, &str)] = &[
    (Says::Word, "nP niP nikP Pn"),
    (Says::Only(Even), "n%2=0 n%2≠1 n=0(%2) n=0%{2} n=0%2"),
    (Says::Only(Odd), "n%2=1 n%2≠0 n=1(%2) n=1%{2} n=1%2 n=2k+1 n=2k-1"),
    (Says::Only(Even), "n=2k"),
    (Says::From(0), "n≥# ni≥# #≤n≤# #≤n<# #≤n"),
    (Says::From(1), "n># ni># #<n≤# #<n<# #<n"),
    (Says::UpTo, "n≤# n<#"),
    (Says::Nothing, "n∈W niW nikW"),
];

#[derive(Default)]
struct Found {
    letter: Option<char>,
    number: Option<i64>,
    parity: Option<Condition>,
}

fn fit(pattern: &str, tokens: &[Token]) -> Option<Found> {
    let mut found = Found::default();
    for (at, wanted) in pattern.chars().enumerate() {
        let token = tokens.get(at)?;
        match (wanted, &token.kind) {
            ('n', _) => found.letter = Some(token.letter()?),
            ('#', _) => found.number = found.number.or(Some(token.whole()?)),
            ('P', Kind::Condition(only @ Condition::Only(_), _)) => found.parity = Some(*only),
            ('k', Kind::Word(_)) | ('i', Kind::Prose(Prose::Is)) => {}
            ('W', Kind::Prose(Prose::Whole)) => {}
            ('0'..='9', _) if token.whole() == wanted.to_digit(10).map(i64::from) => {}
            (_, Kind::Sign(sign)) if *sign == wanted => {}
            _ => return None,
        }
    }
    Some(found)
}

/// Whether a formula goes on with this token.
fn continues(token: Option<&Token>) -> bool {
    token.is_some_and(|next| next.is_operator() || next.starts_operand() && !next.spaced)
}

/// The condition that `rest` begins with, after `last`, and its length.
fn condition(last: Option<&Token>, rest: &[Token]) -> Option<(Vec<Kind>, usize)> {
    // The n of `2n` or `+n` ends a formula, unless "is" needs it.
    let has_verb = rest.get(1).and_then(Token::prose) == Some(Prose::Is);
    let glued = |last: &Token| last.is_number() && !rest[0].spaced && !has_verb;
    if !rest[0].is_condition() && last.is_some_and(|last| last.is_operator() || glued(last)) {
        return None;
    }
    // After a term or a factor, `n = 2` may be the middle of an equation.
    let may_be_equation = last.is_some_and(Token::ends_operand);
    for (says, patterns) in PATTERNS {
        for pattern in patterns.split(' ') {
            let length = pattern.chars().count();
            let Some(Found { letter, number, parity }) = fit(pattern, rest) else { continue };
            let loose = pattern == "Pn" || pattern.starts_with("n=2");
            if loose && continues(rest.get(length)) || pattern.starts_with("n=2") && may_be_equation
            {
                continue;
            }
            let kind = match *says {
                Says::Word => Kind::Condition(parity?, letter),
                Says::Only(parity) => Kind::Condition(Condition::Only(parity), letter),
                Says::From(more) => {
                    Kind::Condition(Condition::From(number?.saturating_add(more)), letter)
                }
                Says::UpTo => Kind::Prose(Prose::Plain),
                Says::Nothing => Kind::Prose(Prose::Link),
            };
            return Some((vec![kind], length));
        }
    }
    domain(rest).or_else(|| listed(rest, may_be_equation))
}

/// `n ∈ N*`, however the star is set. It tells us nothing new.
fn domain(rest: &[Token]) -> Option<(Vec<Kind>, usize)> {
    fit("n∈", rest)?;
    let set = 2 + rest[2..].iter().take_while(|token| token.is("{")).count();
    rest.get(set)?.letter().filter(|set| "NZ".contains(set.to_ascii_uppercase()))?;
    let (mut depth, mut end) = (set - 2, set + 1);
    while let Some(token) = rest.get(end) {
        let is_marked = rest[end - 1].is("^_");
        match token {
            _ if token.opens() && is_marked => depth += 1,
            _ if token.closes() && depth > 0 => depth -= 1,
            _ if token.is("^_*+") || token.is_number() && (is_marked || depth > 0) => {}
            _ => break,
        }
        end += 1;
    }
    Some((vec![Kind::Prose(Prose::Link)], end))
}

/// `n = 2, 3, …`, or some indices by themselves: `n = 1, 2`.
fn listed(rest: &[Token], may_be_equation: bool) -> Option<(Vec<Kind>, usize)> {
    let Found { letter, number, .. } = fit("n=#", rest)?;
    let (mut numbers, mut length) = (vec![number?], 3);
    let parts = |token: &Token| token.is_break() || token.prose() == Some(Prose::Link);
    while let [comma, next, after @ ..] = &rest[length..]
        && parts(comma)
        && comma.place.part == next.place.part
        && next.whole().is_some_and(|next| next.checked_sub(1) == numbers.last().copied())
        && !continues(after.first())
        // In `0, n=0, 1, n=1` the number is the next case's.
        && after.iter().take(2).all(|token| token.letter() != letter)
    {
        numbers.extend(next.whole());
        length += 2;
    }
    let comma = usize::from(rest.get(length)?.is_break());
    let dots = rest[length + comma..].iter().take_while(|it| it.prose() == Some(Prose::Dots));
    match dots.count() {
        0 if may_be_equation || continues(rest.get(length)) => None,
        0 => {
            let at = |index| Kind::Condition(Condition::At(index), letter);
            Some((numbers.into_iter().map(at).collect(), length))
        }
        dots => {
            let from = Kind::Condition(Condition::From(numbers[0]), letter);
            (numbers.len() > 1).then(|| (vec![from], length + comma + dots))
        }
    }
}

pub(super) fn gathered(raw: &[Token]) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::<Token>::new(), 0);
    while let Some(token) = raw.get(at) {
        let (kinds, length) =
            condition(tokens.last(), &raw[at..]).unwrap_or_else(|| (vec![token.kind.clone()], 1));
        let place = place_of(&raw[at..at + length]);
        let token = |kind| Token { kind, place: place.clone(), spaced: token.spaced };
        tokens.extend(kinds.into_iter().map(token));
        at += length;
    }
    tokens
}
