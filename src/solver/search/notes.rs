//! The boards that one search notes for another: a Bloom filter (Bloom 1970) that threads share.
//!
//! It may claim a board that was never noted, but it never denies one that was. Both bits of a
//! board are in one word, so that a question waits for memory only once.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapRaw;

use super::cpu;
use crate::solver::tables::{Claim, try_zeroed};

pub struct Notes {
    memory: MmapRaw,
    _claim: Claim,
}

impl Notes {
    const BYTES_A_WORD: usize = size_of::<u64>();

    /// Returns empty notes of at least one word, unless the system refuses the memory.
    pub fn new(bytes: usize) -> Option<Self> {
        let memory = try_zeroed(bytes.max(Self::BYTES_A_WORD)).ok()?;
        Some(Self { memory: memory.into(), _claim: Claim::new(bytes) })
    }

    #[inline(always)]
    pub fn filter(&self) -> Filter<'_> {
        let words = self.memory.len() / Self::BYTES_A_WORD;
        // SAFETY: the mapping is aligned to a page, began as zeros, and lives as long as `self`.
        // Nothing reaches it but these atomic words.
        Filter(unsafe { std::slice::from_raw_parts(self.memory.as_mut_ptr().cast(), words) })
    }
}

/// The words of some [`Notes`]. A board is known by a key, all of whose bits must be well mixed.
#[derive(Clone, Copy)]
pub struct Filter<'a>(&'a [AtomicU64]);

impl Filter<'_> {
    /// Starts to fetch the word that [`Self::note`] or [`Self::may_hold`] will need.
    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        cpu::prefetch(self.0, self.index(key));
    }

    #[inline(always)]
    pub fn note(self, key: u64) {
        self.0[self.index(key)].fetch_or(bits(key), Relaxed);
    }

    #[inline(always)]
    pub fn may_hold(self, key: u64) -> bool {
        self.0[self.index(key)].load(Relaxed) & bits(key) == bits(key)
    }

    /// The high bits of a key choose its word.
    #[inline(always)]
    fn index(self, key: u64) -> usize {
        ((u128::from(key) * self.0.len() as u128) >> u64::BITS) as usize
    }
}

/// The low bits of a key choose two bits of its word.
#[inline(always)]
fn bits(key: u64) -> u64 {
    const PLACES: u64 = u64::BITS as u64;
    (1 << (key % PLACES)) | (1 << (key / PLACES % PLACES))
}
