//! What may move the guide on without a press: a taught word, or a timer that is in view.
//!
//! None of this is saved, so a reload, another task or another tab's move finds it stopped.

use serde::{Deserialize, Serialize};

use super::rhythm::call_ms;
use super::{Bookmark, Stride};
use crate::hearing::Heard;
use crate::player::Player;
use crate::store::Advance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HandsFreeCommand {
    Start(Advance),
    /// Listens, but calls nothing and goes nowhere until it is started.
    Teach,
    Pause,
    /// A menu has opened whose closing cannot be seen.
    Hold,
    /// Back to its choices.
    Stop,
    Sight(Sight),
    /// The time of a call may be up, at this pace in milliseconds.
    Tick(u32),
    /// With whether the moves are being spoken.
    Heard(Heard, bool),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sight {
    #[default]
    InView,
    /// Under a dialog, which the user will close when they are ready.
    Covered,
    /// Behind another app.
    Away,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    #[default]
    Ready,
    Teaching,
    Running,
    /// Listening, with the calling of a phrase held up.
    Waiting,
    Paused,
    /// Paused, and not by the user, who will soon be back.
    Interrupted,
    /// Stopped at the goal, with that still to be said.
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HandsFree {
    pub phase: Phase,
    is_by_voice: bool,
    sight: Sight,
    player: Player,
    /// Whether the call was broken off. A move then has its time afresh, but the minutes to a milestone do not.
    is_resumed: bool,
    /// How many times there has been something to say.
    pub calls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// To the next move of the phrase, or past its last.
    Call,
    Stride,
}

impl HandsFree {
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Waiting) && self.sight == Sight::InView
    }

    pub fn listens(&self) -> bool {
        let is_teaching = self.phase == Phase::Teaching && self.sight == Sight::InView;
        is_teaching || self.is_live() && self.is_by_voice
    }

    /// When the present call's time is up. A voice is called a phrase in rhythm, but no further.
    pub fn due(&self, at: &Bookmark, stride: Stride, pace_ms: u32, speaks: bool) -> Option<u64> {
        let is_in_phrase = stride == Stride::Phrase && at.stage(stride).move_at(2).is_some();
        let is_timed = !self.is_by_voice || speaks && is_in_phrase;
        let ms = call_ms(stride, &at.stage(stride), pace_ms).filter(|_| is_timed)?;
        let least = if self.is_resumed { ms.min(2 * u64::from(pace_ms)) } else { 0 };
        self.player.due(ms.max(self.player.spent_ms() + least))
    }

    /// The place has changed, so there is a new call with all its time.
    pub fn begin_call(&mut self, now: u64) {
        (self.player, self.is_resumed) = (Player::default(), false);
        self.phase = match self.phase {
            Phase::Waiting => Phase::Running,
            Phase::Finished => Phase::Ready,
            phase => phase,
        };
        self.call(now);
    }

    fn call(&mut self, now: u64) {
        self.calls = self.calls.wrapping_add(1);
        if self.is_live() && self.phase == Phase::Running {
            self.player.play(now);
        }
    }

    /// The toy may be put down now. A timer waits for Start, and a voice for its word.
    pub fn hold(&mut self, now: u64) {
        self.break_off(now);
        self.phase = match self.phase {
            Phase::Running if self.is_by_voice => Phase::Waiting,
            Phase::Running => Phase::Interrupted,
            Phase::Finished => Phase::Ready,
            phase => phase,
        };
    }

    /// The same, at a place that has only now been found.
    pub fn hold_at_new_place(&mut self) {
        self.hold(0);
        (self.player, self.calls) = (Player::default(), self.calls.wrapping_add(1));
    }

    pub fn finish(&mut self) {
        self.phase = if self.is_live() { Phase::Finished } else { Phase::Ready };
        self.player.pause();
    }

    fn break_off(&mut self, now: u64) {
        self.player.tick(now, u64::MAX);
        self.player.pause();
        self.is_resumed = true;
    }

    pub fn apply(
        &mut self,
        command: HandsFreeCommand,
        place: Option<(&Bookmark, Stride)>,
        now: u64,
    ) -> Option<Step> {
        match (command, place) {
            (HandsFreeCommand::Start(advance), Some((at, _))) if at.done < at.total() => {
                self.break_off(now);
                (self.phase, self.is_by_voice) = (Phase::Running, advance == Advance::Voice);
                self.sight = Sight::InView;
                self.call(now);
            }
            (HandsFreeCommand::Teach, Some(_)) => {
                self.break_off(now);
                (self.phase, self.sight) = (Phase::Teaching, Sight::InView);
            }
            (HandsFreeCommand::Hold, _) => self.hold(now),
            (HandsFreeCommand::Pause, _) if self.phase != Phase::Ready => {
                self.break_off(now);
                self.phase = Phase::Paused;
            }
            (HandsFreeCommand::Stop, _) => {
                self.break_off(now);
                self.phase = Phase::Ready;
            }
            (HandsFreeCommand::Sight(sight), _) if sight != self.sight => {
                self.break_off(now);
                self.sight = sight;
                match sight {
                    Sight::InView => self.call(now),
                    Sight::Away => self.hold(now),
                    Sight::Covered => {}
                }
            }
            (HandsFreeCommand::Tick(pace_ms), Some((at, stride))) => {
                return (self.due(at, stride, pace_ms, true)? <= now).then_some(Step::Call);
            }
            (HandsFreeCommand::Heard(heard, speaks), Some(_))
                if self.is_live() && self.is_by_voice =>
            {
                match (heard, self.phase) {
                    // The rest of the phrase has not been called yet.
                    (Heard::Next, Phase::Waiting) if speaks => return Some(Step::Call),
                    (Heard::Next, _) => return Some(Step::Stride),
                    (Heard::Wait, _) => {
                        self.hold(now);
                        self.call(now);
                    }
                }
            }
            _ => {}
        }
        None
    }
}
