//! What goes on paper.

pub mod card;
mod discovery;
pub mod moves;
pub mod plans;
pub mod table;
pub mod worksheet;
