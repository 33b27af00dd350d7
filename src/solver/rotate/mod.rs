//! The Rotate solver: IDA* on additive pattern databases, each looked up from eight sides. Beyond
//! 16 cells, a beam runs on the same.

mod pdb;
mod symmetry;
mod tree;

use std::time::Duration;

use super::search::{Attempt, Beams};
use super::tables::{Kind, Listed};
use super::{LowerBound, ProofTime, Request, Solution, Solvable, Stopped};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, RotateParams, checked_shape};
use tree::{Index, Turns};

/// The most cells for which a proof can be expected.
const PROVABLE_CELLS: usize = 16;
const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_millis(1800);
const SCOUT_A_SECOND: usize = 128;
const WIDEST_SCOUT: usize = 1 << 12;
const WIDEST_BEAM: usize = 1 << 16;

impl Solvable for Rotate {
    fn solve(&self, request: &Request) -> Result<Solution<Move>, Stopped> {
        let solve = if self.proof_time() == ProofTime::Moments {
            solve::<u64, 18>
        } else {
            solve::<u128, 32>
        };
        let turns: Vec<Move> = self.params().turns().map(Move::Turn).collect();
        Ok(solve(self, request)?.map(|turn| turns[usize::from(turn)]))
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

    /// A turn takes four letters one cell each.
    fn lower_bound(&RotateParams { shape, .. }: &RotateParams) -> Option<LowerBound<Self>> {
        (shape.cells() > PROVABLE_CELLS).then(|| LowerBound {
            measure: |board: &Self| {
                let steps = |cell| board.shape().distance(cell, board.letter(cell).home()) as u32;
                (0..board.shape().cells()).map(steps).sum::<u32>().div_ceil(4)
            },
            of_a_shuffle: shape.shuffled_distance() / 4,
        })
    }

    fn catalogue() -> Vec<Listed> {
        let shapes = (2..=5)
            .flat_map(|height| (2..=height).flat_map(move |width| checked_shape(width, height)));
        let variants = shapes
            .flat_map(|shape| [false, true].map(|both_ways| RotateParams { shape, both_ways }));
        let listed = |params: RotateParams| {
            let kind = if params == RotateParams::default() { Kind::Usual } else { Kind::Variant };
            Listed::all(
                kind,
                &format!("rotate {}{}", params.shape, params.variant()),
                pdb::groups(params),
            )
        };
        variants.flat_map(listed).collect()
    }
}

fn solve<I: Index, const MOST_TURNS: usize>(
    board: &Rotate,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let params = board.params();
    let load = || {
        let groups = pdb::groups(params);
        Ok(Turns::<I, MOST_TURNS>::new(
            params,
            &groups,
            request.tables.fetch(&groups, request.stop)?,
        ))
    };
    let tree = request.tables.shared(format!("{params:?}"), load)?;
    let (mut attempt, root) = (Attempt::start(request), tree.root(board.pieces()));
    let beams = Beams { sides: 1, search: &|beam, _| beam.search(&*tree, root) };
    if board.proof_time() == ProofTime::Moments {
        attempt.prove(&*tree, root);
    } else {
        attempt.try_to_prove(&*tree, root);
        attempt.scout(attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_SCOUT), beams);
    }
    attempt.widen(WIDEST_BEAM, beams);
    attempt.prove_in_spare_time(&*tree, root);
    attempt.finish()
}
