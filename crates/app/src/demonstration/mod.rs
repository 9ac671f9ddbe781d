//! "Show me how": a move stage by stage, with what each finger does.

mod mishaps;
mod playing;
mod shot;

use jiulianhuan::Position;
use jiulianhuan_model::staging::{Staging, Subject};
use jiulianhuan_model::{Motion, Side, Stage, View};
pub use mishaps::{Mishap, mishaps};
pub use playing::{Playing, StageCommand};
use serde::Serialize;
pub use shot::{Figure, Scene, Shot};
use tsify::Tsify;

use crate::{Messages, say};

#[derive(Debug, Serialize, Tsify)]
pub struct Caption {
    pub text: String,
    /// How long the stage plays at the usual speed.
    pub ms: f64,
}

/// One for each stage, in order. In a `mirror` the hands change places.
pub fn captions(motion: &Motion, mirror: bool, m: &Messages) -> Vec<Caption> {
    let mv = motion.mv();
    let [chain, handle] =
        if mirror { [Side::Right, Side::Left] } else { [Side::Left, Side::Right] }
            .map(|side| say!(m, &["hand-", side.name()].concat()));
    let caption = |Staging { stage, .. }| Caption {
        text: say!(
            m,
            &["stage-", stage.name(), "-", mv.to().name()].concat(),
            action = mv.action().name(),
            ring = mv.ring(),
            lead = motion.lead().unwrap_or(1),
            chain = &chain,
            handle = &handle,
        ),
        ms: 1200.0 + 700.0 * motion.duration(stage),
    };
    motion.stagings().into_iter().map(caption).collect()
}

/// Where a demonstration has got to, and how it is being watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watching {
    /// From 0, in the order of the captions.
    pub stage: usize,
    /// How much of that stage is done, from 0 to 1.
    pub part: f64,
    /// From the view that the stage would not choose.
    pub turned: bool,
    /// Whether the parts are still to be pointed out.
    pub first_time: bool,
}

impl Watching {
    pub fn shot(self, motion: &Motion) -> Shot {
        let stagings = motion.stagings();
        let staging = &stagings[self.stage.min(stagings.len() - 1)];
        let views = View::ALL.map(|(_, view)| view);
        let view = views[usize::from((staging.stage.view() == views[1]) != self.turned)];
        let rings = staging.named().map(Subject::Ring);
        let parts = self.pointed_out(staging).into_iter().filter(|_| self.first_time);
        Shot {
            pose: motion.pose(staging.progress(self.part)),
            camera: staging.camera(view, self.part),
            lit: motion.mv().rings().collect(),
            lead: motion.lead(),
            arrow: Some(staging.arrow().map(Into::into)),
            labels: rings.chain(parts).map(|subject| (subject, None)).collect(),
        }
    }

    /// All three parts at the start, and each again where it matters.
    fn pointed_out(self, staging: &Staging) -> Vec<Subject> {
        let (motion, stage) = (staging.motion, staging.stage);
        let is_pushed_up = stage == Stage::ThroughTheSlot && motion.mv().to() == Position::On;
        let rod =
            if is_pushed_up { *motion.mv().rings().start() } else { motion.lead().unwrap_or(1) };
        match stage {
            _ if self.stage == 0 => vec![Subject::Tip, Subject::Slot, Subject::Rod(rod)],
            Stage::ThroughTheSlot => vec![Subject::Slot],
            Stage::OverTheTip | Stage::LeadBackOn => vec![Subject::Tip],
            _ => Vec::new(),
        }
    }
}
