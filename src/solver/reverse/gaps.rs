//! The gap heuristic for pancake sorting (Helmert 2010). A gap is a pair of neighbours that differ
//! by more than 1, with n + 1 standing after the last number. A move mends at most one gap, which
//! makes their count admissible, and at most two moves mend any.

use crate::solver::search::beam::{Rank, Ranked};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};

/// The place of a number that is not in the list, which is beside no other.
const NOWHERE: u8 = u8::MAX;

#[inline(always)]
pub fn is_gap(a: u8, b: u8) -> bool {
    a.abs_diff(b) > 1
}

/// With n + 1 after it.
pub fn closed(list: &[u8]) -> Vec<u8> {
    [list, &[list.len() as u8 + 1]].concat()
}

pub fn count_gaps(list: &[u8]) -> u8 {
    closed(list).array_windows().filter(|&&[a, b]| is_gap(a, b)).count() as u8
}

/// A list as the places of its numbers, up to n + 1, which is less than `ROOM`. A move then
/// shuffles no bytes, and the numbers that the first could join need no search.
#[derive(Clone, Copy)]
pub struct Places<const ROOM: usize>([u8; ROOM]);

impl<const ROOM: usize> Places<ROOM> {
    pub fn new(list: &[u8]) -> Self {
        let mut places = [NOWHERE; ROOM];
        (0..).zip(closed(list)).for_each(|(place, number)| places[usize::from(number)] = place);
        Self(places)
    }

    #[inline(always)]
    pub fn of(&self, number: u8) -> u8 {
        self.0.get(usize::from(number)).copied().unwrap_or(NOWHERE)
    }

    /// Looks at every number without stopping early, which vectorises.
    #[inline(always)]
    fn number_at(&self, place: u8) -> u8 {
        let mut number = 0;
        for index in 0..ROOM {
            number |= if self.0[index] == place { index as u8 } else { 0 };
        }
        number
    }

