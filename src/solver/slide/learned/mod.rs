//! Ranks boards of any size for a beam, by weights that were learned from the beam's own solutions.
//!
//! A board's score has a term for the hole, one for each card, and one for each pair of cards. A
//! move changes only the terms of one card, so only those are looked up. A small [`Network`] adds what
//! those terms miss.

mod features;
mod keys;
mod network;
#[cfg(test)]
mod training;
mod units;

use super::upright::{MOVES, OFF_BOARD, Tray, Upright};
use crate::core::grid::{Direction, Way};
use crate::solver::search::beam::{self, Rank, Ranked};
use crate::solver::search::{Successor, Successors, Tree};
use keys::Key;
pub use keys::Keys;
pub use network::LEARNED_CHANNELS;
use network::{Network, Slid, Units};

/// A wider beam would need too much memory.
pub const WIDEST: usize = 1 << 18;
/// Only differences matter to a beam, so a root gets a score that leaves room either way.
const ROOT_SCORE: u32 = 1 << 30;
const EVERY_KEY: usize = 1 << Key::BITS;

/// All that was learned.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// The weights of the terms, in the order of [`features::Family`].
    terms: &'a [i16],
    network: &'a [i16],
}

impl Model<'_> {
    /// What `scripts/train` has written.
    pub const STORED: Self = Self { terms: &include!("weights.in"), network: network::WEIGHTS };
}

/// Calls a function that is generic over a `CAPACITY`, with one that is little more than `cells`, and
/// over the network's `CHANNELS`. The largest boards get none, since there it gains less than it costs.
macro_rules! with_capacity {
    ($cells:expr, $function:ident $arguments:tt) => {{
        use $crate::solver::slide::learned::LEARNED_CHANNELS;
        use $crate::solver::slide::upright::MOST_CELLS;
        match $cells {
            ..=36 => $function::<36, LEARNED_CHANNELS> $arguments,
            37..=52 => $function::<52, LEARNED_CHANNELS> $arguments,
            _ => $function::<MOST_CELLS, 0> $arguments,
        }
    }};
}
pub(super) use with_capacity;

/// `CAPACITY` is at least the number of cells. A board that is no larger than need be is quick to
/// copy.
#[derive(Clone, Copy)]
pub struct Node<const CAPACITY: usize, const CHANNELS: usize> {
    /// By cell. In the hole's cell is some key that means nothing.
    keys: [Key; CAPACITY],
    sums: Units<CAPACITY, CHANNELS>,
    /// The cell that the hole has just left.
    came_from: u8,
    marks: Marks,
}

/// What is kept up to date with each move.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    hash: u64,
    score: u32,
    /// The part of the score that is the network's.
    of_network: i16,
    /// How many cards are not at home.
    astray: u8,
    hole: u8,
}

/// What one move of a card changes, wherever the other cards are.
#[derive(Clone, Copy, Default)]
struct Change {
    score: i16,
    astray: i8,
    home: u8,
}

/// What a move in one direction does.
struct Slides {
    /// How far it shifts the card's key.
    stride: i16,
    /// By the card's key.
    alone: Vec<Change>,
    /// Laid out like [`Keys::pair_features`], with room for any key so that none needs a check.
    pairs: Vec<i16>,
}

pub struct Learned<'a, const CAPACITY: usize, const CHANNELS: usize> {
    keys: &'a Keys,
    sources: Vec<[u8; MOVES]>,
    slides: [Slides; MOVES],
    network: Network<CAPACITY, CHANNELS>,
}

impl<'a, const CAPACITY: usize, const CHANNELS: usize> Learned<'a, CAPACITY, CHANNELS> {
    pub fn new(keys: &'a Keys, model: Model) -> Self {
        Self {
            keys,
            sources: Tray::with_hole_last(keys.shape).sources(),
            slides: std::array::from_fn(|mv| Slides::new(keys, model.terms, Direction::ALL[mv])),
            network: Network::new(keys.shape, model.network),
        }
    }

    pub fn root(&self, board: &Upright) -> Node<CAPACITY, CHANNELS> {
        let mut keys = [0; CAPACITY];
        let sums = self.network.sums(board);
        let of_network = self.network.score(&sums, board.hole());
        let hole = board.hole() as u8;
        let mut marks = Marks { hash: 0, score: ROOT_SCORE, of_network, astray: 0, hole };
        for (cell, home) in board.cards() {
            keys[cell] = self.keys.of(home, cell);
            marks.hash ^= beam::mix(keys[cell].into());
            marks.astray += u8::from(home != cell);
        }
        Node { keys, sums, came_from: OFF_BOARD, marks }
    }

