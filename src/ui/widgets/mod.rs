//! The parts from which screens are put together. None of them knows a game.

mod bounce;
mod chart;
mod confetti;
mod curve;
mod dialog;
mod form;
mod frame;
mod headline;
mod list;
mod page;
mod sheet;
mod text_box;

pub use bounce::Bounce;
pub use chart::Chart;
pub use confetti::Confetti;
pub use curve::draw_curve;
pub use dialog::Dialog;
pub use form::{Edit, Form, Row, Section, Turn};
pub use frame::{Dashboard, Frame};
pub use headline::draw_headline;
pub use list::{List, Pick};
pub use page::{Button, Line, Page, width_of_buttons};
pub use sheet::Sheet;
pub use text_box::{Block, KeyGroup, TextBox, TextPage};
