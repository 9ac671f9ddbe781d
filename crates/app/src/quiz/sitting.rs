//! Working through a paper on the page, a question at a time.

use jiulianhuan::Natural;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::paper::{self, MAX_EXERCISES};
use super::{BadReply, Question, QuizView, view};
use crate::store::{
    Activity, Arrival, Label, Link, LinkReader, Progress, Saved, Settings, Shelved,
};
use crate::task::typed::within;
use crate::{Messages, say};

/// More than any question has.
const MOST_BLANKS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Quiz {
    pub(super) classic: bool,
    /// These two are as typed, and matter only if the paper is not the classic one.
    pub(super) seed: String,
    pub(super) count: String,
    /// One for each question that has been answered.
    pub(super) marks: Vec<Mark>,
    /// The question that has been reached, or their number once the score has.
    pub(super) index: usize,
    /// What is in that question's blanks.
    pub(super) replies: Vec<String>,
    /// What was in the blanks of the questions before it. Version 1 did not keep these.
    #[serde(default)]
    pub(super) earlier_replies: Vec<Vec<String>>,
    /// An earlier question that is being looked at again.
    #[serde(default)]
    pub(super) reopened: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Right,
    Wrong,
    /// The answer was asked for.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QuizCommand {
    Classic(bool),
    Seed(String),
    Count(String),
    NewSeed,
    /// Into this blank.
    Reply(usize, String),
    Check,
    GiveUp,
    Next,
    /// An earlier question, by its place.
    Reopen(usize),
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizRefusal {
    Reply(BadReply),
    /// A question is marked once, and only then left.
    OutOfTurn,
}

pub(super) enum BadPaper {
    Count,
    Seed,
}

impl Quiz {
    fn new(classic: bool, seed: String, count: String) -> Self {
        let (marks, replies, earlier_replies) = Default::default();
        Self { classic, seed, count, marks, index: 0, replies, earlier_replies, reopened: None }
    }

    pub(super) fn questions(&self) -> Result<Vec<(u8, Question)>, BadPaper> {
        if self.classic {
            return Ok(paper::classic());
        }
        let count = within(&self.count, 1, MAX_EXERCISES as u32).ok_or(BadPaper::Count)?;
        let seed = Natural::parse_within(&self.seed, 64).ok().and_then(|seed| seed.to_u64());
        Ok(paper::seeded(seed.ok_or(BadPaper::Seed)?, count as usize))
    }

    fn total(&self) -> usize {
        self.questions().map_or(0, |questions| questions.len())
    }

    pub(super) fn right(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark == Mark::Right).count()
    }

    /// The question in view, until it is marked.
    fn open_question(&self) -> Result<Question, QuizRefusal> {
        let question = self.questions().ok().and_then(|all| all.into_iter().nth(self.index));
        let open = question.filter(|_| self.marks.len() == self.index && self.reopened.is_none());
        Ok(open.ok_or(QuizRefusal::OutOfTurn)?.1)
    }

    fn answer(&mut self, command: QuizCommand) -> Result<(), QuizRefusal> {
        let question = self.open_question()?;
        match command {
            QuizCommand::Reply(blank @ ..MOST_BLANKS, text) => {
                self.replies.resize(self.replies.len().max(blank + 1), String::new());
                self.replies[blank] = text;
            }
            QuizCommand::Check => {
                let right = question.mark(&self.replies).map_err(QuizRefusal::Reply)?;
                self.marks.push(if right { Mark::Right } else { Mark::Wrong });
            }
            QuizCommand::GiveUp => self.marks.push(Mark::Shown),
            _ => return Err(QuizRefusal::OutOfTurn),
        }
        Ok(())
    }
}

impl Activity for Quiz {
    type Command = QuizCommand;
    type Refusal = QuizRefusal;
    type View = QuizView;

    fn apply(&mut self, command: QuizCommand, now: u64) -> Result<Arrival, QuizRefusal> {
        let mut next = Self::new(self.classic, self.seed.clone(), self.count.clone());
        let arrival = if command == QuizCommand::Retry { Arrival::New } else { Arrival::Resumed };
        match command {
            QuizCommand::Classic(classic) => next.classic = classic,
            QuizCommand::Seed(seed) => next.seed = seed,
            QuizCommand::Count(count) => next.count = count,
            QuizCommand::NewSeed => next.seed = Self::first(now).seed,
            QuizCommand::Retry => {}
            QuizCommand::Reopen(earlier) if earlier < self.index => {
                self.reopened = Some(earlier);
                return Ok(Arrival::Same);
            }
            // A finished paper goes back to its score, and another works forward to its place.
            QuizCommand::Next if self.reopened.is_some() => {
                let next = self.reopened.map(|earlier| earlier + 1);
                self.reopened = next.filter(|&next| next < self.index && self.index < self.total());
                return Ok(Arrival::Same);
            }
            QuizCommand::Next if self.index < self.marks.len() => {
                self.earlier_replies.resize(self.index, Vec::new());
                self.earlier_replies.push(std::mem::take(&mut self.replies));
                self.index += 1;
                return Ok(Arrival::Same);
            }
            answer => return self.answer(answer).map(|()| Arrival::Same),
        }
        *self = next;
        Ok(arrival)
    }

    fn view(&self, refusal: Option<&QuizRefusal>, messages: &Messages, _: &Settings) -> QuizView {
        let bad_reply = match refusal {
            Some(QuizRefusal::Reply(reply)) => Some(reply),
            _ => None,
        };
        view::of(self, bad_reply, messages)
    }
}

impl Saved for Quiz {
    const FORMAT: &str = "quiz";
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        self.marks.len() <= self.total()
            && matches!(self.marks.len().checked_sub(self.index), Some(0 | 1))
            && self.reopened.is_none_or(|earlier| earlier < self.index)
    }
}

impl Shelved for Quiz {
    fn first(now: u64) -> Self {
        Self::new(false, paper::short_seed(now).to_string(), "8".into())
    }

    fn follow(&mut self, link: &mut LinkReader, now: u64) -> Option<Arrival> {
        let set = link.choice("set", &["seeded", "classic"], |set| set);
        let [seed, count] = ["seed", "count"].map(|name| link.link.get(name));
        set.or(seed).or(count)?;
        let usual = Self::first(now);
        let (seed, count) =
            (seed.map_or(usual.seed, Into::into), count.map_or(usual.count, Into::into));
        *self = Self::new(set == Some("classic"), seed, count);
        Some(Arrival::Resumed)
    }

    fn link(&self) -> Link {
        match self.classic {
            true => Link::default().with("set", Some("classic")),
            false => {
                Link::default().with("seed", Some(&self.seed)).with("count", Some(&self.count))
            }
        }
    }

    /// A first answer that is typed but not yet marked counts for one.
    fn progress(&self) -> Progress {
        match self.marks.len() {
            0 if self.replies.iter().all(String::is_empty) => Progress::Untouched,
            marked if marked > 0 && self.index == self.total() => Progress::Finished,
            marked => Progress::Unfinished(marked.max(1) as u32),
        }
    }

    fn results(&self) -> Vec<Self> {
        let score = || Self { reopened: None, ..self.clone() };
        Vec::from_iter((self.progress() == Progress::Finished).then(score))
    }

    fn label(&self, m: &Messages) -> Label {
        let task = match self.classic {
            true => say!(m, "quiz-classic-title"),
            false => say!(m, "quiz-title", seed = &self.seed),
        };
        Label { task, reached: view::heading(self, self.index, self.total(), m) }
    }
}
