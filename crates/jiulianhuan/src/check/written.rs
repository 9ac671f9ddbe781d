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

    pub(super) fn going(self, to: Position) -> Self {
        match self {
            Self::Ring(ring, _) => Self::Ring(ring, Some(to)),
            Self::Pair(_) => Self::Pair(Some(to)),
            other => other,
        }
    }

    /// Whether it says nothing that `other`, a move with its direction, does not.
    pub(super) fn could_be(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::BehindLead, Some(Self::Ring(ring, _))) => ring > 1,
            (_, Some(other)) => {
                other.to().is_some_and(|to| self.going(self.to().unwrap_or(to)) == other)
            }
            _ => false,
        }
    }

    /// Moves the rings that it names, whatever the rules say. Doing so twice undoes it.
    pub(super) fn flip(self, state: &mut State) {
        match self {
            Self::Ring(ring, _) => state.flip(ring),
            Self::Pair(_) => (1..=2).for_each(|ring| state.flip(ring)),
            Self::BehindLead => drop(state.act(Action::Q)),
            Self::Jump | Self::LeftOut(_) => {}
        }
    }

    pub(super) fn singles(self) -> u64 {
        match self {
            Self::Pair(_) => 2,
            Self::LeftOut(count) => count,
            _ => 1,
        }
    }
}
