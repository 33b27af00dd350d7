//! Puts one line of a large board in order with a beam, and helps the other cards on their way.

use super::knob;
use super::lines::Line;
use super::manhattan::{Board, Costs};
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::solver::search::beam::{self, Beam, Rank, Ranked};
use crate::solver::search::{Step, Steps, Tree};

pub const WIDEST: usize = 1 << 16;

pub fn place(board: &Slide, line: Line, beam: &mut Beam) -> Option<Vec<u8>> {
    let shape = board.size();
    let cells = line.cells(shape);
    let (w, p, q, decay) = (knob("W", 3.0), knob("P", 1.0), knob("Q", 1.3), knob("D", 0.0));
    let cost = |home: usize, cell: usize| {
        let (dx, dy) = (shape.column(home).abs_diff(shape.column(cell)) as f64, shape.row(home).abs_diff(shape.row(cell)) as f64);
        let e = knob_e();
        let d = (dx.powf(e) + dy.powf(e)).powf(1.0 / e);
        let layer = shape.column(home).min(shape.row(home)) as f64;
        (64.0 * if cells.contains(&home) { w * d.powf(p) } else { (1.0 + decay * 0.6_f64.powf(layer)) * d.powf(q) }) as u32
    };
    let mut in_line = [false; 128];
    cells.iter().for_each(|&cell| in_line[cell + 1] = true);
    let tree = Peel { costs: Costs::new(shape, cost), in_line, cells: shape.cells() };
    let astray = cells.iter().filter(|&&cell| usize::from(board.pieces()[cell]) != cell + 1).count() as u8;
    let longest = beam.longest;
    beam.longest = longest.min(8 * shape.cells());
    let found = beam.search(&tree, Node { board: tree.costs.root(board), hash: 0, astray });
    beam.longest = longest;
    found
}
fn knob_e() -> f64 { static E: std::sync::LazyLock<f64> = std::sync::LazyLock::new(|| knob("E", 1.0)); *E }

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    hash: u64,
    /// How many cards of the line are not at home.
    astray: u8,
}

#[derive(Clone, Copy, Default)]
struct Detail {
    hash: u64,
    cost: u32,
    astray: u8,
    hole: u8,
}

struct Peel {
    costs: Costs,
    /// By card.
    in_line: [bool; 128],
    cells: usize,
}

impl Tree for Peel {
    type Node = Node;
    type Detail = Detail;

    #[inline(always)]
    fn make_step(&self, parent: &Node, step: &Step<Detail>, child: &mut Node) {
        let Detail { hash, cost, astray, .. } = step.detail;
        self.costs.slide(&parent.board, step.mv, cost, &mut child.board);
        (child.hash, child.astray) = (hash, astray);
    }
}

impl Ranked for Peel {
    /// One for each cell of the hole: a walk to a far card looks bad until it gets there.
    fn lanes(&self) -> usize {
        self.cells
    }

    #[inline(always)]
    fn steps(&self, parents: &[Node], steps: &mut Steps<Detail>) {
        let mut steps = steps.refill(parents.len() * Direction::ALL.len());
        for (parent, Node { board, hash, astray }) in parents.iter().enumerate() {
            for mv in 0..Direction::ALL.len() {
                let Some(from) = self.costs.source(board, mv) else { continue };
                let (card, to) = (usize::from(board.cards[from]), usize::from(board.hole));
                let placed = |cell: usize| u8::from(self.in_line[card % 128] & (card == cell + 1));
                let key = |cell: usize| beam::mix((card << 8 | cell) as u128);
                *steps.push_if(true, parent, mv) = Detail {
                    hash: hash ^ key(from) ^ key(to),
                    cost: self.costs.cost_after(board, from),
                    astray: astray + placed(from) - placed(to),
                    hole: from as u8,
                };
            }
        }
    }

    #[inline(always)]
    fn rank(&self, _: &Node, step: &Step<Detail>) -> Rank {
        let Detail { hash, cost, astray, hole } = step.detail;
        Rank { score: cost, is_goal: astray == 0, lane: hole.into(), hash }
    }
}
