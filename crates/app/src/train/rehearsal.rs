//! Choosing a rhyme, then following it or saying it from memory.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Aim, Recital, RecitalView};
use crate::store::{
    Activity, Arrival, Label, Link, LinkReader, Progress, Saved, Settings, Shelved,
};
use crate::task::editor::{Edit, Editor};
use crate::task::rhyme::Rhyme;
use crate::task::{MAX_PLAYED, Task};
use crate::{Messages, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rehearsal {
    recital: Recital,
    /// `None` while the rhyme and the start are being chosen.
    mode: Option<RehearsalMode>,
    slips: u32,
    #[serde(default)]
    peeks: u32,
    /// How the present word came to be shown, if it has.
    shown: Option<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RehearsalMode {
    Follow,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    Asked,
    /// By moving this ring, or by skipping.
    Slip(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RehearsalCommand {
    Rhyme(Rhyme),
    Aim(Aim),
    Rings(usize),
    /// While choosing, it changes the start; after that, it is an answer.
    Tap(usize),
    /// From the first word.
    Begin(RehearsalMode),
    Next,
    Back,
    Skip,
    Peek,
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RehearsalRefusal {
    NoSuchWord,
    /// The command belongs to another mode.
    NotHere,
}

#[derive(Serialize, Tsify)]
pub struct RehearsalView {
    pub rhyme: Rhyme,
    pub aim: Aim,
    pub mode: Option<RehearsalMode>,
    pub done: u32,
    pub recital: RecitalView,
    /// Whether the word and its move are hidden.
    pub asking: bool,
    pub slips: u32,
    pub peeks: u32,
    /// What was wrong with the last answer.
    pub slip: Option<String>,
}

impl RehearsalMode {
    fn name(self) -> &'static str {
        if self == Self::Follow { "follow" } else { "memory" }
    }
}

impl Rehearsal {
    fn new(recital: Recital, mode: Option<RehearsalMode>) -> Self {
        Self { recital, mode, slips: 0, peeks: 0, shown: None }
    }

    fn is_finished(&self) -> bool {
        self.recital.done == self.recital.cues()
    }

    fn is_asking(&self) -> bool {
        self.mode == Some(RehearsalMode::Memory) && !self.is_finished() && self.shown.is_none()
    }

    fn task(&self) -> Task {
        let Recital { from, aim, .. } = &self.recital;
        Task { from: from.clone(), to: aim.first_goal().state(from.rings()), paired: false }
    }

    fn edit(&mut self, edit: Edit, now: u64) {
        let mut editor = Editor::new(self.task());
        editor.edit(edit, now);
        self.recital.from = editor.task.from;
    }

    fn step(&mut self, by: i32) -> Result<(), RehearsalRefusal> {
        let done = self.recital.done.checked_add_signed(by);
        self.recital.done =
            done.filter(|&done| done <= self.recital.cues()).ok_or(RehearsalRefusal::NoSuchWord)?;
        self.shown = None;
        Ok(())
    }

    fn peek(&mut self) {
        (self.peeks, self.shown) = (self.peeks.saturating_add(1), Some(Shown::Asked));
    }

    fn answer(&mut self, ring: Option<usize>) -> Result<(), RehearsalRefusal> {
        if self.is_finished() || self.recital.calls_for(ring) {
            return self.step(1);
        }
        let is_first = !matches!(self.shown.replace(Shown::Slip(ring)), Some(Shown::Slip(_)));
        let counts = is_first && self.mode == Some(RehearsalMode::Memory);
        self.slips = self.slips.saturating_add(counts.into());
        Ok(())
    }

    fn start_over(&mut self, mode: Option<RehearsalMode>) -> Arrival {
        *self = Self::new(Recital { done: 0, ..self.recital.clone() }, mode);
        Arrival::New
    }
}

impl Activity for Rehearsal {
    type Command = RehearsalCommand;
    type Refusal = RehearsalRefusal;
    type View = RehearsalView;

    fn apply(&mut self, command: RehearsalCommand, now: u64) -> Result<Arrival, RehearsalRefusal> {
        use RehearsalCommand as Command;
        match (command, self.mode) {
            (Command::Rhyme(rhyme), None) => self.recital.rhyme = rhyme,
            (Command::Aim(aim), None) => {
                // The way round has moves to make even from the dead end.
                if aim != Aim::Round {
                    self.edit(Edit::Goal(aim.first_goal()), now);
                }
                self.recital.aim = aim;
            }
            (Command::Rings(rings), None) => self.edit(Edit::Rings(rings), now),
            (Command::Tap(ring), None) => self.edit(Edit::TapStart(ring), now),
            (Command::Begin(mode), _) => return Ok(self.start_over(Some(mode))),
            (Command::Choose, Some(_)) => return Ok(self.start_over(None)),
            (Command::Next, Some(RehearsalMode::Follow)) => self.step(1)?,
            (Command::Back, Some(RehearsalMode::Follow)) => self.step(-1)?,
            (Command::Tap(ring), Some(_)) => self.answer(Some(ring))?,
            (Command::Skip, Some(_)) => self.answer(None)?,
            (Command::Peek, _) if self.is_asking() => self.peek(),
            _ => return Err(RehearsalRefusal::NotHere),
        }
        Ok(Arrival::Same)
    }

    fn view(&self, _: Option<&RehearsalRefusal>, m: &Messages, _: &Settings) -> RehearsalView {
        let Recital { rhyme, aim, done, .. } = self.recital;
        RehearsalView {
            rhyme,
            aim,
            mode: self.mode,
            done,
            recital: self.recital.view(m),
            asking: self.is_asking(),
            slips: self.slips,
            peeks: self.peeks,
            slip: match self.shown {
                Some(Shown::Slip(ring)) => self.recital.slip(ring, m),
                _ => None,
            },
        }
    }
}

impl Saved for Rehearsal {
    const FORMAT: &str = "rhymes";
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        (1..=MAX_PLAYED).contains(&self.recital.from.rings())
            && self.recital.done <= self.recital.cues()
    }
}

impl Shelved for Rehearsal {
    fn first(_: u64) -> Self {
        let from = Task::default().from;
        Self::new(Recital { rhyme: Rhyme::EightStep, from, aim: Aim::AllOff, done: 0 }, None)
    }

    fn follow(&mut self, link: &mut LinkReader, now: u64) -> Option<Arrival> {
        if link.link.only(&["rhyme", "from", "n", "aim", "mode"]).is_empty() {
            return None;
        }
        let usual = Self::first(now).recital;
        let mut recital = Recital {
            from: link.task_in(&["from", "n"]).map_or(usual.from, |task| task.from),
            rhyme: link.choice("rhyme", &Rhyme::ALL, Rhyme::name).unwrap_or(usual.rhyme),
            aim: link.choice("aim", &Aim::ALL, Aim::name).unwrap_or(usual.aim),
            done: 0,
        };
        let modes = [RehearsalMode::Follow, RehearsalMode::Memory];
        let mode = link.choice("mode", &modes, RehearsalMode::name);
        if mode.is_some() {
            recital.done = link.steps_done(recital.cues());
        }
        *self = Self::new(recital, mode);
        Some(Arrival::New)
    }

    fn link(&self) -> Link {
        let Recital { rhyme, from, aim, done } = &self.recital;
        let start = Task::from(&from.solve()).link().only(&["from", "n"]);
        start
            .with("rhyme", Some(rhyme.name()))
            .with("aim", (*aim != Aim::AllOff).then(|| aim.name()))
            .with("mode", self.mode.map(RehearsalMode::name))
            .with("done", (*done > 0).then_some(done))
    }

    fn progress(&self) -> Progress {
        match self.recital.done {
            0 if self.slips == 0 && self.peeks == 0 => Progress::Untouched,
            _ if self.is_finished() => Progress::Finished,
            done => Progress::Unfinished(done),
        }
    }

    fn results(&self) -> Vec<Self> {
        Vec::from_iter((self.progress() == Progress::Finished).then(|| self.clone()))
    }

    fn label(&self, m: &Messages) -> Label {
        let Recital { rhyme, from, aim, .. } = &self.recital;
        let RecitalView { made, total, .. } = self.recital.view(m);
        let task = say!(
            m,
            &format!("rhyme-task-{}", self.mode.unwrap_or(RehearsalMode::Follow).name()),
            rhyme = say!(m, &format!("rhyme-{}", rhyme.name())),
            count = from.rings(),
            from = m.state_name(from, || from.to_string()),
            aim = aim.name()
        );
        let mut reached = say!(m, "rhyme-progress", made = made, count = total);
        if self.slips > 0 {
            reached = format!("{reached} · {}", say!(m, "rhyme-slips", count = self.slips));
        }
        Label { task, reached }
    }
}
