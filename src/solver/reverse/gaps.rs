//! The gap heuristic for pancake sorting (Helmert 2010). A gap is a pair of neighbours that differ
//! by more than 1, with n + 1 standing after the last number. A move mends at most one gap, which
//! makes their count admissible, and at most two moves mend any.

use crate::solver::search::beam::{Rank, Ranked};
use crate::solver::search::{Heuristic, Successor, Successors, Tree};

/// The place of a number that is not in the list, which is beside no other.
const NOWHERE: u8 = u8::MAX;

#[inline(always)]
pub fn is_gap(a: u8, b: u8) -> bool {
    a.abs_diff(b) > 1
}

/// The list with n + 1 after it.
pub fn closed(list: &[u8]) -> Vec<u8> {
    [list, &[list.len() as u8 + 1]].concat()
}

pub fn count_gaps(list: &[u8]) -> u8 {
    closed(list).array_windows().filter(|&&[a, b]| is_gap(a, b)).count() as u8
}

/// A list as the places of its numbers, up to n + 1, which is less than `CAPACITY`. A move then
/// shuffles no bytes, and the numbers that the first could join need no search.
#[derive(Clone, Copy)]
pub struct Places<const CAPACITY: usize>([u8; CAPACITY]);

impl<const CAPACITY: usize> Places<CAPACITY> {
    pub fn new(list: &[u8]) -> Self {
        let mut places = [NOWHERE; CAPACITY];
        for (place, number) in (0..).zip(closed(list)) {
            places[usize::from(number)] = place;
        }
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
        for index in 0..CAPACITY {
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
pub struct List<const CAPACITY: usize> {
    places: Places<CAPACITY>,
    first: u8,
    /// The numbers on either side of the 1, with 0 for none.
    beside_one: [u8; 2],
    gaps: u8,
    last_move: u8,
}

/// A move that puts the first number beside one of its neighbours in value.
#[derive(Clone, Copy)]
struct Joining {
    count: usize,
    mends: bool,
}

impl<const CAPACITY: usize> List<CAPACITY> {
    pub fn new(numbers: &[u8]) -> Self {
        let mut list = Self {
            places: Places::new(numbers),
            first: numbers[0],
            beside_one: [0; 2],
            gaps: count_gaps(numbers),
            last_move: 0,
        };
        list.beside_one = list.find_beside_one();
        list
    }

    #[inline(always)]
    fn find_beside_one(&self) -> [u8; 2] {
        let one = self.places.of(1);
        let before = if one > 0 { self.places.number_at(one - 1) } else { 0 };
        [before, self.places.number_at(one + 1)]
    }

    /// The numbers by place, up to that of n + 1.
    fn numbers(&self, len: usize) -> [u8; CAPACITY] {
        let mut numbers = [0; CAPACITY];
        for number in 1..=len + 1 {
            numbers[usize::from(self.places.0[number])] = number as u8;
        }
        numbers
    }

    /// Counts the numbers with a gap on both sides. At the front, one has two ways to mend a gap.
    #[inline(always)]
    fn singles(&self) -> u32 {
        let mut singles = 0;
        for [below, place, above] in self.places.0.array_windows() {
            singles += u8::from(is_gap(*below, *place) & is_gap(*place, *above));
        }
        singles.into()
    }

    /// The two joining moves, in rising order.
    #[inline(always)]
    fn joining_moves(&self) -> [Joining; 2] {
        // The count and the verdict are packed, so that sorting them takes no branch.
        let packed = |direction: i8| {
            let neighbour = self.first.wrapping_add_signed(direction);
            let count = self.places.of(neighbour);
            let beyond = self.places.of(neighbour.wrapping_add_signed(direction));
            let is_move = (count > 1) & (count != NOWHERE);
            let cuts_at_gap = beyond != count.wrapping_sub(1);
            2 * usize::from(count) + usize::from(is_move & cuts_at_gap)
        };
        let unpack = |packed: usize| Joining { count: packed / 2, mends: packed % 2 == 1 };
        let above = packed(1);
        let below = packed(-1);
        [unpack(above.min(below)), unpack(above.max(below))]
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

/// The tree of plain lists of `len` numbers.
pub struct GapHeuristic<const CAPACITY: usize> {
    pub len: usize,
}

impl<const CAPACITY: usize> Tree for GapHeuristic<CAPACITY> {
    type Node = List<CAPACITY>;
    /// The gaps after the move.
    type Detail = u8;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &List<CAPACITY>,
        successor: &Successor<u8>,
        child: &mut List<CAPACITY>,
    ) {
        let count = successor.mv;
        child.places.follow(&parent.places, count);
        child.first = parent.places.number_at(count - 1);
        child.gaps = successor.detail;
        child.last_move = count;
        let one_has_new_neighbour = [0, count - 1, count].contains(&parent.places.of(1));
        if one_has_new_neighbour {
            child.beside_one = child.find_beside_one();
        }
    }
}

impl<const CAPACITY: usize> Heuristic for GapHeuristic<CAPACITY> {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 32;

    fn heuristic(&self, list: &List<CAPACITY>) -> u32 {
        list.gaps.into()
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[List<CAPACITY>],
        budget: u32,
        successors: &mut Successors<u8>,
    ) -> usize {
        let mut filler = successors.refill(parents.len() * self.len);
        for (parent, list) in parents.iter().enumerate() {
            if u32::from(list.gaps) > budget {
                // No move can be spared: every one, down to the last, has to mend a gap.
                let can_end = list.can_end_by_mending();
                for Joining { count, mends } in list.joining_moves() {
                    *filler.push_if(mends & can_end, parent, count) = list.gaps - 1;
                }
            } else {
                let numbers = list.numbers(self.len);
                for count in 2..=self.len {
                    let gap_before = is_gap(numbers[count - 1], numbers[count]);
                    let gap_after = is_gap(numbers[0], numbers[count]);
                    let gaps = list.gaps + u8::from(gap_after) - u8::from(gap_before);
                    let undoes_last = count == usize::from(list.last_move);
                    let is_wanted = u32::from(gaps) <= budget && !undoes_last;
                    *filler.push_if(is_wanted, parent, count) = gaps;
                }
            }
        }
        filler.finish()
    }
}

impl<const CAPACITY: usize> Ranked for GapHeuristic<CAPACITY> {
    /// Lists the moves that mend a gap or, where there is none, those that break no run.
    fn successors(&self, parents: &[List<CAPACITY>], _: u32, successors: &mut Successors<u8>) {
        let mut filler = successors.refill(parents.len() * (self.len + 2));
        for (parent, list) in parents.iter().enumerate() {
            let before = filler.pushed();
            for Joining { count, mends } in list.joining_moves() {
                *filler.push_if(mends, parent, count) = list.gaps - 1;
            }
            if filler.pushed() == before {
                let numbers = list.numbers(self.len);
                for count in 2..=self.len {
                    let cuts_at_gap = is_gap(numbers[count - 1], numbers[count]);
                    *filler.push_if(cuts_at_gap, parent, count) = list.gaps;
                }
            }
        }
        filler.finish();
    }

    /// Of lists that are equally far, that with more singles has more ways on (Rokicki).
    #[inline(always)]
    fn rank(&self, parent: &List<CAPACITY>, successor: &Successor<u8>) -> Rank {
        let mut list = *parent;
        self.make_child(parent, successor, &mut list);
        let can_mend = list.joining_moves().iter().any(|joining| joining.mends);
        let obstacles = u32::from(!can_mend) + u32::from(!list.can_end_by_mending());
        let hash = twox_hash::XxHash3_64::oneshot(&list.places.0);
        let estimate = u32::from(list.gaps) + obstacles;
        let score = (estimate + 1) * CAPACITY as u32 - list.singles();
        Rank { score, is_goal: list.gaps == 0, lane: 0, hash }
    }
}
