//! From the text as typed to tokens. Every spelling of a sign ends here, and LaTeX with it.

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::letters::levelled;
use super::token::{Kind, Prose, Token};
use super::words::{Meaning, SPELLINGS};
use crate::math::recurrence::rational::bits;
use crate::math::recurrence::{Error, ErrorKind, MAX_NUMBER_BITS, MAX_TEXT, Place};

/// The tokens of all the parts, each part ending in a break.
pub(super) fn tokens(parts: &[&str]) -> Result<Vec<Token>, Error> {
    if parts.iter().map(|part| part.len().max(1)).sum::<usize>() > MAX_TEXT {
        return Err(ErrorKind::TextTooLong.into());
    }
    let mut tokens = Vec::new();
    for (part, text) in parts.iter().enumerate() {
        let (mut chars, spans): (Vec<_>, Vec<_>) = levelled(text).into_iter().unzip();
        let (mut at, mut spaced) = (0, true);
        while at < chars.len() {
            let (kinds, length) = next(&mut chars, at);
            let place = Place { part, span: spans[at].start..spans[at + length - 1].end };
            for kind in kinds {
                match kind {
                    Kind::Sign(' ') => spaced = true,
                    Kind::Number(value) if bits(&value) > MAX_NUMBER_BITS => {
                        return Err(ErrorKind::NumberTooLarge.at(&place));
                    }
                    kind => {
                        let spaced = std::mem::replace(&mut spaced, kind == Kind::Break);
                        tokens.push(Token { kind, place: place.clone(), spaced });
                    }
                }
            }
            at += length;
        }
        let place = Place { part, span: text.len()..text.len() };
        tokens.push(Token { kind: Kind::Break, place, spaced });
    }
    Ok(tokens)
}

/// Stands in for a character that an earlier one has dealt with.
const SPENT: char = '\u{FFFF}';

fn is_chinese(c: &char) -> bool {
    matches!(c, '\u{3000}'..='\u{9FFF}')
}

fn is_latin(c: &char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='ÿ' | 'œ')
}

fn signs(signs: &str) -> Vec<Kind> {
    let kind = |c: char| c.to_digit(10).map_or(Kind::Sign(c), |digit| Kind::Number(digit.into()));
    signs.chars().map(kind).collect()
}

/// The longest spelling at `chars[at..]`.
fn spelling(chars: &[char], at: usize) -> Option<(Meaning, usize)> {
    let (before, rest) = (chars[..at].last(), &chars[at..]);
    let fits = |meaning: Meaning, spelt: &str| {
        let length = spelt.chars().zip(rest).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
        let after = rest.get(length);
        let runs_on =
            spelt.ends_with(|c: char| c.is_ascii_alphabetic()) && after.is_some_and(is_latin);
        let in_a_word = matches!(meaning, Meaning::SignsAlone(_))
            && [before, after].into_iter().any(|c| c.is_none_or(is_chinese));
        (length > 0 && length == spelt.chars().count() && !runs_on && !in_a_word).then_some(length)
    };
    let found = SPELLINGS.iter().rev().flat_map(|&(meaning, spellings)| {
        spellings.split('|').filter_map(move |spelt| Some((meaning, fits(meaning, spelt)?)))
    });
    found.max_by_key(|(_, length)| *length)
}

/// The length of the braces that `rest` begins with, or nought.
fn braced(rest: &[char]) -> usize {
    let mut depth = 0;
    let last = rest.iter().position(|&c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth <= 0
    });
    last.filter(|_| rest[0] == '{').map_or(0, |last| last + 1)
}

/// Where the whole part of `2 500 000` ends, given where its `first` digits do.
fn thousands(number: &[char], first: usize) -> usize {
    let mut end = first;
    while let [' ', '0'..='9', '0'..='9', '0'..='9', after @ ..] = &number[end..]
        && (1..=3).contains(&first)
        && after.first().is_none_or(|next| !next.is_ascii_alphanumeric() && !"^(".contains(*next))
    {
        end += 4;
    }
    end
}

