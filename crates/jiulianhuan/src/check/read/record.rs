//! What is known of one move, state or stretch of prose from its own line, and a tape of such records.

use super::Span;
use super::class::Class;
use crate::Position::{self, Off, On};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum What {
    Ring,
    Pair,
    Action,
    State,
    /// A numbered step, or a ring and its ways, in which no one move can be read.
    Unread,
    Dots,
    Remark,
    #[default]
    Prose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub what: What,
    /// The ring's number, or the action's letter.
    pub value: u32,
    pub to: Option<Position>,
    /// The classes of its words, and those that its line gives it.
    pub form: Class,
    /// A hash of its unknown words, or 0.
    pub wording: u32,
    pub span: Span,
    /// Its step number, and where that is.
    pub step: Option<(u64, Span)>,
    /// The width of the state that it shows, and where that is.
    pub state: Option<(u64, Span)>,
}

impl Record {
    pub fn new(what: What, span: Span) -> Self {
        Self { what, span, ..Self::default() }
    }

    pub fn has(&self, form: Class) -> bool {
        self.form & form != 0
    }

    pub fn names_a_move(&self) -> bool {
        matches!(self.what, What::Ring | What::Pair | What::Action)
    }

    /// With its step number and its state.
    pub fn whole(&self) -> Span {
        [self.step, self.state].iter().flatten().fold(self.span, |all, part| all.join(part.1))
    }
}

/// Records at a few bytes each, so that a text is read once and its moves can be gone over often.
/// A record is seven numbers, with its spans counted from the end of the last. The tape has a byte
/// that says which of them differ from the last record's, and then those, at seven bits a byte.
#[derive(Clone, Debug, Default)]
pub struct Tape {
    bytes: Vec<u8>,
    last: [u64; 7],
    reached: u32,
}

impl Tape {
    #[inline]
    pub fn push(&mut self, record: &Record) {
        let reached = std::mem::replace(&mut self.reached, record.span.end);
        let pack = |it: Span| {
            u64::from(it.start.wrapping_sub(reached)) << 32 | u64::from(it.end - it.start)
        };
        let both = |part: Option<(u64, Span)>| part.map_or((0, 0), |it| (it.0 + 1, pack(it.1)));
        let ((step, step_span), (width, state)) = (both(record.step), both(record.state));
        let to = record.to.map_or(0, |to| 1 + u64::from(to == On));
        let head = u64::from(record.wording) << 32 | u64::from(record.value);
        let kind = width << 5 | to << 3 | record.what as u64;
        let fields = [head, kind, record.form, pack(record.span), step, step_span, state];
        let at = self.bytes.len();
        self.bytes.push(0);
        for (nth, (field, last)) in fields.into_iter().zip(self.last).enumerate() {
            let mut change = field ^ last;
            self.bytes[at] |= u8::from(change > 0) << nth;
            while change > 0 {
                self.bytes.push(change as u8 & 0x7F | if change > 0x7F { 0x80 } else { 0 });
                change >>= 7;
            }
        }
        self.last = fields;
    }

    pub fn records(&self) -> impl Iterator<Item = Record> + Clone {
        use What::*;
        let (mut bytes, mut fields, mut reached) = (self.bytes.iter(), [0u64; 7], 0u32);
        std::iter::from_fn(move || {
            let mut changed = *bytes.next()?;
            while changed > 0 {
                for shift in (0..).step_by(7) {
                    let byte = *bytes.next()?;
                    fields[changed.trailing_zeros() as usize] ^= u64::from(byte & 0x7F) << shift;
                    if byte < 0x80 {
                        break;
                    }
                }
                changed &= changed - 1;
            }
            let [head, kind, form, span, step, step_span, state] = fields;
            let unpack = move |it: u64| {
                let start = reached.wrapping_add((it >> 32) as u32);
                Span { start, end: start + it as u32 }
            };
            let both = |number: u64, span| number.checked_sub(1).map(|it| (it, unpack(span)));
            let what = [Ring, Pair, Action, State, Unread, Dots, Remark, Prose][kind as usize & 7];
            let to = [None, Some(Off), Some(On), None][kind as usize >> 3 & 3];
            let (span, step, state) = (unpack(span), both(step, step_span), both(kind >> 5, state));
            let (value, wording) = (head as u32, (head >> 32) as u32);
            reached = span.end;
            Some(Record { what, value, to, form, wording, span, step, state })
        })
    }
}

impl FromIterator<Record> for Tape {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Self {
        let mut tape = Self::default();
        records.into_iter().for_each(|record| tape.push(&record));
        tape
    }
}
