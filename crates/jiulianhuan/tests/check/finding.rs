//! Whole texts as they are pasted: the lists in them, and when the reader says that it cannot tell.

use jiulianhuan::Position::On;
use jiulianhuan::check::{
    Basis, Cause, Feature, Findings, List, OnOff, Options, ReadError, Remark,
};

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::{plain, solution};

/// Each list as `verdict:moves`, with its first problem if it has one.
fn found(text: &str, options: &Options) -> String {
    let findings = match Findings::read(text, options) {
        Ok(findings) => findings,
        Err(error) => return error.to_string(),
    };
    let lists = findings.lists.iter().map(|list| {
        let report = list.judge();
        let first = report.problems.first().map(|problem| format!(":{}", problem.number));
        format!("{}:{}{}", report.verdict.name(), list.moves(), first.unwrap_or_default())
    });
    lists.chain(findings.refusals.iter().map(|_| "refused".into())).collect::<Vec<_>>().join(" ")
}

fn task(from: &str, to: &str) -> Options {
    let mut options = Options::default();
    (options.task.from, options.task.to) = (from.parse().ok(), to.parse().ok());
    options
}

fn pair(on: &str, off: &str) -> Option<OnOff> {
    Some(OnOff { on: on.into(), off: off.into() })
}

const FOUR: [&str; 11] =
    ["1111", "1011", "0011", "0010", "1010", "1110", "0110", "0100", "1100", "1000", "0000"];

#[test]
fn each_list_of_an_article_is_judged_alone() {
    let text = format!(
        "九连环流传很广，据说有两千多年了。解 9 个环要 341 步，我们先看少一些的。\n\
         四个环的拆法：\n\
         第1步 下第2环\n第2步 下第1环\n第3步 下第4环\n第4步 上第1环\n第5步 上第2环\n\
         第6步 下第3环\n第7步 上第1环\n第8步 下第2环\n第9步 下第1环\n\
         如果用 1 表示在上、0 表示在下，像 110010011 这样的一串数字就是一个状态。全过程是：\n{}\n\
         熟练以后可以这样记：\n下1下3，上1下1、2下5，上1、2下1上3，上1下1、2下4，上1、2下1下3，上1下1、2。\n\
         本文写于 2019 年，转载请注明出处。\n",
        FOUR.join("\n")
    );
    assert_eq!(found(&text, &Options::default()), "illegal:9:6 shortest:10 shortest:21");
    let findings = Findings::read(&text, &Options::default()).unwrap();
    assert_eq!(
        findings.lists.iter().map(List::lines).collect::<Vec<_>>(),
        [3..=11, 13..=23, 25..=25]
    );
}

#[test]
fn a_heading_in_known_words_parts_two_lists() {
    for heading in ["And back:", "装回去：", "On:", "上环："] {
        let text =
            format!("1 off, 3 off, 1 on, 2 off, 1 off\n{heading}\n1 on, 2 on, 1 off, 3 on, 1 on");
        assert_eq!(found(&text, &Options::default()), "shortest:5 shortest:5", "{heading}");
    }
}

#[test]
fn a_short_reading_may_not_pick_the_lines_that_suit_it() {
    for text in [
        "zip 1\nzip 2\nzap 1\nzip 4\nzip 3\nzap 1\nzap 1\nzip 2\nzip 2\nzap 3\nzap 1\nzip 3\nzap 2",
        "foo 1\nbar 3\nfoo 3\nfoo 2\nbar 5\nbar 1\nfoo 4\nbar 1\nfoo 2\nfoo 1\nbar 3\nfoo 1",
    ] {
        let refusal = Findings::read(text, &Options::default()).err();
        assert!(matches!(refusal, Some(ReadError::Unsure(_) | ReadError::NoMoves)), "{text}");
    }
}

#[test]
fn endless_scraps_are_refused() {
    for scrap in ["1 ", "P", "第1步", "7,", "word "] {
        assert!(Findings::read(&scrap.repeat(1 << 16), &Options::default()).is_err(), "{scrap}");
    }
    let lists = "Next:\n1 off, 3 off, 1 on, 2 off, 1 off\n".repeat(101);
    assert_eq!(Findings::read(&lists, &Options::default()).err(), Some(ReadError::TooManyLists));
}

