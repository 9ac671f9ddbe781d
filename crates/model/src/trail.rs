//! A move as a finger drags it. The bar stays still, so that the ring is seen to go round it.

use glam::DVec3;

use crate::{Camera, Motion, Pose, Sizes, Stage, View};

const STEPS: usize = 160;

impl Pose {
    /// The same, moved so that the bar is where it rests.
    pub fn with_bar_still(mut self) -> Self {
        let drawn = self.bar.origin;
        let parts = self.rings.iter_mut().chain(&mut self.rods);
        parts.chain([&mut self.bar, &mut self.base]).for_each(|part| part.origin -= drawn);
        self
    }
}

impl Motion {
    /// Where the finger is at equal steps of progress, from 0 to 1.
    pub fn trail(&self) -> Vec<DVec3> {
        let lean = self.sizes.lean.to_radians();
        let to_centre = -self.sizes.ring_radius * DVec3::new(lean.cos(), 0.0, lean.sin());
        let finger = |progress: f64| {
            self.pose(progress).with_bar_still().rings[self.mv().ring() - 1].origin + to_centre
        };
        // While the lead ring is put back, this one doubles on its tracks. The finger goes straight.
        let spans = self.timeline().into_iter().filter(|&(stage, _)| stage > Stage::ThroughTheSlot);
        let straight = spans.map(|(_, span)| span).reduce(|first, last| [first[0], last[1]]);
        let at = |progress: f64| match straight {
            Some([start, end]) if (start..end).contains(&progress) => {
                finger(start).lerp(finger(end), (progress - start) / (end - start))
            }
            _ => finger(progress),
        };
        (0..=STEPS).map(|step| at(step as f64 / STEPS as f64)).collect()
    }
}

impl Camera {
    /// It holds every move of this many rings, so that the picture stays still under the finger.
    /// The base and the handle are left out, to make the path large.
    pub fn for_dragging(sizes: &Sizes, rings: usize) -> Self {
        let front = -(sizes.tip_ahead + sizes.rod_x(rings.max(2) - 1) + 1.5 * sizes.ring_radius);
        let points = [
            DVec3::new(front, 0.0, sizes.eye_on + sizes.lift + sizes.eye_radius),
            DVec3::new(front, 0.0, sizes.eye_off - 1.6 * sizes.ring_radius),
            DVec3::new(sizes.rod_x(rings) + 2.0 * sizes.rails_behind, 0.0, 0.0),
        ];
        Self::holding(View { round: 14.0, above: 24.0 }, &points, 6.0)
    }
}
