use jiulianhuan_app::check::Lines;
use jiulianhuan_app::check::view::{self, CheckOptions, Checked, ClassView, NamedText};
use jiulianhuan_app::text::decode;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::Thrown;
use crate::words::with_messages;

#[derive(Deserialize, Tsify)]
pub struct ListToCheck {
    text: String,
    options: CheckOptions,
}

#[wasm_bindgen(js_name = checkList)]
pub fn check_list(list: Ts<ListToCheck>) -> Thrown<Ts<Checked>> {
    let ListToCheck { text, options } = list.to_rust()?;
    Ok(with_messages(|messages| view::check(&text, &options, messages)).into_ts()?)
}

#[derive(Deserialize, Tsify)]
pub struct FilesToCheck {
    files: Vec<NamedText>,
    options: CheckOptions,
}

#[wasm_bindgen(js_name = checkFiles)]
pub fn check_files(class: Ts<FilesToCheck>) -> Thrown<Ts<ClassView>> {
    let FilesToCheck { files, options } = class.to_rust()?;
    Ok(with_messages(|messages| view::check_files(&files, &options, messages)).into_ts()?)
}

#[wasm_bindgen(js_name = markLine)]
pub fn mark_line(lines: &str, line: usize, is_move: bool) -> String {
    let lines = with_messages(|messages| Lines::read(lines, messages).unwrap_or_default());
    lines.marked(line, is_move).write()
}

#[wasm_bindgen(js_name = mostListBytes)]
pub fn most_list_bytes() -> usize {
    view::MAX_MEGABYTES << 20
}

#[wasm_bindgen(js_name = listTooLong)]
pub fn list_too_long() -> String {
    with_messages(|messages| messages.cause_and_fix(&view::too_long(messages)))
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8], locales: Vec<String>) -> String {
    decode(bytes, locales).into()
}
