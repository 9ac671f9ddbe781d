//! The two words that someone has taught, and which of them an utterance is.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::alignment::align;
use super::utterance::Outline;

/// How many times each word is said.
pub const TAKES: usize = 3;
/// An utterance is a word if its doubt is below this. docs/performance.md has what that achieves.
const MOST_DOUBT: f32 = 1.35;
/// A step needs its doubt to be this share of that for waiting, or less.
const MARGIN: f32 = 0.7;
/// Whoever varies more in teaching is allowed more afterwards, within these bounds.
const SPREADS: [f32; 2] = [0.3, 1.3];
const SPREAD_POWER: f32 = 0.3;
/// A take this far from both of the others was another word, or a noise.
const STRAY: f32 = 1.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Heard {
    Next,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TeachingFault {
    /// The takes of a word are not all that word.
    Uneven,
    TooAlike,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Word {
    /// The mean of its takes.
    outline: Outline,
    /// Their mean distance from each other.
    spread: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaughtWords {
    next: Word,
    wait: Word,
}

impl Word {
    fn learn(takes: &[Outline; TAKES]) -> Result<Self, TeachingFault> {
        // Each is the distance between the other two takes, so the longest is opposite the most central.
        let apart: [f32; TAKES] =
            from_fn(|take| align(&takes[(take + 1) % TAKES], &takes[(take + 2) % TAKES]).distance);
        if apart.iter().filter(|&&distance| distance < STRAY).count() < 2 {
            return Err(TeachingFault::Uneven);
        }
        let central = (0..TAKES).max_by(|&a, &b| apart[a].total_cmp(&apart[b])).unwrap_or(0);
        let mut outline = takes[central].clone();
        let paths = takes.each_ref().map(|take| (take, align(&outline, take).pairs));
        for (at, frame) in outline.frames.iter_mut().enumerate() {
            let paired = paths.iter().flat_map(|(take, pairs)| {
                pairs.iter().filter(|pair| pair.0 == at).map(|pair| take.frames[pair.1])
            });
            let paired: Vec<_> = paired.collect();
            let sum = |band: usize| paired.iter().map(|it| usize::from(it[band])).sum::<usize>();
            *frame = from_fn(|band| (sum(band) / paired.len().max(1)) as u8);
        }
        Ok(Self { outline, spread: apart.iter().sum::<f32>() / TAKES as f32 })
    }

    fn doubt(&self, heard: &Outline) -> f32 {
        let allowance = self.spread.clamp(SPREADS[0], SPREADS[1]).powf(SPREAD_POWER);
        align(&self.outline, heard).distance / allowance
    }
}

impl TaughtWords {
    pub fn learn(next: &[Outline; TAKES], wait: &[Outline; TAKES]) -> Result<Self, TeachingFault> {
        let words = Self { next: Word::learn(next)?, wait: Word::learn(wait)? };
        let is_taken_for = |word: &Word, takes: &[Outline]| {
            takes.iter().filter(|take| word.doubt(take) < MOST_DOUBT).count() >= 2
        };
        let are_alike = is_taken_for(&words.next, wait) || is_taken_for(&words.wait, next);
        if are_alike { Err(TeachingFault::TooAlike) } else { Ok(words) }
    }

    /// Whatever could be either is taken for waiting, which cannot lose the place.
    pub fn recognise(&self, heard: &Outline) -> Option<Heard> {
        let (next, wait) = (self.next.doubt(heard), self.wait.doubt(heard));
        if next < MOST_DOUBT.min(wait * MARGIN) {
            return Some(Heard::Next);
        }
        (next.min(wait) < MOST_DOUBT).then_some(Heard::Wait)
    }

    pub(super) fn has_outlines(&self) -> bool {
        [&self.next, &self.wait].iter().all(|word| (1..200).contains(&word.outline.frames.len()))
    }
}
