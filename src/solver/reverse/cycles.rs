//! Burnt pancakes, by the cycles of their breakpoint graph (Labarre and Cibulka 2011).
//!
//! Each number has two *ends*, which lie in *slots*. Slots `2j` and `2j + 1` meet in *joint* `j`,
//! and joint 0 is at the front. From an end to the one that it should meet, and across that one's
//! joint, leads round in cycles. A move cuts joint 0 and one other. So it mends a gap, or draws one
//! cycle into that of the front, but never both: the gaps and the other cycles together are
//! admissible. No move need cut anywhere but at a gap (Cohen and Blum 1995).

use super::gaps::closed;
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::solver::bytes;
use crate::solver::search::beam::{Rank, Ranked};
use crate::solver::search::{Filler, Heuristic, Successor, Successors, Tree};

/// `k` has the ends `2k` and `2k + 1`, and lies the right way up if the even one comes first.
type End = u16;
/// By number, the slots of its two ends.
type Slots<const CAPACITY: usize> = [[u16; 2]; CAPACITY];

/// Where every further move has to mend a gap, so many are tried before a list is made.
const LOOK_AHEAD: usize = 3;

/// `CAPACITY` is a power of two, and at least 2 more than the numbers.
#[derive(Clone, Copy)]
pub struct Stack<const CAPACITY: usize> {
    /// The first end of 0, of the number in each place, and of n + 1.
    ends: [End; CAPACITY],
    cost: Cost,
    last_move: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    gaps: u8,
    /// The cycles of gaps, other than that of the front.
    cycles: u8,
}

impl Cost {
    fn total(self) -> u32 {
        u32::from(self.gaps) + u32::from(self.cycles)
    }

    /// The cost after a move that mends a gap.
    #[inline(always)]
    fn mended(self) -> Self {
        Self { gaps: self.gaps - 1, ..self }
    }
}

/// The end that `end` meets in the goal: 1 meets 2, 3 meets 4, and so on.
#[inline(always)]
fn mate(end: End) -> End {
    (end.wrapping_sub(1) ^ 1).wrapping_add(1)
}

/// Where a move takes the end in `slot`. The move is known by `cut`, the first slot that it spares.
#[inline(always)]
fn moved(slot: usize, cut: usize) -> usize {
    // One comparison tests `1 <= slot < cut`, since slot 0 wraps round.
    let is_reversed = slot.wrapping_sub(1) < cut.wrapping_sub(1);
    if is_reversed { cut - slot } else { slot }
}

/// Where some moves take the end in `slot`.
#[inline(always)]
fn after_cuts(mut slot: usize, cuts: &[usize]) -> usize {
    for &cut in cuts {
        slot = moved(slot, cut);
    }
    slot
}

/// The slot of the end that some moves bring to the front.
#[inline(always)]
fn brought_to_front(cuts: &[usize]) -> usize {
    let mut slot = 1;
    for &cut in cuts.iter().rev() {
        slot = moved(slot, cut);
    }
    slot
}

impl<const CAPACITY: usize> Stack<CAPACITY> {
    pub fn new(list: &Reverse) -> Self {
        let len = list.pieces().len();
        let mut ends = [0; CAPACITY];
        for (place, number) in closed(&bytes(list.pieces())).into_iter().enumerate() {
            ends[place + 1] = 2 * End::from(number) + End::from(list.is_flipped(place));
        }
        let mut stack = Self { ends, cost: Cost::default(), last_move: 0 };
        let slots = stack.slots(len);
        let mut is_in_known_cycle = [false; CAPACITY];
        stack.walk(&slots, 0, |slot| is_in_known_cycle[slot / 2] = true);
        for joint in 1..=len {
            if stack.is_gap(joint) {
                stack.cost.gaps += 1;
                stack.cost.cycles += u8::from(!is_in_known_cycle[joint]);
                stack.walk(&slots, joint, |slot| is_in_known_cycle[slot / 2] = true);
            }
        }
        stack
    }

    /// An odd slot holds the first end of its number, and an even slot the other.
    #[inline(always)]
    fn end_in(&self, slot: usize) -> End {
        let first_end = self.ends[slot.div_ceil(2) % CAPACITY];
        first_end ^ End::from(slot.is_multiple_of(2))
    }

