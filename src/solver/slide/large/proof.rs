//! Proves the large boards that are near their goal, by the Manhattan distance, and gives the others
//! their lower bound.

use super::board::{Board, Cell, Coordinates, Sources};
use crate::core::grid::Shape;
use crate::core::slide::Metric;
use crate::solver::search::{Heuristic, ProofTree, Rooted, Successor, Successors, Tree};
use crate::solver::slide::upright::MOVES;

/// The Manhattan distance along the rows and along the columns.
type Distances = [u32; 2];

#[derive(Clone, Copy)]
struct Node {
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [Cell; Shape::MOST_CELLS],
    hole: Cell,
    distances: Distances,
    last_way: Option<u8>,
}

/// In this tree, a move is a way plus [`MOVES`] for each card after the first. Only with `LINES`
/// are there such cards.
struct Steps<const LINES: bool> {
    shape: Shape,
    sources: Sources,
    coordinates: Coordinates,
}

pub fn tree(board: &Board, metric: Metric) -> Box<dyn ProofTree> {
    match metric {
        Metric::Single => Box::new(Steps::<false>::rooted(board)),
        Metric::Multi => Box::new(Steps::<true>::rooted(board)),
    }
}

/// The moves of single cards that some moves of the tree stand for.
pub fn single_moves(steps: &[u8]) -> Vec<u8> {
    let mut moves = Vec::new();
    for &step in steps {
        let (way, cards) = way_and_cards(step);
        moves.extend(std::iter::repeat_n(way as u8, cards));
    }
    moves
}

fn way_and_cards(step: u8) -> (usize, usize) {
    (usize::from(step) % MOVES, usize::from(step) / MOVES + 1)
}

impl<const LINES: bool> Steps<LINES> {
    fn rooted(board: &Board) -> Rooted<Self> {
        let coordinates = Coordinates::new(board.shape);
        let along = |axis: usize| {
            board.cards().map(|(cell, home)| coordinates.apart(cell, home)[axis]).sum()
        };
        let root = Node {
            cards: board.padded_homes(),
            hole: board.hole as Cell,
            distances: [along(0), along(1)],
            last_way: None,
        };
        Rooted::new(Self { shape: board.shape, sources: board.sources.clone(), coordinates }, root)
    }

    fn bound(&self, [across, down]: Distances) -> u32 {
        if !LINES {
            return across + down;
        }
        let along_rows = across.div_ceil(self.shape.width() as u32 - 1);
        let along_columns = down.div_ceil(self.shape.height() as u32 - 1);
        // Between two slides along one axis there is one along the other.
        let alternating = (2 * along_rows.max(along_columns)).saturating_sub(1);
        alternating.max(along_rows + along_columns)
    }

    /// Whether a shortest solution can have a step this `way` straight after the last.
    fn may_follow(last_way: Option<u8>, way: u8) -> bool {
        let opposite = way ^ 1;
        last_way != Some(opposite) && !(LINES && last_way == Some(way))
    }
}

impl<const LINES: bool> Tree for Steps<LINES> {
    type Node = Node;
    /// The distances after the step.
    type Detail = Distances;

    fn make_child(&self, parent: &Node, successor: &Successor<Distances>, child: &mut Node) {
        let (way, cards) = way_and_cards(successor.mv);
        for _ in 0..cards {
            let hole = usize::from(child.hole);
            let from = self.sources[hole][way].expect("the step has been tried");
            child.cards[hole] = parent.cards[usize::from(from)];
            child.hole = from;
        }
        child.distances = successor.detail;
        child.last_way = Some(way as u8);
    }
}

impl<const LINES: bool> Heuristic for Steps<LINES> {
    const STRIDE: u32 = if LINES { 1 } else { 2 };
    const FULL_BATCH: usize = 16;

    fn heuristic(&self, node: &Node) -> u32 {
        self.bound(node.distances)
    }

    fn successors_within(
        &self,
        parents: &[Node],
        budget: u32,
        successors: &mut Successors<Distances>,
    ) -> usize {
        let most_steps = if LINES { self.shape.width() + self.shape.height() } else { MOVES };
        let mut filler = successors.refill(parents.len() * most_steps);
        let mut generated = 0;
        for (parent, node) in parents.iter().enumerate() {
            for way in (0..MOVES).filter(|&way| Self::may_follow(node.last_way, way as u8)) {
                let mut hole = usize::from(node.hole);
                let mut distances = node.distances;
                let mut step = way;
                while let Some(from) = self.sources[hole][way].map(usize::from) {
                    let home = node.cards[from].into();
                    let before = self.coordinates.apart(from, home);
                    let after = self.coordinates.apart(hole, home);
                    distances = [0, 1].map(|axis| distances[axis] + after[axis] - before[axis]);
                    *filler.push_if(self.bound(distances) <= budget, parent, step) = distances;
                    generated += 1;
                    if !LINES {
                        break;
                    }
                    hole = from;
                    step += MOVES;
                }
            }
        }
        filler.finish();
        generated
    }
}
