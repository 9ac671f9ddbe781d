//! Chance from a seed. A printed sheet names its seed, so a seed's draws must never change.

use jiulianhuan::State;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from `low` to `high`. The ranges are so small that the remainder is as good as fair.
    pub fn roll(&mut self, low: u64, high: u64) -> u64 {
        low + self.0.next_u64() % (high - low + 1)
    }

    /// Each state is as likely as another.
    pub fn any_state(&mut self, rings: usize) -> State {
        (0..rings).map(|_| self.0.next_u32() & 1 == 1).collect()
    }
}
