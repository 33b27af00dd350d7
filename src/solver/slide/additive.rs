//! The slider's heuristic: additive pattern databases (Korf and Felner 2002). Each counts only the
//! moves of its own cards, so their sum is admissible.
//!
//! A board is looked up in one or two *views*: as it is, and for a symmetric goal also mirrored in
//! its main diagonal. The heuristic is the greater of their sums.

use std::array::from_fn;

use super::blocks::ROOM;
use super::pdb::{Mover, Pdb, Slide};
use super::split::Split;
use super::upright::Upright;
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{DuplicatePruning, Step, Steps, Tree, set_bits};

const MOVES: usize = 4;

#[derive(Clone, Copy)]
pub struct Board<P, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    placings: [[P; GROUPS]; VIEWS],
    pruning_state: u32,
    h_values: [u8; VIEWS],
    hole: u8,
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [u8; CELLS],
}

/// What a move changes in each view, in the order in which they are looked up.
#[derive(Clone, Copy)]
pub struct Detail<L, const VIEWS: usize> {
    lookups: [L; VIEWS],
    h_values: [u8; VIEWS],
    /// The card, plus [`ROOM`] times the first view.
    mover: u8,
    pub from: u8,
    pub to: u8,
}

impl<L: Copy + Default, const VIEWS: usize> Default for Detail<L, VIEWS> {
    fn default() -> Self {
        Self { lookups: [L::default(); VIEWS], h_values: [0; VIEWS], mover: 0, from: 0, to: 0 }
    }
}

impl<L, const VIEWS: usize> Detail<L, VIEWS> {
    #[inline(always)]
    pub fn card(&self) -> usize {
        usize::from(self.mover) % ROOM
    }

    #[inline(always)]
    fn view(&self, turn: usize) -> usize {
        (usize::from(self.mover) / ROOM + turn) % VIEWS
    }

    /// The heuristic values of all views after the step, added up.
    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.h_values.into_iter().map(u32::from).sum()
    }
}

