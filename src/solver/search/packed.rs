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

    #[inline(always)]
    fn at(card: u8, cell: usize) -> Self {
        Self::from(card) << (Self::CARD_BITS * cell)
    }

    #[inline(always)]
    fn card(self, cell: usize) -> u8 {
        (self >> (Self::CARD_BITS * cell)).into() as u8 % (1 << Self::CARD_BITS)
    }

    #[inline(always)]
    fn swapped(self, a: usize, b: usize) -> Self {
        let difference = self.card(a) ^ self.card(b);
        self ^ Self::at(difference, a) ^ Self::at(difference, b)
    }

    fn of(cards: impl IntoIterator<Item = u8>) -> Self {
        cards
            .into_iter()
            .enumerate()
            .fold(Self::default(), |all, (cell, card)| all ^ Self::at(card, cell))
    }
}

impl Packed for u64 {
    const CARD_BITS: usize = 4;
}

impl Packed for u128 {
    const CARD_BITS: usize = 5;
}
