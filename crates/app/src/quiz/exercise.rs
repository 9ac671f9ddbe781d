//! A question in words, with its answer and the working.

use jiulianhuan::math::recurrence::Recurrence;
use jiulianhuan::math::{Conversion, Method};
use jiulianhuan::notation::RingOne;
use jiulianhuan::{Heading, Route, State};

use super::question::{digits, path, state_of_integer};
use super::{Question, Solution};
use crate::text::formula::{Operator, term};
use crate::text::{Phrase, SLOTS};
use crate::working::{Line, Topic, Working, board, conversion, explain, recurrence};
use crate::{Messages, say};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Exercise {
    /// From 1 to 3, or 0 if it has none.
    pub level: u8,
    pub question: Phrase,
    /// The start and the goal that it names, to be drawn.
    pub states: Vec<State>,
    pub answer: Phrase,
    pub working: Vec<Line>,
}

impl Exercise {
    /// "3. ★★ With 5 rings, …".
    pub fn numbered(&self, number: usize) -> String {
        let stars = "★".repeat(self.level.into()) + if self.level > 0 { " " } else { "" };
        format!("{number}. {stars}{}", self.question)
    }
}

impl Question {
    /// `None` if it has no [`solution`](Self::solution).
    pub fn exercise(&self, level: u8, m: &Messages) -> Option<Exercise> {
        let answer = self.answer(m)?;
        let mut working = self.working(m)?;
        let closing = Phrase::woven(&say!(m, "answer", answer = SLOTS[0]), [answer.clone()]);
        working.push(Line::Answer(closing));
        Some(Exercise { level, question: self.wording(m)?, states: self.states(), answer, working })
    }

    fn states(&self) -> Vec<State> {
        match self {
            Self::Distance(from, to)
            | Self::Blocks(from, to)
            | Self::Paired(from, to)
            | Self::FirstMove(from, to)
            | Self::After(from, to, _) => vec![from.clone(), to.clone()],
            _ => Vec::new(),
        }
    }

    pub(super) fn wording(&self, m: &Messages) -> Option<Phrase> {
        let name = |state: &State| m.state_name(state, || state.to_string());
        let ask = |key: &str, from: &State, to: &State| {
            say!(m, key, rings = from.rings(), from = name(from), to = name(to))
        };
        let words = match self {
            Self::Distance(from, to) | Self::Blocks(from, to) => ask("ask-distance", from, to),
            Self::Paired(from, to) => ask("ask-paired", from, to),
            Self::FirstMove(from, to) => ask("ask-first", from, to),
            Self::After(from, to, moves) => {
                say!(
                    m,
                    "ask-after",
                    rings = from.rings(),
                    from = name(from),
                    to = name(to),
                    count = *moves
                )
            }
            Self::Integer(value) => say!(m, "ask-integer", value = *value),
            Self::Path(rings, last) => say!(m, "ask-path", rings = *rings, last = *last),
            Self::ToGray(both) => say!(m, "ask-to-gray", digits = digits(&both.binary)),
            Self::FromGray(both) => say!(m, "ask-from-gray", digits = digits(&both.gray)),
            Self::Grains(board, square) => {
                let start: Vec<_> = board.start().take(*square).map(|n| n.to_string()).collect();
                let start = start.join(&say!(m, "number-separator"));
                say!(m, "ask-grains", start = start, square = *square)
            }
            Self::Recurrence(rule, index) => {
                let rule = Recurrence::parse(&[rule]).ok()?;
                let rules = rule.rules().into_iter().map(|(rule, _)| rule);
                let given: Vec<_> = rules.chain(rule.first_values()).collect();
                let given = Phrase::joined(&given, &say!(m, "list-separator"));
                let sentence = say!(m, "ask-recurrence", rule = SLOTS[0], index = *index);
                return Some(Phrase::woven(&sentence, [given]));
            }
        };
        Some(words.into())
    }

    pub(super) fn answer(&self, m: &Messages) -> Option<Phrase> {
        let words = match (self, self.solution()?) {
            (Self::Recurrence(rule, index), Solution::Number(value)) => {
                let form = Recurrence::parse(&[rule]).ok()?.working().closed_form.ok();
                let value = term('f', *index as usize).equals(m.figure(&value));
                let cases = form.iter().flat_map(|form| recurrence::cases(form, 'k', m));
                let both = cases.chain([value.into()]);
                return Some(Phrase::joined(both, &say!(m, "list-separator")));
            }
            (_, Solution::Number(number)) => m.number(&number),
            (_, Solution::Counts(single, paired)) => {
                say!(m, "answer-counts", single = single, paired = paired)
            }
            (_, Solution::Digits(states)) => states.join(" "),
            (_, Solution::Move(mv)) => m.move_name(mv),
        };
        Some(words.into())
    }

    fn working(&self, m: &Messages) -> Option<Vec<Line>> {
        let route = |from, to| Route::new(from, to).ok();
        // The idea behind a method would be the same under every exercise.
        let work = |route: Route, method| -> Option<Working> {
            let (_, working) = explain(&route, method, RingOne::Left, m).ok()?;
            Some(working.without(&[Topic::Idea, Topic::Answer]))
        };
        let count = |route, method| Some(work(route, method)?.without(&[Topic::FirstMove]).lines());
        Some(match self {
            Self::Distance(from, to) => count(route(from, to)?, Method::Gray)?,
            Self::Blocks(from, to) => count(route(from, to)?, Method::Wallis)?,
            Self::Integer(value) => count(state_of_integer(*value)?.solve(), Method::Gray)?,
            Self::Paired(from, to) => work(route(from, to)?.paired(), Method::Gray)?.lines(),
            Self::FirstMove(from, to) => work(route(from, to)?, Method::Gray)?.lines(),
            Self::After(from, to, moves) => {
                let route = route(from, to)?;
                let state = route.state_after(*moves)?;
                let home = route.heading() == Some(Heading::Home);
                let sign = if home { Operator::Minus } else { Operator::Plus };
                let rank = m.figure(&from.rank()).then(sign, m.figure(&(*moves).into()));
                let binary = Conversion::from_binary(state.gros().bytes().map(|bit| bit == b'1'));
                let mut lines =
                    work(from.solve(), Method::Gray)?.only(&[Topic::RankOfStart]).lines();
                lines.extend([
                    Line::text(say!(m, "after-rank")),
                    Line::formula(rank.equals(m.figure(&state.rank()))),
                    Line::text(say!(m, "after-convert")),
                    conversion(&binary, false, m),
                ]);
                lines
            }
            Self::Path(rings, last) => {
                let header = ["column-rank", "row-binary", "row-gray", "column-state"];
                let rows = path(*rings, *last)?.into_iter().map(|state| {
                    vec![state.rank().to_string(), state.gros(), state.gray(), state.to_string()]
                });
                let header = header.map(|key| say!(m, key)).to_vec();
                vec![Line::Table([header].into_iter().chain(rows).collect())]
            }
            Self::ToGray(both) => {
                vec![Line::text(say!(m, "rule-to-gray")), conversion(both, false, m)]
            }
            Self::FromGray(both) => {
                vec![Line::text(say!(m, "rule-from-gray")), conversion(both, true, m)]
            }
            Self::Grains(board, square) => vec![board::board_strip(board, *square, m)],
            Self::Recurrence(rule, index) => {
                let rule = Recurrence::parse(&[rule]).ok()?;
                let value = term('f', *index as usize).equals(&rule.term(*index as i64).ok()?);
                let mut lines = recurrence::solution(&rule, recurrence::Method::Class, m).lines();
                lines.push(Line::formula(value));
                lines
            }
        })
    }
}
