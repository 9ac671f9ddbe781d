//! Finds a grip in which the fingers reach their places and clear every wire, with no joint near its limit.
//!
//! It starts from round numbers, and keeps each nudge that lessens the strain over a sample of moves.

use glam::DVec3;
use jiulianhuan::{Move, Position};

use super::tenths;
use crate::grip::{GIVE, right_aims};
use crate::hand::MOST_CURL;
use crate::proof::distance::between;
use crate::proof::hands::gap_to_base;
use crate::proof::{Checker, parts};
use crate::{Digit, Grip, Hand, Motion, Pose, Sizes};

/// The left hand stands behind the rings with its palm to them, and the right points back along the bar.
const GUESS: Grip = Grip {
    left_turn_deg: [0.0, 0.0, -20.0],
    left_wrist_mm: [-110.0, 40.0, -30.0],
    waiting_mm: [[-20.0, 40.0, -10.0], [20.0, 40.0, -30.0]],
    pinch_deg: 110.0,
    round_the_wire_deg: [60.0, -70.0],
    roll_under_deg: -50.0,
    letting_go_percent: [30.0, 60.0],
    idle_deg: [10.0, 10.0, 10.0],
    back_out_mm: [[0.0, 10.0, 0.0], [0.0, 10.0, 0.0], [0.0, 10.0, 0.0]],
    right_turn_deg: [170.0, 0.0, 0.0],
    handle_in_hand_mm: [100.0, 50.0, 40.0],
};
/// In degrees, millimetres or percent. Each is tried until it gains little.
const NUDGES: [f64; 5] = [6.4, 3.2, 1.6, 0.8, 0.4];
/// The poses that are measured in each stage of a move.
const SAMPLES: usize = 20;
/// The room wanted between a joint and its limit, in degrees, and between two fingers.
const EASE: f64 = 4.0;
const ROOM: f64 = 0.5;
/// What a degree costs by which thumb and forefinger are not opposite each other on the wire.
const LOOSE_PINCH: f64 = 0.3;
/// What a square unit away from the guess costs, so that a number on which little depends stays put.
const DRIFT: f64 = 0.002;

