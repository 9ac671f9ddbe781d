//! Where the hands go. Each working fingertip is given a place on the puzzle, and the wrist follows them.
//!
//! The left hand is behind the rings with its palm to the holder, so it hides little. Its ring finger
//! carries the base, its little finger pushes a rod up by the knob, and its thumb and forefinger
//! pinch that rod's ring. The right hand pinches the end of the handle.

use glam::{DQuat, DVec2, DVec3, EulerRot, dvec3};

use crate::hand::Angles;
use crate::hand::Digit::{self, *};
use crate::{Hand, Placement, Pose, Side};

/// How far a fingertip gives where it presses, in millimetres.
pub(crate) const GIVE: f64 = 0.3;

/// One way to hold the wire puzzle. Where there are two of a thing, they are the thumb's and the forefinger's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    /// The left wrist's heading, pitch and roll, and its place from the working fingertips.
    pub left_turn_deg: [f64; 3],
    pub left_wrist_mm: [f64; 3],
    /// Where they wait, from the eye.
    pub waiting_mm: [[f64; 3]; 2],
    /// Where a ring is pinched, round its far side from the eye.
    pub pinch_deg: f64,
    /// Where they are round the wire, from straight behind it.
    pub round_the_wire_deg: [f64; 2],
    /// How far both roll under the wire as the ring turns edgewise, to clear the ring in front.
    pub roll_under_deg: f64,
    /// Over which part of a ring's way down the pinch opens, since it cannot follow past the rails.
    pub letting_go_percent: [f64; 2],
    /// The middle finger has no work. Its bend, spread and curl are this much less than its neighbours' mean.
    pub idle_deg: [f64; 3],
    /// How they and the little finger back out from among the wires to change rings.
    pub back_out_mm: [[f64; 3]; 3],
    /// The right wrist's heading, pitch and roll, and where the handle ends in its frame.
    pub right_turn_deg: [f64; 3],
    pub handle_in_hand_mm: [f64; 3],
}

impl Grip {
    /// What `cargo xtask grip` prints.
    pub const FOUND: Self = Grip {
        left_turn_deg: [2.0, 2.0, -23.2],
        left_wrist_mm: [-116.8, 40.4, -23.2],
        waiting_mm: [[-20.0, 40.0, -10.0], [20.0, 40.0, -30.0]],
        pinch_deg: 96.4,
        round_the_wire_deg: [64.4, -82.8],
        roll_under_deg: -50.0,
        letting_go_percent: [24.0, 59.6],
        idle_deg: [14.0, 10.8, 9.2],
        back_out_mm: [[0.0, 10.0, 0.0], [0.0, 10.0, 0.0], [-0.8, 8.0, -3.6]],
        right_turn_deg: [170.0, 2.8, 0.4],
        handle_in_hand_mm: [100.0, 50.0, 37.6],
    };
}

/// The rings that the left hand works on, each by its number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hold {
    pub thumb: usize,
    pub forefinger: usize,
    pub rod: usize,
    /// From 0, with the thumb and forefinger on their rings, to 1, with both clear of them.
    pub open: f64,
}

impl Hold {
    /// Ring 1 is every other move, so the hand waits there.
    pub const AT_REST: Self = Self { open: 1.0, ..Self::of(1) };

    pub const fn of(ring: usize) -> Self {
        Self { thumb: ring, forefinger: ring, rod: ring, open: 0.0 }
    }

    fn ring_of(self, digit: Digit) -> usize {
        match digit {
            Thumb => self.thumb,
            Forefinger => self.forefinger,
            _ => self.rod,
        }
    }

    /// The pinch tilts the ring, and the rod lowers it the rest of the way.
    pub fn through_the_slot(self, grip: &Grip, down: f64) -> Self {
        let [from, to] = grip.letting_go_percent;
        Self { open: ramp(100.0 * down, from, to), ..self }
    }
}

/// The left hand on its way from one hold to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Regrip {
    pub from: Hold,
    pub to: Hold,
    pub part: f64,
}

impl From<Hold> for Regrip {
    fn from(hold: Hold) -> Self {
        Self { from: hold, to: hold, part: 0.0 }
    }
}

/// Eases from 0 at `from` to 1 at `to`.
pub(crate) fn ramp(value: f64, from: f64, to: f64) -> f64 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

fn turned([heading, pitch, roll]: [f64; 3]) -> DQuat {
    DQuat::from_euler(EulerRot::ZYX, heading.to_radians(), pitch.to_radians(), roll.to_radians())
}

impl Pose {
    /// The left, which carries the rings, and the right, which holds the handle.
    pub fn hands_at_rest(&self) -> [Hand; 2] {
        Grip::FOUND.hands(self, Hold::AT_REST.into())
    }
}

/// Each working digit, and where the centre of its tip should be.
pub(crate) type Aims<const DIGITS: usize> = [(Digit, DVec3); DIGITS];

