//! Formulas as trees, and their two spellings as text.

use std::fmt;

use crate::Natural;

/// Whether a term of a sum is added or taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Added.
    Plus,
    /// Taken away.
    Minus,
}

/// A formula. It displays as plain text, such as `(2/3)·2^k − 1/2`; with `{:#}`, as `(2/3)·2ᵏ − 1/2`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expr {
    /// A whole number.
    Number(Natural),
    /// The index of the sequence, with the letter that the user chose for it.
    Index(char),
    /// A letter to solve for, and its subscript: x, C₁.
    Unknown(char, Option<usize>),
    /// A term of the sequence: its name and its index.
    Term(String, Box<Expr>),
    /// The square root of a whole number.
    Sqrt(Natural),
    /// The imaginary unit.
    I,
    /// Terms with their signs. A negative number is a sum of one term.
    Sum(Vec<(Sign, Expr)>),
    /// Two or more factors.
    Product(Vec<Expr>),
    /// A numerator and a denominator.
    Quotient(Box<Expr>, Box<Expr>),
    /// A base and an exponent.
    Power(Box<Expr>, Box<Expr>),
}

/// Two formulas that are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equation {
    /// Before the equals sign.
    pub left: Expr,
    /// After it.
    pub right: Expr,
}

impl Equation {
    pub(super) fn new(left: Expr, right: Expr) -> Self {
        Self { left, right }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let raised = f.alternate();
        write!(f, "{} = {}", self.left.text(raised), self.right.text(raised))
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(f.alternate()))
    }
}

fn small(number: impl fmt::Display, digits: &str) -> String {
    let digit = |c: char| digits.chars().nth(c.to_digit(10)? as usize);
    number.to_string().chars().filter_map(digit).collect()
}

/// In raised characters, if there is one for each of its own.
fn lifted(text: &str) -> Option<String> {
    let pairs = || "0123456789+−nkmi".chars().zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏᵐⁱ".chars());
    let lift = |c| Some(pairs().find(|pair| pair.0 == c)?.1);
    text.chars().filter(|&c| c != ' ').map(lift).collect()
}

fn sum(terms: &[(Sign, Expr)], minus: &str, write: &dyn Fn(&Expr) -> String) -> String {
    let term = |(at, (sign, term)): (usize, &(Sign, Expr))| {
        let term = term.bracketed(matches!(term, Expr::Sum(_)), write);
        match (at, sign) {
            (0, Sign::Plus) => term,
            (0, Sign::Minus) => format!("{minus}{term}"),
            (_, Sign::Plus) => format!(" + {term}"),
            (_, Sign::Minus) => format!(" {minus} {term}"),
        }
    };
    terms.iter().enumerate().map(term).collect()
}

impl Expr {
    /// The formula as SymPy reads it, with the index called `n`.
    pub fn to_sympy(&self) -> String {
        let factor = |e: &Self| e.bracketed(e.is_loose(), &Self::to_sympy);
        let tight = |e: &Self| e.bracketed(e.is_compound(), &Self::to_sympy);
        match self {
            Self::Number(number) => number.to_string(),
            Self::Index(_) => "n".into(),
            Self::Unknown(letter, None) => letter.to_string(),
            Self::Unknown(letter, Some(number)) => format!("{letter}{number}"),
            Self::Term(name, index) => format!("{name}({})", index.to_sympy()),
            Self::Sqrt(number) => format!("sqrt({number})"),
            Self::I => "I".into(),
            Self::Sum(terms) => sum(terms, "-", &Self::to_sympy),
            Self::Product(factors) => factors.iter().map(factor).collect::<Vec<_>>().join("*"),
            Self::Quotient(top, bottom) => format!("{}/{}", factor(top), tight(bottom)),
            Self::Power(base, exponent) => format!("{}**{}", tight(base), tight(exponent)),
        }
    }

    fn text(&self, raised: bool) -> String {
        let text = |e: &Self| e.text(raised);
        let factor = |e: &Self| e.bracketed(e.is_loose(), &text);
        let tight = |e: &Self| e.bracketed(e.is_compound(), &text);
        match self {
            Self::Number(number) => number.to_string(),
            Self::Index(letter) | Self::Unknown(letter, None) => letter.to_string(),
            Self::Unknown(letter, Some(number)) => {
                format!("{letter}{}", small(number, "₀₁₂₃₄₅₆₇₈₉"))
            }
            Self::Term(name, index) => format!("{name}({})", text(index).replace(' ', "")),
            Self::Sqrt(number) => format!("√{number}"),
            Self::I => "i".into(),
            Self::Sum(terms) => sum(terms, "−", &text),
            Self::Product(factors) => {
                let before = [None].into_iter().chain(factors.iter().map(Some));
                let dotted = |(before, e): (Option<&Self>, &Self)| {
                    let dot = before.is_some_and(|before| before.needs_dot_before(e));
                    format!("{}{}", if dot { "·" } else { "" }, factor(e))
                };
                before.zip(factors).map(dotted).collect()
            }
            Self::Quotient(top, bottom) if matches!(**bottom, Self::Power(..)) => {
                format!("{}/{}", factor(top), text(bottom))
            }
            Self::Quotient(top, bottom) => format!("{}/{}", factor(top), tight(bottom)),
            Self::Power(base, exponent) => {
                let wide = base.is_compound() || matches!(**base, Self::Sqrt(_));
                let base = base.bracketed(wide, &text);
                let above = lifted(&exponent.text(false));
                match above.filter(|_| raised || matches!(**exponent, Self::Number(_))) {
                    Some(above) => base + &above,
                    None => format!("{base}^{}", tight(exponent)),
                }
            }
        }
    }

    /// Whether a reader needs a dot between these factors: `2·3^n`, but `2n` and `(x − 1)(x + 1)`.
    fn needs_dot_before(&self, next: &Self) -> bool {
        let bracket = |e: &Self| match e {
            Self::Power(base, exponent) => {
                matches!((&**base, &**exponent), (Self::Sum(_), Self::Number(_)))
            }
            _ => matches!(e, Self::Sum(_)),
        };
        let letter = match next {
            Self::Power(base, _) => matches!(**base, Self::Index(_) | Self::Unknown(..)),
            _ => !next.is_compound() && !matches!(next, Self::Number(_)),
        };
        let leads = bracket(self) || matches!(self, Self::Number(_) | Self::Index(_));
        !(leads && bracket(next) || matches!(self, Self::Number(_)) && letter)
    }

    fn is_loose(&self) -> bool {
        matches!(self, Self::Sum(_) | Self::Quotient(..))
    }

    fn is_compound(&self) -> bool {
        self.is_loose() || matches!(self, Self::Product(_) | Self::Power(..))
    }

    fn bracketed(&self, needed: bool, write: &dyn Fn(&Self) -> String) -> String {
        if needed { format!("({})", write(self)) } else { write(self) }
    }
}
