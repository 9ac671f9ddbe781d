use jiulianhuan_app::lessons::calculator::{Calculation, Counted};
use jiulianhuan_app::lessons::grains::{self, BoardView, TowerView};
use jiulianhuan_app::lessons::solver::{self, Understood};
use jiulianhuan_app::quiz::{Quiz, QuizCommand, QuizView};
use jiulianhuan_app::text::ExcerptedComplaint;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::session::session;
use crate::words::{refusal, with_messages};

session!(QuizSession of Quiz: QuizCommand => QuizView);

#[derive(Serialize, Tsify)]
pub struct Calculated(
    #[tsify(type = "{ Ok: Counted } | { Err: ExcerptedComplaint }")]
    Result<Counted, ExcerptedComplaint>,
);

#[derive(Serialize, Tsify)]
pub struct Solving(
    #[tsify(type = "{ Ok: Understood } | { Err: ExcerptedComplaint }")]
    Result<Understood, ExcerptedComplaint>,
);

/// The compiled module, for a worker to start from.
#[wasm_bindgen(js_name = compiledModule, unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}

#[wasm_bindgen]
pub fn calculate(calculation: Ts<Calculation>) -> Thrown<Ts<Calculated>> {
    let calculation = calculation.to_rust()?;
    Ok(Calculated(with_messages(|messages| calculation.count(messages))).into_ts()?)
}

#[wasm_bindgen(js_name = everyDigit)]
pub fn every_digit(calculation: Ts<Calculation>) -> Thrown<String> {
    let calculation = calculation.to_rust()?;
    with_messages(|messages| calculation.digits(messages)).map_err(refusal)
}

#[wasm_bindgen(js_name = solveRecurrence)]
pub fn solve_recurrence(text: &str) -> Thrown<Ts<Solving>> {
    Ok(Solving(with_messages(|messages| solver::solve(text, messages))).into_ts()?)
}

#[wasm_bindgen(js_name = sownBoard)]
pub fn sown_board(name: &str) -> Vec<u8> {
    grains::sown(name)
}

#[wasm_bindgen(js_name = grainBoard)]
pub fn grain_board(start: &[u8]) -> Thrown<Ts<BoardView>> {
    Ok(with_messages(|messages| grains::board(start, messages)).into_ts()?)
}

#[wasm_bindgen]
pub fn tower(discs: usize, step: u32) -> Thrown<Ts<TowerView>> {
    let view = with_messages(|messages| grains::tower(discs, step, messages));
    Ok(view.ok_or_else(|| JsError::new("no such step"))?.into_ts()?)
}
