//! What users have stored must open in every later version. The fixtures are never edited.

mod support;

use std::fs;
use std::path::Path;
use std::rc::Rc;

use jiulianhuan_app::backup::{export, restore};
use jiulianhuan_app::course::Course;
use jiulianhuan_app::draft::Drafts;
use jiulianhuan_app::game::{Game, GameCommand};
use jiulianhuan_app::guide::{Guide, GuideCommand};
use jiulianhuan_app::hearing::TaughtWords;
use jiulianhuan_app::quiz::Quiz;
use jiulianhuan_app::stopwatch::{Solve, Stopwatch, TimerSession, Times};
use jiulianhuan_app::store::{
    Backup, Entries, FileFault, Saved, Settings, Shelved, Unreadable, open, seal,
};
use jiulianhuan_app::train::{Drill, Rehearsal};
use serde_json::Value;
use support::{Browser, english, link};

fn fixture(format: &str, version: u32) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/fixtures/{format}-{version}.json")),
    )
    .unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Whether `new` is `old`, perhaps with more fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(name, old)| keeps(new.get(name).unwrap_or(&Value::Null), old))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

/// Whether `old` stands somewhere in `new`, with every field that it had.
fn holds(new: &Value, old: &Value) -> bool {
    keeps(new, old)
        || match new {
            Value::Object(fields) => fields.values().any(|inner| holds(inner, old)),
            Value::Array(items) => items.iter().any(|inner| holds(inner, old)),
            _ => false,
        }
}

/// The places of a save from when each activity had one shelf, or else all of its data.
fn parts(save: &Value) -> Vec<&Value> {
    let Some(slots) = save["data"]["slots"].as_array() else { return vec![&save["data"]] };
    let earlier = slots.iter().flat_map(|slot| slot["earlier"].as_array().unwrap());
    slots.iter().map(|slot| &slot["place"]).chain(earlier).collect()
}

fn keeps_its_promise<T: Saved>() {
    for version in 1..=T::VERSION {
        let text = fixture(T::FORMAT, version);
        let opened = open::<T>(&text).unwrap_or_else(|why| panic!("{why:?}: {text}"));
        for part in parts(&json(&text)) {
            assert!(holds(&json(&seal(&opened)), part), "this was lost: {part}");
        }
    }
    let text = fixture(T::FORMAT, T::VERSION);
    assert_eq!(open::<T>(&text[..50]).err(), Some(Unreadable::Damaged));
    for (version, why) in [(0, Unreadable::Damaged), (T::VERSION + 1, Unreadable::Newer)] {
        let mut stored = json(&text);
        stored["version"] = version.into();
        assert_eq!(open::<T>(&stored.to_string()).err(), Some(why));
    }
}

#[test]
fn every_format_opens_whole() {
    keeps_its_promise::<Entries<Guide>>();
    keeps_its_promise::<Entries<Game>>();
    keeps_its_promise::<Entries<Course>>();
    keeps_its_promise::<Entries<Rehearsal>>();
    keeps_its_promise::<Entries<Drill>>();
    keeps_its_promise::<Entries<Quiz>>();
    keeps_its_promise::<Drafts>();
    keeps_its_promise::<Settings>();
    keeps_its_promise::<Stopwatch>();
    keeps_its_promise::<Times>();
    keeps_its_promise::<TaughtWords>();
    keeps_its_promise::<Backup>();
}

#[test]
fn a_setting_that_a_save_lacks_is_the_usual_one() {
    let (opened, old) = (open::<Settings>(&fixture("settings", 1)), json(&fixture("settings", 1)));
    let mut expected = json(&seal(&Settings::default()));
    expected["data"].as_object_mut().unwrap().extend(old["data"].as_object().unwrap().clone());
    assert_eq!(json(&seal(&opened.unwrap())), expected);
}

fn refuses<T: Saved>(version: u32, damage: &[(&str, &str)]) {
    for (good, bad) in damage {
        let text = fixture(T::FORMAT, version).replace(good, bad);
        assert_eq!(open::<T>(&text).err(), Some(Unreadable::Damaged), "{} {bad}", T::FORMAT);
    }
}

