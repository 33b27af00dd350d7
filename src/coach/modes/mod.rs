//! Where boards come from, and where their results go. The play screen knows only [`Mode`].

pub mod daily;
mod free;
pub mod ladder;
pub mod lesson;
mod level;
mod mode;
mod timed;

pub use free::FreePlay;
pub use mode::{AfterWin, Mode, RoundRules};

use crate::core::params::Params;
use crate::core::session::{Level, Session};
use crate::methods::Method;
use crate::store::{ModeTag, Race};

pub fn at_level<P: Method>(params: P::Params, level: Level) -> Box<dyn Mode<P>> {
    Box::new(level::AtLevel { params, level })
}

pub fn at_par<P: Method>(params: P::Params, par: u32) -> Box<dyn Mode<P>> {
    Box::new(level::AtPar { params, par })
}

/// The same boards, against the clock if there is a `race`.
pub fn raced<P: Method>(race: Option<Race>, boards: Box<dyn Mode<P>>) -> Box<dyn Mode<P>> {
    match race {
        Some(race) => Box::new(timed::Timed::new(race, boards)),
        None => boards,
    }
}

pub fn check_race<P: Method>(race: Option<Race>, params: &P::Params) -> Result<(), String> {
    match race {
        Some(Race::Relay) if params.smaller().is_none() => {
            Err("a relay needs a game with smaller sizes".to_owned())
        }
        _ => Ok(()),
    }
}

/// The mode in which an unfinished game goes on.
pub fn resuming<P: Method>(session: &Session<P>, occasion: Option<ModeTag>) -> Box<dyn Mode<P>> {
    let boards = level::like(session.origin(), session.start().params());
    match occasion {
        Some(ModeTag::Daily(date)) => Box::new(daily::Daily::resumed(boards, date)),
        Some(ModeTag::Ladder) if let Some(ladder) = ladder::Ladder::resumed(session.start()) => {
            Box::new(ladder)
        }
        _ => boards,
    }
}
