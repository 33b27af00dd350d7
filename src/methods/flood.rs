//! The fewest steps for a stage, if finished pieces may move and come back.
//!
//! A method leaves them alone, but a player need not, and is often quicker for it. So all pieces
//! that matter are searched here, breadth first, for a way that is shorter than a known one.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::route::Cycle;
use crate::core::form::Piece;

/// A search keeps so many layouts, divided by the square of the board's cells. A larger board has
/// both larger layouts and more stages, so this bounds the work for a whole game.
const BUDGET: usize = 250_000_000;

/// What lies in each cell. Pieces that need not be told apart have the same number.
pub type Layout = Box<[Piece]>;

/// Gives the moves that can be made on a layout.
pub type Moves<'a, M> = &'a dyn Fn(&[Piece]) -> &'a [Cycle<M>];

/// All layouts within some steps of a few sources.
pub struct Flood<'a, M> {
    moves: Moves<'a, M>,
    /// The layouts, the nearest first.
    reached: IndexSet<Layout, FxBuildHasher>,
    /// The index of the first of those that are farthest away.
    edge: usize,
    most_layouts: usize,
}

/// What came of taking a flood one step further.
enum Spread {
    Arrived,
    NotYet,
    OverBudget,
}

impl<'a, M> Flood<'a, M> {
    pub fn new(sources: Vec<Layout>, moves: Moves<'a, M>) -> Self {
        let most_layouts = BUDGET / sources[0].len().pow(2);
        Self { moves, reached: sources.into_iter().collect(), edge: 0, most_layouts }
    }

    /// The fewest steps to a layout that `is_goal`. It is `known` if no way is shorter than that,
    /// or if the budget runs out.
    pub fn steps_until(mut self, is_goal: impl Fn(&[Piece]) -> bool, known: u32) -> u32 {
        for steps in 1..known {
            match self.spread(&is_goal, steps + 1 == known) {
                Spread::Arrived => return steps,
                Spread::NotYet => {}
                Spread::OverBudget => break,
            }
        }
        known
    }

    /// Like [`Self::steps_until`], for goals that can be listed: `backward` spreads from those, by
    /// the inverse moves. Each side then has to go only half the way.
    pub fn steps_to_meet(mut self, mut backward: Self, known: u32) -> u32 {
        for steps in 1..known {
            let (smaller, larger) = if self.edge_size() <= backward.edge_size() {
                (&mut self, &backward)
            } else {
                (&mut backward, &self)
            };
            match smaller.spread(&|layout| larger.reached.contains(layout), steps + 1 == known) {
                Spread::Arrived => return steps,
                Spread::NotYet => {}
                Spread::OverBudget => break,
            }
        }
        known
    }

    fn edge_size(&self) -> usize {
        self.reached.len() - self.edge
    }

    /// Goes one step further. The layouts of the last step are not kept, as nothing follows them.
    fn spread(&mut self, is_goal: &dyn Fn(&[Piece]) -> bool, is_last: bool) -> Spread {
        let edge = self.edge..self.reached.len();
        self.edge = edge.end;
        let mut next = self.reached[0].clone();
        for index in edge {
            for cycle in (self.moves)(&self.reached[index]) {
                next.copy_from_slice(&self.reached[index]);
                cycle.apply(&mut next);
                if is_goal(&next) {
                    return Spread::Arrived;
                }
                if !is_last && !self.reached.contains(&next) {
                    self.reached.insert(next.clone());
                }
            }
            if self.reached.len() > self.most_layouts {
                return Spread::OverBudget;
            }
        }
        Spread::NotYet
    }
}
