//! What is going on in a game.

use std::collections::VecDeque;
use std::time::Duration;

use super::round_rules::RoundRules;
use super::seed::Seed;
use crate::coach::advice::Order;
use crate::coach::train::WayQuery;
use crate::engine::MoveId;

pub enum Phase {
    /// A board is being searched for. The last round stays as it is meanwhile.
    Dealing(PendingDeal),
    /// It is the player's turn.
    Playing,
    /// In a task, these moves wait for a search to tell whether the first of them keeps to par.
    Judging {
        query: WayQuery,
        moves: Vec<MoveId>,
    },
    /// The solver is to play as soon as it knows how.
    Searching,
    Solving(SolverRun),
    /// The game is won, and its record waits for the par until then.
    Filing {
        until: Duration,
    },
    /// The question after a win is being asked.
    Won,
}

pub struct PendingDeal {
    pub(super) order: Order,
    pub(super) seed: Option<Seed>,
    pub(super) rules: RoundRules,
    pub(super) occasion: DealtAs,
}

impl PendingDeal {
    pub fn sentence(&self) -> String {
        match self.order {
            Order::Par { par, .. } => format!("Dealing a board with a par of {par}..."),
            Order::Task(_) => "Finding a task...".to_owned(),
        }
    }
}

/// Why a board is dealt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DealtAs {
    /// There is no round to go back to: the game opens on it, or the last race was given up.
    First,
    /// The player has asked for another.
    Next,
    /// It follows on the same clock.
    Leg,
}

/// A solution that is being played.
pub struct SolverRun {
    pub(super) moves: VecDeque<MoveId>,
    /// How many moves had been made before the solver's first.
    pub(super) since: usize,
    /// Whether the solution is proven to be a shortest one.
    pub(super) is_proven: bool,
}

impl SolverRun {
    /// What may be claimed of the solution.
    pub fn kind(&self) -> &'static str {
        if self.is_proven { "Optimal solution" } else { "Best found, not proven shortest" }
    }

    pub fn next_move(&self) -> Option<MoveId> {
        self.moves.front().copied()
    }
}
