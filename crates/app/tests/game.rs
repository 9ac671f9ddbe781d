//! The game against a plain list of states and a search over the bare rules.

use std::collections::{BTreeSet, VecDeque};

use jiulianhuan::State;
use jiulianhuan_app::game::Command::{
    Hint, Pair, Pause, Redo, Reopen, Restart, Ring, Seek, Solve, Undo,
};
use jiulianhuan_app::game::{Command, Game, GameView, Refusal, random_start};
use jiulianhuan_app::store::{self, Unreadable};
use jiulianhuan_app::task::Task;
use jiulianhuan_app::{Lang, Messages};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const FROZEN: &str = include_str!("fixtures/game-1.json");

fn game(from: &str, to: &str, paired: bool) -> Game {
    Game::new(Task { from: from.parse().unwrap(), to: to.parse().unwrap(), paired })
}

fn view(game: &Game) -> GameView {
    game.view(&Messages::new(Lang::En))
}

fn play(game: &mut Game, commands: &[Command]) -> GameView {
    commands.iter().for_each(|&command| game.apply(command, 0).unwrap());
    view(game)
}

const RINGS: usize = 5;

fn written(bits: usize) -> String {
    (0..RINGS).map(|index| if bits >> index & 1 == 1 { '1' } else { '0' }).collect()
}

/// Bit 0 is ring 1.
fn moved(bits: usize, command: Command, paired: bool) -> Option<usize> {
    match command {
        Ring(1) => Some(bits ^ 1),
        Ring(ring) if bits % (1 << (ring - 1)) == 1 << (ring - 2) => Some(bits ^ 1 << (ring - 1)),
        Pair if paired && matches!(bits % 4, 0 | 3) => Some(bits ^ 3),
        _ => None,
    }
}

fn neighbours(bits: usize, paired: bool) -> impl Iterator<Item = usize> {
    (1..=RINGS).map(Ring).chain([Pair]).filter_map(move |command| moved(bits, command, paired))
}

fn distances(goal: usize, paired: bool) -> Vec<u32> {
    let mut found = vec![u32::MAX; 1 << RINGS];
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((bits, distance)) = queue.pop_front() {
        if found[bits] == u32::MAX {
            found[bits] = distance;
            queue.extend(neighbours(bits, paired).map(|next| (next, distance + 1)));
        }
    }
    found
}

#[test]
fn random_play_agrees_with_a_plain_list_of_states() {
    let (messages, mut dice) = (Messages::new(Lang::Zh), ChaCha8Rng::from_seed([9; 32]));
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let mut turns_seen = 0;
    for round in 0..120 {
        let (from, to, paired) = (below(32), below(32), round % 2 == 1);
        let (left, apart) = (distances(to, paired), distances(to, false));
        let mut game = game(&written(from), &written(to), paired);
        let (mut states, mut at) = (vec![from], 0);
        for _ in 0..100 {
            let command = match below(16) {
                0 => Undo,
                1 => Redo,
                2 => Seek(below(states.len() + 2) as u32),
                3 => Solve,
                4..=6 => Pair,
                _ => Ring(1 + below(RINGS)),
            };
            let (before, here) = (game.clone(), states[at]);
            let expected = match command {
                Undo => at.checked_sub(1),
                Redo => Some(at + 1).filter(|&next| next < states.len()),
                Seek(moves) => Some((moves as usize).min(states.len() - 1)),
                _ if here == to => None,
                Solve => {
                    let nearer =
                        |&bits: &usize| neighbours(bits, paired).find(|&n| left[n] < left[bits]);
                    states.truncate(at);
                    states.extend(std::iter::successors(Some(here), nearer));
                    Some(at)
                }
                _ => moved(here, command, paired).map(|next| {
                    states.truncate(at + 1);
                    states.push(next);
                    at + 1
                }),
            };
            assert_eq!(
                game.apply(command, 0).is_ok(),
                expected.is_some(),
                "{command:?} {before:?}"
            );
            match expected {
                Some(next) => at = next,
                None => assert_eq!(game, before),
            }

            // The pair can jump over the goal, to the state beyond it.
            let wrong = |step: usize| {
                let (from, to) = (states[step - 1], states[step]);
                apart[to] >= apart[from]
            };
            let view = game.view(&messages);
            assert_eq!(view.state.to_string(), written(states[at]));
            assert_eq!((view.moves as usize, view.length as usize), (at, states.len() - 1));
            assert_eq!((view.left, view.shortest), (left[states[at]], left[from]));
            assert_eq!(view.wrong_way, at > 0 && wrong(at), "{game:?}");
            assert_eq!(view.review.is_some(), states[at] == to);
            for turn in view.review.iter().flat_map(|review| &review.turns) {
                let (first, last) = (turn.after as usize + 1, (turn.after + turn.moves) as usize);
                assert!((first..=last).all(wrong) && !wrong(last + 1));
                assert!(first == 1 || !wrong(first - 1));
                turns_seen += 1;
            }
        }
        assert_eq!(store::open(&store::seal(&game)), Ok(game));
    }
    assert!(turns_seen > 50);
}

