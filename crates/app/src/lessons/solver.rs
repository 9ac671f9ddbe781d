//! A typed recurrence, solved, typeset and plotted.

use jiulianhuan::Natural;
use jiulianhuan::math::recurrence::{Rational, Recurrence};
use serde::Serialize;
use tsify::Tsify;

use crate::Messages;
use crate::text::quantity::top_and_shift;
use crate::text::{ExcerptedComplaint, Formula};
use crate::working::recurrence::solution;
use crate::working::recurrence_errors::complaint;
use crate::working::{Line, Topic};

const PLOTTED: usize = 12;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PlotPoint {
    pub index: i32,
    pub term: String,
    /// From 0 at the foot of the plot to 1 at its top.
    pub height: f64,
    /// The same on a logarithmic scale, if every term is above nought.
    pub log_height: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Solved {
    /// The rule as it was understood, and its first terms.
    pub given: Vec<Line>,
    pub points: Vec<PlotPoint>,
    /// The height of nought.
    pub axis: f64,
    pub working: Vec<Line>,
}

pub fn solve(text: &str, messages: &Messages) -> Result<Solved, ExcerptedComplaint> {
    let refuse =
        |error| ExcerptedComplaint::new(&complaint(&error, &[text], messages), text, messages);
    let recurrence = Recurrence::parse(&[text]).map_err(refuse)?;
    let terms = recurrence.terms(PLOTTED).map_err(refuse)?;
    let working = solution(&recurrence, &terms, messages);
    let (points, axis) = plot(recurrence.first_index() as i32, &terms);
    Ok(Solved {
        given: working.clone().only(&[Topic::Given]).lines(),
        points,
        axis,
        working: working.without(&[Topic::Given]).lines(),
    })
}

fn log2(number: &Natural) -> f64 {
    let (top, shift) = top_and_shift(number);
    top.log2() + shift
}

/// Works in logarithms, since a term may be too large for a float.
fn plot(first: i32, terms: &[Rational]) -> (Vec<PlotPoint>, f64) {
    let logs: Vec<f64> =
        terms.iter().map(|term| log2(term.numerator()) - log2(term.denominator())).collect();
    let most = logs.iter().copied().fold(f64::MIN, f64::max);
    let least = logs.iter().copied().fold(f64::MAX, f64::min);
    let value = |(term, log): (&Rational, &f64)| {
        (log - most).exp2() * if term.is_negative() { -1.0 } else { 1.0 }
    };
    let values: Vec<f64> = terms.iter().zip(&logs).map(value).collect();
    let low = values.iter().copied().fold(0.0, f64::min);
    let high = values.iter().copied().fold(0.0, f64::max);
    let between =
        |at: f64, low: f64, high: f64| if high > low { (at - low) / (high - low) } else { 0.5 };
    let positive = least.is_finite() && !terms.iter().any(Rational::is_negative);
    let point = |(at, term): (usize, &Rational)| PlotPoint {
        index: first + at as i32,
        term: Formula::from(term).to_string(),
        height: between(values[at], low, high),
        log_height: positive.then(|| between(logs[at], least, most)),
    };
    (terms.iter().enumerate().map(point).collect(), between(0.0, low, high))
}
