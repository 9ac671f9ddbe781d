//! What one move looks like in each format.

use std::io::{self, Write};

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::counter::Counter;
use super::picture::Picture;
use super::{Format, Listing, Words};
use crate::{Move, Moves, Play, Position};

/// A move of this ring or a higher one ends a line of [`Format::Compact`].
pub(super) const ENDS_LINE: usize = 5;

/// Written text, and the places in it that differ when the same moves come round again.
#[derive(Default)]
pub(super) struct Written {
    pub bytes: Vec<u8>,
    /// Where each step number ends, and how many steps into the text it is.
    pub numbers: Vec<(u32, u32)>,
    /// Where each state starts.
    pub states: Vec<u32>,
    pub steps: u32,
}

impl Written {
    pub fn clear(&mut self) {
        self.bytes.clear();
        self.numbers.clear();
        self.states.clear();
        self.steps = 0;
    }

    pub fn drain_to(&mut self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&self.bytes)?;
        self.clear();
        Ok(())
    }

    fn put(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    fn rings(&mut self, mv: Move, joiner: &str) -> &mut Self {
        if mv.is_pair() {
            self.put("1").put(joiner);
        }
        self.put(itoa::Buffer::new().format(mv.ring()))
    }

    fn number(&mut self, step: &Counter, width: usize, fill: u8) -> &mut Self {
        let padded = self.bytes.len() + width.saturating_sub(step.digits().len());
        self.bytes.resize(padded, fill);
        self.bytes.extend_from_slice(step.digits());
        self.numbers.push((self.bytes.len() as u32, self.steps));
        self
    }

    fn state(&mut self, picture: &Picture) -> &mut Self {
        self.states.push(self.bytes.len() as u32);
        self.bytes.extend_from_slice(&picture.bytes);
        self
    }
}

/// Walks a listing's window and writes it one move at a time.
pub(super) struct MoveWriter<'a> {
    pub moves: Moves,
    /// The number of the last step written.
    pub step: Counter,
    pub picture: Picture,
    /// The least width of a step number.
    pub width: usize,
    format: Format,
    play: Play,
    words: &'a dyn Words,
    /// The labels of the moves that come up often.
    labels: Vec<Option<String>>,
    /// Single moves from the end of the window to the goal.
    beyond: UBig,
    mid_line: bool,
}

impl<'a> MoveWriter<'a> {
    pub fn new(listing: &Listing<'a>) -> Self {
        let Listing { route, window, format, .. } = listing;
        let walked = if format.groups_the_pair() { Play::Paired } else { route.play() };
        Self {
            moves: window.with_play(walked).moves(),
            step: if format.has_steps() {
                Counter::new(&listing.skipped)
            } else {
                Counter::default()
            },
            picture: Picture::new(listing),
            width: match format {
                Format::ZhSteps => 3,
                Format::Text | Format::Compact => route.len().min(999_999.into()).to_string().len(),
                _ => 0,
            },
            format: *format,
            play: route.play(),
            words: listing.words,
            labels: vec![None; 64],
            beyond: window.goal().rank().abs_diff(&route.goal().rank()).0,
            mid_line: false,
        }
    }

    pub fn open(&self, written: &mut Written) {
        match self.format {
            Format::Text => {
                let indent = " ".repeat(self.width.max(self.step.digits().len()) + 2);
                written
                    .put(&indent)
                    .put(&self.words.start())
                    .put("  ")
                    .state(&self.picture)
                    .put("\n")
            }
            Format::States => written.state(&self.picture).put("\n"),
            Format::Csv => written.put("step,rings,to,action,state\n"),
            _ => written,
        };
    }

    pub fn close(&self, written: &mut Written) {
        if self.mid_line {
            written.put("\n");
        }
    }

