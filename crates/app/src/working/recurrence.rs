//! A solved recurrence in words.

use jiulianhuan::math::recurrence::{
    ClosedForm, Equation, NoClosedForm, Parity, Rational, Recurrence, Root, Step,
};

use super::{Line, Section, Topic, Working};
use crate::text::formula::{Operator, signed};
use crate::text::{Formula, Phrase, SLOTS};
use crate::{Messages, say};

/// The recurrence as it was understood, these first terms of it, and the way to its closed form.
pub fn solution(recurrence: &Recurrence, terms: &[Rational], messages: &Messages) -> Working {
    let mut sections = vec![statement(recurrence, messages)];
    if !terms.is_empty() {
        let first = recurrence.term_name(recurrence.first_index()).to_string();
        let heading = say!(messages, "recurrence-terms", first = first);
        let terms = Line::Formula(Phrase::joined(terms, ", "));
        sections.push(Section::new(Topic::Given, heading, vec![terms]));
    }
    let (worked, n) = (recurrence.working(), recurrence.variable().to_string());
    sections.extend(worked.steps.iter().filter_map(|each| step(each, &n, messages)));
    sections.push(match &worked.closed_form {
        Ok(form) => closed_form(form, &n, messages),
        Err(reason) => no_closed_form(reason, messages),
    });
    Working(sections)
}

fn statement(recurrence: &Recurrence, messages: &Messages) -> Section {
    let n = recurrence.variable();
    let rule = |(rule, parity): (Equation, _)| {
        let key = match parity {
            None => return Line::formula(&rule),
            Some(Parity::Odd) => "recurrence-for-odd",
            Some(Parity::Even) => "recurrence-for-even",
        };
        let sentence = say!(messages, key, rule = SLOTS[0], n = n.to_string());
        Line::Formula(Phrase::woven(&sentence, [(&rule).into()]))
    };
    let from = |index| Line::formula(Formula::Letter(n).then(Operator::AtLeast, signed(index)));
    let rules = recurrence.rules().into_iter().map(rule).chain(recurrence.late_start().map(from));
    let lines = rules.chain([row(&recurrence.first_values())]).collect();
    Section::new(Topic::Given, say!(messages, "recurrence-given"), lines)
}

fn closed_form(form: &ClosedForm, n: &str, messages: &Messages) -> Section {
    let from = form.from.to_string();
    let sentence = match form.exceptions.is_empty() {
        true => SLOTS[0].into(),
        false => say!(messages, "recurrence-from", form = SLOTS[0], n = n, from = from),
    };
    let lines = vec![
        Line::Answer(Phrase::woven(&sentence, [(&form.equation).into()])),
        Line::text(say!(messages, "recurrence-checked", count = form.checked)),
    ];
    Section::new(Topic::Answer, say!(messages, "recurrence-closed"), lines)
}

fn no_closed_form(reason: &NoClosedForm, messages: &Messages) -> Section {
    let why = match reason {
        NoClosedForm::DoesNotSplit(factor) => {
            let sentence = say!(messages, "recurrence-does-not-split", factor = SLOTS[0]);
            Phrase::woven(&sentence, [factor.into()])
        }
        NoClosedForm::TooLarge => say!(messages, "recurrence-working-too-large").into(),
        NoClosedForm::FailedCheck => say!(messages, "recurrence-failed-check").into(),
        other => other.to_string().into(),
    };
    Section::new(Topic::Answer, say!(messages, "recurrence-no-form"), vec![Line::Text(why)])
}

fn row(equations: &[Equation]) -> Line {
    Line::Formula(Phrase::apart(equations))
}

fn step(step: &Step, n: &str, messages: &Messages) -> Option<Section> {
    let text = |key| Line::text(say!(messages, key, n = n));
    let (heading, lines) = match step {
        Step::Merge(rule) => {
            let sign = signed(-1).bracketed().power(Formula::Letter(n.chars().next()?));
            let sentence = say!(messages, "recurrence-merge", n = n, sign = SLOTS[0]);
            let how = Line::Text(Phrase::woven(&sentence, [sign.into()]));
            (Some("recurrence-one-rule"), vec![how, Line::formula(rule)])
        }
        Step::TwoSteps(rule) => {
            (Some("recurrence-one-rule"), vec![text("recurrence-two-steps"), Line::formula(rule)])
        }
        Step::Characteristic { equation, factored, .. } => {
            let equations = [equation].into_iter().chain(factored).map(Line::formula);
            let lines = [text("recurrence-characteristic-how")].into_iter().chain(equations);
            (Some("recurrence-characteristic"), lines.collect())
        }
        Step::Roots(roots) => {
            let root = |Root { equation, multiplicity, .. }: &Root| match *multiplicity {
                1 => equation.into(),
                m => Phrase::woven(
                    &say!(messages, "recurrence-repeated", root = SLOTS[0], times = m),
                    [equation.into()],
                ),
            };
            let roots = Line::Formula(Phrase::apart(roots.iter().map(root)));
            (None, vec![text("recurrence-roots"), roots])
        }
        Step::Particular { trial, resonant, values, term, .. } => {
            let key = if resonant.is_empty() { "recurrence-trial" } else { "recurrence-resonant" };
            let bases = messages.list(resonant.iter().map(ToString::to_string));
            let lines = vec![
                Line::text(say!(messages, key, bases = bases, n = n)),
                Line::formula(trial),
                text("recurrence-compare"),
                row(values),
                text("recurrence-particular-is"),
                Line::formula(term),
            ];
            (Some("recurrence-particular"), lines)
        }
        Step::General(equation) => (Some("recurrence-general"), vec![Line::formula(equation)]),
        Step::Fit { equations, values, .. } => {
            let sentence =
                say!(messages, "recurrence-fit-equation", term = SLOTS[0], equation = SLOTS[1]);
            let equations = equations.iter().map(|(term, equation)| {
                Line::Formula(Phrase::woven(&sentence, [term.into(), equation.into()]))
            });
            let solved = [text("recurrence-fit-solved"), row(values)];
            (Some("recurrence-fit"), equations.chain(solved).collect())
        }
        _ => return None,
    };
    Some(Section::new(Topic::Solving, heading.map(|key| say!(messages, key)), lines))
}
