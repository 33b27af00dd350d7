//! What a mode is.

use crate::coach::dealer::{Deal, Dealer};
use crate::coach::remark::Remark;
use crate::solver::Solvable;
use crate::store::{Record, Store};

/// Supplies the boards of the play screen, and receives their results.
pub trait Mode<P: Solvable> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P>;

    /// Takes note of a game that was won, and returns what it has to say about that.
    fn receive(&mut self, _record: &Record, _store: &mut Store) -> Vec<Remark> {
        Vec::new()
    }
}
