//! The game that the page and the terminal both drive. The host supplies the time and the seeds.

mod attempt;
mod view;

use jiulianhuan::{Action, Illegal, Move, State};
use serde::{Deserialize, Serialize};

use self::attempt::{Attempt, Mover};
pub use self::view::{GameView, Review, Turn};
use crate::store::Saved;
use crate::task::Task;
use crate::task::advice::blocker;
use crate::task::dice::Dice;
use crate::{Messages, say};

/// How many restarts can be undone.
const MOST_RESTARTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Game {
    task: Task,
    /// A restart begins another attempt, so that undo can go back to the one before.
    attempts: Vec<Attempt>,
    current: usize,
    /// The host's time at the last command, while the clock runs.
    running_since: Option<u64>,
    hint_shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Ring(usize),
    Pair,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Lays the shortest way to the goal ahead of the present move, for `Seek` to go along.
    Solve,
    /// Goes to where this many moves have been made, or as near as there are moves.
    Seek(u32),
    /// Stops the clock until the next move.
    Pause,
    /// For a game from a save: as `Pause`, but the time since its last command is not counted.
    Reopen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NotPaired,
    Solved,
    NothingToUndo,
    NothingToRedo,
    NotStarted,
}

impl Refusal {
    /// The ring that is in the way.
    pub fn blocker(self) -> Option<usize> {
        match self {
            Self::Illegal(reason) => blocker(reason),
            _ => None,
        }
    }

    pub fn words(self, messages: &Messages) -> String {
        let key = match self {
            Self::Illegal(reason) => return messages.illegal(reason),
            Self::NotPaired => "game-not-paired",
            Self::Solved => "game-over",
            Self::NothingToUndo => "game-no-undo",
            Self::NothingToRedo => "game-no-redo",
            Self::NotStarted => "game-not-started",
        };
        say!(messages, key)
    }
}

impl Saved for Game {
    const FORMAT: &str = "game";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.task.is_sound()
            && self.current < self.attempts.len()
            && self.attempts.iter().all(|attempt| attempt.is_sound(&self.task))
    }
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

impl Game {
    pub fn new(task: Task) -> Self {
        let attempts = vec![Attempt::default()];
        Self { task, attempts, current: 0, running_since: None, hint_shown: false }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn state(&self) -> State {
        self.attempt().state_after(self.attempt().done, &self.task)
    }

    /// `now` is in milliseconds from any fixed moment. A refused command changes nothing.
    pub fn apply(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        let mut next = self.clone();
        if command != Command::Reopen {
            next.attempts[self.current].elapsed_ms = self.elapsed_ms(now);
        }
        let runs = next.obey(command)? && !next.is_solved();
        next.running_since = runs.then_some(now);
        next.hint_shown = match command {
            Command::Hint => true,
            Command::Pause | Command::Reopen => self.hint_shown,
            _ => false,
        };
        *self = next;
        Ok(())
    }

    /// Says whether the clock runs afterwards.
    fn obey(&mut self, command: Command) -> Result<bool, Refusal> {
        let (state, running) = (self.state(), self.running_since.is_some());
        let restarted = self.current + 1 < self.attempts.len();
        let (task, attempt) = (&self.task, &mut self.attempts[self.current]);
        let length = attempt.length(task);
        match command {
            Command::Ring(_) | Command::Pair | Command::Hint | Command::Solve
                if state == task.to =>
            {
                return Err(Refusal::Solved);
            }
            Command::Pair if !task.paired => return Err(Refusal::NotPaired),
            Command::Pair => return self.make(state.move_for(Action::R)),
            Command::Ring(ring) => return self.make(state.move_of(ring)),
            Command::Hint => {
                attempt.hints = attempt.hints.saturating_add((!self.hint_shown).into());
                return Ok(running);
            }
            Command::Undo if attempt.done > 0 => {
                attempt.done -= 1;
                return Ok(running);
            }
            Command::Redo if attempt.done < length => {
                attempt.done += 1;
                return Ok(running);
            }
            Command::Undo if self.current > 0 => self.current -= 1,
            Command::Undo => return Err(Refusal::NothingToUndo),
            Command::Redo if restarted => self.current += 1,
            Command::Redo => return Err(Refusal::NothingToRedo),
            Command::Restart => self.restart()?,
            Command::Solve => {
                attempt.branch(task.to.clone(), Mover::Solver, task);
                self.attempts.truncate(self.current + 1);
            }
            Command::Seek(moves) => attempt.done = moves.min(length),
            Command::Pause | Command::Reopen => {}
        }
        Ok(false)
    }

    fn make(&mut self, mv: Result<Move, Illegal>) -> Result<bool, Refusal> {
        let mut state = self.state();
        mv.and_then(|mv| state.apply(mv)).map_err(Refusal::Illegal)?;
        self.attempts.truncate(self.current + 1);
        let attempt = &mut self.attempts[self.current];
        attempt.branch(state, Mover::Player, &self.task);
        attempt.done += 1;
        Ok(true)
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        if !self.is_started() {
            return Err(Refusal::NotStarted);
        }
        self.attempts.truncate(self.current + 1);
        self.attempts[self.current].cut(&self.task);
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_RESTARTS));
        self.current = self.attempts.len();
        self.attempts.push(Attempt::default());
        Ok(())
    }

    fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    fn is_started(&self) -> bool {
        *self.attempt() != Attempt::default()
    }

    fn is_solved(&self) -> bool {
        self.state() == self.task.to
    }

    fn elapsed_ms(&self, now: u64) -> u32 {
        let since = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.attempt().elapsed_ms.saturating_add(since.try_into().unwrap_or(u32::MAX))
    }
}
