//! How each game looks, and what keys and clicks mean in it. There is a file for each game, and
//! the others hold what several of them share.

mod catalogue;
mod lattice;
mod listing;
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

pub use catalogue::{MenuEntry, command_for, moves_by_itself};
pub use listing::{Family, Listing};
pub use picture::Picture;
pub use playable::{Playable, Press, Reaction, Scene, View};
pub use tweens::Pace;
