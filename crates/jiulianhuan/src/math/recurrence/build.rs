//! Making formulas as a person writes them: no `1·`, no `+ 0` and no `+ −`.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::forcing::Forcing;
use super::polynomial::Polynomial;
use super::rule::Rule;
use super::{Equation, Expr, Sign, key};
use crate::Natural;

fn is(expr: &Expr, value: u64) -> bool {
    matches!(expr, Expr::Number(number) if *number == value)
}

fn signed(sign: Sign, expr: Expr) -> Expr {
    if sign == Sign::Minus { Expr::Sum(vec![(sign, expr)]) } else { expr }
}

fn unsigned(expr: Expr) -> (Sign, Expr) {
    match expr {
        Expr::Sum(mut terms) if terms.len() == 1 => terms.remove(0),
        _ => (Sign::Plus, expr),
    }
}

pub(super) fn integer(value: &IBig) -> Expr {
    let sign = if *value < IBig::ZERO { Sign::Minus } else { Sign::Plus };
    signed(sign, Expr::Number(Natural(value.unsigned_abs())))
}

pub(super) fn over(top: Expr, bottom: &UBig) -> Expr {
    if bottom.is_one() {
        return top;
    }
    let (sign, top) = unsigned(top);
    signed(sign, Expr::Quotient(top.into(), Expr::Number(Natural(bottom.clone())).into()))
}

pub(super) fn number(value: &RBig) -> Expr {
    over(integer(value.numerator()), value.denominator())
}

pub(super) fn sum(terms: impl IntoIterator<Item = Expr>) -> Expr {
    let mut flat = Vec::new();
    for term in terms {
        match term {
            Expr::Sum(terms) => flat.extend(terms),
            _ if is(&term, 0) => {}
            _ => flat.push((Sign::Plus, term)),
        }
    }
    match flat[..] {
        [] => Expr::Number(Natural::ZERO),
        [(Sign::Plus, _)] => flat.remove(0).1,
        _ => Expr::Sum(flat),
    }
}

pub(super) fn product(factors: impl IntoIterator<Item = Expr>) -> Expr {
    let (mut negative, mut flat) = (false, Vec::new());
    for (sign, factor) in factors.into_iter().map(unsigned) {
        negative ^= sign == Sign::Minus;
        match factor {
            Expr::Product(factors) => flat.extend(factors),
            _ if is(&factor, 0) => return factor,
            _ if is(&factor, 1) => {}
            _ => flat.push(factor),
        }
    }
    let product = match flat.len() {
        0 | 1 => flat.pop().unwrap_or(Expr::Number(1.into())),
        _ => Expr::Product(flat),
    };
    signed(if negative { Sign::Minus } else { Sign::Plus }, product)
}

pub(super) fn power(base: Expr, exponent: Expr) -> Expr {
    if is(&exponent, 0) {
        Expr::Number(1.into())
    } else if is(&base, 1) || is(&exponent, 1) {
        base
    } else {
        Expr::Power(base.into(), exponent.into())
    }
}

pub(super) fn raised(base: Expr, degree: usize) -> Expr {
    power(base, integer(&degree.into()))
}

pub(super) fn polynomial(polynomial: &Polynomial, letter: char) -> Expr {
    let term = |(degree, c)| product([number(c), raised(Expr::Unknown(letter, None), degree)]);
    sum(polynomial.coefficients().iter().enumerate().rev().map(term))
}

/// What the user calls the sequence and its index.
#[derive(Clone, Debug)]
pub(super) struct Names {
    pub sequence: String,
    pub variable: char,
}

impl Names {
    pub fn at(&self, index: i64) -> Expr {
        Expr::Term(self.sequence.clone(), integer(&index.into()).into())
    }

    /// a(n − `back`).
    pub fn back(&self, back: usize) -> Expr {
        Expr::Term(self.sequence.clone(), self.index(-(back as i64)).into())
    }

    /// n + `offset`.
    pub fn index(&self, offset: i64) -> Expr {
        sum([Expr::Index(self.variable), integer(&offset.into())])
    }

    /// The first of `letters` that the user has not taken.
    pub fn spare(&self, letters: [char; 3]) -> char {
        let free = |&letter: &char| letter != self.variable && self.sequence != letter.to_string();
        letters.into_iter().find(free).unwrap_or(letters[0])
    }

    /// coefficient·n^degree·baseⁿ.
    pub fn mode(&self, coefficient: Expr, degree: usize, base: Expr) -> Expr {
        let n = || Expr::Index(self.variable);
        product([coefficient, raised(n(), degree), power(base, n())])
    }

    /// Powers first, and the polynomial last.
    pub fn forcing(&self, forcing: &Forcing) -> Expr {
        let mut terms: Vec<_> = forcing.terms().rev().collect();
        terms.sort_by_key(|(.., base)| base.is_one());
        sum(terms.into_iter().map(|(c, degree, base)| self.mode(number(c), degree, number(base))))
    }

    pub fn rule(&self, rule: &Rule) -> Equation {
        let earlier = rule.coefficients.iter().zip(1..);
        let earlier = earlier.map(|(c, back)| product([number(c), self.back(back)]));
        Equation::new(self.back(0), sum(earlier.chain([key::added(&rule.forcing, self)])))
    }
}
