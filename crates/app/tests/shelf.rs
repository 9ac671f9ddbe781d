//! Nothing is lost to a link, a reload, a fresh start or another tab.

mod support;

use jiulianhuan_app::backup::{export, restore};
use jiulianhuan_app::draft::{DraftCommand, FormSession};
use jiulianhuan_app::game::{Game, GameCommand};
use jiulianhuan_app::guide::GuideCommand::{Edit, Jump, NewTask, Next, Onward, Start};
use jiulianhuan_app::guide::{Guide, GuideView};
use jiulianhuan_app::quiz::{Mark, Quiz, QuizCommand, QuizPage};
use jiulianhuan_app::store::{Shelved, Storage};
use jiulianhuan_app::task::editor::Edit::{Rings, TapStart};
use jiulianhuan_app::train::{Drill, DrillCommand, Rehearsal, RehearsalCommand, RehearsalMode};
use support::{Browser, Tab, english, link, now};

fn done(tab: &Tab<Guide>) -> u32 {
    match tab.view() {
        GuideView::Follow(view) => view.done,
        _ => panic!("still matching"),
    }
}

fn at_57() -> (Browser, Tab<Guide>) {
    let browser = Browser::default();
    let mut tab = browser.open::<Guide>("from=all-on");
    tab.send([Jump(57)]);
    (browser, tab)
}

#[test]
fn another_task_leaves_the_place_on_the_shelf() {
    let (browser, _) = at_57();
    let mut other = browser.open::<Guide>("from=10110");
    assert_eq!(done(&browser.open("")), 57, "a look at a link is not a visit");
    other.send([Next]);
    assert!(other.offer().unwrap().contains("Move 58 of 341"));
    assert_eq!((done(&browser.open("")), other.recent()), (1, vec!["Move 58 of 341".into()]));
    other.resume(0);
    assert_eq!((done(&other), other.offer(), other.recent().len()), (57, None, 1));
}

#[test]
fn a_fresh_start_on_the_same_task_offers_the_farthest_place() {
    let (browser, mut first) = at_57();
    let mut linked = browser.open::<Guide>("from=all-on&done=10");
    assert!(done(&linked) == 10 && !first.0.catch_up());
    linked.send([Next, NewTask, Start, Next]);
    let mut later = browser.reload(&linked);
    assert_eq!(done(&later), 1);
    assert!(later.offer().unwrap().contains("Move 58"));
    later.0.decline_offer(now());
    assert_eq!(
        (browser.reload(&later).offer(), later.recent()),
        (None, vec!["Move 12 of 341".into(), "Move 58 of 341".into()])
    );
    later.resume(1);
    assert_eq!(
        (done(&later), later.recent()),
        (57, vec!["Move 2 of 341".into(), "Move 12 of 341".into()])
    );
}

#[test]
fn a_tab_that_is_behind_catches_up_and_moves_nothing() {
    let browser = Browser::default();
    let mut stale = browser.open::<Guide>("from=all-on&done=10");
    browser.open::<Guide>("").send([Jump(57)]);
    assert_eq!(done(&browser.reload(&stale)), 57);
    assert_eq!(done(stale.send([Next])), 57);
    assert_eq!(done(stale.send([Next])), 58);
}

#[test]
fn tabs_on_different_tasks_keep_each_others_places() {
    let (browser, mut first) = at_57();
    let mut second = browser.open::<Guide>("n=5");
    second.send([Edit(TapStart(2))]);
    first.send([Next]);
    second.send([Start, Next]);
    assert_eq!(done(first.send([Next])), 59);
    assert_eq!(first.recent(), ["Move 2 of 22"]);
}

#[test]
fn rings_that_are_only_matched_outlast_a_link_until_they_are_started() {
    let browser = Browser::default();
    let mut matching = browser.open::<Guide>("");
    matching.send([Edit(TapStart(3))]);
    let mut linked = browser.open::<Guide>("from=all-on&done=57");
    assert_eq!(browser.reload(&matching).0.place(), matching.0.place());
    for _ in 0..3 {
        linked.resume(0);
    }
    assert_eq!(linked.0.place(), matching.0.place());
    assert_eq!(linked.send([Start]).recent(), ["Move 58 of 341"]);
}

#[test]
fn no_number_of_tasks_or_fresh_starts_pushes_a_place_out() {
    let (browser, mut tab) = at_57();
    for step in 1..=20 {
        tab.send([NewTask, Edit(Rings(8)), Edit(Rings(9)), Start, Jump(step)]);
    }
    for rank in 2..=101 {
        browser.open::<Guide>(&format!("from=rank:{rank}")).send([Next]);
    }
    let recent = browser.open::<Guide>("").recent();
    assert_eq!((recent.len(), recent[119].as_str()), (120, "Move 58 of 341"));
}

