//! A file for each screen, and the step from a [`Route`] to the screen at its end.

mod menu;
mod offer;
mod play;
mod review;
mod statistics;

pub use review::replay;

use super::context::Context;
use super::screen::{Route, Screen};
use super::views::{Entrance, Playable};
use crate::coach::modes::{FreePlay, Mode};
use crate::core::game::with_board_type;
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use menu::Menu;
use play::Play;
use statistics::Statistics;

/// The way to a game that takes its boards from `mode`.
pub fn play<P: Playable>(params: P::Params, mode: Box<dyn Mode<P>>) -> Route {
    Route::to(move |context| Play::start(&params, mode, context))
}

pub fn open(route: Route, context: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Title => Box::new(Menu::title(context)),
        Route::Enter(Entrance::Family(family)) => Box::new(Menu::family(family, context)),
        Route::Enter(Entrance::Game(game)) => with_board_type!(game, P => {
            let classic = <P as Puzzle>::Params::default();
            let last = context.variants.get(&game).and_then(|it| classic.with(it).ok());
            let params = last.unwrap_or(classic);
            let mode = FreePlay::<P>::from_opening(Clone::clone(&params));
            Box::new(Play::start(&params, Box::new(mode), context))
        }),
        Route::Continue(save) => with_board_type!(save.transcript.game, P => {
            Box::new(Play::<P>::continued(&save, context))
        }),
        Route::Statistics => Box::new(Statistics::new(context)),
        Route::Screen(make) => make(context),
    }
}
