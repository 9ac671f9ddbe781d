use jiulianhuan::{Action, State};
use jiulianhuan_model::dimensions::{BASE_THICKNESS, BASE_WIDTH, KNOB_RADIUS, base_length};
use jiulianhuan_model::{Motion, Placement, Pose, Shapes, Wire};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;

#[derive(Serialize, Tsify)]
pub struct SolidWire {
    radius: f64,
    closed: bool,
    points: Vec<[f64; 3]>,
}

#[derive(Serialize, Tsify)]
pub struct SolidShapes {
    bar: SolidWire,
    ring: SolidWire,
    rod: SolidWire,
    /// The radius of the ball on a rod's first point.
    knob: f64,
    base: [f64; 3],
}

#[derive(Serialize, Tsify)]
pub struct SolidPlacement {
    origin: [f64; 3],
    /// A quaternion.
    turn: [f64; 4],
}

#[derive(Serialize, Tsify)]
pub struct SolidPose {
    bar: SolidPlacement,
    base: SolidPlacement,
    rings: Vec<SolidPlacement>,
    rods: Vec<SolidPlacement>,
}

#[wasm_bindgen(js_name = solidShapes)]
pub fn solid_shapes(rings: usize) -> Thrown<Ts<SolidShapes>> {
    let wire = |Wire { radius, closed, points }| SolidWire {
        radius,
        closed,
        points: points.iter().map(|p| p.to_array()).collect(),
    };
    let Shapes { bar, ring, rod } = Shapes::new(rings);
    let base = [base_length(rings), BASE_WIDTH, BASE_THICKNESS];
    Ok(SolidShapes { bar: wire(bar), ring: wire(ring), rod: wire(rod), knob: KNOB_RADIUS, base }
        .into_ts()?)
}

/// Takes no text, because reading a state's spellings would treble the size of this module.
/// `on` has 1 for each ring that is on, and `moving` the rings that move.
#[wasm_bindgen(js_name = solidPose)]
pub fn solid_pose(on: &[u8], moving: &[u8], progress: f64) -> Thrown<Ts<SolidPose>> {
    let state: State = on.iter().map(|&on| on == 1).collect();
    let pose = match *moving {
        [] => Pose::rest(&state),
        [ring] => Motion::new(&state, state.move_of(ring.into())?)?.pose(progress),
        _ => Motion::new(&state, state.move_for(Action::R)?)?.pose(progress),
    };
    let place = |place: &Placement| SolidPlacement {
        origin: place.origin.to_array(),
        turn: place.turn.to_array(),
    };
    let [rings, rods] = [&pose.rings, &pose.rods].map(|places| places.iter().map(place).collect());
    Ok(SolidPose { bar: place(&pose.bar), base: place(&pose.base), rings, rods }.into_ts()?)
}
