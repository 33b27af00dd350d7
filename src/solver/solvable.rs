//! What a game's solver gives.

use std::time::Duration;

use super::request::{Request, Stopped};
use super::tables::{Listed, Tables};
use crate::core::puzzle::Puzzle;

/// How long a proof of the hardest boards of a size takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProofTime {
    /// A player is better served by waiting than by a longer solution.
    Moments,
    /// Nearly all boards are proven within the usual time limit.
    Minutes,
    /// It is worth trying only on request, but more time may also shorten a solution.
    Days,
    /// Only boards near their goal are proven.
    OutOfReach,
}

impl ProofTime {
    /// How long a board gets when nobody says otherwise.
    pub fn usual_time_limit(self) -> Duration {
        match self {
            Self::Moments | Self::Minutes => Duration::from_secs(60),
            Self::Days | Self::OutOfReach => Duration::from_secs(2),
        }
    }
}

/// A puzzle with a solver.
pub trait Solvable: Puzzle {
    /// Always finds a solution, unless it is stopped: the limit only bounds how good that is.
    fn solve(&self, request: &Request) -> Result<Solution<Self::Move>, Stopped>;

    /// Returns whether some solution has at most so many `steps`. That is a proof either way, so it
    /// is also [`Stopped`] when its time is up.
    fn is_within(&self, steps: u32, request: &Request) -> Result<bool, Stopped>;

    /// Some moves, among which are all that begin a shortest solution. The board may refuse others.
    fn candidate_moves(&self) -> Vec<Self::Move>;

    /// Every solved board.
    fn goals(params: &Self::Params) -> Vec<Self> {
        vec![Self::goal(params)]
    }

    /// The boards from which one step leads to this one. The default is for a game in which every
    /// move is a candidate, and can be taken back by another.
    fn predecessors(&self) -> Vec<Self> {
        steps_from(self, self.candidate_moves()).into_iter().map(|(_, board)| board).collect()
    }

    /// Replaces stretches of `moves`, which solve the board, by shorter ones. A game whose boards
    /// are all proven has no need to.
    fn shorten(&self, moves: Vec<Self::Move>, _request: &Request) -> Vec<Self::Move> {
        moves
    }

    /// How long a proof takes for a board of this size.
    fn proof_time(&self) -> ProofTime {
        ProofTime::Minutes
    }

    /// How long this board gets when nobody says otherwise.
    fn usual_time_limit(&self) -> Duration {
        self.proof_time().usual_time_limit()
    }

    /// A quick bound, for a size at which hard boards cannot be dealt to a par.
    fn lower_bound(_params: &Self::Params) -> Option<LowerBound<Self>> {
        None
    }

    /// Every table that this solver may keep in the cache.
    fn catalogue() -> Vec<Listed> {
        Vec::new()
    }

    /// What to tell someone whose search is slow for want of tables that are built on request.
    fn tip(&self, _tables: &Tables) -> Option<&'static str> {
        None
    }
}

/// The steps that are made of one of `moves`, each with the board after it. Where a line of cards
/// counts 1, a step may repeat its move.
pub(super) fn steps_from<P: Puzzle>(board: &P, moves: Vec<P::Move>) -> Vec<(Vec<P::Move>, P)> {
    let params = board.params();
    let mut steps = Vec::new();
    for mv in moves {
        let mut next = board.clone();
        let mut step = Vec::new();
        while next.apply(mv).is_ok() {
            step.push(mv);
            steps.push((step.clone(), next.clone()));
            if !P::continues_step(&params, mv, mv) {
                break;
            }
        }
    }
    steps
}

/// A quick lower bound on the distance of a board from its goal.
pub struct LowerBound<P> {
    pub measure: fn(&P) -> u32,
    /// Its mean over all boards.
    pub of_a_shuffle: u32,
}

/// Moves that solve a board, and what is proven about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub moves: Vec<M>,
    /// The steps that they count as.
    pub length: u32,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: u32,
    /// How many boards were looked at.
    pub nodes: u64,
    /// The time taken, without that for tables.
    pub time: Duration,
}

impl<M> Solution<M> {
    /// The solution of a method that is exact by construction, and looks at one board a move.
    pub(super) fn shortest(moves: Vec<M>, time: Duration) -> Self {
        let length = moves.len() as u32;
        Self { moves, length, lower_bound: length, nodes: length.into(), time }
    }

    pub fn is_optimal(&self) -> bool {
        self.length == self.lower_bound
    }

    /// The same solution, with its moves in another form.
    pub(super) fn with_moves<N>(&self, moves: Vec<N>) -> Solution<N> {
        let &Self { length, lower_bound, nodes, time, .. } = self;
        Solution { moves, length, lower_bound, nodes, time }
    }

    /// The same solution, with each move converted.
    pub(super) fn map<N>(&self, convert: impl Fn(&M) -> N) -> Solution<N> {
        self.with_moves(self.moves.iter().map(convert).collect())
    }
}
