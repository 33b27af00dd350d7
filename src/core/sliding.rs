//! What the games with a hole have in common.

use strum::{EnumString, IntoStaticStr};

use super::effect::Effect;
use super::form::Piece;
use super::grid::{Shape, Way};
use super::params::About;
use super::puzzle::Refusal;
use super::rng::SeededRng;

/// The piece that stands for the hole.
pub const HOLE: Piece = 0;

/// What the text of a move names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum MoveNotation {
    #[default]
    Card,
    Hole,
}

impl MoveNotation {
    pub const FIELD: About = About {
        choices: &[
            (Self::Card.into_str(), "The way the card moves, as with the arrow keys"),
            (Self::Hole.into_str(), "The way the hole moves"),
        ],
        is_notation: true,
        ..About::new("moves", "MOVER", "What a move names")
    };

    /// Turns the way of a piece into the way as it is written, or back.
    pub fn translate<W: Way>(self, way: W) -> W {
        if self == Self::Hole { way.opposite() } else { way }
    }
}

/// The place of the hole among the pieces of a board that has one.
pub fn place_of_hole(pieces: &[Piece]) -> usize {
    pieces.iter().position(|&piece| piece == HOLE).expect("the board has a hole")
}

/// What sliding a piece `way` into the hole does.
pub fn sliding_effect(shape: Shape, pieces: &[Piece], way: impl Way) -> Result<Effect, Refusal> {
    let hole = place_of_hole(pieces);
    let source = way.source(shape, hole).ok_or(Refusal::Blocked)?;
    Ok(Effect::Swap(source, hole))
}

/// Slides a random neighbour into the hole, and returns its way.
pub fn slide_at_random<W: Way>(shape: Shape, pieces: &mut [Piece], rng: &mut SeededRng) -> W {
    let way = rng.pick(&W::open(shape, place_of_hole(pieces)));
    let effect = sliding_effect(shape, pieces, way).expect("the way is open");
    effect.apply(pieces);
    way
}
