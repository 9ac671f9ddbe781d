//! The general method: characteristic roots, a particular term, and coefficients to fit.

use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

use super::NoClosedForm::{DoesNotSplit, FailedCheck, TooLarge};
use super::build::{self, Names, number, product, raised, sum};
use super::forcing::Forcing;
use super::polynomial::{EUCLID_BUDGET, Polynomial};
use super::rational::most_bits;
use super::rule::Rule;
use super::surd::Surd;
use super::{Equation, Expr, Parity, Recurrence, class, key, roots};

/// The most binary digits in any number of the working.
const WORKING_BITS: usize = 1 << 14;

/// How a closed form was found, or how far the search went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Working {
    /// By the characteristic equation, in the order they are taken.
    pub steps: Vec<Step>,
    /// By a geometric sequence or by adding differences, as exams mark it. Empty if neither applies.
    pub class_steps: Vec<Step>,
    /// The result.
    pub closed_form: Result<ClosedForm, NoClosedForm>,
}

/// One step toward a closed form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Rules for odd and even indices that differ only in what they add become one, with (−1)ⁿ.
    Merge(Equation),
    /// Rules with different coefficients become one that links every other term.
    TwoSteps(Equation),
    /// The characteristic equation.
    #[non_exhaustive]
    Characteristic {
        /// Multiplied out.
        equation: Equation,
        /// In factors, if it has any.
        factored: Option<Equation>,
    },
    /// Its roots.
    Roots(Vec<Root>),
    /// A term that satisfies the rule by itself, found by undetermined coefficients.
    #[non_exhaustive]
    Particular {
        /// The shape to try.
        trial: Expr,
        /// The added bases that are also roots, and so need extra factors of the index.
        resonant: Vec<Expr>,
        /// The value of each unknown.
        values: Vec<Equation>,
        /// The trial with those values.
        term: Expr,
    },
    /// The general solution.
    General(Equation),
    /// The first values fix its coefficients.
    #[non_exhaustive]
    Fit {
        /// Each term that is used, and the equation it gives.
        equations: Vec<(Expr, Equation)>,
        /// The value of each coefficient.
        values: Vec<Equation>,
    },
    /// The rule that the next steps start from, and the indices that they are about.
    Restate(Equation, Option<Parity>),
    /// Something added to each term makes a geometric sequence (构造等比数列).
    #[non_exhaustive]
    Geometric {
        /// The rule with unknowns in what is added, and their values. `None` if nothing is.
        trial: Option<(Equation, Vec<Equation>)>,
        /// The rule of the new sequence, whose term is on the left.
        rule: Equation,
        /// Its first term.
        first: Equation,
        /// Its ratio.
        ratio: Expr,
        /// Its formula.
        term: Equation,
    },
    /// Differences are added up, and all but the ends cancel (累加法).
    #[non_exhaustive]
    AddUp {
        /// The power that the rule is first divided by, if any.
        divisor: Option<Expr>,
        /// The first two differences, and the last.
        differences: Vec<Equation>,
        /// Their sum.
        total: Equation,
    },
}

/// A root of the characteristic equation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Root {
    /// Such as x = 2.
    pub equation: Equation,
    /// How many times it is a root.
    pub multiplicity: usize,
}

/// A formula for every term, which has been checked against the terms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClosedForm {
    /// The term on the left and the formula on the right.
    pub equation: Equation,
    /// The same as an answer key writes it: once, or for odd and for even indices.
    pub cases: Vec<(Equation, Option<Parity>)>,
    /// The same again, if it has no square root in it.
    pub(super) sum: Option<Forcing>,
    /// The index that it holds from.
    pub from: i64,
    /// The values before that index. Usually there are none.
    pub exceptions: Vec<Expr>,
    /// How many terms it was checked against.
    pub checked: usize,
}

