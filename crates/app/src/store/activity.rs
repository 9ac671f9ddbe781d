use super::{Label, Link, LinkReader, Saved, Settings};
use crate::Messages;

/// Plain data. A command and the time go in, and a view or a typed refusal comes out.
pub trait Activity {
    type Command;
    type Refusal;
    type View;

    /// `now` is in milliseconds since 1970, and seeds whatever is left to chance.
    /// A refused command changes nothing that is saved.
    fn apply(&mut self, command: Self::Command, now: u64) -> Result<Arrival, Self::Refusal>;

    /// `refusal` is that of the last command. Words are chosen only here, so they follow the language.
    fn view(
        &self,
        refusal: Option<&Self::Refusal>,
        m: &Messages,
        settings: &Settings,
    ) -> Self::View;
}

/// Where a command or a link leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The work in hand goes on.
    Same,
    /// To a place of its own. One already reached in that task is offered back.
    New,
    /// To a task, which goes on from where it was left.
    Resumed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing of the user's is in it.
    Untouched,
    /// This many steps in. At 0 the task is worth keeping, but a fresh start in it loses nothing.
    Unfinished(u32),
    /// All that matters in it is in its results.
    Finished,
}

impl Progress {
    /// The work that a fresh start would lose.
    pub fn steps(self) -> u32 {
        if let Self::Unfinished(steps) = self { steps } else { 0 }
    }
}

/// An activity whose places and results are kept on a [`Shelf`](super::Shelf).
pub trait Shelved: Activity + Saved + Clone {
    /// What a first visit opens on.
    fn first(now: u64) -> Self;

    /// Becomes what the link names. `None` if that is no task.
    fn follow(&mut self, link: &mut LinkReader, now: u64) -> Option<Arrival>;

    /// Its address. Without `done` and `by`, that names its task.
    fn link(&self) -> Link;

    fn progress(&self) -> Progress;

    /// Each thing that has been finished in it, alone, as a place that shows how it ended.
    fn results(&self) -> Vec<Self> {
        Vec::new()
    }

    fn label(&self, messages: &Messages) -> Label;

    /// Closes whatever was open over it, as it is left for another place.
    fn put_away(&mut self, _now: u64) {}

    /// Stops a clock that ran on while it was on the shelf, without counting that time.
    fn reopen(&mut self) {}
}
