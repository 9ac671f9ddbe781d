//! A move as hands make it. It is described coming off; going on is the same backwards.
//!
//! A ring's rod stands in the slot, so the bar draws back only until its tip meets the first such
//! rod. Each ring lies on the one behind it, so lifting a ring lifts all those in front of it too.

use jiulianhuan::{Illegal, Move, Position, State};

use crate::grip::{Hold, Regrip, ramp};
use crate::{Grip, Hand, Pose, Sizes};

/// A part of a move, named for what it does as a ring comes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    DrawBack,
    OverTheTip,
    PushUnder,
    ThroughTheSlot,
    /// This and the next two put the lead ring back, so ring 1 and the pair do without them.
    DrawBackAgain,
    LeadBackOn,
    PushHome,
}

use Stage::*;

impl Stage {
    const ALL: [Self; 7] =
        [DrawBack, OverTheTip, PushUnder, ThroughTheSlot, DrawBackAgain, LeadBackOn, PushHome];

    pub fn name(self) -> &'static str {
        match self {
            DrawBack => "draw-back",
            OverTheTip => "over-the-tip",
            PushUnder => "push-under",
            ThroughTheSlot => "through-the-slot",
            DrawBackAgain => "draw-back-again",
            LeadBackOn => "lead-back-on",
            PushHome => "push-home",
        }
    }
}

/// One instant of a move, free of any size: each number runs from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Phases {
    /// The ring in front of those that move. Its rod stops the tip.
    pub lead: Option<usize>,
    pub drawn_back: f64,
    pub pushed_under: f64,
    pub rings: Vec<RingPhase>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RingPhase {
    /// As it rests, or lifted from there.
    Hanging { on: bool, lifted: f64 },
    /// From above the bar, through the slot, to where it rests when off.
    Dropping { down: f64 },
}

/// One legal move from one state.
#[derive(Clone, Debug)]
pub struct Motion {
    pub(crate) sizes: Sizes,
    state: State,
    mv: Move,
}

impl Motion {
    pub fn new(sizes: Sizes, state: &State, mv: Move) -> Result<Self, Illegal> {
        state.allows(mv)?;
        Ok(Self { sizes, state: state.clone(), mv })
    }

    pub fn mv(&self) -> Move {
        self.mv
    }

    /// The ring in front of those that move, if there is one.
    pub fn lead(&self) -> Option<usize> {
        Some(self.mv.rings().start() - 1).filter(|&lead| lead > 0)
    }

    /// Each stage and the progress at which it starts and ends, in the order that they are made.
    pub(crate) fn timeline(&self) -> Vec<(Stage, [f64; 2])> {
        let mut stages = self.stages().to_vec();
        if self.mv.to() == Position::On {
            stages.reverse();
        }
        let whole: f64 = stages.iter().map(|&stage| self.duration(stage)).sum();
        let mut time = 0.0;
        let timed = stages.into_iter().map(|stage| {
            let start = time;
            time += self.duration(stage);
            (stage, [start / whole, time / whole])
        });
        timed.collect()
    }

