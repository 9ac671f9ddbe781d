//! The low rings repeat, so their text is written once and patched.
//!
//! A block covers the 2^m ranks that share their higher digits. Its body moves only rings 1 to m,
//! and is the same in every second block but for the step numbers and the columns of the higher
//! rings. Its last move, of a higher ring, is written afresh.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Listing;
use super::counter::Counter;
use super::move_writer::{ENDS_LINE, MoveWriter, Written};
use crate::Heading;

/// The most bytes in a block: two must stay in the processor's cache.
const BLOCK_BYTES: usize = 128 << 10;
/// Room before the text, so that eight bytes can be patched in front of any number's end.
const MARGIN: usize = 8;
/// A kernel copies whole pages into a pipe, and on some processors slowly unless the text starts on one.
const PAGE: usize = 4096;

pub(super) struct Blocks {
    /// The m above, or `None` where lines are so long that copying them is all the work.
    low_rings: Option<usize>,
    by_parity: [Block; 2],
    /// The numbers below 10,000 as four digits each.
    quads: Vec<u32>,
}

#[derive(Default)]
struct Block {
    written: Written,
    /// Where the text starts.
    start: usize,
    body: Option<Body>,
}

/// All of a block but its last move, as it was last written or patched.
struct Body {
    bytes: usize,
    numbers: usize,
    states: usize,
    steps: u32,
    rank: UBig,
    step: Counter,
}

impl Blocks {
    pub fn new(listing: &Listing) -> Self {
        let low_rings = (listing.moves() > 64)
            .then(|| (BLOCK_BYTES / listing.bytes_per_move()).checked_ilog2())
            .flatten()
            .map(|low_rings| (low_rings as usize).max(ENDS_LINE - 1));
        Self { low_rings, by_parity: Default::default(), quads: Vec::new() }
    }

    /// The next block's text, if the writer stands at the start of one.
    pub fn next(&mut self, writer: &mut MoveWriter) -> Option<&[u8]> {
        let low_rings = self.low_rings?;
        let rank = writer.moves.rank();
        let aligned = match writer.moves.heading() {
            Heading::Away => rank.trailing_zeros(),
            Heading::Home => rank.trailing_ones(),
        };
        // A low ring's last move is marked, so the end of the list is not like the rest.
        if aligned.is_some_and(|digits| digits < low_rings)
            || writer.moves.singles_left().bit_len() <= low_rings + 1
        {
            return None;
        }
        if self.quads.is_empty() {
            let quad =
                |n: u32| [n / 1000, n / 100 % 10, n / 10 % 10, n % 10].map(|d| b'0' + d as u8);
            self.quads = (0..10_000).map(|n| u32::from_le_bytes(quad(n))).collect();
        }

        let block = &mut self.by_parity[usize::from(rank.bit(low_rings))];
        match block.patch(writer, &self.quads) {
            Some(steps) => writer.pass_block(low_rings, steps),
            None => block.rewrite(writer, low_rings),
        }
        writer.write_move(&mut block.written);
        Some(&block.written.bytes[block.start..])
    }
}

impl Block {
    fn rewrite(&mut self, writer: &mut MoveWriter, low_rings: usize) {
        let (rank, step) = (writer.moves.rank().clone(), writer.step.clone());
        let written = &mut self.written;
        written.clear();
        written.bytes.reserve(2 * BLOCK_BYTES);
        let address = written.bytes.as_ptr().addr();
        self.start = (address + MARGIN).next_multiple_of(PAGE) - address;
        written.bytes.resize(self.start, 0);
        let left_after = writer.moves.singles_left() - ((1usize << low_rings) - 1);
        while *writer.moves.singles_left() != left_after {
            writer.write_move(written);
        }
        self.body = Some(Body {
            bytes: written.bytes.len(),
            numbers: written.numbers.len(),
            states: written.states.len(),
            steps: written.steps,
            rank,
            step,
        });
    }

    /// Brings the body up to date and returns its steps, unless it has to be written again.
    fn patch(&mut self, writer: &MoveWriter, quads: &[u32]) -> Option<u32> {
        let (body, written) = (self.body.as_mut()?, &mut self.written);
        written.bytes.truncate(body.bytes);
        written.numbers.truncate(body.numbers);
        written.states.truncate(body.states);
        written.steps = body.steps;
        let bytes = written.bytes.as_mut_slice();

        if body.numbers > 0 {
            let (high, low) = writer.step.split();
            let width = writer.step.digits().len();
            let patched = width.min(8) as u32;
            if width != body.step.digits().len()
                || high != body.step.split().0
                || low + body.steps >= 10u32.pow(patched)
            {
                return None;
            }
            renumber(bytes, &written.numbers, low, patched, quads);
        }

        if body.states > 0 {
            let rank = writer.moves.rank();
            let changed = rank ^ &body.rank;
            let mut moved = &changed ^ (&changed >> 1);
            while let Some(bit) = moved.trailing_zeros() {
                moved.clear_bit(bit);
                if let Some(column) = writer.picture.column(bit + 1) {
                    let (mark, bytes) = (writer.picture.bytes[column], &mut bytes[column..]);
                    written.states.iter().for_each(|&start| bytes[start as usize] = mark);
                }
            }
            body.rank.clone_from(rank);
        }
        Some(body.steps)
    }
}

/// Rewrites the last `digits` digits of each step number, counting on from `base`.
fn renumber(bytes: &mut [u8], numbers: &[(u32, u32)], base: u32, digits: u32, quads: &[u32]) {
    let mask = u64::MAX << (64 - 8 * digits);
    for &(end, steps) in numbers {
        let step = (base + steps) as usize;
        let text = u64::from(quads[step / 10_000]) | u64::from(quads[step % 10_000]) << 32;
        if let Some(place) = bytes[..end as usize].last_chunk_mut::<8>() {
            *place = (u64::from_le_bytes(*place) & !mask | text & mask).to_le_bytes();
        }
    }
}

#[test]
fn blocks_start_on_a_page() {
    let route = crate::State::all_on(20).solve();
    for format in super::Format::ALL {
        let listing = Listing::new(&route, *format);
        let (mut writer, mut blocks) = (MoveWriter::new(&listing), Blocks::new(&listing));
        let mut offsets = Vec::new();
        while offsets.len() < 4 {
            match blocks.next(&mut writer) {
                Some(block) => offsets.push(block.as_ptr().addr() % PAGE),
                None => assert!(writer.write_move(&mut Written::default())),
            }
        }
        assert_eq!(offsets, [0; 4], "{format}");
    }
}
