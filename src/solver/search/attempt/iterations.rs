//! The iterations of an attempt, each of which raises its lower bound or finds a shortest solution.

use std::time::{Duration, Instant};

use super::{Attempt, PROOF_SHARE};
use crate::solver::Limit;
use crate::solver::search::ida::{Frontier, Iteration, LONG_ITERATION};
use crate::solver::search::walker::Outcome;
use crate::solver::search::{Deadline, ProofTree};

/// The most that a first try at a proof may take. In some games one iteration can be a thousand
/// times the one before.
const FIRST_TRY_SHARE: f64 = 0.25;
/// A first try at a proof ends with an iteration of so many nodes for each second of the limit.
const FIRST_TRY_NODES: usize = 75_000;
const LONGEST_FIRST_TRY: usize = 300_000;
/// So much of an iteration must be done before its pace says anything.
const LEAST_FOR_A_FORECAST: f64 = 0.005;

/// One walk through a tree, as a part or the whole of an iteration.
pub struct Pass<'a> {
    pub tree: &'a dyn ProofTree,
    pub purpose: Purpose,
    /// Without one, the time left is judged by the growth of the iterations so far.
    pub forecast: Option<Work>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    /// It only prepares the next pass, and so is made again when a proof is resumed.
    Preparing,
    /// It settles whether the lower bound is enough.
    Deciding {
        /// Trees in which a path means the same have the same side.
        side: usize,
        as_solution: fn(Vec<u8>) -> Vec<u8>,
    },
}

/// What a proof still has to do if there is no shorter solution.
#[derive(Clone, Copy)]
pub struct Work {
    /// The nodes of this pass.
    pub nodes: f64,
    /// All later passes, as a multiple of this one.
    pub later: f64,
}

impl<'a> Pass<'a> {
    /// A whole iteration, whose path is a solution as it stands.
    fn plain(tree: &'a dyn ProofTree) -> Self {
        let purpose = Purpose::Deciding { side: 0, as_solution: std::convert::identity };
        Self { tree, purpose, forecast: None }
    }
}

impl Attempt<'_> {
    /// The nodes of the last iteration, by which the size of the next can be judged.
    pub fn previous_nodes(&self) -> u64 {
        self.state.previous_nodes
    }

    /// The side on which some of the next iteration is done already.
    pub fn side_begun(&self) -> Option<usize> {
        (!self.state.finished.is_empty()).then_some(self.state.side)
    }

    /// Takes on a lower bound that needs no search.
    pub fn learn_bound(&mut self, lower_bound: u32) {
        if lower_bound > self.state.lower_bound {
            self.state.lower_bound = lower_bound;
            self.state.finished.clear();
        }
    }

    /// Has the first iteration use all cores, although none before it shows that it is worth them.
    pub fn expect_long_iteration(&mut self) {
        if self.state.previous_nodes == 0 {
            self.state.previous_nodes = LONG_ITERATION;
            self.state.earlier_nodes = LONG_ITERATION;
        }
    }

    /// Runs IDA* for most of the time, on a board that it can be expected to solve.
    pub fn prove(&mut self, tree: &dyn ProofTree) {
        while self.iterate(tree, self.deadline(PROOF_SHARE)) {}
    }

    /// Runs IDA* briefly, on a board that it will solve only if that happens to be an easy one.
    pub fn try_to_prove(&mut self, tree: &dyn ProofTree) {
        let most_nodes = self.in_proportion(FIRST_TRY_NODES).clamp(1, LONGEST_FIRST_TRY) as u64;
        let deadline = match self.request.limit {
            Limit::None => self.last_deadline(),
            Limit::Time(_) | Limit::Proof => self.deadline(FIRST_TRY_SHARE),
        };
        while self.state.previous_nodes < most_nodes && self.iterate(tree, deadline) {}
    }

    /// Runs IDA* for the time that the beams have left.
    pub fn prove_in_spare_time(&mut self, tree: &dyn ProofTree) {
        let deadline = self.last_deadline();
        while self.iterate(tree, deadline) {}
    }

    /// Runs one iteration of IDA*: a threshold that is exhausted raises the proven lower bound.
    /// Returns whether there is both need and time for another.
    pub fn iterate(&mut self, tree: &dyn ProofTree, deadline: Deadline) -> bool {
        self.run_pass(&Pass::plain(tree), deadline)
    }

    /// The same for a tree that serves only the first iteration, which a resumed proof may be past.
    pub fn iterate_first(&mut self, tree: &dyn ProofTree, deadline: Deadline) -> bool {
        if self.state.lower_bound > tree.lower_bound() {
            return !self.is_settled();
        }
        self.iterate(tree, deadline)
    }

    /// Returns whether there is both need and time for another pass.
    pub fn run_pass(&mut self, pass: &Pass, deadline: Deadline) -> bool {
        self.learn_bound(pass.tree.lower_bound());
        if self.is_settled() {
            return false;
        }
        self.report(None);
        let finished: &[Vec<u8>] = match pass.purpose {
            Purpose::Deciding { side, .. } if side == self.state.side => &self.state.finished,
            Purpose::Deciding { .. } | Purpose::Preparing => &[],
        };
        let began = Instant::now();
        let iteration = Iteration {
            tree: pass.tree,
            threshold: self.state.lower_bound as usize,
            previous_nodes: self.state.previous_nodes,
            finished,
            deadline,
            cores: self.request.cores,
            report: &|frontier| self.watch(pass, began.elapsed(), frontier),
        };
        let ended = iteration.run();
        self.nodes += ended.nodes;
        let Purpose::Deciding { side, as_solution } = pass.purpose else {
            return !matches!(ended.outcome, Outcome::Interrupted);
        };
        match ended.outcome {
            Outcome::Found(path) => self.state.best = Some(as_solution(path.moves)),
            Outcome::Exhausted => self.state.raise_bound(pass.tree.stride(), ended.whole_nodes),
            Outcome::Interrupted => {
                self.state.add_finished(side, ended.finished);
                return false;
            }
        }
        !self.is_settled()
    }

    /// Tells how a long pass is going, and keeps a checkpoint of it.
    fn watch(&self, pass: &Pass, spent: Duration, frontier: &Frontier) {
        self.report(self.time_left(pass, spent, frontier));
        if let Some(keeper) = &self.keeper
            && keeper.is_due()
        {
            let mut state = self.state.clone();
            if let Purpose::Deciding { side, .. } = pass.purpose {
                state.add_finished(side, frontier.finished());
            }
            keeper.save(&state);
        }
    }

    /// Forecasts the rest of this pass, and all the others below the best length.
    fn time_left(&self, pass: &Pass, spent: Duration, frontier: &Frontier) -> Option<Duration> {
        let (done_in_time_spent, later) = match pass.forecast {
            Some(Work { nodes, later }) => (frontier.nodes() as f64 / nodes, later),
            None => (frontier.searched(), self.later_iterations(pass.tree.stride())?),
        };
        if done_in_time_spent <= LEAST_FOR_A_FORECAST {
            return None;
        }
        let whole_pass = spent.as_secs_f64() / done_in_time_spent;
        Duration::try_from_secs_f64(whole_pass * (1.0 - frontier.done() + later)).ok()
    }

    /// The iterations after this one, as a multiple of it. Each is taken to grow as the last did.
    fn later_iterations(&self, stride: u32) -> Option<f64> {
        let iterations = (self.best_length()? - self.state.lower_bound) / stride;
        let growth = self.state.previous_nodes as f64 / self.state.earlier_nodes as f64;
        Some((1..iterations).map(|later| growth.powi(later as i32)).sum())
    }
}
