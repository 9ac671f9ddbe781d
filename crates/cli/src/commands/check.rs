use std::borrow::Cow;
use std::ops::Range;

use annotate_snippets::{Group, Level, Renderer};
use encoding_rs::Encoding;
use jiulianhuan::check::{
    Fault, Findings, List, MAX_RINGS, OnOff, Options, Problem, ReadError, Verdict,
};
use jiulianhuan::notation::RingOne;
use jiulianhuan_app::check::{Account, Controls, is_binary};
use jiulianhuan_app::{Complaint, Messages, say};
use serde_json::{Value, json};

use crate::args::{Check, Puzzle, SkipAndTake};
use crate::failure::{self, Excerpt, Failure, Outcome, is_break};
use crate::input::{self, InputFile};
use crate::output::move_json;
use crate::style::{BAD, GOOD, paint};
use crate::{layout, output, resolve};

const LIST_MIB: usize = 256;
/// The most rings of a state that are drawn beside a problem.
const PICTURED: usize = 40;

pub fn run(args: &Check, messages: &Messages) -> Outcome {
    let format = resolve::format(args.format, args.json, messages)?;
    let (options, ring_one) = (options(args, messages)?, args.ring_one.unwrap_or_default());
    let encoding = args.encoding.as_deref().map(|name| encoding(name, messages)).transpose()?;

    let source = InputFile::new(args.file.as_deref(), messages);
    let name = source.name();
    if source.is_keyboard() {
        failure::note(&say!(messages, "check-paste"), messages);
    }
    let bytes = source.read(LIST_MIB, |so_far| {
        let is_text = !is_binary(&decode(&so_far[..so_far.len().min(4096)], encoding, messages));
        if is_text { Ok(()) } else { Err(messages.not_text(Controls::Flags).into()) }
    })?;
    let overwritten = output::file().filter(|file| source.is_in(file, &bytes));
    let overwritten = overwritten.map(|file| file.display().to_string());
    if let Some(name) = overwritten.as_ref().filter(|_| !args.fix) {
        let cause = say!(messages, "check-over-list", name = name);
        return Err(Complaint::new(cause).fix(say!(messages, "check-over-list-fix")).into());
    }
    let text = &*decode(&bytes, encoding, messages);
    let refuse = |error: &ReadError| {
        messages.attempt(error, text).iter().for_each(|line| failure::note(line, messages));
        Failure::in_text(messages.read_error(error, Controls::Flags), text, Some(&name))
    };

    let findings = Findings::read(text, &options).map_err(|error| refuse(&error))?;
    let reports: Vec<_> = findings.lists.iter().map(List::judge).collect();
    let accounts = findings.lists.iter().zip(&reports);
    let accounts: Vec<_> =
        accounts.map(|(list, report)| Account { list, report, text, ring_one, messages }).collect();
    let passes = |index: usize| match reports[index].verdict {
        Verdict::Wasteful => !args.strict,
        verdict => verdict.works(),
    };
    let picked =
        args.list.as_deref().map(|number| pick(number, accounts.len(), messages)).transpose()?;
    let chosen = picked.map_or_else(|| findings.deciding(|index| !passes(index)), Ok);
    let is_alone = accounts.len() + findings.refusals.len() == 1;

    if !args.fix && !args.json {
        let shown = picked.map_or(0..accounts.len(), |index| index..index + 1).map(|index| {
            let account = &accounts[index];
            let verdict = paint(if passes(index) { GOOD } else { BAD }, &account.verdict());
            let heading = if is_alone {
                String::new()
            } else {
                format!("── {} ──\n", account.heading(index + 1))
            };
            heading + &as_text(account, verdict, (!is_alone).then_some(index + 1), &name)
        });
        output::print(&shown.collect::<Vec<_>>().join("\n"))?;
    }
    // The first refusal may be the answer itself, which comes last.
    for error in findings.refusals.iter().skip(chosen.is_err().into()).filter(|_| picked.is_none())
    {
        refuse(error).report(messages);
    }
    let chosen = chosen.map_err(refuse)?;
    let account = &accounts[chosen];
    if args.fix {
        if let Some(file) = overwritten
            && let Some(span) = more_than(account.list, text)
        {
            let cause = say!(messages, "check-over-more", name = file);
            let complaint = Complaint::new(cause).fix(say!(messages, "check-over-more-fix"));
            return Err(Failure::in_text(complaint.at(span), text, Some(&name)));
        }
        let heading = (!is_alone).then(|| account.heading(chosen + 1));
        heading
            .into_iter()
            .chain([account.verdict(), account.task()])
            .for_each(|line| failure::note(&line, messages));
        return super::solve::list(
            account.list.route(),
            format,
            ring_one,
            &SkipAndTake::default(),
            messages,
        );
    }
    if args.json {
        let lists = accounts.iter().map(|account| {
            let mut report = as_json(account);
            report["first_line"] = json!(account.list.lines().start());
            report["last_line"] = json!(account.list.lines().end());
            report
        });
        let mut report = as_json(account);
        report["lists"] = lists.collect();
        output::print_json(&report)?;
    }
    if passes(chosen) { Ok(()) } else { Err(Failure::Told) }
}