#[test]
fn a_place_goes_on_the_users_word_and_a_result_never() {
    let (browser, _) = at_57();
    browser.open::<Guide>("from=1").send([Next]);
    let mut tab = browser.open::<Guide>("from=111&done=1");
    let names = [tab.row(0), tab.row(1)];
    names.iter().for_each(|name| tab.0.remove(name));
    assert_eq!(browser.reload(&tab).recent(), ["Finished"]);
    tab.0.undo_remove(&names[0]);
    assert_eq!(browser.reload(&tab).recent(), ["Move 58 of 341", "Finished"]);
}

#[test]
fn a_move_reads_and_writes_as_much_with_many_places_as_with_none() {
    let traffic = |others: u32| {
        let browser = Browser::default();
        for rank in 2..others {
            browser.open::<Guide>(&format!("from=rank:{rank}&done=1")).send([Next]);
        }
        let mut tab = browser.open::<Guide>("from=all-on&done=10");
        tab.0.decline_offer(now());
        tab.send([Next]).offer();
        browser.traffic.set(0);
        tab.send([Next]).offer();
        browser.traffic.get()
    };
    // The dates of the saves may differ by some digits.
    assert!(traffic(200).abs_diff(traffic(0)) < 20);
}

#[test]
fn work_goes_on_in_a_full_store_and_is_saved_once_there_is_room() {
    let (browser, _) = at_57();
    browser.fill(0);
    let mut tab = browser.open::<Guide>("from=111");
    assert_eq!(done(tab.send([Next, Next])), 2);
    assert!(browser.held("guide").is_some() && done(&browser.new_page().open("")) == 57);
    tab.0.remove(&tab.row(0));
    assert!(browser.held("guide").is_none() && done(&browser.new_page().open("")) == 2);

    browser.open::<Game>("n=1").send([GameCommand::Ring(1)]);
    assert!(!browser.new_page().open::<Game>("n=1").view().finished);
    browser.quota.set(None);
    tab.send([Next]);
    assert!(browser.new_page().open::<Game>("n=1").view().finished);
}

