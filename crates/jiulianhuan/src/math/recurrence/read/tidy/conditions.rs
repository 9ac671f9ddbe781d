//! Makes each condition on the index one token.

use super::super::token::{Condition, Kind, Prose, Token, place_of};
use crate::math::recurrence::Parity::{self, Even, Odd};

#[derive(Clone, Copy)]
enum Says {
    /// What its word for odd or even says.
    Word,
    NotWord,
    Only(Parity),
    /// A first index, a last one or both.
    Range,
    Nothing,
}

/// Each character is a token: `n` the index, `k` another word, `#` a number, `P` a word for odd or
/// even, `i` "is", `!` "not" and `W` "whole number". The first that fits is taken.
const PATTERNS: &[(Says, &str)] = &[
    (Says::Word, "nP niP nikP Pn"),
    (Says::NotWord, "n!P ni!P n!iP ni!kP"),
    (Says::Only(Even), "n%2=0 n%2≠1 n=0(%2) n=0%{2} n=0%2"),
    (Says::Only(Odd), "n%2=1 n%2≠0 n=1(%2) n=1%{2} n=1%2 n=2k+1 n=2k-1"),
    (Says::Only(Even), "n=2k"),
    (Says::Range, "#≤n≤# #≤n<# #<n≤# #<n<# #≤n #<n n≥# ni≥# n># ni># n≤# n<#"),
    (Says::Nothing, "n∈W niW nikW Wn"),
];

#[derive(Default)]
struct Found {
    letter: Option<char>,
    numbers: Vec<i64>,
    parity: Option<Parity>,
}

fn fit(pattern: &str, tokens: &[Token]) -> Option<Found> {
    let mut found = Found::default();
    for (at, wanted) in pattern.chars().enumerate() {
        let token = tokens.get(at)?;
        match (wanted, &token.kind) {
            ('n', _) => found.letter = Some(token.letter()?),
            ('#', _) => found.numbers.push(token.whole()?),
            ('P', Kind::Condition(Condition::Only(only), _)) => found.parity = Some(*only),
            ('k', Kind::Word(word)) if matches!(&word[..], "k" | "m" | "a" | "an" | "un") => {}
            ('i', Kind::Prose(Prose::Is)) | ('!', Kind::Prose(Prose::Not)) => {}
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
            let Some(Found { letter, numbers, parity }) = fit(pattern, rest) else { continue };
            // In "every integer n ≥ 2" and "odd n > 1" the n begins a condition of its own.
            if ["Pn", "Wn"].contains(&pattern) && condition(None, &rest[1..]).is_some()
                || pattern == "Wn" && !"nk".contains(letter?)
            {
                continue;
            }
            let loose = ["Pn", "Wn"].contains(&pattern) || pattern.starts_with("n=2");
            if loose && continues(rest.get(length)) || pattern.starts_with("n=2") && may_be_equation
            {
                continue;
            }
            let conditions = match *says {
                Says::Word => vec![Condition::Only(parity?)],
                Says::NotWord => vec![Condition::Only(if parity? == Even { Odd } else { Even })],
                Says::Only(parity) => vec![Condition::Only(parity)],
                Says::Range => bounds(pattern, &numbers),
                Says::Nothing => return Some((vec![Kind::Prose(Prose::Link)], length)),
            };
            let kinds = conditions.into_iter().map(|it| Kind::Condition(it, letter));
            return Some((kinds.collect(), length));
        }
    }
    domain(rest).or_else(|| listed(rest, may_be_equation))
}

/// What each sign of comparison in `pattern` says, with its number.
fn bounds(pattern: &str, numbers: &[i64]) -> Vec<Condition> {
    let signs = pattern.char_indices().filter(|(_, sign)| "<>≤≥".contains(*sign));
    let bound = |((at, sign), number): ((usize, char), &i64)| {
        let is_before_n = pattern[at..].contains('n');
        let step = i64::from("<>".contains(sign));
        match is_before_n || ">≥".contains(sign) {
            true => Condition::From(number.saturating_add(step)),
            false => Condition::UpTo(number - step),
        }
    };
    signs.zip(numbers).map(bound).collect()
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

/// `n = 2, 3, …` with or without an end, or some indices by themselves: `n = 1, 2`.
fn listed(rest: &[Token], may_be_equation: bool) -> Option<(Vec<Kind>, usize)> {
    let (Found { letter, mut numbers, .. }, mut length) = (fit("n=#", rest)?, 3);
    let parts = |it: &Token| it.is_break() || matches!(it.prose(), Some(Prose::Link | Prose::Or));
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
            let (mut range, mut end) = (vec![Condition::From(numbers[0])], length + comma + dots);
            let comma = usize::from(rest.get(end)?.is_break());
            if let Some(last) = rest.get(end + comma).and_then(Token::whole)
                && !continues(rest.get(end + comma + 1))
            {
                range.push(Condition::UpTo(last));
                end += comma + 1;
            }
            let kinds = range.into_iter().map(|it| Kind::Condition(it, letter));
            (numbers.len() > 1).then(|| (kinds.collect(), end))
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
