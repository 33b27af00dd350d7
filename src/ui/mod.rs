//! The screens. Each turns events and time into a new state, and its state into a picture in
//! memory. Only the loop in this file drives the [`terminal`], and stored games are reached through
//! the [`shelf`].

mod app;
mod bounce;
mod context;
mod event;
mod frame;
mod knowledge;
mod menu;
mod opening;
mod page;
mod paint;
mod play;
mod review;
mod screen;
mod shelf;
mod speed;
mod statistics;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub use context::{Options, Parting};
pub use opening::Opening;
pub use play::Setup;
pub use speed::Speed;
pub use terminal::Interrupt;
pub use view::Playable;

use std::time::Instant;

use crate::solver::Tables;
use crate::solver::tables::Cache;
use crate::store::{Settings, Store};
use app::App;
use context::Context;
use terminal::Terminal;

/// Runs the screens until the player leaves or a signal ends them. Either way, the terminal has
/// been given back when this returns.
pub fn run(opening: Opening, options: Options) -> anyhow::Result<(Parting, Option<Interrupt>)> {
    let settings = Settings::of_user().map_err(anyhow::Error::msg)?;
    let mut terminal = Terminal::open()?;
    let (store, tables) = (Store::of_user(), Tables::new(Cache::of_user()));
    let mut context = Context::new(options, settings, terminal.abilities(), store, tables);
    let first = opening.open(&mut context);
    let mut app = App::new(context, first);

    let started = Instant::now();
    let mut events = Vec::new();
    let interrupt = loop {
        app.update(started.elapsed(), terminal.size(), events);
        if app.is_over() {
            break None;
        }
        terminal.show(&app.render());
        let patience = app.next_change().map(|at| at.saturating_sub(started.elapsed()));
        match terminal.wait(patience) {
            Ok(next) => events = next,
            Err(interrupt) => break Some(interrupt),
        }
    };
    Ok((app.close(), interrupt))
}
