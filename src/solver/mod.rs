//! Shortest solutions. Each game implements [`Solvable`] with the methods in [`search`] and the
//! tables that [`Tables`] keeps.

mod deal;
mod job;
mod request;
mod reverse;
mod ring;
mod rotate;
mod search;
mod slide;
mod solvable;
pub mod tables;
mod tiles;

pub use deal::{check_par, deal, deal_roughly};
pub use job::Job;
pub use request::{Cores, Limit, Progress, Request, Stopped};
pub use solvable::{LowerBound, ProofTime, Solution, Solvable};
pub use tables::Tables;
