//! A move as the guide, the game and the trainer present it.

use jiulianhuan::{Action, Illegal, Move, Play, Position, Route, State};
use serde::Serialize;

use crate::{Messages, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct MoveView {
    /// `6 on` or `1,2 off`.
    pub id: Move,
    pub rings: Vec<usize>,
    pub to: Position,
    /// As a sentence opens: "Ring 6 on".
    pub name: String,
}

impl MoveView {
    pub fn new(mv: Move, messages: &Messages) -> Self {
        let key = if mv.is_pair() { "move-pair-alone" } else { "move-ring-alone" };
        let name = say!(messages, key, ring = mv.ring(), to = mv.to());
        Self { id: mv, rings: mv.rings().collect(), to: mv.to(), name }
    }

    /// The one legal move that leads from one state to the other, if there is one.
    pub fn between(from: &State, to: &State, messages: &Messages) -> Option<Self> {
        let route = Route::new(from, to).ok()?.paired();
        Some(Self::new(route.move_at(1).filter(|_| route.len() == 1)?, messages))
    }
}

/// The next move of a route, with its reason and what the hands do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Advice {
    #[serde(rename = "move")]
    pub mv: MoveView,
    pub why: String,
    pub how: Vec<String>,
}

impl Advice {
    /// `mid_way` says that the move before this one is known, so that only one move is new.
    pub fn new(route: &Route, mid_way: bool, messages: &Messages) -> Option<Self> {
        let (state, mv) = (route.start(), route.move_at(1)?);
        let (ring, lead) = (mv.ring(), mv.ring() - 1);
        let free = say!(messages, &format!("why-{}", kind(mv)), ring = ring, lead = lead);
        let other =
            state.legal_moves(Play::Single).find(|other| Some(*other) != mv.singles().next());
        // With the pair there are three moves, and no one other.
        let mid_way = mid_way && state.legal_moves(route.play()).count() == 2;
        let choice = other.map(|other| {
            say!(messages, if mid_way { "why-not-undo" } else { "why-not-other" }, move = messages.move_name(other))
        });
        Some(Self {
            mv: MoveView::new(mv, messages),
            why: messages.sentences([free].into_iter().chain(choice)),
            how: steps(mv, messages),
        })
    }
}

fn kind(mv: Move) -> &'static str {
    match mv.action() {
        Action::P => "first",
        Action::Q => "behind",
        Action::R => "pair",
    }
}

/// What the hands do, in three steps.
pub(crate) fn steps(mv: Move, m: &Messages) -> Vec<String> {
    let key = |step| ["how", kind(mv), mv.to().name(), step].join("-");
    ["1", "2", "3"].map(|step| say!(m, &key(step), ring = mv.ring(), lead = mv.ring() - 1)).into()
}

/// The ring that is in the way of a move.
pub(crate) fn blocker(reason: Illegal) -> Option<usize> {
    match reason {
        Illegal::MustBeOn { blocker, .. } | Illegal::MustBeOff { blocker, .. } => Some(blocker),
        _ => None,
    }
}
