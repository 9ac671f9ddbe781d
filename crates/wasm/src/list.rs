use jiulianhuan::notation::Format;
use jiulianhuan_app::task::{Task, list};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::words::with_messages;

#[wasm_bindgen]
pub fn formats() -> Vec<String> {
    Format::ALL.iter().map(|format| format.name().into()).collect()
}

#[wasm_bindgen(js_name = listText)]
pub fn list_text(task: Ts<Task>, format: &str) -> Thrown<String> {
    let (task, format) = (task.to_rust()?, Format::from_name(format).unwrap_or_default());
    Ok(with_messages(|messages| list::list_text(&task, format, messages)))
}
