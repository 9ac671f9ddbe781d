use jiulianhuan_app::store::{Saved, Settings, Storage};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::storage::PageStorage;

#[wasm_bindgen(js_name = loadSettings)]
pub fn load_settings(storage: &PageStorage) -> Thrown<Ts<Settings>> {
    let stored: Option<Settings> = <dyn Storage>::load(storage, Settings::FORMAT);
    Ok(stored.unwrap_or_default().into_ts()?)
}

#[wasm_bindgen(js_name = saveSettings)]
pub fn save_settings(storage: &PageStorage, settings: Ts<Settings>) -> Thrown<()> {
    <dyn Storage>::save(storage, Settings::FORMAT, &settings.to_rust()?);
    Ok(())
}
