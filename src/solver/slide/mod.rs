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
mod pdb;
mod splits;
mod upright;

use std::time::Duration;

use super::search::{Attempt, Packed};
use super::solvable::{LARGE_BOARD_TIME_LIMIT, USUAL_TIME_LIMIT};
use super::tables::{Kind, Listed, Tables};
use super::{Request, Solution, Solvable, Stopped, Yardstick};
use crate::core::grid::{Direction, Shape};
use crate::core::slide::{Slide, SlideParams};
use additive::{AdditivePdbs, Lookups};
use guided::Guided;
use learned::{Keys, Learned};
use manhattan::Manhattan;
use splits::MOST_GROUPS;
use upright::{Frame, Upright};

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
/// The most cells for which there are pattern databases.
const PDB_CELLS: usize = 25;

impl Solvable for Slide {
    fn solve(&self, request: &Request) -> Result<Solution<Direction>, Stopped> {
        let board = Upright::of(self);
        let solve = match self.shape().cells() {
            cells if cells <= PDB_CELLS => solve_with_tables,
            ..=36 => solve_without_tables::<36>,
            37..=52 => solve_without_tables::<52>,
            _ => solve_without_tables::<{ Shape::MOST_CELLS }>,
        };
        Ok(solve(&board, request)?.map(|mv| board.original(mv)))
    }

    fn usual_time_limit(&self) -> Duration {
        if self.shape().cells() > PROVABLE_CELLS {
            LARGE_BOARD_TIME_LIMIT
        } else {
            USUAL_TIME_LIMIT
        }
    }

    fn yardstick(&SlideParams { shape, .. }: &SlideParams) -> Option<Yardstick<Self>> {
        (shape.cells() > PROVABLE_CELLS).then_some(Yardstick {
            measure: |board| manhattan::distance(&Upright::of(board)),
            of_a_shuffle: shape.shuffled_distance(),
        })
    }

    fn catalogue() -> Vec<Listed> {
        let usual = Frame::all().filter(|it| it.shape.cells() <= PDB_CELLS).flat_map(|frame| {
            let kind = if frame == splits::CLASSIC { Kind::Usual } else { Kind::Variant };
            Listed::all(kind, splits::usual(frame))
        });
        usual.chain(Listed::all(Kind::Large, splits::large())).collect()
    }

    fn would_gain_from_large_tables(&self, tables: &Tables) -> bool {
        Upright::of(self).frame == splits::CLASSIC && !tables.has_files(&splits::large())
    }
}

fn solve_with_tables(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    let pdbs = AdditivePdbs::load(board.frame, request.tables);
    let search = match (board.frame.shape.cells(), pdbs.groups(), pdbs.symmetries()) {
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
    board: &Upright,
    pdbs: &AdditivePdbs,
    attempt: &mut Attempt,
) {
    let tree = Lookups::<C, GROUPS, SYMMETRIES>::new(pdbs);
    let root = tree.root(board);
    if board.frame.shape.cells() <= PROVABLE_CELLS {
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
    board: &Upright,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::new(board.frame);
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if !attempt.is_over() {
        attempt.offer(by_hand::solve(board));
        let keys = Keys::new(board.frame.shape);
        let learned = Learned::<ROOM>::new(&keys, learned::WEIGHTS);
        attempt.widen(learned::WIDEST, |beam| beam.search(&learned, learned.root(board)));
        attempt.prove_in_spare_time(&manhattan, manhattan.root(board));
    }
    attempt.finish()
}
