//! Learns the weights, from nothing but seeded random boards. `scripts/train` runs it.
//!
//! A narrow beam solves a board. At each depth, one of the boards that it kept proved to lead to
//! the goal, and the weights are nudged so that this one would have ranked higher. A better ranking
//! finds shorter solutions, which teach it more.
//!
//! The terms are learned first, and then the network.

mod hidden;
mod terms;

use rayon::prelude::*;

use super::{Keys, Learned, Model, Node, with_capacity};
use crate::core::grid::Shape;
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::slide::Slide;
use crate::solver::search::beam::Beam;
use crate::solver::search::{Deadline, Link, cpu};
use crate::solver::slide::{PDB_CELLS, Tray, Upright, manhattan};

/// A score of this much makes a board `e` times less likely to be the one that leads to the goal.
const UNIT: f32 = 128.0;
const WIDTH: usize = 100;
/// A beam that is this many moves deep for each cell has gone astray, and teaches nothing.
const MOST_MOVES_A_CELL: usize = 30;
const BOARDS_A_ROUND: usize = 8;

/// The part of the model that is being learned.
#[derive(Clone, Copy)]
enum Part {
    Terms,
    Network,
}

struct Curriculum {
    /// Each round takes one of these.
    shapes: &'static str,
    rounds: i32,
    /// The other boards are the ends of walks.
    shuffle_one_in: usize,
    /// Whether every other board is inverted, which puts the hole's home anywhere.
    has_inverses: bool,
}

/// The boards that a beam kept at one depth.
struct Layer<const CAPACITY: usize, const CHANNELS: usize> {
    nodes: Vec<Node<CAPACITY, CHANNELS>>,
    links: Vec<Link>,
}

/// The layers of a beam that found the goal, from the root on.
struct Lesson<const CAPACITY: usize, const CHANNELS: usize> {
    layers: Vec<Layer<CAPACITY, CHANNELS>>,
    /// For each layer, the board that led to the goal.
    winners: Vec<usize>,
}

/// A weight, with the running means of its gradient and of that squared, as Adam keeps them.
#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    drift: f32,
    noise: f32,
    /// How far the first rounds move it.
    pace: f32,
    /// What a value of 1 is stored as.
    scale: f32,
}

impl Weight {
    fn nudge(&mut self, gradient: f32, easing: f32) {
        self.drift += 0.1 * (gradient - self.drift);
        self.noise += 0.001 * (gradient * gradient - self.noise);
        self.value -= easing * self.pace * self.drift / (self.noise.sqrt() + 0.01);
    }
}

fn rounded(weights: &[Weight]) -> Vec<i16> {
    weights.iter().map(|weight| (weight.value * weight.scale).round() as i16).collect()
}

impl Part {
    fn first_guess(self) -> Vec<Weight> {
        match self {
            Self::Terms => terms::first_guess(),
            Self::Network => hidden::first_guess(),
        }
    }

    /// The model in which this part has these `weights`.
    fn model(self, weights: &[i16]) -> Model<'_> {
        match self {
            Self::Terms => Model { terms: weights, network: &[] },
            Self::Network => Model { network: weights, ..Model::STORED },
        }
    }

    fn train(self, curriculum: Curriculum) -> Vec<i16> {
        let Curriculum { shapes, rounds, shuffle_one_in, has_inverses } = curriculum;
        let all_keys: Vec<Keys> = shapes.split(' ').map(|name| Keys::new(shape(name))).collect();
        let mut weights = self.first_guess();
        let mut rng = SeededRng::seeded(1);
        for round in 1..=rounds {
            let keys = &all_keys[rng.below(all_keys.len())];
            let mut boards = Vec::new();
            for number in 0..BOARDS_A_ROUND {
                let board = Upright::of(&exercise(keys.shape, shuffle_one_in, &mut rng));
                boards.push(if has_inverses && number % 2 == 1 { board.inverse() } else { board });
            }
            let stored = rounded(&weights);
            let gradients =
                with_capacity!(keys.shape.cells(), gradients(self, keys, &stored, &boards));

            // The pace falls to nothing, and at first makes up for means that start from 0.
            let easing =
                (1.0 - round as f32 / rounds as f32) * (1.0 - 0.999_f32.powi(round)).sqrt();
            for (index, weight) in weights.iter_mut().enumerate() {
                weight.nudge(gradients.iter().map(|gradient| gradient[index]).sum(), easing);
            }
        }
        rounded(&weights)
    }
}

/// For each board that the beam solves, the gradient of the surprise at which board led to the goal,
/// summed over all depths.
fn gradients<const CAPACITY: usize, const CHANNELS: usize>(
    part: Part,
    keys: &Keys,
    weights: &[i16],
    boards: &[Upright],
) -> Vec<Vec<f32>> {
    let tree = Learned::<CAPACITY, CHANNELS>::new(keys, part.model(weights));
    let gradient = |board: &Upright| {
        let lesson = Lesson::learn(&tree, board)?;
        Some(match part {
            Part::Terms => terms::gradient(keys, &lesson),
            Part::Network => cpu::with_best_instructions(
                #[inline(always)]
                || hidden::gradient(&tree, board, &lesson),
            ),
        })
    };
    boards.par_iter().with_max_len(1).filter_map(gradient).collect()
}

