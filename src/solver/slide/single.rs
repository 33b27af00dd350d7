//! The plan for a board on which each card that moves counts 1: the single-tile metric.

use super::additive::Lookups;
use super::databases::Databases;
use super::groupings::MOST_GROUPS;
use super::guided::{Guided, MOVE_WEIGHTS};
use super::learned::{self, Keys, Learned};
use super::manhattan::Manhattan;
use super::pdb::Pdb;
use super::split::Split;
use super::stretch::Stretch;
use super::upright::{Upright, backwards};
use super::{PDB_CELLS, PROVABLE_CELLS, by_hand};
use crate::core::grid::Shape;
use crate::solver::search::beam::Beam;
use crate::solver::search::{Attempt, Beams, Deadline};
use crate::solver::{Limit, Request, Solution, Stopped};

const WIDEST_GUIDED: usize = 1 << 18;
/// The width of the beams that come before a proof, for each second of the time limit.
const SCOUT_A_SECOND: usize = 1 << 13;
const SCOUT_A_SECOND_WITHOUT_TABLES: usize = 1 << 7;
const WIDEST_SCOUT: usize = 1 << 16;
/// Between iterations, a beam may be one board wide for so many nodes of the last.
const NODES_A_WIDTH: u64 = 500;
/// With more moves than this between the bound and the best solution, the Manhattan distance will
/// not close the gap.
const PROVABLE_DOUBT: u32 = 12;

pub fn solve(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    match board.frame.shape.cells() {
        cells if cells <= PDB_CELLS => with_tables(board, request),
        ..=36 => without_tables::<36>(board, request),
        37..=52 => without_tables::<52>(board, request),
        _ => without_tables::<{ Shape::MOST_CELLS }>(board, request),
    }
}

fn with_tables(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    let databases = Databases::load(board.frame, request)?;
    let (compact, limit) = (&databases.compact, request.limit);
    let mut attempt = Attempt::start(request);
    let (frame, task) = (board.frame, Task { board, databases: &databases, attempt: &mut attempt });
    match (frame.shape.cells(), compact.groups(), frame.is_symmetric(), &databases.direct) {
        (..=PROVABLE_CELLS, ..=2, true, _) => task.small::<2, 2>(),
        (..=PROVABLE_CELLS, _, true, _) => task.small::<3, 2>(),
        (..=PROVABLE_CELLS, ..) => task.small::<3, 1>(),
        (.., Some(direct)) => task.large::<_, 2>(direct, limit),
        (.., true, _) => task.large::<_, 2>(compact, limit),
        _ => task.large::<_, 1>(compact, limit),
    }
    attempt.finish()
}

/// A board that has tables.
struct Task<'a, 'b> {
    board: &'a Upright,
    databases: &'a Databases,
    attempt: &'a mut Attempt<'b>,
}

impl Task<'_, '_> {
    /// Runs IDA*, with deeper pruning as its tree grows. `between` may look for a solution after
    /// each iteration.
    fn deepen<D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>(
        &mut self,
        split: &Split<D>,
        deadline: Deadline,
        mut between: impl FnMut(&mut Attempt),
    ) {
        let Self { board, databases, attempt } = self;
        let mut tree = Lookups::<D, CELLS, GROUPS, VIEWS>::new(split, databases.pruning_after(0));
        let mut root = tree.root(board);
        while attempt.iterate(&tree, root, deadline) {
            between(attempt);
            if !attempt.is_proven() {
                tree.prune_with(
                    databases.pruning_after(attempt.previous_nodes()),
                    &mut root,
                    board,
                );
            }
        }
    }

    fn small<const GROUPS: usize, const VIEWS: usize>(mut self) {
        let (split, deadline) = (&self.databases.compact, self.attempt.deadline(0.85));
        self.deepen::<_, PROVABLE_CELLS, GROUPS, VIEWS>(split, deadline, |_| ());
        let Self { board, databases, attempt } = self;
        if !attempt.is_proven() {
            attempt.offer(by_hand::solve(board));
            let guided = Guided::<_, PROVABLE_CELLS, GROUPS, VIEWS>::new(
                split,
                databases.pruning_for_beams(),
                MOVE_WEIGHTS[0],
            );
            attempt.widen(
                WIDEST_GUIDED,
                Beams { sides: 1, search: &|beam, _| beam.search(&guided, guided.root(board)) },
            );
        }
    }

    fn large<D: Pdb, const VIEWS: usize>(mut self, split: &Split<D>, limit: Limit) {
        let Self { board, databases, ref mut attempt } = self;
        let tree =
            Lookups::<D, PDB_CELLS, MOST_GROUPS, VIEWS>::new(split, databases.pruning_after(0));
        attempt.try_to_prove(&tree, tree.root(board));
        if attempt.is_proven() {
            return;
        }
        attempt.offer(by_hand::solve(board));
        // The inverse has its hole's home anywhere, and so no tables. Another ranking stands in.
        let guides = MOVE_WEIGHTS.map(|it| {
            Guided::<D, PDB_CELLS, MOST_GROUPS, VIEWS>::new(
                split,
                databases.pruning_for_beams(),
                it,
            )
        });
        let beams = Beams {
            sides: 2,
            search: &|beam, side| beam.search(&guides[side], guides[side].root(board)),
        };
        attempt.scout(
            match limit {
                Limit::Time(_) => attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_SCOUT),
                Limit::None => WIDEST_GUIDED,
                Limit::Proof => 0,
            },
            beams,
        );
        let deadline = attempt.last_deadline();
        self.deepen::<D, PDB_CELLS, MOST_GROUPS, VIEWS>(split, deadline, |attempt| {
            attempt.scout(
                WIDEST_GUIDED.min((attempt.previous_nodes() / NODES_A_WIDTH) as usize),
                beams,
            );
        });
    }
}

fn without_tables<const ROOM: usize>(
    board: &Upright,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::new(board.frame);
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if attempt.is_proven() {
        return attempt.finish();
    }
    attempt.offer(by_hand::solve(board));
    let keys = Keys::new(board.frame.shape);
    let learned = Learned::<ROOM>::new(&keys, learned::WEIGHTS);
    let search = |beam: &mut Beam, board: &Upright, side| match side {
        0 => beam.search(&learned, learned.root(board)),
        _ => beam.search(&learned, learned.root(&board.inverse())).map(backwards),
    };
    let beams = Beams { sides: 2, search: &|beam, side| search(beam, board, side) };
    attempt.scout(attempt.in_proportion(SCOUT_A_SECOND_WITHOUT_TABLES).min(1 << 10), beams);
    attempt.widen(learned::WIDEST, beams);
    if attempt.doubt() > PROVABLE_DOUBT {
        attempt.polish(&|beam, best, rng| {
            let stretch = Stretch::random(best, rng);
            beam.longest = stretch.len();
            Some(stretch.replaced(&search(beam, &stretch.board(board), rng.below(2))?))
        });
    }
    attempt.prove_in_spare_time(&manhattan, manhattan.root(board));
    attempt.finish()
}
