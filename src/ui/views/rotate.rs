//! Rotate on screen.

use std::time::Duration;

use super::lattice::Lattice;
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Pace, Tweens};
use crate::coach::Tone;
use crate::core::effect::Effect;
use crate::core::grid::{Keypad, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Letter, Move, Rotate, Turn};
use crate::ui::input::{Action, Command, Key, Mouse};
use crate::ui::paint::bead::Circle;
use crate::ui::paint::card::{Card, draw_destination};
use crate::ui::paint::{Canvas, Point, Rect, Size};
use crate::ui::widgets::{Button, Line};

const TURN: Duration = Duration::from_millis(220);
const ONE_WAY: &str = "This game turns only clockwise. The set-up has one that turns both ways.";
const OTHER_WAY: Key = Key::Char('\'');

impl Playable for Rotate {
    type View = RotateView;

    fn buttons(&self) -> Vec<Button> {
        let special = if self.took_shortcut() { "give up" } else { "swap, once" };
        let mut buttons = match has_digits(self) {
            true => vec![Button::legend("1-9", "turn")],
            false => vec![Button::legend("←↑↓→", "choose"), Button::key(Key::Char(' '), "turn")],
        };
        buttons.extend(self.params().both_ways.then(|| Button::key(OTHER_WAY, "other way")));
        buttons.push(Button::key(Key::Char('0'), special));
        buttons
    }
}

fn has_digits(board: &Rotate) -> bool {
    board.params().digit(Turn::at(0)).is_some()
}

pub struct RotateView {
    shape: Shape,
    /// The block that Space turns, on a board without digits.
    cursor: Turn,
    tweens: Tweens,
    prompt: Option<Prompt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    /// With the first letter, once it is chosen.
    Swap(Option<Pick>),
    GiveUp,
    /// The next turn is anticlockwise.
    OtherWay,
}

/// A letter that is chosen for the swap.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pick {
    letter: Letter,
    /// The cell that was clicked. A letter that was typed has none.
    clicked: Option<usize>,
}

impl RotateView {
    fn choose(&mut self, first: Option<Pick>, pick: Pick) -> Reaction<Move> {
        let Some(first) = first else {
            self.prompt = Some(Prompt::Swap(Some(pick)));
            return Reaction::NOTHING;
        };
        self.prompt = None;
        Reaction::of([Move::Swap(first.letter, pick.letter)])
    }

    /// The cell of the first letter of a swap. A blindfolded player learns nothing from it.
    fn picked_cell(&self, scene: &Scene<Rotate>) -> Option<usize> {
        let Some(Prompt::Swap(Some(pick))) = self.prompt else { return None };
        if scene.theme.is_blind { pick.clicked } else { scene.board.cell_of(pick.letter) }
    }

    fn turn(&mut self, block: Option<Turn>) -> Reaction<Move> {
        let is_clockwise = self.prompt.take().is_none();
        Reaction::of(block.map(|it| Move::Turn(if is_clockwise { it } else { it.reversed() })))
    }

    fn steer(&mut self, press: Press, board: &Rotate) -> Reaction<Move> {
        let params = board.params();
        match (
            press.key.keypad_digit().and_then(Keypad::new),
            press.command.and_then(Command::direction),
        ) {
            (digit @ Some(_), _) if has_digits(board) => {
                return self.turn(params.blocks().find(|&it| params.digit(it) == digit));
            }
            _ if has_digits(board) => {}
            _ if press.key == Key::Char(' ') => return self.turn(Some(self.cursor)),
            (_, Some(way)) => {
                let corner = self.shape.offset(self.cursor.corner(), way.delta());
                self.cursor =
                    params.blocks().find(|it| Some(it.corner()) == corner).unwrap_or(self.cursor);
            }
            _ => {}
        }
        Reaction::NOTHING
    }

    fn draw_knobs(&self, canvas: &mut Canvas, lattice: Lattice, scene: &Scene<Rotate>) {
        let (params, theme) = (scene.board.params(), scene.theme);
        for block in params.blocks() {
            let (knob, hint) = (
                knob(lattice, block),
                hinted_turn(scene).filter(|it| it.corner() == block.corner()),
            );
            let is_cursor = scene.live && block == self.cursor && !has_digits(scene.board);
            let (paper, ink) = match hint {
                _ if is_cursor => (theme.text, theme.text.ink()),
                Some(_) => (theme.accent, theme.accent.ink()),
                None => (theme.panel, theme.accent),
            };
            let Point { x, y } = knob.cell();
            if theme.has_shades() && canvas.has_half_blocks() && knob.radius > 2.0 {
                knob.fill(canvas, paper);
            } else {
                canvas.fill(Rect::new(x - 1, y, 3, 1), paper);
            }
            let label = params.digit(block).map_or("·".to_owned(), |digit| digit.to_string());
            canvas.text(x, y, &label, ink.bold());
            if is_cursor {
                canvas.text(x - 1, y, "▶●◀", ink.bold());
            }
            if hint.is_some_and(|it| !it.is_clockwise) {
                canvas.text(x + 1, y, "'", ink.bold());
            }
        }
    }
}

fn hinted_turn(scene: &Scene<Rotate>) -> Option<Turn> {
    if let Some(Move::Turn(turn)) = scene.hint { Some(turn) } else { None }
}

/// The gaps are an odd number of columns and of rows, so that a digit stands in their middle.
fn lattice(area: Rect, shape: Shape) -> Lattice {
    Lattice::fit(area, shape, |_| Point { x: 3, y: 2 })
}

fn knob(lattice: Lattice, block: Turn) -> Circle {
    let corner = lattice.cell(block.corner(), [0.0; 2]);
    let radius = (corner.height as f32 / 4.0).clamp(1.5, 3.5) + 0.2;
    Circle { x: corner.right() as f32 + 1.5, y: corner.bottom() as f32 + 1.0, radius }
}

