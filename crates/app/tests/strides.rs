//! Phrases and milestones, what the guide remarks on, and finding a slip.

mod support;

use jiulianhuan::{Move, State};
use jiulianhuan_app::guide::GuideCommand::{self, Back, Differs, Edit, Likely, Lost, Next, Start};
use jiulianhuan_app::guide::{FollowView, Guide, GuideView, Stride};
use jiulianhuan_app::store::Settings;
use jiulianhuan_app::task::editor::Edit::TapStart;
use support::{Browser, Tab, english, link};

fn open(query: &str) -> Tab<Guide> {
    Browser::default().open(query)
}

fn seen_with(tab: &Tab<Guide>, settings: &Settings) -> Box<FollowView> {
    let GuideView::Follow(view) = tab.0.view(&english(), settings) else { panic!("matching") };
    view
}

fn seen(tab: &Tab<Guide>) -> Box<FollowView> {
    seen_with(tab, &Settings::default())
}

/// Where each press of Next leads. Back must return through the same places.
fn stops(query: &str) -> Vec<u32> {
    let (mut tab, mut stops) = (open(query), Vec::new());
    while seen(&tab).next.is_some() {
        stops.push(seen(tab.send([Next])).done);
    }
    for &stop in stops.iter().rev().skip(1).chain(&[0, 0]) {
        assert_eq!(seen(tab.send([Back])).done, stop, "{query}");
    }
    stops
}

#[test]
fn nine_rings_take_43_phrases_or_nine_milestones() {
    let phrases = stops("from=all-on&by=phrase");
    assert_eq!(
        (phrases.len(), &phrases[..3], &phrases[41..]),
        (43, &[6, 14, 22][..], &[334, 341][..])
    );
    assert_eq!(stops("from=all-on&by=milestone"), [86, 214, 278, 310, 326, 334, 338, 340, 341]);
    assert_eq!(stops("from=all-off&by=milestone"), [256, 320, 336, 340, 341]);
    let paired = stops("from=all-on&by=phrase&paired=1");
    assert_eq!((paired.len(), paired[1] - paired[0], paired[42]), (43, 6, 256));
}

#[test]
fn the_phrases_of_any_task_are_legal_and_lead_to_their_pictures() {
    for (from, to, paired) in (0..32).flat_map(|a| (0..32).map(move |b| (a, b, (a ^ b >> 1) & 1))) {
        let mut tab = open(&format!("from={from:05b}&to={to:05b}&paired={paired}&by=phrase"));
        let mut rings = seen(&tab).state;
        while let Some(phrase) = seen(&tab).phrase {
            for (index, shown) in phrase.moves.iter().enumerate() {
                assert_eq!(shown.before, rings);
                assert!(!shown.stands_out || index + 1 == phrase.moves.len());
                rings.apply(shown.mv.id).unwrap();
            }
            assert_eq!(phrase.end, rings);
            tab.send([Next]);
        }
        assert_eq!(rings.to_string(), format!("{to:05b}"));
    }
}

#[test]
fn a_change_of_stride_keeps_the_place_and_a_link_names_the_stride() {
    let browser = Browser::default();
    let mut tab = browser.open::<Guide>("from=all-on&done=9");
    tab.send([GuideCommand::Stride(Stride::Phrase)]);
    assert_eq!(seen(&tab).phrase.unwrap().id, "3 on;1 on;2 off;1 off;4 off");
    assert_eq!(tab.0.link(), link("from=all-on&done=9&by=phrase"));
    assert_eq!(seen(&browser.reload(&tab)).stride, Stride::Phrase);
    for (query, stride) in [
        ("", Stride::Phrase),
        ("by=milestone", Stride::Milestone),
        ("from=all-on&done=9", Stride::Move),
    ] {
        let tab = browser.open::<Guide>(query);
        assert_eq!((seen(&tab).stride, seen(&tab).done, tab.offer()), (stride, 9, None), "{query}");
    }
}

