//! What the page shows round an activity or a form: the way back, and the list under Recent.

use serde::Serialize;

use super::{Batch, Change, Restorable, open};
use crate::{Messages, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Label {
    pub task: String,
    pub reached: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecentRow {
    /// That of its save.
    pub name: String,
    pub label: Label,
    /// When it was last worked on, if that is known.
    pub touched: Option<u64>,
    /// A result cannot be removed.
    pub is_result: bool,
}

impl RecentRow {
    pub(crate) fn new(name: String, label: Label, touched: u64, is_result: bool) -> Self {
        // Saves from before there were dates have small numbers, which only keep their order.
        let is_date = (1 << 32..1 << 50).contains(&touched);
        Self { name, label, touched: is_date.then_some(touched), is_result }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct RecentRows(pub Vec<RecentRow>);

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShelfView {
    /// What was wrong with the link that was followed.
    pub link_fault: Option<String>,
    pub offer: Option<Offer>,
    pub has_recent: bool,
}

/// A way back to a place that was left.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Offer {
    /// That of its save.
    pub name: String,
    pub text: String,
    pub action: String,
}

impl Offer {
    /// The button's message is `key` with `-go` added.
    pub(crate) fn new(name: String, key: &str, reached: &str, m: &Messages) -> Self {
        Self { name, text: say!(m, key, reached = reached), action: say!(m, &format!("{key}-go")) }
    }
}

/// The saves that the user has removed on this visit, each with its text, so that it can be undone.
#[derive(Default)]
pub(crate) struct Removals(Vec<Change>);

impl Removals {
    pub fn remove(&mut self, batch: &mut Batch, name: &str) {
        self.0.push((name.into(), batch.read(name)));
        batch.write(name, None);
    }

    pub fn undo<T: Restorable>(&mut self, batch: &mut Batch, name: &str) {
        let text =
            self.0.iter().rposition(|(own, _)| own == name).and_then(|at| self.0.remove(at).1);
        if let Some(Ok(save)) = text.as_deref().map(open::<T>) {
            save.restore(batch);
        }
    }
}
