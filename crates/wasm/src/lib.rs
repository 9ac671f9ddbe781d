//! Conversion between Rust and JavaScript. Internal: this API may change at any time.

#[cfg(feature = "full")]
mod backup;
mod bridge;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "play")]
mod course;
#[cfg(feature = "model")]
mod demonstration;
#[cfg(feature = "full")]
mod draft;
#[cfg(feature = "play")]
mod game;
#[cfg(feature = "guide")]
mod guide;
#[cfg(feature = "ear")]
mod hearing;
#[cfg(feature = "full")]
mod kit;
#[cfg(feature = "guide")]
mod languages;
#[cfg(feature = "full")]
mod lessons;
#[cfg(feature = "play")]
mod list;
#[cfg(feature = "guide")]
mod puzzle;
#[cfg(any(feature = "guide", feature = "play"))]
mod session;
#[cfg(feature = "guide")]
mod settings;
#[cfg(feature = "play")]
mod share;
#[cfg(feature = "full")]
mod sheets;
#[cfg(feature = "model")]
mod solid;
#[cfg(feature = "play")]
mod stopwatch;
#[cfg(any(feature = "guide", feature = "play", feature = "ear"))]
mod storage;
#[cfg(feature = "full")]
mod study;
#[cfg(feature = "play")]
mod train;
#[cfg(any(feature = "guide", feature = "play", feature = "model"))]
mod words;
