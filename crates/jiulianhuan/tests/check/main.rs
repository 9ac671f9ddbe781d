//! `check` against lists that are generated and replayed without the library.
#![cfg(feature = "check")]

mod chinese;
mod english;
mod finding;
mod french;
mod generated;
mod guarantees;
mod japanese;
mod judging;
mod layout;
mod notes;
mod slips;
mod support;
mod symbols;
mod tables;
