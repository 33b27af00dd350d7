//! Reverse is pancake sorting. IDA* proves a plain list by its [`gaps`], and a burnt one by its
//! [`cycles`].

mod cycles;
mod endings;
mod gaps;
mod mending;

use super::search::beam::{Beam, BeamTree, Ranked};
use super::search::{Attempt, Beams, Heuristic, PROOF_SHARE, ProofTree, Rooted};
use super::tables::Subject;
use super::{Limit, ProofTime, Request, Solution, Solvable, Stopped};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::solver::bytes;
use cycles::{CycleHeuristic, Stack};
use endings::Endings;
use gaps::{GapHeuristic, List, count_gaps};
use mending::Mending;

const WIDEST_BEAM: usize = 1 << 18;
/// The width of the beams that come before a proof, for each second of the time limit.
const SCOUT_A_SECOND: usize = 1 << 13;
/// Beyond this many numbers, it pays to prepare a first iteration of its own kind.
const MENDED_BEYOND: usize = 40;
/// Beyond this many, a beam finds a shortest solution far sooner than IDA* does.
const SCOUTED_BEYOND: usize = 80;
/// The longest plain list whose first iteration can be expected to end within minutes.
const PROVABLE_PLAIN: usize = 120;
/// The share of the time limit that the first iteration of a long list gets, and of a longer one.
const FIRST_ITERATION_SHARE: f64 = 0.9;
const HOPELESS_SHARE: f64 = 0.02;
/// Beams before the first iteration are so many times narrower than those after it.
const NARROWER: usize = 32;
/// The longest burnt list for which a proof can be expected.
const PROVABLE_BURNT: usize = 25;

impl Solvable for Reverse {
    fn solve(&self, request: &Request) -> Result<Solution<usize>, Stopped> {
        let solution = if self.is_burnt() {
            solve_burnt(self, request)
        } else if self.pieces().len() <= SCOUTED_BEYOND {
            solve_short(self, request)
        } else {
            solve_from_better_end(self, request)
        };
        Ok(solution?.map(|&count| usize::from(count)))
    }

    fn is_within(&self, steps: u32, request: &Request) -> Result<bool, Stopped> {
        // The gaps alone rule out most lists, in less time than it takes to prepare a search.
        if u32::from(count_gaps(&bytes(self.pieces()))) > steps {
            return Ok(false);
        }
        let mut attempt = Attempt::up_to(steps, request);
        prove(&mut attempt, self, &*tree_of(self));
        attempt.verdict()
    }

    fn shorten(&self, moves: Vec<usize>, request: &Request) -> Vec<usize> {
        super::stretches::shorten(self, moves, request)
    }

    fn candidate_moves(&self) -> Vec<usize> {
        (self.shortest_move()..=self.pieces().len()).collect()
    }

    fn proof_time(&self) -> ProofTime {
        if self.is_burnt() && self.pieces().len() > PROVABLE_BURNT {
            ProofTime::OutOfReach
        } else {
            ProofTime::Minutes
        }
    }
}

/// One tree serves both searches.
trait ListTree: ProofTree + BeamTree {}

impl<T: Heuristic + Ranked> ListTree for Rooted<T> {}

/// The tree below `list`. A fixed size lets the compiler handle a whole list in a few vector
/// instructions.
fn tree_of(list: &Reverse) -> Box<dyn ListTree> {
    fn plain<const CAPACITY: usize>(list: &Reverse) -> Box<dyn ListTree> {
        let tree = GapHeuristic::<CAPACITY> { len: list.pieces().len() };
        Box::new(Rooted::new(tree, List::new(&bytes(list.pieces()))))
    }
    fn burnt<const CAPACITY: usize>(list: &Reverse) -> Box<dyn ListTree> {
        let tree = CycleHeuristic::<CAPACITY> { len: list.pieces().len() };
        Box::new(Rooted::new(tree, Stack::new(list)))
    }
    match (list.is_burnt(), list.pieces().len()) {
        (false, ..=30) => plain::<32>(list),
        (false, 31..=62) => plain::<64>(list),
        (false, 63..=110) => plain::<112>(list),
        (false, _) => plain::<224>(list),
        (true, ..=30) => burnt::<32>(list),
        (true, _) => burnt::<256>(list),
    }
}

