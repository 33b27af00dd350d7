//! The tree of one end, when both ends share an iteration.
//!
//! The end that goes first searches its side of the [`Cut`], and *notes* every board there. The other
//! end then *asks*: it searches its own side, and beyond that only boards that may have been noted.
//!
//! No shortest solution is lost. The noting end reaches each of its boards beyond the cut, since the
//! first shortest way to a board survives duplicate pruning, and stays within the cut if any does. A
//! false claim of the notes costs a few nodes and nothing more, since the asking end only ever finds
//! real moves.

use std::array::from_fn;

use super::cut::Cut;
use crate::solver::search::beam::mix;
use crate::solver::search::{DuplicatePruning, Filter, Heuristic, Successor, Successors, Tree};
use crate::solver::slide::PDB_CELLS;
use crate::solver::slide::additive::{self, Additive};
use crate::solver::slide::blocks::CAPACITY;
use crate::solver::slide::groupings::MOST_GROUPS;
use crate::solver::slide::partition::Partition;
use crate::solver::slide::pdb::{CardMove, Pdb, Tracker};
use crate::solver::slide::upright::{MOVES, Upright};

pub const VIEWS: usize = 2;

/// One end of a board, with the tables for a search from there.
pub struct Outlook<'a, D> {
    /// The board to solve: the original or its inverse.
    pub board: &'a Upright,
    /// The tables of the distance to the other end.
    pub ahead: &'a Partition<D>,
    /// The tables of the distance back to this end.
    pub behind: &'a Partition<D>,
    /// For the home of each card, a name that it has from both ends.
    pub names: &'a [u8],
    pub pruning: &'a DuplicatePruning<MOVES>,
}

/// What an end does in an iteration.
#[derive(Clone)]
pub struct Task<'a> {
    pub role: Role<'a>,
    pub threshold: u32,
    pub cut: Cut,
}

