//! Samples to frames: the power in each band of pitch, fifty times a second, without ringing metal.

use std::array::from_fn;
use std::collections::VecDeque;
use std::f32::consts::TAU;

use microfft::Complex32;

pub const BANDS: usize = 20;
pub type Frame = [f32; BANDS];

/// The bands cover what even a telephone headset passes. They widen above `KNEE_HZ`, as the ear's do.
const LOWEST_HZ: f32 = 100.0;
const HIGHEST_HZ: f32 = 3800.0;
const KNEE_HZ: f32 = 700.0;
const WINDOW_SECONDS: f32 = 0.024;
const SPECTRA_A_SECOND: f32 = 100.0;
/// Whatever the sample rate, the spectrum is read at the same pitches.
const PITCHES: usize = 124;
const PITCH_STEP_HZ: f32 = 31.25;
const TRANSFORM: usize = 4096;
/// Rings as small as the puzzle's sound above this. A vowel is steady enough below it to be taken for one.
const RINGING_HZ: f32 = 800.0;
/// How many spectra are looked at together.
const SPAN: usize = 5;

type Spectrum = [Complex32; PITCHES];

pub struct Framer {
    rate: f32,
    window: Vec<f32>,
    /// Each band's lowest pitch is the middle of the band below.
    edges: [f32; BANDS + 2],
    /// No more sound than one window is ever held.
    samples: Vec<f32>,
    spectra: VecDeque<Spectrum>,
    bands: VecDeque<Frame>,
    is_due: bool,
}

impl Framer {
    pub fn new(rate: f32) -> Self {
        let length = ((rate * WINDOW_SECONDS) as usize).min(TRANSFORM);
        let hann = |at: usize| (1.0 - (TAU * at as f32 / length as f32).cos()) / length as f32;
        let (low, high) = (LOWEST_HZ + KNEE_HZ, HIGHEST_HZ + KNEE_HZ);
        let edges = from_fn(|at| low * (high / low).powf(at as f32 / (BANDS + 1) as f32) - KNEE_HZ);
        let (samples, spectra, bands, is_due) = Default::default();
        Self {
            rate,
            window: (0..length).map(hann).collect(),
            edges,
            samples,
            spectra,
            bands,
            is_due,
        }
    }

    pub fn take(&mut self, sample: f32) -> Option<Frame> {
        self.samples.push(if sample.is_finite() { sample } else { 0.0 });
        if self.samples.len() < self.window.len() {
            return None;
        }
        self.spectra.push_back(self.spectrum());
        self.samples.drain(..((self.rate / SPECTRA_A_SECOND) as usize).min(self.window.len()));
        let power = without_ringing(self.spectra.make_contiguous().first_chunk()?);
        self.spectra.pop_front();
        self.bands.push_back(from_fn(|band| in_band(&power, &self.edges[band..])));
        // The strike itself is too short to be the median.
        let recent: &[Frame; SPAN] = self.bands.make_contiguous().first_chunk()?;
        let frame = percentile(recent.iter(), 50);
        self.bands.pop_front();
        self.is_due = !self.is_due;
        self.is_due.then_some(frame)
    }

    fn spectrum(&self) -> Spectrum {
        let mut padded = [0.0; TRANSFORM];
        for ((place, sample), weight) in padded.iter_mut().zip(&self.samples).zip(&self.window) {
            *place = sample * weight;
        }
        let all = microfft::real::rfft_4096(&mut padded);
        let bin = |pitch| (pitch as f32 * PITCH_STEP_HZ / self.rate * TRANSFORM as f32).round();
        from_fn(|pitch| all.get(bin(pitch) as usize).copied().unwrap_or_default())
    }
}

/// The power in the middle spectrum. Struck metal turns and fades by the same factor from each
/// spectrum to the next, so two on either side foretell it, and it can be taken away. A voice is not so regular.
fn without_ringing(spectra: &[Spectrum; SPAN]) -> [f32; PITCHES] {
    from_fn(|pitch| {
        let [first, before, now, after, last] = from_fn(|at| spectra[at][pitch]);
        let unforeseen = |near: Complex32, far: Complex32| (now - near * near / far).norm_sqr();
        if pitch as f32 * PITCH_STEP_HZ < RINGING_HZ {
            return now.norm_sqr();
        }
        now.norm_sqr().min(unforeseen(before, first)).min(unforeseen(after, last))
    })
}

fn in_band(power: &[f32; PITCHES], edges: &[f32]) -> f32 {
    let weighed = power.iter().enumerate().map(|(pitch, power)| {
        let hertz = pitch as f32 * PITCH_STEP_HZ;
        let rising = (hertz - edges[0]) / (edges[1] - edges[0]);
        power * rising.min((edges[2] - hertz) / (edges[2] - edges[1])).max(0.0)
    });
    weighed.sum()
}

/// In each band, the power that `percent` of the frames are below.
pub fn percentile<'a>(frames: impl Iterator<Item = &'a Frame> + Clone, percent: usize) -> Frame {
    from_fn(|band| {
        let mut powers: Vec<_> = frames.clone().map(|frame| frame[band]).collect();
        let at = powers.len() * percent / 100;
        *powers.select_nth_unstable_by(at, f32::total_cmp).1
    })
}
