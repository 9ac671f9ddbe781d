//! The symbols of a state.

use super::class::*;
use super::tokens::{Token, tokens};
use super::words::{self, LEXICON};
use super::{Span, Text};
use crate::check::thresholds::FEW;
use crate::notation::chars::{self, fold, ring_mark};

/// One ring's symbol. All those that usually mean on are [`ON`], and likewise [`OFF`].
pub type Mark = u64;
pub const ON: Mark = 1;
pub const OFF: Mark = 0;

/// The mark that `word` is, if it is one symbol, or a word such as `on` or `false`.
#[inline]
pub fn mark(word: &str) -> Option<Mark> {
    let mut chars = word.strip_suffix(".0").unwrap_or(word).chars().filter(|&c| c != '\u{FE0F}');
    if let (c, None) = (chars.next()?, chars.next()) {
        return Some(ring_mark(c).or(ring_mark(fold(c))).map_or(c as Mark, Mark::from));
    }
    LEXICON.get(&words::id_of(word)).filter(|word| word.is(MARK)).map(|word| (word.way > 0).into())
}

/// The symbols of the state at `span`, as they are written.
pub fn symbols<'a>(text: Text<'a>, span: Span) -> Vec<&'a str> {
    let row = text.at(span);
    if row.contains(|c| matches!(fold(c), ' ' | ',' | '|' | '<')) {
        let cells = tokens(text, span.into()).filter(|token| token.is(NUMBER | MARK));
        return cells.map(|cell| text.at(cell.span)).collect();
    }
    let mut symbols = Vec::with_capacity(row.len());
    symbols.extend(row.matches(|c| c != '\u{FE0F}'));
    symbols
}

/// The rings in the set at `span`.
pub fn rings_on(text: Text, span: Span) -> impl Iterator<Item = u64> {
    tokens(text, span.into()).filter(|token| token.is(NUMBER)).map(|token| token.value)
}

/// The width of a state, and the classes that its symbols give it.
pub fn describe(state: &Token, text: Text) -> (u64, Class) {
    if state.has(SET) {
        return (rings_on(text, state.span).max().unwrap_or(0), SET | KNOWN);
    }
    let symbols = symbols(text, state.span);
    let is_known = state.has(BITS) || symbols.iter().all(|it| mark(it).is_some_and(|it| it <= ON));
    let is_bare = state.has(BITS) && (symbols.len() == 1 || text.at(state.span).starts_with('1'));
    (symbols.len() as u64, when(is_known, KNOWN) | when(!is_bare, PADDED))
}

/// The row of two symbols that `rest` starts with: `●○●`, `*-*`, `xox`.
/// None starts before the byte `rowless`, which keeps the search linear.
pub fn row(before: &str, rest: &str, rowless: &mut usize) -> Option<(Token, usize)> {
    let is_edge = |c| " ,|\"'`()[]:;→。".contains(fold(c));
    rest.chars().nth(1).filter(|c| c.is_ascii_digit()).map_or(Some(()), |_| None)?;
    let first = rest.chars().next().filter(|&c| before.len() >= *rowless && !is_edge(c))?;
    if chars::DOTS.contains(&first) {
        let after = rest.trim_start_matches(|c| chars::DOTS.contains(&c) || c == '\u{FE0F}');
        let is_one = rest.len() - after.len() <= first.len_utf8();
        return Some((
            Token::new(if is_one { STATE | MARK } else { STATE }, 0),
            rest.len() - after.len(),
        ));
    }
    before
        .chars()
        .next_back()
        .is_none_or(|c| is_edge(c) || ring_mark(first).is_some())
        .then_some(())?;
    let other = rest.chars().find(|&c| c != first).filter(|&c| !is_edge(c) && !c.is_numeric());
    let after = rest.trim_start_matches(|c| c == first || Some(c) == other);
    let row = &rest[..rest.len() - after.len()];
    // The last two may open a row of their own.
    *rowless = before.len() + row.char_indices().nth_back(1).map_or(0, |(at, _)| at);
    let is_row = row.chars().nth(FEW - 1).is_some()
        && after.chars().next().is_none_or(is_edge)
        && !(row.contains('*') && row.contains(char::is_alphabetic))
        && !row.contains(['<', '>', '一', '二', '三', '…'])
        && !LEXICON.contains_key(&words::id_of(row));
    // A row of these may as well be the mark of a heading.
    let heading = when(other.is_none() && "#=-~".contains(first), HASH);
    is_row.then_some((Token::new(STATE | heading, 0), row.len()))
}
