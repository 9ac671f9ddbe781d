//! What can be wrong with a recurrence, in words.

use jiulianhuan::math::recurrence::{self as library, Error, ErrorKind, Parity};

use crate::{Arg, Complaint, Messages, say};

/// The most characters of the user's text, or of a number, that a complaint repeats.
const QUOTED: usize = 40;

pub(super) fn quoted(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { '\u{FFFD}' } else { c });
    let start: String = chars.by_ref().take(QUOTED).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// Where the text was typed. The way out may differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typed {
    OnThePage,
    InACommand,
}

/// `error` in words. Its span lies in the one of `parts` that the error's place names.
pub fn complaint(
    error: &Error,
    parts: &[impl AsRef<str>],
    typed: Typed,
    messages: &Messages,
) -> Complaint {
    use ErrorKind::*;
    let place = error.place.as_ref();
    let found = place.and_then(|at| parts.get(at.part)?.as_ref().get(at.span.clone()));
    let limit = |limit: usize| Some(("limit", Arg::from(limit)));
    let words = || {
        Some(match &error.kind {
            Unexpected => ("unexpected", None),
            Incomplete => ("incomplete", None),
            Unclosed => ("unclosed", None),
            TooDeep => ("too-deep", None),
            NoEquals => ("no-equals", None),
            UnknownName => ("unknown-name", None),
            UnknownWords => ("unknown-words", None),
            MissingSequence => ("missing-sequence", None),
            AmbiguousPower => ("ambiguous-power", None),
            Ambiguous { readings, .. } if readings.is_empty() => ("too-many-readings", None),
            Ambiguous { readings, .. } => {
                let lines: String = readings.iter().map(|it| format!("\n  \"{it}\"")).collect();
                ("ambiguous", Some(("readings", lines.into())))
            }
            UnknownCondition => ("unknown-condition", None),
            Sum => ("sum", None),
            Entangled => ("entangled", None),
            NotAFormula => ("not-a-formula", None),
            BadIndex => ("bad-index", None),
            NotLinear => ("not-linear", None),
            VariableCoefficient => ("variable-coefficient", None),
            UnsupportedTerm => ("unsupported-term", None),
            DivisionByZero => ("division-by-zero", None),
            NoRule => ("no-rule", None),
            NoEarlierTerm => ("no-earlier-term", None),
            SecondRule => ("second-rule", None),
            MissingRule(Parity::Odd) => ("missing-odd", None),
            MissingRule(Parity::Even) => ("missing-even", None),
            BadValue => ("bad-value", None),
            MissingValue { term, .. } => ("missing-value", Some(("term", term.into()))),
            Contradiction { term, .. } => ("contradiction", Some(("term", term.into()))),
            TextTooLong => ("text-too-long", limit(library::MAX_TEXT)),
            NumberTooLarge => ("number-too-large", limit(library::MAX_NUMBER_BITS)),
            StartTooLarge => ("start-too-large", None),
            WrittenIndexTooLarge => ("written-index", limit(library::MAX_WRITTEN_INDEX)),
            OrderTooHigh => ("order-too-high", limit(library::MAX_ORDER)),
            TooManyAddedTerms => ("too-many-added", limit(library::MAX_ADDED_TERMS)),
            TooManyTerms => ("too-many-terms", limit(library::MAX_TERMS)),
            TermTooLarge => ("term-too-large", limit(library::MAX_TERM_BITS)),
            ListTooLarge => ("list-too-large", limit(library::MAX_LIST_BITS)),
            IndexTooLarge => ("index-too-large", None),
            BeforeFirst { first, .. } => {
                ("before-first", Some(("first", first.to_string().into())))
            }
            AfterLast { last, .. } => ("after-last", Some(("last", last.to_string().into()))),
            ModulusOutOfRange => ("bad-modulus", limit(library::MAX_MODULUS_BITS)),
            NoInverse { denominator, .. } => {
                ("no-inverse", Some(("denominator", denominator.into())))
            }
            _ => return None,
        })
    };
    let say = |suffix: &str| {
        let (key, arg) = words()?;
        let found = ("found", quoted(found.unwrap_or_default()).into());
        let key = format!("recurrence-{key}{suffix}");
        messages.has(&key).then(|| messages.format(&key, arg.into_iter().chain([found])))
    };
    let cause = match &error.kind {
        Contradiction { term, expected: Some(value), .. } => {
            let value = quoted(&value.to_string());
            say!(messages, "recurrence-contradiction-value", term = term, expected = value)
        }
        other => say("").unwrap_or_else(|| other.to_string()),
    };
    let own_fix = if typed == Typed::InACommand { say("-command-fix") } else { None };
    Complaint {
        cause,
        fix: own_fix.or_else(|| say("-fix")),
        span: place.map(|place| place.span.clone()),
    }
}
