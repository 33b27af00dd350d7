//! A pattern database (PDB): how many moves of their own a group of cards needs to get home.
//!
//! It is zero-aware and 1-bit (Clausecker and Reinefeld 2019). With the hole's region in the index,
//! a move changes that distance by exactly 1. So an entry is one bit, the distance's second lowest,
//! and a search carries the rest along.

use super::blocks::{Cells, ROOM};

/// For each cell of a board, the cell that a table takes it for.
pub type Seen = [u8; ROOM];

/// One layout of such a table.
pub trait Pdb: Send + Sync {
    /// Where the group's cards are, and as much of their distance as a move needs.
    type Placing: Copy + Default + Send + Sync;
    /// A placing whose entry is being fetched.
    type Lookup: Copy + Default + Sync + Into<Self::Placing>;
    type Mover<'a>: Mover<Self> + Sync
    where
        Self: 'a;
    /// Whether [`Mover::locate`] has anything to do.
    const IS_INDIRECT: bool;

    fn homes(&self) -> Cells;

    /// The placing and its distance. `home_at` gives the home of the card in each cell.
    fn look_up(&self, home_at: &[usize], hole: usize) -> (Self::Placing, u8);

    /// For the card that the table takes for that of `home`.
    fn mover<'a>(&'a self, home: usize, seen: &Seen) -> Self::Mover<'a>;
}

/// A card's move, by its number and its cells.
#[derive(Clone, Copy)]
pub struct Slide {
    pub mv: usize,
    pub from: usize,
    pub to: usize,
}

/// Follows the moves of one card in a table. A look-up has stages, and each starts to fetch what
/// the next one reads.
pub trait Mover<D: Pdb + ?Sized> {
    fn begin(&self, placing: D::Placing, slide: Slide) -> D::Lookup;

    fn locate(&self, _lookup: &mut D::Lookup, _hole: usize) {}

    /// Brings the distance up to date, and says whether it fell.
    fn finish(&self, lookup: &mut D::Lookup, hole: usize) -> bool;
}
