//! Two pages take random commands in every activity, with reloads, a full store, backups and restores.
//! A stored place goes only when its user works on from it or removes it, and a result never.

mod support;

use std::collections::BTreeSet;
use std::rc::Rc;

use jiulianhuan_app::backup::{export, restore};
use jiulianhuan_app::course::{Course, CourseCommand};
use jiulianhuan_app::draft::{DraftCommand, FormSession};
use jiulianhuan_app::game::{Game, GameCommand};
use jiulianhuan_app::guide::{Answer, Guide, GuideCommand, Stride};
use jiulianhuan_app::quiz::{Quiz, QuizCommand};
use jiulianhuan_app::stopwatch::{Solve, TimerCommand, TimerSession, Times};
use jiulianhuan_app::store::{FileFault, Link, Progress, Shelved, seal};
use jiulianhuan_app::task::editor::Edit::TapStart;
use jiulianhuan_app::train::{Drill, DrillCommand, Rehearsal, RehearsalCommand, RehearsalMode};
use support::{Browser, Dice, Tab, english, link, now};

/// Places and results, each in words that tell it from the others.
type Kept = BTreeSet<String>;

/// An activity, with tasks so small that chance finishes them.
trait Scripted: Shelved + 'static {
    const LINKS: &[&str];
    /// Goes on from the place on screen.
    fn work(dice: &mut Dice) -> Vec<Self::Command>;
    /// Goes to another place.
    fn leave(dice: &mut Dice) -> Vec<Self::Command>;
}

impl Scripted for Guide {
    const LINKS: &[&str] = &["from=111", "from=111&done=3", "from=1111&done=2&by=phrase", "n=3"];

    fn work(dice: &mut Dice) -> Vec<GuideCommand> {
        use GuideCommand::{Back, Cancel, Edit, Jump, Lost, Next, Read, Start, Stuck};
        let (stride, tap) = (GuideCommand::Stride(dice.pick(Stride::ALL)), Edit(TapStart(2)));
        let answers = [Answer::Next, Answer::Rod(true), Answer::Rod(false), Answer::RodsInSlot(1)];
        let reading = [Stuck, Read].into_iter().chain(answers.map(GuideCommand::Answer));
        let reading = dice.pick(reading);
        vec![dice.pick([Next, Next, Back, Jump(5), Lost, Cancel, Start, stride, tap, reading])]
    }

    fn leave(dice: &mut Dice) -> Vec<GuideCommand> {
        use GuideCommand::{Cancel, Edit, NewTask, Onward, Start};
        let tap = Edit(TapStart(1 + dice.below(3)));
        dice.pick([vec![Cancel, NewTask, Start], vec![Cancel, NewTask, tap, Start], vec![Onward]])
    }
}

fn game_move(dice: &mut Dice) -> GameCommand {
    use GameCommand::{Hint, Pause, Redo, Restart, Ring, Undo};
    dice.pick([Ring(1), Ring(1), Ring(1), Ring(2), Ring(2), Undo, Redo, Restart, Hint, Pause])
}

impl Scripted for Game {
    const LINKS: &[&str] = &["n=1", "n=2", "n=3"];

    fn work(dice: &mut Dice) -> Vec<GameCommand> {
        vec![game_move(dice)]
    }

    fn leave(dice: &mut Dice) -> Vec<GameCommand> {
        use GameCommand::{Begin, Edit, Seek, SetUp, StopWatching, TakeOver, Watch};
        dice.pick([
            vec![SetUp, Edit(TapStart(1)), Begin],
            vec![Watch, Seek(2), TakeOver, StopWatching],
        ])
    }
}

impl Scripted for Course {
    const LINKS: &[&str] = &["level=1", "level=2", "daily=2026-12-20"];

    fn work(dice: &mut Dice) -> Vec<CourseCommand> {
        vec![CourseCommand::Play(game_move(dice))]
    }

