//! A life-size hand of capsules, like an artist's mannequin.
//!
//! The sizes are in a left hand's own frame: the wrist is at the origin, the fingers point along x,
//! the thumb's side is +z, and the palm faces −y. A right hand is its mirror image in y.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3, dvec3};

use crate::Placement;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn name(self) -> &'static str {
        ["left", "right"][self as usize]
    }

    /// Between a left hand's frame and this hand's, either way.
    fn flip(self, point: DVec3) -> DVec3 {
        if self == Self::Left { point } else { point.with_y(-point.y) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Digit {
    Thumb,
    Forefinger,
    MiddleFinger,
    RingFinger,
    LittleFinger,
}

/// How a digit is made. Angles are in degrees.
pub struct Build {
    pub name: &'static str,
    pub root: DVec3,
    /// Where it points when straight, and roughly where it bends to.
    along: DVec3,
    toward: DVec3,
    /// From joint to joint. The last ends at the centre of the fingertip.
    pub lengths: [f64; 3],
    pub radii: [f64; 3],
    /// How far the root joint bends, and how far it swings to either side.
    pub bend: RangeInclusive<f64>,
    pub spread: f64,
}

/// The middle joint bends this far, in degrees, and the last follows it in proportion.
pub const MOST_CURL: f64 = 100.0;
const LAST_JOINT: f64 = 0.65;

const fn finger(name: &'static str, root: DVec3, lengths: [f64; 3], radius: f64) -> Build {
    Build {
        name,
        root,
        // The fingers fan out from the wrist.
        along: dvec3(1.0, 0.0, root.z / 250.0),
        toward: DVec3::NEG_Y,
        lengths,
        radii: [radius + 1.4, radius + 0.6, radius],
        bend: -15.0..=90.0,
        spread: 25.0,
    }
}

const BUILDS: [Build; 5] = [
    Build {
        name: "thumb",
        root: dvec3(20.0, -7.0, 19.0),
        along: dvec3(0.68, -0.4, 0.62),
        toward: dvec3(0.5, -0.3, -0.8),
        lengths: [45.0, 33.0, 22.0],
        radii: [13.0, 9.6, 8.2],
        bend: -30.0..=45.0,
        spread: 35.0,
    },
    finger("forefinger", dvec3(86.0, 0.0, 27.5), [42.0, 25.0, 16.0], 7.0),
    finger("middle finger", dvec3(89.0, 2.0, 8.5), [46.0, 28.0, 17.0], 7.2),
    finger("ring finger", dvec3(84.0, 0.5, -10.5), [43.0, 27.0, 16.0], 7.0),
    finger("little finger", dvec3(75.0, -3.0, -28.0), [35.0, 20.0, 15.0], 6.3),
];

impl Digit {
    pub const ALL: [Self; 5] =
        [Self::Thumb, Self::Forefinger, Self::MiddleFinger, Self::RingFinger, Self::LittleFinger];

    pub fn build(self) -> &'static Build {
        &BUILDS[self as usize]
    }

    pub fn tip_radius(self) -> f64 {
        self.build().radii[2]
    }
}

/// A digit's joints, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Angles {
    pub bend: f64,
    pub spread: f64,
    pub curl: f64,
}

impl Build {
    /// Along the straight digit, the way that it bends, and to its side.
    pub fn axes(&self) -> [DVec3; 3] {
        let along = self.along.normalize();
        let toward = self.toward.reject_from_normalized(along).normalize();
        [along, toward, toward.cross(along)]
    }

    /// The joints in the digit's own plane, with the first bone along x.
    fn curled(&self, curl: f64) -> [DVec2; 4] {
        let mut joints = [DVec2::ZERO; 4];
        for (bone, turn) in [0.0, 1.0, 1.0 + LAST_JOINT].into_iter().enumerate() {
            joints[bone + 1] =
                joints[bone] + DVec2::from_angle(turn * curl.to_radians()) * self.lengths[bone];
        }
        joints
    }

