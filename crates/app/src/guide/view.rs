//! The guide's three screens.

use jiulianhuan::{Move, Play, Route, State};
use serde::Serialize;

use super::coaching::{self, Remark};
use super::milestone::MilestoneView;
use super::phrase::PhraseView;
use super::reading::{Reading, Reason, rods_in_slot};
use super::{Bookmark, Guide, Phase, Question, Stride, rhythm};
use crate::store::Settings;
use crate::task::advice::Advice;
use crate::task::editor::{Editor, EditorView};
use crate::task::{Preset, Task, small};
use crate::{Messages, say};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "screen", rename_all = "lowercase")]
pub enum GuideView {
    Match(MatchView),
    Read(ReadView),
    Follow(Box<FollowView>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    pub editor: EditorView,
    pub summary: String,
    /// What they can count on the toy, to see that the picture is right.
    pub check: String,
    /// Whether they begin with the bar out of the rings.
    pub is_apart: bool,
    pub lost: bool,
    pub can_start: bool,
    /// Whether there is a guide to go back to.
    pub can_cancel: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct ReadView {
    pub question: Question,
    /// Its place from 0, and how many there are.
    pub place: (usize, usize),
    pub state: State,
    /// The rings that are still to be answered for.
    pub unread: Vec<usize>,
    /// Why the question is asked, where that is not plain.
    pub reason: Option<String>,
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
    /// Whether that is the first move of its kind.
    pub is_new: bool,
    pub stride: Stride,
    /// Each is there in its own stride, short of the goal.
    pub phrase: Option<PhraseView>,
    pub to_milestone: Option<MilestoneView>,
    pub hands_free: HandsFreeView,
    pub remark: Option<Remark>,
    /// How far along the route the screen's moves are.
    pub place: String,
    /// Both counts, and why they differ.
    pub counts: String,
    /// `None` until their pace is known.
    pub time_left: Option<String>,
    pub milestone: Option<String>,
    /// Whether a group of eight has just ended.
    pub safe_to_pause: bool,
    /// For the goal.
    pub finish: String,
    /// At the goal, the words for going on to another task.
    pub onward: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HandsFreeView {
    pub phase: Phase,
    /// Whether the microphone is wanted.
    pub listens: bool,
    /// Which move of the phrase is the present one, from 0.
    pub called: u32,
    /// To be said, and said again whenever their number changes.
    pub words: Option<(u32, String)>,
    /// When the next tick is wanted.
    pub due: Option<u64>,
}

pub(super) fn of(guide: &Guide, settings: &Settings, m: &Messages) -> GuideView {
    if let (Some(bookmark), None) = (&guide.bookmark, &guide.matching) {
        return GuideView::Follow(Box::new(follow(guide, bookmark, settings, m)));
    }
    let editor = guide.matching.clone().unwrap_or_else(|| Editor::new(Task::default())).shown();
    let state = &editor.task.from;
    if let Some(reading) = &guide.reading {
        return GuideView::Read(read(reading, state, m));
    }
    let check = if guide.is_checked { "match-checked" } else { "match-check" };
    GuideView::Match(MatchView {
        summary: match (editor.moves, time_for(&editor.task.route(), guide, m)) {
            (0, _) => say!(m, "match-there"),
            (moves, None) => say!(m, "count-moves", count = moves),
            (moves, Some(time)) => say!(m, "match-summary", count = moves, time = time),
        },
        check: say!(m, check, count = rods_in_slot(state)),
        is_apart: editor.moves > 0 && editor.start == Some(Preset::AllOff),
        lost: guide.lost,
        can_start: editor.moves > 0 || guide.lost,
        can_cancel: guide.bookmark.is_some(),
        editor,
    })
}

fn read(reading: &Reading, state: &State, m: &Messages) -> ReadView {
    let reason = match reading.reason {
        Reason::FirstReading => None,
        Reason::Stuck => Some(say!(m, "read-stuck")),
        Reason::Unexplained => Some(say!(m, "read-unexplained")),
        Reason::Counted(count) => {
            Some(say!(m, "read-miscounted", count = count, said = rods_in_slot(state)))
        }
    };
    ReadView {
        question: reading.question,
        place: reading.place(state.rings()),
        state: state.clone(),
        unread: reading.unread(state.rings()),
        reason: reason.filter(|_| reading.question != Question::RodsInSlot),
    }
}

fn time_for(route: &Route, guide: &Guide, m: &Messages) -> Option<String> {
    let seconds = (u64::from(small(&route.len())) * guide.pace.move_ms()?).div_ceil(1000);
    // To the minute, once seconds would only flicker.
    Some(m.short_duration(if seconds > 90 { (seconds + 30) / 60 * 60 } else { seconds }))
}

fn follow(guide: &Guide, bookmark: &Bookmark, settings: &Settings, m: &Messages) -> FollowView {
    let Bookmark { task, done } = bookmark.clone();
    let (route, state, rest) = (task.route(), bookmark.state(), bookmark.rest());
    let [single, paired] = [Play::Single, Play::Paired].map(|play| route.with_play(play).len());
    let (stride, total) = (guide.stride, bookmark.total());
    let (stage, to_milestone) = (guide.stage(bookmark), bookmark.stage(Stride::Milestone));
    let (hands_free, first) = (&guide.hands_free, done - guide.called);
    let milestone = to_milestone
        .move_at(to_milestone.len())
        .map(|mv| say!(m, "milestone", ring = mv.ring(), to = mv.to(), count = to_milestone.len()));
    let place = match small(&stage.len()) {
        0 if total == 0 => say!(m, "guide-no-moves"),
        0 | 1 => say!(m, "guide-step", step = total.min(done + 1), total = total),
        moves => say!(m, "guide-steps", first = first + 1, last = first + moves, total = total),
    };
    let shown: Vec<_> = stage.moves().take(8).collect();
    let onward = match bookmark.onward_goal() {
        Some(Preset::AllOn) => "guide-then-on",
        Some(_) => "guide-then-off",
        None => "guide-reverse",
    };
    FollowView {
        // After anything but Next, nobody knows what the hands did last.
        next: Advice::new(&rest, guide.streak.presses > 0, m),
        is_new: shown.first().is_some_and(|&mv| coaching::new_kind(mv, settings).is_some()),
        phrase: (stride == Stride::Phrase && !stage.is_empty())
            .then(|| PhraseView::new(&stage, settings, m)),
        to_milestone: (stride == Stride::Milestone)
            .then(|| MilestoneView::new(&stage, m))
            .flatten(),
        hands_free: HandsFreeView {
            phase: hands_free.phase,
            listens: hands_free.listens(),
            called: guide.called,
            words: (hands_free.is_live() || hands_free.phase == Phase::Finished).then(|| {
                (hands_free.calls, rhythm::call_words(stride, &bookmark.stage(stride), m))
            }),
            due: hands_free.due(bookmark, stride, settings.pace_ms, settings.speak),
        },
        finish: match (total, guide.strayed) {
            (_, true) => say!(m, "guide-done-strayed"),
            (0, _) => say!(m, "match-there"),
            _ => say!(m, "guide-done-text", count = total),
        },
        remark: coaching::remark(guide, &shown, settings, m),
        stride,
        place,
        total,
        counts: say!(m, "both-counts", single = single, paired = paired),
        time_left: time_for(&rest, guide, m),
        milestone,
        safe_to_pause: stride == Stride::Move
            && !rest.is_empty()
            && route.move_at(u64::from(done)).is_some_and(Move::ends_group),
        onward: (rest.is_empty() && done > 0).then(|| say!(m, onward)),
        task,
        state,
        done,
    }
}
