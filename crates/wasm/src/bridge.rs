use wasm_bindgen::prelude::*;

/// What crosses the bridge; an error is thrown.
pub type Thrown<T> = Result<T, JsError>;

/// The library's types, as serde writes them.
#[wasm_bindgen(typescript_custom_section)]
const LIBRARY_TYPES: &str = r#"
export type State = string;
export type Move = string;
export type Natural = string;
export type Position = "on" | "off";
export type Action = "P" | "Q" | "R";
export type Heading = "home" | "away";
"#;

#[cfg(feature = "guide")]
/// A state, a move or a number that the page was given by the core.
pub fn parsed<T: std::str::FromStr<Err: std::error::Error>>(text: &str) -> Thrown<T> {
    Ok(text.parse()?)
}
