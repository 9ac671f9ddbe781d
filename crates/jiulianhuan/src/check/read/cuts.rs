//! The ways in which a block might be cut into records, the likeliest first.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Text;
use super::fields::{self, Fields, Joining, Noun};
use super::gap::{self, Gap};
use super::records::{Cut, Flow};
use super::tokens::{Kind, Token};
use super::words::{Meaning, WordId};

/// The most values in a record that shares its line, or runs over several.
const MOST_SHARING: usize = 5;
const MOST_ALONE: usize = 80;

/// The commonest first, and of equals the greatest.
pub fn by_frequency<T: Ord + Copy>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().rev().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

fn joinings(text: Text, tokens: &[Token]) -> Vec<Joining> {
    let neighbours = tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| matches!(token.kind, Kind::Number | Kind::Ordinal));
    let neighbours: Vec<(Gap, u64, u64)> = neighbours
        .filter_map(|(at, token)| {
            let (gap, next) = fields::joint(tokens, at + 1, false)?;
            Some((gap, token.value, tokens[next].value))
        })
        .collect();
    let gaps = by_frequency(neighbours.iter().map(|&(gap, ..)| gap));
    let is_csv = tokens.windows(2).any(|two| {
        two[0].kind == Kind::Number
            && two[1].gap == gap::COMMA
            && matches!(two[1].kind, Kind::Word(Meaning::Way(..)))
            && text.at(two[1].span).is_ascii()
    });
    let parting = |joins: fn(u64, u64) -> bool| -> Vec<Gap> {
        let others = |gap| neighbours.iter().filter(|n| n.0 == gap && !joins(n.1, n.2)).count();
        gaps.iter()
            .filter(|&&(gap, count)| {
                others(gap) * 6 > count || is_csv && gap == gap::COMMA && neighbours.len() < 6
            })
            .map(|&(gap, _)| gap)
            .collect()
    };
    let pairs = Joining {
        separators: parting(|a, b| b == a + 1 || (a, b) == (2, 1)),
        ..Joining::default()
    };
    let sets = Joining { separators: parting(|a, b| a < b), sets: true, wrapped: false };
    let none = Joining { separators: parting(|_, _| false), ..Joining::default() };
    let has_sets =
        neighbours.iter().any(|&(gap, a, b)| !sets.separators.contains(&gap) && b > a + 1);
    // In a few lines, the step and the ring may be neighbours by chance.
    let is_chance = none != pairs && neighbours.len() < 12;
    [Some(pairs), has_sets.then_some(sets), is_chance.then_some(none)]
        .into_iter()
        .flatten()
        .collect()
}

