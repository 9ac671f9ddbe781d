//! The one gate before any verdict. What does not pass it is a question, or no list at all.
//!
//! | Verdict | Is given only if |
//! | --- | --- |
//! | Any | Nothing inside the list is unclear |
//! | Correct | The text is plain, or the list is too long to be right by chance; and no move trails after it |
//! | A fault | The reading is sound, and no move near the fault could be something else |
//! | A fault at either end | The text is plain, or nothing beyond that end could be more of the list |
//!
//! A text is plain when it is nothing but moves in known words. The user's `lines` open the gate.

use super::evidence::{Evidence, Setting};
use super::passage::LOOK;
use super::read::class::{BLANK, HASH, OPENS, TELLING, WAY};
use super::read::{Record, Span, What};
use super::thresholds::{LIKELY_RINGS, NEAR};
use super::walk::solution_length;
use super::{Cause, List, Options, Source, Verdict};

/// A cause, and the text that it is about.
pub type Question = (Cause, Vec<Span>);

/// Are these moves? If none names one, or the user has said that they do, what moves are they?
fn about(records: &[Record], is_given: bool) -> Question {
    let is_unread =
        is_given || !records.iter().any(|it| it.names_a_move() || it.what == What::State);
    let cause = if is_unread { Cause::Unreadable } else { Cause::Words };
    (cause, records.iter().map(|record| record.span).collect())
}

/// A move on the line where a list ends, or a lone one below it, may be its real end.
fn trailing_move(setting: &Setting, first: &Record) -> Option<Span> {
    let same_line = setting.after.iter().take_while(|it| !it.has(OPENS));
    let said = setting.after.iter().filter(|it| it.names_a_move() && !it.has(TELLING | HASH));
    let is_alike = |it: &&Record| {
        it.value <= 2 && it.wording == first.wording && it.to.is_some() >= first.to.is_some()
    };
    let lone = said.clone().next().filter(|it| is_alike(it) && said.count() == 1);
    same_line.filter(|it| it.to.is_some()).chain(lone).map(|it| it.span).next()
}

impl List<'_> {
    /// What must be asked before its verdict is given.
    pub(super) fn question(
        &self,
        evidence: &Evidence,
        setting: &Setting,
        options: &Options,
    ) -> Option<Question> {
        let (census, is_right) = (&self.census, self.report.verdict == Verdict::Shortest);
        let is_given = !options.lines.is_empty();
        let place = census.misfit.unwrap_or(census.opening[0].1.span);
        let is_borne_out = if is_right { evidence.is_proven } else { evidence.is_sound };
        let (cause, span) = match (census.uncounted, self.stray_step(setting)) {
            _ if !census.unclear.is_empty() => return Some(about(&census.unclear, is_given)),
            (_, Some(step)) => (Cause::Ends, step),
            (Some(span), _) if !is_right => (Cause::RowsLeftOut, span),
            _ if self.lacks_top_ring() => (Cause::TopRing(self.route.rings() + 1), place),
            _ if is_given || options.basis.is_some() => return None,
            _ if !is_borne_out => (evidence.cause, place),
            _ if is_right => (Cause::Ends, trailing_move(setting, &census.opening[0].1)?),
            _ => match self.shaky(evidence.is_plain) {
                shaky if !shaky.is_empty() && census.walk.steps > 1 => {
                    return Some(about(&shaky, false));
                }
                _ => self.open_end(setting).filter(|_| !evidence.is_plain)?,
            },
        };
        Some((cause, vec![span]))
    }

    /// The numbers of its first step and its last, if it counts up.
    fn steps(&self) -> Option<(u64, u64)> {
        let first = self.census.opening.iter().find_map(|it| it.1.step)?.0;
        Some((first, self.census.last.step?.0)).filter(|&(first, last)| first <= last)
    }

    /// What stands where the numbering shows that another step should, and was not read as one.
    fn stray_step(&self, setting: &Setting) -> Option<Span> {
        let ((first, last), is_right) = (self.steps()?, self.report.verdict == Verdict::Shortest);
        let is_next = |it: &&Record| {
            it.step.is_some_and(|step| (1..=NEAR).contains(&step.0.wrapping_sub(last)))
                && !it.has(HASH)
                && (it.names_a_move() || it.has(WAY) || !is_right)
        };
        let above = setting.before.as_ref().filter(|_| first > 1);
        above.or(setting.after.iter().find(is_next)).map(|record| record.span)
    }

    /// The moves that could be something else, and stand near a problem or an end that falls short.
    /// In plain text of one look, what is taken for a move by mistake can only be one too many.
    fn shaky(&self, is_plain: bool) -> Vec<Record> {
        let (census, report) = (&self.census, &self.report);
        let end = (report.end != Some(self.route.goal())).then_some((census.walk.singles, 0));
        let look = |it: &Record| (it.form & (LOOK | BLANK), it.step.is_some());
        let mut samples =
            census.shaky.iter().map(|it| &it.1).chain(census.opening.last().map(|it| &it.1));
        let is_even = is_plain && samples.all(|it| look(it) == look(&census.last));
        let faults = report.problems.iter().filter(|it| !is_even || it.right.is_empty());
        let faults = faults.map(|it| (it.number, it.wrong)).chain(end);
        let near = faults.map(|it| it.0.saturating_sub(NEAR)..=it.0.saturating_add(it.1.max(1)));
        let shaky = census.shaky.iter().filter(|it| near.clone().any(|near| near.contains(&it.0)));
        shaky.map(|it| it.1).collect()
    }

    /// A list may fail at its start, or stop short, only because some of it was not recognised.
    fn open_end(&self, setting: &Setting) -> Option<(Cause, Span)> {
        let (walk, first) = (&self.census.walk, self.census.opening[0].1);
        let fault = self.report.problems.first().map(|problem| problem.number);
        let is_assumed = matches!(self.sources[1], Source::Moves | Source::Usual);
        if fault.is_some() && walk.misfits == 0 && is_assumed {
            return Some((Cause::Start, first.span));
        }
        let is_move = |it: &Record| {
            let is_alike = it.to.is_some() >= first.to.is_some();
            it.names_a_move() && is_alike && !it.has(!first.form & (TELLING | HASH))
        };
        let is_early = fault.is_none_or(|number| number <= NEAR || walk.misfits == 0);
        let may_open = |it: &Record| it.value <= 2 && self.steps().is_none();
        let before = setting.before.filter(|it| is_early && (is_move(it) || may_open(it)));
        let is_nearly_done = self.route.len() <= walk.singles.saturating_add(NEAR);
        let may_go_on =
            |it: &Record| is_move(it) || it.what == What::Unread || is_nearly_done && it.has(WAY);
        let after = setting.after.iter().copied().find(may_go_on);
        let after = after.filter(|_| self.report.verdict == Verdict::Unfinished);
        let middle = self.steps().filter(|steps| steps.0 > NEAR).map(|_| first);
        middle.or(before).or(after).map(|record| (Cause::Ends, record.span))
    }

    /// A list that lacks the one move of its highest ring is legal, and wasteful for a ring fewer.
    fn lacks_top_ring(&self) -> bool {
        let is_one_short = |all: u64| self.moves().abs_diff(all - 1) <= all / LIKELY_RINGS;
        (self.report.verdict, self.sources[0]) == (Verdict::Wasteful, Source::Moves)
            && solution_length(self.route.rings() + 1).is_some_and(is_one_short)
    }
}
