//! Which words are sequences, which letter is the index, and so which words are prose.

use super::super::token::{Kind, Prose, Token};
use super::super::words::latin;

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
        let least = 2 + usize::from(latin(word) == Prose::Operation);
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

/// A keyboard has no ×, so x stands for it where no sequence has that name: `2 x un`, `2xa(n)`.
pub(super) fn with_times_signs(tokens: Vec<Token>) -> Vec<Token> {
    let is_times = |at: usize| {
        let (word, last) = (tokens[at].word()?, tokens[..at].last()?);
        let next = &tokens[at + 1];
        let (before, after) = word.split_once('x').filter(|_| word.len() < 5)?;
        let is_between = (!before.is_empty() || last.ends_operand())
            && (!after.is_empty() || next.starts_operand());
        // With space on one side only, `2x a(n)` has a letter in it.
        let sides = [before.is_empty() && tokens[at].spaced, after.is_empty() && next.spaced];
        let is_in_formula = word == "x" || last.is_number() || next.is_number() || last.closes();
        (is_between && sides[0] == sides[1] && is_in_formula).then_some((before, after))
    };
    let is_sequence = |at: usize| {
        let word = tokens[at].word().filter(|word| word.starts_with('x') && word.len() < 3);
        word.is_some() && is_times(at).is_none()
    };
    if (0..tokens.len()).any(is_sequence) {
        return tokens;
    }
    let split = |at: usize| {
        let Some((before, after)) = is_times(at) else { return vec![tokens[at].clone()] };
        let kinds = [Kind::Word(before.into()), Kind::Sign('*'), Kind::Word(after.into())];
        let kinds = kinds.into_iter().filter(|kind| *kind != Kind::Word(String::new()));
        kinds.map(|kind| tokens[at].with(kind)).collect()
    };
    (0..tokens.len()).flat_map(split).collect()
}

/// Cuts words such as `an` into a sequence and the variable, and makes prose of the others.
pub(super) fn sorted(tokens: &[Token], variable: char) -> Vec<Token> {
    let mut known = sequences(tokens, variable);
    known.push(variable.into());
    // A first value may be in the other case of letter from its rule, and have o for nought: `Uo = 4`.
    let nought_of = |word: &str, next: &Token| {
        let name = word.strip_suffix(['o', 'O']).filter(|_| next.is("="))?;
        known.iter().find(|known| known.eq_ignore_ascii_case(name)).cloned()
    };
    let mut sorted = Vec::<Token>::new();
    for (token, rest) in (1..tokens.len() + 1).map(|at| (&tokens[at - 1], &tokens[at..])) {
        let kinds = match token.word().map(|word| (word, pieces(word, &known))) {
            Some((_, Some(pieces))) => pieces.into_iter().map(|it| Kind::Word(it.into())).collect(),
            Some((word, None)) => match nought_of(word, &rest[0]) {
                Some(name) => vec![Kind::Word(name), Kind::Number(0.into())],
                None => vec![Kind::Prose(latin(word))],
            },
            None => vec![token.kind.clone()],
        };
        let piece = |(at, kind)| Token { spaced: token.spaced && at == 0, ..token.with(kind) };
        sorted.extend(kinds.into_iter().enumerate().map(piece));
    }
    with_first_terms(sorted, variable)
}

/// "The first term is 3" is an equation, about the sequence last named or else the next.
fn with_first_terms(mut tokens: Vec<Token>, variable: char) -> Vec<Token> {
    let is_name = |token: &&Token| token.word().is_some() && token.letter() != Some(variable);
    while let Some(at) = tokens.iter().position(|it| it.prose() == Some(Prose::FirstTerm)) {
        let verb = usize::from(tokens[at + 1].prose() == Some(Prose::Is) || tokens[at + 1].is("="));
        let (next, words) = (&tokens[at + 1 + verb], &tokens[at]);
        let name = tokens[..at].iter().rev().chain(&tokens[at..]).find(is_name);
        let kinds = match name.filter(|_| next.is_number() || next.is("-(")) {
            Some(name) => vec![name.kind.clone(), Kind::Number(1.into()), Kind::Sign('=')],
            None => Vec::new(),
        };
        let kinds = [Kind::Break].into_iter().chain(kinds);
        let equation: Vec<_> =
            kinds.map(|kind| Token { spaced: false, ..words.with(kind) }).collect();
        tokens.splice(at..=at + verb, equation);
    }
    tokens
}
