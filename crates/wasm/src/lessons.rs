use jiulianhuan::{Action, Route, State};
use jiulianhuan_app::lessons::{
    self, ClosingQuestion, Digit, Lesson, PairedMove, Signpost, Slide, Stop, Tally, Tap,
    WallisBlock,
};
use jiulianhuan_app::working::Line;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Thrown, parsed};
use crate::words::with_messages;

#[derive(Serialize, Tsify)]
pub struct Stops(pub(crate) Vec<Stop>);

#[derive(Serialize, Tsify)]
pub struct Stretches(Vec<WallisBlock>);

#[derive(Serialize, Tsify)]
pub struct Digits(Vec<Digit>);

#[derive(Serialize, Tsify)]
pub struct Beats(Vec<PairedMove>);

#[derive(Serialize, Tsify)]
pub struct WallisWorking {
    leaps: Line,
    proof: Vec<Line>,
}

#[derive(Deserialize, Tsify)]
#[serde(untagged)]
pub enum Tried {
    Ring(usize),
    Action(Action),
}

#[wasm_bindgen(js_name = tryMove)]
pub fn try_move(state: &str, tried: Ts<Tried>) -> Thrown<Ts<Tap>> {
    let state: State = parsed(state)?;
    let wanted = match tried.to_rust()? {
        Tried::Ring(ring) => state.move_of(ring),
        Tried::Action(action) => state.move_for(action),
    };
    Ok(with_messages(|messages| Tap::new(&state, wanted, messages)).into_ts()?)
}

#[wasm_bindgen]
pub fn stops(rings: usize) -> Thrown<Ts<Stops>> {
    Ok(Stops(lessons::stops(rings)).into_ts()?)
}

#[wasm_bindgen(js_name = signpost)]
pub fn signpost(state: &str) -> Thrown<Ts<Signpost>> {
    let state = parsed(state)?;
    Ok(with_messages(|messages| Signpost::of(&state, messages)).into_ts()?)
}

#[wasm_bindgen]
pub fn stretches(from: &str, to: &str) -> Thrown<Ts<Stretches>> {
    let route = Route::new(&parsed(from)?, &parsed(to)?)?;
    Ok(Stretches(with_messages(|messages| WallisBlock::all_in(&route, messages))).into_ts()?)
}

#[wasm_bindgen(js_name = wallisWorking)]
pub fn wallis_working(rings: usize) -> Thrown<Ts<WallisWorking>> {
    let working = with_messages(|messages| WallisWorking {
        leaps: lessons::leaps(rings, messages),
        proof: lessons::proof(rings, messages),
    });
    Ok(working.into_ts()?)
}

#[wasm_bindgen(js_name = digitsOf)]
pub fn digits_of(state: &str) -> Thrown<Ts<Digits>> {
    let state = parsed(state)?;
    Ok(Digits(with_messages(|messages| lessons::digits(&state, messages))).into_ts()?)
}

#[wasm_bindgen]
pub fn tally(rings: usize) -> Thrown<Ts<Tally>> {
    Ok(with_messages(|messages| Tally::of(rings, messages)).into_ts()?)
}

#[wasm_bindgen]
pub fn beats(rings: usize) -> Thrown<Ts<Beats>> {
    Ok(Beats(with_messages(|messages| lessons::beats(rings, messages))).into_ts()?)
}

#[wasm_bindgen(js_name = lessonQuestion)]
pub fn lesson_question(lesson: Ts<Lesson>) -> Thrown<Ts<ClosingQuestion>> {
    let lesson = lesson.to_rust()?;
    Ok(with_messages(|messages| lesson.question(messages)).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Slides(Vec<Slide>);

#[wasm_bindgen]
pub fn slides(lesson: Ts<Lesson>) -> Thrown<Ts<Slides>> {
    let lesson = lesson.to_rust()?;
    Ok(Slides(with_messages(|messages| lesson.slides(messages))).into_ts()?)
}

#[wasm_bindgen]
pub fn resized(state: &str, rings: usize) -> Thrown<String> {
    Ok(jiulianhuan_app::task::resized(&parsed(state)?, rings).to_string())
}
