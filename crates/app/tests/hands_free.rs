//! The guide goes on at a press, a taught word, or a timer that was started for this task and is in view.

mod support;

use jiulianhuan_app::guide::GuideCommand::{self, Cancel, Lost, NewTask, Next};
use jiulianhuan_app::guide::HandsFreeCommand::{self, Hold, Pause, Start, Stop, Teach, Tick};
use jiulianhuan_app::guide::{FollowView, Guide, GuideView, Phase, Sight, Stride};
use jiulianhuan_app::hearing::Heard;
use jiulianhuan_app::store::Advance::{Timer, Voice};
use jiulianhuan_app::task::editor::Edit::TapStart;
use support::{Browser, Dice, Tab, now};

const PACE_MS: u32 = 3000;

struct Page {
    browser: Browser,
    tab: Tab<Guide>,
    clock: u64,
}

impl Page {
    fn open(query: &str) -> Self {
        let browser = Browser::default();
        Self { tab: browser.open(query), browser, clock: now() }
    }

    fn seen(&self) -> Option<Box<FollowView>> {
        match self.tab.view() {
            GuideView::Follow(view) => Some(view),
            _ => None,
        }
    }

    fn press(&mut self, command: GuideCommand) -> &mut Self {
        self.tab.0.send(command, self.clock);
        self
    }

    fn tell(&mut self, command: HandsFreeCommand) -> &mut Self {
        self.press(GuideCommand::HandsFree(command))
    }

    fn hear(&mut self, word: Heard) -> &mut Self {
        self.tell(HandsFreeCommand::Heard(word, true))
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.clock += ms;
        self.tell(Tick(PACE_MS))
    }

    fn reload(&mut self) -> &mut Self {
        self.tab = self.browser.reload(&self.tab);
        self
    }

    fn words(&self) -> Option<String> {
        Some(self.seen()?.hands_free.words?.1)
    }

    fn done(&self) -> u32 {
        self.seen().unwrap().done
    }
}

#[test]
fn a_phrase_is_called_in_rhythm_with_a_look_at_its_end() {
    let mut page = Page::open("from=all-on&by=phrase");
    page.tell(Start(Timer));
    let calls = ["1 off", "3 off", "1 on", "2 off", "1 off", "5 off"];
    for (words, ms) in calls.into_iter().zip([2000, 4000, 2000, 4000, 2000, 7000]) {
        let view = page.wait(ms - 1).seen().unwrap();
        assert_eq!((page.words().unwrap(), view.phrase.unwrap().moves.len()), (words.into(), 6));
        page.wait(1);
    }
    assert_eq!(page.done(), 6);
}

#[test]
fn no_move_is_called_twice_after_cancel_or_a_reload() {
    for reloads in [false, true] {
        let mut page = Page::open("from=all-on&by=phrase");
        page.tell(Start(Timer)).wait(2000).wait(4000).wait(2000);
        let page = if reloads { page.reload() } else { page.press(Lost).press(Cancel) };
        assert_eq!(page.wait(60_000).words(), None);
        assert_eq!(page.tell(Start(Timer)).words().unwrap(), "2 off");
    }
}

#[test]
fn waiting_holds_a_phrase_and_repeats_its_move() {
    let mut page = Page::open("from=all-on&by=phrase");
    let before = page.tell(Start(Voice)).wait(2000).seen().unwrap().hands_free.words.unwrap();
    let after = page.hear(Heard::Wait).wait(60_000).seen().unwrap().hands_free.words.unwrap();
    assert!(before.0 != after.0 && before.1 == "3 off" && after.1 == "3 off");
    assert_eq!(page.hear(Heard::Next).words().unwrap(), "1 on");
    // The calls run to the end of the phrase, and no further.
    (0..9).for_each(|_| _ = page.wait(60_000));
    assert_eq!(page.done(), 5);
    assert_eq!(page.hear(Heard::Next).done(), 6);
    // With no moves spoken, the word is said once the whole phrase has been made.
    assert_eq!(page.hear(Heard::Wait).tell(HandsFreeCommand::Heard(Heard::Next, false)).done(), 14);
}