/// The tree for the first iteration of a plain list, and for no other.
fn mending_tree(numbers: &[u8]) -> Box<dyn ProofTree> {
    match numbers.len() {
        ..=62 => Box::new(Mending::<64>::rooted(numbers)),
        63..=110 => Box::new(Mending::<112>::rooted(numbers)),
        _ => Box::new(Mending::<224>::rooted(numbers)),
    }
}

/// Runs IDA* on `tree`, which is that of `list`.
fn prove(attempt: &mut Attempt, list: &Reverse, tree: &dyn ProofTree) {
    if !list.is_burnt() && list.pieces().len() > MENDED_BEYOND {
        attempt.iterate_first(&*mending_tree(&bytes(list.pieces())), attempt.deadline(PROOF_SHARE));
    }
    attempt.prove(tree);
}

fn resume<'a>(list: &Reverse, request: &'a Request) -> Attempt<'a> {
    Attempt::resume(request, || {
        Subject::new(format!("reverse-{}", list.pieces().len()), format!("{list:?}"))
    })
}

fn solve_short(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let mut attempt = resume(list, request);
    prove(&mut attempt, list, &*tree_of(list));
    finish(attempt, list)
}

/// The inverse has the same solutions backwards, so its endings are the openings of this list. The
/// fewer the openings, the smaller the tree.
fn solve_from_better_end(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let inverse = list.inverse();
    if Endings::plenty(&bytes(inverse.pieces())) <= Endings::plenty(&bytes(list.pieces())) {
        return solve_long(list, request);
    }
    let mut solution = solve_long(&inverse, request)?;
    solution.moves.reverse();
    Ok(solution)
}

/// Mostly every move mends a gap, or all but one. The first iteration tells which, and in the
/// second case a beam finds the moves.
fn solve_long(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let mut attempt = resume(list, request);
    let sides = Sides::of(list);
    let beams = Beams { sides: 2, search: &|beam, side| sides.search(beam, side) };
    let widest = attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_BEAM);
    attempt.offer(largest_first(list));
    attempt.expect_long_iteration();
    attempt.scout(widest / NARROWER, beams);

    let has_time_limit = matches!(request.limit, Limit::Time(_));
    let is_hopeless = has_time_limit && list.pieces().len() > PROVABLE_PLAIN;
    let share = if is_hopeless { HOPELESS_SHARE } else { FIRST_ITERATION_SHARE };
    let needs_spare_move =
        attempt.iterate_first(&*mending_tree(&bytes(list.pieces())), attempt.deadline(share));
    if needs_spare_move && !is_hopeless {
        attempt.scout(widest, beams);
        attempt.prove(&*sides.list);
    }
    finish(attempt, list)
}

fn solve_burnt(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let mut attempt = resume(list, request);
    let tree = tree_of(list);
    if list.proof_time() == ProofTime::OutOfReach {
        attempt.try_to_prove(&*tree);
    } else {
        attempt.prove(&*tree);
    }
    finish(attempt, list)
}

/// Without a proof so far, the time left goes to beams.
fn finish(mut attempt: Attempt, list: &Reverse) -> Result<Solution<u8>, Stopped> {
    if !attempt.is_proven() {
        let sides = Sides::of(list);
        let beams = Beams { sides: 2, search: &|beam, side| sides.search(beam, side) };
        attempt.offer(largest_first(list));
        attempt.widen(WIDEST_BEAM, beams);
        attempt.prove_in_spare_time(&*sides.list);
    }
    attempt.finish()
}

/// The trees of a list and of its inverse.
struct Sides {
    list: Box<dyn ListTree>,
    inverse: Box<dyn ListTree>,
}

impl Sides {
    fn of(list: &Reverse) -> Self {
        Self { list: tree_of(list), inverse: tree_of(&list.inverse()) }
    }

    fn search(&self, beam: &mut Beam, side: usize) -> Option<Vec<u8>> {
        if side == 0 {
            return self.list.search(beam);
        }
        let mut moves = self.inverse.search(beam)?;
        moves.reverse();
        Some(moves)
    }
}

/// The plain method, which cannot fail: bring the largest number to the front, then to its place.
fn largest_first(list: &Reverse) -> Vec<u8> {
    let mut list = list.clone();
    let mut moves = Vec::new();
    while let Some((number, place)) = list.largest_stray() {
        // A burnt number must leave the front upside down, to arrive the right way up.
        let is_ready = place == 0 && (!list.is_burnt() || list.is_flipped(0));
        let count = if is_ready { number } else { place + 1 };
        list.apply(count).expect("a stray number can be moved");
        moves.push(count as u8);
    }
    moves
}
