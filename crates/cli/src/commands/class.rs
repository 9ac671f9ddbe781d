//! `rings check` with several files: a row or a line of JSON for each.

use jiulianhuan::Route;
use jiulianhuan::check::{Findings, ReadError};
use jiulianhuan_app::{Complaint, say};
use serde_json::{Value, json};

use super::check::Checker;
use crate::failure::{self, Failure, Outcome};
use crate::input::InputFile;
use crate::style::{BAD, GOOD, paint};
use crate::{layout, output};

struct Row {
    /// The verdict, and the first fault or the reason that there is no verdict.
    words: [String; 2],
    json: Value,
    route: Option<Route>,
    /// The exit status that this file would have alone.
    status: u8,
}

pub fn run(checker: &Checker) -> Outcome {
    let Checker { args, messages, .. } = checker;
    if args.fix {
        let complaint = Complaint::new(say!(messages, "class-no-fix"));
        return Err(complaint.fix(say!(messages, "class-no-fix-fix")).into());
    }
    let is_output = |path: &&std::path::PathBuf| {
        output::file().is_some_and(|file| same_file::is_same_file(path, file).unwrap_or(false))
    };
    if let Some(path) = args.files.iter().find(is_output) {
        return Err(checker.over_list(&path.display().to_string()));
    }
    let (mut table, mut routes, mut worst) = (Vec::new(), Vec::new(), 0);
    for path in &args.files {
        let file = InputFile::new(Some(path), messages);
        let name = file.name();
        let Row { words: [verdict, fault], mut json, route, status } = row(checker, &file)?;
        if args.json {
            json["file"] = json!(name);
            output::print_json(&json)?;
        } else {
            let verdict = paint(if status == 0 { GOOD } else { BAD }, &verdict);
            let words = format!("{verdict}\n{fault}").trim_end().into();
            table.push((name.replace(char::is_control, " "), words));
        }
        routes.extend(route.map(|route| (name, route)));
        worst = worst.max(status);
    }
    if !args.json {
        output::print(&(layout::labelled(&table) + "\n"))?;
    }
    if let Some(disagreement) = messages.disagreement(&routes, args.ring_one.unwrap_or_default()) {
        failure::note(
            &messages.sentences([disagreement, say!(messages, "class-give-task")]),
            messages,
        );
    }
    match worst {
        0 => Ok(()),
        1 => Err(Failure::Told),
        _ => Err(Failure::ToldOfInput),
    }
}

fn row(checker: &Checker, file: &InputFile) -> Outcome<Row> {
    let Checker { messages, options, .. } = checker;
    let unjudged = |complaint: &Complaint, is_question| {
        let words = [messages.no_verdict(is_question), messages.cause_and_fix(complaint)];
        Row { json: json!({ "error": words[1] }), words, route: None, status: 2 }
    };
    let judged = checker.read(file).and_then(|bytes| {
        let text = checker.decode(&bytes);
        let findings = match Findings::read(&text, options) {
            Ok(findings) => findings,
            Err(error) => {
                let is_question = matches!(error, ReadError::Unsure(_));
                return Ok(unjudged(&checker.complaint(&error), is_question));
            }
        };
        let reports: Vec<_> = findings.lists.iter().map(|list| list.judge()).collect();
        let accounts = checker.accounts(&findings, &reports, &text);
        let chosen = checker.chosen(&findings, &accounts)?;
        let account = &accounts[*chosen.as_ref().unwrap_or(&0)];
        let (fault, status) = match chosen {
            Ok(_) => {
                (account.first_fault().unwrap_or_default(), u8::from(!checker.passes(account)))
            }
            Err(error) => (messages.cause_and_fix(&checker.complaint(error)), 2),
        };
        let (json, route) = (checker.as_json(account, &accounts, &findings), account.list.route());
        Ok(Row { words: [account.verdict(), fault], json, route: Some(route.clone()), status })
    });
    match judged {
        Err(Failure::Input(input)) => Ok(unjudged(&input.0, false)),
        other => other,
    }
}
