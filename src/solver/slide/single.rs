//! The plan for a board on which each card that moves counts 1: the single-tile metric.

use super::additive::Lookups;
use super::databases::Databases;
use super::guided::{Guided, MOVE_WEIGHTS};
use super::learned::{self, Keys, Learned};
use super::manhattan::Manhattan;
use super::splits::MOST_GROUPS;
use super::upright::{Upright, backwards};
use super::{PDB_CELLS, PROVABLE_CELLS, by_hand};
use crate::core::grid::Shape;
use crate::solver::search::{Attempt, Beams, Deadline, Packed};
use crate::solver::{Limit, Request, Solution, Stopped};

const WIDEST_GUIDED: usize = 1 << 18;
/// The width of the beams that come before a proof, for each second of the time limit.
const SCOUT_A_SECOND: usize = 1 << 13;
const SCOUT_A_SECOND_WITHOUT_TABLES: usize = 1 << 7;
const WIDEST_SCOUT: usize = 1 << 16;
/// Between iterations, a beam may be one board wide for so many nodes of the last.
const NODES_A_WIDTH: u64 = 500;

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
    let search = match (board.frame.shape.cells(), databases.groups(), databases.views.len()) {
        (..=PROVABLE_CELLS, ..=2, 2) => small::<2, 2>,
        (..=PROVABLE_CELLS, _, 2) => small::<3, 2>,
        (..=PROVABLE_CELLS, ..) => small::<3, 1>,
        (.., 4) => large::<4, 2>,
        (.., 2) => large::<2, 2>,
        _ => large::<1, 1>,
    };
    let mut attempt = Attempt::start(request);
    search(board, &databases, &mut attempt, request.limit);
    attempt.finish()
}

/// Runs IDA*, with deeper pruning as its tree grows. `between` says whether to go on.
fn deepen<C: Packed, const GROUPS: usize, const VIEWS: usize>(
    (board, databases): (&Upright, &Databases),
    attempt: &mut Attempt,
    deadline: Deadline,
    mut between: impl FnMut(&mut Attempt),
) {
    let tree_after =
        |nodes| Lookups::<C, GROUPS, VIEWS>::new(databases, databases.pruning_after(nodes));
    let (mut tree, root) = (tree_after(0), tree_after(0).root(board));
    while attempt.iterate(&tree, tree.rerooted(root, board), deadline) {
        between(attempt);
        if attempt.is_proven() {
            return;
        }
        tree = tree_after(attempt.previous_nodes());
    }
}

fn small<const GROUPS: usize, const VIEWS: usize>(
    board: &Upright,
    databases: &Databases,
    attempt: &mut Attempt,
    _: Limit,
) {
    deepen::<u64, GROUPS, VIEWS>((board, databases), attempt, attempt.deadline(0.85), |_| ());
    if !attempt.is_proven() {
        attempt.offer(by_hand::solve(board));
        let guided = Guided::<u64, GROUPS, VIEWS>::new(databases, MOVE_WEIGHTS[0]);
        attempt.widen(
            WIDEST_GUIDED,
            Beams { sides: 1, search: &|beam, _| beam.search(&guided, guided.root(board)) },
        );
    }
}

/// A beam gains little from a second split, and so has fewer views.
fn large<const VIEWS: usize, const BEAM_VIEWS: usize>(
    board: &Upright,
    databases: &Databases,
    attempt: &mut Attempt,
    limit: Limit,
) {
    let tree = Lookups::<u128, MOST_GROUPS, VIEWS>::new(databases, databases.pruning_after(0));
    attempt.try_to_prove(&tree, tree.root(board));
    if attempt.is_proven() {
        return;
    }
    attempt.offer(by_hand::solve(board));
    // The inverse has its hole's home anywhere, and so no tables. Another ranking takes its place.
    let guides = MOVE_WEIGHTS.map(|it| Guided::<u128, MOST_GROUPS, BEAM_VIEWS>::new(databases, it));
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
    deepen::<u128, MOST_GROUPS, VIEWS>(
        (board, databases),
        attempt,
        attempt.last_deadline(),
        |attempt| {
            attempt.scout(
                WIDEST_GUIDED.min((attempt.previous_nodes() / NODES_A_WIDTH) as usize),
                beams,
            );
        },
    );
}

fn without_tables<const ROOM: usize>(
    board: &Upright,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::new(board.frame);
    attempt.try_to_prove(&manhattan, manhattan.root(board));
    if !attempt.is_proven() {
        attempt.offer(by_hand::solve(board));
        let keys = Keys::new(board.frame.shape);
        let learned = Learned::<ROOM>::new(&keys, learned::WEIGHTS);
        let beams = Beams {
            sides: 2,
            search: &|beam, side| match side {
                0 => beam.search(&learned, learned.root(board)),
                _ => beam.search(&learned, learned.root(&board.inverse())).map(backwards),
            },
        };
        attempt.scout(attempt.in_proportion(SCOUT_A_SECOND_WITHOUT_TABLES).min(1 << 10), beams);
        attempt.widen(learned::WIDEST, beams);
        attempt.prove_in_spare_time(&manhattan, manhattan.root(board));
    }
    attempt.finish()
}
