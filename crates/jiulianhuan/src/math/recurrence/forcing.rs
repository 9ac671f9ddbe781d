//! What a rule may add to its earlier terms: sums of c·nᵏ·rⁿ.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::rational::{most_bits, power_within};

/// The coefficient c, never nought, of each base r and degree k.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Forcing(BTreeMap<(RBig, usize), RBig>);

impl Forcing {
    pub fn term(coefficient: RBig, degree: usize, base: RBig) -> Self {
        let mut sum = Self::default();
        sum.add_term(coefficient, degree, base);
        sum
    }

    pub fn constant(value: RBig) -> Self {
        Self::term(value, 0, RBig::ONE)
    }

    /// `slope·n + offset`.
    pub fn line(slope: RBig, offset: RBig) -> Self {
        Self::term(slope, 1, RBig::ONE).plus(&Self::constant(offset))
    }

    fn add_term(&mut self, coefficient: RBig, degree: usize, base: RBig) {
        let key = (base, degree);
        let total = self.0.remove(&key).unwrap_or_default() + coefficient;
        if !total.is_zero() {
            self.0.insert(key, total);
        }
    }

    /// Each (c, k, r), by rising r and then k.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (&RBig, usize, &RBig)> {
        self.0.iter().map(|((base, degree), coefficient)| (coefficient, *degree, base))
    }

    pub fn coefficient(&self, degree: usize, base: &RBig) -> RBig {
        self.0.get(&(base.clone(), degree)).cloned().unwrap_or_default()
    }

    /// Each base, with one more than its highest degree.
    pub fn bases(&self) -> BTreeMap<RBig, usize> {
        self.terms().map(|(_, degree, base)| (base.clone(), degree + 1)).collect()
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bits(&self) -> usize {
        most_bits(self.terms().flat_map(|(coefficient, _, base)| [coefficient, base]))
    }

    /// The slope and offset, if it is a line.
    pub fn as_line(&self) -> Option<(RBig, RBig)> {
        self.terms()
            .all(|(_, degree, base)| degree <= 1 && base.is_one())
            .then(|| (self.coefficient(1, &RBig::ONE), self.coefficient(0, &RBig::ONE)))
    }

    pub fn as_constant(&self) -> Option<RBig> {
        self.as_line().filter(|(slope, _)| slope.is_zero()).map(|(_, offset)| offset)
    }

    /// Whether its value depends on nothing but whether n is odd.
    pub fn alternates(&self) -> bool {
        self.terms().all(|(_, degree, base)| degree == 0 && base.sqr().is_one())
    }

    /// One over it, if it is a single c·rⁿ.
    pub fn inverse(&self) -> Option<Self> {
        match self.terms().collect::<Vec<_>>()[..] {
            [(coefficient, 0, base)] => Some(Self::term(coefficient.pow(-1), 0, base.pow(-1))),
            _ => None,
        }
    }

    pub fn plus(mut self, other: &Self) -> Self {
        for (coefficient, degree, base) in other.terms() {
            self.add_term(coefficient.clone(), degree, base.clone());
        }
        self
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for (a, j, r) in self.terms() {
            for (b, k, s) in other.terms() {
                product.add_term(a * b, j + k, r * s);
            }
        }
        product
    }

    pub fn scaled(&self, factor: &RBig) -> Self {
        self.times(&Self::constant(factor.clone()))
    }

    /// With `line` in place of n, given what each rⁿ becomes.
    pub fn substituted(&self, line: &Self, power: impl Fn(&RBig) -> Option<Self>) -> Option<Self> {
        self.terms().try_fold(Self::default(), |sum, (coefficient, degree, base)| {
            let term = (0..degree).fold(power(base)?, |term, _| term.times(line));
            Some(sum.plus(&term.scaled(coefficient)))
        })
    }

    /// With n − `back` in place of n, unless a power would pass `limit` binary digits.
    pub fn delayed(&self, back: i64, limit: usize) -> Option<Self> {
        self.substituted(&Self::line(RBig::ONE, (-back).into()), |base| {
            Some(Self::term(power_within(base, -back, limit)?, 0, base.clone()))
        })
    }

    pub fn at(&self, n: i64) -> RBig {
        self.terms().fold(RBig::ZERO, |sum, (coefficient, degree, base)| {
            sum + coefficient * RBig::from(n).pow(degree as isize) * base.pow(n as isize)
        })
    }

    /// The same values at every n of this one's parity, with no negative base.
    pub fn like(&self, n: i64) -> Self {
        self.terms().fold(Self::default(), |sum, (coefficient, degree, base)| {
            let flips = *base < RBig::ZERO;
            let coefficient = if flips && n & 1 == 1 { -coefficient } else { coefficient.clone() };
            sum.plus(&Self::term(coefficient, degree, if flips { -base } else { base.clone() }))
        })
    }

    /// The sum that is `even` at even n and `odd` at odd n.
    pub fn by_parity(even: &Self, odd: &Self) -> Self {
        let half = RBig::from(2).pow(-1);
        let swing = even.clone().plus(&odd.scaled(&RBig::NEG_ONE));
        let swing = swing.times(&Self::term(RBig::ONE, 0, RBig::NEG_ONE));
        swing.plus(even).plus(odd).scaled(&half)
    }
}
