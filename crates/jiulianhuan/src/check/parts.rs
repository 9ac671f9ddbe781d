//! Where one list ends and the next begins.
//!
//! Only the author's own seams are considered. A heading may as well part two stages as two lists,
//! so the moves stay one list if they go on from where they were, or if neither side could stand alone.

use std::ops::ControlFlow::Continue;
use std::ops::Range;

use super::Written;
use super::passage::{Entry, Event, Passage, Seam};
use super::read::class::{IN_PROSE, OPENS, SEVERAL, START};
use super::read::{Record, What};
use super::thresholds::{ENOUGH, FEW};
use super::walk::Walk;

/// The moves between two seams, or several such that are one list.
#[derive(Default)]
struct Part {
    records: Range<usize>,
    walk: Walk,
    /// The rings of its first move and its last.
    rings: [u32; 2],
    seam: Seam,
    is_called_start: bool,
    goes_on: bool,
    is_in_prose: bool,
}

#[derive(Default)]
struct Cutter {
    /// The last of them may yet be joined by the open part.
    lists: Vec<Part>,
    /// That list's walk, were it so joined.
    joined: Walk,
    open: Option<Part>,
    /// A state since the last move, from which a new list would start, and whether it is called so.
    start: Option<(usize, bool)>,
    is_on_new_line: bool,
}

/// The records of each list in `passage`, in order.
pub fn lists(passage: &Passage) -> Vec<Range<usize>> {
    let mut cutter = Cutter::default();
    passage.play(|event, record, index| {
        cutter.is_on_new_line |= record.has(OPENS);
        let last = cutter.open.as_mut().filter(|part| part.records.end >= index);
        match (event, last) {
            (Event::Move(entry), _) => cutter.take(entry, record, index),
            (Event::State(_), Some(last)) if !record.has(START) => last.records.end = index + 1,
            (Event::State(_), _) => cutter.start = Some((index, record.has(START))),
            (_, Some(last)) if record.what == What::Remark => last.records.end = index + 1,
            _ => cutter.start = cutter.start.filter(|start| start.1 || record.what == What::Remark),
        }
        Continue(())
    });
    cutter.close();
    cutter.lists.into_iter().map(|list| list.records).collect()
}

impl Cutter {
    #[inline(always)]
    fn take(&mut self, entry: Entry, record: &Record, index: usize) {
        let start = self.start.take();
        let is_called_start = start.is_some_and(|it| it.1);
        let seam = match std::mem::take(&mut self.is_on_new_line) {
            _ if is_called_start => Seam::Clear,
            false if entry.seam == Seam::Clear => Seam::Faint,
            _ => entry.seam,
        };
        let is_new = seam > Seam::None || self.open.is_none();
        if is_new {
            self.close();
            // Moves that a sentence quotes go on from nothing.
            let (is_in_prose, records) =
                (record.has(IN_PROSE), start.map_or(index, |it| it.0)..index);
            let goes_on = !(is_in_prose && record.has(SEVERAL) && seam == Seam::Clear);
            self.open = Some(Part {
                records,
                walk: Walk::default(),
                rings: [record.value; 2],
                seam,
                is_called_start,
                goes_on,
                is_in_prose,
            });
        }
        let Some(part) = &mut self.open else { return };
        part.goes_on &= self.joined.step(entry.written) || part.walk.steps >= FEW as u64;
        // The step from one list's last state to the next one's first is no move of either.
        if !is_new || entry.written != Written::Jump {
            part.walk.step(entry.written);
        }
        part.rings[1] = record.value;
        (part.records.end, part.is_in_prose) =
            (index + 1, part.is_in_prose && record.has(IN_PROSE));
    }

    fn close(&mut self) {
        let Some(part) = self.open.take() else { return };
        let is_whole = |walk: &Walk| walk.singles >= ENOUGH && walk.is_whole();
        let is_one = |list: &&mut Part| {
            let is_scrap = list.walk.steps < FEW as u64;
            // A scrap above or below a whole list is no part of it, unless it could be its real end.
            let may_end = part.walk.steps < FEW as u64 && list.rings[1] == part.rings[1];
            let is_done = list.walk.singles >= ENOUGH && list.walk.is_at_an_end() && !may_end;
            let is_new = is_whole(&part.walk) && !(is_scrap && list.rings[0] == part.rings[0]);
            match part.seam {
                _ if part.is_called_start && list.walk.stretch < ENOUGH => false,
                Seam::Clear if is_scrap && is_new || list.is_in_prose && !part.is_in_prose => false,
                Seam::Clear if is_new && list.walk.misfits > 0 && list.walk.stretch < ENOUGH => {
                    false
                }
                Seam::Clear if part.is_in_prose && is_whole(&list.walk) => false,
                _ if part.goes_on || is_whole(&part.walk) && !is_new => true,
                Seam::Clear => !(is_done || is_new || list.is_in_prose || part.is_in_prose),
                Seam::Faint if is_new => is_scrap,
                Seam::Faint => !is_whole(&list.walk) || part.walk.singles < ENOUGH,
                _ => true,
            }
        };
        match self.lists.last_mut().filter(is_one) {
            Some(list) => {
                (list.records.end, list.walk) = (part.records.end, self.joined);
                (list.rings[1], list.is_in_prose) =
                    (part.rings[1], list.is_in_prose && part.is_in_prose);
            }
            None => {
                self.joined = part.walk;
                self.lists.push(part);
            }
        }
    }
}
