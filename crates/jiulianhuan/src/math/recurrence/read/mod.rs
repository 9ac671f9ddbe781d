//! From a question as it was typed to a recurrence.
//!
//! 1. `lexer` makes tokens of every spelling, with `letters` and `words`.
//! 2. `tidy` finds the equations in the prose. Nothing after it knows of prose or layout.
//! 3. `sequences` sorts them by sequence, and `flat` tries the readings of each.
//! 4. `parser` is the grammar, and `assemble` checks that rules and first values fit.

mod assemble;
mod commas;
mod flat;
mod letters;
mod lexer;
mod linear;
mod parser;
mod sequences;
mod tidy;
mod token;
mod words;

use super::build::Names;
use super::forcing::Forcing;
use super::{Error, ErrorKind, Place, Recurrence};
use parser::Grammar;
use sequences::Sequences;
use token::Prose;

/// How many words such as "find" are tried as the end of what is given.
const MOST_ENDS: usize = 6;

/// Some of the text that was not taken just as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Which.
    pub place: Place,
    /// What it was taken for, or `None` if it was passed over.
    pub read_as: Option<String>,
}

/// A comma between two digits may be a decimal point or may part two things, so both are tried.
pub(super) fn recurrence(parts: &[&str]) -> Result<Recurrence, Error> {
    let (parted, commas) = (as_written(parts), commas::between_digits(parts));
    let Some(first) = commas.first() else { return parted };
    let pointed = commas::as_points(parts, &commas);
    let pointed = as_written(&pointed.iter().map(String::as_str).collect::<Vec<_>>());
    let is_asked = |error: &Error| matches!(error.kind, ErrorKind::Ambiguous { .. });
    match (parted, pointed) {
        (Ok(parted), Ok(pointed)) if parted.is_same(&pointed) => Ok(parted),
        (Ok(parted), Err(_)) => Ok(parted),
        (Err(error), Ok(pointed)) if !is_asked(&error) => {
            let mut read = commas.iter().filter(|comma| !is_passed_over(comma, &pointed.notes));
            let thousands = read.find_map(|comma| commas::ask_if_thousands(parts, comma));
            thousands.map_or(Ok(pointed), Err)
        }
        (_, Ok(_)) => Err(commas::ask(parts, first)),
        (Err(parted), Err(pointed)) => {
            Err(if parted.kind == ErrorKind::NoEquals { pointed } else { parted })
        }
    }
}

/// What is given ends at the first word of asking before which it is complete.
fn as_written(parts: &[&str]) -> Result<Recurrence, Error> {
    let (tokens, variable) = tidy::sorted(lexer::tokens(parts)?);
    let (mut ends, mut given) = (Vec::new(), false);
    for (at, token) in tokens.iter().enumerate() {
        given |= token.is("=");
        // "Then for n > 5" goes on with what is given.
        let goes_on =
            tokens.get(at + 1).is_some_and(|it| it.prose() == Some(Prose::If) || it.is_condition());
        let asks = token.prose() == Some(Prose::Ask) && !goes_on;
        if asks && ends.len() < MOST_ENDS && std::mem::take(&mut given) {
            ends.push(at + 1);
        }
    }
    let mut refusal = Error::from(ErrorKind::NoRule);
    for end in ends.into_iter().chain([tokens.len()]) {
        let mut notes = Vec::new();
        let read = tidy::clauses(&tokens, end, parts, variable, &mut notes).and_then(|given| {
            let clauses = &sequences::in_one_case(given.clauses, variable);
            let read = Sequences { clauses, parts, variable, notes: &mut notes }.read()?;
            Ok(read.asked_for(&given.asked))
        });
        match read {
            Ok(recurrence) => return Ok(Recurrence { notes: in_order(notes), ..recurrence }),
            Err(error) if matches!(error.kind, ErrorKind::Ambiguous { .. }) => return Err(error),
            Err(error) if matches!(refusal.kind, ErrorKind::NoRule | ErrorKind::MissingRule(_)) => {
                refusal = error;
            }
            Err(_) => {}
        }
    }
    Err(refusal)
}

fn is_passed_over(place: &Place, notes: &[Note]) -> bool {
    let holds = |it: &Place| it.part == place.part && it.span.contains(&place.span.start);
    notes.iter().any(|note| note.read_as.is_none() && holds(&note.place))
}

fn in_order(notes: Vec<Note>) -> Vec<Note> {
    let start = |note: &Note| (note.place.part, note.place.span.start);
    let mut sorted = Vec::<Note>::new();
    for note in notes {
        let at = sorted.partition_point(|earlier| start(earlier) <= start(&note));
        if !note.place.span.is_empty() && sorted[..at].last() != Some(&note) {
            sorted.insert(at, note);
        }
    }
    sorted
}

/// A formula for every term. It may lack its left side.
pub(super) fn formula(text: &str, names: &Names) -> Result<Forcing, Error> {
    let mut tokens = lexer::tokens(&[text])?;
    let (sorted, _) = tidy::sorted(tokens.clone());
    if !sorted.iter().any(|token| token.is("=")) {
        let letter =
            |token: &token::Token| token.letter().filter(|it| [names.variable, 'n'].contains(it));
        let n = tokens.iter().find_map(letter).unwrap_or(names.variable);
        // After any words and conditions that come first.
        let first = sorted.iter().find(|it| it.is_maths()).map_or(0, |it| it.place.span.start);
        let at = tokens.iter().position(|it| it.place.span.start >= first).unwrap_or(0);
        let nowhere =
            |token| token::Token { place: Place { part: 0, span: first..first }, ..token };
        let left = lexer::tokens(&[&format!("{}({n})=", names.sequence)])?;
        tokens.splice(at..at, left.into_iter().filter(|token| !token.is_break()).map(nowhere));
    }
    let (tokens, variable) = tidy::sorted(tokens);
    let clauses = tidy::clauses(&tokens, tokens.len(), &[text], variable, &mut Vec::new())?.clauses;
    let mut words = clauses.iter().flat_map(|clause| &clause.tokens).filter_map(|it| it.word());
    let sequence = words.find(|word| *word != variable.to_string()).unwrap_or_default().into();
    let grammar = Grammar { names: &Names { sequence, variable }, feeder: None };
    let statements: Vec<_> = clauses
        .iter()
        .map(|it| grammar.statement(it.tokens.clone(), it))
        .collect::<Result<_, _>>()?;
    Ok(assemble::formula(&statements.iter().collect::<Vec<_>>())?.formula)
}
