//! What the columns of a sample of records could be, going by what they do.

use super::cuts::by_frequency;
use super::fields::{Field, Noun};
use super::fit::Fit;
use super::layout::{Numbering, Ways};
use super::records::Record;
use super::rows::{self, OFF, ON};
use super::states::{self, Form, OPEN_WIDTH, StateColumn};
use super::tokens::Kind;
use super::{Text, Written};
use crate::Position::{self, Off, On};
use crate::check::{OnOff, Options};
use crate::notation::RingOne;

/// Records that all have the same number of values.
pub struct Table<'a> {
    pub text: Text<'a>,
    pub records: Vec<&'a Record>,
    pub width: usize,
}

impl Table<'_> {
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &Field> + Clone {
        self.records.iter().map(move |record| &record.values[column])
    }

    /// Whether three quarters of a column pass `test`.
    pub fn mostly(&self, column: usize, test: impl Fn(&Field) -> bool) -> bool {
        self.cells(column).filter(|cell| test(cell)).count() * 4 >= self.records.len() * 3
    }

    pub fn is_constant(&self, column: usize) -> bool {
        self.mostly(column, |cell| {
            cell.kind != Kind::Row && cell.value == self.records[0].values[column].value
        })
    }

    /// Whether it counts up or down.
    pub fn counts(&self, column: usize) -> bool {
        let steps = || self.cells(column).zip(self.cells(column).skip(1));
        // The pair may take two numbers. In a few records, nothing else excuses a skip.
        let has_pair = self
            .records
            .iter()
            .flat_map(|record| &record.values)
            .any(|cell| cell.last != cell.value || cell.value == 12);
        let strides = 1..=1 + u64::from(has_pair || self.records.len() > 3);
        let up = steps().filter(|(a, b)| strides.contains(&b.value.wrapping_sub(a.last))).count();
        let down = steps().filter(|(a, b)| strides.contains(&a.last.wrapping_sub(b.value))).count();
        let stride = |(a, b): (&Field, &Field)| b.value.wrapping_sub(a.value);
        let first = steps().next().map(stride).filter(|&first| first > 0 && self.records.len() > 3);
        let even = steps().filter(|&step| Some(stride(step)) == first).count();
        let opens = column == 0 && self.width > 1 && self.records[0].values[0].value <= 1;
        self.mostly(column, |cell| cell.noun == Noun::Step)
            || self.mostly(column, |cell| {
                cell.kind == Kind::Number && cell.noun != Noun::Ring && cell.last <= cell.value + 1
            }) && (self.records.len() > 2 || opens)
                && up.max(down).max(even) * 4 >= (self.records.len() - 1) * 3
    }

    fn is_digits(&self, cell: &Field) -> bool {
        cell.kind == Kind::Number
            && cell.noun == Noun::None
            && self.text.at(cell.span).chars().all(|c| matches!(c, '0' | '1' | '０' | '１'))
    }

    /// Whether it has nothing but the digits 0 and 1.
    pub fn is_binary(&self, column: usize) -> bool {
        self.cells(column).filter(|cell| self.is_digits(cell)).count() * 6 >= self.records.len() * 5
    }

    /// Ring 1 moves most, whatever the list calls it.
    pub fn numberings(&self, column: usize) -> Vec<Numbering> {
        let commonest = by_frequency(self.cells(column).map(|cell| cell.value))[0].0;
        let other = match commonest {
            _ if self.records.len() < 5 => None,
            0 => Some(Numbering::FromZero),
            2..=64
                if self.records.len() >= 8
                    && self.mostly(column, |cell| cell.value <= commonest) =>
            {
                Some(Numbering::FromHandle(commonest))
            }
            _ => None,
        };
        [Numbering::Usual].into_iter().chain(other).collect()
    }

    /// How many records have a known word for on, and how many for off.
    pub fn worded(&self) -> [usize; 2] {
        [On, Off].map(|way| {
            self.records
                .iter()
                .filter(|record| record.words.way.is_some_and(|(to, _)| to == way))
                .count()
        })
    }

    /// What else has two values that the ring does not explain. Where there is such a thing it must be
    /// the direction, or a list with wrong directions would pass for one with none.
    pub fn ways(
        &self,
        ring: impl Fn(&Record) -> Written,
        skip: impl Fn(usize) -> bool,
    ) -> Option<Ways> {
        let among = |is_kind: fn(Written) -> bool| -> Vec<_> {
            self.records.iter().filter(|record| is_kind(ring(record))).collect()
        };
        let kinds =
            [among(|mv| mv == Written::Ring(1, None)), among(|mv| mv == Written::Pair(None))];
        let varies = |has: &dyn Fn(&Record) -> bool| {
            kinds.iter().any(|alike| {
                let count = alike.iter().filter(|record| has(record)).count();
                count.min(alike.len() - count) * 5 >= alike.len().max(1)
            })
        };
        let misfits = |way: &dyn Fn(&Record) -> Position| {
            Fit::of(self.records.iter().map(|record| ring(record).going(way(record)))).misfits
        };
        let is_minus = |record: &&Record| {
            let before = &self.text.text[..record.span.start as usize];
            self.text
                .at(record.span)
                .strip_prefix(['-', '−'])
                .is_some_and(|rest| rest.starts_with(char::is_numeric))
                && !before.ends_with(char::is_numeric)
        };
        let plus = self.records.iter().filter(|record| record.words.sign == Some(On)).count();
        let minus = self.records.iter().filter(|record| record.words.sign == Some(Off)).count();
        if plus * minus > 0 && (plus + minus) * 2 > self.records.len()
            || self.records.iter().copied().filter(is_minus).count() * 3 >= self.records.len()
        {
            return Some(Ways::Signs);
        }
        if plus == self.records.len() {
            return Some(Ways::Signs);
        }
        // More such columns are a state.
        let binary =
            (0..self.width).filter(|&column| !skip(column) && self.is_binary(column)).count();
        let bits = (0..self.width).filter(|&column| {
            !skip(column)
                && binary < 3
                && self.cells(column).all(|cell| {
                    cell.kind == Kind::Number
                        && cell.last <= 1
                        && cell.span.end == cell.span.start + 1
                })
        });
        let bits = bits.filter(|&column| {
            varies(&|record| record.values[column].value == 1)
                || self.records.len() < 5 && !self.is_constant(column)
        });
        let bits = bits.rev().flat_map(|column| {
            let given = self.text.verbs.and_then(|verbs| verbs.on.parse().ok());
            [1, 0].map(|on| given.unwrap_or(on)).map(|on| {
                (
                    misfits(&|record| Position::on_if(record.values[column].value == on)),
                    Ways::Bits(column, on),
                )
            })
        });
        let words = || (0..64).map(|bit| 1u64 << bit);
        let verbs = words()
            .filter(|word| varies(&|record| record.words.stock & word != 0))
            .flat_map(|word| {
                let (with, without): (Vec<&Record>, Vec<_>) =
                    self.records.iter().partition(|record| record.words.stock & word != 0);
                let share = |records: &[&Record], other| {
                    records.iter().filter(|record| record.words.stock & other != 0).count() * 10
                        / records.len()
                };
                let other =
                    words().find(|&other| share(&with, other) == 0 && share(&without, other) >= 8);
                [Off, On].map(|to| {
                    (
                        misfits(&|record| if record.words.stock & word != 0 { to } else { !to }),
                        Ways::Verbs { word, to, other },
                    )
                })
            });
        bits.chain(verbs).min_by_key(|&(misfits, _)| misfits).map(|(_, ways)| ways)
    }

    /// Every way to read a column, or a run of columns, as states.
    pub fn states(&self, sets: bool, options: &Options) -> Vec<StateColumn> {
        let is_bit = |column| {
            self.mostly(column, |cell| {
                self.is_digits(cell) && self.text.at(cell.span).chars().count() == 1
            })
        };
        let mut ranges: Vec<_> = (0..self.width)
            .filter(|&column| {
                self.is_binary(column) || self.mostly(column, |cell| cell.kind == Kind::Row)
            })
            .map(|column| column..column + 1)
            .collect();
        for run in Vec::from_iter(0..self.width)
            .chunk_by(|&a, &b| is_bit(a) && is_bit(b))
            .filter(|run| run.len() > 1)
        {
            // A column of directions may stand next to them.
            let (start, end) = (run[0], run[0] + run.len());
            ranges.retain(|range| !(start..end).contains(&range.start));
            ranges.extend(
                [start..end, start + 1..end, start..end - 1]
                    .into_iter()
                    .filter(|range| range.len() > 2),
            );
        }
        let mut columns = Vec::new();
        let several =
            ranges.iter().filter(|range| range.len() == 1 && !is_bit(range.start)).count() > 1;
        for (nth, values) in (1..).zip(ranges) {
            let mut written = std::collections::BTreeMap::new();
            let cells = self
                .records
                .iter()
                .filter_map(|record| states::span_of(&record.values[values.clone()]))
                .map(|span| self.text.at(span));
            // A word of two letters, such as "foo", looks like a state but never changes.
            if self.records.len() > 1
                && by_frequency(cells.clone()).len() == 1
                && cells
                    .clone()
                    .all(|cell| cell.is_ascii() && cell.starts_with(char::is_alphabetic))
            {
                continue;
            }
            let (mut widths, mut marks) = (Vec::new(), Vec::new());
            for cell in cells.clone() {
                let before = marks.len();
                rows::marks(cell, |mark, symbol| {
                    marks.push(mark);
                    written.entry(mark).or_insert(symbol);
                });
                widths.push(marks.len() - before);
            }
            let Some(&first) = marks.first() else { continue };
            let (widths, marks) = (by_frequency(widths), by_frequency(marks));
            let is_stripped = widths.len() > 1
                && cells
                    .clone()
                    .all(|cell| cell == "0" || cell.starts_with('1') && !cell.contains([' ', ',']));
            let (usual, other) = (marks[0].0, marks.get(1).map_or(marks[0].0 ^ 1, |mark| mark.0));
            let given = options.symbols.as_ref().and_then(|symbols| {
                Some(Form::Symbols(rows::mark(&symbols.on)?, rows::mark(&symbols.off)?))
            });

            let (on, off) = if usual == ON || other == ON {
                (ON, usual ^ other ^ ON)
            } else if other == first {
                (other, usual)
            } else {
                (usual, other)
            };
            let forms = match given {
                Some(form) => vec![form],
                None if is_stripped => vec![Form::Stripped],
                None if self.records.len() < 5 && on == ON => vec![Form::Symbols(on, off)],
                None => vec![Form::Symbols(on, off), Form::Symbols(off, on)],
            };
            let sides =
                options.ring_one.map_or(vec![RingOne::Left, RingOne::Right], |side| vec![side]);
            for (form, &ring_one) in
                forms.into_iter().flat_map(|form| sides.iter().map(move |side| (form, side)))
            {
                let width = match (form, ring_one) {
                    (Form::Stripped, RingOne::Right) => OPEN_WIDTH,
                    (Form::Stripped, _) => widths.iter().map(|width| width.0).max().unwrap_or(1),
                    _ => widths[0].0,
                };
                let symbol = |mark| written.get(&mark).copied().unwrap_or("").to_string();
                let symbols = match form {
                    Form::Symbols(on, off) if (on, off) != (ON, OFF) => {
                        Some(OnOff { on: symbol(on), off: symbol(off) })
                    }
                    _ => None,
                };
                let among = several.then_some(nth);
                columns.push(StateColumn {
                    values: values.clone(),
                    form,
                    width,
                    ring_one,
                    is_before: false,
                    among,
                    symbols,
                });
            }
        }
        let lists = (0..self.width)
            .filter(|&column| sets && self.cells(column).any(|cell| cell.last > cell.value + 1));
        columns.extend(lists.map(|column| StateColumn {
            values: column..column + 1,
            form: Form::RingsOn,
            width: OPEN_WIDTH,
            ring_one: RingOne::Left,
            is_before: false,
            among: None,
            symbols: None,
        }));
        columns
    }
}
