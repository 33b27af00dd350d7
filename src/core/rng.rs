//! Random choices that a seed fixes for good.
//!
//! `rand` may change how it shuffles or picks from a range in any minor release, and a seed must
//! deal the same board in all of ours. So only the raw ChaCha8 stream is taken from it.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A seeded source of uniform choices.
#[derive(Debug)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub fn draw_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // The last, incomplete run of `bound` values would favour the small results.
        let fair_limit = u64::MAX - u64::MAX % bound;
        loop {
            let value = self.0.next_u64();
            if value < fair_limit {
                return (value % bound) as usize;
            }
        }
    }

    /// Returns true once in so many times, on average.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << 24;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// The shuffle of Fisher and Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
