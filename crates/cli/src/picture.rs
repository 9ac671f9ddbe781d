//! The puzzle drawn in characters.

use jiulianhuan::State;
use jiulianhuan::notation::RingOne;
use jiulianhuan_app::text::pad;
use jiulianhuan_app::{Messages, say};
use unicode_width::UnicodeWidthStr;

/// The most rings that fit in 80 columns.
const DRAWN: usize = 20;

/// Ring numbers, the two rails, the rings that hang below, and the base.
pub fn draw(state: &State, ring_one: RingOne, messages: &Messages) -> [String; 5] {
    let mut columns: Vec<[String; 5]> = (1..=state.rings().min(DRAWN))
        .map(|ring| {
            let [upper, lower, below] = if state.is_on(ring) {
                ["─●─", "─┼─", " │ "]
            } else {
                ["───", "───", " ○ "]
            };
            [&format!("{ring:>2} "), upper, lower, below, "═╧═"].map(String::from)
        })
        .collect();
    if state.rings() > DRAWN {
        columns.push([" … ", "╌╌╌", "╌╌╌", "   ", "═══"].map(String::from));
    }
    let (tip, handle) = (say!(messages, "show-tip"), say!(messages, "show-handle"));
    let (left, right) = match ring_one {
        RingOne::Left => {
            ([format!("{tip} ╭─"), "╰─".into()], [format!("─┬━━ {handle}"), "─╯".into()])
        }
        RingOne::Right => {
            columns.reverse();
            ([format!("{handle} ━━┬─"), "╰─".into()], [format!("─╮ {tip}"), "─╯".into()])
        }
    };
    let margin = left[0].width();
    std::array::from_fn(|row| {
        let end = |ends: &[String; 2]| ends.get(row.wrapping_sub(1)).cloned().unwrap_or_default();
        let middle: String = columns.iter().map(|column| column[row].as_str()).collect();
        let indent = pad("", margin - end(&left).width());
        format!("{indent}{}{middle}{}", end(&left), end(&right)).trim_end().to_owned()
    })
}
