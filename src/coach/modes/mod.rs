//! Where boards come from, and where their results go. The play screen knows only [`Mode`].

pub mod daily;
mod free;
mod level;
mod mode;

pub use free::FreePlay;
pub use level::Level;
pub use mode::Mode;

use crate::core::session::{Origin, Session};
use crate::solver::Solvable;

/// Boards with this par, or else any.
pub fn dealing<P: Solvable>(params: P::Params, par: Option<u32>) -> Box<dyn Mode<P>> {
    // A save that was edited by hand may name a par that no board has.
    match par.filter(|&par| par <= P::longest_par(&params)) {
        Some(par) => Box::new(level::AtPar { params, par }),
        None => Box::new(FreePlay::shuffles(params)),
    }
}

/// The mode in which an unfinished game goes on.
pub fn resuming<P: Solvable>(session: &Session<P>) -> Box<dyn Mode<P>> {
    let par = if let Origin::Par(par) = session.origin() { Some(par) } else { None };
    dealing(session.start().params(), par)
}
