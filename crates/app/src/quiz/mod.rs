//! Exercises, and the marking of answers to them.

mod exercise;
#[cfg(feature = "page")]
mod marking;
pub mod paper;
mod question;
#[cfg(feature = "page")]
mod reply;
#[cfg(feature = "page")]
mod sitting;
#[cfg(feature = "page")]
mod view;

pub use exercise::Exercise;
#[cfg(feature = "page")]
pub use marking::Asked;
pub use question::{Question, Solution};
#[cfg(feature = "page")]
pub use reply::BadReply;
#[cfg(feature = "page")]
pub use sitting::{Mark, Quiz, QuizCommand};
#[cfg(feature = "page")]
pub use view::{QuizPage, QuizView};
