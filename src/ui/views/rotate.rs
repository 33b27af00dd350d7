//! Rotate on screen.

use std::time::Duration;

use super::lattice::Lattice;
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{AT_REST, Pace, Tweens};
use crate::coach::Tone;
use crate::core::effect::Effect;
use crate::core::grid::{Direction, Keypad, Shape, Way};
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
        let mut buttons = if has_digits(self) {
            // With NumLock off, these keys of the keypad cannot be told from the arrows.
            vec![Button::legend("1-9", "turn"), Button::legend("←↑↓→", "turn 4 8 2 6")]
        } else {
            vec![Button::legend("←↑↓→", "choose"), Button::key(Key::Char(' '), "turn")]
        };
        if self.params().both_ways {
            buttons.push(Button::key(OTHER_WAY, "other way"));
        }
        let special = if self.took_shortcut() { "give up" } else { "swap, once" };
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

    /// Turns a block clockwise, unless the player has just asked for the other way.
    fn turn(&mut self, block: Turn) -> Reaction<Move> {
        let turn = match self.prompt.take() {
            Some(Prompt::OtherWay) => block.reversed(),
            _ => block,
        };
        Reaction::of([Move::Turn(turn)])
    }

    fn key_for_turn(&mut self, press: Press, board: &Rotate) -> Reaction<Move> {
        if has_digits(board) {
            let params = board.params();
            let digit = press.key.keypad_digit().and_then(Keypad::new);
            let block = params.blocks().find(|&block| params.digit(block) == digit);
            return block.map_or(Reaction::NOTHING, |block| self.turn(block));
        }
        match press.command.and_then(Command::direction) {
            _ if press.key == Key::Char(' ') => self.turn(self.cursor),
            Some(way) => self.move_cursor(way, board),
            None => Reaction::NOTHING,
        }
    }

    fn move_cursor(&mut self, way: Direction, board: &Rotate) -> Reaction<Move> {
        let corner = self.shape.offset(self.cursor.corner(), way.delta());
        if let Some(block) = board.params().blocks().find(|block| Some(block.corner()) == corner) {
            self.cursor = block;
        }
        Reaction::Aimed
    }

    fn key_for_swap(&mut self, first: Option<Pick>, key: Key, board: &Rotate) -> Reaction<Move> {
        if key == Key::Backspace {
            self.prompt = Some(Prompt::Swap(None));
        } else if let Key::Char(typed) = key
            && let Some(letter) = Letter::from_char(typed.to_ascii_uppercase())
            && board.cell_of(letter).is_some()
        {
            return self.choose(first, Pick { letter, clicked: None });
        }
        Reaction::NOTHING
    }

    fn draw_letters(&self, canvas: &mut Canvas, lattice: Lattice, scene: &Scene<Rotate>) {
        // While the tutor points at letters, the knob alone shows the turn.
        let hinted = hinted_turn(scene).filter(|_| scene.journeys.is_empty());
        for cell in self.tweens.back_to_front(scene.now) {
            let letter = scene.board.letter(cell);
            let is_hinted = hinted.is_some_and(|turn| turn.cells(self.shape).contains(&cell));
            let card = Card {
                label: &letter.to_string(),
                hue: scene.theme.card_hue(self.shape, letter.home()),
                at_home: letter.home() == cell,
                mark: scene.mark(cell, is_hinted || self.picked_cell(scene) == Some(cell)),
                longest_label: Some("W"),
            };
            card.draw(canvas, lattice.cell(cell, self.tweens.offset(cell, scene.now)), scene.theme);
        }
    }

    fn draw_knob(&self, canvas: &mut Canvas, knob: Circle, block: Turn, scene: &Scene<Rotate>) {
        let theme = scene.theme;
        let hint = hinted_turn(scene).filter(|turn| turn.corner() == block.corner());
        let is_cursor = scene.live && block == self.cursor && !has_digits(scene.board);
        let (paper, ink) = if is_cursor {
            (theme.text, theme.text.ink())
        } else if hint.is_some() {
            (theme.accent, theme.accent.ink())
        } else {
            (theme.panel, theme.accent)
        };
        let Point { x, y } = knob.cell();
        if theme.has_shades() && canvas.has_half_blocks() && knob.radius > 2.0 {
            knob.fill(canvas, paper);
        } else {
            canvas.fill(Rect::new(x - 1, y, 3, 1), paper);
        }
        match scene.board.params().digit(block) {
            Some(digit) => canvas.text(x, y, &digit.to_string(), ink.bold()),
            None if is_cursor => canvas.text(x - 1, y, "▶●◀", ink.bold()),
            None => canvas.text(x, y, "·", ink.bold()),
        };
        if hint.is_some_and(|turn| !turn.is_clockwise) {
            canvas.text(x + 1, y, "'", ink.bold());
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
    let corner = lattice.cell(block.corner(), AT_REST);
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
        let lattice = if scene.is_thumbnail() {
            Lattice::fit(scene.area, self.shape, |_| Point { x: 1, y: 1 })
        } else {
            lattice(scene.area, self.shape)
        };
        canvas.fill_pixels(lattice.tray(canvas), scene.theme.tray);
        self.draw_letters(canvas, lattice, scene);
        for (from, to) in scene.destinations() {
            let label = scene.board.letter(from).to_string();
            draw_destination(canvas, lattice.cell(to, AT_REST), &label, scene.theme);
        }
        if !scene.is_thumbnail() {
            for block in scene.board.params().blocks() {
                self.draw_knob(canvas, knob(lattice, block), block, scene);
            }
        }
    }

    fn key(&mut self, press: Press, board: &Rotate, _: Pace) -> Reaction<Move> {
        let is_zero = press.key.keypad_digit() == Some(0);
        match (self.prompt, press.key.lower_case()) {
            (Some(Prompt::Swap(first)), key) => return self.key_for_swap(first, key, board),
            (Some(Prompt::GiveUp), Key::Char('y')) => return Reaction::GiveUp,
            (Some(Prompt::GiveUp), Key::Char('n')) => self.prompt = None,
            (Some(Prompt::GiveUp), _) => {}
            (Some(Prompt::OtherWay), OTHER_WAY) => self.prompt = None,
            (None, OTHER_WAY) if board.params().both_ways => self.prompt = Some(Prompt::OtherWay),
            (None, OTHER_WAY) => return Reaction::Say(ONE_WAY),
            (None, _) if is_zero && board.took_shortcut() => self.prompt = Some(Prompt::GiveUp),
            (None, _) if is_zero => self.prompt = Some(Prompt::Swap(None)),
            (None | Some(Prompt::OtherWay), _) => return self.key_for_turn(press, board),
        }
        Reaction::NOTHING
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &Rotate, _: Pace) -> Reaction<Move> {
        let lattice = lattice(area, self.shape);
        let is_hit = |&block: &Turn| knob(lattice, block).grown(0.5).contains(mouse.at);
        let block = board.params().blocks().find(is_hit);
        let cell = lattice.cell_at(mouse.at);
        self.cursor = block.unwrap_or(self.cursor);
        match (mouse.action, self.prompt, block, cell) {
            (Action::Press, Some(Prompt::Swap(first)), _, Some(cell)) => {
                self.choose(first, Pick { letter: board.letter(cell), clicked: Some(cell) })
            }
            (_, Some(Prompt::Swap(_) | Prompt::GiveUp), ..) => Reaction::NOTHING,
            (Action::RightPress, ..) if !board.params().both_ways => Reaction::Say(ONE_WAY),
            (Action::Press, _, Some(block), _) => self.turn(block),
            (Action::RightPress, _, Some(block), _) => {
                self.prompt = Some(Prompt::OtherWay);
                self.turn(block)
            }
            (Action::Press | Action::RightPress, None, None, Some(_)) if has_digits(board) => {
                Reaction::Say("Click a digit to turn the letters around it.")
            }
            (Action::Press | Action::RightPress, None, None, Some(_)) => {
                Reaction::Say("Click a dot to turn the letters around it.")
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
        let question = match self.prompt? {
            Prompt::GiveUp => {
                let question = Tone::Strong.line("The swap is used. Give up this board?");
                return Some(question.with(Button::yes_and_no()));
            }
            Prompt::OtherWay => "Turn which block anticlockwise?".to_owned(),
            Prompt::Swap(None) => "Swap which two adjacent letters? Type or click them.".to_owned(),
            Prompt::Swap(Some(Pick { clicked: Some(_), .. })) if is_blind => {
                "Swap that one with which letter?".to_owned()
            }
            Prompt::Swap(Some(Pick { letter, .. })) => format!("Swap {letter} with which letter?"),
        };
        Some(Tone::Strong.line(question).with(vec![Button::key(Key::Esc, "cancel")]))
    }

    fn wants_letters(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Swap(_)))
    }

    fn cancel(&mut self, _: Pace) {
        self.prompt = None;
    }
}
