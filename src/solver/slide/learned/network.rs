//! A network with one hidden layer, whose sums are updated with each move (NNUE, Nasu 2018).
//!
//! It sees what no sum over pairs can: that some part of the board has more traffic than it has room
//! for. All of it is in whole numbers, so vector instructions and plain ones give the same moves.

use super::units::{Site, WEIGHTS_A_CHANNEL};
use crate::core::grid::Shape;
use crate::solver::slide::upright::Upright;

/// The weights, channel by channel. `scripts/train` writes them.
pub const WEIGHTS: &[i16] = &include!("network.in");
/// The channels that have weights.
pub const LEARNED_CHANNELS: usize = 2;
/// A product of two weights has so many more bits after the point than a score has.
pub const EXTRA_BITS: u32 = 11;

/// A number for each unit: by channel, then cell.
pub type Units<const CAPACITY: usize, const CHANNELS: usize> = [[i16; CAPACITY]; CHANNELS];

/// The weights, laid out for the units of one shape.
pub struct Network<const CAPACITY: usize, const CHANNELS: usize> {
    cells: usize,
    biases: Units<CAPACITY, CHANNELS>,
    /// By the home of a card, then its cell.
    inputs: Vec<Units<CAPACITY, CHANNELS>>,
    /// By the cell of the hole.
    pub outputs: Vec<Units<CAPACITY, CHANNELS>>,
}

/// A card that slides, and so leaves the hole in `from`.
#[derive(Clone, Copy)]
pub struct Slid {
    pub home: usize,
    pub from: usize,
    pub to: usize,
}

impl<const CAPACITY: usize, const CHANNELS: usize> Network<CAPACITY, CHANNELS> {
    pub fn new(shape: Shape, weights: &[i16]) -> Self {
        let cells = shape.cells();
        let mut biases = [[0; CAPACITY]; CHANNELS];
        let mut inputs = vec![biases; cells * cells];
        let mut outputs = vec![biases; cells];
        let sites = Site::all(shape);
        for (channel, weights) in weights.chunks(WEIGHTS_A_CHANNEL).take(CHANNELS).enumerate() {
            for (unit, site) in sites.iter().enumerate() {
                biases[channel][unit] = weights[site.bias()];
                for (hole, outputs) in outputs.iter_mut().enumerate() {
                    let [own, by_hole] = site.outputs(hole);
                    outputs[channel][unit] = weights[own] + weights[by_hole];
                }
            }
            for (index, inputs) in inputs.iter_mut().enumerate() {
                let (home, cell) = (index / cells, index % cells);
                for (input, site) in inputs[channel].iter_mut().zip(&sites) {
                    *input = weights[site.input(home, cell)];
                }
            }
        }
        Self { cells, biases, inputs, outputs }
    }

    /// The sums of the units on `board`.
    pub fn sums(&self, board: &Upright) -> Units<CAPACITY, CHANNELS> {
        let mut sums = self.biases;
        for (cell, home) in board.cards() {
            for (sum, &input) in sums.as_flattened_mut().iter_mut().zip(self.inputs(home, cell)) {
                *sum = sum.wrapping_add(input);
            }
        }
        sums
    }

    #[inline(always)]
    pub fn follow(&self, sums: &mut Units<CAPACITY, CHANNELS>, Slid { home, from, to }: Slid) {
        let changes = self.inputs(home, to).iter().zip(self.inputs(home, from));
        for (sum, (&gained, &lost)) in sums.as_flattened_mut().iter_mut().zip(changes) {
            *sum = sum.wrapping_add(gained).wrapping_sub(lost);
        }
    }

    /// The network's part of the score after a move. It wraps round, since only its changes matter.
    #[inline(always)]
    pub fn score_after(&self, sums: &Units<CAPACITY, CHANNELS>, slid: Slid) -> i16 {
        let mut sums = *sums;
        self.follow(&mut sums, slid);
        self.score(&sums, slid.from)
    }

    #[inline(always)]
    pub fn score(&self, sums: &Units<CAPACITY, CHANNELS>, hole: usize) -> i16 {
        let mut score = 0_i32;
        for (&sum, &output) in sums.as_flattened().iter().zip(self.outputs[hole].as_flattened()) {
            score = score.wrapping_add(i32::from(sum.max(0)) * i32::from(output));
        }
        (score >> EXTRA_BITS) as i16
    }

    #[inline(always)]
    fn inputs(&self, home: usize, cell: usize) -> &[i16] {
        self.inputs[home * self.cells + cell].as_flattened()
    }
}
