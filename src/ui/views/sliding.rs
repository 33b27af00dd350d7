//! The view of the games with a hole: the slider, tile and disc.

use std::time::Duration;

use super::lattice::Lattice;
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Pace, Tweens};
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
const GLIDE: Duration = Duration::from_millis(130);

/// What tells one game with a hole from another.
pub trait Slides: Playable + Puzzle<Move: Way> {
    fn shape(&self) -> Shape;

    fn draw_piece(
        &self,
        canvas: &mut Canvas,
        cell: usize,
        pixels: Rect,
        mark: Option<Colour>,
        theme: &Theme,
    );

    fn label(&self, cell: usize, numerals: Numerals) -> String;

    /// Whether the goal has to be shown beside the board.
    fn shows_goal(&self) -> bool;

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
    for cell in (0..goal.shape().cells()).filter(|&cell| goal.pieces()[cell] != HOLE) {
        goal.draw_piece(canvas, cell, lattice.cell(cell, [0.0; 2]), None, theme);
    }
}

/// The hole, and the cells whose pieces could follow each other `way` into it.
fn line<P: Slides>(board: &P, way: P::Move) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(place_of_hole(board.pieces())), move |&it| {
        way.source(board.shape(), it)
    })
}

fn moves_up_to<P: Slides>(board: &P, cell: usize) -> Option<Vec<P::Move>> {
    P::Move::ALL
        .iter()
        .find_map(|&way| Some(vec![way; line(board, way).position(|it| it == cell)?]))
}

impl<P: Slides> View<P> for Sliding {
    fn new(board: &P) -> Self {
        Self { shape: board.shape(), tweens: Tweens::new(board.shape().cells()) }
    }

    fn smallest(board: &P) -> Size {
        let (least, down) = (least_columns(board.shape()), board.shape().height() as i32);
        let columns = if board.shows_goal() { 2 * least - GOAL_SAVES } else { least };
        Size { columns, rows: (down + 1 + i32::from(board.shows_goal())).max(7) }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<P>) {
        let (board, (area, aside)) = (scene.board, areas(scene.board, scene.area));
        let lattice = lattice(area, self.shape);
        canvas.fill_pixels(lattice.tray(canvas), scene.theme.tray);
        let marked = scene.hint.and_then(|way| board.mover(way));
        for cell in self.tweens.back_to_front(scene.now) {
            if board.pieces()[cell] != HOLE {
                let pixels = lattice.cell(cell, self.tweens.offset(cell, scene.now));
                board.draw_piece(
                    canvas,
                    cell,
                    pixels,
                    scene.mark(cell, marked == Some(cell)),
                    scene.theme,
                );
            }
        }
        for (from, to) in scene.destinations() {
            let label = board.label(from, scene.theme.numerals);
            draw_destination(canvas, lattice.cell(to, [0.0; 2]), &label, scene.theme);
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
            return Reaction::of(line(board, way).skip(1).map(|_| way));
        }
        let on_keypad = || press.key.keypad_digit().and_then(Keypad::new).and_then(P::on_keypad);
        let way = press.command.and_then(Command::direction).map(P::Move::from).or_else(on_keypad);
        Reaction::of(way.map(as_set))
    }

    /// A click on a piece in line with the hole slides all the pieces between.
    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &P, _: Pace) -> Reaction<P::Move> {
        let clicked = lattice(areas(board, area).0, self.shape).cell_at(mouse.at);
        match clicked.filter(|_| mouse.action == Action::Press).map(|cell| moves_up_to(board, cell))
        {
            Some(None) => Reaction::Say("Only what is in line with the hole can slide."),
            moves => Reaction::Moves(moves.flatten().unwrap_or_default()),
        }
    }

    fn hover(&self, at: Point, area: Rect, board: &P) -> Option<Vec<P::Move>> {
        moves_up_to(board, lattice(areas(board, area).0, self.shape).cell_at(at)?)
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        self.tweens.launch(effect, pace.now, pace.eased(GLIDE), Lattice::rebase(self.shape));
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }
}
