//! Decides whether a list that was found is sure enough to be judged.

use super::read::{self, Census, Span};
use super::{Basis, Cause, Doubt, Feature, List, Options, ReadError, Twelve, judge};

impl List<'_> {
    fn has_guessed_verbs(&self) -> bool {
        self.features().iter().any(|feature| matches!(feature, Feature::Guessed(..)))
    }

    /// Any few numbers can be made to fit the rules, so a short reading that was inferred must not pick and choose.
    pub(super) fn left_unread(&self) -> Option<Span> {
        let Census { opening, fit, directed, .. } = &self.census;
        let is_inferred = !self.layout.is_plain && self.layout.basis == Basis::Rings;
        if !is_inferred || fit.moves >= 16 || *directed && !self.has_guessed_verbs() {
            return None;
        }
        let mut numbers = read::ring_numbers(self.text());
        let roles = 1 + usize::from(self.census.numbered && self.layout.step.is_some());
        let spare = numbers.len().saturating_sub(self.census.singles as usize * roles);
        numbers
            .retain(|&number| opening.iter().all(|entry| entry.whole.join(number) != entry.whole));
        numbers
            .first()
            .copied()
            .filter(|_| spare.min(numbers.len()) as u64 >= (fit.moves / 3).max(2))
    }

    /// Refuses a list that is in doubt, and gives any other its task.
    pub(super) fn settle(&mut self, options: &Options) -> Result<(), ReadError> {
        let (layout, census) = (&self.layout, &self.census);
        let misfit =
            census.first_misfit.filter(|_| !layout.is_plain && !census.fit.is_convincing());
        let cause = match layout.basis {
            Basis::States => Cause::Symbols,
            Basis::Rings if self.has_guessed_verbs() => Cause::Verbs,
            _ => Cause::Moves,
        };
        let unclear = census
            .unclear
            .filter(|&(_, cause)| options.basis.is_none() || cause == Cause::RowsLeftOut);
        if let Some((span, cause)) = misfit.map(|span| (span, cause)).or(unclear) {
            let place = |span: Span| self.ends[0].place(self.text, span);
            let opening = census
                .opening
                .iter()
                .take(3)
                .map(|entry| (place(entry.whole), entry.written))
                .collect();
            let (moves, misfits) = (census.fit.moves, census.fit.misfits);
            let doubt = Doubt {
                cause,
                place: place(span),
                features: self.features(),
                opening,
                moves,
                misfits,
            };
            return Err(ReadError::Unsure(Box::new(doubt)));
        }
        self.settle_task(&options.task)?;
        self.settle_twelve(options)
    }

    /// A 12 among the first moves has no moves before it to show its meaning, so the start must.
    fn settle_twelve(&mut self, options: &Options) -> Result<(), ReadError> {
        let early =
            self.census.opening.iter().take(2).find(|entry| entry.twelve).map(|entry| entry.span);
        let Some(span) = early.filter(|_| options.twelve.is_none() && self.route.rings() >= 12)
        else {
            return Ok(());
        };
        let as_pair = judge::legal_entries(self);
        self.layout.twelve = Some(Twelve::Ring);
        match judge::legal_entries(self).cmp(&as_pair) {
            std::cmp::Ordering::Equal => {
                return Err(ReadError::Ambiguous { place: self.ends[0].place(self.text, span) });
            }
            std::cmp::Ordering::Less => self.layout.twelve = None,
            std::cmp::Ordering::Greater => {
                self.census = Census::take(self.text(), &self.layout, self.census.range.clone())
            }
        }
        Ok(())
    }
}
