//! A board of any game, to be looked at and not played.

use std::time::Duration;

use super::playable::{Playable, Scene, View};
use crate::core::game::{Game, with_board_type};
use crate::core::params::Params;
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::store::Transcript;
use crate::ui::paint::{Canvas, Rect, Theme};

const SAMPLE_SEED: u64 = 5;

type Draw = dyn Fn(&mut Canvas, Rect, &Theme);

pub struct Picture(Box<Draw>);

impl Picture {
    pub fn of<P: Playable>(board: P) -> Self {
        Self(Box::new(move |canvas, area, theme| {
            canvas.within(area, |canvas| {
                P::View::new(&board)
                    .draw(canvas, &Scene::still(&board, area, theme, Duration::ZERO));
            });
        }))
    }

    /// Some board of the game's first preset, which is a small one.
    pub fn sample(game: Game) -> Self {
        let mut rng = SeededRng::seeded(SAMPLE_SEED);
        with_board_type!(game, P => {
         let (_, params) = <P as Puzzle>::Params::presets().next().unwrap_or_default();
         Self::of(P::shuffled(&params, &mut rng))
        })
    }

    /// Where a stored game stands.
    pub fn stored(transcript: &Transcript) -> Option<Self> {
        with_board_type!(transcript.game, P => {
            transcript.session::<P>().ok().map(|session| Self::of(session.board().clone()))
        })
    }

    pub fn start_of(transcript: &Transcript) -> Option<Self> {
        with_board_type!(transcript.game, P => {
            transcript.session::<P>().ok().map(|session| Self::of(session.start().clone()))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        if area.width >= 12 && area.height >= 4 {
            self.0(canvas, area, theme);
        }
    }
}
