//! Where the puzzle is seen from.

use glam::{DVec2, DVec3};

/// Degrees round from the holder's side toward the tip, and above the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub round: f64,
    pub above: f64,
}

impl View {
    /// High enough to see into the slot, and low enough for a rod that is off to end below the near rail.
    pub const AT_REST: Self = Self { round: 10.0, above: 17.0 };
    /// Over the rings, to the fingers that pinch their far side.
    pub const PINCH: Self = Self { round: 6.0, above: 44.0 };
    /// From over the handle, a ring in the slot has a rail on each side of it and nothing in front.
    /// From the side it would seem to pass before the bar.
    pub const SLOT: Self = Self { round: -48.0, above: 52.0 };
    pub const SIDE: Self = Self { round: 0.0, above: 4.0 };

    /// The picture's right and up, and the way to the eye.
    pub fn axes(self) -> [DVec3; 3] {
        let [round, above] =
            [self.round, self.above].map(|angle| DVec2::from_angle(angle.to_radians()));
        let right = DVec3::new(round.x, -round.y, 0.0);
        let eye = right.cross(DVec3::Z) * above.x + DVec3::Z * above.y;
        [right, eye.cross(right), eye]
    }
}

/// A view, and the least that its picture must hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub view: View,
    /// What is in the middle of the picture.
    pub target: DVec3,
    pub size: DVec2,
}

impl Camera {
    /// The closest one that holds `points`, with `margin` round them.
    pub fn holding(view: View, points: &[DVec3], margin: f64) -> Self {
        let axes = view.axes();
        let seen = points.iter().map(|&point| DVec3::from(axes.map(|axis| axis.dot(point))));
        let least = seen.clone().fold(DVec3::INFINITY, DVec3::min);
        let most = seen.fold(DVec3::NEG_INFINITY, DVec3::max);
        let middle = least.midpoint(most);
        Self {
            view,
            target: axes[0] * middle.x + axes[1] * middle.y + axes[2] * middle.z,
            size: (most - least).truncate() + 2.0 * margin,
        }
    }

    /// Gives a point's place to the right of the middle, above it, and in front of it.
    pub fn lens(&self) -> impl Fn(DVec3) -> DVec3 + use<> {
        let (axes, target) = (self.view.axes(), self.target);
        move |point| axes.map(|axis| axis.dot(point - target)).into()
    }
}
