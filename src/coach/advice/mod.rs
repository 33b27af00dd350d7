//! Par, hints, the tutor and the review.

mod adviser;
mod analysis;
mod best_moves;
mod solutions;
mod tutor;
mod workers;

pub use adviser::Adviser;
pub use analysis::Analysis;
pub use best_moves::BestMoves;
pub use solutions::Effort;
pub use tutor::{Guidance, Tutor};
pub use workers::{Answer, Dealt, Machine, Order, Question, Workers};
