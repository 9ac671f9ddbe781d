//! One sequence, or two of which one feeds the other through its formula.

use std::collections::{BTreeMap, BTreeSet};

use super::assemble::formula;
use super::flat;
use super::parser::{Feeder, Grammar};
use super::tidy::Clause;
use super::token::{Kind, Token};
use crate::math::recurrence::ErrorKind::*;
use crate::math::recurrence::build::Names;
use crate::math::recurrence::{Error, Note, Recurrence};

pub(super) struct Sequences<'a> {
    pub clauses: &'a [Clause],
    pub parts: &'a [&'a str],
    pub variable: char,
    pub notes: &'a mut Vec<Note>,
}

/// `Un` beside `un` is one sequence, in the case that is typed most, unless each has a rule.
pub(super) fn in_one_case(mut clauses: Vec<Clause>, variable: char) -> Vec<Clause> {
    let names_in = |clause: &Clause| -> Vec<String> {
        let names = clause.tokens.iter().filter(|it| it.letter() != Some(variable));
        names.filter_map(|it| it.word().map(String::from)).collect()
    };
    let is_rule = |clause: &&Clause| clause.tokens.iter().any(|it| it.letter() == Some(variable));
    let with_rules: BTreeSet<_> =
        clauses.iter().filter(is_rule).filter_map(|it| names_in(it).into_iter().next()).collect();
    let mut times = BTreeMap::<String, usize>::new();
    clauses.iter().flat_map(names_in).for_each(|name| *times.entry(name).or_default() += 1);
    for token in clauses.iter_mut().flat_map(|clause| &mut clause.tokens) {
        let Some(word) = token.word().filter(|_| token.letter() != Some(variable)) else {
            continue;
        };
        let alike = times.iter().filter(|(name, _)| name.eq_ignore_ascii_case(word));
        let has_one_rule =
            alike.clone().filter(|(name, _)| with_rules.contains(*name)).count() == 1;
        if let Some((name, _)) = alike.max_by_key(|(_, times)| **times).filter(|_| has_one_rule) {
            token.kind = Kind::Word(name.clone());
        }
    }
    clauses
}

impl<'a> Sequences<'a> {
    fn terms(&self, clause: &'a Clause) -> impl Iterator<Item = &'a Token> + use<'a> {
        let variable = Some(self.variable);
        clause.tokens.iter().filter(move |it| it.word().is_some() && it.letter() != variable)
    }

    /// An equation is about the first sequence that it names.
    fn subject(&self, clause: &'a Clause) -> Option<&'a str> {
        self.terms(clause).next()?.word()
    }

    fn about(&self, name: &str) -> Vec<&'a Clause> {
        self.clauses.iter().filter(|it| self.subject(it).is_none_or(|it| it == name)).collect()
    }

    fn is_rule(&self, clause: &Clause) -> bool {
        clause.tokens.iter().any(|token| token.letter() == Some(self.variable))
    }

    /// The terms of other sequences in the equations about `name`.
    fn others(&self, name: &str) -> Vec<&'a Token> {
        let terms = self.about(name).into_iter().flat_map(|clause| self.terms(clause));
        terms.filter(|term| term.word() != Some(name)).collect()
    }

    fn names(&self, name: &str) -> Names {
        Names { sequence: name.into(), variable: self.variable }
    }

    fn one(&mut self, name: &str, feeder: Option<&Feeder>) -> Result<Recurrence, Error> {
        let grammar = Grammar { names: &self.names(name), feeder };
        flat::read(&self.about(name), &grammar, self.parts, self.notes)
    }

    /// The sequence whose rule comes first.
    pub fn read(mut self) -> Result<Recurrence, Error> {
        let rules = self.clauses.iter().filter(|clause| self.is_rule(clause));
        let first = rules.chain(self.clauses).find_map(|it| self.subject(it)).unwrap_or("a");
        let (recurrence, read) = self.pair(first).map_err(|error| self.naming_sums(error))?;
        for clause in self.clauses {
            if self.subject(clause).is_some_and(|name| name != first && Some(name) != read) {
                self.notes.push(Note { place: clause.place.clone(), read_as: None });
            }
        }
        Ok(recurrence)
    }

    /// With the name of the other sequence, if one was read.
    fn pair(&mut self, first: &'a str) -> Result<(Recurrence, Option<&'a str>), Error> {
        let others = self.others(first);
        let Some((term, name)) = others.first().and_then(|term| Some((term, term.word()?))) else {
            let mut recurrence = self.one(first, None)?;
            // One equation alone, such as b(n) = a(n) + 1, belongs to the question.
            let is_fed = |name: &&str| {
                let others = self.others(name);
                self.about(name).len() > 1
                    && !others.is_empty()
                    && others.iter().all(|term| term.word() == Some(first))
            };
            let fed = self.clauses.iter().filter_map(|it| self.subject(it)).find(is_fed);
            if let Some(fed) = fed {
                let feeder = feeder(&recurrence, self.others(fed)[0])?;
                recurrence.fed = Some(self.one(fed, Some(&feeder))?.into());
            }
            return Ok((recurrence, fed));
        };
        let own = self.about(name);
        if !own.iter().any(|clause| self.is_rule(clause)) {
            return Err(MissingSequence.at(&term.place));
        }
        let third = others.iter().copied().find(|other| other.word() != Some(name));
        if let Some(term) = third.or(self.others(name).first().copied()) {
            return Err(Entangled.at(&term.place));
        }
        // b(n) = 2ⁿ needs no solving.
        let grammar = Grammar { names: &self.names(name), feeder: None };
        let statements: Result<Vec<_>, _> =
            own.iter().map(|clause| grammar.statement(clause.tokens.clone(), clause)).collect();
        if let Ok(feeder) = statements.and_then(|all| formula(&all.iter().collect::<Vec<_>>())) {
            return Ok((self.one(first, Some(&feeder))?, Some(name)));
        }
        let feeding = self.one(name, None)?;
        let mut recurrence = self.one(first, Some(&feeder(&feeding, term)?))?;
        recurrence.feeder = Some(feeding.into());
        Ok((recurrence, Some(name)))
    }

    /// Where S stands beside another sequence or has no rule, it is a sum, and that is the cause.
    fn naming_sums(&self, error: Error) -> Error {
        let terms = || self.clauses.iter().flat_map(|clause| self.terms(clause));
        let is_sum = |term: &&Token| matches!(term.letter(), Some('S' | 's'));
        let is_cause = error.kind == NoEarlierTerm || !terms().all(|term| is_sum(&term));
        match terms().find(is_sum) {
            Some(sum) if is_cause && !matches!(error.kind, Ambiguous { .. }) => Sum.at(&sum.place),
            _ => error,
        }
    }
}

fn feeder(recurrence: &Recurrence, term: &Token) -> Result<Feeder, Error> {
    let form = recurrence.working().closed_form.ok();
    let (formula, from) = form
        .and_then(|form| Some((form.sum?, form.from)))
        .ok_or_else(|| Entangled.at(&term.place))?;
    Ok(Feeder { formula, from: Some(from), last: recurrence.last })
}
