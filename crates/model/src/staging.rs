//! How a stage of a move is shown: the camera, the arrow, and what is pointed out.

use glam::{DVec3, dvec3};
use jiulianhuan::Position;

use crate::{Camera, Grip, Motion, Pose, Stage, View};

/// Room round what a picture must hold.
const MARGIN: f64 = 10.0;
const ARROW: f64 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Ring(usize),
    Tip,
    Handle,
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

/// One stage of one move.
#[derive(Clone, Debug)]
pub struct Staging<'a> {
    pub motion: &'a Motion,
    pub stage: Stage,
    /// Which of the move's three steps it belongs to, from 0.
    pub step: usize,
    /// The move's progress as it starts and ends.
    pub span: [f64; 2],
}

impl Motion {
    /// In the order that they are made.
    pub fn stagings(&self) -> Vec<Staging<'_>> {
        let steps: &[usize] = match (self.lead(), self.mv().to()) {
            (Some(_), _) => &[0, 0, 1, 1, 2, 2, 2],
            (None, Position::Off) => &[0, 0, 1, 2],
            (None, Position::On) => &[0, 1, 2, 2],
        };
        let staged = self.timeline().into_iter().zip(steps);
        staged.map(|((stage, span), &step)| Staging { motion: self, stage, step, span }).collect()
    }
}

/// The point of a ring's wire that is `degrees` round its near side from the eye.
fn on_ring(pose: &Pose, ring: usize, degrees: f64) -> DVec3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    pose.rings[ring - 1].apply(pose.sizes.ring_radius * dvec3(cos - 1.0, -sin, 0.0))
}

impl Staging<'_> {
    /// The move's progress when `part` of this stage is done.
    pub fn progress(&self, part: f64) -> f64 {
        self.span[0] * (1.0 - part) + self.span[1] * part
    }

    /// The lead ring, if there is one, and those that the move changes.
    fn rings(&self) -> impl Iterator<Item = usize> {
        self.motion.lead().into_iter().chain(self.motion.mv().rings())
    }

    /// The rings that the stage is about. While the lead ring is put back, that is the only one.
    pub fn named(&self) -> impl Iterator<Item = usize> {
        let only_lead = matches!(self.stage, Stage::DrawBackAgain | Stage::LeadBackOn);
        self.rings().take(if only_lead { 1 } else { 2 })
    }

    /// The ring to watch: the lead while it is put back, and otherwise the last that moves.
    pub fn watched(&self) -> usize {
        self.motion
            .lead()
            .filter(|_| self.stage >= Stage::DrawBackAgain)
            .unwrap_or(self.motion.mv().ring())
    }

    /// It holds the rings, the tip and the fingers at work on them. It stands still through a stage,
    /// but follows the tip on its long way home. `turned` is from the side, with all the fingers at work.
    pub fn camera(&self, turned: bool, part: f64) -> Camera {
        let is_long = matches!(self.stage, Stage::DrawBack | Stage::PushHome);
        let view = match self.stage {
            _ if turned => View::SIDE,
            _ if is_long || [0.0, 1.0].contains(&self.progress(part)) => View::AT_REST,
            Stage::ThroughTheSlot => View::SLOT,
            _ => View::PINCH,
        };
        let parts = if is_long { &[part][..] } else { &[0.0, 0.5, 1.0] };
        let mut points: Vec<_> = parts.iter().flat_map(|&part| self.action(part)).collect();
        for &part in parts.iter().filter(|_| turned) {
            let hands = self.motion.hands(self.progress(part));
            let shown = &hands[..if is_long { 2 } else { 1 }];
            points.extend(shown.iter().flat_map(|hand| hand.digits.map(|joints| joints[3])));
        }
        Camera::holding(view, &points, MARGIN)
    }

    /// What must be in the picture when `part` of the stage is done.
    fn action(&self, part: f64) -> Vec<DVec3> {
        let pose = self.motion.pose(self.progress(part));
        let mut points = vec![DVec3::X * pose.sizes.rod_x(self.motion.mv().ring() + 1)];
        points.extend(self.arrow(part).into_iter().chain([pose.tip()]));
        // Where the thumb and forefinger should be, which needs no hand to be solved.
        let regrip = self.motion.regrip(&Grip::FOUND, self.progress(part));
        let [(_, thumb), (_, forefinger), ..] = Grip::FOUND.left_aims(&pose, regrip);
        points.extend([thumb, forefinger]);
        for ring in self.rings() {
            points.extend([90.0, 180.0, 270.0].map(|degrees| on_ring(&pose, ring, degrees)));
            // Its number stands above it.
            points.push(pose.rings[ring - 1].origin + DVec3::Z * 22.0);
        }
        points
    }

    /// From its tail to its head. One end is on what moves: the bar's tip, or the ring that is watched.
    pub fn arrow(&self, part: f64) -> [DVec3; 2] {
        let pose = self.motion.pose(self.progress(part));
        let ahead = [pose.tip(), pose.tip() - DVec3::X * ARROW];
        // In the slot it starts from the high side, so that it does not cross a rail.
        let round = if self.stage == Stage::ThroughTheSlot { 235.0 } else { 110.0 };
        let ring = on_ring(&pose, self.watched(), round);
        let is_leaving = self.motion.mv().to() == Position::Off;
        let rises = match self.stage {
            Stage::PushUnder | Stage::PushHome if is_leaving => return ahead,
            Stage::DrawBack | Stage::DrawBackAgain if !is_leaving => return ahead,
            Stage::OverTheTip => is_leaving,
            Stage::LeadBackOn | Stage::ThroughTheSlot => !is_leaving,
            _ => return [ahead[1], ahead[0]],
        };
        [ring, ring + DVec3::Z * if rises { ARROW } else { -ARROW }]
    }
}

