//! Linear recurrences, read as students write them and solved exactly.
//!
//! ```
//! use jiulianhuan::math::recurrence::Recurrence;
//!
//! let rings = Recurrence::parse(&["f(k+2) = f(k+1) + 2f(k) + 1", "f(1) = 1, f(2) = 2"])?;
//! assert_eq!(rings.term(9)?.to_string(), "341");
//! assert_eq!(rings.term_mod(10_i64.pow(18), &1000.into())?, 250);
//!
//! let form = rings.working().closed_form.unwrap();
//! assert_eq!(form.equation.to_string(), "f(k) = (2/3)·2^k − (1/6)·(−1)^k − 1/2");
//! assert_eq!(format!("{:#}", form.cases[0].0), "f(k) = (2ᵏ⁺¹ − 1)/3");
//! # Ok::<(), jiulianhuan::math::recurrence::Error>(())
//! ```

mod build;
mod class;
mod error;
mod expr;
mod forcing;
mod key;
mod lane;
mod polynomial;
mod rational;
mod read;
mod roots;
mod rule;
mod surd;
mod working;

pub use error::{Error, ErrorKind, Place};
pub use expr::{Equation, Expr, Sign};
pub use rational::Rational;
pub use read::Note;
pub use rule::Parity;
pub use working::{ClosedForm, NoClosedForm, Root, Step, Working};

use dashu_ratio::RBig;

use crate::Natural;
use build::Names;
use lane::Lane;
use rule::Rules;

/// How far back a rule may reach.
pub const MAX_ORDER: usize = 8;
/// The most terms in a list.
pub const MAX_TERMS: usize = 10_000;
/// The most binary digits in the numerator or denominator of an exact term.
pub const MAX_TERM_BITS: usize = 10_000_000;
/// About the most binary digits in a whole list of terms.
pub const MAX_LIST_BITS: usize = 1_000_000_000;
/// The highest index that can be asked for.
pub const MAX_INDEX: i64 = 1_000_000_000_000_000_000;
/// The most binary digits in a modulus.
pub const MAX_MODULUS_BITS: usize = 16_384;
/// The most bytes of text.
pub const MAX_TEXT: usize = 10_000;
/// The most binary digits in a number in the text.
pub const MAX_NUMBER_BITS: usize = 4096;
/// How far from nought an index in the text may be.
pub const MAX_WRITTEN_INDEX: usize = 10_000;
/// The most terms c·nᵏ·rⁿ that a rule may add, counting lower powers of n that are left out.
pub const MAX_ADDED_TERMS: usize = 16;

/// The longest that is looked for. One rule of the highest order repeats within 60 terms, if at all.
const LONGEST_PERIOD: usize = 120;

/// A sequence, given by a rule (or one each for odd and even indices) and its first values.
#[derive(Clone, Debug)]
pub struct Recurrence {
    names: Names,
    rules: Rules,
    first: i64,
    /// Where the rules were said to stop.
    last: Option<i64>,
    /// The values that come before the rules apply.
    head: Vec<RBig>,
    /// How many of those come before the lanes.
    skip: usize,
    /// The later terms, dealt out in turn.
    lanes: Vec<Lane>,
    notes: Vec<Note>,
    asked: Vec<i64>,
    /// A second sequence in the same text. There is at most one of these two.
    feeder: Option<Box<Self>>,
    fed: Option<Box<Self>>,
}

impl Recurrence {
    /// Reads rules and first values, in any order, from a question as it was typed or pasted. Of two
    /// sequences, this is the one whose rule comes first. Show the [`notes`](Self::notes) with it.
    pub fn parse(parts: &[impl AsRef<str>]) -> Result<Self, Error> {
        read::recurrence(&parts.iter().map(AsRef::as_ref).collect::<Vec<_>>())
    }

    /// What was passed over, and how anything doubtful was read, in the order of the text.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// This sequence alone, or both of two. The first then feeds the second, in whose rules its
    /// formula has been put.
    pub fn sequences(&self) -> Vec<&Self> {
        self.feeder.as_deref().into_iter().chain([self]).chain(self.fed.as_deref()).collect()
    }

