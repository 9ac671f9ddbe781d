//! Takes out the brackets that lay a text out, and leaves those that group a formula.

use super::super::token::{Kind, Prose, Token};

/// Whether what stands in a pair of brackets is no formula.
fn is_aside(open: &Token, inside: &[Token]) -> bool {
    let is_remark = |token: &Token| match token.prose() {
        Some(Prose::Stray) => open.spaced && inside.len() == 1,
        Some(Prose::Operation | Prose::Sum | Prose::Dots) => false,
        Some(_) => true,
        None => !token.is_maths() || token.is("=<>≥≤≠"),
    };
    inside.iter().any(is_remark)
}

/// The braces of `{a}_{n}`, as equation editors write them.
pub(super) fn without_wrapped_names(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while let Some([open, name, close, next]) = tokens.get(at..at + 4) {
        if open.is("{") && name.word().is_some() && close.is("}") && next.is("_") {
            let name =
                Token { spaced: open.spaced, place: open.place.to(&close.place), ..name.clone() };
            tokens.splice(at..at + 3, [name]);
        }
        at += 1;
    }
}

pub(super) fn without_layout(tokens: Vec<Token>) -> Vec<Token> {
    let (mut open, mut layout) = (Vec::<usize>::new(), vec![false; tokens.len()]);
    for (at, token) in tokens.iter().enumerate() {
        if token.opens() {
            open.push(at);
        } else if token.closes()
            && let Some(start) = open.pop()
            && is_aside(&tokens[start], &tokens[start + 1..at])
        {
            (layout[start], layout[at]) = (true, true);
        }
    }
    // The brace before a list of cases often has no partner.
    for at in open {
        let is_index = tokens[..at].last().is_some_and(|last| last.is("_^") || last.ends_operand());
        layout[at] = tokens[at].is("{") && !is_index;
    }
    let (mut kept, mut cases) = (Vec::<Token>::new(), false);
    for (token, layout) in tokens.into_iter().zip(layout) {
        let last = kept.iter().rposition(|token| !token.is_break());
        let same_part = |last: &usize| kept[*last].place.part == token.place.part;
        let equals = last.filter(same_part).filter(|&last| kept[last].is("="));
        match equals {
            // The first case goes on from the equals sign, on whatever line it stands.
            Some(equals) if layout && token.is("{") => {
                kept.truncate(equals + 1);
                cases = true;
            }
            Some(_) if cases && token.is_break() && !token.place.span.is_empty() => {}
            _ => {
                cases = false;
                kept.push(if layout { token.with(Kind::Break) } else { token });
            }
        }
    }
    kept
}
