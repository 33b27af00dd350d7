//! Beam search: breadth first, keeping only the most promising boards of each depth.

use super::{Deadline, Link, Step, Steps, Tree, cpu};

/// Boards are judged in batches of this many, so that their look-ups overlap.
const BATCH: usize = 128;
const LAYERS_BETWEEN_PRUNINGS: usize = 32;

/// A game that can say which of two boards looks better.
pub trait Ranked: Tree {
    /// The beam is shared equally between lanes, which keeps the boards varied.
    fn lanes(&self) -> usize {
        1
    }

    /// A step to a board that surely takes more than `budget` further moves may be left out.
    fn steps(&self, parents: &[Self::Node], budget: u32, steps: &mut Steps<Self::Detail>);

    fn rank(&self, parent: &Self::Node, step: &Step<Self::Detail>) -> Rank;
}

pub struct Rank {
    /// Lower is better.
    pub score: u32,
    pub is_goal: bool,
    pub lane: usize,
    /// The same for equal boards, and well mixed.
    pub hash: u64,
}

/// Spreads the bits of a packed board.
#[inline(always)]
pub fn mix(bits: u128) -> u64 {
    let (low, high) = (bits as u64 ^ 0x9e37_79b9_7f4a_7c15, (bits >> 64) as u64);
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(low, 0xd6e8_feb8_6659_fd93) ^ high, 0xa076_1d64_78bd_642f)
}

pub struct Beam<'a> {
    pub width: usize,
    /// Only a solution of at most this length is of interest.
    pub longest: usize,
    pub deadline: Deadline<'a>,
    pub nodes: u64,
}

impl Beam<'_> {
    /// Finds moves from `root`, which is not the goal, unless the beam misses it or time runs out.
    pub fn search<T: Ranked>(&mut self, tree: &T, root: T::Node) -> Option<Vec<u8>> {
        self.search_watched(tree, root, |_, _| {})
    }

    /// Shows `watch` the boards that are kept at each depth, and how each was reached.
    pub fn search_watched<T: Ranked>(
        &mut self,
        tree: &T,
        root: T::Node,
        mut watch: impl FnMut(&[T::Node], &[Link]),
    ) -> Option<Vec<u8>> {
        let mut selection = Selection::new(self.width, tree.lanes());
        let (mut layer, mut below) = (vec![root], Vec::new());
        let mut trail: Vec<Vec<Link>> = Vec::new();
        while trail.len() < self.longest && !layer.is_empty() && !self.deadline.has_passed() {
            let goal = selection.gather(tree, &layer, (self.longest - trail.len() - 1) as u32);
            self.nodes += selection.candidates.len() as u64;
            if let Some(Step { parent, mv, .. }) = goal {
                let (_, mut moves) = Link::trace(trail.iter().map(Vec::as_slice), parent as usize);
                moves.push(mv);
                return Some(moves);
            }
            let mut links = Vec::with_capacity(layer.len());
            below.clear();
            for step in selection.best() {
                let parent = &layer[step.parent as usize];
                tree.push_child(parent, step, &mut below);
                links.push(Link::new(step.parent as usize, step.mv));
            }
            watch(&below, &links);
            trail.push(links);
            if trail.len().is_multiple_of(LAYERS_BETWEEN_PRUNINGS) {
                prune(&mut trail);
            }
            std::mem::swap(&mut layer, &mut below);
        }
        None
    }
}

/// Drops the links that lead to no board of the last layer, which is nearly all of them. The links
/// of a layer are in the order of their parents.
fn prune(trail: &mut [Vec<Link>]) {
    for depth in (1..trail.len()).rev() {
        let mut kept = Vec::new();
        let parents = std::mem::take(&mut trail[depth - 1]);
        for siblings in trail[depth].chunk_by_mut(|a, b| a.parent() == b.parent()) {
            kept.push(parents[siblings[0].parent()]);
            siblings.iter_mut().for_each(|link| *link = Link::new(kept.len() - 1, link.mv()));
        }
        trail[depth - 1] = kept;
    }
}

/// Picks the steps that make the next layer.
struct Selection<D> {
    /// How many boards a lane keeps.
    quota: usize,
    /// Part of the hash of boards met lately. A mistake here costs a good board at worst.
    seen: Vec<u32>,
    batch: Steps<D>,
    ranks: Vec<Rank>,
    candidates: Vec<Step<D>>,
    /// For each lane, the score and the index of its candidates, packed to sort fast.
    lanes: Vec<Vec<u64>>,
    /// One bit for each candidate.
    chosen: Vec<u64>,
}

impl<D: Copy + Default> Selection<D> {
    fn new(width: usize, lanes: usize) -> Self {
        Self {
            quota: width.div_ceil(lanes),
            seen: vec![0; (8 * width).next_power_of_two().max(1 << 14)],
            batch: Steps::default(),
            ranks: Vec::new(),
            candidates: Vec::new(),
            lanes: vec![Vec::new(); lanes],
            chosen: Vec::new(),
        }
    }

    /// Collects the steps from `layer` to new boards, unless one of them reaches the goal.
    fn gather<T: Ranked<Detail = D>>(
        &mut self,
        tree: &T,
        layer: &[T::Node],
        budget: u32,
    ) -> Option<Step<D>> {
        self.candidates.clear();
        let slot_mask = self.seen.len() - 1;
        cpu::with_best_instructions(
            #[inline(always)]
            || {
                for (first, parents) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
                    tree.steps(parents, budget, &mut self.batch);
                    let batch_start = self.candidates.len();
                    self.ranks.clear();
                    self.batch.for_each(
                        #[inline(always)]
                        |step| {
                            let rank = self
                                .ranks
                                .push_mut(tree.rank(&parents[step.parent as usize], step));
                            cpu::prefetch(&self.seen, rank.hash as usize & slot_mask);
                            self.candidates.push_mut(*step).parent += first;
                        },
                    );
                    for (index, rank) in (batch_start..).zip(&self.ranks) {
                        if rank.is_goal {
                            return Some(self.candidates[index]);
                        }
                        let mark = (rank.hash >> 32) as u32;
                        if std::mem::replace(&mut self.seen[rank.hash as usize & slot_mask], mark)
                            != mark
                        {
                            self.lanes[rank.lane].push(u64::from(rank.score) << 32 | index as u64);
                        }
                    }
                }
                None
            },
        )
    }

    /// The best candidates of each lane, in the order of their parents.
    fn best(&mut self) -> impl Iterator<Item = &Step<D>> {
        self.chosen.clear();
        self.chosen.resize(self.candidates.len().div_ceil(64), 0);
        for lane in &mut self.lanes {
            if self.quota < lane.len() {
                lane.select_nth_unstable(self.quota);
            }
            for index in lane.drain(..).take(self.quota).map(|entry| entry as u32 as usize) {
                self.chosen[index / 64] |= 1 << (index % 64);
            }
        }
        let words = self.chosen.iter().zip(self.candidates.chunks(64));
        words.flat_map(|(&word, steps)| super::set_bits(word).map(move |bit| &steps[bit]))
    }
}
