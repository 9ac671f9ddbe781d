//! Wallis's method in words: the recursion, its blocks, and the way from it to a formula.

use jiulianhuan::math::{Block, BlockKind};
use jiulianhuan::{Natural, Play};

use super::rows::{abridged, row, sum, table};
use super::{Line, Section, Topic};
use crate::text::formula::Operator::{Beside, Dot};
use crate::text::formula::{power_of_two, term};
use crate::text::{Formula, Phrase};
use crate::{Messages, say};

const K: Formula = Formula::Letter('k');

pub(crate) fn block_name(kind: BlockKind, messages: &Messages) -> String {
    match kind {
        BlockKind::Free(rings) => say!(messages, "block-free", count = rings),
        BlockKind::Restore(rings) => say!(messages, "block-restore", count = rings),
        BlockKind::Leap(mv) => say!(messages, "block-leap", move = messages.move_name(mv)),
    }
}

pub(super) struct WallisWriter<'a> {
    pub messages: &'a Messages,
    pub play: Play,
}

impl WallisWriter<'_> {
    /// The name of the count: f in single play, g in paired.
    fn name(&self) -> char {
        if self.play == Play::Paired { 'g' } else { 'f' }
    }

    fn f(&self, rings: impl Into<Formula>) -> Formula {
        term(self.name(), rings)
    }

    pub fn recursion(&self, counts: &[Natural]) -> Section {
        let m = self.messages;
        let twice = Formula::from(2).then(Beside, self.f(K));
        let rule = self.f(K + 2).equals(self.f(K + 1) + twice + 1);
        let second = if self.play == Play::Paired { 1 } else { 2 };
        let shown = &counts[..counts.len().min(12)];
        let lines = vec![
            Line::text(say!(m, "recursion", f = self.name().to_string())),
            Line::Formula(Phrase::apart([rule, self.f(1).equals(1), self.f(2).equals(second)])),
            Line::Strip(vec![
                row(K.to_string(), &Vec::from_iter(1..=shown.len()), usize::to_string),
                row(self.f(K).to_string(), shown, Natural::to_string),
            ]),
        ];
        Section::new(Topic::Recursion, say!(m, "recursion-title"), lines)
    }

    fn moves_in(&self, block: &Block) -> Formula {
        match block.kind {
            BlockKind::Free(rings) | BlockKind::Restore(rings) => self.f(rings),
            BlockKind::Leap(_) => 1.into(),
        }
    }

    fn sum(&self, blocks: &[Block], total: &Natural) -> Line {
        sum(blocks, |block| self.moves_in(block), total, self.messages)
    }

    pub fn blocks(&self, blocks: &[Block], total: &Natural) -> Section {
        let m = self.messages;
        let header = ["column-block", "column-term", "column-moves"].map(|key| say!(m, key));
        let table = table(header, blocks, |block| {
            [block_name(block.kind, m), self.moves_in(block).to_string(), m.number(&block.moves)]
        });
        let lines = vec![Line::text(say!(m, "blocks")), table, self.sum(blocks, total)];
        Section::new(Topic::Blocks, say!(m, "blocks-title"), lines)
    }

    pub fn indirect(
        &self,
        rings: usize,
        blocks: &[Block],
        into: &Natural,
        full: &Natural,
    ) -> Section {
        let m = self.messages;
        let rest = (self.f(rings) - m.figure(into))
            .equals(m.figure(full) - m.figure(into))
            .equals(m.figure(&full.abs_diff(into)));
        let lines = vec![
            Line::text(say!(m, "indirect")),
            self.sum(blocks, into),
            Line::text(say!(m, "indirect-rest")),
            Line::formula(rest),
        ];
        Section::new(Topic::Blocks, say!(m, "indirect-title"), lines)
    }

    pub fn leaps(&self, rings: usize) -> Section {
        let leaps: Vec<usize> = (2 - rings % 2..=rings).step_by(2).collect();
        let leaps = abridged(&leaps, usize::to_string, "…".into());
        let leaps = leaps.join(&say!(self.messages, "number-separator"));
        Section::new(
            Topic::Leaps,
            None,
            vec![Line::text(say!(self.messages, "leaps", rings = leaps))],
        )
    }

    /// The count for an odd or an even number of rings, given the exponent that goes with it.
    fn closed_form(&self, odd: bool, exponent: Formula) -> Formula {
        match (self.play, odd) {
            (Play::Single, true) => (power_of_two(exponent) - 1) / 3,
            (Play::Single, false) => (power_of_two(exponent) - 2) / 3,
            (Play::Paired, true) => power_of_two(exponent),
            (Play::Paired, false) => power_of_two(exponent) - 1,
        }
    }

    pub fn proof(&self, rings: usize, moves: &Natural) -> Section {
        let (m, two) = (self.messages, power_of_two::<usize>);
        let u = |index: Formula| term('u', index);
        let thrice =
            |sum: Formula| Formula::from(1) + Formula::from(3).then(Beside, sum.bracketed());
        let (first, step, exponent, here, [odd_sum, even_sum]) = match self.play {
            Play::Single => {
                let starts =
                    [Formula::from(1) + two(2) + two(4), Formula::from(2) + two(3) + two(5)];
                let sums = starts.map(|start| start + Formula::Ellipsis + power_of_two(K - 1));
                ("4", power_of_two(K + 1), K + 1, rings + 1, sums)
            }
            Play::Paired => {
                let starts = [Formula::from(1) + two(2), Formula::from(2) + two(3)];
                let sums =
                    starts.map(|start| thrice(start + Formula::Ellipsis + power_of_two(K - 3)));
                ("3", Formula::from(3).then(Dot, power_of_two(K - 1)), K - 1, rings - 1, sums)
            }
        };
        let case = |key, odd, sum: Formula| {
            let formula = self.f(K).equals(sum).equals(self.closed_form(odd, exponent.clone()));
            Line::Formula(Phrase::joined([Phrase::from(say!(m, key)), formula.into()], "  "))
        };
        let doubled = Formula::from(2).then(Beside, (u(K) + 1).bracketed());
        let here = self.closed_form(rings % 2 == 1, here.into());
        let lines = vec![
            Line::text(say!(m, "formula-neighbours", f = self.name().to_string())),
            Line::formula((u(K + 1) + 1).equals(doubled)),
            Line::text(say!(m, "formula-geometric", first = first)),
            Line::formula(u(K).equals(step.clone() - 1)),
            Line::formula((self.f(K + 2) - self.f(K)).equals(u(K + 1) - u(K)).equals(step)),
            Line::text(say!(m, "formula-add-up")),
            case("formula-odd", true, odd_sum),
            case("formula-even", false, even_sum),
            Line::formula(self.f(rings).equals(here).equals(m.figure(moves))),
        ];
        Section::new(Topic::Proof, say!(m, "formula-title"), lines)
    }
}
