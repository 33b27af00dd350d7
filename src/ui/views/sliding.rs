//! The view of the games with a hole: the slider, tile and disc.

use std::time::Duration;

use super::lattice::Lattice;
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{AT_REST, Pace, Tweens};
use crate::core::effect::Effect;
use crate::core::grid::{Keypad, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::sliding::{HOLE, place_of_hole};
use crate::core::text::Numerals;
use crate::store::Arrows;
use crate::ui::input::{Action, Command, Key, Mouse};
use crate::ui::paint::card::draw_destination;
use crate::ui::paint::{Canvas, Colour, Point, Rect, Size, Theme};

/// A goal can do with so many columns fewer than its board.
const GOAL_SAVES: i32 = 4;
const LEAST_ROWS: i32 = 7;
/// The rows of a classic goal with its caption.
const LOWEST_GOAL: i32 = 6;
const GLIDE: Duration = Duration::from_millis(130);

/// What tells one game with a hole from another.
pub trait Slides: Playable + Puzzle<Move: Way> {
    /// All that is needed to draw one piece.
    type Look;

    fn shape(&self) -> Shape;

    /// For each cell, how its piece looks.
    fn looks(&self, theme: &Theme) -> Vec<Self::Look>;

    fn draw_piece(
        look: &Self::Look,
        canvas: &mut Canvas,
        pixels: Rect,
        mark: Option<Colour>,
        theme: &Theme,
    );

    fn label(&self, cell: usize, numerals: Numerals) -> String;

    /// The move on this key of the numeric keypad.
    fn on_keypad(_digit: Keypad) -> Option<Self::Move> {
        None
    }

    /// The cell of the piece that would move.
    fn mover(&self, way: Self::Move) -> Option<usize> {
        way.source(self.shape(), place_of_hole(self.pieces()))
    }
}

pub struct Sliding {
    shape: Shape,
    tweens: Tweens,
}

/// The area of the board, and that of its goal if that is shown.
fn areas<P: Slides>(board: &P, area: Rect) -> (Rect, Option<Rect>) {
    let least = least_columns(board.shape());
    if !board.shows_goal() || area.width < 2 * least - GOAL_SAVES {
        return (area, None);
    }
    // In a tall area the board can be larger if its goal is below it.
    let is_tall = area.width <= 2 * area.height && area.height >= 2 * LEAST_ROWS;
    if is_tall && board.shape() == Shape::CLASSIC {
        let (main, below) = area.split_rows(area.height - (area.height / 3).max(LOWEST_GOAL));
        return (main, Some(below));
    }
    let goal_width = (area.width / 3).max(least - GOAL_SAVES).min(area.width - least);
    let (main, aside) = area.split_columns(area.width - goal_width);
    (main, Some(aside.middle(goal_width, aside.height.min(2 + goal_width * 3 / 5))))
}

fn least_columns(shape: Shape) -> i32 {
    4 * shape.width() as i32 + 2
}

fn lattice(area: Rect, shape: Shape) -> Lattice {
    Lattice::fit(area, shape, |pitch| Point {
        x: 1 + pitch / 16,
        y: i32::from(pitch > 2) + pitch / 16,
    })
}

fn draw_goal<P: Slides>(canvas: &mut Canvas, goal: &P, area: Rect, theme: &Theme) {
    let lattice = lattice(area.split_rows(1).1, goal.shape());
    let tray = lattice.tray(canvas);
    canvas.fill_pixels(tray, theme.tray);
    canvas.text_centred(Rect { y: tray.y.div_euclid(2) - 1, ..tray }, "goal", theme.faint.plain());
    let looks = goal.looks(theme);
    for cell in (0..goal.shape().cells()).filter(|&cell| goal.pieces()[cell] != HOLE) {
        P::draw_piece(&looks[cell], canvas, lattice.cell(cell, AT_REST), None, theme);
    }
}

/// The hole, and the cells whose pieces could follow each other `way` into it.
fn line<P: Slides>(board: &P, way: P::Move) -> impl Iterator<Item = usize> {
    let hole = place_of_hole(board.pieces());
    std::iter::successors(Some(hole), move |&cell| way.source(board.shape(), cell))
}

/// The moves that slide all the pieces up to `cell`, if that is in line with the hole.
fn moves_up_to<P: Slides>(board: &P, cell: usize) -> Option<Vec<P::Move>> {
    for &way in P::Move::ALL {
        if let Some(pieces) = line(board, way).position(|in_line| in_line == cell) {
            return Some(vec![way; pieces]);
        }
    }
    None
}

fn cell_at<P: Slides>(board: &P, area: Rect, point: Point) -> Option<usize> {
    let (of_board, _) = areas(board, area);
    lattice(of_board, board.shape()).cell_at(point)
}

impl<P: Slides> View<P> for Sliding {
    fn new(board: &P) -> Self {
        Self { shape: board.shape(), tweens: Tweens::new(board.shape().cells()) }
    }

    fn smallest(board: &P) -> Size {
        let least = least_columns(board.shape());
        let with_tray = board.shape().height() as i32 + 1;
        if board.shows_goal() {
            Size { columns: 2 * least - GOAL_SAVES, rows: (with_tray + 1).max(LEAST_ROWS) }
        } else {
            Size { columns: least, rows: with_tray.max(LEAST_ROWS) }
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<P>) {
        let board = scene.board;
        let (area, aside) = areas(board, scene.area);
        let lattice = lattice(area, self.shape);
        canvas.fill_pixels(lattice.tray(canvas), scene.theme.tray);
        let marked = scene.hint.and_then(|way| board.mover(way));
        let looks = board.looks(scene.theme);
        for cell in self.tweens.back_to_front(scene.now) {
            if board.pieces()[cell] != HOLE {
                let pixels = lattice.cell(cell, self.tweens.offset(cell, scene.now));
                let mark = scene.mark(cell, marked == Some(cell));
                P::draw_piece(&looks[cell], canvas, pixels, mark, scene.theme);
            }
        }
        for (from, to) in scene.destinations() {
            let label = board.label(from, scene.theme.numerals);
            draw_destination(canvas, lattice.cell(to, AT_REST), &label, scene.theme);
        }
        if let Some(aside) = aside {
            draw_goal(canvas, &P::goal(&board.params()), aside, &scene.theme.blindfolded(false));
        }
    }

    /// With Shift, an arrow slides all the pieces in its line.
    fn key(&mut self, press: Press, board: &P, _: Pace) -> Reaction<P::Move> {
        let as_set = |way: P::Move| if press.arrows == Arrows::Hole { way.opposite() } else { way };
        if let (Key::ShiftArrow(way), None) = (press.key, press.command) {
            let way = as_set(way.into());
            let pieces = line(board, way).count() - 1;
            return Reaction::Moves(vec![way; pieces]);
        }
        let way = match press.command.and_then(Command::direction) {
            Some(direction) => Some(direction.into()),
            None => press.key.keypad_digit().and_then(Keypad::new).and_then(P::on_keypad),
        };
        Reaction::of(way.map(as_set))
    }

    /// A click on a piece in line with the hole slides all the pieces between.
    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &P, _: Pace) -> Reaction<P::Move> {
        let (Action::Press, Some(cell)) = (mouse.action, cell_at(board, area, mouse.at)) else {
            return Reaction::NOTHING;
        };
        match moves_up_to(board, cell) {
            Some(moves) => Reaction::Moves(moves),
            None => Reaction::Say("Only what is in line with the hole can slide."),
        }
    }

    fn hover(&self, at: Point, area: Rect, board: &P) -> Option<Vec<P::Move>> {
        moves_up_to(board, cell_at(board, area, at)?)
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        self.tweens.launch(effect, pace.now, pace.eased(GLIDE), Lattice::rebase(self.shape));
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }
}
