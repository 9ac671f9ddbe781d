//! What a number is, where only the lines above and below can show that.

use std::ops::Range;

use super::Text;
use super::class::*;
use super::line::count;
use super::tokens::Token;
use crate::check::thresholds::FEW;

pub fn settle(tokens: &mut [Token], text: Text) {
    let ends = (0..tokens.len()).filter(|&at| tokens[at].is(LINE)).collect::<Vec<_>>();
    let lines = ends.windows(2).map(|two| two[0] + 1..two[1]).filter(|line| !line.is_empty());
    let lines: Vec<_> = lines.collect();
    steps(tokens, &lines);
    bits(tokens, &lines, text);
    narrow_states(tokens, &lines);
    rows(tokens, &lines);
}

/// The first number of a line, if the line would have a move or a state without it.
fn first_number(line: &[Token]) -> Option<usize> {
    let first =
        line.iter().position(|token| token.is(NUMBER | WAY | RING | PREFIX | LABEL | SECTION))?;
    let (has_way, after) = (count(line, WAY) > 0, &line[first + 1..]);
    let has_ring = count(after, NUMBER | NTH | PAIR | ACTION) > count(after, WIDE).min(1);
    let has_state =
        !has_way && count(line, WIDE | STATE | MARK) > usize::from(line[first].is(WIDE));
    let is_apart = after.first().is_some_and(|next| next.is(SPACED) || !next.is(WAY | RING));
    let own = after.split(|token| token.is(OPEN)).next()?;
    let is_run =
        count(own, NUMBER) >= count(own, BITS) + FEW || count(&line[..first], PLUS | MINUS) > 0;
    (line[first].is(NUMBER) && is_apart && !is_run && (has_ring || has_state)).then_some(first)
}

/// A column that counts is the steps. A pair may count as two, and a list may count down.
fn steps(tokens: &mut [Token], lines: &[Range<usize>]) {
    let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
    for line in lines.iter().filter(|line| line.len() > 1) {
        let first = first_number(&tokens[line.clone()]).map(|at| line.start + at);
        let is_after_state = |&at: &usize| tokens[at].is(NUMBER) && !tokens[at].is(WIDE);
        firsts.extend(first);
        seconds.extend(
            first.filter(|&at| tokens[at].is(WIDE)).and((line.clone()).find(is_after_state)),
        );
    }
    // One or two rows are too few to count, but each has a state or an action beside its move.
    let is_row = |it: &[Token]| [WAY, NUMBER, STATE | ACTION].iter().all(|&of| count(it, of) > 0);
    let rows = lines.iter().filter(|&line| is_row(&tokens[line.clone()])).take(FEW);
    let found = rows.map(|row| Some(row.start + first_number(&tokens[row.clone()])?));
    let mut found =
        found.collect::<Option<Vec<_>>>().filter(|it| it.len() < FEW).unwrap_or_default();
    for is_up in [true, false] {
        let counts = |&a: &usize, &b: &usize| {
            let is_alike = (tokens[a - 1].class ^ tokens[b - 1].class) & (LINE | OPEN | COLON) == 0;
            let [low, high] = (if is_up { [a, b] } else { [b, a] }).map(|at| tokens[at].value);
            let may_skip = is_up && low >= FEW as u64 && !tokens[b].is(WIDE);
            is_alike && low < high && (high - low <= 2 || may_skip)
        };
        let is_long = |run: &&[usize]| {
            run.len() > FEW
                || run.len() == FEW
                    && (run[0] == firsts[0]
                        || tokens[run[0]].value == 1 && tokens[run[0] - 1].is(LINE))
        };
        let runs = firsts.chunk_by(counts).chain(seconds.chunk_by(counts));
        found.extend(runs.filter(is_long).flatten());
    }
    found.into_iter().for_each(|at| tokens[at].class = LABEL);
}

/// The last token of each line that passes `test`, in runs of lines that follow each other.
fn runs(tokens: &[Token], lines: &[Range<usize>], test: fn(&[Token]) -> bool) -> Vec<Vec<usize>> {
    let passes = |line: &Range<usize>| test(&tokens[line.clone()]);
    let runs = lines.split(|line| !passes(line)).filter(|run| run.len() > 1);
    runs.map(|run| run.iter().map(|line| line.end - 1).collect()).collect()
}

/// A column of 0 and 1 after the rings is their ways.
fn bits(tokens: &mut [Token], lines: &[Range<usize>], text: Text) {
    let on = u64::from(text.verbs.is_none_or(|verbs| verbs.on != "0"));
    let is_row =
        |it: &[Token]| it[it.len() - 1].is(BIT) && (count(it, NUMBER), count(it, WAY)) == (2, 0);
    for run in runs(tokens, lines, is_row) {
        if run.len() >= FEW && run.iter().any(|&at| tokens[at].value == 0) {
            for at in run {
                (tokens[at].class, tokens[at].way) =
                    (WAY | HINT, if tokens[at].value == on { 1 } else { -1 });
            }
        }
    }
}

/// One or two digits are a state among wider states, or where every line has as many.
fn narrow_states(tokens: &mut [Token], lines: &[Range<usize>]) {
    let is_row = |it: &[Token]| {
        it[it.len() - 1].is(BITS) && count(it, LABEL | START | COLON) + 1 == it.len()
    };
    for run in runs(tokens, lines, is_row) {
        let (first, states) = (tokens[run[0]], || run.iter().map(|&at| &tokens[at]));
        let is_even = states().all(|it| it.class & BIT == first.class & BIT)
            && states().any(|it| it.value != first.value);
        if is_even && run.len() == lines.len() || states().any(|it| it.is(WIDE)) {
            run.into_iter().for_each(|at| tokens[at].class = STATE);
        }
    }
}

/// A table's row of rings and the row of ways under it become one line of moves.
fn rows(tokens: &mut [Token], lines: &[Range<usize>]) {
    for two in lines.windows(2).filter(|two| two[0].len() >= FEW && two[1].len() >= FEW) {
        let (above, below) = (&tokens[two[0].clone()], &tokens[two[1].clone()]);
        let is_row = |row: &[Token], of| {
            count(row, of) >= FEW && count(row, of | BAR | COMMA) + FEW > row.len()
        };
        if !is_row(above, NUMBER) || !is_row(below, WAY) || count(below, NUMBER) > 0 {
            continue;
        }
        let ways: Vec<_> = below.iter().copied().filter(|token| token.is(WAY)).collect();
        // Where the rows differ in length, nothing shows which way is whose.
        let clash = when(ways.len() != count(above, NUMBER), CLASH);
        let rings = tokens[two[0].clone()].iter_mut().filter(|token| token.is(NUMBER));
        for (nth, (ring, way)) in (1..).zip(rings.zip(&ways)) {
            (ring.class, ring.parts, ring.way) = (MOVE, way.class | clash, way.way);
            ring.span.end = if nth == ways.len() { way.span.end } else { ring.span.end };
        }
        tokens[two[1].clone()].iter_mut().for_each(|token| (token.class, token.unknown) = (BAR, 0));
    }
}
