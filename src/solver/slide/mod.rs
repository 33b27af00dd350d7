//! The slider's solvers. Up to 16 cells, IDA* on pattern tables proves a shortest solution. Up to
//! 25, a beam runs on such tables. Larger boards are peeled a line at a time until 25 are left.

mod blocks;
mod by_hand;
mod lines;
mod manhattan;
mod orders;
mod patterns;
mod peel;
mod splits;
mod table;

use std::time::Duration;

use super::search::beam::{Beam, Ranked};
use super::search::Attempt;
use super::tables::{Kind, Listed, Tables};
use super::{Request, Solution, Solvable, Stopped, USUAL_TIME_LIMIT};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use manhattan::Manhattan;
use patterns::{Lookups, Patterns};

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern tables.
const PATTERN_CELLS: usize = 25;
const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_secs(2);

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        let board = Upright::of(self);
        let solution = match self.size().cells() {
            ..=PROVABLE_CELLS => solve_small(&board.0, request),
            cells if cells <= PATTERN_CELLS => solve_medium(&board.0, request),
            _ => solve_large(&board.0, request),
        };
        Ok(solution?.map(|mv| Direction::ALL[usize::from(board.original(mv))]))
    }

    fn usual_time_limit(shape: Shape) -> Duration {
        if shape.cells() > PROVABLE_CELLS { LARGE_BOARD_TIME_LIMIT } else { USUAL_TIME_LIMIT }
    }

    fn catalogue() -> Vec<Listed> {
        let upright_shapes = Shape::SIDES.flat_map(|height| (2..=height).flat_map(move |width| Shape::new(width, height)));
        let usual = upright_shapes.filter(|shape| shape.cells() <= PATTERN_CELLS).flat_map(|shape| {
            let kind = if shape == Shape::CLASSIC { Kind::Usual } else { Kind::OtherSize };
            Listed::all(kind, splits::usual(shape))
        });
        usual.chain(Listed::all(Kind::Large, splits::large())).collect()
    }

    fn would_gain_from_large_tables(&self, tables: &Tables) -> bool {
        self.size() == Shape::CLASSIC && !tables.has_files(&splits::large())
    }
}

fn solve_small(board: &Slide, request: &Request) -> Result<Solution<u8>, Stopped> {
    fn run<const GROUPS: usize, const VIEWS: usize>(
        board: &Slide,
        patterns: &Patterns,
        request: &Request,
    ) -> Result<Solution<u8>, Stopped> {
        let mut attempt = Attempt::start(request);
        let tree = Lookups::<u64, GROUPS, VIEWS>::new(patterns);
        let root = tree.root(board);
        attempt.prove(&tree, root);
        if !attempt.is_over() {
            attempt.offer(by_hand::solve(board));
            attempt.widen(Lookups::<u64, GROUPS, VIEWS>::WIDEST, |beam| beam.search(&tree, root));
            attempt.prove_in_spare_time(&tree, root);
        }
        attempt.finish()
    }
    let patterns = Patterns::load(board.size(), request);
    match (patterns.groups(), patterns.views()) {
        (..=2, 2) => run::<2, 2>(board, &patterns, request),
        (_, 2) => run::<3, 2>(board, &patterns, request),
        _ => run::<3, 1>(board, &patterns, request),
    }
}

/// Both kinds of medium board take two views: a rectangle simply sees the same thing twice.
type MediumLookups<'a> = Lookups<'a, u128, { splits::MOST_GROUPS }, 2>;

fn solve_medium(board: &Slide, request: &Request) -> Result<Solution<u8>, Stopped> {
    let patterns = Patterns::load(board.size(), request);
    let mut attempt = Attempt::start(request);
    let tree = MediumLookups::new(&patterns);
    let root = tree.root(board);
    attempt.try_to_prove(&tree, root);
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        attempt.widen(MediumLookups::WIDEST, |beam| beam.search(&tree, root));
        attempt.prove_in_spare_time(&tree, root);
    }
    attempt.finish()
}

fn solve_large(board: &Slide, request: &Request) -> Result<Solution<u8>, Stopped> {
    let patterns = Patterns::load(upright(lines::peeled(board.size(), PATTERN_CELLS)), request);
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::new(board.size());
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        attempt.widen(peel::WIDEST, |beam| peel_and_finish(board, &patterns, beam));
    }
    attempt.finish()
}

fn peel_and_finish(board: &Slide, patterns: &Patterns, beam: &mut Beam) -> Option<Vec<u8>> {
    let (mut moves, rest) = lines::peel(board, PATTERN_CELLS, |board, line| peel::place(board, line, beam))?;
    if !rest.is_solved() {
        let rest = Upright::of(&rest);
        let tree = MediumLookups::new(patterns);
        beam.longest = beam.longest.checked_sub(moves.len())?;
        beam.width = (beam.width as f64 * knob("FW", 1.0)) as usize;
        moves.extend(beam.search(&tree, tree.root(&rest.0))?.into_iter().map(|mv| rest.original(mv)));
    }
    Some(moves)
}

fn knob(name: &str, default: f64) -> f64 { std::env::var(name).map_or(default, |it| it.parse().unwrap()) }

/// A board that is no wider than it is high, and whether it had to be mirrored for that. Then one
/// set of tables serves both a shape and its mirror image.
struct Upright(Slide, bool);

impl Upright {
    fn of(board: &Slide) -> Self {
        let mirrored = upright(board.size()) != board.size();
        Self(if mirrored { board.transposed() } else { board.clone() }, mirrored)
    }

    /// The move on the original board that matches `mv` on this one.
    fn original(&self, mv: u8) -> u8 {
        if self.1 { Direction::ALL[usize::from(mv)].mirrored() as u8 } else { mv }
    }
}

fn upright(shape: Shape) -> Shape {
    if shape.width() > shape.height() { shape.transposed() } else { shape }
}

/// Stands for a cell beyond the edge.
const OFF_BOARD: u8 = u8::MAX;

/// For each cell of the hole and each move: the cell of the card that slides.
fn sources(shape: Shape) -> Vec<[u8; 4]> {
    let source = |hole, mv: usize| Direction::ALL[mv].source(shape, hole).map_or(OFF_BOARD, |cell| cell as u8);
    (0..shape.cells()).map(|hole| std::array::from_fn(|mv| source(hole, mv))).collect()
}
