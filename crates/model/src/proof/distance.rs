//! How near two wires come.

use glam::DVec3;

use crate::{Placement, Wire};

/// A wire in short runs, each inside a ball, so that most pairs of runs need no closer look.
pub struct Runs {
    pub radius: f64,
    runs: Vec<(DVec3, f64, Vec<[DVec3; 2]>)>,
}

impl Runs {
    pub fn new(wire: &Wire) -> Self {
        let segments: Vec<_> = wire.segments().collect();
        let runs = segments.chunks(6).map(|run| {
            let centre = run[0][0].midpoint(run[run.len() - 1][1]);
            (
                centre,
                run.iter().flatten().map(|point| point.distance(centre)).fold(0.0, f64::max),
                run.to_vec(),
            )
        });
        Self { radius: wire.radius, runs: runs.collect() }
    }

    /// The gap between this wire and a capsule, or `most` if it is wider than that.
    pub fn gap_to_capsule(&self, ends: [DVec3; 2], radius: f64, most: f64) -> f64 {
        let both = self.radius + radius;
        let mut nearest = most + both;
        for (centre, reach, run) in &self.runs {
            if from_point(*centre, ends) - reach < nearest {
                nearest = run.iter().map(|own| between(*own, ends)).fold(nearest, f64::min);
            }
        }
        nearest - both
    }

    /// The gap between this wire and `other` at `place`, or `most` if it is wider than that.
    pub fn gap(&self, other: &Self, place: &Placement, most: f64) -> f64 {
        let wires = self.radius + other.radius;
        let mut nearest = most + wires;
        for (centre, reach, run) in &other.runs {
            let centre = place.apply(*centre);
            for (own_centre, own_reach, own_run) in &self.runs {
                if centre.distance(*own_centre) - reach - own_reach < nearest {
                    for segment in run.iter().map(|segment| segment.map(|point| place.apply(point)))
                    {
                        nearest = own_run
                            .iter()
                            .map(|own| between(*own, segment))
                            .fold(nearest, f64::min);
                    }
                }
            }
        }
        nearest - wires
    }
}

pub fn from_point(point: DVec3, [from, to]: [DVec3; 2]) -> f64 {
    let along = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// The distance between two segments.
pub fn between([p, p_end]: [DVec3; 2], [q, q_end]: [DVec3; 2]) -> f64 {
    let (u, v, apart) = (p_end - p, q_end - q, p - q);
    let (uu, vv, uv) = (u.dot(u), v.dot(v), u.dot(v));
    let skew = uu * vv - uv * uv;
    let on_p = if skew > 1e-12 {
        ((uv * v.dot(apart) - vv * u.dot(apart)) / skew).clamp(0.0, 1.0)
    } else {
        0.0
    };
    let on_q = (v.dot(apart + u * on_p) / vv).clamp(0.0, 1.0);
    let on_p = (u.dot(v * on_q - apart) / uu).clamp(0.0, 1.0);
    (apart + u * on_p - v * on_q).length()
}

/// How many times `wire`, at `place`, passes through a disc with this centre, axis and radius.
pub fn passes(wire: &Wire, place: &Placement, centre: DVec3, axis: DVec3, radius: f64) -> usize {
    let through = |segment: &[DVec3; 2]| {
        let [a, b] = segment.map(|point| place.apply(point) - centre);
        let (above, then) = (a.dot(axis), b.dot(axis));
        (above > 0.0) != (then > 0.0) && a.lerp(b, above / (above - then)).length() < radius
    };
    wire.segments().filter(through).count()
}
