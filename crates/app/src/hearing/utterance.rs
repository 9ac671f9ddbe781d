//! Frames to utterances: each short sound that has quiet on both sides.

use serde::{Deserialize, Serialize};

use super::frames::{BANDS, Frame, percentile};

// Lengths are in frames, of 20 ms.
const QUIET_BEFORE: usize = 18;
/// It is most of the time that an answer takes.
const QUIET_AFTER: usize = 16;
const LENGTHS: std::ops::RangeInclusive<usize> = 2..=70;
/// Room for a consonant before the first vowel.
const LEAD_IN: usize = 6;
/// The room is judged from this many frames before a sound, and from those after it.
const ROOM: usize = 50;
const ROOM_PERCENTILE: usize = 80;
/// The bands of a vowel's strength, which end below ringing metal.
const VOWEL_BANDS: usize = 6;
/// As shares of a sound's peak: quiet is below the first, and the room below the second.
const QUIET: f32 = 0.125;
const LOUDEST_ROOM: f32 = 0.1;
/// A knock or a hiss has less than this share of its power in a vowel's bands.
const VOWEL_SHARE: f32 = 0.15;
/// About -70 dB.
const FAINTEST: f32 = 1e-7;

/// A frame at a byte a band: 128 times the tenth root of its power, as a share of the peak.
pub type Levels = [u8; BANDS];

pub fn power(level: u8) -> f32 {
    (f32::from(level) / 128.0).powi(10)
}

/// How the strength of each band rises and falls through a sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub frames: Vec<Levels>,
    pub room: Levels,
}

pub struct Utterance {
    pub outline: Outline,
    pub peak: f32,
}

#[derive(Default)]
pub struct Cutter {
    recent: Vec<Frame>,
}

fn loudness(frame: &Frame) -> f32 {
    frame[..VOWEL_BANDS].iter().sum()
}

impl Cutter {
    /// The utterance that ended [`QUIET_AFTER`] frames ago, if one did.
    pub fn take(&mut self, frame: Frame) -> Option<Utterance> {
        if self.recent.len() > ROOM + LENGTHS.end() + QUIET_AFTER {
            self.recent.remove(0);
        }
        self.recent.push(frame);
        let end = self.recent.len().checked_sub(QUIET_AFTER + 1)?;
        let (start, loudest) = self.sound_ending_at(end);
        let (peak, after) = (loudness(&loudest), &self.recent[end + 1..]);
        let is_loud = |frame: &Frame| loudness(frame) > peak * QUIET;
        let has_ended = is_loud(&self.recent[end]) && !after.iter().any(is_loud);
        if !has_ended || !LENGTHS.contains(&(end - start)) || start == 0 {
            return None;
        }
        let around = self.recent[start.saturating_sub(ROOM)..start].iter().chain(after);
        let room = percentile(around, ROOM_PERCENTILE);
        let least = (loudness(&room) / LOUDEST_ROOM).max(loudest.iter().sum::<f32>() * VOWEL_SHARE);
        if peak < least.max(FAINTEST) {
            return None;
        }
        let levels = |frame: &Frame| frame.map(|it| (128.0 * (it / peak).powf(0.1)).round() as u8);
        let frames = self.recent[start.saturating_sub(LEAD_IN)..].iter().map(levels).collect();
        Some(Utterance { outline: Outline { frames, room: levels(&room) }, peak })
    }

    /// A word that is left in counts as the room for the next second. That keeps the pauses of talk
    /// from being heard, but a word that was understood must not hide the one after it.
    pub fn forget(&mut self, utterance: &Utterance) {
        let quiet = percentile(self.recent.iter(), 100 - ROOM_PERCENTILE);
        let start = self.recent.len().saturating_sub(utterance.outline.frames.len());
        self.recent[start..].fill(quiet);
    }

    /// Its first frame's place, and its loudest frame.
    fn sound_ending_at(&self, end: usize) -> (usize, Frame) {
        let (mut start, mut loudest) = (end, &self.recent[end]);
        for (at, frame) in self.recent[..end].iter().enumerate().rev() {
            if start - at > QUIET_BEFORE {
                break;
            }
            loudest = if loudness(frame) > loudness(loudest) { frame } else { loudest };
            start = if loudness(frame) > loudness(loudest) * QUIET { at } else { start };
        }
        (start, *loudest)
    }
}
