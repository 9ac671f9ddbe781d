//! How one list is written: its cut into records, and the role of each column.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use super::records::{Cut, Flow, Record};
use super::states::StateColumn;
use super::tokens::Kind;
use super::words::Meaning;
use super::{Span, Text};
use crate::check::{Basis, Feature, Twelve};
use crate::{Position, State};

#[derive(Clone, Debug)]
pub struct Layout {
    pub cut: Cut,
    pub basis: Basis,
    /// The column of the rings or of the actions.
    pub column: usize,
    pub numbering: Numbering,
    pub ways: Ways,
    pub step: Option<usize>,
    pub states: Option<StateColumn>,
    /// The shapes of its ordinary records. Empty if it has no ordinary shape.
    pub shapes: Vec<u64>,
    /// Whether it is long enough for a rare verb to mark a record as out of the ordinary.
    pub minds_verbs: bool,
    /// Whether known words, or the user, fix its roles. It is then judged however wrong it is.
    pub is_plain: bool,
    pub q_as_r: bool,
    /// What 12 means, if that is fixed.
    pub twelve: Option<Twelve>,
    /// Whether the given task has a ring twelve.
    pub has_twelve: Option<bool>,
    /// The given start, which a list of states may leave out.
    pub start: Option<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Usual,
    FromZero,
    /// Our ring 1 has this number.
    FromHandle(u64),
}

/// What tells on from off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    /// Known words, where there are any.
    Known,
    /// Known words, and a record without one is no ordinary move.
    Required,
    /// `+` and `-`. No sign is the same as `+`.
    Signs,
    /// A column of 0 and 1, and the value that is on.
    Bits(usize, u64),
    /// A word of the stock, by its bit, means `to`. The other way has the word `other`, or any.
    Verbs { word: u64, to: Position, other: Option<u64> },
}

impl Numbering {
    #[inline]
    pub fn ring(self, value: u64) -> usize {
        let ring = match self {
            Self::Usual => value,
            Self::FromZero => value + 1,
            Self::FromHandle(first) => (first + 1).saturating_sub(value),
        };
        ring.try_into().unwrap_or(usize::MAX)
    }
}

impl Layout {
    #[inline]
    pub fn way(&self, record: &Record) -> Option<Position> {
        let words = &record.words;
        match self.ways {
            Ways::Known | Ways::Required => words.way.map(|(to, _)| to),
            Ways::Signs => words.sign.or(Some(Position::On)),
            Ways::Bits(column, on) => {
                let bit = record.values.get(column).filter(|field| field.last <= 1)?;
                Some(Position::on_if(bit.value == on))
            }
            Ways::Verbs { word, to, .. } if words.stock & word != 0 => Some(to),
            Ways::Verbs { to, other, .. } => {
                let has_word =
                    words.stock != 0 || words.foreign + words.remark > 0 || words.verb.is_some();
                other.map_or(has_word, |other| words.stock & other != 0).then_some(!to)
            }
        }
    }

    #[inline]
    pub fn shape(&self, record: &Record) -> u64 {
        let is_rare =
            self.minds_verbs && record.words.verb.is_some() && !record.words.is_usual_verb;
        record.frame ^ u64::from(is_rare)
    }

    /// The state in `record`, with how many rings it shows and where it stands.
    #[inline]
    pub fn state(&self, text: Text, record: &Record) -> Option<(State, usize, Span)> {
        let column = self.states.as_ref()?;
        let lacking = self.cut.width - record.values.len();
        // A record that lacks a value has most likely lost its ring.
        let shift = if column.values.start > self.column { lacking } else { 0 };
        let values = column.values.start.checked_sub(shift)?..column.values.end - shift;
        let span = super::states::span_of(record.values.get(values)?)?;
        column.read(text, span).map(|(state, shown)| (state, shown, span))
    }
}

impl Layout {
    /// What was concluded about the words and signs of the list in `range`.
    pub fn words_inferred(&self, text: Text, range: Range<usize>) -> Vec<Feature> {
        // Which words stand in the records that go each way, with their first spelling.
        let (mut always, mut ever, mut spelt, mut seen) = ([u64::MAX; 2], [0; 2], [None; 2], 0);
        self.cut.records(text, range, |record| {
            if record.values.len() == self.cut.width
                && (record.words.foreign == 0 || seen > 0)
                && record.nth * usize::from(self.cut.flow == Flow::Lines) == 0
            {
                let way = usize::from(self.way(record) == Some(Position::On));
                (always[way], ever[way]) =
                    (always[way] & record.words.stock, ever[way] | record.words.stock);
                spelt[way].get_or_insert(record.span);
                seen += 1;
            }
            if seen < 8 { Continue(()) } else { Break(()) }
        });
        let words = |way: usize, wanted: &dyn Fn(u64) -> bool| {
            let mut words: Vec<String> = Vec::new();
            let mut end = 0;
            for token in spelt[way].into_iter().flat_map(|span| text.tokens(span.into())) {
                let bit = self
                    .cut
                    .stock
                    .iter()
                    .position(|&id| id == token.value)
                    .map_or(0, |bit| 1 << bit);
                if matches!(token.kind, Kind::Word(Meaning::Unknown | Meaning::Way(..)))
                    && wanted(bit)
                {
                    words.extend((end != token.span.start || words.is_empty()).then(String::new));
                    words.last_mut().into_iter().for_each(|word| *word += text.at(token.span));
                    end = token.span.end;
                }
            }
            words
        };
        match self.ways {
            _ if self.basis != Basis::Rings => Vec::new(),
            Ways::Signs => vec![Feature::Signs],
            Ways::Bits(_, 1) => vec![Feature::Bits],
            Ways::Bits(..) => vec![Feature::Guessed(vec!["0".into()], Position::On)],
            Ways::Verbs { .. } => [(1, Position::On), (0, Position::Off)]
                .map(|(way, to)| (words(way, &|bit| bit & ever[1 - way] == 0), to))
                .into_iter()
                .filter_map(|(words, to)| {
                    (!words.is_empty()).then_some(Feature::Guessed(words, to))
                })
                .collect(),
            Ways::Required => Vec::new(),
            Ways::Known => Some(words(0, &|bit| bit & self.cut.unknown & always[0] != 0))
                .filter(|words| !words.is_empty())
                .map(Feature::Ignored)
                .into_iter()
                .collect(),
        }
    }
}