#[test]
fn what_stands_round_a_list_is_no_move() {
    for (text, from, lists) in [
        (
            "$ ./rings\nHow many rings? 3\n1 off\n3 off\n1 on\n2 off\n1 off\n$ exit 0",
            "",
            "shortest:5",
        ),
        ("P is the first ring, and Q is another.\nThe solution is:\nPQPQP", "", "shortest:5"),
        ("5\n1\n3\n1\n2\n1\n", "111", "shortest:5"),
        (
            "1. 1 on\n2. 2 on\n3. 1 off\n4. 3 on\n5. 1 on\n1. 1 off\n2. 3 off\n3. 1 on\n4. 2 off\n5. 1 off",
            "",
            "shortest:5 shortest:5",
        ),
        ("1 off\n3 off (ring 2 must be on)\n1 on (not off!)\n2 off\n1 off", "", "shortest:5"),
        (
            "Hold the handle firmly. Begin by dropping the first ring. Now drop the third ring. Then raise the first ring. Now drop the second ring. Then drop the first ring.",
            "",
            "shortest:5",
        ),
        (
            "It has 9 rings, takes 341 moves and was described in 1550.",
            "",
            "there are no moves in the text",
        ),
    ] {
        assert_eq!(found(text, &task(from, "")), lists, "{text}");
    }
}

#[test]
fn states_in_any_two_symbols() {
    let written = |spell: &dyn Fn(&str) -> String| FOUR.map(spell).join("\n");
    let swapped = |on: &'static str, off: &'static str| {
        written(&move |state| state.chars().map(|c| if c == '1' { on } else { off }).collect())
    };
    let rings_on = |state: &str| {
        let on =
            (1..).zip(state.chars()).filter(|&(_, c)| c == '1').map(|(ring, _)| format!("{ring}"));
        format!("{{{}}}", on.collect::<Vec<_>>().join(", "))
    };
    for (text, feature) in [
        (swapped("0", "1"), Some(Feature::Symbols(pair("0", "1").unwrap()))),
        (swapped("#", "_"), Some(Feature::Symbols(pair("#", "_").unwrap()))),
        (swapped("｜○", "｜×"), Some(Feature::Symbols(pair("○", "×").unwrap()))),
        (swapped("true, ", "false, "), None),
        (written(&|state| state.parse::<u32>().unwrap().to_string()), Some(Feature::ZerosDropped)),
        (written(&rings_on), Some(Feature::RingsOnListed)),
    ] {
        assert_eq!(found(&text, &Options::default()), "shortest:10", "{text}");
        let features = List::read(&text, &Options::default()).unwrap().features();
        assert_eq!(features.get(1), feature.as_ref(), "{text}");
    }
}

#[test]
fn unknown_verbs_are_checked_as_directions() {
    let text = "lösen 2\nlösen 1\nlösen 4\nsetzen 1\nsetzen 2\nlösen 1\nlösen 3\nsetzen 1\nlösen 2\nlösen 1";
    let list = List::read(text, &Options::default()).unwrap();
    assert!(list.features().contains(&Feature::Guessed(vec!["setzen".into()], On)));
    assert_eq!(found(text, &Options::default()), "shortest:10");
    assert_eq!(found(&text.replace("lösen 3", "setzen 3"), &Options::default()), "illegal:10:7");
}

#[test]
fn rows_that_are_left_out_are_counted_and_noted() {
    let rows = FOUR.iter().enumerate().map(|(step, state)| format!("{step} {state}\n"));
    let rows: Vec<_> = rows.collect();
    let text = format!("{}...\n{}", rows[..4].concat(), rows[8..].concat());
    let list = List::read(&text, &Options::default()).unwrap();
    assert_eq!(found(&text, &Options::default()), "shortest:10");
    assert_eq!(list.judge().notes[0].remark, Remark::RowsLeftOut { moves: list.moves_left_out() });
    // With no sign that they are left out, one missing row is an error.
    assert_eq!(
        found(&[&rows[..3], &rows[4..]].concat().concat(), &Options::default()),
        "illegal:9:3"
    );
}

