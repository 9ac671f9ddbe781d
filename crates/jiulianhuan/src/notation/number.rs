//! Whole numbers: `1234`, `1_234`, `1,234` or a power such as `2^100`, `2**100` or `10^9+7`.

use std::ops::Range;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, EstimatedLog2};

use super::ParseErrorKind::{NotAMove, NotANumber, NumberTooLarge};
use super::chars::{folded, trim};
use super::{MAX_RINGS, ParseError};
use crate::{Move, Natural, Position};

/// The decimal digits of 2^MAX_RINGS.
const MAX_DIGITS: usize = (MAX_RINGS as f64 * std::f64::consts::LOG10_2) as usize + 1;

/// The two steps of reading a number that multiply.
pub(super) struct Arithmetic {
    from_digits: fn(&str) -> Option<UBig>,
    power: fn(&UBig, u32) -> UBig,
}

impl Arithmetic {
    /// Quick at any size, and 20 kB of gzipped WebAssembly.
    pub const LONG: Self = Self {
        from_digits: |digits| digits.parse().ok(),
        power: |base, exponent| base.pow(exponent as usize),
    };

    /// Only shifts and sums, in quadratic time.
    pub const SHORT: Self = Self {
        from_digits: |digits| {
            let append = |high: UBig, digit: u8| (&high << 3) + (high << 1) + (digit - b'0');
            (!digits.is_empty()).then(|| digits.bytes().fold(UBig::ZERO, append))
        },
        power: |base, exponent| {
            let times = |a: &UBig, b: &UBig| -> UBig {
                (0..b.bit_len())
                    .filter(|&bit| b.bit(bit))
                    .fold(UBig::ZERO, |sum, bit| sum + (a << bit))
            };
            (0..u32::BITS).rev().fold(UBig::ONE, |power, bit| {
                let square = times(&power, &power);
                if exponent >> bit & 1 == 1 { times(&square, base) } else { square }
            })
        },
    };
}

/// A power that is past `bits` binary digits is refused without being worked out.
pub(super) fn read(
    text: &str,
    span: Range<usize>,
    bits: usize,
    arithmetic: &Arithmetic,
) -> Result<Natural, ParseError> {
    let bits = bits.min(MAX_RINGS);
    let decimal = |text, span: Range<usize>| {
        let digits = digits(text, span.clone())?;
        // A number this long is too large for any part, so more of it would only take time.
        let zeros = digits.bytes().take_while(|&digit| digit == b'0').count();
        let kept = zeros.saturating_sub(1)..digits.len().min(zeros + bits / 3 + 20);
        (arithmetic.from_digits)(&digits[kept]).ok_or(NotANumber.at(span))
    };
    let span = trim(text, span);
    let too_large = NumberTooLarge.at(span.clone());
    let value = match folded(&text[..span.end], span.start).find(|(_, c)| matches!(c, '^' | '*')) {
        None => decimal(text, span)?,
        Some((mut caret, sign)) => {
            if sign == '*' {
                let second = folded(&text[..span.end], caret.end).next().filter(|(_, c)| *c == '*');
                caret.end = second.ok_or(NotANumber.at(caret.clone()))?.0.end;
            }
            let base = decimal(text, trim(text, span.start..caret.start))?;
            let sign = folded(&text[..span.end], caret.end).find(|(_, c)| matches!(c, '+' | '-'));
            let end = sign.as_ref().map_or(span.end, |(at, _)| at.start);
            let exponent = decimal(text, trim(text, caret.end..end))?;
            let exponent = u32::try_from(exponent).map_err(|_| too_large.clone())?;
            if f64::from(base.log2_bounds().0) * f64::from(exponent) > bits as f64 {
                return Err(too_large);
            }
            let power = (arithmetic.power)(&base, exponent);
            match sign {
                None => power,
                Some((at, sign)) => match decimal(text, trim(text, at.end..span.end))? {
                    offset if sign == '+' => power + offset,
                    offset if offset <= power => power - offset,
                    _ => return Err(NotANumber.at(span)),
                },
            }
        }
    };
    if value.bit_len() > bits { Err(too_large) } else { Ok(Natural(value)) }
}

fn digits(text: &str, span: Range<usize>) -> Result<String, ParseError> {
    let mut digits = String::new();
    // A comma must have three digits after it, so that `1,2` is never read as twelve.
    let mut comma: Option<(Range<usize>, usize)> = None;
    let close_group = |comma: Option<(Range<usize>, usize)>, count: usize| match comma {
        Some((at, before)) if count - before != 3 => Err(NotANumber.at(at.start..span.end)),
        _ => Ok(()),
    };
    for (at, c) in folded(&text[..span.end], span.start) {
        match c {
            '0'..='9' if digits.len() == MAX_DIGITS => return Err(NumberTooLarge.at(at)),
            '0'..='9' => digits.push(c),
            '_' if !digits.is_empty() => {}
            ',' if !digits.is_empty() => {
                close_group(comma.replace((at, digits.len())), digits.len())?
            }
            _ => return Err(NotANumber.at(at)),
        }
    }
    close_group(comma, digits.len())?;
    Ok(digits)
}

/// Reads decimal digits, grouped or not, or a power such as `2^100`, `2**100` or `10^9+7`.
impl FromStr for Natural {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_within(text, MAX_RINGS)
    }
}

impl Natural {
    /// As [`str::parse`], but a number of more than `bits` binary digits is refused.
    /// A short text such as `3^6000000` then costs no time.
    pub fn parse_within(text: &str, bits: usize) -> Result<Self, ParseError> {
        let in_figures = read(text, 0..text.len(), bits, &Arithmetic::LONG);
        in_figures.or_else(|error| in_chinese(text).filter(|it| it.bits() <= bits).ok_or(error))
    }

    /// As [`parse_within`](Self::parse_within), without the code for multiplying long numbers.
    /// It is for WebAssembly that has to be small.
    pub fn parse_short(text: &str, bits: u16) -> Result<Self, ParseError> {
        read(text, 0..text.len(), bits.into(), &Arithmetic::SHORT)
    }
}

/// 二十一, but not 三百四, which is 340 in speech and 304 on paper.
fn in_chinese(text: &str) -> Option<Natural> {
    let text = text.trim().replace(['两', '兩'], "二");
    let (value, bytes) = super::chars::chinese_number(&text)?;
    let is_clipped = text
        .rsplit(['百', '千'])
        .next()
        .is_some_and(|last| value > 100 && last.chars().count() == 1);
    (bytes == text.len() && !is_clipped).then(|| value.into())
}

/// Reads what [`Move`] displays as.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let (rings, to) = text.trim().split_once(' ')?;
            let to = [Position::On, Position::Off].into_iter().find(|p| p.name() == to)?;
            match rings {
                "1,2" => Some(Move::pair(to)),
                _ => rings.parse().ok().filter(|&ring| ring > 0).map(|ring| Move::new(ring, to)),
            }
        };
        read().ok_or(NotAMove.at(0..text.len()))
    }
}
