//! What goes on paper.

pub mod card;
pub mod plans;
pub mod table;
pub mod worksheet;
