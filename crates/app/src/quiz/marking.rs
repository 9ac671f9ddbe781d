//! How each exercise is answered on the page, and whether an answer is right.

use jiulianhuan::math::recurrence::Recurrence;
use jiulianhuan::{Move, Play};
use serde::Serialize;
use tsify::Tsify;

use super::reply::{BadReply, bits, number, state};
use super::{Exercise, Question, Solution};
use crate::task::advice::MoveView;
use crate::{Messages, say};

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Asked {
    pub exercise: Exercise,
    /// The label of each thing to type.
    pub blanks: Vec<String>,
    /// Or the moves to choose from. The reply is the `id` of one.
    pub choices: Vec<MoveView>,
}

impl Question {
    pub fn asked(&self, level: u8, m: &Messages) -> Option<Asked> {
        let blanks = match self {
            Self::FirstMove(..) => Vec::new(),
            Self::Paired(..) => vec![say!(m, "blank-single"), say!(m, "blank-paired")],
            Self::Path(_, last) => {
                (0..=*last).map(|rank| say!(m, "blank-rank", rank = rank)).collect()
            }
            Self::After(..) => vec![say!(m, "blank-state")],
            Self::ToGray(_) => vec![say!(m, "blank-gray")],
            Self::FromGray(_) => vec![say!(m, "blank-binary")],
            Self::Grains(..) => vec![say!(m, "blank-grains")],
            Self::Recurrence(_, index) => vec![format!("f({index})"), say!(m, "blank-formula")],
            Self::Distance(..) | Self::Blocks(..) | Self::Integer(_) => {
                vec![say!(m, "blank-moves")]
            }
        };
        let mut choices = Vec::new();
        if let Self::FirstMove(from, _) = self {
            // In the order of the rings, which does not give the way away.
            choices.extend(from.legal_moves(Play::Single));
        }
        let choices = choices.into_iter().map(|mv| MoveView::new(mv, m)).collect();
        Some(Asked { exercise: self.exercise(level, m)?, blanks, choices })
    }

    /// Whether `replies`, one for each blank, are right. What cannot be read is refused, not marked.
    pub fn mark(&self, replies: &[impl AsRef<str>]) -> Result<bool, BadReply> {
        let reply = |at: usize| {
            let text = replies.get(at).map(|text| text.as_ref().trim());
            text.filter(|text| !text.is_empty()).ok_or(BadReply::Blank)
        };
        let Some(solution) = self.solution() else { return Ok(false) };
        match solution {
            Solution::Number(right) => {
                let value = number(reply(0)?)? == right;
                let Self::Recurrence(rule, _) = self else { return Ok(value) };
                let formula = reply(1)?;
                let agrees = Recurrence::parse(&[rule]).and_then(|rule| rule.has_formula(formula));
                Ok(agrees.map_err(|error| BadReply::Formula(error, formula.into()))? && value)
            }
            Solution::Counts(single, paired) => {
                Ok([number(reply(0)?)?, number(reply(1)?)?] == [single, paired])
            }
            Solution::Move(right) => Ok(reply(0)?.parse::<Move>().is_ok_and(|mv| mv == right)),
            Solution::Digits(rights) => {
                let mut all = true;
                for (at, right) in rights.iter().enumerate() {
                    all &= match self {
                        Self::ToGray(_) | Self::FromGray(_) => bits(reply(at)?)? == bits(right)?,
                        _ => state(reply(at)?, right.len())?.to_string() == *right,
                    };
                }
                Ok(all)
            }
        }
    }
}
