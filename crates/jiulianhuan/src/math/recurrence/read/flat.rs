//! Subscripts typed on the line. `an+1` may be a(n+1) or a(n) + 1, so the readings are tried.

use std::ops::Range;

use super::assemble::assemble;
use super::parser::{Grammar, Statement};
use super::tidy::Clause;
use super::token::{Kind, Token, place_of};
use crate::math::recurrence::{Error, ErrorKind, MAX_ORDER, Note, Place, Recurrence};

/// The most tokens that the readings of one equation may hold between them.
const MOST_TOKENS: usize = 1 << 14;
/// The most ways in which the equations are put together.
const MOST_WAYS: usize = 32;

/// An index or an exponent with no brackets, and the `+1` after it that may belong to it.
struct Site {
    /// The sequence's name, or the `^`.
    head: usize,
    index: Range<usize>,
    has_offset: bool,
}

/// One way to read one equation.
#[derive(Clone)]
struct Reading {
    statement: Statement,
    /// How many things in it a person would not have written.
    oddness: usize,
    /// With brackets, if it has a site.
    spelt: String,
    /// Whether any offset went into an index.
    moved: bool,
}

struct Equation<'a> {
    clause: &'a Clause,
    sites: Vec<Site>,
    grammar: &'a Grammar<'a>,
    text: &'a str,
}

