//! The one clock for everything that plays and pauses: the guide's timer, a replay, a demonstration.
//!
//! It counts the time played in the present step. What a step is, and how long, is its user's affair.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// While it plays, the time up to which `spent_ms` has been counted.
    counted_to: Option<u64>,
    spent_ms: u64,
}

impl Player {
    pub fn is_playing(self) -> bool {
        self.counted_to.is_some()
    }

    pub fn spent_ms(self) -> u64 {
        self.spent_ms
    }

    pub fn play(&mut self, now: u64) {
        self.counted_to = Some(now);
    }

    pub fn pause(&mut self) {
        self.counted_to = None;
    }

    /// To this far into a step.
    #[cfg(feature = "page")]
    pub fn seek(&mut self, ms: u64) {
        self.spent_ms = ms;
    }

    /// Counts the time since it last did. More than `longest_ms` is a host that slept, or a slow frame.
    pub fn tick(&mut self, now: u64, longest_ms: u64) {
        if let Some(counted_to) = &mut self.counted_to {
            self.spent_ms += now.saturating_sub(std::mem::replace(counted_to, now)).min(longest_ms);
        }
    }

    /// When a step of this length will be over, if it plays on.
    pub fn due(self, step_ms: u64) -> Option<u64> {
        Some(self.counted_to? + step_ms.saturating_sub(self.spent_ms))
    }

    /// Takes as many steps as there has been time for, at this many a second.
    pub fn take_steps(&mut self, speed: u32) -> u32 {
        let steps = self.spent_ms * u64::from(speed) / 1000;
        self.spent_ms -= steps * 1000 / u64::from(speed);
        steps as u32
    }
}
