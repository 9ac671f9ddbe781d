//! A judged list, put into words.

#[cfg(feature = "page")]
pub mod view;

use std::ops::Range;

use jiulianhuan::check::{
    Fault, Feature, List, MAX_LISTED, MAX_RINGS, Note, Problem, ReadError, Remark, Report, Source,
    Twelve, Verdict,
};
use jiulianhuan::notation::RingOne;
use jiulianhuan::{Move, Play, Route, State};

use crate::{Complaint, Messages, say};

/// The most missing moves that one sentence names.
const NAMED: usize = 8;

/// Words for the parts of a [`Report`].
pub struct Account<'a> {
    pub list: &'a List<'a>,
    pub report: &'a Report,
    pub text: &'a str,
    pub ring_one: RingOne,
    pub messages: &'a Messages,
}

impl Account<'_> {
    pub fn verdict(&self) -> String {
        let (moves, shortest) =
            (self.list.moves(), self.list.route().with_play(Play::Single).len());
        let key = format!("check-{}", self.report.verdict.name());
        say!(self.messages, &key, count = moves, shortest = shortest)
    }

    /// How the list was read.
    pub fn reading(&self) -> String {
        let messages = self.messages;
        let features = self.list.features().into_iter().filter_map(|feature| {
            Some(match feature {
                Feature::RingsWithDirection => say!(messages, "read-rings-with-direction"),
                Feature::RingsAlone => say!(messages, "read-rings-alone"),
                Feature::Actions => say!(messages, "read-actions"),
                Feature::StatesAlone => say!(messages, "read-states-alone"),
                Feature::StatesBeside => say!(messages, "read-states-beside"),
                Feature::RingOneRight => say!(messages, "read-ring-one-right"),
                Feature::StateColumn(column) => {
                    say!(messages, "read-state-column", column = column)
                }
                Feature::Numbered => say!(messages, "read-numbered"),
                Feature::Twelve(Twelve::Ring) => say!(messages, "read-twelve-ring"),
                Feature::Twelve(Twelve::Pair) => say!(messages, "read-twelve-pair"),
                Feature::Twelve(Twelve::Both) => say!(messages, "read-twelve-both"),
                Feature::DigitsRunTogether => say!(messages, "read-digits"),
                Feature::BarePair => say!(messages, "read-bare-pair"),
                Feature::Guessed(words, to) => {
                    say!(messages, "read-guessed", words = messages.list(words), to = to)
                }
                Feature::Signs => say!(messages, "read-signs"),
                Feature::Bits => say!(messages, "read-bits"),
                Feature::QWrittenAsR => say!(messages, "read-q-as-r"),
                Feature::RingsFromZero => say!(messages, "read-from-zero"),
                Feature::RingsFromHandle => say!(messages, "read-from-handle"),
                Feature::Columns(count) => say!(messages, "read-columns", count = count),
                Feature::Ignored(words) => {
                    say!(messages, "read-ignored", words = messages.list(words))
                }
                _ => return None,
            })
        });
        features.collect::<Vec<_>>().join(&say!(messages, "clause-separator"))
    }

    /// The task, and which parts of it were assumed.
    pub fn task(&self) -> String {
        let messages = self.messages;
        let task = messages.task_title(self.list.route(), self.ring_one);
        let assumed: Vec<_> = (["rings", "start", "goal"].into_iter().zip(self.list.sources()))
            .filter_map(|(part, source)| match source {
                Source::Given => None,
                Source::States => Some(format!("assumed-{part}-states")),
                Source::Moves => Some(format!("assumed-{part}-moves")),
                _ => Some(format!("assumed-{part}")),
            })
            .map(|key| say!(messages, &key))
            .collect();
        if assumed.is_empty() {
            return task;
        }
        say!(
            messages,
            "assumed",
            task = task,
            reasons = assumed.join(&say!(messages, "clause-separator"))
        )
    }

    /// Which move a problem is, by the list's own step number where it has one.
    pub fn which(&self, problem: &Problem) -> String {
        let own = problem.label.as_deref().map(|label| {
            label
                .trim_matches(|c: char| !c.is_numeric() && !"一二三四五六七八九十百千".contains(c))
                .trim_start_matches('0')
        });
        match own.filter(|own| !own.is_empty()) {
            None => say!(self.messages, "problem-move", number = problem.number),
            Some(own) if own == problem.number.to_string() => {
                say!(self.messages, "problem-step", step = own)
            }
            Some(own) => {
                say!(self.messages, "problem-step-and-move", step = own, number = problem.number)
            }
        }
    }

    /// Why the move is impossible or backwards.
    pub fn why(&self, problem: &Problem) -> String {
        let messages = self.messages;
        let cause = match problem.fault {
            Fault::Illegal(reason) => messages.illegal(reason),
            Fault::Backward(mv) if problem.next.is_none() => {
                say!(messages, "problem-past-goal", move = messages.move_name(mv))
            }
            Fault::Backward(mv) => {
                say!(messages, "problem-backward", move = messages.move_name(mv))
            }
            _ => say!(messages, "problem-jump"),
        };
        let stuck = problem.stuck_at.map(|number| say!(messages, "problem-stuck", number = number));
        messages.sentences([cause].into_iter().chain(stuck))
    }

    /// What should stand there.
    pub fn remedy(&self, problem: &Problem) -> String {
        let messages = self.messages;
        let named = |moves: &[Move]| {
            let names = moves.iter().take(NAMED).map(|&mv| messages.move_name(mv));
            messages.list(names.chain((moves.len() > NAMED).then(|| "…".into())))
        };
        let (wrong, right) = (problem.wrong, problem.right.len());
        if !problem.repaired {
            let next = match problem.next {
                Some(next) => say!(messages, "remedy-next", move = messages.move_name(next)),
                None => say!(messages, "remedy-stop"),
            };
            let detour = (wrong > 1).then(|| say!(messages, "remedy-detour", count = wrong));
            return messages.sentences([next].into_iter().chain(detour));
        }
        match (wrong, right) {
            (0, _) => {
                say!(messages, "remedy-missing", count = right, moves = named(&problem.right))
            }
            (_, 0) => {
                let next = problem
                    .next
                    .map(|next| say!(messages, "remedy-next", move = messages.move_name(next)));
                messages.sentences(
                    [say!(messages, "remedy-surplus", count = wrong)].into_iter().chain(next),
                )
            }
            _ => say!(messages, "remedy-replace", count = wrong, moves = named(&problem.right)),
        }
    }

    /// The whole of a problem in one paragraph.
    pub fn problem(&self, problem: &Problem) -> String {
        say!(
            self.messages,
            "problem",
            which = self.which(problem),
            text = self.messages.sentences([self.why(problem), self.remedy(problem)])
        )
    }

    pub fn note(&self, note: &Note) -> String {
        let (messages, found) = (self.messages, self.quote(note.place.span.clone()));
        match &note.remark {
            Remark::Unused { count } => {
                say!(messages, "note-unused", found = found, count = *count)
            }
            Remark::StepsSkipped { first, last } if first == last => {
                say!(messages, "note-step-skipped", step = *first)
            }
            Remark::StepsSkipped { first, last } => {
                say!(messages, "note-steps-skipped", first = *first, last = *last)
            }
            Remark::StepOutOfOrder { previous } => {
                say!(messages, "note-step-order", found = found, previous = *previous)
            }
            Remark::StateDiffers { replayed, count } => {
                let side = if self.list.features().contains(&Feature::RingOneRight) {
                    RingOne::Right
                } else {
                    RingOne::Left
                };
                say!(
                    messages,
                    "note-state-differs",
                    found = found,
                    state = crate::text::shorten(side.write(replayed)),
                    count = *count
                )
            }
            _ => {
                let lines = self.text[note.place.span.clone()].lines();
                let lines = lines.flat_map(|line| line.split('\r')).count();
                say!(
                    messages,
                    "note-passed-over",
                    found = found,
                    last = note.place.line + lines.saturating_sub(1),
                    count = lines
                )
            }
        }
    }

    /// A note, after the line that it is about.
    pub fn placed_note(&self, note: &Note) -> String {
        say!(self.messages, "note-line", line = note.place.line.to_string(), text = self.note(note))
    }

    /// What is left of the route where the list ends.
    pub fn rest(&self) -> Option<Route> {
        let route = self.list.route();
        Some(Route::new(self.report.end.as_ref()?, &route.goal()).ok()?.with_play(route.play()))
    }

    /// What to say after the problems: how the rest of the list is, and where it ends.
    pub fn closing(&self) -> Vec<String> {
        let (messages, report) = (self.messages, self.report);
        let mut lines = Vec::new();
        if report.more_problems {
            lines.push(say!(messages, "closing-more-problems", count = MAX_LISTED));
        } else if !report.problems.is_empty() {
            lines.push(say!(messages, "closing-rest-is-right"));
        }
        if report.more_notes > 0 {
            lines.push(say!(messages, "closing-more-notes", count = report.more_notes));
        }
        if let Some((rest, next)) =
            self.rest().and_then(|rest| Some((rest.clone(), rest.move_at(1)?)))
        {
            let state = self.name(&rest.start());
            lines.push(say!(messages, "closing-unfinished", state = state, count = rest.len(), move = messages.move_name(next)));
        }
        let start_assumed = matches!(self.list.sources()[1], Source::Moves | Source::Usual);
        if start_assumed
            && report.verdict == Verdict::Illegal
            && report.problems.first().is_some_and(|first| first.number <= 8)
        {
            lines.push(say!(messages, "closing-other-start"));
        }
        lines
    }

    fn name(&self, state: &State) -> String {
        self.messages.state_name(state, || self.ring_one.write(state))
    }

    /// The start of the user's text at `span`, without characters that a terminal would obey.
    fn quote(&self, span: Range<usize>) -> String {
        let whole = self.text[span].trim();
        let shown = whole.chars().take_while(|c| !matches!(c, '\n' | '\r')).take(36);
        let mut quoted: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        if quoted.len() < whole.len() {
            quoted.push('…');
        }
        quoted
    }
}

