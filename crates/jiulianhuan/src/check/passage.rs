//! A stretch of records, played as moves and states.

use std::ops::ControlFlow::{self, Continue};

use super::read::class::*;
use super::read::{Record, Role, Span, Survey, Tape, Text, What};
use super::reading::Reading;
use super::thresholds::AHEAD;
use super::{Basis, OnOff, Options, Twelve, Written};
use crate::{Position, State};

/// The classes by which one way of writing a move differs from another.
pub const LOOK: Class = SEVERAL | WAY_FIRST | RING | COLON;

#[derive(Debug)]
pub struct Passage<'a> {
    pub text: &'a str,
    verbs: Option<OnOff>,
    pub tape: Tape,
    pub survey: Survey,
    pub reading: Reading,
}

#[derive(Clone, Copy)]
pub enum Event {
    Move(Entry),
    /// The list says that this is how the rings now stand.
    State(Span),
    Passed(Role),
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub written: Written,
    pub seam: Seam,
    /// If its step number does not follow: the one before, and the one that would.
    pub jump: Option<(u64, u64)>,
}

/// What the author has put between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seam {
    /// Nothing, or nothing that the numbering does not run across.
    #[default]
    None,
    /// A blank line, or a change of wording.
    Faint,
    /// Dots, with nothing to show how many moves they stand for.
    Dots,
    /// Other text, or numbering that starts again.
    Clear,
}

/// What the records so far leave for the next.
#[derive(Default)]
struct Since {
    seam: Seam,
    has_dots: bool,
    /// The last step number, and how many entries and single moves there have been from it on.
    step: Option<[u64; 3]>,
    form: Class,
    /// The last state, and that state as read where states are the moves.
    shown: Option<Span>,
    state: Option<State>,
    /// The last two rings.
    rings: [usize; 2],
}

impl Since {
    /// Steps may count lines, entries or single moves, and may count down.
    fn leads_to(&self, number: u64) -> bool {
        let Some([last, entries, singles]) = self.step else { return false };
        [1, entries, singles].contains(&number.wrapping_sub(last))
            || number > 1 && [1, singles].contains(&last.wrapping_sub(number))
    }

    #[inline(always)]
    fn entry(&mut self, record: &Record, written: Written) -> Entry {
        let is_faint =
            record.has(BLANK) || record.has(OPENS) && (record.form ^ self.form) & LOOK != 0;
        let seam = self.seam.max(if is_faint { Seam::Faint } else { Seam::None });
        let (seam, jump) = match (self.step, record.step) {
            (_, Some((number, _))) if self.leads_to(number) => (Seam::None, None),
            (Some([last, ..]), Some((0 | 1, _))) if last > 1 => (Seam::Clear, None),
            // In Markdown every item may be "1."
            (Some([last, _, singles]), Some((2.., _))) => {
                (seam, Some((last, last.saturating_add(singles))))
            }
            _ => (seam, None),
        };
        let step = record.step.map(|(number, _)| [number, 0, 0]).or(self.step);
        self.step = step.map(|it| [it[0], it[1] + 1, it[2].saturating_add(written.singles())]);
        self.rings =
            if let Written::Ring(ring, _) = written { [self.rings[1], ring] } else { [2, 1] };
        (self.seam, self.form) = (Seam::None, record.form);
        Entry { written, seam, jump }
    }
}

impl<'a> Passage<'a> {
    pub fn new(text: &'a str, tape: Tape, options: &Options) -> Self {
        let (survey, verbs) = (Survey::take(&tape, options), options.verbs.clone());
        let mut passage = Self { text, verbs, tape, survey, reading: Reading::default() };
        passage.choose_reading(options);
        passage
    }

