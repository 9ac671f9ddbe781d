//! The course. Each level has `level-NAME` and `level-NAME-coach` in the catalogue.

use crate::task::Task;
use crate::task::rhyme::Rhyme;

/// From the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// The next ring is lit, and can be dragged along its path.
    Path,
    Lit,
    OnRequest,
    /// Not even a word about a wrong turn, until the dead end or the goal.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Saves know a level by this, so it never changes. Its number may.
    pub name: &'static str,
    from: &'static str,
    to: &'static str,
    paired: bool,
    pub help: Help,
    /// Shown with its present word lit.
    pub rhyme: Option<Rhyme>,
    /// The time that earns the star for pace.
    pub seconds: u32,
    /// It ends by sending the player to the real puzzle, to keep the pace of nine rings in this many minutes.
    pub toy_minutes: Option<u64>,
}

const fn level(name: &'static str, ends: [&'static str; 2], help: Help, seconds: u32) -> Level {
    let [from, to] = ends;
    Level { name, from, to, paired: false, help, rhyme: None, seconds, toy_minutes: None }
}

const SKILLED: u64 = crate::stopwatch::MARKS[0];
const HARD_TO_BEAT: u64 = crate::stopwatch::MARKS[1];

pub const LEVELS: [Level; 20] = [
    level("ring-one", ["1", "0"], Help::Path, 10),
    level("behind-the-lead", ["11", "00"], Help::Path, 20),
    level("three", ["111", "000"], Help::Path, 45).then_the_toy(SKILLED),
    level("four", ["1111", "0000"], Help::Path, 60),
    level("putting-on", ["0000", "1111"], Help::Path, 60),
    level("pair", ["1111", "0000"], Help::Lit, 20).paired(),
    level("five", ["11111", "00000"], Help::OnRequest, 45).then_the_toy(SKILLED),
    level("never-undo", ["00000", "11111"], Help::OnRequest, 35),
    level("muddle", ["101100", "000000"], Help::OnRequest, 15),
    level("muddle-again", ["110110", "000000"], Help::OnRequest, 30),
    level("muddle-on", ["10100", "11111"], Help::OnRequest, 25),
    level("dead-end", ["0001", "0000"], Help::OnRequest, 20),
    level("two-step", ["00001", "00000"], Help::OnRequest, 40).saying(Rhyme::TwoStep),
    level("eight-step", ["000000", "111111"], Help::OnRequest, 50).saying(Rhyme::EightStep),
    level("coming-in", ["111111", "000000"], Help::OnRequest, 45).saying(Rhyme::EightStep),
    level("twenty", ["000000", "111111"], Help::OnRequest, 40).paired().saying(Rhyme::Twenty),
    level("seven", ["1111111", "0000000"], Help::OnRequest, 90),
    level("nine-helped", ["111111111", "000000000"], Help::OnRequest, 360)
        .saying(Rhyme::EightStep)
        .then_the_toy(SKILLED),
    level("any-state", ["011010100", "000000000"], Help::None, 100),
    level("nine", ["111111111", "000000000"], Help::None, 300).then_the_toy(HARD_TO_BEAT),
];

impl Level {
    const fn paired(self) -> Self {
        Self { paired: true, ..self }
    }

    const fn saying(self, rhyme: Rhyme) -> Self {
        Self { rhyme: Some(rhyme), ..self }
    }

    const fn then_the_toy(self, minutes: u64) -> Self {
        Self { toy_minutes: Some(minutes), ..self }
    }

    /// From 1.
    pub fn number_of(name: &str) -> Option<usize> {
        LEVELS.iter().position(|level| level.name == name).map(|index| index + 1)
    }

    pub fn task(&self) -> Task {
        let [from, to] = [self.from, self.to].map(crate::task::state_of);
        Task { from, to, paired: self.paired }
    }
}
