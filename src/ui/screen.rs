//! What a screen is.

use std::time::Duration;

use super::context::Context;
use super::input::Event;
use super::paint::Size;
use super::views::MenuEntry;
use super::widgets::Page;
use crate::core::game::Game;
use crate::store::{Choice, Save};

/// The time between two pictures of an animation.
pub const FRAME: Duration = Duration::from_millis(36);

pub trait Screen {
    /// A size that the screen needs: one that `window` holds, if there is any. Otherwise the screen
    /// is not drawn.
    fn needs(&self, window: Size) -> Size;

    fn fits(&self, window: Size) -> bool {
        window.holds(self.needs(window))
    }

    /// Whether the event is meant for what the screen is still waiting for. It is then kept, and
    /// delivered once that has come.
    fn defers(&self, _event: Event, _context: &Context) -> bool {
        false
    }

    /// Whether a key is wanted as it is, and not for the English letter that shares it.
    fn takes_any_key(&self) -> bool {
        false
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow;

    fn paste(&mut self, _text: &str, _context: &mut Context) {}

    fn was_suspended(&mut self, _context: &Context) {}

    /// Catches up with the clock and with background work. It is called before every drawing.
    fn advance(&mut self, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// When the screen will change if the player does nothing. Until then the program sleeps.
    fn next_change(&self, _context: &Context) -> Option<Duration> {
        None
    }

    fn draw(&self, page: &mut Page, context: &Context);

    /// The screen above this one has gone.
    fn resume(&mut self, _context: &mut Context) {}

    fn close(&mut self, _context: &mut Context) {}
}

/// Where the player goes next.
#[must_use]
pub enum Flow {
    Stay,
    Push(Route),
    Replace(Route),
    /// Takes the place of this screen and of the one below it.
    ReplaceBoth(Route),
    /// To the screen below, or else to the shell.
    Back,
    Quit,
}

type MakeScreen = dyn FnOnce(&mut Context) -> Box<dyn Screen>;

/// The way to a screen. With these, screens lead to each other without importing each other.
pub enum Route {
    Title,
    /// A family's menu, or a game as it was last played.
    Enter(MenuEntry),
    Continue(Box<Save>),
    /// With how the game is then entered.
    Setup(Game, Choice, fn(Route) -> Flow),
    /// Of this game, or else of the one that was played last.
    Lessons(Option<Game>),
    Lesson(Game, usize),
    Ladder(Option<Game>),
    Today,
    Statistics,
    Saves,
    Settings,
    Screen(Box<MakeScreen>),
}

impl Route {
    pub fn to<S: Screen + 'static>(make: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Screen(Box::new(|context| Box::new(make(context))))
    }
}
