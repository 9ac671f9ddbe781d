//! The methods that exams mark: build a geometric sequence, or add up differences.
//!
//! Both solve u(n) = ratio·u(n − stride) + forcing(n). A rule of the second order is two such rules,
//! one after the other, and rules for odd and even indices are two side by side.

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::build::{Names, number, over, power, product, sum};
use super::forcing::Forcing;
use super::rule::Rule;
use super::working::particular;
use super::{Equation, Expr, MAX_NUMBER_BITS, Parity, Recurrence, Step, key, roots};

#[derive(Default)]
pub(super) struct Worked {
    pub steps: Vec<Step>,
    /// The formulas for odd and for even indices, if those were solved apart.
    pub halves: Vec<(Expr, Option<Parity>)>,
}

/// `terms` are the first few of the recurrence.
pub(super) fn work(recurrence: &Recurrence, terms: &[RBig]) -> Option<Worked> {
    let Recurrence { names, rules, first, skip, .. } = recurrence;
    let start = first + *skip as i64;
    let term = |index: i64| terms.get((index - first) as usize).cloned();
    let chain = |ratio: &RBig, forcing: &Forcing, start| {
        let (ratio, forcing, less) = (ratio.clone(), forcing.clone(), RBig::ZERO);
        Some(Chain { names, less, stride: 1, ratio, forcing, start, value: term(start)? })
    };
    let mut worked = Worked::default();
    match rules.single().map(|rule| (&rule.coefficients[..], rule)) {
        Some(([ratio], rule)) => {
            chain(ratio, &rule.forcing, start)?.solve(&mut worked.steps)?;
        }
        Some(([latest, _], rule)) if !latest.is_zero() => {
            let mut roots = roots::factor(&rule.characteristic()).roots.into_iter().map(|it| it.0);
            // With the root 1 taken out, what is left is the differences.
            let less = roots.clone().find(RBig::is_one).or(roots.next_back())?;
            let value = term(start + 1)? - &less * term(start)?;
            let outer = chain(&(latest - &less), &rule.forcing, start + 1)?;
            let forcing =
                Chain { less: less.clone(), value, ..outer }.solve(&mut worked.steps)?.1?;
            let inner = chain(&less, &forcing, start)?;
            worked.steps.push(Step::Restate(names.rule(&inner.rule(&forcing)), None));
            inner.solve(&mut worked.steps)?;
        }
        _ => {
            for parity in [1, 0] {
                let index = start + ((start ^ parity) & 1);
                let (ratio, forcing) = two_back(rules.at(index), rules.at(index - 1))?;
                let half = Chain { stride: 2, ..chain(&ratio, &forcing.like(index), index)? };
                let parity = Some(Parity::of(index));
                worked.steps.push(Step::Restate(names.rule(&half.rule(&half.forcing)), parity));
                worked.halves.push((half.solve(&mut worked.steps)?.0, parity));
            }
        }
    }
    Some(worked)
}

/// The ratio and forcing that give a term from the one two before it alone.
fn two_back(rule: &Rule, before: &Rule) -> Option<(RBig, Forcing)> {
    match (&rule.coefficients[..], &before.coefficients[..]) {
        ([none, ratio], _) if none.is_zero() => Some((ratio.clone(), rule.forcing.clone())),
        ([ratio], [earlier]) => {
            let carried = before.forcing.delayed(1, MAX_NUMBER_BITS)?.scaled(ratio);
            Some((ratio * earlier, carried.plus(&rule.forcing)))
        }
        _ => None,
    }
}

/// u(n) = ratio·u(n − stride) + forcing(n) with u(start) = value, where u(n) = a(n) − less·a(n − 1).
struct Chain<'a> {
    names: &'a Names,
    less: RBig,
    stride: usize,
    ratio: RBig,
    forcing: Forcing,
    start: i64,
    value: RBig,
}

