//! The boards that are as far from the goal as a given one. A board may be turned round. Its
//! inverse is solved by the same turns backwards, and so its mirror image by clockwise ones again.
//! With turns both ways, every mirror image of either will do.

use crate::core::grid::Shape;
use crate::core::rotate::RotateParams;

pub const SYMMETRIES: usize = 8;

#[derive(Clone, Copy)]
pub struct Symmetry {
    shape: Shape,
    is_inverse: bool,
    is_mirrored: bool,
    quarter_turns: usize,
}

impl Symmetry {
    /// Those that lead to the shape of the tables, which is no wider than high. Where there are
    /// too few, each comes twice.
    pub fn all(RotateParams { shape, both_ways }: RotateParams) -> [Self; SYMMETRIES] {
        let kinds = [(false, false), (true, true), (false, true), (true, false)];
        let all =
            kinds[..if both_ways { 4 } else { 2 }].iter().flat_map(|&(is_inverse, is_mirrored)| {
                (0..4).map(move |quarter_turns| Self {
                    shape,
                    is_inverse,
                    is_mirrored,
                    quarter_turns,
                })
            });
        let upright: Vec<Self> =
            all.filter(|it| it.cell(0).0.width() <= it.cell(0).0.height()).collect();
        std::array::from_fn(|index| upright[index % upright.len()])
    }

    /// What becomes of the shape, and of a cell.
    fn cell(self, cell: usize) -> (Shape, usize) {
        let mirrored = |shape: Shape, cell| (shape.transposed(), shape.mirror(cell));
        let turned = |(shape, cell): (Shape, usize), _| {
            mirrored(
                shape,
                (shape.height() - 1 - shape.row(cell)) * shape.width() + shape.column(cell),
            )
        };
        let start = if self.is_mirrored { mirrored(self.shape, cell) } else { (self.shape, cell) };
        (0..self.quarter_turns).fold(start, turned)
    }

    /// What becomes of `letter` lying in `cell`.
    pub fn of(self, letter: usize, cell: usize) -> (usize, usize) {
        let (letter, cell) = if self.is_inverse { (cell, letter) } else { (letter, cell) };
        (self.cell(letter).1, self.cell(cell).1)
    }
}
