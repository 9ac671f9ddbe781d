//! A place in a task's shortest route, and finding it again.

use jiulianhuan::{Route, State};
use serde::{Deserialize, Serialize};

use super::Stride;
use crate::task::{Preset, Task, small};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub task: Task,
    /// How many moves have been made.
    pub done: u32,
}

/// Where someone who lost their place turned out to be, and by how many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Same,
    /// They may have turned back, or only not kept up.
    Behind(u32),
    Ahead(u32),
    Elsewhere(u32),
    NewTask,
}

impl Bookmark {
    pub fn start(task: Task) -> Self {
        Self { task, done: 0 }
    }

    pub fn total(&self) -> u32 {
        small(&self.task.route().len())
    }

    pub fn is_sound(&self) -> bool {
        self.task.is_sound() && self.done <= self.total()
    }

    pub fn state(&self) -> State {
        self.task.route().state_after(u64::from(self.done)).unwrap_or_else(|| self.task.to.clone())
    }

    pub(super) fn rest(&self) -> Route {
        self.task.route_from(&self.state())
    }

    /// The moves of the next stride.
    pub(super) fn stage(&self, stride: Stride) -> Route {
        let rest = self.rest();
        rest.take(u64::from(stride.length(&rest)))
    }

    pub(super) fn after(&self, stride: Stride) -> Self {
        Self { task: self.task.clone(), done: self.done + stride.length(&self.rest()) }
    }

    /// After all off comes all on, and not the tangle that someone was stuck in.
    pub(super) fn onward_goal(&self) -> Option<Preset> {
        match Preset::of(&self.task.to)? {
            Preset::AllOff => Some(Preset::AllOn),
            Preset::AllOn => Some(Preset::AllOff),
            Preset::Hardest => None,
        }
    }

    pub(super) fn onward(&self) -> Self {
        let Task { from, to, paired } = self.task.clone();
        let goal = self.onward_goal().map_or(from, |preset| preset.state(to.rings()));
        Self::start(Task { from: to, to: goal, paired })
    }

    /// Carries on with `matched`, a task that starts from what the puzzle really looks like.
    pub(super) fn find(&self, matched: &Task) -> (Self, Found) {
        let fresh = Self::start(matched.clone());
        if (&matched.to, matched.paired) != (&self.task.to, self.task.paired) {
            return (fresh, Found::NewTask);
        }
        let (route, expected) = (self.task.route(), self.rest());
        let done = route
            .len()
            .checked_sub(matched.route().len())
            .filter(|done| route.state_after(done).as_ref() == Some(&matched.from));
        let apart =
            Task { to: matched.from.clone(), ..self.task.clone() }.route_from(&expected.start());
        let moves = small(&apart.len());
        let found = match apart.heading() {
            None => Found::Same,
            _ if route.is_empty() => Found::Elsewhere(moves),
            heading if heading != route.heading() => Found::Behind(moves),
            _ if done.is_some() => Found::Ahead(moves),
            _ => Found::Elsewhere(moves),
        };
        (done.map_or(fresh, |done| Self { task: self.task.clone(), done: small(&done) }), found)
    }
}
