//! Drawing, into memory: the canvas, the colours, and the shapes that several screens use.

mod abilities;
pub mod bead;
mod canvas;
pub mod card;
mod colour;
pub mod font;
mod geometry;
mod palette;
mod theme;

pub use abilities::{Abilities, Colours, Symbols};
pub use canvas::{Canvas, Glyph, text_width};
pub use colour::{Colour, Style, rgb};
pub use geometry::{Point, Rect, Size};
pub use theme::{Hue, Theme};
