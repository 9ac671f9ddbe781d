//! How unlike two outlines are, once one has been stretched to fit the other (dynamic time warping).

use std::array::from_fn;
use std::f32::consts::PI;

use super::frames::{BANDS, Frame};
use super::utterance::{Outline, power};

/// What is this far below the peak is not compared, in decibels: in the lowest band, and in the highest.
const FLOOR_DB: [f32; 2] = [30.0, 56.0];
/// Nor is what the noisier of the two rooms could hide.
const ABOVE_ROOM: f32 = 4.0;
/// A frame's shape is its loudness and twelve ripples across the bands (a cepstrum).
const TERMS: usize = 13;
/// The finer ripples are small, and tell most about a vowel.
const LOUDNESS_WEIGHT: f32 = 0.5;
const RIPPLE_GROWTH: f32 = 0.8;
/// This much of a word's mean shape is put down to the microphone and the mood.
const COLOURING: f32 = 0.45;
/// A shape's change is taken over this many frames either way.
const CHANGE_FRAMES: usize = 2;
const CHANGE_WEIGHT: f32 = 1.5;
const STRETCH_COST: f32 = 0.5;
/// One unlike syllable should outweigh a slight difference throughout.
const OUTLIER_COST: f32 = 0.8;

type Shape = [f32; TERMS];
/// A shape, and then its change.
type Features = [f32; 2 * TERMS];

fn square(features: &Features) -> f32 {
    features.iter().map(|it| it * it).sum()
}

fn shapes(outline: &Outline, other: &Outline) -> Vec<Shape> {
    let floor: Frame = from_fn(|band| {
        let depth = FLOOR_DB[0] + (FLOOR_DB[1] - FLOOR_DB[0]) * band as f32 / (BANDS - 1) as f32;
        10_f32.powf(-depth / 10.0) + ABOVE_ROOM * power(outline.room[band].max(other.room[band]))
    });
    let ripples: [Frame; TERMS] = from_fn(|term| {
        let weight = if term == 0 { LOUDNESS_WEIGHT } else { (term as f32).powf(RIPPLE_GROWTH) };
        from_fn(|band| weight * (PI * term as f32 * (band as f32 + 0.5) / BANDS as f32).cos())
    });
    let shapes = outline.frames.iter().map(|frame| {
        let own = |band: usize| (power(frame[band]) - power(outline.room[band])).max(0.0);
        let heights: Frame = from_fn(|band| (own(band) / floor[band]).ln_1p());
        ripples.map(|ripple| ripple.iter().zip(heights).map(|(a, b)| a * b).sum())
    });
    let mut shapes: Vec<Shape> = shapes.collect();
    let sums: Shape = from_fn(|term| shapes.iter().map(|shape| shape[term] * shape[0]).sum());
    for shape in &mut shapes {
        (1..TERMS).for_each(|term| shape[term] -= COLOURING * sums[term] / sums[0] * shape[0]);
    }
    shapes
}

fn features(outline: &Outline, other: &Outline) -> Vec<Features> {
    let shapes = shapes(outline, other);
    let with_change = |at: usize| -> Features {
        let before = shapes[at.saturating_sub(CHANGE_FRAMES)];
        let after = shapes[(at + CHANGE_FRAMES).min(shapes.len() - 1)];
        from_fn(|term| match term.checked_sub(TERMS) {
            None => shapes[at][term],
            Some(term) => CHANGE_WEIGHT * (after[term] - before[term]),
        })
    };
    let all: Vec<_> = (0..shapes.len()).map(with_change).collect();
    // Each is brought halfway to the usual size, so that a consonant counts beside a vowel.
    let sizes = all.iter().map(square);
    let usual = sizes.clone().sum::<f32>() / sizes.map(f32::sqrt).sum::<f32>();
    let scaled = |it: &Features| {
        let size = ((square(it) + usual * usual) / 2.0).sqrt();
        it.map(|term| term / size)
    };
    all.iter().map(scaled).collect()
}

pub struct Alignment {
    /// 0 for the same outline. Silence adds nothing to it.
    pub distance: f32,
    /// Which frame of the first goes with which of the second.
    pub pairs: Vec<(usize, usize)>,
}

pub fn align(first: &Outline, second: &Outline) -> Alignment {
    let (xs, ys) = (features(first, second), features(second, first));
    // The least cost of pairing this many frames of each, and the cell that it came from.
    let mut cells = vec![vec![(f32::INFINITY, (0, 0)); ys.len() + 1]; xs.len() + 1];
    cells[0][0].0 = 0.0;
    for (i, x) in xs.iter().enumerate() {
        for (j, y) in ys.iter().enumerate() {
            let apart = square(&from_fn(|term| x[term] - y[term]));
            let cost = apart + OUTLIER_COST * apart * apart;
            let ways = [
                (cells[i][j].0 + 2.0 * cost, (i, j)),
                (cells[i][j + 1].0 + cost + STRETCH_COST * square(x), (i, j + 1)),
                (cells[i + 1][j].0 + cost + STRETCH_COST * square(y), (i + 1, j)),
            ];
            cells[i + 1][j + 1] =
                ways.into_iter().fold(ways[0], |a, b| if b.0 < a.0 { b } else { a });
        }
    }
    let path = std::iter::successors(Some((xs.len(), ys.len())), |&(i, j)| Some(cells[i][j].1));
    let pairs = path.map_while(|(i, j)| i.checked_sub(1).zip(j.checked_sub(1))).collect();
    let size: f32 = xs.iter().chain(&ys).map(square).sum();
    Alignment { distance: cells[xs.len()][ys.len()].0 / size, pairs }
}
