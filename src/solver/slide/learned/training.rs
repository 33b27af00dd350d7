//! Learns the weights, from nothing but seeded random boards. `scripts/train` runs it.
//!
//! A narrow beam solves a board. At each depth, one of the boards that it kept proved to lead to
//! the goal, and the weights are nudged so that this one would have ranked higher. A better ranking
//! finds shorter solutions, which teach it more.

use std::fmt::Write;

use rayon::prelude::*;

use super::features::{self, Family};
use super::{Keys, Learned, Node, WEIGHTS};
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::slide::Slide;
use crate::solver::search::beam::Beam;
use crate::solver::search::{Deadline, Link};
use crate::solver::slide::manhattan;
use crate::solver::slide::upright::MOST_CELLS;
use crate::solver::slide::{PDB_CELLS, Tray, Upright};

const CAPACITY: usize = MOST_CELLS;
/// A score of this much makes a board `e` times less likely to be the one that leads to the goal.
const UNIT: f32 = 128.0;
const WIDTH: usize = 100;
/// A beam that is this many moves deep for each cell has gone astray, and teaches nothing.
const MOST_MOVES_A_CELL: usize = 30;
/// Each round takes one of these.
const SHAPES: &str = "5x5 6x6 6x6 7x7 7x7 7x7 8x8 10x10 3x10 4x8 5x9";
const ROUNDS: i32 = 5000;
const BOARDS_A_ROUND: usize = 8;
/// How far the first rounds move a weight, in units. Those of pairs add up, and so move less.
const PACE: f32 = 0.025;
const PACE_OF_PAIRS: f32 = 0.06 * PACE;

/// The boards that a beam kept at one depth.
struct Layer {
    nodes: Vec<Node<CAPACITY>>,
    links: Vec<Link>,
}

/// A weight, with the running means of its gradient and of that squared, as Adam keeps them.
#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    drift: f32,
    noise: f32,
}

impl Weight {
    fn nudge(&mut self, gradient: f32, pace: f32) {
        self.drift += 0.1 * (gradient - self.drift);
        self.noise += 0.001 * (gradient * gradient - self.noise);
        self.value -= pace * self.drift / (self.noise.sqrt() + 0.01);
    }
}

fn feature_count() -> usize {
    Family::Pair.at(Family::Pair.block().0, 0)
}

/// Enough for a beam to solve some boards: a card costs more the further it has to go.
fn first_guess() -> Vec<Weight> {
    let mut weights = vec![Weight::default(); feature_count()];
    let (rows, _) = Family::Travel.block();
    for x in 0..rows {
        for y in 0..=x {
            let guess = 0.4 * (x + y) as f32 + 0.1 * (x * x + y * y) as f32;
            weights[Family::Travel.at(x, y)].value = guess;
        }
    }
    weights
}

fn rounded(weights: &[Weight]) -> Vec<i16> {
    weights.iter().map(|weight| (weight.value * UNIT).round() as i16).collect()
}

fn train(shapes: &[Shape], rounds: i32) -> Vec<i16> {
    let all_keys: Vec<Keys> = shapes.iter().map(|&shape| Keys::new(shape)).collect();
    let mut weights = first_guess();
    let mut rng = SeededRng::seeded(1);
    for round in 1..=rounds {
        let keys = &all_keys[rng.below(all_keys.len())];
        let tree = Learned::new(keys, &rounded(&weights));
        let mut boards = Vec::new();
        for _ in 0..BOARDS_A_ROUND {
            boards.push(exercise(keys.shape, &mut rng));
        }
        let gradients: Vec<Vec<f32>> =
            boards.par_iter().filter_map(|board| lesson(&tree, board)).collect();

        // The pace falls to nothing, and at first makes up for means that start from 0.
        let easing = (1.0 - round as f32 / rounds as f32) * (1.0 - 0.999_f32.powi(round)).sqrt();
        for (index, weight) in weights.iter_mut().enumerate() {
            let pace = if index < Family::Pair.at(0, 0) { PACE } else { PACE_OF_PAIRS };
            weight.nudge(gradients.iter().map(|gradient| gradient[index]).sum(), easing * pace);
        }
    }
    rounded(&weights)
}

/// A shuffled board, or the end of a random walk of any length. Even the worst weights solve the
/// shortest walks, so there is always a lesson to lead back from a bad turn.
fn exercise(shape: Shape, rng: &mut SeededRng) -> Slide {
    if rng.one_in(3) {
        return Slide::shuffled(&shape.into(), rng);
    }
    let steps = (2 * shape.cells().pow(2)) as f32;
    let steps = steps.powf(rng.fraction()) as usize;
    // An odd number of steps cannot end on the goal.
    let odd_steps = steps | 1;
    let mut board = Slide::goal(&shape.into());
    for _ in 0..odd_steps {
        board = board.step_back(rng);
    }
    board
}

