//! Near the goal, the shortest way is easier to follow than a method that would go a long way round.

use rustc_hash::FxHashSet;

use super::stage::{Planner, Stage, stages};
use crate::core::puzzle::Puzzle;
use crate::core::text::{Numerals, count};

/// The short `way` to the goal as one stage, if there is one that beats the `planner`. Otherwise it
/// is the planner's next stage.
pub fn or_else<P: Puzzle>(
    board: &P,
    way: Option<Vec<P::Move>>,
    planner: Planner<P>,
    numerals: Numerals,
) -> Option<Stage<P>> {
    let planned = planner(board, numerals)?;
    let Some(way) = way else {
        return Some(planned);
    };
    let params = board.params();
    let steps = P::steps(&params, way.iter().copied());
    let mut long_way = Vec::new();
    for stage in stages(board, planner, numerals) {
        long_way.extend(stage.moves());
    }
    if P::steps(&params, long_way) <= steps {
        return Some(planned);
    }
    let mut stage = Stage::new(board, planned.lesson, "The short way");
    let sentence =
        format!("Leave the method: the goal can be reached in {}.", count(steps, "move"));
    stage.step(sentence, &[], way);
    Some(stage)
}

/// A search for a shortest way of a few steps, breadth first.
pub struct Search<'a, P: Puzzle> {
    /// Every move of the variant. Those that a board refuses are passed over.
    pub moves: &'a [P::Move],
    pub most_steps: usize,
    /// A lower bound on the steps from a board to the goal.
    pub least_steps: &'a dyn Fn(&P) -> usize,
}

/// A board, and the moves that led to it.
#[derive(Clone)]
struct Trail<P: Puzzle> {
    board: P,
    moves: Vec<P::Move>,
}

impl<P: Puzzle> Search<'_, P> {
    /// A shortest way from `start` to the goal, if one is within reach.
    pub fn from(&self, start: &P) -> Option<Vec<P::Move>> {
        if (self.least_steps)(start) > self.most_steps {
            return None;
        }
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut edge = vec![Trail { board: start.clone(), moves: Vec::new() }];
        for steps_left in (0..self.most_steps).rev() {
            for trail in std::mem::take(&mut edge) {
                for next in self.one_step_on(&trail) {
                    let least = (self.least_steps)(&next.board);
                    if least == 0 && next.board.is_solved() {
                        return Some(next.moves);
                    }
                    if least <= steps_left && seen.insert(next.board.clone()) {
                        edge.push(next);
                    }
                }
            }
        }
        None
    }

    /// The trails that are one step longer. A step is a move, or several alike that count as one.
    fn one_step_on(&self, trail: &Trail<P>) -> Vec<Trail<P>> {
        let params = trail.board.params();
        let mut longer = Vec::new();
        for &mv in self.moves {
            let mut next = trail.clone();
            while next.board.apply(mv).is_ok() {
                next.moves.push(mv);
                longer.push(next.clone());
                if !P::continues_step(&params, mv, mv) {
                    break;
                }
            }
        }
        longer
    }
}
