//! Reads a text by its shape alone. Nothing here may use the rules: were a line kept or dropped by
//! whether it fits them, a wrong move would be dropped and its list would pass.
//!
//! ```text
//! line   = [step] { move | state | remark }
//! step   = a number with a word for "step", or one that opens its line and is set off or counts on
//! move   = way ring [way] | ring way | ring | P | Q | R        with any fillers and a few other words
//! ring   = number | ordinal | 1 and 2 side by side
//! way    = a known word, arrow or sign for on or off
//! state  = three or more of two symbols | the rings that are on, in braces
//! remark = whatever else stands on a line with one move, or in brackets beside several
//! ```
//!
//! `grammar.txt` has that in full. A move with a word such as `is` or `because` is *told*: it is
//! spoken of, and may not be meant. Each line becomes [`Record`]s, and a [`Survey`] of them finds
//! which are the moves: those of the sort that accounts for most of the text.

mod asides;
pub mod class;
mod columns;
mod grammar;
mod line;
mod numerals;
mod record;
mod records;
mod states;
mod survey;
mod tokens;
mod words;

use std::ops::{Range, RangeInclusive};

pub use asides::{asides, unknown_words};
use class::*;
pub use record::{Record, Tape, What};
pub use states::{Mark, OFF, ON, mark, rings_on, symbols};
pub use survey::{Role, Survey};
use tokens::Token;
pub use words::id_of;

use super::OnOff;
use super::thresholds::{BATCH, SAMPLE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

impl From<Span> for Range<usize> {
    fn from(span: Span) -> Self {
        span.start as usize..span.end as usize
    }
}

/// A text, with the words that the user has added to those that are known.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub text: &'a str,
    pub verbs: Option<&'a OnOff>,
}

impl<'a> Text<'a> {
    fn at(self, span: Span) -> &'a str {
        &self.text[Range::from(span)]
    }
}

/// Records the `lines` of a text, which are in order.
pub fn read(text: Text, lines: &[RangeInclusive<usize>]) -> Tape {
    let (mut recorder, mut batch) = (records::Recorder::default(), Vec::new());
    let (mut number, mut spaced, mut last, mut lines) = (0, 0, 0u64, lines.iter().peekable());
    let first = Token::new(LINE, 1);
    for mut token in [first].into_iter().chain(tokens::tokens(text, 0..text.text.len())) {
        if token.is(LINE) {
            number += token.value as usize;
            while lines.next_if(|range| *range.end() < number).is_some() {}
            token.class |= when(lines.peek() == Some(&&(number..=number)), NAMED);
            token.class |= batch.pop_if(|it: &mut Token| it.is(LINE)).map_or(0, |_| BLANK);
        } else if token.is(NUMBER | NTH) {
            let last = std::mem::replace(&mut last, token.value);
            token.class |= when(last + token.value == 3 && token.is(LOW), PARTNER);
            token.class |= when(last + 1 == token.value, NEXT);
        }
        token.class |= std::mem::take(&mut spaced);
        if token.is(FILLER) {
            spaced = token.class & SPACED;
        } else if lines.peek().is_some_and(|range| range.contains(&number)) {
            batch.push(token);
        }
        if batch.len() >= BATCH {
            record(&mut batch, SAMPLE, &mut recorder, text);
        }
    }
    record(&mut batch, 0, &mut recorder, text);
    recorder.tape
}

/// Records a batch, but for about `kept` tokens at its end, whose moves may go on in the next.
fn record(batch: &mut Vec<Token>, kept: usize, recorder: &mut records::Recorder, text: Text) {
    let line_at = |at| Token { span: Span { start: at, end: at }, ..Token::new(LINE, 0) };
    let mut tokens = [&batch[..], &[line_at(text.text.len() as u32)]].concat();
    grammar::apply("Steps", &mut tokens);
    columns::settle(&mut tokens, text);
    grammar::apply("Moves", &mut tokens);
    let near = tokens.len() - 1 - if tokens.len() > 2 * kept { kept } else { 0 };
    let cut = (kept..=near).rfind(|&at| tokens[at].is(LINE)).unwrap_or(near);
    batch.retain(|token| token.span.start >= tokens[cut].span.start);
    batch.insert(0, line_at(tokens[cut].span.start));
    for line in tokens[..cut].chunk_by_mut(|_, next| !next.is(LINE)).filter(|it| it.len() > 1) {
        let (opening, line) = line.split_at_mut(1);
        recorder.take(&opening[0], line, text);
    }
}
