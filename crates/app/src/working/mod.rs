//! Worked answers, as sections that the terminal and the page both draw.

pub mod board;
pub mod counts;
mod distance;
pub mod recurrence;
pub mod recurrence_errors;
mod rows;
mod wallis;

pub use distance::{conversion, explain};
#[cfg(feature = "page")]
pub(crate) use rows::abridged;
#[cfg(feature = "page")]
pub(crate) use wallis::block_name;

use crate::text::Phrase;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Working(pub Vec<Section>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub topic: Topic,
    pub heading: Option<String>,
    pub lines: Vec<Line>,
}

/// What a section is about, so that it can be picked out in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Why the method works.
    Idea,
    RankOfStart,
    RankOfGoal,
    PairedRank,
    Difference,
    FirstMove,
    Recursion,
    Blocks,
    Leaps,
    /// From Wallis's recursion to a formula.
    Proof,
    Grains,
    /// A recurrence as it was understood, and its first terms.
    Given,
    /// From a recurrence toward its closed form.
    Solving,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "content", rename_all = "lowercase"))]
pub enum Line {
    Heading(String),
    Text(Phrase),
    /// Set apart from the text.
    Formula(Phrase),
    /// Rows that each start with a label, then hold a digit or a short number in each column.
    Strip(Vec<Vec<String>>),
    /// Rows under a header.
    Table(Vec<Vec<String>>),
    Answer(Phrase),
}

impl Line {
    pub fn text(words: impl Into<Phrase>) -> Self {
        Self::Text(words.into())
    }

    pub fn formula(formula: impl Into<Phrase>) -> Self {
        Self::Formula(formula.into())
    }
}

impl Section {
    fn new(topic: Topic, heading: impl Into<Option<String>>, lines: Vec<Line>) -> Self {
        Self { topic, heading: heading.into(), lines }
    }
}

impl Working {
    #[must_use]
    pub fn only(mut self, topics: &[Topic]) -> Self {
        self.0.retain(|section| topics.contains(&section.topic));
        self
    }

    #[must_use]
    pub fn without(mut self, topics: &[Topic]) -> Self {
        self.0.retain(|section| !topics.contains(&section.topic));
        self
    }

    /// Each section under its heading.
    pub fn lines(self) -> Vec<Line> {
        let lines =
            |Section { heading, lines, .. }| heading.map(Line::Heading).into_iter().chain(lines);
        self.0.into_iter().flat_map(lines).collect()
    }
}
