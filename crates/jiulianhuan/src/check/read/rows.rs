//! States that are written as a row of two symbols: `●○●`, `*-*`, `x o x`, `true, false, true`.

use super::words::{self, Entry, LEXICON, Meaning, Strength};
use crate::Position;
use crate::notation::chars::{DOTS, fold, ring_mark};

/// One ring's symbol. All those that usually mean on are [`ON`], and likewise [`OFF`].
pub type Mark = u64;
pub const ON: Mark = 1;
pub const OFF: Mark = 0;

fn is_separator(c: char) -> bool {
    matches!(fold(c), ' ' | ',' | '|' | '"' | '\'' | '、') && !matches!(c, '\n' | '\r')
}

fn is_edge(c: char) -> bool {
    matches!(
        fold(c),
        ' ' | ',' | '|' | '"' | '\'' | '`' | '(' | ')' | '[' | ']' | ':' | ';' | '→' | '。'
    )
}

#[inline]
fn symbol(c: char) -> Mark {
    ring_mark(c).or_else(|| ring_mark(fold(c))).map_or(c as Mark, Mark::from)
}

/// The mark that `word` is, if it is one symbol, or a word such as `on` or `false`.
pub fn mark(word: &str) -> Option<Mark> {
    let mut chars = word.chars().filter(|&c| c != '\u{FE0F}');
    match (chars.next()?, chars.next()) {
        (c, None) => Some(symbol(c)),
        _ => match LEXICON.get(words::id_of(word))? {
            Entry::Word(Meaning::Way(to, Strength::Plain)) => Some((to == Position::On).into()),
            Entry::Word(Meaning::Truth(truth)) => Some(truth.into()),
            _ => None,
        },
    }
}

/// Calls `each` with every mark of a row, and its text.
#[inline]
pub fn marks<'a>(row: &'a str, mut each: impl FnMut(Mark, &'a str)) {
    if row.contains([' ', ',', '|', '\t', '、', '，', '｜', '　']) {
        let cells = row.split(is_separator).filter(|cell| !cell.is_empty());
        cells.for_each(|cell| each(mark(cell).unwrap_or(Mark::MAX), cell));
    } else {
        let symbols = row.char_indices().filter(|&(_, c)| c != '\u{FE0F}');
        symbols.for_each(|(at, c)| each(symbol(c), &row[at..at + c.len_utf8()]));
    }
}

/// The bytes of the row that `text` starts with; else how far there can be none.
#[inline]
pub fn leading(text: &str, before: Option<char>) -> Result<usize, usize> {
    let first = text.chars().next().ok_or(0usize)?;
    if DOTS.contains(&first) {
        let dots = text.trim_start_matches(|c| DOTS.contains(&c) || c == '\u{FE0F}');
        return spaced(text).or(Ok(text.len() - dots.len()));
    }
    let stands_apart = before.is_none_or(is_edge) || ring_mark(first).is_some();
    let next = text[first.len_utf8()..].chars().next();
    if !stands_apart || is_edge(first) || next.is_none_or(|c| c.is_ascii_digit() || c == '\n') {
        return Err(0);
    }
    tight(text, first).or_else(|searched| spaced(text).map_err(|far| far.max(searched)))
}

fn tight(text: &str, first: char) -> Result<usize, usize> {
    let other = text.chars().find(|&c| c != first).filter(|&c| !is_edge(c) && !c.is_numeric());
    let after = text.trim_start_matches(|c| c == first || Some(c) == other);
    let row = &text[..text.len() - after.len()];
    let has = |test: fn(char) -> bool| test(first) || other.is_some_and(test);
    let is_row = row.chars().nth(2).is_some()
        && after.chars().next().is_none_or(is_edge)
        && !(has(|c| c == '*') && has(char::is_alphabetic))
        && !has(|c| DOTS.contains(&c) || matches!(c, '<' | '>' | '一'..='三' | '二' | '…'))
        && (row.len() > 3 || row != "...")
        && LEXICON.get(words::id_of(row)).is_none();
    // The last two may open a row of their own.
    if is_row {
        Ok(row.len())
    } else {
        Err(row.char_indices().rev().nth(1).map_or(0, |(at, _)| at))
    }
}

fn spaced(text: &str) -> Result<usize, usize> {
    let (mut seen, mut count, mut end, mut rest) = ([None; 2], 0, 0, text);
    let family = |cell: &str| cell.chars().nth(1).is_some_and(|c| c.is_ascii());
    let mut kind = None;
    loop {
        let ends = |&(at, c): &(usize, char)| at > 6 || is_edge(c) || is_separator(c);
        let cell = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
        let Some(mark) = mark(cell).filter(|_| {
            !cell.starts_with(|c: char| {
                c.is_numeric() || super::numerals::chinese(cell).is_some() || matches!(c, 'P'..='R')
            })
        }) else {
            break;
        };
        let fits = seen.iter_mut().any(|slot| *slot.get_or_insert(mark) == mark);
        if !fits || *kind.get_or_insert(family(cell)) != family(cell) {
            break;
        }
        (count, end) = (count + 1, text.len() - rest.len() + cell.len());
        rest = text[end..].trim_start_matches(is_separator);
    }
    if count >= 3 { Ok(end) } else { Err(0) }
}