/// Each cut, with where its first record starts.
pub fn cuts(text: Text, block: Range<usize>) -> Vec<(Cut, usize)> {
    let tokens: Vec<Token> = text.tokens(block.clone()).collect();
    let words = tokens.iter().filter_map(|token| match token.kind {
        Kind::Word(Meaning::Unknown) => Some((token.value, true)),
        Kind::Word(Meaning::Way(..) | Meaning::Truth(_)) => Some((token.value, false)),
        _ => None,
    });
    let words: Vec<((WordId, bool), usize)> = by_frequency(words);
    let runs_on = |token: &Token| {
        let digits = text.at(token.span);
        token.kind == Kind::Number
            && token.value > 100
            && !digits.contains(['0', '０'])
            && digits.matches(['1', '１']).count() * 4 > digits.chars().count()
    };
    let each_digit = [false, true].into_iter().take(1 + usize::from(tokens.iter().any(runs_on)));

    let mut cuts = Vec::new();
    for (each_digit, joining) in each_digit
        .flat_map(|each| joinings(text, &tokens).into_iter().map(move |joining| (each, joining)))
    {
        let joining = if each_digit {
            Joining { separators: [joining.separators, vec![0]].concat(), ..joining }
        } else {
            joining
        };
        // Where each line starts, and how many values it has.
        let mut lines: Vec<(usize, usize)> = Vec::new();
        let mut paragraph = None;
        let (mut labels, mut counting, mut opener, mut first_step) = (0, 0, None, usize::MAX);
        for field in Fields::new(text.tokens(block.clone()).each_digit(each_digit), &joining)
            .take(tokens.len().max(500))
        {
            let is_next = opener == Some(lines.len() as u64)
                && field.gap & gap::LINE == 0
                && field.is_value();
            let has_colon = opener.is_some()
                && field.gap & (gap::COLON | gap::LINE) == gap::COLON
                && !matches!(field.kind, Kind::Word(Meaning::Way(..) | Meaning::Unknown));
            labels += usize::from(has_colon || is_next && field.gap & gap::STOP != 0);
            counting += usize::from(is_next);
            let opens_line = field.gap & gap::LINE != 0
                && field.kind == Kind::Number
                && field.noun != Noun::Ring;
            opener = opens_line.then_some(field.value);
            if opens_line && field.noun == Noun::Step && field.value == 1 {
                first_step = first_step.min(field.whole.start as usize);
            }
            paragraph = (field.gap & gap::BLANK != 0)
                .then_some(field.whole.start as usize)
                .filter(|&start| start > block.start)
                .or(paragraph);
            lines.extend((field.gap & gap::LINE != 0).then_some((field.whole.start as usize, 0)));
            lines.last_mut().into_iter().for_each(|line| line.1 += usize::from(field.is_value()));
        }
        let counts = by_frequency(lines.iter().map(|line| line.1).filter(|&count| count > 0));
        let (values, most) = (
            lines.iter().map(|line| line.1).sum::<usize>(),
            counts.iter().map(|count| count.0).max().unwrap_or(0),
        );
        let mut add = |flow, width: usize, verb_first, start| {
            // In "7: 1 3 1" the 7 is no ring.
            let is_labelled =
                labels * 2 > lines.len() && most > 1 || most == 2 && counting == lines.len().max(2);
            if width == 1 && is_labelled && flow != (Flow::Along { labelled: true }) {
                return;
            }
            let records = if flow == Flow::Lines {
                counts.iter().map(|count| count.1).sum()
            } else {
                (values
                    - lines.len().min(values) * usize::from(flow == Flow::Along { labelled: true }))
                    / width
            };
            let stock =
                words.iter().take(64).filter(|&&(_, count)| count >= 2 && count * 5 >= records);
            let unknown =
                (stock.clone().enumerate()).map(|(bit, word)| u64::from(word.0.1) << bit).sum();
            let (stock, wrapped) = (
                stock.map(|word| word.0.0).collect(),
                flow == Flow::Across && width == 1 && most > 2,
            );
            let joining = Joining { wrapped, ..joining.clone() };
            cuts.push((
                Cut { flow, width, verb_first, each_digit, joining, stock, unknown },
                start,
            ));
        };
        for &(width, _) in counts
            .iter()
            .take(3)
            .filter(|count| count.0 <= MOST_ALONE && count.1 * 3 >= counts[0].1)
        {
            add(Flow::Lines, width, false, block.start);
        }
        // A short table may be outnumbered by the lines above it.
        if let Some((start, &(_, width @ 1..=MOST_SHARING))) = paragraph.zip(lines.last()) {
            add(Flow::Lines, width, false, start);
        }
        // A heading must be passed over, or it would shift every record. A step must not.
        let starts =
            || lines.iter().take(4).map(|line| line.0).filter(|&start| start <= first_step);
        for width in 1..=MOST_SHARING.min(values) {
            for verb_first in [false, true].into_iter().take(1 + usize::from(values < tokens.len()))
            {
                if most > width {
                    add(Flow::Along { labelled: false }, width, verb_first, block.start);
                    add(Flow::Along { labelled: true }, width, verb_first, block.start);
                }
                if most >= 2 * width && most <= 8 * width && lines.len() > 1 {
                    add(Flow::Lanes(most / width), width, verb_first, block.start);
                }
                if lines.len() > 1
                    && (width == 1 || counts[0].0 != width || counts[0].1 * 3 < lines.len() * 2)
                {
                    let starts = starts().take(if width == 1 { 1 } else { 4 });
                    starts.for_each(|start| add(Flow::Across, width, verb_first, start));
                }
            }
        }
        // A long state may have a line to itself.
        if let [(one, _), (other, _), ..] = counts[..]
            && (MOST_SHARING + 1..=MOST_ALONE).contains(&(one + other))
        {
            starts().for_each(|start| add(Flow::Across, one + other, false, start));
        }
        for rows in (2..=MOST_SHARING).filter(|_| most > 2) {
            for width in rows - 1..=rows {
                let is_wide = |&start: &usize| {
                    lines.iter().skip_while(|line| line.0 < start).take(rows).any(|line| line.1 > 2)
                };
                starts()
                    .filter(is_wide)
                    .for_each(|start| add(Flow::Sideways(rows), width, false, start));
            }
        }
    }
    cuts
}
