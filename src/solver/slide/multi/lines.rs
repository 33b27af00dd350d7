//! A board as the multi-tile metric sees it.
//!
//! Slides alternate between rows and columns. A slide along a row leaves the cards in their reading
//! order, so all the boards that it can reach are one *class*: that order, and the hole's row. So
//! too for columns. A shortest solution is a shortest path from class to class, with one slide in
//! each.

use std::array::from_fn;

use crate::core::grid::Shape;

/// Along the rows (0) or along the columns (1) of a shape.
pub type Axis = usize;

/// Moves from class to class, for values of `BITS` bits in each of up to 16 cells.
pub struct Turner<const BITS: usize, const BYTES: usize> {
    /// By axis: how many cells a line has.
    pub lengths: [usize; 2],
    /// By axis, byte and its value: those cells in the order of the other axis.
    transposed: Box<[[[u64; 256]; BYTES]; 2]>,
}

impl<const BITS: usize, const BYTES: usize> Turner<BITS, BYTES> {
    pub fn new(shape: Shape) -> Self {
        let of_byte = |shape: Shape, byte: usize, value: usize| {
            let cells = (0..8 / BITS).map(|it| (byte * 8 / BITS + it, value >> (BITS * it)));
            let moved = |(cell, rest): (usize, usize)| {
                (rest as u64 % (1 << BITS)) << (BITS * shape.mirror(cell))
            };
            cells.filter(|&(cell, _)| cell < shape.cells()).map(moved).sum()
        };
        let of_shape = |shape| from_fn(|byte| from_fn(|value| of_byte(shape, byte, value)));
        Self {
            lengths: [shape.width(), shape.height()],
            transposed: Box::new([shape, shape.transposed()].map(of_shape)),
        }
    }

    /// The values of the cards, in their order.
    pub fn pack(values: impl Iterator<Item = u8>) -> u64 {
        values.enumerate().map(|(rank, value)| u64::from(value) << (BITS * rank)).sum()
    }

    /// With the hole at `place` of its `line`, the order of the cards along the other axis. There,
    /// `place` is the hole's line and `line` its place.
    #[inline(always)]
    pub fn turn(&self, order: u64, axis: Axis, line: usize, place: usize) -> u64 {
        let before = |cell: usize| (1_u64 << (BITS * cell)) - 1;
        let [here, there] =
            [line * self.lengths[axis % 2] + place, place * self.lengths[1 - axis % 2] + line]
                .map(before);
        let bytes = (order & here | (order & !here) << BITS).to_le_bytes();
        let cells = self.transposed[axis % 2]
            .iter()
            .zip(bytes)
            .fold(0, |all, (table, byte)| all | table[usize::from(byte)]);
        cells & there | cells >> BITS & !there
    }
}
