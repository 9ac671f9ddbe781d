use jiulianhuan_app::demonstration::{
    self, Figure, Mishap, Playing, Scene, Shot, Step, StepCommand, Watching,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::solid::{SolidHand, SolidPose, motion};
use crate::words::with_messages;

#[derive(Serialize, Tsify)]
pub struct Steps(Vec<Step>);

#[derive(Serialize, Tsify)]
pub struct Mishaps(Vec<Mishap>);

#[derive(Serialize, Tsify)]
pub struct SolidScene {
    scene: Scene,
    pose: SolidPose,
    hands: Vec<SolidHand>,
}

#[wasm_bindgen]
pub fn steps(on: &[u8], moving: &[u8], mirror: bool) -> Thrown<Ts<Steps>> {
    let motion = motion(on, moving)?;
    Ok(Steps(with_messages(|m| demonstration::steps(&motion, mirror, m))).into_ts()?)
}

#[wasm_bindgen]
pub fn mishaps() -> Thrown<Ts<Mishaps>> {
    Ok(Mishaps(with_messages(demonstration::mishaps)).into_ts()?)
}

/// One instant of a demonstration. Each way of showing it uses it up.
#[wasm_bindgen]
pub struct Instant {
    /// Within its step, from 0.
    pub stage: usize,
    shot: Shot,
}

#[wasm_bindgen]
impl Instant {
    #[wasm_bindgen(constructor)]
    pub fn new(
        on: &[u8],
        moving: &[u8],
        step: usize,
        part: f64,
        turned: bool,
        first_time: bool,
        hands: bool,
    ) -> Thrown<Self> {
        let seen = Watching { turned, first_time, hands }.in_step(&motion(on, moving)?, step, part);
        let (stage, shot) = seen.ok_or_else(|| JsError::new("no such step"))?;
        Ok(Self { stage, shot })
    }

    #[wasm_bindgen(js_name = howToHold)]
    pub fn how_to_hold(is_whole: bool) -> Self {
        Self { stage: 0, shot: demonstration::how_to_hold(is_whole) }
    }

    pub fn solid(self) -> Thrown<Ts<SolidScene>> {
        let scene = with_messages(|messages| self.shot.scene(messages));
        let hands = self.shot.hands.iter().map(SolidHand::from).collect();
        Ok(SolidScene { scene, pose: SolidPose::from(&self.shot.pose), hands }.into_ts()?)
    }

    pub fn flat(self) -> Thrown<Ts<Figure>> {
        Ok(with_messages(|messages| self.shot.figure(messages)).into_ts()?)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct StepPlayer(Playing);

#[wasm_bindgen]
impl StepPlayer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn send(
        &mut self,
        command: Ts<StepCommand>,
        times: &[f64],
        first: usize,
        now: f64,
    ) -> Thrown<Ts<Playing>> {
        self.0.apply(command.to_rust()?, times, first, now as u64);
        Ok(self.0.into_ts()?)
    }
}
