//! The gap heuristic for pancake sorting (Helmert 2010). A gap is a pair of neighbours that differ
//! by more than 1, with n + 1 standing after the last number. A move mends at most one gap, which
//! makes their count admissible, and at most two moves mend any.

use crate::solver::search::beam::{Rank, Ranked};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree};

/// A list is reversed in pieces of this many numbers, each of which fits a vector register.
const PIECE: usize = 16;

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct List<const ROOM: usize> {
    gaps: u8,
    place_of_one: u8,
    last_move: u8,
    /// With the fields above, the room for a piece that starts before the first number.
    margin: [u8; PIECE - 3],
    /// The numbers, then n + 1, then zeros.
    numbers: [u8; ROOM],
}

#[inline(always)]
fn is_gap(a: u8, b: u8) -> bool {
    a.abs_diff(b) > 1
}

impl<const ROOM: usize> List<ROOM> {
    pub fn new(list: &[u8]) -> Self {
        let mut numbers = [0; ROOM];
        numbers[..list.len()].copy_from_slice(list);
        numbers[list.len()] = list.len() as u8 + 1;
        let gaps =
            numbers[..=list.len()].windows(2).filter(|pair| is_gap(pair[0], pair[1])).count();
        let list =
            Self { gaps: gaps as u8, place_of_one: 0, last_move: 0, margin: [0; _], numbers };
        Self { place_of_one: list.place_of(1), ..list }
    }

    /// The bytes just before place `end`, of which only those within the list mean anything.
    #[inline(always)]
    fn piece_before(&self, end: usize) -> &[u8] {
        const { assert!(size_of::<Self>() == PIECE + ROOM) };
        // SAFETY: the struct has only bytes, in a fixed order and, as just checked, without
        // padding.
        let bytes =
            unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), PIECE + ROOM) };
        &bytes[end..][..PIECE]
    }

    /// Looks at every place without stopping early, which vectorises.
    #[inline(always)]
    fn place_of(&self, number: u8) -> u8 {
        let mut place = 0;
        for index in 0..ROOM {
            place |= if self.numbers[index] == number { index as u8 } else { 0 };
        }
        place
    }

    #[inline(always)]
    fn gap_before(&self, place: usize) -> bool {
        is_gap(self.numbers[place - 1], self.numbers[place])
    }

    /// The numbers with a gap on both sides. At the front, such a one has two ways to mend a gap.
    #[inline(always)]
    fn singles(&self) -> u32 {
        let mut singles = u8::from(self.gap_before(1));
        for [before, number, after] in self.numbers.array_windows() {
            singles += u8::from(is_gap(*before, *number) & is_gap(*number, *after));
        }
        singles.into()
    }

    fn gaps_after(&self, count: usize) -> u8 {
        let opened = is_gap(self.numbers[0], self.numbers[count]);
        self.gaps + u8::from(opened) - u8::from(self.gap_before(count))
    }

    /// The two moves that put the first number beside one of its neighbours in value, in rising
    /// order, each with whether it mends a gap.
    #[inline(always)]
    fn joining_moves(&self) -> [(usize, bool); 2] {
        let first = self.numbers[0];
        let above = self.place_of(first + 1);
        let below = if first > 1 { self.place_of(first - 1) } else { 0 };
        let judge = |count: usize| (count, (count > 1) & self.gap_before(count.max(1)));
        [judge(above.min(below).into()), judge(above.max(below).into())]
    }

    /// Whether the last move of a solution can mend a gap. That move is the first of the inverse
    /// list, where it joins the 1 to a neighbour which is not yet beside the number below itself.
    #[inline(always)]
    fn can_end_by_mending(&self) -> bool {
        let one = usize::from(self.place_of_one);
        let at = |place: usize| self.numbers.get(place).copied().unwrap_or(0);
        let is_free = |near: u8, far: u8| (near > 2) & (far != near.wrapping_sub(1));
        is_free(at(one + 1), at(one + 2))
            | is_free(at(one.wrapping_sub(1)), at(one.wrapping_sub(2)))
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
        const MOVED: [[u8; PIECE]; 2] = [[u8::MAX; PIECE], [0; PIECE]];
        let pieces = child
            .numbers
            .as_chunks_mut::<PIECE>()
            .0
            .iter_mut()
            .zip(parent.numbers.as_chunks::<PIECE>().0);
        for (start, (piece, old)) in (0..).step_by(PIECE).zip(pieces) {
            let left = usize::from(count).saturating_sub(start);
            let (source, moved) = (
                parent.piece_before(left),
                &MOVED.as_flattened()[PIECE.saturating_sub(left)..][..PIECE],
            );
            let mut new = [0; PIECE];
            for it in 0..PIECE {
                new[it] = source[PIECE - 1 - it] & moved[it] | old[it] & !moved[it];
            }
            *piece = new;
        }
        let one = parent.place_of_one;
        child.place_of_one = if one < count { count - 1 - one } else { one };
        (child.gaps, child.last_move) = (step.detail, count);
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
                for count in 2..=self.len {
                    let gaps = list.gaps_after(count);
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
                for count in 2..=self.len {
                    *steps.push_if(list.gap_before(count), parent, count) = list.gaps;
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
        let hash = twox_hash::XxHash3_64::oneshot(&list.numbers);
        let score = (u32::from(list.gaps) + obstacles) * ROOM as u32 + ROOM as u32 - list.singles();
        Rank { score, is_goal: list.gaps == 0, lane: 0, hash }
    }
}
