//! The front end that prints lines and reads lines, for screen readers, dumb terminals and scripts.
//! Like the screen, it holds no rule of play: it drives the controller.

mod board;
mod console;
mod game;
mod request;

use std::io;

pub use console::Console;

use crate::coach::advice::Machine;
use crate::coach::play::GamePlan;
use crate::core::game::Game;
use crate::core::text::{list, quote};
use crate::engine::MenuEntry;
use crate::store::Store;
use game::LineGame;

/// Plays until the player quits or the input ends. Returns what is lost, since it could not be
/// written.
pub fn play(plan: GamePlan, console: &mut Console, machine: &Machine) -> io::Result<Vec<String>> {
    let mut store = Store::of_user();
    let played = LineGame::start(plan, console, &mut store, machine).run();
    let losses = store.settle().iter().map(ToString::to_string).collect();
    played.map(|()| losses)
}

/// Asks which of these games to play. There is no answer if the player quits.
pub fn choose(games: &[Game], console: &mut Console) -> io::Result<Option<Game>> {
    for &game in games {
        console.say(format!("{game}: {}", MenuEntry::Game(game).listing().summary));
    }
    let names = list(games, "or");
    console.say(format!("Which game? Type {names}."));
    while let Some(line) = console.read_line()? {
        let word = line.trim().to_lowercase();
        if word == "quit" {
            break;
        }
        match games.iter().find(|game| game.name() == word) {
            Some(&game) => return Ok(Some(game)),
            None => console.say(format!("{} is no game here: type {names}.", quote(line.trim()))),
        }
    }
    Ok(None)
}
