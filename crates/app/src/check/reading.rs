//! How a list was read, or why it could not be, in words.

use jiulianhuan::Move;
use jiulianhuan::check::{Cause, Doubt, Feature, MAX_LISTS, MAX_RINGS, ReadError, Twelve, Written};

use super::quote;
use crate::{Complaint, Messages, say};

/// Where the user can say more about a list: in the command's flags, or in the page's fields.
#[derive(Clone, Copy, Debug)]
pub enum Controls {
    Flags,
    Fields,
}

impl Messages {
    pub fn reading(&self, features: &[Feature]) -> String {
        let features = features.iter().filter_map(|feature| {
            Some(match feature {
                Feature::RingsWithDirection => say!(self, "read-rings-with-direction"),
                Feature::RingsAlone => say!(self, "read-rings-alone"),
                Feature::Actions => say!(self, "read-actions"),
                Feature::StatesAlone => say!(self, "read-states-alone"),
                Feature::StatesBeside => say!(self, "read-states-beside"),
                Feature::RingOneRight => say!(self, "read-ring-one-right"),
                Feature::StateColumn(column) => {
                    say!(self, "read-state-column", column = *column)
                }
                Feature::Numbered => say!(self, "read-numbered"),
                Feature::Twelve(Twelve::Ring) => say!(self, "read-twelve-ring"),
                Feature::Twelve(Twelve::Pair) => say!(self, "read-twelve-pair"),
                Feature::Twelve(Twelve::Both) => say!(self, "read-twelve-both"),
                Feature::DigitsRunTogether => say!(self, "read-digits"),
                Feature::BarePair => say!(self, "read-bare-pair"),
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

    /// Why a text, or a list in it, cannot be judged.
    pub fn read_error(&self, error: &ReadError, controls: Controls) -> Complaint {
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
            ReadError::Unsure(doubt) => self.doubt(doubt, controls).at(doubt.place.span.clone()),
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

    fn doubt(&self, doubt: &Doubt, controls: Controls) -> Complaint {
        let line = doubt.place.line.to_string();
        let misfits = || {
            say!(
                self,
                "list-unsure",
                line = line.as_str(),
                misfits = doubt.misfits,
                count = doubt.moves
            )
        };
        let (cause, fix) = match doubt.cause {
            Cause::Verbs => (misfits(), self.way_out("unsure-verbs", controls)),
            Cause::Symbols => (misfits(), self.way_out("unsure-symbols", controls)),
            Cause::Words => (
                say!(self, "list-unsure-words", line = line.as_str()),
                self.way_out("unsure-words", controls),
            ),
            Cause::RowsLeftOut => (
                say!(self, "list-uncounted", line = line.as_str()),
                say!(self, "list-uncounted-fix"),
            ),
            _ => (misfits(), self.way_out("unsure-moves", controls)),
        };
        Complaint::new(cause).fix(fix)
    }

    /// The best reading of a list that was refused: its layout, and then its first moves.
    pub fn attempt(&self, error: &ReadError, text: &str) -> Vec<String> {
        let ReadError::Unsure(doubt) = error else { return Vec::new() };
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
