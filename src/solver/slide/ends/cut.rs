//! The cut that shares the boards of one iteration between its two ends.
//!
//! Take a solution as long as the threshold, and a board on it. Its *spare* is what the threshold
//! leaves beyond its depth and its heuristic value. Its *waste* is what its depth exceeds the
//! heuristic value back to the root by. Both are even, so they are counted in pairs of moves.
//!
//! Two facts make a cut:
//!
//! - From one board to the next, the spare never rises and the waste never falls.
//! - Seen from the other end, the spare of a board is its waste, and its waste is its spare.
//!
//! So if an end takes the boards with much spare and little waste, it has a first stretch of every
//! solution, and the other end has the rest. The bound of BAE* (Sadhukhan 2013) and of DIBBS (Sewell
//! and Jacobson 2021) is the cut along which spare less waste is constant.

/// No threshold of a slider with tables has more pairs of moves.
pub const PAIRS: usize = 128;

/// The boards that one end takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    /// By waste, the least spare of a board within the cut. It never falls.
    least_spare: [u8; PAIRS],
}

impl Cut {
    /// The cut of an end that takes every board.
    pub const WHOLE: Self = Self { least_spare: [0; PAIRS] };

    /// `least_spare` is by waste. It is raised where it falls, and wherever it has no entry.
    pub fn new(least_spare: &[u8]) -> Self {
        let mut cut = Self::WHOLE;
        let mut highest = 0;
        for (waste, least) in cut.least_spare.iter_mut().enumerate() {
            highest = highest.max(least_spare.get(waste).copied().unwrap_or(0));
            *least = highest.min(PAIRS as u8);
        }
        cut
    }

    #[inline(always)]
    pub fn least_spare(&self, waste: usize) -> u8 {
        self.least_spare[waste % PAIRS]
    }

    pub fn contains(&self, spare: usize, waste: usize) -> bool {
        spare >= self.least_spare(waste).into()
    }

    /// The cut of the other end, which takes just the boards that this one leaves.
    pub fn complement(&self) -> Self {
        let least_spare = std::array::from_fn(|waste| {
            let taken_here = (0..PAIRS).take_while(|&spare| self.contains(waste, spare));
            taken_here.count() as u8
        });
        Self { least_spare }
    }
}
