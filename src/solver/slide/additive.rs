//! The slider's heuristic: additive pattern databases (Korf and Felner 2002). Each counts only the
//! moves of its own cards, so their sum is admissible.
//!
//! A board is looked up in several *views*: in each split of the cards, and for a symmetric goal
//! also mirrored in its main diagonal. The heuristic is the greatest of their sums.

use std::array::from_fn;
use std::marker::PhantomData;

use super::databases::{Databases, ROOM, View};
use super::pdb::Placing;
use super::upright::Upright;
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{DuplicatePruning, Packed, Step, Steps, Tree};

#[derive(Clone, Copy)]
pub struct Board<C, const GROUPS: usize, const VIEWS: usize> {
    /// By cell, the home of its card. The hole's cell holds 0.
    cards: C,
    placings: [[Placing; GROUPS]; VIEWS],
    h_values: [u8; VIEWS],
    pub hole: u8,
    pruning_state: u32,
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Board<C, GROUPS, VIEWS> {
    #[inline(always)]
    pub fn cards_after(&self, step: &Detail<VIEWS>) -> C {
        self.cards ^ C::at(step.card, step.from.into()) ^ C::at(step.card, self.hole.into())
    }
}

/// What a move changes in one view.
#[derive(Clone, Copy, Default)]
struct Change {
    placing: Placing,
    /// First of the site, and then of the entry.
    index: u32,
    hole: u8,
    group: u8,
    pdb: u8,
    h_value: u8,
}

#[derive(Clone, Copy)]
pub struct Detail<const VIEWS: usize> {
    /// In the order in which the views are looked up.
    changes: [Change; VIEWS],
    first_view: u8,
    pub card: u8,
    pub from: u8,
}

impl<const VIEWS: usize> Default for Detail<VIEWS> {
    fn default() -> Self {
        Self { changes: [Change::default(); VIEWS], first_view: 0, card: 0, from: 0 }
    }
}

impl<const VIEWS: usize> Detail<VIEWS> {
    /// The heuristic values of all views after the step, added up.
    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.changes.iter().map(|change| u32::from(change.h_value)).sum()
    }
}

/// The first `VIEWS` views of some [`Databases`], with their sizes known to the compiler. `VIEWS`
/// is a power of two.
pub struct Lookups<'a, C, const GROUPS: usize, const VIEWS: usize> {
    databases: &'a Databases,
    views: [View; VIEWS],
    /// Its first states are the cells of the hole.
    pruning: &'a DuplicatePruning<4>,
    cards: PhantomData<C>,
}

impl<'a, C: Packed, const GROUPS: usize, const VIEWS: usize> Lookups<'a, C, GROUPS, VIEWS> {
    pub fn new(databases: &'a Databases, pruning: &'a DuplicatePruning<4>) -> Self {
        Self {
            databases,
            views: from_fn(|it| databases.views[it].clone()),
            pruning,
            cards: PhantomData,
        }
    }

    pub fn root(&self, board: &Upright) -> Board<C, GROUPS, VIEWS> {
        let placings = self.views.each_ref().map(|view| {
            let seen = |cell: usize| usize::from(view.cell[cell]);
            let home_at: Vec<usize> =
                (0..board.homes.len()).map(|cell| seen(board.homes[seen(cell)].into())).collect();
            let pdbs = &self.databases.pdbs[view.pdbs.clone()];
            from_fn(|group| {
                pdbs.get(group)
                    .map(|it| it.placing(&home_at, seen(board.hole())))
                    .unwrap_or_default()
            })
        });
        Board {
            cards: board
                .cards()
                .fold(C::default(), |cards, (cell, home)| cards ^ C::at(home as u8, cell)),
            h_values: placings
                .map(|view: [Placing; GROUPS]| view.iter().map(|it| it.distance).sum()),
            placings,
            hole: board.hole() as u8,
            pruning_state: self.first_state(board),
        }
    }

    /// The root of `board` in the same databases with another pruning, as a root of these.
    pub fn rerooted(
        &self,
        root: Board<C, GROUPS, VIEWS>,
        board: &Upright,
    ) -> Board<C, GROUPS, VIEWS> {
        Board { pruning_state: self.first_state(board), ..root }
    }

