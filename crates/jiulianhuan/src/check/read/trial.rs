//! Tries a layout on a sample, and scores it.

use std::ops::ControlFlow::Continue;

use super::fit::Fit;
use super::layout::Layout;
use super::moves::MoveReader;
use super::records::Record;
use super::{Event, Span, Text, Written};
use crate::check::Basis;

/// A layout, and how it fares on the sample.
pub struct Trial {
    pub layout: Layout,
    pub fit: Fit,
    pairs: u64,
    directed: u64,
    /// The states that the moves lead to, and the step numbers that follow on.
    pub agreeing: u64,
    pub numbered: u64,
    /// The cells of a record that have no role, where that may mean that it is cut wrongly.
    pub idle: u64,
    /// The records that look like moves and were not taken.
    pub dropped: u64,
}

impl Trial {
    pub fn run(text: Text, layout: Layout, records: &[Record]) -> Self {
        let (mut fit, mut directed, mut agreeing, mut numbered) = (Fit::default(), 0, 0, 0);
        let (mut step, mut pairs, mut span) = (None, 0, None::<Span>);
        let mut moves = MoveReader::new(text, &layout, |event| {
            match event {
                Event::Move(entry) => {
                    fit.take(entry.written);
                    span = Some(span.map_or(entry.whole, |span| span.join(entry.whole)));
                    pairs += u64::from(matches!(entry.written, Written::Pair(_)));
                    directed += u64::from(entry.written.to().is_some());
                    let previous = entry
                        .label
                        .and_then(|label| step.replace((label.first, fit.moves + pairs)));
                    numbered += u64::from(entry.label.is_some_and(|label| {
                        previous.is_none_or(|(step, at)| {
                            (1..=fit.moves + pairs - at + 1).contains(&step.abs_diff(label.first))
                        })
                    }));
                }
                Event::State { agrees, .. } => agreeing += u64::from(agrees),
                _ => {}
            }
            Continue(())
        });
        records.iter().for_each(|record| _ = moves.take(record));
        moves.finish();
        let is_like = |record: &&Record| {
            record.words.foreign == 0
                && if directed > 0 && layout.basis == Basis::Rings {
                    record.words.verb.is_some()
                } else {
                    !record.values.is_empty()
                }
        };
        let taken = fit.moves + u64::from(layout.basis == Basis::States);
        // Those next to it count, but another list may share its block.
        let span = span.unwrap_or_default();
        let first = records.iter().position(|record| record.span.end > span.start).unwrap_or(0);
        let near = records.iter().skip(first.saturating_sub(1)).scan(false, |is_past, record| {
            let is_near = !*is_past || record.nth > 0;
            *is_past = record.span.start >= span.end;
            is_near.then_some(record)
        });
        let dropped = (near.filter(is_like).count() as u64).saturating_sub(taken)
            + records
                .iter()
                .filter(|record| record.words.is_double && record.words.foreign == 0)
                .count() as u64;
        Self { layout, fit, pairs, directed, agreeing, numbered, idle: 0, dropped }
    }

    /// Every part of the text that is explained counts for the layout, and every misfit against it.
    pub fn score(&self) -> i64 {
        let (moves, misfits) = (self.fit.moves.max(1), self.fit.misfits);
        let worded = if self.layout.is_plain { moves + self.pairs } else { 0 };
        let beside = if self.layout.basis == Basis::States { 0 } else { self.agreeing };
        let explained = 2 * (moves + self.directed) + beside + self.numbered;
        let sound =
            (2 * moves).saturating_sub(3 * misfits) * explained * (moves + self.pairs) / moves;
        let all = 4 * worded * moves + sound;
        (100 * all / moves) as i64 / if self.is_sure() { 1 } else { 2 }
            - (400 * self.idle * moves + 600 * self.dropped * explained / moves) as i64
    }

    /// A wrong move is never dropped for the sake of a better fit.
    pub fn outdoes(&self, other: &Self) -> bool {
        let keeps_more = |a: &Self, b: &Self| {
            a.layout.is_plain
                && a.dropped + a.idle == 0
                && b.dropped > 0
                && a.fit.moves > b.fit.moves
        };
        keeps_more(self, other) || !keeps_more(other, self) && self.score() > other.score()
    }

    pub fn is_sure(&self) -> bool {
        self.fit.moves > 0 && (self.layout.is_plain || self.fit.is_convincing())
    }
}

/// The first of the best.
pub fn best(trials: impl IntoIterator<Item = Trial>) -> Option<Trial> {
    trials.into_iter().filter(|trial| trial.fit.moves > 0).min_by_key(|trial| -trial.score())
}
