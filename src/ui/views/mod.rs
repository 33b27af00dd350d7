//! How each game looks, and what keys and clicks mean in it. There is a file for each game, and
//! the others hold what several of them share. Screens see only a [`BoardView`] or a [`Picture`].

mod bars;
mod board_view;
mod grid_colours;
mod lattice;
mod orbit;
mod picture;
mod playable;
mod reverse;
mod ring;
mod rotate;
mod slide;
mod sliding;
mod tiles;
mod tweens;

pub use board_view::{AnyScene, BoardView, view_of};
pub use picture::Picture;
pub use playable::{Press, Reaction};
pub use tweens::Pace;
