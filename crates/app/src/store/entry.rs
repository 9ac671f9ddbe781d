//! One place or one result, as it is stored.

use serde::{Deserialize, Serialize};

use super::envelope::json;
use super::{Saved, Shelved};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Where its task goes on from. A task has one, and it is the only kind that changes.
    Current,
    /// An unfinished place that a link or a fresh start led away from.
    Earlier,
    /// Something finished. It is never removed.
    Result,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<A> {
    pub role: Role,
    pub place: A,
    /// When it was last worked on, in milliseconds since 1970.
    pub touched: u64,
    /// The name of an earlier place, until the user takes or turns down the way back to it.
    pub offer: Option<String>,
}

/// FNV-1a of its JSON. Names are made from it, so it must never change, as the standard hasher may.
pub(crate) fn fingerprint(data: &impl Serialize) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    json(data).bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

pub(super) fn current_name<A: Shelved>(place: &A) -> String {
    format!("{}.current.{}", A::FORMAT, place.link().task_name())
}

/// The same for two places that differ only in what is open over them.
pub(super) fn earlier_name<A: Shelved>(place: &A) -> String {
    let mut closed = place.clone();
    closed.reopen();
    closed.put_away(0);
    format!("{}.earlier.{}", A::FORMAT, fingerprint(&closed))
}

pub(super) fn results_prefix<A: Shelved>(place: &A) -> String {
    format!("{}.result.{}#", A::FORMAT, place.link().task_name())
}

impl<A: Shelved> Entry<A> {
    pub fn new(role: Role, place: A, touched: u64) -> Self {
        Self { role, place, touched, offer: None }
    }

    /// What never changes is named by its content, so two sets of those merge by union.
    pub fn name(&self) -> String {
        match self.role {
            Role::Current => current_name(&self.place),
            Role::Earlier => earlier_name(&self.place),
            Role::Result => {
                format!("{}{}", results_prefix(&self.place), fingerprint(&self.place))
            }
        }
    }
}

/// An activity's save: one entry in storage, and all of them in a backup.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Entries<A>(pub Vec<Entry<A>>);

/// How older versions stored all of an activity's places.
#[derive(Deserialize)]
pub(crate) struct WholeShelf<A> {
    /// The latest first.
    pub slots: Vec<Slot<A>>,
}

#[derive(Deserialize)]
pub(crate) struct Slot<A> {
    pub place: A,
    pub earlier: Vec<A>,
    /// Whether the first of those is on offer.
    pub offered: bool,
}

impl<A: Shelved> Saved for Entries<A> {
    const FORMAT: &str = A::FORMAT;
    const VERSION: u32 = A::VERSION;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|entry| entry.place.is_sound())
    }

    /// Older versions kept an order but no dates, so the order stands in for them.
    fn migrate(version: u32, data: &str) -> Option<Self> {
        // Since entries came in, places have only gained fields that may be absent.
        if let Ok(entries) = serde_json::from_str(data) {
            return Some(entries);
        }
        if let Some(alone) = A::migrate(version, data) {
            return Some(Self(vec![Entry::new(Role::Current, alone, 0)]));
        }
        let WholeShelf::<A> { slots } = serde_json::from_str(data).ok()?;
        let mut entries = Vec::new();
        for Slot { place, earlier, offered } in slots.into_iter().rev() {
            // Only a sound place can be named.
            let offer = earlier.first().filter(|it| offered && it.is_sound()).map(earlier_name);
            for place in earlier.into_iter().rev() {
                entries.push(Entry::new(Role::Earlier, place, entries.len() as u64));
            }
            entries.push(Entry {
                role: Role::Current,
                place,
                touched: entries.len() as u64,
                offer,
            });
        }
        Some(Self(entries))
    }
}
