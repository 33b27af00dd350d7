//! The first iteration for a plain list, in which every move has to mend a gap. On a long list it
//! is nearly the whole proof.
//!
//! No gap is ever opened, so all that a move can do is known from the start. Each move also spoils
//! some of the [`Endings`], and a list that has none left is dropped.

use super::endings::Endings;
use super::gaps::{Places, closed, count_gaps, is_gap};
use crate::solver::search::{Heuristic, Rooted, Successor, Successors, Tree};

/// One bit for each ending.
type Open = u64;

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct List<const CAPACITY: usize> {
    places: Places<CAPACITY>,
    rest: Rest,
}

/// All that a list has besides its places.
#[derive(Clone, Copy, Default)]
pub struct Rest {
    /// The endings that no move has spoilt.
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

/// The tree of one list, in its first iteration.
pub struct Mending<const CAPACITY: usize> {
    /// By the first number: the move to the number below it, and to the one above.
    joins: Box<[[Join; 2]; 256]>,
    ending_moves: u32,
}

impl Join {
    /// `numbers` is the list at the start, with n + 1 after it.
    fn new(first: u8, target: u8, numbers: &[u8], endings: &Endings) -> Self {
        let mut others = [0; 2];
        for &[left, right] in numbers.array_windows() {
            if is_gap(left, right) && right == target {
                others[0] = left;
            } else if is_gap(left, right) && left == target {
                others[1] = right;
            }
        }
        let spared_by_joining = sparing(endings, first, target);
        let spared = others.map(|other| spared_by_joining & sparing(endings, other, target));
        Self { target, others, spared }
    }
}

/// The endings that are still possible after a move has parted or joined `a` and `b`.
fn sparing(endings: &Endings, a: u8, b: u8) -> Open {
    let mut spared = 0;
    for (bit, ending) in endings.all.iter().enumerate() {
        spared |= Open::from(!ending.needs(a, b)) << bit;
    }
    spared
}

impl<const CAPACITY: usize> Mending<CAPACITY> {
    pub fn rooted(list: &[u8]) -> Rooted<Self> {
        Self::with_endings(list, &Endings::of(list, Open::BITS as usize))
    }

    fn with_endings(list: &[u8], endings: &Endings) -> Rooted<Self> {
        let numbers = closed(list);
        let mut joins = Box::new([[Join::default(); 2]; 256]);
        for &first in list {
            let join = |target| Join::new(first, target, &numbers, endings);
            joins[usize::from(first)] = [join(first - 1), join(first + 1)];
        }
        let rest = Rest { open: Open::MAX, first: numbers[0], gaps: count_gaps(list) };
        let root = List { places: Places::new(list), rest };
        Rooted::new(Self { joins, ending_moves: endings.moves }, root)
    }
}

impl<const CAPACITY: usize> Tree for Mending<CAPACITY> {
    type Node = List<CAPACITY>;
    type Detail = Rest;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &List<CAPACITY>,
        successor: &Successor<Rest>,
        child: &mut List<CAPACITY>,
    ) {
        child.places.follow(&parent.places, successor.mv);
        child.rest = successor.detail;
    }
}

impl<const CAPACITY: usize> Heuristic for Mending<CAPACITY> {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 64;

    fn heuristic(&self, list: &List<CAPACITY>) -> u32 {
        list.rest.gaps.into()
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[List<CAPACITY>],
        budget: u32,
        successors: &mut Successors<Rest>,
    ) -> usize {
        let mut filler = successors.refill(parents.len() * 2);
        // The last moves are an ending themselves.
        let is_ending = budget < self.ending_moves;
        for (parent, List { places, rest }) in parents.iter().enumerate() {
            debug_assert_eq!(u32::from(rest.gaps), budget + 1, "this is the first iteration");
            let joins = &self.joins[usize::from(rest.first)];
            let sooner = usize::from(places.of(joins[1].target) < places.of(joins[0].target));
            for Join { target, others, spared } in [&joins[sooner], &joins[1 - sooner]] {
                let count = places.of(*target);
                let is_before = others.map(|other| places.of(other) == count.wrapping_sub(1));
                let side = usize::from(is_before[1]);
                let open = rest.open & spared[side];
                let is_wanted = (is_before[0] | is_before[1]) & (is_ending | (open != 0));
                *filler.push_if(is_wanted, parent, count.into()) =
                    Rest { open, first: others[side], gaps: budget as u8 };
            }
        }
        filler.finish()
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
        let mut distances = HashMap::from([(goal.clone(), 0)]);
        let mut queue = VecDeque::from([goal]);
        while let Some(list) = queue.pop_front() {
            let distance = distances[&list] + 1;
            for count in 2..=list.len() {
                let mut next = list.clone();
                next[..count].reverse();
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distance);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// The number of solutions, and of nodes.
    fn exhaust(list: &[u8], endings: &Endings) -> (usize, usize) {
        let Rooted { tree, root } = Mending::<16>::with_endings(list, endings);
        let mut layer = vec![root];
        let mut successors = Successors::default();
        let mut nodes = 0;
        for budget in (0..tree.heuristic(&root)).rev() {
            let parents = std::mem::take(&mut layer);
            nodes += tree.successors_within(&parents, budget, &mut successors);
            successors.visit(|successor| {
                tree.push_child(&parents[successor.parent as usize], successor, &mut layer);
            });
        }
        (layer.len(), nodes)
    }

    #[test]
    fn endings_save_nodes_and_lose_no_solution_that_breadth_first_search_has() {
        let mut saved = 0;
        for (list, distance) in distances() {
            let none = Endings { moves: 0, all: Endings::of(&[1], 1).all };
            let (solutions, nodes) = exhaust(&list, &none);
            assert_eq!(solutions > 0, distance == count_gaps(&list), "{list:?}");
            for most in 1..=3 {
                let (found, spent) = exhaust(&list, &Endings::of(&list, most));
                assert_eq!(found, solutions, "{list:?}");
                saved += nodes - spent;
            }
        }
        assert!(saved > 100_000, "{saved}");
    }
}
