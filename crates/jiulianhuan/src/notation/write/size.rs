//! How long a list will be, without writing it.

use dashu_int::UBig;

use super::Listing;
use super::move_writer::{MoveWriter, Written};
use crate::Natural;

/// The opening of a list, as a guide to the rest.
struct Sample {
    opening: usize,
    singles: usize,
    bytes: usize,
    numbers: Vec<(u32, u32)>,
    /// The least width of a step number.
    width: usize,
}

impl Listing<'_> {
    /// About how many bytes the list has: within a few percent, once it has thousands of moves.
    pub fn size(&self) -> Natural {
        // The digits of the step numbers are counted exactly below, so the sample's stay short.
        let sample = Self { skipped: Natural::ZERO, ..self.clone() }.sample();
        let moves = self.moves().0;
        if sample.singles == 0 {
            return Natural(sample.opening.into());
        }
        let singles = self.window.moves().singles_left().clone();
        let digits = digits_up_to(&(&self.skipped.0 + &moves), sample.width)
            - digits_up_to(&self.skipped.0, sample.width);
        let numbers = &singles * digits * sample.numbers.len() / moves;
        let width = |&(_, step): &(u32, u32)| sample.width.max(step.ilog10() as usize + 1);
        let words = sample.bytes - sample.numbers.iter().map(width).sum::<usize>();
        Natural((singles * words + numbers) / sample.singles + sample.opening)
    }

    pub(super) fn bytes_per_move(&self) -> usize {
        let sample = self.sample();
        (sample.bytes / sample.singles.max(1)).max(1)
    }

    fn sample(&self) -> Sample {
        let mut writer = MoveWriter::new(self);
        let mut written = Written::default();
        writer.open(&mut written);
        let opening = written.bytes.len();
        written.clear();
        let before = writer.moves.singles_left().clone();
        let mut singles = 0;
        while singles < 64 && written.bytes.len() < 1 << 20 && writer.write_move(&mut written) {
            singles = usize::try_from(&before - writer.moves.singles_left()).unwrap_or(usize::MAX);
        }
        Sample {
            opening,
            singles,
            bytes: written.bytes.len(),
            numbers: written.numbers,
            width: writer.width,
        }
    }
}

/// The digits in the numbers from 1 to `last`, each padded to at least `width`.
fn digits_up_to(last: &UBig, width: usize) -> UBig {
    let width = width.max(1);
    let ten = UBig::from(10u8);
    let longest = if last.is_zero() { 0 } else { last.ilog(&ten) + 1 };
    if longest <= width {
        return last * width;
    }
    // Each number below 10^d, for d from `width` to `longest` − 1, is one digit shorter.
    last * longest + (longest - width) - (ten.pow(longest) - ten.pow(width)) / 9u8
}
