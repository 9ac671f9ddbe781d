//! The table of states.

use crate::lessons::{self, Stop};
use crate::task::typed::within;
use crate::{Complaint, Messages, say};

pub const MAX_TABLE_RINGS: usize = 10;

/// Every state, in the order of the path.
pub fn table(rings: &str, messages: &Messages) -> Result<Vec<Stop>, Complaint> {
    let rings = within(rings, 1, MAX_TABLE_RINGS as u32)
        .ok_or_else(|| Complaint::new(say!(messages, "states-bad", limit = MAX_TABLE_RINGS)))?;
    Ok(lessons::stops(rings as usize))
}
