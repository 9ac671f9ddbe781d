use jiulianhuan::check::{List, Options, ReadError, Remark, Twelve, Verdict};

use crate::support::{between, judge, plain, solution};

/// The notes on a list that is right, each with its line.
fn notes(text: &str) -> Vec<(usize, Remark)> {
    let report = judge(text);
    assert_eq!(report.verdict, Verdict::Shortest);
    report.notes.into_iter().map(|note| (note.place.line, note.remark)).collect()
}

#[test]
fn a_skipped_step_number() {
    let lines = plain(&solution(5, false));
    let text: String =
        (1..).filter(|&n| n != 9).zip(lines).map(|(n, line)| format!("{n}. {line}")).collect();
    assert_eq!(notes(&text), [(9, Remark::StepsSkipped { first: 9, last: 9 })]);
}

#[test]
fn a_state_that_the_moves_do_not_lead_to() {
    let text = "1 off 011\n3 off 010\n1 on 111\n2 off 100\n1 off 000\n";
    assert_eq!(
        notes(text),
        [(3, Remark::StateDiffers { replayed: "110".parse().unwrap(), count: 1 })]
    );
}

#[test]
fn lines_passed_over() {
    let mut lines = plain(&solution(5, false));
    lines.insert(6, "Have a rest now, you have earned it.\n".into());
    lines.insert(0, "My grandfather's method\n".into());
    assert_eq!(notes(&lines.concat()), [(1, Remark::PassedOver), (8, Remark::PassedOver)]);
}

#[test]
fn titles_and_closing_remarks_add_no_moves() {
    let list = plain(&solution(9, false)).concat();
    for title in [
        "Take 9 rings off",
        "Rings: 9",
        "n=9",
        ">>> solve(9)",
        "解九连环：",
        "一、拆法",
        "拆下九个环",
    ] {
        assert_eq!(judge(&format!("{title}\n{list}")).verdict, Verdict::Shortest, "{title}");
    }
    for remark in [
        "Ring 9 is off.",
        "Moves: 341, rings: 9",
        "341",
        "第9环在第86步下",
        "上一页 1 2 3 下一页",
        "装上时，先上1、2",
    ] {
        assert_eq!(judge(&format!("{list}{remark}")).verdict, Verdict::Shortest, "{remark}");
    }
}

#[test]
fn a_mistyped_move_is_never_dropped_in_silence() {
    for typo in ["ring off\n", "ring ? off\n", "rnig 3 fof\n", "ring E off\n"] {
        let mut lines = plain(&solution(5, false));
        lines[17] = typo.into();
        let refusal = List::read(&lines.concat(), &Options::default()).err();
        assert!(matches!(refusal, Some(ReadError::Unsure(_))), "{typo}: {refusal:?}");
    }
}

#[test]
fn twelve_is_refused_where_the_rules_allow_both_meanings() {
    // Both are blocked here, so the rules prefer neither.
    let mut options = between("101111111111", "all-off");
    assert!(matches!(List::read("下12", &options), Err(ReadError::Ambiguous { .. })));
    for (twelve, moves) in [(Twelve::Pair, 2), (Twelve::Ring, 1)] {
        options.twelve = Some(twelve);
        assert_eq!(List::read("下12", &options).unwrap().moves(), moves);
    }
}

#[test]
fn prose_has_no_moves() {
    for text in [
        "",
        " \n\n",
        "The puzzle has 9 rings on a bar and takes 341 moves.",
        "It was described in 1550 by Cardano, and again in 1872.",
        "九连环是中国传统的智力玩具，历史上流传很广，一共有九个环。",
        "今天下午3点上课，请大家带上九连环。",
        "Traceback (most recent call last):\n  File \"rings.py\", line 3, in <module>\nNameError: name 'n' is not defined\n",
    ] {
        let found = List::read(text, &Options::default()).map(|list| list.moves());
        assert_eq!(found, Err(ReadError::NoMoves), "{text}");
    }
}

#[test]
fn a_remark_that_recurs_now_and_then_adds_no_moves() {
    let mut text = String::new();
    for mv in jiulianhuan::State::all_on(9).solve() {
        let (ring, to) =
            (mv.ring(), if mv.to() == jiulianhuan::Position::On { '上' } else { '下' });
        text += &if ring > 6 {
            format!("{to}{ring}\n（此时第{ring}环已{to}）\n")
        } else {
            format!("{to}{ring} ")
        };
    }
    let list = jiulianhuan::check::List::read(&text, &Default::default()).unwrap();
    assert_eq!((list.moves(), list.judge().verdict), (341, Verdict::Shortest));
}
