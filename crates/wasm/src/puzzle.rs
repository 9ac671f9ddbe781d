use jiulianhuan::State;
use jiulianhuan_app::store::Link;
use jiulianhuan_app::task::advice::MoveView;
use jiulianhuan_app::task::frame::Frame;
use jiulianhuan_app::task::{MAX_PLAYED, Preset, Task, editor, read_state};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Thrown, parsed};
use crate::words::with_messages;

/// For each ring from ring 1, whether it is on.
#[derive(Serialize, Tsify)]
pub struct Rings(Vec<bool>);

fn state_of(text: &str) -> Thrown<State> {
    read_state(text).ok_or_else(|| JsError::new("not a state"))
}

#[wasm_bindgen(js_name = mostRings)]
pub fn most_rings() -> usize {
    MAX_PLAYED
}

#[wasm_bindgen(js_name = ringsOf)]
pub fn rings_of(state: &str) -> Thrown<Ts<Rings>> {
    Ok(Rings(state_of(state)?.iter().collect()).into_ts()?)
}

/// The state with one ring changed, whatever the rules say.
#[wasm_bindgen]
pub fn toggled(state: &str, ring: usize) -> Thrown<String> {
    Ok(editor::toggled(&state_of(state)?, ring).to_string())
}

#[wasm_bindgen]
pub fn preset(preset: Ts<Preset>, rings: usize) -> Thrown<String> {
    Ok(preset.to_rust()?.state(rings).to_string())
}

#[wasm_bindgen(js_name = presetOf)]
pub fn preset_of(state: &str) -> Thrown<Option<Ts<Preset>>> {
    Ok(Preset::of(&state_of(state)?).map(|preset| preset.into_ts()).transpose()?)
}

#[wasm_bindgen(js_name = moveBetween)]
pub fn move_between(from: &str, to: &str) -> Thrown<Option<Ts<MoveView>>> {
    let (from, to) = (state_of(from)?, state_of(to)?);
    Ok(with_messages(|messages| MoveView::between(&from, &to, messages))
        .map(|mv| mv.into_ts())
        .transpose()?)
}

#[wasm_bindgen]
pub fn frame(state: &str, mv: Option<String>, progress: f64) -> Thrown<Ts<Frame>> {
    let mv = mv.as_deref().map(parsed).transpose()?;
    Ok(Frame::new(&state_of(state)?, mv, progress)?.into_ts()?)
}

#[wasm_bindgen(js_name = linkOf)]
pub fn link_of(task: Ts<Task>) -> Thrown<Ts<Link>> {
    Ok(task.to_rust()?.link().into_ts()?)
}
