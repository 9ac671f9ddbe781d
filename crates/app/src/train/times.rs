//! The stopwatch and the times it has taken. Moments are milliseconds since 1970.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::{self, Saved, Unreadable};
use crate::task::MAX_PLAYED;
use crate::text::quantity;
use crate::{Complaint, Messages, say};

/// The last moment that a browser can name. It is also exact as a JavaScript number.
const LAST_MOMENT: u64 = 8_640_000_000_000_000;

/// Only the start is kept, so it runs on while the page is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Stopwatch {
    pub rings: usize,
    pub started: Option<u64>,
}

impl Saved for Stopwatch {
    const FORMAT: &str = "stopwatch";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        (1..=MAX_PLAYED).contains(&self.rings) && self.started <= Some(LAST_MOMENT)
    }
}

impl Stopwatch {
    /// The time that stopping at `now` gives. There is none if the clock was set back.
    pub fn solve(&self, now: u64) -> Option<Solve> {
        let started = self.started?;
        Some(Solve { started, rings: self.rings, ms: now.checked_sub(started)? })
            .filter(Solve::is_sound)
    }

    pub fn face(&self, now: u64) -> String {
        clock(self.solve(now).map_or(0, |solve| solve.ms))
    }
}

/// One timed solve. Its three fields are its identity, so merging never has to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Solve {
    pub started: u64,
    pub rings: usize,
    pub ms: u64,
}

impl Solve {
    fn is_sound(&self) -> bool {
        (1..=MAX_PLAYED).contains(&self.rings)
            && (1..=LAST_MOMENT).contains(&self.ms)
            && self.started <= LAST_MOMENT
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Times {
    /// Oldest first.
    pub solves: BTreeSet<Solve>,
}

impl Saved for Times {
    const FORMAT: &str = "times";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.solves.iter().all(Solve::is_sound)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Imported {
    pub times: Times,
    pub message: String,
}

/// The times for one number of rings.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimesView {
    pub best: Option<String>,
    pub of_five: Option<String>,
    pub of_twelve: Option<String>,
    /// Newest first.
    pub rows: Vec<TimesRow>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct TimesRow {
    pub solve: Solve,
    pub time: String,
    pub best: bool,
}

impl Times {
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.solves.extend(other.solves);
        self
    }

    #[must_use]
    pub fn without(mut self, solve: &Solve) -> Self {
        self.solves.remove(solve);
        self
    }

    /// These times and those in `file`. A file with any fault adds nothing.
    pub fn import(&self, file: &str, messages: &Messages) -> Result<Imported, Complaint> {
        let theirs: Self = store::open(file).map_err(|why| fault(file, why, messages))?;
        let known = theirs.solves.intersection(&self.solves).count();
        let added = theirs.solves.len() - known;
        let message = say!(messages, "times-imported", added = added, known = known);
        Ok(Imported { times: self.clone().merged(theirs), message })
    }

    fn newest_first(&self, rings: usize) -> impl Iterator<Item = &Solve> {
        self.solves.iter().rev().filter(move |solve| solve.rings == rings)
    }

    /// The mean of the latest `count` times without their fastest and slowest, as cubers take it.
    fn average(&self, rings: usize, count: usize) -> Option<u64> {
        let latest: Vec<_> = self.newest_first(rings).take(count).map(|solve| solve.ms).collect();
        let middle = latest.iter().sum::<u64>() - latest.iter().min()? - latest.iter().max()?;
        Some(middle / (count as u64 - 2))
    }

    pub fn view(&self, rings: usize) -> TimesView {
        let best = self.newest_first(rings).map(|solve| solve.ms).min();
        let row = |&solve: &Solve| TimesRow {
            solve,
            time: clock(solve.ms),
            best: Some(solve.ms) == best,
        };
        let rows: Vec<_> = self.newest_first(rings).map(row).collect();
        let [of_five, of_twelve] = [5, 12]
            .map(|count| (rows.len() >= count).then(|| self.average(rings, count).map(clock))?);
        TimesView { best: best.map(clock), of_five, of_twelve, rows }
    }
}

/// Where a file that could not be opened goes wrong.
fn fault(file: &str, why: Unreadable, messages: &Messages) -> Complaint {
    let complaint =
        |key: &str, cause| Complaint::new(cause).fix(say!(messages, &format!("{key}-fix")));
    let plain = |key| complaint(key, say!(messages, key));
    if why == Unreadable::Newer {
        return plain("times-file-newer");
    }
    if !file.contains(&store::format_of::<Times>()) {
        return plain("times-file-other");
    }
    let stored: Value = match serde_json::from_str(file.trim_start_matches('\u{FEFF}')) {
        Ok(stored) => stored,
        Err(error) => {
            let [line, column] = [error.line(), error.column()].map(|at| at.to_string());
            let key = "times-file-broken";
            return complaint(key, say!(messages, key, line = line, column = column));
        }
    };
    let is_bad = |solve: &Value| !Solve::deserialize(solve).is_ok_and(|solve| solve.is_sound());
    match stored["data"]["solves"].as_array().and_then(|solves| solves.iter().position(is_bad)) {
        Some(index) => {
            complaint("times-file-entry", say!(messages, "times-file-entry", entry = index + 1))
        }
        None => plain("times-file-other"),
    }
}

/// `4:07.25`, or `1:04:07.25`. What is less than a hundredth is dropped.
pub fn clock(ms: u64) -> String {
    format!("{}.{:02}", quantity::clock(ms / 1000), ms / 10 % 100)
}
