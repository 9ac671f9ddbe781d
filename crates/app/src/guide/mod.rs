//! Following a route a stride at a time, with the real puzzle in hand.

mod bookmark;
mod coaching;
mod milestone;
mod phrase;
mod rhythm;
mod stride;
mod view;

use serde::{Deserialize, Serialize};

pub use self::bookmark::Bookmark;
use self::bookmark::Found;
use self::coaching::Streak;
pub use self::stride::Stride;
pub use self::view::{FollowView, GuideView, MatchView};
use crate::store::{Activity, Label, Link, LinkReader, Settings, Shelved, Sitting};
use crate::task::Task;
use crate::task::editor::{Edit, Editor};
use crate::{Messages, say};

/// At least one of the two is there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(skip)]
    found: Option<Found>,
    #[serde(skip)]
    streak: Streak,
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
    NewTask,
    Edit(Edit),
    /// From the rings as they are matched.
    Start,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideRefusal {
    NoSuchStep,
    /// The command belongs to the guide's other screen.
    NotHere,
}

impl Guide {
    fn new(bookmark: Option<Bookmark>, matching: Option<Editor>) -> Self {
        let (lost, differs, stride, found, streak) = Default::default();
        Self { bookmark, matching, lost, differs, stride, found, streak }
    }

    pub fn following(bookmark: Bookmark) -> Self {
        Self::new(Some(bookmark), None)
    }

    pub fn matching(task: Task) -> Self {
        Self::new(None, Some(Editor::new(task)))
    }

    fn follow(&mut self, bookmark: Bookmark) {
        *self = Self { stride: self.stride, ..Self::following(bookmark) };
    }

    /// Carries on from `matched`, the real rings, when the guide took them to be at `expected`.
    fn find(&mut self, expected: &Bookmark, matched: &Task) -> Sitting {
        let (after, found) = expected.find(matched);
        let sitting = if after.task == expected.task { Sitting::Same } else { Sitting::New };
        self.follow(after);
        self.found = Some(found);
        sitting
    }

    fn start(&mut self, matched: Task) -> Sitting {
        match self.bookmark.take().filter(|_| self.lost) {
            Some(at) if self.differs => self.find(&at.after(Stride::Phrase), &matched),
            Some(at) => self.find(&at, &matched),
            None => {
                self.follow(Bookmark::start(matched));
                Sitting::New
            }
        }
    }
}

impl Activity for Guide {
    type Command = GuideCommand;
    type Refusal = GuideRefusal;
    type View = GuideView;

    fn apply(&mut self, command: GuideCommand, now: u64) -> Result<Sitting, GuideRefusal> {
        use GuideCommand::{
            Back, Cancel, Differs, Edit, Jump, Likely, Lost, NewTask, Next, Onward, Start,
        };
        let mut streak = Streak::default();
        match (command, &mut self.bookmark, &mut self.matching) {
            (Next, Some(bookmark), None) if bookmark.done < bookmark.total() => {
                let after = bookmark.after(self.stride);
                streak = self.streak.extended(after.done - bookmark.done, now);
                *bookmark = after;
            }
            (Back, Some(bookmark), None) => {
                let stop = self.stride.stop_before(&bookmark.task.route(), bookmark.done);
                bookmark.done = stop.ok_or(GuideRefusal::NoSuchStep)?;
            }
            (Jump(done), Some(bookmark), None) if done <= bookmark.total() => bookmark.done = done,
            (Next | Jump(_), Some(_), None) => return Err(GuideRefusal::NoSuchStep),
            (Onward, Some(bookmark), None) => {
                let onward = bookmark.onward();
                self.follow(onward);
                return Ok(Sitting::New);
            }
            (GuideCommand::Stride(stride), Some(_), None) => self.stride = stride,
            (Likely(index), Some(bookmark), None) => {
                let likely = phrase::likely_states(&bookmark.stage(Stride::Phrase)).nth(index);
                let (_, from) = likely.ok_or(GuideRefusal::NoSuchStep)?;
                let expected = bookmark.after(Stride::Phrase);
                return Ok(self.find(&expected, &Task { from, ..expected.task.clone() }));
            }
            (Lost | Differs | NewTask, Some(bookmark), None) => {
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
            }
            (Edit(edit), _, Some(editor)) => editor.edit(edit, now),
            (Start, _, Some(editor)) => {
                let matched = editor.task.clone();
                return Ok(self.start(matched));
            }
            (Cancel, Some(_), Some(_)) => self.put_away(now),
            _ => return Err(GuideRefusal::NotHere),
        }
        (self.found, self.streak) = (None, streak);
        Ok(Sitting::Same)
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

impl Shelved for Guide {
    const FORMAT: &str = "guide";
    const VERSION: u32 = 3;

    fn before_shelves(data: &str) -> Option<Self> {
        serde_json::from_str(data).ok().map(Self::following)
    }

    fn is_sound(&self) -> bool {
        (self.bookmark.is_some() || self.matching.is_some())
            && self.bookmark.iter().all(Bookmark::is_sound)
            && self.matching.iter().all(|editor| editor.task.is_sound())
    }

    fn first(_: u64) -> Self {
        Self::matching(Task::default())
    }

    fn from_link(link: &mut LinkReader, _: u64) -> Option<(Self, Sitting)> {
        let task = link.task()?;
        if link.link.get("from").is_none() {
            return Some((Self::matching(task), Sitting::New));
        }
        let mut bookmark = Bookmark::start(task);
        bookmark.done = link.steps_done(bookmark.total());
        Some((Self::following(bookmark), Sitting::New))
    }

    fn link(&self) -> Link {
        let link = |Bookmark { task, done }: &Bookmark| {
            task.link().with("done", Some(*done as usize).filter(|&done| done > 0))
        };
        self.bookmark.as_ref().map(link).unwrap_or_default()
    }

    fn address(&self) -> Link {
        self.link().with("by", (!self.stride.is_move()).then(|| self.stride.name()))
    }

    fn read_manner(&mut self, link: &mut LinkReader) {
        let by = link.choice("by", &Stride::ALL, Stride::name);
        self.stride = by.or(link.link.get("from").map(|_| Stride::Move)).unwrap_or(self.stride);
    }

    fn same_task(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|guide| guide.bookmark.as_ref().map(|at| &at.task));
        own == other
    }

    fn progress(&self) -> u32 {
        self.bookmark.as_ref().filter(|at| at.done < at.total()).map_or(0, |at| at.done)
    }

    fn is_worth_keeping(&self) -> bool {
        self.bookmark.is_some()
    }

    /// Rings that are matched but not started are listed too. Starting uses them up.
    fn is_listed(&self) -> bool {
        true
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
        if let Some(bookmark) = self.bookmark.take() {
            self.follow(bookmark);
        }
    }

    fn reopen(&mut self) {
        self.streak = Streak::default();
    }
}
