//! What the learned ranking knows about a board. A score is a sum of weights, and this file says
//! which. No feature names a size, so one set of weights serves every board.

use crate::core::grid::Shape;

/// Columns to the right, and rows down.
pub type Offset = (isize, isize);

/// The farthest that a card can be from its home, along one side.
const FARTHEST: usize = *Shape::SIDES.end() - 1;
/// Lines further than this from the edge of the board are all alike.
const INLAND: usize = 2;
/// Two cards that are further apart than this, along one side, count as being this far apart.
const REACH: usize = 4;

/// The kinds of feature, each of which has a block of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Travel,
    Inward,
    Along,
    Hole,
    Pair,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Travel, Self::Inward, Self::Along, Self::Hole, Self::Pair];

    /// The rows and columns of its block.
    pub const fn block(self) -> (usize, usize) {
        match self {
            Self::Travel => (FARTHEST + 1, FARTHEST + 1),
            Self::Inward | Self::Along => (INLAND, FARTHEST + 1),
            Self::Hole => (1, unordered(INLAND, INLAND) + 1),
            Self::Pair => ((unordered(REACH, REACH) + 1) * (2 * REACH + 1), 2 * REACH + 1),
        }
    }

    /// The place of a feature among all the weights.
    pub fn at(self, row: usize, column: usize) -> usize {
        let before = Self::ALL.into_iter().take_while(|&kind| kind != self).map(Self::block);
        before.map(|(rows, columns)| rows * columns).sum::<usize>() + row * self.block().1 + column
    }
}

pub fn offset(shape: Shape, from: usize, to: usize) -> Offset {
    let along = |of: fn(Shape, usize) -> usize| of(shape, to) as isize - of(shape, from) as isize;
    (along(Shape::column), along(Shape::row))
}

/// All that changes, besides the pairs, when a card and the hole trade cells.
pub fn of_card_and_hole(
    shape: Shape,
    home: usize,
    cell: usize,
    hole: usize,
) -> impl Iterator<Item = usize> {
    of_card(shape, home, cell).chain([of_hole(shape, hole)])
}

/// Of a card by itself: how far it has to travel, and, if its home is near an edge where there is
/// less room to turn, how far it lies inward of its home and along that edge.
fn of_card(shape: Shape, home: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (right, down) = offset(shape, home, cell);
    let (x, y) = (right.unsigned_abs(), down.unsigned_abs());
    let near_edge = |Margin { lines, inward }, across: isize, along: usize| {
        let from_edge = move || lines.strict_add_signed(across * inward);
        let features = move || [Kind::Inward.at(lines, from_edge()), Kind::Along.at(lines, along)];
        (lines < INLAND).then(features).into_iter().flatten()
    };
    let [side, end] = Margin::of(shape, home);
    let travel = Kind::Travel.at(x.max(y), x.min(y));
    near_edge(side, right, y).chain(near_edge(end, down, x)).chain([travel])
}

/// Of the hole: how near it is to the edges, where it has fewer moves.
fn of_hole(shape: Shape, cell: usize) -> usize {
    let [side, end] = Margin::of(shape, cell);
    Kind::Hole.at(0, unordered(side.lines, end.lines))
}

/// Of two cards: how their homes lie to each other, and how they lie now. This tells which cards
/// can travel together, and which must make way for each other.
pub fn of_pair(homes: Offset, cells: Offset) -> usize {
    let [home_x, home_y, x, y] =
        [homes.0, homes.1, cells.0, cells.1].map(|it| it.clamp(-(REACH as isize), REACH as isize));
    // All mirror images are one feature.
    let [across, down] =
        [(home_x, x), (home_y, y)].map(|(home, now)| (home, now).max((-home, -now)));
    let ((long, x), (short, y)) = (across.max(down), across.min(down));
    let picture = unordered(long.unsigned_abs(), short.unsigned_abs());
    let from_corner = |steps| REACH.strict_add_signed(steps);
    Kind::Pair.at(picture * (2 * REACH + 1) + from_corner(y), from_corner(x))
}

/// The way from a cell to the nearer of two opposite edges.
struct Margin {
    /// How many lines lie between, up to [`INLAND`].
    lines: usize,
    /// The sign of a step away from that edge.
    inward: isize,
}

impl Margin {
    /// To the sides, and to the top or bottom.
    fn of(shape: Shape, cell: usize) -> [Self; 2] {
        [(shape.column(cell), shape.width()), (shape.row(cell), shape.height())].map(
            |(before, all)| {
                let after = all - 1 - before;
                Self {
                    lines: before.min(after).min(INLAND),
                    inward: if before < after { 1 } else { -1 },
                }
            },
        )
    }
}

/// Numbers the pairs of numbers, whatever their order.
const fn unordered(a: usize, b: usize) -> usize {
    let (high, low) = if a > b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}
