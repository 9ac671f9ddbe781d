use jiulianhuan_app::game::{self, Command, Game, GameView};
use jiulianhuan_app::task::Task;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Thrown, parsed};
use crate::words::with_messages;

/// The game after a command, unchanged if the command was refused.
#[derive(Serialize, Tsify)]
pub struct Played {
    game: Game,
    refusal: Option<String>,
    blocker: Option<usize>,
}

#[wasm_bindgen(js_name = newGame)]
pub fn new_game(task: Ts<Task>) -> Thrown<Ts<Game>> {
    Ok(Game::new(task.to_rust()?).into_ts()?)
}

#[wasm_bindgen(js_name = playGame)]
pub fn play_game(game: Ts<Game>, command: Ts<Command>, now: f64) -> Thrown<Ts<Played>> {
    let mut game = game.to_rust()?;
    let refused = game.apply(command.to_rust()?, now as u64).err();
    let refusal = refused.map(|why| with_messages(|messages| why.words(messages)));
    Ok(Played { game, refusal, blocker: refused.and_then(|why| why.blocker()) }.into_ts()?)
}

#[wasm_bindgen(js_name = gameView)]
pub fn game_view(game: Ts<Game>) -> Thrown<Ts<GameView>> {
    let game = game.to_rust()?;
    Ok(with_messages(|messages| game.view(messages)).into_ts()?)
}

#[wasm_bindgen(js_name = gameClock)]
pub fn game_clock(game: Ts<Game>, now: f64) -> Thrown<String> {
    Ok(game.to_rust()?.clock(now as u64))
}

#[wasm_bindgen(js_name = randomStart)]
pub fn random_start(goal: &str, seed: u32) -> Thrown<String> {
    Ok(game::random_start(&parsed(goal)?, seed.into()).to_string())
}
