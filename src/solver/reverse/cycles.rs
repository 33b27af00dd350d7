//! Burnt pancakes, by the cycles of their breakpoint graph (Labarre and Cibulka 2011).
//!
//! Each number has two *ends*, which lie in *slots*. Slots `2j` and `2j + 1` meet in *joint* `j`,
//! and joint 0 is at the front. From an end to the one that it should meet, and across that one's
//! joint, leads round in cycles. A move cuts joint 0 and one other. So it mends a gap, or draws one
//! cycle into that of the front, but never both: the gaps and the other cycles together are
//! admissible. No move need cut anywhere but at a gap (Cohen and Blum 1995).

use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::solver::search::beam::{Rank, Ranked};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};

/// `k` has the ends `2k` and `2k + 1`, and lies the right way up if the even one comes first.
type End = u16;
/// By number, the slots of its two ends.
type Slots<const ROOM: usize> = [[u16; 2]; ROOM];

/// Where every further move has to mend a gap, so many are tried before a list is made.
const LOOK_AHEAD: usize = 3;

/// `ROOM` is a power of two, and at least 2 more than the numbers.
#[derive(Clone, Copy)]
pub struct Stack<const ROOM: usize> {
    /// The first end of 0, of the number in each place, and of n + 1.
    ends: [End; ROOM],
    cost: Cost,
    last_move: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    gaps: u8,
    cycles: u8,
}

impl Cost {
    fn total(self) -> u32 {
        u32::from(self.gaps) + u32::from(self.cycles)
    }
}

/// The end that `end` meets in the goal.
#[inline(always)]
fn mate(end: End) -> End {
    (end.wrapping_sub(1) ^ 1).wrapping_add(1)
}

/// Where a move takes the end in `slot`. The move is known by `cut`, the first slot that it spares.
#[inline(always)]
fn moved(slot: usize, &cut: &usize) -> usize {
    if slot.wrapping_sub(1) < cut.wrapping_sub(1) { cut - slot } else { slot }
}

impl<const ROOM: usize> Stack<ROOM> {
    pub fn new(list: &Reverse) -> Self {
        let (len, mut ends) = (list.pieces().len(), [0; ROOM]);
        for (place, number) in list.pieces().iter().copied().chain([len as u8 + 1]).enumerate() {
            ends[place + 1] = 2 * End::from(number) + End::from(list.is_flipped(place));
        }
        let mut stack = Self { ends, cost: Cost::default(), last_move: 0 };
        let (slots, mut seen) = (stack.slots(len), [false; ROOM]);
        stack.walk(&slots, 0, |slot| seen[slot / 2] = true);
        for joint in 1..=len {
            stack.cost.gaps += u8::from(stack.is_gap(joint));
            stack.cost.cycles += u8::from(stack.is_gap(joint) && !seen[joint]);
            stack.walk(&slots, joint, |slot| seen[slot / 2] = true);
        }
        stack
    }

    #[inline(always)]
    fn end_in(&self, slot: usize) -> End {
        self.ends[slot.div_ceil(2) % ROOM] ^ (!slot & 1) as End
    }

    #[inline(always)]
    fn is_gap(&self, joint: usize) -> bool {
        mate(self.end_in(2 * joint)) != self.end_in(2 * joint + 1)
    }

    #[inline(always)]
    fn slots(&self, len: usize) -> Slots<ROOM> {
        let mut slots = [[0; 2]; ROOM];
        for (place, &end) in (1..).zip(&self.ends[1..=len + 1]) {
            slots[usize::from(end / 2) % ROOM] = [2 * place - 1 + end % 2, 2 * place - end % 2];
        }
        slots
    }

    /// The slot of the end that the one in `slot` should meet.
    #[inline(always)]
    fn slot_of_mate(&self, slots: &Slots<ROOM>, slot: usize) -> usize {
        slots.as_flattened()[usize::from(mate(self.end_in(slot))) % (2 * ROOM)].into()
    }

    /// Visits the slots by which the cycle of joint `start` enters its other joints.
    #[inline(always)]
    fn walk(&self, slots: &Slots<ROOM>, start: usize, mut visit: impl FnMut(usize)) {
        let mut slot = self.slot_of_mate(slots, 2 * start + 1);
        while slot / 2 != start {
            visit(slot);
            slot = self.slot_of_mate(slots, slot ^ 1);
        }
    }

    /// Calls `visit` with each move at a gap, and the cost after it.
    #[inline(always)]
    fn moves(&self, slots: &Slots<ROOM>, len: usize, mut visit: impl FnMut(usize, Cost)) {
        // A cut in another cycle draws that in. One in the front's cycle splits it, where the joint
        // is entered backwards. What is split off at the first such joint is a mended gap.
        let (mut cycles, mended) = ([-1; ROOM], self.slot_of_mate(slots, 1));
        self.walk(slots, 0, |slot| cycles[slot / 2 % ROOM] = (slot % 2) as i8);
        for joint in (1..=len).filter(|&joint| self.is_gap(joint)) {
            let mends = mended == 2 * joint + 1;
            let cycles =
                self.cost.cycles.wrapping_add_signed(cycles[joint % ROOM] - i8::from(mends));
            visit(joint, Cost { gaps: self.cost.gaps - u8::from(mends), cycles });
        }
    }

