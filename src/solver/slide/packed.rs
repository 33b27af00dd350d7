//! A whole board in one integer.

use std::ops::{BitXor, Shl, Shr};

/// An integer that holds the card of every cell.
pub trait Packed:
    Copy
    + Send
    + Sync
    + From<u8>
    + Into<u128>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + BitXor<Output = Self>
{
    const CARD_BITS: usize;
    const CELLS: usize = 8 * size_of::<Self>() / Self::CARD_BITS;

    #[inline(always)]
    fn at(card: u8, cell: usize) -> Self {
        Self::from(card) << (Self::CARD_BITS * cell)
    }

    #[inline(always)]
    fn card(self, cell: usize) -> u8 {
        (self >> (Self::CARD_BITS * cell)).into() as u8 % (1 << Self::CARD_BITS)
    }

    #[inline(always)]
    fn slid(self, from: usize, hole: usize) -> Self {
        let card = self.card(from);
        self ^ Self::at(card, from) ^ Self::at(card, hole)
    }
}

impl Packed for u64 {
    const CARD_BITS: usize = 4;
}

impl Packed for u128 {
    const CARD_BITS: usize = 5;
}
