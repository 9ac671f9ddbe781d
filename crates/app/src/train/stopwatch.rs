//! The stopwatch with its times. Whatever is deleted or discarded here can be had back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::times::LAST_MOMENT;
use super::{Solve, Times, TimesView, clock};
use crate::store::{Activity, FileFault, Saved, Settings, Sitting, Storage};
use crate::task::{MAX_PLAYED, Task};
use crate::{Messages, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopwatch {
    rings: usize,
    /// Only the start is kept, so it runs on while the page is closed.
    started: Option<u64>,
    /// The start of the run that was last discarded, until another begins.
    discarded: Option<u64>,
    /// In the order of their deletion.
    #[serde(default)]
    deleted: Vec<Solve>,
}

impl Default for Stopwatch {
    fn default() -> Self {
        let rings = Task::default().from.rings();
        Self { rings, started: None, discarded: None, deleted: Vec::new() }
    }
}

impl Saved for Stopwatch {
    const FORMAT: &str = "stopwatch";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        (1..=MAX_PLAYED).contains(&self.rings)
            && self.started.max(self.discarded) <= Some(LAST_MOMENT)
            && self.deleted.iter().all(Solve::is_sound)
    }

    /// Version 1 had nothing to undo.
    fn migrate(version: u32, data: &str) -> Option<Self> {
        serde_json::from_str(data).ok().filter(|_| version == 1)
    }
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.started.is_some()
    }

    /// The time that stopping at `now` gives. There is none if the clock was set back.
    fn solve(&self, now: u64) -> Option<Solve> {
        let started = self.started?;
        Some(Solve { started, rings: self.rings, ms: now.checked_sub(started)? })
            .filter(Solve::is_sound)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    pub watch: Stopwatch,
    pub times: Times,
    /// How the last run ended, on this visit: with a time or without.
    stopped: Option<Option<Solve>>,
    /// How many times the last command brought in, and how many were here already.
    imported: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TimerCommand {
    /// Starts or stops.
    Press,
    Rings(usize),
    Discard,
    UndoDiscard,
    Delete(Solve),
    /// The latest among those for this number of rings.
    UndoDelete,
    Import {
        name: String,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimerRefusal {
    Running,
    NothingToDo,
    File { name: String, fault: FileFault },
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TimerView {
    pub rings: usize,
    pub running: bool,
    pub status: Option<String>,
    pub can_undo_discard: bool,
    pub times: TimesView,
    /// The deletion that would be undone.
    pub deleted: Option<String>,
    /// What came of an import.
    pub imported: Option<String>,
    pub can_export: bool,
}

impl Timer {
    pub fn face(&self, now: u64) -> String {
        let shown = if self.watch.is_running() { self.watch.solve(now) } else { self.last() };
        clock(shown.map_or(0, |solve| solve.ms))
    }

    fn last(&self) -> Option<Solve> {
        let is_listed = |solve: &Solve| self.times.solves.contains(solve);
        self.stopped.flatten().filter(|solve| solve.rings == self.watch.rings && is_listed(solve))
    }

    fn last_deleted(&self) -> Option<usize> {
        self.watch.deleted.iter().rposition(|solve| {
            solve.rings == self.watch.rings && !self.times.solves.contains(solve)
        })
    }

    fn status(&self, times: &TimesView, m: &Messages) -> Option<String> {
        let last = times.rows.iter().find(|row| Some(row.solve) == self.last());
        Some(match last {
            _ if self.watch.is_running() => say!(m, "watch-running"),
            _ if self.watch.discarded.is_some() => say!(m, "watch-discarded"),
            Some(row) if row.best && times.rows.len() > 1 => {
                say!(m, "watch-best", time = &row.time)
            }
            Some(row) => say!(m, "watch-stopped", time = &row.time),
            None if self.stopped == Some(None) => say!(m, "watch-no-time"),
            None => return None,
        })
    }
}

impl Activity for Timer {
    type Command = TimerCommand;
    type Refusal = TimerRefusal;
    type View = TimerView;

    fn apply(&mut self, command: TimerCommand, now: u64) -> Result<Sitting, TimerRefusal> {
        use TimerCommand::*;
        let (last_deleted, watch) = (self.last_deleted(), &mut self.watch);
        self.imported = None;
        match (command, watch.is_running()) {
            (Press, false) => {
                (watch.started, watch.discarded, self.stopped) = (Some(now), None, None)
            }
            (Press, true) => {
                self.stopped = Some(watch.solve(now));
                self.times.solves.extend(watch.solve(now));
                watch.started = None;
            }
            (Rings(_), true) => return Err(TimerRefusal::Running),
            (Rings(rings), false) => watch.rings = rings.clamp(1, MAX_PLAYED),
            (Discard, true) => watch.discarded = watch.started.take(),
            (UndoDiscard, false) => watch.started = watch.discarded.take(),
            (Discard | UndoDiscard, _) => return Err(TimerRefusal::NothingToDo),
            (Delete(solve), _) => watch.deleted.extend(self.times.solves.take(&solve)),
            (UndoDelete, _) => {
                let index = last_deleted.ok_or(TimerRefusal::NothingToDo)?;
                self.times.solves.insert(watch.deleted.remove(index));
            }
            (Import { name, text }, _) => {
                let theirs =
                    Times::from_file(&text).map_err(|fault| TimerRefusal::File { name, fault })?;
                let known = theirs.solves.intersection(&self.times.solves).count();
                self.imported = Some((theirs.solves.len() - known, known));
                self.times.solves.extend(theirs.solves);
            }
        }
        Ok(Sitting::Same)
    }

    fn view(&self, refusal: Option<&TimerRefusal>, m: &Messages, _: &Settings) -> TimerView {
        let times = self.times.view(self.watch.rings);
        let deleted = self.last_deleted().map(|index| clock(self.watch.deleted[index].ms));
        TimerView {
            rings: self.watch.rings,
            running: self.watch.is_running(),
            status: self.status(&times, m),
            can_undo_discard: self.watch.discarded.is_some(),
            deleted: deleted.map(|time| say!(m, "times-deleted", time = time)),
            imported: match (refusal, self.imported) {
                (Some(TimerRefusal::File { name, fault }), _) => {
                    Some(say!(m, "times-refused", file = name, reason = fault.words("times", m)))
                }
                (_, counts) => counts
                    .map(|(added, known)| say!(m, "times-imported", added = added, known = known)),
            },
            can_export: !self.times.solves.is_empty(),
            times,
        }
    }
}

/// One tab's stopwatch. It has no tasks, so no shelf, and its times are a save of their own.
pub struct TimerSession {
    storage: Box<dyn Storage>,
    pub timer: Timer,
    refusal: Option<TimerRefusal>,
}

impl TimerSession {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut session = Self { storage, timer: Timer::default(), refusal: None };
        session.catch_up();
        session
    }

    /// Takes up what other tabs have done. True if one has started or stopped the watch.
    pub fn catch_up(&mut self) -> bool {
        let started = self.timer.watch.started;
        self.timer.watch = self.storage.load(Stopwatch::FORMAT).unwrap_or_default();
        self.timer.times = self.storage.load(Times::FORMAT).unwrap_or_default();
        started != self.timer.watch.started
    }

    pub fn send(&mut self, command: TimerCommand, now: u64) {
        // That press would do the opposite of what the pad said.
        if self.catch_up() && command == TimerCommand::Press {
            return;
        }
        let times_before = self.timer.times.solves.len();
        self.refusal = self.timer.apply(command, now).err();
        if self.timer.times.solves.len() != times_before {
            self.storage.save(Times::FORMAT, &self.timer.times);
        }
        self.storage.save(Stopwatch::FORMAT, &self.timer.watch);
    }

    pub fn view(&self, messages: &Messages, settings: &Settings) -> TimerView {
        self.timer.view(self.refusal.as_ref(), messages, settings)
    }
}
