use jiulianhuan_app::train::{
    FEWEST_DRILLED, Fork, Imported, Recital, RecitalView, Solve, Stopwatch, Times, TimesView,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::words::{refusal, with_messages};

#[wasm_bindgen(js_name = recitalView)]
pub fn recital_view(recital: Ts<Recital>) -> Thrown<Ts<RecitalView>> {
    let recital = recital.to_rust()?;
    Ok(with_messages(|messages| recital.view(messages)).into_ts()?)
}

#[wasm_bindgen(js_name = recitalSlip)]
pub fn recital_slip(recital: Ts<Recital>, ring: Option<usize>) -> Thrown<Option<String>> {
    let recital = recital.to_rust()?;
    Ok(with_messages(|messages| recital.slip(ring, messages)))
}

#[wasm_bindgen(js_name = fewestDrilled)]
pub fn fewest_drilled() -> usize {
    FEWEST_DRILLED
}

#[wasm_bindgen(js_name = drawFork)]
pub fn draw_fork(rings: usize, putting_on: bool, seed: u32) -> Thrown<Ts<Fork>> {
    Ok(with_messages(|messages| Fork::draw(rings, putting_on, seed.into(), messages)).into_ts()?)
}

#[wasm_bindgen(js_name = stopwatchFace)]
pub fn stopwatch_face(watch: Ts<Stopwatch>, now: f64) -> Thrown<String> {
    Ok(watch.to_rust()?.face(now as u64))
}

#[wasm_bindgen(js_name = stopwatchSolve)]
pub fn stopwatch_solve(watch: Ts<Stopwatch>, now: f64) -> Thrown<Option<Ts<Solve>>> {
    Ok(watch.to_rust()?.solve(now as u64).map(|solve| solve.into_ts()).transpose()?)
}

#[wasm_bindgen(js_name = mergedTimes)]
pub fn merged_times(ours: Ts<Times>, theirs: Ts<Times>) -> Thrown<Ts<Times>> {
    Ok(ours.to_rust()?.merged(theirs.to_rust()?).into_ts()?)
}

#[wasm_bindgen(js_name = timesWithout)]
pub fn times_without(times: Ts<Times>, solve: Ts<Solve>) -> Thrown<Ts<Times>> {
    Ok(times.to_rust()?.without(&solve.to_rust()?).into_ts()?)
}

#[wasm_bindgen(js_name = importTimes)]
pub fn import_times(times: Ts<Times>, file: &str) -> Thrown<Ts<Imported>> {
    let times = times.to_rust()?;
    Ok(with_messages(|messages| times.import(file, messages)).map_err(refusal)?.into_ts()?)
}

#[wasm_bindgen(js_name = timesView)]
pub fn times_view(times: Ts<Times>, rings: usize) -> Thrown<Ts<TimesView>> {
    Ok(times.to_rust()?.view(rings).into_ts()?)
}
