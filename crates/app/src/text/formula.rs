//! A formula as it is written down. It displays as text, and `mathml` typesets it.

use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

use jiulianhuan::math::recurrence::{Equation, Expr, Rational};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    /// With its digits grouped, if they are to be.
    Number(String),
    Letter(char),
    /// Terms that are left out.
    Ellipsis,
    /// A term of a sequence: `f(k+1)`.
    Term(char, Box<Formula>),
    Power(Box<Formula>, Box<Formula>),
    Fraction(Box<Formula>, Box<Formula>),
    Brackets(Box<Formula>),
    /// Read from left to right, as on paper: only `Brackets` group.
    Row(Box<Formula>, Vec<(Operator, Formula)>),
    /// What the recurrence solver worked out.
    Algebra(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equals,
    AtLeast,
    AtMost,
    Plus,
    Minus,
    /// `2 × 3`.
    Cross,
    /// `3·2ᵏ`.
    Dot,
    /// `2f(k)`.
    Beside,
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equals => "=",
            Self::AtLeast => "≥",
            Self::AtMost => "≤",
            Self::Plus => "+",
            Self::Minus => "−",
            Self::Cross => "×",
            Self::Dot => "·",
            Self::Beside => "",
        }
    }

    /// Whether it has room on both sides, so that a line may break after it.
    pub fn is_spaced(self) -> bool {
        !matches!(self, Self::Dot | Self::Beside)
    }
}

/// `name(index)`.
pub fn term(name: char, index: impl Into<Formula>) -> Formula {
    Formula::Term(name, Box::new(index.into()))
}

pub fn power_of_two<T: Into<Formula>>(exponent: T) -> Formula {
    Formula::from(2).power(exponent)
}

/// A whole number that may be below nought.
pub fn signed(number: impl fmt::Display) -> Formula {
    Formula::Number(number.to_string().replace('-', "−"))
}

impl Formula {
    #[must_use]
    pub fn then(self, operator: Operator, next: impl Into<Self>) -> Self {
        let (first, mut rest) = match self {
            Self::Row(first, rest) => (first, rest),
            alone => (Box::new(alone), Vec::new()),
        };
        match next.into() {
            Self::Row(next, more) => rest.extend([(operator, *next)].into_iter().chain(more)),
            alone => rest.push((operator, alone)),
        }
        Self::Row(first, rest)
    }

    #[must_use]
    pub fn equals(self, other: impl Into<Self>) -> Self {
        self.then(Operator::Equals, other)
    }

    #[must_use]
    pub fn power(self, exponent: impl Into<Self>) -> Self {
        Self::Power(Box::new(self), Box::new(exponent.into()))
    }

    #[must_use]
    pub fn bracketed(self) -> Self {
        Self::Brackets(Box::new(self))
    }

    /// With no spaces, as an index or an exponent is written.
    fn tight(&self) -> String {
        self.to_string().replace(' ', "")
    }

    /// As the one operand that `/` or `^` takes.
    fn operand(&self) -> String {
        if matches!(self, Self::Row(..)) { format!("({self})") } else { self.to_string() }
    }

    /// In raised characters, if there is one for each of its own.
    fn raised(&self) -> Option<String> {
        let pairs = || "0123456789+−kn".chars().zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵏⁿ".chars());
        self.tight().chars().map(|c| Some(pairs().find(|pair| pair.0 == c)?.1)).collect()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(digits) => f.write_str(digits),
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Ellipsis => f.write_str("…"),
            Self::Term(name, index) => write!(f, "{name}({})", index.tight()),
            Self::Power(base, exponent) => match exponent.raised() {
                Some(raised) => write!(f, "{base}{raised}"),
                None => write!(f, "{base}^{}", exponent.operand()),
            },
            Self::Fraction(top, bottom) => write!(f, "{} / {}", top.operand(), bottom.operand()),
            Self::Brackets(inner) => write!(f, "({inner})"),
            Self::Row(first, rest) => {
                write!(f, "{first}")?;
                rest.iter().try_for_each(|(operator, next)| {
                    let gap = if operator.is_spaced() { " " } else { "" };
                    write!(f, "{gap}{}{gap}{next}", operator.sign())
                })
            }
            Self::Algebra(expr) => write!(f, "{expr:#}"),
        }
    }
}

// usize is the only integer type here, so that a bare literal needs no suffix.
impl From<usize> for Formula {
    fn from(number: usize) -> Self {
        Self::Number(number.to_string())
    }
}

impl From<&Rational> for Formula {
    fn from(number: &Rational) -> Self {
        signed(number)
    }
}

impl From<&Expr> for Formula {
    fn from(expr: &Expr) -> Self {
        Self::Algebra(expr.clone())
    }
}

impl From<&Equation> for Formula {
    fn from(equation: &Equation) -> Self {
        Self::from(&equation.left).equals(&equation.right)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $operator:ident),*) => {$(
        impl<T: Into<Formula>> $name<T> for Formula {
            type Output = Self;
            fn $method(self, next: T) -> Self {
                self.then(Operator::$operator, next)
            }
        }
    )*};
}
operators!(Add add Plus, Sub sub Minus, Mul mul Cross);

impl<T: Into<Formula>> Div<T> for Formula {
    type Output = Self;
    fn div(self, bottom: T) -> Self {
        Self::Fraction(Box::new(self), Box::new(bottom.into()))
    }
}
