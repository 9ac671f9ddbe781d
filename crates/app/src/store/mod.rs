//! The shape that every activity has, and how it is kept between visits.

mod activity;
mod batch;
mod entry;
mod envelope;
mod file;
mod link;
mod recent;
mod session;
mod settings;
mod shelf;
mod storage;

pub use activity::{Activity, Arrival, Progress, Shelved};
pub use batch::{Batch, Restorable};
pub use entry::{Entries, Entry, Role};
#[cfg(feature = "page")]
pub(crate) use entry::{WholeShelf, fingerprint};
pub use envelope::{Envelope, Saved, Unreadable, open, seal};
pub use file::{Backup, FileFault};
pub use link::{Link, LinkReader};
pub(crate) use recent::Removals;
pub use recent::{Label, Offer, RecentRow, RecentRows, ShelfView};
pub use session::Session;
pub use settings::{Advance, PlayPage, Settings, Theme};
pub use shelf::Shelf;
pub use storage::{Change, Storage};
