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
    /// Among the moves that were on the screen.
    OnCourse,
    /// They may have turned back, or only not kept up.
    Behind(u32),
    /// Back past the start of a phrase that they thought they had made.
    WrongWay(u32),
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
    /// The count starts again if that is not on this task's route.
    pub(super) fn carry_on(&self, matched: &Task) -> Self {
        let route = self.task.route();
        let done = route.len().checked_sub(matched.route().len()).filter(|done| {
            self.has_goal_of(matched) && route.state_after(done).as_ref() == Some(&matched.from)
        });
        let kept = done.map(|done| Self { task: self.task.clone(), done: small(&done) });
        kept.unwrap_or_else(|| Self::start(matched.clone()))
    }

    pub(super) fn has_goal_of(&self, other: &Task) -> bool {
        (&other.to, other.paired) == (&self.task.to, self.task.paired)
    }
}

impl Found {
    /// Where `real` lies along `stage`, the moves on the screen. If the person `has_made` them all,
    /// they should be at its end.
    pub(super) fn beside(stage: &Route, real: &State, has_made: bool) -> Self {
        let way = |from: State| Route::new(&from, real).ok().map(|it| it.with_play(stage.play()));
        let (Some(from_start), Some(from_end)) = (way(stage.start()), way(stage.goal())) else {
            return Self::NewTask;
        };
        let moves = |route: &Route| small(&route.len());
        let is_onward = |route: &Route| route.heading() == stage.heading();
        match has_made {
            _ if (if has_made { &from_end } else { &from_start }).is_empty() => Self::Same,
            _ if stage.is_empty() => Self::Elsewhere(moves(&from_start)),
            _ if is_onward(&from_end) => Self::Ahead(moves(&from_end)),
            true if is_onward(&from_start) || from_start.is_empty() => {
                Self::Behind(moves(&from_end))
            }
            true => Self::WrongWay(moves(&from_start)),
            false if is_onward(&from_start) => Self::OnCourse,
            false => Self::Behind(moves(&from_start)),
        }
    }
}
