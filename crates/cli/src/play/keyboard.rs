//! The game, and the keys that only a terminal has.

use jiulianhuan::notation::RingOne;
use jiulianhuan_app::Messages;
use jiulianhuan_app::game::{Game, GameCommand, GameRefusal, GameView, keys};
use jiulianhuan_app::store::{Activity, Settings};
use ratatui::crossterm::event::KeyCode;

pub struct TerminalGame<'a> {
    pub game: Game,
    pub view: GameView,
    pub ring_one: RingOne,
    pub messages: &'a Messages,
    pub settings: Settings,
    refusal: Option<GameRefusal>,
}

impl<'a> TerminalGame<'a> {
    pub fn new(game: Game, ring_one: RingOne, messages: &'a Messages) -> Self {
        let settings = Settings::default();
        let view = game.view(None, messages, &settings);
        Self { game, view, ring_one, messages, settings, refusal: None }
    }

    pub fn press(&mut self, key: KeyCode, now: u64) {
        let GameView { moves, length, .. } = self.view;
        let (stride, gear) = (length.div_ceil(10), self.view.playback.as_ref().map(|it| it.gear));
        let command = match (key, gear) {
            (KeyCode::Char(key), _) if keys::plain(key) == 'w' => {
                self.settings.warn = !self.settings.warn;
                return self.look();
            }
            (KeyCode::Char(key), _) => GameCommand::Key(key),
            (KeyCode::Left | KeyCode::Backspace, _) => GameCommand::Undo,
            (KeyCode::Right, _) => GameCommand::Redo,
            (KeyCode::PageUp, _) => GameCommand::Seek(moves.saturating_sub(stride)),
            (KeyCode::PageDown, _) => GameCommand::Seek(moves + stride),
            (KeyCode::Home, _) => GameCommand::Seek(0),
            (KeyCode::End, _) => GameCommand::Seek(length),
            (KeyCode::Up, Some(gear)) => GameCommand::Gear(gear + 1),
            (KeyCode::Down, Some(gear)) => GameCommand::Gear(gear.saturating_sub(1)),
            (KeyCode::Enter, Some(_)) => GameCommand::TakeOver,
            (KeyCode::Esc, Some(_)) => GameCommand::StopWatching,
            _ => return,
        };
        self.send(command, now);
    }

    pub fn tick(&mut self, now: u64) {
        if self.view.playback.as_ref().is_some_and(|playback| playback.running) {
            self.send(GameCommand::Tick, now);
        }
    }

    fn send(&mut self, command: GameCommand, now: u64) {
        self.refusal = self.game.apply(command, now).err();
        self.look();
    }

    fn look(&mut self) {
        self.view = self.game.view(self.refusal.as_ref(), self.messages, &self.settings);
    }
}
