//! Follows a list's own step numbers.

use super::{Entry, Label};
use crate::check::Remark;

#[derive(Debug, Default)]
pub struct StepCounter {
    previous: Option<Label>,
    /// Moves since that number, with the pair as two and as one.
    singles: u64,
    entries: u64,
    /// Positive while the numbers mostly rise.
    trend: i64,
}

impl StepCounter {
    /// What is odd about this entry's step number, if anything.
    #[inline]
    pub fn follow(&mut self, entry: &Entry) -> Option<Remark> {
        let remark = entry.label.and_then(|label| self.check(label, entry.written.singles()));
        self.singles = self.singles.saturating_add(entry.written.singles());
        self.entries += 1;
        remark
    }

    fn check(&mut self, label: Label, own_singles: u64) -> Option<Remark> {
        let (singles, entries) =
            (std::mem::take(&mut self.singles), std::mem::take(&mut self.entries));
        let previous = self.previous.replace(label)?;
        let rises = if self.trend == 0 { label.first > previous.first } else { self.trend > 0 };
        self.trend += if label.first > previous.first { 1 } else { -1 };
        let on =
            |from: u64, to: u64| if rises { to.checked_sub(from) } else { from.checked_sub(to) };

        let gap = on(previous.last, label.first);
        // With one number, a pair may be counted as one move, or by either of its two.
        let has_two = previous.first != previous.last || label.first != label.last;
        let strides = [singles, entries, own_singles].map(Some);
        if gap == Some(1)
            || !(has_two && entries == 1) && strides.contains(&on(previous.first, label.first))
        {
            return None;
        }
        Some(match gap {
            Some(2..) if entries == 1 => {
                let (low, high) = (previous.last.min(label.first), previous.last.max(label.first));
                Remark::StepsSkipped { first: low + 1, last: high - 1 }
            }
            _ => Remark::StepOutOfOrder { previous: previous.last },
        })
    }
}
