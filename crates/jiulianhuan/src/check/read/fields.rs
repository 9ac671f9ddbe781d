//! Stage 2: tokens to fields. A number takes in the nouns beside it, and the numbers joined to it.

use super::Span;
use super::gap::{self, Gap};
use super::tokens::{Kind, Token, Tokens};
use super::words::{self, Meaning};

/// What the words beside a number say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    None,
    Ring,
    Step,
    /// "9 rings", 九个环.
    Count,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub kind: Kind,
    pub value: u64,
    /// The last of the numbers that are joined. It is `value` if there is only one.
    pub last: u64,
    pub noun: Noun,
    pub span: Span,
    /// The span with its nouns.
    pub whole: Span,
    pub gap: Gap,
}

impl Field {
    pub fn is_value(&self) -> bool {
        !matches!(self.kind, Kind::Word(_))
    }

    pub fn is_pair(&self) -> bool {
        self.kind == Kind::Number
            && self.value.min(self.last) == 1
            && self.value.max(self.last) == 2
    }
}

/// Which numbers side by side are one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Joining {
    /// These gaps part the list's moves or columns, so they cannot also join a pair.
    pub separators: Vec<Gap>,
    /// Whether any rising numbers join, as in a column of the rings that are on.
    pub sets: bool,
    /// Whether lines are broken anywhere, even inside a pair.
    pub wrapped: bool,
}

/// The most tokens that one field takes in.
const REACH: usize = 64;

pub struct Fields<'a> {
    tokens: Tokens<'a>,
    ahead: Vec<Token>,
    at: usize,
    joining: &'a Joining,
}

fn word(tokens: &[Token], at: usize) -> Option<Meaning> {
    match tokens.get(at)?.kind {
        Kind::Word(meaning) => Some(meaning),
        _ => None,
    }
}

fn is_number(tokens: &[Token], at: usize) -> bool {
    tokens.get(at).is_some_and(|token| matches!(token.kind, Kind::Number | Kind::Ordinal))
}

/// The gap after the number that ends before `at`, and where the next number is, if the two may join.
#[inline]
pub fn joint(tokens: &[Token], at: usize, wrapped: bool) -> Option<(Gap, usize)> {
    let (mut gap, mut next) = (tokens.get(at)?.gap, at);
    while !is_number(tokens, next) {
        match word(tokens, next)? {
            Meaning::And => gap |= gap::AND,
            Meaning::Sign(_) if next == at && gap == 0 => gap |= gap::AND | gap::POINT,
            Meaning::Ordinal => {}
            Meaning::Ring | Meaning::Filler if gap & gap::AND != 0 && next < at + 3 => {}
            _ => return None,
        }
        next += 1;
        gap |= tokens.get(next)?.gap;
    }
    let gap = if wrapped || gap & gap::PAUSE != 0 { gap & !gap::LINE } else { gap };
    let joins = gap::SPACE | gap::COMMA | gap::PAUSE | gap::POINT | gap::AND;
    (gap & !joins == 0).then_some((gap, next))
}

impl<'a> Fields<'a> {
    pub fn new(tokens: Tokens<'a>, joining: &'a Joining) -> Self {
        Self { tokens, ahead: Vec::new(), at: 0, joining }
    }

    /// Reads the number at `at` and all that goes with it. Returns where that ends.
    #[inline]
    fn number(&self, field: &mut Field, mut at: usize) -> usize {
        let tokens = &self.ahead[..self.ahead.len().min(self.at + REACH)];
        let beside = |at: usize| word(tokens, at).filter(|_| tokens[at].gap & !gap::SPACE == 0);
        let mut is_ordinal = word(tokens, at.wrapping_sub(1)) == Some(Meaning::Ordinal);
        loop {
            is_ordinal |= tokens[at].kind == Kind::Ordinal;
            field.whole.end = tokens[at].span.end;
            at += 1;
            let bare = at;
            // The ending of "1st", or 号 or 个, may stand between a number and its noun.
            let ending = beside(at).filter(|word| {
                *word == Meaning::Measure || *word == Meaning::Filler && tokens[at].gap == 0
            });
            let noun = at + usize::from(ending.is_some());
            if let Some(meaning @ (Meaning::Ring | Meaning::Step)) = beside(noun) {
                let opens_next =
                    is_number(tokens, noun + 1) && tokens[noun + 1].gap & gap::LINE == 0;
                let is_tight = tokens[noun].gap == 0 && (field.noun == Noun::None || !opens_next);
                is_ordinal |= ending == Some(Meaning::Filler);
                if is_ordinal || is_tight {
                    field.noun = match meaning {
                        Meaning::Step => Noun::Step,
                        _ if ending == Some(Meaning::Measure) && !is_ordinal => Noun::Count,
                        _ => Noun::Ring,
                    };
                    (field.whole.end, at) = (tokens[noun].span.end, noun + 1);
                } else if !opens_next && tokens[noun].value == words::id_of("rings") {
                    field.noun = Noun::Count;
                }
            }
            let Some((gap, next)) = joint(tokens, at, self.joining.wrapped) else { return at };
            let value = tokens[next].value;
            let is_alone = field.value == field.last;
            let is_pair = is_alone && field.value.min(value) == 1 && field.value.max(value) == 2;
            let follows = is_pair
                || is_alone && value == field.last + 1
                || self.joining.sets && value > field.last;
            let after_verb = field.gap == 0
                && next == at
                && gap & !gap::SPACE != 0
                && gap & gap::AND == 0
                && matches!(word(tokens, self.at.wrapping_sub(1)), Some(Meaning::Way(..)));
            let separates =
                self.joining.separators.contains(&gap) || at > bare && gap & gap::AND == 0;
            let opens_step = word(tokens, next - 1) == Some(Meaning::Ordinal)
                && word(tokens, next + 1) == Some(Meaning::Step)
                && (!is_ordinal || field.noun == Noun::Ring);
            if !follows || opens_step || separates && !(is_pair && after_verb) {
                return at;
            }
            (field.last, field.span.end, at) = (value, tokens[next].span.end, next);
        }
    }
}

