//! What is kept between visits.

mod envelope;
mod settings;

#[cfg(feature = "page")]
pub(crate) use envelope::format_of;
pub use envelope::{Saved, Unreadable, open, seal};
pub use settings::{Settings, Theme};
