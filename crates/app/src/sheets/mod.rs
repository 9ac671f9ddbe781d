//! What goes on paper.

pub mod card;
pub mod moves;
pub mod plans;
pub mod table;
pub mod worksheet;
