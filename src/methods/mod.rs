//! For each game a way to solve it that a person can learn, and the lessons that teach it.

mod endings;
mod lines;
mod method;
mod reverse;
mod ring;
mod rotate;
mod route;
mod shortcut;
mod slide;
mod sliding;
#[cfg(test)]
mod staging_tests;
#[cfg(test)]
mod tests;
mod tiles;

pub use method::{Method, Staging, stages};