#[test]
fn a_place_that_the_rules_do_not_bear_out_is_refused() {
    refuses::<Entries<Guide>>(1, &[("57", "140"), ("001001111", "0010011110"), ("guide", "game")]);
    refuses::<Entries<Guide>>(2, &[("57", "342"), ("10101\"", "101\"")]);
    refuses::<Entries<Rehearsal>>(1, &[("200", "2000"), ("10110", &"1".repeat(21))]);
    refuses::<Entries<Drill>>(1, &[(":7", ":2"), (":9", ":13"), ("all-on", "hardest")]);
    refuses::<Entries<Quiz>>(1, &[("\"8\"", "\"4\""), (":5", ":6"), (":5", ":3")]);
    refuses::<Entries<Course>>(
        1,
        &[("five", "seven"), ("12-20", "12-21"), ("stars\":2", "stars\":4")],
    );
    refuses::<Stopwatch>(2, &[("{\"rings\":7", "{\"rings\":0"), ("61239", "0")]);
    refuses::<Entries<Game>>(
        1,
        &[
            (r#""done":6"#, r#""done":13"#),
            (r#""current":1"#, r#""current":2"#),
            (r#""to":"0011""#, r#""to":"00110""#),
            (r#""to":"0011""#, r#""to":"0111""#),
            (r#""to":"0000","paired""#, r#""to":"0010","paired""#),
            (r#""from":"1111""#, r#""from":"111""#),
        ],
    );
}

#[test]
fn a_backup_restores_whole_and_twice_is_as_once() {
    let (browser, file) = (Browser::default(), fixture("backup", 1));
    let mut exported = Vec::new();
    for _ in 0..2 {
        restore(&browser, &file).unwrap();
        exported.push(json(&export(&browser)));
    }
    assert_eq!(exported[0], exported[1]);
    for (name, save) in json(&file)["data"]["saves"].as_object().unwrap() {
        // A run is not restored.
        for part in parts(save).into_iter().filter(|_| name != "stopwatch") {
            assert!(holds(&exported[0]["data"]["saves"][name], part), "{name}: {part}");
        }
    }
}

/// What a first visit shows of a save that a release left in the browser, and then a second.
fn left_by_a_release<A: Shelved>(version: u32) -> Vec<String> {
    let browser = Browser::default();
    browser.put(A::FORMAT, &fixture(A::FORMAT, version));
    let visit = || {
        let tab = browser.open::<A>("");
        [vec![tab.0.place().label(&english()).reached], tab.recent()].concat()
    };
    let first = visit();
    assert_eq!(first, visit());
    // With no room to convert it, it is shown all the same.
    let full = Browser::default();
    full.put(A::FORMAT, &fixture(A::FORMAT, version));
    full.fill(0);
    assert_eq!(full.open::<A>("").recent(), first[1..]);
    first
}

#[test]
fn what_each_release_left_in_a_browser_is_there_to_go_on_with() {
    assert_eq!(left_by_a_release::<Guide>(1), ["Move 58 of 139"]);
    assert_eq!(left_by_a_release::<Guide>(3), ["Move 7 of 341", "Move 87 of 341"]);
    assert_eq!(left_by_a_release::<Game>(1), ["6 moves made"]);
    assert_eq!(left_by_a_release::<Game>(3), ["6 moves made"]);
    assert_eq!(left_by_a_release::<Course>(1), ["3 moves made", "7 moves made", "★★☆"]);
    assert_eq!(left_by_a_release::<Rehearsal>(2), ["199 of 510 moves · 3 slips"]);
    assert_eq!(left_by_a_release::<Drill>(1), ["9 of 12 right · 4 in a row"]);
    assert_eq!(left_by_a_release::<Quiz>(2), ["Question 6 of 8"]);

    let browser = Browser::default();
    browser.put("draft.check", &fixture("draft", 1));
    assert_eq!(browser.form(link(""), false).link().get("set"), Some("own"));
}

#[test]
fn a_solved_game_is_restored_beside_a_move_in_the_same_task() {
    let (phone, desk) = (Browser::default(), Browser::default());
    phone.open::<Game>("n=2").send([2, 1].map(GameCommand::Ring));
    desk.open::<Game>("n=2").send([GameCommand::Ring(1)]);
    restore(&desk, &export(&phone)).unwrap();
    let tab = desk.open::<Game>("n=2");
    assert_eq!((tab.view().moves, tab.recent()), (1, vec!["Solved in 2 moves · 0:00".into()]));
}

#[test]
fn a_restore_that_does_not_fit_changes_nothing_and_says_so() {
    let browser = Browser::default();
    browser.open::<Guide>("from=all-on&done=9");
    browser.fill(1000);
    let before = browser.copy().stored;
    assert_eq!(restore(&browser, &fixture("backup", 1)), Err(FileFault::NotSaved));
    assert!(browser.stored == before && browser.held.borrow().is_empty());
}

#[test]
fn a_restore_takes_nothing_away() {
    let browser = Browser::default();
    browser.open::<Guide>("from=all-on&done=9");
    browser.open::<Guide>("from=111").send([GuideCommand::Next]);
    let own = Solve { started: 1, rings: 9, ms: 5, ..Solve::default() };
    browser.put("times", &seal(&Times::from_iter([own.clone()])));
    restore(&browser, &fixture("backup", 1)).unwrap();

    let places = [
        "Move 10 of 341",
        "Move 4 of 341",
        "Move 58 of 341",
        "Move 21 of 139",
        "Matched, but not started",
    ];
    assert_eq!(browser.open::<Guide>("").recent(), places);
    let times = TimerSession::open(Rc::new(browser)).timer.times;
    assert!(times.solves().len() == 8 && times.solves().contains(&own));
}

#[test]
fn one_old_save_is_restored_and_a_file_with_any_fault_is_not() {
    let (browser, file) = (Browser::default(), fixture("backup", 1));
    for (bad, fault) in [
        (file.replace("21500", "0"), FileFault::Save("times".into())),
        (file.replace("times\",\"version\":1", "times\",\"version\":9"), FileFault::Newer),
        (file.replace("\"drill\":", "\"league\":"), FileFault::Newer),
        (file[..60].into(), FileFault::Broken { line: 1, column: 60 }),
        (r#"{"format":"other","version":1,"data":0}"#.into(), FileFault::Other),
        (String::new(), FileFault::Other),
    ] {
        assert_eq!(restore(&browser, &bad), Err(fault));
        assert!(browser.stored.borrow().is_empty());
    }
    restore(&browser, &format!("\u{FEFF}{}", fixture("guide", 1))).unwrap();
    assert_eq!(browser.open::<Guide>("from=1").recent(), ["Move 58 of 139"]);
}
