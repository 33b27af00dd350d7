//! Reverse is pancake sorting. IDA* proves a plain list by its [`gaps`], and a burnt one by its
//! [`cycles`].

mod cycles;
mod gaps;

use std::time::Duration;

use super::search::Attempt;
use super::search::beam::Ranked;
use super::search::ida::Heuristic;
use super::solvable::{LARGE_BOARD_TIME_LIMIT, USUAL_TIME_LIMIT};
use super::{Request, Solution, Solvable, Stopped};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use cycles::{CycleHeuristic, Stack};
use gaps::{GapHeuristic, List};

const WIDEST_BEAM: usize = 1 << 14;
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
    let numbers = list.pieces();
    solve(list, &GapHeuristic::<ROOM> { len: numbers.len() }, List::new(numbers), request)
}

fn burnt<const ROOM: usize>(list: &Reverse, request: &Request) -> Result<Solution<u8>, Stopped> {
    solve(list, &CycleHeuristic::<ROOM> { len: list.pieces().len() }, Stack::new(list), request)
}

fn solve<T: Heuristic + Ranked>(
    list: &Reverse,
    tree: &T,
    root: T::Node,
    request: &Request,
) -> Result<Solution<u8>, Stopped> {
    let mut attempt = Attempt::start(request);
    if is_provable(list) {
        attempt.prove(tree, root);
    } else {
        attempt.try_to_prove(tree, root);
    }
    if !attempt.is_over() {
        attempt.offer(largest_first(list));
        attempt.widen(WIDEST_BEAM, |beam| beam.search(tree, root));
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
