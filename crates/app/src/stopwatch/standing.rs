//! The times of one discipline: the best, the averages, and the mark to aim for.

use serde::Serialize;
use tsify::Tsify;

use super::chart::Chart;
use super::splits::{Stretch, stretches};
use super::times::rounds;
use super::{Discipline, Solve, SolveId, Times, clock};
use crate::task::{Task, small};
use crate::text::quantity;
use crate::{Messages, say};

/// The traditional marks for nine rings, in minutes: skilled, and hard to beat.
pub const MARKS: [u64; 2] = [5, 4];

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub best: Option<String>,
    pub of_five: Option<String>,
    pub of_twelve: Option<String>,
    /// The next mark to beat.
    pub aim: String,
    pub chart: Option<Chart>,
    /// How many times there are.
    pub count: usize,
    /// The latest of them, newest first.
    pub rows: Vec<TimesRow>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct TimesRow {
    pub id: SolveId,
    pub started: u64,
    pub time: String,
    pub dnf: bool,
    pub best: bool,
    /// Its part in a round.
    pub round: Option<String>,
    pub stretches: Vec<Stretch>,
}

/// A time, or the mark of one that did not finish.
pub(super) fn shown(result: Option<u64>, m: &Messages) -> String {
    result.map_or_else(|| say!(m, "times-dnf"), clock)
}

pub(super) fn best_of(solves: &[&Solve]) -> Option<u64> {
    solves.iter().filter_map(|solve| solve.result()).min()
}

/// The mean without the fastest and the slowest, as cubers take it. A solve that did not finish
/// is the slowest, and a second one leaves no average.
fn average(solves: &[&Solve]) -> Option<u64> {
    let mut results: Vec<_> = solves.iter().filter_map(|solve| solve.result()).collect();
    results.sort_unstable();
    let middle = results.get(1..solves.len() - 1)?;
    let count = middle.len() as u64;
    Some((middle.iter().sum::<u64>() + count / 2) / count)
}

impl Discipline {
    /// The whole seconds that it takes at the pace of nine rings in `minutes`.
    pub fn mark_seconds(self, minutes: u64) -> u64 {
        let classic = u64::from(small(&Task::default().route().len()));
        (minutes * 60 * u64::from(self.moves())).div_ceil(classic)
    }

    /// "Aim for 0:19, the pace of nine rings in 5 minutes."
    pub fn aim(self, minutes: u64, m: &Messages) -> String {
        let seconds = self.mark_seconds(minutes);
        let key = if seconds == 60 * minutes { "times-aim-mark" } else { "times-aim-pace" };
        say!(m, key, time = quantity::clock(seconds), minutes = minutes)
    }
}

impl Standing {
    pub fn new(times: &Times, discipline: Discipline, most_rows: usize, m: &Messages) -> Self {
        let (solves, milestones) = (times.of(discipline), discipline.milestones());
        let best = best_of(&solves);
        let mark_ms = |minutes| 1000 * discipline.mark_seconds(minutes);
        let next_mark = MARKS.into_iter().find(|&mark| best.is_none_or(|ms| ms > mark_ms(mark)));

        let attempts =
            rounds(&solves).flat_map(|round| (0..round.len()).map(move |at| (round, at)));
        let row = |(round, at): (&[&Solve], usize)| {
            let solve = round[at];
            let is_best = |best: Option<u64>| best.is_some() && solve.result() == best;
            let key =
                if is_best(best_of(round)) { "times-round-best" } else { "times-round-attempt" };
            TimesRow {
                id: solve.id(),
                started: solve.started,
                time: clock(solve.ms),
                dnf: solve.dnf,
                best: is_best(best),
                round: solve.round.map(|_| say!(m, key, attempt = at + 1)),
                stretches: stretches(solve, &milestones, m),
            }
        };
        let unlisted = solves.len().saturating_sub(most_rows);
        let mut rows: Vec<_> = attempts.skip(unlisted).map(row).collect();
        rows.reverse();
        let [of_five, of_twelve] = [5, 12]
            .map(|count| Some(shown(average(&solves[solves.len().checked_sub(count)?..]), m)));
        Self {
            best: best.map(clock),
            of_five,
            of_twelve,
            aim: next_mark.map_or_else(|| say!(m, "times-aim-met"), |mark| discipline.aim(mark, m)),
            chart: Chart::new(&solves, next_mark.map(mark_ms), m),
            count: solves.len(),
            rows,
        }
    }
}