    #[inline(always)]
    fn is_gap(&self, joint: usize) -> bool {
        mate(self.end_in(2 * joint)) != self.end_in(2 * joint + 1)
    }

    #[inline(always)]
    fn slots(&self, len: usize) -> Slots<CAPACITY> {
        let mut slots = [[0; 2]; CAPACITY];
        for (place, &end) in (1..).zip(&self.ends[1..=len + 1]) {
            let number = usize::from(end / 2);
            let flipped = end % 2;
            slots[number % CAPACITY] = [2 * place - 1 + flipped, 2 * place - flipped];
        }
        slots
    }

    /// The slot of the end that the one in `slot` should meet.
    #[inline(always)]
    fn slot_of_mate(&self, slots: &Slots<CAPACITY>, slot: usize) -> usize {
        let mate = usize::from(mate(self.end_in(slot)));
        slots.as_flattened()[mate % (2 * CAPACITY)].into()
    }

    /// Visits the slots by which the cycle of joint `start` enters its other joints.
    #[inline(always)]
    fn walk(&self, slots: &Slots<CAPACITY>, start: usize, mut visit: impl FnMut(usize)) {
        let mut slot = self.slot_of_mate(slots, 2 * start + 1);
        while slot / 2 != start {
            visit(slot);
            slot = self.slot_of_mate(slots, slot ^ 1);
        }
    }

    /// Calls `visit` with each move at a gap, and the cost after it.
    #[inline(always)]
    fn moves(&self, slots: &Slots<CAPACITY>, len: usize, mut visit: impl FnMut(usize, Cost)) {
        // A cut in another cycle draws that in. One in the front's cycle splits it, where the joint
        // is entered backwards. What is split off at the first such joint is a mended gap.
        let mut change_in_cycles = [-1; CAPACITY];
        let mending_slot = self.slot_of_mate(slots, 1);
        self.walk(slots, 0, |slot| change_in_cycles[slot / 2 % CAPACITY] = (slot % 2) as i8);
        for joint in (1..=len).filter(|&joint| self.is_gap(joint)) {
            let mends = mending_slot == 2 * joint + 1;
            let change = change_in_cycles[joint % CAPACITY] - i8::from(mends);
            let gaps = self.cost.gaps - u8::from(mends);
            visit(joint, Cost { gaps, cycles: self.cost.cycles.wrapping_add_signed(change) });
        }
    }

    /// The move that mends a gap, or 0 if the mate of the front end faces the wrong way.
    #[inline(always)]
    fn mending_move(&self, slots: &Slots<CAPACITY>) -> usize {
        let slot = self.slot_of_mate(slots, 1);
        slot / 2 * (slot % 2)
    }

    /// Whether `first` can be followed by [`LOOK_AHEAD`] moves that each mend a gap.
    #[inline(always)]
    fn mends_follow(&self, slots: &Slots<CAPACITY>, first: usize) -> bool {
        let mut cuts = [2 * first + 1; LOOK_AHEAD + 1];
        let mut all_mend = true;
        for made in 1..=LOOK_AHEAD {
            let mate = self.slot_of_mate(slots, brought_to_front(&cuts[..made]));
            cuts[made] = after_cuts(mate, &cuts[..made]).max(2);
            // Only a cut before an odd slot is at a joint.
            all_mend &= cuts[made] % 2 == 1;
        }
        all_mend
    }

    /// The last moves of a solution are the first of the inverse list. If that soon runs out of
    /// moves that mend a gap, a last spare move has to cut one of the joints on its way. Returns
    /// those joints, filled up with zeros.
    #[inline(always)]
    fn obstacles_at_the_end(&self, slots: &Slots<CAPACITY>) -> Option<[usize; LOOK_AHEAD + 1]> {
        let mut cuts = [0; LOOK_AHEAD + 1];
        let mut joints = [0; LOOK_AHEAD + 1];
        for made in 0..=LOOK_AHEAD {
            // In the goal, each end is in the slot before its own number.
            let front = brought_to_front(&cuts[..made]) + 1;
            let slot = usize::from(slots.as_flattened()[front % (2 * CAPACITY)]);
            joints[made] = slot / 2;
            if joints[made] == 0 {
                return None;
            }
            let across_the_joint = usize::from(self.end_in(slot ^ 1));
            cuts[made] = after_cuts(across_the_joint - 1, &cuts[..made]);
            if cuts[made] % 2 == 0 {
                return Some(joints);
            }
        }
        None
    }

