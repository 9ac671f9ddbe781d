//! Text to tokens. It knows no layout.

use std::ops::Range;

use super::class::*;
use super::words::{self, LEXICON};
use super::{Span, Text, numerals, states};
use crate::check::place::is_line_break;
use crate::check::thresholds::{AHEAD, LONGEST_TAG};
use crate::notation::chars::fold;

/// A word, a number or a mark, or several that the grammar has made one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Token {
    pub class: Class,
    /// The classes of all that it was made from.
    pub parts: Class,
    /// A number's value, or an action's letter.
    pub value: u64,
    pub span: Span,
    /// A hash of its unknown words, and how many there are.
    pub wording: u32,
    pub unknown: u16,
    /// Above 0 for on and below for off. The stronger word is further from 0.
    pub way: i8,
}

impl Token {
    pub fn new(class: Class, value: u64) -> Self {
        Self { class, parts: class, value, ..Self::default() }
    }

    pub fn number(class: Class, value: u64) -> Self {
        Self::new(class | when(matches!(value, 1 | 2), LOW), value)
    }

    pub fn is(&self, class: Class) -> bool {
        self.class & class != 0
    }

    pub fn has(&self, class: Class) -> bool {
        (self.class | self.parts) & class != 0
    }

    fn unknown(id: u64) -> Self {
        Self { wording: (id >> 32) as u32, unknown: 1, ..Self::new(UNKNOWN, 0) }
    }
}

pub fn is_letter(c: char) -> bool {
    let c = fold(c);
    c.is_ascii_alphabetic() || matches!(c, 'À'..'\u{2000}') && (c.is_alphabetic() || c >= '\u{300}')
}

/// The tokens in `range`. A line break of the text has the value 1, and one of its markup 0.
pub fn tokens(text: Text, range: Range<usize>) -> impl Iterator<Item = Token> {
    let (all, mut at, mut rowless, mut run_end) = (&text.text[..range.end], range.start, 0, 0);
    std::iter::from_fn(move || {
        let start = all.len() - all[at..].trim_start_matches(' ').len();
        let (before, rest) = all.split_at(start);
        let (mut token, bytes) = match rest.chars().next()? {
            '0'..='9' | '０'..='９' => numerals::digits(before, rest, &mut run_end),
            '\r' if rest.starts_with("\r\n") => (Token::new(LINE, 1), 2),
            c if is_line_break(c) => (Token::new(LINE, 1), c.len_utf8()),
            '\t' => (Token::new(BAR, 0), 1),
            c if fold(c) == ' ' => (Token::new(FILLER | SPACED, 0), c.len_utf8()),
            c => given_verb(rest, text)
                .or_else(|| action(rest, c))
                .or_else(|| markup(rest))
                .or_else(|| states::row(before, rest, &mut rowless))
                .unwrap_or_else(|| if is_letter(c) { word(rest) } else { characters(rest, c) }),
        };
        token.class |= when(start > at, SPACED);
        (token.span, at) = (Span::new(start, start + bytes), start + bytes);
        Some(token)
    })
}

fn given_verb(rest: &str, text: Text) -> Option<(Token, usize)> {
    let verbs = [(&text.verbs?.on, i8::MAX), (&text.verbs?.off, -i8::MAX)];
    let found = verbs.into_iter().filter(|(verb, _)| {
        let Some((word, after)) = rest.split_at_checked(verb.len()) else { return false };
        let is_whole = !word.ends_with(is_letter) || !after.starts_with(is_letter);
        is_whole && words::id_of(word) == words::id_of(verb)
    });
    let (verb, way) = found.max_by_key(|(verb, _)| verb.len())?;
    Some((Token { way, ..Token::new(WAY | VERB, 0) }, verb.len()))
}

/// P, Q or R, unless it opens a word.
fn action(rest: &str, c: char) -> Option<(Token, usize)> {
    let is_action = |c: &char| matches!(fold(*c), 'p'..='r');
    let after = Some(rest.chars()).filter(|_| is_action(&c))?.take(AHEAD).find(|c| !is_action(c));
    (!after.is_some_and(is_letter)).then(|| (Token::new(ACTION, fold(c).into()), c.len_utf8()))
}

/// What a list picks up on its way out of a web page or a terminal: a tag, or a colour code.
fn markup(rest: &str) -> Option<(Token, usize)> {
    let end = |last: u8| rest.bytes().take(LONGEST_TAG).position(|byte| byte == last);
    if rest.starts_with("\x1B[") {
        return Some((Token::new(FILLER, 0), end(b'm')? + 1));
    }
    let tag = rest.strip_prefix('<').and_then(|_| rest.get(1..end(b'>')?))?;
    let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
    let token = LEXICON.get(&words::id_of(&format!("<{name}>")))?;
    (!tag.contains(is_line_break)).then_some((*token, tag.len() + "<>".len()))
}

/// A word of a script that has spaces. `putOn` is two.
fn word(rest: &str) -> (Token, usize) {
    let mut was_lower = false;
    let is_past = |c: char| {
        let is_new = std::mem::replace(&mut was_lower, c.is_lowercase()) && c.is_uppercase();
        is_new || !is_letter(c)
    };
    let (word, after) = rest.split_at(rest.find(is_past).unwrap_or(rest.len()));
    let id = words::id_of(word);
    // The article of "d'abord". Alone, its letter is someone's mark for a move.
    let elided = after.strip_prefix(['\'', '’']).filter(|_| word.len() == 1);
    let token = match LEXICON.get(&id) {
        _ if elided.is_some_and(|next| next.starts_with(is_letter)) => Token::new(FILLER, 0),
        known => known.copied().unwrap_or(Token::unknown(id)),
    };
    (token, word.len())
}

/// The longest known word or mark, else a numeral, else one character.
fn characters(rest: &str, first: char) -> (Token, usize) {
    let known = rest.char_indices().scan(0, |id, (at, c)| {
        *id = words::extend(*id, c);
        Some((*LEXICON.get(id)?, at + c.len_utf8()))
    });
    let known = known.filter(|(token, _)| token.class != 0).last();
    let mut unknown = Token::unknown(words::extend(0, first));
    unknown.class |= when(!first.is_alphabetic(), MARK);
    known.or_else(|| numerals::chinese(rest)).unwrap_or((unknown, first.len_utf8()))
}