    /// Whether `first` can be followed by [`LOOK_AHEAD`] moves that each mend a gap.
    #[inline(always)]
    fn mends_follow(&self, slots: &Slots<ROOM>, first: usize) -> bool {
        let mut cuts = [2 * first + 1; LOOK_AHEAD + 1];
        for made in 1..=LOOK_AHEAD {
            let front = cuts[..made].iter().rfold(1, moved);
            cuts[made] = cuts[..made].iter().fold(self.slot_of_mate(slots, front), moved).max(2);
        }
        cuts.iter().fold(1, |all, cut| all & cut) == 1
    }

    /// The last moves of a solution are the first of the inverse list. If that soon runs out of
    /// moves that mend a gap, a last spare move has to cut one of the joints on its way: these.
    #[inline(always)]
    fn obstacles_at_the_end(&self, slots: &Slots<ROOM>) -> Option<[usize; LOOK_AHEAD + 1]> {
        let (mut cuts, mut joints) = ([0; LOOK_AHEAD + 1], [0; LOOK_AHEAD + 1]);
        for made in 0..=LOOK_AHEAD {
            // In the goal, each end is in the slot before its own number.
            let front = cuts[..made].iter().rfold(1, moved) + 1;
            let slot = usize::from(slots.as_flattened()[front % (2 * ROOM)]);
            joints[made] = Some(slot / 2).filter(|&joint| joint > 0)?;
            cuts[made] = cuts[..made].iter().fold(usize::from(self.end_in(slot ^ 1)) - 1, moved);
            if cuts[made] % 2 == 0 {
                return Some(joints);
            }
        }
        None
    }
}

pub struct CycleHeuristic<const ROOM: usize> {
    pub len: usize,
}

impl<const ROOM: usize> Tree for CycleHeuristic<ROOM> {
    type Node = Stack<ROOM>;
    type Detail = Cost;

    #[inline(always)]
    fn make_step(&self, parent: &Stack<ROOM>, step: &Step<Cost>, child: &mut Stack<ROOM>) {
        let moved = parent.ends[1..=step.mv.into()].iter().rev();
        child.ends[1..].iter_mut().zip(moved).for_each(|(end, old)| *end = old ^ 1);
        (child.cost, child.last_move) = (step.detail, step.mv);
    }
}

impl<const ROOM: usize> Heuristic for CycleHeuristic<ROOM> {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 32;

    fn heuristic(&self, stack: &Stack<ROOM>) -> u32 {
        stack.cost.total()
    }

    #[inline(always)]
    fn steps_within(&self, parents: &[Stack<ROOM>], budget: u32, steps: &mut Steps<Cost>) -> usize {
        let mut steps = steps.refill(parents.len() * (self.len + 1));
        for (parent, stack) in parents.iter().enumerate() {
            let (slots, Cost { gaps, cycles }) = (stack.slots(self.len), stack.cost);
            if u32::from(gaps) > budget {
                let slot = stack.slot_of_mate(&slots, 1);
                *steps.push_if(slot % 2 == 1, parent, slot / 2) = Cost { gaps: gaps - 1, cycles };
                continue;
            }
            let must_mend = u32::from(gaps) == budget && usize::from(gaps) > LOOK_AHEAD;
            if must_mend
                && cycles == 0
                && let Some(joints) = stack.obstacles_at_the_end(&slots)
            {
                let slot = stack.slot_of_mate(&slots, 1);
                let mending = slot / 2 * (slot % 2);
                *steps.push_if(mending > 0, parent, mending) = Cost { gaps: gaps - 1, cycles };
                for count in joints.into_iter().take_while(|&joint| joint > 0) {
                    let wanted = (count != mending) & stack.mends_follow(&slots, count);
                    *steps.push_if(wanted, parent, count) = stack.cost;
                }
                continue;
            }
            stack.moves(
                &slots,
                self.len,
                #[inline(always)]
                |count, cost| {
                    let mut wanted =
                        (cost.total() <= budget) & (count != usize::from(stack.last_move));
                    if must_mend {
                        wanted &= (cost.gaps < gaps) | stack.mends_follow(&slots, count);
                    }
                    *steps.push_if(wanted, parent, count) = cost;
                },
            );
        }
        steps.pushed()
    }
}

impl<const ROOM: usize> Ranked for CycleHeuristic<ROOM> {
    /// The moves that do best.
    fn steps(&self, parents: &[Stack<ROOM>], _: u32, steps: &mut Steps<Cost>) {
        let (mut steps, mut moves) = (steps.refill(parents.len() * self.len), Vec::new());
        for (parent, stack) in parents.iter().enumerate() {
            stack.moves(&stack.slots(self.len), self.len, |count, cost| moves.push((count, cost)));
            let best = moves.iter().map(|(_, cost)| cost.total()).min();
            for (count, cost) in moves.drain(..) {
                *steps.push_if(Some(cost.total()) == best, parent, count) = cost;
            }
        }
    }

    /// A list in which no move makes progress counts as one move worse.
    fn rank(&self, parent: &Stack<ROOM>, step: &Step<Cost>) -> Rank {
        let mut stack = *parent;
        self.make_step(parent, step, &mut stack);
        let (ends, Cost { gaps, cycles }) = (&stack.ends[..=self.len + 1], stack.cost);
        let is_stuck = cycles == 0 && !ends.contains(&mate(ends[1]));
        let hash = twox_hash::XxHash3_64::oneshot(bytemuck::cast_slice(ends));
        Rank { score: stack.cost.total() + u32::from(is_stuck), is_goal: gaps == 0, lane: 0, hash }
    }
}
