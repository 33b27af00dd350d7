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
    /// The symmetries that lead to the shape of the tables, which is no wider than high. Where
    /// there are too few, each comes twice.
    pub fn all(RotateParams { shape, both_ways }: RotateParams) -> [Self; SYMMETRIES] {
        let mut upright = Vec::new();
        let kinds = [(false, false), (true, true), (false, true), (true, false)];
        for (is_inverse, is_mirrored) in kinds {
            let stays_clockwise = is_inverse == is_mirrored;
            for quarter_turns in 0..4 {
                let symmetry = Self { shape, is_inverse, is_mirrored, quarter_turns };
                let image = symmetry.image(0).shape;
                if (stays_clockwise || both_ways) && image.width() <= image.height() {
                    upright.push(symmetry);
                }
            }
        }
        std::array::from_fn(|index| upright[index % upright.len()])
    }

    /// Returns the letter and the cell that `letter` lying in `cell` becomes.
    pub fn of(self, letter: usize, cell: usize) -> (usize, usize) {
        let letter = self.image(letter).cell;
        let cell = self.image(cell).cell;
        if self.is_inverse { (cell, letter) } else { (letter, cell) }
    }

    fn image(self, cell: usize) -> Place {
        let mut place = Place { shape: self.shape, cell };
        if self.is_mirrored {
            place = place.mirrored();
        }
        for _ in 0..self.quarter_turns {
            place = place.upside_down().mirrored();
        }
        place
    }
}

/// A cell of a board whose shape changes as it is turned.
#[derive(Clone, Copy)]
struct Place {
    shape: Shape,
    cell: usize,
}

impl Place {
    fn mirrored(self) -> Self {
        Self { shape: self.shape.transposed(), cell: self.shape.mirror(self.cell) }
    }

    fn upside_down(self) -> Self {
        let Self { shape, cell } = self;
        Self { shape, cell: shape.cell(shape.height() - 1 - shape.row(cell), shape.column(cell)) }
    }
}
