//! Pictures for reading a real puzzle: how to hold it, and the half-made moves that match no state.

use jiulianhuan::{Move, State};
use jiulianhuan_model::staging::Subject;
use jiulianhuan_model::{Camera, Motion, Pose, Sizes, Stage};
use serde::Serialize;
use tsify::Tsify;

use super::{Figure, Shot, Watching};
use crate::{Messages, say};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mishap {
    pub title: String,
    pub text: String,
    pub figure: Figure,
    pub way_out: WayOut,
}

/// The rest of a move.
#[derive(Debug, Serialize, Tsify)]
pub struct WayOut {
    /// For each ring before the move, whether it is on.
    pub on: Vec<bool>,
    pub moving: Vec<usize>,
    /// The step to go on from.
    pub first: usize,
}

/// The whole toy held by its handle, or else ring 1 from close by.
pub fn how_to_hold(is_whole: bool) -> Shot {
    let pose = Pose::rest(Sizes::WIRE, &State::all_on(5));
    let [_, right] = pose.hands_at_rest();
    let (camera, hands, lit, labels) = if is_whole {
        let parts = vec![Subject::Tip, Subject::Slot, Subject::Rod(5), Subject::Handle];
        (Camera::on_whole(&pose), vec![right], vec![], parts)
    } else {
        (Camera::on_rings(&pose, 3), vec![], vec![1], [1, 2].map(Subject::Ring).into())
    };
    Shot { pose, hands, camera, lit, lead: None, arrow: None, labels }
}

pub fn mishaps(m: &Messages) -> Vec<Mishap> {
    // The way out is never through the slot, where a lead ring cannot go. Any ring on top can be threaded.
    let mishap = |(case, stage): (&str, Stage)| {
        let on = [false, true, true];
        let motion = Motion::new(Sizes::WIRE, &on.into_iter().collect(), Move::on(1)).ok()?;
        let staging = motion.stagings().into_iter().find(|staging| staging.stage == stage)?;
        let mut shot = Watching::default().shot(&staging, 0.0);
        // The user's own rings have other numbers.
        shot.labels.clear();
        shot.camera = Camera::on_rings(&shot.pose, on.len());
        Some(Mishap {
            title: say!(m, &["no-match-", case, "-title"].concat()),
            text: say!(m, &["no-match-", case].concat()),
            figure: shot.figure(m),
            way_out: WayOut { on: on.into(), moving: vec![1], first: staging.step },
        })
    };
    let cases = [("half", Stage::PushUnder), ("loose", Stage::DrawBack)];
    cases.into_iter().filter_map(mishap).collect()
}
