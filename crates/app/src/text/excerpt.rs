//! A complaint about typed text, cut so that the page can point at the place.

use serde::Serialize;
use tsify::Tsify;

use crate::{Complaint, Messages};

/// The most characters shown of the place, and on each side of it.
const SHOWN: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct ExcerptedComplaint {
    pub message: String,
    /// What comes before the place on its line, the place, and what follows.
    pub excerpt: Option<[String; 3]>,
}

fn few(mut chars: impl Iterator<Item = char>) -> Vec<char> {
    let mut kept: Vec<char> = chars.by_ref().take(SHOWN).collect();
    kept.extend(chars.next().map(|_| '…'));
    kept
}

impl ExcerptedComplaint {
    pub fn new(complaint: &Complaint, text: &str, messages: &Messages) -> Self {
        let on_line = |c: &char| *c != '\n';
        let excerpt = complaint.span.clone().and_then(|span| {
            let before = few(text.get(..span.start)?.chars().rev().take_while(on_line));
            let after = few(text.get(span.end..)?.chars().take_while(on_line));
            let at = few(text.get(span)?.chars());
            Some([before.iter().rev().collect(), at.iter().collect(), after.iter().collect()])
        });
        Self { message: messages.cause_and_fix(complaint), excerpt }
    }
}