    fn joints(&self, Angles { bend, spread, curl }: Angles) -> [DVec3; 4] {
        let [along, toward, side] = self.axes();
        let [bend, spread] = [bend, spread].map(|angle| DVec2::from_angle(angle.to_radians()));
        self.curled(curl).map(|joint| {
            let bent = bend.rotate(DVec2::new(joint.x * spread.x, joint.y));
            self.root + along * bent.x + toward * bent.y + side * joint.x * spread.y
        })
    }

    /// The angles that put the fingertip at `target`, or as near as the joints allow.
    fn reaching(&self, target: DVec3) -> Angles {
        let way = target - self.root;
        // Only the curl changes how far the tip is from the root.
        let (mut least, mut most) = (0.0, MOST_CURL);
        for _ in 0..24 {
            let curl = f64::midpoint(least, most);
            *if self.curled(curl)[3].length() > way.length() { &mut least } else { &mut most } =
                curl;
        }
        let ([along, toward, side], tip) =
            (self.axes().map(|axis| axis.dot(way)), self.curled(least)[3]);
        let widest = self.spread.to_radians().sin();
        let spread = (side / tip.x).clamp(-widest, widest).asin();
        let bend = (toward.atan2(along) - tip.y.atan2(tip.x * spread.cos())).to_degrees();
        Angles {
            bend: bend.clamp(*self.bend.start(), *self.bend.end()),
            spread: spread.to_degrees(),
            curl: least,
        }
    }
}

/// One capsule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bone {
    /// `None` in the palm and the wrist.
    pub digit: Option<Digit>,
    pub ends: [DVec3; 2],
    pub radius: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub side: Side,
    pub wrist: Placement,
    /// For each digit, its root, its two joints and the centre of its tip.
    pub digits: [[DVec3; 4]; 5],
    pub(crate) angles: [Angles; 5],
}

impl Hand {
    /// With every digit straight.
    pub(crate) fn new(side: Side, wrist: Placement) -> Self {
        let mut hand = Self { side, wrist, digits: Default::default(), angles: Default::default() };
        for digit in Digit::ALL {
            hand.set(digit, Angles::default());
        }
        hand
    }

    pub(crate) fn set(&mut self, digit: Digit, angles: Angles) {
        self.angles[digit as usize] = angles;
        self.digits[digit as usize] = digit.build().joints(angles).map(|joint| self.placed(joint));
    }

    pub(crate) fn reach(&mut self, digit: Digit, target: DVec3) -> Angles {
        let angles = digit.build().reaching(self.own(target));
        self.set(digit, angles);
        angles
    }

    fn placed(&self, point: DVec3) -> DVec3 {
        self.wrist.apply(self.side.flip(point))
    }

    /// A point in the frame that the sizes are given in.
    pub fn own(&self, point: DVec3) -> DVec3 {
        self.side.flip(self.wrist.turn.conjugate() * (point - self.wrist.origin))
    }

    /// The same bones in the same order in every pose: the wrist, the palm, and each digit from its root.
    pub fn bones(&self) -> impl Iterator<Item = Bone> {
        let wrist =
            [-7.0, 0.0, 7.0].map(|z| ([dvec3(-38.0, 0.0, 1.2 * z), dvec3(6.0, 0.0, z)], 17.0));
        // One to each knuckle and one between each two, so that the palm is smooth.
        let palm = (2..9).map(|half: usize| {
            let knuckle = BUILDS[half / 2].root.midpoint(BUILDS[half.div_ceil(2)].root);
            ([dvec3(18.0, -3.0, 0.7 * knuckle.z), knuckle - 2.0 * DVec3::X], 12.0)
        });
        let fixed = wrist.into_iter().chain(palm).map(|(ends, radius)| Bone {
            digit: None,
            ends: ends.map(|end| self.placed(end)),
            radius,
        });
        fixed.chain(Digit::ALL.into_iter().zip(&self.digits).flat_map(|(digit, joints)| {
            (0..3).map(move |bone| Bone {
                digit: Some(digit),
                ends: [joints[bone], joints[bone + 1]],
                radius: digit.build().radii[bone],
            })
        }))
    }
}
