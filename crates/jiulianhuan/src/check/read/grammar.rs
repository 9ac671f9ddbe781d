//! Makes tokens into steps, states and moves, by the rules in `grammar.txt`.

use std::sync::LazyLock;

use super::class::{self, *};
use super::tokens::Token;
use crate::check::thresholds::AHEAD;

/// What some tokens in a row must be.
struct Item {
    classes: Class,
    is_wanted: bool,
    /// Whether each must have a space before it, or must not.
    is_spaced: Option<bool>,
    is_needed: bool,
    most: usize,
}

struct Rule {
    /// From the nearest.
    before: Vec<Item>,
    body: Vec<Item>,
    after: Vec<Item>,
    result: Class,
    /// What the token before its body, the first in it and the next must be among.
    near: [Class; 3],
}

impl Item {
    fn parse(word: &str) -> Self {
        Self {
            classes: class::named(word.trim_matches(|c: char| !c.is_alphabetic())),
            is_wanted: !word.contains('!'),
            is_spaced: word.starts_with(['_', '~']).then(|| word.starts_with('_')),
            is_needed: !word.ends_with(['?', '*']),
            most: if word.ends_with(['*', '+']) { usize::MAX } else { 1 },
        }
    }

    #[inline]
    fn fits(&self, token: &Token) -> bool {
        token.is(self.classes) == self.is_wanted && self.is_spaced != Some(!token.is(SPACED))
    }
}

impl Rule {
    fn parse(line: &str) -> Option<Self> {
        let (before, rest) = line.split('#').next()?.split_once('[')?;
        let (body, rest) = rest.split_once(']')?;
        let (after, result) = rest.split_once('=')?;
        let items = |part: &str| part.split_whitespace().map(Item::parse).collect::<Vec<_>>();
        let (before, body): (Vec<_>, _) = (items(before).into_iter().rev().collect(), items(body));
        let (after, result) = (items(after), class::named(result));
        let second = opening(body.iter().chain(&after).skip(1))
            | when(!body[0].is_needed || body[0].most > 1, Class::MAX);
        let near = [opening(before.iter()), opening(body.iter()), second];
        Some(Self { before, body, after, result, near })
    }

    /// Whether it could apply to tokens that have only these classes.
    fn may_apply(&self, present: Class) -> bool {
        let mut items = self.before.iter().chain(&self.body).chain(&self.after);
        items.all(|item| !item.is_needed || !item.is_wanted || item.classes & present != 0)
    }

    /// How many of `rest` it takes; else how many it looked at.
    #[inline]
    fn take(&self, done: &[Token], rest: &[Token]) -> Result<usize, usize> {
        run(&self.before, |nth| done.get(done.len().wrapping_sub(nth + 1))).map_err(|_| 0usize)?;
        let count = run(&self.body, |nth| rest.get(nth))?;
        run(&self.after, |nth| rest.get(count + nth)).map(|_| count).map_err(|_| count)
    }
}

/// The classes that the first token of `items` can have.
fn opening<'a>(mut items: impl Iterator<Item = &'a Item>) -> Class {
    let Some(item) = items.next().filter(|item| item.is_wanted) else { return Class::MAX };
    item.classes | if item.is_needed { 0 } else { opening(items) }
}

/// Each item takes all that it can, and gives nothing back.
#[inline]
fn run<'a>(items: &[Item], token: impl Fn(usize) -> Option<&'a Token>) -> Result<usize, usize> {
    items.iter().try_fold(0, |start, item| {
        let fits = |nth: &usize| token(start + nth).is_some_and(|token| item.fits(token));
        let count = (0..item.most).take_while(fits).count();
        if count == 0 && item.is_needed { Err(start) } else { Ok(start + count) }
    })
}

static SWEEPS: LazyLock<Vec<(&str, Vec<Rule>)>> = LazyLock::new(|| {
    let sweep = |text: &'static str| (text, text.lines().filter_map(Rule::parse).collect());
    include_str!("grammar.txt").split("\n## ").skip(1).map(sweep).collect()
});

/// Makes the sweeps whose headings start with `stage`.
pub fn apply(stage: &str, tokens: &mut Vec<Token>) {
    let mut present = tokens.iter().fold(0, |all, token| all | token.class);
    for (_, rules) in SWEEPS.iter().filter(|(heading, _)| heading.starts_with(stage)) {
        let made =
            rules.iter().filter(|it| it.may_apply(present)).fold(0, |all, it| all | it.result);
        present |= made;
        let rules: Vec<_> = rules.iter().filter(|rule| rule.may_apply(present)).collect();
        if !rules.is_empty() {
            sweep(&rules, tokens);
        }
    }
}

fn sweep(rules: &[&Rule], tokens: &mut Vec<Token>) {
    let (mut kept, mut at, mut fruitless) = (0, 0, 0);
    let opens = rules.iter().fold(0, |all, rule| all | rule.near[1]);
    while at < tokens.len() {
        let (done, rest, mut token, mut count) = (&tokens[..kept], &tokens[at..], tokens[at], 1);
        let near =
            [done.last(), rest.first(), rest.get(1)].map(|it| it.map_or(LINE, |it| it.class));
        let rules = if token.is(opens) && at >= fruitless { rules } else { &[] };
        for rule in rules.iter().filter(|it| (0..3).all(|nth| it.near[nth] & near[nth] != 0)) {
            match rule.take(done, rest) {
                Ok(taken) => {
                    (token, count) = (merged(&rest[..taken], rule.result), taken);
                    break;
                }
                // Trying again at each token of a long run would take quadratic time.
                Err(seen) => fruitless = fruitless.max((at + seen).saturating_sub(AHEAD)),
            }
        }
        tokens[kept] = token;
        (kept, at) = (kept + usize::from(!token.is(FILLER)), at + count);
    }
    tokens.truncate(kept);
}

/// The first number gives the value, and the strongest word the way: "lift ring 1 off" is off.
#[inline]
fn merged(parts: &[Token], class: Class) -> Token {
    let mut all =
        Token { class: class | parts[0].class & SPACED, span: parts[0].span, ..Token::default() };
    all.value =
        parts.iter().find(|it| it.is(NUMBER | NTH | ACTION | MOVE)).map_or(0, |it| it.value);
    for part in parts {
        (all.parts, all.span.end) = (all.parts | part.parts | part.class, part.span.end);
        all.wording = all.wording.wrapping_add(part.wording);
        all.unknown = all.unknown.saturating_add(part.unknown);
        if part.is(WAY | MOVE) || class & SIGN != 0 {
            all.parts |= when(part.way == -all.way, CLASH);
            all.way = if part.way.abs() > all.way.abs() { part.way } else { all.way };
        }
    }
    all
}
