//! A board that a seed dealt ranks only on its first try, in this run or any other. A board that
//! another seed happens to deal again is a new deal, and so a first try.

use super::seed::Seed;
use crate::core::play::{Aid, Origin};
use crate::engine::Session;
use crate::store::{Store, Trace, Transcript};

/// A size with fewer arrangements than this has no board that is worth keeping secret.
const FEW_BOARDS: f64 = 50_000.0;

/// The traces that one try leaves, and looks for.
pub struct FirstTry {
    /// The trace of the position in which the player found the game, until it is left.
    played_on: Option<Trace>,
    /// The trace that the board is known, until it is left.
    seen: Option<Trace>,
    /// Whether a trace of another try makes this one a retry.
    must_be_first: bool,
    /// Whether chance dealt the board just now, so that no earlier game can have been a try at it.
    is_unforeseen: bool,
}

impl FirstTry {
    /// For a game as it is dealt or continued.
    pub fn new(session: &Session, transcript: &Transcript, seed: Option<Seed>) -> Self {
        let is_unforeseen = seed.is_some_and(Seed::is_chance);
        let narrowed = |trace: Trace| if is_unforeseen { trace.of_this_deal_only() } else { trace };
        let must_be_first = session.origin().is_dealt()
            && session.start().arrangements() >= FEW_BOARDS
            // A game that has had help ranks no more, and may have left those traces itself.
            && session.aids.is_empty();
        let mut first_try = Self { played_on: None, seen: None, must_be_first, is_unforeseen };
        if session.origin() != Origin::Hand {
            first_try.played_on = Some(narrowed(Trace::played_on(transcript)));
            first_try.seen = Some(narrowed(Trace::seen(transcript)));
        }
        first_try
    }

    /// Leaves the traces of a game that the player has touched. Returns whether they show that
    /// this try is not the first.
    pub fn note_play(&mut self, session: &Session, store: &mut Store) -> bool {
        let mut is_retry = false;
        if let Some(trace) = self.played_on.take() {
            let is_new = leave_if_new(&trace, store);
            is_retry = self.must_be_first && !is_new;
        }
        let is_helped = session.aids.iter().any(|&aid| aid != Aid::Retry);
        if is_helped && let Some(trace) = self.seen.take() {
            leave_if_new(&trace, store);
        }
        is_retry
    }

    /// Whether the board of a game that has just been won was won or helped with before.
    pub fn was_known(&self, won: &Transcript, store: &mut Store) -> bool {
        let Some(seen) = &self.seen else { return false };
        if !self.must_be_first {
            return false;
        }
        store.tries.has(seen) || (!self.is_unforeseen && is_in_records(won, store))
    }

    /// The trace that is to be left once the win is safely filed, unless it is there already.
    pub fn take_trace_of_win(&mut self, store: &Store) -> Option<Trace> {
        self.seen.take().filter(|trace| !store.tries.has(trace))
    }
}

/// Leaves a trace unless it is there already, and returns whether it was new.
fn leave_if_new(trace: &Trace, store: &mut Store) -> bool {
    let is_new = !store.tries.has(trace);
    if is_new {
        store.tries.leave(trace);
    }
    is_new
}

/// Whether a recorded game was a try at the same deal. Stored format 1 left no other trace.
fn is_in_records(game: &Transcript, store: &mut Store) -> bool {
    store.records.all().iter().any(|record| {
        let other = &record.transcript;
        other.has_board_of(game) && (other.seed.is_none() || other.seed == game.seed)
    })
}
