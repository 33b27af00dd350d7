//! The slider's solvers. Up to 16 cells, IDA* on pattern databases proves a shortest solution. Up to
//! 25, a beam runs on such tables. Larger boards get a beam with a learned ranking.

mod additive;
mod blocks;
mod by_hand;
mod group;
mod guided;
mod learned;
mod manhattan;
mod orders;
mod packed;
mod pdb;
mod splits;

use std::time::Duration;

use super::search::Attempt;
use super::solvable::USUAL_TIME_LIMIT;
use super::tables::{Kind, Listed, Tables};
use super::{Request, Solution, Solvable, Stopped, Yardstick};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Goal, Slide, SlideParams};
use additive::{AdditivePdbs, Lookups};
use guided::Guided;
use learned::{Keys, Learned};
use manhattan::Manhattan;
use packed::Packed;
use splits::MOST_GROUPS;

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern databases.
const PDB_CELLS: usize = 25;
const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_secs(2);

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        let board = Upright::of(self);
        let solve = match self.shape().cells() {
            cells if cells <= PDB_CELLS => solve_with_tables,
            ..=36 => solve_without_tables::<36>,
            37..=52 => solve_without_tables::<52>,
            _ => solve_without_tables::<{ Shape::MOST_CELLS }>,
        };
        let solution = solve(&board.board, request);
        Ok(solution?.map(|mv| board.original(Direction::ALL[usize::from(mv)])))
    }

    fn usual_time_limit(&self) -> Duration {
        if self.shape().cells() > PROVABLE_CELLS {
            LARGE_BOARD_TIME_LIMIT
        } else {
            USUAL_TIME_LIMIT
        }
    }

    fn yardstick(&SlideParams { shape, .. }: &SlideParams) -> Option<Yardstick<Self>> {
        let cells = || 0..shape.cells();
        let all_pairs: usize =
            cells().flat_map(|a| cells().map(move |b| shape.distance(a, b))).sum();
        (shape.cells() > PROVABLE_CELLS).then_some(Yardstick {
            measure: |board| manhattan::distance(&board.toward(Goal::HoleLast)),
            of_a_shuffle: (all_pairs / shape.cells()) as u32,
        })
    }

    fn catalogue() -> Vec<Listed> {
        let usual = upright_shapes().filter(|shape| shape.cells() <= PDB_CELLS).flat_map(|shape| {
            let kind = if shape == Shape::CLASSIC { Kind::Usual } else { Kind::OtherSize };
            Listed::all(kind, splits::usual(shape))
        });
        usual.chain(Listed::all(Kind::Large, splits::large())).collect()
    }

    fn would_gain_from_large_tables(&self, tables: &Tables) -> bool {
        self.shape() == Shape::CLASSIC && !tables.has_files(&splits::large())
    }
}

fn solve_with_tables(board: &Slide, request: &Request) -> Result<Solution<u8>, Stopped> {
    let pdbs = AdditivePdbs::load(board.shape(), request.tables);
    let search = match (board.shape().cells(), pdbs.groups(), pdbs.symmetries()) {
        (..=PROVABLE_CELLS, ..=2, 2) => search_by_pdbs::<u64, 2, 2>,
        (..=PROVABLE_CELLS, _, 2) => search_by_pdbs::<u64, 3, 2>,
        (..=PROVABLE_CELLS, ..) => search_by_pdbs::<u64, 3, 1>,
        (.., 2) => search_by_pdbs::<u128, MOST_GROUPS, 2>,
        _ => search_by_pdbs::<u128, MOST_GROUPS, 1>,
    };
    let mut attempt = Attempt::start(request);
    search(board, &pdbs, &mut attempt);
    attempt.finish()
}

fn search_by_pdbs<C: Packed, const GROUPS: usize, const SYMMETRIES: usize>(
    board: &Slide,
    pdbs: &AdditivePdbs,
    attempt: &mut Attempt,
) {
    let tree = Lookups::<C, GROUPS, SYMMETRIES>::new(pdbs);
    let root = tree.root(board);
    if board.shape().cells() <= PROVABLE_CELLS {
        attempt.prove(&tree, root);
    } else {
        attempt.try_to_prove(&tree, root);
    }
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        let guided = Guided::<C, GROUPS, SYMMETRIES>::new(pdbs);
        attempt.widen(guided::WIDEST, |beam| beam.search(&guided, guided.root(board)));
        attempt.prove_in_spare_time(&tree, root);
    }
}

fn solve_without_tables<const ROOM: usize>(
    board: &Slide,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::new(board.shape());
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        let keys = Keys::new(board.shape());
        let learned = Learned::<ROOM>::new(&keys, learned::WEIGHTS);
        attempt.widen(learned::WIDEST, |beam| beam.search(&learned, learned.root(board)));
        attempt.prove_in_spare_time(&manhattan, manhattan.root(board));
    }
    attempt.finish()
}

/// A board that is no wider than it is high and has the hole last, and how it was made so. Then one
/// set of tables serves both goals, and both a shape and its mirror image.
struct Upright {
    board: Slide,
    half_turned: bool,
    mirrored: bool,
}

impl Upright {
    fn of(original: &Slide) -> Self {
        let (shape, board) = (original.shape(), original.toward(Goal::HoleLast));
        let mirrored = shape.width() > shape.height();
        Self {
            board: if mirrored { board.transposed() } else { board },
            half_turned: original.params().goal == Goal::HoleFirst,
            mirrored,
        }
    }

    /// The move on the original board that matches `mv` on this one.
    fn original(&self, mv: Direction) -> Direction {
        let mv = if self.mirrored { mv.mirrored() } else { mv };
        if self.half_turned { mv.opposite() } else { mv }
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
