//! Which tokens of a line are meant as moves, and which only speak of one.

use super::class::*;
use super::tokens::Token;
use crate::check::thresholds::{FEW, WORDY};

pub const RINGED: Class = MOVE | NUMBER | ACTION;
pub const WORDS: Class = UNKNOWN | TELLING | WAY;
const CLAUSE: Class = COMMA | PAUSE | DOT | STOP | COLON | OPEN | CLOSE | BAR | ARROW | MINUS;

pub fn count(line: &[Token], class: Class) -> usize {
    line.iter().filter(|token| token.is(class)).count()
}

/// A ring that is moved, and not only spoken of.
pub fn is_said(token: &Token) -> bool {
    token.is(RINGED) && !token.has(TELLING) && !token.is(REMARK)
}

/// Marks what is told: a phrase with a word such as `is`, and the rest of its clause.
/// A short line that opens so, as "Tip: remove ring 1" does, is told to the end of its sentence.
pub fn mark_told(line: &mut [Token], is_step: bool) {
    let is_short = !is_step && count(line, RINGED) <= FEW;
    let words = count(line, WORDS) + line.iter().filter(|token| token.has(TELLING)).count();
    let (mut ends, mut is_told) = (if is_short { STOP | DOT } else { CLAUSE }, false);
    for token in line {
        is_told = is_told && !token.is(ends) || token.has(TELLING) && token.is(RINGED | TELLING);
        // Any sentence may have a number in it, and by chance a way beside that.
        let is_vague = !token.has(RING) && (token.unknown > 0 || is_short && !token.is(MOVE));
        let is_chance = is_vague && !is_step && words >= FEW || token.unknown > WORDY;
        if token.is(RINGED) && (is_told || is_chance) {
            token.parts |= TELLING;
        } else if token.is(RINGED) {
            ends = CLAUSE;
        }
    }
}

/// Marks what stands in brackets after a move, after `←` or after a caption, and a move that is
/// said again in other words. An order there is still a move, though a shaky one.
pub fn mark_remarks(line: &mut [Token]) {
    let is_twice = count(line, MOVE) == 2 && count(line, COMMA | STOP) == 0;
    let says = |it: &Token| (it.value, it.way.signum(), it.has(PAIR));
    let (mut depth, mut rest, mut last) = (0, 0, None::<Token>);
    for token in line {
        let is_outside = depth == 0;
        depth += i32::from(token.has(OPEN)) - i32::from(token.has(CLOSE));
        rest |= token.class & (BACK | CAPTION);
        let restates = |it: Token| {
            says(&it) == says(token) && (it.parts ^ token.parts) & (RING | VERB | HINT) != 0
        };
        let is_again = is_twice && last.is_some_and(restates);
        let is_aside = last.is_some() && (depth > 0 && !token.has(PAIR) || rest != 0);
        let is_order = token.has(WAY_FIRST) && token.has(VERB | PLAIN) && rest & BACK == 0;
        if is_aside && is_order && !is_again {
            token.parts |= REMARK;
        } else if is_aside || is_again || rest != 0 && !token.is(MOVE) {
            token.class |= REMARK;
        } else if is_said(token) && is_outside {
            last = Some(*token);
        }
    }
}

/// The one move or state that a line is about, if it is about one.
pub fn subject(line: &[Token], is_step: bool) -> Option<usize> {
    let only = |test: fn(&Token) -> bool| {
        line.iter().position(test).filter(|&at| !line[at + 1..].iter().any(test))
    };
    let (moves, states) = (count(line, MOVE), count(line, STATE));
    let is_chain = || count(line, ARROW) > 0 || !is_step && count(line, MINUS | WORDS) == 0;
    match line.iter().filter(|token| is_said(token)).count() {
        _ if moves > 1 && line[line.len() - 1].is(COMMA) => None,
        1 => only(is_said),
        said @ 2.. => only(|token| is_said(token) && token.is(MOVE)).filter(|_| said <= FEW),
        // In "Since ring 1 is on, we take ring 2 off" only one is an order.
        _ if is_step && moves > 0 => only(|it| it.is(MOVE)).or(only(|it| it.is(WAY_FIRST))),
        _ if states > 1 && is_chain() || states > FEW + 1 => None,
        _ => {
            let first = line.iter().position(|token| token.is(STATE))?;
            let is_told = line[..first].iter().any(|token| token.has(TELLING));
            (!is_told || count(line, START) > 0).then_some(first)
        }
    }
}

/// What all the records of a line have: that it is a heading, names the start, or has other words.
pub fn shared(line: &[Token], moves: usize) -> Class {
    let is_short = moves <= if line[0].has(SECTION) { 1 } else { FEW };
    let is_heading = is_short && (line[0].is(HASH) || line[line.len() - 1].is(COLON));
    let own = line.rsplit(|token| token.is(COLON)).next().unwrap_or_default();
    let is_other = |it: &Token| it.is(WORDS) && !it.is(REMARK) || usize::from(it.unknown) > FEW;
    when(is_heading, HASH)
        | when(count(line, START) > 0, START)
        | when(own.iter().any(is_other), IN_PROSE)
}
