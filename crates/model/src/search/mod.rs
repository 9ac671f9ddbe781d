//! The searches whose results stand in `sizes.rs` and `grip.rs`. The same search always finds the same numbers.

mod grip;
mod poses;

pub use grip::{grip, strain};
pub use poses::{ENOUGH, Found, key_poses};

fn tenths(value: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (10.0 * value).round() / 10.0 + 0.0
}
