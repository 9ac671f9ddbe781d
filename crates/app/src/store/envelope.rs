//! Everything that is stored: `{"format": "jiulianhuan/guide", "version": 1, "data": …}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Saved: Serialize + DeserializeOwned {
    const FORMAT: &str;
    /// Raise it, and migrate the older ones in [`open`], when old readers would misread the data.
    const VERSION: u32;

    /// Replays the data against the rules.
    fn is_sound(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later version.
    Newer,
}

impl Unreadable {
    pub fn name(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Newer => "newer",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

pub(crate) fn format_of<T: Saved>() -> String {
    format!("jiulianhuan/{}", T::FORMAT)
}

pub fn seal<T: Saved>(data: &T) -> String {
    serde_json::to_string(&Envelope { format: format_of::<T>(), version: T::VERSION, data })
        .unwrap_or_default()
}

pub fn open<T: Saved>(text: &str) -> Result<T, Unreadable> {
    let text = text.trim_start_matches('\u{FEFF}');
    let label: Label = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    if label.format != format_of::<T>() || label.version == 0 {
        return Err(Unreadable::Damaged);
    }
    if label.version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    let envelope: Option<Envelope<T>> = serde_json::from_str(text).ok();
    envelope.map(|envelope| envelope.data).filter(T::is_sound).ok_or(Unreadable::Damaged)
}