impl Chain<'_> {
    fn rule(&self, forcing: &Forcing) -> Rule {
        let mut coefficients = vec![RBig::ZERO; self.stride - 1];
        coefficients.push(self.ratio.clone());
        Rule::new(coefficients, forcing.clone())
    }

    fn u(&self, term: Expr, before: Expr) -> Expr {
        sum([term, product([number(&-&self.less), before])])
    }

    fn back(&self, back: usize) -> Expr {
        self.u(self.names.back(back), self.names.back(back + 1))
    }

    fn at(&self, index: i64) -> Expr {
        self.u(self.names.at(index), self.names.at(index - 1))
    }

    /// The formula for u(n), and the same as a sum if the stride is 1.
    fn solve(&self, steps: &mut Vec<Step>) -> Option<(Expr, Option<Forcing>)> {
        let bases = self.forcing.bases();
        let resonates = bases.keys().any(|base| base.pow(self.stride as isize) == self.ratio);
        match resonates || self.ratio.is_one() && !bases.is_empty() {
            true => self.add_up(steps),
            false => self.geometric(steps),
        }
    }

    fn geometric(&self, steps: &mut Vec<Step>) -> Option<(Expr, Option<Forcing>)> {
        let (names, stride, mut found) = (self.names, self.stride as i64, Vec::new());
        let opposite = self.rule(&self.forcing.scaled(&RBig::NEG_ONE));
        let added = particular(&opposite, names, &mut found).ok()?;
        let rule = |now: Expr, before: Expr| {
            let before = product([number(&self.ratio), sum([self.back(self.stride), before])]);
            Equation::new(sum([self.back(0), now]), before)
        };
        let trial = match found.pop() {
            Some(Step::Particular { trial, values, .. }) => {
                Some((rule(trial.clone(), with_index(&trial, &names.index(-stride))), values))
            }
            _ => None,
        };
        let earlier = added.delayed(stride, MAX_NUMBER_BITS)?;
        let rule = rule(key::added(&added, names), key::added(&earlier, names));
        // A sequence of noughts is not geometric.
        let first = Some(&self.value + added.at(self.start)).filter(|first| !first.is_zero())?;
        let term = |(scale, shift): (RBig, i64)| {
            let exponent = over(names.index(shift * stride - self.start), &UBig::from(self.stride));
            product([number(&scale), power(number(&self.ratio), exponent)])
        };
        let rest = added.scaled(&RBig::NEG_ONE);
        let plainest = term(key::absorbed(first.clone(), &self.ratio));
        let formula = sum([plainest, key::added(&rest, names)]);
        let grown =
            Forcing::term(&first * self.ratio.pow(-self.start as isize), 0, self.ratio.clone());
        steps.push(Step::Geometric {
            trial,
            first: Equation::new(
                sum([self.at(self.start), number(&added.at(self.start))]),
                number(&first),
            ),
            ratio: number(&self.ratio),
            term: Equation::new(rule.left.clone(), term((first.clone(), 0))),
            rule,
        });
        Some((formula, (stride == 1).then(|| grown.plus(&rest))))
    }

    fn add_up(&self, steps: &mut Vec<Step>) -> Option<(Expr, Option<Forcing>)> {
        let (names, stride, is_plain) = (self.names, self.stride as i64, self.ratio.is_one());
        if stride > 1 && !is_plain {
            return None;
        }
        let divisor = |exponent: Expr| power(number(&self.ratio), exponent);
        let divided = |u: Expr, exponent: Expr| match divisor(exponent) {
            one if one == number(&RBig::ONE) => u,
            divisor => Expr::Quotient(u.into(), divisor.into()),
        };
        let at = |index: i64| divided(self.at(index), number(&index.into()));
        let back = |back: i64| divided(self.back(back as usize), names.index(-back));
        let less =
            |later: Expr, earlier: Expr| sum([later, product([number(&RBig::NEG_ONE), earlier])]);

        let difference = self.forcing.times(&Forcing::term(RBig::ONE, 0, self.ratio.pow(-1)));
        let mut rule = self.rule(&difference);
        rule.coefficients[self.stride - 1] = RBig::ONE;
        let rising = particular(&rule, names, &mut Vec::new()).ok()?;
        let total = rising.clone().plus(&Forcing::constant(-rising.at(self.start)));
        let early = [1, 2].map(|k| self.start + k * stride).map(|index| {
            Equation::new(less(at(index), at(index - stride)), number(&difference.at(index)))
        });
        let last = Equation::new(less(back(0), back(stride)), key::written(&difference, names));
        steps.push(Step::AddUp {
            divisor: (!is_plain).then(|| divisor(names.index(0))),
            differences: early.into_iter().chain([last]).collect(),
            total: Equation::new(less(back(0), at(self.start)), key::written(&total, names)),
        });
        let first = Forcing::constant(&self.value * self.ratio.pow(-self.start as isize));
        let whole = total.plus(&first).times(&Forcing::term(RBig::ONE, 0, self.ratio.clone()));
        Some((key::written(&whole, names), Some(whole)))
    }
}

/// A sum of products of powers, with `index` in place of n.
fn with_index(expr: &Expr, index: &Expr) -> Expr {
    let put = |inner: &Expr| with_index(inner, index);
    match expr {
        Expr::Index(_) => index.clone(),
        Expr::Sum(terms) => {
            Expr::Sum(terms.iter().map(|(sign, term)| (*sign, put(term))).collect())
        }
        Expr::Product(factors) => Expr::Product(factors.iter().map(put).collect()),
        Expr::Power(base, exponent) => Expr::Power(put(base).into(), put(exponent).into()),
        other => other.clone(),
    }
}
