//! The slider's solvers. Up to 16 cells, IDA* on pattern tables proves a shortest solution. Up to
//! 25, a beam runs on such tables. Larger boards are peeled a line at a time until 25 are left.

mod blocks;
mod by_hand;
mod group;
mod guided;
mod lines;
mod manhattan;
mod orders;
mod packed;
mod patterns;
mod peel;
mod splits;
mod strain;
mod table;

use std::time::Duration;

use super::search::Attempt;
use super::search::beam::{Beam, Route};
use super::tables::{Kind, Listed, Tables};
use super::{Request, Solution, Solvable, Stopped, USUAL_TIME_LIMIT};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use guided::Guided;
use manhattan::Manhattan;
use packed::Packed;
use patterns::{Lookups, Patterns};
use peel::Start;
use splits::MOST_GROUPS;

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern tables.
const PATTERN_CELLS: usize = 25;
const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_secs(2);

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        let board = Upright::of(self);
        let patterns =
            Patterns::load(upright(lines::peeled(board.0.size(), PATTERN_CELLS)), request.tables);
        let mut attempt = Attempt::start(request);
        let solve = match (self.size().cells(), patterns.groups(), patterns.views()) {
            (..=PROVABLE_CELLS, ..=2, 2) => solve_whole::<u64, 2, 2>,
            (..=PROVABLE_CELLS, _, 2) => solve_whole::<u64, 3, 2>,
            (..=PROVABLE_CELLS, ..) => solve_whole::<u64, 3, 1>,
            (..=PATTERN_CELLS, _, 2) => solve_whole::<u128, MOST_GROUPS, 2>,
            (..=PATTERN_CELLS, ..) => solve_whole::<u128, MOST_GROUPS, 1>,
            _ => solve_by_peeling,
        };
        solve(&board.0, &patterns, &mut attempt);
        let solution = attempt.finish();
        Ok(solution?.map(|mv| Direction::ALL[usize::from(board.original(mv))]))
    }

    fn usual_time_limit(shape: Shape) -> Duration {
        if shape.cells() > PROVABLE_CELLS { LARGE_BOARD_TIME_LIMIT } else { USUAL_TIME_LIMIT }
    }

    fn catalogue() -> Vec<Listed> {
        let upright_shapes = Shape::SIDES
            .flat_map(|height| (2..=height).flat_map(move |width| Shape::new(width, height)));
        let usual =
            upright_shapes.filter(|shape| shape.cells() <= PATTERN_CELLS).flat_map(|shape| {
                let kind = if shape == Shape::CLASSIC { Kind::Usual } else { Kind::OtherSize };
                Listed::all(kind, splits::usual(shape))
            });
        usual.chain(Listed::all(Kind::Large, splits::large())).collect()
    }

    fn would_gain_from_large_tables(&self, tables: &Tables) -> bool {
        self.size() == Shape::CLASSIC && !tables.has_files(&splits::large())
    }
}

fn solve_whole<C: Packed, const GROUPS: usize, const VIEWS: usize>(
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

fn solve_by_peeling(board: &Slide, patterns: &Patterns, attempt: &mut Attempt) {
    let manhattan = Manhattan::new(board.size());
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if attempt.is_over() {
        return;
    }
    attempt.offer(by_hand::solve(board));
    // A rectangle has one view, and here simply sees it twice.
    let guided = Guided::<u128, MOST_GROUPS, 2>::new(patterns);
    attempt.widen(peel::WIDEST, |beam: &mut Beam| {
        let mut starts = vec![Start { moves: Vec::new(), rest: board.clone() }];
        while starts[0].rest.size().cells() > PATTERN_CELLS {
            starts = peel::take_line(&starts, beam)?;
        }
        if let Some(done) = starts.iter().find(|start| start.rest.is_solved()) {
            return Some(done.moves.clone());
        }
        beam.longest = beam.longest.checked_sub(starts[0].moves.len())?;
        // Time does more good on the lines than on the rest, which has the tables to go by.
        beam.width = beam.width.div_ceil(5);
        let rests: Vec<Upright> = starts.iter().map(|start| Upright::of(&start.rest)).collect();
        let Route { root, moves } =
            beam.first_route(&guided, rests.iter().map(|rest| guided.root(&rest.0)).collect())?;
        let ending = moves.into_iter().map(|mv| rests[root].original(mv));
        Some(starts[root].moves.iter().copied().chain(ending).collect())
    });
}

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
    let source = |hole, mv: usize| {
        Direction::ALL[mv].source(shape, hole).map_or(OFF_BOARD, |cell| cell as u8)
    };
    (0..shape.cells()).map(|hole| std::array::from_fn(|mv| source(hole, mv))).collect()
}
