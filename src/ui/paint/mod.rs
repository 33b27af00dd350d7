//! Drawing, into memory: the canvas, the colours, and the shapes that several screens use.

pub mod bead;
mod canvas;
pub mod card;
pub mod font;
mod geometry;
mod theme;

pub use canvas::{Canvas, Colour, Glyph, Style, text_width};
pub use geometry::{Point, Rect, Size};
pub use theme::{Abilities, Colours, Hue, Theme};
