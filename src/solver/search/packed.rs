//! A whole board in one integer.

use std::hash::Hash;
use std::ops::{BitXor, Shl, Shr};

/// An integer that holds the card of every cell.
pub trait Packed:
    Copy
    + Default
    + Eq
    + Hash
    + 'static
    + Send
    + Sync
    + From<u8>
    + Into<u128>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + BitXor<Output = Self>
{
    const CARD_BITS: usize;

    /// `card` in `cell`, and zeros in all others.
    #[inline(always)]
    fn at(card: u8, cell: usize) -> Self {
        Self::from(card) << (Self::CARD_BITS * cell)
    }

    #[inline(always)]
    fn card(self, cell: usize) -> u8 {
        let from_cell_on: u128 = (self >> (Self::CARD_BITS * cell)).into();
        from_cell_on as u8 % (1 << Self::CARD_BITS)
    }

    #[inline(always)]
    fn swapped(self, a: usize, b: usize) -> Self {
        let difference = self.card(a) ^ self.card(b);
        self ^ Self::at(difference, a) ^ Self::at(difference, b)
    }

    fn of(cards: impl IntoIterator<Item = u8>) -> Self {
        let mut packed = Self::default();
        for (cell, card) in cards.into_iter().enumerate() {
            packed = packed ^ Self::at(card, cell);
        }
        packed
    }
}

impl Packed for u64 {
    const CARD_BITS: usize = 4;
}

impl Packed for u128 {
    const CARD_BITS: usize = 5;
}
