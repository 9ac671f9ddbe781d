//! The places that one activity has reached, one for each task.

use serde::{Deserialize, Serialize};

use super::{Saved, Shelved, Sitting};

/// At this many tasks, a new one takes the room of the oldest that has least to lose.
const MOST_TASKS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf<A> {
    /// The latest first.
    pub(super) slots: Vec<Slot<A>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Slot<A> {
    pub place: A,
    /// The farthest unfinished place that a link or a fresh start led away from.
    pub earlier: Option<A>,
    /// Whether the user has yet to take or turn down the way back to it.
    pub offered: bool,
}

impl<A> Default for Shelf<A> {
    fn default() -> Self {
        Self { slots: Vec::new() }
    }
}

impl<A: Shelved> Saved for Shelf<A> {
    const FORMAT: &str = A::FORMAT;
    const VERSION: u32 = A::VERSION;
    const MOST_BYTES: usize = A::MOST_BYTES;

    fn is_sound(&self) -> bool {
        self.places().all(A::is_sound)
    }

    fn migrate(version: u32, data: &str) -> Option<Self> {
        let place = A::before_shelves(data).filter(|_| version == 1)?;
        Some(Self { slots: vec![Slot::new(place)] })
    }
}

pub(super) fn same_place<A: Shelved>(one: &A, other: &A) -> bool {
    one.progress() == other.progress() && one.link() == other.link()
}

impl<A: Shelved> Slot<A> {
    pub fn new(place: A) -> Self {
        Self { place, earlier: None, offered: false }
    }

    /// Keeps and offers `other`, of the same task, unless something farther on is kept.
    fn remember(&mut self, other: A) {
        let kept = self.earlier.as_ref().map_or(1, A::progress);
        if other.progress() >= kept && !same_place(&other, &self.place) {
            (self.earlier, self.offered) = (Some(other), true);
        }
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.place.is_worth_keeping() || self.earlier.is_some()
    }

    fn into_places(self) -> impl Iterator<Item = A> {
        self.earlier.into_iter().chain([self.place])
    }
}

impl<A: Shelved> Shelf<A> {
    /// The latest first.
    pub fn places(&self) -> impl Iterator<Item = &A> {
        self.slots.iter().flat_map(|slot| [&slot.place].into_iter().chain(&slot.earlier))
    }

    fn position(&self, task: &A) -> Option<usize> {
        self.slots.iter().position(|slot| slot.place.same_task(task))
    }

    pub(super) fn find(&self, task: &A) -> Option<&Slot<A>> {
        self.slots.get(self.position(task)?)
    }

    /// What `place` becomes, given what has been reached in its task.
    pub(super) fn arrive(&self, place: A, sitting: Sitting) -> Slot<A> {
        let mut slot = Slot::new(place);
        match self.find(&slot.place).cloned() {
            Some(found) if sitting == Sitting::Resumed => slot = found,
            Some(found)
                if found.place.is_worth_keeping() && same_place(&found.place, &slot.place) =>
            {
                slot = found;
            }
            found => {
                found.into_iter().flat_map(Slot::into_places).for_each(|old| slot.remember(old))
            }
        }
        slot.place.reopen();
        slot
    }

    pub(super) fn remove(&mut self, task: &A) {
        self.slots.retain(|slot| !slot.place.same_task(task));
    }

    pub(super) fn put(&mut self, slot: Slot<A>) {
        let at_stake = |slot: &Slot<A>| {
            (slot.place.progress() > 0 || slot.earlier.is_some(), slot.is_worth_keeping())
        };
        let is_full = self.slots.len() >= MOST_TASKS;
        let room = self.position(&slot.place).or_else(|| {
            (0..self.slots.len())
                .rev()
                .min_by_key(|&at| at_stake(&self.slots[at]))
                .filter(|_| is_full)
        });
        if let Some(at) = room {
            self.slots.remove(at);
        }
        self.slots.insert(0, slot);
    }

    /// Adds the places of another shelf. Where both have begun a task, this one's stays in front.
    pub fn merge(&mut self, other: Self) {
        for theirs in other.slots {
            match self.position(&theirs.place).map(|at| &mut self.slots[at]) {
                None => self.slots.push(theirs),
                Some(ours) if !ours.is_worth_keeping() => *ours = theirs,
                Some(ours) => theirs.into_places().for_each(|place| ours.remember(place)),
            }
        }
    }
}
