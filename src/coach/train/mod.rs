//! The trainer: short tasks at the player's level, and the player's own mistakes again.

mod dealer;
mod difficulty;
mod judge;
mod ledger;
#[cfg(test)]
mod simulation_test;
mod task;
mod trainer;

pub use dealer::{DealtTask, TaskOrder};
pub use judge::{Judgement, WayQuery};
pub use ledger::{Ledger, Rating};
pub use task::Task;
pub use trainer::Trainer;
