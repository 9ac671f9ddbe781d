//! Single characters, as keyboards, word processors and PDFs write them.

use std::ops::Range;

use crate::notation::chars::fold;

const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋ₙₖₘᵢ";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏᵐⁱ";
const LEVEL: &str = "0123456789+-nkmi";

/// Each character as plain text, with its bytes. Small characters get a `_` or `^` and brackets,
/// which have no bytes of their own.
pub(super) fn levelled(text: &str) -> Vec<(char, Range<usize>)> {
    let (mut levelled, mut open) = (Vec::new(), None);
    for (at, c) in text.char_indices() {
        let small = [(LOWERED, '_'), (RAISED, '^')].into_iter().find_map(|(set, mark)| {
            Some((mark, LEVEL.chars().nth(set.chars().position(|small| small == c)?)?))
        });
        let mark = small.map(|(mark, _)| mark);
        if mark != open {
            levelled.extend(open.map(|_| (')', at..at)));
            levelled.extend(mark.into_iter().flat_map(|mark| [(mark, at..at), ('(', at..at)]));
            open = mark;
        }
        levelled.push((small.map_or(plain(c), |(_, level)| level), at..at + c.len_utf8()));
        // LaTeX's decimal comma and its space between thousands, which stand inside a number.
        for (spelt, meant) in [("{,}", '.'), ("\\,", ' ')] {
            if text[..at + c.len_utf8()].ends_with(spelt) {
                let bytes = at + 1 - spelt.len()..at + 1;
                levelled.splice(levelled.len() - spelt.len().., [(meant, bytes)]);
            }
        }
    }
    levelled.extend(open.map(|_| (')', text.len()..text.len())));
    levelled
}

fn plain(c: char) -> char {
    let ascii = |first: u8, place: u32| char::from(first + place as u8);
    match c {
        '\n' | '\r' | '、' | '。' | '﹔' => ';',
        '﹐' => ',',
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' | '・' | '﹡' => '*',
        '÷' | '⁄' | '∕' => '/',
        '﹢' | '➕' => '+',
        '﹣' | '➖' | 'ー' | '─' | '˗' | '⁃' => '-',
        '﹦' | '═' | '꞊' => '=',
        'ˆ' | '∧' | '︿' => '^',
        '﹙' => '(',
        '﹚' => ')',
        '﹛' => '{',
        '﹜' => '}',
        '⩾' | '≧' => '≥',
        '⩽' | '≦' => '≤',
        '⋯' => '…',
        // Latin alpha, and the Cyrillic letter.
        'ɑ' | 'а' => 'a',
        'ℎ' => 'h',
        'ℕ' => 'N',
        'ℤ' => 'Z',
        '\u{2061}'..='\u{2063}' => ' ',
        'A'..='Z' => c,
        'Ａ'..='Ｚ' => fold(c).to_ascii_uppercase(),
        // The bold and italic alphabets of equation editors.
        '𝐀'..='𝚣' => match (c as u32 - '𝐀' as u32) % 52 {
            capital @ ..26 => ascii(b'A', capital),
            small => ascii(b'a', small - 26),
        },
        '𝟎'..='𝟿' => ascii(b'0', (c as u32 - '𝟎' as u32) % 10),
        _ => fold(c),
    }
}
