//! Brings all cards near their homes at once. A card that is fetched by itself costs several moves
//! a cell, but while all are far from home, most moves can take some card nearer.
//!
//! A beam lowers the sum of the squared distances, which makes it attend to the farthest cards.

use super::board::{Board, Cell, Coordinates, Sources};
use crate::core::grid::Shape;
use crate::solver::search::beam::{self, Beam, Rank, Ranked};
use crate::solver::search::{Deadline, Successor, Successors, Tree};
use crate::solver::slide::upright::MOVES;

/// Each beam is to leave this share of the sum.
const LEFT_BY_A_BEAM: f64 = 0.75;
/// It may make so many moves for each cell by which that brings a card nearer. Fetching the cards
/// one by one would be as good as more.
const MOVES_A_CELL: f64 = 3.0;

#[derive(Clone, Copy)]
struct Node {
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [Cell; Shape::MOST_CELLS],
    /// The cell that the hole has just left.
    came_from: Option<Cell>,
    marks: Marks,
}

/// What is kept up to date with each move.
#[derive(Clone, Copy, Default)]
struct Marks {
    hash: u64,
    /// The sum of the squared distances.
    score: u32,
    hole: Cell,
}

struct Gathering {
    sources: Sources,
    coordinates: Coordinates,
    /// The score at which a beam ends.
    wanted_score: u32,
}

/// Makes moves on `board` for as long as they pay.
pub fn near_homes(board: &mut Board, width: usize, deadline: Deadline) {
    let coordinates = Coordinates::new(board.shape);
    let mut tree = Gathering { sources: board.sources.clone(), coordinates, wanted_score: 0 };
    loop {
        let score = board.cards().map(|(cell, home)| tree.square(cell, home)).sum();
        let distance: usize =
            board.cards().map(|(cell, home)| board.shape.distance(cell, home)).sum();
        let expected_gain = distance as f64 * (1.0 - LEFT_BY_A_BEAM.sqrt());
        tree.wanted_score = (f64::from(score) * LEFT_BY_A_BEAM) as u32;

        let marks = Marks { hash: 0, score, hole: board.hole as Cell };
        let root = Node { cards: board.padded_homes(), came_from: None, marks };
        let longest = (expected_gain * MOVES_A_CELL) as usize;
        let mut beam = Beam { width, longest, deadline, nodes: 0 };
        let Some(moves) = beam.search(&tree, root, &mut |_, _| {}) else {
            return;
        };
        for mv in moves {
            board.slide(mv);
        }
    }
}

impl Gathering {
    #[inline(always)]
    fn square(&self, cell: usize, home: usize) -> u32 {
        let [across, down] = self.coordinates.apart(cell, home);
        across * across + down * down
    }

    #[inline(always)]
    fn marks_after(&self, node: &Node, from: Cell) -> Marks {
        let Marks { hash, score, hole } = node.marks;
        let home = node.cards[usize::from(from)];
        let square = |cell: Cell| self.square(cell.into(), home.into());
        let key = |cell: Cell| beam::mix((u128::from(home) << Cell::BITS) | u128::from(cell));
        Marks {
            hash: hash ^ key(from) ^ key(hole),
            score: score + square(hole) - square(from),
            hole: from,
        }
    }
}

impl Tree for Gathering {
    type Node = Node;
    type Detail = Marks;

    #[inline(always)]
    fn make_child(&self, parent: &Node, successor: &Successor<Marks>, child: &mut Node) {
        let to = parent.marks.hole;
        child.cards[usize::from(to)] = parent.cards[usize::from(successor.detail.hole)];
        child.came_from = Some(to);
        child.marks = successor.detail;
    }
}

impl Ranked for Gathering {
    /// As in the learned ranking, a lane for each cell of the hole keeps long walks alive.
    fn lanes(&self) -> usize {
        self.sources.len().div_ceil(2)
    }

    #[inline(always)]
    fn successors(&self, parents: &[Node], _: u32, successors: &mut Successors<Marks>) {
        let mut filler = successors.refill(parents.len() * MOVES);
        for (parent, node) in parents.iter().enumerate() {
            for (mv, source) in self.sources[usize::from(node.marks.hole)].into_iter().enumerate() {
                if let Some(from) = source.filter(|_| source != node.came_from) {
                    *filler.push_if(true, parent, mv) = self.marks_after(node, from);
                }
            }
        }
        filler.finish();
    }

    #[inline(always)]
    fn rank(&self, _: &Node, successor: &Successor<Marks>) -> Rank {
        let Marks { hash, score, hole } = successor.detail;
        Rank { score, is_goal: score <= self.wanted_score, lane: usize::from(hole / 2), hash }
    }
}
