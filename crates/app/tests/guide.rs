mod support;

use jiulianhuan::{Route, State};
use jiulianhuan_app::guide::GuideCommand::{Back, Cancel, Edit, Lost, Next, Start};
use jiulianhuan_app::guide::{FollowView, Guide, GuideView};
use jiulianhuan_app::task::editor::Edit::{Goal, RandomStart, Rings, Start as From, TapStart};
use jiulianhuan_app::task::editor::{Editor, random_start};
use jiulianhuan_app::task::list::rows;
use jiulianhuan_app::task::{Preset, Task};
use jiulianhuan_app::{Lang, Messages};
use support::{Browser, Tab, english, link};

fn at(done: u32) -> Tab<Guide> {
    Browser::default().open(&format!("from=all-on&done={done}"))
}

fn following(tab: &Tab<Guide>) -> Box<FollowView> {
    let GuideView::Follow(view) = tab.view() else { panic!("still matching") };
    view
}

#[test]
fn milestones_and_safe_places_are_the_published_ones() {
    let list = rows(&Task::default(), 0, 400, &english());
    let for_good: Vec<_> = list.iter().filter(|row| row.for_good).map(|row| row.step).collect();
    assert_eq!(for_good, [86, 214, 278, 310, 326, 334, 338, 340, 341]);

    let view = |done| following(&at(done));
    assert_eq!(view(74).milestone.unwrap(), "Ring 9 comes off for good in 12 moves.");
    assert_eq!((0..24).filter(|&done| view(done).safe_to_pause).collect::<Vec<_>>(), [6, 14, 22]);
    assert!(view(341).next.is_none());
}

#[test]
fn steps_stop_at_both_ends_and_while_matching() {
    assert_eq!(following(at(0).send([Back, Next])).done, 1);
    assert_eq!(following(at(341).send([Next, Back])).done, 340);
    assert_eq!(following(at(9).send([Lost, Next, Edit(TapStart(4)), Cancel])).done, 9);
}

#[test]
fn a_lost_place_is_found_and_named() {
    for (rank, done, words) in [
        (300, 41, "just where"),
        (310, 31, "10 moves behind"),
        (295, 46, "5 moves ahead"),
        (400, 0, "100 moves behind"),
    ] {
        let (mut tab, real) = (at(41), State::from_rank(9, rank).unwrap());
        let taps: Vec<_> = following(&tab).state.differences(&real).collect();
        tab.send([Lost]).send(taps.into_iter().map(|ring| Edit(TapStart(ring)))).send([Start]);
        let view = following(&tab);
        assert_eq!((view.done, view.state), (done, real));
        assert!(view.remark.as_ref().unwrap().text.contains(words), "{:?}", view.remark);
        assert!(!following(tab.send([Next])).remark.unwrap().text.contains(words));
    }
}

#[test]
fn choosing_for_one_end_what_the_other_is_leaves_something_to_do() {
    let presets = [Preset::AllOn, Preset::AllOff, Preset::Hardest];
    for rings in 1..=4 {
        for (start, goal) in presets.into_iter().flat_map(|start| presets.map(|goal| (start, goal)))
        {
            for edits in [[From(start), Goal(goal)], [Goal(goal), From(start)]] {
                let mut editor = Editor::new(Task::taking_off(rings));
                edits.into_iter().for_each(|edit| editor.edit(edit, 0));
                let Task { from, to, .. } = editor.task;
                let [start, goal] = [start, goal].map(|preset| preset.state(rings));
                assert!(
                    from != to
                        && if matches!(edits[1], Goal(_)) { to == goal } else { from == start }
                );
            }
        }
    }
}

#[test]
fn a_random_start_follows_its_seed_and_is_never_the_goal() {
    let goal = State::all_off(3);
    let drawn: std::collections::BTreeSet<_> =
        (0..100).map(|seed| random_start(&goal, seed).to_string()).collect();
    assert!(drawn.len() == 7 && !drawn.contains("000"));

    let mut editor = Editor::new(Task::default());
    editor.edit(RandomStart, 6);
    editor.edit(Rings(20), 7);
    assert_eq!(editor.task.from, random_start(&State::all_off(20), 7));
    assert_ne!(editor.task.from, random_start(&State::all_off(20), 8));
}

#[test]
fn every_small_task_survives_its_link() {
    let messages = Messages::new(Lang::default());
    for rings in 1..=4 {
        let states = || (0..1 << rings).map(move |int| State::from_int(rings, int).unwrap());
        for route in
            states().flat_map(|from| states().map(move |to| Route::new(&from, &to).unwrap()))
        {
            for task in [Task::from(&route), Task::from(&route.paired())] {
                assert_eq!(Task::from_link(&task.link(), &messages), Ok(task));
            }
        }
    }
    assert_eq!(Task::default().link(), link("from=all-on"));
}

#[test]
fn a_huge_power_in_a_link_is_refused_without_being_worked_out() {
    let open = |from: &str| Task::from_link(&link(&format!("from={from}")), &english());
    // Working one out would lead to a complaint about the number of rings.
    for from in ["rank:3^6000000", "int：３＾６，０００，０００", "rank:2^20"] {
        assert!(open(from).unwrap_err().cause.contains("20 binary digits"), "{from}");
    }
    for from in ["rank:2^19", "rank:3^12", "rank:1^6000000"] {
        assert!(open(from).is_ok(), "{from}");
    }
}

#[test]
fn the_time_left_comes_from_their_own_steps() {
    let left_after = |gaps_ms: &[u64]| {
        let (mut tab, mut time) = (at(40 - gaps_ms.len() as u32), support::now());
        for gap in [&0].into_iter().chain(gaps_ms) {
            time += gap;
            tab.0.send(Next, time);
        }
        following(&tab).time_left
    };
    // 300 moves are left each time.
    assert_eq!(left_after(&[1000; 3]), None);
    assert_eq!(left_after(&[1000; 8]).unwrap(), "5 min");
    assert_eq!(left_after(&[6000, 10_000, 6000, 10_000]).unwrap(), "40 min");
    assert_eq!(left_after(&[100; 20]), None, "paging through");
    assert_eq!(left_after(&[1000, 1000, 600_000, 1000, 1000]).unwrap(), "5 min", "a break");
    assert_eq!(
        left_after(&[&[1000; 29][..], &[50_000]].concat()).unwrap(),
        "6 min",
        "a look at the demonstration"
    );
}
