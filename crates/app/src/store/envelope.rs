//! Everything that is stored: `{"format": "jiulianhuan/guide", "version": 2, "data": …}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub(super) const PREFIX: &str = "jiulianhuan/";

pub trait Saved: Serialize + DeserializeOwned {
    const FORMAT: &str;
    /// Raise it, and add to [`migrate`](Self::migrate), whenever the data changes shape.
    const VERSION: u32;

    /// Replays the data against the rules.
    fn is_sound(&self) -> bool;

    /// Reads the JSON `data` of an earlier `version`.
    fn migrate(_version: u32, _data: &str) -> Option<Self> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later version.
    Newer,
}

/// A save whose data has not been read yet.
#[derive(Deserialize)]
pub struct Envelope<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

impl<'a> Envelope<'a> {
    pub fn read(text: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
    }

    /// `None` if it is not one of ours.
    pub fn format(&self) -> Option<&str> {
        self.format.strip_prefix(PREFIX)
    }

    pub fn data(&self) -> &str {
        self.data.get()
    }

    pub fn open<T: Saved>(&self) -> Result<T, Unreadable> {
        let data = match self.version {
            _ if self.format() != Some(T::FORMAT) => None,
            version if version > T::VERSION => return Err(Unreadable::Newer),
            version if version == T::VERSION => serde_json::from_str(self.data()).ok(),
            0 => None,
            version => T::migrate(version, self.data()),
        };
        data.filter(T::is_sound).ok_or(Unreadable::Damaged)
    }
}

pub(super) fn json<T: Serialize>(data: &T) -> String {
    // Nothing that is stored has a map with keys that JSON lacks, so this cannot fail.
    serde_json::to_string(data).unwrap_or_default()
}

pub fn seal<T: Saved>(data: &T) -> String {
    format!(
        r#"{{"format":"{PREFIX}{}","version":{},"data":{}}}"#,
        T::FORMAT,
        T::VERSION,
        json(data)
    )
}

pub fn open<T: Saved>(text: &str) -> Result<T, Unreadable> {
    Envelope::read(text).map_err(|_| Unreadable::Damaged)?.open()
}
