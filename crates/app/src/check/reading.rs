//! How a list was read, or why it could not be, in words.

use std::ops::RangeInclusive;

use jiulianhuan::Move;
use jiulianhuan::check::{Cause, Doubt, Feature, MAX_LISTS, MAX_RINGS, ReadError, Twelve, Written};

use super::{Lines, quote};
use crate::{Complaint, Messages, say};

/// The most lines that one sentence names.
const NAMED: usize = 8;

/// Where the user can say more about a list: in the command's flags, or in the page's fields.
#[derive(Clone, Copy, Debug)]
pub enum Controls {
    Flags,
    Fields,
}

/// The lines that have a list judged as it was read; and those without the lines in doubt, if the
/// doubt is about them and they hold no other moves.
pub(super) fn answers(doubt: &Doubt, given: &[RangeInclusive<usize>]) -> (Lines, Option<Lines>) {
    let all = Lines(if given.is_empty() { vec![doubt.extent.clone()] } else { given.into() });
    let are_apart = matches!(doubt.cause, Cause::Words | Cause::Unreadable)
        && doubt.lines.iter().all(|line| doubt.read.binary_search(line).is_err());
    let rest = Some(all.without(&doubt.lines)).filter(|rest| are_apart && !rest.0.is_empty());
    (all, rest)
}

impl Messages {
    /// A list of the first `most`, with dots for the rest.
    pub(super) fn first_few(&self, all: &[impl ToString], most: usize) -> String {
        let more = (all.len() > most).then(|| "…".into());
        self.list(all.iter().take(most).map(ToString::to_string).chain(more))
    }

    pub fn reading(&self, features: &[Feature]) -> String {
        let features = features.iter().filter_map(|feature| {
            Some(match feature {
                Feature::RingsWithDirection => say!(self, "read-rings-with-direction"),
                Feature::RingsAlone => say!(self, "read-rings-alone"),
                Feature::Actions => say!(self, "read-actions"),
                Feature::StatesAlone => say!(self, "read-states-alone"),
                Feature::StatesBeside => say!(self, "read-states-beside"),
                Feature::RingOneRight => say!(self, "read-ring-one-right"),
                Feature::Numbered => say!(self, "read-numbered"),
                Feature::Twelve(Twelve::Ring) => say!(self, "read-twelve-ring"),
                Feature::Twelve(Twelve::Pair) => say!(self, "read-twelve-pair"),
                Feature::Twelve(Twelve::Both) => say!(self, "read-twelve-both"),
                Feature::DigitsRunTogether => say!(self, "read-digits"),
                Feature::Guessed(words, to) => {
                    say!(self, "read-guessed", words = self.list(words.iter().cloned()), to = *to)
                }
                Feature::Signs => say!(self, "read-signs"),
                Feature::Bits => say!(self, "read-bits"),
                Feature::QWrittenAsR => say!(self, "read-q-as-r"),
                Feature::RingsFromZero => say!(self, "read-from-zero"),
                Feature::RingsFromHandle => say!(self, "read-from-handle"),
                Feature::Columns(count) => say!(self, "read-columns", count = *count),
                Feature::Ignored(words) => {
                    say!(self, "read-ignored", words = self.list(words.iter().cloned()))
                }
                Feature::Symbols(symbols) => {
                    say!(self, "read-symbols", on = symbols.on.as_str(), off = symbols.off.as_str())
                }
                Feature::ZerosDropped => say!(self, "read-zeros-dropped"),
                Feature::RingsOnListed => say!(self, "read-rings-on-listed"),
                _ => return None,
            })
        });
        features.collect::<Vec<_>>().join(&say!(self, "clause-separator"))
    }

    pub fn not_text(&self, controls: Controls) -> Complaint {
        Complaint::new(say!(self, "list-not-text")).fix(self.way_out("not-text", controls))
    }

