//! A pattern database (PDB): how many moves of their own a group of cards needs to get home.
//!
//! It is zero-aware (Clausecker and Reinefeld 2019). With the hole's region in the index, a move
//! changes that distance by exactly 1, so an entry is [one bit](super::one_bit).

use super::blocks::{CAPACITY, Cells};

/// For each cell of a board, the cell that a table takes it for.
pub type Seen = [u8; CAPACITY];

/// One layout of such a table.
pub trait Pdb: Send + Sync {
    /// Where the group's cards are, and as much of their distance as a move needs.
    type Placing: Copy + Default + Send + Sync;
    /// A placing whose entry is being fetched.
    type Lookup: Copy + Default + Sync + Into<Self::Placing>;
    type Tracker<'a>: Tracker<Self> + Send + Sync
    where
        Self: 'a;
    /// Whether [`Tracker::locate`] has anything to do.
    const IS_INDIRECT: bool;

    /// The cells in which the group's cards belong.
    fn homes(&self) -> Cells;

    /// The placing and its distance. `home_at` gives the home of the card in each cell.
    fn look_up(&self, home_at: &[usize], hole: usize) -> (Self::Placing, u8);

    /// The tracker of the card that the table takes for that of `home`.
    fn tracker<'a>(&'a self, home: usize, seen: &Seen) -> Self::Tracker<'a>;
}

/// A card's move, by its number and its cells.
#[derive(Clone, Copy)]
pub struct CardMove {
    pub mv: usize,
    pub from: usize,
    pub to: usize,
}

/// Follows the moves of one card in a table. A look-up has stages, and each starts to fetch what
/// the next one reads.
pub trait Tracker<D: Pdb + ?Sized> {
    /// Makes the move.
    fn begin(&self, placing: D::Placing, card_move: CardMove) -> D::Lookup;

    /// Finds the entry, where that takes a look-up of its own.
    fn locate(&self, _lookup: &mut D::Lookup, _hole: usize) {}

    /// Brings the distance up to date, and returns whether it fell.
    fn finish(&self, lookup: &mut D::Lookup, hole: usize) -> bool;
}
