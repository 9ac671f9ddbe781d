//! What the page is given for a checked list.

use jiulianhuan_app::check::view::{
    CheckOptions, CheckView, Checked, RefusedList, TextPiece, check,
};
use jiulianhuan_app::{Lang, Messages, say};

fn judged(text: &str, lang: Lang) -> CheckView {
    match check(text, &CheckOptions::default(), &Messages::new(lang)) {
        Checked::Judged { mut lists, .. } => lists.remove(0),
        Checked::Refused(refused) => panic!("{}", refused.reason),
    }
}

fn shown(pieces: &[TextPiece]) -> String {
    let spell = |piece: &TextPiece| match piece {
        TextPiece::Plain { text } => text.clone(),
        TextPiece::Problem { text, .. } => format!("[{text}]"),
        TextPiece::LeftOut => "|".into(),
    };
    pieces.iter().map(spell).collect()
}

#[test]
fn the_example_has_the_same_two_problems_in_each_language() {
    for lang in Lang::all() {
        let example = say!(Messages::new(lang), "checker-example");
        let view = judged(&example, lang);
        let states = view.problems.iter().flat_map(|problem| &problem.standing);
        let states: Vec<_> = states.map(|standing| standing.rest.from.to_string()).collect();
        assert_eq!(states, ["11010", "01100"]);
        assert_eq!(shown(&view.pieces).replace(['[', ']'], ""), example);
    }
}

#[test]
fn long_text_is_cut_between_characters_and_keeps_the_problem() {
    for shift in 0..4 {
        let prose = "x".repeat(shift) + &"𠮷好".repeat(500);
        let text = format!("{prose}\n下1 下3 上1 上2 下1\n{prose}");
        let shown = shown(&judged(&text, Lang::negotiate(["zh"])).pieces);
        assert!(shown.contains("下1 下3 上1 [上2] 下1"), "{shown}");
        assert_eq!(shown.matches('|').count(), 2);
        assert!(shown.len() < 800);
    }
}

#[test]
fn more_rings_than_can_be_drawn_are_still_judged() {
    let view = judged("1 off, 30 off", Lang::default());
    assert_eq!(view.verdict, "illegal");
    assert!(view.repaired.is_none() && view.problems[0].standing.is_none());
}

#[test]
fn a_refusal_marks_its_cause() {
    let checked =
        check("1 off, 99999 off", &CheckOptions::default(), &Messages::new(Lang::default()));
    let Checked::Refused(RefusedList { pieces, .. }) = checked else { panic!("{checked:?}") };
    assert!(shown(&pieces).contains("[99999"), "{pieces:?}");
}

#[test]
fn a_failing_list_comes_first_and_shows_only_its_own_text() {
    let view = judged(
        "Off:\n1 off, 3 off, 1 on, 2 off, 1 off\nOn:\n上1 上2 下1 上3 下1\n",
        Lang::default(),
    );
    assert_eq!(view.heading, "List 2, line 4");
    assert_eq!(shown(&view.pieces), "上1 上2 下1 上3 [下1]");
}
