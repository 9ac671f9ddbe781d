use jiulianhuan::check::{List, MAX_LISTED, Options, Verdict};
use jiulianhuan::notation::{Format, Listing};
use jiulianhuan::{Play, Route, State};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{all_on, between, digits, plain, replay, solution};

/// A high ring on the first line or the last could be a title, and would be asked about.
fn as_it_stands(mut options: Options) -> Options {
    options.lines = vec![1..=usize::MAX];
    options
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_is_read_back(rings in 1..8usize, from: u32, to: u32, paired: bool) {
        let (from, to) = (digits(from, rings), digits(to, rings));
        let state = |text: &str| text.parse::<State>().unwrap();
        let single = Route::new(&state(&from), &state(&to)).unwrap();
        let route = single.with_play(if paired { Play::Paired } else { Play::Single });
        for &format in Format::ALL.iter().filter(|_| from != to) {
            let mut bytes = Vec::new();
            Listing::new(&route, format).write_to(&mut bytes).unwrap();
            let text = String::from_utf8(bytes).unwrap();
            let found = List::read(&text, &between(&from, &to)).map(|list| (list.judge().verdict, list.moves()));
            let expected = Ok((Verdict::Shortest, single.len().to_u64().unwrap()));
            prop_assert_eq!(found, expected, "{} to {}:\n{}", from, to, text);
        }
    }

    #[test]
    fn verdict_and_first_problem_match_a_literal_replay(
        rings in 3..8usize,
        putting_on: bool,
        slips in prop::collection::vec((0..6u8, 0..1000usize, 0..1000usize), 1..4),
    ) {
        let right = solution(rings, putting_on);
        let mut moves = right.clone();
        for (kind, at, other) in slips {
            let at = at % moves.len();
            let (ring, on) = moves[at];
            match kind {
                0 => moves[at].1 = !on,
                1 => moves[at].0 = other % rings + 1,
                2 if at > 0 => drop(moves.remove(at)),
                3 => moves.insert(at, (other % rings + 1, on)),
                4 => drop(moves.splice(at..at, [(ring, on), (ring, !on)])),
                _ => moves.truncate(at + 1),
            }
        }
        let start = if putting_on { 0 } else { all_on(rings) };
        let options = between(&digits(start, rings), &digits(!start, rings));
        let text = plain(&moves).concat();
        let report = List::read(&text, &as_it_stands(options)).unwrap().judge();
        let first = report.problems.first().map(|problem| problem.number);
        prop_assert_eq!((report.verdict, first), replay(start, &moves, &right, true), "{}", text);
    }

    #[test]
    fn slips_far_apart_are_one_problem_each(slips in prop::collection::vec((0..3u8, 0..20usize), 1..6)) {
        let mut moves = solution(9, false);
        for (index, &(kind, offset)) in slips.iter().enumerate().rev() {
            let at = 10 + 60 * index + offset;
            match kind {
                0 => moves[at].1 ^= true,
                1 => drop(moves.remove(at)),
                _ => moves.insert(at, moves[at]),
            }
        }
        let text = plain(&moves).concat();
        let report = List::read(&text, &between("111111111", "all-off")).unwrap().judge();
        prop_assert_eq!(report.problems.len(), slips.len());
        prop_assert_eq!(report.end, Some(State::all_off(9)));
    }
}

#[test]
fn any_one_missing_move_is_one_problem() {
    let (right, options) = (solution(9, false), between("111111111", "all-off"));
    for at in 0..right.len() {
        let moves = [&right[..at], &right[at + 1..]].concat();
        let report = List::read(&plain(&moves).concat(), &options).unwrap().judge();
        assert_eq!(report.verdict, replay(all_on(9), &moves, &right, true).0, "{at}");
        // Without its last move, the list only stops short.
        let expected = Vec::from_iter((at < moves.len()).then_some(at as u64 + 1));
        let found: Vec<_> = report.problems.iter().map(|problem| problem.number).collect();
        assert_eq!(found, expected, "{at}");
    }
}

#[test]
fn a_list_of_nonsense_stops_at_the_cap() {
    let moves: Vec<_> = (0..5000).map(|i| (i * i % 7 + 3, i % 3 == 1)).collect();
    let options = as_it_stands(Options::default());
    let report = List::read(&plain(&moves).concat(), &options).unwrap().judge();
    assert_eq!(report.verdict, Verdict::Illegal);
    assert_eq!((report.problems.len(), report.more_problems), (MAX_LISTED, true));
}

#[test]
fn a_first_ring_is_not_taken_for_the_number_of_moves() {
    let list = List::read("5\n1\n2\n1\n3\n1\n", &between("00011", "11110")).unwrap();
    assert_eq!((list.moves(), list.judge().verdict), (6, Verdict::Shortest));
}
