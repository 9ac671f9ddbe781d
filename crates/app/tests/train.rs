//! The rhymes against the solver, and the drill's reasons.

mod support;

use std::collections::BTreeSet;

use jiulianhuan::{Heading, Move, Route, State};
use jiulianhuan_app::task::rhyme::Rhyme;
use jiulianhuan_app::train::{Aim, Fork, Recital, Rehearsal, RehearsalCommand, RehearsalMode};
use jiulianhuan_app::{Lang, Messages};
use support::Browser;

/// Says the rhyme round and round from where it comes in, knowing nothing of the route.
fn chant(rhyme: Rhyme, from: &State, heading: Heading, goal: &State) -> Vec<Option<Move>> {
    let mut state = from.clone();
    let cues = rhyme.cues().iter().cycle().skip(rhyme.beat(from, heading));
    cues.take(2000)
        .map_while(|cue| {
            let mv = (state != *goal).then(|| cue.move_in(&state))?;
            if let Some(mv) = mv {
                state.apply(mv).unwrap();
            }
            Some(mv)
        })
        .collect()
}

#[test]
fn every_rhyme_is_the_shortest_way_from_every_state() {
    for rings in 1..=9 {
        for bits in 0..1 << rings {
            let from: State = (0..rings).map(|ring| bits >> ring & 1 == 1).collect();
            for goal in [State::all_off(rings), State::all_on(rings), State::hardest(rings)] {
                for rhyme in Rhyme::ALL {
                    let route = Route::new(&from, &goal).unwrap().with_play(rhyme.play());
                    let Some(heading) = route.heading() else { continue };
                    let shortest: Vec<_> = route.moves().map(Some).collect();
                    assert_eq!(chant(rhyme, &from, heading, &goal), shortest, "{rhyme:?} {from}");
                }
            }
        }
    }
}