    #[inline(always)]
    fn marks_after(&self, node: &Node<CAPACITY, CHANNELS>, mv: u8, from: u8) -> Marks {
        let Slides { stride, alone, pairs } = &self.slides[usize::from(mv) % MOVES];
        let marks = node.marks;
        let key = node.keys[usize::from(from)];
        let new_key = key.wrapping_add_signed(*stride);
        let alone = alone[usize::from(key)];

        // Adding up all cells and taking two back is faster than skipping those two.
        let pairs = &pairs[usize::from(self.keys.highest() - key)..][..EVERY_KEY];
        let with = |other: &Key| i32::from(pairs[usize::from(*other)]);
        let with_all: i32 = node.keys[..self.sources.len()].iter().map(with).sum();
        let with_others = with_all - with(&key) - with(&node.keys[usize::from(marks.hole)]);

        let slid = Slid { home: alone.home.into(), from: from.into(), to: marks.hole.into() };
        let of_network = self.network.score_after(&node.sums, slid);
        let by_network = i32::from(of_network.wrapping_sub(marks.of_network));
        Marks {
            hash: marks.hash ^ beam::mix(key.into()) ^ beam::mix(new_key.into()),
            score: marks
                .score
                .wrapping_add_signed(i32::from(alone.score) + with_others + by_network),
            of_network,
            astray: marks.astray.wrapping_add_signed(alone.astray),
            hole: from,
        }
    }
}

impl Slides {
    fn new(keys: &Keys, weights: &[i16], way: Direction) -> Self {
        let shape = keys.shape;
        let mut alone = vec![Change::default(); usize::from(keys.highest()) + 1];
        let mut stride = 0;
        for to in 0..shape.cells() {
            let Some(from) = way.source(shape, to) else {
                continue;
            };
            stride = keys.of(0, to) as i16 - keys.of(0, from) as i16;
            for home in 0..shape.cells() {
                let score = |cell, hole| -> i16 {
                    let features = features::of_card_and_hole(shape, home, cell, hole);
                    features.map(|feature| weights[feature]).sum()
                };
                alone[usize::from(keys.of(home, from))] = Change {
                    score: score(to, from) - score(from, to),
                    astray: i8::from(home == from) - i8::from(home == to),
                    home: home as u8,
                };
            }
        }
        let features = keys.pair_features();
        let mut pairs = vec![0; usize::from(keys.highest()) + EVERY_KEY];
        for (index, (change, &before)) in pairs.iter_mut().zip(features).enumerate() {
            if let Some(&after) = features.get(index.wrapping_sub_signed(stride.into())) {
                *change = weights[usize::from(after)] - weights[usize::from(before)];
            }
        }
        Self { stride, alone, pairs }
    }
}

impl<const CAPACITY: usize, const CHANNELS: usize> Tree for Learned<'_, CAPACITY, CHANNELS> {
    type Node = Node<CAPACITY, CHANNELS>;
    type Detail = Marks;

    #[inline(always)]
    fn make_child(
        &self,
        parent: &Node<CAPACITY, CHANNELS>,
        successor: &Successor<Marks>,
        child: &mut Node<CAPACITY, CHANNELS>,
    ) {
        let from = successor.detail.hole;
        let to = parent.marks.hole;
        let Slides { stride, alone, .. } = &self.slides[usize::from(successor.mv) % MOVES];
        let key = parent.keys[usize::from(from)];
        let home = alone[usize::from(key)].home.into();
        child.keys[usize::from(to)] = key.wrapping_add_signed(*stride);
        self.network.follow(&mut child.sums, Slid { home, from: from.into(), to: to.into() });
        child.came_from = to;
        child.marks = successor.detail;
    }
}

impl<const CAPACITY: usize, const CHANNELS: usize> Ranked for Learned<'_, CAPACITY, CHANNELS> {
    /// A walk to a far card looks bad until it gets there. A lane for each cell of the hole keeps
    /// such boards alive. At one depth the hole is never in two cells side by side, so those share.
    fn lanes(&self) -> usize {
        self.sources.len().div_ceil(2)
    }

    #[inline(always)]
    fn successors(
        &self,
        parents: &[Node<CAPACITY, CHANNELS>],
        _: u32,
        successors: &mut Successors<Marks>,
    ) {
        let mut filler = successors.refill(parents.len() * MOVES);
        for (parent, node) in parents.iter().enumerate() {
            for (mv, from) in self.sources[usize::from(node.marks.hole)].into_iter().enumerate() {
                let is_wanted = (from != OFF_BOARD) & (from != node.came_from);
                filler.push_if(is_wanted, parent, mv).hole = from;
            }
        }
        filler.finish();
        successors.update(
            #[inline(always)]
            |Successor { parent, mv, detail }| {
                *detail = self.marks_after(&parents[*parent as usize], *mv, detail.hole);
            },
        );
    }

    #[inline(always)]
    fn rank(&self, _: &Node<CAPACITY, CHANNELS>, successor: &Successor<Marks>) -> Rank {
        let Marks { hash, score, astray, hole, .. } = successor.detail;
        Rank { score, is_goal: astray == 0, lane: usize::from(hole / 2), hash }
    }
}
