//! What a screen is.

use std::time::Duration;

use super::context::Context;
use super::event::Event;
use super::page::Page;
use super::paint::Size;

/// The time between two pictures of an animation.
pub const FRAME: Duration = Duration::from_millis(36);

pub trait Screen {
    /// A size that the screen needs: one that `window` holds, if there is any. Otherwise the screen
    /// is not drawn.
    fn needs(&self, window: Size) -> Size;

    fn fits(&self, window: Size) -> bool {
        window.holds(self.needs(window))
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow;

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
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// To the screen below, or else to the shell.
    Back,
    Quit,
}
