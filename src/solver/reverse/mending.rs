//! The first iteration for a plain list, in which every move has to mend a gap. On a long list it
//! is nearly the whole proof.
//!
//! No gap is ever opened, so all that a move can do is known from the start. Each move also spoils
//! some of the [`Endings`], and a list that has none left is dropped.

use std::array::from_fn;

use super::endings::Endings;
use super::gaps::{Places, closed, count_gaps, is_gap};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};

/// One bit for each ending.
type Open = u64;

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct List<const ROOM: usize> {
    places: Places<ROOM>,
    rest: Rest,
}

/// All that a list has besides its places.
#[derive(Clone, Copy, Default)]
pub struct Rest {
    open: Open,
    first: u8,
    gaps: u8,
}

/// A move that puts the first number beside `target`. It mends a gap if one of `others` is just
/// before that, and this is then the first.
#[derive(Clone, Copy, Default)]
struct Join {
    target: u8,
    /// The neighbours of `target` across a gap, or 0.
    others: [u8; 2],
    /// For each of `others`, the endings that the move spares.
    spared: [Open; 2],
}

pub struct Mending<const ROOM: usize> {
    pub root: List<ROOM>,
    /// By the first number.
    joins: Box<[[Join; 2]; 256]>,
    ending_moves: u32,
}

impl<const ROOM: usize> Mending<ROOM> {
    pub fn new(list: &[u8]) -> Self {
        Self::with_endings(list, &Endings::of(list, Open::BITS as usize))
    }

    fn with_endings(list: &[u8], endings: &Endings) -> Self {
        let (numbers, places) = (closed(list), Places::new(list));
        let sparing = |a: u8, b: u8| -> Open {
            endings.all.iter().enumerate().map(|(bit, it)| Open::from(!it.needs(a, b)) << bit).sum()
        };
        let join = |first: u8, target: u8| {
            let place = usize::from(places.of(target));
            let other = |at: usize| numbers.get(at).copied().filter(|&it| is_gap(it, target));
            let others = [place.wrapping_sub(1), place + 1].map(|at| other(at).unwrap_or(0));
            let spared = others.map(|other| sparing(first, target) & sparing(other, target));
            Join { target, others, spared }
        };
        let mut joins = Box::new([[Join::default(); 2]; 256]);
        for &first in list {
            joins[usize::from(first)] = from_fn(|side| join(first, first - 1 + 2 * side as u8));
        }
        let rest = Rest { open: Open::MAX, first: numbers[0], gaps: count_gaps(list) };
        Self { root: List { places, rest }, joins, ending_moves: endings.moves }
    }
}

impl<const ROOM: usize> Tree for Mending<ROOM> {
    type Node = List<ROOM>;
    type Detail = Rest;

    #[inline(always)]
    fn make_step(&self, parent: &List<ROOM>, step: &Step<Rest>, child: &mut List<ROOM>) {
        child.places.follow(&parent.places, step.mv);
        child.rest = step.detail;
    }
}

impl<const ROOM: usize> Heuristic for Mending<ROOM> {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 64;

    fn heuristic(&self, list: &List<ROOM>) -> u32 {
        list.rest.gaps.into()
    }

    #[inline(always)]
    fn steps_within(&self, parents: &[List<ROOM>], budget: u32, steps: &mut Steps<Rest>) -> usize {
        let mut steps = steps.refill(parents.len() * 2);
        // The last moves are an ending themselves.
        let is_ending = budget < self.ending_moves;
        for (parent, List { places, rest }) in parents.iter().enumerate() {
            debug_assert_eq!(u32::from(rest.gaps), budget + 1, "this is the first iteration");
            let joins = &self.joins[usize::from(rest.first)];
            let sooner = usize::from(places.of(joins[1].target) < places.of(joins[0].target));
            for Join { target, others, spared } in [&joins[sooner], &joins[1 - sooner]] {
                let count = places.of(*target);
                let is_before = others.map(|it| places.of(it) == count.wrapping_sub(1));
                let side = usize::from(is_before[1]);
                let open = rest.open & spared[side];
                let is_wanted = (is_before[0] | is_before[1]) & (is_ending | (open != 0));
                *steps.push_if(is_wanted, parent, count.into()) =
                    Rest { open, first: others[side], gaps: budget as u8 };
            }
        }
        steps.pushed()
    }
}

/// A short list has so few endings that only a test from within can run out of them.
#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;

    const LENGTH: u8 = 8;

    fn distances() -> HashMap<Vec<u8>, u8> {
        let goal: Vec<u8> = (1..=LENGTH).collect();
        let (mut distances, mut queue) =
            (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
        while let Some(list) = queue.pop_front() {
            let distance = distances[&list] + 1;
            for count in 2..=list.len() {
                let mut next = list.clone();
                next[..count].reverse();
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    distance
                });
            }
        }
        distances
    }

    /// The number of solutions, and of nodes.
    fn exhaust(tree: &Mending<16>) -> (usize, usize) {
        let (mut layer, mut steps, mut nodes) = (vec![tree.root], Steps::default(), 0);
        for budget in (0..tree.heuristic(&tree.root)).rev() {
            let parents = std::mem::take(&mut layer);
            nodes += tree.steps_within(&parents, budget, &mut steps);
            steps
                .for_each(|step| tree.push_child(&parents[step.parent as usize], step, &mut layer));
        }
        (layer.len(), nodes)
    }

    #[test]
    fn endings_save_nodes_and_lose_no_solution_that_breadth_first_search_has() {
        let mut saved = 0;
        for (list, distance) in distances() {
            let with = |most| exhaust(&Mending::with_endings(&list, &Endings::of(&list, most)));
            let none = Endings { moves: 0, all: Endings::of(&[1], 1).all };
            let (solutions, nodes) = exhaust(&Mending::with_endings(&list, &none));
            assert_eq!(solutions > 0, distance == count_gaps(&list), "{list:?}");
            for (found, spent) in [1, 2, 3].map(with) {
                assert_eq!(found, solutions, "{list:?}");
                saved += nodes - spent;
            }
        }
        assert!(saved > 100_000, "{saved}");
    }
}