/// Why no closed form is given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoClosedForm {
    /// This factor of the characteristic polynomial has no rational root and is not a quadratic.
    #[error("{0} has no rational root and is not a quadratic")]
    DoesNotSplit(Expr),
    /// The numbers in the working would run to thousands of digits.
    #[error("the numbers in the working are too large")]
    TooLarge,
    /// The formula disagreed with a term, which is a fault in this library.
    #[error("the formula failed its check")]
    FailedCheck,
}

impl ClosedForm {
    /// One SymPy expression in `n` that is right for every term, exceptions included.
    pub fn to_sympy(&self) -> String {
        let formula = self.equation.right.to_sympy();
        if self.exceptions.is_empty() {
            return formula;
        }
        let early = (self.from - self.exceptions.len() as i64..).zip(&self.exceptions);
        let early = early.map(|(n, value)| format!("({}, Eq(n, {n})), ", value.to_sympy()));
        format!("Piecewise({}({formula}, True))", early.collect::<String>())
    }
}

pub(super) fn work(recurrence: &Recurrence) -> Working {
    let mut steps = Vec::new();
    let mut class_steps = Vec::new();
    let closed_form = solve(recurrence, &mut steps, &mut class_steps);
    Working { steps, class_steps, closed_form }
}

fn small(bits: usize) -> Result<(), NoClosedForm> {
    if bits <= WORKING_BITS { Ok(()) } else { Err(TooLarge) }
}

fn solve(
    recurrence: &Recurrence,
    steps: &mut Vec<Step>,
    class_steps: &mut Vec<Step>,
) -> Result<ClosedForm, NoClosedForm> {
    let Recurrence { names, rules, first, head, skip, .. } = recurrence;
    let rule = rules.merged(WORKING_BITS / 4).ok_or(TooLarge)?;
    if !rules.share_coefficients() {
        steps.push(Step::TwoSteps(names.rule(&rule)));
    } else if rules.single().is_none() {
        steps.push(Step::Merge(names.rule(&rule)));
    }
    let roots = characteristic_roots(&rule, names, steps)?;
    let particular = particular(&rule, names, steps)?;

    // The merged rule holds once it has `span` terms behind it.
    let span = rules.order() * if rules.share_coefficients() { 1 } else { 2 };
    let start = (skip + span).max(head.len()) - rule.order();
    // A formula of this shape that agrees with so many terms in a row agrees with all.
    let count = start + rule.order() + rule.forcing.bases().values().sum::<usize>() + 2;
    let count = count.max(10);
    let furthest = first.unsigned_abs() as usize + count;
    let growth = most_bits(rule.coefficients.iter().chain(rule.forcing.bases().keys()));
    small(growth * furthest / 4)?;
    let terms = rules.run(*first, head, count);

    let fitted = (first + start as i64..).zip(&terms[start..start + rule.order()]);
    let (formula, sum) = fit(&roots, &particular, &fitted.collect::<Vec<_>>(), names, steps)?;
    let agrees = |formula: &Expr, at: usize| {
        Surd::of(formula, first + at as i64) == Some(terms[at].clone().into())
    };
    let checked = (0..count).rev().take_while(|&at| agrees(&formula, at)).count();
    let wrong = count - checked;
    if wrong > start {
        return Err(FailedCheck);
    }
    let class = class::work(recurrence, &terms).unwrap_or_default();
    *class_steps = class.steps;
    let cases = match &sum {
        Some(sum) => key::cases(sum, names),
        None if class.halves.is_empty() => vec![(formula.clone(), None)],
        None => class.halves,
    };
    for (case, parity) in &cases {
        let is_for = |at: &usize| parity.is_none_or(|it| it == Parity::of(first + *at as i64));
        if !(wrong..count).filter(is_for).all(|at| agrees(case, at)) {
            return Err(FailedCheck);
        }
    }
    let equation = |formula| Equation::new(names.back(0), formula);
    Ok(ClosedForm {
        equation: equation(formula),
        cases: cases.into_iter().map(|(case, parity)| (equation(case), parity)).collect(),
        sum,
        from: first + wrong as i64,
        exceptions: terms[..wrong].iter().map(number).collect(),
        checked,
    })
}

