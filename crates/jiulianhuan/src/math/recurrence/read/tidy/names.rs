//! Which words are sequences, which letter is the index, and so which words are prose.

use super::super::token::{Kind, Prose, Token};
use super::super::words::english;

/// Whether an index follows the word that `rest` begins with.
fn is_indexed(rest: &[Token]) -> bool {
    match rest {
        [_, open, inside, ..] if open.opens() => inside.is_maths(),
        [word, next, ..] => {
            next.is("_") || next.is_number() && (!next.spaced || word.letter().is_some())
        }
        _ => false,
    }
}

/// The two letters of a word such as `an`, if it stands in a formula.
fn flat(tokens: &[Token], at: usize) -> Option<(char, char)> {
    let mut letters = tokens[at].word()?.chars().rev();
    let (index, name) = (letters.next()?, letters.next()?);
    let beside = &tokens[at.saturating_sub(1)..tokens.len().min(at + 2)];
    let is_short = letters.all(|factor| factor == index);
    (is_short && beside.iter().any(Token::is_operator)).then_some((name, index))
}

/// The letter that stands in an index most often.
pub(super) fn variable(tokens: &[Token]) -> char {
    let has_value = |name: char| {
        (0..tokens.len()).any(|at| tokens[at].letter() == Some(name) && is_indexed(&tokens[at..]))
    };
    let mut seen = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.word().is_some()) {
        let after = &tokens[at + 1..];
        if is_indexed(&tokens[at..]) {
            let index = after.iter().take(5).take_while(|it| it.is_maths() && !it.is(")]}="));
            let word = index.filter_map(Token::word).next();
            // `a_na_{n-1}` runs two words together.
            let word =
                word.filter(|word| word.len() == 1 || after[0].is("_") || after[0].is_number());
            seen.extend(word.and_then(|word| word.chars().next()));
        } else if let Some((name, index)) = flat(tokens, at) {
            seen.extend(Some(index).filter(|index| "nk".contains(*index) || has_value(name)));
        } else if token.letter().is_some() {
            seen.extend(after.first().and_then(Token::letter));
        }
    }
    let times = |letter: char| (seen.iter().filter(|&&it| it == letter).count(), letter == 'n');
    ('A'..='z').filter(char::is_ascii_alphabetic).max_by_key(|&it| times(it)).unwrap_or('n')
}

/// The names that are used as sequences.
fn sequences(tokens: &[Token], variable: char) -> Vec<String> {
    let has_index =
        |at: usize, name: &str| match tokens[at].word().and_then(|it| it.strip_prefix(name)) {
            Some("") => {
                is_indexed(&tokens[at..])
                    || tokens.get(at + 1).and_then(Token::letter) == Some(variable)
            }
            rest => rest.and_then(|rest| rest.parse().ok()) == Some(variable),
        };
    let mut names = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let Some(word) = token.word() else { continue };
        // In `2na(n-1)` the n is a factor.
        let bare = word.strip_prefix('n').filter(|rest| rest.len() == 1).unwrap_or(word);
        // A long name has two indices in its rule. One that is also a function has a value too.
        let least = 2 + usize::from(english(word) == Prose::Operation);
        let often = || (0..tokens.len()).filter(|&at| has_index(at, word)).count() >= least;
        let name = match flat(tokens, at) {
            _ if names.iter().any(|name| name == word) => continue,
            _ if is_indexed(&tokens[at..]) && (bare.len() == 1 || often()) => bare.into(),
            Some((name, index)) if index == variable => name.to_string(),
            _ => continue,
        };
        if name != variable.to_string() && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// `word` cut into names and the variable, if it is made of nothing else.
fn pieces<'a>(mut word: &'a str, known: &[String]) -> Option<Vec<&'a str>> {
    let mut pieces = Vec::new();
    while !word.is_empty() {
        let fitting = known.iter().filter(|name| word.starts_with(*name));
        let (piece, rest) = word.split_at(fitting.map(String::len).max()?);
        pieces.push(piece);
        word = rest;
    }
    Some(pieces)
}

/// A phone gives the first letter of a line a capital.
fn without_capitals(tokens: &mut [Token], names: &[String]) {
    for name in names.iter().filter(|name| names.contains(&name.to_ascii_lowercase())) {
        let is_it = |token: &Token| {
            token.word().is_some_and(|word| word.starts_with(name) && word.len() <= name.len() + 1)
        };
        if tokens.windows(2).all(|pair| pair[0].is_break() || !is_it(&pair[1])) {
            for token in tokens.iter_mut().filter(|token| is_it(token)) {
                token.kind = Kind::Word(token.word().unwrap_or_default().to_ascii_lowercase());
            }
        }
    }
}

/// Cuts words such as `an` into a sequence and the variable, and makes prose of the others.
pub(super) fn sorted(mut tokens: Vec<Token>, variable: char) -> Vec<Token> {
    let mut known = sequences(&tokens, variable);
    without_capitals(&mut tokens, &known);
    known.push(variable.into());
    let mut sorted = Vec::<Token>::new();
    for token in &tokens {
        let Some(word) = token.word() else {
            let last = sorted.last().and_then(Token::prose);
            let is_heading = token.is_number() && last == Some(Prose::Heading);
            sorted.push(if is_heading {
                token.with(Kind::Prose(Prose::Plain))
            } else {
                token.clone()
            });
            continue;
        };
        match pieces(word, &known) {
            Some(pieces) => sorted.extend(pieces.into_iter().enumerate().map(|(at, piece)| {
                Token { spaced: token.spaced && at == 0, ..token.with(Kind::Word(piece.into())) }
            })),
            None => sorted.push(token.with(Kind::Prose(english(word)))),
        }
    }
    sorted
}
