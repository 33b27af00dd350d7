//! The plan for a board on which each card that moves counts 1: the single-tile metric.

use std::ops::ControlFlow::{self, Break, Continue};

use super::databases::Databases;
use super::guided::MOVE_WEIGHTS;
use super::learned::{self, Keys, Learned, Model, with_capacity};
use super::manhattan::Manhattan;
use super::stretch::Stretch;
use super::upright::{Upright, backwards};
use super::{PDB_CELLS, PROVABLE_CELLS, by_hand, ends, small};
use crate::solver::search::beam::Beam;
use crate::solver::search::{Attempt, Beams, Deadline, PROOF_SHARE};
use crate::solver::{Limit, Request, Solution, Stopped};

const WIDEST_GUIDED: usize = 1 << 18;
/// The width of the beams that come before a proof, for each second of the time limit.
const SCOUT_A_SECOND: usize = 1 << 13;
const SCOUT_A_SECOND_WITHOUT_TABLES: usize = 1 << 7;
const WIDEST_SCOUT: usize = 1 << 16;
const WIDEST_SCOUT_WITHOUT_TABLES: usize = 1 << 10;
/// Between iterations, a beam may be one board wide for so many nodes of the last.
const NODES_A_WIDTH: u64 = 500;
/// With more moves than this between the bound and the best solution, the Manhattan distance will
/// not close the gap.
const PROVABLE_GAP: u32 = 12;

pub fn solve(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    let cells = board.tray.shape.cells();
    if cells > PDB_CELLS {
        return solve_without_tables(board, request);
    }
    let databases = Databases::load(board.tray, request)?;
    if databases.compact.groups() == 1 {
        return Ok(small::solve(board, &databases.compact));
    }
    let mut attempt = Attempt::resume(request, || board.subject("slide"));
    if cells <= PROVABLE_CELLS {
        solve_small(&mut attempt, board, &databases);
    } else {
        solve_large(&mut attempt, board, &databases, request);
    }
    attempt.finish()
}

/// See [`Solvable::is_within`](crate::solver::Solvable::is_within).
pub fn is_within(board: &Upright, steps: u32, request: &Request) -> Result<bool, Stopped> {
    if board.tray.shape.cells() > PDB_CELLS {
        let mut attempt = Attempt::up_to(steps, request);
        attempt.prove(&Manhattan::rooted(board));
        return attempt.verdict();
    }
    let databases = Databases::load(board.tray, request)?;
    let mut attempt = Attempt::up_to(steps, request);
    let deadline = attempt.deadline(PROOF_SHARE);
    deepen(&mut attempt, board, &databases, deadline, &|_| Continue(()));
    attempt.verdict()
}

/// Runs IDA*, with deeper pruning as its tree grows. `before` each iteration may look for a
/// solution, or end the search.
fn deepen(
    attempt: &mut Attempt,
    board: &Upright,
    databases: &Databases,
    deadline: Deadline,
    before: &dyn Fn(&mut Attempt) -> ControlFlow<()>,
) {
    let mut pruning = databases.pruning_after(0);
    let mut tree = databases.proof_tree(board, pruning);
    while before(attempt).is_continue() && !attempt.is_proven() {
        let worthwhile = databases.pruning_after(attempt.previous_nodes());
        if !std::ptr::eq(worthwhile, pruning) {
            pruning = worthwhile;
            tree = databases.proof_tree(board, pruning);
        }
        if !attempt.iterate(&*tree, deadline) {
            return;
        }
    }
}

/// A proof can be expected, and beams are only for when time runs out.
fn solve_small(attempt: &mut Attempt, board: &Upright, databases: &Databases) {
    deepen(attempt, board, databases, attempt.deadline(PROOF_SHARE), &|_| Continue(()));
    if attempt.is_proven() {
        return;
    }
    attempt.offer(by_hand::solve(board));
    let guided = databases.beam_tree(board, MOVE_WEIGHTS[0]);
    attempt.widen(WIDEST_GUIDED, Beams { sides: 1, search: &|beam, _| guided.search(beam) });
}

/// IDA* and beams take turns.
fn solve_large(attempt: &mut Attempt, board: &Upright, databases: &Databases, request: &Request) {
    attempt.try_to_prove(&*databases.proof_tree(board, databases.pruning_after(0)));
    if attempt.is_proven() {
        return;
    }
    attempt.offer(by_hand::solve(board));
    // The tables of the inverse are not worth loading yet. Another ranking stands in.
    let guides = MOVE_WEIGHTS.map(|move_weight| databases.beam_tree(board, move_weight));
    let beams = Beams { sides: 2, search: &|beam, side| guides[side].search(beam) };
    let widest = match request.limit {
        Limit::Time(_) => attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_SCOUT),
        Limit::None => WIDEST_GUIDED,
        Limit::Proof => 0,
    };
    attempt.scout(widest, beams);
    let deadline = attempt.last_deadline();
    let needs_other_end = |attempt: &Attempt| ends::is_worthwhile(attempt, board, request.limit);
    deepen(attempt, board, databases, deadline, &|attempt| {
        if needs_other_end(attempt) {
            return Break(());
        }
        let earned_width = (attempt.previous_nodes() / NODES_A_WIDTH) as usize;
        attempt.scout(earned_width.min(WIDEST_GUIDED), beams);
        Continue(())
    });
    if needs_other_end(attempt) && !attempt.is_proven() {
        ends::prove(attempt, board, databases, request, deadline);
    }
}

pub fn solve_without_tables(board: &Upright, request: &Request) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let manhattan = Manhattan::rooted(board);
    attempt.try_to_prove(&manhattan);
    if attempt.is_proven() {
        return attempt.finish();
    }
    attempt.offer(by_hand::solve(board));
    let keys = Keys::new(board.tray.shape);
    let search = learned_search(&keys);
    let search_side = |beam: &mut Beam, board: &Upright, side| {
        if side == 0 { search(beam, board) } else { search(beam, &board.inverse()).map(backwards) }
    };
    let beams = Beams { sides: 2, search: &|beam, side| search_side(beam, board, side) };
    let widest = attempt.in_proportion(SCOUT_A_SECOND_WITHOUT_TABLES);
    attempt.scout(widest.min(WIDEST_SCOUT_WITHOUT_TABLES), beams);
    attempt.widen(learned::WIDEST, beams);
    if attempt.gap() > PROVABLE_GAP {
        attempt.polish(&|beam, best, rng| {
            let stretch = Stretch::random(best, rng);
            beam.longest = stretch.len();
            let moves = search_side(beam, &stretch.board(board), rng.below(2))?;
            Some(stretch.replaced(&moves))
        });
    }
    attempt.prove_in_spare_time(&manhattan);
    attempt.finish()
}

/// Runs a beam on any board of one shape.
pub type BeamSearch<'a> = Box<dyn Fn(&mut Beam, &Upright) -> Option<Vec<u8>> + Sync + 'a>;

/// The beam with the learned ranking, on nodes that are little larger than the shape needs.
pub fn learned_search(keys: &Keys) -> BeamSearch<'_> {
    fn search<const CAPACITY: usize, const CHANNELS: usize>(keys: &Keys) -> BeamSearch<'_> {
        let tree = Learned::<CAPACITY, CHANNELS>::new(keys, Model::STORED);
        Box::new(move |beam, board| beam.search(&tree, tree.root(board), &mut |_, _| {}))
    }
    with_capacity!(keys.shape.cells(), search(keys))
}
