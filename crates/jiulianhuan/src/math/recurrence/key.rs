//! Formulas as an answer key writes them: n·2ⁿ⁻¹, (3ⁿ − 1)/2, n(n + 1)/2.

use dashu_int::UBig;
use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_ratio::RBig;

use super::build::{Names, number, over, power, product, raised, sum};
use super::forcing::Forcing;
use super::polynomial::Polynomial;
use super::rational::{cleared, common_denominator};
use super::{Expr, Parity, Sign, roots};

/// The furthest that an exponent is moved from n.
const MOST_SHIFT: i64 = 64;
/// The most binary digits in a polynomial that is worth factoring.
const FACTORED_BITS: usize = 32;

/// scale · polynomial · baseⁿ⁺ˢʰⁱᶠᵗ, where the polynomial is whole and has no common factor.
struct Part {
    scale: RBig,
    polynomial: Vec<RBig>,
    base: RBig,
    shift: i64,
}

impl Part {
    fn new(forcing: &Forcing, base: RBig, degrees: usize) -> Self {
        let coefficients: Vec<_> = (0..degrees).map(|k| forcing.coefficient(k, &base)).collect();
        let bottom = common_denominator(&coefficients);
        let tops = coefficients.iter().filter(|c| !c.is_zero()).map(|c| cleared(c, &bottom));
        let top = tops.fold(UBig::ZERO, |common, top| common.gcd(top.unsigned_abs()));
        let mut scale = RBig::from_parts(top.into(), bottom);
        if coefficients.last().is_some_and(|lead| *lead < RBig::ZERO) {
            scale = -scale;
        }
        let polynomial = coefficients.iter().map(|c| c / &scale).collect();
        let (scale, shift) = absorbed(scale, &base);
        Self { scale, polynomial, base, shift }
    }

    fn expr(&self, times: &UBig, names: &Names) -> Expr {
        let scale = &self.scale * times;
        if self.base.is_one() {
            return polynomial(self.polynomial.iter().map(|c| c * &scale), names);
        }
        let factors = [
            number(&scale.numerator().clone().into()),
            polynomial(self.polynomial.iter().cloned(), names),
            power(number(&self.base), names.index(self.shift)),
        ];
        over(product(factors), scale.denominator())
    }
}

/// `scale` as the plainest number times a power of `base`, and that power's exponent.
pub(super) fn absorbed(mut scale: RBig, base: &RBig) -> (RBig, i64) {
    let size = |it: &RBig| (it.denominator().clone(), it.numerator().unsigned_abs());
    let mut shift = 0_i64;
    for (step, factor) in [(-1, base.clone()), (1, base.pow(-1))] {
        while shift.abs() < MOST_SHIFT && size(&(&scale * &factor)) < size(&scale) {
            (scale, shift) = (scale * &factor, shift + step);
        }
    }
    (scale, shift)
}

/// From the constant upward.
fn polynomial(coefficients: impl Iterator<Item = RBig>, names: &Names) -> Expr {
    let term = |(degree, c): (usize, RBig)| {
        let top = product([number(&c.numerator().clone().into()), raised(names.index(0), degree)]);
        over(top, c.denominator())
    };
    sum(coefficients.enumerate().map(term).collect::<Vec<_>>().into_iter().rev())
}

/// Growing powers first, and the polynomial last.
fn parts(forcing: &Forcing) -> Vec<Part> {
    let (steady, powers): (Vec<_>, Vec<_>) = (forcing.bases().into_iter().rev())
        .map(|(base, degrees)| Part::new(forcing, base, degrees))
        .partition(|part| part.base.is_one());
    powers.into_iter().chain(steady).collect()
}

/// Term by term, to follow something else in a sum.
pub(super) fn added(forcing: &Forcing, names: &Names) -> Expr {
    sum(parts(forcing).iter().map(|part| part.expr(&UBig::ONE, names)))
}

/// Over one denominator, and not beginning with a minus if it need not.
pub(super) fn written(forcing: &Forcing, names: &Names) -> Expr {
    let parts = parts(forcing);
    let bottom = common_denominator(parts.iter().map(|part| &part.scale));
    if let [part] = &parts[..]
        && let Some(factored) = factored(part, names).filter(|_| !bottom.is_one())
    {
        return over(factored, &bottom);
    }
    let mut top = sum(parts.iter().map(|part| part.expr(&bottom, names)));
    if let Expr::Sum(terms) = &mut top
        && let Some(plus) = terms.iter().position(|(sign, _)| *sign == Sign::Plus)
    {
        terms[..=plus].rotate_right(1);
    }
    over(top, &bottom)
}

/// The numerator of a polynomial that is all linear factors.
fn factored(part: &Part, names: &Names) -> Option<Expr> {
    let lead = part.polynomial.last()?;
    let is_small = super::rational::most_bits(&part.polynomial) <= FACTORED_BITS;
    if !part.base.is_one() || part.polynomial.len() < 3 || !is_small {
        return None;
    }
    let monic = Polynomial::new(part.polynomial.iter().map(|c| c / lead).collect());
    let roots::Factors { mut roots, rest } = roots::factor(&monic);
    // n(n + 1)(2n + 1).
    roots.sort_by_key(|(root, _)| (!root.is_zero(), root.denominator().clone()));
    let factor = |(root, times): (RBig, usize)| {
        let line = [(-root.numerator()).into(), root.denominator().clone().into()];
        raised(polynomial(line.into_iter(), names), times)
    };
    let scale = number(&part.scale.numerator().clone().into());
    (rest.degree() == 0).then(|| product([scale].into_iter().chain(roots.into_iter().map(factor))))
}

/// Odd and even indices apart, where that leaves each with fewer terms.
pub(super) fn cases(formula: &Forcing, names: &Names) -> Vec<(Expr, Option<Parity>)> {
    let halves = [1, 0].map(|n| (formula.like(n), Some(Parity::of(n))));
    if halves.iter().all(|(half, _)| half.terms().count() < formula.terms().count()) {
        return halves.map(|(half, parity)| (written(&half, names), parity)).into();
    }
    vec![(written(formula, names), None)]
}
