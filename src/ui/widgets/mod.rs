//! The parts from which screens are put together. None of them knows a game.

mod bounce;
mod chart;
mod confetti;
mod form;
mod frame;
mod headline;
mod list;
mod page;
mod sheet;

pub use bounce::Bounce;
pub use chart::Chart;
pub use confetti::Confetti;
pub use form::{Edit, Form, Row};
pub use frame::{Dashboard, Frame};
pub use headline::draw_headline;
pub use list::{List, Pick};
pub use page::{Button, Line, Page};
pub use sheet::Sheet;
