//! A typed recurrence, solved, typeset and plotted.

use jiulianhuan::Natural;
use jiulianhuan::math::recurrence::{Error, ErrorKind, Place, Rational, Recurrence};
use serde::Serialize;
use tsify::Tsify;

use crate::Messages;
use crate::text::quantity::top_and_shift;
use crate::text::{ExcerptedComplaint, Formula, Phrase};
use crate::working::Line;
use crate::working::recurrence::{
    Method, asked, given, has_class_method, notes, solution, terms_heading,
};
use crate::working::recurrence_errors::{Typed, complaint};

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
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Understood {
    Solved(Solved),
    /// Each way to read `found`, and the whole text with that in its place.
    Choice {
        found: String,
        readings: Vec<(String, String)>,
    },
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Solved {
    /// What was passed over, and how anything doubtful was read.
    pub notes: Vec<String>,
    /// The rule as it was understood, and its first terms.
    pub given: Vec<Line>,
    pub points: Vec<PlotPoint>,
    /// The height of nought.
    pub axis: f64,
    pub working: Vec<Line>,
    /// By the characteristic equation, if `working` is not.
    pub characteristic: Option<Vec<Line>>,
}

pub fn solve(text: &str, messages: &Messages) -> Result<Understood, ExcerptedComplaint> {
    solved(text, messages).map(Understood::Solved).or_else(|error| {
        match (&error.kind, &error.place) {
            (ErrorKind::Ambiguous { readings, .. }, Some(Place { span, .. }))
                if !readings.is_empty() =>
            {
                let whole = |it: &String| {
                    (it.clone(), [&text[..span.start], it, &text[span.end..]].concat())
                };
                let (found, readings) =
                    (text[span.clone()].into(), readings.iter().map(whole).collect());
                Ok(Understood::Choice { found, readings })
            }
            _ => {
                let complaint = complaint(&error, &[text], Typed::OnThePage, messages);
                Err(ExcerptedComplaint::new(&complaint, text, messages))
            }
        }
    })
}

fn solved(text: &str, messages: &Messages) -> Result<Solved, Error> {
    let recurrence = Recurrence::parse(&[text])?;
    let mut lines = given(&recurrence, messages).lines();
    for sequence in recurrence.sequences() {
        let terms = Line::Formula(Phrase::joined(&sequence.terms(PLOTTED)?, ", "));
        lines.extend([Line::Heading(terms_heading(sequence, messages)), terms]);
    }
    lines.extend(asked(&recurrence, messages).lines());
    let (points, axis) = plot(recurrence.first_index() as i32, &recurrence.terms(PLOTTED)?);
    let by = |method| solution(&recurrence, method, messages).lines();
    Ok(Solved {
        notes: notes(&recurrence, &[text], messages),
        given: lines,
        points,
        axis,
        working: by(Method::Class),
        characteristic: has_class_method(&recurrence).then(|| by(Method::Characteristic)),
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
