//! A slider as its solvers see it. The cards are known only by their homes, and the board is
//! mirrored until it is no wider than high and the hole's home is nearest to the bottom right. So
//! a few sets of tables serve every goal, and both a shape and its mirror image.

use crate::core::grid::{Direction, Shape, Way};
use crate::core::slide::Slide;

/// Stands for a cell beyond the edge.
pub const OFF_BOARD: u8 = u8::MAX;

/// The moves that undo these.
pub fn backwards(moves: Vec<u8>) -> Vec<u8> {
    moves.into_iter().rev().map(|mv| mv ^ 1).collect()
}

/// All that tables depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub shape: Shape,
    pub hole_home: usize,
}

impl Frame {
    pub fn with_hole_last(shape: Shape) -> Self {
        Self { shape, hole_home: shape.cells() - 1 }
    }

    /// All that an upright board can have.
    pub fn all() -> impl Iterator<Item = Self> {
        let shapes = Shape::SIDES
            .flat_map(|height| (2..=height).flat_map(move |width| Shape::new(width, height)));
        let frames =
            |shape: Shape| (0..shape.cells()).rev().map(move |hole_home| Self { shape, hole_home });
        shapes.flat_map(frames).filter(|frame| Mirrors::for_frame(*frame) == Mirrors::default())
    }

    pub fn transposed(self) -> Self {
        Self { shape: self.shape.transposed(), hole_home: self.shape.mirror(self.hole_home) }
    }

    /// Whether mirroring in the main diagonal keeps the goal.
    pub fn is_symmetric(self) -> bool {
        self == self.transposed()
    }

    /// For each cell of the hole and each move: the cell of the card that slides.
    pub fn sources(self) -> Vec<[u8; 4]> {
        let source = |hole, mv: usize| {
            Direction::ALL[mv].source(self.shape, hole).map_or(OFF_BOARD, |cell| cell as u8)
        };
        (0..self.shape.cells()).map(|hole| std::array::from_fn(|mv| source(hole, mv))).collect()
    }
}

#[derive(Clone)]
pub struct Upright {
    pub frame: Frame,
    /// For each cell, the home of its card or of the hole.
    pub homes: Vec<u8>,
    mirrors: Mirrors,
}

impl Upright {
    pub fn of(board: &Slide) -> Self {
        let (shape, homes) = (board.shape(), board.homes());
        let hole_home = homes[board.hole()].into();
        let mirrors = Mirrors::for_frame(Frame { shape, hole_home });
        let mut mirrored = homes.clone();
        for (cell, home) in homes.into_iter().enumerate() {
            mirrored[mirrors.cell(shape, cell)] = mirrors.cell(shape, home.into()) as u8;
        }
        let frame = Frame {
            shape: if mirrors.diagonal { shape.transposed() } else { shape },
            hole_home: mirrors.cell(shape, hole_home),
        };
        Self { frame, homes: mirrored, mirrors }
    }

    pub fn hole(&self) -> usize {
        let is_hole = |&home: &u8| usize::from(home) == self.frame.hole_home;
        self.homes.iter().position(is_hole).expect("the board has a hole")
    }

    /// Mirrored in its main diagonal.
    pub fn transposed(&self) -> Self {
        let (shape, frame) = (self.frame.shape, self.frame.transposed());
        let home = |cell| shape.mirror(self.homes[frame.shape.mirror(cell)].into()) as u8;
        let mirrors = Mirrors { diagonal: !self.mirrors.diagonal, ..self.mirrors };
        Self { frame, homes: (0..shape.cells()).map(home).collect(), mirrors }
    }

    pub fn is_own_mirror_image(&self) -> bool {
        let shape = self.frame.shape;
        let keeps =
            |(cell, home)| usize::from(self.homes[shape.mirror(cell)]) == shape.mirror(home);
        self.frame.is_symmetric() && self.cards().all(keeps)
    }

    /// The goal as the start and this board as the goal. Its moves are not those of any original.
    pub fn inverse(&self) -> Self {
        let mut homes = self.homes.clone();
        (0..).zip(&self.homes).for_each(|(cell, &home)| homes[usize::from(home)] = cell);
        Self { frame: Frame { hole_home: self.hole(), ..self.frame }, homes, mirrors: self.mirrors }
    }

    pub fn after(&self, moves: &[u8]) -> Self {
        let (mut board, mut hole, sources) = (self.clone(), self.hole(), self.frame.sources());
        for &mv in moves {
            let from = sources[hole][usize::from(mv)].into();
            board.homes.swap(std::mem::replace(&mut hole, from), from);
        }
        board
    }

    /// This board with another as its goal.
    pub fn towards(&self, goal: &Self) -> Self {
        let places = goal.inverse();
        let homes = self.homes.iter().map(|&home| places.homes[usize::from(home)]).collect();
        Self { homes, ..places }
    }

    /// The cell and the home of each card.
    pub fn cards(&self) -> impl Iterator<Item = (usize, usize)> {
        let homes = self.homes.iter().map(|&home| usize::from(home));
        homes.enumerate().filter(|&(_, home)| home != self.frame.hole_home)
    }

    /// The move on the original board that matches move number `mv` on this one.
    pub fn original(&self, mv: u8) -> Direction {
        let way = Direction::ALL[usize::from(mv)];
        let way = if self.mirrors.diagonal { way.mirrored() } else { way };
        let is_turned =
            if way.delta().0 == 0 { self.mirrors.top_down } else { self.mirrors.sideways };
        if is_turned { way.opposite() } else { way }
    }
}

/// In the order in which they are applied.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mirrors {
    sideways: bool,
    top_down: bool,
    diagonal: bool,
}

impl Mirrors {
    /// All that leave `shape` as it is, beginning with none.
    pub fn that_keep(shape: Shape) -> impl Iterator<Item = Self> {
        let both = [false, true];
        itertools::iproduct!(both, both, both)
            .map(|(diagonal, top_down, sideways)| Self { sideways, top_down, diagonal })
            .filter(move |it| !it.diagonal || shape == shape.transposed())
    }

    fn for_frame(Frame { shape, hole_home }: Frame) -> Self {
        let mirrors = Self {
            sideways: 2 * shape.column(hole_home) + 1 < shape.width(),
            top_down: 2 * shape.row(hole_home) + 1 < shape.height(),
            diagonal: false,
        };
        let home = mirrors.cell(shape, hole_home);
        let diagonal = (shape.width(), shape.column(home)) > (shape.height(), shape.row(home));
        Self { diagonal, ..mirrors }
    }

    pub fn cell(self, shape: Shape, cell: usize) -> usize {
        let along = |is_turned, at, side| if is_turned { side - 1 - at } else { at };
        let cell = along(self.top_down, shape.row(cell), shape.height()) * shape.width()
            + along(self.sideways, shape.column(cell), shape.width());
        if self.diagonal { shape.mirror(cell) } else { cell }
    }
}
