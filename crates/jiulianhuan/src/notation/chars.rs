//! What single characters mean, wherever they are read.

/// Folds what a Chinese keyboard or a word processor types into lower-case ASCII.
#[inline]
pub(crate) fn fold(c: char) -> char {
    match c {
        '!'..='~' => c.to_ascii_lowercase(),
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8).to_ascii_lowercase(),
        '‐'..='―' | '−' => '-',
        '【' | '〔' | '「' | '『' => '[',
        '】' | '〕' | '」' | '』' => ']',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
}

/// The marks of [`ring_mark`] that can mean nothing else.
#[cfg(feature = "check")]
pub(crate) const DOTS: [char; 7] = ['●', '○', '◯', '■', '□', '⚫', '⚪'];

/// Whether a folded character in a written-out state means on.
pub(crate) fn ring_mark(c: char) -> Option<bool> {
    match c {
        '1' | '●' | '■' | '⚫' | '上' => Some(true),
        '0' | '○' | '◯' | '□' | '⚪' | '〇' | '下' => Some(false),
        _ => None,
    }
}

/// The number that `text` begins with, and its bytes: `三百零六` is 306, but `一三` is 1 and then 3.
pub(crate) fn chinese_number(text: &str) -> Option<(u64, usize)> {
    let (mut total, mut digit, mut last_unit, mut bytes) = (0, None, u64::MAX, 0);
    for c in text.chars() {
        let place = |all: &str| all.chars().position(|it| it == c).map(|at| at as u32);
        match (place("零一二三四五六七八九"), place("十百千").map(|it| 10u64.pow(it + 1)))
        {
            (Some(0), _) if total > 0 && digit.is_none() => {}
            (Some(value), _) if digit.is_none() => digit = Some(u64::from(value)),
            (_, Some(unit)) if unit < last_unit => {
                (total, last_unit) = (total + digit.take().unwrap_or(1) * unit, unit);
            }
            _ => break,
        }
        bytes += c.len_utf8();
    }
    (bytes > 0).then(|| (total + digit.unwrap_or(0), bytes))
}

/// The folded characters of `text[start..]`, each with its bytes in `text`.
pub(crate) fn folded(
    text: &str,
    start: usize,
) -> impl Iterator<Item = (std::ops::Range<usize>, char)> + Clone + '_ {
    text[start..]
        .char_indices()
        .map(move |(at, c)| (start + at..start + at + c.len_utf8(), fold(c)))
}

/// The part of `text[span]` between its leading and trailing space.
pub(crate) fn trim(text: &str, span: std::ops::Range<usize>) -> std::ops::Range<usize> {
    let is_space = |c| fold(c) == ' ';
    let start = span.end - text[span.clone()].trim_start_matches(is_space).len();
    start..start + text[start..span.end].trim_end_matches(is_space).len()
}
