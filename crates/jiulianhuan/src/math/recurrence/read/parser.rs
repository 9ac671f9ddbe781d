//! From tokens to linear equations, working each expression out as it is read.
//!
//! ```text
//! statement = sum "=" sum
//! sum       = product { ("+" | "-") product }
//! product   = signed { ("*" | "/") signed | power }      2f(n), but never 2 3
//! signed    = { "+" | "-" } power
//! power     = atom [ "^" signed ]
//! atom      = number | variable | term | group | "\frac" group group
//! term      = name [ "_" ] ( group | number | variable )  f(n-1), a_{n-1}, a_n, a1
//! group     = "(" sum ")" | "[" sum "]" | "{" sum "}"
//! ```

use dashu_ratio::RBig;

use super::linear::Linear;
use super::tidy::Clause;
use super::token::{Condition, Kind, Token, place_of};
use crate::math::recurrence::ErrorKind::{self, *};
use crate::math::recurrence::build::Names;
use crate::math::recurrence::forcing::Forcing;
use crate::math::recurrence::rational::{power_within, whole};
use crate::math::recurrence::{Error, MAX_NUMBER_BITS, MAX_WRITTEN_INDEX, Place};

const MAX_DEPTH: usize = 40;

/// `zero` = 0.
#[derive(Clone)]
pub(super) struct Statement {
    pub zero: Linear,
    pub conditions: Vec<(Condition, Place)>,
    pub place: Place,
    /// How often it has a term, or a number, twice in one sum.
    pub repeats: usize,
    /// Whether its latest term is only on the right.
    pub is_backward: bool,
    /// Whether its left side is one term, which stands on the right too.
    is_circular: bool,
}

impl Statement {
    pub fn is_rule(&self) -> bool {
        self.zero.terms.keys().any(|(stride, _)| *stride != 0)
    }

    /// Whether it gives a term from another.
    pub fn links(&self) -> bool {
        !self.is_circular && self.zero.terms.values().filter(|it| !it.is_zero()).count() > 1
    }
}

/// A second sequence, whose formula is put in for its terms.
pub(super) struct Feeder {
    pub formula: Forcing,
    /// The indices that the formula holds from and to.
    pub from: Option<i64>,
    pub last: Option<i64>,
}

pub(super) struct Grammar<'a> {
    pub names: &'a Names,
    pub feeder: Option<&'a Feeder>,
}

impl Grammar<'_> {
    /// `tokens` are the clause's, in one of their readings.
    pub fn statement(&self, mut tokens: Vec<Token>, clause: &Clause) -> Result<Statement, Error> {
        let Clause { place, conditions, .. } = clause.clone();
        let end = Place { span: place.span.end..place.span.end, ..place };
        tokens.push(Token { kind: Kind::Break, place: end, spaced: false });
        let mut parser =
            Parser { tokens: &tokens, grammar: self, at: 0, depth: 0, repeats: 0, conditions };
        let left = parser.sum()?;
        if !parser.eat('=') {
            return Err(if parser.peek().is_break() {
                NoEquals.at(&place)
            } else {
                parser.stuck()
            });
        }
        let right = parser.sum()?;
        if !parser.peek().is_break() {
            return Err(parser.stuck());
        }
        let [latest_left, latest_right] = [&left, &right].map(|side| side.terms.keys().next_back());
        let (repeats, is_backward) = (parser.repeats, latest_left < latest_right);
        let is_lone = left.terms.len() == 1 && left.rest.is_zero();
        let is_circular = is_lone && latest_left.is_some_and(|it| right.terms.contains_key(it));
        let zero = left.plus(&right.negated()).map_err(|kind| kind.at(&place))?;
        Ok(Statement {
            zero,
            conditions: parser.conditions,
            place,
            repeats,
            is_backward,
            is_circular,
        })
    }
}

