//! A board as the multi-tile metric sees it.
//!
//! Slides alternate between rows and columns. A slide along a row leaves the cards in their reading
//! order, so all the boards that it can reach are one *class*: that order, and the hole's row. So
//! too for columns. A shortest solution is a shortest path from class to class, with one slide in
//! each.

use crate::core::grid::Shape;

/// Along the rows (0) or along the columns (1) of a shape.
pub type Axis = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Class {
    /// A value for each card, in their order along `axis`.
    pub order: u64,
    pub axis: Axis,
    /// The row or the column of the hole.
    pub line: usize,
}

/// Moves from class to class, for values of `BITS` bits in each of up to 16 cells.
pub struct Turner<const BITS: usize, const BYTES: usize> {
    /// By axis: how many cells a line has.
    lengths: [usize; 2],
    /// By axis, byte and its value: those cells in the order of the other axis.
    transposed: Box<[[[u64; 256]; BYTES]; 2]>,
}

impl<const BITS: usize, const BYTES: usize> Turner<BITS, BYTES> {
    pub fn new(shape: Shape) -> Self {
        let mut transposed = Box::new([[[0; 256]; BYTES]; 2]);
        for (bytes, shape) in transposed.iter_mut().zip([shape, shape.transposed()]) {
            for cell in 0..shape.cells() {
                let first_bit = BITS * cell;
                for (byte_value, cells) in (0_u64..).zip(&mut bytes[first_bit / 8]) {
                    let value = (byte_value >> (first_bit % 8)) % (1 << BITS);
                    *cells |= value << (BITS * shape.mirror(cell));
                }
            }
        }
        Self { lengths: [shape.width(), shape.height()], transposed }
    }

    /// The order of cards that have these values.
    pub fn pack(values: impl Iterator<Item = u8>) -> u64 {
        values.enumerate().map(|(rank, value)| u64::from(value) << (BITS * rank)).sum()
    }

    /// The number of places in a line along `axis`.
    #[inline(always)]
    pub fn places(&self, axis: Axis) -> usize {
        self.lengths[axis % 2]
    }

    /// The class along the other axis, of the board that has the hole at `place` of its line.
    #[inline(always)]
    pub fn turn(&self, Class { order, axis, line }: Class, place: usize) -> Class {
        let other_axis = 1 - axis % 2;
        let cells_before = |cell: usize| (1_u64 << (BITS * cell)) - 1;
        let before_hole = cells_before(line * self.places(axis) + place);
        let with_hole = (order & before_hole) | ((order & !before_hole) << BITS);

        let mut transposed = 0;
        for (table, byte) in self.transposed[axis % 2].iter().zip(with_hole.to_le_bytes()) {
            transposed |= table[usize::from(byte)];
        }

        let before_hole = cells_before(place * self.places(other_axis) + line);
        let without_hole = (transposed & before_hole) | ((transposed >> BITS) & !before_hole);
        Class { order: without_hole, axis: other_axis, line: place }
    }
}
