//! A phrase as it is shown, and where someone who slipped in it is likely to be.

use jiulianhuan::{Heading, Route, State};
use serde::Serialize;

use super::Found;
use super::coaching::new_kind;
use crate::store::Settings;
use crate::task::advice::MoveView;
use crate::task::small;
use crate::{Messages, say};

/// Single moves from the end of a phrase. Whoever drops or reverses a move mostly ends within the
/// phrase, since the moves after it are blocked. `tests/strides.rs` measures how often.
const LIKELY: [i64; 10] = [-1, 1, -2, -4, -8, -9, -3, -6, -7, -5];

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct PhraseView {
    /// `1 off;3 off;1 on`.
    pub id: String,
    pub moves: Vec<PhraseMove>,
    pub end: State,
    pub likely: Vec<Likely>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PhraseMove {
    #[serde(rename = "move")]
    pub mv: MoveView,
    pub before: State,
    /// Whether it is the move that differs from phrase to phrase.
    pub stands_out: bool,
    pub is_new: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Likely {
    pub state: State,
    /// The rings that are not as in the phrase's picture.
    pub differing: Vec<usize>,
    pub name: String,
}

pub(super) fn likely_states(phrase: &Route) -> impl Iterator<Item = State> + use<> {
    let onward = if phrase.heading() == Some(Heading::Away) { 1 } else { -1 };
    let (rings, end) = (phrase.rings(), i64::from(small(&phrase.goal().rank())));
    LIKELY.into_iter().filter_map(move |offset| {
        let rank = u64::try_from(end + onward * offset).ok()?;
        State::from_rank(rings, rank).ok()
    })
}

impl PhraseView {
    pub(super) fn new(phrase: &Route, settings: &Settings, m: &Messages) -> Self {
        let end = phrase.goal();
        let kinds: Vec<_> = phrase.moves().map(|mv| new_kind(mv, settings)).collect();
        let moves = phrase.moves().zip(0_usize..).filter_map(|(mv, made)| {
            Some(PhraseMove {
                mv: MoveView::new(mv, m),
                before: phrase.state_after(made as u64)?,
                stands_out: mv.ends_group(),
                is_new: kinds[made].is_some() && !kinds[..made].contains(&kinds[made]),
            })
        });
        let likely = likely_states(phrase).filter_map(|state| {
            let name = match Found::beside(phrase, &state, true) {
                Found::Ahead(count) => say!(m, "likely-ahead", count = count),
                Found::WrongWay(count) => say!(m, "likely-turned-back", count = count),
                Found::Behind(count) => say!(m, "likely-behind", count = count),
                _ => return None,
            };
            Some(Likely { differing: state.differences(&end).collect(), state, name })
        });
        Self {
            id: phrase.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(";"),
            moves: moves.collect(),
            likely: likely.collect(),
            end,
        }
    }
}
