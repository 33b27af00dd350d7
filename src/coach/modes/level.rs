//! Levels: boards that are all about as far from the goal.

use std::fmt;

use super::mode::Mode;
use crate::coach::dealer::{Deal, Dealer};
use crate::core::session::{Level, Origin};
use crate::methods::Method;

/// How far from the goal the boards of a level are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Par(u32),
    AtLeast(u32),
    Any,
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Par(par) => write!(f, "par {par}"),
            Self::AtLeast(least) => write!(f, "par {least}+"),
            Self::Any => f.write_str("shuffled"),
        }
    }
}

impl Level {
    pub fn distance<P: Method>(self, params: &P::Params) -> Distance {
        let (of_longest_par, of_a_shuffle) = match self {
            Self::Easy => (0.2, 0.3),
            Self::Medium => (0.45, 0.6),
            Self::Hard => (0.7, 0.9),
            Self::Shuffle => return Distance::Any,
        };
        let share = |whole: u32, share: f32| ((whole as f32 * share).round() as u32).max(1);
        match P::lower_bound(params) {
            Some(lower_bound) => Distance::AtLeast(share(lower_bound.of_a_shuffle, of_a_shuffle)),
            None => Distance::Par(share(P::longest_par(params), of_longest_par)),
        }
    }

    /// The level that deals boards of this origin, if any does.
    pub fn of<P: Method>(origin: Origin, params: &P::Params) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| match level.distance::<P>(params) {
            Distance::Par(par) => origin == Origin::Par(par),
            Distance::AtLeast(_) => origin == Origin::Level(level),
            Distance::Any => origin == Origin::Shuffle,
        })
    }
}

pub struct AtLevel<P: Method> {
    pub params: P::Params,
    pub level: Level,
}

impl<P: Method> Mode<P> for AtLevel<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        match (self.level.distance::<P>(&self.params), P::lower_bound(&self.params)) {
            (Distance::Par(par), _) => dealer.with_par(&self.params, par),
            (Distance::AtLeast(least), Some(lower_bound)) => {
                dealer.roughly(&self.params, self.level, least, &lower_bound)
            }
            _ => dealer.shuffle(&self.params),
        }
    }
}

pub struct AtPar<P: Method> {
    pub params: P::Params,
    pub par: u32,
}

impl<P: Method> Mode<P> for AtPar<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        dealer.with_par(&self.params, self.par)
    }
}

/// More boards of this origin.
pub fn like<P: Method>(origin: Origin, params: P::Params) -> Box<dyn Mode<P>> {
    match origin {
        // A smaller size, or a save that was edited by hand, may have no board of that par.
        Origin::Par(par) if (1..=P::longest_par(&params)).contains(&par) => {
            Box::new(AtPar { params, par })
        }
        Origin::Level(level) => Box::new(AtLevel { params, level }),
        _ => Box::new(AtLevel { params, level: Level::Shuffle }),
    }
}
