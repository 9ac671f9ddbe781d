//! "Show me how": a move in the guide's three steps, and within each what the fingers do.

mod mishaps;
mod playing;
mod shot;

use jiulianhuan_model::staging::{Staging, Subject};
use jiulianhuan_model::{Motion, Side, Stage};
pub use mishaps::{Mishap, how_to_hold, mishaps};
pub use playing::{Playing, StepCommand};
use serde::Serialize;
pub use shot::{Figure, Scene, Shot};
use tsify::Tsify;

use crate::task::advice;
use crate::{Messages, say};

/// Time for the camera to arrive and for the arrow to be seen, before anything moves in a stage.
const LEAD_IN_MS: f64 = 900.0;

#[derive(Debug, Serialize, Tsify)]
pub struct Step {
    /// In the guide's words.
    pub text: String,
    /// What the fingers do in each of its stages.
    pub stages: Vec<String>,
    /// How long it plays at the usual speed.
    pub ms: f64,
}

fn stages_of(motion: &Motion, step: usize) -> Vec<Staging<'_>> {
    motion.stagings().into_iter().filter(|staging| staging.step == step).collect()
}

fn moving_ms(staging: &Staging) -> f64 {
    900.0 + 800.0 * staging.motion.duration(staging.stage)
}

fn step_ms(stages: &[Staging]) -> f64 {
    stages.iter().map(|staging| LEAD_IN_MS + moving_ms(staging)).sum()
}

/// In a `mirror` the hands change places.
pub fn steps(motion: &Motion, mirror: bool, m: &Messages) -> Vec<Step> {
    let mv = motion.mv();
    let [chain, handle] =
        if mirror { [Side::Right, Side::Left] } else { [Side::Left, Side::Right] }
            .map(|side| say!(m, &["hand-", side.name()].concat()));
    let caption = |staging: &Staging| {
        say!(
            m,
            &["stage-", staging.stage.name(), "-", mv.to().name()].concat(),
            action = mv.action().name(),
            ring = mv.ring(),
            lead = motion.lead().unwrap_or(1),
            chain = &chain,
            handle = &handle,
        )
    };
    let step = |(step, text)| {
        let stages = stages_of(motion, step);
        Step { text, stages: stages.iter().map(caption).collect(), ms: step_ms(&stages) }
    };
    advice::steps(mv, m).into_iter().enumerate().map(step).collect()
}

/// How a demonstration is being watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watching {
    /// From the side.
    pub turned: bool,
    /// Whether the parts are still to be pointed out.
    pub first_time: bool,
    pub hands: bool,
}

impl Watching {
    /// When `part` of the time of a step has gone, with which of its stages that is in.
    pub fn in_step(self, motion: &Motion, step: usize, part: f64) -> Option<(usize, Shot)> {
        let stages = stages_of(motion, step);
        let mut ms = part * step_ms(&stages);
        for (index, staging) in stages.iter().enumerate() {
            ms -= LEAD_IN_MS;
            if ms < moving_ms(staging) || index + 1 == stages.len() {
                let part = if part < 1.0 { (ms / moving_ms(staging)).max(0.0) } else { 1.0 };
                return Some((index, self.shot(staging, part)));
            }
            ms -= moving_ms(staging);
        }
        None
    }

    /// When `part` of a stage's movement has been made.
    pub fn shot(self, staging: &Staging, part: f64) -> Shot {
        let (motion, progress) = (staging.motion, staging.progress(part));
        let rings = staging.named().map(Subject::Ring);
        Shot {
            pose: motion.pose(progress),
            hands: if self.hands { motion.hands(progress).into() } else { Vec::new() },
            camera: staging.camera(self.turned, part),
            lit: motion.mv().rings().collect(),
            lead: motion.lead(),
            arrow: (part < 1.0).then(|| staging.arrow(part).map(Into::into)),
            labels: rings.chain(self.pointed_out(staging, progress)).collect(),
        }
    }

    /// Each part is named where it matters.
    fn pointed_out(self, staging: &Staging, progress: f64) -> Option<Subject> {
        // Drawn back, the tip is under the rings' numbers.
        let is_near_home = staging.motion.phases(progress).drawn_back < 0.5;
        match staging.stage {
            Stage::ThroughTheSlot => Some(Subject::Slot),
            _ if self.first_time && is_near_home => Some(Subject::Tip),
            _ => None,
        }
    }
}
