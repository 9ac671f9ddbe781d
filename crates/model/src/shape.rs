//! The centre lines of the parts, each in its own frame.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DVec2, DVec3};

use crate::dimensions::*;

/// The farthest that a centre line strays from the true curve.
pub const TOLERANCE: f64 = 0.02;
/// The longest straight piece, so that pieces can be culled by where they are.
const LONGEST: f64 = 8.0;

#[derive(Clone, Debug)]
pub struct Wire {
    pub radius: f64,
    /// Whether the last point joins the first.
    pub closed: bool,
    pub points: Vec<DVec3>,
}

impl Wire {
    pub fn segments(&self) -> impl Iterator<Item = [DVec3; 2]> + '_ {
        let next = self.points.iter().cycle().skip(1);
        self.points
            .iter()
            .zip(next)
            .take(self.points.len() - usize::from(!self.closed))
            .map(|(a, b)| [*a, *b])
    }

    pub fn length(&self) -> f64 {
        self.segments().map(|[a, b]| a.distance(b)).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Shapes {
    /// Where it lies at rest.
    pub bar: Wire,
    /// Flat, with the point that lies in the eye at the origin and its centre toward −x.
    pub ring: Wire,
    /// From its knob up, then round the eye, whose centre is the origin and whose axis is y.
    pub rod: Wire,
}

impl Shapes {
    pub fn new(rings: usize) -> Self {
        let mut ring = Bender::new(DVec2::ZERO, FRAC_PI_2).bend(RING_RADIUS, TAU).points;
        ring.pop();

        let stem =
            Bender::new(DVec2::new(0.0, -ROD_LENGTH), FRAC_PI_2).straight(ROD_LENGTH - EYE_RADIUS);
        let rod = Bender { heading: 0.0, ..stem }.bend(EYE_RADIUS, TAU).points;

        Self {
            bar: Wire {
                radius: BAR_WIRE,
                closed: true,
                points: bar(rings).iter().map(|p| p.extend(0.0)).collect(),
            },
            ring: Wire {
                radius: RING_WIRE,
                closed: true,
                points: ring.iter().map(|p| p.extend(0.0)).collect(),
            },
            rod: Wire {
                radius: ROD_WIRE,
                closed: false,
                points: rod.iter().map(|p| DVec3::new(p.x, 0.0, p.y)).collect(),
            },
        }
    }
}

/// The angles through which the rails close in to the neck, and open out from it to the handle.
fn neck() -> (f64, f64) {
    (
        (1.0 - (HALF_SLOT - HALF_NECK) / (2.0 * NECK_BEND)).acos(),
        ((HALF_NECK + NECK_BEND) / (NECK_BEND + HANDLE_RADIUS)).acos(),
    )
}

/// The x at which the bar ends, at rest.
pub(crate) fn handle_end(rings: usize) -> f64 {
    let (narrowing, widening) = neck();
    let neck = 2.0 * NECK_BEND * narrowing.sin() + (NECK_BEND + HANDLE_RADIUS) * widening.sin();
    rod_x(rings) + RAILS_BEHIND + neck + HANDLE_RADIUS
}

/// One side from the tip to the end of the handle, and then its mirror image.
fn bar(rings: usize) -> Vec<DVec2> {
    let (narrowing, widening) = neck();
    let side = Bender::new(DVec2::new(-TIP_AHEAD, 0.0), FRAC_PI_2)
        .bend(HALF_SLOT, -FRAC_PI_2)
        .straight(TIP_AHEAD - HALF_SLOT + rod_x(rings) + RAILS_BEHIND)
        .bend(NECK_BEND, -narrowing)
        .bend(NECK_BEND, narrowing + widening)
        .bend(HANDLE_RADIUS, -widening - FRAC_PI_2)
        .points;
    let other = side[1..side.len() - 1].iter().rev().map(|p| DVec2::new(p.x, -p.y));
    side.iter().copied().chain(other).collect()
}

/// Bends a flat wire out of straight lines and arcs.
struct Bender {
    points: Vec<DVec2>,
    heading: f64,
}

impl Bender {
    fn new(start: DVec2, heading: f64) -> Self {
        Self { points: vec![start], heading }
    }

    fn trace(mut self, pieces: f64, along: impl Fn(f64) -> DVec2) -> Self {
        let (start, pieces) = (self.points[self.points.len() - 1], pieces.ceil());
        self.points.extend((1..=pieces as usize).map(|piece| start + along(piece as f64 / pieces)));
        self
    }

    fn straight(self, length: f64) -> Self {
        let direction = DVec2::from_angle(self.heading);
        self.trace(length / LONGEST, |part| direction * length * part)
    }

    /// To the left for a positive `angle`.
    fn bend(mut self, radius: f64, angle: f64) -> Self {
        let to_centre = DVec2::from_angle(self.heading).perp() * radius * angle.signum();
        self.heading += angle;
        let widest = 2.0 * (1.0 - TOLERANCE / radius).acos();
        self.trace(angle.abs() / widest, |part| {
            to_centre - DVec2::from_angle(angle * part).rotate(to_centre)
        })
    }
}
