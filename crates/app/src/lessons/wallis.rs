//! Wallis's blocks, opened one at a time.

use jiulianhuan::math::{self, BlockKind, Method, Step};
use jiulianhuan::notation::RingOne;
use jiulianhuan::{Position, Route, State};
use serde::Serialize;
use tsify::Tsify;

use super::small;
use crate::working::{Line, Topic, block_name, explain};
use crate::{Messages, say};

/// A block, with the states at its two ends.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct WallisBlock {
    pub name: String,
    /// The ring that leaps, or the highest that the block moves.
    pub ring: usize,
    pub going: Position,
    pub leap: bool,
    /// Whether it is made of smaller blocks.
    pub opens: bool,
    pub moves: u64,
    pub from: State,
    pub to: State,
}

fn blocks(route: &Route) -> Vec<math::Block> {
    let steps = math::explain(route, Method::Wallis).map(|worked| worked.steps).unwrap_or_default();
    let blocks = steps.into_iter().find_map(|step| match step {
        Step::Blocks { blocks, .. } => Some(blocks),
        _ => None,
    });
    blocks.unwrap_or_default()
}

impl WallisBlock {
    /// The blocks that `route` is made of.
    pub fn all_in(route: &Route, messages: &Messages) -> Vec<Self> {
        let mut rest = route.clone();
        let stretch = |block: math::Block| {
            let part = rest.take(&block.moves);
            rest = rest.skip(&block.moves)?;
            let (ring, going) = match block.kind {
                BlockKind::Free(rings) => (rings, Position::Off),
                BlockKind::Restore(rings) => (rings, Position::On),
                BlockKind::Leap(mv) => (mv.ring(), mv.to()),
            };
            Some(Self {
                name: block_name(block.kind, messages),
                ring,
                going,
                leap: matches!(block.kind, BlockKind::Leap(_)),
                opens: blocks(&part).len() > 1,
                moves: small(&block.moves),
                from: part.start(),
                to: part.goal(),
            })
        };
        blocks(route).into_iter().map_while(stretch).collect()
    }
}

/// The first move of each ring that is higher than any moved before it, from all on.
pub fn leaps(rings: usize, messages: &Messages) -> Line {
    let mut rows = [vec![say!(messages, "row-ring")], vec![say!(messages, "lesson-wallis-at")]];
    let mut highest = 0;
    let route = State::all_on(rings.min(super::MOST_LISTED)).solve();
    for (step, mv) in (1_usize..).zip(route.moves()) {
        if mv.ring() > highest {
            highest = mv.ring();
            rows[0].push(highest.to_string());
            rows[1].push(step.to_string());
        }
    }
    Line::Strip(rows.into())
}

/// The working from the rule to the formula, which ends at the count for `rings`.
pub fn proof(rings: usize, messages: &Messages) -> Vec<Line> {
    let worked = explain(&State::all_on(rings).solve(), Method::Wallis, RingOne::Left, messages);
    let working = worked.unwrap_or_default().1.only(&[Topic::Recursion, Topic::Proof]);
    working.0.into_iter().flat_map(|section| section.lines).collect()
}
