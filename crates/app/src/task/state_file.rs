//! The lines of a file that holds a state.

use std::ops::Range;

use jiulianhuan::notation::{MAX_RINGS, Spelling};

/// What the lines of a file are to its state.
#[derive(Debug, PartialEq, Eq)]
pub enum Lines {
    /// One line, a column of digits, or a long state that was wrapped.
    Plain,
    /// The first line gives the number of rings, as programming judges write it.
    Headed,
    /// The first line can only be a number of rings, and the state has another number.
    WrongHeader { said: usize, found: usize },
    /// So many lines are read as one state, though each could be a state.
    Joined(usize),
}

/// The narrowest that a program wraps a long line.
const WRAPPED: usize = 32;

fn width(text: &str) -> Option<usize> {
    text.parse::<Spelling>().ok()?.width()
}

/// The first line and its value, if it is a number with no nought before it.
fn number_line(text: &str) -> Option<(Range<usize>, usize)> {
    let start = text.len() - text.trim_start().len();
    let line = text[start..].split(['\n', '\r']).next()?;
    let digits = line.trim_end().trim_end_matches(',');
    let number = digits.parse().ok().filter(|&n| n <= MAX_RINGS && !digits.starts_with('0'))?;
    Some((start..start + line.len(), number))
}

/// `text` with blanks for a first line that may be a header, so that places stay as they are.
pub fn without_number_line(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some((line, _)) = number_line(&text) {
        text.replace_range(line.clone(), &" ".repeat(line.len()));
    }
    text
}

pub fn lines(text: &str) -> Lines {
    if let Some((line, said)) = number_line(text)
        && let Some(found) = width(&text[line.end..])
    {
        if said == found {
            return Lines::Headed;
        } else if width(&text[line]).is_none() {
            return Lines::WrongHeader { said, found };
        }
    }
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    if lines.clone().nth(1).is_none() {
        return Lines::Plain;
    }
    let widths: Vec<usize> = lines.filter_map(width).collect();
    match &widths[..] {
        [] | [_] => Lines::Plain,
        all if all.iter().all(|&width| width == 1) => Lines::Plain,
        [full @ .., last]
            if full[0] >= WRAPPED && full.iter().all(|it| *it == full[0] && it > last) =>
        {
            Lines::Plain
        }
        all => Lines::Joined(all.len()),
    }
}
