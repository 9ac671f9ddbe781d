//! The game that the page and the terminal both drive.

mod attempt;
pub mod keys;
mod playback;
mod record;
mod review;
mod tally;
mod view;

use jiulianhuan::{Action, Illegal};
use serde::{Deserialize, Serialize};

use self::keys::Pressed;
use self::playback::{Playback, SPEEDS};
pub use self::record::Record;
pub use self::review::{Review, Turn};
pub use self::tally::{Tally, WrongMove};
pub use self::view::{GameView, PlaybackView, Saying, Subject};
use crate::store::{
    Activity, Arrival, Label, Link, LinkReader, Progress, Saved, Settings, Shelved,
};
use crate::task::Task;
use crate::task::editor::{Edit, Editor};
use crate::text::quantity;
use crate::{Messages, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    record: Record,
    /// The next game, while it is being chosen.
    setup: Option<Editor>,
    #[serde(skip)]
    playback: Option<Playback>,
    /// Whether the next digit names a ring from 11 to 20.
    #[serde(skip)]
    tens: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GameCommand {
    Ring(usize),
    Pair,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Whichever of the others this key stands for.
    Key(char),
    /// Stops the clock until the next move, undo, redo or hint.
    Pause,

    /// Runs or pauses a playback: the replay of a finished game, or else the auto-solve.
    Watch,
    /// Shows the playback where this many moves have been made, or as near as there are moves.
    Seek(u32),
    Gear(usize),
    /// Makes the playback's moves that are due.
    Tick,
    StopWatching,
    /// Makes the moves of the auto-solve so far part of the game.
    TakeOver,

    SetUp,
    Edit(Edit),
    Begin,
    CancelSetUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRefusal {
    Illegal(Illegal),
    NotPaired,
    Solved,
    NothingToUndo,
    NothingToRedo,
    NotStarted,
    Watching,
    NothingToTakeOver,
}

impl Game {
    pub fn new(task: Task) -> Self {
        Self::from(Record::new(task))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The time played, as `4:07` or `1:04:07`.
    pub fn clock(&self, now: u64) -> String {
        quantity::clock(u64::from(self.record.elapsed_ms(now) / 1000))
    }

    fn shown(&self) -> &Record {
        self.playback.as_ref().map_or(&self.record, |playback| &playback.line)
    }

    fn watch(&mut self, now: u64) -> &mut Playback {
        self.record.pause(now);
        self.playback.get_or_insert_with(|| Playback::new(&self.record))
    }

    /// An auto-solve can be played on from once it is past the player's own moves.
    fn can_take_over(&self) -> bool {
        self.shown().moves() > self.record.moves() && !self.shown().is_solved()
    }

    fn begin(&mut self, now: u64) -> Arrival {
        let Some(Editor { task, .. }) = self.setup.take() else { return Arrival::Same };
        if task != self.record.task {
            *self = Self::new(task);
            return Arrival::New;
        }
        // If it is not started, it is as good as new.
        self.record.restart(now).ok();
        self.playback = None;
        Arrival::Same
    }
}

impl From<Record> for Game {
    fn from(record: Record) -> Self {
        Self { record, setup: None, playback: None, tens: false }
    }
}

impl Activity for Game {
    type Command = GameCommand;
    type Refusal = GameRefusal;
    type View = GameView;

    fn apply(&mut self, command: GameCommand, now: u64) -> Result<Arrival, GameRefusal> {
        use GameCommand::*;
        let after_tens = command != Tick && std::mem::take(&mut self.tens);
        match (command, &mut self.playback) {
            (Key(key), _) => match keys::pressed(key, after_tens) {
                Some(Pressed::Command(command)) => return self.apply(command, now),
                Some(Pressed::Tens) => {
                    self.tens = !after_tens && self.record.task.from.rings() > 10
                }
                None => {}
            },
            (Ring(ring), None) => self.record.make(self.record.state().move_of(ring), now)?,
            (Pair, None) if !self.record.task.paired => return Err(GameRefusal::NotPaired),
            (Pair, None) => self.record.make(self.record.state().move_for(Action::R), now)?,
            (Undo, None) => self.record.undo(now)?,
            (Redo, None) => self.record.redo(now)?,
            (Hint, None) => self.record.hint(now)?,
            (Restart, None) => self.record.restart(now)?,
            (Pause, _) => self.record.pause(now),

            (Undo, Some(playback)) => playback.seek(playback.line.moves().saturating_sub(1)),
            (Redo, Some(playback)) => playback.seek(playback.line.moves() + 1),
            (Ring(_) | Pair | Hint, Some(_)) => return Err(GameRefusal::Watching),
            (Restart, Some(_)) => {
                self.record.restart(now).ok();
                self.playback = None;
            }
            (Watch, _) => self.watch(now).run_or_pause(now),
            (Seek(moves), _) => self.watch(now).seek(moves),
            (Gear(gear), Some(playback)) => playback.gear = gear.min(SPEEDS.len() - 1),
            (Tick, Some(playback)) => playback.tick(now),
            (Gear(_) | Tick, None) => {}
            (StopWatching, _) => self.playback = None,
            (TakeOver, _) => {
                if !self.can_take_over() {
                    return Err(GameRefusal::NothingToTakeOver);
                }
                *self = Self::from(self.shown().clone());
                return Ok(Arrival::New);
            }

            (SetUp, _) => {
                self.put_away(now);
                self.setup = Some(Editor::new(self.record.task.clone()));
            }
            (Edit(edit), _) => self.setup.iter_mut().for_each(|setup| setup.edit(edit, now)),
            (Begin, _) => return Ok(self.begin(now)),
            (CancelSetUp, _) => self.setup = None,
        }
        Ok(Arrival::Same)
    }

    fn view(&self, refusal: Option<&GameRefusal>, m: &Messages, settings: &Settings) -> GameView {
        view::of(self, refusal.copied(), settings.warn, m)
    }
}

impl Saved for Game {
    const FORMAT: &str = "game";
    const VERSION: u32 = 4;

    /// Version 1 held one record.
    fn migrate(version: u32, data: &str) -> Option<Self> {
        serde_json::from_str::<Record>(data).ok().filter(|_| version == 1).map(Self::from)
    }

    fn is_sound(&self) -> bool {
        self.record.is_sound() && self.setup.iter().all(|setup| setup.task.is_sound())
    }
}

impl Shelved for Game {
    fn first(_: u64) -> Self {
        Self::new(Task::default())
    }

    fn follow(&mut self, link: &mut LinkReader, _: u64) -> Option<Arrival> {
        *self = Self::new(link.task()?);
        Some(Arrival::Resumed)
    }

    fn link(&self) -> Link {
        self.record.task.link()
    }

    fn progress(&self) -> Progress {
        self.record.progress()
    }

    fn results(&self) -> Vec<Self> {
        self.record.solved_attempts().map(Self::from).collect()
    }

    fn label(&self, m: &Messages) -> Label {
        let count = self.record.moves();
        let reached = match self.record.is_solved() {
            true => say!(m, "game-recent-solved", count = count, time = self.clock(0)),
            false => say!(m, "game-recent", count = count),
        };
        Label { task: self.record.task.title(m), reached }
    }

    fn put_away(&mut self, now: u64) {
        self.record.pause(now);
        (self.setup, self.playback) = (None, None);
    }

    fn reopen(&mut self) {
        self.record.running_since = None;
    }
}
