//! What the network knows about a board. Each cell has a few hidden *units*, one for each channel,
//! which see the cards from there. All cells share their weights, and so do all mirror images, so
//! one small set serves every size.

use super::features::{self, MARGINS, Offset, unordered};
use crate::core::grid::Shape;

/// A cell that is further than this from a unit, along one side, counts as being this far.
const REACH: isize = 3;
/// The highest number that [`along`] gives.
const MOST_ALONG: usize = along(REACH, REACH);

/// A channel's weights are in four blocks. These are where the later ones begin, and where all end.
const BIASES: usize = unordered(MOST_ALONG, MOST_ALONG) + 1;
const OUTPUTS: usize = BIASES + MARGINS;
const OUTPUTS_BY_HOLE: usize = OUTPUTS + MARGINS;
pub const WEIGHTS_A_CHANNEL: usize =
    OUTPUTS_BY_HOLE + unordered(REACH as usize, REACH as usize) + 1;

/// The view from one cell. It tells which of a channel's weights apply to the unit there.
pub struct Site {
    /// The way to each cell, up to [`REACH`].
    offsets: Vec<Offset>,
    margins: usize,
}

impl Site {
    /// The sites of all cells, in their order.
    pub fn all(shape: Shape) -> Vec<Self> {
        let mut sites = Vec::new();
        for site in 0..shape.cells() {
            let offset = |cell| {
                let (right, down) = features::offset(shape, site, cell);
                (right.clamp(-REACH, REACH), down.clamp(-REACH, REACH))
            };
            let offsets = (0..shape.cells()).map(offset).collect();
            sites.push(Self { offsets, margins: features::margins(shape, site) });
        }
        sites
    }

    /// The weight that a card adds to the unit, by where it lies and where it belongs.
    pub fn input(&self, home: usize, cell: usize) -> usize {
        let (home_right, home_down) = self.offsets[home];
        let (right, down) = self.offsets[cell];
        unordered(along(right, home_right), along(down, home_down))
    }

    /// The weight with which the unit's sum begins.
    pub fn bias(&self) -> usize {
        BIASES + self.margins
    }

    /// The weights that add up to what the unit counts for, by where the hole is.
    pub fn outputs(&self, hole: usize) -> [usize; 2] {
        let (right, down) = self.offsets[hole];
        let by_hole = unordered(right.unsigned_abs(), down.unsigned_abs());
        [OUTPUTS + self.margins, OUTPUTS_BY_HOLE + by_hole]
    }
}

/// Numbers how a card and its home lie along one side. A mirror image has the same number.
const fn along(cell: isize, home: isize) -> usize {
    (cell * (2 * REACH + 1) + home).unsigned_abs()
}
