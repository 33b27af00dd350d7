//! The training of the network, on top of terms that are learned already.

use std::fmt::Write;

use super::{Curriculum, Layer, Lesson, UNIT, Weight};
use crate::core::grid::Shape;
use crate::core::rng::SeededRng;
use crate::solver::slide::learned::Learned;
use crate::solver::slide::learned::network::{EXTRA_BITS, LEARNED_CHANNELS};
use crate::solver::slide::learned::units::{Site, WEIGHTS_A_CHANNEL};
use crate::solver::slide::upright::Upright;

const PACE: f32 = 0.008;
pub const CURRICULUM: Curriculum = Curriculum {
    shapes: "6x6 6x6 6x6 7x7 7x7 7x7 7x7 3x10 4x8 5x9",
    rounds: 12_000,
    shuffle_one_in: 2,
    has_inverses: true,
};
/// A weight of 1 is stored as this. Two of them multiply to a score with its extra bits.
const SCALE: f32 = 512.0;
const _: () = assert!(SCALE * SCALE == UNIT * (1 << EXTRA_BITS) as f32);
const WEIGHTS_A_LINE: usize = 16;

/// How much the surprise depends on the sum of each unit.
type Blames<const CAPACITY: usize, const CHANNELS: usize> = [[f32; CAPACITY]; CHANNELS];

/// The first channel begins as the way left for the cards that belong near its cell, and the second
/// as that for the cards that lie near it.
pub fn first_guess() -> Vec<Weight> {
    let weight = Weight { pace: PACE, scale: SCALE, ..Weight::default() };
    let mut weights = vec![weight; LEARNED_CHANNELS * WEIGHTS_A_CHANNEL];
    let mut rng = SeededRng::seeded(0);
    // The middle of this board sees just as far as any unit does.
    let shape = Shape::new(7, 7).unwrap();
    let middle = shape.cells() / 2;
    let sites = Site::all(shape);
    for (channel, weights) in weights.chunks_mut(WEIGHTS_A_CHANNEL).enumerate() {
        for (home, cell) in itertools::iproduct!(0..shape.cells(), 0..shape.cells()) {
            let watched = [home, cell][channel];
            let nearness = (shape.squared_distance(middle, watched) as f32 / -2.0).exp();
            let way = shape.distance(home, cell) as f32;
            let noise = 0.02 * (rng.fraction() - 0.5);
            weights[sites[middle].input(home, cell)].value = 0.1 * nearness * way + noise;
        }
        for site in &sites {
            let [output, _] = site.outputs(middle);
            weights[site.bias()].value = -0.4;
            weights[output].value = 0.02;
        }
    }
    weights
}

/// The gradient by the weights as [`Network`](crate::solver::slide::learned::network::Network) lays
/// them out.
struct Gradient<const CAPACITY: usize, const CHANNELS: usize> {
    cells: usize,
    biases: Blames<CAPACITY, CHANNELS>,
    /// By the home of a card, then its cell. Most cards never come to most cells.
    inputs: Vec<Option<Box<Blames<CAPACITY, CHANNELS>>>>,
    /// By the cell of the hole.
    outputs: Vec<Blames<CAPACITY, CHANNELS>>,
}

/// A unit's sum is that of the root and of the changes since, so each move answers for all that
/// follows.
#[inline(always)]
pub fn gradient<const CAPACITY: usize, const CHANNELS: usize>(
    tree: &Learned<CAPACITY, CHANNELS>,
    board: &Upright,
    lesson: &Lesson<CAPACITY, CHANNELS>,
) -> Vec<f32> {
    let cells = board.homes.len();
    let none = [[0.0; CAPACITY]; CHANNELS];
    let mut gradient = Gradient {
        cells,
        biases: none,
        inputs: vec![None; cells * cells],
        outputs: vec![none; cells],
    };
    let mut inherited = vec![none; lesson.last_width()];
    for (above, Layer { nodes, links }, blames) in lesson.steps_back() {
        let mut handed_up = vec![none; above.len()];
        for (index, node) in nodes.iter().enumerate() {
            let from = usize::from(node.marks.hole);
            let to = usize::from(node.came_from);
            let blame = blames[index] / SCALE;
            let of_sums = &mut inherited[index];
            let units =
                node.sums.as_flattened().iter().zip(tree.network.outputs[from].as_flattened());
            let slopes = of_sums
                .as_flattened_mut()
                .iter_mut()
                .zip(gradient.outputs[from].as_flattened_mut());
            for ((&sum, &output), (of_sum, of_output)) in units.zip(slopes) {
                *of_output += blame * f32::from(sum.max(0));
                *of_sum += blame * f32::from(output * i16::from(sum > 0));
            }
            let home = tree.keys.home(node.keys[to]);
            add(gradient.input(home, to), of_sums, 1.0);
            add(gradient.input(home, from), of_sums, -1.0);
            add(&mut handed_up[links[index].parent()], of_sums, 1.0);
        }
        inherited = handed_up;
    }
    gradient.biases = inherited[0];
    for (cell, home) in board.cards() {
        add(gradient.input(home, cell), &inherited[0], 1.0);
    }
    gradient.by_shared_weight(board.tray.shape)
}

#[inline(always)]
fn add<const CAPACITY: usize, const CHANNELS: usize>(
    sums: &mut Blames<CAPACITY, CHANNELS>,
    blames: &Blames<CAPACITY, CHANNELS>,
    factor: f32,
) {
    for (sum, blame) in sums.as_flattened_mut().iter_mut().zip(blames.as_flattened()) {
        *sum += factor * blame;
    }
}

impl<const CAPACITY: usize, const CHANNELS: usize> Gradient<CAPACITY, CHANNELS> {
    fn input(&mut self, home: usize, cell: usize) -> &mut Blames<CAPACITY, CHANNELS> {
        let none = || Box::new([[0.0; CAPACITY]; CHANNELS]);
        self.inputs[home * self.cells + cell].get_or_insert_with(none)
    }

    /// Adds up the places that share a weight.
    fn by_shared_weight(&self, shape: Shape) -> Vec<f32> {
        let sites = Site::all(shape);
        let mut all = vec![0.0; CHANNELS * WEIGHTS_A_CHANNEL];
        for (channel, sums) in all.chunks_mut(WEIGHTS_A_CHANNEL).enumerate() {
            for (unit, site) in sites.iter().enumerate() {
                sums[site.bias()] += self.biases[channel][unit];
                for (hole, outputs) in self.outputs.iter().enumerate() {
                    for weight in site.outputs(hole) {
                        sums[weight] += outputs[channel][unit];
                    }
                }
            }
            for (index, inputs) in self.inputs.iter().enumerate() {
                let Some(inputs) = inputs else { continue };
                let (home, cell) = (index / self.cells, index % self.cells);
                for (site, input) in sites.iter().zip(&inputs[channel]) {
                    sums[site.input(home, cell)] += input;
                }
            }
        }
        all
    }
}

pub fn as_source(weights: &[i16]) -> Result<String, std::fmt::Error> {
    let mut text = "// Written by scripts/train.\n[\n".to_owned();
    for (channel, weights) in weights.chunks(WEIGHTS_A_CHANNEL).enumerate() {
        writeln!(text, "// Channel {channel}")?;
        for line in weights.chunks(WEIGHTS_A_LINE) {
            for weight in line {
                write!(text, "{weight:5},")?;
            }
            text.push('\n');
        }
    }
    Ok(text + "]\n")
}
