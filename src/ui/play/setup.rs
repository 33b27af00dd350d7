//! The ways into a game: with a new board, or with one that was left unfinished.

use super::Play;
use super::round::Round;
use crate::core::game::{Game, with_board_type};
use crate::core::session::{Origin, Session};
use crate::store::{Bindings, Command, Save};
use crate::ui::context::Context;
use crate::ui::page::{Button, Line};
use crate::ui::screen::Screen;
use crate::ui::view::Playable;

/// The board on which a game opens.
pub enum Setup<P: Playable> {
    /// The game's own opening board, or a shuffle if it has none.
    Usual(P::Size),
    Shuffled(P::Size),
    Par(P::Size, u32),
    Given(P),
}

impl<P: Playable> Play<P> {
    pub fn open(setup: Setup<P>, context: &mut Context) -> Self {
        let (board, origin) = match setup {
            Setup::Usual(size) if let Some(board) = P::opening(size) => (board, Origin::Opening),
            Setup::Usual(size) | Setup::Shuffled(size) => {
                (P::shuffled(size, &mut context.dice_for_a_deal()), Origin::Shuffle)
            }
            Setup::Par(size, _) => (P::goal(size), Origin::Hand),
            Setup::Given(ref board) => (board.clone(), Origin::Given),
        };
        let mut play = Self::new(Round::opening(Session::new(board, origin)), context);
        if let Setup::Par(_, par) = setup {
            play.deal_to_par(par, Round::opening, context);
        }
        play
    }
}

/// Opens a game at the size at which it was last played.
pub fn open(game: Game, context: &mut Context) -> Box<dyn Screen> {
    with_board_type!(game, P => {
        let size = context.sizes.get(&game).and_then(|size| size.parse().ok());
        Box::new(Play::<P>::open(Setup::Usual(size.unwrap_or_default()), context))
    })
}

pub fn resume(save: &Save, context: &mut Context) -> Box<dyn Screen> {
    with_board_type!(save.transcript.game, P => {
        Box::new(Play::<P>::new(Round::continued(save), context))
    })
}

pub fn offer_line(save: &Save, keys: &Bindings) -> Line {
    let progress = match save.steps {
        0 => String::new(),
        steps => format!(", at step {steps}"),
    };
    let label =
        format!("continues your unfinished game of {}{progress}", save.transcript.game.title());
    Line::default().with(vec![Button::command(keys, Command::Continue, &label)])
}
