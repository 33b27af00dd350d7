//! What a screen is.

use std::time::Duration;

use super::context::Context;
use super::input::Event;
use super::paint::Size;
use super::widgets::Page;
use crate::coach::modes::lesson::Lesson;
use crate::coach::play::GamePlan;
use crate::coach::unfinished::Unfinished;
use crate::core::game::Game;
use crate::engine::MenuEntry;

/// The time between two pictures of an animation.
pub const FRAME: Duration = Duration::from_millis(36);

pub trait Screen {
    /// The smallest window in which the screen is drawn.
    fn needs(&self) -> Size;

    fn fits(&self, window: Size) -> bool {
        window.holds(self.needs())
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

    /// Returns [`Flow::Ignored`] for an event that the screen has no use for.
    fn handle(&mut self, event: Event, context: &mut Context) -> Flow;

    /// A replay link that the screen ignores opens its review.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> Flow {
        Flow::Ignored
    }

    fn was_suspended(&mut self, _context: &mut Context) {}

    /// Catches up with the clock and with background work. It is called before every drawing.
    fn advance(&mut self, _context: &mut Context) {}

    /// When the screen will change if the player does nothing. Until then the program sleeps.
    fn next_change(&self, _context: &Context) -> Option<Duration> {
        None
    }

    fn draw(&self, page: &mut Page, context: &Context);

    /// The screen above this one has gone.
    fn resume(&mut self, _context: &mut Context) {}

    fn close(&mut self, _context: &mut Context) {}
}

/// What a screen has made of an event, and where the player goes next.
#[must_use]
pub enum Flow {
    /// The event was not for this screen. Esc then leads back, and the quit key quits.
    Ignored,
    Stay,
    Push(Route),
    Replace(Route),
    /// Takes the place of this screen and of the one below it.
    ReplaceBoth(Route),
    /// To the screen below, or else to the shell.
    Back,
    Quit,
}

impl Flow {
    /// Offers an event that was ignored to the next that may want it.
    pub fn or_else(self, next: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Ignored => next(),
            flow => flow,
        }
    }
}

type MakeScreen = dyn FnOnce(&mut Context) -> Box<dyn Screen>;

/// The way to a screen. With these, screens lead to each other without importing each other.
pub enum Route {
    Title,
    /// A family's menu, or a game as it was last played.
    Enter(MenuEntry),
    Play(GamePlan),
    Continue(Box<Unfinished>),
    /// With the plan that it opens on, and how the game is then entered.
    Setup(GamePlan, fn(Route) -> Flow),
    /// Of this game, or else of the one that was played last.
    Lessons(Option<Game>),
    Lesson(Lesson),
    Ladder(Option<Game>),
    Training,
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
