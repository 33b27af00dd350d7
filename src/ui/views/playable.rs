//! What a game needs to be played on screen.

use std::time::Duration;

use super::tweens::Pace;
use crate::core::effect::Effect;
use crate::engine::Described;
use crate::store::Arrows;
use crate::ui::input::{Command, Key, Mouse};
use crate::ui::paint::{Canvas, Colour, Point, Rect, Size, Theme};
use crate::ui::widgets::{Button, Line};

/// A puzzle that can be played on screen.
pub trait Playable: Described {
    type View: View<Self> + 'static;

    /// The keys that make moves.
    fn buttons(&self) -> Vec<Button>;
}

/// Draws a board, and turns keys and clicks into moves. It knows no rules: a move that it
/// proposes may be refused.
pub trait View<P: Playable> {
    fn new(board: &P) -> Self;

    fn smallest(board: &P) -> Size;

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<P>);

    fn key(&mut self, press: Press, board: &P, pace: Pace) -> Reaction<P::Move>;

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &P, pace: Pace) -> Reaction<P::Move>;

    /// The moves of a mouse that only points there, for one who has asked for that.
    fn hover(&self, _at: Point, _area: Rect, _board: &P) -> Option<Vec<P::Move>> {
        None
    }

    /// Starts to show a move that has been made.
    fn moved(&mut self, effect: Effect, pace: Pace);

    fn is_moving(&self, now: Duration) -> bool;

    /// What the player is in the middle of, if anything. To one who is blindfolded it names no
    /// piece.
    fn prompt(&self, _is_blind: bool) -> Option<Line> {
        None
    }

    /// Whether the prompt takes every letter, so that none is a command.
    fn wants_letters(&self) -> bool {
        false
    }

    /// Whether a move is half made, such as a bead in hand, so that Space would finish it.
    fn is_mid_move(&self) -> bool {
        false
    }

    /// Closes the prompt.
    fn cancel(&mut self, _pace: Pace) {}
}

pub struct Scene<'a, P: Playable> {
    pub board: &'a P,
    pub area: Rect,
    pub hint: Option<P::Move>,
    /// For each piece that the tutor speaks of: where it is, and where it is to go.
    pub journeys: &'a [(usize, usize)],
    /// Whether the player can move, so that markers and cursors make sense.
    pub live: bool,
    pub theme: &'a Theme,
    pub now: Duration,
}

impl<P: Playable> Scene<'_, P> {
    /// The colour of the frame around the piece in `place`, if it has one.
    pub fn mark(&self, place: usize, is_hinted: bool) -> Option<Colour> {
        if self.journeys.iter().any(|&(from, _)| from == place) {
            Some(self.theme.watch())
        } else if is_hinted {
            Some(self.theme.mark())
        } else {
            None
        }
    }

    /// The journeys whose ends are worth showing. More than two would cover the board.
    pub fn destinations(&self) -> impl Iterator<Item = (usize, usize)> {
        self.journeys.iter().copied().filter(|(from, to)| from != to && self.journeys.len() <= 2)
    }

    /// Whether there is room only for the pieces, as in a small picture of the game.
    pub fn is_thumbnail(&self) -> bool {
        let needs = P::View::smallest(self.board);
        self.area.width < needs.columns || self.area.height < needs.rows
    }
}

/// A key that is no command of the play screen.
#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub command: Option<Command>,
    pub arrows: Arrows,
}

#[must_use]
pub enum Reaction<M> {
    /// There are often none.
    Moves(Vec<M>),
    /// A marker or a cursor has moved, on which Space would now act.
    Aimed,
    Say(&'static str),
    GiveUp,
}

impl<M> Reaction<M> {
    pub const NOTHING: Self = Self::Moves(Vec::new());

    pub fn of(moves: impl IntoIterator<Item = M>) -> Self {
        Self::Moves(moves.into_iter().collect())
    }
}
