//! The course and the daily task: the game, with a coach and stars.

mod assignment;
mod coaching;
mod daily;
mod entrance;
mod levels;
mod stars;
mod view;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use self::assignment::Assignment;
pub use self::entrance::Entrance;
pub use self::levels::{Help, LEVELS, Level};
pub use self::view::{BestOfDay, Contents, CourseView};
use crate::Messages;
use crate::game::{Game, GameCommand, GameRefusal, keys};
use crate::store::{
    Activity, Arrival, Label, Link, LinkReader, Progress, Saved, Settings, Shelved,
};

/// The place reached in one assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    assignment: Assignment,
    game: Game,
    /// Only from version 1, which kept a level's stars but not the attempt that earned them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CourseCommand {
    Play(GameCommand),
    /// By its number. None is locked.
    Level(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseRefusal {
    Game(GameRefusal),
    NoHints,
    /// Auto-solve, or a level that there is not.
    NotHere,
}

impl Course {
    fn new(assignment: Assignment) -> Self {
        Self { assignment, game: Game::new(assignment.task()), stars: None }
    }

    pub fn clock(&self, now: u64) -> String {
        self.game.clock(now)
    }

    fn is_solved(&self) -> bool {
        self.game.record().result().is_some()
    }

    /// The stars of this attempt. `None` until it is finished.
    fn earned(&self) -> Option<u8> {
        self.game.record().result().map(|tally| stars::count(tally, self.assignment))
    }

    fn play(&mut self, command: GameCommand, now: u64) -> Result<(), CourseRefusal> {
        use GameCommand::*;
        match (command, self.assignment.help()) {
            (Key(key), _) => return keys::command(key).map_or(Ok(()), |own| self.play(own, now)),
            // The ring is lit already, so asking costs no star.
            (Hint, Help::Path | Help::Lit) => return Ok(()),
            (Hint, Help::None) => return Err(CourseRefusal::NoHints),
            (Ring(_) | Pair | Undo | Redo | Restart | Hint | Pause, _) => {}
            _ => return Err(CourseRefusal::NotHere),
        }
        self.game.apply(command, now).map_err(CourseRefusal::Game)?;
        Ok(())
    }
}

impl Activity for Course {
    type Command = CourseCommand;
    type Refusal = CourseRefusal;
    type View = CourseView;

    fn apply(&mut self, command: CourseCommand, now: u64) -> Result<Arrival, CourseRefusal> {
        match command {
            CourseCommand::Play(command) => self.play(command, now).map(|()| Arrival::Same),
            CourseCommand::Level(number) => {
                *self = Self::new(Assignment::numbered(number).ok_or(CourseRefusal::NotHere)?);
                Ok(Arrival::Resumed)
            }
        }
    }

    fn view(&self, refusal: Option<&CourseRefusal>, m: &Messages, own: &Settings) -> CourseView {
        CourseView::new(self, refusal.copied(), m, own)
    }
}

impl Saved for Course {
    const FORMAT: &str = "course";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.game.is_sound()
            && self.game.link() == self.assignment.task().link()
            && self.stars <= Some(stars::MOST)
    }
}

impl Shelved for Course {
    fn first(_: u64) -> Self {
        Self::new(Assignment::Level(0))
    }

    fn follow(&mut self, link: &mut LinkReader, _: u64) -> Option<Arrival> {
        *self = Self::new(Assignment::from_link(link)?);
        Some(Arrival::Resumed)
    }

    fn link(&self) -> Link {
        self.assignment.link()
    }

    fn progress(&self) -> Progress {
        self.game.progress()
    }

    fn results(&self) -> Vec<Self> {
        let (games, assignment) = (self.game.results().into_iter(), self.assignment);
        let mut results: Vec<_> =
            games.map(|game| Self { assignment, game, stars: None }).collect();
        if self.stars > results.iter().filter_map(Self::earned).max() {
            results.insert(0, Self { stars: self.stars, ..Self::new(assignment) });
        }
        results
    }

    fn label(&self, m: &Messages) -> Label {
        let reached = match (self.progress(), self.earned().or(self.stars)) {
            (Progress::Finished, Some(count)) => {
                format!("{} {}", stars::drawn(count), self.game.label(m).reached)
            }
            (Progress::Untouched, Some(count)) => stars::drawn(count),
            _ => self.game.label(m).reached,
        };
        Label { task: self.assignment.title(m), reached }
    }

    /// Whoever comes back to a finished level means to play it. A day keeps its result, to be copied.
    fn put_away(&mut self, now: u64) {
        if self.is_solved() && self.assignment.level().is_some() {
            self.game = Game::new(self.assignment.task());
        }
        self.game.put_away(now);
    }

    fn reopen(&mut self) {
        self.game.reopen();
    }
}
