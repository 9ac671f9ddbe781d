//! The game against a plain list of states and a search over the bare rules.

mod support;

use jiulianhuan_app::game::GameCommand::{
    self, Gear, Hint, Key, Pair, Pause, Redo, Restart, Ring, Seek, StopWatching, TakeOver, Tick,
    Undo, Watch,
};
use jiulianhuan_app::game::{Game, GameRefusal, GameView};
use jiulianhuan_app::store::{Activity, Settings};
use jiulianhuan_app::task::Task;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use support::search::{distances, moved, neighbours};
use support::{Browser, english};

fn game(from: &str, to: &str, paired: bool) -> Game {
    Game::new(Task { from: from.parse().unwrap(), to: to.parse().unwrap(), paired })
}

fn view(game: &Game) -> GameView {
    game.view(None, &english(), &Settings::default())
}

fn play(game: &mut Game, commands: &[GameCommand]) -> GameView {
    for &command in commands {
        game.apply(command, 0).unwrap();
    }
    view(game)
}

fn saved(game: &Game) -> String {
    serde_json::to_string(game).unwrap()
}

const RINGS: usize = 5;

fn written(bits: usize) -> String {
    (0..RINGS).map(|index| if bits >> index & 1 == 1 { '1' } else { '0' }).collect()
}

