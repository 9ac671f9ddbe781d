//! Numbers in the characters that lists use. Each reader gives a token and the bytes that it took.

use super::class::{BIT, BITS, FILLER, NUMBER, WIDE};
use super::tokens::Token;
use crate::check::thresholds::FEW;
use crate::notation::chars::{chinese_number, fold};

/// Longer numbers keep their last digits, which is enough to follow step numbers.
const LARGE: u64 = 10u64.pow(17);

/// `13121` at the end of a line is five rings: every other move is ring 1's, and there is no ring 0.
/// Such a run ends at the byte `run_end`.
#[inline]
pub fn digits(before: &str, rest: &str, run_end: &mut usize) -> (Token, usize) {
    let (token, bytes) = decimal(if before.len() < *run_end { &rest[..1] } else { rest });
    let (run, after) = rest.split_at(bytes);
    let is_run = bytes >= FEW
        && !token.is(BITS)
        && run.bytes().all(|digit| matches!(digit, b'1'..=b'9'))
        && run.matches('1').count() * 5 >= bytes * 2
        && after.chars().next().is_none_or(|c| c.is_control() && c != '\t')
        && before.trim_end_matches(' ').chars().next_back().is_none_or(|c| "\n\r:：".contains(c));
    *run_end = if is_run { before.len() + bytes } else { *run_end };
    if is_run { decimal(&rest[..1]) } else { (token, bytes) }
}

#[inline]
fn decimal(text: &str) -> (Token, usize) {
    let (mut value, mut bytes, mut width, mut highest) = (0, 0, 0, 0);
    for (c, digit) in text.chars().map_while(|c| Some((c, fold(c).to_digit(10)?))) {
        value = if value < LARGE { value } else { LARGE + value % LARGE } * 10 + u64::from(digit);
        (bytes, width, highest) = (bytes + c.len_utf8(), width + 1, highest.max(digit));
    }
    let bits = match width {
        _ if highest > 1 => 0,
        1 => BITS | BIT,
        FEW.. => BITS | WIDE,
        _ => BITS,
    };
    let (token, filler) = (Token::number(NUMBER | bits, value), Token::new(FILLER, 0));
    match text.as_bytes()[bytes..] {
        [b':' | b'-' | b'/', ..] => stamp(text).map_or((token, bytes), |bytes| (filler, bytes)),
        [b'b', b'0' | b'1', ..] if value == 0 => (filler, "0b".len()),
        // A spreadsheet's 3.0 is 3.
        [b'.', b'0', next, ..] if !next.is_ascii_digit() => (token, bytes + ".0".len()),
        _ => (token, bytes),
    }
}

/// The bytes of a date or a time of day, as a program's log has before each move.
fn stamp(text: &str) -> Option<usize> {
    let same = |(byte, shape): (u8, u8)| byte == shape || shape == b'0' && byte.is_ascii_digit();
    let fits = |it: &&str| text.len() >= it.len() && text.bytes().zip(it.bytes()).all(same);
    let shape = ["00:00:00.", "00:00:00,000", "00:00:00", "2000-00-00", "2000/00/00"]
        .into_iter()
        .find(fits)?;
    Some(shape.len() + text[shape.len()..].bytes().take_while(u8::is_ascii_digit).count())
}

pub fn chinese(text: &str) -> Option<(Token, usize)> {
    chinese_number(text).map(|(value, bytes)| (Token::number(NUMBER, value), bytes))
}
