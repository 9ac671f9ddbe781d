use glam::{DQuat, DVec3, EulerRot};
use jiulianhuan::State;

use crate::Hand;
use crate::dimensions::*;
use crate::grip::{Chain, Grip, Hold, right_hand};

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

/// How a ring hangs in its eye: the eye's height, then its lean, its roll about the diameter
/// through the eye, and its swing about the rod, in degrees.
pub(crate) type Hang = [f64; 4];

pub(crate) fn at_rest(on: bool) -> Hang {
    [if on { EYE_ON } else { EYE_OFF }, LEAN, 0.0, 0.0]
}

/// Where every part is. Ring 1 and its rod come first.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    pub bar: Placement,
    /// Of the middle of the base.
    pub base: Placement,
    pub rings: Vec<Placement>,
    pub rods: Vec<Placement>,
    /// The left, which carries the rings, and the right, which holds the handle.
    pub hands: [Hand; 2],
}

impl Pose {
    pub fn rest(state: &State) -> Self {
        Self::new(0.0, state.iter().map(at_rest), Hold::AT_REST.into())
    }

    /// With the bar drawn back by `drawn`.
    pub(crate) fn new(drawn: f64, hangs: impl Iterator<Item = Hang>, grip: Grip) -> Self {
        let place = |(ring, [height, lean, roll, swing]): (usize, Hang)| {
            let eye = Placement::at(rod_x(ring), height);
            let turn = DQuat::from_euler(
                EulerRot::ZYX,
                swing.to_radians(),
                -lean.to_radians(),
                roll.to_radians(),
            );
            // The rod turns in its hole to keep the eye square to the ring's wire.
            let wire = turn * DVec3::Y;
            (
                Placement { turn, ..eye },
                Placement { turn: DQuat::from_rotation_z((-wire.x).atan2(wire.y)), ..eye },
            )
        };
        let (rings, rods): (Vec<_>, Vec<_>) = (1..).zip(hangs).map(place).unzip();
        // The base hangs on the knob of the highest rod.
        let highest = rods.iter().map(|rod| rod.origin.z).fold(EYE_ON, f64::max);
        let base = Placement::at(
            rod_x(rings.len()) / 2.0,
            highest - ROD_LENGTH + KNOB_RADIUS + BASE_THICKNESS / 2.0,
        );
        let bar = Placement::at(drawn, 0.0);
        let hands =
            [Chain { base: &base, rings: &rings }.left_hand(grip), right_hand(&bar, rings.len())];
        Self { bar, base, rings, rods, hands }
    }
}
