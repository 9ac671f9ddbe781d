//! Samples to frames: how loud each hundredth of a second is where a voice lies, and its pitch.

use std::f32::consts::TAU;

/// Sound is thinned to this many samples a second.
const RATE: f32 = 8000.0;
pub const FRAME_MS: u32 = 10;
const HOP: usize = 80;
const WINDOW: usize = 200;
/// The periods, in samples, of 500 Hz and of 65 Hz.
const SHORTEST: usize = 16;
const LONGEST: usize = 123;
/// A voice has its strength between these, in hertz. Small metal rings far above them.
const BAND: (f32, f32) = (90.0, 900.0);
/// Even a hoarse voice has this clarity.
const LEAST_CLARITY: f32 = 0.45;
/// With less than this share of a sound in the band, what is there has leaked from above.
const LEAST_SHARE: f32 = 0.03;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub power: f32,
    /// In samples. `None` unless it is one that a voice could have.
    pub period: Option<f32>,
    /// 0 for a pure tone, which half a period later is its own opposite. Overtones raise it.
    pub richness: f32,
    /// How like itself it is one period later, up to 1.
    pub clarity: f32,
}

/// A second-order state-variable filter.
#[derive(Clone, Copy)]
struct Filter {
    gain: f32,
    state: [f32; 2],
}

impl Filter {
    const DAMPING: f32 = std::f32::consts::SQRT_2;

    fn new(hertz: f32, rate: f32) -> Self {
        // The tangent of so small an angle is the angle.
        Self { gain: TAU / 2.0 * hertz / rate, state: [0.0; 2] }
    }

    /// The parts of the sound below its frequency and above it.
    fn split(&mut self, sample: f32) -> (f32, f32) {
        let (gain, [band_before, low_before]) = (self.gain, self.state);
        let high = (sample - (Self::DAMPING + gain) * band_before - low_before)
            / (1.0 + gain * (Self::DAMPING + gain));
        let band = gain * high + band_before;
        let low = gain * band + low_before;
        self.state = [gain * high + band, gain * band + low];
        (low, high)
    }
}

pub struct Framer {
    filters: [Filter; 4],
    /// Thinned samples for each one that comes in, and the part of one that is owed.
    share: f32,
    owed: f32,
    last: f32,
    /// The energy of the last few frames: in the band, and in all.
    energy: [f32; 2],
    /// The last 50 ms or so. No more sound than this is ever held.
    recent: Vec<f32>,
}

impl Framer {
    pub fn new(rate: f32) -> Self {
        let filters = [BAND.0, BAND.1, BAND.1, BAND.1].map(|hertz| Filter::new(hertz, rate));
        Self {
            filters,
            share: (RATE / rate).min(1.0),
            owed: 0.0,
            last: 0.0,
            energy: [0.0; 2],
            recent: Vec::new(),
        }
    }

    pub fn take(&mut self, sample: f32) -> Option<Frame> {
        let [rumble, hiss @ ..] = &mut self.filters;
        let whole = rumble.split(if sample.is_finite() { sample } else { 0.0 }).1;
        let sample = hiss.iter_mut().fold(whole, |sample, filter| filter.split(sample).0);
        self.energy = [self.energy[0] + sample * sample, self.energy[1] + whole * whole];
        let last = std::mem::replace(&mut self.last, sample);
        self.owed += self.share;
        if self.owed < 1.0 {
            return None;
        }
        self.owed -= 1.0;
        self.recent.push(sample + (last - sample) * self.owed / self.share);
        (self.recent.len() > WINDOW + LONGEST).then(|| {
            let (mut frame, [band, whole]) = (frame(&self.recent), self.energy);
            frame.period.take_if(|_| band < LEAST_SHARE * whole);
            self.energy = [0.7 * band, 0.7 * whole];
            self.recent.drain(..HOP);
            frame
        })
    }
}

fn frame(samples: &[f32]) -> Frame {
    let at = |lag: usize| &samples[lag..lag + WINDOW];
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let energy = product(at(0), at(0));
    let likeness: Vec<f32> = (0..=LONGEST)
        .map(|lag| product(at(0), at(lag)) / (energy * product(at(lag), at(lag)) + 1e-30).sqrt())
        .collect();
    // Each peak, placed between the samples by a parabola.
    let peaks = likeness.windows(3).zip(1..).filter_map(|(three, lag)| {
        let (slope, bend) = (three[2] - three[0], 2.0 * three[1] - three[0] - three[2]);
        let shift = slope / bend / 2.0;
        (three[1] > three[0] && three[1] >= three[2])
            .then(|| (lag as f32 + shift, three[1] + slope * shift / 4.0))
    });
    let best = peaks.clone().fold(0.0, |best, (_, height)| height.max(best));
    // A sound is like itself after two periods too, so the first good peak is the one.
    let period = peaks.clone().find(|&(_, height)| height >= 0.95 * best).map(|(lag, _)| lag);
    Frame {
        power: energy / WINDOW as f32,
        clarity: best,
        richness: 1.0 + likeness.iter().copied().fold(1.0, f32::min),
        period: period.filter(|&period| best >= LEAST_CLARITY && period >= SHORTEST as f32),
    }
}
