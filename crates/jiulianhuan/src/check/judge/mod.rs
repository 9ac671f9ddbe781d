//! Replays a list against the rules and the shortest route.
//!
//! A legal detour is followed as written. Where the list cannot be followed, it is put back on the
//! route, so that one slip is one problem.

mod realign;
mod single;

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use single::{Replay, Says, Single};

use super::census::Census;
use super::passage::{Entry, Event};
use super::read::{Record, Span};
use super::report::Notes;
use super::{Basis, Fault, List, MAX_LISTED, Place, Problem, Remark, Report, Verdict, Written};
use crate::{Move, Moves, Play, Position, Route, State};

/// A legal move off the route is a detour if this many moves after it can be followed too.
const DETOUR: usize = 32;

/// What the next [`DETOUR`] moves do, followed as written.
enum Ahead {
    /// This one is illegal.
    Stuck(u64),
    /// They come back to where they began, or the list ends.
    Settles,
    Wanders,
}

struct Judge<'a> {
    list: &'a List<'a>,
    goal: State,
    replay: Replay,
    /// The shortest route from the replayed state: its next move, and the rest.
    next: Option<Move>,
    route: Moves,
    /// Moves that have been read ahead of a deviation.
    waiting: VecDeque<Single>,
    going_back: bool,
    illegal: bool,
    /// The first move that is illegal as written, found when first needed.
    first_stuck: OnceCell<Option<u64>>,
    problems: Vec<Problem>,
    more_problems: bool,
    states: Notes,
    last_state_differed: bool,
}

pub fn judge(list: &List) -> Report {
    let mut judge = Judge::new(list, list.route().start());
    let (mut number, mut flow) = (0, Continue(()));
    list.passage.play(|event, record, _| {
        match event {
            Event::Move(Entry { written: Written::LeftOut(count), .. }) => {
                flow = judge.leave_out(record, count, &mut number);
                flow?;
            }
            Event::Move(entry) => {
                for single in Single::of(entry.written, record, &mut number) {
                    flow = judge.take(single);
                    flow?;
                }
            }
            Event::State(span) => match judge.waiting.back_mut() {
                Some(latest) => latest.state = Some(span),
                None => judge.compare(span),
            },
            _ => {}
        }
        Continue(())
    });
    let finished = flow.is_continue() && judge.work(0).is_continue();
    judge.report(finished)
}

/// Whether a list's first moves suit all off better than all on. The very first may be the slip.
pub fn starts_all_off(census: &Census, rings: usize) -> bool {
    let suits = |route: Route, to| {
        let said = census.opening.iter().flat_map(|&(written, _)| {
            let (first, second) = Says::of(written);
            [Some(first), second].into_iter().flatten()
        });
        let mut agreed = said.zip(route.moves()).map(|(says, mv)| says.could_be(mv));
        let opens = agreed.next() == Some(true);
        let goes = census.opening.first().and_then(|first| first.0.to()).map(|way| way == to);
        3 * usize::from(goes == Some(true))
            + usize::from(opens)
            + agreed.take_while(|&agrees| agrees).count()
    };
    let off = State::all_on(rings).solve();
    let doubt = if census.is_directed() { 0 } else { rings.min(3) - 1 };
    suits(off.reversed(), Position::On) > suits(off, Position::Off) + doubt
}

/// The number of the first move that cannot be made, if the list is followed as written.
fn first_stuck(list: &List) -> Option<u64> {
    let mut replay = Replay::new(list.route().start());
    let (mut number, mut stuck) = (0, None);
    list.passage.play(|event, record, _| {
        if let Event::Move(entry) = event {
            if let Written::LeftOut(_) = entry.written {
                return Break(());
            }
            stuck = Single::of(entry.written, record, &mut number)
                .find(|single| replay.follow(single).is_err());
        }
        if stuck.is_some() { Break(()) } else { Continue(()) }
    });
    stuck.map(|single| single.number)
}

fn route_between(state: &State, goal: &State) -> Route {
    Route::between(state.rings(), state.rank().0, goal.rank().0, Play::Single)
}

impl<'a> Judge<'a> {
    fn new(list: &'a List, start: State) -> Self {
        let goal = list.route().goal();
        let mut route = route_between(&start, &goal).into_iter();
        Self {
            list,
            goal,
            replay: Replay::new(start),
            next: route.next(),
            route,
            waiting: VecDeque::new(),
            going_back: false,
            illegal: false,
            first_stuck: OnceCell::new(),
            problems: Vec::new(),
            more_problems: false,
            states: Notes::default(),
            last_state_differed: false,
        }
    }

