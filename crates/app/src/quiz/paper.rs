//! Exercises: seeded ones that grow harder, and the classic ones.
//!
//! A printed sheet names its seed, so the order of the draws below must never change.

use std::collections::HashSet;

use jiulianhuan::math::{Board, Conversion};
use jiulianhuan::{Natural, State};

use super::Question;
use crate::task::dice::Dice;
use crate::task::{state_of, typed};
use crate::{Complaint, Messages, say};

pub const MAX_EXERCISES: usize = 1000;
/// The easiest level of a topic may have fewer exercises than are asked for.
const MOST_DRAWS: usize = 64;

impl Dice {
    /// A state in the upper half of the path, so that every ring matters.
    fn state(&mut self, rings: usize) -> (State, u64) {
        let rank = self.roll(1 << (rings - 1), (1 << rings) - 2);
        (at(rings, rank), rank)
    }

    fn two_states(&mut self, rings: usize) -> (State, State) {
        let (high, rank) = self.state(rings);
        let low = at(rings, self.roll(1, rank - 3));
        if self.roll(0, 1) == 0 { (high, low) } else { (low, high) }
    }

    fn question(&mut self, kind: usize, level: u64) -> Question {
        let rings = (2 + 2 * level + self.roll(0, 1)) as usize;
        match kind % 8 {
            0 => Question::Distance(self.state(rings).0, State::all_off(rings)),
            1 => {
                let digits: Vec<bool> = self.state(rings).0.iter().rev().collect();
                if self.roll(0, 1) == 0 {
                    Question::ToGray(Conversion::from_binary(digits))
                } else {
                    Question::FromGray(Conversion::from_gray(digits))
                }
            }
            2 => {
                let (from, to) = self.two_states(rings);
                Question::FirstMove(from, to)
            }
            3 => {
                let (from, to) = self.two_states(rings);
                Question::Distance(from, to)
            }
            4 => {
                let (from, rank) = self.state(rings);
                Question::After(from, State::all_off(rings), self.roll(2, rank - 1))
            }
            5 => {
                let pattern = [self.roll(1, level + 1), self.roll(0, level), self.roll(0, 1)];
                Question::Grains(Board::repeating(&pattern[..level as usize]), rings)
            }
            6 => {
                let (from, to) = self.two_states(rings);
                Question::Paired(from, to)
            }
            _ => self.recurrence(level),
        }
    }

    /// Built from its roots, so that the closed form is one a class can find.
    fn recurrence(&mut self, level: u64) -> Question {
        let (root, constant, first) = (self.roll(2, 3), self.roll(1, 3), self.roll(1, 4));
        let rule = match level {
            1 => format!("f(k)={root}f(k-1)+{constant}, f(1)={first}"),
            _ => {
                let (before, second) = (if root == 2 { "" } else { "2" }, first + self.roll(1, 3));
                let forcing = if level == 2 { String::new() } else { format!("+{constant}") };
                format!("f(k)={before}f(k-1)+{root}f(k-2){forcing}, f(1)={first}, f(2)={second}")
            }
        };
        Question::Recurrence(rule, 4 + 2 * level)
    }
}

fn at(rings: usize, rank: u64) -> State {
    State::from_rank(rings, Natural::from(rank)).unwrap_or_else(|_| State::hardest(rings))
}

fn refusal(key: &str, count: &Natural, messages: &Messages) -> Complaint {
    let fix = say!(messages, &format!("{key}-fix"), limit = MAX_EXERCISES);
    Complaint::new(say!(messages, key, count = count)).fix(fix)
}

/// A number of exercises from 1 to [`MAX_EXERCISES`].
pub fn checked_count(count: &Natural, messages: &Messages) -> Result<usize, Complaint> {
    match count.to_u64() {
        Some(count) if (1..=MAX_EXERCISES as u64).contains(&count) => Ok(count as usize),
        _ => Err(refusal("quiz-count-out-of-range", count, messages)),
    }
}

