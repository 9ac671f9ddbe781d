//! From text to lists of moves. A column is known by what it does; words only confirm it.
//!
//! Four stages stream, so that nothing but the text is held:
//! `tokens`, then `fields`, then `records` under a `Cut`, then `moves` under a [`Layout`].
//!
//! `blocks` finds text that may be a list, and `infer` gives it the layout that explains most of its
//! opening. `census` reads the list to its end. All of them go by the one measure of doubt in `fit`.

mod asides;
mod blocks;
mod census;
mod columns;
mod cuts;
mod fields;
mod fit;
mod gap;
mod infer;
mod layout;
mod markup;
mod moves;
mod numerals;
mod records;
mod roles;
mod rows;
mod states;
mod steps;
mod tape;
mod tokens;
mod trial;
mod words;

use std::ops::{ControlFlow, Range};

pub(super) use asides::asides;
pub(super) use blocks::{next_block, ring_numbers, start_lines, unknown_words};
pub(super) use census::Census;
pub(super) use infer::infer;
pub(super) use layout::{Layout, Numbering};
pub(super) use records::Flow;
pub(super) use rows::mark;
pub(super) use states::Form;
pub(super) use words::id_of;

use super::{OnOff, Written};
use crate::State;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    fn tokens(self, range: Range<usize>) -> tokens::Tokens<'a> {
        tokens::Tokens::new(self.text, range, self.verbs)
    }

    /// `at`, or the start of the character that it is in.
    pub fn boundary(self, at: usize) -> usize {
        (0..=at).rev().find(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }

    pub fn at(self, span: Span) -> &'a str {
        &self.text[Range::from(span)]
    }
}

/// A step number, or the two of a pair.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub first: u64,
    pub last: u64,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub written: Written,
    /// The move's own words, and its whole record.
    pub span: Span,
    pub whole: Span,
    pub label: Option<Label>,
    /// Whether it is written as `12`.
    pub twelve: bool,
    /// Whether its words could well have been misread.
    pub is_unclear: bool,
}

/// A place where one list may end and another begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seam {
    Blank,
    /// Text that holds no move.
    Remark,
    /// The same, ending in a colon.
    Heading,
    /// The numbering starts again.
    Restart,
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// The list's own start, and where it is shown.
    Start(&'a State, Span),
    Move(&'a Entry),
    /// The state that the moves so far are said to reach, and how many rings it shows.
    State {
        span: Span,
        shown: usize,
        agrees: bool,
    },
    Seam(Seam),
    /// Text among the moves that holds none.
    Passed(Span),
    /// The remains of a move.
    Broken(Span),
    /// A numbered step whose move cannot be read.
    Unread(Span),
    /// Rows are left out before this move, and nothing shows how many moves they hold.
    Uncounted(Span),
    /// The words here could not be read, so the move was taken from the state.
    Supplied(Span),
}

impl Layout {
    /// Tells `sink` what the list that starts `range` says, in order, until it breaks off.
    /// Returns how far it looked.
    pub fn read(
        &self,
        text: Text,
        range: Range<usize>,
        sink: impl FnMut(Event) -> ControlFlow<()>,
    ) -> usize {
        let mut moves = moves::MoveReader::new(text, self, sink);
        let (mut flow, mut reached) = (ControlFlow::Continue(()), range.start);
        self.cut.records(text, range, |record| {
            (flow, reached) = (moves.take(record), record.span.end as usize);
            if moves.has_ended() { ControlFlow::Break(()) } else { flow }
        });
        if flow.is_continue() {
            moves.finish();
        }
        reached
    }
}
