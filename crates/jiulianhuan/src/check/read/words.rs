//! The known words and marks. They are data: `words.txt` has a part for each language.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

use super::class::{self, HINT, NTH, NUMBER, PLAIN, VERB, WAY, when};
use super::tokens::{Token, is_letter};
use crate::notation::chars::fold;

/// A hash of a word, whatever its case, width and accents.
pub fn id_of(word: &str) -> u64 {
    word.chars().fold(0, extend)
}

/// People leave accents out, and Macs may write them as characters of their own.
#[inline]
pub fn extend(id: u64, c: char) -> u64 {
    let plain = match fold(c) {
        '\u{300}'..='\u{36F}' => return id,
        'à' | 'â' | 'À' | 'Â' => 'a',
        'ç' | 'Ç' => 'c',
        'è'..='ë' | 'È'..='Ë' => 'e',
        'î' | 'ï' | 'Î' | 'Ï' => 'i',
        'ô' | 'Ô' => 'o',
        'ù' | 'û' | 'Ù' | 'Û' => 'u',
        other => other,
    };
    (id.rotate_left(23) ^ plain as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// An id is a hash already.
#[derive(Default)]
pub struct Id(u64);

impl Hasher for Id {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(32)
    }
}

/// Each word and its token.
fn table() -> impl Iterator<Item = (&'static str, Token)> {
    let lines = include_str!("words.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(": ")).flat_map(|(heading, words)| {
        let class = class::named(heading);
        let strength = [HINT, PLAIN, VERB].iter().position(|it| class & it != 0);
        let way =
            strength.map_or(1, |it| it as i8 + 1) * if heading.ends_with("off") { -1 } else { 1 };
        let class = class | when(strength.is_some(), WAY);
        let token = move |nth| match class & (NUMBER | NTH) {
            0 => Token { way, ..Token::new(class, 0) },
            _ => Token::number(class, nth),
        };
        (1..).zip(words.split(' ')).map(move |(nth, word)| (word, token(nth)))
    })
}

/// Where words are not set off by spaces, their openings are here too, with no class.
pub static LEXICON: LazyLock<HashMap<u64, Token, BuildHasherDefault<Id>>> = LazyLock::new(|| {
    let unspaced = table().map(|(word, _)| word).filter(|word| !word.starts_with(is_letter));
    let openings = unspaced.flat_map(|word| word.char_indices().map(|(end, _)| &word[..end]));
    let all = openings.map(|opening| (opening, Token::default())).chain(table());
    all.map(|(word, token)| (id_of(word), token)).collect()
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_has_two_meanings() {
        for (word, token) in table() {
            assert_eq!(LEXICON[&id_of(word)], token, "{word}");
        }
    }
}
