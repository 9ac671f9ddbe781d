//! A list in doubt as the page shows it: line by line, for the user to say which are moves.

use std::ops::RangeInclusive;

use jiulianhuan::check::{Cause, Doubt, lines};
use serde::Serialize;
use tsify::Tsify;

use super::reading::answers;

/// A list of more lines is shown only near its ends and its first doubts.
const WHOLE: usize = 400;
const BESIDE: usize = 4;
const DOUBTS: usize = 30;
/// In characters.
const WIDEST: usize = 300;

#[derive(Debug, Serialize, Tsify)]
pub struct LineChoice {
    /// The lines that have the list judged as it is marked.
    pub lines: String,
    pub rows: Vec<LineRow>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineRow {
    pub number: usize,
    pub text: String,
    pub is_move: bool,
    pub is_in_doubt: bool,
    /// Lines that are not shown stand before it.
    pub is_after_gap: bool,
}

impl LineChoice {
    /// `None` where no choice of lines would help.
    pub fn new(doubt: &Doubt, text: &str, given: &[RangeInclusive<usize>]) -> Option<Self> {
        let ((all, rest), ends) =
            (answers(doubt, given), [*doubt.extent.start(), *doubt.extent.end()]);
        let is_shown = |line: usize| {
            let mut near = ends.iter().chain(doubt.lines.iter().take(DOUBTS));
            ends[1] - ends[0] < WHOLE && doubt.extent.contains(&line)
                || near.any(|it| it.abs_diff(line) <= BESIDE)
        };
        let lines = (1..).zip(lines(text));
        let rows = lines.filter(|&(number, line)| is_shown(number) && !line.trim().is_empty()).map(
            |(number, line)| {
                let is_in_doubt = doubt.lines.binary_search(&number).is_ok();
                let is_move = doubt.read.binary_search(&number).is_ok()
                    || is_in_doubt && rest.is_none() && doubt.extent.contains(&number);
                let text = line
                    .chars()
                    .take(WIDEST)
                    .chain(line.chars().nth(WIDEST).map(|_| '…'))
                    .collect();
                LineRow {
                    number,
                    text,
                    is_move,
                    is_in_doubt,
                    is_after_gap: number > 1 && !is_shown(number - 1),
                }
            },
        );
        let helps = match doubt.cause {
            Cause::Unreadable => rest.is_some(),
            cause => !matches!(cause, Cause::TopRing(_) | Cause::RowsLeftOut),
        };
        helps.then(|| Self { rows: rows.collect(), lines: rest.as_ref().unwrap_or(&all).write() })
    }
}