    fn leave(dice: &mut Dice) -> Vec<CourseCommand> {
        vec![CourseCommand::Level(1 + dice.below(3))]
    }
}

impl Scripted for Rehearsal {
    const LINKS: &[&str] = &["n=2&mode=follow", "n=3&mode=follow&done=2", "n=2&mode=memory", "n=3"];

    fn work(dice: &mut Dice) -> Vec<RehearsalCommand> {
        use RehearsalCommand::{Back, Next, Peek, Tap};
        vec![dice.pick([Next, Next, Back, Peek, Tap(1), Tap(2)])]
    }

    fn leave(dice: &mut Dice) -> Vec<RehearsalCommand> {
        use RehearsalCommand::{Begin, Choose};
        vec![dice.pick([Choose, Begin(RehearsalMode::Follow), Begin(RehearsalMode::Memory)])]
    }
}

impl Scripted for Drill {
    const LINKS: &[&str] = &["n=4", "n=5&aim=all-on"];

    fn work(dice: &mut Dice) -> Vec<DrillCommand> {
        vec![DrillCommand::Another, DrillCommand::Take(dice.below(2))]
    }

    fn leave(dice: &mut Dice) -> Vec<DrillCommand> {
        vec![dice.pick([DrillCommand::Rings(4), DrillCommand::Rings(5), DrillCommand::ClearScore])]
    }
}

impl Scripted for Quiz {
    const LINKS: &[&str] = &["seed=1&count=2", "seed=2&count=1"];

    fn work(dice: &mut Dice) -> Vec<QuizCommand> {
        use QuizCommand::{Check, GiveUp, Next, Reopen, Reply};
        let reply = Reply(0, dice.below(9).to_string());
        dice.pick([vec![reply, Check], vec![GiveUp, Next], vec![Next], vec![Reopen(0)]])
    }

    fn leave(dice: &mut Dice) -> Vec<QuizCommand> {
        vec![dice.pick([QuizCommand::Retry, QuizCommand::Seed("1".into())])]
    }
}

trait Screen {
    /// Does something at random, and gives the places that the user gave up by that.
    fn act(&mut self, page: &Browser, dice: &mut Dice) -> Kept;
    /// The work on screen.
    fn shown(&self) -> Kept;
    fn reload(&mut self, page: &Browser);
    /// Whatever a new visitor to `browser` can reach.
    fn reachable(&self, browser: &Browser) -> Kept;
}

fn unfinished<A: Shelved>(place: &A) -> Kept {
    let words = || {
        let (link, reached) = (place.link().without(&["by"]), place.label(&english()).reached);
        format!("{} at {link:?}: {reached}", A::FORMAT)
    };
    (place.progress().steps() > 0).then(words).into_iter().collect()
}

impl<A: Scripted> Screen for Tab<A> {
    fn act(&mut self, page: &Browser, dice: &mut Dice) -> Kept {
        // Pages hear of each other at once, or not until they next act.
        let rows = match dice.below(2) {
            0 => self.0.recent(&english()).0.len(),
            _ if self.0.catch_up() => return Kept::new(),
            _ => self.recent().len(),
        };
        match dice.below(12) {
            0 | 1 => *self = page.open(dice.pick(A::LINKS.iter().chain(&[""]))),
            2 if rows > 0 => self.resume(dice.below(rows)),
            3 if self.offer().is_some() && dice.below(2) == 0 => self.take_offer(),
            3 => self.0.decline_offer(now()),
            4 if rows > 0 => {
                let name = self.row(dice.below(rows));
                let removed = self.0.shelf(|shelf| unfinished(&shelf.get(&name).unwrap().place));
                self.0.remove(&name);
                // A full store may have no room to take it back.
                if page.quota.get().is_some() || dice.below(2) == 0 {
                    return removed;
                }
                self.0.undo_remove(&name);
            }
            // Rings that are only matched are used up by Start.
            5 | 6 if !self.0.link().without(&["by"]).is_empty() => {
                self.0.catch_up();
                self.send(A::leave(dice));
            }
            _ => {
                let mut passed = Kept::new();
                for command in A::work(dice) {
                    passed.extend(unfinished(self.0.place()));
                    self.send([command]);
                }
                return passed;
            }
        }
        Kept::new()
    }

