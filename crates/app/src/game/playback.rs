//! Watching a replay or an auto-solve. It moves along a copy, so the player's record never changes.

use super::Record;
use super::attempt::Mover;
use crate::player::Player;

/// Moves a second. The fastest ends twenty rings in seconds.
pub(super) const SPEEDS: [u32; 8] = [1, 2, 4, 8, 30, 300, 3000, 100_000];
const USUAL_GEAR: usize = 1;
/// Time that a host slept through is not made up for.
const LONGEST_TICK_MS: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Playback {
    /// A finished game as it was played, or an unfinished one with the shortest way laid ahead.
    pub line: Record,
    pub player: Player,
    pub gear: usize,
}

impl Playback {
    pub fn new(record: &Record) -> Self {
        let mut line = record.clone();
        if !record.is_solved() {
            line.lay(record.task.to.clone(), Mover::Solver);
        }
        line.hint_shown = false;
        Self { line, player: Player::default(), gear: USUAL_GEAR }
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    /// From the end, it starts again.
    pub fn run_or_pause(&mut self, now: u64) {
        if self.player.is_playing() {
            return self.player.pause();
        }
        if self.line.is_solved() {
            self.seek(0);
        }
        self.player.play(now);
    }

    pub fn seek(&mut self, moves: u32) {
        self.line.seek(moves);
        self.player = Player::default();
    }

    pub fn tick(&mut self, now: u64) {
        if self.player.is_playing() {
            self.player.tick(now, LONGEST_TICK_MS);
            self.line.seek(self.line.moves() + self.player.take_steps(self.speed()));
        }
        if self.line.is_solved() {
            self.player.pause();
        }
    }
}
