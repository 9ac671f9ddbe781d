//! One tab's form. Tabs on one draft follow each other, and two links to a form stay apart.

use std::rc::Rc;

use super::{Draft, DraftCommand, Drafts, Form, load, save_name};
use crate::Messages;
use crate::store::{
    Batch, Link, Offer, RecentRow, RecentRows, Removals, Restorable, ShelfView, Storage,
};

pub struct FormSession {
    storage: Rc<dyn Storage>,
    form: Form,
    draft: Draft,
    /// Whether the draft has been stored as the form's latest.
    is_latest: bool,
    /// The latest moment at which any of the form's drafts was seen to change.
    last_touched: u64,
    has_recent: bool,
    removals: Removals,
}

impl FormSession {
    /// Opens on what `link` holds, or else on the latest draft. A `revisit` is to an address that
    /// the page wrote itself, which holds only some of its draft's fields.
    pub fn open(storage: Rc<dyn Storage>, form: Form, link: Link, revisit: bool, now: u64) -> Self {
        let (draft, removals) = Default::default();
        let mut session = Self {
            storage,
            form,
            draft,
            is_latest: false,
            last_touched: 0,
            has_recent: false,
            removals,
        };
        let drafts = session.drafts();
        let latest = drafts.first().cloned().unwrap_or_default();
        let mut linked = latest.successor(now);
        linked.set(link);
        let is_named = |draft: &&Draft| match revisit || linked.fields.is_empty() {
            true => linked.fields.0.iter().all(|field| draft.fields.0.contains(field)),
            false => linked.fields == draft.fields,
        };
        let found = drafts.iter().find(is_named).cloned();
        let is_new = found.is_none() && !linked.fields.is_empty();
        (session.draft, session.last_touched) = (found.unwrap_or(linked), latest.touched);
        // Merely looking at a link must not put the user's words out of sight on the next visit.
        if is_new && !latest.typed {
            session.save(now);
        }
        session.catch_up();
        session
    }

    fn with_batch<T>(&self, work: impl FnOnce(&mut Batch) -> T) -> T {
        let mut batch = Batch::open(&*self.storage, self.form.save_name());
        let done = work(&mut batch);
        batch.keep();
        done
    }

    /// The latest first.
    fn drafts(&self) -> Vec<Draft> {
        self.with_batch(Drafts::gather).unwrap_or_default().0
    }

    fn other_typed_drafts(&self) -> impl Iterator<Item = Draft> {
        self.drafts().into_iter().filter(|other| other.typed && other.began != self.draft.began)
    }

    fn save(&mut self, now: u64) {
        self.last_touched = now.max(self.last_touched.saturating_add(1));
        self.draft.touched = self.last_touched;
        let outdated = if self.is_latest { Vec::new() } else { self.drafts() };
        self.with_batch(|batch| {
            for untyped in outdated.iter().filter(|other| !other.typed) {
                batch.write(&save_name(batch.group, untyped.began), None);
            }
            self.draft.save(batch);
        });
        if !std::mem::replace(&mut self.is_latest, true) {
            self.has_recent = self.other_typed_drafts().count() > 0;
        }
    }

    /// Takes up what other tabs have done. True if that changed the fields.
    pub fn catch_up(&mut self) -> bool {
        // A form that is still blank takes up whatever has been typed or restored meanwhile.
        if self.draft.fields.is_empty() {
            self.draft.began = self.drafts().first().unwrap_or(&self.draft).began;
        }
        self.has_recent = self.other_typed_drafts().count() > 0;
        self.follow_other_tabs()
    }

    fn follow_other_tabs(&mut self) -> bool {
        let stored =
            self.with_batch(|batch| load(batch, &save_name(batch.group, self.draft.began)));
        let Some(stored) = stored else { return false };
        std::mem::replace(&mut self.draft, stored).fields != self.draft.fields
    }

    /// A change that was meant for a draft now out of date is dropped, and the draft caught up.
    pub fn send(&mut self, command: DraftCommand, now: u64) {
        if self.follow_other_tabs() {
            return;
        }
        let before = self.draft.clone();
        match command {
            DraftCommand::Choose(changes) => self.draft.set(changes),
            DraftCommand::Type(changes) => {
                self.draft.set(changes);
                self.draft.typed = true;
            }
            DraftCommand::Replace(changes) => {
                self.draft.set(changes);
                if before.typed && self.draft != before {
                    let fields = std::mem::take(&mut self.draft.fields);
                    self.draft = Draft { fields, ..before.successor(now.max(self.last_touched)) };
                    self.is_latest = false;
                }
            }
        }
        if self.draft != before {
            self.save(now);
        }
    }

    /// Goes to the draft with this name, from Recent or from the offer.
    pub fn resume(&mut self, name: &str, now: u64) {
        if let Some(draft) = self.with_batch(|batch| load(batch, name)) {
            (self.draft, self.is_latest) = (Draft { offer: None, ..draft }, false);
            self.save(now);
        }
    }

    /// The draft stays under Recent.
    pub fn decline_offer(&mut self, now: u64) {
        self.follow_other_tabs();
        self.draft.offer = None;
        self.save(now);
    }

    /// Removes a draft, on the user's word.
    pub fn remove(&mut self, name: &str) {
        let mut batch = Batch::open(&*self.storage, self.form.save_name());
        self.removals.remove(&mut batch, name);
        batch.keep();
        self.catch_up();
    }

    pub fn undo_remove(&mut self, name: &str) {
        let mut batch = Batch::open(&*self.storage, self.form.save_name());
        self.removals.undo::<Drafts>(&mut batch, name);
        batch.keep();
        self.catch_up();
    }

    /// Its fields.
    pub fn link(&self) -> Link {
        self.draft.fields.clone()
    }

    pub fn recent(&self, m: &Messages) -> RecentRows {
        let name = |draft: &Draft| save_name(self.form.save_name(), draft.began);
        let row = |draft: Draft| RecentRow::new(name(&draft), draft.label(m), draft.touched, false);
        RecentRows(self.other_typed_drafts().map(row).collect())
    }

    pub fn shelf_view(&self, m: &Messages) -> ShelfView {
        let offered = self.with_batch(|batch| {
            Some(save_name(batch.group, self.draft.offer?))
                .filter(|name| batch.read(name).is_some())
        });
        let offer = offered.map(|name| Offer::new(name, "offer-typed", "", m));
        ShelfView { link_fault: None, offer, has_recent: self.has_recent }
    }
}
