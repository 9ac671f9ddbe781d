use jiulianhuan_app::hearing::{self, Heard};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;

#[wasm_bindgen]
pub struct Ear(hearing::Ear);

#[wasm_bindgen]
impl Ear {
    #[wasm_bindgen(constructor)]
    pub fn new(rate: f32) -> Self {
        Self(hearing::Ear::new(rate))
    }

    pub fn hear(&mut self, samples: &[f32], is_speaking: bool) -> Thrown<Option<Ts<Heard>>> {
        Ok(self.0.hear(samples, is_speaking).map(|heard| heard.into_ts()).transpose()?)
    }
}