    fn first_state(&self, board: &Upright) -> u32 {
        if board.is_own_mirror_image() {
            self.pruning.narrow_start(board.hole())
        } else {
            board.hole() as u32
        }
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Tree for Lookups<'_, C, GROUPS, VIEWS> {
    type Node = Board<C, GROUPS, VIEWS>;
    type Detail = Detail<VIEWS>;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Detail<VIEWS>>, child: &mut Self::Node) {
        child.cards = parent.cards_after(&step.detail);
        child.hole = step.detail.from;
        child.pruning_state = self.pruning.after(parent.pruning_state)[usize::from(step.mv) % 4];
        for (pass, change) in step.detail.changes.iter().enumerate() {
            let view = (pass ^ usize::from(step.detail.first_view)) % VIEWS;
            child.placings[view][usize::from(change.group)] = change.placing;
            child.h_values[view] = change.h_value;
        }
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Heuristic
    for Lookups<'_, C, GROUPS, VIEWS>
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
        steps: &mut Steps<Detail<VIEWS>>,
    ) -> usize {
        self.steps_from(parents, |board| board, budget, steps)
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Lookups<'_, C, GROUPS, VIEWS> {
    /// Each pass is a short loop, so that the processor has many of its rounds under way at once.
    #[inline(always)]
    pub fn steps_from<N>(
        &self,
        parents: &[N],
        board_of: impl Fn(&N) -> &Board<C, GROUPS, VIEWS>,
        budget: u32,
        steps: &mut Steps<Detail<VIEWS>>,
    ) -> usize {
        let Self { databases: Databases { pdbs, sources, .. }, pruning, views, .. } = self;
        let mut filler = steps.refill(parents.len() * 4);
        for (parent, board) in parents.iter().map(&board_of).enumerate() {
            // The view with the higher heuristic value is the likelier to rule a step out.
            let first_view = (0..VIEWS)
                .fold(0, |most, view| most.max(u16::from(board.h_values[view]) << 8 | view as u16))
                as u8;
            for (mv, state) in (*pruning.after(board.pruning_state)).into_iter().enumerate() {
                let detail = filler.push_if(state != DuplicatePruning::<4>::PRUNED, parent, mv);
                detail.from = sources[usize::from(board.hole) % ROOM][mv];
                // Beyond the edge there is no card, but then the step is not kept.
                detail.card = board.cards.card(usize::from(detail.from) % C::CELLS);
                detail.first_view = first_view;
            }
        }
        let looked_at = filler.pushed();
        drop(filler);
        for pass in 0..VIEWS {
            steps.update(
                #[inline(always)]
                |Step { parent, detail, .. }| {
                    let board = board_of(&parents[*parent as usize]);
                    let view = (pass ^ usize::from(detail.first_view)) % VIEWS;
                    let View { cell, group_of_card, pdbs: own } = &views[view];
                    let [from, to] =
                        [detail.from, board.hole].map(|it| cell[usize::from(it) % ROOM]);
                    let group = group_of_card[usize::from(detail.card) % ROOM];
                    let before = board.placings[view][usize::from(group)];
                    let pdb = own.start as u8 + group;
                    let (placing, site) =
                        pdbs[usize::from(pdb)].begin_move(before, from.into(), to.into());
                    let h_value = board.h_values[view];
                    detail.changes[pass] =
                        Change { placing, index: site as u32, hole: from, group, pdb, h_value };
                },
            );
            steps.update(
                #[inline(always)]
                |step| {
                    let Change { placing, index, hole, pdb, .. } = &mut step.detail.changes[pass];
                    *index = pdbs[usize::from(*pdb)].find_entry(
                        placing,
                        *index as usize,
                        usize::from(*hole),
                    ) as u32;
                },
            );
            steps.retain(
                #[inline(always)]
                |step| {
                    let Change { placing, index, pdb, h_value, .. } =
                        &mut step.detail.changes[pass];
                    *h_value = h_value.wrapping_add_signed(
                        pdbs[usize::from(*pdb)].end_move(placing, *index as usize),
                    );
                    u32::from(*h_value) <= budget
                },
            );
        }
        looked_at
    }
}
