//! What an exercise asks, and the right answer to it.

use jiulianhuan::math::recurrence::Recurrence;
use jiulianhuan::math::{Board, Conversion};
use jiulianhuan::{Move, Natural, Route, State};

#[derive(Clone, Debug)]
pub enum Question {
    Distance(State, State),
    /// The same, to be answered by Wallis's blocks.
    Blocks(State, State),
    Paired(State, State),
    FirstMove(State, State),
    /// The state after this many moves from the first state toward the second.
    After(State, State, u64),
    /// The moves to all off from the state with this integer value.
    Integer(u64),
    /// The states of this many rings up to this rank.
    Path(usize, u64),
    ToGray(Conversion),
    FromGray(Conversion),
    /// The grains on this square.
    Grains(Board, usize),
    /// The term at this index.
    Recurrence(String, u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Number(Natural),
    /// The single count, then the paired.
    Counts(Natural, Natural),
    Digits(Vec<String>),
    Move(Move),
}

pub(super) fn digits(digits: &[bool]) -> String {
    digits.iter().map(|&one| if one { '1' } else { '0' }).collect()
}

pub(super) fn state_of_integer(value: u64) -> Option<State> {
    State::from_int(Natural::from(value).bits().max(1), value).ok()
}

pub(super) fn path(rings: usize, last: u64) -> Option<Vec<State>> {
    (0..=last).map(|rank| State::from_rank(rings, rank).ok()).collect()
}

impl Question {
    /// `None` if its states differ in width, or it has no answer.
    pub fn solution(&self) -> Option<Solution> {
        let route = |from, to| Route::new(from, to).ok();
        Some(match self {
            Self::Distance(from, to) | Self::Blocks(from, to) => {
                Solution::Number(route(from, to)?.len())
            }
            Self::Paired(from, to) => {
                let route = route(from, to)?;
                Solution::Counts(route.len(), route.paired().len())
            }
            Self::FirstMove(from, to) => Solution::Move(route(from, to)?.move_at(1)?),
            Self::After(from, to, moves) => {
                Solution::Digits(vec![route(from, to)?.state_after(*moves)?.to_string()])
            }
            Self::Integer(value) => Solution::Number(state_of_integer(*value)?.rank()),
            Self::Path(rings, last) => {
                Solution::Digits(path(*rings, *last)?.iter().map(State::to_string).collect())
            }
            Self::ToGray(both) => Solution::Digits(vec![digits(&both.gray)]),
            Self::FromGray(both) => Solution::Digits(vec![digits(&both.binary)]),
            Self::Grains(board, square) => Solution::Number(board.squares().nth(square - 1)?),
            Self::Recurrence(rule, index) => {
                let term = Recurrence::parse(&[rule]).ok()?.term(*index as i64).ok()?;
                Solution::Number(term.to_string().parse().ok()?)
            }
        })
    }
}
