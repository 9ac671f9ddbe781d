//! Checks a motion against the centre lines alone. It knows nothing of how the motion is made.

mod distance;
mod hands;
mod sight;

use std::collections::HashMap;

pub use distance::between as segment_distance;
use distance::{Runs, passes};
use glam::DVec3;
use jiulianhuan::State;
pub use sight::hidden;

use crate::dimensions::*;
use crate::shape::TOLERANCE;
use crate::{Digit, Placement, Pose, Shapes, Side, Wire};

/// The samples in a move. No point may travel more than its wire's radius between two.
pub const SAMPLES: usize = 2000;
/// Gaps wider than this are not measured.
const WIDE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Bar,
    Ring(usize),
    Rod(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Overlap(Part, Part),
    Jumps(Part),
    InTheBase(Part),
    OutOfItsEye {
        ring: usize,
    },
    OutOfItsHole {
        rod: usize,
    },
    /// The rod in front does not pass through this ring.
    Unthreaded {
        ring: usize,
    },
    /// The move does not start and end on the rest poses.
    NotAtRest,
    /// At rest, a ring that is on does not circle both rails, or one that is off is not below them.
    WrongSide {
        ring: usize,
    },
    /// Deeper than flesh gives.
    HandInAWire(Side, Part),
    HandInTheBase(Side),
    /// A finger runs through another, or through the other hand.
    HandInAHand(Side),
    /// A bone is not its length, or a joint is bent as no hand can bend it.
    Unnatural(Side, Digit),
    HandJumps(Side),
    /// The left hand is off the base, or the right off the handle.
    LetsGo(Side),
    /// It moves, and no finger is at it or its rod.
    Unheld {
        ring: usize,
    },
}

/// A flaw, and the progress at which it shows.
pub type Failure = (f64, Flaw);

/// A part's shape, and where it is from another.
type Meeting = (usize, usize, [i64; 7]);

pub struct Checker {
    shapes: Shapes,
    runs: [Runs; 3],
    /// The same parts meet in the same way in many moves.
    gaps: HashMap<Meeting, f64>,
}

impl Part {
    fn shape(self) -> usize {
        match self {
            Self::Bar => 0,
            Self::Ring(_) => 1,
            Self::Rod(_) => 2,
        }
    }
}

