use glam::{DQuat, DVec3};
use jiulianhuan::State;

use crate::{Hang, Sizes};

/// Where a part is: turned about its own origin, then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub turn: DQuat,
    pub origin: DVec3,
}

impl Placement {
    pub fn at(x: f64, z: f64) -> Self {
        Self { turn: DQuat::IDENTITY, origin: DVec3::new(x, 0.0, z) }
    }

    pub fn apply(&self, point: DVec3) -> DVec3 {
        self.turn * point + self.origin
    }

    /// This place as seen from `other`.
    pub fn within(&self, other: &Self) -> Self {
        let back = other.turn.conjugate();
        Self { turn: back * self.turn, origin: back * (self.origin - other.origin) }
    }
}

/// Where every part is. Ring 1 and its rod come first.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    pub sizes: Sizes,
    pub bar: Placement,
    /// Of the middle of the base.
    pub base: Placement,
    pub rings: Vec<Placement>,
    pub rods: Vec<Placement>,
}

impl Pose {
    pub fn rest(sizes: Sizes, state: &State) -> Self {
        Self::new(sizes, 0.0, state.iter().map(|on| sizes.hanging(on, 0.0)))
    }

    /// With the bar drawn back by `drawn`.
    pub(crate) fn new(sizes: Sizes, drawn: f64, hangs: impl Iterator<Item = Hang>) -> Self {
        let place = |(ring, hang): (usize, Hang)| hang.placed(sizes.rod_x(ring));
        let (rings, rods): (Vec<_>, Vec<_>) = (1..).zip(hangs).map(place).unzip();
        // The base hangs on the knob of the highest rod.
        let highest = rods.iter().map(|rod| rod.origin.z).fold(sizes.eye_on, f64::max);
        let base = Placement::at(
            sizes.rod_x(rings.len()) / 2.0,
            highest - sizes.rod_length + sizes.knob_radius + sizes.base_thickness / 2.0,
        );
        Self { sizes, bar: Placement::at(drawn, 0.0), base, rings, rods }
    }

    /// With the bar `part` of the way up and out of rings that are all off.
    pub fn with_bar_freed(mut self, part: f64) -> Self {
        let length = self.handle_end().x - self.tip().x;
        self.bar.origin += part * DVec3::new(0.4 * length, 0.0, self.sizes.lift);
        self
    }

    pub(crate) fn tip(&self) -> DVec3 {
        self.bar.apply(DVec3::NEG_X * self.sizes.tip_ahead)
    }

    pub(crate) fn handle_end(&self) -> DVec3 {
        self.bar.apply(DVec3::X * self.sizes.handle_end(self.rings.len()))
    }
}
