//! Worked answers laid out for a terminal, and as JSON.

use jiulianhuan_app::text::pad;
use jiulianhuan_app::working::Line;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::style::{FAINT, GOOD, STRONG, paint};

pub const COLUMNS: usize = 76;

pub fn render(working: &[Line]) -> String {
    let mut text = String::new();
    for (index, line) in working.iter().enumerate() {
        let runs_on = matches!(
            (index.checked_sub(1).map(|before| &working[before]), line),
            (None | Some(Line::Heading(_)), _)
                | (Some(Line::Formula(_) | Line::Text(_)), Line::Formula(_) | Line::Text(_))
                | (Some(Line::Answer(_)), Line::Answer(_))
        );
        if !runs_on {
            text.push('\n');
        }
        let lines = match line {
            Line::Heading(heading) => vec![paint(STRONG, heading)],
            Line::Text(words) => wrap(&words.to_string(), ""),
            Line::Formula(formula) => wrap(&formula.to_string(), "    "),
            Line::Strip(rows) => grid(rows, |_, column| column == 0, " "),
            Line::Table(rows) => grid(rows, |row, _| row == 0, "   "),
            Line::Answer(answer) => vec![paint(GOOD, &answer.to_string())],
        };
        text.extend(lines.iter().flat_map(|line| [line.trim_end(), "\n"]));
    }
    text
}

/// The `steps` of the JSON output.
pub fn steps(working: &[Line]) -> Value {
    let step = |line: &Line| {
        let (kind, content) = match line {
            Line::Heading(heading) => ("heading", json!(heading)),
            Line::Text(words) => ("text", json!(words.to_string())),
            Line::Formula(formula) => ("formula", json!(formula.to_string())),
            Line::Strip(rows) => ("strip", json!(rows)),
            Line::Table(rows) => ("table", json!(rows)),
            Line::Answer(answer) => ("answer", json!(answer.to_string())),
        };
        json!({ "kind": kind, "content": content })
    };
    working.iter().map(step).collect()
}

pub fn wrap(text: &str, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(COLUMNS)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .break_words(false);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Values in one column, each after its label.
pub fn labelled(rows: &[(String, String)]) -> String {
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let line = |(label, value): &(String, String)| {
        let lines = wrap(value, &pad("", width + 2)).join("\n");
        format!("{}  {}", paint(FAINT, &pad(label, width)), lines.trim_start())
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Columns that hold words are aligned left, and the others right.
fn grid(rows: &[Vec<String>], is_label: impl Fn(usize, usize) -> bool, gap: &str) -> Vec<String> {
    let columns: Vec<(usize, bool)> = (0..rows.first().map_or(0, Vec::len))
        .map(|column| {
            let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
            let has_words =
                rows.iter().skip(1).any(|row| row[column].starts_with(char::is_alphabetic));
            (width, column == 0 && has_words)
        })
        .collect();
    let line = |(index, row): (usize, &Vec<String>)| {
        let cells = row.iter().zip(&columns).enumerate().map(|(column, (cell, &(width, left)))| {
            let cell =
                if left { pad(cell, width + 1) } else { pad("", width - cell.width()) + cell };
            if is_label(index, column) { paint(FAINT, &cell) } else { cell }
        });
        format!("    {}", cells.collect::<Vec<_>>().join(gap))
    };
    rows.iter().enumerate().map(line).collect()
}
