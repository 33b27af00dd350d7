//! Puts one line of a large board in order with a beam, and helps the other cards on their way.

use super::lines::Line;
use super::manhattan::{Board, Costs};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::solver::search::beam::{self, Beam, Rank, Ranked};
use crate::solver::search::{Step, Steps, Tree};

pub const WIDEST: usize = 1 << 17;
/// A card costs its straight-line distance from home to this power: the hole has to circle a card
/// that travels alone, so a far one is worse than several near ones.
const POWER: f64 = 1.7;
/// How much more a card of the line costs than another, for each cell of the board's side. If the
/// beam goes astray with one weight, it starts again with the next.
const LINE_WEIGHTS: [f64; 3] = [0.4, 1.0, 10.0];
/// Costs are whole numbers, in units this small.
const SCALE: f64 = 64.0;
/// A beam that is this many moves deep for each cell of the board has gone astray.
const PATIENCE: usize = 4;
/// Each cell of the hole has this many lanes, for different placings of the line's cards.
const LANES_A_CELL: usize = 16;

pub fn place(board: &Slide, line: Line, beam: &mut Beam) -> Option<Vec<u8>> {
    let shape = board.size();
    let homes = line.cells(shape);
    let mut in_line = [false; Shape::MOST_CELLS];
    homes.iter().for_each(|&home| in_line[home + 1] = true);
    let astray =
        homes.iter().filter(|&&home| usize::from(board.pieces()[home]) != home + 1).count() as u8;
    let side = shape.width().max(shape.height()) as f64;
    let mut line_beam =
        Beam { longest: PATIENCE * shape.cells().max(10 * side as usize), nodes: 0, ..*beam };
    let found = LINE_WEIGHTS.into_iter().find_map(|weight| {
        let cost = |home: usize, cell: usize| {
            let distance = (shape.squared_distance(home, cell) as f64).sqrt();
            (SCALE * distance.powf(POWER) * if homes.contains(&home) { weight * side } else { 1.0 })
                as u32
        };
        let tree = Peel { costs: Costs::new(shape, cost), in_line, cells: shape.cells() };
        line_beam.search(
            &tree,
            Node { board: tree.costs.root(board), marks: Marks { astray, ..Marks::default() } },
        )
    });
    beam.nodes += line_beam.nodes;
    found
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    marks: Marks,
}

/// What is kept up to date with each move. The hashes are of the change since the root.
#[derive(Clone, Copy, Default)]
struct Marks {
    hash: u64,
    cost: u32,
    /// The same hash over the line's cards alone.
    line_hash: u8,
    /// How many cards of the line are not at home.
    astray: u8,
    hole: u8,
}

struct Peel {
    costs: Costs,
    /// By card.
    in_line: [bool; Shape::MOST_CELLS],
    cells: usize,
}

impl Tree for Peel {
    type Node = Node;
    type Detail = Marks;

    #[inline(always)]
    fn make_step(&self, parent: &Node, step: &Step<Marks>, child: &mut Node) {
        self.costs.slide(&parent.board, step.mv, step.detail.cost, &mut child.board);
        child.marks = step.detail;
    }
}

impl Ranked for Peel {
    /// A walk to a far card looks bad until it gets there, and so does opening the line to let its
    /// last card in. Lanes keep such boards alive.
    fn lanes(&self) -> usize {
        self.cells * LANES_A_CELL
    }

    #[inline(always)]
    fn steps(&self, parents: &[Node], steps: &mut Steps<Marks>) {
        let mut filler = steps.refill(parents.len() * Direction::ALL.len());
        for (parent, node) in parents.iter().enumerate() {
            for mv in 0..Direction::ALL.len() {
                let from = self.costs.source(&node.board, mv);
                filler.push_if(from.is_some(), parent, mv).hole = from.unwrap_or(0) as u8;
            }
        }
        drop(filler);
        steps.update(
            #[inline(always)]
            |Step { parent, detail, .. }| {
                let Node { board, marks } = &parents[*parent as usize];
                let (from, to) = (usize::from(detail.hole), usize::from(board.hole));
                let card = usize::from(board.cards[from]);
                let in_line = u8::from(self.in_line[card]);
                let placed = |cell: usize| in_line & u8::from(card == cell + 1);
                let change =
                    beam::mix((card << 8 | from) as u128) ^ beam::mix((card << 8 | to) as u128);
                detail.hash = marks.hash ^ change;
                detail.line_hash = marks.line_hash ^ (change as u8 * in_line);
                detail.cost = self.costs.cost_after(board, from);
                detail.astray = marks.astray + placed(from) - placed(to);
            },
        );
    }

    #[inline(always)]
    fn rank(&self, _: &Node, step: &Step<Marks>) -> Rank {
        let Marks { hash, cost, line_hash, astray, hole } = step.detail;
        let lane = usize::from(hole) * LANES_A_CELL + usize::from(line_hash) % LANES_A_CELL;
        Rank { score: cost, is_goal: astray == 0, lane, hash }
    }
}
