use super::Place;
use crate::{Illegal, Move, State};

/// What a list amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the shortest route.
    Shortest,
    /// It reaches the goal, with moves to spare.
    Wasteful,
    /// Its moves are legal, but it ends elsewhere.
    Unfinished,
    /// It cannot be followed.
    Illegal,
}

impl Verdict {
    /// Whether the list reaches its goal.
    pub fn works(self) -> bool {
        matches!(self, Self::Shortest | Self::Wasteful)
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::Wasteful => "wasteful",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        }
    }
}

/// The result of [`List::judge`](super::List::judge). Moves are single moves: the pair is two.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What the list amounts to.
    pub verdict: Verdict,
    /// Where it leaves the shortest route, in reading order.
    pub problems: Vec<Problem>,
    /// Whether it has more problems than [`MAX_LISTED`](super::MAX_LISTED).
    pub more_problems: bool,
    /// Remarks that do not affect the verdict, in the order of the text.
    pub notes: Vec<Note>,
    /// How many further notes were left out.
    pub more_notes: usize,
    /// Where the list ends, with the problems that make it illegal repaired.
    /// `None` if there were too many of those to go on.
    pub end: Option<State>,
}

impl Report {
    /// That of a list that has yet to be judged.
    pub(super) const NONE: Self = Self {
        verdict: Verdict::Unfinished,
        problems: Vec::new(),
        more_problems: false,
        notes: Vec::new(),
        more_notes: 0,
        end: None,
    };
}

/// One place where a list leaves the shortest route.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// Which move it is, from 1.
    pub number: u64,
    /// The move in the text.
    pub place: Place,
    /// The list's own step number for it, as written.
    pub label: Option<String>,
    /// The state before it.
    pub state: State,
    /// What is wrong with it.
    pub fault: Fault,
    /// How many of the list's moves, from this one, are wrong. It is 0 where moves are only missing.
    pub wrong: u64,
    /// The moves that belong in their place. Empty where they are only surplus.
    pub right: Vec<Move>,
    /// The next move of the shortest route from `state`, unless that is the goal.
    pub next: Option<Move>,
    /// Whether the list was put back on the route here. If not, it was followed as written.
    pub repaired: bool,
    /// For a legal move that was repaired: the later move at which the list as written gets stuck.
    pub stuck_at: Option<u64>,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It is against the rules.
    Illegal(Illegal),
    /// In a list of states, no one move leads from the last state to this one.
    Jump,
    /// It is legal, but leads away from the goal.
    Backward(Move),
}

impl Fault {
    /// `"blocked"`, `"already"` or `"backward"`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Illegal(Illegal::Already { .. }) => "already",
            Self::Illegal(_) | Self::Jump => "blocked",
            Self::Backward(_) => "backward",
        }
    }
}

/// A remark on something around the moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Note {
    /// What it is about.
    pub place: Place,
    /// What there is to say.
    pub remark: Remark,
}

/// What a [`Note`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Remark {
    /// This text was not read as moves. It may run over several lines.
    PassedOver,
    /// This is the first of `count` numbers or words among the moves that were not used.
    Unused { count: usize },
    /// The step numbers leave out `first` to `last`.
    StepsSkipped { first: u64, last: u64 },
    /// This step number does not follow from `previous`.
    StepOutOfOrder { previous: u64 },
    /// The moves lead to `replayed`, not to the state written here; `count` states in a row differ.
    StateDiffers { replayed: State, count: usize },
    /// These words could not be read, so the move was taken from the state beside them.
    MoveFromState,
    /// Rows that hold this many single moves are left out before here. They are taken to be right.
    RowsLeftOut { moves: u64 },
}

/// Notes of one sort, up to the limit.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub kept: Vec<Note>,
    pub left_out: usize,
}

impl Notes {
    pub fn add(
        &mut self,
        span: impl Into<std::ops::Range<usize>>,
        remark: impl FnOnce() -> Remark,
    ) {
        if self.kept.len() < super::MAX_LISTED {
            self.kept.push(Note { place: Place::at(span), remark: remark() });
        } else {
            self.left_out += 1;
        }
    }

    /// The latest note, unless it was left out.
    pub fn latest(&mut self) -> Option<&mut Note> {
        self.kept.last_mut().filter(|_| self.left_out == 0)
    }
}
