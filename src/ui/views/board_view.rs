//! The view of a board of any game. This is the one place in the screens that knows a game's type.

use std::time::Duration;

use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::Pace;
use crate::core::effect::Effect;
use crate::core::game::with_board_type;
use crate::engine::{AnyBoard, MoveId, Packed};
use crate::ui::input::Mouse;
use crate::ui::paint::{Canvas, Point, Rect, Size, Theme};
use crate::ui::widgets::{Button, Line};

/// A [`View`] with its game's type erased. Every board that it is given must have the rules of
/// the one that it was made for.
pub trait BoardView {
    fn smallest(&self) -> Size;

    /// The keys that make moves on this board.
    fn buttons(&self, board: &AnyBoard) -> Vec<Button>;

    fn draw(&self, canvas: &mut Canvas, scene: &AnyScene);

    fn key(&mut self, press: Press, board: &AnyBoard, pace: Pace) -> Reaction<MoveId>;

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &AnyBoard, pace: Pace)
    -> Reaction<MoveId>;

    fn hover(&self, at: Point, area: Rect, board: &AnyBoard) -> Option<Vec<MoveId>>;

    fn moved(&mut self, effect: Effect, pace: Pace);

    fn is_moving(&self, now: Duration) -> bool;

    fn prompt(&self, is_blind: bool) -> Option<Line>;

    fn wants_letters(&self) -> bool;

    fn is_mid_move(&self) -> bool;

    fn cancel(&mut self, pace: Pace);
}

/// A [`Scene`] of any game.
pub struct AnyScene<'a> {
    pub board: &'a AnyBoard,
    pub area: Rect,
    pub hint: Option<MoveId>,
    pub journeys: &'a [(usize, usize)],
    pub live: bool,
    pub theme: &'a Theme,
    pub now: Duration,
}

impl<'a> AnyScene<'a> {
    /// A board that is only looked at.
    pub fn still(board: &'a AnyBoard, area: Rect, theme: &'a Theme, now: Duration) -> Self {
        Self { board, area, hint: None, journeys: &[], live: false, theme, now }
    }
}

pub fn view_of(board: &AnyBoard) -> Box<dyn BoardView> {
    with_board_type!(board.rules().game(), P => Box::new(TypedView::<P>::new(board.typed())))
}

struct TypedView<P: Playable> {
    view: P::View,
    smallest: Size,
}

impl<P: Playable> TypedView<P> {
    fn new(board: &P) -> Self {
        Self { view: P::View::new(board), smallest: P::View::smallest(board) }
    }
}

impl<P: Playable> BoardView for TypedView<P> {
    fn smallest(&self) -> Size {
        self.smallest
    }

    fn buttons(&self, board: &AnyBoard) -> Vec<Button> {
        board.typed::<P>().buttons()
    }

    fn draw(&self, canvas: &mut Canvas, scene: &AnyScene) {
        let typed = Scene {
            board: scene.board.typed::<P>(),
            area: scene.area,
            hint: scene.hint.map(Packed::unpack),
            journeys: scene.journeys,
            live: scene.live,
            theme: scene.theme,
            now: scene.now,
        };
        self.view.draw(canvas, &typed);
    }

    fn key(&mut self, press: Press, board: &AnyBoard, pace: Pace) -> Reaction<MoveId> {
        pack_reaction(self.view.key(press, board.typed(), pace))
    }

    fn mouse(
        &mut self,
        mouse: Mouse,
        area: Rect,
        board: &AnyBoard,
        pace: Pace,
    ) -> Reaction<MoveId> {
        pack_reaction(self.view.mouse(mouse, area, board.typed(), pace))
    }

    fn hover(&self, at: Point, area: Rect, board: &AnyBoard) -> Option<Vec<MoveId>> {
        self.view.hover(at, area, board.typed()).map(pack_moves)
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        self.view.moved(effect, pace);
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.view.is_moving(now)
    }

    fn prompt(&self, is_blind: bool) -> Option<Line> {
        self.view.prompt(is_blind)
    }

    fn wants_letters(&self) -> bool {
        self.view.wants_letters()
    }

    fn is_mid_move(&self) -> bool {
        self.view.is_mid_move()
    }

    fn cancel(&mut self, pace: Pace) {
        self.view.cancel(pace);
    }
}

fn pack_moves<M: Packed>(moves: Vec<M>) -> Vec<MoveId> {
    moves.into_iter().filter_map(Packed::pack).collect()
}

fn pack_reaction<M: Packed>(reaction: Reaction<M>) -> Reaction<MoveId> {
    match reaction {
        Reaction::Moves(moves) => Reaction::Moves(pack_moves(moves)),
        Reaction::Aimed => Reaction::Aimed,
        Reaction::Say(text) => Reaction::Say(text),
        Reaction::GiveUp => Reaction::GiveUp,
    }
}
