//! The slider's heuristic: additive pattern databases (Korf and Felner 2002). Each counts only the
//! moves of its own cards, so their sum is admissible.
//!
//! A board is looked up in one or two *views*: as it is, and for a symmetric goal also mirrored in
//! its main diagonal. The heuristic is the greater of their sums. Each view of a successor gets a
//! *pass*, and the view that is likelier to rule it out gets the first.

use std::array::from_fn;

use super::blocks::CAPACITY;
use super::partition::Partition;
use super::pdb::{CardMove, Pdb, Tracker};
use super::upright::{MOVES, Upright};
use crate::solver::search::{DuplicatePruning, Heuristic, Successor, Successors, Tree, set_bits};

/// The moves of so many boards are the bits of one word.
const BOARDS_A_WORD: usize = u64::BITS as usize / MOVES;

#[derive(Clone, Copy)]
pub struct Board<P, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    placings: [[P; GROUPS]; VIEWS],
    pruning_state: u32,
    /// By view, the distances of its groups added up.
    h_values: [u8; VIEWS],
    hole: u8,
    /// By cell, the home of its card. In the hole's cell is one that means nothing.
    cards: [u8; CELLS],
}

impl<P, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    Board<P, CELLS, GROUPS, VIEWS>
{
    /// Lets a root make all moves, even if it is its own mirror image.
    pub fn allow_all_moves(&mut self) {
        self.pruning_state = self.hole.into();
    }
}

/// What a move changes. Its arrays are by pass.
#[derive(Clone, Copy)]
pub struct Detail<L, const VIEWS: usize, X = ()> {
    lookups: [L; VIEWS],
    h_values: [u8; VIEWS],
    /// The card, plus [`CAPACITY`] times the view of the first pass.
    view_and_card: u8,
    pub from: u8,
    pub to: u8,
    /// This is for a tree that builds on this one.
    pub extra: X,
}

impl<L: Copy + Default, const VIEWS: usize, X: Default> Default for Detail<L, VIEWS, X> {
    fn default() -> Self {
        let lookups = [L::default(); VIEWS];
        let extra = X::default();
        Self { lookups, h_values: [0; VIEWS], view_and_card: 0, from: 0, to: 0, extra }
    }
}

impl<L, const VIEWS: usize, X> Detail<L, VIEWS, X> {
    #[inline(always)]
    pub fn card(&self) -> usize {
        usize::from(self.view_and_card) % CAPACITY
    }

    #[inline(always)]
    fn view(&self, pass: usize) -> usize {
        let first_view = usize::from(self.view_and_card) / CAPACITY;
        (first_view + pass) % VIEWS
    }

    /// The heuristic values of all views after the move, added up.
    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.h_values.into_iter().map(u32::from).sum()
    }

    /// The heuristic value after the move.
    #[inline(always)]
    pub fn highest(&self) -> u32 {
        self.h_values.into_iter().max().unwrap_or(0).into()
    }
}

