//! Formulas as MathML trees.

use jiulianhuan::math::recurrence::{Expr, Sign};
use serde::Serialize;
use tsify::Tsify;

use self::MathNode::{Mfrac, Mi, Mn, Mo, Mrow, Msqrt, Msub, Msup};
use super::formula::Operator;
use super::{Formula, Piece};

/// A MathML element.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "tag", content = "content", rename_all = "lowercase")]
pub enum MathNode {
    Mn(String),
    Mi(String),
    Mo(String),
    Mrow(Vec<MathNode>),
    Msqrt(Vec<MathNode>),
    Mfrac(Vec<MathNode>),
    Msub(Vec<MathNode>),
    Msup(Vec<MathNode>),
}

const INVISIBLE_TIMES: &str = "\u{2062}";
const DOT: &str = "⋅";
const APPLIED_TO: &str = "\u{2061}";

/// Words, which have no `sides`, or a formula, whose `text` serves where MathML is missing.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct TypesetPiece {
    pub text: String,
    /// Cut before each equals sign, where a line breaks best, and then into [`runs`].
    pub sides: Vec<Vec<MathNode>>,
}

impl From<Piece> for TypesetPiece {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Words(text) => Self { text, sides: Vec::new() },
            Piece::Formula(formula) => Self { text: formula.to_string(), sides: sides(&formula) },
        }
    }
}

/// A formula in runs that end at a sign, because browsers do not break MathML across lines.
pub fn runs(formula: &Formula) -> Vec<MathNode> {
    let whole = |formula: &Formula| Mrow(runs(formula));
    vec![match formula {
        Formula::Number(digits) => Mn(digits.clone()),
        Formula::Letter(letter) => Mi(letter.to_string()),
        Formula::Ellipsis => Mi("…".into()),
        Formula::Term(name, index) => applied(name.to_string(), whole(index)),
        Formula::Power(base, exponent) => Msup(vec![whole(base), whole(exponent)]),
        Formula::Fraction(top, bottom) => Mfrac(vec![whole(top), whole(bottom)]),
        Formula::Brackets(inner) => brackets(whole(inner)),
        Formula::Row(first, rest) => return row_runs(runs(first), rest),
        Formula::Algebra(expr) => return algebra_runs(expr),
    }]
}

fn sides(formula: &Formula) -> Vec<Vec<MathNode>> {
    let Formula::Row(first, rest) = formula else { return vec![runs(formula)] };
    let mut sides = vec![runs(first)];
    for link in rest {
        let before = if link.0 == Operator::Equals { None } else { sides.pop() };
        sides.push(row_runs(before.unwrap_or_default(), std::slice::from_ref(link)));
    }
    sides
}

fn row_runs(mut done: Vec<MathNode>, rest: &[(Operator, Formula)]) -> Vec<MathNode> {
    for (operator, next) in rest {
        let sign = match operator {
            Operator::Beside => INVISIBLE_TIMES,
            Operator::Dot => DOT,
            other => other.sign(),
        };
        let mut next = runs(next).into_iter();
        let joined = if operator.is_spaced() && !done.is_empty() { None } else { next.next() };
        let run = done.pop().into_iter().chain([Mo(sign.into())]).chain(joined).collect();
        done.extend([Mrow(run)].into_iter().chain(next));
    }
    done
}

fn applied(name: String, index: MathNode) -> MathNode {
    Mrow(vec![Mi(name), Mo(APPLIED_TO.into()), brackets(index)])
}

fn brackets(inner: MathNode) -> MathNode {
    Mrow(vec![Mo("(".into()), inner, Mo(")".into())])
}

fn algebra_runs(expr: &Expr) -> Vec<MathNode> {
    let Expr::Sum(terms) = expr else { return vec![node(expr)] };
    let sign = |sign: &Sign| Mo(if *sign == Sign::Plus { "+" } else { "−" }.into());
    let run = |(at, (own, term)): (usize, &(Sign, Expr))| {
        let term = bracketed(term, matches!(term, Expr::Sum(_)));
        let term = if at == 0 && *own == Sign::Minus { Mrow(vec![sign(own), term]) } else { term };
        Mrow([term].into_iter().chain(terms.get(at + 1).map(|(next, _)| sign(next))).collect())
    };
    terms.iter().enumerate().map(run).collect()
}

fn node(expr: &Expr) -> MathNode {
    match expr {
        Expr::Number(number) => Mn(number.to_string()),
        Expr::Unknown(letter, Some(number)) => {
            Msub(vec![Mi(letter.to_string()), Mn(number.to_string())])
        }
        Expr::Term(name, index) => applied(name.clone(), node(index)),
        Expr::Sqrt(number) => Msqrt(vec![Mn(number.to_string())]),
        Expr::Sum(_) => Mrow(algebra_runs(expr)),
        Expr::Product(factors) => {
            let factor = |(at, factor): (usize, &Expr)| {
                let times = if opens_with_digit(factor) { DOT } else { INVISIBLE_TIMES };
                let times = (at > 0).then(|| Mo(times.into()));
                times.into_iter().chain([bracketed(factor, matches!(factor, Expr::Sum(_)))])
            };
            Mrow(factors.iter().enumerate().flat_map(factor).collect())
        }
        Expr::Quotient(top, bottom) => Mfrac(vec![node(top), node(bottom)]),
        Expr::Power(base, exponent) => {
            let bare =
                matches!(**base, Expr::Number(_) | Expr::Index(_) | Expr::Unknown(..) | Expr::I);
            Msup(vec![bracketed(base, !bare), node(exponent)])
        }
        letter => Mi(letter.to_string()),
    }
}

/// Whether, with no dot before it, a factor could be read as part of the number to its left.
fn opens_with_digit(expr: &Expr) -> bool {
    match expr {
        Expr::Number(_) | Expr::Quotient(..) => true,
        Expr::Power(base, _) => matches!(**base, Expr::Number(_)),
        Expr::Product(factors) => factors.first().is_some_and(opens_with_digit),
        _ => false,
    }
}

fn bracketed(expr: &Expr, needed: bool) -> MathNode {
    if needed { brackets(node(expr)) } else { node(expr) }
}
