//! The guide's two screens.

use jiulianhuan::{Move, Play, Route, State};
use serde::Serialize;

use super::{Bookmark, Found, Guide};
use crate::task::advice::Advice;
use crate::task::editor::{Editor, EditorView};
use crate::task::{Preset, Task, small};
use crate::{Messages, say};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "screen", rename_all = "lowercase")]
pub enum GuideView {
    Match(MatchView),
    Follow(Box<FollowView>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    pub editor: EditorView,
    pub summary: String,
    pub lost: bool,
    pub can_start: bool,
    /// Whether there is a guide to go back to.
    pub can_cancel: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FollowView {
    pub task: Task,
    pub state: State,
    pub done: u32,
    pub total: u32,
    /// `None` at the goal.
    pub next: Option<Advice>,
    /// What finding a lost place had to say.
    pub found: Option<String>,
    /// Both counts, and why they differ.
    pub counts: String,
    pub time_left: String,
    pub milestone: Option<String>,
    /// Whether a group of eight has just ended.
    pub safe_to_pause: bool,
    /// At the goal, the words for going on to another task.
    pub onward: Option<String>,
}

pub(super) fn of(guide: &Guide, pace_ms: u32, m: &Messages) -> GuideView {
    if let (Some(bookmark), None) = (&guide.bookmark, &guide.matching) {
        return GuideView::Follow(Box::new(follow(bookmark, guide.found, pace_ms, m)));
    }
    let editor = guide.matching.clone().unwrap_or_else(|| Editor::new(Task::default())).shown();
    let time = time_for(&editor.task.route(), pace_ms, m);
    GuideView::Match(MatchView {
        summary: match editor.moves {
            0 => say!(m, "match-there"),
            moves => say!(m, "match-summary", count = moves, time = time),
        },
        lost: guide.lost,
        can_start: editor.moves > 0 || guide.lost,
        can_cancel: guide.bookmark.is_some(),
        editor,
    })
}

fn time_for(route: &Route, pace_ms: u32, messages: &Messages) -> String {
    let seconds = (u64::from(small(&route.len())) * u64::from(pace_ms)).div_ceil(1000);
    // To the minute, once seconds would only flicker.
    messages.short_duration(if seconds > 90 { (seconds + 30) / 60 * 60 } else { seconds })
}

fn follow(bookmark: &Bookmark, found: Option<Found>, pace_ms: u32, m: &Messages) -> FollowView {
    let Bookmark { task, done } = bookmark.clone();
    let (route, state, rest) = (task.route(), bookmark.state(), bookmark.rest());
    let [single, paired] = [Play::Single, Play::Paired].map(|play| route.with_play(play).len());
    // The highest ring that is out of place has only one move left to make.
    let milestone = state.differences(&task.to).last().and_then(|ring| {
        let to = if state.is_on(ring) { "off" } else { "on" };
        Some(say!(m, "milestone", ring = ring, to = to, count = rest.last_step_of(ring)?))
    });
    let onward = match bookmark.onward_goal() {
        Some(Preset::AllOn) => "guide-then-on",
        Some(_) => "guide-then-off",
        None => "guide-reverse",
    };
    FollowView {
        total: bookmark.total(),
        next: Advice::new(&rest, done > 0, m),
        found: found.map(|found| match found {
            Found::Same => say!(m, "found-same"),
            Found::Backwards(count) => say!(m, "found-backwards", count = count),
            Found::Ahead(count) => say!(m, "found-ahead", count = count),
            Found::Elsewhere(count) => say!(m, "found-elsewhere", count = count),
            Found::NewTask => say!(m, "found-new-task"),
        }),
        counts: say!(m, "both-counts", single = single, paired = paired),
        time_left: time_for(&rest, pace_ms, m),
        milestone,
        safe_to_pause: !rest.is_empty()
            && route.move_at(u64::from(done)).is_some_and(Move::ends_group),
        onward: (rest.is_empty() && done > 0).then(|| say!(m, onward)),
        task,
        state,
        done,
    }
}
