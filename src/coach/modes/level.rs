//! Levels: boards that all have one par.

use super::mode::Mode;
use crate::coach::dealer::{Deal, Dealer};
use crate::solver::Solvable;

pub struct AtPar<P: Solvable> {
    pub params: P::Params,
    pub par: u32,
}

impl<P: Solvable> Mode<P> for AtPar<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        dealer.with_par(&self.params, self.par)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Any,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Any];

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Any board"][self as usize]
    }

    /// A share of the longest par that can be dealt.
    pub fn par<P: Solvable>(self, params: &P::Params) -> Option<u32> {
        let share = [0.2_f32, 0.45, 0.7].get(self as usize)?;
        Some(((P::longest_par(params) as f32 * share).round() as u32).max(1))
    }
}
