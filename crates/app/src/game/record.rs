//! What a player has done in one game: every attempt, with its clock and its hints.

use jiulianhuan::{Illegal, Move, State};
use serde::{Deserialize, Serialize};

use super::GameRefusal;
use super::attempt::{Attempt, Mover};
use crate::store::Progress;
use crate::task::Task;

/// How many restarts can be undone.
const MOST_RESTARTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub(super) task: Task,
    /// A restart begins another attempt, so that undo can go back to the one before.
    attempts: Vec<Attempt>,
    current: usize,
    /// The time at the last move, while the clock runs.
    pub(super) running_since: Option<u64>,
    pub(super) hint_shown: bool,
}

type Refused = Result<(), GameRefusal>;

impl Record {
    pub(super) fn new(task: Task) -> Self {
        let attempts = vec![Attempt::default()];
        Self { task, attempts, current: 0, running_since: None, hint_shown: false }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.task.is_sound()
            && self.current < self.attempts.len()
            && self.attempts.iter().all(|attempt| attempt.is_sound(&self.task))
    }

    pub(super) fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    /// The moves made and not undone.
    pub(super) fn moves(&self) -> u32 {
        self.attempt().done
    }

    /// With those that can be redone.
    pub(super) fn length(&self) -> u32 {
        self.attempt().length(&self.task)
    }

    pub(super) fn state(&self) -> State {
        self.attempt().state_after(self.moves(), &self.task)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.state() == self.task.to
    }

    fn solves(&self, attempt: &Attempt) -> bool {
        attempt.done > 0 && attempt.state_after(attempt.done, &self.task) == self.task.to
    }

    /// Each attempt that stands at the goal, as a record of its own.
    pub(super) fn solved_attempts(&self) -> impl Iterator<Item = Self> {
        let solved = self.attempts.iter().filter(|attempt| self.solves(attempt));
        solved.map(|it| Self { attempts: vec![it.clone()], ..Self::new(self.task.clone()) })
    }

    /// Moves that were undone or restarted from can still be had back, so they count for one.
    pub(super) fn progress(&self) -> Progress {
        let is_unfinished = |it: &Attempt| it.length(&self.task) > 0 && !self.solves(it);
        match self.attempts.iter().any(is_unfinished) {
            _ if self.solves(self.attempt()) => Progress::Finished,
            true => Progress::Unfinished(self.moves().max(1)),
            false => Progress::Untouched,
        }
    }

    pub(super) fn is_started(&self) -> bool {
        *self.attempt() != Attempt::default()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.moves() > 0 || self.current > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.moves() < self.length() || self.current + 1 < self.attempts.len()
    }

    pub(super) fn elapsed_ms(&self, now: u64) -> u32 {
        let since = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.attempt().elapsed_ms.saturating_add(since.try_into().unwrap_or(u32::MAX))
    }

    /// The clock runs whenever the player is at work, from the first move to the goal.
    /// Stepping back and forth through a solved game is no work, so its result stays the same.
    fn run_clock(&mut self, now: u64) {
        self.pause(now);
        let is_over = self.is_solved() || self.attempt().player_reached(&self.task.to);
        self.running_since = (self.length() > 0 && !is_over).then_some(now);
    }

    /// Stops the clock until the player is next at work.
    pub(super) fn pause(&mut self, now: u64) {
        self.attempts[self.current].elapsed_ms = self.elapsed_ms(now);
        self.running_since = None;
    }

    pub(super) fn make(&mut self, mv: Result<Move, Illegal>, now: u64) -> Refused {
        let mut state = self.unsolved_state()?;
        let left = self.task.route_from(&state).len();
        mv.and_then(|mv| state.apply(mv)).map_err(GameRefusal::Illegal)?;
        let is_wrong = self.task.route_from(&state).len() >= left;
        self.lay(state, Mover::Player);
        let attempt = &mut self.attempts[self.current];
        attempt.wrong_moves = attempt.wrong_moves.saturating_add(is_wrong.into());
        self.seek(self.moves() + 1);
        self.run_clock(now);
        Ok(())
    }

    /// Lays the shortest way to `to` ahead of the present move.
    pub(super) fn lay(&mut self, to: State, by: Mover) {
        self.attempts.truncate(self.current + 1);
        self.attempts[self.current].branch(to, by, &self.task);
    }

    /// Goes to where this many moves have been made, or as near as there are moves.
    pub(super) fn seek(&mut self, moves: u32) {
        self.attempts[self.current].done = moves.min(self.length());
        self.hint_shown = false;
    }

    pub(super) fn hint(&mut self, now: u64) -> Refused {
        self.unsolved_state()?;
        let attempt = &mut self.attempts[self.current];
        attempt.hints = attempt.hints.saturating_add((!self.hint_shown).into());
        self.hint_shown = true;
        self.run_clock(now);
        Ok(())
    }

    pub(super) fn undo(&mut self, now: u64) -> Refused {
        match self.moves().checked_sub(1) {
            Some(moves) => self.seek(moves),
            None if self.can_undo() => self.turn_to(self.current - 1, now),
            None => return Err(GameRefusal::NothingToUndo),
        }
        self.run_clock(now);
        Ok(())
    }

    pub(super) fn redo(&mut self, now: u64) -> Refused {
        match self.moves() {
            moves if moves < self.length() => self.seek(moves + 1),
            _ if self.can_redo() => self.turn_to(self.current + 1, now),
            _ => return Err(GameRefusal::NothingToRedo),
        }
        self.run_clock(now);
        Ok(())
    }

    pub(super) fn restart(&mut self, now: u64) -> Refused {
        if !self.is_started() {
            return Err(GameRefusal::NotStarted);
        }
        self.attempts.truncate(self.current + 1);
        self.attempts[self.current].cut(&self.task);
        self.attempts.push(Attempt::default());
        self.turn_to(self.current + 1, now);
        let forgotten = self.attempts.drain(..self.current.saturating_sub(MOST_RESTARTS)).count();
        self.current -= forgotten;
        Ok(())
    }

    fn turn_to(&mut self, attempt: usize, now: u64) {
        self.pause(now);
        (self.current, self.hint_shown) = (attempt, false);
    }

    fn unsolved_state(&self) -> Result<State, GameRefusal> {
        Some(self.state()).filter(|state| *state != self.task.to).ok_or(GameRefusal::Solved)
    }
}
