//! The times that the stopwatch has taken. Moments are milliseconds since 1970.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::store::{Envelope, FileFault, Saved, Unreadable};
use crate::task::MAX_PLAYED;
use crate::text::quantity;

/// The last moment that a browser can name. It is also exact as a JavaScript number.
pub(super) const LAST_MOMENT: u64 = 8_640_000_000_000_000;

/// One timed solve. Its three fields are its identity, so merging never has to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Solve {
    pub started: u64,
    pub rings: usize,
    pub ms: u64,
}

impl Solve {
    pub(super) fn is_sound(&self) -> bool {
        (1..=MAX_PLAYED).contains(&self.rings)
            && (1..=LAST_MOMENT).contains(&self.ms)
            && self.started <= LAST_MOMENT
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The times in a file that Export wrote, all or none.
    pub fn from_file(text: &str) -> Result<Self, FileFault> {
        #[derive(Deserialize)]
        struct Unread<'a> {
            #[serde(borrow)]
            solves: Vec<&'a RawValue>,
        }
        let envelope = Envelope::of_file(text)?;
        envelope.open().map_err(|why| {
            let is_bad = |solve: &&RawValue| {
                !serde_json::from_str(solve.get()).is_ok_and(|solve: Solve| solve.is_sound())
            };
            let unread = serde_json::from_str::<Unread>(envelope.data()).ok();
            match (why, unread.and_then(|unread| unread.solves.iter().position(is_bad))) {
                (Unreadable::Newer, _) => FileFault::Newer,
                (_, Some(index)) => FileFault::Time(index + 1),
                (_, None) => FileFault::Other,
            }
        })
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

/// `4:07.25`, or `1:04:07.25`. What is less than a hundredth is dropped.
pub fn clock(ms: u64) -> String {
    format!("{}.{:02}", quantity::clock(ms / 1000), ms / 10 % 100)
}
