//! What lies between two moves: a remark, a move in other words, the start, a seam or rows left out.

use std::ops::ControlFlow::{self, Continue};

use super::MoveReader;
use crate::State;
use crate::check::read::gap::{self, Gap};
use crate::check::read::records::Record;
use crate::check::read::states::{self, Form};
use crate::check::read::{Event, Seam, Span, Written};

impl<Sink: FnMut(Event) -> ControlFlow<()>> MoveReader<'_, Sink> {
    /// Deals with what lies between the last move and `next`. Says whether rows are left out there.
    #[cold]
    pub(super) fn cross(
        &mut self,
        next: &Record,
        written: Option<Written>,
        state: Option<&State>,
        restarts: bool,
    ) -> ControlFlow<(), bool> {
        let (odd, mut passed) = (std::mem::take(&mut self.odd), self.passed.take());
        let (gaps, is_first) =
            (std::mem::take(&mut self.gaps), !std::mem::replace(&mut self.has_begun, true));
        let misfits = |moves: &mut dyn Iterator<Item = Written>| {
            let mut fit = self.fit;
            moves.chain(written).filter(|&written| !fit.take(written)).count()
        };
        let needed: Vec<&Record> = if is_first {
            let opens = |record: &&Record| {
                let runs_on = next.nth > 0
                    && next.gap & (gap::COLON | gap::CLOSE | gap::STOP) == 0
                    && self.layout.shapes.contains(&self.layout.shape(record));
                let precedes = self
                    .label(record)
                    .zip(self.label(next))
                    .is_some_and(|(a, b)| a.last + 1 == b.first && a.first > 0);
                let is_next_to = passed.is_some_and(|passed| passed.end == record.span.end);
                self.written(record).is_some_and(|own| {
                    is_next_to
                        && (runs_on
                            || precedes
                            || self.is_edge(record, own) && misfits(&mut [own].into_iter()) == 0)
                })
            };
            odd.last().filter(opens).into_iter().collect()
        } else {
            let said: Vec<_> = odd
                .iter()
                .filter(|record| !record.is_heading && self.written(record).is_some())
                .collect();
            let choices = [vec![]]
                .into_iter()
                .chain(said.iter().map(|&record| vec![record]))
                .chain([said.clone()]);
            let cost = |choice: &Vec<&Record>| {
                misfits(&mut choice.iter().filter_map(|record| self.written(record)))
            };
            choices
                .filter(|choice| choice.is_empty() || !restarts && cost(choice) == 0)
                .min_by_key(cost)
                .unwrap_or_default()
        };
        if is_first && let Some(state) = state.filter(|_| needed.is_empty() && !self.is_before()) {
            self.find_start(&odd, next, written, state)?;
        }
        // What was passed over ends where the first move that is needed begins.
        if let Some(record) = needed.first() {
            let end = self.text.text[..record.span.start as usize].trim_end().len() as u32;
            passed = passed
                .filter(|passed| passed.start < record.span.start)
                .map(|passed| Span { end, ..passed });
        }
        // A row that could not be read is not one that was left out.
        let state = state
            .filter(|_| odd.iter().all(|record| self.layout.state(self.text, record).is_none()));
        let skips = !is_first && self.part(next, written, state, restarts, passed, gaps)?;
        for record in needed {
            let state = self.layout.state(self.text, record);
            self.accept(record, self.written(record), state, false)?;
        }
        Continue(skips)
    }

    fn part(
        &mut self,
        next: &Record,
        written: Option<Written>,
        state: Option<&State>,
        restarts: bool,
        passed: Option<Span>,
        gaps: Gap,
    ) -> ControlFlow<(), bool> {
        let is_dots = |span: Span| {
            self.text.text[std::ops::Range::from(span)].contains(['…', '⋮', '┆'])
                || self.text.text[std::ops::Range::from(span)].contains("..")
        };
        let mut fit = self.fit;
        let jumps = self
            .label(next)
            .zip(self.step)
            .map(|(label, step)| label.first.abs_diff(step.last) > 2);
        let skips = !restarts
            && (gaps & gap::ELLIPSIS != 0
                || passed.is_some_and(is_dots)
                || passed.is_some() && jumps == Some(true) && state.is_some())
            && jumps
                .unwrap_or(state.is_some() || written.is_some_and(|written| !fit.take(written)));
        let goes_on = self
            .label(next)
            .zip(self.step)
            .is_some_and(|(label, step)| label.first > step.last || label.first + 1 == step.last);
        if !skips && !goes_on && (restarts || passed.is_some() || gaps & gap::BLANK != 0) {
            (self.sink)(Event::Seam(if restarts {
                Seam::Restart
            } else if passed.is_some() && gaps & gap::HEADING != 0 {
                Seam::Heading
            } else if passed.is_some() {
                Seam::Remark
            } else {
                Seam::Blank
            }))?;
        }
        if let Some(passed) = passed.filter(|_| !skips) {
            (self.sink)(Event::Passed(passed))?;
        }
        Continue(skips)
    }

    /// Looks for the start above the first move, or beside it.
    fn find_start(
        &mut self,
        above: &[Record],
        first: &Record,
        written: Option<Written>,
        state: &State,
    ) -> ControlFlow<()> {
        let Some(column) = &self.layout.states else { return Continue(()) };
        let beside = first.values.get(..column.values.start).map(|values| (first, values));
        let records =
            beside.into_iter().chain(above.iter().rev().map(|record| (record, &record.values[..])));
        let text = self.text;
        let mut written_out = records.flat_map(|(record, values)| {
            let spans = values.windows(column.values.len()).rev().filter_map(states::span_of);
            spans.filter_map(move |span| Some((column.read(text, span)?.0, span, record)))
        });
        let is_exact = matches!(column.form, Form::Symbols(..)) && column.width > 2;
        let start = written_out.find(|(start, _, record)| {
            let step = states::legal_step(start, state);
            let leads_on = step.is_some() && written.is_none_or(|written| written.could_be(step));
            let is_named = record.words.start
                || record.values[0].value == 0 && record.values.len() > column.values.len();
            leads_on && (is_exact || written.is_some() || is_named)
                || is_exact && is_named && !std::ptr::eq(*record, first)
        });
        let given = self
            .layout
            .start
            .clone()
            .filter(|_| written.is_none())
            .map(|start| (start, first.span));
        if let Some((start, span)) = start.map(|(start, _, record)| (start, record.span)).or(given)
        {
            (self.sink)(Event::Start(&start, span))?;
            self.state = Some(start);
        }
        Continue(())
    }
}
