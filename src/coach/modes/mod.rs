//! Where boards come from, and where their results go. The play screen knows only [`Mode`].

pub mod daily;
mod free;
pub mod ladder;
pub mod lesson;
mod level;
mod mode;

pub use free::FreePlay;
pub use level::Distance;
pub use mode::{Mode, Sequel, Terms};

use crate::coach::methods::Method;
use crate::core::session::{Level, Origin, Session};
use crate::store::Occasion;

pub fn at_level<P: Method>(params: P::Params, level: Level) -> Box<dyn Mode<P>> {
    Box::new(level::AtLevel { params, level })
}

pub fn at_par<P: Method>(params: P::Params, par: u32) -> Box<dyn Mode<P>> {
    Box::new(level::AtPar { params, par })
}

/// The mode in which an unfinished game goes on.
pub fn resuming<P: Method>(session: &Session<P>, occasion: Option<Occasion>) -> Box<dyn Mode<P>> {
    let params = session.start().params();
    let boards = match session.origin() {
        // A save that was edited by hand may name a par that no board has.
        Origin::Par(par) if (1..=P::longest_par(&params)).contains(&par) => at_par(params, par),
        Origin::Level(level) => at_level(params, level),
        _ => at_level(params, Level::Shuffle),
    };
    match occasion {
        Some(Occasion::Daily(date)) => Box::new(daily::Daily::resumed(boards, date)),
        Some(Occasion::Ladder) if let Some(ladder) = ladder::Ladder::resumed(session.start()) => {
            Box::new(ladder)
        }
        _ => boards,
    }
}
