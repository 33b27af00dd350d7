//! A card's home and its cell in one number. The difference of two such keys tells both how the
//! homes lie to each other and how the cells do, so one subtraction finds a pair's feature.

use super::features::{self, Offset};
use crate::core::grid::Shape;

pub type Key = u16;

pub struct Keys {
    pub shape: Shape,
    /// By the difference of two keys, plus the highest key.
    pair_features: Vec<u16>,
}

impl Keys {
    pub fn new(shape: Shape) -> Self {
        let (right, down) = features::offset(shape, 0, shape.cells() - 1);
        let mut offsets: Vec<Offset> = Vec::new();
        for y in -down..=down {
            offsets.extend((-right..=right).map(|x| (x, y)));
        }
        let mut pair_features = Vec::new();
        for &homes in &offsets {
            for &cells in &offsets {
                pair_features.push(features::of_pair(homes, cells) as u16);
            }
        }
        Self { shape, pair_features }
    }

    /// Cells are numbered on a grid that has room for every offset. These are its width and area.
    fn grid(&self) -> (usize, usize) {
        let width = 2 * self.shape.width() - 1;
        (width, width * (2 * self.shape.height() - 1))
    }

    /// The key of the card that belongs in `home` and lies in `cell`.
    pub fn of(&self, home: usize, cell: usize) -> Key {
        let (width, area) = self.grid();
        let number = |cell| self.shape.row(cell) * width + self.shape.column(cell);
        (number(home) * area + number(cell)) as Key
    }

    #[cfg(test)]
    pub fn home(&self, key: Key) -> usize {
        let (width, area) = self.grid();
        let number = usize::from(key) / area;
        number / width * self.shape.width() + number % width
    }

    pub fn highest(&self) -> Key {
        (self.pair_features.len() / 2) as Key
    }

    /// The feature of each pair. Those of one card begin at the highest key less its own, and are
    /// in the order of the other card's key.
    pub fn pair_features(&self) -> &[u16] {
        &self.pair_features
    }
}
