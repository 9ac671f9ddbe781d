//! Writing lists of moves. `move_writer` says what a move looks like; `block` makes that fast.

mod block;
mod counter;
mod format;
mod move_writer;
mod picture;
mod size;

use std::io::{self, Write};

use block::Blocks;
pub use format::{Format, Words};
use move_writer::{MoveWriter, Written};

use super::RingOne;
use crate::{Natural, Route};

/// A list of moves, ready to be written at about the speed of copying memory.
///
/// ```
/// use jiulianhuan::notation::{Format, Listing};
///
/// let route = jiulianhuan::State::all_on(9).solve();
/// let second = Listing::new(&route, Format::Csv).skip(1).unwrap().take(1);
/// let mut csv = Vec::new();
/// second.write_to(&mut csv)?;
/// assert_eq!(csv, b"step,rings,to,action,state\n2,3,off,Q,010111111\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Listing<'a> {
    route: &'a Route,
    /// The part of the route that is listed.
    window: Route,
    skipped: Natural,
    format: Format,
    ring_one: RingOne,
    words: &'a dyn Words,
    pictured: usize,
}

impl<'a> Listing<'a> {
    /// All of `route`.
    pub fn new(route: &'a Route, format: Format) -> Self {
        Self {
            route,
            window: route.clone(),
            skipped: Natural::ZERO,
            format,
            ring_one: RingOne::Left,
            words: &format::Bare,
            pictured: usize::MAX,
        }
    }

    /// Leaves out the first `moves` moves, if there are that many. Step numbers do not change.
    pub fn skip(self, moves: impl Into<Natural>) -> Option<Self> {
        let moves = moves.into();
        Some(Self { window: self.window.skip(&moves)?, skipped: self.skipped + moves, ..self })
    }

    /// Stops after `moves` moves, or at the end.
    pub fn take(self, moves: impl Into<Natural>) -> Self {
        Self { window: self.window.take(moves), ..self }
    }

    /// Writes states this way round.
    pub fn ring_one(self, ring_one: RingOne) -> Self {
        Self { ring_one, ..self }
    }

    /// Uses these words in [`Format::Text`].
    pub fn words(self, words: &'a dyn Words) -> Self {
        Self { words, ..self }
    }

    /// Draws at most this many rings in the pictures of [`Format::Text`], from ring 1.
    pub fn pictured(self, rings: usize) -> Self {
        Self { pictured: rings, ..self }
    }

    /// How many moves are listed.
    pub fn moves(&self) -> Natural {
        self.window.len()
    }

    /// Writes the list. It is buffered here, so `out` need not be.
    pub fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        let mut writer = MoveWriter::new(self);
        let mut blocks = Blocks::new(self);
        let mut written = Written::default();
        writer.open(&mut written);
        loop {
            if let Some(block) = blocks.next(&mut writer) {
                written.drain_to(&mut out)?;
                out.write_all(block)?;
            } else if !writer.write_move(&mut written) {
                writer.close(&mut written);
                return written.drain_to(&mut out);
            } else if written.bytes.len() >= 1 << 16 {
                written.drain_to(&mut out)?;
            }
        }
    }
}
