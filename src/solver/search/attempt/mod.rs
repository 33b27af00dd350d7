//! The work on one board: its clock, the bound proven so far and the best solution in hand.
//!
//! A proof needs a solution and a bound that meet. If a beam has found that solution, the last and
//! largest iteration of IDA* need not run. So that the moves are still the same in every run, only
//! counts of nodes decide which beams come before which iterations.

mod beams;
mod iterations;
mod keeper;

use std::time::{Duration, Instant};

pub use beams::Beams;
pub use iterations::{Pass, Purpose, Work};

use super::Deadline;
use crate::solver::cores::BusyCore;
use crate::solver::tables::{ProofState, Subject};
use crate::solver::{Limit, Progress, Request, Solution, Stopped};
use keeper::Keeper;

/// The share of a time limit that all searches get. The rest is for winding up.
pub const WHOLE_SHARE: f64 = 0.98;
/// The share that goes to a proof that can be expected. If it fails, beams get the rest.
pub const PROOF_SHARE: f64 = 0.85;
/// Without a time limit, a board that is too large for a proof is tried for this long all the same.
const HOPEFUL_PROOF: Duration = Duration::from_secs(2);

pub struct Attempt<'a> {
    request: &'a Request<'a>,
    started: Instant,
    /// No iteration looks for a solution that is longer than this.
    highest_threshold: u32,
    nodes: u64,
    state: ProofState,
    /// This is there if the state is to outlast the process.
    keeper: Option<Keeper<'a>>,
    _core: BusyCore<'a>,
}

impl<'a> Attempt<'a> {
    /// Starts the clock, so the tables should be ready by now.
    pub fn start(request: &'a Request<'a>) -> Self {
        Self::up_to(u32::MAX, request)
    }

    /// The same for an attempt that may be a long proof. Where checkpoints are kept, it goes on
    /// from that of its `subject`, and leaves one unless it ends in a proof.
    pub fn resume(request: &'a Request<'a>, subject: impl FnOnce() -> Subject) -> Self {
        let mut attempt = Self::start(request);
        if request.limit == Limit::Proof && request.tables.keeps_checkpoints() {
            let (keeper, state) = Keeper::open(request.tables, subject());
            attempt.keeper = Some(keeper);
            if let Some(state) = state {
                attempt.state = state;
            }
        }
        attempt
    }

    /// Starts an attempt that only asks whether `length` moves are enough. It ends in
    /// [`Self::verdict`].
    pub fn up_to(length: u32, request: &'a Request<'a>) -> Self {
        Self {
            request,
            started: Instant::now(),
            highest_threshold: length,
            nodes: 0,
            state: ProofState { width: beams::NARROWEST_BEAM, ..ProofState::default() },
            keeper: None,
            _core: request.cores.occupy(),
        }
    }

    /// The moment at which `share` of the time limit is used up.
    pub fn deadline(&self, share: f64) -> Deadline<'a> {
        let at = match self.request.limit {
            Limit::Time(limit) => self.started.checked_add(limit.mul_f64(share)),
            Limit::None | Limit::Proof => None,
        };
        Deadline { at, stop: self.request.stop }
    }

    /// The deadline for a proof that cannot be expected to succeed.
    pub fn last_deadline(&self) -> Deadline<'a> {
        if self.request.limit == Limit::None {
            return Deadline { at: Some(Instant::now() + HOPEFUL_PROOF), stop: self.request.stop };
        }
        self.deadline(WHOLE_SHARE)
    }

    /// So much for each second of the time limit. Unlike the clock, it is the same in every run.
    pub fn in_proportion(&self, a_second: usize) -> usize {
        match self.request.limit {
            Limit::Time(limit) => (limit.as_secs_f64() * a_second as f64) as usize,
            Limit::None | Limit::Proof => usize::MAX,
        }
    }

    pub fn is_proven(&self) -> bool {
        self.gap() == 0
    }

    /// By how many moves the best solution might be too long.
    pub fn gap(&self) -> u32 {
        match self.best_length() {
            Some(length) => length.saturating_sub(self.state.lower_bound),
            None => u32::MAX,
        }
    }

    pub fn lower_bound(&self) -> u32 {
        self.state.lower_bound
    }

    /// Keeps `moves` if they are the shortest solution so far.
    pub fn offer(&mut self, moves: Vec<u8>) {
        if self.state.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.state.best = Some(moves);
            self.report(None);
        }
    }

    /// Returns the best solution.
    pub fn finish(self) -> Result<Solution<u8>, Stopped> {
        let moves = self.state.best.clone().ok_or(Stopped)?;
        Ok(Solution {
            length: moves.len() as u32,
            moves,
            lower_bound: self.state.lower_bound,
            nodes: self.nodes,
            time: self.started.elapsed(),
        })
    }

    /// Returns whether the length given to [`Self::up_to`] is enough, if the search has found out.
    pub fn verdict(self) -> Result<bool, Stopped> {
        if !self.is_settled() {
            return Err(Stopped);
        }
        Ok(self.state.lower_bound <= self.highest_threshold)
    }

    fn is_settled(&self) -> bool {
        self.is_proven() || self.state.lower_bound > self.highest_threshold
    }

    pub fn best_length(&self) -> Option<u32> {
        self.state.best.as_ref().map(|moves| moves.len() as u32)
    }

    fn report(&self, time_left: Option<Duration>) {
        let best_length = self.best_length();
        (self.request.progress)(Progress {
            lower_bound: self.state.lower_bound,
            best_length,
            time_left,
        });
    }
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        match &self.keeper {
            Some(keeper) if self.is_proven() => keeper.discard(),
            Some(keeper) => keeper.save(&self.state),
            None => {}
        }
    }
}