pub fn grip() -> Grip {
    let (trial, mut grip) = (Trial::new(), GUESS);
    let (count, mut least) = (numbers(&mut grip).len(), trial.strain(&grip, f64::INFINITY));
    for (round, nudge) in (1..).zip(NUDGES) {
        let (mut before, mut apart) = (f64::INFINITY, round);
        while least < 0.995 * before {
            (before, apart) = (least, apart % (count - 1) + 1);
            // One number alone, or with another: a narrow place seldom lies along just one.
            let ways = [(1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
            for (first, way) in (0..count).flat_map(|first| ways.map(|way| (first, way))) {
                let mut tried = grip;
                let mut changed = numbers(&mut tried);
                for (index, sign) in [(first, way.0), ((first + apart) % count, way.1)] {
                    *changed[index] = tenths(*changed[index] + nudge * f64::from(sign));
                }
                let strain = trial.strain(&tried, least);
                if strain < least {
                    (least, grip) = (strain, tried);
                }
            }
        }
    }
    grip
}

/// What the search makes least.
pub fn strain(grip: &Grip) -> f64 {
    Trial::new().strain(grip, f64::INFINITY)
}

fn numbers(grip: &mut Grip) -> Vec<&mut f64> {
    let groups: [&mut [f64]; 11] = [
        &mut grip.left_turn_deg,
        &mut grip.left_wrist_mm,
        grip.waiting_mm.as_flattened_mut(),
        std::slice::from_mut(&mut grip.pinch_deg),
        &mut grip.round_the_wire_deg,
        std::slice::from_mut(&mut grip.roll_under_deg),
        &mut grip.letting_go_percent,
        &mut grip.idle_deg,
        grip.back_out_mm.as_flattened_mut(),
        &mut grip.right_turn_deg,
        &mut grip.handle_in_hand_mm,
    ];
    groups.into_iter().flatten().collect()
}

fn excess(value: f64) -> f64 {
    value.max(0.0).powi(2)
}

/// Moves with each kind of neighbour, at the front, the middle and the end of the bar.
struct Trial {
    checker: Checker,
    samples: Vec<(Motion, f64, Pose)>,
}

impl Trial {
    fn new() -> Self {
        let pair = Move::pair(Position::Off);
        let moves = [
            ("111000", Move::off(1)),
            ("100100", Move::off(1)),
            ("111000", pair),
            ("110100", pair),
            ("111000", Move::off(2)),
            ("110100", Move::off(2)),
            ("011110", Move::off(3)),
            ("001101", Move::off(4)),
            ("000011", Move::off(6)),
        ];
        let mut samples = Vec::new();
        for (on, mv) in moves {
            let state = on.bytes().map(|digit| digit == b'1').collect();
            let motion = Motion::new(Sizes::WIRE, &state, mv).expect("each of the moves is legal");
            for (_, [start, end]) in motion.timeline() {
                let at = |step| start + (end - start) * step as f64 / SAMPLES as f64;
                samples.extend((0..SAMPLES).map(at).map(|t| (motion.clone(), t, motion.pose(t))));
            }
        }
        Self { checker: Checker::new(Sizes::WIRE, 6), samples }
    }

    /// It stops counting at `most`.
    fn strain(&self, grip: &Grip, most: f64) -> f64 {
        let (mut own, mut guess) = (*grip, GUESS);
        let drift = numbers(&mut own).into_iter().zip(numbers(&mut guess));
        let ([thumb, fore], [from, to]) = (grip.round_the_wire_deg, grip.letting_go_percent);
        let rest = &self.samples[0].2;
        let mut strain = DRIFT * drift.map(|(is, was)| (*is - *was).powi(2)).sum::<f64>()
            + LOOSE_PINCH * (180.0 - thumb + fore).abs()
            // A pinch that opens faster than this jumps.
            + excess(20.0 - (to - from))
            // The right hand moves with the bar, so one pose stands for all.
            + 100.0 * self.of_hand(&grip.right_hand(rest), &right_aims(rest), rest);
        for (motion, progress, pose) in &self.samples {
            if strain >= most {
                break;
            }
            let aims = grip.left_aims(pose, motion.regrip(grip, *progress));
            strain += self.of_hand(&grip.left_hand(aims), &aims, pose);
        }
        strain
    }

    /// In square millimetres of misses and overlaps, and square degrees of joints near their limits.
    fn of_hand(&self, hand: &Hand, aims: &[(Digit, DVec3)], pose: &Pose) -> f64 {
        let miss = |&(digit, aim): &(Digit, DVec3)| hand.digits[digit as usize][3].distance(aim);
        let mut strain: f64 = aims.iter().map(miss).map(excess).sum();
        let (bones, parts) = (hand.bones().collect::<Vec<_>>(), parts(pose));
        for (index, bone) in bones.iter().enumerate() {
            let wires = parts.iter().map(|(part, place)| self.checker.gap(bone, *part, place));
            strain += 10.0 * excess(-GIVE - wires.fold(gap_to_base(bone, pose), f64::min));
            let others = bones[..index].iter().filter(|it| it.digit.is_some());
            for other in others.filter(|other| other.digit != bone.digit) {
                let gap = between(bone.ends, other.ends) - bone.radius - other.radius;
                strain += excess(ROOM - gap);
            }
        }
        for digit in Digit::ALL {
            let (build, angles) = (digit.build(), hand.angles[digit as usize]);
            let room = [
                (angles.bend - build.bend.start()).min(build.bend.end() - angles.bend),
                build.spread - angles.spread.abs(),
                angles.curl.min(MOST_CURL - angles.curl),
            ];
            strain += 0.05 * room.map(|room| excess(EASE - room)).iter().sum::<f64>();
        }
        strain
    }
}
