use jiulianhuan::{Route, State};
use jiulianhuan_app::guide::Guide;
use jiulianhuan_app::task::list::rows;
use jiulianhuan_app::task::{Task, TaskLink};
use jiulianhuan_app::{Lang, Messages};

fn task(from: &str) -> Task {
    Task::from(&from.parse::<State>().unwrap().solve())
}

#[test]
fn milestones_and_safe_places_are_the_published_ones() {
    let messages = Messages::new(Lang::En);
    let list = rows(&task("all-on"), 0, 400, &messages);
    let for_good: Vec<_> = list.iter().filter(|row| row.for_good).map(|row| row.step).collect();
    assert_eq!(for_good, [86, 214, 278, 310, 326, 334, 338, 340, 341]);

    let view = |done| Guide { task: task("all-on"), done }.view(1000, &messages);
    assert_eq!(view(74).milestone.unwrap(), "Ring 9 comes off for good in 12 moves.");
    assert_eq!((0..24).filter(|&done| view(done).safe_to_pause).collect::<Vec<_>>(), [6, 14, 22]);
    assert!(view(341).next.is_none());
}

#[test]
fn a_lost_place_is_found_and_named() {
    let messages = Messages::new(Lang::En);
    let guide = Guide { task: task("all-on"), done: 41 };
    for (rank, done, words) in [
        (300, 41, "just where"),
        (310, 31, "backwards by 10"),
        (295, 46, "5 moves ahead"),
        (400, 0, "backwards by 100"),
    ] {
        let matched = task(&format!("rank:{rank}"));
        let found = guide.find(&matched, &messages);
        assert_eq!((found.guide.done, found.guide.view(0, &messages).state), (done, matched.from));
        assert!(found.message.contains(words), "{}", found.message);
    }
}

#[test]
fn every_small_task_survives_its_link() {
    let messages = Messages::new(Lang::En);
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
    assert_eq!(
        task("all-on").link(),
        TaskLink { from: Some("all-on".into()), ..TaskLink::default() }
    );
}

#[test]
fn a_huge_power_in_a_link_is_refused_without_being_worked_out() {
    let open = |from: &str| {
        let link = TaskLink { from: Some(from.into()), ..TaskLink::default() };
        Task::from_link(&link, &Messages::new(Lang::En))
    };
    // Working one out would lead to a complaint about the number of rings.
    for from in ["rank:3^6000000", "int：３＾６，０００，０００", "rank:2^20"] {
        assert!(open(from).unwrap_err().cause.contains("20 binary digits"), "{from}");
    }
    for from in ["rank:2^19", "rank:3^12", "rank:1^6000000"] {
        assert!(open(from).is_ok(), "{from}");
    }
}