#[test]
fn a_doubtful_list_is_refused_until_the_user_settles_it() {
    let text = "zig 2\nzig 1\nzag 4\nzig 1\nzag 2\nzig 1\nzag 3\nzag 1\nzag 2\nzag 1\nzig 6\nzag 1";
    let Err(ReadError::Unsure(doubt)) = List::read(text, &Options::default()) else { panic!() };
    assert_eq!((doubt.cause, doubt.moves, doubt.opening[2].0.line), (Cause::Verbs, 12, 3));

    let mut verbs = Options::default();
    verbs.verbs = pair("zag", "zig");
    assert_eq!(found(text, &verbs), "illegal:12:3");
    let mut basis = Options::default();
    basis.basis = Some(Basis::Rings);
    assert!(found(text, &basis).starts_with("illegal:12:"));
}

#[test]
fn a_stated_notation_is_followed_even_where_the_other_would_be_right() {
    let mut options = task("111", "000");
    options.verbs = pair("0", "1");
    assert_eq!(found("1 0\n3 0\n1 1\n2 0\n1 0", &options), "illegal:5:1");
    options.verbs = pair("1", "0");
    assert_eq!(found("1 0\n3 0\n1 1\n2 0\n1 0", &options), "shortest:5");
    options.verbs = pair("up", "UP");
    assert_eq!(List::read("1 up", &options).unwrap_err(), ReadError::BadVerbs);

    let (text, mut options) =
        (FOUR.join("\n").replace('1', "x").replace('0', "o"), Options::default());
    options.symbols = pair("o", "x");
    assert!(found(&text, &options).starts_with("illegal:10:"));
    options.symbols = pair("x", "");
    assert_eq!(List::read(&text, &options).unwrap_err(), ReadError::BadSymbols);
}

/// So few moves fit many layouts by chance, and a wrong list must not pass for a right one in another.
#[test]
fn a_few_moves_with_many_slips_are_read_as_they_stand() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[3; 32]);
    let layouts = [
        "# ",
        "#\n",
        "# @, ",
        "# @\n",
        "@#",
        "@ #\n",
        "N. ring # @\n",
        "N # @\n",
        "第N步 @#，",
        "N. #\n",
    ];
    let (mut misread, mut asked) = (Vec::new(), 0);
    for layout in layouts.iter().cycle().take(2000) {
        let (count, right) =
            (rng.random_range(3..=8), solution(rng.random_range(4..=5), rng.random()));
        let moves = (1..=count).zip(right).map(|(step, (ring, on)): (u64, _)| {
            // A higher number at the top may be a count.
            let ring =
                if step > 1 && rng.random_bool(0.2) { rng.random_range(1..=4) } else { ring };
            let verbs = if layout.contains("@#") { ["下", "上"] } else { ["off", "on"] };
            layout
                .replace('N', &step.to_string())
                .replace('#', &ring.to_string())
                .replace('@', verbs[usize::from(on ^ rng.random_bool(0.2))])
        });
        let text: String = moves.collect();
        match List::read(&text, &Options::default()).map(|list| list.moves()) {
            Ok(moves) if moves == count => {}
            Err(_) => asked += 1,
            other => misread.push(format!("{text:?}: {other:?}")),
        }
    }
    assert!(misread.is_empty(), "{}:\n{}", misread.len(), misread.join("\n"));
    assert!(asked < 400, "{asked} of 2,000 were asked about");
}

#[test]
fn a_wrong_list_above_a_start_line_is_not_passed_over() {
    let below = "start 111\n1 off 011\n3 off 010\n1 on 110\n2 off 100\n1 off 000";
    for above in ["2 1 4 1 2 1 3 2 1 2 1", "2 off, 1 off, 4 off, 2 on, 1 off, 3 off, 1 on"] {
        let text = format!("{above}\n\n{below}");
        let found = found(&text, &Options::default());
        assert!(found.starts_with("illegal") || found == "shortest:5 refused", "{above}: {found}");
    }
}

