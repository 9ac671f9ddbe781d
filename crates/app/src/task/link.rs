//! How links spell a task, with the defaults left out.

use jiulianhuan::notation::{self, CLASSIC_RINGS};
use jiulianhuan::{Play, State};

use super::{MAX_PLAYED, Preset, Task, typed};
use crate::store::{Link, LinkReader};
use crate::{Complaint, Messages, say};

impl LinkReader<'_> {
    /// The task that `from`, `to`, `n` and `paired` name, if any of them is there.
    pub fn task(&mut self) -> Option<Task> {
        self.task_in(&Task::PARAMETERS)
    }

    /// The same, from only some of those.
    pub fn task_in(&mut self, names: &[&str]) -> Option<Task> {
        let link = Some(self.link.only(names)).filter(|link| !link.is_empty())?;
        self.accept(Task::from_link(&link, self.messages))
    }
}

impl Task {
    pub const PARAMETERS: [&str; 4] = ["from", "to", "n", "paired"];

    pub fn from_link(link: &Link, messages: &Messages) -> Result<Self, Complaint> {
        let state =
            |name| link.get(name).map(|text| typed::played_state(text, messages)).transpose();
        let mut task = notation::Task::default();
        (task.from, task.to) = (state("from")?, state("to")?);
        if let Some(text) = link.get("n") {
            task.rings = Some(typed::rings(text, MAX_PLAYED, messages)?);
        }
        task.play = match link.get("paired") {
            None | Some("0" | "false") => Play::Single,
            Some("1" | "true") => Play::Paired,
            Some(_) => return Err(Complaint::new(say!(messages, "link-bad-paired"))),
        };
        Ok(Self::from(&typed::route(&task, MAX_PLAYED, messages)?))
    }

    /// `from` is always there: it is what makes a guide link open on its first move.
    pub fn link(&self) -> Link {
        let spell = |state: &State| {
            Preset::of(state).map_or_else(|| state.to_string(), |preset| preset.keyword().into())
        };
        let usual_goal = if self.from.count_on() == 0 { Preset::AllOn } else { Preset::AllOff };
        let width_unsaid = Preset::of(&self.from).and(Preset::of(&self.to)).is_some();
        let rings = self.from.rings();
        Link::default()
            .with("from", Some(spell(&self.from)))
            .with("to", (Preset::of(&self.to) != Some(usual_goal)).then(|| spell(&self.to)))
            .with("n", (width_unsaid && rings != CLASSIC_RINGS).then_some(rings))
            .with("paired", self.paired.then_some(1_usize))
    }
}
