//! Reads a list once, to find where it ends and what its task is.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::fit::Fit;
use super::layout::Layout;
use super::steps::StepCounter;
use super::tape::Tape;
use super::{Entry, Event, Seam, Span, Text, Written};
use crate::check::report::Notes;
use crate::check::{Cause, Remark};
use crate::{Position, State};

/// So many of the first moves are kept.
const OPENING: usize = 32;
/// A part with fewer moves is too little to be a list of its own.
const FEW: u64 = 3;
/// After so many moves, a reading that was inferred must look like a list.
const HOPELESS: u64 = 256;

#[derive(Debug, Default)]
pub struct Census {
    /// From its start, or its first move, to its last move.
    pub span: Span,
    /// How far the text was read to find that end.
    pub reached: usize,
    /// What was read, and how many events were taken from it. Any other range might read otherwise.
    pub range: Range<usize>,
    events: u64,
    pub singles: u64,
    pub left_out: u64,
    pub fit: Fit,
    pub first_misfit: Option<Span>,
    /// The first place where a misfit may be the reader's own.
    pub unclear: Option<(Span, Cause)>,
    pub opening: Vec<Entry>,
    pub last: Option<Entry>,
    pub highest: Option<(usize, Span)>,
    pub start: Option<State>,
    /// The most rings that a state shows, and the last state.
    pub width: Option<usize>,
    pub end: Option<Span>,
    pub directed: bool,
    pub numbered: bool,
    pub bare_pair: bool,
    /// Where 12 is first read as the pair, and as ring twelve.
    pub twelves: [Option<Span>; 2],
    pub tape: Tape,
    pub notes: [Notes; 3],
    /// A bit for each ring that has moved an odd number of times.
    moved: u64,
    /// Whether blank lines stand among its moves, and so end nothing.
    has_blanks: bool,
    suspect: Option<(Span, u64)>,
    counter: StepCounter,
    part: Option<Part>,
}

/// The moves since the last seam, which may yet turn out to be another list.
#[derive(Debug)]
struct Part {
    seam: Seam,
    /// Where the list ends if they are, whether it is whole there, and its highest ring.
    end: usize,
    was_whole: bool,
    was_level: bool,
    highest: usize,
    /// Their fit on their own, and whether any of the first fit worse after the list.
    alone: Fit,
    jars: bool,
    /// The fit of the first few to a start with all on, and to one with all off.
    fresh: [Fit; 2],
    /// Whether they open with a state that does not follow from the last.
    has_jumped: bool,
}

impl Census {
    pub fn take(text: Text, layout: &Layout, range: Range<usize>) -> Self {
        let mut census = Self { range: range.clone(), ..Self::default() };
        let reached = layout.read(text, range.clone(), |event| {
            // A hopeless reading must not run on over the lists that follow it.
            let is_hopeless =
                !layout.is_plain && census.fit.moves == HOPELESS && !census.fit.is_suggestive();
            if is_hopeless { Break(()) } else { census.add(event) }?;
            census.events += 1;
            Continue(())
        });
        let census = match census.part.as_ref().filter(|_| census.is_another_list(true)) {
            Some(part) if part.end < range.end => Self::take(text, layout, range.start..part.end),
            _ => census,
        };
        Self { reached, ..census }
    }

    /// Tells `sink` again just what was counted.
    pub fn read_again(
        &self,
        text: Text,
        layout: &Layout,
        mut sink: impl FnMut(Event) -> ControlFlow<()>,
    ) {
        let mut left = self.events;
        layout.read(text, self.range.clone(), |event| {
            let Some(fewer) = left.checked_sub(1) else { return Break(()) };
            left = fewer;
            sink(event)
        });
    }

    fn top(&self) -> usize {
        self.highest.map_or(0, |(ring, _)| ring)
    }

    /// Whether it has moved every ring from one side to the other.
    pub fn is_whole(&self) -> bool {
        let rings = self.moved.trailing_ones();
        rings as usize >= self.top().max(1) && self.moved.count_ones() == rings
    }

    fn is_another_list(&self, is_last: bool) -> bool {
        self.part.as_ref().is_some_and(|part| {
            let is_fresh = part.fresh.iter().any(|fit| fit.misfits == 0) && part.alone.moves >= FEW;
            let goes_higher = self.top() > part.highest && part.alone.moves >= FEW;
            match part.seam {
                Seam::Blank => part.jars && part.alone.moves >= FEW,
                Seam::Restart if part.jars => true,
                _ if part.was_whole => part.jars || !goes_higher,
                // The stages of one solution may have headings too, but then it gets somewhere.
                Seam::Heading if is_last && is_fresh && !self.fit.is_level() => true,
                _ => part.jars && (is_fresh || part.was_level),
            }
        })
    }

