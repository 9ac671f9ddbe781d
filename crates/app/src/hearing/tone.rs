//! Frames that follow on in pitch, and whether they are a vowel.

use super::frames::Frame;

/// The pitch has moved if it changes by this share in a frame, and is another tone's past this.
const STEP: f32 = 0.003;
const LEAP: f32 = 0.12;
/// A vowel's pitch covers at least this share.
const RANGE: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Tone {
    /// In milliseconds.
    pub start: u32,
    /// Of its last frame.
    pub power: f32,
    period: f32,
    step: f32,
    /// How far the pitch has come, and the least and the most that has been.
    drift: [f32; 3],
    frames: u32,
    /// The frames in which the pitch went on the way it was going.
    gliding: u32,
    /// Those with strong overtones, those with any, and those too regular to be a gust.
    rich: u32,
    impure: u32,
    clear: u32,
}

impl Tone {
    pub fn new(start: u32, frame: Frame, period: f32) -> Self {
        let (step, drift, frames, gliding, rich, impure, clear) = Default::default();
        Self { start, power: 0.0, period, step, drift, frames, gliding, rich, impure, clear }
            .with(frame)
    }

    fn with(self, frame: Frame) -> Self {
        Self {
            power: frame.power,
            frames: self.frames + 1,
            rich: self.rich + u32::from(frame.richness >= 0.1),
            impure: self.impure + u32::from(frame.richness >= 0.03),
            clear: self.clear + u32::from(frame.clarity >= 0.72),
            ..self
        }
    }

    pub fn continued(self, frame: Frame, period: f32) -> Option<Self> {
        // The period that is found may be a multiple of the true one.
        let ratio = period / self.period;
        let multiple = ratio.max(1.0 / ratio).round();
        let step = if ratio > 1.0 { ratio / multiple } else { ratio * multiple } - 1.0;
        let glides = step.min(self.step) > STEP || step.max(self.step) < -STEP;
        let [drift, least, most] = self.drift;
        let drift = [drift + step, least.min(drift + step), most.max(drift + step)];
        let tone = Self { period, step, drift, gliding: self.gliding + u32::from(glides), ..self };
        (step.abs() < LEAP && multiple <= 3.0).then(|| tone.with(frame))
    }

    /// Two notes that beat together seem to glide a little, so a purer tone must glide for longer.
    pub fn is_vowel(&self) -> bool {
        let mostly = |frames: u32| 2 * frames >= self.frames;
        let glides =
            self.gliding >= 2 && mostly(self.rich) || self.gliding >= 6 && mostly(self.impure);
        // The edge of a steady note bends it for a frame or two.
        let is_steady = self.frames > 16 && self.gliding <= 3;
        glides && !is_steady && self.clear >= 2 && self.drift[2] - self.drift[1] >= RANGE
    }
}
