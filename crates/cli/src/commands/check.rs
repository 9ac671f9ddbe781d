use annotate_snippets::{Group, Level, Renderer};
use jiulianhuan::check::{Fault, List, MAX_RINGS, Options, Problem, Verdict};
use jiulianhuan::notation::RingOne;
use jiulianhuan_app::check::Account;
use jiulianhuan_app::{Messages, say};
use serde_json::{Value, json};

use crate::args::{Check, Puzzle, SkipAndTake};
use crate::decode;
use crate::failure::{self, Excerpt, Failure, Outcome};
use crate::input::InputFile;
use crate::output::move_json;
use crate::style::{BAD, GOOD, paint};
use crate::{layout, output, resolve};

const LIST_MIB: usize = 256;
/// The most rings of a state that are drawn beside a problem.
const PICTURED: usize = 40;

pub fn run(args: &Check, messages: &Messages) -> Outcome {
    let format = resolve::format(args.format, args.json, messages)?;
    let ring_one = args.ring_one.unwrap_or_default();
    let puzzle = Puzzle { rings: args.rings.clone(), ring_one };
    let mut options = Options::default();
    options.task =
        resolve::task(args.from.as_deref(), args.to.as_deref(), &puzzle, MAX_RINGS, messages)?;
    options.task.play = resolve::play(args.paired);
    (options.ring_one, options.twelve) = (args.ring_one, args.twelve);

    let source = InputFile::new(args.file.as_deref(), messages);
    let name = source.name();
    let text = read(&source, messages)?;
    let list = List::read(&text, &options)
        .map_err(|error| Failure::in_text(messages.read_error(&error), &text, Some(&name)))?;
    let report = list.judge();
    let account = Account { list: &list, report: &report, text: &text, ring_one, messages };

    if args.fix {
        failure::note(&account.verdict(), messages);
        failure::note(&account.task(), messages);
        return super::solve::list(
            list.route(),
            format,
            ring_one,
            &SkipAndTake::default(),
            messages,
        );
    }
    if args.json {
        output::print_json(&as_json(&account))
    } else {
        output::print(&as_text(&account, &name))
    }?;
    if passes(report.verdict) { Ok(()) } else { Err(Failure::Told) }
}

fn passes(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Shortest | Verdict::Wasteful)
}

fn read(source: &InputFile, messages: &Messages) -> Outcome<String> {
    if source.is_keyboard() {
        failure::note(&say!(messages, "check-paste"), messages);
    }
    let vet = |so_far: &[u8]| {
        if decode::is_binary(so_far) { Err(messages.not_text().into()) } else { Ok(()) }
    };
    Ok(decode::into_text(source.read(LIST_MIB, vet)?))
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

fn as_text(account: &Account, name: &str) -> String {
    let Account { report, messages, .. } = account;
    let mut blocks =
        vec![paint(if passes(report.verdict) { GOOD } else { BAD }, &account.verdict())];

    let rows = [
        (say!(messages, "check-reading"), account.reading()),
        (say!(messages, "check-task"), account.task()),
    ];
    blocks.push(layout::labelled(&rows));

    blocks.extend(report.problems.iter().map(|problem| problem_text(account, problem, name)));
    let notes = report.notes.iter().map(|note| account.placed_note(note));
    blocks.push(notes.collect::<Vec<_>>().join("\n"));

    let mut closing = account.closing();
    closing.extend((report.verdict != Verdict::Shortest).then(|| say!(messages, "check-use-fix")));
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
            level.with_name(account.which(problem)).primary_title(account.why(problem)),
        ))
        .element(Level::NOTE.with_name(say!(messages, "problem-state")).message(state))
        .element(
            Level::HELP.with_name(say!(messages, "level-help")).message(account.remedy(problem)),
        );
    Renderer::styled().render(&[group])
}
