//! Makes the records of each line.

use super::class::*;
use super::line::{self, RINGED, WORDS, count, is_said};
use super::tokens::Token;
use super::{Record, Span, Tape, Text, What, states};
use crate::Position;
use crate::check::thresholds::LIKELY_RINGS;

/// The classes that say something about a record. The others would only lengthen the tape.
const KEPT: Class = WORDS | WAY_FIRST | RING | COLON | VERB | PLAIN | SIGN | HASH | REMARK;

#[derive(Default)]
pub struct Recorder {
    pub tape: Tape,
    /// Those of the line in hand.
    records: Vec<Record>,
    /// The step number that the next move or state will have. It may have a line to itself.
    step: Option<(u64, Span)>,
    /// That of the last numbered line.
    step_indent: Option<usize>,
}

#[inline]
fn record_of(token: &Token, text: Text) -> Record {
    let to = Some(Position::on_if(token.way > 0)).filter(|_| token.is(MOVE));
    let is_unlikely = token.value > LIKELY_RINGS && token.unknown > 0;
    let is_in_words = to.is_none() && (token.has(TELLING) && !token.has(RING) || is_unlikely);
    let what = match token.class {
        _ if token.is(STATE) => What::State,
        _ if token.is(REMARK) => What::Remark,
        _ if token.is(DOTS) => What::Dots,
        _ if !token.is(RINGED) || is_in_words => What::Prose,
        _ if token.has(CLASH) && !token.has(TELLING) => What::Unread,
        _ if token.has(PAIR) => What::Pair,
        _ if token.has(ACTION) && !token.has(NUMBER) => What::Action,
        _ => What::Ring,
    };
    let (form, value) = (
        (token.class | token.parts) & KEPT | when(token.has(RINGS), RING),
        token.value.min(u32::MAX.into()),
    );
    let record = Record { to, form, wording: token.wording, ..Record::new(what, token.span) };
    if token.is(STATE) {
        with_state(record, token, text)
    } else {
        Record { value: value as u32, ..record }
    }
}

fn with_state(record: Record, state: &Token, text: Text) -> Record {
    let (width, symbols) = states::describe(state, text);
    Record { state: Some((width, state.span)), form: record.form | symbols, ..record }
}

impl Recorder {
    /// `opening` is the break before the line, and says whether it is named or follows a blank one.
    #[inline]
    pub fn take(&mut self, opening: &Token, line: &mut [Token], text: Text) {
        let (mut first, named) = (OPENS | opening.class & BLANK, opening.class & NAMED);
        if let ([token], None) = (&line[..], self.step)
            && is_said(token)
        {
            let record = record_of(token, text);
            return self.tape.push(&Record { form: record.form | first | named, ..record });
        }
        let label = line.iter().find(|it| it.is(LABEL)).map(|it| (it.value, it.span));
        let indent = text.text[opening.span.end as usize..].find(|c| c != ' ');
        self.step = label.or(self.step);
        self.step_indent = if label.is_some() { indent } else { self.step_indent };
        line::mark_told(line, self.step.is_some());
        line::mark_remarks(line);
        let has_several = line.iter().any(|it| is_said(it) || it.is(STATE) && !it.is(HASH));
        match line::subject(line, self.step.is_some()) {
            Some(index) => self.one(line, index, text),
            None if has_several => self.several(line, text),
            None => self.none(line, self.step_indent.is_some_and(|it| Some(it) < indent), text),
        }
        let moves = self.records.iter().filter(|record| record.names_a_move()).count();
        let shared = line::shared(line, moves) | named;
        for mut record in self.records.drain(..) {
            record.form |= shared | std::mem::take(&mut first);
            self.tape.push(&record);
        }
    }

    /// Whatever else stands on the line is its state, a spare number or a remark.
    fn one(&mut self, line: &[Token], index: usize, text: Text) {
        let mut record = Record { step: self.step.take(), ..record_of(&line[index], text) };
        let mut remark = None::<Span>;
        for (at, token) in line.iter().enumerate().filter(|&(at, _)| at != index) {
            let is_value = at > index && line[at - 1].is(COLON) && token.is(NUMBER);
            let is_spare = is_said(token) && token.unknown == 0 && !is_value;
            let is_state = token.is(STATE) || is_spare && token.is(BITS) && at + 1 == line.len();
            if is_state && record.state.is_none() {
                record = with_state(record, token, text);
            } else if token.is(STATE) && at > 0 && line[at - 1].is(ARROW) {
                // The state before the move, and then the state after it.
                let form = record.form & !KEPT | SEVERAL;
                self.records.push(Record {
                    what: What::State,
                    to: None,
                    step: None,
                    form,
                    ..record
                });
                record = with_state(record, token, text);
            } else if is_spare {
                record.form |= when(!token.is(ACTION) || count(line, STATE | BITS) == 0, LOOSE);
            } else if token.is(RINGED | WORDS) {
                // With another way beside it, its own may have been mistaken.
                record.form |=
                    when(token.is(WAY) && token.way.signum() != line[index].way.signum(), REMARK);
                remark = Some(remark.map_or(token.span, |span| span.join(token.span)));
            }
        }
        self.records
            .extend([record].into_iter().chain(remark.map(|it| Record::new(What::Remark, it))));
    }

    fn several(&mut self, line: &[Token], text: Text) {
        let is_column = count(line, ACTION) == count(line, MOVE);
        let wanted = (RINGED | WORDS | STATE | DOTS | LABEL) & !when(is_column, ACTION);
        let mut follows = 0;
        for token in line.iter().filter(|token| token.is(wanted)) {
            let (mut record, last) = (record_of(token, text), self.records.last_mut());
            record.form |= SEVERAL | follows;
            if token.is(LABEL) {
                (self.step, follows) = (Some((token.value, token.span)), 0);
            } else if let Some(last) = last.filter(|it| [it.what, record.what] == [What::Prose; 2])
            {
                (last.span.end, last.form) = (record.span.end, last.form | record.form);
            } else {
                record.step = self.step.take_if(|_| record.names_a_move() || token.is(STATE));
                follows |= when(record.step.is_some(), FOLLOWS);
                self.records.push(record);
            }
        }
    }

    /// A line that moves nothing. It is a remark if it is in brackets, or indented under a step.
    fn none(&mut self, line: &[Token], is_in_step: bool, text: Text) {
        let words = line.iter().find(|it| it.is(RINGED | WORDS | DOTS | STATE | SECTION));
        let words = words.or(line.first().filter(|it| it.is(COLON)));
        let (Some(words), first, last) = (words, line[0], line[line.len() - 1]) else { return };
        let (step, span) = (self.step.take(), first.span.join(last.span));
        let told = line.iter().map(|token| record_of(token, text)).filter(Record::names_a_move);
        let form = line.iter().fold(0, |all, token| all | token.parts & WORDS);
        self.records.push(match told.min_by_key(|record| record.to.is_none()) {
            _ if words.is(DOTS) => Record::new(What::Dots, span),
            _ if is_in_step || first.is(OPEN) && last.is(CLOSE) => Record::new(What::Remark, span),
            _ if first.is(LABEL) && !last.is(COLON) => {
                Record { step, form, ..Record::new(What::Unread, span) }
            }
            Some(told) => Record { span, ..told },
            None => Record { form, ..Record::new(What::Prose, span) },
        });
    }
}
