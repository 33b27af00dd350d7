//! A pattern database for the multi-tile metric. The cards are painted in four colours, and it
//! holds the distance of every painted class from the goal's class of rows.
//!
//! Each step changes the axis, and so that distance by exactly 1. An entry is therefore
//! [one bit](one_bit).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::lines::{Class, Turner};
use super::numbering::{COLOUR_BITS, COLOURS, Numbering, stride};
use crate::core::grid::Shape;
use crate::core::text::join;
use crate::solver::Stopped;
use crate::solver::search::{cpu, set_bits};
use crate::solver::slide::one_bit;
use crate::solver::slide::upright::Tray;
use crate::solver::tables::{Report, TableBuilder};

pub type Colours = Turner<COLOUR_BITS, 4>;
const WORDS_A_TASK: usize = 64;
/// The builder fetches the mark of a class while it handles so many before it.
const PREFETCH_AHEAD: usize = 16;

#[derive(Clone)]
pub struct Painting {
    pub tray: Tray,
    /// By home.
    pub colours: Vec<u8>,
}

impl Painting {
    /// The paintings by rows, by columns and by quarters.
    pub fn all(tray: Tray) -> [Self; 3] {
        let quarter = |shape: Shape, home| {
            let lower_half = 2 * shape.row(home) / shape.height();
            let right_half = 2 * shape.column(home) / shape.width();
            2 * lower_half + right_half
        };
        [Self::by(|_, home| home, tray), Self::by(Shape::mirror, tray), Self::by(quarter, tray)]
    }

    /// Each colour is a run of the homes, when those are sorted by `key`.
    fn by(key: fn(Shape, usize) -> usize, tray: Tray) -> Self {
        let cells = tray.shape.cells();
        let sort_key = |home| (key(tray.shape, home), home);
        let colour = |home| {
            let rank = (0..cells).filter(|&other| sort_key(other) < sort_key(home)).count();
            (rank * COLOURS / cells) as u8
        };
        Self { tray, colours: (0..cells).map(colour).collect() }
    }

    /// The colours of the cards in the goal.
    fn goal(&self) -> Vec<u8> {
        let mut colours = self.colours.clone();
        colours.remove(self.tray.hole_home);
        colours
    }

    /// The number of cards of each colour.
    pub fn counts(&self) -> [usize; COLOURS] {
        let mut counts = [0; COLOURS];
        for colour in self.goal() {
            counts[usize::from(colour)] += 1;
        }
        counts
    }

    pub fn numbering(&self) -> Numbering {
        Numbering::new(self.tray.shape, self.counts())
    }

    pub fn goal_class(&self) -> Class {
        let line = self.tray.shape.row(self.tray.hole_home);
        Class { order: Colours::pack(self.goal().into_iter()), axis: 0, line }
    }
}

impl TableBuilder for Painting {
    fn name(&self) -> String {
        format!("multi-{}-{}-{}", self.tray.shape, join(self.goal(), ""), self.goal_class().line)
    }

    fn bytes(&self) -> usize {
        (self.tray.shape.width() + self.tray.shape.height()) * stride(self.counts()) / 8
    }

    /// Breadth-first search on bit sets. A sweep marks the neighbours of the newest classes, and
    /// only then sorts out which of those are new.
    fn build(&self, table: &mut [u8], report: Report) -> Result<(), Stopped> {
        let (entries, _) = table.as_chunks_mut::<8>();
        let words = entries.len();
        let marker = Marker::new(self, words);
        marker.mark(marker.numbering.index(self.goal_class()));
        let mut reached = vec![0_u64; words];
        let mut newest = vec![0_u64; words];
        let mut done = 0;
        for distance in 0_u32.. {
            let mut found = 0;
            for (word, entries) in entries.iter_mut().enumerate() {
                let new = marker.marks[word].load(Relaxed) & !reached[word];
                newest[word] = new;
                reached[word] |= new;
                found += new.count_ones() as usize;
                if one_bit::is_set_for(distance) {
                    *entries = (u64::from_le_bytes(*entries) | new).to_le_bytes();
                }
            }
            if found == 0 {
                break;
            }
            report(done as f64 / (64 * words) as f64)?;
            done += found;
            let tasks = newest.par_chunks(WORDS_A_TASK).enumerate();
            tasks.for_each_init(Vec::new, |neighbours, (task, newest)| {
                marker.mark_neighbours(task * WORDS_A_TASK, newest, neighbours);
            });
        }
        Ok(())
    }
}

/// What the threads that build a table share.
struct Marker {
    numbering: Numbering,
    turner: Colours,
    orders: Vec<u32>,
    /// One bit for each class that has been reached.
    marks: Vec<AtomicU64>,
}

impl Marker {
    fn new(painting: &Painting, words: usize) -> Self {
        let numbering = painting.numbering();
        Self {
            orders: numbering.orders(painting.counts()),
            numbering,
            turner: Colours::new(painting.tray.shape),
            marks: (0..words).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    fn mark(&self, index: usize) {
        let word = &self.marks[index / 64];
        let bit = 1 << (index % 64);
        // Most classes are marked already, and a read is much cheaper than a locked write.
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    /// Marks the neighbours of the classes in `words`, which begin at `first_word` of the table.
    /// `neighbours` is room to work in.
    fn mark_neighbours(&self, first_word: usize, words: &[u64], neighbours: &mut Vec<usize>) {
        neighbours.clear();
        for (word, &bits) in (first_word..).zip(words).filter(|&(_, &bits)| bits != 0) {
            let class_of_bit = self.numbering.classes_from(64 * word, &self.orders);
            for class in set_bits(bits).map(class_of_bit) {
                let neighbour = |place| self.numbering.index(self.turner.turn(class, place));
                neighbours.extend((0..self.turner.places(class.axis)).map(neighbour));
            }
        }
        for (position, &index) in neighbours.iter().enumerate() {
            if let Some(later) = neighbours.get(position + PREFETCH_AHEAD) {
                cpu::prefetch(&self.marks, later / 64);
            }
            self.mark(index);
        }
    }
}
