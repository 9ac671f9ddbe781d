//! Hears that a voice spoke, and never what it said.
//!
//! A voice has overtones, and a pitch that glides. Struck metal and a hum hold theirs, and a knock or a
//! scrape has none. How long the voice goes on then tells a word from a call, and both from talk.

mod frames;
mod tone;

use std::collections::VecDeque;

use serde::Serialize;

use self::frames::{FRAME_MS, Frame, Framer};
use self::tone::Tone;

/// A voice is at least this many times as powerful as the room at its quietest, and as -66 dB.
const ABOVE_ROOM: f32 = 5.0;
const FAINTEST: f32 = 2.5e-7;
const ROOM_MS: u32 = 3000;
/// A tone this close behind a vowel is the same breath. This long, it may become a vowel itself.
const BREATH_MS: u32 = 30;
const UNDECIDED_MS: u32 = 60;
/// A voice has stopped after this long. It is most of the half second that an answer may take.
const STOPPED_MS: u32 = 280;
const LONGEST_WORD_MS: u32 = 1300;
const SHORTEST_CALL_MS: u32 = 700;
/// The quiet that must come before a word. Whoever repeats a word that was passed over soon gets through.
const AFTER_WORD_MS: u32 = 500;
const AFTER_PASSED_MS: u32 = 1000;
const AFTER_TALK_MS: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Heard {
    Word,
    /// One long vowel, as in "wa-a-ait".
    Call,
}

/// Vowels with no stop between them.
#[derive(Clone, Copy)]
struct Utterance {
    start: u32,
    end: u32,
    /// Its loudest frame, and the longest and the present stretch that stayed near that.
    peak: f32,
    longest_held: u32,
    held: u32,
}

pub struct Ear {
    framer: Framer,
    now: u32,
    /// The power of the last frames.
    room: VecDeque<f32>,
    tone: Option<Tone>,
    utterance: Option<Utterance>,
    /// What starts before this is the rest of something else.
    quiet_until: u32,
}

impl Ear {
    /// For sound with this many samples a second.
    pub fn new(rate: f32) -> Self {
        let (now, room, tone, utterance, quiet_until) = Default::default();
        Self { framer: Framer::new(rate), now, room, tone, utterance, quiet_until }
    }

    /// Takes the next samples. While the guide `is_speaking`, what is heard is its own voice.
    pub fn hear(&mut self, samples: &[f32], is_speaking: bool) -> Option<Heard> {
        let mut heard = None;
        for &sample in samples {
            let Some(frame) = self.framer.take(sample) else { continue };
            self.now = self.now.saturating_add(FRAME_MS);
            self.follow(frame);
            if is_speaking {
                (self.tone, self.utterance) = (None, None);
            }
            heard = heard.or(self.conclude());
        }
        heard
    }

    fn follow(&mut self, frame: Frame) {
        if self.room.len() as u32 == ROOM_MS / FRAME_MS {
            self.room.pop_front();
        }
        self.room.push_back(frame.power);
        let room = self.room.iter().copied().fold(f32::MAX, f32::min);
        let period = frame.period.filter(|_| frame.power > FAINTEST.max(room * ABOVE_ROOM));
        let (now, before) = (self.now, self.tone.take());
        let Some(period) = period else { return };
        let tone = before.and_then(|tone| tone.continued(frame, period));
        let tone = tone.unwrap_or(Tone::new(now - FRAME_MS, frame, period));
        self.tone = Some(tone);
        let runs_on =
            self.utterance.is_some_and(|utterance| tone.start <= utterance.end + BREATH_MS);
        if !(tone.is_vowel() || runs_on && now - tone.start > BREATH_MS) {
            return;
        }
        let (start, end) = (tone.start, tone.start);
        let fresh = Utterance { start, end, peak: 0.0, longest_held: 0, held: 0 };
        self.utterance.get_or_insert(fresh).extend(tone, now);
    }

    fn conclude(&mut self) -> Option<Heard> {
        // A tone that has just begun may yet turn out to be the next vowel.
        let is_undecided = self.tone.is_some_and(|tone| self.now - tone.start <= UNDECIDED_MS);
        let Utterance { start, end, longest_held, .. } = self.utterance.take_if(|utterance| {
            self.now - utterance.end >= STOPPED_MS + if is_undecided { UNDECIDED_MS } else { 0 }
        })?;
        let length = end - start;
        let heard = if longest_held >= SHORTEST_CALL_MS && longest_held * 3 >= length * 2 {
            Some(Heard::Call)
        } else {
            (length <= LONGEST_WORD_MS && start >= self.quiet_until).then_some(Heard::Word)
        };
        self.quiet_until = end
            + match heard {
                Some(_) => AFTER_WORD_MS,
                None if length > LONGEST_WORD_MS => AFTER_TALK_MS,
                None => AFTER_PASSED_MS,
            };
        heard
    }
}

impl Utterance {
    fn extend(&mut self, tone: Tone, now: u32) {
        let from = tone.start.max(self.end);
        self.peak = self.peak.max(tone.power);
        let is_held = from - self.end <= BREATH_MS && tone.power * 30.0 > self.peak;
        self.held = if is_held { self.held + now - self.end } else { now - from };
        self.longest_held = self.longest_held.max(self.held);
        self.end = now;
    }
}
