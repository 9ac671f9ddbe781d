//! Tests of the real binary, in one crate so that it is linked once.

mod building;
mod checking;
mod contract;
mod docs;
mod errors;
mod languages;
mod maths;
mod output;
mod playing;
mod recurrence;
mod replacing;
mod scripts;
mod solving;
mod support;
