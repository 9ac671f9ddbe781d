//! What scripts rely on. Lines may be added to these snapshots, but none changed or removed.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{command, out, run};

fn shape(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(fields) => {
            return fields
                .iter()
                .for_each(|(name, field)| shape(&format!("{path}.{name}"), field, lines));
        }
        Value::Array(items) => {
            return items.iter().for_each(|item| shape(&format!("{path}[]"), item, lines));
        }
        Value::Null => return,
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    lines.insert(format!("{path}: {kind}"));
}

#[test]
fn json_fields() {
    let mut lines = BTreeSet::new();
    for (name, args) in [
        ("solve", "--take 1"),
        ("count", ""),
        ("after", "1"),
        ("show", "110100110"),
        ("table", "--take 1"),
        ("check", "--lines 2-4"),
        ("explain", ""),
        ("math counts", ""),
        ("math grains", ""),
        ("math hanoi", "--take 1"),
        ("math recurrence", "f(k)=2f(k-1) f(1)=1"),
        ("math recurrence", "f(k)=2f(k-1) f(1)=1 --at 5 --mod 3"),
        ("quiz", "--seed 1 --answers"),
    ] {
        let ran =
            run(&mut command(&format!("{name} {args} --json")), b"A title\n1 off\n3 on\n1 on\n");
        shape(&format!("{name} "), &serde_json::from_str(&ran.out).unwrap(), &mut lines);
    }
    // A clear list with a question beside it, and then a file that is not there.
    let text = out("solve -n 5 --format compact") + "\nThe counts are 1, 2, 5, 10, 21.\n";
    for row in run(&mut command("check - absent.txt --json"), text.as_bytes()).out.lines() {
        shape("check ", &serde_json::from_str(row).unwrap(), &mut lines);
    }
    insta::assert_snapshot!(Vec::from_iter(lines).join("\n"));
}

#[test]
fn commands_and_flags() {
    let script = out("completions fish");
    let flags = script.lines().filter_map(|line| {
        let words: Vec<_> = line.split(" -d ").next()?.split([' ', '"', ';']).collect();
        let after = |word| {
            words.iter().position(|other| *other == word).and_then(|at| words.get(at + 1).copied())
        };
        let inner = after("__fish_seen_subcommand_from").filter(|_| !words.contains(&"not"));
        let name = [after("__fish_rings_using_subcommand"), inner]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        Some(format!(
            "{name} --{}{}",
            after("-l")?,
            after("-s").map(|short| format!(" -{short}")).unwrap_or_default()
        ))
    });
    insta::assert_snapshot!(Vec::from_iter(flags.collect::<BTreeSet<_>>()).join("\n"));
}
