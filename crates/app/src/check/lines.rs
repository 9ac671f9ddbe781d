//! The lines that hold a list, as the user writes them: `3-20,22-40`.

use std::ops::RangeInclusive;

use crate::{Complaint, Messages, say};

/// In order, and no two overlap. A line that is a range of its own is a move even if it is a heading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines(pub Vec<RangeInclusive<usize>>);

impl Lines {
    pub fn read(text: &str, messages: &Messages) -> Result<Self, Complaint> {
        let number = |digits: &str| digits.trim().parse::<u32>().ok().filter(|&line| line > 0);
        let range = |part: &str| {
            let (first, last) = part.split_once(['-', '–', '~', '～']).unwrap_or((part, part));
            Some(number(first)? as usize..=number(last)? as usize).filter(|it| !it.is_empty())
        };
        let ranges: Option<_> = text.split([',', '，', '、']).map(range).collect();
        let complaint = || Complaint::new(say!(messages, "list-bad-lines", text = text));
        ranges
            .map(Self::ordered)
            .ok_or_else(|| complaint().fix(say!(messages, "list-bad-lines-fix")))
    }

    fn ordered(mut ranges: Vec<RangeInclusive<usize>>) -> Self {
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, last| {
            let overlaps = next.start() <= last.end();
            if overlaps {
                *last = *last.start()..=*last.end().max(next.end());
            }
            overlaps
        });
        Self(ranges)
    }

    /// Without `others`, which are in order.
    pub fn without(&self, others: &[usize]) -> Self {
        let mut kept = Vec::new();
        for range in &self.0 {
            let (mut first, from) =
                (*range.start(), others.partition_point(|it| it < range.start()));
            for &other in others[from..].iter().take_while(|&it| it <= range.end()) {
                kept.push(std::mem::replace(&mut first, other + 1)..=other - 1);
            }
            kept.push(first..=*range.end());
        }
        kept.retain(|range| !range.is_empty());
        Self(kept)
    }

    /// With `line` as a move, or without it.
    pub fn marked(&self, line: usize, is_move: bool) -> Self {
        let others = self.without(&[line]).0;
        Self::ordered(others.into_iter().chain(is_move.then_some(line..=line)).collect())
    }

    pub fn write(&self) -> String {
        let write = |range: &RangeInclusive<usize>| match range.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        self.0.iter().map(write).collect::<Vec<_>>().join(",")
    }
}
