use jiulianhuan_app::{Arg, Lang};
use wasm_bindgen::prelude::*;

use crate::words::{for_fluent, with_messages};

#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Lang::ALL.map(|lang| lang.tag().into()).into()
}

/// The language that serves a browser's `tag`, if there is one.
#[wasm_bindgen(js_name = languageFor)]
pub fn language_for(tag: &str) -> Option<String> {
    Some(Lang::from_tag(tag)?.tag().into())
}

#[wasm_bindgen(js_name = languageName)]
pub fn language_name(tag: &str) -> String {
    Lang::from_tag(tag).unwrap_or_default().own_name().into()
}

/// A whole number as it goes into a message.
#[wasm_bindgen(js_name = inMessage, unchecked_return_type = "string | number")]
pub fn in_message(number: f64) -> JsValue {
    for_fluent(with_messages(|messages| messages.value(Arg::from(number as u64))))
}
