//! The screens. Each turns events and time into a new state, and its state into a picture in
//! memory. Only the loop in this file drives the [`terminal`].

mod app;
mod context;
mod input;
mod paint;
mod screen;
mod screens;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod views;
mod widgets;

pub use context::{ExitMessages, Options};
pub use paint::Symbols;
pub use screen::Route;
pub use screens::{Tempo, play, replay};
pub use speed::Speed;
pub use terminal::{Interrupt, symbols};
pub use views::{MenuEntry, Playable, moves_by_itself};

use crate::solver::Tables;
use crate::solver::tables::Cache;
use crate::store::{SettingsFile, Store};
use app::App;
use context::Context;
use input::Bindings;
use terminal::Terminal;

/// Runs the screens until the player leaves or a signal ends them. Either way, the terminal has
/// been given back when this returns.
pub fn run(first: Route, options: Options) -> anyhow::Result<(ExitMessages, Option<Interrupt>)> {
    let mut file = SettingsFile::of_user(|settings| Bindings::of(settings).map(drop));
    let settings = file.load()?;
    let mut terminal = Terminal::open()?;
    let (store, tables) = (Store::of_user(), Tables::new(Cache::of_user()));
    let context = Context::new(options, (settings, file), terminal.abilities(), store, tables);
    let mut app = App::new(context, first);

    let mut events = Vec::new();
    let interrupt = loop {
        app.update(terminal.time(), terminal.size(), events);
        if app.is_over() {
            break None;
        }
        terminal.show(&app.render());
        let patience = app.next_change().map(|at| at.saturating_sub(terminal.time()));
        match terminal.wait(patience) {
            Ok(next) => events = next,
            Err(interrupt) => break Some(interrupt),
        }
    };
    Ok((app.close(), interrupt))
}

#[cfg(fuzzing)]
pub use terminal::fuzz_keys;
