use jiulianhuan_app::game::{Game, GameCommand, GameView};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::session::session;

session!(GameSession of Game: GameCommand => GameView);

#[wasm_bindgen]
impl GameSession {
    pub fn clock(&self, now: f64) -> String {
        self.0.place().clock(now as u64)
    }
}
