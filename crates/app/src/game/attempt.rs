//! The moves of one try at a task. They are kept as shortest routes laid end to end, so a
//! million moves take one entry, and any of them is found without walking there.

use jiulianhuan::{Play, Route, State};
use serde::{Deserialize, Serialize};

use crate::task::{Task, small};

/// Far more than anyone plays, and far enough below 2^32 that counts cannot overflow.
const MOST_MOVES: u64 = 1 << 31;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Attempt {
    legs: Vec<Leg>,
    /// How many of the moves have been made. Redo makes the rest.
    pub done: u32,
    pub elapsed_ms: u32,
    pub hints: u32,
    /// The moves that brought the goal no nearer, even if they were undone.
    #[serde(default)]
    pub wrong_moves: u32,
}

/// The shortest way to `to` from where the leg before it ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Leg {
    to: State,
    by: Mover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mover {
    Player,
    Solver,
}

/// Moves in a row that led away from the goal.
pub(super) struct Detour {
    /// How many moves came before it.
    pub after: u32,
    pub moves: u32,
}

fn between(from: &State, to: &State, task: &Task) -> Route {
    Task { from: from.clone(), to: to.clone(), paired: task.paired }.route()
}

impl Attempt {
    fn routes<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = Route> + 'a {
        let starts = [&task.from].into_iter().chain(self.legs.iter().map(|leg| &leg.to));
        starts.zip(&self.legs).map(|(from, leg)| between(from, &leg.to, task))
    }

    /// The first `moves` moves, leg by leg, each with the number of moves before it.
    fn first<'a>(
        &'a self,
        moves: u32,
        task: &'a Task,
    ) -> impl Iterator<Item = (u32, Route, Mover)> + 'a {
        self.routes(task).zip(&self.legs).scan(0, move |count, (route, leg)| {
            let before = *count;
            let route = (before < moves).then(|| route.take(u64::from(moves - before)))?;
            *count += small(&route.len());
            Some((before, route, leg.by))
        })
    }

    pub fn length(&self, task: &Task) -> u32 {
        self.routes(task).map(|route| small(&route.len())).sum()
    }

    pub fn state_after(&self, moves: u32, task: &Task) -> State {
        self.first(moves, task).last().map_or_else(|| task.from.clone(), |leg| leg.1.goal())
    }

    /// Whether the last move, made or undone, was the player's and led to `state`.
    pub fn player_reached(&self, state: &State) -> bool {
        self.legs.last().is_some_and(|leg| leg.by == Mover::Player && leg.to == *state)
    }

    pub fn moves_by_solver(&self, task: &Task) -> u32 {
        let solved = self.first(self.done, task).filter(|leg| leg.2 == Mover::Solver);
        solved.map(|leg| small(&leg.1.len())).sum()
    }

    /// Forgets the moves that were undone.
    pub fn cut(&mut self, task: &Task) {
        let made = self.first(self.done, task).map(|(_, route, by)| Leg { to: route.goal(), by });
        self.legs = made.collect();
    }

    /// Puts the shortest way to `to` in place of the moves that were undone.
    pub fn branch(&mut self, to: State, by: Mover, task: &Task) {
        self.cut(task);
        let carries_on = self.first(self.done, task).last().is_some_and(|(_, last, mover)| {
            let apart = between(&last.goal(), &to, task).len();
            mover == by
                && small(&between(&last.start(), &to, task).len())
                    == small(&last.len()) + small(&apart)
        });
        if carries_on {
            self.legs.pop();
        }
        self.legs.push(Leg { to, by });
    }

    pub fn detours(&self, task: &Task) -> Vec<Detour> {
        let mut detours: Vec<Detour> = Vec::new();
        for (before, route, _) in self.first(self.done, task) {
            let best = task.route_from(&route.start());
            let span = |route: &Route| route.with_play(Play::Single).len();
            let useful = match route.heading() == best.heading() {
                false => 0,
                true if span(&route) <= span(&best) => continue,
                // The pair can jump over the goal, one move short of it.
                true => small(&best.len()) - 1,
            };
            let (after, moves) = (before + useful, small(&route.len()) - useful);
            match detours.last_mut() {
                Some(last) if last.after + last.moves == after => last.moves += moves,
                _ => detours.push(Detour { after, moves }),
            }
        }
        detours
    }

    pub fn is_sound(&self, task: &Task) -> bool {
        let stops_at_the_goal = |route: Route| {
            let to_goal = task.route_from(&route.start()).len();
            !route.is_empty() && (to_goal >= route.len() || route.take(to_goal).goal() != task.to)
        };
        let length = || self.routes(task).map(|route| u64::from(small(&route.len()))).sum::<u64>();
        self.legs.iter().all(|leg| leg.to.rings() == task.from.rings())
            && self.routes(task).all(stops_at_the_goal)
            && (u64::from(self.done)..MOST_MOVES).contains(&length())
    }
}
