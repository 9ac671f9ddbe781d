//! One instant of a move, as the drawing follows the model's timeline.

use jiulianhuan::{Illegal, Move, State};
use jiulianhuan_model::{Motion, RingPhase, Sizes};
use serde::Serialize;
use tsify::Tsify;

/// The model's `Phases`, for the page.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub lead: Option<usize>,
    pub drawn_back: f64,
    pub pushed_under: f64,
    pub rings: Vec<RingFrame>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RingFrame {
    Hanging { on: bool, lifted: f64 },
    Dropping { down: f64 },
}

impl Frame {
    /// With no move, the puzzle at rest.
    pub fn new(state: &State, mv: Option<Move>, progress: f64) -> Result<Self, Illegal> {
        let Some(mv) = mv else {
            let rings = state.iter().map(|on| RingFrame::Hanging { on, lifted: 0.0 }).collect();
            return Ok(Self { lead: None, drawn_back: 0.0, pushed_under: 0.0, rings });
        };
        let phases = Motion::new(Sizes::WIRE, state, mv)?.phases(progress);
        let ring = |&phase: &RingPhase| match phase {
            RingPhase::Hanging { on, lifted } => RingFrame::Hanging { on, lifted },
            RingPhase::Dropping { down } => RingFrame::Dropping { down },
        };
        Ok(Self {
            lead: phases.lead,
            drawn_back: phases.drawn_back,
            pushed_under: phases.pushed_under,
            rings: phases.rings.iter().map(ring).collect(),
        })
    }
}
