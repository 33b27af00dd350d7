//! A screen that is ready to open. Whatever is wrong with it has shown before the terminal is taken.

use super::context::Context;
use super::menu::Menu;
use super::play::{Play, Setup};
use super::review::Review;
use super::screen::Screen;
use super::view::Playable;
use crate::core::game::{Game, with_board_type};
use crate::core::ring::Stock;
use crate::store::Record;

type MakeScreen = dyn FnOnce(&mut Context) -> Box<dyn Screen>;

pub struct Opening(pub(super) Box<MakeScreen>);

impl Opening {
    pub fn title() -> Self {
        Self(Box::new(|context| Box::new(Menu::title(context))))
    }

    pub fn beads(ring_size: Stock) -> Self {
        Self(Box::new(move |context| {
            context.sizes.insert(Game::Ring, ring_size.to_string());
            Box::new(Menu::beads(context))
        }))
    }

    pub fn game<P: Playable>(setup: Setup<P>) -> Self {
        Self(Box::new(|context| Box::new(Play::open(setup, context))))
    }

    /// The error says why the record cannot be played back.
    pub fn replay(record: &Record) -> Result<Self, String> {
        with_board_type!(record.transcript.game, P => {
            let session = record.transcript.session::<P>();
            let session = session.map_err(|flaw| format!("that record {flaw}"))?;
            Ok(Self(Box::new(|context| Box::new(Review::replay(session, context)))))
        })
    }

    pub(super) fn open(self, context: &mut Context) -> Box<dyn Screen> {
        self.0(context)
    }
}