    #[inline]
    fn add(&mut self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Move(entry) => self.count(entry),
            Event::Start(state, span) => {
                self.start = Some(state.clone());
                self.span = if self.last.is_some() { self.span } else { span };
            }
            Event::State { span, shown, agrees } => {
                (self.width, self.end) = (self.width.max(Some(shown)), Some(span));
                self.span = self.span.join(span);
                if !agrees {
                    self.tape.spoil();
                }
            }
            Event::Seam(..) if self.is_another_list(false) => return Break(()),
            Event::Seam(Seam::Blank) if self.has_blanks || !self.is_whole() => {
                self.has_blanks = true
            }

            Event::Seam(seam) => {
                let (end, was_whole, highest) =
                    (self.span.end as usize, self.is_whole(), self.top());
                self.part = Some(Part {
                    seam,
                    end,
                    was_whole,
                    highest,
                    was_level: self.fit.is_level(),
                    alone: Fit::default(),
                    jars: false,
                    has_jumped: false,
                    fresh: [Position::On, Position::Off].map(Fit::starting),
                });
            }
            Event::Passed(span) => self.notes[0].add(span, || Remark::PassedOver),
            Event::Broken(span) => self.notes[1].add(span, || Remark::Unused { count: 1 }),
            Event::Supplied(span) => self.notes[1].add(span, || Remark::MoveFromState),
            Event::Unread(span) => {
                self.notes[1].add(span, || Remark::Unused { count: 1 });
                self.suspect = Some((span, self.fit.moves));
            }
            Event::Uncounted(span) => _ = self.unclear.get_or_insert((span, Cause::RowsLeftOut)),
        }
        Continue(())
    }

    #[inline]
    fn count(&mut self, entry: &Entry) {
        let written = entry.written;
        if self.opening.len() < OPENING {
            self.span =
                if self.last.is_some() || self.start.is_some() { self.span } else { entry.whole };
            self.opening.push(*entry);
        }
        (self.span, self.last) = (self.span.join(entry.whole), Some(*entry));
        let ring = match written {
            Written::Ring(ring, _) => {
                self.moved ^= 1 << (ring.wrapping_sub(1) % 64);
                ring
            }
            Written::Pair(to) => {
                self.moved ^= 0b11;
                self.bare_pair |= to.is_none() && !entry.twelve;
                2
            }
            Written::LeftOut(count) => {
                self.left_out = self.left_out.saturating_add(count);
                self.notes[2].add(entry.span, || Remark::RowsLeftOut { moves: count });
                self.counter = StepCounter::default();
                0
            }
            _ => 0,
        };
        if ring > self.top() {
            self.highest = Some((ring, entry.span));
        }
        if entry.twelve {
            self.twelves[usize::from(ring == 12)].get_or_insert(entry.span);
        }
        self.singles = self.singles.saturating_add(written.singles());
        self.directed |= written.to().is_some();
        self.tape.record(written);
        if let Some(remark) = self.counter.follow(entry) {
            self.notes[2].add(entry.label.map_or(entry.span, |label| label.span), || remark);
        }
        self.numbered |= entry.label.is_some();

        if entry.is_unclear {
            self.suspect = Some((entry.whole, self.fit.moves));
        }
        let fits = self.fit.take(written);
        if let Some(part) = &mut self.part {
            part.has_jumped |= written == Written::Jump && part.alone.moves == 0;
            let fits_alone =
                part.alone.take(written) || written == Written::Jump && part.alone.moves == 1;
            if part.alone.moves <= 4 && !part.has_jumped {
                part.fresh.iter_mut().for_each(|fit| _ = fit.take(written));
            }
            part.jars |= fits_alone
                && !fits
                && part.alone.moves <= if part.seam == Seam::Blank { 2 } else { 8 };
        }
        if !fits {
            self.first_misfit.get_or_insert(entry.span);
            let suspect = self.suspect.filter(|&(_, at)| self.fit.moves <= at + 2);
            self.unclear = self.unclear.or(suspect.map(|(span, _)| (span, Cause::Words)));
        }
    }
}
