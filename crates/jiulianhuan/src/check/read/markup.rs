//! What a list picks up on its way out of a web page or a terminal.

use super::gap::{self, Gap};

/// No tag that matters is longer, and a search without a bound would be quadratic.
const LONGEST: usize = 200;

/// The bytes of the HTML tag, HTML space or colour code that `text` starts with, and the gap it makes.
pub fn leading(text: &str) -> Option<(usize, Gap)> {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST)];
    let until = |ends: fn(&u8) -> bool| bytes[2..].iter().position(ends).map(|at| at + 2);
    match bytes {
        [b'&', b'n', b'b', b's', b'p', b';', ..] => Some((6, gap::SPACE)),
        [0x1B, b'[', ..] => {
            let end = until(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
            (bytes[end] == b'm').then_some((end + 1, 0))
        }
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => {
            let end = until(|byte| matches!(byte, b'<' | b'>' | b'\r' | b'\n'))?;
            let name = text[1..end].trim_start_matches('/').split([' ', '/']).next()?;
            let is_in = |names: &str| names.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
            let made = match bytes[end] {
                b'>' if is_in("a b code em font i span strong") => 0,
                b'>' if is_in("td th") => gap::BAR,
                b'>' if is_in("br div h1 h2 h3 h4 li ol p pre table tbody thead tr ul") => {
                    gap::LINE
                }
                _ => return None,
            };
            Some((end + 1, made))
        }
        _ => None,
    }
}
