//! A large board, whose cards are known only by their homes.

use crate::core::grid::{Direction, Shape, Way};
use crate::core::slide::Slide;
use crate::solver::slide::upright::MOVES;

/// The number of a cell.
pub type Cell = u16;

/// For each cell of the hole and each move: the cell of the card that slides, if there is one.
pub type Sources = Vec<[Option<Cell>; MOVES]>;

#[derive(Clone)]
pub struct Board {
    pub shape: Shape,
    /// For each cell, the home of its card or of the hole.
    pub homes: Vec<Cell>,
    pub hole: usize,
    pub sources: Sources,
    /// The moves that have been made on it.
    pub moves: Vec<u8>,
}

impl Board {
    pub fn of(slide: &Slide) -> Self {
        let shape = slide.shape();
        let source =
            |hole, mv: usize| Direction::ALL[mv].source(shape, hole).map(|cell| cell as Cell);
        let sources = (0..shape.cells()).map(|hole| std::array::from_fn(|mv| source(hole, mv)));
        let sources = sources.collect();
        Self { shape, homes: slide.homes(), hole: slide.hole(), sources, moves: Vec::new() }
    }

    /// The same cards toward a goal whose hole has gone to the last cell, and the moves that took
    /// it there.
    pub fn toward_hole_last(&self) -> (Self, Vec<u8>) {
        let mut goal = self.clone();
        goal.hole = self.homes[self.hole].into();
        goal.homes.sort_unstable();
        for way in [Direction::Up as u8, Direction::Left as u8] {
            while goal.sources[goal.hole][usize::from(way)].is_some() {
                goal.slide(way);
            }
        }
        let homes = self.homes.iter().map(|&home| goal.cell_of(home.into()) as Cell).collect();
        (Self { homes, ..self.clone() }, goal.moves)
    }

    pub fn slide(&mut self, mv: u8) {
        let from = self.sources[self.hole][usize::from(mv)].expect("the move is legal").into();
        self.homes.swap(self.hole, from);
        self.hole = from;
        self.moves.push(mv);
    }

    /// Each move that can be made with the hole in a cell, and the cell to which it takes the hole.
    pub fn moves_from(&self, hole: usize) -> impl Iterator<Item = (u8, usize)> + use<> {
        (0..).zip(self.sources[hole]).filter_map(|(mv, from)| Some((mv, from?.into())))
    }

    /// Where the card lies that belongs in `home`.
    pub fn cell_of(&self, home: usize) -> usize {
        let cell = self.homes.iter().position(|&other| usize::from(other) == home);
        cell.expect("every cell is the home of a card or of the hole")
    }

    /// The cell and the home of each card.
    pub fn cards(&self) -> impl Iterator<Item = (usize, usize)> {
        let homes = self.homes.iter().map(|&home| usize::from(home));
        homes.enumerate().filter(|&(cell, _)| cell != self.hole)
    }

    /// The homes, and zeros after them.
    pub fn padded_homes(&self) -> [Cell; Shape::MOST_CELLS] {
        let mut homes = [0; Shape::MOST_CELLS];
        homes[..self.homes.len()].copy_from_slice(&self.homes);
        homes
    }
}

/// The column and the row of each cell, which are too slow to work out in a search.
pub struct Coordinates(Vec<[u8; 2]>);

impl Coordinates {
    pub fn new(shape: Shape) -> Self {
        let of_cell = |cell| [shape.column(cell) as u8, shape.row(cell) as u8];
        Self((0..shape.cells()).map(of_cell).collect())
    }

    /// The columns and the rows between two cells.
    #[inline(always)]
    pub fn apart(&self, one: usize, other: usize) -> [u32; 2] {
        [0, 1].map(|axis| self.0[one][axis].abs_diff(self.0[other][axis]).into())
    }
}
