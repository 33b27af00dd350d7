//! Beam search: breadth first, keeping only the most promising boards of each depth.

use super::{Deadline, Link, Rooted, Successor, Successors, Tree, cpu, set_bits};

/// Boards are judged in batches of this many, so that their look-ups overlap.
const BATCH: usize = 128;
const LAYERS_BETWEEN_PRUNINGS: usize = 32;
/// The table of boards met lately has this many slots for each board of the beam's width.
const SLOTS_A_BOARD: usize = 8;
const FEWEST_SLOTS: usize = 1 << 14;

/// A game that can say which of two boards looks better.
pub trait Ranked: Tree {
    /// The beam is shared equally between lanes, which keeps the boards varied.
    fn lanes(&self) -> usize {
        1
    }

    /// Lists the successors. One that surely takes more than `budget` further moves may be left
    /// out.
    fn successors(
        &self,
        parents: &[Self::Node],
        budget: u32,
        successors: &mut Successors<Self::Detail>,
    );

    fn rank(&self, parent: &Self::Node, successor: &Successor<Self::Detail>) -> Rank;
}

pub struct Rank {
    /// Lower is better.
    pub score: u32,
    pub is_goal: bool,
    pub lane: usize,
    /// The same for equal boards, and well mixed.
    pub hash: u64,
}

/// A board and the way in which it is [`Ranked`], with their types hidden.
pub trait BeamTree: Sync {
    /// Finds moves from the board, which is not the goal, unless the beam misses the goal or time
    /// runs out.
    fn search(&self, beam: &mut Beam) -> Option<Vec<u8>>;
}

impl<T: Ranked> BeamTree for Rooted<T> {
    fn search(&self, beam: &mut Beam) -> Option<Vec<u8>> {
        beam.search(&*self.tree, self.root, &mut |_, _| {})
    }
}

/// Spreads the bits of a packed board.
#[inline(always)]
pub fn mix(bits: u128) -> u64 {
    let folded_product = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        (product as u64) ^ ((product >> 64) as u64)
    };
    let low = (bits as u64) ^ 0x9e37_79b9_7f4a_7c15;
    let high = (bits >> 64) as u64;
    let mixed_low = folded_product(low, 0xd6e8_feb8_6659_fd93);
    folded_product(mixed_low ^ high, 0xa076_1d64_78bd_642f)
}

pub struct Beam<'a> {
    pub width: usize,
    /// Only a solution of at most this length is of interest.
    pub longest: usize,
    pub deadline: Deadline<'a>,
    /// The number of nodes that it has generated.
    pub nodes: u64,
}

impl Beam<'_> {
    /// Does the work of [`BeamTree::search`], and shows `watch` the boards that are kept at each
    /// depth, and how each was reached.
    pub fn search<T: Ranked>(
        &mut self,
        tree: &T,
        root: T::Node,
        watch: &mut impl FnMut(&[T::Node], &[Link]),
    ) -> Option<Vec<u8>> {
        let mut selection = Selection::new(self.width, tree.lanes());
        let mut candidates = Candidates::default();
        let mut trail = Trail::default();
        let mut layer = vec![root];
        let mut children = Vec::new();
        while trail.depth() < self.longest && !layer.is_empty() && !self.deadline.has_passed() {
            let budget = (self.longest - trail.depth() - 1) as u32;
            let goal = candidates.gather(tree, &layer, budget, &mut selection);
            self.nodes += candidates.all.len() as u64;
            if let Some(goal) = goal {
                return Some(trail.moves_to(goal.parent as usize, goal.mv));
            }
            let mut links = Vec::with_capacity(layer.len());
            children.clear();
            for index in selection.take_best(candidates.all.len()) {
                let successor = &candidates.all[index];
                let parent = successor.parent as usize;
                tree.push_child(&layer[parent], successor, &mut children);
                links.push(Link::new(parent, successor.mv));
            }
            watch(&children, &links);
            trail.push(links);
            std::mem::swap(&mut layer, &mut children);
        }
        None
    }
}

/// How the boards of each layer were reached. The links of a layer are in the order of their
/// parents.
#[derive(Default)]
struct Trail(Vec<Vec<Link>>);

impl Trail {
    fn depth(&self) -> usize {
        self.0.len()
    }

    fn push(&mut self, links: Vec<Link>) {
        self.0.push(links);
        if self.depth().is_multiple_of(LAYERS_BETWEEN_PRUNINGS) {
            self.prune();
        }
    }

