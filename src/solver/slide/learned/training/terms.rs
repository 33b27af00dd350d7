//! The training of the terms for cards, pairs and the hole.

use std::fmt::Write;

use super::{Curriculum, Layer, Lesson, UNIT, Weight};
use crate::solver::slide::learned::features::{self, Family};
use crate::solver::slide::learned::{Keys, Node};

/// How far the first rounds move a weight, in units. Those of pairs add up, and so move less.
const PACE: f32 = 0.025;
const PACE_OF_PAIRS: f32 = 0.06 * PACE;
pub const CURRICULUM: Curriculum = Curriculum {
    shapes: "5x5 6x6 6x6 7x7 7x7 7x7 8x8 10x10 3x10 4x8 5x9",
    rounds: 5000,
    shuffle_one_in: 3,
    has_inverses: false,
};

pub fn feature_count() -> usize {
    Family::Pair.at(Family::Pair.block().0, 0)
}

/// Enough for a beam to solve some boards: a card costs more the further it has to go.
pub fn first_guess() -> Vec<Weight> {
    let mut weights = vec![Weight::default(); feature_count()];
    let (rows, _) = Family::Travel.block();
    for x in 0..rows {
        for y in 0..=x {
            let guess = 0.4 * (x + y) as f32 + 0.1 * (x * x + y * y) as f32;
            weights[Family::Travel.at(x, y)].value = guess;
        }
    }
    for (index, weight) in weights.iter_mut().enumerate() {
        weight.pace = if index < Family::Pair.at(0, 0) { PACE } else { PACE_OF_PAIRS };
        weight.scale = UNIT;
    }
    weights
}

/// A score is the sum of the changes on the way to it, so each move answers for all that follows.
pub fn gradient<const CAPACITY: usize, const CHANNELS: usize>(
    keys: &Keys,
    lesson: &Lesson<CAPACITY, CHANNELS>,
) -> Vec<f32> {
    let mut gradient = vec![0.0; feature_count()];
    let mut inherited = vec![0.0; lesson.last_width()];
    for (above, Layer { nodes, links }, blames) in lesson.steps_back() {
        let mut handed_up = vec![0.0; above.len()];
        for (index, link) in links.iter().enumerate() {
            let blame = inherited[index] + blames[index];
            handed_up[link.parent()] += blame;
            add_move(keys, &above[link.parent()], &nodes[index], blame, &mut gradient);
        }
        inherited = handed_up;
    }
    gradient
}

/// Adds `amount` for each feature that a move brings, and takes it for each that the move ends.
fn add_move<const CAPACITY: usize, const CHANNELS: usize>(
    keys: &Keys,
    before: &Node<CAPACITY, CHANNELS>,
    after: &Node<CAPACITY, CHANNELS>,
    amount: f32,
    sums: &mut [f32],
) {
    let from = usize::from(after.marks.hole);
    let to = usize::from(before.marks.hole);
    let home = keys.home(before.keys[from]);
    for (cell, hole, amount) in [(from, to, -amount), (to, from, amount)] {
        for feature in features::of_card_and_hole(keys.shape, home, cell, hole) {
            sums[feature] += amount;
        }
        let pairs = &keys.pair_features()[usize::from(keys.highest() - keys.of(home, cell))..];
        for other in (0..keys.shape.cells()).filter(|&other| other != from && other != to) {
            sums[usize::from(pairs[usize::from(before.keys[other])])] += amount;
        }
    }
}

pub fn as_source(weights: &[i16]) -> Result<String, std::fmt::Error> {
    let mut text = "// Written by scripts/train.\n[\n".to_owned();
    for family in Family::ALL {
        let (rows, columns) = family.block();
        writeln!(text, "// {family:?}")?;
        for row in weights[family.at(0, 0)..].chunks(columns).take(rows) {
            for weight in row {
                write!(text, "{weight:5},")?;
            }
            text.push('\n');
        }
    }
    Ok(text + "]\n")
}