    /// Whether `formula` gives every term: `2·3^n − 1`, or one each for odd and even indices.
    pub fn has_formula(&self, formula: &str) -> Result<bool, Error> {
        let formula = read::formula(formula, &self.names)?;
        for (index, term) in (self.first..).zip(self.iter(self.telling_terms())?) {
            if formula.bits() * index.unsigned_abs() as usize > MAX_TERM_BITS / 100 {
                return Err(ErrorKind::NumberTooLarge.into());
            } else if Rational::new(&formula.at(index)) != term {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The lowest index that was given a value.
    pub fn first_index(&self) -> i64 {
        self.first
    }

    /// The highest index that the rules were said to reach, as in "for 1 ≤ n ≤ 3". No term comes after it.
    pub fn last_index(&self) -> Option<i64> {
        self.last
    }

    /// The indices of the terms that the text asks for, as in "find a10".
    pub fn asked(&self) -> &[i64] {
        &self.asked
    }

    /// The terms of one period, if they repeat from the first and are not all the same.
    pub fn period(&self) -> Option<Vec<Rational>> {
        let enough = self.telling_terms();
        let terms = self.unending().take(LONGEST_PERIOD + enough);
        let terms: Vec<_> = terms.take_while(|term| term.bits() <= 4 * MAX_NUMBER_BITS).collect();
        let repeats = |&length: &usize| terms.get(length..length + enough) == terms.get(..enough);
        let length = (1..=LONGEST_PERIOD).find(repeats).filter(|_| terms.len() > enough)?;
        (length > 1).then(|| terms[..length].to_vec())
    }

    /// The letter that stands for the index.
    pub fn variable(&self) -> char {
        self.names.variable
    }

    /// How the term at `index` is written, such as `f(9)`.
    pub fn term_name(&self, index: i64) -> Expr {
        self.names.at(index)
    }

    /// The rules as they were understood, each solved for its latest term.
    pub fn rules(&self) -> Vec<(Equation, Option<Parity>)> {
        if let Some(rule) = self.rules.single() {
            return vec![(self.names.rule(rule), None)];
        }
        [(1, Parity::Odd), (0, Parity::Even)]
            .map(|(index, parity)| (self.names.rule(self.rules.at(index)), Some(parity)))
            .into()
    }

    /// The index from which the rules hold, if there are more first values than they need.
    pub fn late_start(&self) -> Option<i64> {
        (self.skip > 0).then(|| self.first + self.head.len() as i64)
    }

    /// The values that the rules start from.
    pub fn first_values(&self) -> Vec<Equation> {
        let equation = |(index, value)| Equation::new(self.names.at(index), build::number(value));
        (self.first..).zip(&self.head).map(equation).collect()
    }

    /// The first `count` terms, from [`first_index`](Self::first_index), or as many as there are.
    pub fn terms(&self, count: usize) -> Result<Vec<Rational>, Error> {
        Ok(self.iter(count)?.collect())
    }

    /// The same, one at a time, so that a long list need not be held.
    pub fn iter(&self, count: usize) -> Result<impl Iterator<Item = Rational>, Error> {
        if count > MAX_TERMS {
            return Err(ErrorKind::TooManyTerms.into());
        }
        let room = self.last.and_then(|last| usize::try_from(last - self.first + 1).ok());
        let count = count.min(room.unwrap_or(count));
        // Terms grow steadily, so the last ones tell the size of the list before it is made.
        let (limit, refusal) = match 2 * MAX_LIST_BITS / count.max(1) {
            share if share < MAX_TERM_BITS => (share, ErrorKind::ListTooLarge),
            _ => (MAX_TERM_BITS, ErrorKind::TermTooLarge),
        };
        for offset in count.saturating_sub(self.lanes.len())..count {
            self.term_within(offset as u64, limit).ok_or(refusal.clone())?;
        }
        Ok(self.unending().take(count))
    }

    /// The exact term at `index`, by fast powering.
    pub fn term(&self, index: i64) -> Result<Rational, Error> {
        Ok(self.term_within(self.offset(index)?, MAX_TERM_BITS).ok_or(ErrorKind::TermTooLarge)?)
    }

    /// The term at `index` modulo any number that shares no factor with a denominator.
    pub fn term_mod(&self, index: i64, modulus: &Natural) -> Result<Natural, Error> {
        let offset = self.offset(index)?;
        if *modulus == 0 || modulus.bits() > MAX_MODULUS_BITS {
            return Err(ErrorKind::ModulusOutOfRange.into());
        }
        let residue = match self.lane(offset) {
            Some((lane, place)) => lane.term_mod(place, &modulus.0),
            None => {
                let value = &self.head[offset as usize];
                rational::divide_mod(value.numerator(), value.denominator(), &modulus.0)
                    .ok_or_else(|| value.denominator().clone())
            }
        };
        let refuse = |bottom| ErrorKind::NoInverse { denominator: Natural(bottom) }.into();
        residue.map(Natural).map_err(refuse)
    }

    /// The methods, step by step, and the closed form if they lead to one.
    pub fn working(&self) -> Working {
        working::work(self)
    }

    fn unending(&self) -> impl Iterator<Item = Rational> {
        let mut lanes: Vec<_> = self.lanes.iter().map(Lane::terms).collect();
        let later = (0..lanes.len()).cycle().map_while(move |lane| lanes[lane].next());
        self.head[..self.skip].iter().map(Rational::new).chain(later)
    }

    /// Two sequences that obey rules of the orders allowed are equal once so many terms agree.
    fn telling_terms(&self) -> usize {
        self.head.len() + 2 * (MAX_ORDER + 4 * MAX_ADDED_TERMS)
    }

    fn is_same(&self, other: &Self) -> bool {
        (&self.rules.0, self.first, self.last, &self.head)
            == (&other.rules.0, other.first, other.last, &other.head)
    }

    /// Gives each sequence the indices that are asked for under its name.
    fn asked_for(mut self, terms: &[(String, i64)]) -> Self {
        let own = terms.iter().filter(|(name, _)| name.eq_ignore_ascii_case(&self.names.sequence));
        self.asked = own.map(|(_, index)| *index).collect();
        for other in [&mut self.feeder, &mut self.fed] {
            *other = other.take().map(|other| other.asked_for(terms).into());
        }
        self
    }

    fn offset(&self, index: i64) -> Result<u64, ErrorKind> {
        if let Some(last) = self.last.filter(|&last| index > last) {
            return Err(ErrorKind::AfterLast { last });
        }
        if index < self.first {
            return Err(ErrorKind::BeforeFirst { first: self.first });
        }
        (index <= MAX_INDEX).then(|| index.abs_diff(self.first)).ok_or(ErrorKind::IndexTooLarge)
    }

    fn lane(&self, offset: u64) -> Option<(&Lane, u64)> {
        let (later, lanes) = (offset.checked_sub(self.skip as u64)?, self.lanes.len() as u64);
        Some((&self.lanes[(later % lanes) as usize], later / lanes))
    }

    fn term_within(&self, offset: u64, bits: usize) -> Option<Rational> {
        match self.lane(offset) {
            Some((lane, place)) => lane.term(place, bits),
            None => Some(Rational::new(&self.head[offset as usize])),
        }
    }
}
