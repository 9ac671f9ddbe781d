//! A state's place on the one path, and the moves that lead from it.

use jiulianhuan::{Action, Illegal, Move, Route, State};
use serde::Serialize;
use tsify::Tsify;

use super::{MOST_LISTED, small};
use crate::task::advice::{MoveView, blocker};
use crate::{Messages, say};

/// A row of the table of states.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Stop {
    pub rank: u64,
    pub state: State,
    pub rings: Vec<bool>,
    pub gray: String,
    pub binary: String,
}

/// Every state, in order of rank.
pub fn stops(rings: usize) -> Vec<Stop> {
    (0..)
        .map_while(|rank: u64| State::from_rank(rings.clamp(1, MOST_LISTED), rank).ok())
        .map(|state| Stop {
            rank: small(&state.rank()),
            rings: state.iter().collect(),
            gray: state.gray(),
            binary: state.gros(),
            state,
        })
        .collect()
}

/// A move, and the state that it leads to.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Way {
    #[serde(rename = "move")]
    pub mv: MoveView,
    pub state: State,
}

impl Way {
    pub(super) fn new(from: &State, mv: Move, messages: &Messages) -> Result<Self, Illegal> {
        let mut state = from.clone();
        state.apply(mv)?;
        Ok(Self { mv: MoveView::new(mv, messages), state })
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Signpost {
    pub rank: u64,
    /// One move toward all off.
    #[tsify(optional)]
    pub home: Option<Way>,
    /// One move toward the dead end.
    #[tsify(optional)]
    pub away: Option<Way>,
    /// How the number of rings on tells the way home.
    pub sign: String,
}

impl Signpost {
    pub fn of(state: &State, messages: &Messages) -> Self {
        let toward = |end: State| Route::new(state, &end).ok()?.move_at(1);
        let home = toward(State::all_off(state.rings()));
        let away = toward(State::hardest(state.rings()));
        let sign = match home {
            None => say!(messages, "lesson-path-arrived"),
            Some(mv) => say!(
                messages,
                if mv.action() == Action::P { "lesson-path-odd" } else { "lesson-path-even" },
                count = state.count_on(),
                move = messages.move_name(mv)
            ),
        };
        let [home, away] = [home, away].map(|mv| Way::new(state, mv?, messages).ok());
        Self { rank: small(&state.rank()), home, away, sign }
    }
}

/// What comes of trying a move.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tap {
    /// Missing if the move cannot be made.
    #[tsify(optional)]
    pub way: Option<Way>,
    #[tsify(optional)]
    pub blocker: Option<usize>,
    /// The move's name, or why it cannot be made.
    pub said: String,
}

impl Tap {
    /// `wanted` is what the rules make of a ring or an action in `state`.
    pub fn new(state: &State, wanted: Result<Move, Illegal>, messages: &Messages) -> Self {
        match wanted.and_then(|mv| Way::new(state, mv, messages)) {
            Ok(way) => Self { said: way.mv.name.clone(), way: Some(way), blocker: None },
            Err(reason) => {
                Self { way: None, blocker: blocker(reason), said: messages.illegal(reason) }
            }
        }
    }
}