    /// Becomes what `parent` is after a move.
    #[inline(always)]
    pub fn follow(&mut self, parent: &Self, count: u8) {
        let last = count - 1;
        for (new, &old) in self.0.iter_mut().zip(&parent.0) {
            *new = if old <= last { last - old } else { old };
        }
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct List<const ROOM: usize> {
    places: Places<ROOM>,
    first: u8,
    /// The numbers on either side of the 1, with 0 for none.
    beside_one: [u8; 2],
    gaps: u8,
    last_move: u8,
}

impl<const ROOM: usize> List<ROOM> {
    pub fn new(list: &[u8]) -> Self {
        let (places, gaps) = (Places::new(list), count_gaps(list));
        let list = Self { places, first: list[0], beside_one: [0; 2], gaps, last_move: 0 };
        Self { beside_one: list.find_beside_one(), ..list }
    }

    #[inline(always)]
    fn find_beside_one(&self) -> [u8; 2] {
        let one = self.places.of(1);
        [if one > 0 { self.places.number_at(one - 1) } else { 0 }, self.places.number_at(one + 1)]
    }

    /// By place, up to that of n + 1.
    fn numbers(&self, len: usize) -> [u8; ROOM] {
        let mut numbers = [0; ROOM];
        for number in 1..=len + 1 {
            numbers[usize::from(self.places.0[number])] = number as u8;
        }
        numbers
    }

    /// The numbers with a gap on both sides. At the front, such a one has two ways to mend a gap.
    #[inline(always)]
    fn singles(&self) -> u32 {
        let mut singles = 0;
        for [below, place, above] in self.places.0.array_windows() {
            singles += u8::from(is_gap(*below, *place) & is_gap(*place, *above));
        }
        singles.into()
    }

    /// The two moves that put the first number beside one of its neighbours in value, in rising
    /// order, each with whether it mends a gap.
    #[inline(always)]
    fn joining_moves(&self) -> [(usize, bool); 2] {
        // The count and the verdict are packed, so that sorting them takes no branch.
        let judge = |step: i8| {
            let near = self.first.wrapping_add_signed(step);
            let (count, far) =
                (self.places.of(near), self.places.of(near.wrapping_add_signed(step)));
            let mends = (count > 1) & (count != NOWHERE) & (far != count.wrapping_sub(1));
            2 * usize::from(count) + usize::from(mends)
        };
        let (above, below) = (judge(1), judge(-1));
        [above.min(below), above.max(below)].map(|it| (it / 2, it % 2 == 1))
    }

    /// Whether the last move of a solution can mend a gap. That move is the first of the inverse
    /// list, where it joins the 1 to a neighbour which is not yet beside the number below itself.
    #[inline(always)]
    fn can_end_by_mending(&self) -> bool {
        let is_free = |near: u8| {
            (near > 2) & is_gap(self.places.of(near), self.places.of(near.wrapping_sub(1)))
        };
        is_free(self.beside_one[0]) | is_free(self.beside_one[1])
    }
}

pub struct GapHeuristic<const ROOM: usize> {
    pub len: usize,
}

impl<const ROOM: usize> Tree for GapHeuristic<ROOM> {
    type Node = List<ROOM>;
    /// The gaps after the step.
    type Detail = u8;

    #[inline(always)]
    fn make_step(&self, parent: &List<ROOM>, step: &Step<u8>, child: &mut List<ROOM>) {
        let count = step.mv;
        child.places.follow(&parent.places, count);
        child.first = parent.places.number_at(count - 1);
        (child.gaps, child.last_move) = (step.detail, count);
        if [0, count - 1, count].contains(&parent.places.of(1)) {
            child.beside_one = child.find_beside_one();
        }
    }
}

impl<const ROOM: usize> Heuristic for GapHeuristic<ROOM> {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 32;

    fn heuristic(&self, list: &List<ROOM>) -> u32 {
        list.gaps.into()
    }

    #[inline(always)]
    fn steps_within(&self, parents: &[List<ROOM>], budget: u32, steps: &mut Steps<u8>) -> usize {
        let mut steps = steps.refill(parents.len() * self.len);
        for (parent, list) in parents.iter().enumerate() {
            if u32::from(list.gaps) > budget {
                // No move can be spared: every one, down to the last, has to mend a gap.
                let can_end = list.can_end_by_mending();
                for (count, mends) in list.joining_moves() {
                    *steps.push_if(mends & can_end, parent, count) = list.gaps - 1;
                }
            } else {
                let numbers = list.numbers(self.len);
                for count in 2..=self.len {
                    let [opened, closed] =
                        [0, count - 1].map(|place| is_gap(numbers[place], numbers[count]));
                    let gaps = list.gaps + u8::from(opened) - u8::from(closed);
                    let wanted = u32::from(gaps) <= budget && count != usize::from(list.last_move);
                    *steps.push_if(wanted, parent, count) = gaps;
                }
            }
        }
        steps.pushed()
    }
}

impl<const ROOM: usize> Ranked for GapHeuristic<ROOM> {
    /// Moves that mend a gap or, where there is none, those that break no run.
    fn steps(&self, parents: &[List<ROOM>], _: u32, steps: &mut Steps<u8>) {
        let mut steps = steps.refill(parents.len() * (self.len + 2));
        for (parent, list) in parents.iter().enumerate() {
            let before = steps.pushed();
            for (count, mends) in list.joining_moves() {
                *steps.push_if(mends, parent, count) = list.gaps - 1;
            }
            if steps.pushed() == before {
                let numbers = list.numbers(self.len);
                for count in 2..=self.len {
                    *steps.push_if(is_gap(numbers[count - 1], numbers[count]), parent, count) =
                        list.gaps;
                }
            }
        }
    }

    /// Of lists that are equally far, that with more singles has more ways on (Rokicki).
    #[inline(always)]
    fn rank(&self, parent: &List<ROOM>, step: &Step<u8>) -> Rank {
        let mut list = *parent;
        self.make_step(parent, step, &mut list);
        let can_mend = list.joining_moves().iter().any(|&(_, mends)| mends);
        let obstacles = u32::from(!can_mend) + u32::from(!list.can_end_by_mending());
        let hash = twox_hash::XxHash3_64::oneshot(&list.places.0);
        let score = (u32::from(list.gaps) + obstacles) * ROOM as u32 + ROOM as u32 - list.singles();
        Rank { score, is_goal: list.gaps == 0, lane: 0, hash }
    }
}
