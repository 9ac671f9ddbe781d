//! What is timed. Times are compared only within one discipline.

use jiulianhuan::{Move, Route, State};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::store::Link;
use crate::task::{MAX_PLAYED, moves_to_milestone, small};
use crate::{Messages, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Discipline {
    pub rings: usize,
    pub task: TimedTask,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify,
)]
#[serde(rename_all = "kebab-case")]
pub enum TimedTask {
    /// Also every time from before there were tasks.
    #[default]
    Off,
    On,
    ThereAndBack,
}

/// The move that puts a ring in its place for good, and its number in the whole task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub mv: Move,
    pub step: u32,
}

impl TimedTask {
    pub const ALL: [Self; 3] = [Self::Off, Self::On, Self::ThereAndBack];

    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::On => "on",
            Self::ThereAndBack => "there-and-back",
        }
    }
}

impl Discipline {
    pub(super) fn is_sound(self) -> bool {
        (1..=MAX_PLAYED).contains(&self.rings)
    }

    fn routes(self) -> Vec<Route> {
        let off = State::all_on(self.rings).solve();
        match self.task {
            TimedTask::Off => vec![off],
            TimedTask::On => vec![off.reversed()],
            TimedTask::ThereAndBack => vec![off.clone(), off.reversed()],
        }
    }

    /// One ring a move, however the hands do it, so that speeds can be compared.
    pub fn moves(self) -> u32 {
        self.routes().iter().map(|route| small(&route.len())).sum()
    }

    /// No hands make twenty moves a second.
    pub(super) fn is_too_quick(self, ms: u64) -> bool {
        ms < 50 * u64::from(self.moves())
    }

    /// The last is the end of the task.
    pub fn milestones(self) -> Vec<Milestone> {
        let (mut milestones, mut step) = (Vec::new(), 0);
        for mut rest in self.routes() {
            while let Some(moves) = moves_to_milestone(&rest).map(u64::from)
                && let (Some(mv), Some(after)) = (rest.move_at(moves), rest.skip(moves))
            {
                (step, rest) = (step + moves as u32, after);
                milestones.push(Milestone { mv, step });
            }
        }
        milestones
    }

    pub fn link(self) -> Link {
        Link::default().with("n", Some(self.rings)).with("task", Some(self.task.name()))
    }

    /// "9 rings off".
    pub fn title(self, m: &Messages) -> String {
        say!(m, &format!("discipline-{}", self.task.name()), count = self.rings)
    }
}
