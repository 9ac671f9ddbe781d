//! Setting a task up by tapping: for the guide, the game, the rhymes and the card.

use std::convert::Infallible;

use jiulianhuan::{Position, State};
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{Preset, Task, resized, small};
use crate::Messages;
use crate::store::{Activity, Arrival, Settings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Editor {
    pub task: Task,
    /// Whether the goal is being tapped out, even if it happens to have a name.
    own_goal: bool,
    random_start: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Rings(usize),
    Paired(bool),
    /// Changes one ring, whatever the rules say.
    TapStart(usize),
    TapGoal(usize),
    Start(Preset),
    Goal(Preset),
    RandomStart,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub task: Task,
    pub rings: usize,
    /// The names of the two ends, where they have them.
    pub start: Option<Preset>,
    pub goal: Option<Preset>,
    pub own_goal: bool,
    pub random_start: bool,
    pub moves: u32,
}

/// Any state but `goal`, each as likely as another. A seed always gives the same one.
pub fn random_start(goal: &State, seed: u64) -> State {
    let mut dice = Dice::new(seed);
    loop {
        let state = dice.any_state(goal.rings());
        if state != *goal || goal.rings() == 0 {
            return state;
        }
    }
}

/// `state` with one ring changed, whatever the rules say.
pub fn toggled(state: &State, ring: usize) -> State {
    state.clone().with(ring, if state.is_on(ring) { Position::Off } else { Position::On })
}

/// Whoever chooses for one end what the other is already means to go the other way.
fn choose(end: &mut State, other: &mut State, preset: Preset) {
    *end = preset.state(end.rings());
    if end == other {
        let opposite = if end.is_on(1) { Preset::AllOff } else { Preset::AllOn };
        *other = opposite.state(end.rings());
    }
}

impl Editor {
    pub fn new(task: Task) -> Self {
        let own_goal = !matches!(Preset::of(&task.to), Some(Preset::AllOn | Preset::AllOff));
        Self { task, own_goal, random_start: false }
    }

    pub fn edit(&mut self, edit: Edit, now: u64) {
        let Task { from, to, paired } = &mut self.task;
        match edit {
            Edit::Rings(rings) => (*from, *to) = (resized(from, rings), resized(to, rings)),
            Edit::Paired(wanted) => *paired = wanted,
            Edit::TapStart(ring) => (*from, self.random_start) = (toggled(from, ring), false),
            Edit::TapGoal(ring) => (*to, self.own_goal) = (toggled(to, ring), true),
            Edit::Start(preset) => {
                choose(from, to, preset);
                self.random_start = false;
            }
            Edit::Goal(preset) => {
                choose(to, from, preset);
                self.own_goal = preset == Preset::Hardest;
            }
            Edit::RandomStart => self.random_start = true,
        }
        if self.random_start && matches!(edit, Edit::RandomStart | Edit::Rings(_)) {
            *from = random_start(to, now);
        }
    }

    /// Rings that turn out to be at the goal already are to go the other way.
    pub fn turn_from_the_start(&mut self) {
        if let Some(preset) = Preset::of(&self.task.from).filter(|_| !self.own_goal) {
            choose(&mut self.task.from, &mut self.task.to, preset);
        }
    }

    pub fn shown(&self) -> EditorView {
        let Self { task, own_goal, random_start } = self.clone();
        EditorView {
            rings: task.from.rings(),
            start: Preset::of(&task.from),
            goal: Preset::of(&task.to),
            moves: small(&task.route().len()),
            own_goal,
            random_start,
            task,
        }
    }
}

impl Activity for Editor {
    type Command = Edit;
    type Refusal = Infallible;
    type View = EditorView;

    fn apply(&mut self, edit: Edit, now: u64) -> Result<Arrival, Infallible> {
        self.edit(edit, now);
        Ok(Arrival::Same)
    }

    fn view(&self, _: Option<&Infallible>, _: &Messages, _: &Settings) -> EditorView {
        self.shown()
    }
}