impl View<Rotate> for RotateView {
    fn new(board: &Rotate) -> Self {
        let shape = board.shape();
        Self { shape, cursor: Turn::at(0), tweens: Tweens::new(shape.cells()), prompt: None }
    }

    fn smallest(board: &Rotate) -> Size {
        let shape = board.shape();
        Size { columns: 6 * shape.width() as i32 + 2, rows: (2 * shape.height() as i32 + 1).max(7) }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Rotate>) {
        let lattice = match scene.is_thumbnail() {
            true => Lattice::fit(scene.area, self.shape, |_| Point { x: 1, y: 1 }),
            false => lattice(scene.area, self.shape),
        };
        let theme = scene.theme;
        canvas.fill_pixels(lattice.tray(canvas), theme.tray);
        // While the tutor points at letters, the knob alone shows the turn.
        let turned =
            hinted_turn(scene).filter(|_| scene.journeys.is_empty()).map(|it| it.cells(self.shape));
        for cell in self.tweens.back_to_front(scene.now) {
            let letter = scene.board.letter(cell);
            let is_picked = self.picked_cell(scene) == Some(cell)
                || turned.is_some_and(|it| it.contains(&cell));
            let card = Card {
                label: &letter.to_string(),
                hue: theme.card_hue(self.shape, letter.home()),
                at_home: letter.home() == cell,
                mark: scene.mark(cell, is_picked),
                longest_label: Some("W"),
            };
            card.draw(canvas, lattice.cell(cell, self.tweens.offset(cell, scene.now)), theme);
        }
        for (from, to) in scene.destinations() {
            draw_destination(
                canvas,
                lattice.cell(to, [0.0; 2]),
                &scene.board.letter(from).to_string(),
                theme,
            );
        }
        if !scene.is_thumbnail() {
            self.draw_knobs(canvas, lattice, scene);
        }
    }

    fn key(&mut self, press: Press, board: &Rotate, _: Pace) -> Reaction<Move> {
        match (self.prompt, press.key.lower_case(), press.key.keypad_digit()) {
            (None, _, Some(0)) if board.took_shortcut() => self.prompt = Some(Prompt::GiveUp),
            (None, _, Some(0)) => self.prompt = Some(Prompt::Swap(None)),
            (None, OTHER_WAY, _) if !board.params().both_ways => return Reaction::Say(ONE_WAY),
            (None, OTHER_WAY, _) => self.prompt = Some(Prompt::OtherWay),
            (Some(Prompt::OtherWay), OTHER_WAY, _) => self.prompt = None,
            (None | Some(Prompt::OtherWay), ..) => return self.steer(press, board),
            (Some(Prompt::Swap(first)), Key::Char(c), _)
                if let Some(letter) = Letter::from_char(c.to_ascii_uppercase())
                    .filter(|&it| board.cell_of(it).is_some()) =>
            {
                return self.choose(first, Pick { letter, clicked: None });
            }
            (Some(Prompt::Swap(_)), Key::Backspace, _) => self.prompt = Some(Prompt::Swap(None)),
            (Some(Prompt::GiveUp), Key::Char('y'), _) => return Reaction::GiveUp,
            (Some(Prompt::GiveUp), Key::Char('n'), _) => self.prompt = None,
            _ => {}
        }
        Reaction::NOTHING
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &Rotate, _: Pace) -> Reaction<Move> {
        let lattice = lattice(area, self.shape);
        let hit =
            board.params().blocks().find(|&it| knob(lattice, it).grown(0.5).contains(mouse.at));
        self.cursor = hit.unwrap_or(self.cursor);
        match (mouse.action, self.prompt, lattice.cell_at(mouse.at)) {
            (Action::Press, None | Some(Prompt::OtherWay), _) if hit.is_some() => self.turn(hit),
            (Action::RightPress, None, _) if !board.params().both_ways => Reaction::Say(ONE_WAY),
            (Action::RightPress, None | Some(Prompt::OtherWay), _) if hit.is_some() => {
                self.prompt = Some(Prompt::OtherWay);
                self.turn(hit)
            }
            (Action::Press | Action::RightPress, None, Some(_)) => {
                Reaction::Say(match has_digits(board) {
                    true => "Click a digit to turn the letters around it.",
                    false => "Click a dot to turn the letters around it.",
                })
            }
            (Action::Press, Some(Prompt::Swap(first)), Some(cell)) => {
                self.choose(first, Pick { letter: board.letter(cell), clicked: Some(cell) })
            }
            _ => Reaction::NOTHING,
        }
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        self.tweens.launch(effect, pace.now, pace.eased(TURN), Lattice::rebase(self.shape));
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }

    fn prompt(&self, is_blind: bool) -> Option<Line> {
        let cancel = vec![Button::key(Key::Esc, "cancel")];
        let (text, buttons) = match self.prompt? {
            Prompt::Swap(None) => {
                ("Swap which two adjacent letters? Type or click them.".into(), cancel)
            }
            Prompt::Swap(Some(Pick { clicked: Some(_), .. })) if is_blind => {
                ("Swap that one with which letter?".into(), cancel)
            }
            Prompt::Swap(Some(Pick { letter, .. })) => {
                (format!("Swap {letter} with which letter?"), cancel)
            }
            Prompt::OtherWay => ("Turn which block anticlockwise?".into(), cancel),
            Prompt::GiveUp => {
                ("The swap is used. Give up this board?".into(), Button::yes_and_no())
            }
        };
        Some(Tone::Strong.line(text).with(buttons))
    }

    fn wants_letters(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Swap(_)))
    }

    fn cancel(&mut self, _: Pace) {
        self.prompt = None;
    }
}