    #[inline]
    fn take(&mut self, single: Single) -> ControlFlow<()> {
        if self.waiting.is_empty() && self.next.is_some_and(|next| self.replay.means(&single, next))
        {
            self.advance();
            return Continue(());
        }
        self.waiting.push_back(single);
        self.work(realign::LOOK_AHEAD)
    }

    #[inline]
    fn advance(&mut self) {
        if let Some(mv) = std::mem::replace(&mut self.next, self.route.next()) {
            self.replay.make(mv);
        }
        self.going_back = false;
    }

    /// Judges the waiting moves, but leaves a deviation until `look_ahead` moves are in view.
    fn work(&mut self, look_ahead: usize) -> ControlFlow<()> {
        while let Some(&single) = self.waiting.front() {
            let mut judged = 1;
            match self.replay.resolve(&single) {
                Ok(mv) if Some(mv) == self.next => self.advance(),
                Ok(mv) if self.going_back || self.more_problems => self.go_back(mv),
                _ if self.waiting.len() < look_ahead => break,
                resolved => judged = self.deviate(single, resolved)?,
            }
            let last = self.waiting.drain(..judged).next_back();
            if let Some(span) = last.and_then(|single| single.state) {
                self.compare(span);
            }
        }
        Continue(())
    }

    /// Records a problem, and says how many of the waiting moves it accounts for.
    fn deviate(&mut self, single: Single, resolved: Result<Move, Fault>) -> ControlFlow<(), usize> {
        let was_illegal = self.illegal;
        self.illegal |= resolved.is_err();
        self.more_problems = self.problems.len() >= MAX_LISTED;
        let text = self.list.passage.text;
        let mut problem = Problem {
            number: single.number,
            place: Place::at(single.span),
            label: single.label.map(|span| text[Range::from(span)].into()),
            state: self.replay.state.clone(),
            fault: resolved.map_or_else(|fault| fault, Fault::Backward),
            wrong: 0,
            right: Vec::new(),
            next: self.next,
            repaired: false,
            stuck_at: None,
        };
        if self.more_problems {
            let Ok(mv) = resolved else {
                // The move that decides the verdict is always shown.
                self.problems.extend((!was_illegal).then_some(Problem { wrong: 1, ..problem }));
                return Break(());
            };
            self.go_back(mv);
            return Continue(1);
        }

        if resolved.is_err() && self.list.passage.basis() == Basis::States {
            return Continue(self.follow_rows(problem));
        }
        let (mend, stuck_at) = match resolved.map(|_| self.ahead()) {
            Err(_) => (self.mend(), None),
            Ok(Ahead::Stuck(number)) => (self.mend(), Some(number)),
            // The route is symmetric about each high ring's move, so a list that leaves one out
            // retraces its steps legally for a long way.
            Ok(Ahead::Wanders) => {
                let stuck_at = (!self.illegal).then(|| self.first_stuck()).flatten();
                let mend = (self.illegal || stuck_at.is_some()).then(|| self.mend()).flatten();
                (mend.filter(|&(wrong, _)| wrong == 0), stuck_at)
            }
            Ok(Ahead::Settles) => (None, None),
        };
        let (wrong, missing) = match (mend, resolved) {
            (Some(mend), _) => mend,
            (None, Err(_)) => (1, 0),
            (None, Ok(mv)) => {
                self.problems.push(problem);
                self.go_back(mv);
                return Continue(1);
            }
        };
        self.illegal = true;
        for _ in 0..missing {
            problem.right.extend(self.next);
            self.advance();
        }
        self.going_back = false;
        self.problems.push(Problem { wrong: wrong as u64, repaired: true, stuck_at, ..problem });
        Continue(wrong)
    }