/// What the user last asked for, kept apart from the guide's own phases.
#[derive(Clone, Copy, Default)]
struct Permit {
    timer: bool,
    voice: bool,
    /// Whether a voice's phrase may be called on.
    rhythm: bool,
}

#[test]
fn whatever_happens_it_goes_on_only_when_it_was_told_to() {
    let (mut by_time, mut by_word) = (0, 0);
    for seed in 0..40 {
        let mut dice = Dice(seed);
        let mut page = Page::open(dice.pick(["from=all-on&n=6", "from=1011011&by=phrase"]));
        let (mut permit, mut sight) = (Permit::default(), Sight::InView);
        for _ in 0..150 {
            let before = page.seen();
            let place = |page: &Page| page.tab.0.link();
            let (was_at, is_seen) = (place(&page), before.is_some() && sight == Sight::InView);
            let in_phrase = before.as_ref().is_some_and(|it| it.stride == Stride::Phrase);
            let mut may_move = false;
            match dice.below(14) {
                0..=3 => {
                    page.wait(dice.pick([1, 2500, 9000, 900_000]));
                    may_move = is_seen && (permit.timer || permit.rhythm && in_phrase);
                    by_time += u32::from(place(&page) != was_at);
                }
                4 | 5 => {
                    let word = dice.pick([Heard::Next, Heard::Next, Heard::Wait]);
                    page.hear(word);
                    if is_seen && permit.voice {
                        may_move = word == Heard::Next;
                        permit.rhythm = may_move;
                    }
                    by_word += u32::from(place(&page) != was_at);
                }
                6 | 7 if is_seen => {
                    let voice = dice.pick([false, true]);
                    page.tell(Start(if voice { Voice } else { Timer }));
                    permit = Permit { timer: !voice, voice, rhythm: voice };
                }
                8 | 9 => {
                    sight = dice.pick([Sight::InView, Sight::InView, Sight::Covered, Sight::Away]);
                    page.tell(HandsFreeCommand::Sight(sight));
                    if sight == Sight::Away {
                        (permit.timer, permit.rhythm) = (false, false);
                    }
                }
                10 if is_seen => {
                    let command = dice.pick([Pause, Stop, Teach, Hold]);
                    page.tell(command);
                    permit = Permit { voice: permit.voice && command == Hold, ..Permit::default() };
                }
                11 => {
                    match page.tab.recent().len() {
                        0 => _ = page.reload(),
                        rows => page.tab.resume(dice.below(rows)),
                    }
                    (permit, may_move) = (Permit::default(), true);
                }
                _ if before.is_none() => {
                    let tap = GuideCommand::Edit(TapStart(1 + dice.below(6)));
                    page.press(dice.pick([tap, Cancel, GuideCommand::Start]));
                    may_move = true;
                }
                _ => {
                    let stride = GuideCommand::Stride(dice.pick(Stride::ALL));
                    let likely = GuideCommand::Likely(dice.below(4));
                    let jump = GuideCommand::Jump(0);
                    let command = dice.pick([Next, stride, likely, jump, Lost, NewTask]);
                    page.press(command);
                    may_move = true;
                    if command == Next || command == stride {
                        permit.rhythm = permit.voice;
                    } else if command != likely || place(&page) != was_at {
                        (permit.timer, permit.rhythm) = (false, false);
                    }
                }
            }
            assert!(may_move || place(&page) == was_at, "seed {seed}: it moved by itself");
            if let Some(view) = page.seen().filter(|view| view.hands_free.phase == Phase::Running) {
                let stored = page.browser.copy().tab::<Guide>(place(&page), true);
                assert_eq!(stored.0.link(), place(&page), "seed {seed}: {}", view.place);
            }
        }
    }
    assert!(by_time > 50 && by_word > 25, "{by_time} steps by time, {by_word} by word");
}
