//! The boards, their rules and our own text for them. Nothing here touches a terminal, a file, a
//! clock, a thread or another program's format.

pub mod effect;
pub mod form;
pub mod game;
pub mod goal;
pub mod grid;
pub mod halving;
pub mod params;
pub mod play;
pub mod puzzle;
pub mod reverse;
pub mod ring;
pub mod rng;
pub mod rotate;
pub mod slide;
pub mod sliding;
pub mod text;
pub mod tiles;