    /// Its stages, in the order of coming off.
    fn stages(&self) -> &'static [Stage] {
        &Stage::ALL[..if self.lead().is_some() { 7 } else { 4 }]
    }

    /// How far the bar is drawn back, and how far it is then pushed under the rings.
    fn travel(&self) -> (f64, f64) {
        let sizes = &self.sizes;
        let back = sizes.tip_ahead + sizes.rod_x(self.lead().unwrap_or(1)) - sizes.tip_gap;
        // With a lead ring, the rod in front of it stops the tip.
        (back, self.lead().map_or(back, |_| sizes.pitch - 2.0 * sizes.tip_gap))
    }

    /// Time goes where there is something to see, and to long slides, so that they do not jump.
    pub fn duration(&self, stage: Stage) -> f64 {
        let (back, under) = self.travel();
        match stage {
            DrawBack | PushHome => 1.0 + back / 80.0,
            PushUnder | DrawBackAgain => 0.8 + under / 80.0,
            OverTheTip | LeadBackOn => 1.6,
            ThroughTheSlot => 4.0,
        }
    }

    /// The stage at `progress` from 0 to 1, and how much of it lies on the side where the ring is on.
    pub fn stage(&self, progress: f64) -> (Stage, f64) {
        let progress = progress.clamp(0.0, 1.0);
        let leaving = if self.mv.to() == Position::Off { progress } else { 1.0 - progress };
        let stages = self.stages();
        let mut time = leaving * stages.iter().map(|&stage| self.duration(stage)).sum::<f64>();
        for &stage in stages.iter().filter(|_| leaving < 1.0) {
            if time < self.duration(stage) {
                return (stage, time / self.duration(stage));
            }
            time -= self.duration(stage);
        }
        (stages[stages.len() - 1], 1.0)
    }

    /// How far along everything is at `progress`. Every picture of a move is drawn from this.
    pub fn phases(&self, progress: f64) -> Phases {
        let (now, part) = self.stage(progress);
        let done = |stage: Stage| match stage.cmp(&now) {
            std::cmp::Ordering::Less => 1.0,
            std::cmp::Ordering::Equal => ramp(part, 0.0, 1.0),
            std::cmp::Ordering::Greater => 0.0,
        };
        let rings = (1..).zip(self.state.iter()).map(|(ring, on)| match ring {
            _ if ring < *self.mv.rings().start() => {
                RingPhase::Hanging { on, lifted: done(OverTheTip) - done(LeadBackOn) }
            }
            _ if ring > self.mv.ring() => RingPhase::Hanging { on, lifted: 0.0 },
            _ if now <= OverTheTip => RingPhase::Hanging { on: true, lifted: done(OverTheTip) },
            _ => RingPhase::Dropping { down: done(ThroughTheSlot) },
        });
        Phases {
            lead: self.lead(),
            drawn_back: done(DrawBack) - done(PushHome),
            pushed_under: done(PushUnder) - done(DrawBackAgain),
            rings: rings.collect(),
        }
    }

    pub fn pose(&self, progress: f64) -> Pose {
        let (phases, (back, under)) = (self.phases(progress), self.travel());
        let drawn = back * phases.drawn_back - under * phases.pushed_under;
        let hang = |phase| match phase {
            RingPhase::Hanging { on, lifted } => self.sizes.hanging(on, lifted),
            RingPhase::Dropping { down } => self.sizes.dropping(down),
        };
        Pose::new(self.sizes, drawn, phases.rings.into_iter().map(hang))
    }

    /// The left, which carries the rings, and the right, which holds the handle.
    pub fn hands(&self, progress: f64) -> [Hand; 2] {
        Grip::FOUND.hands(&self.pose(progress), self.regrip(&Grip::FOUND, progress))
    }

    /// The left hand changes its hold only while the bar slides and the rings are still.
    pub(crate) fn regrip(&self, grip: &Grip, progress: f64) -> Regrip {
        let (stage, part) = self.stage(progress);
        let named = Hold { forefinger: self.mv.ring(), ..Hold::of(*self.mv.rings().start()) };
        let lead = Hold::of(self.lead().unwrap_or(1));
        let with_lead = Hold { thumb: lead.thumb, ..named };
        match stage {
            DrawBack => Regrip { from: Hold::AT_REST, to: with_lead, part },
            OverTheTip => with_lead.into(),
            PushUnder => Regrip { from: with_lead, to: named, part },
            ThroughTheSlot => named.through_the_slot(grip, ramp(part, 0.0, 1.0)).into(),
            DrawBackAgain => Regrip { from: named.through_the_slot(grip, 1.0), to: lead, part },
            LeadBackOn => lead.into(),
            PushHome => Regrip { from: lead, to: Hold::AT_REST, part },
        }
    }
}
