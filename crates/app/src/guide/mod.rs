//! Following a route one move at a time, with the real puzzle in hand.

use jiulianhuan::{Move, Play, State};
use serde::{Deserialize, Serialize};

use crate::store::Saved;
use crate::task::advice::Advice;
use crate::task::{Task, small};
use crate::{Messages, say};

/// A task, and how many of its moves have been made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Guide {
    pub task: Task,
    pub done: u32,
}

impl Saved for Guide {
    const FORMAT: &str = "guide";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.task.is_sound() && self.task.route().state_after(u64::from(self.done)).is_some()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GuideView {
    pub state: State,
    pub total: u32,
    /// `None` at the goal.
    pub next: Option<Advice>,
    /// Both counts, and why they differ.
    pub counts: String,
    pub time_left: String,
    pub milestone: Option<String>,
    /// Whether a group of eight has just ended.
    pub safe_to_pause: bool,
}

/// Where someone who lost their place turns out to be.
#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Found {
    pub guide: Guide,
    pub message: String,
}

impl Guide {
    fn state(&self) -> State {
        self.task.route().state_after(u64::from(self.done)).unwrap_or_else(|| self.task.to.clone())
    }

    pub fn view(&self, pace_ms: u32, messages: &Messages) -> GuideView {
        let (route, state) = (self.task.route(), self.state());
        let rest = self.task.route_from(&state);
        let [single, paired] = [Play::Single, Play::Paired].map(|play| route.with_play(play).len());
        // The highest ring that is out of place has only one move left to make.
        let milestone = state.differences(&self.task.to).last().and_then(|ring| {
            let to = if state.is_on(ring) { "off" } else { "on" };
            Some(say!(
                messages,
                "milestone",
                ring = ring,
                to = to,
                count = rest.last_step_of(ring)?
            ))
        });
        let seconds = (rest.len() * u64::from(pace_ms) + 999) / 1000;
        // To the minute, once seconds would only flicker.
        let seconds = if seconds > 90 { (seconds + 30) / 60 * 60 } else { seconds };
        GuideView {
            total: small(&route.len()),
            next: Advice::new(&rest, self.done > 0, messages),
            counts: say!(messages, "both-counts", single = single, paired = paired),
            time_left: messages.duration(&seconds),
            milestone,
            safe_to_pause: !rest.is_empty()
                && route.move_at(u64::from(self.done)).is_some_and(Move::ends_group),
            state,
        }
    }

    /// Carries on with `matched`, a task that starts from what the puzzle really looks like.
    pub fn find(&self, matched: &Task, messages: &Messages) -> Found {
        let fresh = Self { task: matched.clone(), done: 0 };
        if (&matched.to, matched.paired) != (&self.task.to, self.task.paired) {
            return Found { guide: fresh, message: say!(messages, "found-new-task") };
        }
        let (route, left) = (self.task.route(), matched.route().len());
        let expected = self.task.route_from(&self.state());
        let done = route
            .len()
            .checked_sub(&left)
            .filter(|done| route.state_after(done).as_ref() == Some(&matched.from));
        let apart =
            Task { to: matched.from.clone(), ..self.task.clone() }.route_from(&expected.start());
        let key = match apart.heading() {
            None => "found-same",
            heading if heading != expected.heading() && !expected.is_empty() => "found-backwards",
            _ if done.is_some() && !expected.is_empty() => "found-ahead",
            _ => "found-elsewhere",
        };
        Found {
            guide: done.map_or(fresh, |done| Self { task: self.task.clone(), done: small(&done) }),
            message: say!(messages, key, count = apart.len()),
        }
    }
}
