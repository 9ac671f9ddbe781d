//! The places and results of one activity. Each is a save of its own, so a move touches no other.

use std::marker::PhantomData;

use super::entry::{current_name, earlier_name, results_prefix};
use super::{Batch, Entries, Entry, Progress, Restorable, Role, Shelved, Storage};

pub struct Shelf<'b, 'a, A> {
    pub(super) batch: &'b mut Batch<'a>,
    activity: PhantomData<A>,
}

impl<'b, 'a, A: Shelved> Shelf<'b, 'a, A> {
    fn new(batch: &'b mut Batch<'a>) -> Self {
        Self { batch, activity: PhantomData }
    }

    /// Does `work` on the shelf, and then keeps what that changed.
    pub fn with<T>(storage: &dyn Storage, work: impl FnOnce(&mut Shelf<A>) -> T) -> T {
        let mut batch = Batch::open(storage, A::FORMAT);
        let done = work(&mut Shelf::new(&mut batch));
        batch.keep();
        done
    }

    pub fn get(&self, name: &str) -> Option<Entry<A>> {
        self.batch.load::<Entries<A>>(name)?.0.pop()
    }

    /// Those whose names go on with `kind` after the activity's, each read only when it is reached.
    pub(super) fn under(&self, kind: &str) -> impl Iterator<Item = (String, Entry<A>)> {
        let names = self.batch.names(&format!("{}.{kind}", A::FORMAT));
        names.into_iter().filter_map(|name| self.get(&name).map(|entry| (name, entry)))
    }

    pub fn entries(&mut self) -> Vec<Entry<A>> {
        self.batch.spread::<Entries<A>>(A::FORMAT);
        self.under("").map(|(_, entry)| entry).collect()
    }

    /// The place that was last worked on.
    pub(super) fn latest(&mut self) -> Option<Entry<A>> {
        self.batch.spread::<Entries<A>>(A::FORMAT);
        self.under("current.").map(|(_, entry)| entry).max_by_key(|entry| entry.touched)
    }

    /// Where the task of `place` goes on from.
    pub(super) fn current(&self, place: &A) -> Option<Entry<A>> {
        self.get(&current_name(place))
    }

    /// Those of the task of `place`.
    pub fn results(&self, place: &A) -> Vec<A> {
        let names = self.batch.names(&results_prefix(place));
        names.iter().filter_map(|name| Some(self.get(name)?.place)).collect()
    }

    /// False if it was there already.
    fn add(&mut self, entry: Entry<A>) -> bool {
        let name = entry.name();
        let is_new = self.batch.read(&name).is_none();
        if is_new {
            self.batch.save(&name, &Entries(vec![entry]));
        }
        is_new
    }

    fn add_results(&mut self, entry: &Entry<A>) {
        for result in entry.place.results() {
            self.add(Entry::new(Role::Result, result, entry.touched));
        }
    }

    /// Saves a task's current place. True if that is an earlier one reached again, and now not earlier.
    pub(super) fn put(&mut self, entry: Entry<A>) -> bool {
        let earlier = earlier_name(&entry.place);
        let is_reached = self.batch.read(&earlier).is_some();
        if is_reached {
            self.batch.write(&earlier, None);
        }
        self.add_results(&entry);
        self.batch.save(&entry.name(), &Entries(vec![entry]));
        is_reached
    }

    /// Keeps `entry` as an earlier place, if it has work in it that `current` has not.
    pub(super) fn set_back(&mut self, entry: Entry<A>, current: &A) -> bool {
        entry.place.progress().steps() > 0
            && earlier_name(&entry.place) != earlier_name(current)
            && self.add(Entry::new(Role::Earlier, entry.place, entry.touched))
    }

    /// What to offer back once `entry` is set back: it, unless the place on `offer` is farther on.
    pub(super) fn way_back(&self, entry: &Entry<A>, offer: Option<&str>) -> Option<Entry<A>> {
        let ways = offer.and_then(|name| self.get(name)).into_iter().chain([entry.clone()]);
        let steps = |way: &Entry<A>| way.place.progress().steps();
        ways.filter(|way| steps(way) > 0).max_by_key(steps)
    }

    /// Where both have begun a task, this shelf's place stays the current one.
    fn merge(&mut self, theirs: Entry<A>) {
        self.add_results(&theirs);
        let is_begun = |entry: &Entry<A>| entry.place.progress() != Progress::Untouched;
        match (theirs.role, self.current(&theirs.place)) {
            (Role::Result, _) => {}
            (Role::Earlier, None) => _ = self.add(theirs),
            (Role::Current, None) => _ = self.put(theirs),
            (Role::Current, Some(ours)) if is_begun(&theirs) && !is_begun(&ours) => {
                self.put(theirs);
            }
            (_, Some(ours)) => {
                let way_back = self.way_back(&theirs, ours.offer.as_deref());
                if self.set_back(theirs, &ours.place) {
                    self.put(Entry { offer: way_back.map(|way| earlier_name(&way.place)), ..ours });
                }
            }
        }
    }
}

impl<A: Shelved> Restorable for Entries<A> {
    /// Oldest first, with current places last, so that the others do not disturb their offers.
    fn gather(batch: &mut Batch) -> Option<Self> {
        let mut entries = Shelf::<A>::new(batch).entries();
        entries.sort_by_cached_key(|it| (it.role == Role::Current, it.touched, it.name()));
        (!entries.is_empty()).then_some(Self(entries))
    }

    fn restore(self, batch: &mut Batch) {
        // What an older version stored here comes first, so that it stays current.
        batch.spread::<Self>(A::FORMAT);
        let mut shelf = Shelf::new(batch);
        self.0.into_iter().for_each(|entry| shelf.merge(entry));
    }
}
