//! How a ring hangs in its eye.

use glam::{DQuat, DVec3, EulerRot};

use crate::Placement;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hang {
    /// Of the eye's centre, above the rails.
    pub height_mm: f64,
    /// Below the level, toward the tip.
    pub lean_deg: f64,
    /// About the diameter through the eye.
    pub roll_deg: f64,
    /// About the rod.
    pub swing_deg: f64,
    /// How far the ring's wire is behind the eye's centre, and above it.
    pub back_mm: f64,
    pub up_mm: f64,
}

impl Hang {
    /// From its fields in order, for tables and for arithmetic on all of them at once.
    pub const fn of(numbers: [f64; 6]) -> Self {
        let [height_mm, lean_deg, roll_deg, swing_deg, back_mm, up_mm] = numbers;
        Self { height_mm, lean_deg, roll_deg, swing_deg, back_mm, up_mm }
    }

    pub fn numbers(self) -> [f64; 6] {
        [self.height_mm, self.lean_deg, self.roll_deg, self.swing_deg, self.back_mm, self.up_mm]
    }

    /// Where the ring and its rod are, with the rod at `x`.
    pub(crate) fn placed(self, x: f64) -> (Placement, Placement) {
        let [swing, lean, roll] =
            [self.swing_deg, self.lean_deg, self.roll_deg].map(f64::to_radians);
        let turn = DQuat::from_euler(EulerRot::ZYX, swing, -lean, roll);
        // The rod turns in its hole to keep the eye square to the ring's wire.
        let wire = turn * DVec3::Y;
        let rod = Placement {
            turn: DQuat::from_rotation_z((-wire.x).atan2(wire.y)),
            ..Placement::at(x, self.height_mm)
        };
        (Placement { turn, origin: rod.apply(DVec3::new(self.back_mm, 0.0, self.up_mm)) }, rod)
    }
}
