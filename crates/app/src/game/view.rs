//! A game as its player sees it.

use jiulianhuan::{Action, State};
use serde::Serialize;

use super::playback::{Playback, SPEEDS};
use super::{Game, GameRefusal, Record, Review, keys};
use crate::task::advice::{Advice, MoveView, blocker};
use crate::task::editor::{Editor, EditorView};
use crate::task::{Task, small};
use crate::{Messages, say};

/// How long a move takes to show.
const MOVE_MS: u32 = 550;
/// Above this many a second, moves are not shown one by one.
const MOST_SHOWN: u32 = 10;

/// While a playback is watched, this describes what is being shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub task: Task,
    pub state: State,
    /// The moves made and not undone.
    pub moves: u32,
    /// With those that can be redone: as far as `Seek` goes.
    pub length: u32,
    pub shortest: u32,
    /// The fewest moves from here to the goal.
    pub left: u32,
    /// Whether the last move led away from the goal.
    pub wrong_way: bool,
    /// The move of rings 1 and 2 together, when it can be made.
    pub pair: Option<MoveView>,
    pub hint: Option<MoveView>,
    /// The ring in the way of a move that was refused.
    pub blocker: Option<usize>,
    pub saying: Saying,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub clock_runs: bool,
    /// Whether the player's own game is at its goal.
    pub finished: bool,
    pub review: Option<Review>,
    pub playback: Option<PlaybackView>,
    pub move_ms: u32,
    pub setup: Option<EditorView>,
    pub keys: Vec<(String, String)>,
}

/// What the game has to say: the last move, a hint, a refusal or the result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Saying {
    pub about: Subject,
    pub label: Option<String>,
    /// The move that is the subject.
    #[serde(rename = "move")]
    pub mv: Option<MoveView>,
    pub detail: Option<String>,
    /// Whether the detail calls for attention.
    pub alarm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Opening,
    LastMove,
    Hint,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlaybackView {
    pub running: bool,
    pub can_take_over: bool,
    pub gear: usize,
    pub top_gear: usize,
    pub speed: String,
}

impl GameRefusal {
    fn words(self, messages: &Messages) -> String {
        let key = match self {
            Self::Illegal(reason) => return messages.illegal(reason),
            Self::NotPaired => "game-not-paired",
            Self::Solved => "game-over",
            Self::NothingToUndo => "game-no-undo",
            Self::NothingToRedo => "game-no-redo",
            Self::NotStarted => "game-not-started",
            Self::Watching => "game-only-watching",
            Self::NothingToTakeOver => "game-no-take-over",
        };
        say!(messages, key)
    }
}

pub(super) fn of(game: &Game, refusal: Option<GameRefusal>, warns: bool, m: &Messages) -> GameView {
    let (shown, playback) = (game.shown(), game.playback.as_ref());
    let (task, state, moves) = (&shown.task, shown.state(), shown.moves());
    let (rest, detours) = (task.route_from(&state), shown.attempt().detours(task));
    let pair = state.move_for(Action::R).ok().filter(|_| task.paired && !rest.is_empty());
    let hint = shown.hint_shown.then(|| Advice::new(&rest, false, m)).flatten();
    let review = rest.is_empty().then(|| shown.review(&detours, m));
    let wrong_way = detours.last().is_some_and(|detour| detour.after + detour.moves == moves);

    let mut saying = saying(shown, hint.as_ref(), review.as_ref(), m);
    let warns = wrong_way && saying.about == Subject::LastMove && (warns || playback.is_some());
    let alarm = match refusal {
        _ if game.tens => Some(say!(m, "game-tens")),
        Some(refusal) => Some(refusal.words(m)),
        None => warns.then(|| say!(m, "game-wrong-way")),
    };
    saying.alarm = alarm.is_some();
    saying.detail = alarm.or(saying.detail);
    if playback.is_some() {
        saying.label = Some(match game.record.is_solved() {
            true => say!(m, "game-replay"),
            false => say!(m, "game-watching", count = game.record.moves()),
        });
    }

    GameView {
        task: task.clone(),
        moves,
        length: shown.length(),
        shortest: small(&task.route().len()),
        left: small(&rest.len()),
        wrong_way,
        pair: pair.map(|mv| MoveView::new(mv, m)),
        hint: hint.map(|hint| hint.mv),
        blocker: match refusal {
            Some(GameRefusal::Illegal(reason)) => blocker(reason),
            _ => None,
        },
        saying,
        can_undo: if playback.is_some() { moves > 0 } else { shown.can_undo() },
        can_redo: if playback.is_some() { !rest.is_empty() } else { shown.can_redo() },
        can_restart: game.record.is_started(),
        clock_runs: game.record.running_since.is_some(),
        finished: game.record.is_solved(),
        review,
        playback: playback.map(|playback| PlaybackView {
            running: playback.player.is_playing(),
            can_take_over: game.can_take_over(),
            gear: playback.gear,
            top_gear: SPEEDS.len() - 1,
            speed: say!(m, "game-speed-shown", count = playback.speed()),
        }),
        move_ms: match playback.filter(|own| own.player.is_playing()).map(Playback::speed) {
            None => MOVE_MS,
            Some(speed @ ..=MOST_SHOWN) => 1000 / speed,
            Some(_) => 0,
        },
        setup: game.setup.as_ref().map(Editor::shown),
        keys: keys::help(task, m),
        state,
    }
}

fn saying(shown: &Record, hint: Option<&Advice>, review: Option<&Review>, m: &Messages) -> Saying {
    let last = shown.moves().checked_sub(1).and_then(|before| shown.move_after(before, m));
    let (about, label, mv, detail) = match (review, hint, last) {
        (Some(review), ..) => (Subject::Solved, None, None, Some(review.summary.clone())),
        (_, Some(hint), _) => {
            let left = say!(m, "game-left", count = shown.task.route_from(&shown.state()).len());
            let detail = m.sentences([hint.why.clone(), left]);
            (Subject::Hint, Some(say!(m, "game-hint")), Some(hint.mv.clone()), Some(detail))
        }
        (_, _, Some(last)) => {
            (Subject::LastMove, Some(say!(m, "game-last", step = shown.moves())), Some(last), None)
        }
        _ => {
            let key = if shown.can_undo() { "game-restarted" } else { "game-rule" };
            (Subject::Opening, None, None, Some(say!(m, key)))
        }
    };
    Saying { about, label, mv, detail, alarm: false }
}
