//! Checks a motion against the centre lines alone. It knows nothing of how the motion is made.

pub(crate) mod distance;
pub(crate) mod hands;

use std::collections::HashMap;

use distance::{Runs, passes};
pub use distance::{between as segment_distance, from_point as point_distance};
use glam::DVec3;
use jiulianhuan::State;

use crate::shape::TOLERANCE;
use crate::{Digit, Hand, Placement, Pose, Shapes, Side, Sizes, Wire};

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
    sizes: Sizes,
    shapes: Shapes,
    runs: [Runs; 3],
    /// The same parts meet in the same way in many moves.
    gaps: HashMap<Meeting, f64>,
}

impl Part {
    pub(crate) fn shape(self) -> usize {
        match self {
            Self::Bar => 0,
            Self::Ring(_) => 1,
            Self::Rod(_) => 2,
        }
    }
}

pub(crate) fn parts(pose: &Pose) -> Vec<(Part, Placement)> {
    let rings = (1..).map(Part::Ring).zip(pose.rings.iter().copied());
    let rods = (1..).map(Part::Rod).zip(pose.rods.iter().copied());
    [(Part::Bar, pose.bar)].into_iter().chain(rings).chain(rods).collect()
}

/// The room that the bar, a ring and a rod are each proved to have, all but the rod's knob.
pub fn proved_shapes(sizes: &Sizes, rings: usize) -> [Vec<Wire>; 3] {
    let Shapes { bar, ring, rod, .. } = Shapes::new(sizes, rings);
    let capsule = |radius, ends: [DVec3; 2]| Wire { radius, closed: false, points: ends.into() };
    let (mut bar, mut rod) = (vec![bar], vec![rod]);
    if sizes.neck_length > 0.0 {
        // It fills the neck out to both wires' centre lines, at their full height.
        let radius = sizes.half_neck.hypot(sizes.bar_wire);
        bar.push(capsule(radius, sizes.neck(rings).map(|x| DVec3::X * x)));
    }
    if sizes.stem > sizes.rod_wire {
        // Its round end stays out of the eye's opening.
        let top = sizes.eye_radius + sizes.stem - sizes.rod_wire;
        rod.push(capsule(sizes.stem, [sizes.rod_length, top].map(|down| DVec3::NEG_Z * down)));
    }
    [bar, vec![ring], rod]
}

pub(crate) fn runs(sizes: &Sizes, rings: usize) -> [Runs; 3] {
    proved_shapes(sizes, rings).map(|wires| Runs::new(&wires))
}

fn samples() -> impl Iterator<Item = f64> {
    (0..SAMPLES).map(|sample| sample as f64 / (SAMPLES - 1) as f64)
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

impl Checker {
    pub fn new(sizes: Sizes, rings: usize) -> Self {
        let (shapes, runs) = (Shapes::new(&sizes, rings), runs(&sizes, rings));
        Self { sizes, shapes, runs, gaps: HashMap::new() }
    }

    /// The smallest gap between two parts in a sound motion from one state to another.
    pub fn check_parts(
        &mut self,
        from: &State,
        to: &State,
        pose_at: impl Fn(f64) -> Pose,
    ) -> Result<f64, Failure> {
        for (progress, state) in [(0.0, from), (1.0, to)] {
            self.check_rest(&pose_at(progress), state).map_err(|flaw| (progress, flaw))?;
        }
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
        Ok(smallest)
    }

    /// Whether the hands make that motion as hands can.
    pub fn check_hands(
        &self,
        from: &State,
        to: &State,
        held_at: impl Fn(f64) -> (Pose, [Hand; 2]),
    ) -> Result<(), Failure> {
        for progress in [0.0, 1.0] {
            let (pose, hands) = held_at(progress);
            require(hands == pose.hands_at_rest(), Flaw::NotAtRest).map_err(|it| (progress, it))?;
        }
        let named: Vec<_> =
            (1..=from.rings()).filter(|&ring| from.is_on(ring) != to.is_on(ring)).collect();
        let mut was = held_at(0.0);
        for progress in samples() {
            let now = held_at(progress);
            self.check_hold(&was, &now, &named).map_err(|flaw| (progress, flaw))?;
            was = now;
        }
        Ok(())
    }

    fn wire(&self, part: Part) -> &Wire {
        [&self.shapes.bar, &self.shapes.ring, &self.shapes.rod][part.shape()]
    }

    /// The centre of a rod's knob, and the bottom of its eye.
    fn stem(&self, rod: &Placement) -> [DVec3; 2] {
        [self.sizes.rod_length, self.sizes.eye_radius].map(|down| rod.apply(DVec3::NEG_Z * down))
    }

    fn through_ring(&self, wire: &Wire, place: &Placement, ring: &Placement) -> usize {
        passes(
            wire,
            &place.within(ring),
            DVec3::NEG_X * self.sizes.ring_radius,
            DVec3::Z,
            self.sizes.ring_radius,
        )
    }

    fn check_rest(&self, pose: &Pose, state: &State) -> Result<(), Flaw> {
        require(*pose == Pose::rest(self.sizes, state), Flaw::NotAtRest)?;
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
                    self.sizes.eye_radius,
                );
                require(in_eye == 1, Flaw::OutOfItsEye { ring })?;
            }
            if index > 0 && (moved[index] || moved[count + index - 1]) {
                // A large eye may dip into the ring, so the way is from the knob to the rod's own ring.
                let [knob, neck] = self.stem(&pose.rods[index - 1]);
                let points = vec![knob, neck, pose.rings[index - 1].origin];
                let way = Wire { radius: 0.0, closed: false, points };
                let threaded = self.through_ring(&way, &Placement::at(0.0, 0.0), place);
                require(threaded == 1, Flaw::Unthreaded { ring })?;
            }
        }
        Ok(())
    }

    fn check_base(&self, pose: &Pose, parts: &[(Part, Placement)]) -> Result<(), Flaw> {
        let (top, first_hole) =
            (self.sizes.base_thickness / 2.0, -self.sizes.rod_x(pose.rods.len()) / 2.0);
        parts.iter().try_for_each(|&(part, place)| {
            let place = place.within(&pose.base);
            match part {
                Part::Rod(rod) => {
                    let [knob, neck] = self.stem(&place);
                    let in_line = |end: DVec3| {
                        (end.x - first_hole - self.sizes.rod_x(rod)).hypot(end.y)
                            <= self.sizes.hole_radius - self.sizes.stem
                    };
                    let spans = knob.z + self.sizes.knob_radius <= 1e-9 - top
                        && neck.z - self.sizes.stem > top;
                    require(in_line(knob) && in_line(neck) && spans, Flaw::OutOfItsHole { rod })
                }
                Part::Ring(_) => {
                    let (centre, axis) =
                        (place.apply(DVec3::NEG_X * self.sizes.ring_radius), place.turn * DVec3::Z);
                    require(
                        centre.z
                            - self.sizes.ring_radius * axis.truncate().length()
                            - self.sizes.ring_wire
                            > top,
                        Flaw::InTheBase(part),
                    )
                }
                Part::Bar => {
                    let level = (place.turn * DVec3::Z).abs_diff_eq(DVec3::Z, 1e-9);
                    require(
                        level && place.origin.z - self.sizes.bar_wire > top,
                        Flaw::InTheBase(part),
                    )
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
                        > 4.0 * self.sizes.ring_radius + 2.0 * self.sizes.ring_wire + WIDE;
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
