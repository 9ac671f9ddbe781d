//! What a text holds besides one list's moves.

use std::ops::Range;

use super::tokens::{Kind, Token};
use super::words::{Meaning, WordId};
use super::{Census, Text};
use crate::check::place::is_line_break;

/// Each word or number that is no part of the list, and whatever else is written between tokens.
pub fn asides<'a>(
    text: Text<'a>,
    census: &'a Census,
    verbs: Vec<WordId>,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let list = Range::from(census.span);
    let is_part = move |token: &Token| match (token.kind, token.span.start as usize) {
        (Kind::Word(_), _) if text.at(token.span).chars().all(|c| c.is_ascii_punctuation()) => true,
        (Kind::Word(_), _) if verbs.contains(&token.value) => true,
        (kind, at) if list.contains(&at) => kind != Kind::Word(Meaning::Unknown),
        // The headings of its columns.
        (Kind::Word(Meaning::Step | Meaning::Ring | Meaning::Start | Meaning::Filler), at) => {
            at < list.start
        }
        _ => false,
    };
    let mut reached = 0;
    let tokens = text.tokens(0..text.text.len()).map(Some).chain([None]);
    let words = tokens.flat_map(move |token| {
        let span = token.map_or(text.text.len()..text.text.len(), |token| token.span.into());
        let gap = std::mem::replace(&mut reached, span.end)..span.start;
        skipped(text, gap).chain(token.filter(|token| !is_part(token)).map(|_| span))
    });
    // Known words, too, may make a remark among the moves.
    let passed = census.notes[0].kept.iter().map(|note| note.place.span.clone());
    words.chain(passed.filter(|span| Range::from(census.span).contains(&span.start)))
}

/// The lines of `gap` that have words: markup, or a remark after an arrow. The b of 0b101 is none.
fn skipped(text: Text, gap: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut end = gap.start;
    text.text[gap].split_inclusive(is_line_break).filter_map(move |line| {
        end += line.len();
        let mut letters = line.match_indices(char::is_alphabetic);
        let (first, _) = letters.next().filter(|_| letters.next().is_some())?;
        Some(end - line.len() + first..end)
    })
}
