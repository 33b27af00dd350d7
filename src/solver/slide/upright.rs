//! A slider as its solvers see it. The cards are known only by their homes, and the board is
//! mirrored until it is no wider than high and the hole's home is nearest to the bottom right. So
//! a few sets of tables serve every goal, and both a shape and its mirror image.

use crate::core::grid::{Direction, Shape, Way};
use crate::core::slide::Slide;
use crate::solver::bytes;
use crate::solver::tables::Subject;

/// The moves are numbered in the order of [`Direction`], in which opposite ways are a pair.
pub const MOVES: usize = 4;
/// The longest side of an upright board, whose cells are numbered in a byte.
pub const LONGEST_SIDE: usize = 10;
pub const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;
/// Stands for a cell beyond the edge.
pub const OFF_BOARD: u8 = u8::MAX;

/// The moves that undo these.
pub fn backwards(moves: Vec<u8>) -> Vec<u8> {
    moves.into_iter().rev().map(|mv| mv ^ 1).collect()
}

/// A board without its cards, which is all that tables depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tray {
    pub shape: Shape,
    pub hole_home: usize,
}

impl Tray {
    pub fn with_hole_last(shape: Shape) -> Self {
        Self { shape, hole_home: shape.cells() - 1 }
    }

    /// Every tray that an upright board can have.
    pub fn all() -> Vec<Self> {
        let mut trays = Vec::new();
        for height in 2..=LONGEST_SIDE {
            for shape in (2..=height).filter_map(|width| Shape::new(width, height).ok()) {
                trays.extend((0..shape.cells()).rev().map(|hole_home| Self { shape, hole_home }));
            }
        }
        trays.retain(|&tray| Mirrors::for_tray(tray) == Mirrors::default());
        trays
    }

    pub fn transposed(self) -> Self {
        Self { shape: self.shape.transposed(), hole_home: self.shape.mirror(self.hole_home) }
    }

    /// The image of a square tray in these `mirrors`.
    pub fn behind(self, mirrors: Mirrors) -> Self {
        Self { hole_home: mirrors.cell(self.shape, self.hole_home), ..self }
    }

    /// Whether mirroring in the main diagonal keeps the goal.
    pub fn is_symmetric(self) -> bool {
        self == self.transposed()
    }

    /// For each cell of the hole and each move: the cell of the card that slides.
    pub fn sources(self) -> Vec<[u8; MOVES]> {
        let source = |hole, mv: usize| {
            Direction::ALL[mv].source(self.shape, hole).map_or(OFF_BOARD, |cell| cell as u8)
        };
        (0..self.shape.cells()).map(|hole| std::array::from_fn(|mv| source(hole, mv))).collect()
    }
}

#[derive(Clone)]
pub struct Upright {
    pub tray: Tray,
    /// For each cell, the home of its card or of the hole.
    pub homes: Vec<u8>,
    /// The way from the original board to this one.
    mirrors: Mirrors,
}

impl Upright {
    /// No side of the board may be longer than [`LONGEST_SIDE`].
    pub fn of(board: &Slide) -> Self {
        let shape = board.shape();
        let homes = bytes(&board.homes());
        let hole_home = homes[board.hole()].into();
        let mirrors = Mirrors::for_tray(Tray { shape, hole_home });
        let mut mirrored = homes.clone();
        for (cell, home) in homes.into_iter().enumerate() {
            mirrored[mirrors.cell(shape, cell)] = mirrors.cell(shape, home.into()) as u8;
        }
        let tray = Tray {
            shape: if mirrors.diagonal { shape.transposed() } else { shape },
            hole_home: mirrors.cell(shape, hole_home),
        };
        Self { tray, homes: mirrored, mirrors }
    }

    /// The solved board of a tray, which is taken as it lies.
    pub fn goal_of(tray: Tray) -> Self {
        Self { tray, homes: (0..tray.shape.cells() as u8).collect(), mirrors: Mirrors::default() }
    }

    pub fn hole(&self) -> usize {
        let is_hole = |&home: &u8| usize::from(home) == self.tray.hole_home;
        self.homes.iter().position(is_hole).expect("the board has a hole")
    }

    /// What a checkpoint knows the board by, in this `game`.
    pub fn subject(&self, game: &str) -> Subject {
        let Tray { shape, hole_home } = self.tray;
        Subject::new(format!("{game}-{shape}"), format!("{:?}, hole {hole_home}", self.homes))
    }

    pub fn is_solved(&self) -> bool {
        self.homes.is_sorted()
    }

