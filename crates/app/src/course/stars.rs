//! A star each for the fewest moves, no hints, and pace.

use serde::Serialize;
use tsify::Tsify;

use super::Assignment;
use crate::game::Tally;
use crate::task::small;
use crate::text::quantity;
use crate::{Messages, say};

pub(super) const MOST: u8 = 3;

#[derive(Debug, Serialize, Tsify)]
pub struct Star {
    pub earned: bool,
    pub text: String,
}

/// The time is judged in whole seconds, as it is shown.
fn earned(tally: Tally, assignment: Assignment) -> [bool; MOST as usize] {
    [tally.wrong_moves == 0, tally.hints == 0, tally.ms / 1000 <= assignment.seconds()]
}

pub(super) fn count(tally: Tally, assignment: Assignment) -> u8 {
    earned(tally, assignment).into_iter().map(u8::from).sum()
}

/// `★★☆`.
pub(super) fn drawn(count: u8) -> String {
    (0..MOST).map(|star| if star < count { '★' } else { '☆' }).collect()
}

pub(super) fn explained(tally: Tally, assignment: Assignment, m: &Messages) -> Vec<Star> {
    let [time, mark] = [tally.ms / 1000, assignment.seconds()].map(|s| quantity::clock(s.into()));
    let texts = [
        match tally.wrong_moves {
            0 => say!(m, "star-fewest", count = tally.moves),
            wrong => say!(m, "star-wrong-moves", count = wrong),
        },
        say!(m, "star-hints", count = tally.hints),
        say!(m, "star-pace", time = time, mark = mark),
    ];
    let stars = earned(tally, assignment).into_iter().zip(texts);
    stars.map(|(earned, text)| Star { earned, text }).collect()
}

/// A day's result, to be pasted into a chat. It gives no move away.
pub(super) fn line(tally: Tally, assignment: Assignment, m: &Messages) -> String {
    let stars = earned(tally, assignment).map(|earned| if earned { "★" } else { "☆" });
    say!(
        m,
        "daily-line",
        date = String::from(assignment),
        stars = stars.concat(),
        count = tally.moves,
        shortest = small(&assignment.task().route().len()),
        time = quantity::clock((tally.ms / 1000).into()),
        hints = tally.hints
    )
}