    fn shown(&self) -> Kept {
        let place = self.0.place();
        place.results().iter().map(seal).chain(unfinished(place)).collect()
    }

    fn reload(&mut self, page: &Browser) {
        *self = page.reload(self);
    }

    fn reachable(&self, browser: &Browser) -> Kept {
        let tab = browser.open::<A>("");
        let mut kept = tab.shown();
        for row in tab.0.recent(&english()).0 {
            let place = tab.0.shelf(|shelf| shelf.get(&row.name)).unwrap().place;
            assert_eq!(row.is_result, place.progress() == Progress::Finished);
            kept.extend(if row.is_result { [seal(&place)].into() } else { unfinished(&place) });
        }
        kept
    }
}

fn typed(fields: &Link) -> Kept {
    fields
        .get("text")
        .filter(|text| text.starts_with("typed"))
        .into_iter()
        .map(From::from)
        .collect()
}

impl Screen for FormSession {
    fn act(&mut self, page: &Browser, dice: &mut Dice) -> Kept {
        let (before, rows) = (self.shown(), self.recent(&english()).0);
        match dice.below(6) {
            0 => *self = page.form(link(dice.pick(["", "text=linked"])), false),
            1 => self.send(DraftCommand::Replace(link(&format!("text=file{}", now()))), now()),
            2 if !rows.is_empty() => self.resume(&dice.pick(rows).name, now()),
            3 if !rows.is_empty() => {
                let row = dice.pick(rows);
                self.remove(&row.name);
                return [row.label.task].into();
            }
            _ => {
                self.send(DraftCommand::Type(link(&format!("text=typed{}", now()))), now());
                return before;
            }
        }
        Kept::new()
    }

    fn shown(&self) -> Kept {
        typed(&self.link())
    }

    fn reload(&mut self, page: &Browser) {
        // The checker's address holds none of its text.
        *self = page.form(Link::default(), true);
    }

    fn reachable(&self, browser: &Browser) -> Kept {
        let form = browser.form(Link::default(), false);
        let listed = form.recent(&english()).0.into_iter().map(|row| row.label.task);
        listed.chain(form.shown()).collect()
    }
}

impl Screen for TimerSession {
    fn act(&mut self, _: &Browser, dice: &mut Dice) -> Kept {
        let theirs = Solve { started: now(), rings: 9, ms: 300_000, ..Solve::default() };
        let import =
            TimerCommand::Import { name: "".into(), text: seal(&Times::from_iter([theirs])) };
        let first = self.timer.times.solves().first().map(Solve::id);
        let (delete, mark) =
            (first.map(TimerCommand::Delete), first.map(|id| TimerCommand::Mark(id, true)));
        let usual = [TimerCommand::Press, TimerCommand::Press, TimerCommand::UndoDelete, import];
        let command = dice.pick(usual.into_iter().chain(delete).chain(mark));
        let deleted = first.filter(|_| matches!(command, TimerCommand::Delete(_)));
        self.send(command, now() % 1_000_000 * 60_000);
        deleted.iter().map(|id| format!("{id:?}")).collect()
    }

    fn shown(&self) -> Kept {
        self.timer.times.solves().iter().map(|solve| format!("{:?}", solve.id())).collect()
    }

    fn reload(&mut self, page: &Browser) {
        *self = Self::open(Rc::new(page.clone()));
    }

    fn reachable(&self, browser: &Browser) -> Kept {
        Self::open(Rc::new(browser.clone())).shown()
    }
}

struct Page {
    storage: Browser,
    screens: [Box<dyn Screen>; 8],
    /// The places that its user has given up, since it last had nothing unsaved.
    given_up: Kept,
}

