//! The grain board.

use jiulianhuan::Natural;
use jiulianhuan::math::{self, Board, MAX_RINGS};

use super::rows::{abridged, row, sum, table};
use super::{Line, Section, Topic};
use crate::text::formula::{Operator, power_of_two, term};
use crate::text::{Formula, Phrase};
use crate::{Complaint, Messages, say};

const K: Formula = Formula::Letter('k');

/// Reads `sissa`, `hanoi`, `rings` or a list of numbers.
pub fn read_board(text: &str, messages: &Messages) -> Result<Board, Complaint> {
    match text.trim().to_lowercase().as_str() {
        "sissa" => return Ok(Board::sissa()),
        "hanoi" => return Ok(Board::hanoi()),
        "rings" => return Ok(Board::rings()),
        _ => {}
    }
    let refuse = |key: &str| {
        Complaint::new(say!(messages, key, limit = MAX_RINGS)).fix(say!(messages, "board-fix"))
    };
    let is_comma = |c| matches!(c, ',' | '，' | '、');
    let mut pattern = Vec::new();
    for item in text.trim().trim_end_matches(is_comma).split(is_comma) {
        // An empty item between two commas is refused, not passed over.
        for word in
            if item.trim().is_empty() { vec![item] } else { item.split_whitespace().collect() }
        {
            let start = word.as_ptr() as usize - text.as_ptr() as usize;
            let grains = Natural::parse_within(word, 64).ok().and_then(|grains| grains.to_u64());
            pattern.push(
                grains.ok_or_else(|| refuse("board-not-a-number").at(start..start + word.len()))?,
            );
        }
        if pattern.len() > MAX_RINGS {
            return Err(refuse("board-too-long"));
        }
    }
    Ok(Board::repeating(&pattern))
}

/// The first squares of a board, before and after.
pub fn board_strip(board: &Board, squares: usize, messages: &Messages) -> Line {
    let shown = squares.min(12);
    Line::Strip(vec![
        row(say!(messages, "column-square"), &Vec::from_iter(1..=shown), usize::to_string),
        row(
            say!(messages, "column-starts"),
            &Vec::from_iter(board.start().take(shown)),
            u64::to_string,
        ),
        row(
            say!(messages, "column-ends"),
            &Vec::from_iter(board.squares().take(shown)),
            Natural::to_string,
        ),
    ])
}

/// One line for each case of a board's formula.
pub fn board_formula(board: &Board, messages: &Messages) -> Vec<Phrase> {
    let math::Formula::Periodic { scale, less, divisor } = board.formula() else {
        return vec![term('c', K).equals(power_of_two(K - 1)).into()];
    };
    let case = |&(rest, minus): &(usize, &Natural)| {
        let grown = match scale == 1 {
            true => power_of_two(K),
            false => messages.figure(&scale).then(Operator::Dot, power_of_two(K)),
        };
        let top = grown - messages.figure(minus);
        let value = if divisor == 1 { top } else { top / messages.figure(&divisor) };
        let formula = Phrase::from(term('c', K).equals(value));
        let when = match (less.len(), rest) {
            (1, _) => return formula,
            (2, 0) => say!(messages, "formula-even"),
            (2, _) => say!(messages, "formula-odd"),
            (period, _) => say!(messages, "formula-remainder", period = period, rest = rest),
        };
        Phrase::joined([when.into(), formula], "  ")
    };
    let mut cases: Vec<_> = less.iter().enumerate().collect();
    cases.rotate_left(1);
    abridged(&cases, case, Formula::Ellipsis.into())
}

pub fn board_lines(board: &Board, squares: usize, messages: &Messages) -> Vec<Line> {
    let header = ["column-square", "column-starts", "column-ends"].map(|key| say!(messages, key));
    let rows = (1..=squares).zip(board.start().zip(board.squares()));
    let rows = rows.map(|(square, (start, end))| {
        vec![square.to_string(), start.to_string(), messages.number(&end)]
    });
    let mut lines = vec![
        Line::text(say!(messages, "board-rule")),
        Line::Table([header.to_vec()].into_iter().chain(rows).collect()),
    ];
    lines.extend(board_formula(board, messages).into_iter().map(Line::Formula));
    lines.push(Line::Answer(
        say!(messages, "board-total", squares = squares, total = board.total(squares)).into(),
    ));
    lines
}

/// The count for `rings` rings, as what each square's own grains have `grown` to.
pub(super) fn grown(
    rings: usize,
    grown: &[(usize, Natural)],
    total: &Natural,
    m: &Messages,
) -> Vec<Section> {
    let header = [
        say!(m, "column-sown"),
        say!(m, "column-doubles"),
        say!(m, "column-grown", square = rings),
    ];
    let table = table(header, grown, |(square, grains)| {
        [square.to_string(), power_of_two(rings - square).to_string(), m.number(grains)]
    });
    let sum = sum(grown, |(_, grains)| m.figure(grains), total, m);
    let board = board_strip(&Board::rings(), rings, m);
    vec![
        Section::new(Topic::Grains, say!(m, "board-title"), vec![board]),
        Section::new(
            Topic::Grains,
            say!(m, "grown-title"),
            vec![Line::text(say!(m, "grown")), table, sum],
        ),
    ]
}
