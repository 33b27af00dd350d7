//! Shortens a solution of any size, stretch by stretch. While the hole stays within a window, the
//! moves solve a board of the window's size, and a beam may know a shorter way for that.

use super::learned::Keys;
use super::single::{BeamSearch, learned_search};
use super::upright::{LONGEST_SIDE, Tray, Upright, backwards};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::rng::SeededRng;
use crate::core::slide::Metric;
use crate::solver::search::Deadline;
use crate::solver::search::beam::Beam;

const SHORTEST_STRETCH: usize = 60;
const LONGEST_STRETCH: usize = 400;
const NARROWEST_BEAM: usize = 64;
const WIDEST_BEAM: usize = 1 << 13;
/// From this width on, a pass that gains nothing is the last.
const CONVINCING_BEAM: usize = 1 << 9;

/// The largest shape within `shape` that has no longer side.
pub fn window_of(shape: Shape, longest_side: usize) -> Shape {
    let window = Shape::new(shape.width().min(longest_side), shape.height().min(longest_side));
    window.expect("no side has grown")
}

/// The steps that some moves count as.
pub fn steps(metric: Metric, moves: &[u8]) -> usize {
    match metric {
        Metric::Single => moves.len(),
        Metric::Multi => moves.chunk_by(u8::eq).count(),
    }
}

/// Moves that do the same as `moves` do from the cell `hole`, in no more steps.
pub fn shorten(
    shape: Shape,
    metric: Metric,
    hole: usize,
    mut moves: Vec<u8>,
    deadline: Deadline,
) -> Vec<u8> {
    if deadline.has_passed() {
        return moves;
    }
    let keys = Keys::new(window_of(shape, LONGEST_SIDE));
    let search = learned_search(&keys);
    let mut rng = SeededRng::seeded(0);
    let mut pass = Pass { shape, metric, search: &search, width: NARROWEST_BEAM, deadline };
    while pass.width <= WIDEST_BEAM && !deadline.has_passed() {
        let shorter = pass.run(hole, &moves, &mut rng);
        if steps(metric, &shorter) < steps(metric, &moves) {
            moves = shorter;
        } else if pass.width >= CONVINCING_BEAM {
            break;
        }
        pass.width += pass.width / 2;
    }
    moves
}

/// One walk through a solution, with beams of one width.
struct Pass<'a> {
    shape: Shape,
    metric: Metric,
    search: &'a BeamSearch<'a>,
    width: usize,
    deadline: Deadline<'a>,
}

impl Pass<'_> {
    /// The lengths of the stretches are random, so that each pass cuts in other places.
    fn run(&self, mut hole: usize, mut moves: &[u8], rng: &mut SeededRng) -> Vec<u8> {
        let mut shorter = Vec::new();
        while !moves.is_empty() && !self.deadline.has_passed() {
            let longest = SHORTEST_STRETCH + rng.below(LONGEST_STRETCH - SHORTEST_STRETCH);
            let walk = Walk::within_window(self.shape, hole, &moves[..longest.min(moves.len())]);
            let (stretch, rest) = moves.split_at(walk.length);
            match self.shorter_way(&walk, stretch) {
                Some(way) => shorter.extend(way),
                None => shorter.extend(stretch),
            }
            hole = walk.end;
            moves = rest;
        }
        shorter.extend(moves);
        shorter
    }

    fn shorter_way(&self, walk: &Walk, stretch: &[u8]) -> Option<Vec<u8>> {
        let board = Upright::goal_of(walk.tray(self.shape)).after(&backwards(stretch.to_vec()));
        if board.is_solved() {
            return Some(Vec::new());
        }
        let longest = stretch.len() - 1;
        let mut beam = Beam { width: self.width, longest, deadline: self.deadline, nodes: 0 };
        let way = (self.search)(&mut beam, &board)?;
        (steps(self.metric, &way) <= steps(self.metric, stretch)).then_some(way)
    }
}

/// The way of the hole through a stretch.
struct Walk {
    /// How many moves it has.
    length: usize,
    /// The cell in which it ends.
    end: usize,
    rows: Span,
    columns: Span,
}

impl Walk {
    /// The walk through as many of `moves` as keep the hole within a window.
    fn within_window(shape: Shape, hole: usize, moves: &[u8]) -> Self {
        let rows = Span::at(shape.row(hole));
        let columns = Span::at(shape.column(hole));
        let mut walk = Self { length: 0, end: hole, rows, columns };
        for &mv in moves {
            let way = Direction::ALL[usize::from(mv)];
            let end = way.source(shape, walk.end).expect("the moves are legal");
            let rows = walk.rows.with(shape.row(end));
            let columns = walk.columns.with(shape.column(end));
            if rows.lines().max(columns.lines()) > LONGEST_SIDE {
                break;
            }
            walk = Self { length: walk.length + 1, end, rows, columns };
        }
        walk
    }

    /// The window around the walk, with the hole at home where it ends.
    fn tray(&self, shape: Shape) -> Tray {
        let window = window_of(shape, LONGEST_SIDE);
        let top = self.rows.start_of_window(window.height(), shape.height());
        let left = self.columns.start_of_window(window.width(), shape.width());
        let hole_home = window.cell(shape.row(self.end) - top, shape.column(self.end) - left);
        Tray { shape: window, hole_home }
    }
}

/// The first and the last of some rows or columns.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
}

impl Span {
    fn at(line: usize) -> Self {
        Self { first: line, last: line }
    }

    fn with(self, line: usize) -> Self {
        Self { first: self.first.min(line), last: self.last.max(line) }
    }

    fn lines(self) -> usize {
        self.last + 1 - self.first
    }

    /// The first line of a window of so many lines that has this span as near to its middle as a
    /// board of `all_lines` allows.
    fn start_of_window(self, lines: usize, all_lines: usize) -> usize {
        let margin = (lines - self.lines()) / 2;
        self.first.saturating_sub(margin).min(all_lines - lines)
    }
}