impl Page {
    fn new(storage: Browser) -> Self {
        let screens: [Box<dyn Screen>; 8] = [
            Box::new(storage.open::<Guide>("")),
            Box::new(storage.open::<Game>("n=2")),
            Box::new(storage.open::<Course>("")),
            Box::new(storage.open::<Rehearsal>("")),
            Box::new(storage.open::<Drill>("")),
            Box::new(storage.open::<Quiz>("seed=1&count=2")),
            Box::new(storage.form(Link::default(), false)),
            Box::new(TimerSession::open(Rc::new(storage.clone()))),
        ];
        Self { storage, screens, given_up: Kept::new() }
    }

    fn has_saved_all(&self) -> bool {
        self.storage.held.borrow().is_empty()
    }

    /// What would be there if every page were closed now.
    fn stored(&self, screens: &[Box<dyn Screen>]) -> Kept {
        let copy = self.storage.copy();
        screens.iter().flat_map(|screen| screen.reachable(&copy)).collect()
    }
}

fn assert_has(kept: &Kept, wanted: &Kept, when: &str) {
    let lost: Vec<_> = wanted.difference(kept).collect();
    assert!(lost.is_empty(), "{when}: {lost:#?} is not in {kept:#?}");
}

/// Gives how many things were stored in the end, and how many restores were refused.
fn wander(seed: u64) -> (usize, usize) {
    let (mut dice, phone, desk) = (Dice(seed), Browser::default(), Browser::default());
    let mut pages = [phone.new_page(), phone.new_page(), desk].map(Page::new);
    let (mut backups, mut refused, mut at) = (Vec::new(), 0, 0);
    for step in 0..500 {
        let when = format!("seed {seed}, step {step}");
        let page = &mut pages[dice.pick([0, 0, 0, 1, 1, 2])];
        if dice.below(8) == 0 {
            at = dice.below(page.screens.len());
        }
        let event = dice.below(50);
        let touched = if event < 5 { 0..page.screens.len() } else { at..at + 1 };
        let mut wanted = page.stored(&page.screens[touched.clone()]);
        match event {
            0 => page.storage.fill(dice.below(600)),
            1 => page.storage.quota.set(None),
            2 => {
                page.storage = page.storage.new_page();
                page.screens.iter_mut().for_each(|screen| screen.reload(&page.storage));
            }
            3 => {
                let saved = wanted.difference(&page.given_up).cloned().collect::<Kept>();
                backups.push((export(&page.storage), saved));
            }
            4 if !backups.is_empty() => {
                let (file, saved) = dice.pick(&backups);
                match restore(&page.storage, file) {
                    Ok(()) => wanted.extend(saved.iter().cloned()),
                    Err(fault) => {
                        assert!(fault == FileFault::NotSaved && page.storage.quota.get().is_some());
                        refused += 1;
                    }
                }
            }
            4 => {}
            _ => {
                let before = page.screens[at].shown();
                let given_up = page.screens[at].act(&page.storage, &mut dice);
                if !given_up.is_empty() && page.has_saved_all() {
                    wanted.extend(page.screens[at].shown().difference(&before).cloned());
                }
                page.given_up.extend(given_up);
            }
        }
        let wanted = wanted.difference(&page.given_up).cloned().collect();
        assert_has(&page.stored(&page.screens[touched]), &wanted, &when);
        if page.has_saved_all() {
            page.given_up.clear();
        }
    }
    (pages[0].stored(&pages[0].screens).len(), refused)
}

#[test]
fn no_result_or_place_vanishes() {
    let seeds = std::env::var("SEEDS").map_or(8, |count| count.parse().unwrap());
    let (stored, refused): (Vec<_>, Vec<_>) = (0..seeds).map(wander).unzip();
    assert!(stored.iter().sum::<usize>() > 20 * seeds as usize, "{stored:?}");
    assert!(refused.iter().sum::<usize>() > 0);
}
