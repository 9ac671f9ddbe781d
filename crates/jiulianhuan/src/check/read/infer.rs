//! Gives a block the layout that explains most of it.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use super::Text;
use super::cuts::cuts;
use super::fit::Fit;
use super::layout::Layout;
use super::records::{Cut, Flow};
use super::roles::roles;
use super::trial::Trial;
use crate::check::Options;

const MOST_RECORDS: usize = 160;

/// The layout of the main list in `block`, and where to start reading. It may run on to `end`.
/// The bytes looked at are taken from `budget`.
pub fn infer(
    text: Text,
    block: Range<usize>,
    end: usize,
    options: &Options,
    budget: &mut usize,
) -> Option<(Layout, usize)> {
    let mut leader: Option<(Trial, usize)> = None;
    for (cut, start) in cuts(text, block.clone()) {
        // The rows of a table on its side are of no use in part.
        let end = if matches!(cut.flow, Flow::Sideways(_)) {
            text.boundary(end.min(block.end + (1 << 18)))
        } else {
            block.end
        };
        let rest_of_line = text.text[block.end..end].lines().next().map_or(0, str::len);
        *budget = budget.saturating_sub(block.len() + rest_of_line);
        let mut records = Vec::new();
        cut.records(text, start..end, |record| {
            records.push(record.clone());
            if records.len() < MOST_RECORDS && (record.span.start as usize) < block.end {
                Continue(())
            } else {
                Break(())
            }
        });
        let Some(trial) = roles(text, cut, &records, options) else { continue };
        let Fit { moves, misfits, .. } = trial.fit;
        let Layout { cut: Cut { flow, width, .. }, is_plain, step, .. } = trial.layout;
        let is_chance = match flow {
            Flow::Lanes(lanes) => moves <= lanes as u64 || misfits > 3 + moves / 16,
            Flow::Sideways(_) if moves * 2 < records.len() as u64 => true,
            Flow::Lines if trial.idle == 0 && records.len() > 1 => false,
            _ => !is_plain && width > 1 && moves < 4,
        };
        if is_chance {
            continue;
        }
        let listed = records.iter().filter(|record| record.words.foreign < 2).count() as u64;
        let unused = trial.idle * moves + listed.saturating_sub(moves);
        let slips = if flow == Flow::Lines && width > 1 { (moves / 12).min(4) } else { 0 };
        // A short list in known words, with nothing left over, needs no support from the rules.
        let is_whole = is_plain
            && start == block.start
            && !matches!(flow, Flow::Lanes(_))
            && (step.is_none() || trial.numbered == moves)
            && unused + trial.dropped == 0
            && moves as usize == records.len()
            && (2..16).contains(&moves);
        let is_clear = is_whole || moves > 4 && misfits <= slips && unused * 12 <= moves + 12;
        // A table on its side may have a further row.
        let is_clear = is_clear && !matches!(flow, Flow::Sideways(_));
        if is_whole && is_clear || leader.as_ref().is_none_or(|(leader, _)| trial.outdoes(leader)) {
            leader = Some((trial, start));
            if is_clear {
                break;
            }
        }
    }
    leader.map(|(trial, start)| (trial.layout, start))
}
