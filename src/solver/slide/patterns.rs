//! The slider as the searches see it, judged by additive pattern tables.
//!
//! A square board is looked up in two *views*: as it is, and mirrored in its main diagonal.

use std::array::from_fn;
use std::marker::PhantomData;
use std::sync::Arc;

use super::packed::Packed;
use super::table::{Pattern, Placing};
use super::{OFF_BOARD, PROVABLE_CELLS, sources, splits};
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::slide::{HOLE, Slide};
use crate::solver::search::ida::Bounded;
use crate::solver::search::{Automaton, Step, Steps, Tree};
use crate::solver::{Tables, tables};

/// Arrays by cell or by card have this size, so that a masked index needs no bounds check.
pub const ROOM: usize = 32;
/// Redundant sequences are pruned up to this length. Longer ones would slow the start more than
/// they speed up a usual search.
const PRUNED_LENGTH: usize = 8;

/// The tables of one shape, and all else that its searches share.
pub struct Patterns {
    pub shape: Shape,
    patterns: Vec<Pattern>,
    sources: [[u8; 4]; ROOM],
    /// Its first states are the cells of the hole.
    pruning: Automaton<4>,
    views: [View; 2],
}

struct View {
    cell: [u8; ROOM],
    group_of_card: [u8; ROOM],
}

impl Patterns {
    pub fn load(shape: Shape, kept: &Tables) -> Arc<Self> {
        kept.shared(format!("slide {shape}"), || {
            let large = (shape == Shape::CLASSIC).then(splits::large).and_then(|groups| {
                tables::fetch_if_built(&groups, kept).map(|tables| (groups, tables))
            });
            let (groups, tables) = large.unwrap_or_else(|| {
                let groups = splits::usual(shape);
                let tables = tables::fetch(&groups, kept);
                (groups, tables)
            });
            Self::new(
                shape,
                groups
                    .into_iter()
                    .zip(tables)
                    .map(|(group, table)| group.with_table(table))
                    .collect(),
            )
        })
    }

    fn new(shape: Shape, patterns: Vec<Pattern>) -> Self {
        let view = |mirrored: bool| {
            let cell = |cell: usize| {
                if mirrored && cell < shape.cells() { shape.mirror(cell) } else { cell }
            };
            let group = |card: usize| {
                let home = cell(card.checked_sub(1)?);
                patterns.iter().position(|pattern| pattern.homes >> home & 1 == 1)
            };
            View {
                cell: from_fn(|it| cell(it) as u8),
                group_of_card: from_fn(|it| group(it).unwrap_or(0) as u8),
            }
        };
        let listed = sources(shape);
        let sources = from_fn(|hole| listed.get(hole).copied().unwrap_or([OFF_BOARD; 4]));
        let views = [view(false), view(shape.width() == shape.height())];
        Self { shape, patterns, sources, pruning: learn_pruning(shape, &listed), views }
    }

    pub fn groups(&self) -> usize {
        self.patterns.len()
    }

    pub fn views(&self) -> usize {
        if self.shape.width() == self.shape.height() { 2 } else { 1 }
    }
}

fn learn_pruning(shape: Shape, sources: &[[u8; 4]]) -> Automaton<4> {
    // A beam may have dropped the twin of a pruned sequence, so it prunes only taking a move back.
    let longest = if shape.cells() <= PROVABLE_CELLS { PRUNED_LENGTH } else { 2 };
    let start = |hole: usize| {
        let cards = (0..shape.cells()).filter(|&cell| cell != hole);
        (cards.fold(0, |cards, cell| cards ^ u128::at(cell as u8 + 1, cell)), hole as u8)
    };
    let apply = |(cards, hole): (u128, u8), mv: usize| {
        let from = sources[usize::from(hole)][mv];
        (from != OFF_BOARD).then(|| (cards.slid(from.into(), hole.into()), from))
    };
    Automaton::learn(
        &(0..shape.cells()).map(start).collect::<Vec<_>>(),
        longest,
        apply,
        |(_, hole)| hole.into(),
    )
}

#[derive(Clone, Copy)]
pub struct Board<C, const GROUPS: usize, const VIEWS: usize> {
    cards: C,
    placings: [[Placing; GROUPS]; VIEWS],
    estimates: [u8; VIEWS],
    pub hole: u8,
    pruning_state: u16,
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Board<C, GROUPS, VIEWS> {
    #[inline(always)]
    pub fn cards_after(&self, step: &Detail) -> C {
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
    estimate: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// In the order in which the views are looked up.
    changes: [Change; 2],
    first_view: u8,
    pub card: u8,
    pub from: u8,
}

impl Detail {
    /// The estimates of the first `views` views after the step, added up.
    #[inline(always)]
    pub fn total(&self, views: usize) -> u32 {
        self.changes[..views].iter().map(|change| u32::from(change.estimate)).sum()
    }
}

/// [`Patterns`], with its sizes known to the compiler.
pub struct Lookups<'a, C, const GROUPS: usize, const VIEWS: usize>(&'a Patterns, PhantomData<C>);

impl<'a, C: Packed, const GROUPS: usize, const VIEWS: usize> Lookups<'a, C, GROUPS, VIEWS> {
    pub fn new(patterns: &'a Patterns) -> Self {
        Self(patterns, PhantomData)
    }

