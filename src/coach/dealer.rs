//! New boards, from one chain of seeds.

use std::sync::Arc;

use crate::core::rng::SeededRng;
use crate::core::session::{Level, Origin, Session};
use crate::solver::{Cores, Job, Limit, LowerBound, Solvable, Tables, deal, deal_roughly};

pub struct Dealer {
    next_seed: u64,
    tables: Arc<Tables>,
}

/// A board to play.
pub enum Deal<P: Solvable> {
    Ready(Session<P>),
    /// It takes a search to find a board with this par.
    Pending {
        par: u32,
        job: Job<Session<P>>,
    },
}

impl Dealer {
    pub fn new(seed: u64, tables: &Arc<Tables>) -> Self {
        Self { next_seed: seed, tables: Arc::clone(tables) }
    }

    /// The next board is then the first that `puzzles scramble` deals for this seed.
    pub fn reseed(&mut self, seed: u64) {
        self.next_seed = seed;
    }

    /// For one board.
    pub fn rng(&mut self) -> SeededRng {
        let seed = self.next_seed;
        self.next_seed = SeededRng::seeded(seed).draw_seed();
        SeededRng::seeded(seed)
    }

    pub fn shuffle<P: Solvable>(&mut self, params: &P::Params) -> Deal<P> {
        Deal::Ready(Session::new(P::shuffled(params, &mut self.rng()), Origin::Shuffle))
    }

    /// A board that takes at least `least` moves.
    pub fn roughly<P: Solvable>(
        &mut self,
        params: &P::Params,
        level: Level,
        least: u32,
        lower_bound: &LowerBound<P>,
    ) -> Deal<P> {
        let board = deal_roughly(params, least, lower_bound, &mut self.rng());
        Deal::Ready(Session::new(board, Origin::Level(level)))
    }

    pub fn with_par<P: Solvable>(&mut self, params: &P::Params, par: u32) -> Deal<P> {
        let (params, mut rng) = (params.clone(), self.rng());
        let job = Job::start(&self.tables, &Arc::new(Cores::all()), Limit::Proof, move |request| {
            Ok(Session::new(deal(&params, par, &mut rng, request)?, Origin::Par(par)))
        });
        Deal::Pending { par, job }
    }
}
