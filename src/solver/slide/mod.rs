//! The slider's solvers. Up to 16 cells, IDA* on pattern tables proves a shortest solution. Up to
//! 25, a beam runs on such tables. Larger boards get a beam with a learned ranking.

mod blocks;
mod by_hand;
mod group;
mod guided;
mod learned;
mod manhattan;
mod orders;
mod packed;
mod patterns;
mod splits;
mod table;

use std::time::Duration;

use super::search::Attempt;
use super::tables::{Kind, Listed, Tables};
use super::{Request, Solution, Solvable, Stopped, USUAL_TIME_LIMIT};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use guided::Guided;
use learned::{Keys, Learned};
use manhattan::Manhattan;
use packed::Packed;
use patterns::{Lookups, Patterns};
use splits::MOST_GROUPS;

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern tables.
const PATTERN_CELLS: usize = 25;
const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_secs(2);

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        let board = Upright::of(self);
        let solve = match self.size().cells() {
            cells if cells <= PATTERN_CELLS => solve_with_tables,
            ..=36 => solve_without_tables::<36>,
            37..=52 => solve_without_tables::<52>,
            _ => solve_without_tables::<{ Shape::MOST_CELLS }>,
        };
        let solution = solve(&board.0, request);
        Ok(solution?.map(|mv| Direction::ALL[usize::from(board.original(mv))]))
    }

    fn usual_time_limit(shape: Shape) -> Duration {
        if shape.cells() > PROVABLE_CELLS { LARGE_BOARD_TIME_LIMIT } else { USUAL_TIME_LIMIT }
    }

    fn catalogue() -> Vec<Listed> {
        let usual =
            upright_shapes().filter(|shape| shape.cells() <= PATTERN_CELLS).flat_map(|shape| {
                let kind = if shape == Shape::CLASSIC { Kind::Usual } else { Kind::OtherSize };
                Listed::all(kind, splits::usual(shape))
            });
        usual.chain(Listed::all(Kind::Large, splits::large())).collect()
    }

    fn would_gain_from_large_tables(&self, tables: &Tables) -> bool {
        self.size() == Shape::CLASSIC && !tables.has_files(&splits::large())
    }
}

fn solve_with_tables(board: &Slide, request: &Request) -> Result<Solution<u8>, Stopped> {
    let patterns = Patterns::load(board.size(), request.tables);
    let search = match (board.size().cells(), patterns.groups(), patterns.views()) {
        (..=PROVABLE_CELLS, ..=2, 2) => search_by_patterns::<u64, 2, 2>,
        (..=PROVABLE_CELLS, _, 2) => search_by_patterns::<u64, 3, 2>,
        (..=PROVABLE_CELLS, ..) => search_by_patterns::<u64, 3, 1>,
        (.., 2) => search_by_patterns::<u128, MOST_GROUPS, 2>,
        _ => search_by_patterns::<u128, MOST_GROUPS, 1>,
    };
    let mut attempt = Attempt::start(request);
    search(board, &patterns, &mut attempt);
    attempt.finish()
}

fn search_by_patterns<C: Packed, const GROUPS: usize, const VIEWS: usize>(
    board: &Slide,
    patterns: &Patterns,
    attempt: &mut Attempt,
) {
    let tree = Lookups::<C, GROUPS, VIEWS>::new(patterns);
    let root = tree.root(board);
    if board.size().cells() <= PROVABLE_CELLS {
        attempt.prove(&tree, root);
    } else {
        attempt.try_to_prove(&tree, root);
    }
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        let guided = Guided::<C, GROUPS, VIEWS>::new(patterns);
        attempt.widen(guided::WIDEST, |beam| beam.search(&guided, guided.root(board)));
        attempt.prove_in_spare_time(&tree, root);
    }
}

fn solve_without_tables<const ROOM: usize>(
    board: &Slide,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::new(board.size());
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        let keys = Keys::new(board.size());
        let learned = Learned::<ROOM>::new(&keys, learned::WEIGHTS);
        attempt.widen(learned::WIDEST, |beam| beam.search(&learned, learned.root(board)));
        attempt.prove_in_spare_time(&manhattan, manhattan.root(board));
    }
    attempt.finish()
}

/// A board that is no wider than it is high, and whether it had to be mirrored for that. Then one
/// set of tables serves both a shape and its mirror image.
struct Upright(Slide, bool);

impl Upright {
    fn of(board: &Slide) -> Self {
        let mirrored = board.size().width() > board.size().height();
        Self(if mirrored { board.transposed() } else { board.clone() }, mirrored)
    }

    /// The move on the original board that matches `mv` on this one.
    fn original(&self, mv: u8) -> u8 {
        if self.1 { Direction::ALL[usize::from(mv)].mirrored() as u8 } else { mv }
    }
}

fn upright_shapes() -> impl Iterator<Item = Shape> {
    Shape::SIDES.flat_map(|height| (2..=height).flat_map(move |width| Shape::new(width, height)))
}

/// Stands for a cell beyond the edge.
const OFF_BOARD: u8 = u8::MAX;

/// For each cell of the hole and each move: the cell of the card that slides.
fn sources(shape: Shape) -> Vec<[u8; 4]> {
    let source = |hole, mv: usize| {
        Direction::ALL[mv].source(shape, hole).map_or(OFF_BOARD, |cell| cell as u8)
    };
    (0..shape.cells()).map(|hole| std::array::from_fn(|mv| source(hole, mv))).collect()
}
