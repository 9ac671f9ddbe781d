//! A finished game against the shortest.

use serde::Serialize;

use super::Record;
use super::attempt::Detour;
use crate::task::advice::MoveView;
use crate::task::small;
use crate::{Messages, say};

/// More turns than this are counted, not listed.
const LISTED_TURNS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Review {
    /// The moves against the shortest, and the help that was taken.
    pub summary: String,
    pub turns: Vec<Turn>,
}

/// A place where the player turned away from the goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Turn {
    /// How many moves came before it.
    pub after: u32,
    /// How many moves went the wrong way.
    pub moves: u32,
    pub text: String,
}

impl Record {
    pub(super) fn move_after(&self, moves: u32, messages: &Messages) -> Option<MoveView> {
        let [from, to] = [moves, moves + 1].map(|at| self.attempt().state_after(at, &self.task));
        MoveView::between(&from, &to, messages)
    }

    pub(super) fn review(&self, detours: &[Detour], messages: &Messages) -> Review {
        let attempt = self.attempt();
        let (moves, shortest) = (attempt.done, small(&self.task.route().len()));
        let extra = moves - shortest;
        let verdict = match (moves, extra) {
            (0, _) => "game-already-there",
            (_, 0) => "game-perfect",
            _ => "game-longer",
        };
        let [count, shortest, over] = [moves, shortest, extra].map(u64::from);
        let mut summary =
            vec![say!(messages, verdict, count = count, shortest = shortest, extra = over)];
        if extra > 0 && detours.is_empty() {
            summary.push(say!(messages, "game-missed-pairs"));
        }
        let remarks = [
            ("game-hints", u64::from(attempt.hints)),
            ("game-solver-moves", u64::from(attempt.moves_by_solver(&self.task))),
            ("game-turns", detours.len() as u64),
        ];
        let made = remarks.into_iter().filter(|&(_, count)| count > 0);
        summary.extend(made.map(|(key, count)| say!(messages, key, count = count)));
        if detours.len() > LISTED_TURNS {
            summary.push(say!(messages, "game-longest-turns", count = LISTED_TURNS));
        }

        let mut listed: Vec<&Detour> = detours.iter().collect();
        listed.sort_by_key(|detour| std::cmp::Reverse(detour.moves));
        listed.truncate(LISTED_TURNS);
        listed.sort_by_key(|detour| detour.after);
        let turn = |&Detour { after, moves }: &Detour| {
            let name = messages.move_name(self.move_after(after, messages)?.id);
            let (step, count) = (u64::from(after + 1), u64::from(moves));
            let text = say!(messages, "game-turn", step = step, move = name, count = count);
            Some(Turn { after, moves, text })
        };
        Review {
            summary: messages.sentences(summary),
            turns: listed.into_iter().filter_map(turn).collect(),
        }
    }
}
