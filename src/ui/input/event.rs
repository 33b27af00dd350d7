//! What the player does.

use super::command::Command;
use super::key::Key;
use crate::ui::paint::Point;

/// What comes from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Event(Event),
    Paste(String),
    /// The program has been stopped, and every clock with it.
    Suspended,
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

/// What a screen is asked to handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    /// The button of this command was clicked.
    Command(Command),
    /// The screen has to be drawn again, perhaps at a new size.
    Redraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub action: Action,
    pub at: Point,
}

/// What the mouse did. The button is the left one, unless the name says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press,
    RightPress,
    Drag,
    Release,
    Hover,
    WheelUp,
    WheelDown,
}

impl Event {
    /// Whether it comes from a hand that merely rests on the mouse, or lets go of it.
    pub fn is_idle_motion(self) -> bool {
        matches!(self, Self::Mouse(Mouse { action: Action::Hover | Action::Release, .. }))
    }

    /// The place at which the left button was pressed, if that is what happened.
    pub fn click(self) -> Option<Point> {
        match self {
            Self::Mouse(Mouse { action: Action::Press, at }) => Some(at),
            _ => None,
        }
    }
}
