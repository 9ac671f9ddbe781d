//! The physical puzzle. Internal: this API may change at any time.
//!
//! Lengths are in millimetres. The bar lies along x with its tip toward −x, z is up, and the rails
//! are at z = 0. Ring 1's rod stands at x = 0.

mod grip;
mod hand;
mod hang;
pub mod kit;
mod motion;
pub mod picture;
mod pose;
pub mod proof;
pub mod search;
mod shape;
mod sizes;
pub mod staging;
mod template;
mod trail;
mod view;

pub use glam::{DVec2, DVec3};
pub use grip::Grip;
pub use hand::{Bone, Digit, Hand, Side};
pub use hang::Hang;
pub use motion::{Motion, Phases, RingPhase, Stage};
pub use pose::{Placement, Pose};
pub use shape::{Shapes, Wire};
pub use sizes::{KeyPoses, Sizes};
pub use template::Template;
pub use view::{Camera, View};
