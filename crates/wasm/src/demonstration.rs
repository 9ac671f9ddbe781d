use jiulianhuan_app::demonstration::{
    self, Caption, Figure, Mishap, Playing, Scene, Shot, StageCommand, Watching,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::solid::{SolidPose, motion};
use crate::words::with_messages;

#[derive(Serialize, Tsify)]
pub struct Captions(Vec<Caption>);

#[derive(Serialize, Tsify)]
pub struct Mishaps(Vec<Mishap>);

#[derive(Serialize, Tsify)]
pub struct SolidScene {
    scene: Scene,
    pose: SolidPose,
}

#[wasm_bindgen]
pub fn captions(on: &[u8], moving: &[u8], mirror: bool) -> Thrown<Ts<Captions>> {
    let motion = motion(on, moving)?;
    Ok(Captions(with_messages(|m| demonstration::captions(&motion, mirror, m))).into_ts()?)
}

#[wasm_bindgen]
pub fn mishaps() -> Thrown<Ts<Mishaps>> {
    Ok(Mishaps(with_messages(demonstration::mishaps)).into_ts()?)
}

/// One instant of a demonstration. Each way of showing it uses it up.
#[wasm_bindgen]
pub struct Instant(Shot);

#[wasm_bindgen]
impl Instant {
    #[wasm_bindgen(constructor)]
    pub fn new(
        on: &[u8],
        moving: &[u8],
        stage: usize,
        part: f64,
        turned: bool,
        first_time: bool,
    ) -> Thrown<Self> {
        Ok(Self(Watching { stage, part, turned, first_time }.shot(&motion(on, moving)?)))
    }

    pub fn solid(self, hands: bool) -> Thrown<Ts<SolidScene>> {
        let scene = with_messages(|messages| self.0.scene(messages));
        Ok(SolidScene { scene, pose: SolidPose::new(&self.0.pose, hands) }.into_ts()?)
    }

    pub fn flat(self, hands: bool) -> Thrown<Ts<Figure>> {
        Ok(with_messages(|messages| self.0.figure(hands, messages)).into_ts()?)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct StagePlayer(Playing);

#[wasm_bindgen]
impl StagePlayer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn send(
        &mut self,
        command: Ts<StageCommand>,
        times: &[f64],
        first: usize,
        now: f64,
    ) -> Thrown<Ts<Playing>> {
        self.0.apply(command.to_rust()?, times, first, now as u64);
        Ok(self.0.into_ts()?)
    }
}