/// The solution that a beam finds, and its layers from the root on.
fn solve(tree: &Learned<CAPACITY>, board: &Slide) -> Option<(Vec<u8>, Vec<Layer>)> {
    let root = tree.root(&Upright::of(board));
    let longest = MOST_MOVES_A_CELL * board.shape().cells();
    let mut beam = Beam { width: WIDTH, longest, deadline: Deadline::never(), nodes: 0 };
    let mut layers = vec![Layer { nodes: vec![root], links: Vec::new() }];
    let moves = beam.search(tree, root, &mut |nodes, links| {
        layers.push(Layer { nodes: nodes.to_vec(), links: links.to_vec() });
    })?;
    Some((moves, layers))
}

/// The gradient of the surprise, summed over all depths, at which board led to the goal.
fn lesson(tree: &Learned<CAPACITY>, board: &Slide) -> Option<Vec<f32>> {
    let (moves, layers) = solve(tree, board)?;
    let mut winners = vec![0];
    for (layer, mv) in layers[1..].iter().zip(moves) {
        let is_next = |link: &Link| Some(&link.parent()) == winners.last() && link.mv() == mv;
        winners.push(layer.links.iter().position(is_next)?);
    }
    // A score is the sum of the changes on the way to it, so each move answers for all that
    // follows.
    let mut gradient = vec![0.0; feature_count()];
    let mut inherited = vec![0.0; layers.last()?.nodes.len()];
    for ([above, layer], &winner) in layers.array_windows().zip(&winners[1..]).rev() {
        inherited[winner] += 1.0;
        let mut handed_up = vec![0.0; above.nodes.len()];
        for (index, chance) in chances(&layer.nodes).into_iter().enumerate() {
            let parent = layer.links[index].parent();
            let blame = inherited[index] - chance;
            handed_up[parent] += blame;
            add_move(tree.keys, &above.nodes[parent], &layer.nodes[index], blame, &mut gradient);
        }
        inherited = handed_up;
    }
    Some(gradient)
}

/// How likely the scores make it that each board is the one to lead to the goal.
fn chances(nodes: &[Node<CAPACITY>]) -> Vec<f32> {
    let best = nodes.iter().map(|node| node.marks.score).min().unwrap_or(0);
    let odds = |node: &Node<CAPACITY>| ((node.marks.score - best) as f32 / -UNIT).exp();
    let all: f32 = nodes.iter().map(odds).sum();
    nodes.iter().map(|node| odds(node) / all).collect()
}

/// Adds `amount` for each feature that a move brings, and takes it for each that the move ends.
fn add_move(
    keys: &Keys,
    before: &Node<CAPACITY>,
    after: &Node<CAPACITY>,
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

fn as_source(weights: &[i16]) -> Result<String, std::fmt::Error> {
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

fn shapes(names: &str) -> Vec<Shape> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
#[ignore = "is run by scripts/train"]
fn write_the_weights() {
    if let Some(path) = std::env::var_os("WRITE_WEIGHTS_TO") {
        let weights = train(&shapes(SHAPES), ROUNDS);
        std::fs::write(path, as_source(&weights).unwrap()).unwrap();
    }
}

/// The length of some solutions, as a multiple of the Manhattan distance, if the beam finds them
/// all.
fn detour(shape: Shape, weights: &[i16], boards: usize) -> Option<f32> {
    let keys = Keys::new(shape);
    let tree = Learned::new(&keys, weights);
    let mut rng = SeededRng::seeded(2);
    let mut moves = 0;
    let mut distance = 0;
    for _ in 0..boards {
        let board = Slide::shuffled(&shape.into(), &mut rng);
        let (solution, _) = solve(&tree, &board)?;
        moves += solution.len();
        distance += manhattan::distance(&Upright::of(&board));
    }
    Some(moves as f32 / distance as f32)
}

#[test]
fn a_little_training_shortens_the_solutions() {
    let shape = shapes("5x5")[0];
    let untrained = detour(shape, &rounded(&first_guess()), 30).unwrap();
    let trained = detour(shape, &train(&[shape], 100), 30).unwrap();
    assert!(trained < 0.9 * untrained, "{trained} against {untrained}");
}

#[test]
fn with_the_stored_weights_a_narrow_beam_solves_every_large_shape_well() {
    assert_eq!(WEIGHTS.len(), feature_count());
    for tray @ Tray { shape, .. } in Tray::all() {
        if tray == Tray::with_hole_last(shape) && shape.cells() > PDB_CELLS {
            let detour = detour(shape, WEIGHTS, 4);
            assert!(detour.is_some_and(|ratio| ratio < 2.2), "{shape}: {detour:?}");
        }
    }
}
