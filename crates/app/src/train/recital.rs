//! Saying a rhyme through, from any state.

use jiulianhuan::{Heading, Move, Route, State};
use serde::{Deserialize, Serialize};

use crate::task::advice::MoveView;
use crate::task::rhyme::{Cue, Rhyme, VerseWord};
use crate::task::{Preset, small};
use crate::{Messages, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    AllOff,
    AllOn,
    /// The dead end.
    Hardest,
    /// Into the dead end, over the skipped move, and down the whole path to all off.
    Round,
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::AllOff, Self::AllOn, Self::Hardest, Self::Round];

    pub fn name(self) -> &'static str {
        if self == Self::Round { "round" } else { self.first_goal().keyword() }
    }

    pub(super) fn first_goal(self) -> Preset {
        match self {
            Self::AllOff => Preset::AllOff,
            Self::AllOn => Preset::AllOn,
            Self::Hardest | Self::Round => Preset::Hardest,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recital {
    pub rhyme: Rhyme,
    pub from: State,
    pub aim: Aim,
    /// How many cues have been followed, the skipped one among them.
    pub done: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct RecitalView {
    pub state: State,
    pub verse: Vec<Vec<VerseWord>>,
    /// The lit word, without its punctuation. `None` at the end.
    pub word: Option<String>,
    /// `None` at the skipped move and at the end.
    pub next: Option<MoveView>,
    /// What the lit word means here.
    pub meaning: String,
    /// The moves made and the moves in all. The skipped move is not one.
    pub made: u32,
    pub total: u32,
}

impl Recital {
    /// The way to the goal or the dead end, and for [`Aim::Round`] the way back from there.
    fn legs(&self) -> (Route, Option<Route>) {
        let goal = self.aim.first_goal().state(self.from.rings());
        let out = Route::new(&self.from, &goal).unwrap_or_else(|_| self.from.solve());
        let play = self.rhyme.play();
        (out.with_play(play), (self.aim == Aim::Round).then(|| goal.solve().with_play(play)))
    }

    /// The state reached, the way it is going unless it has arrived, and the moves made.
    fn place(&self) -> (State, Option<Heading>, u32) {
        let along = |leg: &Route, moves: u32, before: u32| {
            let moves = moves.min(small(&leg.len()));
            let rest = leg.skip(u64::from(moves)).unwrap_or_else(|| leg.clone());
            (rest.start(), rest.heading(), before + moves)
        };
        let (out, back) = self.legs();
        let turn = small(&out.len());
        match back {
            Some(_) if self.done == turn => (out.goal(), Some(Heading::Away), turn),
            Some(back) if self.done > turn => along(&back, self.done - turn - 1, turn),
            _ => along(&out, self.done, 0),
        }
    }

    /// The moves in all. The skipped move is not one.
    fn total(&self) -> u32 {
        let (out, back) = self.legs();
        small(&out.len()) + back.map_or(0, |back| small(&back.len()))
    }

    /// The value of `done` at the end.
    pub fn cues(&self) -> u32 {
        self.total() + u32::from(self.aim == Aim::Round)
    }

    /// Whether the rhyme now calls for `ring`, or for the skipped move if that is `None`.
    /// Ring 2 stands for rings 1 and 2 together.
    pub fn calls_for(&self, ring: Option<usize>) -> bool {
        let (state, heading, _) = self.place();
        let cue = heading.map(|heading| self.rhyme.cues()[self.rhyme.beat(&state, heading)]);
        cue.is_some_and(|cue| cue.move_in(&state).map(Move::ring) == ring)
    }

    pub fn view(&self, messages: &Messages) -> RecitalView {
        let (state, heading, made) = self.place();
        let beat = heading.map(|heading| self.rhyme.beat(&state, heading));
        let cue = beat.map(|beat| self.rhyme.cues()[beat]);
        let mv = cue.and_then(|cue| cue.move_in(&state));
        let lit = beat.map(|beat| self.rhyme.places(beat, mv.map(Move::to))).unwrap_or_default();
        let verse = self.rhyme.verse(&lit, messages);
        let word = verse.iter().flatten().find(|word| word.lit);
        let total = self.total();
        let meaning = match (cue, mv) {
            (None, _) if total == 0 => say!(messages, "rhyme-there"),
            (None, _) => say!(messages, "rhyme-finished", count = u64::from(total)),
            (_, None) => say!(messages, "rhyme-means-skip"),
            (Some(Cue::BehindLead), Some(mv)) => {
                say!(messages, "why-behind", ring = mv.ring(), lead = mv.ring() - 1)
            }
            (Some(Cue::Both(_)), Some(mv)) if mv.is_pair() => say!(messages, "why-pair"),
            (Some(Cue::Both(_)), Some(mv)) => say!(messages, "rhyme-means-half", ring = mv.ring()),
            (Some(Cue::Ring(ring)), Some(mv)) => {
                say!(messages, "rhyme-means-ring", ring = ring, to = mv.to())
            }
        };
        RecitalView {
            word: word.map(|word| word.text.trim_end_matches(|c: char| !c.is_alphabetic()).into()),
            next: mv.map(|mv| MoveView::new(mv, messages)),
            state,
            verse,
            meaning,
            made,
            total,
        }
    }

    /// What is wrong with moving `ring` now, or with skipping if it is `None`.
    pub fn slip(&self, ring: Option<usize>, messages: &Messages) -> Option<String> {
        let view = self.view(messages);
        let (word, due) = (view.word?, view.next.map(|next| next.id));
        if self.calls_for(ring) {
            return None;
        }
        let fault = match ring.map(|ring| (ring, view.state.move_of(ring))) {
            None => say!(messages, "rhyme-slip-skip"),
            Some((1, _)) if due.is_some_and(Move::is_pair) => say!(messages, "rhyme-slip-both"),
            Some((_, Err(reason))) => messages.illegal(reason),
            Some((ring, Ok(_))) => say!(messages, "rhyme-slip-back", ring = ring),
        };
        Some(messages.sentences([fault, say!(messages, "rhyme-slip-word", word = word)]))
    }
}