    pub fn text(&self) -> Text<'_> {
        Text { text: self.text, verbs: self.verbs.as_ref() }
    }

    pub fn basis(&self) -> Basis {
        self.survey.basis.unwrap_or(Basis::Rings)
    }

    /// Calls `each` with every event, its record and that record's index.
    #[inline]
    pub fn play(&self, mut each: impl FnMut(Event, &Record, usize) -> ControlFlow<()>) {
        let mut since = Since { state: self.reading.start.clone(), ..Since::default() };
        let mut records = self.tape.records().enumerate();
        while let Some((index, record)) = records.next() {
            let role = self.survey.role(&record, || {
                let coming = records.clone().take(AHEAD).map(|it| it.1);
                let next = coming
                    .filter(Record::names_a_move)
                    .find(|it| it.step.is_some() || !it.has(TELLING));
                let next = next.and_then(|next| next.step).map(|step| step.0);
                // A heading may name the steps that it stands over.
                let own = record.step.filter(|it| it.1 < record.span && Some(it.0) != next);
                own.is_some_and(|(number, _)| since.leads_to(number) || next == Some(number + 1))
            });
            if self.take(&record, role, &mut since, |event| each(event, &record, index)).is_break()
            {
                return;
            }
        }
    }

    #[inline(always)]
    fn take(
        &self,
        record: &Record,
        role: Role,
        since: &mut Since,
        mut emit: impl FnMut(Event) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let is_owned =
            self.survey.owns_state(record) && (self.survey.has_states || role == Role::State);
        let state = record.state.filter(|_| is_owned).map(|it| it.1);
        let written = match role {
            Role::Move => self.written(record, since),
            Role::State if self.basis() == Basis::States => self.change(record, since),
            Role::State => Ok(None),
            // A state beside words that cannot be read shows their move.
            _ => state
                .filter(|_| record.what == What::Unread)
                .and_then(|it| self.between(since.shown?, it))
                .map(|it| Some(Written::between(&it[0], &it[1])))
                .ok_or(role),
        };
        let written = match written {
            Ok(written) => written,
            Err(role) => {
                since.has_dots |= record.what == What::Dots;
                let seams = [(What::Remark, Seam::None), (What::Dots, Seam::Dots)];
                let seam = seams.iter().find(|it| it.0 == record.what).map(|it| it.1);
                since.seam = since.seam.max(seam.unwrap_or(Seam::Clear));
                return emit(Event::Passed(role));
            }
        };
        let (before, after) =
            if self.reading.is_state_first { (state, None) } else { (None, state) };
        before.map_or(Continue(()), |span| emit(Event::State(span)))?;
        if let Some(written) = written {
            if let Some(count) = std::mem::take(&mut since.has_dots)
                .then(|| self.left_out(record, written, since))
                .flatten()
            {
                (since.seam, since.step, since.form) = (Seam::None, None, record.form);
                let entry =
                    Entry { written: Written::LeftOut(count), seam: Seam::None, jump: None };
                if count > 0 {
                    emit(Event::Move(entry))?
                }
            }
            emit(Event::Move(since.entry(record, written)))?;
        }
        since.shown = state.or(since.shown);
        after.map_or(Continue(()), |span| emit(Event::State(span)))
    }

    #[inline(always)]
    fn written(&self, record: &Record, since: &Since) -> Result<Option<Written>, Role> {
        let (survey, reading) = (&self.survey, &self.reading);
        // A word that stands in every record says nothing, where the states show the real ways.
        let to = record.to.filter(|_| !(survey.has_one_way && survey.has_states)).or_else(|| {
            let nth = reading
                .first_verb
                .and(survey.wordings.iter().position(|it| it.0 == record.wording))?;
            Some(Position::on_if((reading.first_verb == Some(Position::On)) == (nth == 0)))
        });
        // No pair can come straight after rings 2 and 1.
        let may_be_pair = reading.twelve == Some(Twelve::Pair)
            || reading.twelve == Some(Twelve::Both) && since.rings != [2, 1];
        Ok(Some(match (record.what, char::from_u32(record.value)) {
            (What::Action, Some('p')) => Written::Ring(1, to),
            (What::Action, Some('q')) => Written::BehindLead,
            (What::Action, _) if reading.is_q_written_as_r => Written::BehindLead,
            (What::Ring, _) if !(matches!(record.value, 12 | 21) && may_be_pair) => {
                Written::Ring(reading.ring(record.value).ok_or(Role::Stray)?, to)
            }
            _ => Written::Pair(to),
        }))
    }

    /// The move to a record's state from the last. A chain that is wrapped or summed up may repeat one.
    fn change(&self, record: &Record, since: &mut Since) -> Result<Option<Written>, Role> {
        let state = record.state.and_then(|it| self.state_at(it.1)).ok_or(Role::Stray)?;
        let may_repeat = since.shown.is_none()
            || since.seam == Seam::Clear
            || record.has(OPENS) && record.has(SEVERAL)
            || (record.form ^ since.form) & (START | IN_PROSE) != 0;
        let before = since.state.replace(state.clone()).filter(|it| !may_repeat || *it != state);
        let Some(before) = before else { return Ok(None) };
        Ok(Some(match Written::between(&before, &state) {
            Written::Jump if since.has_dots => {
                (since.has_dots, since.seam, since.step) = (false, Seam::None, None);
                before
                    .rank()
                    .abs_diff(&state.rank())
                    .to_u64()
                    .map_or(Written::Jump, Written::LeftOut)
            }
            written => written,
        }))
    }

    fn between(&self, before: Span, after: Span) -> Option<[State; 2]> {
        Some([self.state_at(before)?, self.state_at(after)?])
    }

    /// How many single moves the dots before a move stand for.
    fn left_out(&self, record: &Record, written: Written, since: &Since) -> Option<u64> {
        let states = since.shown.zip(record.state).filter(|_| !self.reading.is_state_first);
        if let Some([from, to]) = states.and_then(|(before, after)| self.between(before, after.1)) {
            return from.rank().abs_diff(&to.rank()).to_u64()?.checked_sub(written.singles());
        }
        let [last, _, singles] = since.step?;
        record.step?.0.abs_diff(last).checked_sub(singles)
    }
}
