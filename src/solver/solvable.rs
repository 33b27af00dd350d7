//! What a game's solver gives.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::request::{Cores, Limit, Progress, Request, Stopped};
use super::tables::{Listed, Tables};
use crate::core::puzzle::Puzzle;

/// How long a board gets when nobody says otherwise.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(60);
/// The same for a board that is too large for a proof.
pub const LARGE_BOARD_TIME_LIMIT: Duration = Duration::from_secs(2);

/// What to tell someone whose search is slow for want of the large tables.
pub const LARGE_TABLES_TIP: &str = "`puzzles tables build --large` makes hard boards much faster.";

/// A puzzle with a solver.
pub trait Solvable: Puzzle {
    /// Always finds a solution, unless it is stopped: the limit only bounds how good that is.
    fn solve(&self, request: &Request) -> Result<Solution<Self::Move>, Stopped>;

    fn usual_time_limit(&self) -> Duration {
        USUAL_TIME_LIMIT
    }

    /// Whether even the hardest board of this size is proven within moments, so that a player is
    /// better served by waiting than by a longer solution.
    fn proof_is_near(&self) -> bool {
        false
    }

    /// For a size at which hard boards cannot be dealt to a par.
    fn yardstick(_params: &Self::Params) -> Option<Yardstick<Self>> {
        None
    }

    /// Every table that this solver may keep in the cache.
    fn catalogue() -> Vec<Listed> {
        Vec::new()
    }

    /// Whether tables that are built only on request would speed this board up.
    fn would_gain_from_large_tables(&self, _tables: &Tables) -> bool {
        false
    }
}

/// A quick lower bound on the distance of a board from its goal.
pub struct Yardstick<P> {
    pub measure: fn(&P) -> u32,
    /// Its mean over all boards.
    pub of_a_shuffle: u32,
}

/// For a caller that never stops a search. Without a `limit`, the board gets its usual one.
pub fn solve_to_the_end<P: Solvable>(
    board: &P,
    tables: &Tables,
    cores: &Cores,
    limit: Option<Limit>,
    progress: &(dyn Fn(Progress) + Sync),
) -> Solution<P::Move> {
    let limit = limit.unwrap_or(Limit::Time(board.usual_time_limit()));
    let request = Request { tables, cores, limit, stop: &AtomicBool::new(false), progress };
    board.solve(&request).expect("nothing can raise the stop flag")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub moves: Vec<M>,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: u32,
    /// How many boards were looked at.
    pub nodes: u64,
    /// The time taken, without that for tables.
    pub time: Duration,
}

impl<M> Solution<M> {
    /// For the methods that are exact by construction, and look at one board a move.
    pub(super) fn shortest(moves: Vec<M>, time: Duration) -> Self {
        Self { lower_bound: moves.len() as u32, nodes: moves.len() as u64, moves, time }
    }

    pub fn length(&self) -> u32 {
        self.moves.len() as u32
    }

    pub fn is_optimal(&self) -> bool {
        self.length() == self.lower_bound
    }

    pub(super) fn map<N>(self, convert: impl FnMut(M) -> N) -> Solution<N> {
        let Self { moves, lower_bound, nodes, time } = self;
        Solution { moves: moves.into_iter().map(convert).collect(), lower_bound, nodes, time }
    }
}
