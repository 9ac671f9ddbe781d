//! What the `rings` command and the browser app share. Internal: this API may change at any time.

#[cfg(feature = "page")]
pub mod backup;
pub mod check;
#[cfg(feature = "page")]
pub mod course;
#[cfg(feature = "page")]
pub mod demonstration;
#[cfg(feature = "page")]
pub mod draft;
pub mod game;
pub mod guide;
pub mod hearing;
pub mod kit;
#[cfg(feature = "page")]
pub mod lessons;
mod player;
pub mod quiz;
#[cfg(feature = "page")]
pub mod share;
#[cfg(feature = "page")]
pub mod sheets;
#[cfg(feature = "page")]
pub mod stopwatch;
pub mod store;
pub mod task;
pub mod text;
#[cfg(feature = "page")]
pub mod train;
pub mod working;

pub use text::{Arg, Complaint, Lang, Messages};