fn words(rhyme: Rhyme, rings: usize, aim: Aim, count: u32) -> String {
    let chinese = Messages::new(Lang::negotiate(["zh"]));
    let word = |done| Recital { rhyme, from: State::all_on(rings), aim, done }.view(&chinese).word;
    (0..count).map_while(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_openings_are_the_traditional_ones() {
    for odd in [5, 7, 9] {
        assert_eq!(
            words(Rhyme::EightStep, odd, Aim::AllOff, 7),
            "一 三 一 二 一 钗头双连下第二 一"
        );
        assert_eq!(words(Rhyme::Twenty, odd, Aim::AllOff, 2), "下一个 再动后一个");
        assert_eq!(words(Rhyme::TwoStep, odd, Aim::AllOff, 2), "板上第一环 钗头第二环");
    }
    for even in [4, 6, 8] {
        assert_eq!(words(Rhyme::EightStep, even, Aim::AllOff, 4), "二 一 钗头双连下第二 一");
        assert_eq!(words(Rhyme::Twenty, even, Aim::AllOff, 3), "下俩 再动后一个 上俩");
    }
    assert_eq!(words(Rhyme::EightStep, 9, Aim::Round, 3), "二 一 钗头双连下第二");
}

#[test]
fn carrying_on_from_nine_on_takes_681_moves_and_one_skip() {
    let (from, english) = (State::all_on(9), Messages::new(Lang::default()));
    for rhyme in Rhyme::ALL {
        let chanted = chant(rhyme, &from, Heading::Away, &State::all_off(9));
        assert_eq!(chanted.iter().filter(|mv| mv.is_none()).count(), 1);
        assert_eq!(chanted.iter().flatten().flat_map(|mv| mv.singles()).count(), 681);

        let at = |done| Recital { rhyme, from: from.clone(), aim: Aim::Round, done }.view(&english);
        let cues = Recital { rhyme, from: from.clone(), aim: Aim::Round, done: 0 }.cues();
        let end = at(cues);
        let shown: Vec<_> = (0..cues).map(|done| at(done).next.map(|mv| mv.id)).collect();
        assert_eq!(shown, chanted);
        assert_eq!((end.state, end.word, end.made), (State::all_off(9), None, end.total));
        assert_eq!(end.total as usize, chanted.len() - 1);
    }
}

#[test]
fn every_word_is_lit_in_its_turn_in_both_languages() {
    for lang in Lang::all() {
        let messages = Messages::new(lang);
        for (rhyme, count) in Rhyme::ALL.into_iter().zip([4, 9, 6]) {
            let mut lit = BTreeSet::new();
            for rings in 1..=5 {
                let from = State::all_off(rings);
                for done in 0..70 {
                    let recital = Recital { rhyme, from: from.clone(), aim: Aim::Round, done };
                    let view = recital.view(&messages);
                    let words = view.verse.concat();
                    assert_eq!((words.len(), view.word.is_some()), (count, done < recital.cues()));
                    assert!(
                        words
                            .iter()
                            .all(|word| word.chinese.is_none() == lang.tag().starts_with("zh"))
                    );
                    let skips = view.word.is_some() && view.next.is_none();
                    assert_eq!(skips, done * 2 + 1 == recital.cues(), "{recital:?}");
                    lit.extend((0..count).filter(|&place| words[place].lit));
                }
            }
            assert_eq!(lit.len(), count);
        }
    }
}

#[test]
fn a_slip_is_explained() {
    let english = Messages::new(Lang::default());
    let recital =
        Recital { rhyme: Rhyme::Twenty, from: State::all_on(4), aim: Aim::AllOff, done: 0 };
    let slip = |ring| recital.slip(ring, &english);
    assert_eq!(slip(Some(2)), None);
    assert!(slip(Some(1)).unwrap().contains("go together"));
    assert!(slip(Some(3)).unwrap().contains("until ring 1 is off"));
    assert!(slip(None).unwrap().ends_with("You are at “both off”."));
    let dead_end = Recital { from: State::hardest(4), aim: Aim::Round, ..recital };
    assert_eq!(dead_end.slip(None, &english), None);
    assert!(dead_end.slip(Some(1), &english).is_some());
}

#[test]
fn from_memory_each_word_costs_at_most_one_slip_and_a_peek_is_not_one() {
    use RehearsalCommand::{Next, Peek, Tap};
    let mut tab = Browser::default().open::<Rehearsal>("n=3&mode=memory");
    let view = tab.send([Next, Tap(2), Tap(3), Peek]).view();
    assert_eq!((view.done, view.slips, view.asking), (0, 1, false));
    let view = tab.send([Tap(1), Peek, Tap(3), Tap(1), Tap(2), Tap(1), Tap(1)]).view();
    assert_eq!((view.done, view.slips, view.peeks, view.slip), (5, 1, 1, None));
    let view =
        tab.send([RehearsalCommand::Begin(RehearsalMode::Memory), Peek, Peek, Tap(2)]).view();
    assert_eq!((view.slips, view.peeks), (1, 1));
}

#[test]
fn the_drills_reason_names_the_move_that_gets_nearer() {
    let english = Messages::new(Lang::default());
    for (goal, forks) in [(State::all_off(5), 30), (State::all_on(5), 29)] {
        let distance = |state: &State| Route::new(state, &goal).unwrap().len();
        let mut seen = BTreeSet::new();
        for seed in 0..400 {
            let fork = Fork::new(&Fork::draw(&goal, seed), &english);
            for way in &fork.ways {
                let mut after = fork.state.clone();
                after.apply(way.mv.id).unwrap();
                assert_eq!(way.right, distance(&after) < distance(&fork.state));
            }
            assert_eq!(
                fork.ways[0].right,
                fork.reason.ends_with("ring 1 moves."),
                "{}",
                fork.state
            );
            seen.insert(fork.state.to_string());
        }
        assert_eq!(seen.len(), forks);
    }
}