impl Camera {
    /// The tip and the first `rings`, with room above for labels.
    pub fn on_rings(pose: &Pose, rings: usize) -> Self {
        let sizes = &pose.sizes;
        let mut points =
            vec![pose.tip(), DVec3::X * sizes.rod_x(rings + 1), DVec3::Z * (sizes.eye_on + 18.0)];
        for ring in 1..=rings {
            points.extend([0.0, 90.0, 180.0].map(|degrees| on_ring(pose, ring, degrees)));
        }
        Self::holding(View::AT_REST, &points, MARGIN)
    }

    /// From the tip to the hand on the handle, and from labels above the rings to the rods' ends.
    pub fn on_whole(pose: &Pose) -> Self {
        let sizes = &pose.sizes;
        let heights = [sizes.eye_on + 34.0, sizes.eye_off - sizes.rod_length];
        let [top, bottom] = heights.map(|z| pose.base.origin.with_z(z));
        let hand = pose.handle_end() + DVec3::X * 50.0;
        Self::holding(View::AT_REST, &[pose.tip(), hand, top, bottom], MARGIN)
    }
}

impl Subject {
    /// `among` is the rings that are numbered. Labels keep their size on a screen, so they stand
    /// farther off in a wider picture.
    pub fn pointer(self, pose: &Pose, among: &[usize], camera: &Camera) -> Pointer {
        let (sizes, [right, up, _]) = (&pose.sizes, camera.view.axes());
        let last = among.last().copied().unwrap_or(1);
        let (at, [rightward, upward]) = match self {
            Self::Ring(ring) if camera.view == View::SLOT => {
                (on_ring(pose, ring, 110.0), [-1.5, -0.9])
            }
            Self::Ring(ring) => {
                let aside = if among.len() < 2 { 0.0 } else { f64::from(ring == last) - 0.6 };
                (on_ring(pose, ring, 345.0), [aside, 1.6])
            }
            Self::Tip => (pose.tip(), [0.0, 2.0]),
            Self::Handle => (pose.handle_end() - DVec3::X * sizes.handle_radius, [-0.6, 2.2]),
            Self::Slot => (DVec3::X * (sizes.rod_x(last) + 0.4 * sizes.pitch), [2.4, 2.2]),
            Self::Rod(ring) => {
                (pose.rods[ring - 1].origin - DVec3::Z * 0.55 * sizes.rod_length, [1.8, -0.6])
            }
        };
        let off = camera.size.max_element() / 13.0;
        Pointer { label: at + off * (right * rightward + up * upward), at }
    }
}