    /// The moves to a board of the last layer, and then `last`.
    fn moves_to(&self, board: usize, last: u8) -> Vec<u8> {
        let mut moves = Link::trace(self.0.iter().map(Vec::as_slice), board).moves;
        moves.push(last);
        moves
    }

    /// Drops the links that lead to no board of the last layer, which is nearly all of them.
    fn prune(&mut self) {
        for depth in (1..self.depth()).rev() {
            let parents = std::mem::take(&mut self.0[depth - 1]);
            let mut kept = Vec::new();
            for siblings in self.0[depth].chunk_by_mut(|a, b| a.parent() == b.parent()) {
                let parent = parents[siblings[0].parent()];
                for link in siblings {
                    *link = Link::new(kept.len(), link.mv());
                }
                kept.push(parent);
            }
            self.0[depth - 1] = kept;
        }
    }
}

/// The successors of one layer.
#[derive(Default)]
struct Candidates<D> {
    all: Vec<Successor<D>>,
    /// The successors of one batch, and their ranks.
    batch: Successors<D>,
    ranks: Vec<Rank>,
}

impl<D: Copy + Default> Candidates<D> {
    /// Collects the successors of `layer`, and enters them for `selection`. Stops at one that is
    /// the goal, and returns it.
    fn gather<T: Ranked<Detail = D>>(
        &mut self,
        tree: &T,
        layer: &[T::Node],
        budget: u32,
        selection: &mut Selection,
    ) -> Option<Successor<D>> {
        self.all.clear();
        for (first_parent, parents) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            let first_candidate = self.all.len();
            self.ranks.clear();
            cpu::with_best_instructions(
                #[inline(always)]
                || {
                    tree.successors(parents, budget, &mut self.batch);
                    self.batch.visit(
                        #[inline(always)]
                        |successor| {
                            let rank = tree.rank(&parents[successor.parent as usize], successor);
                            cpu::prefetch(&selection.seen, selection.slot(rank.hash));
                            self.ranks.push(rank);
                            let candidate = self.all.push_mut(*successor);
                            candidate.parent += first_parent;
                        },
                    );
                },
            );
            if let Some(goal) = selection.enter(first_candidate, &self.ranks) {
                return Some(self.all[goal]);
            }
        }
        None
    }
}

/// Picks the candidates that make the next layer. It knows them by their index.
struct Selection {
    /// How many boards a lane keeps.
    quota: usize,
    /// Part of the hash of boards met lately. A mistake here costs a good board at worst.
    seen: Vec<u32>,
    /// For each lane, the score of each candidate and below it the index, packed to sort fast.
    lanes: Vec<Vec<u64>>,
    /// One bit for each candidate.
    chosen: Vec<u64>,
}

impl Selection {
    fn new(width: usize, lanes: usize) -> Self {
        let slots = (SLOTS_A_BOARD * width).next_power_of_two().max(FEWEST_SLOTS);
        Self {
            quota: width.div_ceil(lanes),
            seen: vec![0; slots],
            lanes: vec![Vec::new(); lanes],
            chosen: Vec::new(),
        }
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        (hash as usize) & (self.seen.len() - 1)
    }

    /// Enters the candidates from `first` on, but for boards that it has met. Stops at one that is
    /// the goal, and returns its index.
    fn enter(&mut self, first: usize, ranks: &[Rank]) -> Option<usize> {
        for (index, rank) in (first..).zip(ranks) {
            if rank.is_goal {
                return Some(index);
            }
            let slot = self.slot(rank.hash);
            let fingerprint = (rank.hash >> 32) as u32;
            if self.seen[slot] != fingerprint {
                self.seen[slot] = fingerprint;
                self.lanes[rank.lane].push((u64::from(rank.score) << 32) | (index as u64));
            }
        }
        None
    }

    /// Empties the lanes, and returns the best of each in rising order of their indices, which are
    /// below `candidates`.
    fn take_best(&mut self, candidates: usize) -> impl Iterator<Item = usize> {
        self.chosen.clear();
        self.chosen.resize(candidates.div_ceil(64), 0);
        for lane in &mut self.lanes {
            if lane.len() > self.quota {
                lane.select_nth_unstable(self.quota);
                lane.truncate(self.quota);
            }
            for entry in lane.drain(..) {
                let index = entry as u32 as usize;
                self.chosen[index / 64] |= 1 << (index % 64);
            }
        }
        let words = self.chosen.iter().enumerate();
        words.flat_map(|(word, &bits)| set_bits(bits).map(move |bit| 64 * word + bit))
    }
}
