//! Conversion between Rust and JavaScript, one module a screen.
//!
//! Every function is pure but for the language. Internal: this API may change at any time.

mod bridge;
#[cfg(feature = "full")]
mod check;
mod game;
mod guide;
#[cfg(feature = "full")]
mod learn;
#[cfg(feature = "full")]
mod print;
mod puzzle;
mod saves;
#[cfg(feature = "full")]
mod solid;
#[cfg(feature = "full")]
mod study;
mod train;
mod words;
