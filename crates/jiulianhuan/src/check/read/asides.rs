//! The words of a text that are no part of a list.

use std::ops::Range;

use super::class::*;
use super::tokens::{Token, tokens};
use super::{Span, Text};

/// The words at `span` that are not known, and do not stand at `other` too.
pub fn unknown_words(text: Text, span: Span, other: Span) -> Vec<String> {
    let unknown = |span: Span| tokens(text, span.into()).filter(|token| token.is(UNKNOWN));
    let own = unknown(span).filter(|word| unknown(other).all(|it| it.wording != word.wording));
    let own: Vec<_> = own.map(|word| word.span).collect();
    // Each character of a Chinese word is a token.
    let words = own.chunk_by(|a, b| a.end == b.start).map(|run| run[0].join(run[run.len() - 1]));
    words.map(|span| text.at(span).into()).collect()
}

/// Each word, number or tag outside the stretches that were `read`, and each unknown word inside
/// them that is none of the list's `verbs`. Known words above it are the headings of its columns.
pub fn asides(text: Text, read: Vec<Span>, verbs: String) -> impl Iterator<Item = Range<usize>> {
    let is_aside = move |token: &Token| {
        let (word, next) =
            (text.at(token.span), read.partition_point(|it| it.end <= token.span.start));
        let is_read = read.get(next).is_some_and(|it| it.start <= token.span.start);
        match token.class {
            _ if word.chars().all(|c| c.is_ascii_punctuation() || c.is_whitespace()) => false,
            _ if word.starts_with('<') => true,
            _ if token.is(UNKNOWN | TELLING) => !is_read || !verbs.contains(word),
            _ if is_read || !word.contains(char::is_alphanumeric) => false,
            _ => next > 0 || token.is(NUMBER | WAY | STATE),
        }
    };
    tokens(text, 0..text.text.len()).filter(is_aside).map(|token| token.span.into())
}
