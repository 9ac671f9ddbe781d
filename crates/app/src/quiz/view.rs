//! A quiz as the page shows it.

use serde::Serialize;
use tsify::Tsify;

use super::paper::{self, MAX_EXERCISES};
use super::sitting::BadPaper;
use super::{Asked, BadReply, Mark, Question, Quiz};
use crate::text::{Phrase, SLOTS};
use crate::{Messages, say};

#[derive(Debug, Serialize, Tsify)]
pub struct QuizView {
    pub classic: bool,
    pub seed: String,
    pub count: String,
    pub heading: String,
    pub total: usize,
    pub answered: usize,
    pub right: usize,
    pub page: QuizPage,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum QuizPage {
    /// The seed or the count makes no paper.
    Refused { reason: String },
    Question {
        index: usize,
        leads_to_score: bool,
        asked: Box<Asked>,
        replies: Vec<String>,
        /// Why the replies could not be marked.
        refusal: Option<String>,
        mark: Option<Mark>,
        verdict: Option<Phrase>,
    },
    /// Each question, its answer and its mark.
    Score { review: Vec<(Phrase, Phrase, Mark)> },
}

pub(super) fn heading(quiz: &Quiz, index: usize, total: usize, m: &Messages) -> String {
    match index == total {
        true => say!(m, "quiz-score", right = quiz.right(), total = total),
        false => say!(m, "quiz-place", number = index + 1, total = total),
    }
}

pub(super) fn of(quiz: &Quiz, bad_reply: Option<&BadReply>, m: &Messages) -> QuizView {
    let questions = quiz.questions();
    let total = questions.as_ref().map_or(0, Vec::len);
    let page = match questions {
        Ok(questions) => page(quiz, &questions, bad_reply, m),
        Err(BadPaper::Count) => {
            QuizPage::Refused { reason: say!(m, "quiz-bad-count", limit = MAX_EXERCISES) }
        }
        Err(BadPaper::Seed) => {
            let complaint = paper::read_seed(&quiz.seed, m).err();
            QuizPage::Refused { reason: complaint.iter().map(|it| m.cause_and_fix(it)).collect() }
        }
    };
    QuizView {
        classic: quiz.classic,
        seed: quiz.seed.clone(),
        count: quiz.count.clone(),
        heading: heading(quiz, quiz.reopened.unwrap_or(quiz.index), total, m),
        total,
        answered: quiz.marks.len(),
        right: quiz.right(),
        page,
    }
}

fn page(
    quiz: &Quiz,
    questions: &[(u8, Question)],
    bad_reply: Option<&BadReply>,
    m: &Messages,
) -> QuizPage {
    let index = quiz.reopened.unwrap_or(quiz.index);
    let asked = questions.get(index).and_then(|(level, question)| question.asked(*level, m));
    let Some(asked) = asked else {
        let line = |((_, question), &mark): (&(u8, Question), &Mark)| {
            Some((question.wording(m)?, question.answer(m)?, mark))
        };
        return QuizPage::Score {
            review: questions.iter().zip(&quiz.marks).filter_map(line).collect(),
        };
    };
    let mark = quiz.marks.get(index).copied();
    let verdict = mark.map(|mark| {
        let key = match mark {
            Mark::Right => "learn-right",
            Mark::Wrong => "learn-wrong",
            Mark::Shown => "quiz-shown",
        };
        Phrase::woven(&say!(m, key, answer = SLOTS[0]), [asked.exercise.answer.clone()])
    });
    QuizPage::Question {
        index,
        leads_to_score: index + 1 == questions.len() || quiz.index == questions.len(),
        asked: Box::new(asked),
        replies: match quiz.reopened {
            Some(earlier) => quiz.earlier_replies.get(earlier).cloned().unwrap_or_default(),
            None => quiz.replies.clone(),
        },
        refusal: bad_reply.map(|reply| reply.words(m)),
        mark,
        verdict,
    }
}
