//! The slider's heuristic: additive pattern databases (Korf and Felner 2002). Each counts only the
//! moves of its own cards, so their sum is admissible.
//!
//! A symmetric goal is looked up in two *symmetries*: as it is, and mirrored in its main diagonal.
//! The heuristic is the greater of the two sums.

use std::array::from_fn;
use std::marker::PhantomData;
use std::sync::Arc;

use super::pdb::{Pdb, Placing};
use super::upright::{Frame, OFF_BOARD, Upright};
use super::{PROVABLE_CELLS, splits};
use crate::core::grid::Shape;
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{DuplicatePruning, Packed, Step, Steps, Tree};
use crate::solver::{Tables, tables};

/// Arrays by cell or by card have this size, so that a masked index needs no bounds check.
pub const ROOM: usize = 32;
/// Redundant sequences are pruned up to this length. Longer ones would slow the start more than
/// they speed up a usual search.
const PRUNED_LENGTH: usize = 8;

/// The tables of one shape, and all else that its searches share.
pub struct AdditivePdbs {
    pub frame: Frame,
    pdbs: Vec<Pdb>,
    sources: [[u8; 4]; ROOM],
    /// Its first states are the cells of the hole.
    pruning: DuplicatePruning<4>,
    symmetries: [Symmetry; 2],
}

struct Symmetry {
    cell: [u8; ROOM],
    group_of_card: [u8; ROOM],
}

impl AdditivePdbs {
    pub fn load(frame: Frame, kept: &Tables) -> Arc<Self> {
        kept.shared(format!("slide {} {}", frame.shape, frame.hole_home), || {
            let large = (frame == splits::CLASSIC).then(splits::large).and_then(|groups| {
                tables::fetch_if_built(&groups, kept).map(|tables| (groups, tables))
            });
            let (groups, tables) = large.unwrap_or_else(|| {
                let groups = splits::usual(frame);
                let tables = tables::fetch(&groups, kept);
                (groups, tables)
            });
            Self::new(
                frame,
                groups
                    .into_iter()
                    .zip(tables)
                    .map(|(group, table)| group.with_table(table))
                    .collect(),
            )
        })
    }

    fn new(frame: Frame, pdbs: Vec<Pdb>) -> Self {
        let shape = frame.shape;
        let symmetry = |mirrored: bool| {
            let cell = |cell: usize| {
                if mirrored && cell < shape.cells() { shape.mirror(cell) } else { cell }
            };
            let group = |home: usize| pdbs.iter().position(|pdb| pdb.homes >> cell(home) & 1 == 1);
            Symmetry {
                cell: from_fn(|it| cell(it) as u8),
                group_of_card: from_fn(|it| group(it).unwrap_or(0) as u8),
            }
        };
        let listed = frame.sources();
        let sources = from_fn(|hole| listed.get(hole).copied().unwrap_or([OFF_BOARD; 4]));
        let symmetries = [symmetry(false), symmetry(frame.is_symmetric())];
        Self { frame, pdbs, sources, pruning: learn_pruning(shape, &listed), symmetries }
    }

    pub fn groups(&self) -> usize {
        self.pdbs.len()
    }

    pub fn symmetries(&self) -> usize {
        if self.frame.is_symmetric() { 2 } else { 1 }
    }
}

fn learn_pruning(shape: Shape, sources: &[[u8; 4]]) -> DuplicatePruning<4> {
    // A beam may have dropped the twin of a pruned sequence, so it prunes only taking a move back.
    let longest = if shape.cells() <= PROVABLE_CELLS { PRUNED_LENGTH } else { 2 };
    let start = |hole: usize| (u128::of(0..shape.cells() as u8), hole as u8);
    let apply = |(cards, hole): (u128, u8), mv: usize| {
        let from = sources[usize::from(hole)][mv];
        (from != OFF_BOARD).then(|| (cards.swapped(from.into(), hole.into()), from))
    };
    DuplicatePruning::learn(
        &(0..shape.cells()).map(start).collect::<Vec<_>>(),
        longest,
        apply,
        |(_, hole)| hole.into(),
    )
}

#[derive(Clone, Copy)]
pub struct Board<C, const GROUPS: usize, const SYMMETRIES: usize> {
    /// By cell, the home of its card. The hole's cell holds 0.
    cards: C,
    placings: [[Placing; GROUPS]; SYMMETRIES],
    h_values: [u8; SYMMETRIES],
    pub hole: u8,
    pruning_state: u16,
}

impl<C: Packed, const GROUPS: usize, const SYMMETRIES: usize> Board<C, GROUPS, SYMMETRIES> {
    #[inline(always)]
    pub fn cards_after(&self, step: &Detail) -> C {
        self.cards ^ C::at(step.card, step.from.into()) ^ C::at(step.card, self.hole.into())
    }
}

/// What a move changes in one symmetry.
#[derive(Clone, Copy, Default)]
struct Change {
    placing: Placing,
    /// First of the site, and then of the entry.
    index: u32,
    hole: u8,
    group: u8,
    h_value: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// In the order in which the symmetries are looked up.
    changes: [Change; 2],
    first_symmetry: u8,
    pub card: u8,
    pub from: u8,
}

impl Detail {
    /// The heuristic values of the first `symmetries` symmetries after the step, added up.
    #[inline(always)]
    pub fn total(&self, symmetries: usize) -> u32 {
        self.changes[..symmetries].iter().map(|change| u32::from(change.h_value)).sum()
    }
}

