//! Which part of a long list is printed.

use jiulianhuan::Natural;
use jiulianhuan_app::{Complaint, Messages, say};

use crate::args::SkipAndTake;
use crate::failure::{self, Failure, Outcome};
use crate::style::{FAINT, paint};
use crate::{output, resolve};

/// A terminal gets a whole list up to this long, which covers every route with ten rings.
const READABLE_ITEMS: u64 = 1024;
const READABLE_CHARACTERS: u64 = 200_000;
/// Of a longer list it gets a page.
const PAGE_ITEMS: u64 = 32;
const PAGE_CHARACTERS: u64 = 8_000;

pub struct Window {
    pub skip: Natural,
    pub take: Natural,
    /// How many there were to show, if a terminal is getting fewer.
    cut_from: Option<Natural>,
}

impl Window {
    /// The part of `length` items, each `width` characters long, to print.
    pub fn new(
        part: &SkipAndTake,
        length: &Natural,
        width: usize,
        messages: &Messages,
    ) -> Outcome<Self> {
        let number =
            |text: &Option<String>| text.as_ref().map(|t| resolve::number(t, messages)).transpose();
        let (skip, asked) = (number(&part.skip)?.unwrap_or_default(), number(&part.take)?);
        let rest =
            length.checked_sub(&skip).ok_or_else(|| past_the_end(&skip, length, messages))?;
        let width = width.max(1) as u64;
        let (take, cut_from) = match asked {
            Some(asked) => (asked.min(rest), None),
            None if output::is_terminal()
                && rest > READABLE_ITEMS.min(READABLE_CHARACTERS / width) =>
            {
                (PAGE_ITEMS.min(PAGE_CHARACTERS / width).into(), Some(rest))
            }
            None => (rest, None),
        };
        Ok(Self { skip, take, cut_from })
    }

    /// Says how to get the rest, if some was held back.
    pub fn finish(&self, messages: &Messages) {
        if let Some(total) = &self.cut_from {
            let next = (&self.skip + &self.take).to_string();
            let shown = say!(messages, "cut-short", shown = &self.take, total = total);
            let more = say!(
                messages,
                "cut-short-more",
                next = next,
                page = self.take.clone().max(1.into())
            );
            failure::tell(&paint(FAINT, &format!("…\n{shown}\n{more}")));
        }
    }
}

pub fn past_the_end(asked: &Natural, length: &Natural, messages: &Messages) -> Failure {
    let cause = say!(messages, "past-the-end", asked = asked, length = length);
    Failure::No(Box::new(Complaint::new(cause).fix(say!(
        messages,
        "past-the-end-fix",
        length = length
    ))))
}
