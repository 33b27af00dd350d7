//! Par, hints, the tutor and the review.

mod adviser;
mod analysis;
mod solutions;
mod tutor;
mod workers;

pub use adviser::Adviser;
pub use analysis::Analysis;
pub use solutions::Effort;
pub use tutor::{Guidance, Tutor};
pub use workers::{Answer, Dealt, Machine, Order, Question, Workers};