/// The first thing in `text` that is neither `list` nor what `rings solve` writes round a list.
fn more_than(list: &List, text: &str) -> Option<Range<usize>> {
    let ours = super::solve::remarks(list.route());
    let mut cleared = 0..0;
    list.asides().find(|aside| {
        if cleared.contains(&aside.start) {
            return false;
        }
        let start = text[..aside.start].trim_end_matches(|c| !is_break(c) && c != '←').len();
        cleared = start..text[start..].find(is_break).map_or(text.len(), |end| start + end);
        !ours.contains(text[cleared.clone()].trim())
    })
}

fn options(args: &Check, messages: &Messages) -> Outcome<Options> {
    let puzzle = Puzzle { rings: args.rings.clone(), ring_one: args.ring_one.unwrap_or_default() };
    let pair = |given: &str| {
        let (on, off) = given.split_once([',', '，']).unwrap_or((given, ""));
        OnOff { on: on.trim().into(), off: off.trim().into() }
    };
    let mut options = Options::default();
    options.task =
        resolve::task(args.from.as_deref(), args.to.as_deref(), &puzzle, MAX_RINGS, messages)?;
    options.task.play = resolve::play(args.paired);
    (options.ring_one, options.twelve, options.basis) = (args.ring_one, args.twelve, args.basis);
    (options.verbs, options.symbols) =
        (args.verbs.as_deref().map(pair), args.symbols.as_deref().map(pair));
    Ok(options)
}

fn encoding(name: &str, messages: &Messages) -> Outcome<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        let cause = say!(messages, "check-no-encoding", name = name);
        Complaint::new(cause).fix(say!(messages, "check-no-encoding-fix")).into()
    })
}

fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>, m: &Messages) -> Cow<'a, str> {
    encoding.map_or_else(|| input::decode(bytes, m), |encoding| encoding.decode(bytes).0)
}

/// The index of the list that `--list` names.
fn pick(number: &str, count: usize, messages: &Messages) -> Outcome<usize> {
    let index = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.filter(|&index| index < count).ok_or_else(|| {
        let cause = say!(messages, "check-no-list", number = number);
        Complaint::new(cause).fix(say!(messages, "check-no-list-fix", count = count)).into()
    })
}

fn as_json(account: &Account) -> Value {
    let Account { list, report, ring_one, .. } = account;
    let problems = report.problems.iter().map(|problem| {
        json!({
            "move": problem.number,
            "line": problem.place.line,
            "column": problem.place.column,
            "kind": problem.fault.kind(),
            "message": account.problem(problem),
            "state": ring_one.write(&problem.state),
            "next": problem.next.map(move_json),
        })
    });
    let notes = report
        .notes
        .iter()
        .map(|note| json!({ "line": note.place.line, "message": account.note(note) }));
    let end = account.rest().map(|rest| {
        json!({ "state": ring_one.write(&rest.start()), "left": rest.len(), "next": rest.move_at(1).map(move_json) })
    });
    json!({
        "verdict": report.verdict.name(),
        "from": ring_one.write(&list.route().start()),
        "to": ring_one.write(&list.route().goal()),
        "moves": list.moves(),
        "problems": problems.collect::<Value>(),
        "notes": notes.collect::<Value>(),
        "truncated": report.more_problems || report.more_notes > 0,
        "end": end,
        "reading": account.reading(),
        "task": account.task(),
    })
}

/// `number` is the list's place among several.
fn as_text(account: &Account, verdict: String, number: Option<usize>, name: &str) -> String {
    let Account { report, messages, .. } = account;
    let mut blocks = vec![verdict];

    let rows = [
        (say!(messages, "check-reading"), account.reading()),
        (say!(messages, "check-task"), account.task()),
    ];
    blocks.push(layout::labelled(&rows));

    blocks.extend(report.problems.iter().map(|problem| problem_text(account, problem, name)));
    let notes = report.notes.iter().map(|note| account.placed_note(note));
    blocks.push(notes.collect::<Vec<_>>().join("\n"));

    let mut closing = account.closing();
    let flags = number.map_or("--fix".into(), |number| format!("--fix --list {number}"));
    let use_fix = || say!(messages, "check-use-fix", flags = flags.as_str());
    closing.extend((report.verdict != Verdict::Shortest).then(use_fix));
    blocks.push(closing.join("\n"));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn problem_text(account: &Account, problem: &Problem, name: &str) -> String {
    let (messages, place) = (account.messages, &problem.place);
    let mut marks: Vec<_> =
        problem.state.iter().take(PICTURED).map(|on| if on { '●' } else { '○' }).collect();
    marks.extend((problem.state.rings() > PICTURED).then_some('…'));
    if account.ring_one == RingOne::Right {
        marks.reverse();
    }
    let digits = messages.state_name(&problem.state, || account.ring_one.write(&problem.state));
    let state = format!("{}  {digits}", String::from_iter(marks));

    let level = if problem.repaired || !matches!(problem.fault, Fault::Backward(_)) {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let excerpt = Excerpt::placed(
        account.text,
        place.span.clone(),
        Some((name.into(), place.line, place.column)),
    );
    let group = excerpt
        .group(Group::with_title(
            level
                .with_name(messages.label(account.which(problem)))
                .primary_title(account.why(problem)),
        ))
        .element(
            Level::NOTE.with_name(messages.label(say!(messages, "problem-state"))).message(state),
        )
        .element(
            Level::HELP
                .with_name(messages.label(say!(messages, "level-help")))
                .message(account.remedy(problem)),
        );
    Renderer::styled().render(&[group])
}
