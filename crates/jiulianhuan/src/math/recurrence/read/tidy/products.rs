//! Products and remainders that the grammar does not take as they are typed, and those that it may
//! take wrongly.

use super::super::token::{Kind, Token, outermost, place_of};
use super::equations::Text;
use crate::math::recurrence::Note;

pub(super) fn spell_out(tokens: &mut Vec<Token>, text: &Text, notes: &mut Vec<Note>) {
    let mut at = 0;
    while at < tokens.len() {
        let typed = |tokens: &[Token]| text.typed(&place_of(tokens));
        let mut note = |tokens: &[Token], read_as| {
            notes.push(Note { place: place_of(tokens), read_as: Some(read_as) });
        };
        match &tokens[at..] {
            // `n^2 3^n`.
            [caret, power, base, next, ..]
                if caret.is("^") && power.is_number() && base.is_number() && next.is("^") =>
            {
                tokens.insert(at + 2, base.with(Kind::Sign('*')));
            }
            [top, over, bottom, n, ..]
                if top.is_number() && over.is("/") && bottom.is_number() && text.is_variable(n) =>
            {
                let found = &tokens[at..at + 4];
                note(found, format!("({})×{}", typed(&found[..3]), text.variable));
            }
            // 1½, but not the 1 of `a1` or of a power.
            [whole, rest @ ..]
                if whole.whole().is_some()
                    && tokens[..at].last().is_none_or(|it| !it.is("^_") && !text.is_name(it)) =>
            {
                if let Some(length) = written_fraction(rest) {
                    let sign = |sign| whole.with(Kind::Sign(sign));
                    let [open, plus, close] = ['(', '+', ')'].map(sign);
                    let close = Token { place: rest[length - 1].place.clone(), ..close };
                    let mixed = [&[open, whole.clone(), plus], &rest[..length], &[close]].concat();
                    tokens.splice(at..=at + length, mixed);
                }
            }
            [modulo, two, rest @ ..] if modulo.is("%") && two.whole() == Some(2) => {
                let is_whole = rest.first().is_none_or(|next| next.is("+-=") || next.closes());
                if let Some(start) = operand(&tokens[..at], text).filter(|_| is_whole) {
                    let found = &tokens[start..at + 2];
                    if start > 0 && tokens[start - 1].is("+-") {
                        note(found, format!("({})", typed(found)));
                    }
                    let remainder = remainder(&tokens[start..at], modulo, two);
                    tokens.splice(start..at + 2, remainder);
                }
            }
            _ => {}
        }
        at += 1;
    }
}

/// The length of the ½ or `\frac{1}{2}` that `tokens` begin with.
fn written_fraction(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [open, top, _, _, close, ..]
            if open.is("(") && top.is_number() && open.place == close.place =>
        {
            Some(5)
        }
        [fraction, _, top, _, _, bottom, close, ..]
            if fraction.kind == Kind::Fraction && close.closes() =>
        {
            (top.whole()? < bottom.whole()?).then_some(7)
        }
        _ => None,
    }
}

/// Where the `n` or `(n + 1)` that `tokens` end with begins, if it is a whole term of its sum.
fn operand(tokens: &[Token], text: &Text) -> Option<usize> {
    let start = match tokens.last()? {
        last if text.is_variable(last) => tokens.len() - 1,
        last if last.closes() => tokens.iter().rposition(Token::opens)?,
        _ => return None,
    };
    let is_one_group = outermost(&tokens[start..]).count() == 1;
    let stands_alone = tokens[..start].last().is_none_or(|last| last.is("+-=") || last.opens());
    (is_one_group && stands_alone).then_some(start)
}

/// x mod 2, as (1 − (−1)^x)/2.
fn remainder(operand: &[Token], modulo: &Token, two: &Token) -> Vec<Token> {
    let spelt = |like: &Token, signs: &str| -> Vec<Token> {
        let kind = |c: char| c.to_digit(10).map_or(Kind::Sign(c), |it| Kind::Number(it.into()));
        signs.chars().map(|c| like.with(kind(c))).collect()
    };
    [spelt(&operand[0], "((1-(-1)^"), operand.to_vec(), spelt(modulo, ")/"), spelt(two, "2)")]
        .concat()
}