#[test]
fn a_look_back_through_a_solved_game_is_no_second_result() {
    use GameCommand::{Redo, Restart, Ring, Undo};
    let mut tab = Browser::default().open::<Game>("n=2");
    tab.send([Ring(2), Ring(1), Undo, Undo, Redo, Redo, Undo, Ring(1), Restart, Undo, Restart]);
    assert_eq!(tab.recent().len(), 1);
    tab.0.send(Ring(2), 0);
    tab.0.send(Ring(1), 5000);
    assert_eq!(tab.send([Restart]).recent().len(), 2);
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_even_in_mid_visit() {
    let (browser, mut tab) = at_57();
    let newer = r#"{"format":"jiulianhuan/guide","version":99,"data":0}"#;
    let name = browser.names("guide").remove(0);
    browser.put(&name, newer);
    assert_eq!(done(tab.send([Next])), 58);
    assert_eq!(browser.read(&format!("Newer.{name}")).as_deref(), Some(newer));
}

/// Does `work`, leaves for `elsewhere`, and finds the work after a reload and on the shelf.
fn survives<A: Shelved + PartialEq + std::fmt::Debug>(
    query: &str,
    work: Vec<A::Command>,
    elsewhere: (&str, A::Command),
    reached: &str,
) {
    let browser = Browser::default();
    let mut tab = browser.open::<A>(query);
    work.into_iter().for_each(|command| tab.0.send(command, 0));
    let mut place = tab.0.place().clone();
    place.reopen();
    assert_eq!(*browser.reload(&tab).0.place(), place);
    assert_eq!(*browser.open::<A>("").0.place(), place);
    let mut other = browser.open::<A>(elsewhere.0);
    assert_eq!(other.send([elsewhere.1]).recent(), [reached]);
    other.take_offer();
    assert_eq!(*other.0.place(), place);
}

#[test]
fn every_activity_survives() {
    let moves = [1, 3, 1].map(GameCommand::Ring).into();
    survives::<Game>("n=5", moves, ("n=4", GameCommand::Ring(2)), "3 moves made");

    use RehearsalCommand::{Begin, Peek, Tap};
    let said = vec![Begin(RehearsalMode::Memory), Tap(1), Tap(9), Tap(3), Peek];
    survives::<Rehearsal>("n=9", said, ("n=3&mode=follow", Tap(1)), "2 of 341 moves · 1 slip");

    let turns = vec![QuizCommand::GiveUp, QuizCommand::Next, QuizCommand::Reply(0, "1".into())];
    survives::<Quiz>("seed=7", turns, ("seed=8", QuizCommand::GiveUp), "Question 2 of 8");
}

#[test]
fn an_earlier_answer_reopens_as_it_was_given_and_cannot_be_changed() {
    use QuizCommand::{Check, GiveUp, Next, Reopen, Reply};
    let browser = Browser::default();
    let open = || browser.open::<Quiz>("seed=7&count=3");
    let shown = || match open().view().page {
        QuizPage::Question { index, replies, mark, .. } => (index, replies.concat(), mark),
        other => panic!("{other:?}"),
    };
    open().send([Reply(0, "999步".into()), Check, Next, GiveUp, Next, Reply(0, "1".into())]);
    open().send([Reopen(0), Reply(0, "5".into()), Check, GiveUp, Reopen(2)]);
    assert_eq!(shown(), (0, "999步".into(), Some(Mark::Wrong)));
    open().send([Next, Next]);
    assert_eq!(shown(), (2, "1".into(), None));
    assert_eq!(open().send([GiveUp, Next, Reopen(0), Next]).view().heading, "0 of 3 right");
}

#[test]
fn a_finished_task_is_resumed_by_a_link_and_begun_again_when_asked() {
    let browser = Browser::default();
    let mut quiz = browser.open::<Quiz>("seed=7&count=1");
    quiz.send([QuizCommand::GiveUp, QuizCommand::Next]);
    assert_eq!(browser.open::<Quiz>("seed=7&count=1").view().heading, "0 of 1 right");
    assert_eq!(quiz.send([QuizCommand::Retry]).view().heading, "Question 1 of 1");

    use GameCommand::{Begin, Edit, Ring, SetUp};
    browser.open::<Game>("n=1").send([Ring(1)]);
    assert!(browser.open::<Game>("n=1").view().finished);
    assert!(!browser.open::<Game>("n=2").send([SetUp, Edit(Rings(1)), Begin]).view().finished);

    let mut rhyme = browser.open::<Rehearsal>("n=1&mode=follow");
    let again = RehearsalCommand::Begin(RehearsalMode::Follow);
    assert_eq!(rhyme.send([RehearsalCommand::Next, again]).view().done, 0);
    assert_eq!(done(browser.open("from=1").send([Next, Onward, Next, Onward])), 0);
}

#[test]
fn each_drill_has_its_score_and_a_cleared_one_comes_back() {
    use DrillCommand::{Another, ClearScore, Rings, Take};
    let browser = Browser::default();
    let mut tab = browser.open::<Drill>("");
    // The second answer to a fork, and the second call for another, do nothing.
    tab.send([Take(0), Take(1), Another, Another, Take(1)]);
    let score = tab.view().score;
    assert!(score.contains("of 2 right") && browser.reload(&tab).view().score == score);
    assert_eq!(tab.send([Rings(5)]).view().asked, 0);
    assert_eq!(tab.send([Rings(9)]).view().score, score);
    assert_eq!(tab.send([ClearScore]).view().asked, 0);
    tab.take_offer();
    assert_eq!(tab.view().score, score);
}

fn open_form(browser: &Browser, query: &str) -> FormSession {
    browser.form(link(query), false)
}

fn type_in(form: &mut FormSession, query: &str) {
    form.send(DraftCommand::Type(link(query)), now());
}

fn resume_latest(form: &mut FormSession) {
    form.resume(&form.recent(&english()).0[0].name, now());
}

#[test]
fn typed_words_outlast_links_and_files() {
    let browser = Browser::default();
    type_in(&mut open_form(&browser, ""), "text=mine");
    let mut form = open_form(&browser, "text=linked");
    for file in ["text=file", "text=another"] {
        form.send(DraftCommand::Replace(link(file)), now());
    }
    assert_eq!(browser.form(form.link(), true).link(), link("text=another"));
    type_in(&mut form, "text=ours");
    let mut form = open_form(&browser, "text=linked");
    form.resume(&form.shelf_view(&english()).offer.unwrap().name, now());
    assert_eq!(form.link(), link("text=ours"));
    resume_latest(&mut form);
    assert_eq!(form.link(), link("text=mine"));

    type_in(&mut form, &format!("text={}", "1".repeat(1 << 20)));
    assert!(browser.held("draft.check").is_some());
    assert_eq!(open_form(&browser.new_page(), "").link(), link("text=mine"));
}

#[test]
fn a_draft_that_is_restored_again_leaves_what_was_typed_into_it_since() {
    let browser = Browser::default();
    let mut form = open_form(&browser, "");
    type_in(&mut form, "text=backed up");
    let file = export(&browser);
    for text in ["text=first", "text=second"] {
        type_in(&mut form, text);
        restore(&browser, &file).unwrap();
        let mut rows = form.recent(&english()).0.into_iter();
        form.resume(&rows.find(|row| row.label.task == "backed up").unwrap().name, now());
    }
    let others: Vec<_> = form.recent(&english()).0.into_iter().map(|row| row.label.task).collect();
    assert_eq!(others, ["second", "first"]);
}

#[test]
fn tabs_follow_one_draft_but_two_links_stay_apart() {
    let browser = Browser::default();
    let (mut first, mut twin) = (open_form(&browser, "seed=1"), open_form(&browser, ""));
    type_in(&mut first, "title=A");
    assert!(twin.catch_up() && twin.link() == link("seed=1&title=A"));

    let mut second = open_form(&browser, "seed=2");
    type_in(&mut second, "title=B");
    assert_eq!(browser.form(link("seed=1"), true).link(), link("seed=1&title=A"));
    type_in(&mut first, "title=C");
    assert!(!second.catch_up());
    assert_eq!([first.link(), second.link()], [link("seed=1&title=C"), link("seed=2&title=B")]);
    resume_latest(&mut first);
    assert_eq!(first.link(), second.link());
}