/// Each root with its multiplicity.
fn characteristic_roots(
    rule: &Rule,
    names: &Names,
    steps: &mut Vec<Step>,
) -> Result<Vec<(Surd, usize)>, NoClosedForm> {
    if rule.order() == 0 {
        return Ok(Vec::new());
    }
    let (polynomial, x) = (rule.characteristic(), names.spare(['x', 'r', 't']));
    let bits = polynomial.whole().iter().map(BitTest::bit_len).max().unwrap_or(0);
    if bits * rule.order() > EUCLID_BUDGET {
        return Err(TooLarge);
    }
    let roots::Factors { roots, rest } = roots::factor(&polynomial);
    let core = rest.square_free();
    let (last, repeats) = match core.degree() {
        2 => (&core, rest.degree() / 2),
        _ => (&rest, 1),
    };
    let linear = roots.iter().map(|(root, times)| (Polynomial::with_root(root), *times));
    let factors = linear.chain([(last.clone(), repeats)]);
    let factored = product(factors.map(|(p, times)| raised(build::polynomial(&p, x), times)));
    let [equation, factored] = [build::polynomial(&polynomial, x), factored]
        .map(|left| Equation::new(left, number(&RBig::ZERO)));
    let factored = Some(factored).filter(|factored| *factored != equation);
    steps.push(Step::Characteristic { equation, factored });

    let mut roots: Vec<(Surd, usize)> = roots.into_iter().map(|(r, m)| (r.into(), m)).collect();
    match last.coefficients() {
        [_] => {}
        [c, b, _] => {
            let middle = -b / RBig::from(2);
            let root = Surd::sqrt(&(middle.sqr() - c)).plus(middle.into());
            roots.extend([(root.clone(), repeats), (root.conjugate(), repeats)]);
        }
        _ => return Err(DoesNotSplit(build::polynomial(last, x))),
    }
    let numbered = roots.len() > 1;
    let root = |((root, multiplicity), k): (&(Surd, usize), usize)| Root {
        equation: Equation::new(Expr::Unknown(x, numbered.then_some(k)), root.expr()),
        multiplicity: *multiplicity,
    };
    steps.push(Step::Roots(roots.iter().zip(1..).map(root).collect()));
    Ok(roots)
}

pub(super) fn particular(
    rule: &Rule,
    names: &Names,
    steps: &mut Vec<Step>,
) -> Result<Forcing, NoClosedForm> {
    let (polynomial, letter) = (rule.characteristic(), names.spare(['A', 'B', 'P']));
    let bases = rule.forcing.bases();
    let numbered = bases.values().sum::<usize>() > 1;
    let mut bases: Vec<_> = bases.into_iter().rev().collect();
    bases.sort_by_key(|(base, _)| base.is_one());
    let (mut trial, mut resonant, mut values) = (Vec::new(), Vec::new(), Vec::new());
    let (mut found, mut owed) = (Forcing::default(), rule.forcing.clone());
    for (base, degrees) in bases {
        let (_, lift) = polynomial.without(&Polynomial::with_root(&base));
        resonant.extend((lift > 0).then(|| number(&base)));
        // Each unknown settles the highest power still owed.
        for degree in (0..degrees).rev() {
            let shape = Forcing::term(RBig::ONE, degree + lift, base.clone());
            let mut gives = shape.clone();
            for (c, back) in rule.coefficients.iter().zip(1..) {
                gives = gives.plus(&shape.delayed(back, WORKING_BITS).ok_or(TooLarge)?.scaled(&-c));
            }
            let value = owed.coefficient(degree, &base) / gives.coefficient(degree, &base);
            owed = owed.plus(&gives.scaled(&-&value));
            found = found.plus(&shape.scaled(&value));
            small(found.bits())?;
            let unknown = Expr::Unknown(letter, numbered.then_some(values.len() + 1));
            trial.push(names.mode(unknown.clone(), degree + lift, number(&base)));
            values.push(Equation::new(unknown, number(&value)));
        }
    }
    if !values.is_empty() {
        let term = names.forcing(&found);
        steps.push(Step::Particular { trial: sum(trial), resonant, values, term });
    }
    Ok(found)
}