    /// Writes the next move, if there is one.
    pub fn write_move(&mut self, written: &mut Written) -> bool {
        let Some(mv) = self.moves.next() else { return false };
        mv.rings().for_each(|ring| self.picture.flip(ring));
        self.count_step(written);
        let (to, action) = (mv.to().name(), mv.action().name());
        let (sign, zh) = if mv.to() == Position::On { ("+", "上") } else { ("-", "下") };
        let more = !self.moves.singles_left().is_zero();
        match self.format {
            Format::Text => {
                written.number(&self.step, self.width, b' ').put("  ");
                self.label(mv, written);
                written.put("  ").state(&self.picture);
                if let Some(last) = self.last_move_of_ring(mv) {
                    written.put("  ").put(&self.words.for_good(last));
                }
                written.put(if more && mv.ends_group() { "\n\n" } else { "\n" })
            }
            Format::Compact => {
                if !self.mid_line {
                    written.number(&self.step, self.width, b' ').put(":");
                }
                self.mid_line = mv.ring() < ENDS_LINE;
                written.put(" ").put(sign).rings(mv, ",").put(match mv.ring() {
                    ENDS_LINE.. => "\n",
                    _ if more && mv.ends_group() => " |",
                    _ => "",
                })
            }
            Format::ZhSteps => {
                written.put("第").number(&self.step, self.width, b'0');
                if mv.is_pair() && self.play == Play::Single {
                    self.count_step(written);
                    written.put("、").number(&self.step, self.width, b'0');
                }
                written.put("步 第").rings(mv, "、").put("环").put(zh).put("\n")
            }
            Format::ZhCompact => {
                self.mid_line = true;
                written.put(zh).rings(mv, "、").put(if mv.ring() > 2 { "，" } else { "" })
            }
            Format::Numbers => written.rings(mv, ",").put("\n"),
            Format::Actions => written.put(action).put("\n"),
            Format::States => written.state(&self.picture).put("\n"),
            Format::Csv => {
                written.number(&self.step, 0, 0).put(",").rings(mv, "+").put(",").put(to).put(",");
                written.put(action).put(",").state(&self.picture).put("\n")
            }
            Format::Jsonl => {
                written.put(r#"{"step":""#).number(&self.step, 0, 0).put(r#"","rings":["#);
                written
                    .rings(mv, ",")
                    .put(r#"],"to":""#)
                    .put(to)
                    .put(r#"","action":""#)
                    .put(action);
                written.put(r#"","state":""#).state(&self.picture).put("\"}\n")
            }
        };
        true
    }

    /// Moves on as if the body of a block of 2^`low_rings` ranks had been written again.
    pub fn pass_block(&mut self, low_rings: usize, steps: u32) {
        self.moves.pass((1 << low_rings) - 1);
        self.picture.flip(low_rings);
        if self.format.has_steps() {
            self.step.add(steps as usize);
        }
        self.mid_line = matches!(self.format, Format::Compact | Format::ZhCompact);
    }

    fn count_step(&mut self, written: &mut Written) {
        if self.format.has_steps() {
            self.step.add(1);
            written.steps += 1;
        }
    }

    fn label(&mut self, mv: Move, written: &mut Written) {
        let ring = if mv.is_pair() { 0 } else { mv.ring() };
        match self.labels.get_mut(2 * ring + usize::from(mv.to() == Position::On)) {
            Some(label) => written.put(label.get_or_insert_with(|| self.words.label(mv))),
            None => written.put(&self.words.label(mv)),
        };
    }

    /// The part of `mv` that is a ring's last move. Ring k moves once in 2^k single moves.
    fn last_move_of_ring(&self, mv: Move) -> Option<Move> {
        let left = self.moves.singles_left();
        if left.bit_len().max(self.beyond.bit_len()) > mv.ring() {
            return None;
        }
        let left = left + &self.beyond;
        let mut last =
            mv.singles().zip((0..=u8::from(mv.is_pair())).rev()).filter_map(|(single, later)| {
                ((&left + later).bit_len() <= single.ring()).then_some(single)
            });
        let first = last.next()?;
        Some(if last.next().is_some() { mv } else { first })
    }
}