#[test]
fn a_milestone_lights_the_published_way_into_the_rhyme() {
    for (query, word, before) in [
        ("n=9", "one", "000000011"),
        ("n=8", "two", "00000011"),
        ("n=9&paired=1", "one off,", "000000011"),
        ("n=8&paired=1", "both off,", "00000011"),
    ] {
        let view = seen(&open(&format!("from=all-on&by=milestone&{query}"))).to_milestone.unwrap();
        let lit = view.verse.iter().flatten().find(|word| word.lit).unwrap();
        assert_eq!((&*lit.text, &*view.before.to_string()), (word, before), "{query}");
    }
}

#[test]
fn a_longer_stride_is_offered_once_to_whoever_keeps_up() {
    let offers = |gap: u64, told: &[&str]| {
        let told = told.iter().map(|&told| told.into()).collect();
        let (mut tab, settings) = (open("from=all-on"), Settings { told, ..Settings::default() });
        let offered = (1..=40).filter(|press| {
            tab.0.send(Next, press * gap);
            seen_with(&tab, &settings).remark.is_some_and(|remark| remark.offer.is_some())
        });
        offered.collect::<Vec<_>>()
    };
    assert_eq!(offers(3000, &[]), Vec::from_iter(16..24));
    assert!(offers(3000, &["phrase"]).is_empty() && offers(20_000, &[]).is_empty());
}

#[test]
fn each_kind_of_move_is_new_once() {
    let (mut tab, mut settings, mut new) =
        (open("from=all-on&paired=1"), Settings::default(), vec![]);
    for _ in 0..15 {
        let view = *seen_with(&tab, &settings);
        new.extend(view.is_new.then(|| view.next.unwrap().mv.id.to_string()));
        settings.told.extend(view.remark.into_iter().flat_map(|remark| remark.tells));
        tab.send([Next]);
    }
    assert_eq!(new, ["1 off", "3 off", "1 on", "1,2 off", "1,2 on", "3 on"]);
}

/// What the guide says once `real` has been matched under "I lost my place".
fn found(tab: &mut Tab<Guide>, real: &State) -> Box<FollowView> {
    let taps: Vec<_> = seen(tab).state.differences(real).map(|ring| Edit(TapStart(ring))).collect();
    seen(tab.send([Lost]).send(taps).send([Start]))
}

#[test]
fn anywhere_among_the_moves_on_the_screen_is_on_course() {
    let after = |done| seen(&open(&format!("from=all-on&done={done}"))).state;
    for (by, first, last) in [("phrase", 166, 174), ("milestone", 326, 334)] {
        for done in first - 2..=last + 2 {
            let view = found(&mut open(&format!("from=all-on&done={first}&by={by}")), &after(done));
            let said = match done {
                _ if done < first => format!("{} move", first - done),
                _ if done > last => format!("{} move", done - last),
                _ if done == first => "just where".into(),
                _ => "on course".into(),
            };
            let text = view.remark.unwrap().text;
            assert!(view.done == done && text.contains(&said), "{by}, {done}: {text}");
        }
    }
}

#[test]
fn a_likely_picture_leads_to_the_words_under_it() {
    let query = "from=all-on&done=166&by=phrase";
    for (index, likely) in seen(&open(query)).phrase.unwrap().likely.into_iter().enumerate() {
        let text = seen(open(query).send([Likely(index)])).remark.unwrap().text;
        assert!(text.contains(&likely.name), "{}: {text}", likely.name);
    }
}

#[test]
fn a_new_count_is_announced_and_a_detour_is_not_called_the_fewest_moves() {
    let half_made = found(&mut open("from=1111&paired=1"), &"0111".parse().unwrap());
    assert!(half_made.remark.unwrap().text.contains("count starts again"));
    for (real, is_fewest) in [("1111", false), ("1000", true)] {
        let (browser, real) = (Browser::default(), real.parse().unwrap());
        let mut tab = browser.open::<Guide>("from=1111&done=6");
        let total = found(&mut tab, &real).total;
        tab.send([GuideCommand::Jump(total)]);
        assert_eq!(seen(&browser.reload(&tab)).finish.contains("fewest"), is_fewest, "{real}");
    }
}

