use jiulianhuan::{Action, State};
use jiulianhuan_model::{
    Camera, Digit, Hand, Motion, Placement, Pose, Shapes, Side, Sizes, View, Wire,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;

const SIZES: Sizes = Sizes::WIRE;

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
    slot: Vec<[f64; 3]>,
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

#[derive(Serialize, Tsify)]
pub struct SolidHand {
    right: bool,
    wrist: SolidPlacement,
    /// From the thumb, each digit's two hinges and the end of its flesh, in a left hand's own frame.
    digits: [[[f64; 3]; 3]; 5],
}

/// Each view's name, and the way to its eye.
#[derive(Serialize, Tsify)]
pub struct SolidViews(Vec<(&'static str, [f64; 3])>);

fn place(place: &Placement) -> SolidPlacement {
    SolidPlacement { origin: place.origin.to_array(), turn: place.turn.to_array() }
}

impl From<&Pose> for SolidPose {
    fn from(pose: &Pose) -> Self {
        let [rings, rods] =
            [&pose.rings, &pose.rods].map(|places| places.iter().map(place).collect());
        Self { bar: place(&pose.bar), base: place(&pose.base), rings, rods }
    }
}

impl From<&Hand> for SolidHand {
    fn from(hand: &Hand) -> Self {
        let digits = Digit::ALL.map(|digit| {
            let [_, first, second, tip] = hand.digits[digit as usize].map(|joint| hand.own(joint));
            [first, second, tip + (tip - second).normalize() * digit.tip_radius()].map(Into::into)
        });
        Self { right: hand.side == Side::Right, wrist: place(&hand.wrist), digits }
    }
}

#[wasm_bindgen(js_name = solidViews)]
pub fn solid_views() -> Thrown<Ts<SolidViews>> {
    let views = [("slant", View::AT_REST), ("side", View::SIDE)];
    Ok(SolidViews(views.map(|(name, view)| (name, view.axes()[2].into())).into()).into_ts()?)
}

#[wasm_bindgen(js_name = solidShapes)]
pub fn solid_shapes(rings: usize) -> Thrown<Ts<SolidShapes>> {
    let wire = |Wire { radius, closed, points }| SolidWire {
        radius,
        closed,
        points: points.iter().map(|p| p.to_array()).collect(),
    };
    let Shapes { bar, ring, rod, slot } = Shapes::new(&SIZES, rings);
    let slot = slot.into_iter().map(Into::into).collect();
    let (knob, base) = (SIZES.knob_radius, SIZES.base(rings));
    Ok(SolidShapes { bar: wire(bar), ring: wire(ring), rod: wire(rod), knob, base, slot }
        .into_ts()?)
}

fn state(on: &[u8]) -> State {
    on.iter().map(|&on| on == 1).collect()
}

/// Takes no text, because reading a state's spellings would treble the size of this module.
/// `on` has 1 for each ring that is on, and `moving` the rings that move.
pub fn motion(on: &[u8], moving: &[u8]) -> Thrown<Motion> {
    let state = state(on);
    let mv =
        if let [ring] = *moving { state.move_of(ring.into()) } else { state.move_for(Action::R) };
    Ok(Motion::new(SIZES, &state, mv?)?)
}

/// With no ring moving, `progress` is how far the bar has slid free.
#[wasm_bindgen(js_name = solidPose)]
pub fn solid_pose(
    on: &[u8],
    moving: &[u8],
    progress: f64,
    bar_still: bool,
) -> Thrown<Ts<SolidPose>> {
    let pose = match moving {
        [] => Pose::rest(SIZES, &state(on)).with_bar_freed(progress),
        _ if bar_still => motion(on, moving)?.pose(progress).with_bar_still(),
        _ => motion(on, moving)?.pose(progress),
    };
    Ok(SolidPose::from(&pose).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct SolidDrag {
    target: [f64; 3],
    size: [f64; 2],
    eye: [f64; 3],
    tip: [f64; 3],
    /// Empty if nothing is to move.
    trail: Vec<[f64; 3]>,
}

#[wasm_bindgen(js_name = solidDrag)]
pub fn solid_drag(on: &[u8], moving: &[u8]) -> Thrown<Ts<SolidDrag>> {
    let Camera { view, target, size } = Camera::for_dragging(&SIZES, on.len());
    let trail = if moving.is_empty() { Vec::new() } else { motion(on, moving)?.trail() };
    let (eye, trail) = (view.axes()[2].into(), trail.into_iter().map(Into::into).collect());
    let tip = [-SIZES.tip_ahead, 0.0, 0.0];
    Ok(SolidDrag { target: target.into(), size: size.into(), eye, tip, trail }.into_ts()?)
}
