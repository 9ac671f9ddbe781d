//! Commas that may be decimal points: `0,75`.

use crate::math::recurrence::{Error, ErrorKind, Place};

/// Each run of digits with just one comma inside it. With more it is a list.
pub(super) fn between_digits(parts: &[&str]) -> Vec<Place> {
    let mut found = Vec::new();
    for (part, text) in parts.iter().enumerate() {
        let mut start = 0;
        for piece in text.split_inclusive(|c: char| !c.is_ascii_digit() && c != ',') {
            let run = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
            let number = run.trim_start_matches(',');
            if number.matches(',').count() == 1 {
                found.push(Place {
                    part,
                    span: start + run.len() - number.len()..start + run.len(),
                });
            }
            start += piece.len();
        }
    }
    found
}

/// Every byte keeps its place.
pub(super) fn as_points(parts: &[&str], commas: &[Place]) -> Vec<String> {
    let mut pointed: Vec<String> = parts.iter().map(|&part| part.into()).collect();
    for Place { part, span } in commas {
        pointed[*part].replace_range(span.clone(), &parts[*part][span.clone()].replace(',', "."));
    }
    pointed
}

fn either(parts: &[&str], place: &Place, commas: [&str; 2]) -> Error {
    let typed = &parts[place.part][place.span.clone()];
    ErrorKind::Ambiguous { readings: commas.map(|it| typed.replace(',', it)).into() }.at(place)
}

pub(super) fn ask(parts: &[&str], place: &Place) -> Error {
    either(parts, place, [".", "; "])
}

/// `1,000` is a thousand in English and one in French.
pub(super) fn ask_if_thousands(parts: &[&str], place: &Place) -> Option<Error> {
    let (whole, rest) = parts[place.part][place.span.clone()].split_once(',')?;
    let may_be = whole.len() <= 3 && !whole.starts_with('0') && rest.len() == 3;
    may_be.then(|| either(parts, place, ["", "."]))
}
