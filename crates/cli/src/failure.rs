//! The one place that turns what went wrong into a message and an exit status.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use jiulianhuan_app::{Complaint, Messages, say};
use unicode_width::UnicodeWidthChar;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// Bad input, and the part of the text that it points into.
    Input(Box<(Complaint, Option<Excerpt>)>),
    /// A good question whose answer is no.
    No(Box<Complaint>),
    /// A no that standard output has explained.
    Told,
    /// Bad input that standard output has explained.
    ToldOfInput,
    Write(io::Error),
}

/// The line that a message points into, cut to a readable length.
pub struct Excerpt {
    text: String,
    span: Range<usize>,
    /// The file, line and column, for text that is not an argument.
    place: Option<(String, usize, usize)>,
}

/// The same breaks that the checker counts lines by.
pub fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

impl Excerpt {
    /// With the margin, these fit in 80 columns, so that the caret stays under its place.
    const BEFORE: usize = 28;
    const AFTER: usize = 40;

    pub fn new(text: &str, span: Range<usize>, file: Option<&str>) -> Self {
        let head = &text[..span.start];
        let place = file.map(|name| {
            let line = 1 + head.matches(is_break).count() - head.matches("\r\n").count();
            (name.into(), line, 1 + head.chars().rev().take_while(|&c| !is_break(c)).count())
        });
        Self::placed(text, span, place)
    }

    pub fn placed(text: &str, span: Range<usize>, place: Option<(String, usize, usize)>) -> Self {
        let (head, tail) = text.split_at(span.start);
        let before = Self::within(head.chars().rev(), Self::BEFORE);
        let mut shown: String = before.chars().rev().collect();
        let start = shown.len();
        shown += &Self::within(tail.chars(), Self::AFTER);
        let marked = tail.chars().zip(shown[start..].chars()).take_while(|(a, b)| a == b);
        let marked = marked.map(|(c, _)| c.len_utf8()).sum::<usize>().min(span.len());
        Self { text: shown, span: start..start + marked, place }
    }

    /// As much of a line as fits in `columns`.
    fn within(chars: impl Iterator<Item = char>, columns: usize) -> String {
        let (mut kept, mut used) = (String::new(), 0);
        for c in chars.take_while(|&c| !is_break(c)) {
            used += if c == '\t' { 4 } else { c.width().unwrap_or(1).max(1) };
            if used > columns {
                return kept + "…";
            }
            kept.push(c);
        }
        kept
    }

    /// Adds this excerpt under the title of `group`.
    pub fn group<'a>(&'a self, group: Group<'a>) -> Group<'a> {
        let (snippet, caret) =
            (Snippet::source(&self.text), AnnotationKind::Primary.span(self.span.clone()));
        // The place is a label because the renderer would count columns in the shortened line.
        group.element(match &self.place {
            Some((name, line, column)) => {
                snippet.line_start(*line).annotation(caret.label(format!("{name}:{line}:{column}")))
            }
            None => snippet.line_numbering(false).annotation(caret),
        })
    }
}

impl Failure {
    /// A complaint about `text`, which came from `file` or else from an argument.
    pub fn in_text(complaint: Complaint, text: &str, file: Option<&str>) -> Self {
        let excerpt = complaint.span.clone().map(|span| Excerpt::new(text, span, file));
        Self::Input(Box::new((complaint, excerpt)))
    }

    pub fn report(self, messages: &Messages) -> ExitCode {
        let (status, complaint, excerpt) = match self {
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Write(error) => (2, cannot_write(crate::output::file(), &error, messages), None),
            Self::Told => return ExitCode::from(1),
            Self::ToldOfInput => return ExitCode::from(2),
            Self::Input(input) => (2, input.0, input.1),
            Self::No(complaint) => (1, *complaint, None),
        };
        let title = Level::ERROR
            .with_name(messages.label(say!(messages, "level-error")))
            .primary_title(&complaint.cause);
        let mut group = Group::with_title(title);
        if let Some(excerpt) = &excerpt {
            group = excerpt.group(group);
        }
        let help = Level::HELP.with_name(messages.label(say!(messages, "level-help")));
        let report = [group.elements(complaint.fix.as_ref().map(|fix| help.message(fix)))];
        tell(&Renderer::styled().render(&report));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<Complaint> for Failure {
    fn from(complaint: Complaint) -> Self {
        Self::Input(Box::new((complaint, None)))
    }
}

/// With no `path`, it is standard output that failed.
pub fn cannot_write(path: Option<&Path>, error: &io::Error, messages: &Messages) -> Complaint {
    let key = if path.is_some() { "output-failed" } else { "write-failed" };
    let name = path.map(|path| path.display().to_string()).unwrap_or_default();
    let cause = say!(messages, key, name = name, reason = reason(error, messages));
    Complaint::new(cause).fix(say!(messages, &format!("{key}-fix")))
}

pub fn note(text: &str, messages: &Messages) {
    tell(&format!("{}: {text}", messages.label(say!(messages, "level-note"))));
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn tell(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn reason(error: &io::Error, messages: &Messages) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!(messages, "io-not-found"),
        io::ErrorKind::PermissionDenied => say!(messages, "io-denied"),
        io::ErrorKind::IsADirectory => say!(messages, "io-directory"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => say!(messages, "io-full"),
        io::ErrorKind::FileTooLarge => say!(messages, "io-too-large"),
        _ => error.to_string(),
    }
}
