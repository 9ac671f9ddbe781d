//! What has been typed and chosen in a form: the checker, a sheet to print, a tool in Learn.
//! Each draft is a save of its own.

mod session;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::session::FormSession;
use crate::store::{Batch, Label, Link, Restorable, Saved, WholeShelf, fingerprint};
use crate::{Messages, say};

/// The most characters of a draft that the list of recent ones shows.
const LABELLED: usize = 60;

/// The names that drafts are stored under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Check,
    Card,
    Worksheet,
    Table,
    Build,
    Calculator,
    Recurrences,
}

impl Form {
    pub const ALL: [Self; 7] = [
        Self::Check,
        Self::Card,
        Self::Worksheet,
        Self::Table,
        Self::Build,
        Self::Calculator,
        Self::Recurrences,
    ];

    pub fn save_name(self) -> &'static str {
        match self {
            Self::Check => "draft.check",
            Self::Card => "draft.card",
            Self::Worksheet => "draft.worksheet",
            Self::Table => "draft.table",
            Self::Build => "draft.build",
            Self::Calculator => "draft.calculator",
            Self::Recurrences => "draft.recurrences",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Named as the form's link names them.
    fields: Link,
    /// Whether it holds the user's own words. Only the latest of the other drafts is kept.
    typed: bool,
    /// When it was begun, which tells it from the form's other drafts.
    began: u64,
    /// When it was last changed.
    #[serde(default)]
    touched: u64,
    /// The typed draft that it took the place of, until the user takes or turns down the way back.
    offer: Option<u64>,
}

/// Each sets the fields that it names, and leaves the others.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DraftCommand {
    Choose(Link),
    Type(Link),
    /// Puts something else in place of what was typed, which is then offered back.
    Replace(Link),
}

impl Draft {
    fn set(&mut self, Link(changes): Link) {
        self.fields.0.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        self.fields.0.extend(changes);
        self.fields.0.sort_unstable();
    }

    /// One to take its place.
    fn successor(&self, now: u64) -> Self {
        let offer = if self.typed { Some(self.began) } else { self.offer };
        Self { began: now.max(self.touched.saturating_add(1)), offer, ..Self::default() }
    }

    /// By the opening of its longest field.
    fn label(&self, messages: &Messages) -> Label {
        let longest = self.fields.0.iter().map(|(_, text)| text).max_by_key(|text| text.len());
        let mut chars = longest.into_iter().flat_map(|text| text.trim().chars());
        let mut task: String = chars.by_ref().take(LABELLED).collect();
        task.extend(chars.next().map(|_| '…'));
        Label { task, reached: say!(messages, "recent-typed") }
    }

    fn save(&self, batch: &mut Batch) {
        batch.save(&save_name(batch.group, self.began), &Drafts(vec![self.clone()]));
    }
}

/// A form's drafts are a group of saves, under [`Form::save_name`].
fn save_name(group: &str, began: u64) -> String {
    format!("{group}.{began}")
}

fn load(batch: &Batch, name: &str) -> Option<Draft> {
    batch.load::<Drafts>(name)?.0.pop()
}

/// A form's save: one draft in storage, and all of them in a backup, the latest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Drafts(Vec<Draft>);

impl Saved for Drafts {
    const FORMAT: &str = "draft";
    const VERSION: u32 = 2;

    /// Each form checks its own fields, as it does those of a link.
    fn is_sound(&self) -> bool {
        true
    }

    /// Version 1 was a shelf with one task, whose drafts could share a beginning.
    fn migrate(_: u32, data: &str) -> Option<Self> {
        let slot = serde_json::from_str::<WholeShelf<Draft>>(data).ok()?.slots.pop()?;
        let mut drafts = vec![Draft { touched: slot.earlier.len() as u64, ..slot.place }];
        for (touched, earlier) in (0..drafts[0].touched).rev().zip(slot.earlier) {
            drafts.push(Draft { began: fingerprint(&earlier.fields), touched, ..earlier });
        }
        drafts[0].offer = drafts.get(1).filter(|_| slot.offered).map(|earlier| earlier.began);
        Some(Self(drafts))
    }
}

impl Restorable for Drafts {
    fn gather(batch: &mut Batch) -> Option<Self> {
        batch.spread::<Self>(batch.group);
        let names = batch.names(&format!("{}.", batch.group));
        let mut drafts: Vec<_> = names.iter().filter_map(|name| load(batch, name)).collect();
        drafts.sort_by_key(|draft| Reverse((draft.touched, draft.began)));
        (!drafts.is_empty()).then_some(Self(drafts))
    }

    fn restore(self, batch: &mut Batch) {
        let Self(ours) = Self::gather(batch).unwrap_or_default();
        for mut theirs in self.0 {
            let is_known = ours.iter().any(|own| own.typed && own.fields == theirs.fields);
            if is_known || !theirs.typed && !ours.is_empty() {
                continue;
            }
            // It may be an older state of a draft that has gone on since.
            while batch.read(&save_name(batch.group, theirs.began)).is_some() {
                theirs.began = theirs.began.wrapping_add(1);
            }
            theirs.save(batch);
        }
    }
}
