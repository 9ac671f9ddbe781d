use jiulianhuan_app::game::Game;
use jiulianhuan_app::guide::Guide;
use jiulianhuan_app::store as save;
use jiulianhuan_app::store::Settings;
use jiulianhuan_app::train::{Stopwatch, Times};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;

/// Opening throws `damaged` or `newer`.
macro_rules! saved {
    ($type:ty, $open:ident as $open_js:ident, $seal:ident as $seal_js:ident) => {
        #[wasm_bindgen(js_name = $open_js)]
        pub fn $open(text: &str) -> Thrown<Ts<$type>> {
            Ok(save::open::<$type>(text).map_err(|why| JsError::new(why.name()))?.into_ts()?)
        }

        #[wasm_bindgen(js_name = $seal_js)]
        pub fn $seal(data: Ts<$type>) -> Thrown<String> {
            Ok(save::seal(&data.to_rust()?))
        }
    };
}

#[cfg(feature = "play")]
saved!(Game, open_game as openGame, seal_game as sealGame);
saved!(Guide, open_guide as openGuide, seal_guide as sealGuide);
saved!(Settings, open_settings as openSettings, seal_settings as sealSettings);
#[cfg(feature = "play")]
saved!(Stopwatch, open_stopwatch as openStopwatch, seal_stopwatch as sealStopwatch);
#[cfg(feature = "play")]
saved!(Times, open_times as openTimes, seal_times as sealTimes);

#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings() -> Thrown<Ts<Settings>> {
    Ok(Settings::default().into_ts()?)
}
