//! Plays one stage of a demonstration, and then waits.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::player::Player;

/// Time for the camera to arrive and for the arrow to be seen, before anything moves.
const LEAD_IN_MS: u64 = 900;
/// A slow frame, such as the first in 3D, must not skip part of the move.
const LONGEST_FRAME_MS: u64 = 100;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StageCommand {
    /// From its start, playing or not.
    Open(usize, bool),
    Toggle,
    /// To this share of the way through all the stages. Each has an equal share.
    Scrub(f64),
    Tick,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
pub struct Playing {
    pub stage: usize,
    /// How much of it is done, from 0 to 1.
    pub part: f64,
    pub playing: bool,
    /// How many times a stage has been started.
    pub take: u32,
    #[serde(skip)]
    player: Player,
}

impl Playing {
    /// `times` has the milliseconds of each stage, and `first` is the first that is shown.
    pub fn apply(&mut self, command: StageCommand, times: &[f64], first: usize, now: u64) {
        let last = times.len().saturating_sub(1);
        match command {
            StageCommand::Open(stage, plays) => self.open(stage.min(last).max(first), plays, now),
            StageCommand::Toggle if self.part >= 1.0 => self.open(self.stage, true, now),
            StageCommand::Toggle if self.playing => self.player.pause(),
            StageCommand::Toggle => {
                self.player.seek(LEAD_IN_MS);
                self.player.play(now);
            }
            StageCommand::Scrub(share) => {
                let stages = share.clamp(0.0, 1.0) * times.len().saturating_sub(first) as f64;
                self.stage = (first + stages as usize).min(last);
                self.part = stages - self.stage.saturating_sub(first) as f64;
                self.player.pause();
            }
            StageCommand::Tick => {
                // The part is kept and not the time, so that Slow can be changed midway.
                self.player.tick(now, LONGEST_FRAME_MS);
                let played = self.player.spent_ms().saturating_sub(LEAD_IN_MS);
                self.player.seek(self.player.spent_ms() - played);
                let ms = times.get(self.stage).unwrap_or(&1.0);
                self.part = (self.part + played as f64 / ms).min(1.0);
                if self.part >= 1.0 {
                    self.player.pause();
                }
            }
        }
        self.playing = self.player.is_playing();
    }

    fn open(&mut self, stage: usize, plays: bool, now: u64) {
        *self = Self { stage, take: self.take + 1, ..Self::default() };
        if plays {
            self.player.play(now);
        }
    }
}
