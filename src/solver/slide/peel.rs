//! Puts one line of a large board in order with a beam, and helps the other cards on their way.
//!
//! The quickest way to finish a line seldom leaves the best board. So the beam runs on for a few
//! moves, and hands many boards to the next one.

use super::lines::{self, Line};
use super::strain::Strain;
use super::{OFF_BOARD, sources};
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{HOLE, Slide};
use crate::solver::search::beam::{self, Beam, Harvest, Rank, Ranked, Route};
use crate::solver::search::{Step, Steps, Tree};

pub const WIDEST: usize = 1 << 18;
/// How much more a card of the line costs than another, for each cell of the board's side. If the
/// beam goes astray with one weight, it starts again with the next.
const URGENCIES: [f64; 3] = [0.33, 1.0, 10.0];
/// A beam that is this many moves deep for each cell of the board has gone astray.
const PATIENCE: usize = 4;
const MOVES_PAST_THE_FIRST_ARRIVAL: usize = 10;
/// One board is handed on for so many of the beam's width.
const WIDTH_A_BOARD: usize = 64;
/// How many lanes a cell of the hole has, for different placings of the line's cards.
const LANES_A_CELL: (usize, usize) = (8, 64);

/// A solution so far, and the board that it leaves.
#[derive(Clone)]
pub struct Start {
    pub moves: Vec<u8>,
    pub rest: Slide,
}

/// Takes one more line off. The starts are all of one shape and length, and the best comes first.
pub fn take_line(starts: &[Start], beam: &mut Beam) -> Option<Vec<Start>> {
    let (best, shape) = (&starts.first()?.rest, starts.first()?.rest.size());
    let line = Line::of(shape);
    // A board that is no larger than it need be is quick to copy.
    let routes = match shape.cells() {
        _ if line.is_in_order(best) => vec![Route { root: 0, moves: Vec::new() }],
        ..=36 => search::<36>(starts, line, beam)?,
        37..=50 => search::<50>(starts, line, beam)?,
        51..=72 => search::<72>(starts, line, beam)?,
        _ => search::<100>(starts, line, beam)?,
    };
    let extend = |route: Route| {
        let Start { moves, mut rest } = starts[route.root].clone();
        lines::play(&mut rest, &route.moves);
        Start { moves: [moves, route.moves].concat(), rest: line.take_off(&rest) }
    };
    Some(routes.into_iter().map(extend).collect())
}

fn search<const ROOM: usize>(starts: &[Start], line: Line, beam: &mut Beam) -> Option<Vec<Route>> {
    let shape = starts[0].rest.size();
    let side = shape.width().max(shape.height());
    let mut in_line = [false; ROOM];
    line.cells(shape).into_iter().for_each(|home| in_line[home + 1] = true);
    let lanes_a_cell =
        (beam.width / shape.cells() / 4).next_power_of_two().clamp(LANES_A_CELL.0, LANES_A_CELL.1);
    let harvest = Harvest {
        patience: MOVES_PAST_THE_FIRST_ARRIVAL,
        most: beam.width.div_ceil(WIDTH_A_BOARD),
    };
    let mut line_beam =
        Beam { longest: PATIENCE * shape.cells().max(10 * side), nodes: 0, ..*beam };
    let found = URGENCIES.into_iter().find_map(|urgency| {
        let strain = Strain::new(shape, line, urgency * side as f64);
        let tree = Peel { sources: sources(shape), strain, in_line, lanes_a_cell };
        let roots = starts.iter().map(|start| tree.root(&start.rest)).collect();
        Some(line_beam.routes(&tree, roots, harvest)).filter(|routes| !routes.is_empty())
    });
    beam.nodes += line_beam.nodes;
    found
}

#[derive(Clone, Copy)]
struct Node<const ROOM: usize> {
    cards: [u8; ROOM],
    cell_of: [u8; ROOM],
    /// The cell that the hole has just left.
    came_from: u8,
    marks: Marks,
}