    /// Lists the successors that are within `budget`, for a stack that is `parent` in its batch.
    #[inline(always)]
    fn list_successors(&self, len: usize, budget: u32, parent: usize, filler: &mut Filler<Cost>) {
        let slots = self.slots(len);
        let Cost { gaps, cycles } = self.cost;
        if u32::from(gaps) > budget {
            // No move can be spared.
            let mending = self.mending_move(&slots);
            *filler.push_if(mending > 0, parent, mending) = self.cost.mended();
            return;
        }
        let has_one_spare_move = u32::from(gaps) == budget && usize::from(gaps) > LOOK_AHEAD;
        if has_one_spare_move
            && cycles == 0
            && let Some(obstacles) = self.obstacles_at_the_end(&slots)
        {
            let mending = self.mending_move(&slots);
            *filler.push_if(mending > 0, parent, mending) = self.cost.mended();
            for count in obstacles.into_iter().take_while(|&joint| joint > 0) {
                let is_wanted = (count != mending) & self.mends_follow(&slots, count);
                *filler.push_if(is_wanted, parent, count) = self.cost;
            }
            return;
        }
        self.moves(
            &slots,
            len,
            #[inline(always)]
            |count, cost| {
                let undoes_last = count == usize::from(self.last_move);
                let mut is_wanted = (cost.total() <= budget) & !undoes_last;
                if has_one_spare_move {
                    is_wanted &= (cost.gaps < gaps) | self.mends_follow(&slots, count);
                }
                *filler.push_if(is_wanted, parent, count) = cost;
            },
        );
    }
}

/// The tree of burnt lists of `len` numbers.
pub struct CycleHeuristic<const CAPACITY: usize> {
    pub len: usize,
}

impl<const CAPACITY: usize> Tree for CycleHeuristic<CAPACITY> {
    type Node = Stack<CAPACITY>;
    type Detail = Cost;

    #[inline(always)]
    fn make_child(&self, parent: &Self::Node, successor: &Successor<Cost>, child: &mut Self::Node) {
        let reversed = parent.ends[1..=successor.mv.into()].iter().rev();
        for (end, old) in child.ends[1..].iter_mut().zip(reversed) {
            *end = old ^ 1;
        }
        child.cost = successor.detail;
        child.last_move = successor.mv;
    }
}

impl<const CAPACITY: usize> Heuristic for CycleHeuristic<CAPACITY> {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 32;

    fn heuristic(&self, stack: &Self::Node) -> u32 {
        stack.cost.total()
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[Self::Node],
        budget: u32,
        successors: &mut Successors<Cost>,
    ) -> usize {
        let mut filler = successors.refill(parents.len() * (self.len + 1));
        for (parent, stack) in parents.iter().enumerate() {
            stack.list_successors(self.len, budget, parent, &mut filler);
        }
        filler.finish()
    }
}

impl<const CAPACITY: usize> Ranked for CycleHeuristic<CAPACITY> {
    /// Lists the moves that do best.
    fn successors(&self, parents: &[Self::Node], _: u32, successors: &mut Successors<Cost>) {
        let mut filler = successors.refill(parents.len() * self.len);
        let mut moves = Vec::new();
        for (parent, stack) in parents.iter().enumerate() {
            stack.moves(&stack.slots(self.len), self.len, |count, cost| moves.push((count, cost)));
            let best = moves.iter().map(|(_, cost)| cost.total()).min();
            for (count, cost) in moves.drain(..) {
                *filler.push_if(Some(cost.total()) == best, parent, count) = cost;
            }
        }
        filler.finish();
    }

    /// A list in which no move makes progress counts as one move worse.
    fn rank(&self, parent: &Self::Node, successor: &Successor<Cost>) -> Rank {
        let mut stack = *parent;
        self.make_child(parent, successor, &mut stack);
        let Cost { gaps, cycles } = stack.cost;
        let ends = &stack.ends[..=self.len + 1];
        let is_stuck = cycles == 0 && !ends.contains(&mate(ends[1]));
        let hash = twox_hash::XxHash3_64::oneshot(bytemuck::cast_slice(ends));
        Rank { score: stack.cost.total() + u32::from(is_stuck), is_goal: gaps == 0, lane: 0, hash }
    }
}
