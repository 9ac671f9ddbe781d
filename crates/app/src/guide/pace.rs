//! How fast this person's hands are, learnt from their steps.

/// Faster than this is paging through, and slower is a break. Both are for one move.
const BY_HAND_MS: std::ops::RangeInclusive<u64> = 400..=60_000;
/// The pace is unknown until this many moves have been timed.
const FEWEST_MOVES: u64 = 4;
/// Older moves fade, since people speed up as they learn.
const REMEMBERED_MOVES: u64 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pace {
    /// When the moves on the screen appeared, if a step brought them.
    since: Option<u64>,
    moves: u64,
    mean_ms: u64,
}

impl Pace {
    pub fn note_step(&mut self, moves: u32, now: u64) {
        let moves = u64::from(moves);
        let each = self.since.replace(now).map(|since| now.saturating_sub(since) / moves);
        let Some(each) = each.filter(|each| BY_HAND_MS.contains(each)) else { return };
        // One look at a demonstration must not double the estimate.
        let each = self.move_ms().map_or(each, |usual| each.min(4 * usual));
        self.mean_ms = (self.mean_ms * self.moves + each * moves) / (self.moves + moves);
        self.moves = REMEMBERED_MOVES.min(self.moves + moves);
    }

    /// The time until the next step is not that of its moves.
    pub fn interrupted(self) -> Self {
        Self { since: None, ..self }
    }

    pub fn move_ms(self) -> Option<u64> {
        (self.moves >= FEWEST_MOVES).then_some(self.mean_ms)
    }
}