/// A shuffled board, or the end of a random walk of any length. Even the worst weights solve the
/// shortest walks, so there is always a lesson to lead back from a bad turn.
fn exercise(shape: Shape, shuffle_one_in: usize, rng: &mut SeededRng) -> Slide {
    if rng.one_in(shuffle_one_in) {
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

fn beam_for(board: &Upright) -> Beam<'static> {
    let longest = MOST_MOVES_A_CELL * board.homes.len();
    Beam { width: WIDTH, longest, deadline: Deadline::never(), nodes: 0 }
}

impl<const CAPACITY: usize, const CHANNELS: usize> Lesson<CAPACITY, CHANNELS> {
    fn learn(tree: &Learned<CAPACITY, CHANNELS>, board: &Upright) -> Option<Self> {
        let root = tree.root(board);
        let mut layers = vec![Layer { nodes: vec![root], links: Vec::new() }];
        let moves = beam_for(board).search(tree, root, &mut |nodes, links| {
            layers.push(Layer { nodes: nodes.to_vec(), links: links.to_vec() });
        })?;
        let mut winners = vec![0];
        for (layer, mv) in layers[1..].iter().zip(moves) {
            let is_next = |link: &Link| Some(&link.parent()) == winners.last() && link.mv() == mv;
            winners.push(layer.links.iter().position(is_next)?);
        }
        Some(Self { layers, winners })
    }

    fn last_width(&self) -> usize {
        self.layers.last().map_or(0, |layer| layer.nodes.len())
    }

    /// From the last layer up: the boards above it, the layer, and how much the surprise there
    /// depends on the score of each of its boards.
    fn steps_back(
        &self,
    ) -> impl Iterator<Item = (&[Node<CAPACITY, CHANNELS>], &Layer<CAPACITY, CHANNELS>, Vec<f32>)>
    {
        let steps = self.layers.array_windows().zip(&self.winners[1..]);
        steps.rev().map(|([above, layer], &winner)| {
            let mut blames: Vec<f32> = chances(&layer.nodes).iter().map(|chance| -chance).collect();
            blames[winner] += 1.0;
            (&above.nodes[..], layer, blames)
        })
    }
}

/// How likely the scores make it that each board is the one to lead to the goal.
fn chances<const CAPACITY: usize, const CHANNELS: usize>(
    nodes: &[Node<CAPACITY, CHANNELS>],
) -> Vec<f32> {
    let best = nodes.iter().map(|node| node.marks.score).min().unwrap_or(0);
    let odds = |node: &Node<CAPACITY, CHANNELS>| ((node.marks.score - best) as f32 / -UNIT).exp();
    let all: f32 = nodes.iter().map(odds).sum();
    nodes.iter().map(|node| odds(node) / all).collect()
}

fn shape(name: &str) -> Shape {
    name.parse().unwrap()
}

#[test]
#[ignore = "is run by scripts/train"]
fn write_the_terms() {
    if let Some(path) = std::env::var_os("WRITE_WEIGHTS_TO") {
        let weights = Part::Terms.train(terms::CURRICULUM);
        std::fs::write(path, terms::as_source(&weights).unwrap()).unwrap();
    }
}

#[test]
#[ignore = "is run by scripts/train"]
fn write_the_network() {
    if let Some(path) = std::env::var_os("WRITE_WEIGHTS_TO") {
        let weights = Part::Network.train(hidden::CURRICULUM);
        std::fs::write(path, hidden::as_source(&weights).unwrap()).unwrap();
    }
}

/// The length of some solutions, as a multiple of the Manhattan distance, if the beam finds them
/// all.
fn detour(shape: Shape, model: Model, boards: usize) -> Option<f32> {
    fn measure<const CAPACITY: usize, const CHANNELS: usize>(
        keys: &Keys,
        model: Model,
        boards: usize,
    ) -> Option<f32> {
        let tree = Learned::<CAPACITY, CHANNELS>::new(keys, model);
        let mut rng = SeededRng::seeded(2);
        let mut moves = 0;
        let mut distance = 0;
        for _ in 0..boards {
            let board = Upright::of(&Slide::shuffled(&keys.shape.into(), &mut rng));
            moves += beam_for(&board).search(&tree, tree.root(&board), &mut |_, _| {})?.len();
            distance += manhattan::distance(&board);
        }
        Some(moves as f32 / distance as f32)
    }
    with_capacity!(shape.cells(), measure(&Keys::new(shape), model, boards))
}

#[test]
fn a_little_training_shortens_the_solutions() {
    let shape = shape("5x5");
    let part = Part::Terms;
    let untrained = detour(shape, part.model(&rounded(&part.first_guess())), 30).unwrap();
    let weights = part.train(Curriculum { shapes: "5x5", rounds: 100, ..terms::CURRICULUM });
    let trained = detour(shape, part.model(&weights), 30).unwrap();
    assert!(trained < 0.9 * untrained, "{trained} against {untrained}");
}

#[test]
fn the_stored_network_shortens_the_solutions() {
    let shape = shape("7x7");
    let without = detour(shape, Part::Network.model(&[]), 40).unwrap();
    let with = detour(shape, Model::STORED, 40).unwrap();
    assert!(with < 0.97 * without, "{with} against {without}");
}

#[test]
fn with_the_stored_weights_a_narrow_beam_solves_every_large_shape_well() {
    assert_eq!(Model::STORED.terms.len(), terms::feature_count());
    assert_eq!(Model::STORED.network.len(), hidden::first_guess().len());
    for tray @ Tray { shape, .. } in Tray::all() {
        if tray == Tray::with_hole_last(shape) && shape.cells() > PDB_CELLS {
            let detour = detour(shape, Model::STORED, 4);
            assert!(detour.is_some_and(|ratio| ratio < 2.2), "{shape}: {detour:?}");
        }
    }
}
