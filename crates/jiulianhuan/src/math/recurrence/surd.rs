//! Exact numbers with a square root in them, real or imaginary.

use std::collections::BTreeMap;

use dashu_int::ops::{SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::rational::{cleared, common_denominator, whole};
use super::{Expr, Sign, build};
use crate::Natural;

/// Square factors are looked for up to this number squared. One that is missed is only untidy.
const TRIAL_DIVISORS: u32 = 10_000;

/// A sum of rational multiples of √r and √r·i, by r and by whether i is a factor. The numbers that
/// meet in one calculation all have the same r, or 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Surd(BTreeMap<(bool, UBig), RBig>);

impl From<RBig> for Surd {
    fn from(value: RBig) -> Self {
        Self::default().plus_part((false, UBig::ONE), value)
    }
}

impl Surd {
    pub fn sqrt(value: &RBig) -> Self {
        let mut inside = value.numerator().unsigned_abs() * value.denominator();
        let mut outside = UBig::ONE;
        for divisor in 2..=TRIAL_DIVISORS {
            if inside < UBig::from(divisor * divisor) {
                break;
            }
            while &inside % (divisor * divisor) == 0 {
                (inside, outside) = (inside / (divisor * divisor), outside * divisor);
            }
        }
        let root = inside.sqrt();
        if root.sqr() == inside {
            (inside, outside) = (UBig::ONE, outside * root);
        }
        let coefficient = RBig::from_parts(outside.into(), value.denominator().clone());
        Self::default().plus_part((*value < RBig::ZERO, inside), coefficient)
    }

    fn plus_part(mut self, key: (bool, UBig), coefficient: RBig) -> Self {
        let total = self.0.remove(&key).unwrap_or_default() + coefficient;
        if !total.is_zero() {
            self.0.insert(key, total);
        }
        self
    }

    pub fn plus(self, other: Self) -> Self {
        other.0.into_iter().fold(self, |sum, (key, c)| sum.plus_part(key, c))
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for ((i, r), a) in &self.0 {
            for ((j, s), b) in &other.0 {
                let (inside, c) = if r == s { (UBig::ONE, a * b * r) } else { (r * s, a * b) };
                product = product.plus_part((i ^ j, inside), if i & j { -c } else { c });
            }
        }
        product
    }

    pub fn negated(&self) -> Self {
        self.times(&RBig::NEG_ONE.into())
    }

    fn rational_part(&self) -> RBig {
        self.0.get(&(false, UBig::ONE)).cloned().unwrap_or_default()
    }

    pub fn as_rational(&self) -> Option<RBig> {
        Some(self.rational_part()).filter(|part| *self == part.clone().into())
    }

    /// With the other sign on its one square root.
    pub fn conjugate(&self) -> Self {
        self.negated().plus((self.rational_part() * RBig::from(2)).into())
    }

    /// One over a number that is not nought and has at most one square root.
    pub fn inverse(&self) -> Self {
        let conjugate = self.conjugate();
        conjugate.times(&self.times(&conjugate).rational_part().pow(-1).into())
    }

    pub fn pow(&self, exponent: i64) -> Self {
        let base = if exponent < 0 { self.inverse() } else { self.clone() };
        let size = exponent.unsigned_abs();
        (0..u64::BITS - size.leading_zeros()).rev().fold(RBig::ONE.into(), |power: Self, bit| {
            let square = power.times(&power);
            if size >> bit & 1 == 1 { square.times(&base) } else { square }
        })
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bits(&self) -> usize {
        super::rational::most_bits(self.0.values())
    }

    /// Over one denominator, as in (1 + √5)/2.
    pub fn expr(&self) -> Expr {
        let bottom = common_denominator(self.0.values());
        let part = |((imaginary, inside), c): (&(bool, UBig), &RBig)| {
            let top: IBig = cleared(c, &bottom);
            let root = (!inside.is_one()).then(|| Expr::Sqrt(Natural(inside.clone())));
            let factors = [Some(build::integer(&top)), root, imaginary.then_some(Expr::I)];
            build::product(factors.into_iter().flatten())
        };
        build::over(build::sum(self.0.iter().map(part)), &bottom)
    }

    /// The value of a closed form at the index `n`.
    pub fn of(expr: &Expr, n: i64) -> Option<Self> {
        let unit = |key| Self::default().plus_part(key, RBig::ONE);
        Some(match expr {
            Expr::Number(number) => RBig::from(number.0.clone()).into(),
            Expr::Index(_) => RBig::from(n).into(),
            Expr::Sqrt(number) => unit((false, number.0.clone())),
            Expr::I => unit((true, UBig::ONE)),
            Expr::Sum(terms) => terms.iter().try_fold(Self::default(), |sum, (sign, term)| {
                let term = Self::of(term, n)?;
                Some(sum.plus(if *sign == Sign::Minus { term.negated() } else { term }))
            })?,
            Expr::Product(factors) => {
                factors.iter().try_fold(RBig::ONE.into(), |product: Self, factor| {
                    Some(product.times(&Self::of(factor, n)?))
                })?
            }
            Expr::Quotient(top, bottom) => Self::of(top, n)?.times(&Self::of(bottom, n)?.inverse()),
            Expr::Power(base, exponent) => {
                Self::of(base, n)?.pow(whole(&Self::of(exponent, n)?.rational_part())?)
            }
            Expr::Unknown(..) | Expr::Term(..) => return None,
        })
    }
}
