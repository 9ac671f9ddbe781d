//! A start and a goal small enough to play, and how links spell them.

pub mod advice;
pub(crate) mod dice;
#[cfg(feature = "page")]
pub mod frame;
pub mod list;
pub mod typed;

use jiulianhuan::notation::{self, CLASSIC_RINGS};
use jiulianhuan::{Natural, Play, Route, State};
use serde::{Deserialize, Serialize};

use crate::{Complaint, Messages, say};

/// The most rings in the game, the guide and the 3D view.
pub const MAX_PLAYED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Task {
    pub from: State,
    pub to: State,
    pub paired: bool,
}

/// A task as a link has it, with the defaults left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct TaskLink {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub n: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paired: Option<String>,
}

/// The states that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    AllOn,
    AllOff,
    Hardest,
}

impl Preset {
    pub fn state(self, rings: usize) -> State {
        match self {
            Self::AllOn => State::all_on(rings),
            Self::AllOff => State::all_off(rings),
            Self::Hardest => State::hardest(rings),
        }
    }

    pub fn of(state: &State) -> Option<Self> {
        [Self::AllOn, Self::AllOff, Self::Hardest]
            .into_iter()
            .find(|preset| preset.state(state.rings()) == *state)
    }

    fn keyword(self) -> &'static str {
        match self {
            Self::AllOn => "all-on",
            Self::AllOff => "all-off",
            Self::Hardest => "hardest",
        }
    }
}

/// `state` with more or fewer rings. One with a name keeps it; otherwise rings are added on.
pub fn resized(state: &State, rings: usize) -> State {
    let rings = rings.clamp(1, MAX_PLAYED);
    Preset::of(state).map_or_else(
        || state.iter().chain(std::iter::repeat(true)).take(rings).collect(),
        |preset| preset.state(rings),
    )
}

impl From<&Route> for Task {
    fn from(route: &Route) -> Self {
        Self { from: route.start(), to: route.goal(), paired: route.play() == Play::Paired }
    }
}

impl Task {
    pub fn play(&self) -> Play {
        if self.paired { Play::Paired } else { Play::Single }
    }

    /// Whether it can be played. A save must pass this before it is used.
    pub fn is_sound(&self) -> bool {
        self.from.rings() == self.to.rings() && (1..=MAX_PLAYED).contains(&self.from.rings())
    }

    pub fn route(&self) -> Route {
        self.route_from(&self.from)
    }

    /// The shortest way from `state` to the goal.
    pub fn route_from(&self, state: &State) -> Route {
        Route::new(state, &self.to).unwrap_or_else(|_| state.solve()).with_play(self.play())
    }

    pub fn from_link(link: &TaskLink, messages: &Messages) -> Result<Self, Complaint> {
        let state = |text: &Option<String>| {
            text.as_ref().map(|text| typed::state(text, MAX_PLAYED, messages)).transpose()
        };
        let mut task = notation::Task::default();
        (task.from, task.to) = (state(&link.from)?, state(&link.to)?);
        if let Some(text) = &link.n {
            task.rings = Some(typed::rings(text, MAX_PLAYED, messages)?);
        }
        task.play = match link.paired.as_deref() {
            None | Some("0" | "false") => Play::Single,
            Some("1" | "true") => Play::Paired,
            Some(_) => return Err(Complaint::new(say!(messages, "link-bad-paired"))),
        };
        Ok(Self::from(&typed::route(&task, MAX_PLAYED, messages)?))
    }

    /// `from` is always there: it is what makes a guide link open on its first move.
    pub fn link(&self) -> TaskLink {
        let spell = |state: &State| {
            Preset::of(state).map_or_else(|| state.to_string(), |preset| preset.keyword().into())
        };
        let usual_goal = if self.from.count_on() == 0 { Preset::AllOn } else { Preset::AllOff };
        let width_unsaid = Preset::of(&self.from).and(Preset::of(&self.to)).is_some();
        TaskLink {
            from: Some(spell(&self.from)),
            to: (Preset::of(&self.to) != Some(usual_goal)).then(|| spell(&self.to)),
            n: (width_unsaid && self.from.rings() != CLASSIC_RINGS)
                .then(|| self.from.rings().to_string()),
            paired: self.paired.then(|| "1".into()),
        }
    }
}

/// A length or a step of a playable route, which is below 2^20.
pub fn small(number: &Natural) -> u32 {
    number.to_u64().and_then(|number| number.try_into().ok()).unwrap_or(u32::MAX)
}
