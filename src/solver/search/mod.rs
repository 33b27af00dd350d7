//! Search methods that know no game: IDA* for proofs, a beam for short solutions without one,
//! and the plan that shares a board's time between the two.

mod attempt;
pub mod beam;
pub mod cpu;
mod deadline;
mod ida;
mod layers;
mod notes;
mod packed;
mod pruning;
mod successors;
mod tree;
mod walker;

pub use attempt::{Attempt, Beams, PROOF_SHARE, Pass, Purpose, WHOLE_SHARE, Work};
pub use deadline::Deadline;
pub use layers::ProofTree;
pub use notes::{Filter, Notes};
pub use packed::Packed;
pub use pruning::DuplicatePruning;
pub use successors::{Filler, Successor, Successors};
pub use tree::{Heuristic, Link, Rooted, Tree};

/// The places of the ones in `bits`, lowest first.
#[inline]
pub fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = bits.into();
    std::iter::from_fn(move || {
        if rest == 0 {
            return None;
        }
        let lowest = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(lowest)
    })
}
