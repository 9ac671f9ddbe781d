//! What lies between two tokens, as a set of flags.

pub type Gap = u16;

pub const SPACE: Gap = 1;
pub const COMMA: Gap = 1 << 1;
/// `、`.
pub const PAUSE: Gap = 1 << 2;
/// A full stop with no space after it, `/` or `~`.
pub const POINT: Gap = 1 << 3;
pub const COLON: Gap = 1 << 4;
/// A quotation mark, or more than one space.
pub const APART: Gap = 1 << 5;
pub const OPEN: Gap = 1 << 6;
pub const CLOSE: Gap = 1 << 7;
/// The edge of a table's cell.
pub const BAR: Gap = 1 << 8;
/// The end of a sentence.
pub const STOP: Gap = 1 << 9;
/// An arrow, a dash or the mark of a comment.
pub const ASIDE: Gap = 1 << 10;
pub const ELLIPSIS: Gap = 1 << 11;
pub const LINE: Gap = 1 << 12;
/// A line with no token on it.
pub const BLANK: Gap = 1 << 13;
/// The line before ended in a colon.
pub const HEADING: Gap = 1 << 14;
/// `and` or a sign. These are words, and count as a gap only between the two of a pair.
pub const AND: Gap = 1 << 15;

/// The flags of a folded character, if it is punctuation.
#[inline]
pub const fn of(c: char) -> Option<Gap> {
    Some(match c {
        ',' => COMMA,
        '、' | '､' => PAUSE,
        '.' | '/' | '~' => POINT,
        ':' | '=' => COLON,
        '"' | '\'' => APART,
        '(' | '[' | '{' | '<' | '《' => OPEN,
        ')' | ']' | '}' | '>' | '》' => CLOSE,
        '┆' | '┊' | '⋮' | '…' | '⋯' | '︙' => ELLIPSIS,
        '|' | '\t' | '─'..='╿' => BAR,
        ';' | '。' | '!' => STOP,
        '←' | '→' | '⇒' | '➔' | '➜' | '➡' | '⟶' => ASIDE,
        '\0'..=' ' | '#' | '*' | '_' | '`' | '\\' | '•' | '·' | '\u{FE0F}' => SPACE,
        _ => return None,
    })
}

/// `gap`, followed by a line break.
pub fn break_line(gap: Gap) -> Gap {
    let blank = if gap & LINE == 0 { 0 } else { BLANK };
    gap | LINE | blank | if gap & (COLON | LINE | OPEN) == COLON { HEADING } else { 0 }
}

/// How likely it is that one move ends here and the next begins.
#[inline]
pub fn strength(gap: Gap) -> u8 {
    let has = |flags| u8::from(gap & flags != 0);
    3 * has(STOP | ASIDE) + 2 * has(COMMA | PAUSE | BAR) + has(CLOSE) + has(BLANK)
}