#[test]
fn random_play_agrees_with_a_plain_list_of_states() {
    let mut dice = ChaCha8Rng::from_seed([9; 32]);
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let mut turns_seen = 0;
    for round in 0..120 {
        let (from, to, paired) = (below(32), below(32), round % 2 == 1);
        let (left, apart) = (distances(RINGS, to, paired), distances(RINGS, to, false));
        let mut game = game(&written(from), &written(to), paired);
        let (mut states, mut at) = (vec![from], 0);
        // The player's own list, while another is being watched.
        let mut own: Option<(Vec<usize>, usize)> = None;
        for _ in 0..100 {
            let command = match below(18) {
                0 => Undo,
                1 => Redo,
                2 => Seek(below(states.len() + 8) as u32),
                3 | 4 => StopWatching,
                17 => TakeOver,
                5..=7 => Pair,
                _ => Ring(1 + below(RINGS)),
            };
            let (before, here) = (game.clone(), states[at]);
            let was_watching = own.is_some();
            let expected = match command {
                Undo => at.checked_sub(1).or(was_watching.then_some(0)),
                Redo => {
                    Some(at + 1).filter(|&next| next < states.len()).or(was_watching.then_some(at))
                }
                Seek(moves) => {
                    if !was_watching {
                        own = Some((states.clone(), at));
                        let nearer = |&bits: &usize| {
                            neighbours(RINGS, bits, paired).find(|&n| left[n] < left[bits])
                        };
                        states.truncate(at);
                        states.extend(std::iter::successors(Some(here), nearer));
                    }
                    Some((moves as usize).min(states.len() - 1))
                }
                StopWatching => {
                    (states, at) = own.take().unwrap_or((states, at));
                    Some(at)
                }
                TakeOver => own.take_if(|own| at > own.1 && here != to).map(|_| at),
                _ if here == to || was_watching => None,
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
            let view = view(&game);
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
        assert_eq!(serde_json::from_str::<Game>(&saved(&game)).unwrap().record(), game.record());
    }
    assert!(turns_seen > 50);
}

#[test]
fn hints_lead_to_the_published_counts() {
    for (paired, count) in [(false, 341), (true, 256)] {
        let mut game = game("111111111", "000000000", paired);
        while game.apply(Hint, 0).is_ok() {
            let mv = view(&game).hint.unwrap().id;
            game.apply(if mv.is_pair() { Pair } else { Ring(mv.ring()) }, 0).unwrap();
        }
        let summary = format!("{count} moves, the fewest there can be. You took {count} hints.");
        assert_eq!(view(&game).review.unwrap().summary, summary);
        assert!(saved(&game).len() < 300);
    }
}

#[test]
fn a_refusal_names_the_ring_in_the_way() {
    let mut game = game("10110", "00000", false);
    let blocker = |game: &mut Game, ring| {
        let refusal = game.apply(Ring(ring), 0).unwrap_err();
        game.view(Some(&refusal), &english(), &Settings::default()).blocker
    };
    assert_eq!(
        [3, 4, 5, 6, 0].map(|ring| blocker(&mut game, ring)),
        [Some(2), Some(1), Some(3), None, None]
    );
    assert_eq!(game.apply(Pair, 0), Err(GameRefusal::NotPaired));
    assert_eq!(game.apply(Restart, 0), Err(GameRefusal::NotStarted));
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
    game.apply(Undo, 20_000).unwrap();
    assert_eq!((view(&game).state.to_string(), game.clock(21_000)), ("0011".into(), "0:08".into()));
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
fn any_work_starts_a_stopped_clock_but_not_before_the_first_move() {
    let mut paused = game("111", "000", false);
    assert!(!play(&mut paused, &[Hint]).clock_runs);
    play(&mut paused, &[Ring(1), Ring(3), Undo, Pause]);
    for command in [Undo, Redo, Hint, Ring(3)] {
        let mut game = paused.clone();
        game.apply(command, 60_000).unwrap();
        assert_eq!(game.clock(65_000), "0:05", "{command:?}");
    }
    assert!(!play(&mut paused, &[3, 1, 2, 1].map(Ring)).clock_runs);
    assert!(!play(&mut paused, &[Undo, Undo]).clock_runs);
    assert!(play(&mut paused, &[Ring(1)]).clock_runs);
}

#[test]
fn twenty_rings_are_solved_scrubbed_and_taken_over_in_a_small_save() {
    let mut game = Game::new(Task::taking_off(20));
    assert_eq!(play(&mut game, &[Seek(u32::MAX)]).moves, 699_050);
    // Ring 20 comes off after the first 18 have, in 174,762 moves.
    let taken_over = play(&mut game, &[Seek(174_762), TakeOver, Key('+'), Key('０')]);
    assert_eq!(
        (taken_over.saying.mv.unwrap().name.as_str(), taken_over.playback),
        ("Ring 20 off", None)
    );
    assert!(saved(&game).len() < 350);
}

#[test]
fn watching_never_changes_the_record() {
    let mut dice = ChaCha8Rng::from_seed([4; 32]);
    for moves in [&[2, 2, 1, 3, 1, 2, 1][..], &[2, 2, 1]] {
        let mut game = game("111", "000", false);
        moves.iter().for_each(|&ring| _ = play(&mut game, &[Ring(ring)]));
        let own = play(&mut game, &[Pause]);
        let record = saved(&game);
        play(&mut game, &[Watch]);
        for now in 0..500 {
            let pick = dice.next_u32();
            let commands = [
                Key('a'),
                Watch,
                Tick,
                Tick,
                Undo,
                Redo,
                Hint,
                Seek(pick % 9),
                Gear(pick as usize % 9),
            ];
            game.apply(commands[(pick >> 8) as usize % commands.len()], now * 300).ok();
            assert_eq!(game.apply(Ring(1), now * 300), Err(GameRefusal::Watching));
            assert_eq!(saved(&game), record);
        }
        assert_eq!(play(&mut game, &[StopWatching]), own);
    }
}

#[test]
fn a_playback_keeps_its_speed_however_it_is_ticked() {
    for every in [7, 62, 900] {
        let mut game = Game::new(Task::default());
        play(&mut game, &[Watch, Gear(3)]);
        for now in (0..10_000).step_by(every).chain([10_000]) {
            game.apply(Tick, now).unwrap();
        }
        assert_eq!(view(&game).moves, 80);
    }
}

#[test]
fn a_version_1_save_still_opens() {
    let browser = Browser::default();
    browser.put("game", include_str!("fixtures/game-1.json"));
    let mut tab = browser.open::<Game>("");
    assert_eq!(
        (tab.view().state.to_string(), tab.0.place().clock(2_000_000)),
        ("1010".into(), "1:05".into())
    );
    assert_eq!(
        tab.send([Redo; 6]).view().review.unwrap().summary,
        "12 moves: 2 more than the shortest, 10. You took 1 hint. Auto-solve made 8 moves. You turned back once."
    );
    assert_eq!(tab.send([Undo; 13]).view().state.to_string(), "1011");
}