impl<'a> Equation<'a> {
    fn new(clause: &'a Clause, grammar: &'a Grammar, parts: &[&'a str]) -> Self {
        let tokens = &clause.tokens;
        let is_n = |token: &Token| token.letter() == Some(grammar.names.variable);
        let site = |head: usize| {
            let is_name = tokens[head].word().is_some() && !is_n(&tokens[head]);
            let start = head + 1 + usize::from(is_name && tokens.get(head + 1)?.is("_"));
            let length = match &tokens[start..] {
                _ if !is_name && !tokens[head].is("^") => return None,
                [n, ..] if is_n(n) => 1,
                [two, n, ..] if is_name && two.whole() == Some(2) && is_n(n) && !n.spaced => 2,
                // A small ₙ, for a keyboard may have no small plus.
                [open, n, close, ..] if is_name && is_n(n) && close.closes() => {
                    (open.place.span.is_empty() && !n.place.span.is_empty()).then_some(3)?
                }
                _ => return None,
            };
            let has_offset = matches!(&tokens[start + length..], [sign, by, ..]
                if sign.is("+-") && by.whole().is_some_and(|by| (1..=MAX_ORDER as i64).contains(&by)));
            Some(Site { head, index: start..start + length, has_offset })
        };
        let sites = (0..tokens.len()).filter_map(site).collect();
        Self { clause, sites, grammar, text: parts[clause.place.part] }
    }

    fn choices(&self) -> impl Iterator<Item = &Site> {
        self.sites.iter().filter(|site| site.has_offset)
    }

    fn is_exponent(&self, site: &Site) -> bool {
        self.clause.tokens[site.head].is("^")
    }

    /// With the offset of the k-th choice in its index if bit k of `taken` is set.
    fn read(&self, taken: usize) -> Result<Reading, Error> {
        let typed = &self.clause.tokens;
        let (mut tokens, mut next, mut bits) = (Vec::new(), 0, taken);
        let (mut spelt, mut written) = (String::new(), self.clause.place.span.start);
        let mut oddness = 0;
        for site in &self.sites {
            let takes = site.has_offset && bits & 1 == 1;
            bits >>= usize::from(site.has_offset);
            let end = site.index.end + if takes { 2 } else { 0 };
            let index = &typed[site.index.start..end];
            tokens.extend_from_slice(&typed[next..=site.head]);
            tokens.push(index[0].with(Kind::Sign('(')));
            tokens.extend_from_slice(index);
            tokens.push(typed[end - 1].with(Kind::Sign(')')));
            next = end;

            let spaced = typed[site.index.end..end].iter().any(|token| token.spaced);
            // Alone before the equals sign, `an+1` is the term that is being defined.
            let is_left = typed[..site.head].iter().all(Token::is_number)
                && typed.get(site.index.end + 2).is_some_and(|next| next.is("="));
            oddness += usize::from(spaced) + usize::from(site.has_offset && is_left && !takes);

            // The letters of a word share its bytes, so `anan` is spelt from its tokens.
            let word = typed[site.head].place.span.clone();
            let is_plain_power = self.is_exponent(site) && !site.has_offset;
            if !word.is_empty() && !is_plain_power && word.start >= written {
                let same_word = |token: &&Token| token.place.span == word;
                let head = typed[..=site.head].iter().filter(same_word);
                spelt += &self.text[written..word.start];
                spelt.extend(head.map(spelling));
                let index = index.iter().filter(|token| !token.is("()"));
                spelt += &format!("({})", index.map(spelling).collect::<String>());
                written = typed[end - 1].place.span.end;
            }
        }
        tokens.extend_from_slice(&typed[next..]);
        spelt += &self.text[written..self.clause.place.span.end.max(written)];
        let statement = self.grammar.statement(tokens, self.clause)?;
        oddness += statement.repeats + usize::from(statement.is_backward);
        Ok(Reading { oddness, statement, spelt, moved: taken != 0 })
    }

    /// Whether anybody would type it so. Nobody multiplies by 1 or raises it to a power, and whoever
    /// brackets every index does not leave an exponent bare.
    fn is_credible(&self, taken: usize) -> bool {
        let tokens = &self.clause.tokens;
        let chosen = || self.choices().enumerate().map(|(k, site)| (site, taken >> k & 1 == 1));
        let leaves_a_one = chosen().any(|(site, takes)| {
            let next = tokens.get(site.index.end + 2);
            let is_factor = next.is_some_and(|next| next.is("^") || next.starts_operand());
            !takes && is_factor && tokens[site.index.end + 1].whole() == Some(1)
        });
        let moves =
            |exponent| chosen().any(|(site, takes)| takes && self.is_exponent(site) == exponent);
        !leaves_a_one && (moves(false) || !moves(true))
    }

    /// The least odd of the readings that link a term to an earlier one, or else the plain one.
    fn readings(&self) -> Result<Vec<Reading>, Error> {
        let choices = self.choices().count();
        if choices > 0 && (choices > 16 || self.clause.tokens.len() << choices > MOST_TOKENS) {
            return Err(ErrorKind::Ambiguous { readings: Vec::new() }.at(&self.clause.place));
        }
        let (mut linking, mut refusal) = (Vec::new(), None);
        for taken in (0..1 << choices).filter(|&taken| self.is_credible(taken)) {
            match self.read(taken) {
                Ok(reading) if reading.statement.links() => linking.push(reading),
                Ok(_) => {}
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        let least = linking.iter().map(|reading| reading.oddness).min();
        linking.retain(|reading| Some(reading.oddness) == least);
        if !linking.is_empty() {
            return Ok(linking);
        }
        // A case may be a bare formula in n, with a flat left side.
        let left = self.choices().next().filter(|site| site.head == 0).map_or(0, |site| {
            usize::from(self.clause.tokens.get(site.index.end + 2).is_some_and(|it| it.is("=")))
        });
        refusal.map_or_else(|| Ok(vec![self.read(left)?]), Err)
    }

    /// What a reader should be told about this reading.
    fn notes(&self, reading: &Reading) -> Vec<Note> {
        let tokens = &self.clause.tokens;
        let is_bare = |site: &Site| {
            !self.is_exponent(site)
                && site.index.start == site.head + 1
                && !tokens[site.index.end].spaced
        };
        let is_odd = reading.oddness > 0 && self.choices().next().is_some();
        if !(reading.moved || is_odd || self.choices().any(is_bare)) {
            return Vec::new();
        }
        let note = |place, read_as| Note { place, read_as: Some(read_as) };
        let mut notes = vec![note(self.clause.place.clone(), reading.spelt.clone())];
        // Where subscripts were flattened, 2ⁿ may have been too.
        for three in tokens.windows(3).filter(|_| reading.moved) {
            if let [before, base, n] = three
                && before.is("+-*=")
                && base.whole().is_some_and(|base| base > 1)
                && n.letter() == Some(self.grammar.names.variable)
            {
                notes.push(note(
                    place_of(&three[1..]),
                    format!("{}×{}", spelling(base), spelling(n)),
                ));
            }
        }
        notes
    }
}

fn spelling(token: &Token) -> String {
    match &token.kind {
        Kind::Word(word) => word.clone(),
        Kind::Sign(sign) => sign.to_string(),
        _ => token.whole().unwrap_or(0).to_string(),
    }
}

/// A way to read all the equations, and what it makes.
struct Way {
    readings: Vec<Reading>,
    recurrence: Recurrence,
    /// Whether it needs every value that was given.
    is_exact: bool,
}

impl Way {
    fn is_plain(&self) -> bool {
        self.readings.iter().all(|reading| !reading.moved)
    }
}

fn way(readings: Vec<Reading>, grammar: &Grammar) -> Result<Way, Error> {
    let statements: Vec<&Statement> = readings.iter().map(|reading| &reading.statement).collect();
    let (recurrence, is_exact) = assemble(grammar.names, &statements)?;
    Ok(Way { readings, recurrence, is_exact })
}

/// The ways that fit the first values and differ. There is at least one.
fn sound_ways(equations: &[Equation], grammar: &Grammar) -> Result<Vec<Way>, Error> {
    let each: Vec<_> = equations.iter().map(Equation::readings).collect::<Result<_, _>>()?;
    let count = each.iter().fold(1_usize, |count, readings| count.saturating_mul(readings.len()));
    if count > MOST_WAYS {
        let at = each.iter().position(|readings| readings.len() > 1).unwrap_or(0);
        return Err(ambiguous(each[at].iter(), &equations[at].clause.place));
    }
    let (mut ways, mut refusal) = (Vec::<Way>::new(), None);
    for mut number in 0..count {
        let pick = |readings: &Vec<Reading>| {
            let picked = readings[number % readings.len()].clone();
            number /= readings.len();
            picked
        };
        match way(each.iter().map(pick).collect(), grammar) {
            Ok(way) if ways.iter().any(|it| it.recurrence.rules.0 == way.recurrence.rules.0) => {}
            Ok(way) => ways.push(way),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    // What is right just as it stands has no rival in a reading with values to spare.
    if ways.iter().any(|way| way.is_exact && way.is_plain()) {
        ways.retain(|way| way.is_exact);
    }
    refusal.filter(|_| ways.is_empty()).map_or(Ok(ways), Err)
}

fn ambiguous<'a>(readings: impl Iterator<Item = &'a Reading>, place: &Place) -> Error {
    let mut spellings = Vec::new();
    for Reading { spelt, .. } in readings {
        spellings.extend((!spellings.contains(spelt)).then(|| spelt.clone()));
    }
    ErrorKind::Ambiguous { readings: spellings }.at(place)
}

/// The one recurrence that these equations can mean.
pub(super) fn read(
    clauses: &[&Clause],
    grammar: &Grammar,
    parts: &[&str],
    notes: &mut Vec<Note>,
) -> Result<Recurrence, Error> {
    let equations: Vec<_> = clauses.iter().map(|it| Equation::new(it, grammar, parts)).collect();
    let plain = || {
        let readings: Result<Vec<_>, _> =
            equations.iter().map(|equation| equation.read(0)).collect();
        way(readings.ok()?, grammar).ok().filter(|way| way.recurrence.rules.order() > 0)
    };
    // However odd, it stands if it is a recurrence just as it is written, and nothing else is.
    let mut ways = sound_ways(&equations, grammar)
        .or_else(|error| plain().map(|way| vec![way]).ok_or(error))?;
    // If it is sound as well, no other reading takes its place unasked.
    if !ways.iter().any(Way::is_plain) {
        let is_sound = |it: &Statement| it.repeats == 0 && (it.links() || !it.is_rule());
        let rival = plain()
            .filter(|way| way.is_exact && way.readings.iter().all(|it| is_sound(&it.statement)));
        ways.extend(rival);
    }
    for (at, equation) in equations.iter().enumerate() {
        if ways.iter().any(|way| way.readings[at].spelt != ways[0].readings[at].spelt) {
            return Err(ambiguous(
                ways.iter().map(|way| &way.readings[at]),
                &equation.clause.place,
            ));
        }
    }
    let Way { readings, recurrence, .. } = ways.swap_remove(0);
    notes.extend(equations.iter().zip(&readings).flat_map(|(it, reading)| it.notes(reading)));
    Ok(recurrence)
}