    pub fn root(&self, board: &Slide) -> Board<C, GROUPS, VIEWS> {
        let Patterns { shape, patterns, views, .. } = self.0;
        let placings = from_fn(|view| {
            let seen = |cell: usize| usize::from(views[view].cell[cell]);
            let home_at: Vec<usize> = (0..shape.cells())
                .map(|cell| seen(Slide::home(*shape, board.pieces()[seen(cell)])))
                .collect();
            from_fn(|group| {
                patterns
                    .get(group)
                    .map(|it| it.placing(&home_at, seen(board.hole())))
                    .unwrap_or_default()
            })
        });
        let cards = board.pieces().iter().enumerate();
        Board {
            cards: cards.fold(C::from(HOLE), |cards, (cell, &card)| cards ^ C::at(card, cell)),
            estimates: placings
                .map(|view: [Placing; GROUPS]| view.iter().map(|it| it.distance).sum()),
            placings,
            hole: board.hole() as u8,
            pruning_state: board.hole() as u16,
        }
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Tree for Lookups<'_, C, GROUPS, VIEWS> {
    type Node = Board<C, GROUPS, VIEWS>;
    type Detail = Detail;

    #[inline(always)]
    fn make_step(&self, parent: &Self::Node, step: &Step<Detail>, child: &mut Self::Node) {
        child.cards = parent.cards_after(&step.detail);
        child.hole = step.detail.from;
        child.pruning_state = self.0.pruning.after(parent.pruning_state)[usize::from(step.mv) % 4];
        for (pass, change) in step.detail.changes[..VIEWS].iter().enumerate() {
            let view = (pass ^ usize::from(step.detail.first_view)) % VIEWS;
            child.placings[view][usize::from(change.group)] = change.placing;
            child.estimates[view] = change.estimate;
        }
    }
}

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Bounded for Lookups<'_, C, GROUPS, VIEWS> {
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 128;

    fn estimate(&self, board: &Self::Node) -> u32 {
        board.estimates.into_iter().max().unwrap_or(0).into()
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

impl<C: Packed, const GROUPS: usize, const VIEWS: usize> Lookups<'_, C, GROUPS, VIEWS> {
    /// Each pass is a short loop, so that the processor has many of its rounds under way at once.
    #[inline(always)]
    pub fn steps_from<N>(
        &self,
        parents: &[N],
        board_of: impl Fn(&N) -> &Board<C, GROUPS, VIEWS>,
        budget: u32,
        steps: &mut Steps<Detail>,
    ) -> usize {
        let Patterns { patterns, pruning, views, sources, .. } = self.0;
        let mut filler = steps.refill(parents.len() * 4);
        for (parent, board) in parents.iter().map(&board_of).enumerate() {
            // The view with the higher estimate is the likelier to rule a step out.
            let first_view = u8::from(board.estimates[VIEWS - 1] > board.estimates[0]);
            for (mv, state) in pruning.after(board.pruning_state).into_iter().enumerate() {
                let detail = filler.push_if(state != Automaton::<4>::PRUNED, parent, mv);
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
                    let View { cell, group_of_card } = &views[view];
                    let [from, to] =
                        [detail.from, board.hole].map(|it| cell[usize::from(it) % ROOM]);
                    let group = group_of_card[usize::from(detail.card) % ROOM];
                    let before = board.placings[view][usize::from(group)];
                    let (placing, site) =
                        patterns[usize::from(group)].begin_move(before, from.into(), to.into());
                    let estimate = board.estimates[view];
                    detail.changes[pass] =
                        Change { placing, index: site as u32, hole: from, group, estimate };
                },
            );
            steps.update(
                #[inline(always)]
                |step| {
                    let Change { placing, index, hole, group, .. } = &mut step.detail.changes[pass];
                    *index = patterns[usize::from(*group)].find_entry(
                        placing,
                        *index as usize,
                        usize::from(*hole),
                    ) as u32;
                },
            );
            steps.retain(
                #[inline(always)]
                |step| {
                    let Change { placing, index, group, estimate, .. } =
                        &mut step.detail.changes[pass];
                    *estimate = estimate.wrapping_add_signed(
                        patterns[usize::from(*group)].end_move(placing, *index as usize),
                    );
                    u32::from(*estimate) <= budget
                },
            );
        }
        looked_at
    }
}