impl Iterator for Fields<'_> {
    type Item = Field;

    #[inline]
    fn next(&mut self) -> Option<Field> {
        if self.at + REACH >= self.ahead.len() && !self.tokens.is_done() {
            // One token is kept, to be looked back at.
            self.ahead.drain(..self.at.saturating_sub(1));
            self.at = self.at.min(1);
            self.ahead.extend(self.tokens.by_ref().take(4 * REACH));
        }
        let tokens = &self.ahead[..];
        let Token { kind, value, span, gap } = *tokens.get(self.at)?;
        let mut field =
            Field { kind, value, last: value, noun: Noun::None, span, whole: span, gap };
        let mut at = self.at;
        if let Kind::Word(meaning @ (Meaning::Ring | Meaning::Step | Meaning::Ordinal)) = kind {
            // "ring 3", "ring no. 3", 第3
            let between =
                matches!(word(tokens, at + 1), Some(Meaning::Truth(false) | Meaning::Ordinal));
            let number = at + 1 + usize::from(between);
            let apart =
                if between { gap::LINE } else { gap::LINE | gap::STOP | gap::COMMA | gap::BAR };
            if is_number(tokens, number) && (tokens[at + 1].gap | tokens[number].gap) & apart == 0 {
                at = number;
                field.noun = match meaning {
                    Meaning::Ring => Noun::Ring,
                    Meaning::Step => Noun::Step,
                    _ => Noun::None,
                };
            }
        }
        if is_number(tokens, at) {
            let Token { value, span, .. } = tokens[at];
            (field.kind, field.value, field.last, field.span) = (Kind::Number, value, value, span);
            self.at = self.number(&mut field, at);
        } else {
            let noun = at + 1 + usize::from(word(tokens, at + 1) == Some(Meaning::Measure));
            let is_named = is_number(tokens, noun + 1) && tokens[noun + 1].gap & !gap::SPACE == 0;
            // "both", unless the rings are named as well, as in "both rings 1 and 2".
            if kind == Kind::Word(Meaning::Pair)
                && !is_named
                && word(tokens, noun) == Some(Meaning::Ring)
            {
                (field.kind, field.value, field.last, field.noun) =
                    (Kind::Number, 1, 2, Noun::Ring);
                (field.whole.end, at) = (tokens[noun].span.end, noun);
            } else if kind == Kind::Word(Meaning::Pair) && gap == 0 && !is_named {
                (field.kind, field.value, field.last) = (Kind::Number, 1, 2);
            }
            self.at = at + 1;
        }
        Some(field)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str, joining: &Joining) -> String {
        let fields = Fields::new(Tokens::new(text, 0..text.len(), None), joining);
        let spell = |field: Field| format!("{:?} {}-{}", field.noun, field.value, field.last);
        fields.filter(Field::is_value).map(spell).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn nouns_and_pairs() {
        for (text, fields) in [
            ("第004、005步 第1、2环下", "Step 4-5, Ring 1-2"),
            ("7 ring 2 and ring 1, the 3rd ring", "None 7-7, Ring 2-1, Ring 3-3"),
            ("1号环和2号环；前两个环；the first two rings", "Ring 1-2, Ring 1-2, Ring 1-2"),
            ("take 9 rings off 拆下九个环", "Count 9-9, Count 9-9"),
            ("1. 2 off", "None 1-1, None 2-2"),
        ] {
            assert_eq!(numbers(text, &Joining::default()), fields, "{text}");
        }
    }

    #[test]
    fn what_separates_does_not_join() {
        let commas = Joining { separators: vec![gap::COMMA], ..Joining::default() };
        assert_eq!(numbers("1,2,1+2", &commas), "None 1-1, None 2-2, None 1-2");
    }
}
