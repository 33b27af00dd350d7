//! For each game a way to solve it that a person can learn, and the lessons that teach it.

mod examples;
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
mod stage;
mod staging;
#[cfg(test)]
mod staging_tests;
#[cfg(test)]
mod tests;
mod tiles;
mod wording;

pub use examples::BoardFor;
pub use lesson::{Guide, Lesson};
pub use method::Method;
pub use stage::stages;
pub use staging::{Fewest, Staging};
pub use wording::Wording;