#[test]
fn a_slip_is_mended_in_a_tap_or_by_matching_from_the_picture() {
    let mut tab = open("from=all-on&done=6&by=phrase");
    let view = seen(tab.send([Likely(0)]));
    let remark = view.remark.unwrap();
    assert_eq!((view.done, remark.offer.unwrap().0), (13, Stride::Move));
    assert!(remark.text.contains("1 move behind"), "{}", remark.text);

    let view = seen(open("from=all-on&done=6&by=phrase").send([Differs, Edit(TapStart(1)), Start]));
    assert!(view.done == 15 && view.remark.unwrap().text.contains("1 move ahead"));
    assert_eq!(seen(open("from=all-on&done=6&by=phrase").send([Lost, Start])).done, 6);
}

#[test]
fn a_move_is_called_an_undo_only_when_the_last_move_is_known() {
    let undoes = |tab: &Tab<Guide>| seen(tab).next.unwrap().why.contains("undoes your last");
    let (mut tab, real) = (open("from=110100110&done=56"), "011011100".parse::<State>().unwrap());
    let taps: Vec<_> =
        seen(&tab).state.differences(&real).map(|ring| Edit(TapStart(ring))).collect();
    assert!(!undoes(tab.send([Lost]).send(taps).send([Start])));
    assert!(undoes(tab.send([Next])));
    assert!(!undoes(tab.send([Back])));
    assert!(!undoes(open("from=all-on&paired=1&done=2").send([Next])));
}

#[test]
fn no_place_has_a_move_that_does_not_exist() {
    assert_eq!(seen(&open("from=all-off&to=all-off")).place, "No moves to make");
    let browser = Browser::default();
    assert_eq!(seen(&browser.open("from=110100110&done=141")).place, "Move 141 of 141");
    assert_eq!(browser.open::<Guide>("from=111").recent(), ["Finished"]);
}

/// What a follower does with the rest of a phrase, once a slip has put them out of step.
#[derive(Clone, Copy, Debug)]
enum Follower {
    StopsWhenStuck,
    SkipsWhatIsBlocked,
    MovesTheNamedRingEitherWay,
    GoesOnByFeel,
}

impl Follower {
    /// `last` is the ring that they moved last.
    fn finish(self, rings: &mut State, mut last: usize, rest: &[Move]) {
        for &named in rest {
            let mv = match self {
                Self::MovesTheNamedRingEitherWay => rings.move_of(named.ring()).ok(),
                Self::GoesOnByFeel => {
                    (1..=9).filter(|&ring| ring != last).find_map(|ring| rings.move_of(ring).ok())
                }
                _ => Some(named),
            };
            match mv.filter(|&mv| rings.apply(mv).is_ok()) {
                Some(mv) => last = mv.ring(),
                None if matches!(self, Self::StopsWhenStuck) => break,
                None => {}
            }
        }
    }
}

/// Of every dropped and every reversed move in taking nine rings off, the percentage that is offered.
fn share_offered(follower: Follower) -> usize {
    let (mut tab, mut last, mut outcomes) = (open("from=all-on&by=phrase"), 2, Vec::new());
    while let Some(phrase) = seen(&tab).phrase {
        let moves: Vec<_> = phrase.moves.iter().map(|shown| shown.mv.id).collect();
        for (at, shown) in phrase.moves.iter().enumerate() {
            for reverses in [false, true] {
                let mut rings = shown.before.clone();
                if reverses {
                    rings.apply(rings.move_of(last).unwrap()).unwrap();
                }
                // Either slip leaves them sure that they have just made the move that was named.
                let believed = if reverses { last } else { shown.mv.id.ring() };
                follower.finish(&mut rings, believed, &moves[at + 1..]);
                assert_ne!(rings, phrase.end, "the picture shows every slip");
                outcomes.push(phrase.likely.iter().any(|likely| likely.state == rings));
            }
            last = shown.mv.id.ring();
        }
        tab.send([Next]);
    }
    100 * outcomes.iter().filter(|&&offered| offered).count() / outcomes.len()
}

#[test]
fn the_likely_states_hold_most_slips() {
    use Follower::*;
    let followers = [StopsWhenStuck, SkipsWhatIsBlocked, MovesTheNamedRingEitherWay, GoesOnByFeel];
    assert_eq!(followers.map(share_offered), [100, 100, 93, 56]);
}
