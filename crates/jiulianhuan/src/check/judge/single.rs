//! One ring's move as the list gives it, and what that comes to in a given state.

use crate::check::read::{Record, Span};
use crate::check::{Fault, Written};
use crate::{Action, Move, Position, State};

#[derive(Clone, Copy)]
pub enum Says {
    Move(Move),
    /// This ring, whichever way it can go.
    Ring(usize),
    BehindLead,
    /// The halves of a pair with no direction.
    PairFirst,
    PairSecond,
    Jump,
}

impl Says {
    /// The one or two single moves that are `written`.
    #[inline(always)]
    pub fn of(written: Written) -> (Self, Option<Self>) {
        match written {
            Written::Ring(ring, Some(to)) => (Self::Move(Move::new(ring, to)), None),
            Written::Ring(ring, None) => (Self::Ring(ring), None),
            Written::Pair(Some(to)) => {
                let mut halves = Move::pair(to).singles().map(Self::Move);
                (halves.next().unwrap_or(Self::PairFirst), halves.next())
            }
            Written::Pair(None) => (Self::PairFirst, Some(Self::PairSecond)),
            Written::BehindLead => (Self::BehindLead, None),
            Written::Jump | Written::LeftOut(_) => (Self::Jump, None),
        }
    }

    /// Whether it could mean `mv`, in a state where `mv` is legal.
    #[inline]
    pub fn could_be(self, mv: Move) -> bool {
        let half = |index| Move::pair(mv.to()).singles().nth(index) == Some(mv);
        match self {
            Self::Move(said) => said == mv,
            Self::Ring(ring) => ring == mv.ring(),
            Self::BehindLead => mv.action() == Action::Q,
            Self::PairFirst => half(0),
            Self::PairSecond => half(1),
            Self::Jump => false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Single {
    pub says: Says,
    pub number: u64,
    pub span: Span,
    pub label: Option<Span>,
    /// The state that the list claims after it.
    pub state: Option<Span>,
}

impl Single {
    /// The one or two single moves of `record`, numbered on from `count`.
    #[inline]
    pub fn of(
        written: Written,
        record: &Record,
        count: &mut u64,
    ) -> impl Iterator<Item = Self> + use<> {
        let (first, second) = Says::of(written);
        let first = Self {
            says: first,
            number: count.saturating_add(1),
            span: record.span,
            label: record.step.map(|step| step.1),
            state: None,
        };
        *count = count.saturating_add(written.singles());
        std::iter::once(first).chain(second.map(|says| Self {
            says,
            number: first.number + 1,
            ..first
        }))
    }
}

#[derive(Clone)]
pub struct Replay {
    pub state: State,
    /// Where the last ring went, which is where the second half of a pair goes.
    went: Position,
}

impl Replay {
    pub fn new(state: State) -> Self {
        Self { state, went: Position::Off }
    }

    #[inline]
    pub fn resolve(&self, single: &Single) -> Result<Move, Fault> {
        let allowed = |mv: Move| self.state.allows(mv).map(|()| mv);
        match single.says {
            Says::Move(mv) => allowed(mv),
            Says::Ring(ring) => self.state.move_of(ring),
            Says::BehindLead => self.state.move_for(Action::Q),
            Says::PairFirst => {
                self.state.move_for(Action::R).map(|pair| pair.singles().next().unwrap_or(pair))
            }
            Says::PairSecond => {
                Move::pair(self.went).singles().last().map_or(self.state.move_of(1), allowed)
            }
            Says::Jump => return Err(Fault::Jump),
        }
        .map_err(Fault::Illegal)
    }

    /// Whether `single` is `legal`, a move that can be made now.
    #[inline]
    pub fn means(&self, single: &Single, legal: Move) -> bool {
        match single.says {
            Says::PairFirst | Says::PairSecond => self.resolve(single) == Ok(legal),
            _ => single.says.could_be(legal),
        }
    }

    /// Makes a move that is known to be legal.
    #[inline]
    pub fn make(&mut self, mv: Move) {
        self.state.flip(mv.ring());
        self.went = mv.to();
    }

    pub fn follow(&mut self, single: &Single) -> Result<(), Fault> {
        self.resolve(single).map(|mv| self.make(mv))
    }
}
