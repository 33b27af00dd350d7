//! Reverse is pancake sorting. IDA* proves a plain list by its [`gaps`], and a burnt one by its
//! [`cycles`].

mod cycles;
mod endings;
mod gaps;
mod mending;

use super::search::beam::{Beam, Ranked};
use super::search::ida::Heuristic;
use super::search::{Attempt, Beams, Tree};
use super::{Limit, ProofTime, Request, Solution, Solvable, Stopped};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use cycles::{CycleHeuristic, Stack};
use endings::Endings;
use gaps::{GapHeuristic, List};
use mending::Mending;

const WIDEST_BEAM: usize = 1 << 18;
const SCOUT_A_SECOND: usize = 1 << 13;
/// Beyond this many numbers, it pays to prepare a first iteration of its own kind.
const MENDED_BEYOND: usize = 40;
/// Beyond this many, a beam finds a shortest solution far sooner than IDA* does.
const SCOUTED_BEYOND: usize = 80;
/// The longest plain list whose first iteration can be expected to end within minutes.
const PROVABLE_PLAIN: usize = 120;
/// Beams before the first iteration are so many times narrower than those after it.
const NARROWER: usize = 32;
/// The longest burnt list for which a proof can be expected.
const PROVABLE_BURNT: usize = 25;

impl Solvable for Reverse {
    fn solve(&self, request: &Request) -> Result<Solution<usize>, Stopped> {
        // A fixed size lets the compiler handle a whole list in a few vector instructions.
        let solve = match (self.is_burnt(), self.pieces().len()) {
            (false, ..=30) => plain::<32>,
            (false, 31..=62) => plain::<64>,
            (false, 63..=110) => plain::<112>,
            (false, _) => plain::<224>,
            (true, ..=30) => burnt::<32>,
            (true, _) => burnt::<256>,
        };
        Ok(solve(self, request)?.map(usize::from))
    }

    fn proof_time(&self) -> ProofTime {
        if self.is_burnt() && self.pieces().len() > PROVABLE_BURNT {
            ProofTime::OutOfReach
        } else {
            ProofTime::Minutes
        }
    }
}

fn plain<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    if list.pieces().len() <= SCOUTED_BEYOND {
        return short::<ROOM>(list, request);
    }
    // The inverse has the same solutions backwards, so its endings are the openings of this list.
    // The fewer the openings, the smaller the tree.
    let inverse = list.inverse();
    if Endings::plenty(inverse.pieces()) <= Endings::plenty(list.pieces()) {
        return long::<ROOM>(list, request);
    }
    let mut solution = long::<ROOM>(&inverse, request)?;
    solution.moves.reverse();
    Ok(solution)
}

fn short<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let (numbers, mut attempt) = (list.pieces(), Attempt::start(request));
    let tree = GapHeuristic::<ROOM> { len: numbers.len() };
    if numbers.len() > MENDED_BEYOND {
        let mending = Mending::<ROOM>::new(numbers);
        attempt.iterate(&mending, mending.root, attempt.deadline(0.85));
    }
    attempt.prove(&tree, List::new(numbers));
    finish(attempt, &Sides::of(list, tree, |it| List::new(it.pieces())))
}

/// Mostly every move mends a gap, or all but one. The first iteration tells which, and in the
/// second case a beam finds the moves.
fn long<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let (numbers, mut attempt) = (list.pieces(), Attempt::start(request));
    let tree = GapHeuristic::<ROOM> { len: numbers.len() };
    let (sides, mending) =
        (Sides::of(list, tree, |it| List::new(it.pieces())), Mending::<ROOM>::new(numbers));
    let beams = Beams { sides: 2, search: &|beam, side| sides.search(beam, side) };
    let widest = attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_BEAM);
    attempt.offer(largest_first(list));
    attempt.expect_long_iteration();
    attempt.scout(widest / NARROWER, beams);
    let is_hopeless = numbers.len() > PROVABLE_PLAIN && matches!(request.limit, Limit::Time(_));
    let deadline = attempt.deadline(if is_hopeless { 0.02 } else { 0.9 });
    if attempt.iterate(&mending, mending.root, deadline) && !is_hopeless {
        attempt.scout(widest, beams);
        attempt.prove(&sides.tree, sides.roots[0]);
    }
    finish(attempt, &sides)
}

fn burnt<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    let sides = Sides::of(list, CycleHeuristic::<ROOM> { len: list.pieces().len() }, Stack::new);
    if list.proof_time() != ProofTime::OutOfReach {
        attempt.prove(&sides.tree, sides.roots[0]);
    } else {
        attempt.try_to_prove(&sides.tree, sides.roots[0]);
    }
    finish(attempt, &sides)
}

/// A list and its inverse, as the roots of one tree.
struct Sides<'a, T: Tree> {
    list: &'a Reverse,
    tree: T,
    roots: [T::Node; 2],
}

impl<'a, T: Ranked> Sides<'a, T> {
    fn of(list: &'a Reverse, tree: T, root_of: fn(&Reverse) -> T::Node) -> Self {
        Self { list, tree, roots: [root_of(list), root_of(&list.inverse())] }
    }

    fn search(&self, beam: &mut Beam, side: usize) -> Option<Vec<u8>> {
        let moves = beam.search(&self.tree, self.roots[side])?;
        Some(if side == 0 { moves } else { moves.into_iter().rev().collect() })
    }
}

/// Without a proof so far, the time left goes to beams.
fn finish<T: Heuristic + Ranked>(
    mut attempt: Attempt,
    sides: &Sides<T>,
) -> Result<Solution<u8>, Stopped> {
    if !attempt.is_proven() {
        attempt.offer(largest_first(sides.list));
        attempt
            .widen(WIDEST_BEAM, Beams { sides: 2, search: &|beam, side| sides.search(beam, side) });
        attempt.prove_in_spare_time(&sides.tree, sides.roots[0]);
    }
    attempt.finish()
}

/// The plain method, which cannot fail: bring the largest number to the front, then to its place.
fn largest_first(list: &Reverse) -> Vec<u8> {
    let mut list = list.clone();
    let step = || {
        let (number, place) = list.largest_stray()?;
        let count =
            if place > 0 || (list.is_burnt() && !list.is_flipped(0)) { place + 1 } else { number };
        list.apply(count).ok().map(|()| count as u8)
    };
    std::iter::from_fn(step).collect()
}