#[derive(Clone, Copy)]
pub enum Role<'a> {
    /// It only shows the shape of the tree.
    Sampled,
    Noting(Filter<'a>),
    Asking(Filter<'a>),
}

#[derive(Clone, Copy)]
pub struct Node<P> {
    ahead: additive::Board<P, PDB_CELLS, MOST_GROUPS, VIEWS>,
    placings_behind: [[P; MOST_GROUPS]; VIEWS],
    key: u64,
    h_values_behind: [u8; VIEWS],
    /// The moves that a child must have to spare, or else it is surely beyond the cut.
    reserve: u8,
}

impl<P> Node<P> {
    /// The heuristic value back to the root.
    pub fn behind(&self) -> u32 {
        self.h_values_behind[0].max(self.h_values_behind[1]).into()
    }
}

/// What a move changes besides the heuristic ahead. Its arrays are by view.
#[derive(Clone, Copy, Default)]
pub struct Behind<L> {
    key: u64,
    lookups: [L; VIEWS],
    h_values: [u8; VIEWS],
    reserve: u8,
    may_be_noted: bool,
}

type Detail<L> = additive::Detail<L, VIEWS, Behind<L>>;

pub struct CutTree<'a, D: Pdb> {
    ahead: Additive<'a, D, PDB_CELLS, MOST_GROUPS, VIEWS>,
    /// By card, then view: its tracker and its group in the tables back to the root.
    trackers: [[(D::Tracker<'a>, u8); VIEWS]; CAPACITY],
    /// By card, then cell: a random number. The key of a board combines those of its cards.
    keys: [[u64; CAPACITY]; CAPACITY],
    task: Task<'a>,
    pub root: Node<D::Placing>,
}

impl<'a, D: Pdb> CutTree<'a, D> {
    pub fn new(outlook: &Outlook<'a, D>, task: Task<'a>) -> Self {
        let &Outlook { board, behind, names, pruning, .. } = outlook;
        let ahead = Additive::new(outlook.ahead, pruning);
        // To the tables behind, the home of a card is the cell that it has at the root.
        let inverse = board.inverse();
        let cells_at_root: [u8; CAPACITY] = inverse.padded_homes();
        let trackers = cells_at_root.map(|cell| from_fn(|view| behind.tracker(view, cell.into())));
        let mut keys = [[0; CAPACITY]; CAPACITY];
        for (keys, &name) in keys.iter_mut().zip(names) {
            *keys = from_fn(|cell| mix((usize::from(name) * CAPACITY + cell) as u128));
        }

        let mut root = Node {
            ahead: ahead.root(board),
            placings_behind: Default::default(),
            key: board.cards().fold(0, |key, (cell, card)| key ^ keys[card][cell]),
            h_values_behind: [0; VIEWS],
            reserve: 0,
        };
        if let Role::Noting(_) = task.role {
            // The asking end may come by way of either mirror image.
            root.ahead.allow_all_moves();
        }
        for (view, placings) in root.placings_behind.iter_mut().enumerate() {
            for (group, placing) in placings[..behind.groups()].iter_mut().enumerate() {
                (*placing, _) = behind.look_up(view, group, &inverse.solved());
            }
        }
        Self { ahead, trackers, keys, task, root }
    }

    #[inline(always)]
    fn key_after(&self, key: u64, detail: &Detail<D::Lookup>) -> u64 {
        let keys = &self.keys[detail.card()];
        key ^ keys[usize::from(detail.from) % CAPACITY] ^ keys[usize::from(detail.to) % CAPACITY]
    }

    /// Lists the successors for an end that keeps to its side of the cut.
    #[inline(always)]
    fn list_within(
        &self,
        parents: &[Node<D::Placing>],
        budget: u32,
        successors: &mut Successors<Detail<D::Lookup>>,
    ) -> usize {
        let generated = self.ahead.successors_by_parent(
            parents,
            |node| &node.ahead,
            |parent| budget.saturating_sub(parents[parent].reserve.into()),
            successors,
        );
        successors.update(
            #[inline(always)]
            |Successor { parent, detail, .. }| {
                detail.extra.key = self.key_after(parents[*parent as usize].key, detail);
                detail.extra.may_be_noted = false;
            },
        );
        generated
    }

    /// Lists the successors for an end that crosses the cut where the `notes` allow it.
    #[inline(always)]
    fn list_asking(
        &self,
        notes: Filter,
        parents: &[Node<D::Placing>],
        budget: u32,
        successors: &mut Successors<Detail<D::Lookup>>,
    ) -> usize {
        let generated =
            self.ahead.successors_by_parent(parents, |node| &node.ahead, |_| budget, successors);
        successors.update(
            #[inline(always)]
            |Successor { parent, detail, .. }| {
                detail.extra.key = self.key_after(parents[*parent as usize].key, detail);
                notes.prefetch(detail.extra.key);
            },
        );
        successors.retain(
            #[inline(always)]
            |Successor { parent, detail, .. }| {
                let reserve = u32::from(parents[*parent as usize].reserve);
                detail.extra.may_be_noted = notes.may_hold(detail.extra.key);
                (detail.highest() + reserve <= budget) | detail.extra.may_be_noted
            },
        );
        generated
    }

    /// Starts the look-ups back to the root.
    #[inline(always)]
    fn begin_lookups(
        &self,
        parents: &[Node<D::Placing>],
        successors: &mut Successors<Detail<D::Lookup>>,
    ) {
        successors.update(
            #[inline(always)]
            |Successor { parent, mv, detail }| {
                let parent = &parents[*parent as usize];
                let card_move =
                    CardMove { mv: (*mv).into(), from: detail.from.into(), to: detail.to.into() };
                for (view, (tracker, group)) in self.trackers[detail.card()].iter().enumerate() {
                    let placing = parent.placings_behind[view][usize::from(*group) % MOST_GROUPS];
                    detail.extra.lookups[view] = tracker.begin(placing, card_move);
                }
                detail.extra.h_values = parent.h_values_behind;
            },
        );
        if D::IS_INDIRECT {
            successors.update(
                #[inline(always)]
                |Successor { detail, .. }| {
                    for (view, (tracker, _)) in self.trackers[detail.card()].iter().enumerate() {
                        tracker.locate(&mut detail.extra.lookups[view], detail.from.into());
                    }
                },
            );
        }
    }

    /// Ends the look-ups, and drops the successors that are beyond the cut and were not noted.
    #[inline(always)]
    fn prune_beyond_cut(&self, budget: u32, successors: &mut Successors<Detail<D::Lookup>>) {
        let depth = self.task.threshold - budget;
        successors.retain(
            #[inline(always)]
            |Successor { detail, .. }| {
                for (view, (tracker, _)) in self.trackers[detail.card()].iter().enumerate() {
                    let Behind { lookups, h_values, .. } = &mut detail.extra;
                    let fell = tracker.finish(&mut lookups[view], detail.from.into());
                    h_values[view] = h_values[view] + 1 - 2 * u8::from(fell);
                }
                let behind = detail.extra.h_values[0].max(detail.extra.h_values[1]);
                let waste = (depth - u32::from(behind)) as usize / 2;
                let reserve = self.task.cut.least_spare(waste).saturating_mul(2);
                detail.extra.reserve = reserve;
                (detail.highest() + u32::from(reserve) <= budget) | detail.extra.may_be_noted
            },
        );
    }
}

impl<D: Pdb> Tree for CutTree<'_, D> {
    type Node = Node<D::Placing>;
    type Detail = Detail<D::Lookup>;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &Self::Node,
        successor: &Successor<Self::Detail>,
        child: &mut Self::Node,
    ) {
        self.ahead.move_card(&parent.ahead, successor, &mut child.ahead);
        let Behind { key, lookups, h_values, reserve, .. } = successor.detail.extra;
        for (view, (_, group)) in self.trackers[successor.detail.card()].iter().enumerate() {
            child.placings_behind[view][usize::from(*group) % MOST_GROUPS] = lookups[view].into();
        }
        child.key = key;
        child.h_values_behind = h_values;
        child.reserve = reserve;
    }
}

impl<D: Pdb> Heuristic for CutTree<'_, D> {
    const STRIDE: u32 = 2;
    const FULL_BATCH: usize = 128;

    fn heuristic(&self, node: &Self::Node) -> u32 {
        self.ahead.heuristic(&node.ahead)
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[Self::Node],
        budget: u32,
        successors: &mut Successors<Self::Detail>,
    ) -> usize {
        let role = self.task.role;
        if let Role::Noting(notes) = role {
            for parent in parents {
                notes.prefetch(parent.key);
            }
        }
        let generated = match role {
            Role::Asking(notes) => self.list_asking(notes, parents, budget, successors),
            Role::Noting(_) | Role::Sampled => self.list_within(parents, budget, successors),
        };
        self.begin_lookups(parents, successors);
        if let Role::Noting(notes) = role {
            for parent in parents {
                notes.note(parent.key);
            }
            if budget == 0 {
                // A solution would end the search before all notes are made.
                successors.retain(|_| false);
            }
        }
        self.prune_beyond_cut(budget, successors);
        generated
    }
}
