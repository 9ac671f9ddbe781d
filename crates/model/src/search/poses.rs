//! Finds the key poses of a ring's way through the slot, for any sizes.
//!
//! It starts from a rough guess, and nudges the poses for as long as that widens the narrow places
//! by more than it roughens the path.

use std::array;
use std::f64::consts::{PI, TAU};

use glam::FloatExt;
use jiulianhuan::{Move, Position, State};

use super::tenths;
use crate::proof::distance::Runs;
use crate::proof::{Part, parts, runs};
use crate::{Hang, KeyPoses, Motion, Placement, Sizes, Stage};

/// The poses that are measured, from one key pose to the next.
const SAMPLES: usize = 6;
/// A wider gap earns nothing, in millimetres.
pub const ENOUGH: f64 = 1.5;
/// A gap that is narrower by this costs e times as much, so the narrowest counts for most.
const SOFTNESS: f64 = 0.15;
/// What a bend in the path costs, in millimetres of gap for each square degree.
const ROUGHNESS: f64 = 0.0002;
/// What one of each of a pose's numbers counts as, in degrees.
const DEGREES: [f64; 6] = [2.5, 1.0, 1.0, 1.0, 2.5, 2.5];
/// In degrees. Each is tried until it gains nothing.
const NUDGES: [f64; 5] = [3.2, 1.6, 0.8, 0.4, 0.2];
/// The state and the ring of each move that has different neighbours. Ring 0 is the pair.
const MOVES: [(&str, usize); 8] = [
    ("1110", 1),
    ("1010", 1),
    ("1110", 0),
    ("1101", 0),
    ("1110", 2),
    ("1101", 2),
    ("011110", 3),
    ("001101", 4),
];
/// Enough for the rails to run past every ring of those moves.
const RINGS: usize = 7;

pub struct Found {
    pub poses: KeyPoses,
    /// The smallest gap at the poses that were measured. The proof measures many more.
    pub gap: f64,
}

/// The key poses in `sizes` are not looked at. It stops early if every gap reaches `wanted`.
pub fn key_poses(sizes: Sizes, wanted: f64) -> Found {
    let (slot, keys) = (Slot::new(sizes), sizes.through_the_slot.len());
    let samples = SAMPLES * (keys + 1);
    let measure = |sizes: &Sizes, at: usize| slot.gap(sizes.dropping(at as f64 / samples as f64));
    let measured = |sizes| (sizes, (0..samples).map(|at| measure(&sizes, at)).collect::<Vec<_>>());
    // Nudging cannot undo a path on which two wires cross, so the start is the roomiest of many.
    let squeeze = |gaps: &[f64]| gaps.iter().map(|gap| (ENOUGH - gap).powi(3)).sum::<f64>();
    let (mut sizes, mut gaps) = (guesses(sizes).map(measured))
        .min_by(|(_, one), (_, other)| squeeze(one).total_cmp(&squeeze(other)))
        .expect("there are guesses");
    let mut least = cost(&sizes, &gaps);
    for nudge in NUDGES {
        let mut before = f64::INFINITY;
        while least < before - 1e-3 && gaps.iter().any(|&gap| gap < wanted) {
            before = least;
            for (key, way) in (0..keys).flat_map(|key| ways().map(move |way| (key, way))) {
                let (mut tried, mut then) = (sizes, gaps.clone());
                let pose = sizes.through_the_slot[key].numbers();
                let nudged = array::from_fn(|i| tenths(pose[i] + nudge * way[i] / DEGREES[i]));
                tried.through_the_slot[key] = Hang::of(nudged);
                // A key pose bends the curve for two spans on each side.
                let bent = SAMPLES * key.saturating_sub(1)..samples.min(SAMPLES * (key + 3));
                then.splice(bent.clone(), bent.map(|at| measure(&tried, at)));
                let cost = cost(&tried, &then);
                if cost < least {
                    (least, sizes, gaps) = (cost, tried, then);
                }
            }
        }
    }
    Found { poses: sizes.through_the_slot, gap: gaps.into_iter().fold(ENOUGH, f64::min) }
}

