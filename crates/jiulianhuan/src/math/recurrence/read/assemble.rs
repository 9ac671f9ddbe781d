//! From equations to a recurrence: one rule for each parity, and enough first values that agree.

use std::collections::BTreeMap;

use dashu_int::ops::{BitTest, SquareRoot, UnsignedAbs};
use dashu_ratio::RBig;

use super::linear::Linear;
use super::parser::{Feeder, Statement};
use super::token::Condition;
use crate::math::recurrence::ErrorKind::{self, *};
use crate::math::recurrence::build::Names;
use crate::math::recurrence::forcing::Forcing;
use crate::math::recurrence::rational::{bits, common_denominator, power_within};
use crate::math::recurrence::rule::{Rule, Rules};
use crate::math::recurrence::{
    Error, MAX_INDEX, MAX_NUMBER_BITS, MAX_ORDER, Parity, Place, Rational, Recurrence, lane,
};

/// The most binary digits in the denominators of the terms that are worked out one by one.
const START_BITS: usize = 1 << 16;

/// A rule for the indices of one parity.
struct Half {
    rule: Rule,
    /// How far back it was written to reach, counting terms whose coefficient is nought.
    reach: usize,
    /// The lowest index it was said to hold for, and the highest.
    from: Option<i64>,
    up_to: Option<i64>,
}

/// The index before the first that has no rule.
fn last_index(halves: &[Half; 2]) -> Option<i64> {
    let last =
        |parity: i64| halves[parity as usize].up_to.map(|it| it + i64::from(it & 1 == parity));
    (0..2).filter_map(last).min()
}

/// The recurrence, and whether it needs every value that was given.
pub(super) fn assemble(
    names: &Names,
    statements: &[&Statement],
) -> Result<(Recurrence, bool), Error> {
    let (rules, values): (Vec<&Statement>, Vec<_>) = statements.iter().partition(|it| it.is_rule());
    let contradiction = |index, expected: Option<Rational>, place: &Place| {
        let expected = expected.map(Box::new);
        Contradiction { term: names.at(index).to_string(), expected }.at(place)
    };
    let mut given = BTreeMap::new();
    for statement in &values {
        let (index, value) = value(statement).ok_or_else(|| BadValue.at(&statement.place))?;
        let (known, _) = given.entry(index).or_insert((value.clone(), &statement.place));
        if *known != value {
            return Err(contradiction(index, Some(Rational::new(known)), &statement.place));
        }
    }
    let halves = halves(&rules)?;
    if halves.iter().all(|half| half.reach == 0) {
        return Err(NoEarlierTerm.at(&rules[0].place));
    }
    let first = given.keys().next().copied().unwrap_or(1);
    let mut head = Vec::new();
    for index in first.. {
        let half = |index: i64| &halves[(index & 1) as usize];
        let applies = |index: i64| {
            half(index).rule.order() as i64 <= index - first
                && half(index).from.is_none_or(|from| from <= index)
        };
        let needed = !applies(index) || !applies(index + 1);
        if !needed && (half(index).reach <= head.len() || !given.contains_key(&index)) {
            break;
        }
        let missing = || MissingValue { term: names.at(index).to_string() };
        head.push(given.remove(&index).ok_or_else(missing)?.0);
    }
    let last = last_index(&halves).map(|last| last.max(first + head.len() as i64 - 1));
    let rules = Rules(halves.map(|half| half.rule));
    if start_bits(&rules, first, &head) > START_BITS {
        return Err(StartTooLarge.into());
    }
    let skip = head.len().saturating_sub(rules.order());
    let lanes = lane::lanes(&rules, first, &head, skip);
    let (names, notes, is_exact) = (names.clone(), Vec::new(), given.is_empty());
    let recurrence = Recurrence {
        names,
        rules,
        first,
        head,
        last,
        skip,
        lanes,
        notes,
        asked: Vec::new(),
        feeder: None,
        fed: None,
    };
    for (index, (value, place)) in given {
        let expected = recurrence.term_within(index.abs_diff(first), 4 * MAX_NUMBER_BITS);
        if expected != Some(Rational::new(&value)) {
            return Err(contradiction(index, expected, place));
        }
    }
    Ok((recurrence, is_exact))
}

/// What rules with no earlier term give.
pub(super) fn formula(rules: &[&Statement]) -> Result<Feeder, Error> {
    if let Some(other) = rules.iter().find(|rule| !rule.is_rule() || rule.zero.terms.len() > 1) {
        return Err(NotAFormula.at(&other.place));
    }
    let [even, odd] = &halves(rules)?;
    let formula = Forcing::by_parity(&even.rule.forcing, &odd.rule.forcing);
    let last = [even.up_to, odd.up_to].into_iter().flatten().min();
    Ok(Feeder { formula, from: even.from.max(odd.from), last })
}

fn value(Statement { zero, conditions, .. }: &Statement) -> Option<(i64, RBig)> {
    let ((_, index), coefficient) = zero.terms.first_key_value()?;
    let value = zero.rest.times(&coefficient.inverse()?).as_constant()?;
    (zero.terms.len() == 1 && conditions.is_empty()).then_some((*index, -value))
}

