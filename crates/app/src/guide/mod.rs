//! Following a route one move at a time, with the real puzzle in hand.

mod bookmark;
mod view;

use serde::{Deserialize, Serialize};

pub use self::bookmark::Bookmark;
use self::bookmark::Found;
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
    #[serde(skip)]
    found: Option<Found>,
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
    Lost,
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
    pub fn following(bookmark: Bookmark) -> Self {
        Self { bookmark: Some(bookmark), matching: None, lost: false, found: None }
    }

    pub fn matching(task: Task) -> Self {
        Self { bookmark: None, matching: Some(Editor::new(task)), lost: false, found: None }
    }

    fn start(&mut self, matched: Task) -> Sitting {
        let Some(before) = self.bookmark.take().filter(|_| self.lost) else {
            *self = Self::following(Bookmark::start(matched));
            return Sitting::New;
        };
        let (after, found) = before.find(&matched);
        let sitting = if after.task == before.task { Sitting::Same } else { Sitting::New };
        *self = Self { found: Some(found), ..Self::following(after) };
        sitting
    }
}

impl Activity for Guide {
    type Command = GuideCommand;
    type Refusal = GuideRefusal;
    type View = GuideView;

    fn apply(&mut self, command: GuideCommand, now: u64) -> Result<Sitting, GuideRefusal> {
        use GuideCommand::*;
        match (command, &mut self.bookmark, &mut self.matching) {
            (Next | Back | Jump(_), Some(bookmark), None) => {
                let done = match command {
                    Jump(done) => Some(done),
                    _ => bookmark.done.checked_add_signed(if command == Next { 1 } else { -1 }),
                };
                bookmark.done = done
                    .filter(|&done| done <= bookmark.total())
                    .ok_or(GuideRefusal::NoSuchStep)?;
            }
            (Onward, Some(bookmark), None) => {
                *self = Self::following(bookmark.onward());
                return Ok(Sitting::New);
            }
            (Lost | NewTask, Some(bookmark), None) => {
                let from = bookmark.state();
                self.lost = command == Lost;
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
        self.found = None;
        Ok(Sitting::Same)
    }

    fn view(
        &self,
        _: Option<&GuideRefusal>,
        messages: &Messages,
        settings: &Settings,
    ) -> GuideView {
        view::of(self, settings.pace_ms, messages)
    }
}

impl Shelved for Guide {
    const FORMAT: &str = "guide";
    const VERSION: u32 = 2;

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
            *self = Self::following(bookmark);
        }
    }
}
