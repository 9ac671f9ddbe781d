//! "Help me read mine": one question at a time about the real toy, and then a check of the answers.
//!
//! The check is to count the rods in the slot. Any one wrong answer changes that count, and the
//! number is not shown first, so that nobody agrees with it out of habit.

use jiulianhuan::{Position, State};
use serde::{Deserialize, Serialize};

use super::{Bookmark, GuideRefusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "about", content = "ring", rename_all = "camelCase")]
pub enum Question {
    Hold,
    RingOne,
    Rings,
    Rod(usize),
    RodsInSlot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Next,
    Back,
    /// Whether it goes up through the slot.
    Rod(bool),
    RodsInSlot(usize),
}

/// Why these rods are being asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    FirstReading,
    /// They could explain why a ring will not move.
    Stuck,
    /// Those did not.
    Unexplained,
    /// This many were counted in the slot, and the answers have another number.
    Counted(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub question: Question,
    pub reason: Reason,
    /// The rods to ask about, in order. Empty for all of them.
    suspects: Vec<usize>,
    /// The rings as they were before the suspects were asked about.
    before: State,
}

pub fn rods_in_slot(state: &State) -> usize {
    state.iter().filter(|&on| on).count()
}

impl Reading {
    pub fn new(state: &State) -> Self {
        let (question, reason) = (Question::Hold, Reason::FirstReading);
        Self { question, reason, suspects: Vec::new(), before: state.clone() }
    }

    /// For a next move that the toy refuses. A move depends only on its ring and those in front.
    pub fn stuck(at: &Bookmark) -> Option<Self> {
        let (state, ring) = (at.state(), at.rest().move_at(1)?.ring());
        // A misread ring shows when a move first depends on it, and a missed move at the next higher one.
        let tried = at.task.from.differences(&state).max().unwrap_or(0);
        let mut suspects = Vec::new();
        for suspect in (tried + 1..=ring).rev().chain([1, ring - 1]) {
            if suspect > 0 && suspects.len() < 2 && !suspects.contains(&suspect) {
                suspects.push(suspect);
            }
        }
        Some(Self::asking(Reason::Stuck, suspects, &state))
    }

    fn asking(reason: Reason, suspects: Vec<usize>, state: &State) -> Self {
        let question = Question::Rod(suspects.first().copied().unwrap_or(1));
        Self { question, reason, suspects, before: state.clone() }
    }

    fn questions(&self, rings: usize) -> Vec<Question> {
        let opening = [Question::Hold, Question::RingOne, Question::Rings];
        let opening = opening.into_iter().filter(|_| self.reason == Reason::FirstReading);
        let all = (1..=rings).filter(|_| self.suspects.is_empty());
        let rods = all.chain(self.suspects.iter().copied()).map(Question::Rod);
        opening.chain(rods).chain([Question::RodsInSlot]).collect()
    }

    /// The question's place from 0, and how many there are.
    pub fn place(&self, rings: usize) -> (usize, usize) {
        let questions = self.questions(rings);
        (questions.iter().position(|&it| it == self.question).unwrap_or(0), questions.len())
    }

    /// The rings that are still to be answered for. During the check, none may be copied from the picture.
    pub fn unread(&self, rings: usize) -> Vec<usize> {
        if self.question == Question::RodsInSlot {
            return (1..=rings).collect();
        }
        let rod = |question| if let Question::Rod(ring) = question { Some(ring) } else { None };
        self.questions(rings).into_iter().skip(self.place(rings).0).filter_map(rod).collect()
    }

    /// Changes `state` as the answer says. True once it has passed the check.
    pub fn answer(&mut self, answer: Answer, state: &mut State) -> Result<bool, GuideRefusal> {
        let (rings, at) = (state.rings(), self.place(state.rings()).0);
        let next = match (answer, self.question) {
            (Answer::Back, _) => at.checked_sub(1).ok_or(GuideRefusal::NoSuchStep)?,
            (Answer::Next, Question::Hold | Question::RingOne | Question::Rings) => at + 1,
            (Answer::Rod(on), Question::Rod(ring)) => {
                *state = state.clone().with(ring, if on { Position::On } else { Position::Off });
                at + 1
            }
            (Answer::RodsInSlot(count), Question::RodsInSlot) if count <= rings => {
                let said = rods_in_slot(state);
                // Too few answers of "on" means that one of "off" is wrong, and the other way round.
                let doubted = (1..=rings).filter(|&ring| state.is_on(ring) == (said > count));
                *self = Self::asking(Reason::Counted(count), doubted.collect(), state);
                return Ok(said == count);
            }
            _ => return Err(GuideRefusal::NotHere),
        };
        self.question = self.questions(rings)[next];
        if self.question == Question::RodsInSlot
            && self.reason == Reason::Stuck
            && *state == self.before
        {
            *self = Self::asking(Reason::Unexplained, Vec::new(), state);
        }
        // The wrong answer has been found, so the rest need not be asked again.
        Ok(matches!(answer, Answer::Rod(_)) && self.reason == Reason::Counted(rods_in_slot(state)))
    }
}
