//! The parts from which screens are put together. None of them knows a game.

mod bounce;
mod chart;
mod frame;
mod page;

pub use bounce::Bounce;
pub use chart::Chart;
pub use frame::{Dashboard, Frame, clock_face};
pub use page::{Button, Line, Page};
