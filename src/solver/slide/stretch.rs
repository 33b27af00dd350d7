//! A stretch of a solution, as a board of its own. A beam does better on that than on the whole,
//! since it is nearer to its goal.

use std::ops::Range;

use super::upright::Upright;
use crate::core::rng::SeededRng;

/// The shortest and the longest stretch, as shares of the solution.
const SHARES: Range<f32> = 0.3..0.7;

pub struct Stretch<'a> {
    solution: &'a [u8],
    moves: Range<usize>,
}

impl<'a> Stretch<'a> {
    /// A stretch that would reach past an end is pushed back, so the ends get their turns too.
    pub fn random(solution: &'a [u8], rng: &mut SeededRng) -> Self {
        let share = SHARES.start + rng.fraction() * (SHARES.end - SHARES.start);
        let length = (solution.len() as f32 * share) as usize;
        let last_start = solution.len() - length;
        let start = rng.below(last_start + length / 2 + 1).saturating_sub(length / 4);
        let start = start.min(last_start);
        Self { solution, moves: start..start + length }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The board that its moves solve, if the whole solves `board`.
    pub fn board(&self, board: &Upright) -> Upright {
        let start = board.after(&self.solution[..self.moves.start]);
        let end = board.after(&self.solution[..self.moves.end]);
        start.towards(&end)
    }

    /// The solution with `moves` in its place.
    pub fn replaced(&self, moves: &[u8]) -> Vec<u8> {
        [&self.solution[..self.moves.start], moves, &self.solution[self.moves.end..]].concat()
    }
}

/// From outside, stretches come into play only after many seconds.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::grid::Shape;
    use crate::core::puzzle::Puzzle;
    use crate::core::slide::Slide;
    use crate::solver::slide::by_hand;

    #[test]
    fn any_solution_of_a_stretch_can_take_its_place() {
        let mut rng = SeededRng::seeded(1);
        for size in ["6x6", "3x9", "7x4"].repeat(20) {
            let params = size.parse::<Shape>().unwrap().into();
            let board = Upright::of(&Slide::shuffled(&params, &mut rng));
            let solution = by_hand::solve(&board);
            let stretch = Stretch::random(&solution, &mut rng);
            let other = stretch.replaced(&by_hand::solve(&stretch.board(&board)));
            assert!(board.after(&other).is_solved(), "{size}");
        }
    }
}
