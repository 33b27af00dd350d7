//! Free play: one shuffle after another.

use super::mode::Mode;
use crate::coach::dealer::{Deal, Dealer};
use crate::core::session::{Origin, Session};
use crate::methods::Method;

pub struct FreePlay<P: Method> {
    params: P::Params,
    /// What comes before the first shuffle.
    first: Option<Session<P>>,
}

impl<P: Method> FreePlay<P> {
    /// Starts on the game's own opening board, if it has one.
    pub fn from_opening(params: P::Params) -> Self {
        let first = P::opening(&params).map(|board| Session::new(board, Origin::Opening));
        Self { params, first }
    }

    pub fn from_board(board: P) -> Self {
        Self { params: board.params(), first: Some(Session::new(board, Origin::Given)) }
    }
}

impl<P: Method> Mode<P> for FreePlay<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        self.first.take().map_or_else(|| dealer.shuffle(&self.params), Deal::Ready)
    }
}