/// The general solution that passes through `terms`; and as a sum, if its roots are rational.
fn fit(
    roots: &[(Surd, usize)],
    particular: &Forcing,
    terms: &[(i64, &RBig)],
    names: &Names,
    steps: &mut Vec<Step>,
) -> Result<(Expr, Option<Forcing>), NoClosedForm> {
    let modes: Vec<(&Surd, usize)> =
        roots.iter().flat_map(|(root, times)| (0..*times).map(move |k| (root, k))).collect();
    let letter = names.spare(['C', 'D', 'K']);
    let unknown = |k: usize| Expr::Unknown(letter, (modes.len() > 1).then_some(k + 1));
    let solution = |coefficient: &dyn Fn(usize) -> Expr| {
        let terms = modes.iter().enumerate();
        let terms =
            terms.map(|(k, (root, degree))| names.mode(coefficient(k), *degree, root.expr()));
        // A bare constant, from the root 1, reads best at the end.
        let (steady, varying): (Vec<_>, Vec<_>) =
            terms.zip(&modes).partition(|(_, (root, k))| *k == 0 && **root == RBig::ONE.into());
        let [steady, varying] = [steady, varying].map(|part| sum(part.into_iter().map(|m| m.0)));
        sum([varying, names.forcing(particular), steady])
    };
    if modes.is_empty() {
        return Ok((solution(&unknown), Some(particular.clone())));
    }
    steps.push(Step::General(Equation::new(names.back(0), solution(&unknown))));

    let (mut rows, mut equations) = (Vec::new(), Vec::new());
    for &(n, term) in terms {
        let entry = |(root, degree): &(&Surd, usize)| {
            root.pow(n).times(&RBig::from(n).pow(*degree as isize).into())
        };
        let (mut row, known): (Vec<Surd>, _) =
            (modes.iter().map(entry).collect(), particular.at(n));
        let left = row.iter().enumerate().map(|(k, entry)| product([entry.expr(), unknown(k)]));
        equations
            .push((names.at(n), Equation::new(sum(left.chain([number(&known)])), number(term))));
        row.push((term - known).into());
        rows.push(row);
    }
    let found = eliminate(rows)?;
    let values = found.iter().enumerate().map(|(k, c)| Equation::new(unknown(k), c.expr()));
    steps.push(Step::Fit { equations, values: values.collect() });
    let mut live = found.iter().zip(&modes).filter(|(c, _)| !c.is_zero());
    let whole = live.try_fold(particular.clone(), |sum, (c, (root, degree))| {
        Some(sum.plus(&Forcing::term(c.as_rational()?, *degree, root.as_rational()?)))
    });
    Ok((solution(&|k| found[k].expr()), whole))
}

/// Solves linear equations, each a row of coefficients and then the right-hand side.
fn eliminate(mut rows: Vec<Vec<Surd>>) -> Result<Vec<Surd>, NoClosedForm> {
    for column in 0..rows.len() {
        small(rows.iter().flatten().map(Surd::bits).max().unwrap_or(0))?;
        let pivot = (column..rows.len()).find(|&row| !rows[row][column].is_zero());
        rows.swap(column, pivot.ok_or(FailedCheck)?);
        let inverse = rows[column][column].inverse();
        let pivot: Vec<Surd> = rows[column].iter().map(|entry| entry.times(&inverse)).collect();
        for row in &mut rows {
            let factor = row[column].negated();
            for (entry, above) in row.iter_mut().zip(&pivot) {
                *entry = above.times(&factor).plus(std::mem::take(entry));
            }
        }
        rows[column] = pivot;
    }
    Ok(rows.into_iter().filter_map(|mut row| row.pop()).collect())
}
