//! A state's rank, a digit at a time.

use jiulianhuan::math::Conversion;
use jiulianhuan::{Natural, State};
use serde::Serialize;
use tsify::Tsify;

use super::small;
use crate::{Messages, say};

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Digit {
    pub ring: usize,
    pub gray: u8,
    pub binary: u8,
    /// What it adds to the rank.
    pub worth: u64,
    /// How each method arrives at it.
    pub by_gray: String,
    pub by_gros: String,
}

/// From the last ring to ring 1.
pub fn digits(state: &State, messages: &Messages) -> Vec<Digit> {
    let Conversion { gray, binary, .. } = Conversion::from_gray(state.iter().rev());
    let digit = |(index, (&on, &one)): (usize, (&bool, &bool))| {
        let ring = state.rings() - index;
        let ones = gray[..index].iter().filter(|&&on| on).count();
        let by_gray = if on == one { "lesson-gray-keep" } else { "lesson-gray-flip" };
        let by_gros = match (on, ones) {
            (true, 0) => "lesson-gros-first",
            (true, _) => "lesson-gros-next",
            (false, 0) => "lesson-gros-none",
            (false, _) => "lesson-gros-repeat",
        };
        let [by_gray, by_gros] = [by_gray, by_gros].map(|key| {
            say!(
                messages,
                key,
                ring = ring,
                ones = ones,
                was = u64::from(on),
                digit = u64::from(one)
            )
        });
        let worth = small(&(Natural::power_of_two(ring - 1) * u64::from(one)));
        Digit { ring, gray: on.into(), binary: one.into(), worth, by_gray, by_gros }
    };
    gray.iter().zip(&binary).enumerate().map(digit).collect()
}
