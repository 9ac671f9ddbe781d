//! What has been typed and chosen in a form: the checker, a sheet to print, a tool in Learn.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::store::{Activity, Label, Link, LinkReader, Settings, Shelved, Sitting};
use crate::{Messages, say};

/// The most characters of a draft that the list of recent ones shows.
const LABELLED: usize = 60;

/// The names that drafts are stored under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Check,
    Card,
    Worksheet,
    Table,
    Build,
    Calculator,
    Recurrences,
}

impl Form {
    pub const ALL: [Self; 7] = [
        Self::Check,
        Self::Card,
        Self::Worksheet,
        Self::Table,
        Self::Build,
        Self::Calculator,
        Self::Recurrences,
    ];

    pub fn save_name(self) -> &'static str {
        match self {
            Self::Check => "draft.check",
            Self::Card => "draft.card",
            Self::Worksheet => "draft.worksheet",
            Self::Table => "draft.table",
            Self::Build => "draft.build",
            Self::Calculator => "draft.calculator",
            Self::Recurrences => "draft.recurrences",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Named as the form's link names them.
    fields: Link,
    /// Whether it holds the user's own words, which a link or a file must not wipe out.
    typed: bool,
    /// When its link was opened, which tells it from a draft that another link began.
    began: u64,
}

/// Each sets the fields that it names, and leaves the others.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DraftCommand {
    Choose(Link),
    Type(Link),
    /// Puts something else in place of what was typed, which is then offered back.
    Replace(Link),
}

impl Draft {
    fn set(&mut self, Link(changes): Link) {
        self.fields.0.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        self.fields.0.extend(changes);
        self.fields.0.sort_unstable();
    }
}

impl Activity for Draft {
    type Command = DraftCommand;
    type Refusal = Infallible;
    type View = Link;

    fn apply(&mut self, command: DraftCommand, _: u64) -> Result<Sitting, Infallible> {
        let (changes, typed, sitting) = match command {
            DraftCommand::Choose(changes) => (changes, self.typed, Sitting::Same),
            DraftCommand::Type(changes) => (changes, true, Sitting::Same),
            DraftCommand::Replace(changes) => (changes, false, Sitting::New),
        };
        self.set(changes);
        self.typed = typed;
        Ok(sitting)
    }

    fn view(&self, _: Option<&Infallible>, _: &Messages, _: &Settings) -> Link {
        self.fields.clone()
    }
}

impl Shelved for Draft {
    const FORMAT: &str = "draft";
    const VERSION: u32 = 1;
    /// Browsers give a site about five megabytes in all.
    const MOST_BYTES: usize = 1_000_000;
    const OFFER: &str = "offer-typed";

    /// Each form checks its own fields, as it does those of a link.
    fn is_sound(&self) -> bool {
        true
    }

    fn first(_: u64) -> Self {
        Self::default()
    }

    fn from_link(link: &mut LinkReader, now: u64) -> Option<(Self, Sitting)> {
        let mut draft = Self { began: now, ..Self::default() };
        draft.set(link.link.clone());
        (!draft.fields.is_empty()).then_some((draft, Sitting::New))
    }

    fn link(&self) -> Link {
        self.fields.clone()
    }

    fn same_task(&self, _: &Self) -> bool {
        true
    }

    /// Two links to a form can be open side by side.
    fn continues(&self, other: &Self) -> bool {
        self.began == other.began
            || other.fields.0.iter().all(|field| self.fields.0.contains(field))
    }

    fn progress(&self) -> u32 {
        self.typed.into()
    }

    fn is_worth_keeping(&self) -> bool {
        true
    }

    /// By the opening of its longest field.
    fn label(&self, messages: &Messages) -> Label {
        let longest = self.fields.0.iter().map(|(_, text)| text).max_by_key(|text| text.len());
        let mut chars = longest.into_iter().flat_map(|text| text.trim().chars());
        let mut task: String = chars.by_ref().take(LABELLED).collect();
        task.extend(chars.next().map(|_| '…'));
        Label { task, reached: say!(messages, "recent-typed") }
    }
}
