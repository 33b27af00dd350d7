//! The screens. Each turns events and time into a new state, and its state into a picture in
//! memory; only [`terminal`] and the loop in this file touch the outside world.

mod app;
mod bounce;
mod context;
mod event;
mod frame;
mod knowledge;
mod menu;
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
pub use play::Setup;
pub use speed::Speed;
pub use terminal::Interrupt;
pub use view::Playable;

use std::time::Instant;

use crate::core::game::{Game, with_board_type};
use crate::core::ring::Stock;
use crate::solver::Tables;
use crate::solver::tables::Cache;
use crate::store::{Record, Settings, Store};
use app::App;
use context::Context;
use menu::Menu;
use play::Play;
use review::Review;
use screen::Screen;
use terminal::Terminal;

type MakeScreen = dyn FnOnce(&mut Context) -> Box<dyn Screen>;

/// The screen on which the program opens.
pub struct Opening(Box<MakeScreen>);

impl Opening {
    pub fn title() -> Self {
        Self(Box::new(|context| Box::new(Menu::title(context))))
    }

    pub fn beads(ring_size: Stock) -> Self {
        Self(Box::new(move |context| {
            context.sizes.insert(Game::Ring, ring_size.to_string());
            Box::new(Menu::beads(context))
        }))
    }

    pub fn game<P: Playable>(setup: Setup<P>) -> Self {
        Self(Box::new(|context| Box::new(Play::open(setup, context))))
    }

    /// The error says why the record cannot be played back.
    pub fn replay(record: &Record) -> Result<Self, String> {
        let screen = with_board_type!(record.transcript.game, P => Review::<P>::replay(record))?;
        Ok(Self(Box::new(|_| screen)))
    }
}

/// Runs the screens until the player leaves or a signal ends them. Either way, the terminal has
/// been given back when this returns.
pub fn run(opening: Opening, options: Options) -> anyhow::Result<(Parting, Option<Interrupt>)> {
    let settings = Settings::of_user().map_err(anyhow::Error::msg)?;
    let mut terminal = Terminal::open()?;
    let (store, tables) = (Store::of_user(), Tables::new(Cache::of_user()));
    let mut context = Context::new(options, settings, terminal.abilities(), store, tables);
    let first = opening.0(&mut context);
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