/// A seed that is short enough to write on a blackboard.
pub fn short_seed(chance: u64) -> u64 {
    Dice::new(chance).roll(0, 9999)
}

pub fn read_seed(text: &str, messages: &Messages) -> Result<u64, Complaint> {
    let seed = typed::number(text, typed::ROOMY, messages)?;
    seed.to_u64().ok_or_else(|| refusal("quiz-seed-too-large", &seed, messages))
}

/// `count` exercises of every kind in turn, each with its level from 1 to 3.
pub fn seeded(seed: u64, count: usize) -> Vec<(u8, Question)> {
    let mut dice = Dice::new(seed);
    let level = |index| rising_level(index, count);
    (0..count).map(|index| (level(index), dice.question(index, level(index).into()))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "lowercase"))]
pub enum SheetTopic {
    All,
    Moves,
    Direction,
    Gray,
    Recurrences,
}

/// The same for one topic, one level or both. With few kinds to draw from, repeats are drawn again.
pub fn chosen(
    seed: u64,
    count: usize,
    topic: SheetTopic,
    level: Option<u8>,
) -> Vec<(u8, Question)> {
    let kinds: &[usize] = match topic {
        SheetTopic::All if level.is_none() => return seeded(seed, count),
        SheetTopic::All => &[0, 1, 2, 3, 4, 5, 6, 7],
        SheetTopic::Moves => &[0, 3, 6],
        SheetTopic::Direction => &[2, 4],
        SheetTopic::Gray => &[1],
        SheetTopic::Recurrences => &[5, 7, 7],
    };
    let (mut dice, mut seen) = (Dice::new(seed), HashSet::new());
    let exercise = |index: usize| {
        let level = level.unwrap_or(rising_level(index, count));
        let mut draw =
            |tried: usize| dice.question(kinds[(index + tried / 8) % kinds.len()], level.into());
        let fresh = (0..MOST_DRAWS).map(&mut draw).find(|it| seen.insert(format!("{it:?}")));
        (level, fresh.unwrap_or_else(|| draw(0)))
    };
    (0..count).map(exercise).collect()
}

fn rising_level(index: usize, count: usize) -> u8 {
    (1 + 3 * index / count) as u8
}

/// The exercises that the books set.
pub fn classic() -> Vec<(u8, Question)> {
    let digits = || state_of("11011").iter().collect::<Vec<_>>();
    let (on, off) = (|| State::all_on(9), || State::all_off(9));
    vec![
        (1, Question::Path(5, 7)),
        (1, Question::Integer(3)),
        (1, Question::Integer(6)),
        (1, Question::ToGray(Conversion::from_binary(digits()))),
        (1, Question::FromGray(Conversion::from_gray(digits()))),
        (1, Question::Grains(Board::rings(), 9)),
        (2, Question::Distance(state_of("011100101"), off())),
        (2, Question::After(state_of("011100101"), State::hardest(9), 5)),
        (2, Question::Distance(state_of("011010010"), state_of("011101010"))),
        (2, Question::FirstMove(state_of("011010010"), state_of("011101010"))),
        (2, Question::Blocks(on(), state_of("111111011"))),
        (2, Question::Blocks(on(), state_of("000011111"))),
        (2, Question::Blocks(state_of("111111011"), off())),
        (2, Question::Blocks(state_of("000000011"), off())),
        (2, Question::Blocks(state_of("000111011"), off())),
        (3, Question::Distance(state_of("110100110"), state_of("001001111"))),
        (3, Question::FirstMove(state_of("110100110"), state_of("001001111"))),
        (3, Question::Paired(state_of("110100110"), off())),
        (3, Question::Paired(state_of("001001111"), off())),
        (3, Question::Paired(state_of("110100110"), state_of("001001111"))),
        (3, Question::Recurrence("f(k)=3f(k-1)+2, f(1)=5".into(), 6)),
        (3, Question::Recurrence("f(k)=f(k-1)+2f(k-2)+1, f(1)=1, f(2)=2".into(), 12)),
    ]
}