/// The rules for even and odd indices.
fn halves(statements: &[&Statement]) -> Result<[Half; 2], Error> {
    let mut halves: [Option<Half>; 2] = [None, None];
    let mut latest = 0;
    // "Otherwise" takes what the others leave, wherever it stands.
    let (last, first): (Vec<&Statement>, Vec<_>) = statements
        .iter()
        .partition(|it| it.conditions.iter().any(|(it, _)| *it == Condition::Otherwise));
    for Statement { zero, conditions, place, .. } in first.into_iter().chain(last) {
        let live = zero.terms.iter().rfind(|(_, coefficient)| !coefficient.is_zero());
        let (&(stride, top), _) = live.ok_or_else(|| NoEarlierTerm.at(place))?;
        if zero.terms.keys().any(|(other, _)| *other != stride) {
            return Err(BadIndex.at(place));
        }
        // Conditions speak of n as written, and the rule is kept by the index of its latest term.
        let mut wanted = [0, 1].map(|parity| stride == 1 || parity == top & 1);
        let (mut from, mut up_to) = (None, None);
        for (condition, place) in conditions {
            match *condition {
                Condition::From(n) => from = from.max(Some(stride * n + top)),
                Condition::UpTo(n) => {
                    let last = n.saturating_mul(stride).saturating_add(top).min(MAX_INDEX);
                    up_to = Some(last.min(up_to.unwrap_or(last)));
                }
                Condition::At(_) => return Err(Unexpected.at(place)),
                _ if wanted != [true; 2] => return Err(Unexpected.at(place)),
                Condition::Only(only) => wanted = [0, 1].map(|at| Parity::of(at - top) == only),
                Condition::Otherwise => wanted = [0, 1].map(|at| halves[at].is_none()),
            }
        }
        if wanted == [false; 2] || (0..2).any(|at| wanted[at] && halves[at].is_some()) {
            return Err(SecondRule.at(place));
        }
        for parity in (0..2).filter(|&parity| wanted[parity]) {
            let (rule, reach) =
                standard(zero, stride, top, parity as i64).map_err(|kind| kind.at(place))?;
            halves[parity] = Some(Half { rule, reach, from, up_to });
        }
        latest = if stride == 1 { top } else { 0 };
    }
    match halves {
        [Some(even), Some(odd)] => Ok([even, odd]),
        [None, None] => Err(NoRule.into()),
        [even, _] => Err(MissingRule(Parity::of(i64::from(even.is_some()) - latest)).into()),
    }
}

/// `zero` solved for a(stride·n + top), where that index has this parity; and its reach.
fn standard(zero: &Linear, stride: i64, top: i64, parity: i64) -> Result<(Rule, usize), ErrorKind> {
    let mut row = Vec::new();
    for (&(_, offset), coefficient) in zero.terms.range(..=(stride, top)) {
        let back = offset.abs_diff(top) as usize;
        if back > MAX_ORDER {
            return Err(OrderTooHigh);
        } else if stride == 2 && coefficient.as_constant().is_none() {
            return Err(VariableCoefficient);
        }
        row.resize(row.len().max(back + 1), RBig::ZERO);
        row[back] = coefficient.at((parity - top) & 1);
    }
    if row[0].is_zero() {
        return Err(DivisionByZero);
    }
    let factor = -row[0].pow(-1);
    let forcing = if stride == 1 {
        zero.rest.delayed(top, MAX_NUMBER_BITS).ok_or(NumberTooLarge)?
    } else {
        halved(&zero.rest, top).ok_or(UnsupportedTerm)?
    };
    let coefficients = row[1..].iter().map(|coefficient| coefficient * &factor).collect();
    Ok((Rule::new(coefficients, forcing.scaled(&factor)), row.len() - 1))
}

/// With (n − `top`)/2 in place of n, if every base is a square.
fn halved(forcing: &Forcing, top: i64) -> Option<Forcing> {
    let line = Forcing::line(RBig::ONE, (-top).into()).scaled(&RBig::from(2).pow(-1));
    forcing.substituted(&line, |base| {
        let above = base.numerator().unsigned_abs().sqrt();
        let root = RBig::from_parts(above.into(), base.denominator().sqrt());
        let coefficient = power_within(&root, -top, MAX_NUMBER_BITS)?;
        (root.sqr() == *base).then(|| Forcing::term(coefficient, 0, root))
    })
}

/// A bound on the fractions among the terms that seed the lanes, whose cost grows as its square.
fn start_bits(rules: &Rules, first: i64, head: &[RBig]) -> usize {
    let (lanes, roots) = lane::plan(rules);
    let steps = lanes * (rules.order() + roots.values().sum::<usize>());
    let added = || rules.0.iter().flat_map(|rule| rule.forcing.terms());
    let coefficients = rules.0.iter().flat_map(|rule| &rule.coefficients);
    let each_step = common_denominator(coefficients).bit_len() - 1;
    let once = common_denominator(added().map(|(c, ..)| c).chain(head)).bit_len();
    let powers = roots.keys().map(|root| bits(root) - 1).sum::<usize>() / lanes;
    once + each_step * steps + powers * (first.unsigned_abs() as usize + head.len() + steps)
}
