use std::ops::Range;

use jiulianhuan::notation::{End, MAX_RINGS, ParseError, ParseErrorKind, TaskError};

use crate::{Messages, say};

/// Bad input, in words: the cause, the place and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub cause: String,
    pub fix: Option<String>,
    /// The bytes at fault in the text that was read.
    pub span: Option<Range<usize>>,
}

impl Complaint {
    pub fn new(cause: String) -> Self {
        Self { cause, fix: None, span: None }
    }

    #[must_use]
    pub fn fix(self, fix: String) -> Self {
        Self { fix: Some(fix), ..self }
    }

    #[must_use]
    pub fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }
}

impl Messages {
    /// A complaint on one line, for where there is no room for a caret.
    pub fn cause_and_fix(&self, complaint: &Complaint) -> String {
        let parts = [Some(complaint.cause.as_str()), complaint.fix.as_deref()];
        parts.into_iter().flatten().collect::<Vec<_>>().join(&say!(self, "clause-separator"))
    }

    /// What is wrong with `text`, a state or a number that may have `bits` binary digits.
    pub fn parse_error(&self, error: &ParseError, text: &str, bits: usize) -> Complaint {
        let key = match error.kind {
            ParseErrorKind::Empty => "parse-empty",
            ParseErrorKind::NotOnOrOff => "parse-not-on-or-off",
            ParseErrorKind::UnknownKeyword => "parse-unknown-keyword",
            ParseErrorKind::NotANumber => "parse-not-a-number",
            ParseErrorKind::NotARingList => "parse-not-a-ring-list",
            ParseErrorKind::RingZero => "parse-ring-zero",
            ParseErrorKind::BackwardRange => "parse-backward-range",
            ParseErrorKind::TooManyRings => "parse-too-many-rings",
            ParseErrorKind::NumberTooLarge => "parse-number-too-large",
            other => return Complaint::new(other.to_string()).at(error.span.clone()),
        };
        let found = text.get(error.span.clone()).unwrap_or_default();
        let found: String = found
            .lines()
            .next()
            .unwrap_or_default()
            .chars()
            .take(20)
            .flat_map(char::escape_debug)
            .collect();
        let limit = if error.kind == ParseErrorKind::NumberTooLarge { bits } else { MAX_RINGS };
        Complaint::new(say!(self, key, found = found, limit = limit))
            .fix(say!(self, &format!("{key}-fix")))
            .at(error.span.clone())
    }

    /// Why a start, a goal and a number of rings do not fit together.
    pub fn task_error(&self, error: TaskError) -> Complaint {
        let name = |end| say!(self, if end == End::From { "task-start" } else { "task-goal" });
        match error {
            TaskError::RingsOutOfRange { rings } => {
                self.rings_out_of_range(&(rings as u64).into(), MAX_RINGS)
            }
            TaskError::WrongWidth { end, width, rings } => Complaint::new(say!(
                self,
                "task-wrong-width",
                end = name(end),
                width = width,
                rings = rings
            ))
            .fix(say!(self, "task-wrong-width-fix")),
            TaskError::TooFewRings { end, needed, rings } => Complaint::new(say!(
                self,
                "task-too-few-rings",
                end = name(end),
                needed = needed,
                rings = rings
            ))
            .fix(say!(self, "task-too-few-rings-fix", needed = needed)),
            other => Complaint::new(other.to_string()),
        }
    }

    pub fn rings_out_of_range(&self, rings: &jiulianhuan::Natural, limit: usize) -> Complaint {
        Complaint::new(say!(self, "task-rings-out-of-range", rings = rings)).fix(say!(
            self,
            "task-rings-out-of-range-fix",
            limit = limit
        ))
    }
}
