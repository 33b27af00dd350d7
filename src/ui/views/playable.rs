//! What a game needs to be played on screen.

use std::time::Duration;

use super::listing::Listing;
use super::tweens::Pace;
use crate::core::effect::Effect;
use crate::core::rng::SeededRng;
use crate::core::sliding::HOLE;
use crate::core::text::{Numerals, count};
use crate::methods::Method;
use crate::store::Arrows;
use crate::ui::input::{Command, Key, Mouse};
use crate::ui::paint::{Canvas, Colour, Point, Rect, Size, Theme};
use crate::ui::widgets::{Button, Line};

/// A puzzle that can be played on screen: its view, and the words that go with it.
pub trait Playable: Method {
    type View: View<Self>;

    const LISTING: Listing;
    /// Paragraphs. One that starts with a space is a diagram, and is shown as it is.
    const RULES: &[&str];
    /// What to do, in one line.
    const TASK: &str;
    /// How often the board gets the chance to move by itself.
    const IDLE_TICK: Option<Duration> = None;

    /// The keys that make moves.
    fn buttons(&self) -> Vec<Button>;

    fn win_message(steps: u32) -> String {
        format!("Solved in {}!", count(steps, "step"))
    }

    /// A move on this board in words, as in "turn 7".
    fn describe(&self, mv: Self::Move, numerals: Numerals) -> String;

    /// How far the board has come, in a few words.
    fn progress(&self) -> String {
        let goal = Self::goal(&self.params());
        let pairs = self.pieces().iter().zip(goal.pieces());
        let counted = pairs.filter(|&(_, &wanted)| !(Self::FORM.has_hole() && wanted == HOLE));
        format!(
            "{} of {} in place",
            counted.clone().filter(|(a, b)| a == b).count(),
            counted.count()
        )
    }

    /// The move, if any, that the board makes in one idle tick.
    fn idle_move(&self, _rng: &mut SeededRng) -> Option<Self::Move> {
        None
    }

    /// The board as the screen shows it, or why it is not for the screen.
    fn for_screen(self) -> Result<Self, String> {
        Ok(self)
    }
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

    /// What the player is in the middle of, if anything.
    fn prompt(&self) -> Option<Line> {
        None
    }

    /// Whether the prompt takes every letter, so that none is a command.
    fn wants_letters(&self) -> bool {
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

impl<'a, P: Playable> Scene<'a, P> {
    /// A board that is only looked at.
    pub fn still(board: &'a P, area: Rect, theme: &'a Theme, now: Duration) -> Self {
        Self { board, area, hint: None, journeys: &[], live: false, theme, now }
    }

    /// The colour of the frame around the piece in `place`, if it has one.
    pub fn mark(&self, place: usize, is_hinted: bool) -> Option<Colour> {
        let is_watched = self.journeys.iter().any(|&(from, _)| from == place);
        is_watched.then(|| self.theme.watch()).or(is_hinted.then(|| self.theme.mark()))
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
    /// Often none.
    Moves(Vec<M>),
    Say(&'static str),
    GiveUp,
}

impl<M> Reaction<M> {
    pub const NOTHING: Self = Self::Moves(Vec::new());

    pub fn of(moves: impl IntoIterator<Item = M>) -> Self {
        Self::Moves(moves.into_iter().collect())
    }
}
