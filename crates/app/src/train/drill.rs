//! Fork after fork, with a score.

use jiulianhuan::{Play, Route};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Fork;
use super::fork::FEWEST_DRILLED;
use crate::store::{
    Activity, Arrival, Label, Link, LinkReader, Progress, Saved, Settings, Shelved,
};
use crate::task::{MAX_PLAYED, Preset, Task};
use crate::{Messages, say};

const AIMS: [Preset; 2] = [Preset::AllOff, Preset::AllOn];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    rings: usize,
    aim: Preset,
    /// Of the present fork.
    seed: u32,
    /// The way that was taken there, once it is answered.
    taken: Option<usize>,
    asked: u32,
    right: u32,
    streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DrillCommand {
    /// One of [`Fork::ways`].
    Take(usize),
    Another,
    /// Each number of rings and each aim has a score of its own.
    Rings(usize),
    Aim(Preset),
    ClearScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillRefusal {
    Answered,
    NotAnswered,
    NoSuchWay,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    pub fork: Fork,
    pub taken: Option<usize>,
    pub rings: usize,
    pub fewest_rings: usize,
    pub aim: Preset,
    pub hint: String,
    pub score: String,
    pub asked: u32,
}

impl Drill {
    pub fn new(rings: usize, aim: Preset, now: u64) -> Self {
        let rings = rings.clamp(FEWEST_DRILLED, MAX_PLAYED);
        let aim = if AIMS.contains(&aim) { aim } else { Preset::AllOff };
        Self { rings, aim, seed: now as u32, taken: None, asked: 0, right: 0, streak: 0 }
    }

    fn route(&self) -> Route {
        Fork::draw(&self.aim.state(self.rings), self.seed.into())
    }

    fn score(&self, m: &Messages) -> String {
        say!(m, "drill-score", right = self.right, asked = self.asked, streak = self.streak)
    }

    fn take(&mut self, way: usize) -> Result<(), DrillRefusal> {
        let route = self.route();
        let mv = route.start().legal_moves(Play::Single).nth(way).ok_or(DrillRefusal::NoSuchWay)?;
        let right = u32::from(route.move_at(1) == Some(mv));
        self.taken = Some(way);
        self.asked = self.asked.saturating_add(1);
        self.right = self.right.saturating_add(right);
        self.streak = self.streak.saturating_add(1) * right;
        Ok(())
    }
}

impl Activity for Drill {
    type Command = DrillCommand;
    type Refusal = DrillRefusal;
    type View = DrillView;

    fn apply(&mut self, command: DrillCommand, now: u64) -> Result<Arrival, DrillRefusal> {
        let (rings, aim, arrival) = match (command, self.taken) {
            (DrillCommand::Take(way), None) => return self.take(way).map(|()| Arrival::Same),
            (DrillCommand::Take(_), Some(_)) => return Err(DrillRefusal::Answered),
            (DrillCommand::Another, None) => return Err(DrillRefusal::NotAnswered),
            (DrillCommand::Another, Some(_)) => {
                (self.seed, self.taken) = (self.seed.wrapping_add(1), None);
                return Ok(Arrival::Same);
            }
            (DrillCommand::Rings(rings), _) => (rings, self.aim, Arrival::Resumed),
            (DrillCommand::Aim(aim), _) => (self.rings, aim, Arrival::Resumed),
            (DrillCommand::ClearScore, _) => (self.rings, self.aim, Arrival::New),
        };
        *self = Self::new(rings, aim, now);
        Ok(arrival)
    }

    fn view(&self, _: Option<&DrillRefusal>, m: &Messages, _: &Settings) -> DrillView {
        DrillView {
            fork: Fork::new(&self.route(), m),
            taken: self.taken,
            rings: self.rings,
            fewest_rings: FEWEST_DRILLED,
            aim: self.aim,
            hint: say!(m, &format!("drill-hint-{}", self.aim.keyword())),
            score: self.score(m),
            asked: self.asked,
        }
    }
}

impl Saved for Drill {
    const FORMAT: &str = "drill";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        (FEWEST_DRILLED..=MAX_PLAYED).contains(&self.rings)
            && AIMS.contains(&self.aim)
            && self.taken < Some(2)
            && (self.streak..=self.asked).contains(&self.right)
    }
}

impl Shelved for Drill {
    fn first(now: u64) -> Self {
        Self::new(Task::default().from.rings(), Preset::AllOff, now)
    }

    fn follow(&mut self, link: &mut LinkReader, now: u64) -> Option<Arrival> {
        let (task, aim) = (link.task_in(&["n"]), link.choice("aim", &AIMS, Preset::keyword));
        (task.is_some() || aim.is_some()).then(|| {
            let rings = task.unwrap_or_default().from.rings();
            *self = Self::new(rings, aim.unwrap_or(Preset::AllOff), now);
            Arrival::Resumed
        })
    }

    fn link(&self) -> Link {
        Link::default().with("n", Some(self.rings)).with("aim", Some(self.aim.keyword()))
    }

    /// A score is never finished.
    fn progress(&self) -> Progress {
        if self.asked == 0 { Progress::Untouched } else { Progress::Unfinished(self.asked) }
    }

    fn label(&self, m: &Messages) -> Label {
        let task = say!(m, &format!("drill-task-{}", self.aim.keyword()), count = self.rings);
        Label { task, reached: self.score(m) }
    }
}