/// [`AdditivePdbs`], with its sizes known to the compiler.
pub struct Lookups<'a, C, const GROUPS: usize, const SYMMETRIES: usize>(
    &'a AdditivePdbs,
    PhantomData<C>,
);

impl<'a, C: Packed, const GROUPS: usize, const SYMMETRIES: usize>
    Lookups<'a, C, GROUPS, SYMMETRIES>
{
    pub fn new(pdbs: &'a AdditivePdbs) -> Self {
        Self(pdbs, PhantomData)
    }

    pub fn root(&self, board: &Upright) -> Board<C, GROUPS, SYMMETRIES> {
        let AdditivePdbs { pdbs, symmetries, .. } = self.0;
        let placings = from_fn(|symmetry| {
            let seen = |cell: usize| usize::from(symmetries[symmetry].cell[cell]);
            let home_at: Vec<usize> =
                (0..board.homes.len()).map(|cell| seen(board.homes[seen(cell)].into())).collect();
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
                .map(|symmetry: [Placing; GROUPS]| symmetry.iter().map(|it| it.distance).sum()),
            placings,
            hole: board.hole() as u8,
            pruning_state: board.hole() as u16,
        }
    }
}

impl<C: Packed, const GROUPS: usize, const SYMMETRIES: usize> Tree
    for Lookups<'_, C, GROUPS, SYMMETRIES>
{
    type Node = Board<C, GROUPS, SYMMETRIES>;
    type Detail = Detail;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Detail>, child: &mut Self::Node) {
        child.cards = parent.cards_after(&step.detail);
        child.hole = step.detail.from;
        child.pruning_state = self.0.pruning.after(parent.pruning_state)[usize::from(step.mv) % 4];
        for (pass, change) in step.detail.changes[..SYMMETRIES].iter().enumerate() {
            let symmetry = (pass ^ usize::from(step.detail.first_symmetry)) % SYMMETRIES;
            child.placings[symmetry][usize::from(change.group)] = change.placing;
            child.h_values[symmetry] = change.h_value;
        }
    }
}

impl<C: Packed, const GROUPS: usize, const SYMMETRIES: usize> Heuristic
    for Lookups<'_, C, GROUPS, SYMMETRIES>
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
        steps: &mut Steps<Detail>,
    ) -> usize {
        self.steps_from(parents, |board| board, budget, steps)
    }
}

impl<C: Packed, const GROUPS: usize, const SYMMETRIES: usize> Lookups<'_, C, GROUPS, SYMMETRIES> {
    /// Each pass is a short loop, so that the processor has many of its rounds under way at once.
    #[inline(always)]
    pub fn steps_from<N>(
        &self,
        parents: &[N],
        board_of: impl Fn(&N) -> &Board<C, GROUPS, SYMMETRIES>,
        budget: u32,
        steps: &mut Steps<Detail>,
    ) -> usize {
        let AdditivePdbs { pdbs, pruning, symmetries, sources, .. } = self.0;
        let mut filler = steps.refill(parents.len() * 4);
        for (parent, board) in parents.iter().map(&board_of).enumerate() {
            // The symmetry with the higher heuristic value is the likelier to rule a step out.
            let first_symmetry = u8::from(board.h_values[SYMMETRIES - 1] > board.h_values[0]);
            for (mv, state) in (*pruning.after(board.pruning_state)).into_iter().enumerate() {
                let detail = filler.push_if(state != DuplicatePruning::<4>::PRUNED, parent, mv);
                detail.from = sources[usize::from(board.hole) % ROOM][mv];
                // Beyond the edge there is no card, but then the step is not kept.
                detail.card = board.cards.card(usize::from(detail.from) % C::CELLS);
                detail.first_symmetry = first_symmetry;
            }
        }
        let looked_at = filler.pushed();
        drop(filler);
        for pass in 0..SYMMETRIES {
            steps.update(
                #[inline(always)]
                |Step { parent, detail, .. }| {
                    let board = board_of(&parents[*parent as usize]);
                    let symmetry = (pass ^ usize::from(detail.first_symmetry)) % SYMMETRIES;
                    let Symmetry { cell, group_of_card } = &symmetries[symmetry];
                    let [from, to] =
                        [detail.from, board.hole].map(|it| cell[usize::from(it) % ROOM]);
                    let group = group_of_card[usize::from(detail.card) % ROOM];
                    let before = board.placings[symmetry][usize::from(group)];
                    let (placing, site) =
                        pdbs[usize::from(group)].begin_move(before, from.into(), to.into());
                    let h_value = board.h_values[symmetry];
                    detail.changes[pass] =
                        Change { placing, index: site as u32, hole: from, group, h_value };
                },
            );
            steps.update(
                #[inline(always)]
                |step| {
                    let Change { placing, index, hole, group, .. } = &mut step.detail.changes[pass];
                    *index = pdbs[usize::from(*group)].find_entry(
                        placing,
                        *index as usize,
                        usize::from(*hole),
                    ) as u32;
                },
            );
            steps.retain(
                #[inline(always)]
                |step| {
                    let Change { placing, index, group, h_value, .. } =
                        &mut step.detail.changes[pass];
                    *h_value = h_value.wrapping_add_signed(
                        pdbs[usize::from(*group)].end_move(placing, *index as usize),
                    );
                    u32::from(*h_value) <= budget
                },
            );
        }
        looked_at
    }
}