#[test]
fn hints_lead_to_the_published_counts() {
    let messages = Messages::new(Lang::En);
    for (paired, count) in [(false, 341), (true, 256)] {
        let mut game = game("111111111", "000000000", paired);
        while game.apply(Hint, 0).is_ok() {
            let mv = game.view(&messages).hint.unwrap().mv.id;
            game.apply(if mv.is_pair() { Pair } else { Ring(mv.ring()) }, 0).unwrap();
        }
        let summary = format!("{count} moves, the fewest there can be. You took {count} hints.");
        assert_eq!(view(&game).review.unwrap().summary, summary);
        assert!(store::seal(&game).len() < 300);
    }
}

#[test]
fn a_refusal_names_the_ring_in_the_way() {
    let mut game = game("10110", "00000", false);
    let blocker = |game: &mut Game, ring| game.apply(Ring(ring), 0).unwrap_err().blocker();
    assert_eq!(
        [3, 4, 5, 6, 0].map(|ring| blocker(&mut game, ring)),
        [Some(2), Some(1), Some(3), None, None]
    );
    assert_eq!(game.apply(Pair, 0), Err(Refusal::NotPaired));
    assert_eq!(game.apply(Restart, 0), Err(Refusal::NotStarted));
}

#[test]
fn the_review_says_where_the_player_turned_back() {
    let mut three = game("111", "000", false);
    let review = play(&mut three, &[1, 3, 3, 1, 1, 3, 1, 2, 1].map(Ring)).review.unwrap();
    assert_eq!(review.summary, "9 moves: 4 more than the shortest, 5. You turned back once.");
    assert_eq!(review.turns[0].text, "Move 3, ring 3 on: 2 moves the wrong way");

    let review = play(&mut game("11", "00", true), &[Ring(2), Ring(1)]).review.unwrap();
    assert!(review.summary.contains("could have gone together") && review.turns.is_empty());

    let mut dithering = game("11", "00", false);
    play(&mut dithering, &[Ring(1); 40]);
    let review = play(&mut dithering, &[Ring(2), Ring(1)]).review.unwrap();
    assert!(review.summary.contains("20 times") && review.turns.len() == 8);
}

#[test]
fn a_restart_is_undone_with_its_clock() {
    let mut game = game("1111", "0000", false);
    for (command, now) in [(Ring(2), 1000), (Ring(1), 3000), (Restart, 8000)] {
        game.apply(command, now).unwrap();
    }
    assert_eq!((view(&game).moves, game.clock(20_000).as_str()), (0, "0:00"));
    assert_eq!(play(&mut game, &[Undo]).state.to_string(), "0011");
    assert_eq!(game.clock(20_000), "0:07");
    assert_eq!(play(&mut game, &[Redo]).state.to_string(), "1111");
    assert!(!play(&mut game, &[Undo, Ring(4)]).can_redo);
}

#[test]
fn the_clock_runs_from_a_move_to_a_pause_or_the_goal() {
    let mut game = game("111", "010", false);
    assert_eq!(game.clock(5000), "0:00");
    game.apply(Ring(1), 5000).unwrap();
    assert_eq!([game.clock(66_000), game.clock(0)], ["1:01", "0:00"]);
    game.apply(Pause, 3_666_000).unwrap();
    game.apply(Ring(3), 9_000_000).unwrap();
    assert_eq!(game.clock(u64::MAX), "1:01:01");
}

#[test]
fn twenty_rings_are_solved_and_scrubbed_in_a_small_save() {
    let mut game =
        Game::new(Task { from: State::all_on(20), to: State::all_off(20), paired: false });
    assert_eq!(play(&mut game, &[Solve, Seek(u32::MAX)]).moves, 699_050);
    // Ring 20 comes off after the first 18 have, in 174,762 moves.
    assert_eq!(play(&mut game, &[Seek(174_763)]).last.unwrap().name, "Ring 20 off");
    assert!(store::seal(&game).len() < 350);
}

#[test]
fn a_random_start_follows_its_seed_and_is_never_the_goal() {
    let goal = State::all_off(3);
    let drawn: BTreeSet<_> = (0..100).map(|seed| random_start(&goal, seed).to_string()).collect();
    assert!(drawn.len() == 7 && !drawn.contains("000"));
    let goal = State::all_off(20);
    assert_eq!(random_start(&goal, 7), random_start(&goal, 7));
    assert_ne!(random_start(&goal, 7), random_start(&goal, 8));
}

#[test]
fn a_version_1_save_still_opens() {
    let mut game: Game = store::open(FROZEN).unwrap();
    game.apply(Reopen, 999_000).unwrap();
    assert_eq!((game.state().to_string(), game.clock(2_000_000)), ("1010".into(), "1:05".into()));
    assert_eq!(
        play(&mut game, &[Seek(99)]).review.unwrap().summary,
        "12 moves: 2 more than the shortest, 10. You took 1 hint. Auto-solve made 8 moves. You turned back once."
    );
    assert_eq!(play(&mut game, &[Seek(0), Undo]).state.to_string(), "1011");
}

#[test]
fn a_save_that_does_not_replay_is_refused() {
    let damage = [
        (r#""done":6"#, r#""done":13"#),
        (r#""current":1"#, r#""current":2"#),
        (r#""to":"0011""#, r#""to":"00110""#),
        (r#""to":"0011""#, r#""to":"0111""#),
        (r#""to":"0000","paired""#, r#""to":"0010","paired""#),
        (r#""from":"1111""#, r#""from":"111""#),
    ];
    for (good, bad) in damage {
        assert_eq!(
            store::open::<Game>(&FROZEN.replace(good, bad)),
            Err(Unreadable::Damaged),
            "{bad}"
        );
    }
}
