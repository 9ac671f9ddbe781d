//! Words with formulas among them.

use std::fmt;

use super::Formula;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Phrase(#[cfg_attr(feature = "page", tsify(type = "TypesetPiece[]"))] pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize), serde(into = "super::mathml::TypesetPiece"))]
pub enum Piece {
    Words(String),
    Formula(Formula),
}

/// Private-use characters that hold the places of formulas while the catalogue builds a sentence.
pub(crate) const SLOTS: [&str; 3] = ["\u{E000}", "\u{E001}", "\u{E002}"];

impl Phrase {
    /// `sentence`, with each of the [`SLOTS`] filled.
    pub(crate) fn woven<const N: usize>(sentence: &str, fillings: [Self; N]) -> Self {
        let mut pieces = Vec::new();
        for c in sentence.chars() {
            let slot = SLOTS.iter().zip(&fillings).find(|(slot, _)| slot.starts_with(c));
            match (slot, pieces.last_mut()) {
                (Some((_, filling)), _) => pieces.extend(filling.0.iter().cloned()),
                (None, Some(Piece::Words(words))) => words.push(c),
                (None, _) => pieces.push(Piece::Words(c.into())),
            }
        }
        Self(pieces)
    }

    pub fn joined(items: impl IntoIterator<Item = impl Into<Self>>, separator: &str) -> Self {
        let items: Vec<_> = items.into_iter().map(|item| item.into().0).collect();
        Self(items.join(&Piece::Words(separator.into())))
    }

    /// Formulas, or a condition and its formula, side by side on one line.
    pub fn apart(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items, ",  ")
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Words(words) => f.write_str(words),
            Piece::Formula(formula) => write!(f, "{formula}"),
        })
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self(vec![Piece::Words(words)])
    }
}

impl<T: Into<Formula>> From<T> for Phrase {
    fn from(formula: T) -> Self {
        Self(vec![Piece::Formula(formula.into())])
    }
}
