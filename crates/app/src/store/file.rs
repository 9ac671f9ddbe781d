//! A save that the user brings as a file, and what can be wrong with it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::envelope::PREFIX;
use super::{Envelope, Saved};
use crate::{Complaint, Messages, say};

/// Saves by name, each in its own envelope, so that each is migrated as it would be in place.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Backup {
    pub saves: BTreeMap<String, Box<RawValue>>,
}

impl Saved for Backup {
    const FORMAT: &str = "backup";
    const VERSION: u32 = 1;

    /// Its saves are checked as they are used.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// Not the kind of file that was asked for.
    Other,
    Newer,
    Broken {
        line: usize,
        column: usize,
    },
    /// This time, counted from 1, is damaged.
    Time(usize),
    /// The save with this name is damaged.
    Save(String),
    /// The file is sound, but the storage would not take it.
    NotSaved,
}

impl<'a> Envelope<'a> {
    pub fn of_file(text: &'a str) -> Result<Self, FileFault> {
        Self::read(text).map_err(|error| match text.contains(PREFIX) && !error.is_data() {
            true => FileFault::Broken { line: error.line(), column: error.column() },
            false => FileFault::Other,
        })
    }
}

impl FileFault {
    /// `wanted` is the format that the file should have had.
    pub fn words(&self, wanted: &str, m: &Messages) -> String {
        let (key, values) = match self {
            Self::Other => (format!("file-not-{wanted}"), Vec::new()),
            Self::Newer => ("file-newer".into(), Vec::new()),
            Self::NotSaved => ("file-not-saved".into(), Vec::new()),
            Self::Broken { line, column } => {
                let values = vec![("line", line.to_string()), ("column", column.to_string())];
                ("file-broken".into(), values)
            }
            Self::Time(entry) => ("file-time".into(), vec![("entry", entry.to_string())]),
            Self::Save(name) => ("file-save".into(), vec![("name", name.clone())]),
        };
        let cause = m.format(&key, values.into_iter().map(|(name, text)| (name, text.into())));
        m.cause_and_fix(&Complaint::new(cause).fix(say!(m, &format!("{key}-fix"))))
    }
}
