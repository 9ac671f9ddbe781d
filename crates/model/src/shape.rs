//! The centre lines of the parts, each in its own frame.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DVec2, DVec3};

use crate::Sizes;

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
    /// The outline of the opening between the rails, where the bar lies at rest.
    pub slot: Vec<DVec3>,
}

impl Shapes {
    pub fn new(sizes: &Sizes, rings: usize) -> Self {
        let mut ring = Bender::new(DVec2::ZERO, FRAC_PI_2).bend(sizes.ring_radius, TAU).points;
        ring.pop();

        let stem = Bender::new(DVec2::new(0.0, -sizes.rod_length), FRAC_PI_2)
            .straight(sizes.rod_length - sizes.eye_radius);
        let rod = Bender { heading: 0.0, ..stem }.bend(sizes.eye_radius, TAU).points;

        let bar: Vec<_> = bar(sizes, rings).iter().map(|p| p.extend(0.0)).collect();
        let neck = sizes.neck(rings)[0];
        Self {
            slot: bar.iter().copied().filter(|point| point.x <= neck).collect(),
            bar: Wire { radius: sizes.bar_wire, closed: true, points: bar },
            ring: Wire {
                radius: sizes.ring_wire,
                closed: true,
                points: ring.iter().map(|p| p.extend(0.0)).collect(),
            },
            rod: Wire {
                radius: sizes.rod_wire,
                closed: false,
                points: rod.iter().map(|p| DVec3::new(p.x, 0.0, p.y)).collect(),
            },
        }
    }
}

impl Sizes {
    /// The angles through which the rails close in to the neck, and open out from it to the handle.
    fn neck_angles(&self) -> (f64, f64) {
        (
            (1.0 - (self.half_slot - self.half_neck) / (2.0 * self.neck_bend)).acos(),
            ((self.half_neck + self.neck_bend) / (self.neck_bend + self.handle_radius)).acos(),
        )
    }

    /// The x at which the straight part of the neck starts and ends, at rest.
    pub(crate) fn neck(&self, rings: usize) -> [f64; 2] {
        let narrowing = 2.0 * self.neck_bend * self.neck_angles().0.sin();
        let start = self.rod_x(rings) + self.rails_behind + narrowing;
        [start, start + self.neck_length]
    }

    /// The x at which the bar ends, at rest.
    pub(crate) fn handle_end(&self, rings: usize) -> f64 {
        let widening = (self.neck_bend + self.handle_radius) * self.neck_angles().1.sin();
        self.neck(rings)[1] + widening + self.handle_radius
    }
}

/// One side from the tip to the end of the handle, and then its mirror image.
fn bar(sizes: &Sizes, rings: usize) -> Vec<DVec2> {
    let (narrowing, widening) = sizes.neck_angles();
    let narrowed = Bender::new(DVec2::new(-sizes.tip_ahead, 0.0), FRAC_PI_2)
        .bend(sizes.half_slot, -FRAC_PI_2)
        .straight(sizes.tip_ahead - sizes.half_slot + sizes.rod_x(rings) + sizes.rails_behind)
        .bend(sizes.neck_bend, -narrowing);
    let neck = if sizes.neck_length > 0.0 {
        narrowed
            .bend(sizes.neck_bend, narrowing)
            .straight(sizes.neck_length)
            .bend(sizes.neck_bend, widening)
    } else {
        narrowed.bend(sizes.neck_bend, narrowing + widening)
    };
    let side = neck.bend(sizes.handle_radius, -widening - FRAC_PI_2).points;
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
