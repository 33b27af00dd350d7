//! Search methods that know no game: IDA* for proofs, a beam for short solutions without one,
//! and the plan that shares a board's time between the two.

mod attempt;
pub mod beam;
pub mod cpu;
mod deadline;
pub mod ida;
mod packed;
mod pruning;
mod tree;

pub use attempt::{Attempt, Beams};
pub use deadline::Deadline;
pub use packed::Packed;
pub use pruning::DuplicatePruning;
pub use tree::{Link, Step, Steps, Tree};

/// The places of the ones in `bits`, lowest first.
#[inline]
pub fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = bits.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}
