//! Following a route a stride at a time, with the real puzzle in hand.

mod bookmark;
mod coaching;
mod hands_free;
mod milestone;
mod pace;
mod phrase;
mod reading;
mod rhythm;
mod stride;
mod view;

use jiulianhuan::Route;
use serde::{Deserialize, Serialize};

pub use self::bookmark::Bookmark;
use self::bookmark::Found;
use self::coaching::Streak;
use self::hands_free::{HandsFree, Step};
pub use self::hands_free::{HandsFreeCommand, Phase, Sight};
use self::pace::Pace;
use self::reading::Reading;
pub use self::reading::{Answer, Question};
pub use self::stride::Stride;
pub use self::view::{FollowView, GuideView, MatchView, ReadView};
use crate::store::{
    Activity, Arrival, Label, Link, LinkReader, Progress, Saved, Settings, Shelved,
};
use crate::task::editor::{Edit, Editor};
use crate::task::{Preset, Task};
use crate::{Messages, say};

/// At least one of the two is there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guide {
    bookmark: Option<Bookmark>,
    /// While the picture is being matched to the real rings.
    matching: Option<Editor>,
    /// Whether that is to find the place again, and not to begin another task.
    lost: bool,
    /// Whether the picture that they could not match was that of the end of the phrase.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    differs: bool,
    #[serde(default, skip_serializing_if = "Stride::is_move")]
    stride: Stride,
    /// Whether they have been found off the shortest way since the task was begun.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    strayed: bool,
    /// How many moves of the phrase on the screen hands-free has called before the bookmark's.
    #[serde(skip)]
    called: u32,
    #[serde(skip)]
    hands_free: HandsFree,
    /// With whether the count of moves has started again.
    #[serde(skip)]
    found: Option<(Found, bool)>,
    #[serde(skip)]
    streak: Streak,
    #[serde(skip)]
    pace: Pace,
    /// While the matching is done by questions. Their answers go into `matching` as they come.
    #[serde(skip)]
    reading: Option<Reading>,
    /// Whether cancelling those goes back to the moves.
    #[serde(skip)]
    is_stuck: bool,
    /// Whether the matched rings have passed the reading's check.
    #[serde(skip)]
    is_checked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GuideCommand {
    Next,
    Back,
    /// To where this many moves have been made.
    Jump(u32),
    /// From the goal, to the task that comes after it.
    Onward,
    Stride(Stride),
    Lost,
    /// The real rings are this one of the phrase's likely states.
    Likely(usize),
    /// They are none of those.
    Differs,
    /// The next move cannot be made.
    Stuck,
    NewTask,
    Edit(Edit),
    /// Matches the rings by questions.
    Read,
    Answer(Answer),
    /// From the rings as they are matched.
    Start,
    Cancel,
    HandsFree(HandsFreeCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideRefusal {
    NoSuchStep,
    /// The command belongs to the guide's other screen.
    NotHere,
}

impl Guide {
    pub fn following(bookmark: Bookmark) -> Self {
        Self { bookmark: Some(bookmark), ..Self::default() }
    }

    pub fn matching(task: Task) -> Self {
        Self { matching: Some(Editor::new(task)), ..Self::default() }
    }

    /// Hands-free stops, since the toy may not be in their hands yet.
    fn go_to(&mut self, bookmark: Bookmark) {
        *self = Self {
            stride: self.stride,
            pace: self.pace.interrupted(),
            ..Self::following(bookmark)
        };
    }

    /// The moves on the screen, with those that have been called already.
    fn stage(&self, at: &Bookmark) -> Route {
        Bookmark { done: at.done - self.called, ..at.clone() }.stage(self.stride)
    }

    /// Carries on from `matched`, the real rings. The guide had them at `at`.
    fn find(&mut self, at: &Bookmark, matched: &Task, has_made_phrase: bool) -> Arrival {
        let (after, stage) = (at.carry_on(matched), self.stage(at));
        let found = match Found::beside(&stage, &matched.from, has_made_phrase) {
            _ if !at.has_goal_of(matched) => Found::NewTask,
            // The picture of a single move is of its start.
            Found::OnCourse if self.stride.is_move() && matched.from == stage.goal() => {
                Found::Ahead(1)
            }
            Found::Ahead(count) if after.task != at.task => Found::Elsewhere(count),
            Found::Ahead(count) if self.stride.is_move() => Found::Ahead(count + 1),
            found => found,
        };
        let is_detour =
            matches!(found, Found::Behind(_) | Found::WrongWay(_) | Found::Elsewhere(_));
        let counts_again = after.task != at.task;
        let strayed = found != Found::NewTask && (self.strayed || is_detour || counts_again);
        let mut hands_free = self.hands_free;
        self.go_to(after);
        if found != Found::NewTask {
            hands_free.hold_at_new_place();
            self.hands_free = hands_free;
        }
        (self.found, self.strayed) = (Some((found, counts_again)), strayed);
        if counts_again { Arrival::New } else { Arrival::Same }
    }

    fn step(&mut self, step: Step, now: u64) -> Result<Arrival, GuideRefusal> {
        let Some(at) = self.bookmark.as_mut().filter(|at| at.done < at.total()) else {
            return Err(GuideRefusal::NoSuchStep);
        };
        let after = at.after(self.stride);
        if step == Step::Call && self.stride == Stride::Phrase && after.done > at.done + 1 {
            (at.done, self.called) = (at.done + 1, self.called + 1);
            self.pace.note_step(1, now);
        } else {
            self.pace.note_step(after.done - at.done, now);
            self.streak = self.streak.extended(after.done - at.done + self.called, now);
            (*at, self.called) = (after, 0);
        }
        self.moved(now);
        Ok(Arrival::Same)
    }

    /// There is another move to call, or the end.
    fn moved(&mut self, now: u64) {
        self.found = None;
        self.hands_free.begin_call(now);
        if self.bookmark.as_ref().is_some_and(|at| at.done == at.total()) {
            self.hands_free.finish();
        }
    }

    fn stop_matching(&mut self) {
        (self.matching, self.lost, self.differs) = Default::default();
        (self.reading, self.is_stuck, self.is_checked) = Default::default();
    }

    fn start(&mut self, matched: Task) -> Arrival {
        match self.bookmark.take() {
            Some(at) if self.lost => self.find(&at, &matched, self.differs),
            left => {
                self.go_to(Bookmark::start(matched));
                // With no task to leave, the matched rings are the work that goes on.
                left.map_or(Arrival::Same, |_| Arrival::New)
            }
        }
    }
}

impl Activity for Guide {
    type Command = GuideCommand;
    type Refusal = GuideRefusal;
    type View = GuideView;

    fn apply(&mut self, command: GuideCommand, now: u64) -> Result<Arrival, GuideRefusal> {
        use GuideCommand::{
            Back, Cancel, Differs, Edit, Jump, Likely, Lost, NewTask, Next, Onward, Read, Start,
            Stuck,
        };
        match (command, &mut self.bookmark, &mut self.matching) {
            (GuideCommand::HandsFree(command), bookmark, matching) => {
                let place = bookmark.as_ref().filter(|_| matching.is_none());
                let step = self.hands_free.apply(command, place.map(|at| (at, self.stride)), now);
                return step.map_or(Ok(Arrival::Same), |step| self.step(step, now));
            }
            (Next, Some(_), None) => return self.step(Step::Stride, now),
            (Back, Some(bookmark), None) => {
                let stop = self.stride.stop_before(&bookmark.task.route(), bookmark.done);
                bookmark.done = stop.ok_or(GuideRefusal::NoSuchStep)?;
            }
            (Jump(done), Some(bookmark), None) if done <= bookmark.total() => bookmark.done = done,
            (Jump(_), Some(_), None) => return Err(GuideRefusal::NoSuchStep),
            (Onward, Some(bookmark), None) => {
                let onward = bookmark.onward();
                self.go_to(onward);
                return Ok(Arrival::New);
            }
            (GuideCommand::Stride(stride), Some(_), None) => self.stride = stride,
            (Likely(index), Some(bookmark), None) => {
                let at = bookmark.clone();
                let likely = phrase::likely_states(&self.stage(&at)).nth(index);
                let from = likely.filter(|_| self.stride == Stride::Phrase);
                let from = from.ok_or(GuideRefusal::NoSuchStep)?;
                return Ok(self.find(&at, &Task { from, ..at.task.clone() }, true));
            }
            (Lost | Differs | Stuck | NewTask, Some(bookmark), None) => {
                if command == Stuck {
                    self.reading = Some(Reading::stuck(bookmark).ok_or(GuideRefusal::NoSuchStep)?);
                    self.is_stuck = true;
                }
                (self.lost, self.differs) = (command != NewTask, command == Differs);
                let from = if self.differs {
                    bookmark.after(Stride::Phrase).state()
                } else {
                    bookmark.state()
                };
                self.matching = Some(Editor::new(match self.lost {
                    true => Task { from, ..bookmark.task.clone() },
                    false => Task::taking_off(from.rings()),
                }));
                self.hands_free.hold(now);
            }
            (Edit(edit), _, Some(editor)) => {
                let before = editor.task.from.clone();
                editor.edit(edit, now);
                if editor.task.from != before {
                    self.is_checked = false;
                    // Only the count of the rings is asked for by editing.
                    self.reading.take_if(|reading| reading.question != Question::Rings);
                }
            }
            (Read, _, Some(editor)) => {
                (self.reading, self.is_checked) = (Some(Reading::new(&editor.task.from)), false);
            }
            (GuideCommand::Answer(answer), _, Some(editor)) => {
                let reading = self.reading.as_mut().ok_or(GuideRefusal::NotHere)?;
                if reading.answer(answer, &mut editor.task.from)? {
                    (self.reading, self.is_checked) = (None, true);
                    if self.lost {
                        return self.apply(Start, now);
                    }
                    editor.turn_from_the_start();
                }
            }
            (Cancel, _, Some(_)) if self.reading.is_some() && !self.is_stuck => self.reading = None,
            (Start, _, Some(editor)) => {
                let matched = editor.task.clone();
                return Ok(self.start(matched));
            }
            (Cancel, Some(_), Some(_)) => self.stop_matching(),
            _ => return Err(GuideRefusal::NotHere),
        }
        (self.found, self.streak) = Default::default();
        self.pace = self.pace.interrupted();
        if matches!(command, Back | Jump(_) | GuideCommand::Stride(_)) {
            self.called = 0;
            self.moved(now);
        }
        if let Jump(_) = command {
            self.hands_free.hold(now);
        }
        Ok(Arrival::Same)
    }

    fn view(
        &self,
        _: Option<&GuideRefusal>,
        messages: &Messages,
        settings: &Settings,
    ) -> GuideView {
        view::of(self, settings, messages)
    }
}

impl Saved for Guide {
    const FORMAT: &str = "guide";
    const VERSION: u32 = 5;

    /// Version 1 held one bookmark.
    fn migrate(version: u32, data: &str) -> Option<Self> {
        serde_json::from_str(data).ok().filter(|_| version == 1).map(Self::following)
    }

    fn is_sound(&self) -> bool {
        (self.bookmark.is_some() || self.matching.is_some())
            && self.bookmark.iter().all(Bookmark::is_sound)
            && self.matching.iter().all(|editor| editor.task.is_sound())
    }
}

impl Shelved for Guide {
    fn first(_: u64) -> Self {
        Self::matching(Task::default())
    }

    fn follow(&mut self, link: &mut LinkReader, _: u64) -> Option<Arrival> {
        let task = link.task();
        let arrival = task.is_some().then_some(Arrival::New);
        match (task, link.link.get("from")) {
            (Some(task), Some(_)) => {
                let mut bookmark = Bookmark::start(task);
                bookmark.done = link.steps_done(bookmark.total());
                *self = Self::following(bookmark);
            }
            (Some(task), None) => *self = Self::matching(task),
            (None, _) => {}
        }
        self.stride = link.choice("by", &Stride::ALL, Stride::name).unwrap_or(self.stride);
        arrival
    }

    fn link(&self) -> Link {
        let link = |Bookmark { task, done }: &Bookmark| {
            task.link().with("done", Some(*done as usize).filter(|&done| done > 0))
        };
        let place = self.bookmark.as_ref().map(link).unwrap_or_default();
        place.with("by", (!self.stride.is_move()).then(|| self.stride.name()))
    }

    /// Matching the picture to a tangle is work too.
    fn progress(&self) -> Progress {
        match (&self.bookmark, &self.matching) {
            (Some(at), _) if at.done == at.total() => Progress::Finished,
            (Some(at), _) => Progress::Unfinished(at.done),
            (_, Some(editor)) if Preset::of(&editor.task.from).is_none() => Progress::Unfinished(1),
            _ => Progress::Untouched,
        }
    }

    fn results(&self) -> Vec<Self> {
        let finished = self.bookmark.iter().filter(|at| at.done > 0 && at.done == at.total());
        finished.map(|at| Self { strayed: self.strayed, ..Self::following(at.clone()) }).collect()
    }

    fn label(&self, m: &Messages) -> Label {
        let (task, reached) = match &self.bookmark {
            Some(at) if at.done == at.total() => (at.task.clone(), say!(m, "recent-finished")),
            Some(at) => {
                (at.task.clone(), say!(m, "guide-step", step = at.done + 1, total = at.total()))
            }
            None => {
                let matched = self.matching.clone().map(|editor| editor.task);
                (matched.unwrap_or_default(), say!(m, "recent-not-started"))
            }
        };
        Label { task: task.title(m), reached }
    }

    fn put_away(&mut self, _: u64) {
        if self.bookmark.is_some() {
            self.stop_matching();
        }
    }
}