fn doubt(text: &str, options: &Options) -> (Cause, Vec<usize>) {
    match Findings::read(text, options) {
        Err(ReadError::Unsure(doubt)) => (doubt.cause, doubt.lines),
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn a_line_that_may_be_a_move_is_asked_about_and_the_lines_settle_it() {
    let text = "Try this:\n1 off\n3 off\nRing 3 is off now.\n### Remove ring 2\n1 on\n2 off\n1 off";
    assert_eq!(doubt(text, &Options::default()), (Cause::Words, vec![4]));
    let with = |lines: &[std::ops::RangeInclusive<usize>]| {
        let mut options = Options::default();
        options.lines = lines.into();
        found(text, &options)
    };
    assert_eq!(with(&[5..=8, 2..=3]), "shortest:5");
    assert_eq!(with(&[2..=8]), "illegal:6:3");
    // A heading is a move only if its line is named alone.
    assert_eq!(with(&[2..=3, 5..=5, 6..=8]), "illegal:6:3");
    assert_eq!(with(&[2..=3, 6..=99]), "shortest:5");
    assert_eq!(with(&[9..=10]), "the text has only 8 lines");
}

#[test]
fn a_list_without_the_move_of_its_top_ring_is_not_called_wasteful() {
    for (rings, putting_on) in (3..=9).flat_map(|rings| [(rings, false), (rings, true)]) {
        let mut moves = solution(rings, putting_on);
        let at = moves.iter().position(|single| single.0 == rings).unwrap();
        moves.remove(at);
        let text = plain(&moves).concat();
        assert_eq!(doubt(&text, &Options::default()), (Cause::TopRing(rings), vec![at + 1]));
    }
}

#[test]
fn a_ring_in_a_sentence_among_the_moves_is_asked_about() {
    let text = "1 off, 3 off, and here I let the second one fall. Then 1 on, 2 off, 1 off.";
    assert_eq!(doubt(text, &Options::default()).0, Cause::Words);
    let text = "Drop the first two, then drop ring 4. Lift the first two back on. Drop ring 1, \
                drop the third one, lift ring 1, and drop the first two again.";
    assert_eq!(found(text, &Options::default()), "shortest:10");
}

#[test]
fn the_reading_stage_does_not_use_the_rules() {
    let allowed = [
        "Position",
        "notation::chars",
        "check::thresholds",
        "check::place",
        "check::{Basis, Options}",
    ];
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/check/read");
    let mut uses = 0;
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let code = std::fs::read_to_string(&path).unwrap();
        // Only the top of the stage can reach the rest of `check` by `super`.
        let above = if path.ends_with("mod.rs") { "super::" } else { "super::super::" };
        for used in code.split("crate::").skip(1).chain(code.split(above).skip(1)) {
            let is_allowed = |name: &&str| used.starts_with(name);
            assert!(
                allowed.iter().chain(&["OnOff", "thresholds"]).any(is_allowed),
                "{path:?}: {used:.40}"
            );
            uses += 1;
        }
    }
    assert!(uses > 10);
}

#[test]
fn what_is_not_accounted_for_is_asked_about_and_not_judged() {
    let rows = |row: fn(usize, usize, &str, &str) -> String| -> String {
        let moves = (1..).zip(solution(4, false));
        let ways = |on| if on { ("off", "on") } else { ("on", "off") };
        moves.map(|(step, (ring, on))| row(step, ring, ways(on).0, ways(on).1) + "\n").collect()
    };
    for text in [
        rows(|step, ring, _, to| format!("{step} {step} {ring} {to}")),
        rows(|_, ring, from, to| format!("ring: {ring}, from: {from}, to: {to}")),
        "Take ring 1 off. Take ring 3 off. Then put it back. Put ring 1 on. Drop 2. Drop 1.".into(),
    ] {
        assert_eq!(
            found(&text, &Options::default()),
            "cannot tell how the list is written",
            "{text}"
        );
    }
    for text in [
        rows(|step, ring, from, to| {
            format!("Step {step}: Since ring {ring} is {from}, we take ring {ring} {to}.")
        }),
        rows(|step, ring, _, to| format!("{step}. {ring} {to}"))
            .replace("4. ", "### Remove ring 3 (steps 4-7)\n4. "),
    ] {
        assert_eq!(found(&text, &Options::default()), "shortest:10", "{text}");
    }
    // The counts could be rings, so they are asked about, and the clear list keeps its verdict.
    let text = "The counts are 1, 2, 5, 10, 21.\nFor four:\n2, 1, 4, 1, 2, 1, 3, 1, 2, 1";
    assert_eq!(found(text, &Options::default()), "shortest:10 refused");
}
