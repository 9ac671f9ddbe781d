//! Exercises, and the marking of answers to them.

mod exercise;
#[cfg(feature = "page")]
mod marking;
pub mod paper;
mod question;

pub use exercise::Exercise;
#[cfg(feature = "page")]
pub use marking::Asked;
pub use question::{Question, Solution};
