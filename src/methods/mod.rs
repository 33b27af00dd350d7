//! For each game a way to solve it that a person can learn, and the lessons that teach it.

mod flood;
mod lesson;
mod lines;
mod method;
#[cfg(test)]
mod pupils;
mod reverse;
mod ring;
mod rotate;
mod route;
mod short_way;
mod slide;
mod sliding;
mod staging;
#[cfg(test)]
mod staging_tests;
#[cfg(test)]
mod tests;
mod tiles;
mod wording;

pub use lesson::{BoardFor, Guide, Lesson};
pub use method::{Method, stages};
pub use staging::{Fewest, Staging};
pub use wording::Wording;