/// The tree on a [`Partition`], with its sizes known to the compiler.
pub struct Additive<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    partition: &'a Partition<D>,
    /// By view, then card: its tracker and its group.
    trackers: [[(D::Tracker<'a>, u8); CAPACITY]; VIEWS],
    sources: [[u8; MOVES]; CAPACITY],
    /// Its first states are the cells of the hole.
    pruning: &'a DuplicatePruning<MOVES>,
}

impl<'a, D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    Additive<'a, D, CELLS, GROUPS, VIEWS>
{
    pub fn new(partition: &'a Partition<D>, pruning: &'a DuplicatePruning<MOVES>) -> Self {
        let trackers = from_fn(|view| from_fn(|card| partition.tracker(view, card)));
        Self { partition, trackers, sources: partition.sources, pruning }
    }

    pub fn root(&self, board: &Upright) -> <Self as Tree>::Node {
        let hole = board.hole();
        let mut root = Board {
            placings: [[D::Placing::default(); GROUPS]; VIEWS],
            pruning_state: hole as u32,
            h_values: [0; VIEWS],
            hole: hole as u8,
            cards: board.padded_homes(),
        };
        if board.is_own_mirror_image() {
            root.pruning_state = self.pruning.narrow_start(hole);
        }
        for view in 0..VIEWS {
            for group in 0..self.partition.groups() {
                let (placing, distance) = self.partition.look_up(view, group, board);
                root.placings[view][group] = placing;
                root.h_values[view] += distance;
            }
        }
        root
    }

    /// Does the work of [`Heuristic::successors_within`], for any nodes that hold a board.
    #[inline(always)]
    pub fn successors_of<N>(
        &self,
        parents: &[N],
        board_of: impl Fn(&N) -> &<Self as Tree>::Node,
        budget: u32,
        successors: &mut Successors<<Self as Tree>::Detail>,
    ) -> usize {
        self.successors_by_parent(parents, board_of, |_| budget, successors)
    }

    /// The same, where the budget depends on the index of the parent.
    #[inline(always)]
    pub fn successors_by_parent<N, X: Copy + Default>(
        &self,
        parents: &[N],
        board_of: impl Fn(&N) -> &<Self as Tree>::Node,
        budget: impl Fn(usize) -> u32 + Copy,
        successors: &mut Successors<Detail<D::Lookup, VIEWS, X>>,
    ) -> usize {
        let mut filler = successors.refill(parents.len() * MOVES);
        for (first, nodes) in (0..).step_by(BOARDS_A_WORD).zip(parents.chunks(BOARDS_A_WORD)) {
            // One loop over the moves of many boards has one end to mispredict, and not one each.
            let mut moves = 0;
            for node in nodes.iter().rev() {
                moves = (moves << MOVES) | self.pruning.moves(board_of(node).pruning_state);
            }
            for bit in set_bits(moves) {
                let board = board_of(&nodes[bit / MOVES]);
                let mv = bit % MOVES;
                let detail = filler.push_if(true, first + bit / MOVES, mv);
                let from = self.sources[usize::from(board.hole) % CAPACITY][mv];
                // The view with the higher value is the likelier to rule a successor out.
                let first_view = u8::from(board.h_values[VIEWS - 1] > board.h_values[0]);
                detail.view_and_card = board.cards[usize::from(from)] + first_view * CAPACITY as u8;
                detail.from = from;
                detail.to = board.hole;
                self.begin_lookup(0, board, mv, detail);
            }
        }
        let generated = filler.finish();
        self.prune_over_budget(0, budget, successors);
        if VIEWS > 1 {
            successors.update(
                #[inline(always)]
                |Successor { parent, mv, detail }| {
                    let board = board_of(&parents[*parent as usize]);
                    self.begin_lookup(1, board, (*mv).into(), detail);
                },
            );
            self.prune_over_budget(1, budget, successors);
        }
        generated
    }

    /// Does the work of [`Tree::make_child`], for any extra detail.
    #[inline(always)]
    pub fn move_card<X>(
        &self,
        parent: &<Self as Tree>::Node,
        Successor { mv, detail, .. }: &Successor<Detail<D::Lookup, VIEWS, X>>,
        child: &mut <Self as Tree>::Node,
    ) {
        child.cards[usize::from(detail.to)] = detail.card() as u8;
        child.hole = detail.from;
        child.pruning_state = self.pruning.after(parent.pruning_state)[usize::from(*mv) % MOVES];
        self.pruning.prefetch(child.pruning_state);
        for pass in 0..VIEWS {
            let (_, group) = self.tracker(detail, pass);
            let view = detail.view(pass);
            child.placings[view][group] = detail.lookups[pass].into();
            child.h_values[view] = detail.h_values[pass];
        }
    }

    /// The tracker and the group of the card that moves, in the view of this `pass`.
    #[inline(always)]
    fn tracker<X>(
        &self,
        detail: &Detail<D::Lookup, VIEWS, X>,
        pass: usize,
    ) -> (&D::Tracker<'a>, usize) {
        let view_and_card = usize::from(detail.view_and_card) ^ (pass * CAPACITY);
        let (tracker, group) = &self.trackers.as_flattened()[view_and_card % (VIEWS * CAPACITY)];
        (tracker, usize::from(*group))
    }

    #[inline(always)]
    fn begin_lookup<X>(
        &self,
        pass: usize,
        board: &<Self as Tree>::Node,
        mv: usize,
        detail: &mut Detail<D::Lookup, VIEWS, X>,
    ) {
        let (tracker, group) = self.tracker(detail, pass);
        let view = detail.view(pass);
        let card_move = CardMove { mv, from: detail.from.into(), to: detail.to.into() };
        detail.lookups[pass] = tracker.begin(board.placings[view][group], card_move);
        detail.h_values[pass] = board.h_values[view];
    }

    /// Ends the look-ups of a pass, and drops the successors that they rule out. Each stage is a
    /// short loop, so that the processor has many of its rounds under way at once.
    #[inline(always)]
    fn prune_over_budget<X: Copy + Default>(
        &self,
        pass: usize,
        budget: impl Fn(usize) -> u32,
        successors: &mut Successors<Detail<D::Lookup, VIEWS, X>>,
    ) {
        if D::IS_INDIRECT {
            successors.update(
                #[inline(always)]
                |Successor { detail, .. }| {
                    let (tracker, _) = self.tracker(detail, pass);
                    tracker.locate(&mut detail.lookups[pass], detail.from.into());
                },
            );
        }
        successors.retain(
            #[inline(always)]
            |Successor { parent, detail, .. }| {
                let (tracker, _) = self.tracker(detail, pass);
                let fell = tracker.finish(&mut detail.lookups[pass], detail.from.into());
                let h_value = detail.h_values[pass] + 1 - 2 * u8::from(fell);
                detail.h_values[pass] = h_value;
                u32::from(h_value) <= budget(*parent as usize)
            },
        );
    }
}

impl<D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Tree
    for Additive<'_, D, CELLS, GROUPS, VIEWS>
{
    type Node = Board<D::Placing, CELLS, GROUPS, VIEWS>;
    type Detail = Detail<D::Lookup, VIEWS>;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &Self::Node,
        successor: &Successor<Self::Detail>,
        child: &mut Self::Node,
    ) {
        self.move_card(parent, successor, child);
    }
}

impl<D: Pdb, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Heuristic
    for Additive<'_, D, CELLS, GROUPS, VIEWS>
{
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 128;

    fn heuristic(&self, board: &Self::Node) -> u32 {
        board.h_values.into_iter().max().unwrap_or(0).into()
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[Self::Node],
        budget: u32,
        successors: &mut Successors<Self::Detail>,
    ) -> usize {
        self.successors_of(parents, |board| board, budget, successors)
    }
}