/// The tokens end in a break, which is never stepped over.
struct Parser<'a> {
    tokens: &'a [Token],
    grammar: &'a Grammar<'a>,
    at: usize,
    depth: usize,
    repeats: usize,
    conditions: Vec<(Condition, Place)>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a Token {
        &self.tokens[self.at]
    }

    fn eat(&mut self, sign: char) -> bool {
        let found = self.peek().kind == Kind::Sign(sign);
        self.at += usize::from(found);
        found
    }

    fn since(&self, start: usize) -> Place {
        place_of(&self.tokens[start..self.at])
    }

    fn blame<T>(&self, start: usize, result: Result<T, ErrorKind>) -> Result<T, Error> {
        result.map_err(|kind| kind.at(&self.since(start)))
    }

    fn at_term(&self) -> bool {
        self.peek().word().is_some() && self.peek().letter() != Some(self.grammar.names.variable)
    }

    fn stuck(&self) -> Error {
        if self.peek().is_break() { Incomplete } else { Unexpected }.at(&self.peek().place)
    }

    fn sum(&mut self) -> Result<Linear, Error> {
        let (start, mut sum) = (self.at, self.product()?);
        let is_number = |part: &Linear| part.plain().is_ok_and(|it| it.as_constant().is_some());
        let mut has_number = is_number(&sum);
        while let Kind::Sign(sign @ ('+' | '-')) = self.peek().kind {
            self.at += 1;
            let next = if sign == '-' { self.product()?.negated() } else { self.product()? };
            let again = next.terms.keys().any(|index| sum.terms.contains_key(index));
            self.repeats += usize::from(again || has_number && is_number(&next));
            has_number |= is_number(&next);
            sum = self.blame(start, sum.plus(&next))?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Linear, Error> {
        let (start, mut product) = (self.at, self.signed()?);
        loop {
            let next = self.peek();
            let beside = next.opens() || matches!(next.kind, Kind::Word(_) | Kind::Fraction);
            // After a bracket, as in `(n+1)2^n`, a number cannot be more digits of the last.
            let beside = beside
                || matches!(next.kind, Kind::Number(_))
                    && self.tokens[self.at + 1].kind == Kind::Sign('^')
                    && !matches!(self.tokens[self.at - 1].kind, Kind::Number(_));
            let result = if self.eat('/') {
                product.over(&self.signed()?)
            } else if beside || self.eat('*') {
                product.times(&self.signed()?)
            } else {
                return Ok(product);
            };
            product = self.blame(start, result)?;
        }
    }

    fn signed(&mut self) -> Result<Linear, Error> {
        let mut negative = false;
        while let Kind::Sign(sign @ ('+' | '-')) = self.peek().kind {
            negative ^= sign == '-';
            self.at += 1;
        }
        if self.depth == MAX_DEPTH {
            return Err(TooDeep.at(&self.peek().place));
        }
        self.depth += 1;
        let value = self.power()?;
        self.depth -= 1;
        Ok(if negative { value.negated() } else { value })
    }

    fn power(&mut self) -> Result<Linear, Error> {
        let (start, base) = (self.at, self.atom()?);
        if !self.eat('^') {
            return Ok(base);
        }
        let exponent = self.signed()?;
        let (last, next) = (&self.tokens[self.at - 1], self.peek());
        let touching = last.place.span.end == next.place.span.start;
        if matches!(last.kind, Kind::Number(_))
            && touching
            && next.word().is_some()
            && !self.at_term()
        {
            return Err(AmbiguousPower.at(&self.tokens[start].place.to(&next.place)));
        }
        self.blame(start, base.power(&exponent))
    }

    fn atom(&mut self) -> Result<Linear, Error> {
        let start = self.at;
        let value = match &self.peek().kind {
            Kind::Word(_) if self.at_term() => return self.term(),
            Kind::Word(_) => Forcing::line(RBig::ONE, RBig::ZERO),
            Kind::Number(value) => Forcing::constant(value.clone()),
            Kind::Fraction => {
                self.at += 1;
                let (top, bottom) = (self.group()?, self.group()?);
                return self.blame(start, top.over(&bottom));
            }
            _ => return self.group(),
        };
        self.at += 1;
        Ok(value.into())
    }

    fn group(&mut self) -> Result<Linear, Error> {
        let open = self.peek();
        let pair = [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find(|pair| self.eat(pair.0));
        let (_, close) = pair.ok_or_else(|| self.stuck())?;
        let inside = self.sum()?;
        match self.peek().kind {
            _ if self.eat(close) => Ok(inside),
            Kind::Break | Kind::Sign('=') => Err(Unclosed.at(&open.place)),
            _ => Err(self.stuck()),
        }
    }

    fn term(&mut self) -> Result<Linear, Error> {
        let (start, name) = (self.at, self.peek());
        self.at += 1;
        self.eat('_');
        let simple = matches!(self.peek().kind, Kind::Word(_) | Kind::Number(_)) && !self.at_term();
        if !simple && !self.peek().opens() {
            return self.blame(start, Err(BadIndex));
        }
        let index = self.atom()?;
        let (stride, offset) =
            self.blame(start, index.plain().ok().and_then(Forcing::as_line).ok_or(BadIndex))?;
        let index = match (whole(&stride), whole(&offset)) {
            (Some(stride @ 0..=2), Some(at)) if at.unsigned_abs() <= MAX_WRITTEN_INDEX as u64 => {
                Ok((stride, at))
            }
            (Some(0..=2), _) if offset.is_int() => Err(WrittenIndexTooLarge),
            _ => Err(BadIndex),
        };
        let index = self.blame(start, index)?;
        if name.word() != Some(&self.grammar.names.sequence) {
            let value = self.fed(index, start);
            return self.blame(start, value);
        }
        let terms = [(index, Forcing::constant(RBig::ONE))].into();
        Ok(Linear { terms, rest: Forcing::default() })
    }

    /// The feeder's formula at stride·n + offset. The rule then holds only where that term exists.
    fn fed(&mut self, (stride, offset): (i64, i64), start: usize) -> Result<Linear, ErrorKind> {
        let Feeder { formula, from, last } = self.grammar.feeder.ok_or(MissingSequence)?;
        match *last {
            Some(last) if stride == 0 && offset > last => return Err(BadIndex),
            Some(last) if stride > 0 => {
                let most = (last - offset).div_euclid(stride);
                self.conditions.push((Condition::UpTo(most), self.since(start)));
            }
            _ => {}
        }
        match *from {
            Some(from) if stride == 0 && offset < from => return Err(BadIndex),
            Some(from) if stride > 0 => {
                let least = (from - offset + stride - 1).div_euclid(stride);
                self.conditions.push((Condition::From(least), self.since(start)));
            }
            _ => {}
        }
        let value = formula.substituted(&Forcing::line(stride.into(), offset.into()), |base| {
            let raised = |to| power_within(base, to, MAX_NUMBER_BITS);
            Some(Forcing::term(raised(offset)?, 0, raised(stride)?))
        });
        Linear::default().plus(&value.ok_or(NumberTooLarge)?.into())
    }
}