    /// The goal of this board.
    pub fn solved(&self) -> Self {
        Self { homes: (0..self.homes.len() as u8).collect(), ..*self }
    }

    /// The homes, and zeros after them.
    pub fn padded_homes<const CELLS: usize>(&self) -> [u8; CELLS] {
        let mut homes = [0; CELLS];
        homes[..self.homes.len()].copy_from_slice(&self.homes);
        homes
    }

    /// The board mirrored in its main diagonal.
    pub fn transposed(&self) -> Self {
        let shape = self.tray.shape;
        let tray = self.tray.transposed();
        let home = |cell| shape.mirror(self.homes[tray.shape.mirror(cell)].into()) as u8;
        let mirrors = Mirrors { diagonal: !self.mirrors.diagonal, ..self.mirrors };
        Self { tray, homes: (0..shape.cells()).map(home).collect(), mirrors }
    }

    pub fn is_own_mirror_image(&self) -> bool {
        let shape = self.tray.shape;
        let has_twin =
            |(cell, home)| usize::from(self.homes[shape.mirror(cell)]) == shape.mirror(home);
        self.tray.is_symmetric() && self.cards().all(has_twin)
    }

    /// The goal as the start and this board as the goal. Its moves are not those of any original.
    pub fn inverse(&self) -> Self {
        let mut homes = self.homes.clone();
        for (cell, &home) in (0..).zip(&self.homes) {
            homes[usize::from(home)] = cell;
        }
        Self { tray: Tray { hole_home: self.hole(), ..self.tray }, homes, mirrors: self.mirrors }
    }

    pub fn after(&self, moves: &[u8]) -> Self {
        let sources = self.tray.sources();
        let mut board = self.clone();
        let mut hole = self.hole();
        for &mv in moves {
            let from = sources[hole][usize::from(mv)].into();
            board.homes.swap(hole, from);
            hole = from;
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
        homes.enumerate().filter(|&(_, home)| home != self.tray.hole_home)
    }

    /// The move on the original board that matches move number `mv` on this one.
    pub fn original(&self, mv: u8) -> Direction {
        let way = Direction::ALL[usize::from(mv)];
        let way = if self.mirrors.diagonal { way.mirrored() } else { way };
        let is_vertical = matches!(way, Direction::Up | Direction::Down);
        let is_turned = if is_vertical { self.mirrors.top_down } else { self.mirrors.sideways };
        if is_turned { way.opposite() } else { way }
    }
}

/// Some reflections of a board, in the order in which they are applied.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mirrors {
    sideways: bool,
    top_down: bool,
    diagonal: bool,
}

impl Mirrors {
    pub const DIAGONAL: Self = Self { sideways: false, top_down: false, diagonal: true };

    /// All the mirrors that leave `shape` as it is, beginning with none.
    pub fn that_keep(shape: Shape) -> impl Iterator<Item = Self> {
        let both = [false, true];
        itertools::iproduct!(both, both, both)
            .map(|(diagonal, top_down, sideways)| Self { sideways, top_down, diagonal })
            .filter(move |mirrors| !mirrors.diagonal || shape == shape.transposed())
    }

    /// The mirrors that make the boards of a tray upright.
    pub fn for_tray(Tray { shape, hole_home }: Tray) -> Self {
        let mirrors = Self {
            sideways: 2 * shape.column(hole_home) + 1 < shape.width(),
            top_down: 2 * shape.row(hole_home) + 1 < shape.height(),
            diagonal: false,
        };
        let home = mirrors.cell(shape, hole_home);
        // A square is mirrored if that brings the home below its diagonal.
        let diagonal = (shape.width(), shape.column(home)) > (shape.height(), shape.row(home));
        Self { diagonal, ..mirrors }
    }

    /// These mirrors with one of the three changed, beginning with the diagonal one.
    pub fn reflections(self) -> [Self; 3] {
        [
            Self { diagonal: !self.diagonal, ..self },
            Self { sideways: !self.sideways, ..self },
            Self { top_down: !self.top_down, ..self },
        ]
    }

    /// Where `cell` lands.
    pub fn cell(self, shape: Shape, cell: usize) -> usize {
        let mut row = shape.row(cell);
        let mut column = shape.column(cell);
        if self.top_down {
            row = shape.height() - 1 - row;
        }
        if self.sideways {
            column = shape.width() - 1 - column;
        }
        let cell = shape.cell(row, column);
        if self.diagonal { shape.mirror(cell) } else { cell }
    }
}
