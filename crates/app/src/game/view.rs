//! A game as its player sees it.

use jiulianhuan::{Action, State};
use serde::Serialize;

use super::Game;
use super::attempt::Detour;
use crate::task::advice::{Advice, MoveView};
use crate::task::small;
use crate::text::quantity;
use crate::{Messages, say};

/// More turns than this are counted, not listed.
const LISTED_TURNS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub state: State,
    /// The moves made and not undone.
    pub moves: u32,
    /// With those that can be redone: as far as `Seek` goes.
    pub length: u32,
    pub shortest: u32,
    /// The fewest moves from here to the goal.
    pub left: u32,
    pub last: Option<MoveView>,
    /// Whether the last move led away from the goal.
    pub wrong_way: bool,
    /// The move of rings 1 and 2 together, when it can be made.
    pub pair: Option<MoveView>,
    pub hint: Option<Advice>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    /// At the goal.
    pub review: Option<Review>,
}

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

impl Game {
    /// The time played, as `4:07` or `1:04:07`.
    pub fn clock(&self, now: u64) -> String {
        quantity::clock(u64::from(self.elapsed_ms(now) / 1000))
    }

    pub fn view(&self, messages: &Messages) -> GameView {
        let (task, attempt, state) = (&self.task, self.attempt(), self.state());
        let (moves, length) = (attempt.done, attempt.length(task));
        let (rest, detours) = (task.route_from(&state), attempt.detours(task));
        let pair = state.move_for(Action::R).ok().filter(|_| task.paired && !rest.is_empty());
        GameView {
            moves,
            length,
            shortest: small(&task.route().len()),
            left: small(&rest.len()),
            last: moves.checked_sub(1).and_then(|before| self.move_after(before, messages)),
            wrong_way: detours.last().is_some_and(|detour| detour.after + detour.moves == moves),
            pair: pair.map(|mv| MoveView::new(mv, messages)),
            hint: self.hint_shown.then(|| Advice::new(&rest, false, messages)).flatten(),
            can_undo: moves > 0 || self.current > 0,
            can_redo: moves < length || self.current + 1 < self.attempts.len(),
            can_restart: self.is_started(),
            review: rest.is_empty().then(|| self.review(&detours, messages)),
            state,
        }
    }

    fn move_after(&self, moves: u32, messages: &Messages) -> Option<MoveView> {
        let [from, to] = [moves, moves + 1].map(|at| self.attempt().state_after(at, &self.task));
        MoveView::between(&from, &to, messages)
    }

    fn review(&self, detours: &[Detour], messages: &Messages) -> Review {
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
