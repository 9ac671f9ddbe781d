#![no_main]

use jiulianhuan::check::{Findings, List, Options, ReadError, Verdict};
use jiulianhuan_app::check::{Account, Controls};
use jiulianhuan_app::{Lang, Messages};

thread_local!(static MESSAGES: Messages = Messages::new(Lang::negotiate(["zh"])));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut options = Options::default();
    options.task.rings = text.starts_with(' ').then_some(13);
    match Findings::read(text, &options) {
        Ok(findings) => {
            findings.lists.iter().for_each(|list| judge(list, text));
            findings.refusals.iter().for_each(|error| refuse(error, text));
        }
        Err(error) => refuse(&error, text),
    }
});

fn refuse(error: &ReadError, text: &str) {
    MESSAGES.with(|messages| {
        let span = messages.read_error(error, &[], Controls::Flags).span;
        assert!(span.is_none_or(|span| text.get(span).is_some()));
        assert!(messages.attempt(error, text).iter().all(|line| !line.is_empty()));
    });
}

fn judge(list: &List, text: &str) {
    assert!(text.get(list.span()).is_some());
    let report = list.judge();

    let shortest = list.route().len();
    match report.verdict {
        Verdict::Shortest => assert!(shortest == list.moves() && report.problems.is_empty()),
        Verdict::Wasteful => assert!(shortest < list.moves() && !report.problems.is_empty()),
        Verdict::Unfinished => assert_ne!(report.end, Some(list.route().goal())),
        Verdict::Illegal => assert!(!report.problems.is_empty()),
    }
    assert!(report.problems.is_sorted_by_key(|problem| problem.number));

    MESSAGES.with(|messages| {
        let account =
            Account { list, report: &report, text, ring_one: Default::default(), messages };
        for problem in &report.problems {
            assert!(
                text.get(problem.place.span.clone()).is_some()
                    && !account.problem(problem).is_empty()
            );
        }
        assert!(report.notes.iter().all(|note| !account.note(note).is_empty()));
        assert!(!account.reading().is_empty() && !account.task().is_empty());
    });
}
