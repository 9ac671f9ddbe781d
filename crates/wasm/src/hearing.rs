use jiulianhuan_app::hearing::{self, EarView, Heard, TaughtWords};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::storage::PageStorage;

#[wasm_bindgen]
pub struct Ear(hearing::Ear, PageStorage);

#[wasm_bindgen]
impl Ear {
    #[wasm_bindgen(constructor)]
    pub fn new(rate: f32, storage: PageStorage) -> Self {
        Self(hearing::Ear::new(rate, &storage), storage)
    }

    pub fn hear(&mut self, samples: &[f32]) -> Thrown<Option<Ts<Heard>>> {
        Ok(self.0.hear(samples, &self.1).map(|heard| heard.into_ts()).transpose()?)
    }

    pub fn view(&self) -> Thrown<Ts<EarView>> {
        Ok(self.0.view().into_ts()?)
    }
}

#[wasm_bindgen(js_name = knowsWords)]
pub fn knows_words(storage: &PageStorage) -> bool {
    TaughtWords::stored(storage).is_some()
}

#[wasm_bindgen(js_name = forgetWords)]
pub fn forget_words(storage: &PageStorage) {
    TaughtWords::store(None, storage);
}
