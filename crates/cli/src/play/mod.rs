//! `rings play`: the game in a terminal.

mod keyboard;
mod screen;
mod terminal;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use jiulianhuan_app::game::Game;
use jiulianhuan_app::task::editor::random_start;
use jiulianhuan_app::task::{MAX_PLAYED, Task};
use jiulianhuan_app::{Complaint, Messages, say};

use self::keyboard::TerminalGame;
use self::terminal::{Input, Terminal};
use crate::args::Play;
use crate::failure::Outcome;
use crate::resolve;

/// How often the clock and auto-solve are brought up to date.
const TICK: Duration = Duration::from_millis(50);

pub fn run(args: &Play, messages: &Messages) -> Outcome {
    let mut task = Task::from(&resolve::route_within(&args.trip, MAX_PLAYED, messages)?);
    if args.random {
        task.from = random_start(&task.to, RandomState::new().hash_one(()));
    }
    if !(io::stdin().is_terminal() && crate::output::is_terminal()) {
        let complaint = Complaint::new(say!(messages, "play-no-terminal"));
        return Err(complaint.fix(say!(messages, "play-no-terminal-fix")).into());
    }

    let mut playing = TerminalGame::new(Game::new(task), args.trip.puzzle.ring_one, messages);
    let mut terminal = Terminal::open()?;
    let opened = Instant::now();
    let now = || opened.elapsed().as_millis() as u64;
    loop {
        playing.tick(now());
        terminal.draw(|frame| screen::draw(frame, &playing, now()))?;
        match terminal.wait(TICK)? {
            Some(Input::Quit) => return Ok(()),
            Some(Input::Key(key)) => playing.press(key, now()),
            None => {}
        }
    }
}
