//! A list's column of states: how it is written, and the move between two of them.

use std::ops::Range;

use super::fields::Field;
use super::rows::{self, Mark};
use super::tokens::Kind;
use super::{Span, Text, Written};
use crate::check::OnOff;
use crate::notation::RingOne;
use crate::{Position, State};

/// States that do not show how many rings there are are read with this many, until that is known.
pub const OPEN_WIDTH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A symbol for each ring: that for on, and that for off.
    Symbols(Mark, Mark),
    /// The same in digits, after a spreadsheet has dropped the leading zeros.
    Stripped,
    /// The numbers of the rings that are on.
    RingsOn,
}

#[derive(Clone, Debug)]
pub struct StateColumn {
    /// The record's values that it takes up.
    pub values: Range<usize>,
    pub form: Form,
    pub width: usize,
    pub ring_one: RingOne,
    /// Whether it shows the state before the record's move.
    pub is_before: bool,
    /// Which of several such columns it is, from 1.
    pub among: Option<usize>,
    /// Its symbols as they are written, unless they are the usual ones.
    pub symbols: Option<OnOff>,
}

pub fn span_of(values: &[Field]) -> Option<Span> {
    Some(values.first()?.span.join(values.last()?.span))
}

impl StateColumn {
    /// The state written at `span`, and how many rings it shows.
    pub fn read(&self, text: Text, span: Span) -> Option<(State, usize)> {
        let (mut state, mut count) = (State::all_off(self.width), 0);
        let row = text.at(span);
        let (on, off, lacking) = match self.form {
            Form::Symbols(on, off) => (on, off, 0),
            Form::Stripped => (rows::ON, rows::OFF, self.width.checked_sub(row.len())?),
            Form::RingsOn => {
                for token in text.tokens(span.into()).filter(|token| token.kind == Kind::Number) {
                    count = usize::try_from(token.value).ok().filter(|&ring| ring <= self.width)?;
                    state.set(count, Position::On);
                }
                return Some((state, count));
            }
        };
        let mut is_sound = true;
        rows::marks(row, |mark, _| {
            count += 1;
            is_sound &= mark == on || mark == off;
            if mark == on {
                let place = lacking + count;
                state.flip(if self.ring_one == RingOne::Left {
                    place
                } else {
                    (self.width + 1).wrapping_sub(place)
                });
            }
        });
        (is_sound && lacking + count == self.width).then_some((state, count))
    }
}

/// The move that leads from one state to the next. It is `None` if they are the same.
pub fn difference(from: &State, to: &State) -> Option<Written> {
    let mut rings = from.differences(to);
    Some(match (rings.next()?, rings.next(), rings.next()) {
        (ring, None, _) => Written::Ring(ring, Some(to.position(ring))),
        (1, Some(2), None) if to.is_on(1) == to.is_on(2) => Written::Pair(Some(to.position(1))),
        _ => Written::Jump,
    })
}

/// The same, if the rules allow it.
pub fn legal_step(from: &State, to: &State) -> Option<Written> {
    difference(from, to).filter(|written| match *written {
        Written::Ring(ring, _) => from.move_of(ring).is_ok(),
        other => other != Written::Jump,
    })
}
