//! The picture guide: the three kinds of move, stage by stage, on one page.

use jiulianhuan::{Move, Position, State};
use jiulianhuan_model::{Motion, Sizes};
use serde::Serialize;
use tsify::Tsify;

use crate::demonstration::{Figure, Step, Watching, steps};
use crate::{Messages, say};

#[derive(Debug, Serialize, Tsify)]
pub struct PictureGuide(pub Vec<PicturedMove>);

#[derive(Debug, Serialize, Tsify)]
pub struct PicturedMove {
    pub title: String,
    /// Each step, with a picture of each of its stages.
    pub steps: Vec<(Step, Vec<Figure>)>,
}

/// Far enough into a stage to show its movement, and for a ring in the slot, still pinched.
const PART: f64 = 0.42;

impl PictureGuide {
    pub fn new(to: Position, mirror: bool, m: &Messages) -> Self {
        let moves = [
            ("first", Move::off(1)),
            ("pair", Move::pair(Position::Off)),
            ("behind", Move::off(3)),
        ];
        let pictured = |(kind, off): (&str, Move)| {
            let mut state: State = (1..=3).map(|ring| ring + 1 >= off.ring()).collect();
            let mv = if to == Position::Off {
                off
            } else {
                state.apply(off).ok().map(|()| off.reversed())?
            };
            let motion = Motion::new(Sizes::WIRE, &state, mv).ok()?;
            let part = if to == Position::Off { PART } else { 1.0 - PART };
            let watching = Watching { turned: false, first_time: kind == "first", hands: true };
            let mut steps: Vec<_> =
                steps(&motion, mirror, m).into_iter().map(|step| (step, Vec::new())).collect();
            for staging in motion.stagings() {
                steps[staging.step].1.push(watching.shot(&staging, part).figure(m));
            }
            Some(PicturedMove { title: say!(m, &format!("moves-{kind}")), steps })
        };
        Self(moves.into_iter().filter_map(pictured).collect())
    }
}
