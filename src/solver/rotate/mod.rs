//! The Rotate solver: IDA* on additive pattern databases, each looked up from eight sides. Beyond
//! 16 cells, a beam runs on the same.

mod pdb;
mod symmetry;
mod tree;

use std::sync::Arc;
use std::time::Duration;

use super::search::beam::BeamTree;
use super::search::{Attempt, Beams, ProofTree, Rooted};
use super::tables::Subject;
use super::tables::{Listed, Tier};
use super::{LowerBound, ProofTime, Request, Solution, Solvable, Stopped};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, RotateParams, Turn, checked_shape};
use crate::solver::bytes;
use tree::{Index, Turns};

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_millis(1800);
/// The width of the beams that come before a proof, for each second of the time limit.
const SCOUT_A_SECOND: usize = 128;
const WIDEST_SCOUT: usize = 1 << 12;
const WIDEST_BEAM: usize = 1 << 16;

impl Solvable for Rotate {
    fn solve(&self, request: &Request) -> Result<Solution<Move>, Stopped> {
        let tree = load_tree(self, request)?;
        let beams = Beams { sides: 1, search: &|beam, _| tree.search(beam) };
        let subject = || Subject::new(format!("rotate-{}", self.shape()), format!("{self:?}"));
        let mut attempt = Attempt::resume(request, subject);
        if self.proof_time() == ProofTime::Moments {
            attempt.prove(&*tree);
        } else {
            attempt.try_to_prove(&*tree);
            attempt.scout(attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_SCOUT), beams);
        }
        attempt.widen(WIDEST_BEAM, beams);
        attempt.prove_in_spare_time(&*tree);
        let turns: Vec<Turn> = self.params().turns().collect();
        Ok(attempt.finish()?.map(|&turn| Move::Turn(turns[usize::from(turn)])))
    }

    fn is_within(&self, steps: u32, request: &Request) -> Result<bool, Stopped> {
        let tree = load_tree(self, request)?;
        let mut attempt = Attempt::up_to(steps, request);
        attempt.prove(&*tree);
        attempt.verdict()
    }

    fn shorten(&self, moves: Vec<Move>, request: &Request) -> Vec<Move> {
        super::stretches::shorten(self, moves, request)
    }

    fn candidate_moves(&self) -> Vec<Move> {
        self.params().turns().map(Move::Turn).collect()
    }

    /// Three quarter turns take one back.
    fn predecessors(&self) -> Vec<Self> {
        let mut boards = Vec::new();
        for turn in self.candidate_moves() {
            let mut before = self.clone();
            for _ in 0..3 {
                before.apply(turn).expect("the variant has this turn");
            }
            boards.push(before);
        }
        boards
    }

    fn usual_time_limit(&self) -> Duration {
        match self.proof_time() {
            ProofTime::OutOfReach => LARGE_BOARD_TIME_LIMIT,
            sooner => sooner.usual_time_limit(),
        }
    }

    fn proof_time(&self) -> ProofTime {
        if self.shape().cells() <= PROVABLE_CELLS {
            ProofTime::Moments
        } else {
            ProofTime::OutOfReach
        }
    }

    fn lower_bound(&RotateParams { shape, .. }: &RotateParams) -> Option<LowerBound<Self>> {
        if shape.cells() <= PROVABLE_CELLS {
            return None;
        }
        Some(LowerBound { measure: manhattan_bound, of_a_shuffle: shape.shuffled_distance() / 4 })
    }

    fn catalogue() -> Vec<Listed> {
        let mut catalogue = Vec::new();
        let sides = (2..=5).flat_map(|height| (2..=height).map(move |width| (width, height)));
        for shape in sides.filter_map(|(width, height)| checked_shape(width, height).ok()) {
            for both_ways in [false, true] {
                let params = RotateParams { shape, both_ways };
                let is_classic = params == RotateParams::default();
                let tier = if is_classic { Tier::Usual } else { Tier::Variant };
                let purpose = format!("rotate {shape}{}", params.variant());
                catalogue.extend(Listed::all(tier, &purpose, pdb::groups(params)));
            }
        }
        catalogue
    }
}

/// A turn takes four letters one cell each.
fn manhattan_bound(board: &Rotate) -> u32 {
    let shape = board.shape();
    let distances = (0..shape.cells()).map(|cell| shape.distance(cell, board.letter(cell).home()));
    distances.sum::<usize>().div_ceil(4) as u32
}

/// One tree serves both searches.
trait RotateTree: ProofTree + BeamTree {}

impl<T: ProofTree + BeamTree> RotateTree for T {}

/// The tree below `board`, in the smallest integers that hold it.
fn load_tree(board: &Rotate, request: &Request) -> Result<Box<dyn RotateTree>, Stopped> {
    if board.shape().cells() <= PROVABLE_CELLS {
        load_packed::<u64, 18>(board, request)
    } else {
        load_packed::<u128, 32>(board, request)
    }
}

fn load_packed<I: Index, const MOST_TURNS: usize>(
    board: &Rotate,
    request: &Request,
) -> Result<Box<dyn RotateTree>, Stopped> {
    let params = board.params();
    let tree: Arc<Turns<I, MOST_TURNS>> = request.tables.shared(format!("{params:?}"), || {
        let groups = pdb::groups(params);
        let tables = request.tables.fetch(&groups, request.stop)?;
        Ok(Turns::new(params, &groups, tables))
    })?;
    let root = tree.root(&bytes(board.pieces()));
    Ok(Box::new(Rooted { tree, root }))
}
