//! The lessons' figures, against published values and the bare rules.

use jiulianhuan::{Action, Route, State};
use jiulianhuan_app::lessons::{self, Lesson, Signpost, Tally, Tap, WallisBlock};
use jiulianhuan_app::working::Line;
use jiulianhuan_app::{Lang, Messages};

fn english() -> Messages {
    Messages::new(Lang::default())
}

fn state(digits: &str) -> State {
    digits.parse().unwrap()
}

#[test]
fn each_stop_leads_to_its_neighbours_and_its_sign_has_the_right_parity() {
    let (m, stops) = (english(), lessons::stops(6));
    assert_eq!(stops.len(), 64);
    for (rank, stop) in stops.iter().enumerate() {
        assert_eq!(stop.rank, rank as u64);
        assert_eq!(stop.gray, format!("{:06b}", rank ^ (rank >> 1)));
        assert_eq!(stop.binary, format!("{rank:06b}"));
        let place = Signpost::of(&stop.state, &m);
        let at = |rank: usize| stops.get(rank).map(|stop| stop.state.clone());
        assert_eq!(place.home.map(|way| way.state), rank.checked_sub(1).and_then(at));
        assert_eq!(place.away.map(|way| way.state), at(rank + 1));
        assert_eq!(place.sign.contains("odd"), stop.state.count_on() % 2 == 1);
    }
}

#[test]
fn a_locked_ring_names_what_is_in_its_way() {
    let (m, from) = (english(), state("111"));
    let locked = Tap::new(&from, from.move_of(3), &m);
    assert!(locked.way.is_none());
    assert_eq!(locked.blocker, Some(1));
    assert_eq!(Tap::new(&from, from.move_for(Action::R), &m).way.unwrap().state, state("001"));
}

#[test]
fn blocks_open_all_the_way_down_without_a_gap() {
    fn open(route: &Route, m: &Messages) -> u64 {
        let mut at = route.start();
        let mut total = 0;
        for block in WallisBlock::all_in(route, m) {
            assert_eq!(block.from, at);
            assert_eq!(block.opens, !block.leap && block.ring > 2);
            if block.opens {
                assert_eq!(open(&Route::new(&block.from, &block.to).unwrap(), m), block.moves);
            }
            total += block.moves;
            at = block.to;
        }
        assert_eq!(at, route.goal());
        total
    }
    assert_eq!(open(&State::all_on(9).solve(), &english()), 341);
}

#[test]
fn the_leaps_and_the_proof_are_those_of_nine_rings() {
    let Line::Strip(rows) = lessons::leaps(9, &english()) else { panic!("not a strip") };
    assert_eq!(rows[0][1..], ["1", "3", "5", "7", "9"]);
    assert_eq!(rows[1][1..], ["1", "2", "6", "22", "86"]);
    for lang in Lang::all() {
        let proof = lessons::proof(9, &Messages::new(lang));
        assert!(
            matches!(&proof[1], Line::Formula(rule) if rule.to_string().starts_with("f(k+2) ="))
        );
        assert!(
            matches!(proof.last(), Some(Line::Formula(last)) if last.to_string().ends_with("= 341"))
        );
    }
}

#[test]
fn digits_add_up_to_the_rank() {
    let digits = lessons::digits(&state("011100101"), &english());
    assert_eq!(digits.iter().map(|d| d.binary.to_string()).collect::<String>(), "110001011");
    assert_eq!(digits.iter().map(|d| d.worth).sum::<u64>(), 395);
    assert!(digits[1].by_gray.ends_with("odd, so its 0 flips to 1."));
    assert!(digits[1].by_gros.ends_with("repeats the label 1."));
}

#[test]
fn both_counts_describe_one_solution() {
    let (tally, beats) = (Tally::of(9, &english()), lessons::beats(9, &english()));
    assert_eq!([tally.single, tally.paired, tally.states, tally.beyond], [341, 256, 512, 170]);
    assert_eq!((beats.len(), beats[255].counted), (256, 341));
    assert_eq!(beats.iter().filter(|beat| beat.singles.len() == 2).count() as u64, tally.pairs);
}

#[test]
fn questions_mark_the_answers_worked_by_hand() {
    use Lesson::*;
    let answers = [
        (Moves, "Ring 4"),
        (Path, "Ring 3 off"),
        (Wallis, "682"),
        (Gray, "18"),
        (Counts, "21"),
        (Grains, "Ring 3"),
        (Recurrences, "161"),
        (History, "The Danqian Zonglu"),
    ];
    for (lesson, answer) in answers {
        let question = lesson.question(&english());
        assert_eq!(question.choices[question.right], answer);
        assert_eq!(question.choices.iter().filter(|&choice| choice == answer).count(), 1);
        assert_eq!(lesson.question(&Messages::new(Lang::negotiate(["zh"]))).right, question.right);
    }
}
