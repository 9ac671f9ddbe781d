//! Plays one step of a demonstration, and then waits.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::player::Player;

/// A slow frame, such as the first in 3D, must not skip part of the move.
const LONGEST_FRAME_MS: u64 = 100;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepCommand {
    /// From its start, playing or not.
    Open(usize, bool),
    Toggle,
    /// To this share of the way through all the steps. Each has an equal share.
    Scrub(f64),
    Tick,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
pub struct Playing {
    pub step: usize,
    /// How much of it is done, from 0 to 1.
    pub part: f64,
    pub playing: bool,
    /// How many times a step has been started.
    pub take: u32,
    #[serde(skip)]
    player: Player,
}

impl Playing {
    /// `times` has the milliseconds of each step, and `first` is the first that is shown.
    pub fn apply(&mut self, command: StepCommand, times: &[f64], first: usize, now: u64) {
        let last = times.len().saturating_sub(1);
        match command {
            StepCommand::Open(step, plays) => self.open(step.min(last).max(first), plays, now),
            StepCommand::Toggle if self.part >= 1.0 => self.open(self.step, true, now),
            StepCommand::Toggle if self.playing => self.player.pause(),
            StepCommand::Toggle => self.player.play(now),
            StepCommand::Scrub(share) => {
                let steps = share.clamp(0.0, 1.0) * times.len().saturating_sub(first) as f64;
                self.step = (first + steps as usize).min(last);
                self.part = steps - self.step.saturating_sub(first) as f64;
                self.player.pause();
            }
            StepCommand::Tick => {
                // The part is kept and not the time, so that Slow can be changed midway.
                self.player.tick(now, LONGEST_FRAME_MS);
                let played = self.player.spent_ms();
                self.player.seek(0);
                let ms = times.get(self.step).unwrap_or(&1.0);
                self.part = (self.part + played as f64 / ms).min(1.0);
                if self.part >= 1.0 {
                    self.player.pause();
                }
            }
        }
        self.playing = self.player.is_playing();
    }

    fn open(&mut self, step: usize, plays: bool, now: u64) {
        *self = Self { step, take: self.take + 1, ..Self::default() };
        if plays {
            self.player.play(now);
        }
    }
}