/// The look-ups in a [`Split`], with its sizes known to the compiler.
pub struct Lookups<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    split: &'a Split<D>,
    /// By view, then card: its mover and its group.
    movers: [[(D::Mover<'a>, u8); ROOM]; VIEWS],
    sources: [[u8; MOVES]; ROOM],
    /// Its first states are the cells of the hole.
    pruning: &'a DuplicatePruning<MOVES>,
}

impl<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    Lookups<'a, D, CELLS, GROUPS, VIEWS>
{
    pub fn new(split: &'a Split<D>, pruning: &'a DuplicatePruning<MOVES>) -> Self {
        let movers = from_fn(|view| from_fn(|card| split.mover(view, card)));
        Self { split, movers, sources: split.sources, pruning }
    }

    pub fn root(&self, board: &Upright) -> <Self as Tree>::Node {
        let (mut placings, mut h_values) = ([[D::Placing::default(); GROUPS]; VIEWS], [0; VIEWS]);
        for view in 0..VIEWS {
            for (group, (placing, distance)) in self.split.look_up(view, board).enumerate() {
                placings[view][group] = placing;
                h_values[view] += distance;
            }
        }
        Board {
            placings,
            pruning_state: self.first_state(board),
            h_values,
            hole: board.hole() as u8,
            cards: from_fn(|cell| board.homes.get(cell).copied().unwrap_or(0)),
        }
    }

    /// Changes to another pruning, and brings `root`, which is that of `board`, along.
    pub fn prune_with(
        &mut self,
        pruning: &'a DuplicatePruning<MOVES>,
        root: &mut <Self as Tree>::Node,
        board: &Upright,
    ) {
        self.pruning = pruning;
        root.pruning_state = self.first_state(board);
    }

    fn first_state(&self, board: &Upright) -> u32 {
        if board.is_own_mirror_image() {
            self.pruning.narrow_start(board.hole())
        } else {
            board.hole() as u32
        }
    }

    /// The mover and the group of a step's card, in the view that has this `turn`.
    #[inline(always)]
    fn mover(&self, step: &<Self as Tree>::Detail, turn: usize) -> (&D::Mover<'a>, usize) {
        let (mover, group) =
            &self.movers.as_flattened()[(usize::from(step.mover) ^ (turn * ROOM)) % (VIEWS * ROOM)];
        (mover, usize::from(*group))
    }

    /// Each pass is a short loop, so that the processor has many of its rounds under way at once.
    #[inline(always)]
    pub fn steps_from<N>(
        &self,
        parents: &[N],
        board_of: impl Fn(&N) -> &<Self as Tree>::Node,
        budget: u32,
        steps: &mut Steps<<Self as Tree>::Detail>,
    ) -> usize {
        let mut filler = steps.refill(parents.len() * MOVES);
        // The moves of so many boards are the bits of one word.
        const BOARDS: usize = u64::BITS as usize / MOVES;
        for (first, some) in (0..).step_by(BOARDS).zip(parents.chunks(BOARDS)) {
            let moves = some.iter().rev().fold(0, |moves, it| {
                moves << MOVES | self.pruning.moves(board_of(it).pruning_state)
            });
            for bit in set_bits(moves) {
                let (board, mv) = (board_of(&some[bit / MOVES]), bit % MOVES);
                let step = filler.push_if(true, first + bit / MOVES, mv);
                let from = self.sources[usize::from(board.hole) % ROOM][mv];
                // The view with the higher value is the likelier to rule a step out.
                let first_view = u8::from(board.h_values[VIEWS - 1] > board.h_values[0]);
                step.mover = board.cards[usize::from(from)] + first_view * ROOM as u8;
                (step.from, step.to) = (from, board.hole);
                self.begin(0, board, mv, step);
            }
        }
        let looked_at = filler.pushed();
        drop(filler);
        self.weed(0, budget, steps);
        if VIEWS > 1 {
            steps.update(
                #[inline(always)]
                |Step { parent, mv, detail }| {
                    self.begin(1, board_of(&parents[*parent as usize]), (*mv).into(), detail);
                },
            );
            self.weed(1, budget, steps);
        }
        looked_at
    }

    #[inline(always)]
    fn begin(
        &self,
        turn: usize,
        board: &<Self as Tree>::Node,
        mv: usize,
        step: &mut <Self as Tree>::Detail,
    ) {
        let ((mover, group), view) = (self.mover(step, turn), step.view(turn));
        let slide = Slide { mv, from: step.from.into(), to: step.to.into() };
        step.lookups[turn] = mover.begin(board.placings[view][group], slide);
        step.h_values[turn] = board.h_values[view];
    }

    /// Ends the look-ups of a turn, and drops the steps that they rule out.
    #[inline(always)]
    fn weed(&self, turn: usize, budget: u32, steps: &mut Steps<<Self as Tree>::Detail>) {
        if D::IS_INDIRECT {
            steps.update(
                #[inline(always)]
                |Step { detail, .. }| {
                    self.mover(detail, turn)
                        .0
                        .locate(&mut detail.lookups[turn], detail.from.into());
                },
            );
        }
        steps.retain(
            #[inline(always)]
            |Step { detail, .. }| {
                let (mover, _) = self.mover(detail, turn);
                let fell = mover.finish(&mut detail.lookups[turn], detail.from.into());
                let h_value = detail.h_values[turn] + 1 - 2 * u8::from(fell);
                detail.h_values[turn] = h_value;
                u32::from(h_value) <= budget
            },
        );
    }
}

impl<D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Tree
    for Lookups<'_, D, CELLS, GROUPS, VIEWS>
{
    type Node = Board<D::Placing, CELLS, GROUPS, VIEWS>;
    type Detail = Detail<D::Lookup, VIEWS>;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Self::Detail>, child: &mut Self::Node) {
        let Step { mv, detail, .. } = step;
        child.cards[usize::from(detail.to)] = detail.card() as u8;
        child.hole = detail.from;
        child.pruning_state = self.pruning.after(parent.pruning_state)[usize::from(*mv) % MOVES];
        self.pruning.prefetch(child.pruning_state);
        for turn in 0..VIEWS {
            let ((_, group), view) = (self.mover(detail, turn), detail.view(turn));
            child.placings[view][group] = detail.lookups[turn].into();
            child.h_values[view] = detail.h_values[turn];
        }
    }
}

impl<D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Heuristic
    for Lookups<'_, D, CELLS, GROUPS, VIEWS>
{
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 128;

    fn heuristic(&self, board: &Self::Node) -> u32 {
        board.h_values.into_iter().max().unwrap_or(0).into()
    }

    #[inline(always)]
    fn steps_within(
        &self,
        parents: &[Self::Node],
        budget: u32,
        steps: &mut Steps<Self::Detail>,
    ) -> usize {
        self.steps_from(parents, |board| board, budget, steps)
    }
}