/// The ring sinks steadily. On the way it flattens, rolls over in the middle of its eye, and swings
/// out and then back. The guesses differ in how early it rolls, and in how far it does the rest.
fn guesses(sizes: Sizes) -> impl Iterator<Item = Sizes> {
    let [top, bottom] = [sizes.hanging(true, 1.0), sizes.hanging(false, 0.0)].map(Hang::numbers);
    (0..5 * 4 * 4 * 4).map(move |code| {
        let early = 1.0 - 0.125 * f64::from(code / 64);
        let [flatten, out, home] = [1, 4, 16].map(|place| 8.0 * f64::from(code / place % 4));
        let pose = |key: usize| {
            let part = (key + 1) as f64 / (sizes.through_the_slot.len() + 1) as f64;
            let [height, lean, _, _, back, up] = array::from_fn(|i| top[i].lerp(bottom[i], part));
            let [bump, wave] = [PI, TAU].map(|turn| (turn * part.powf(early)).sin());
            let swing = -wave * if wave > 0.0 { out } else { home };
            let (roll, aside) = (55.0 * bump * bump, 1.0 - bump);
            let pose = [height, lean - flatten * bump, roll, swing, back * aside, up * aside];
            Hang::of(pose.map(tenths))
        };
        Sizes { through_the_slot: array::from_fn(pose), ..sizes }
    })
}

/// Each way to change one or two of a pose's numbers. A narrow place seldom lies along just one.
fn ways() -> impl Iterator<Item = [f64; 6]> {
    let way = |code: i32| array::from_fn(|i| f64::from(code / 3i32.pow(i as u32) % 3 - 1));
    let changes = |way: &[f64; 6]| way.iter().filter(|&&change| change != 0.0).count();
    let ways = (0..3i32.pow(DEGREES.len() as u32)).map(way);
    ways.filter(move |way| (1..=2).contains(&changes(way)))
}

fn cost(sizes: &Sizes, gaps: &[f64]) -> f64 {
    let narrowness = SOFTNESS * gaps.iter().map(|gap| (-gap / SOFTNESS).exp()).sum::<f64>().ln();
    let (first, last) = ([sizes.hanging(true, 1.0)], [sizes.hanging(false, 0.0)]);
    let path = [&first[..], &sizes.through_the_slot, &last].concat();
    let bend = |three: &[Hang]| -> f64 {
        let [before, at, after] = [0, 1, 2].map(|key| three[key].numbers());
        let turn = |i: usize| before[i] - 2.0 * at[i] + after[i];
        (0..DEGREES.len()).map(|i| (DEGREES[i] * turn(i)).powi(2)).sum()
    };
    narrowness + ROUGHNESS * path.windows(3).map(bend).sum::<f64>()
}

/// Everything that may stand round a ring as it drops, in any move, with that ring's rod at x = 0.
struct Slot {
    pitch: f64,
    runs: [Runs; 3],
    still: Vec<(usize, Placement)>,
}

impl Slot {
    fn new(sizes: Sizes) -> Self {
        let mut still = Vec::new();
        for (on, ring) in MOVES {
            let state: State = (0..RINGS).map(|at| on.as_bytes().get(at) == Some(&b'1')).collect();
            let mv = if ring == 0 { Move::pair(Position::Off) } else { Move::off(ring) };
            let motion = Motion::new(sizes, &state, mv).expect("each of the moves is legal");
            let stagings = motion.stagings();
            let dropping = stagings.iter().filter(|it| it.stage == Stage::ThroughTheSlot);
            for (part, place) in dropping.flat_map(|it| parts(&motion.pose(it.progress(0.5)))) {
                if matches!(part, Part::Ring(ring) | Part::Rod(ring) if mv.rings().contains(&ring))
                {
                    continue;
                }
                for moving in mv.rings() {
                    let seen =
                        (part.shape(), place.within(&Placement::at(sizes.rod_x(moving), 0.0)));
                    let is_near = part == Part::Bar || seen.1.origin.x.abs() < 2.5 * sizes.pitch;
                    if is_near && !still.contains(&seen) {
                        still.push(seen);
                    }
                }
            }
        }
        Self { pitch: sizes.pitch, runs: runs(&sizes, RINGS), still }
    }

    fn gap(&self, hang: Hang) -> f64 {
        let [own, partner] = [0.0, self.pitch].map(|x| {
            let (ring, rod) = hang.placed(x);
            [(Part::Ring(0).shape(), ring), (Part::Rod(0).shape(), rod)]
        });
        let others = self.still.iter().chain(&partner);
        let pairs = others.flat_map(|other| own.iter().map(move |own| (own, other)));
        pairs.chain([(&own[0], &own[1])]).fold(ENOUGH, |least, ((a, here), (b, there))| {
            self.runs[*a].gap(&self.runs[*b], &there.within(here), least)
        })
    }
}
