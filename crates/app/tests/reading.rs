//! Reading a toy by questions. The toy is bits that obey the bare rules, and the guide never sees them.

mod support;

use jiulianhuan::State;
use jiulianhuan_app::game::GameCommand::Ring;
use jiulianhuan_app::guide::GuideCommand::{self, Cancel, Edit, Next, Read, Start, Stuck};
use jiulianhuan_app::guide::{Answer, Guide, GuideView, Question};
use jiulianhuan_app::store::{Activity, Settings, Shelved};
use jiulianhuan_app::task::editor::Edit::{Rings, TapStart};
use jiulianhuan_app::task::{Preset, Task};
use support::english;
use support::search::moved;

fn state(rings: usize, toy: usize) -> State {
    (0..rings).map(|bit| toy >> bit & 1 == 1).collect()
}

fn view(guide: &Guide) -> GuideView {
    guide.view(None, &english(), &Settings::default())
}

fn send(guide: &mut Guide, command: GuideCommand) {
    guide.apply(command, 0).unwrap();
}

/// Answers until there is no question left, wrongly the one time that `slip` is first asked. Gives the rods asked about.
fn answer_all(
    guide: &mut Guide,
    rings: usize,
    toy: usize,
    mut slip: Option<Question>,
) -> Vec<usize> {
    let mut asked = Vec::new();
    while let GuideView::Read(view) = view(guide) {
        let errs = slip.take_if(|slip| *slip == view.question).is_some();
        let answer = match view.question {
            Question::Hold | Question::RingOne => Answer::Next,
            Question::Rings => {
                send(guide, Edit(Rings(rings)));
                Answer::Next
            }
            Question::Rod(ring) => {
                assert!(view.unread.contains(&ring) && asked.len() < 3 * rings);
                asked.push(ring);
                Answer::Rod((toy >> (ring - 1) & 1 == 1) != errs)
            }
            Question::RodsInSlot => {
                assert_eq!(view.unread.len(), rings, "the count could be copied");
                Answer::RodsInSlot((toy.count_ones() as usize + usize::from(errs)) % (rings + 1))
            }
        };
        send(guide, GuideCommand::Answer(answer));
    }
    asked
}

#[test]
fn any_one_wrong_answer_is_caught_and_put_right() {
    let rings = 6;
    let slips = (1..=rings).map(Question::Rod).chain([Question::RodsInSlot]).map(Some);
    for slip in slips.chain([None]) {
        for toy in 0..1 << rings {
            let mut guide = Guide::first(0);
            send(&mut guide, Read);
            let asked = answer_all(&mut guide, rings, toy, slip);
            let GuideView::Match(view) = view(&guide) else { panic!("not back at the picture") };
            assert_eq!(view.editor.task.from, state(rings, toy), "{slip:?}");
            assert_eq!(asked.len() == rings, slip.is_none(), "{toy:b} {slip:?}");
            assert!(view.can_start && view.check.contains("agrees"));
            assert_eq!(view.is_apart, toy == 0);
        }
    }
}

#[test]
fn one_who_taps_is_told_the_count_and_a_later_tap_is_not_called_checked() {
    let mut guide = Guide::first(0);
    let check = |guide: &Guide| match view(guide) {
        GuideView::Match(view) => view.check,
        _ => panic!("not matching"),
    };
    send(&mut guide, Edit(TapStart(4)));
    assert_eq!(check(&guide), "Check yours: 8 rods are in the slot.");
    send(&mut guide, Read);
    answer_all(&mut guide, 9, 0b11, None);
    send(&mut guide, Edit(TapStart(1)));
    assert_eq!(check(&guide), "Check yours: just 1 rod is in the slot.");
}

/// Follows the guide from `entered`, leaving out move `missed`, until the toy refuses. Gives the guide and the toy then.
fn follow_until_stuck(entered: usize, mut toy: usize, missed: u32) -> Option<(Guide, usize)> {
    let task = Task { from: state(7, entered), to: Preset::AllOff.state(7), paired: false };
    let mut guide = Guide::matching(task.clone());
    send(&mut guide, Start);
    for (step, mv) in (1..).zip(task.route().moves()) {
        let is_as_wanted =
            |toy: &usize| state(7, *toy).is_on(mv.ring()) == (mv.to().name() == "on");
        match moved(toy, Ring(mv.ring()), false).filter(is_as_wanted) {
            _ if step == missed => {}
            Some(after) => toy = after,
            None => return Some((guide, toy)),
        }
        send(&mut guide, Next);
    }
    None
}

/// The share of `cases` that two rods settle. Every case must end with the guide at the toy's state.
fn settled_by_two_rods(cases: impl Iterator<Item = (Guide, usize)>) -> f64 {
    let settle = |(mut guide, toy): (Guide, usize)| {
        send(&mut guide, Stuck);
        let asked = answer_all(&mut guide, 7, toy, None);
        let GuideView::Follow(view) = view(&guide) else { panic!("not carrying on") };
        assert_eq!(view.state, state(7, toy));
        f64::from(asked.len() <= 2)
    };
    let settled: Vec<_> = cases.map(settle).collect();
    settled.iter().sum::<f64>() / settled.len() as f64
}

/// `--nocapture` prints the shares.
#[test]
fn a_ring_that_will_not_move_is_mostly_explained_by_two_rods_and_always_in_the_end() {
    let misread = (0..128 * 7).map(|case| (case / 7, (case / 7) ^ (1 << (case % 7))));
    let misread =
        settled_by_two_rods(misread.filter_map(|(said, toy)| follow_until_stuck(said, toy, 0)));
    let missed = settled_by_two_rods((1..85).filter_map(|step| follow_until_stuck(127, 127, step)));
    println!("one ring misread: {misread:.2}; one move missed: {missed:.2}");
    assert!(misread > 0.8 && missed > 0.7, "{misread} {missed}");
}

#[test]
fn a_toy_that_is_as_the_guide_has_it_keeps_its_place_and_so_does_cancelling() {
    let mut guide = Guide::first(0);
    for command in [Start, Next, Stuck, GuideCommand::Answer(Answer::Rod(false)), Cancel, Stuck] {
        send(&mut guide, command);
    }
    assert_eq!(answer_all(&mut guide, 9, 0b1_1111_1110, None), [3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    let GuideView::Follow(view) = view(&guide) else { panic!("not carrying on") };
    assert_eq!((view.done, view.remark.unwrap().text.contains("just where")), (1, true));
}