    /// Why a text, or a list in it, cannot be judged. `given` are the lines that the user has named.
    pub fn read_error(
        &self,
        error: &ReadError,
        given: &[RangeInclusive<usize>],
        controls: Controls,
    ) -> Complaint {
        let complaint = |key: &str, limit: usize| {
            Complaint::new(say!(self, key, limit = limit)).fix(say!(self, &format!("{key}-fix")))
        };
        let settled = |name: &str| {
            Complaint::new(say!(self, &format!("list-{name}"))).fix(self.way_out(name, controls))
        };
        match error {
            ReadError::NoMoves => complaint("list-no-moves", 0),
            ReadError::TooManyLists => complaint("list-too-many-lists", MAX_LISTS),
            ReadError::TooManyRings { place } => Complaint {
                span: place.clone().map(|place| place.span),
                ..complaint("list-too-many-rings", MAX_RINGS)
            },
            ReadError::Ambiguous { place } => settled("ambiguous").at(place.span.clone()),
            ReadError::BadVerbs => settled("bad-verbs"),
            ReadError::BadSymbols => settled("bad-symbols"),
            ReadError::Unsure(doubt) => {
                self.doubt(doubt, given, controls).at(doubt.place.span.clone())
            }
            ReadError::NoSuchLine { lines } => complaint("list-no-such-line", *lines),
            ReadError::WidthDiffers { width, rings } => {
                Complaint::new(say!(self, "list-width-differs", width = *width, rings = *rings))
                    .fix(say!(self, "task-wrong-width-fix"))
            }
            ReadError::Task(error) => self.task_error(*error),
            other => Complaint::new(other.to_string()),
        }
    }

    fn way_out(&self, name: &str, controls: Controls) -> String {
        match controls {
            Controls::Flags => say!(self, &format!("list-{name}-fix")),
            Controls::Fields => say!(self, &format!("checker-{name}-fix")),
        }
    }

    fn doubt(
        &self,
        doubt: &Doubt,
        given: &[RangeInclusive<usize>],
        controls: Controls,
    ) -> Complaint {
        let (all, rest) = answers(doubt, given);
        let name = match (doubt.cause, &rest) {
            (Cause::Verbs, _) => "verbs",
            (Cause::Symbols, _) => "symbols",
            (Cause::Words, Some(_)) => "words",
            (Cause::Unreadable, Some(_)) => "unreadable",
            (Cause::Words, None) => "part",
            (Cause::Unreadable, None) => "wording",
            (Cause::Ends, _) => "ends",
            (Cause::Start, _) => "start",
            (Cause::TopRing(_), _) => "top-ring",
            (Cause::RowsLeftOut, _) => "gap",
            _ => "moves",
        };
        let rings = if let Cause::TopRing(rings) = doubt.cause { rings } else { 1 };
        let lines = self.first_few(&doubt.lines, NAMED);
        let extent = Lines(vec![doubt.extent.clone()]).write().replace('-', "–");
        let place = say!(self, "list-lines", lines = extent, count = doubt.extent.clone().count());
        let (count, key) = (doubt.lines.len(), format!("list-unsure-{name}"));
        let cause = say!(self, &key, place = place, lines = lines, count = count, rings = rings);
        let (all, rest) = (all.write(), rest.unwrap_or_default().write());
        let fix = match controls {
            Controls::Fields if !matches!(name, "wording" | "gap") => {
                say!(self, &format!("checker-unsure-{name}-fix"), rings = rings)
            }
            _ => say!(
                self,
                &format!("{key}-fix"),
                all = all,
                rest = rest,
                count = count,
                rings = rings,
                fewer = rings - 1
            ),
        };
        Complaint::new(cause).fix(fix)
    }

    /// The best reading of a list that was refused: its layout, and then its first moves.
    pub fn attempt(&self, error: &ReadError, text: &str) -> Vec<String> {
        let doubt = match error {
            ReadError::Unsure(it)
                if matches!(it.cause, Cause::Verbs | Cause::Symbols | Cause::Moves) =>
            {
                it
            }
            _ => return Vec::new(),
        };
        let moves = doubt.opening.iter().map(|(place, written)| {
            let name = match *written {
                Written::Ring(ring @ 1.., Some(to)) => self.move_name(Move::new(ring, to)),
                Written::Pair(Some(to)) => self.move_name(Move::pair(to)),
                Written::Ring(ring, _) => say!(self, "attempt-ring", ring = ring),
                Written::Pair(None) => say!(self, "attempt-pair"),
                Written::BehindLead => say!(self, "attempt-behind-lead"),
                _ => say!(self, "attempt-jump"),
            };
            let read =
                say!(self, "attempt-move", found = quote(&text[place.span.clone()]), move = name);
            say!(self, "note-line", line = place.line.to_string(), text = read)
        });
        let layout = say!(self, "attempt", reading = self.reading(&doubt.features));
        [layout].into_iter().chain(moves).collect()
    }
}
