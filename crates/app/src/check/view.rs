//! A judged list as the page shows it.

use std::ops::Range;

use jiulianhuan::check::{Basis, Cause, Findings, OnOff, Options, Problem, ReadError, Twelve};
use jiulianhuan::notation::RingOne;
use jiulianhuan::{Move, Route, State};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::choice::LineChoice;
use super::{Account, Controls, Lines, is_binary};
use crate::task::Task;
use crate::task::advice::MoveView;
use crate::task::typed;
use crate::{Complaint, Messages, say};

/// The longest list that the page takes. The page stands still while it is judged.
pub const MAX_MEGABYTES: usize = 2;
/// A stretch between two marks is shown whole up to this many bytes.
const WHOLE: usize = 600;
/// Of a longer stretch, this many bytes are shown beside each mark.
const BESIDE: usize = 160;

#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TwelveMeans {
    #[default]
    Either,
    Pair,
    Ring,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MovesAre {
    #[default]
    Any,
    Rings,
    Actions,
    States,
}

/// What the user says about a list. What is blank is taken from the list.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckOptions {
    pub from: String,
    pub to: String,
    pub twelve: TwelveMeans,
    pub verb_on: String,
    pub verb_off: String,
    pub symbol_on: String,
    pub symbol_off: String,
    pub basis: MovesAre,
    pub lines: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Checked {
    Judged {
        /// Those that fail come first.
        lists: Vec<CheckView>,
        /// Lists in the same text that could not be judged.
        refusals: Vec<RefusedList>,
    },
    Refused(RefusedList),
}

#[derive(Debug, Serialize, Tsify)]
pub struct RefusedList {
    pub reason: String,
    #[serde(skip)]
    cause: String,
    /// How it was read, as far as that went.
    pub attempt: Vec<String>,
    /// The text around the cause, if it has a place.
    pub pieces: Vec<TextPiece>,
    /// The lines to choose among, if that is the way out. They take the place of the pieces.
    pub choice: Option<LineChoice>,
    /// Whether a change to the [`CheckOptions`] is the way out.
    pub options: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CheckView {
    #[tsify(type = r#""shortest" | "wasteful" | "unfinished" | "illegal""#)]
    pub verdict: &'static str,
    pub headline: String,
    /// Which list of the text it is, and its first words.
    pub heading: String,
    pub opening: String,
    pub reading: String,
    pub task: String,
    pub problems: Vec<ProblemView>,
    /// The puzzle where the list ends.
    pub end: Option<PuzzleAtMove>,
    pub closing: Vec<String>,
    pub notes: Vec<String>,
    pub pieces: Vec<TextPiece>,
    /// The task whose shortest list is the repaired one, if the page can write it.
    pub repaired: Option<Task>,
    #[serde(skip)]
    works: bool,
    #[serde(skip)]
    fault: String,
    #[serde(skip)]
    route: Route,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ProblemView {
    pub title: String,
    pub why: String,
    pub remedy: String,
    pub standing: Option<PuzzleAtMove>,
}

/// The puzzle at one point of a list, where it has few enough rings to draw.
#[derive(Debug, Serialize, Tsify)]
pub struct PuzzleAtMove {
    /// From there to the goal.
    pub rest: Task,
    pub next: Option<MoveView>,
}

/// The text is cut here, so that no offset has to mean the same in UTF-8 and UTF-16.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TextPiece {
    Plain { text: String },
    Problem { text: String, index: usize },
    LeftOut,
}

pub fn too_long(messages: &Messages) -> Complaint {
    Complaint::new(say!(messages, "checker-too-long", limit = MAX_MEGABYTES))
        .fix(say!(messages, "checker-too-long-fix"))
}

impl RefusedList {
    fn new(complaint: Complaint, text: &str, options: bool, messages: &Messages) -> Self {
        let reason = say!(messages, "checker-refused", reason = messages.cause_and_fix(&complaint));
        let pieces =
            complaint.span.map(|span| cut(text, 0..text.len(), [span])).unwrap_or_default();
        Self { reason, cause: complaint.cause, attempt: Vec::new(), pieces, choice: None, options }
    }

