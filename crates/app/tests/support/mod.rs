//! A browser's storage and its tabs, without the browser.
#![allow(dead_code, reason = "each test file uses some of this")]

pub mod search;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use jiulianhuan_app::draft::{Form, FormSession};
use jiulianhuan_app::store::{Change, Link, Session, Settings, Shelved, Storage, Unreadable};
use jiulianhuan_app::{Lang, Messages};

thread_local! {
    static CLOCK: Cell<u64> = const { Cell::new(1_800_000_000_000) };
    static ENGLISH: Rc<Messages> = Rc::new(Messages::new(Lang::default()));
}

pub fn english() -> Rc<Messages> {
    ENGLISH.with(Rc::clone)
}

/// From `from=111&done=2`.
pub fn link(query: &str) -> Link {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    Link(pairs.map(|(name, value)| (name.into(), value.into())).collect())
}

/// A millisecond later at each call.
pub fn now() -> u64 {
    CLOCK.replace(CLOCK.get() + 1)
}

/// Its clones share everything, as the screens of one page do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Browser {
    pub stored: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most bytes that it will store.
    pub quota: Rc<Cell<Option<usize>>>,
    /// What this page could not save.
    pub held: Rc<RefCell<BTreeMap<String, String>>>,
    /// The bytes read, listed and written.
    pub traffic: Rc<Cell<usize>>,
    /// The latest changes that it was given, in order.
    pub latest: Rc<RefCell<Vec<Change>>>,
}

fn bytes(stored: &BTreeMap<String, String>) -> usize {
    stored.iter().map(|(name, text)| name.len() + text.len()).sum()
}

impl Storage for Browser {
    fn read(&self, name: &str) -> Option<String> {
        self.stored.borrow().get(name).cloned().inspect(|text| self.count(text.len()))
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        let stored = self.stored.borrow();
        let all = stored.keys().rev().inspect(|name| self.count(name.len()));
        all.filter(|name| name.starts_with(prefix)).cloned().collect()
    }

    fn write(&self, changes: &[Change]) -> bool {
        self.latest.replace(changes.to_vec());
        let mut stored = self.stored.borrow_mut();
        let before = self.quota.get().map(|quota| (stored.clone(), quota));
        for (name, text) in changes {
            self.count(text.as_ref().map_or(0, String::len));
            match text {
                Some(text) => stored.insert(name.clone(), text.clone()),
                None => stored.remove(name),
            };
        }
        let refused = before.filter(|(before, quota)| bytes(&stored) > bytes(before).max(*quota));
        refused.map(|(before, _)| *stored = before).is_none()
    }

    fn hold(&self, group: &str, unsaved: Option<&str>, _: bool) {
        match unsaved {
            Some(text) => self.held.borrow_mut().insert(group.into(), text.into()),
            None => self.held.borrow_mut().remove(group),
        };
    }

    fn held(&self, group: &str) -> Option<String> {
        self.held.borrow().get(group).cloned()
    }

    fn refused(&self) -> Vec<String> {
        self.held.borrow().keys().cloned().collect()
    }

    fn set_aside(&self, name: &str, why: Unreadable) {
        let text = self.stored.borrow_mut().remove(name).unwrap();
        self.put(&format!("{why:?}.{name}"), &text);
    }
}

impl Browser {
    fn count(&self, bytes: usize) {
        self.traffic.set(self.traffic.get() + bytes);
    }

    pub fn put(&self, name: &str, text: &str) {
        self.stored.borrow_mut().insert(name.into(), text.into());
    }

    /// Leaves room for only this many more bytes.
    pub fn fill(&self, room: usize) {
        self.quota.set(Some(bytes(&self.stored.borrow()) + room));
    }

    /// One that was loaded later, on the same storage.
    pub fn new_page(&self) -> Self {
        Self { held: Rc::default(), ..self.clone() }
    }

    /// Another browser, with room to spare, that has what this one has stored.
    pub fn copy(&self) -> Self {
        Self { stored: Rc::new((*self.stored).clone()), ..Self::default() }
    }

    pub fn tab<A: Shelved>(&self, link: Link, revisit: bool) -> Tab<A> {
        Tab(Session::open(Rc::new(self.clone()), link, revisit, now(), &english()))
    }

    pub fn open<A: Shelved>(&self, query: &str) -> Tab<A> {
        self.tab(link(query), false)
    }

    pub fn reload<A: Shelved>(&self, tab: &Tab<A>) -> Tab<A> {
        self.tab(tab.0.link(), true)
    }

    pub fn form(&self, link: Link, revisit: bool) -> FormSession {
        FormSession::open(Rc::new(self.clone()), Form::Check, link, revisit, now())
    }
}

pub struct Tab<A: Shelved>(pub Session<A>);

impl<A: Shelved> Tab<A> {
    pub fn send(&mut self, commands: impl IntoIterator<Item = A::Command>) -> &mut Self {
        commands.into_iter().for_each(|command| self.0.send(command, now()));
        self
    }

    pub fn view(&self) -> A::View {
        self.0.view(&english(), &Settings::default())
    }

    pub fn offer(&self) -> Option<String> {
        self.0.shelf_view(&english()).offer.map(|offer| offer.text)
    }

    pub fn take_offer(&mut self) {
        self.0.resume(&self.0.shelf_view(&english()).offer.unwrap().name, now());
    }

    pub fn recent(&self) -> Vec<String> {
        let rows = self.0.recent(&english()).0;
        assert_eq!(self.0.shelf_view(&english()).has_recent, !rows.is_empty());
        rows.into_iter().map(|row| row.label.reached).collect()
    }

    /// The name of this row of Recent.
    pub fn row(&self, index: usize) -> String {
        self.0.recent(&english()).0.remove(index).name
    }

    pub fn resume(&mut self, row: usize) {
        self.0.resume(&self.row(row), now());
    }
}

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % sides
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices: Vec<_> = choices.into_iter().collect();
        choices.swap_remove(self.below(choices.len()))
    }
}