/// How many words for on and off `text` has. Read in the wrong encoding, a list has none.
pub fn clues(text: &str) -> usize {
    text.matches(['上', '下', '●', '○']).count()
}

/// Whether the decoded opening of a file shows it to be a document, a picture or a program.
pub fn is_binary(opening: &str) -> bool {
    let strange = |c: &char| {
        c.is_control() && !c.is_whitespace() && !matches!(c, '\x1b' | '\x1a') || *c == '\u{FFFD}'
    };
    let (all, strange) = (opening.chars().count(), opening.chars().filter(strange).count());
    opening.contains('\0') || opening.starts_with("%PDF-") || strange > 2 && strange * 16 > all
}

impl Messages {
    pub fn not_text(&self) -> Complaint {
        Complaint::new(say!(self, "list-not-text")).fix(say!(self, "list-not-text-fix"))
    }

    /// Why a text cannot be judged.
    pub fn read_error(&self, error: &ReadError) -> Complaint {
        let complaint = |key: &str| {
            Complaint::new(say!(self, key, limit = MAX_RINGS))
                .fix(say!(self, &format!("{key}-fix")))
        };
        match error {
            ReadError::NoMoves => complaint("list-no-moves"),
            ReadError::TooManyRings { place } => Complaint {
                span: place.clone().map(|place| place.span),
                ..complaint("list-too-many-rings")
            },
            ReadError::Ambiguous { place } => complaint("list-ambiguous").at(place.span.clone()),
            ReadError::WidthDiffers { width, rings } => {
                Complaint::new(say!(self, "list-width-differs", width = *width, rings = *rings))
                    .fix(say!(self, "task-wrong-width-fix"))
            }
            ReadError::Task(error) => self.task_error(*error),
            other => Complaint::new(other.to_string()),
        }
    }
}
