//! Arithmetic on the sides of an equation, which refuses whatever is not linear.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use crate::math::recurrence::ErrorKind::{self, *};
use crate::math::recurrence::forcing::Forcing;
use crate::math::recurrence::rational::{power_within, whole};
use crate::math::recurrence::{MAX_ADDED_TERMS, MAX_NUMBER_BITS, MAX_ORDER};

/// A sum of terms of the sequence, and the rest.
#[derive(Clone, Default)]
pub(super) struct Linear {
    /// What multiplies a(stride·n + offset), by stride and offset.
    pub terms: BTreeMap<(i64, i64), Forcing>,
    pub rest: Forcing,
}

impl From<Forcing> for Linear {
    fn from(rest: Forcing) -> Self {
        Self { terms: BTreeMap::new(), rest }
    }
}

impl Linear {
    pub fn plain(&self) -> Result<&Forcing, ErrorKind> {
        self.terms.is_empty().then_some(&self.rest).ok_or(NotLinear)
    }

    fn within_limits(self) -> Result<Self, ErrorKind> {
        for part in self.terms.values().chain([&self.rest]) {
            if part.bits() > MAX_NUMBER_BITS {
                return Err(NumberTooLarge);
            } else if part.bases().values().sum::<usize>() > MAX_ADDED_TERMS {
                return Err(TooManyAddedTerms);
            }
        }
        if self.terms.len() > MAX_ORDER + 1 { Err(OrderTooHigh) } else { Ok(self) }
    }

    fn scaled(&self, factor: &Forcing) -> Self {
        let terms = self.terms.iter().map(|(index, c)| (*index, c.times(factor))).collect();
        Self { terms, rest: self.rest.times(factor) }
    }

    pub fn negated(&self) -> Self {
        self.scaled(&Forcing::constant(RBig::NEG_ONE))
    }

    pub fn plus(mut self, other: &Self) -> Result<Self, ErrorKind> {
        for (index, coefficient) in &other.terms {
            let sum = self.terms.remove(index).unwrap_or_default().plus(coefficient);
            self.terms.insert(*index, sum);
        }
        Self { rest: self.rest.plus(&other.rest), ..self }.within_limits()
    }

    pub fn times(&self, other: &Self) -> Result<Self, ErrorKind> {
        let (linear, factor) = if self.terms.is_empty() { (other, self) } else { (self, other) };
        if !factor.plain()?.alternates() && !linear.terms.is_empty() {
            return Err(VariableCoefficient);
        }
        linear.scaled(&factor.rest).within_limits()
    }

    pub fn over(&self, other: &Self) -> Result<Self, ErrorKind> {
        match other.plain()?.inverse() {
            Some(inverse) => self.times(&inverse.into()),
            None if other.rest.is_zero() => Err(DivisionByZero),
            None if self.terms.is_empty() => Err(UnsupportedTerm),
            None => Err(VariableCoefficient),
        }
    }

    pub fn power(&self, exponent: &Self) -> Result<Self, ErrorKind> {
        let base = self.plain()?;
        let (slope, offset) = exponent.plain()?.as_line().ok_or(UnsupportedTerm)?;
        let integer = |value: &RBig| {
            whole(value).ok_or(if value.is_int() { NumberTooLarge } else { UnsupportedTerm })
        };
        let (slope, offset) = (integer(&slope)?, integer(&offset)?);
        let one = Self::from(Forcing::constant(RBig::ONE));
        match base.as_constant() {
            Some(base) if base.is_zero() && slope != 0 => Err(UnsupportedTerm),
            Some(base) if base.is_zero() && offset < 0 => Err(DivisionByZero),
            Some(base) => {
                let raised = |to| power_within(&base, to, MAX_NUMBER_BITS).ok_or(NumberTooLarge);
                Self::from(Forcing::term(raised(offset)?, 0, raised(slope)?)).within_limits()
            }
            None if slope != 0 => Err(UnsupportedTerm),
            None if offset.unsigned_abs() > MAX_ADDED_TERMS as u64 => Err(TooManyAddedTerms),
            None if offset < 0 => (offset..0).try_fold(one, |power, _| power.over(self)),
            None => (0..offset).try_fold(one, |power, _| power.times(self)),
        }
    }
}
