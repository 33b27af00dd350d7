//! The terms of the learned ranking. Most of a score is a sum of weights, and this file says
//! which. No feature names a size, so one set of weights serves every board.

use crate::core::grid::Shape;
use crate::solver::slide::upright::LONGEST_SIDE;

/// Columns to the right, and rows down.
pub type Offset = (isize, isize);

/// The farthest that a card can be from its home, along one side.
const FARTHEST: usize = LONGEST_SIDE - 1;
/// Lines further than this from the edge of the board are all alike.
const INLAND: usize = 2;
pub const MARGINS: usize = unordered(INLAND, INLAND) + 1;
/// Two cards that are further apart than this, along one side, count as being this far apart.
const REACH: usize = 4;

/// The families of features, each of which has a block of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Travel,
    Inward,
    Along,
    Hole,
    Pair,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Travel, Self::Inward, Self::Along, Self::Hole, Self::Pair];

    /// The rows and columns of its block.
    pub const fn block(self) -> (usize, usize) {
        match self {
            Self::Travel => (FARTHEST + 1, FARTHEST + 1),
            Self::Inward | Self::Along => (INLAND, FARTHEST + 1),
            Self::Hole => (1, MARGINS),
            Self::Pair => ((unordered(REACH, REACH) + 1) * (2 * REACH + 1), 2 * REACH + 1),
        }
    }

    /// The place of a feature among all the weights.
    pub fn at(self, row: usize, column: usize) -> usize {
        let earlier = Self::ALL.into_iter().take_while(|&family| family != self);
        let first: usize = earlier.map(Self::block).map(|(rows, columns)| rows * columns).sum();
        let (_, columns) = self.block();
        first + row * columns + column
    }
}

pub fn offset(shape: Shape, from: usize, to: usize) -> Offset {
    let along = |of: fn(Shape, usize) -> usize| of(shape, to) as isize - of(shape, from) as isize;
    (along(Shape::column), along(Shape::row))
}

/// The features that change, besides the pairs, when a card and the hole trade cells.
pub fn of_card_and_hole(
    shape: Shape,
    home: usize,
    cell: usize,
    hole: usize,
) -> impl Iterator<Item = usize> {
    of_card(shape, home, cell).chain([of_hole(shape, hole)])
}

/// The features of a card by itself: how far it has to travel, and where it lies to the edges that
/// its home is near.
fn of_card(shape: Shape, home: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (right, down) = offset(shape, home, cell);
    let columns = right.unsigned_abs();
    let rows = down.unsigned_abs();
    let [to_side, to_end] = Margin::of(shape, home);
    let near_edges = [to_side.features(right, rows), to_end.features(down, columns)];
    let travel = Family::Travel.at(columns.max(rows), columns.min(rows));
    near_edges.into_iter().flatten().flatten().chain([travel])
}

/// The feature of the hole: how near it is to the edges, where it has fewer moves.
fn of_hole(shape: Shape, cell: usize) -> usize {
    Family::Hole.at(0, margins(shape, cell))
}

/// Numbers how near a cell is to the edges. There are [`MARGINS`] such numbers.
pub fn margins(shape: Shape, cell: usize) -> usize {
    let [to_side, to_end] = Margin::of(shape, cell);
    unordered(to_side.lines, to_end.lines)
}

/// The feature of two cards: how their homes lie to each other, and how they lie now. This tells
/// which cards can travel together, and which must make way for each other.
pub fn of_pair((homes_right, homes_down): Offset, (right, down): Offset) -> usize {
    // All mirror images are one feature, so each axis is turned to its greater side, and the
    // greater axis comes first.
    let across = Spacing::new(homes_right, right);
    let down = Spacing::new(homes_down, down);
    let long = across.max(down);
    let short = across.min(down);
    let picture = unordered(long.homes.unsigned_abs(), short.homes.unsigned_abs());
    let row = picture * (2 * REACH + 1) + REACH.strict_add_signed(short.cells);
    Family::Pair.at(row, REACH.strict_add_signed(long.cells))
}

/// How far apart two cards and their homes are along one axis, up to [`REACH`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spacing {
    homes: isize,
    cells: isize,
}

impl Spacing {
    /// The greater of this spacing and its mirror image.
    fn new(homes: isize, cells: isize) -> Self {
        let reach = REACH as isize;
        let homes = homes.clamp(-reach, reach);
        let cells = cells.clamp(-reach, reach);
        Self { homes, cells }.max(Self { homes: -homes, cells: -cells })
    }
}

/// The way from a cell to the nearer of two opposite edges.
struct Margin {
    /// How many lines lie between, up to [`INLAND`].
    lines: usize,
    /// The sign of a step away from that edge.
    inward: isize,
}

impl Margin {
    /// The margins to the sides, and to the top or bottom.
    fn of(shape: Shape, cell: usize) -> [Self; 2] {
        [Self::new(shape.column(cell), shape.width()), Self::new(shape.row(cell), shape.height())]
    }

    fn new(line: usize, all_lines: usize) -> Self {
        let lines_after = all_lines - 1 - line;
        let inward = if line < lines_after { 1 } else { -1 };
        Self { lines: line.min(lines_after).min(INLAND), inward }
    }

    /// Near an edge there is less room to turn. There it matters how far a card lies from its home
    /// `across` the edge, and `along` it.
    fn features(&self, across: isize, along: usize) -> Option<[usize; 2]> {
        if self.lines == INLAND {
            return None;
        }
        let from_edge = self.lines.strict_add_signed(across * self.inward);
        Some([Family::Inward.at(self.lines, from_edge), Family::Along.at(self.lines, along)])
    }
}

/// Numbers the pairs of numbers, whatever their order.
pub const fn unordered(a: usize, b: usize) -> usize {
    let (high, low) = if a > b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}