fn parts(pose: &Pose) -> Vec<(Part, Placement)> {
    let rings = (1..).map(Part::Ring).zip(pose.rings.iter().copied());
    let rods = (1..).map(Part::Rod).zip(pose.rods.iter().copied());
    [(Part::Bar, pose.bar)].into_iter().chain(rings).chain(rods).collect()
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

impl Checker {
    pub fn new(rings: usize) -> Self {
        let shapes = Shapes::new(rings);
        Self {
            runs: [&shapes.bar, &shapes.ring, &shapes.rod].map(Runs::new),
            shapes,
            gaps: HashMap::new(),
        }
    }

    /// The smallest gap between two wires in a sound motion from one state to another, hands and all.
    pub fn check(
        &mut self,
        from: &State,
        to: &State,
        pose_at: impl Fn(f64) -> Pose,
    ) -> Result<f64, Failure> {
        for (progress, state) in [(0.0, from), (1.0, to)] {
            self.check_rest(&pose_at(progress), state).map_err(|flaw| (progress, flaw))?;
        }
        let samples = || (0..SAMPLES).map(|sample| sample as f64 / (SAMPLES - 1) as f64);
        let (mut smallest, mut before) = (WIDE, Vec::new());
        for progress in samples() {
            let pose = pose_at(progress);
            let now = parts(&pose);
            let moved: Vec<bool> =
                (0..now.len()).map(|index| before.get(index) != now.get(index)).collect();
            let gap = (self.check_travel(&before, &now))
                .and_then(|()| self.check_threading(&pose, &moved[1..]))
                .and_then(|()| self.check_base(&pose, &now))
                .and_then(|()| self.check_gaps(&now, &moved));
            smallest = smallest.min(gap.map_err(|flaw| (progress, flaw))?);
            before = now;
        }

        let named: Vec<_> =
            (1..=from.rings()).filter(|&ring| from.is_on(ring) != to.is_on(ring)).collect();
        let mut was = pose_at(0.0);
        for progress in samples() {
            let pose = pose_at(progress);
            self.check_hands(&was, &pose, &named).map_err(|flaw| (progress, flaw))?;
            was = pose;
        }
        Ok(smallest)
    }

    fn wire(&self, part: Part) -> &Wire {
        [&self.shapes.bar, &self.shapes.ring, &self.shapes.rod][part.shape()]
    }

    fn through_ring(&self, wire: &Wire, place: &Placement, ring: &Placement) -> usize {
        passes(wire, &place.within(ring), DVec3::NEG_X * RING_RADIUS, DVec3::Z, RING_RADIUS)
    }

    fn check_rest(&self, pose: &Pose, state: &State) -> Result<(), Flaw> {
        require(*pose == Pose::rest(state), Flaw::NotAtRest)?;
        (1..).zip(&pose.rings).try_for_each(|(ring, place)| {
            let circles = self.through_ring(&self.shapes.bar, &pose.bar, place) == 2;
            let below = self
                .shapes
                .ring
                .points
                .iter()
                .all(|&point| place.apply(point).z < pose.bar.origin.z);
            require(if state.is_on(ring) { circles } else { below }, Flaw::WrongSide { ring })
        })
    }

    fn check_travel(
        &self,
        before: &[(Part, Placement)],
        now: &[(Part, Placement)],
    ) -> Result<(), Flaw> {
        before.iter().zip(now).filter(|(was, is)| was != is).try_for_each(
            |((part, was), (_, is))| {
                let wire = self.wire(*part);
                let points = if was.turn == is.turn { &wire.points[..1] } else { &wire.points };
                require(
                    points
                        .iter()
                        .all(|&point| was.apply(point).distance(is.apply(point)) <= wire.radius),
                    Flaw::Jumps(*part),
                )
            },
        )
    }

    /// Whether every ring is in its eye and round the rod in front.
    pub fn check_links(&self, pose: &Pose) -> Result<(), Flaw> {
        self.check_threading(pose, &vec![true; 2 * pose.rings.len()])
    }

    /// `moved` is for the rings and then the rods.
    fn check_threading(&self, pose: &Pose, moved: &[bool]) -> Result<(), Flaw> {
        let count = pose.rings.len();
        for (index, (place, rod)) in pose.rings.iter().zip(&pose.rods).enumerate() {
            let ring = index + 1;
            if moved[index] || moved[count + index] {
                let in_eye = passes(
                    &self.shapes.ring,
                    &place.within(rod),
                    DVec3::ZERO,
                    DVec3::Y,
                    EYE_RADIUS,
                );
                require(in_eye == 1, Flaw::OutOfItsEye { ring })?;
            }
            if index > 0 && (moved[index] || moved[count + index - 1]) {
                let threaded = self.through_ring(&self.shapes.rod, &pose.rods[index - 1], place);
                require(threaded == 1, Flaw::Unthreaded { ring })?;
            }
        }
        Ok(())
    }

    fn check_base(&self, pose: &Pose, parts: &[(Part, Placement)]) -> Result<(), Flaw> {
        let (top, first_hole) = (BASE_THICKNESS / 2.0, -rod_x(pose.rods.len()) / 2.0);
        parts.iter().try_for_each(|&(part, place)| {
            let place = place.within(&pose.base);
            match part {
                Part::Rod(rod) => {
                    let [knob, neck] =
                        [ROD_LENGTH, EYE_RADIUS].map(|down| place.apply(DVec3::NEG_Z * down));
                    let in_line = |end: DVec3| {
                        (end.x - first_hole - rod_x(rod)).hypot(end.y) <= HOLE_RADIUS - ROD_WIRE
                    };
                    let spans = knob.z + KNOB_RADIUS <= 1e-9 - top && neck.z - ROD_WIRE > top;
                    require(in_line(knob) && in_line(neck) && spans, Flaw::OutOfItsHole { rod })
                }
                Part::Ring(_) => {
                    let (centre, axis) =
                        (place.apply(DVec3::NEG_X * RING_RADIUS), place.turn * DVec3::Z);
                    require(
                        centre.z - RING_RADIUS * axis.truncate().length() - RING_WIRE > top,
                        Flaw::InTheBase(part),
                    )
                }
                Part::Bar => {
                    let level = (place.turn * DVec3::Z).abs_diff_eq(DVec3::Z, 1e-9);
                    require(level && place.origin.z - BAR_WIRE > top, Flaw::InTheBase(part))
                }
            }
        })
    }

    fn check_gaps(&mut self, parts: &[(Part, Placement)], moved: &[bool]) -> Result<f64, Flaw> {
        let mut smallest = WIDE;
        for (i, (a, here)) in parts.iter().enumerate() {
            for (j, (b, there)) in parts.iter().enumerate().skip(i + 1) {
                // A ring reaches a diameter from its eye, and a rod in its hole far less along the bar.
                let out_of_reach = *a != Part::Bar
                    && (here.origin.x - there.origin.x).abs()
                        > 4.0 * RING_RADIUS + 2.0 * RING_WIRE + WIDE;
                if out_of_reach || !(moved[i] || moved[j]) {
                    continue;
                }
                let place = there.within(here);
                let ([x, y, z], [p, q, r, s]) = (place.origin.to_array(), place.turn.to_array());
                let meeting = (
                    a.shape(),
                    b.shape(),
                    [x, y, z, p, q, r, s].map(|value| (value * 1e6).round() as i64),
                );
                let gap = *self.gaps.entry(meeting).or_insert_with(|| {
                    self.runs[a.shape()].gap(&self.runs[b.shape()], &place, WIDE)
                });
                // Both centre lines may be that far from their true curves.
                require(gap > 2.0 * TOLERANCE, Flaw::Overlap(*a, *b))?;
                smallest = smallest.min(gap);
            }
        }
        Ok(smallest)
    }
}
