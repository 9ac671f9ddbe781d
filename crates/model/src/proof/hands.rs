//! Checks the hands against their bones alone. It knows nothing of the grip.

use glam::DVec3;

use super::distance::{between, from_point};
use super::{Checker, Flaw, Part, parts, require};
use crate::hand::MOST_CURL;
use crate::{Bone, Digit, Hand, Placement, Pose, Side};

/// How far a wire, the base or another finger may press into a hand.
const FLESH: f64 = 1.0;
/// A finger this near to a part holds it.
const TOUCH: f64 = 2.0;
/// The farthest that a joint may travel between two samples: a third of the thinnest finger's radius.
const STEP: f64 = 2.0;
/// For rounding, in millimetres and in degrees.
const SLACK: f64 = 1e-4;

impl Checker {
    /// `was` is the sample before, and `named` the rings that the move changes.
    pub(super) fn check_hold(
        &self,
        (was, were): &(Pose, [Hand; 2]),
        (pose, hands): &(Pose, [Hand; 2]),
        named: &[usize],
    ) -> Result<(), Flaw> {
        let bones = hands.each_ref().map(|hand| hand.bones().collect::<Vec<_>>());
        let mut touched = [Vec::new(), Vec::new()];
        for (index, side) in [Side::Left, Side::Right].into_iter().enumerate() {
            let (hand, own) = (&hands[index], &bones[index]);
            let steady = were[index]
                .bones()
                .zip(own)
                .all(|(was, is)| (0..2).all(|end| was.ends[end].distance(is.ends[end]) <= STEP));
            require(steady, Flaw::HandJumps(side))?;
            Digit::ALL.into_iter().try_for_each(|digit| {
                require(hand.side == side && is_natural(hand, digit), Flaw::Unnatural(side, digit))
            })?;
            for (part, place) in parts(pose) {
                for bone in own {
                    let gap = self.gap(bone, part, &place);
                    require(gap >= -FLESH, Flaw::HandInAWire(side, part))?;
                    if gap < TOUCH && bone.digit.is_some() {
                        touched[index].push((part, bone));
                    }
                }
            }
            let base = own.iter().map(|bone| gap_to_base(bone, pose)).fold(TOUCH, f64::min);
            require(base >= -FLESH, Flaw::HandInTheBase(side))?;
            require(side == Side::Right || base < TOUCH, Flaw::LetsGo(side))?;
            require(!is_tangled(own, &bones[1 - index]), Flaw::HandInAHand(side))?;
        }

        let [left, right] = touched;
        let sizes = &self.sizes;
        let rails_end = pose.bar.origin.x + sizes.rod_x(pose.rods.len()) + sizes.rails_behind;
        let neck = rails_end + 2.0 * sizes.neck_bend + sizes.neck_length;
        let on_handle = |above: bool| {
            right.iter().any(|&(part, Bone { ends: [_, end], .. })| {
                part == Part::Bar && end.x > neck && (end.z > pose.bar.origin.z) == above
            })
        };
        require(on_handle(true) && on_handle(false), Flaw::LetsGo(Side::Right))?;

        let is_held =
            |ring| left.iter().any(|(part, _)| [Part::Ring(ring), Part::Rod(ring)].contains(part));
        let moves = |ring: &usize| was.rings[ring - 1] != pose.rings[ring - 1];
        // Each ring lies on the one behind, so the last that moves carries those in front of it.
        let last = (1..=pose.rings.len()).rfind(moves);
        let mut handled = named.iter().copied().filter(moves).chain(last);
        handled.try_for_each(|ring| require(is_held(ring), Flaw::Unheld { ring }))
    }

    /// No more than `TOUCH`.
    pub(crate) fn gap(&self, bone: &Bone, part: Part, place: &Placement) -> f64 {
        let [from, to] = bone.ends.map(|end| end.x - place.origin.x);
        let reach = 2.0 * self.sizes.ring_radius + self.sizes.ring_wire + bone.radius + TOUCH;
        if part != Part::Bar && (from.min(to) > reach || from.max(to) < -reach) {
            return TOUCH;
        }
        let ends = bone.ends.map(|end| place.turn.conjugate() * (end - place.origin));
        let wire = self.runs[part.shape()].gap_to_capsule(ends, bone.radius, TOUCH);
        let Part::Rod(_) = part else { return wire };
        // The knob counts against flesh, but only the rod's own wire counts as a touch.
        let knob = from_point(DVec3::NEG_Z * self.sizes.rod_length, ends)
            - self.sizes.knob_radius
            - bone.radius;
        if knob < -FLESH { knob } else { wire }
    }
}

pub(crate) fn gap_to_base(bone: &Bone, pose: &Pose) -> f64 {
    let half = DVec3::from(pose.sizes.base(pose.rods.len())) / 2.0;
    let [from, to] = bone.ends.map(|end| pose.base.turn.conjugate() * (end - pose.base.origin));
    let at = |part: f64| (from.lerp(to, part).abs() - half).max(DVec3::ZERO).length();
    if at(0.5) - from.distance(to) / 2.0 > bone.radius + TOUCH {
        return TOUCH;
    }
    // The distance to a box has one dip along a line.
    let (mut start, mut end) = (0.0, 1.0);
    while end - start > 1e-3 {
        let third = (end - start) / 3.0;
        if at(start + third) < at(end - third) { end -= third } else { start += third }
    }
    at(start) - bone.radius
}

fn is_tangled(own: &[Bone], others: &[Bone]) -> bool {
    let meet = |a: &Bone, b: &Bone| between(a.ends, b.ends) < a.radius + b.radius - FLESH;
    own.iter().filter(|bone| bone.digit.is_some()).any(|bone| {
        let neighbours =
            own.iter().filter(|other| other.digit.is_some() && other.digit != bone.digit);
        neighbours.chain(others).any(|other| meet(bone, other))
    })
}

/// Whether its bones are their lengths, its root is within its limits, and its two hinges close in one plane.
fn is_natural(hand: &Hand, digit: Digit) -> bool {
    let (build, joints) = (digit.build(), hand.digits[digit as usize].map(|joint| hand.own(joint)));
    let bones = [0, 1, 2].map(|bone| joints[bone + 1] - joints[bone]);
    let sized = bones
        .iter()
        .zip(build.lengths)
        .all(|(bone, length)| (bone.length() - length).abs() < SLACK);
    let ([along, toward, side], [first, second, third]) =
        (build.axes(), bones.map(DVec3::normalize));
    let within = |angle: f64, least: f64, most: f64| {
        (least - SLACK..=most + SLACK).contains(&angle.to_degrees())
    };
    let hinge = side.reject_from_normalized(first).normalize();
    let closes = |from: DVec3, to: DVec3| {
        to.dot(hinge).abs() < SLACK
            && within(to.cross(from).dot(hinge).atan2(from.dot(to)), 0.0, MOST_CURL)
    };
    sized
        && joints[0].distance(build.root) < SLACK
        && within(first.dot(toward).atan2(first.dot(along)), *build.bend.start(), *build.bend.end())
        && within(first.dot(side).asin(), -build.spread, build.spread)
        && closes(first, second)
        && closes(second, third)
}