    fn unread(error: &ReadError, text: &str, options: &Options, messages: &Messages) -> Self {
        let (choice, needs_fields) = match error {
            ReadError::Unsure(doubt) => (
                LineChoice::new(doubt, text, &options.lines),
                matches!(
                    doubt.cause,
                    Cause::Verbs | Cause::Symbols | Cause::Start | Cause::TopRing(_)
                ),
            ),
            ReadError::NoMoves | ReadError::TooManyLists | ReadError::TooManyRings { .. } => {
                (None, false)
            }
            _ => (None, true),
        };
        let complaint = messages.read_error(error, &options.lines, Controls::Fields);
        Self {
            attempt: messages.attempt(error, text),
            choice,
            ..Self::new(complaint, text, needs_fields, messages)
        }
    }
}

/// One of several files.
#[derive(Debug, Deserialize, Tsify)]
pub struct NamedText {
    pub name: String,
    /// None if it is too long, or could not be read.
    pub text: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ClassView {
    /// For each file: the verdict's name if it has one, the headline, and the first fault.
    #[tsify(type = "[string | undefined, string, string][]")]
    pub rows: Vec<(Option<&'static str>, String, String)>,
    pub disagreement: Option<String>,
}

pub fn check_files(files: &[NamedText], given: &CheckOptions, messages: &Messages) -> ClassView {
    let mut routes = Vec::new();
    let mut row = |NamedText { name, text }: &NamedText| {
        let checked = text.as_deref().map(|text| check(text, given, messages));
        match checked {
            Some(Checked::Judged { mut lists, refusals }) => {
                let list = lists.swap_remove(0);
                let doubt = refusals.into_iter().next().filter(|_| list.works).map(|it| it.cause);
                routes.push((name.clone(), list.route));
                (
                    Some(list.verdict).filter(|_| doubt.is_none()),
                    list.headline,
                    doubt.unwrap_or(list.fault),
                )
            }
            Some(Checked::Refused(refused)) => {
                (None, messages.no_verdict(refused.choice.is_some()), refused.cause)
            }
            None => (
                None,
                messages.no_verdict(false),
                say!(messages, "checker-not-opened", limit = MAX_MEGABYTES),
            ),
        }
    };
    let rows = files.iter().map(&mut row).collect();
    ClassView { rows, disagreement: messages.disagreement(&routes, RingOne::Left) }
}

pub fn check(text: &str, given: &CheckOptions, messages: &Messages) -> Checked {
    let refuse =
        |complaint, options| Checked::Refused(RefusedList::new(complaint, text, options, messages));
    let options = match options(given, messages) {
        _ if text.len() > MAX_MEGABYTES << 20 => return refuse(too_long(messages), false),
        _ if is_binary(text) => return refuse(messages.not_text(Controls::Fields), false),
        Err(complaint) => return refuse(complaint, true),
        Ok(options) => options,
    };
    let unread = |error: &ReadError| RefusedList::unread(error, text, &options, messages);
    let findings = match Findings::read(text, &options) {
        Ok(findings) => findings,
        Err(error) => return Checked::Refused(unread(&error)),
    };
    let is_alone = findings.lists.len() + findings.refusals.len() == 1;
    let lists = (1..).zip(&findings.lists).map(|(number, list)| {
        let (report, ring_one) = (&list.judge(), RingOne::Left);
        let shown = if is_alone { 0..text.len() } else { list.span() };
        view(&Account { list, report, text, ring_one, messages }, number, shown)
    });
    let (working, failing): (Vec<_>, Vec<_>) = lists.partition(|view| view.works);
    Checked::Judged {
        lists: failing.into_iter().chain(working).collect(),
        refusals: findings.refusals.iter().map(unread).collect(),
    }
}

fn options(given: &CheckOptions, messages: &Messages) -> Result<Options, Complaint> {
    let state = |text: &str, end: &str| {
        let read = typed::state(text, jiulianhuan::check::MAX_RINGS, messages).map_err(
            |Complaint { cause, fix, .. }| {
                let cause = say!(messages, end, cause = cause);
                Complaint { cause, fix, span: None }
            },
        );
        (!text.trim().is_empty()).then_some(read).transpose()
    };
    let mut options = Options::default();
    options.task.from = state(&given.from, "checker-bad-start")?;
    options.task.to = state(&given.to, "checker-bad-goal")?;
    options.twelve = match given.twelve {
        TwelveMeans::Either => None,
        TwelveMeans::Pair => Some(Twelve::Pair),
        TwelveMeans::Ring => Some(Twelve::Ring),
    };
    let pair = |on: &str, off: &str| {
        let pair = OnOff { on: on.trim().into(), off: off.trim().into() };
        (!pair.on.is_empty() || !pair.off.is_empty()).then_some(pair)
    };
    options.verbs = pair(&given.verb_on, &given.verb_off);
    options.symbols = pair(&given.symbol_on, &given.symbol_off);
    options.basis = match given.basis {
        MovesAre::Any => None,
        MovesAre::Rings => Some(Basis::Rings),
        MovesAre::Actions => Some(Basis::Actions),
        MovesAre::States => Some(Basis::States),
    };
    if !given.lines.trim().is_empty() {
        options.lines = Lines::read(&given.lines, messages)?.0;
    }
    Ok(options)
}

fn view(account: &Account, number: usize, shown: Range<usize>) -> CheckView {
    let &Account { list, report, text, messages, .. } = account;
    let task = Some(Task::from(list.route())).filter(Task::is_sound);
    let standing = |state: &State, next: Option<Move>| {
        Some(PuzzleAtMove {
            rest: Task { from: state.clone(), ..task.clone()? },
            next: next.map(|mv| MoveView::new(mv, messages)),
        })
    };
    let problem = |problem: &Problem| ProblemView {
        title: say!(
            messages,
            "checker-place",
            line = problem.place.line.to_string(),
            which = account.which(problem)
        ),
        why: account.why(problem),
        remedy: account.remedy(problem),
        standing: standing(&problem.state, problem.next),
    };
    let notes = report.notes.iter().map(|note| account.placed_note(note));
    CheckView {
        verdict: report.verdict.name(),
        headline: account.verdict(),
        heading: account.heading(number),
        opening: super::quote(&text[list.span()]),
        reading: account.reading(),
        task: account.task(),
        problems: report.problems.iter().map(problem).collect(),
        end: account.rest().and_then(|rest| standing(&rest.start(), rest.move_at(1))),
        closing: account.closing(),
        notes: notes.collect(),
        pieces: cut(text, shown, report.problems.iter().map(|problem| problem.place.span.clone())),
        repaired: task,
        works: report.verdict.works(),
        fault: account.first_fault().unwrap_or_default(),
        route: list.route().clone(),
    }
}

/// The part of `text` that is `shown`, with `spans` marked, and without what lies far from any of them.
fn cut(
    text: &str,
    shown: Range<usize>,
    spans: impl IntoIterator<Item = Range<usize>>,
) -> Vec<TextPiece> {
    // A list in columns is not read in the order of its text.
    let mut spans: Vec<_> = spans.into_iter().enumerate().collect();
    spans.sort_by_key(|(_, span)| span.start);
    let (mut pieces, mut at) = (Vec::new(), shown.start);
    for (index, span) in spans {
        let (start, end) = (span.start.max(at), span.end.max(at));
        between(&text[at..start], &mut pieces);
        let marked = opening(&text[start..end], BESIDE);
        pieces.push(TextPiece::Problem { text: marked.into(), index });
        at = start + marked.len();
    }
    between(&text[at..shown.end.max(at)], &mut pieces);
    pieces
}

fn between(text: &str, pieces: &mut Vec<TextPiece>) {
    let plain = |text: &str| TextPiece::Plain { text: text.into() };
    if text.len() <= WHOLE {
        return pieces.push(plain(text));
    }
    let head = opening(text, BESIDE);
    let tail = &text[opening(text, text.len() - BESIDE).len()..];
    // Half a move would read as another move.
    let whole_head = head.rsplit_once('\n').or(head.rsplit_once(' ')).map_or(head, |cut| cut.0);
    let whole_tail = tail.split_once('\n').or(tail.split_once(' ')).map_or(tail, |cut| cut.1);
    pieces.extend([plain(whole_head), TextPiece::LeftOut, plain(whole_tail)]);
}

fn opening(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
