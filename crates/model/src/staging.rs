//! How a stage of a move is shown: the camera, the arrow, and what is pointed out.

use glam::{DVec3, dvec3};
use jiulianhuan::Position;

use crate::dimensions::*;
use crate::{Camera, Motion, Pose, Stage, View};

/// A picture wider than this makes the rings too small on a phone.
const WIDEST: f64 = 440.0;
const ARROW: f64 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Ring(usize),
    Tip,
    Slot,
    /// The rod of this ring.
    Rod(usize),
}

/// A label, and the point that its line runs to.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub label: DVec3,
    pub at: DVec3,
}

impl Stage {
    /// The view that hides least of the moving ring and the tip, as `tests/views.rs` measures.
    pub fn view(self) -> View {
        match self {
            Self::DrawBack | Self::LeadBackOn | Self::PushHome => View::SLANT,
            _ => View::SIDE,
        }
    }
}

/// One stage of one move.
#[derive(Clone, Debug)]
pub struct Staging<'a> {
    pub motion: &'a Motion,
    pub stage: Stage,
    /// The move's progress as it starts and ends.
    pub span: [f64; 2],
}

impl Motion {
    /// In the order that they are made.
    pub fn stagings(&self) -> Vec<Staging<'_>> {
        self.timeline()
            .into_iter()
            .map(|(stage, span)| Staging { motion: self, stage, span })
            .collect()
    }
}

fn tip(pose: &Pose) -> DVec3 {
    pose.bar.apply(DVec3::NEG_X * TIP_AHEAD)
}

/// The point of a ring's wire that is `degrees` round its near side from the eye.
fn on_ring(pose: &Pose, ring: usize, degrees: f64) -> DVec3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    pose.rings[ring - 1].apply(RING_RADIUS * dvec3(cos - 1.0, -sin, 0.0))
}

impl Staging<'_> {
    /// The move's progress when `part` of this stage is done.
    pub fn progress(&self, part: f64) -> f64 {
        self.span[0] * (1.0 - part) + self.span[1] * part
    }

    /// The lead ring, if there is one, and those that the move changes.
    pub fn rings(&self) -> impl Iterator<Item = usize> + Clone {
        self.motion.lead().into_iter().chain(self.motion.mv().rings())
    }

    /// The ring to watch: the lead while it is put back, and otherwise the last that moves.
    pub fn watched(&self) -> usize {
        self.motion
            .lead()
            .filter(|_| self.stage >= Stage::DrawBackAgain)
            .unwrap_or(self.motion.mv().ring())
    }

    /// It stands still through the stage, and holds the rings, the tip and the fingers that work.
    /// A long slide is the right hand's work, so that hand is taken in too where there is room.
    pub fn camera(&self, view: View) -> Camera {
        let (mut near, mut right_hand) = (Vec::new(), Vec::new());
        let is_long = matches!(self.stage, Stage::DrawBack | Stage::PushHome);
        for pose in [0.0, 0.5, 1.0].map(|part| self.motion.pose(self.progress(part))) {
            for ring in self.rings() {
                near.extend([90.0, 180.0, 270.0].map(|degrees| on_ring(&pose, ring, degrees)));
                near.push(pose.rings[ring - 1].origin + dvec3(ARROW, 0.0, 14.0));
            }
            near.push(tip(&pose));
            near.extend(pose.hands[0].digits.iter().flat_map(|joints| &joints[1..]));
            right_hand.extend(pose.hands[1].digits.iter().flat_map(|joints| &joints[1..]));
        }
        let wide = Camera::holding(view, &[&near[..], &right_hand].concat(), 14.0);
        if is_long && wide.size.x <= WIDEST { wide } else { Camera::holding(view, &near, 14.0) }
    }

    /// From its tail to its head: on the bar for a slide, and beside the rod for a ring.
    pub fn arrow(&self) -> [DVec3; 2] {
        let (x, beside) = (rod_x(self.motion.mv().ring()), rod_x(self.watched()) + PITCH / 2.0);
        let top = EYE_ON + LIFT + 8.0;
        let back = [14.0, 14.0 + ARROW].map(|behind| dvec3(x + behind, -HALF_SLOT, 0.0));
        let up = [EYE_ON + 6.0, top].map(|z| dvec3(beside, 0.0, z));
        let [from, to] = match self.stage {
            Stage::DrawBack | Stage::DrawBackAgain => back,
            Stage::PushUnder | Stage::PushHome => [back[1], back[0]],
            Stage::OverTheTip => up,
            Stage::LeadBackOn => [up[1], up[0]],
            Stage::ThroughTheSlot => [up[1], up[0].with_z(-16.0)],
        };
        if self.motion.mv().to() == Position::Off { [from, to] } else { [to, from] }
    }
}

impl Subject {
    /// `among` is the rings that are numbered. Labels keep their size on a screen, so they stand
    /// farther off in a wider picture.
    pub fn pointer(self, pose: &Pose, among: &[usize], camera: &Camera) -> Pointer {
        let off = camera.size.x / 13.0;
        let [first, last] = [among.first(), among.last()].map(|ring| rod_x(*ring.unwrap_or(&1)));
        let (at, label) = match self {
            Self::Ring(ring) => {
                let (eye, middle) = (pose.rings[ring - 1].origin, first.midpoint(last));
                let x = middle + (eye.x - middle) * (1.6 * off / PITCH).max(1.0) - 0.6 * off;
                (on_ring(pose, ring, 35.0), dvec3(x, 0.0, eye.z.max(EYE_ON) + 2.0 + off))
            }
            Self::Tip => (tip(pose), tip(pose) + off * dvec3(-2.2, 0.0, -2.4)),
            Self::Slot => {
                let at = DVec3::X * (last + PITCH / 2.0).max(tip(pose).x + HALF_SLOT);
                (at, at + off * dvec3(2.4, 0.0, 2.4))
            }
            Self::Rod(ring) => {
                let at = pose.rods[ring - 1].origin - DVec3::Z * 0.7 * ROD_LENGTH;
                (at, at + off * dvec3(2.4, 0.0, -1.0) - DVec3::Z * 0.3 * ROD_LENGTH)
            }
        };
        Pointer { label, at }
    }
}
