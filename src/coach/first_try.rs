//! A board that came by chance ranks only on its first try, in this run or any other.

use crate::core::form::Form;
use crate::core::puzzle::Puzzle;
use crate::core::session::{Aid, Session};
use crate::store::{Store, Transcript};

/// With fewer arrangements than this, the same board is often dealt twice by chance.
const FEW_BOARDS: f64 = 50_000.0;

/// What has been noted of one try.
pub struct Try {
    /// The game as the player found it, until it is touched.
    found: Option<Transcript>,
    has_seen_solution: bool,
}

impl Try {
    pub fn at<P: Puzzle>(session: &Session<P>) -> Self {
        Self { found: Some(Transcript::of(session, None)), has_seen_solution: false }
    }

    /// Notes what the player has done. Says whether that shows this try not to be the first.
    pub fn is_found_out<P: Puzzle>(&mut self, session: &Session<P>, store: &mut Store) -> bool {
        let mut is_repeated = self.found.take().is_some_and(|it| !store.tries.claim_position(&it));
        let is_aided = session.aids.iter().any(|&aid| aid != Aid::Retry);
        if (is_aided || session.is_won()) && !std::mem::replace(&mut self.has_seen_solution, true) {
            let game = Transcript::of(session, None);
            let is_first = store.tries.claim_solution(&game);
            // A game with help may have made that mark itself, before it was saved.
            is_repeated |= !is_aided && (!is_first || store.records.has_board_of(&game));
        }
        is_repeated && must_be_first(session)
    }
}

fn must_be_first<P: Puzzle>(session: &Session<P>) -> bool {
    session.origin().is_dealt() && arrangements(session.start()) >= FEW_BOARDS
}

fn arrangements<P: Puzzle>(board: &P) -> f64 {
    let sides = if P::form(&board.params()) == Form::SignedList { 2.0 } else { 1.0 };
    let pieces = board.pieces();
    let choices = |place: usize| {
        let alike = pieces[..=place].iter().filter(|&&it| it == pieces[place]).count();
        sides * (place + 1) as f64 / alike as f64
    };
    (0..pieces.len()).map(choices).product()
}
