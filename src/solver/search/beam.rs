//! Beam search: breadth first, keeping only the most promising boards of each depth.

use super::tree::Link;
use super::{Deadline, Step, Steps, Tree, cpu};

/// Boards are judged in batches of this many, so that their look-ups overlap.
const BATCH: usize = 128;

/// A game that can say which of two boards looks better.
pub trait Ranked: Tree {
    /// Most of the beam is shared equally between lanes, which keeps the boards varied.
    fn lanes(&self) -> usize {
        1
    }

    fn steps(&self, parents: &[Self::Node], steps: &mut Steps<Self::Detail>);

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

/// When a search that has reached the goal is to end.
#[derive(Clone, Copy)]
pub struct Harvest {
    /// It goes on for so many moves, in which more boards arrive, unless one has a score of 0.
    pub patience: usize,
    /// Of those that arrive with the last move, so many of the best are taken.
    pub most: usize,
}

/// The moves from one of several roots.
pub struct Route {
    pub root: usize,
    pub moves: Vec<u8>,
}

impl Beam<'_> {
    /// Finds moves from `root`, which is not the goal, unless the beam misses it or time runs out.
    pub fn search<T: Ranked>(&mut self, tree: &T, root: T::Node) -> Option<Vec<u8>> {
        self.first_route(tree, vec![root]).map(|route| route.moves)
    }

    pub fn first_route<T: Ranked>(&mut self, tree: &T, roots: Vec<T::Node>) -> Option<Route> {
        self.routes(tree, roots, Harvest { patience: 0, most: 1 }).pop()
    }

    /// For a goal that many boards meet: routes of one length, the best first.
    pub fn routes<T: Ranked>(
        &mut self,
        tree: &T,
        roots: Vec<T::Node>,
        harvest: Harvest,
    ) -> Vec<Route> {
        let width = self.width;
        let quota = if tree.lanes() > 1 { (width * 5 / 6).div_ceil(tree.lanes()) } else { width };
        let mut sieve = Sieve::new(width, tree.lanes());
        let (mut level, mut below) = (roots, Vec::new());
        let mut trail: Vec<Vec<Link>> = Vec::new();
        let mut last_depth = None;
        while trail.len() < self.longest && !level.is_empty() && !self.deadline.has_passed() {
            self.nodes += sieve.gather(tree, &level);
            if let Some(&best) = sieve.goals.iter().min()
                && (best >> 32 == 0
                    || trail.len() >= *last_depth.get_or_insert(trail.len() + harvest.patience))
            {
                let route = |goal: &Step<T::Detail>| {
                    let (root, mut moves) =
                        Link::trace(trail.iter().map(Vec::as_slice), goal.parent as usize);
                    moves.push(goal.mv);
                    Route { root, moves }
                };
                return sieve.best_goals().take(harvest.most).map(route).collect();
            }
            let mut links = Vec::with_capacity(level.len());
            below.clear();
            for step in sieve.best(quota, width) {
                let parent = &level[step.parent as usize];
                tree.push_child(parent, step, &mut below);
                links.push(Link::new(step.parent as usize, step.mv));
            }
            trail.push(links);
            std::mem::swap(&mut level, &mut below);
        }
        Vec::new()
    }
}

/// Picks the steps that make the next level.
struct Sieve<D> {
    /// Part of the hash of boards met lately. A mistake here costs a good board at worst.
    seen: Vec<u32>,
    batch: Steps<D>,
    ranks: Vec<Rank>,
    candidates: Vec<Step<D>>,
    /// For each lane, the score and the index of its candidates, packed to sort fast.
    lanes: Vec<Vec<u64>>,
    runners_up: Vec<u64>,
    chosen: Vec<u64>,
    /// The candidates that are goals, packed in the same way.
    goals: Vec<u64>,
}

impl<D: Copy + Default> Sieve<D> {
    fn new(width: usize, lanes: usize) -> Self {
        Self {
            seen: vec![0; (8 * width).next_power_of_two().max(1 << 14)],
            batch: Steps::default(),
            ranks: Vec::new(),
            candidates: Vec::new(),
            lanes: vec![Vec::new(); lanes],
            runners_up: Vec::new(),
            chosen: Vec::new(),
            goals: Vec::new(),
        }
    }

    /// Collects the steps from `level` to new boards. Returns how many it looked at.
    fn gather<T: Ranked<Detail = D>>(&mut self, tree: &T, level: &[T::Node]) -> u64 {
        self.candidates.clear();
        self.goals.clear();
        let slot_mask = self.seen.len() - 1;
        cpu::with_best_instructions(
            #[inline(always)]
            || {
                for (first, parents) in (0..).step_by(BATCH).zip(level.chunks(BATCH)) {
                    tree.steps(parents, &mut self.batch);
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
                        let entry = u64::from(rank.score) << 32 | index as u64;
                        if rank.is_goal {
                            self.goals.push(entry);
                        }
                        let mark = (rank.hash >> 32) as u32;
                        if std::mem::replace(&mut self.seen[rank.hash as usize & slot_mask], mark)
                            != mark
                        {
                            self.lanes[rank.lane].push(entry);
                        }
                    }
                }
            },
        );
        self.candidates.len() as u64
    }

    fn best_goals(&mut self) -> impl Iterator<Item = &Step<D>> {
        self.goals.sort_unstable();
        self.goals.iter().map(|&entry| &self.candidates[entry as u32 as usize])
    }

    /// The best `quota` candidates of each lane, and the best others up to `width`. They come in
    /// the order of their parents in memory.
    fn best(&mut self, quota: usize, width: usize) -> impl Iterator<Item = &Step<D>> {
        self.chosen.clear();
        self.chosen.resize(self.candidates.len().div_ceil(64), 0);
        let mut choose = |entries: &mut Vec<u64>, wanted: usize| {
            let wanted = wanted.min(entries.len());
            if wanted < entries.len() {
                entries.select_nth_unstable(wanted);
            }
            for index in entries[..wanted].iter().map(|&entry| entry as u32 as usize) {
                self.chosen[index / 64] |= 1 << (index % 64);
            }
            wanted
        };
        let mut room = width;
        self.runners_up.clear();
        for lane in &mut self.lanes {
            let chosen = choose(lane, quota);
            room = room.saturating_sub(chosen);
            if quota < width {
                self.runners_up.extend(&lane[chosen..]);
            }
            lane.clear();
        }
        choose(&mut self.runners_up, room);
        let words = self.chosen.iter().zip(self.candidates.chunks(64));
        words.flat_map(|(&word, steps)| super::set_bits(word).map(move |bit| &steps[bit]))
    }
}