    /// A table of states says where it is after a wrong row, so nothing need be guessed.
    /// Says how many of the waiting moves the problem accounts for.
    fn follow_rows(&mut self, mut problem: Problem) -> usize {
        let rows = self
            .waiting
            .iter()
            .enumerate()
            .filter_map(|(index, single)| Some((index + 1, single.state?)));
        let rows: Vec<_> = rows
            .take(2)
            .filter_map(|(count, span)| Some((count, self.list.state_at(span, self.goal.rings())?)))
            .collect();
        let route = route_between(&self.replay.state, &self.goal);
        let ahead = |state: &State| {
            let moves = self.replay.state.rank().abs_diff(&state.rank()).to_u64()?;
            (moves > 0 && route.state_after(moves).as_ref() == Some(state))
                .then_some(moves as usize)
        };
        // One mistyped row spoils the moves into it and out of it.
        let mistyped = rows.get(1).filter(|(_, state)| ahead(state) == Some(2));
        let (count, state) =
            mistyped.or(rows.first()).cloned().unwrap_or((1, self.replay.state.clone()));
        let missed = if mistyped.is_some() { Some(1) } else { ahead(&state) };
        problem.right =
            route.moves().take(missed.filter(|&moves| moves <= 64).unwrap_or(0)).collect();
        (problem.wrong, problem.repaired) = (1, !problem.right.is_empty());
        self.problems.push(problem);
        self.go_to(state);
        count
    }

    fn leave_out(&mut self, record: &Record, count: u64, number: &mut u64) -> ControlFlow<()> {
        self.work(0)?;
        let route = route_between(&self.replay.state, &self.goal);
        match route.state_after(count) {
            Some(state) => {
                *number = number.saturating_add(count);
                self.go_to(state);
                Continue(())
            }
            None => Single::of(Written::LeftOut(count), record, number)
                .try_for_each(|single| self.take(single)),
        }
    }

    fn go_to(&mut self, state: State) {
        self.route = route_between(&state, &self.goal).into_iter();
        (self.next, self.replay, self.going_back) = (self.route.next(), Replay::new(state), false);
    }

    fn mend(&mut self) -> Option<(usize, usize)> {
        let route = self.next.into_iter().chain(self.route.clone());
        realign::mend(self.waiting.make_contiguous(), route)
    }

    fn first_stuck(&self) -> Option<u64> {
        *self.first_stuck.get_or_init(|| first_stuck(self.list))
    }

    fn ahead(&self) -> Ahead {
        let mut trial = self.replay.clone();
        for single in self.waiting.iter().take(DETOUR) {
            if trial.follow(single).is_err() {
                return Ahead::Stuck(single.number);
            }
            if trial.state == self.replay.state {
                return Ahead::Settles;
            }
        }
        if self.waiting.len() > DETOUR { Ahead::Wanders } else { Ahead::Settles }
    }

    fn go_back(&mut self, mv: Move) {
        self.replay.make(mv);
        self.route = route_between(&self.replay.state, &self.goal).into_iter();
        self.next = self.route.next();
        self.going_back = true;
        if let Some(problem) = self.problems.last_mut().filter(|_| !self.more_problems) {
            problem.wrong += 1;
        }
    }

    fn compare(&mut self, span: Span) {
        let differs =
            self.list.state_at(span, self.goal.rings()).as_ref() != Some(&self.replay.state);
        let in_a_row = std::mem::replace(&mut self.last_state_differed, differs);
        match self.states.latest().map(|note| &mut note.remark) {
            _ if !differs => {}
            Some(Remark::StateDiffers { count, .. }) if in_a_row => *count += 1,
            _ => self.states.add(span, || Remark::StateDiffers {
                replayed: self.replay.state.clone(),
                count: 1,
            }),
        }
    }

    fn report(mut self, finished: bool) -> Report {
        let verdict = match (self.illegal, self.next, self.problems.is_empty()) {
            (true, ..) => Verdict::Illegal,
            (_, Some(_), _) => Verdict::Unfinished,
            (_, None, false) => Verdict::Wasteful,
            (_, None, true) => Verdict::Shortest,
        };
        let census = &self.list.census;
        let sorts = [&census.notes[0], &census.notes[1], &self.states];
        let mut notes: Vec<_> = sorts.iter().flat_map(|sort| sort.kept.iter().cloned()).collect();
        notes.sort_by_key(|note| note.place.span.start);
        let places = notes.iter_mut().map(|note| &mut note.place);
        self.list.ends[0].locate(
            self.list.passage.text,
            places.chain(self.problems.iter_mut().map(|p| &mut p.place)).collect(),
        );
        Report {
            verdict,
            more_notes: sorts.iter().map(|sort| sort.left_out).sum(),
            problems: self.problems,
            more_problems: self.more_problems,
            notes,
            end: finished.then_some(self.replay.state),
        }
    }
}