/// What is kept up to date with each move.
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

struct Peel<const ROOM: usize> {
    sources: Vec<[u8; 4]>,
    strain: Strain<ROOM>,
    /// By card.
    in_line: [bool; ROOM],
    /// A power of two.
    lanes_a_cell: usize,
}

#[inline(always)]
fn hash_of(card: usize, cell: usize) -> u64 {
    beam::mix((card << 8 | cell) as u128)
}

impl<const ROOM: usize> Peel<ROOM> {
    fn root(&self, board: &Slide) -> Node<ROOM> {
        let (mut cards, mut cell_of) = ([HOLE; ROOM], [0; ROOM]);
        let mut marks = Marks { hole: board.hole() as u8, ..Marks::default() };
        for (cell, &card) in board.pieces().iter().enumerate().filter(|&(_, &card)| card != HOLE) {
            cards[cell] = card;
            let card = usize::from(card);
            cell_of[card] = cell as u8;
            marks.hash ^= hash_of(card, cell);
            if self.in_line[card] {
                marks.line_hash ^= hash_of(card, cell) as u8;
                marks.astray += u8::from(card != cell + 1);
            }
        }
        marks.cost = self.strain.of_board(&cell_of);
        Node { cards, cell_of, came_from: OFF_BOARD, marks }
    }
}

impl<const ROOM: usize> Tree for Peel<ROOM> {
    type Node = Node<ROOM>;
    type Detail = Marks;

    #[inline(always)]
    fn make_step(&self, parent: &Node<ROOM>, step: &Step<Marks>, child: &mut Node<ROOM>) {
        let (from, to) = (usize::from(step.detail.hole), parent.marks.hole);
        let card = parent.cards[from];
        child.cards[usize::from(to)] = card;
        child.cards[from] = HOLE;
        child.cell_of[usize::from(card)] = to;
        (child.came_from, child.marks) = (to, step.detail);
    }
}

impl<const ROOM: usize> Ranked for Peel<ROOM> {
    /// A walk to a far card looks bad until it gets there, and so does opening the line to let its
    /// last card in. Lanes keep such boards alive.
    fn lanes(&self) -> usize {
        self.sources.len() * self.lanes_a_cell
    }

    #[inline(always)]
    fn steps(&self, parents: &[Node<ROOM>], steps: &mut Steps<Marks>) {
        let mut filler = steps.refill(parents.len() * Direction::ALL.len());
        for (parent, node) in parents.iter().enumerate() {
            for (mv, from) in self.sources[usize::from(node.marks.hole)].into_iter().enumerate() {
                filler.push_if((from != OFF_BOARD) & (from != node.came_from), parent, mv).hole =
                    from;
            }
        }
        drop(filler);
        steps.update(
            #[inline(always)]
            |Step { parent, detail, .. }| {
                let Node { cards, cell_of, marks, .. } = &parents[*parent as usize];
                let (from, to) = (usize::from(detail.hole), usize::from(marks.hole));
                let card = usize::from(cards[from]);
                let in_line = u8::from(self.in_line[card]);
                let placed = |cell: usize| in_line & u8::from(card == cell + 1);
                let change = hash_of(card, from) ^ hash_of(card, to);
                detail.hash = marks.hash ^ change;
                detail.line_hash = marks.line_hash ^ (change as u8 * in_line);
                detail.cost = marks.cost + self.strain.of_card(card, to, cell_of)
                    - self.strain.of_card(card, from, cell_of);
                detail.astray = marks.astray + placed(from) - placed(to);
            },
        );
    }

    #[inline(always)]
    fn rank(&self, _: &Node<ROOM>, step: &Step<Marks>) -> Rank {
        let Marks { hash, cost, line_hash, astray, hole } = step.detail;
        let lane = usize::from(hole) * self.lanes_a_cell
            + (usize::from(line_hash) & (self.lanes_a_cell - 1));
        Rank { score: cost, is_goal: astray == 0, lane, hash }
    }
}
