//! Reverse is pancake sorting. IDA* proves a plain list by its [`gaps`], and a burnt one by its
//! [`cycles`].

mod cycles;
mod gaps;

use std::time::Duration;

use super::search::beam::Ranked;
use super::search::ida::Heuristic;
use super::search::{Attempt, Beams};
use super::solvable::{LARGE_BOARD_TIME_LIMIT, USUAL_TIME_LIMIT};
use super::{Request, Solution, Solvable, Stopped};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use cycles::{CycleHeuristic, Stack};
use gaps::{GapHeuristic, List};

const WIDEST_BEAM: usize = 1 << 18;
const SCOUT_A_SECOND: usize = 1 << 13;
/// Beyond this many numbers, a beam finds a shortest solution far sooner than IDA* does.
const SCOUTED_BEYOND: usize = 80;
/// The longest burnt list for which a proof can be expected.
const PROVABLE_BURNT: usize = 25;

impl Solvable for Reverse {
    fn solve(&self, request: &Request) -> Result<Solution<usize>, Stopped> {
        // A fixed size lets the compiler handle a whole list in a few vector instructions.
        let solve = match (self.is_burnt(), self.pieces().len()) {
            (false, ..32) => plain::<32>,
            (false, 32..64) => plain::<64>,
            (false, 64..128) => plain::<128>,
            (false, _) => plain::<224>,
            (true, ..=30) => burnt::<32>,
            (true, _) => burnt::<256>,
        };
        Ok(solve(self, request)?.map(usize::from))
    }

    fn usual_time_limit(&self) -> Duration {
        if is_provable(self) { USUAL_TIME_LIMIT } else { LARGE_BOARD_TIME_LIMIT }
    }
}

fn is_provable(list: &Reverse) -> bool {
    !list.is_burnt() || list.pieces().len() <= PROVABLE_BURNT
}

fn plain<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    solve(
        list,
        &GapHeuristic::<ROOM> { len: list.pieces().len() },
        |it| List::new(it.pieces()),
        request,
    )
}

fn burnt<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    solve(list, &CycleHeuristic::<ROOM> { len: list.pieces().len() }, Stack::new, request)
}

fn solve<T: Heuristic + Ranked>(
    list: &Reverse,
    tree: &T,
    root_of: fn(&Reverse) -> T::Node,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let (mut attempt, root) = (Attempt::start(request), root_of(list));
    let beams = Beams {
        sides: 2,
        search: &|beam, side| match side {
            0 => beam.search(tree, root),
            _ => {
                beam.search(tree, root_of(&list.inverse())).map(|it| it.into_iter().rev().collect())
            }
        },
    };
    let is_long = list.pieces().len() > SCOUTED_BEYOND;
    match is_provable(list) {
        // Mostly every move mends a gap, or all but one. The first iteration tells which.
        true if is_long => _ = attempt.iterate(tree, root, attempt.deadline(0.1)),
        true => attempt.prove(tree, root),
        false => attempt.try_to_prove(tree, root),
    }
    if !attempt.is_proven() {
        attempt.offer(largest_first(list));
        if is_provable(list) && is_long {
            attempt.scout(attempt.in_proportion(SCOUT_A_SECOND).min(WIDEST_BEAM), beams);
            attempt.prove(tree, root);
        }
        attempt.widen(WIDEST_BEAM, beams);
        attempt.prove_in_spare_time(tree, root);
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
