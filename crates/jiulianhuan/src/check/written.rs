use crate::{Action, Position, State};

/// A move as a list gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Written {
    /// A ring, and where it goes if the list says so.
    Ring(usize, Option<Position>),
    /// Rings 1 and 2 together.
    Pair(Option<Position>),
    /// Q.
    BehindLead,
    /// Two states in a row that no one move joins.
    Jump,
    /// This many single moves, in rows that the list leaves out.
    LeftOut(u64),
}

impl Written {
    pub(super) fn to(self) -> Option<Position> {
        match self {
            Self::Ring(_, to) | Self::Pair(to) => to,
            _ => None,
        }
    }

    #[inline]
    pub(super) fn either_way(self) -> Self {
        match self {
            Self::Ring(ring, _) => Self::Ring(ring, None),
            Self::Pair(_) => Self::Pair(None),
            other => other,
        }
    }

    /// What has moved from one state to the next, whatever the rules say.
    pub(super) fn between(before: &State, after: &State) -> Self {
        let mut rings = before.differences(after);
        let to = |ring| Some(Position::on_if(after.is_on(ring)));
        match (rings.next(), rings.next(), rings.next()) {
            (Some(ring), None, _) => Self::Ring(ring, to(ring)),
            (Some(1), Some(2), None) if to(1) == to(2) => Self::Pair(to(1)),
            _ => Self::Jump,
        }
    }

    /// `state` with the rings that it names moved, whatever the rules say. Doing so twice undoes it.
    pub(super) fn flipped(self, mut state: State) -> State {
        match self {
            Self::Ring(ring, _) if state.has(ring) => state.flip(ring),
            Self::Pair(_) if state.has(2) => (1..=2).for_each(|ring| state.flip(ring)),
            Self::BehindLead => drop(state.act(Action::Q)),
            _ => {}
        }
        state
    }

    pub(super) fn singles(self) -> u64 {
        match self {
            Self::Pair(_) => 2,
            Self::LeftOut(count) => count,
            _ => 1,
        }
    }
}
