//! The screens. Each turns events and time into a new state, and its state into a picture in
//! memory. Only the loop in this file drives the [`terminal`].

mod app;
mod context;
mod export;
mod input;
mod paint;
mod screen;
mod screens;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod views;
mod warnings;
mod widgets;

pub use context::{ExitMessages, Options};
pub use export::{PictureFormat, picture};
pub use paint::Symbols;
pub use screen::Route;
pub use screens::{Tempo, replay, review};
pub use speed::Speed;
#[cfg(fuzzing)]
pub use terminal::fuzz_keys;
pub use terminal::{Interrupt, symbols};

use crate::coach::advice::Machine;
use crate::store::{Settings, SettingsFile, Store};
use app::App;
use context::{Context, LoadedSettings};
use input::Bindings;
use terminal::Terminal;

/// Runs the screens until the player leaves or a signal ends them. Either way, the terminal has
/// been given back when this returns.
pub fn run(first: Route, options: Options) -> anyhow::Result<(ExitMessages, Option<Interrupt>)> {
    let settings = load_settings()?;
    let mut terminal = Terminal::open()?;
    let machine = Machine::of_user();
    let context = Context::new(options, settings, terminal.abilities(), Store::of_user(), machine);
    let mut app = App::new(context, first);
    let interrupt = drive(&mut app, &mut terminal).err();
    Ok((app.close(), interrupt))
}

fn load_settings() -> anyhow::Result<LoadedSettings> {
    let mut file = SettingsFile::of_user(|settings| Bindings::of(settings).map(drop));
    Ok(LoadedSettings { settings: file.load()?, file })
}

pub fn settings_of_user() -> anyhow::Result<Settings> {
    Ok(load_settings()?.settings)
}

fn drive(app: &mut App, terminal: &mut Terminal) -> Result<(), Interrupt> {
    app.update(terminal.time(), terminal.size(), Vec::new());
    while !app.is_over() {
        terminal.set_mouse(app.wants_mouse());
        terminal.show(&app.render());
        let timeout = app.next_change().map(|due| due.saturating_sub(terminal.time()));
        let inputs = terminal.wait(timeout)?;
        app.update(terminal.time(), terminal.size(), inputs);
    }
    Ok(())
}