/// The tokens that `chars[at..]` begins with, and how many characters they take.
fn next(chars: &mut [char], at: usize) -> (Vec<Kind>, usize) {
    let known = spelling(chars, at);
    let rest = &mut chars[at..];
    let run = |from: usize, test: fn(&char) -> bool| {
        from + rest[from..].iter().take_while(|c| test(c)).count()
    };
    let is_exponent = |c: &char| c.is_ascii_alphanumeric() || "+-() ".contains(*c);
    let (kind, length) = match (&*rest, known) {
        ([SPENT, ..], _) => return (Vec::new(), 1),
        (['0'..='9', ..] | ['.', '0'..='9', ..], _) => {
            let point = thousands(rest, run(0, char::is_ascii_digit));
            let decimal = matches!(rest[point..], ['.', '0'..='9', ..]);
            let end = if decimal { run(point + 1, char::is_ascii_digit) } else { point };
            let digits: String = rest[..end].iter().filter(|c| c.is_ascii_digit()).collect();
            let digits: UBig = digits.parse().unwrap_or_default();
            let places = (end - point).saturating_sub(1);
            (Kind::Number(RBig::from_parts(digits.into(), UBig::from(10u8).pow(places))), end)
        }
        // 2的n次方.
        (['的', ..], _) if matches!(rest[run(1, is_exponent)..], ['次', '方' | '幂', ..]) => {
            let end = run(1, is_exponent);
            rest[end..end + 2].copy_from_slice(&[SPENT, ')']);
            return (signs("^("), 1);
        }
        (_, Some((meaning, length))) => {
            let (kinds, more) = meant(meaning, &mut rest[length..]);
            return (kinds, length + more);
        }
        ([first, ..], _) if is_latin(first) || *first == '\\' => {
            let end = run(1, is_latin);
            (Kind::Word(rest[..end].iter().collect()), end)
        }
        ([sign, ..], _) if "+-*/^_=()[]{}<>≥≤≠∈%".contains(*sign) => (Kind::Sign(*sign), 1),
        (['①'..='⒛' | 'Ⅰ'..='ⅻ' | '〈' | '〉' | '⟨' | '⟩', ..], _) => {
            (Kind::Break, 1)
        }
        ([first, ..], _) if is_chinese(first) => (Kind::Prose(Prose::Word), 1),
        (['|', ..], _) => (Kind::Prose(Prose::Operation), 1),
        _ => (Kind::Prose(Prose::Stray), 1),
    };
    (vec![kind], length)
}

/// The tokens of a spelling, and how much they take of the characters `after` it.
fn meant(meaning: Meaning, after: &mut [char]) -> (Vec<Kind>, usize) {
    let kind = match meaning {
        Meaning::Signs(spelt) | Meaning::SignsAlone(spelt) => return (signs(spelt), 0),
        Meaning::Wrapper => {
            let space = after.iter().take_while(|&&c| c == ' ').count();
            if let [open, .., close] = {
                let length = braced(&after[space..]);
                &mut after[space..space + length]
            } {
                (*open, *close) = (' ', SPENT);
            }
            Kind::Sign(' ')
        }
        Meaning::Environment(spelt) => {
            let name = braced(after);
            let is_table = spelt == " {" && after.starts_with(&['{', 'a', 'r', 'r']);
            return (signs(spelt), name + if is_table { braced(&after[name..]) } else { 0 });
        }
        Meaning::Fraction => match *after {
            [top @ '0'..='9', bottom @ '0'..='9', ..] => {
                return (signs(&format!("({top}/{bottom})")), 2);
            }
            _ => Kind::Fraction,
        },
        Meaning::Break => Kind::Break,
        Meaning::Condition(condition) => Kind::Condition(condition, None),
        Meaning::Prose(prose) => Kind::Prose(prose),
    };
    (vec![kind], 0)
}