impl Grip {
    pub(crate) fn hands(&self, pose: &Pose, regrip: Regrip) -> [Hand; 2] {
        [self.left_hand(self.left_aims(pose, regrip)), self.right_hand(pose)]
    }

    /// The thumb's or the forefinger's tip on the far side of a ring.
    fn on_ring(&self, pose: &Pose, digit: Digit, ring: usize) -> DVec3 {
        let place = &pose.rings[ring - 1];
        let outward = DVec2::from_angle(self.pinch_deg.to_radians()).extend(0.0);
        let wire = place.apply(pose.sizes.ring_radius * (outward - DVec3::X));
        let along = place.turn * DVec3::Z.cross(outward);
        let behind = DVec3::Y.reject_from_normalized(along).normalize();
        let edgewise = (place.turn * DVec3::Y).z;
        let round = self.round_the_wire_deg[digit as usize] + self.roll_under_deg * edgewise;
        let round = DVec2::from_angle(round.to_radians());
        wire + (behind * round.x + behind.cross(along) * round.y)
            * (digit.tip_radius() + pose.sizes.ring_wire)
    }

    /// The centre of a working digit's tip.
    fn tip(&self, pose: &Pose, digit: Digit, hold: Hold) -> DVec3 {
        let (sizes, radius) = (&pose.sizes, digit.tip_radius());
        let eye = pose.rings[hold.rod - 1].origin;
        match digit {
            Thumb | Forefinger => self
                .on_ring(pose, digit, hold.ring_of(digit))
                .lerp(eye + DVec3::from(self.waiting_mm[digit as usize]), hold.open),
            LittleFinger => eye - DVec3::Z * (sizes.rod_length + sizes.knob_radius + radius),
            // Under the base's far edge and beside the next rod, which steadies ring 2 of the pair.
            _ => dvec3(
                (eye.x + sizes.pitch).min(sizes.rod_x(pose.rings.len()) + sizes.base_end),
                sizes.knob_radius + radius - 2.0 * GIVE,
                pose.base.origin.z - sizes.base_thickness / 2.0 - radius + GIVE,
            ),
        }
    }

    pub(crate) fn left_aims(&self, pose: &Pose, Regrip { from, to, part }: Regrip) -> Aims<4> {
        let along = ramp(part, 0.1, 0.9);
        // A long way is covered fast, and the fingers must be out before they come to the next rod.
        let rods_passed = along.min(1.0 - along) * from.rod.abs_diff(to.rod) as f64;
        let out = ramp(part.min(1.0 - part), 0.0, 0.3).max(ramp(rods_passed, 0.0, 0.7));
        let [thumb, fore, little] = self.back_out_mm.map(DVec3::from);
        let ways_out =
            [(Thumb, thumb), (Forefinger, fore), (RingFinger, DVec3::ZERO), (LittleFinger, little)];
        ways_out.map(|(digit, way_out)| {
            let backed = if from.ring_of(digit) == to.ring_of(digit) { 0.0 } else { out };
            let tip = self.tip(pose, digit, from).lerp(self.tip(pose, digit, to), along);
            (digit, tip + way_out * backed)
        })
    }

    pub(crate) fn left_hand(&self, aims: Aims<4>) -> Hand {
        let middle = aims.iter().map(|(_, tip)| tip).sum::<DVec3>() / 4.0;
        let origin = middle + DVec3::from(self.left_wrist_mm);
        let mut hand =
            Hand::new(Side::Left, Placement { turn: turned(self.left_turn_deg), origin });
        let [_, fore, ring, _] = aims.map(|(digit, tip)| hand.reach(digit, tip));
        let [bend, spread, curl] = self.idle_deg;
        let idle = Angles {
            bend: fore.bend.midpoint(ring.bend) - bend,
            spread: fore.spread.midpoint(ring.spread) - spread,
            curl: fore.curl.midpoint(ring.curl) - curl,
        };
        hand.set(MiddleFinger, idle);
        hand
    }

    pub(crate) fn right_hand(&self, pose: &Pose) -> Hand {
        let turn = turned(self.right_turn_deg);
        let origin = pose.handle_end() - turn * DVec3::from(self.handle_in_hand_mm);
        let mut hand = Hand::new(Side::Right, Placement { turn, origin });
        for (digit, tip) in right_aims(pose) {
            hand.reach(digit, tip);
        }
        for (digit, bend) in [(MiddleFinger, 38.0), (RingFinger, 46.0), (LittleFinger, 52.0)] {
            hand.set(digit, Angles { bend, spread: 0.0, curl: 72.0 });
        }
        hand
    }
}

pub(crate) fn right_aims(pose: &Pose) -> Aims<2> {
    let (end, wire) = (pose.handle_end(), pose.sizes.bar_wire);
    // The handle lies across the whole forefinger, which is thicker than its tip.
    let below = Forefinger.build().radii[0] + wire - GIVE;
    [(Thumb, end + DVec3::Z * (Thumb.tip_radius() + wire)), (Forefinger, end - DVec3::Z * below)]
}
