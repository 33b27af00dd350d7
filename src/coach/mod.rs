//! What the solvers' answers mean to a player: par, hints, methods, the review, statistics, and the
//! modes that supply boards. It draws nothing, and never keeps its caller waiting for a search.

mod adviser;
mod analysis;
pub mod averages;
mod choices;
mod clock;
mod dealer;
mod first_try;
pub mod modes;
mod remark;
mod round;
pub mod scoreboard;
mod solutions;
pub mod splits;
pub mod stats;
mod tutor;
pub mod unfinished;
pub mod verdict;
pub mod wording;

pub use adviser::Adviser;
pub use analysis::Analysis;
pub use dealer::{Deal, Dealer};
pub use remark::{Remark, Tone};
pub use round::Round;
pub use tutor::{Guidance, Tutor};
