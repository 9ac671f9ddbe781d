//! From a question as it was typed to a recurrence.
//!
//! 1. `lexer` makes tokens of every spelling, with `letters` and `words`.
//! 2. `tidy` finds the equations in the prose. Nothing after it knows of prose or layout.
//! 3. `sequences` sorts them by sequence, and `flat` tries the readings of each.
//! 4. `parser` is the grammar, and `assemble` checks that rules and first values fit.

mod assemble;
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

/// What is given ends at the first word of asking before which it is complete.
pub(super) fn recurrence(parts: &[&str]) -> Result<Recurrence, Error> {
    let (tokens, variable) = tidy::sorted(lexer::tokens(parts)?);
    let (mut ends, mut given) = (Vec::new(), false);
    for (at, token) in tokens.iter().enumerate() {
        given |= token.is("=");
        if token.prose() == Some(Prose::Ask) && ends.len() < MOST_ENDS && std::mem::take(&mut given)
        {
            ends.push(at + 1);
        }
    }
    let mut refusal = Error::from(ErrorKind::NoRule);
    for end in ends.into_iter().chain([tokens.len()]) {
        let mut notes = Vec::new();
        let read = tidy::clauses(&tokens, end, parts, variable, &mut notes).and_then(|clauses| {
            Sequences { clauses: &clauses, parts, variable, notes: &mut notes }.read()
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

/// A formula for every term, as its values at even and at odd indices. It may lack its left side.
pub(super) fn formula(text: &str, names: &Names) -> Result<[Forcing; 2], Error> {
    let mut tokens = lexer::tokens(&[text])?;
    let left = tokens.iter().take_while(|token| token.is_maths());
    let has_left = left.take_while(|token| !token.is("%")).any(|token| token.is("="));
    if !has_left {
        let letter =
            |token: &token::Token| token.letter().filter(|it| [names.variable, 'n'].contains(it));
        let n = tokens.iter().find_map(letter).unwrap_or(names.variable);
        let nowhere = |token| token::Token { place: Place { part: 0, span: 0..0 }, ..token };
        let left = lexer::tokens(&[&format!("{}({n})=", names.sequence)])?;
        tokens.splice(..0, left.into_iter().filter(|token| !token.is_break()).map(nowhere));
    }
    let (tokens, variable) = tidy::sorted(tokens);
    let clauses = tidy::clauses(&tokens, tokens.len(), &[text], variable, &mut Vec::new())?;
    let mut words = clauses.iter().flat_map(|clause| &clause.tokens).filter_map(|it| it.word());
    let sequence = words.find(|word| *word != variable.to_string()).unwrap_or_default().into();
    let grammar = Grammar { names: &Names { sequence, variable }, feeder: None };
    let statements: Vec<_> = clauses
        .iter()
        .map(|it| grammar.statement(it.tokens.clone(), it))
        .collect::<Result<_, _>>()?;
    assemble::formula(&statements.iter().collect::<Vec<_>>())
}
