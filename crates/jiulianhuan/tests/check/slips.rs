//! A slip must be reported as a slip, and not taken for another way of writing.

use jiulianhuan::Position;
use jiulianhuan::check::{Feature, List, ReadError, Verdict};

use crate::support::{Single, all_on, judge, replay, solution};

#[test]
fn a_repeated_move_is_not_explained_away() {
    for text in
        ["上1 上1", "下1下1", "1下1下", "1 off 1 off", "off 1\noff 1", "下1下3下3", "下1，下1，下3"]
    {
        let report = List::read(text, &Default::default()).unwrap().judge();
        assert_eq!(
            report.problems.first().map(|problem| problem.fault.kind()),
            Some("already"),
            "{text}"
        );
    }
    let counting: String = (1..=100).map(|number| format!("{number}\n")).collect();
    assert!(List::read(&counting, &Default::default()).is_err());
}

#[test]
fn a_slip_in_a_short_list_is_not_taken_for_another_layout() {
    for (text, moves, first) in [
        ("2 3 1 2 1", 5, 1),
        ("1 1 1 2 1 3", 6, 2),
        ("1 3 1 1 2 1", 6, 4),
        ("1 3 2 2 1", 5, 3),
        ("上1\n上2\n上3\n上1\n用时0.003秒", 4, 3),
        ("下1下3，上1下2下2", 5, 5),
    ] {
        let list = List::read(text, &Default::default()).unwrap();
        let found = list.judge().problems.first().map(|problem| problem.number);
        assert_eq!((list.moves(), found), (moves, Some(first)), "{text}");
    }
}

#[test]
fn each_early_slip_is_found_where_it_is() {
    let right = solution(6, false);
    for layout in ["{r} {d}, ", "{r}{z}，", "ring {r} {d} ", "{n},{r},{d}\n"] {
        for at in 1..8 {
            let (ring, on) = right[at];
            for slip in [&[][..], &[(ring, !on)], &[(ring % 5 + 1, on)]] {
                let moves = [&right[..at], slip, &right[at + 1..]].concat();
                let write = |(step, &(ring, on)): (usize, &Single)| {
                    (layout.replace("{n}", &step.to_string()).replace("{r}", &ring.to_string()))
                        .replace("{d}", if on { "on" } else { "off" })
                        .replace("{z}", if on { "上" } else { "下" })
                };
                let text: String = (1..).zip(&moves).map(write).collect();
                let report = judge(&text);
                let first = report.problems.first().map(|problem| problem.number);
                assert_eq!(
                    (report.verdict, first),
                    replay(all_on(6), &moves, &right, true),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_swap_among_commas_does_not_make_every_1_2_a_pair() {
    let mut rings: Vec<_> = solution(7, false).iter().map(|(ring, _)| ring.to_string()).collect();
    rings.swap(83, 84);
    assert_eq!(judge(&rings.join(", ")).problems[0].number, 84);
    assert_eq!(judge("1, 3, 1, 1, 2").problems[0].number, 4);
}

#[test]
fn a_mistyped_ring_is_asked_about() {
    let refusal = List::read("下1 下3 上l 下2 下1", &Default::default()).err();
    assert!(matches!(refusal, Some(ReadError::Unsure(_))), "{refusal:?}");
}

#[test]
fn an_unknown_verb_is_the_direction_that_is_left() {
    let mut moves = solution(6, false);
    moves[20].1 ^= true;
    let line =
        |&(ring, on): &Single| format!("{} ring {ring}\n", if on { "seat" } else { "remove" });
    let text: String = moves.iter().map(line).collect();
    let list = List::read(&text, &Default::default()).unwrap();
    assert!(list.features().contains(&Feature::Guessed(vec!["seat".into()], Position::On)));
    assert_eq!((list.judge().verdict, list.judge().problems[0].number), (Verdict::Illegal, 21));
}
