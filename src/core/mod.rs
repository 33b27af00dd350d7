//! The boards, their rules and their text forms. Nothing here touches a terminal, a file, a clock
//! or a thread.

pub mod dice;
pub mod game;
pub mod grid;
pub mod puzzle;
pub mod read;
pub mod reverse;
pub mod ring;
pub mod rotate;
pub mod session;
pub mod slide;
#[cfg(test)]
mod tests;
pub mod text;
pub mod tiles;
