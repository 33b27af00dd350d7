//! Rotate on screen.

use std::time::Duration;

use super::lattice::Lattice;
use super::listing::Listing;
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Pace, Tweens};
use crate::coach::Tone;
use crate::core::effect::Effect;
use crate::core::grid::{Keypad, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Letter, Move, Rotate, cells_around};
use crate::core::text::{Numerals, count};
use crate::ui::input::Key;
use crate::ui::input::{Action, Mouse};
use crate::ui::paint::bead::Circle;
use crate::ui::paint::card::{Card, draw_destination};
use crate::ui::paint::{Canvas, Point, Rect, Size};
use crate::ui::widgets::{Button, Line};

const TURN: Duration = Duration::from_millis(220);
const SHAPE: Shape = Shape::CLASSIC;

impl Playable for Rotate {
    type View = RotateView;

    const LISTING: Listing = Listing {
        summary: "turn four letters",
        about: "Play Rotate: put 16 letters in order by turning four at a time",
        examples: &[
            ("puzzles rotate", "a random board"),
            ("puzzles rotate --par 4", "boards that four turns solve"),
        ],
        family: None,
    };
    const RULES: &[&str] = &[
        "Put the letters in reading order. A digit turns the four letters around it clockwise. \
         The digits lie as on the keypad, with NumLock on or off.",
        "  A   B   C   D
    7   8   9       7 on this board gives   E A C D
  E   F   G   H                             F B G H
    4   5   6                               I J K L
  I   J   K   L                             M N O P
    1   2   3
  M   N   O   P",
        "0 swaps two letters that are side by side or one above the other, once a board, for 2 \
         steps: type or click them. A second 0 offers to give up.",
    ];
    const TASK: &str = "Order the letters from A to P. A digit turns the four around it clockwise.";

    fn buttons(&self) -> Vec<Button> {
        let special = if self.took_shortcut() { "give up" } else { "swap, once" };
        vec![Button::legend("1-9", "turn"), Button::key(Key::Char('0'), special)]
    }

    fn win_message(steps: u32) -> String {
        format!("You ordered the board in {}!", count(steps, "move"))
    }

    fn describe(&self, mv: Move, _: Numerals) -> String {
        match mv {
            Move::Turn(digit) => format!("turn {digit}"),
            Move::Swap(a, b) => format!("swap {a} and {b}"),
        }
    }
}

pub struct RotateView {
    tweens: Tweens,
    prompt: Option<Prompt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    /// With the first letter, once it is chosen.
    Swap(Option<Letter>),
    GiveUp,
}

impl RotateView {
    fn choose(&mut self, first: Option<Letter>, letter: Letter) -> Reaction<Move> {
        self.prompt = first.is_none().then_some(Prompt::Swap(Some(letter)));
        Reaction::of(first.map(|first| Move::Swap(first, letter)))
    }
}

/// The gaps are an odd number of columns and of rows, so that a digit stands in their middle.
fn lattice(area: Rect) -> Lattice {
    Lattice::fit(area, SHAPE, |_| Point { x: 3, y: 2 })
}

fn knob(lattice: Lattice, digit: Keypad) -> Circle {
    let corner = lattice.cell(cells_around(digit)[0], [0.0; 2]);
    let radius = (corner.height as f32 / 4.0).clamp(1.5, 3.5) + 0.2;
    Circle { x: corner.right() as f32 + 1.5, y: corner.bottom() as f32 + 1.0, radius }
}

impl View<Rotate> for RotateView {
    fn new(_: &Rotate) -> Self {
        Self { tweens: Tweens::new(SHAPE.cells()), prompt: None }
    }

    fn smallest(_: &Rotate) -> Size {
        Size { columns: 26, rows: 9 }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Rotate>) {
        let lattice = match scene.is_thumbnail() {
            true => Lattice::fit(scene.area, SHAPE, |_| Point { x: 1, y: 1 }),
            false => lattice(scene.area),
        };
        let theme = scene.theme;
        canvas.fill_pixels(lattice.tray(canvas), theme.tray);
        let hinted = |digit| scene.hint == Some(Move::Turn(digit));
        for cell in self.tweens.back_to_front(scene.now) {
            let letter = scene.board.letter(cell);
            // While the tutor points at letters, the digit alone shows the turn.
            let is_turned = |digit| hinted(digit) && cells_around(digit).contains(&cell);
            let is_picked = self.prompt == Some(Prompt::Swap(Some(letter)))
                || (scene.journeys.is_empty() && Keypad::all().any(is_turned));
            let card = Card {
                label: &letter.to_string(),
                hue: theme.row_hue(SHAPE.row(letter.home())),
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
        for digit in Keypad::all().filter(|_| !scene.is_thumbnail()) {
            let knob = knob(lattice, digit);
            let (paper, ink) = if hinted(digit) {
                (theme.accent, theme.accent.ink())
            } else {
                (theme.panel, theme.accent)
            };
            if theme.has_shades() && canvas.has_half_blocks() && knob.radius > 2.0 {
                knob.fill(canvas, paper);
            } else {
                canvas.fill(Rect::new(knob.cell().x - 1, knob.cell().y, 3, 1), paper);
            }
            canvas.text(knob.cell().x, knob.cell().y, &digit.to_string(), ink.bold());
        }
    }

    fn key(&mut self, press: Press, board: &Rotate, _: Pace) -> Reaction<Move> {
        match (self.prompt, press.key.lower_case(), press.key.keypad_digit()) {
            (None, _, Some(0)) if board.took_shortcut() => self.prompt = Some(Prompt::GiveUp),
            (None, _, Some(0)) => self.prompt = Some(Prompt::Swap(None)),
            (None, _, Some(digit)) => return Reaction::of(Keypad::new(digit).map(Move::Turn)),
            (Some(Prompt::Swap(first)), Key::Char(c), _)
                if let Some(letter) = Letter::from_char(c.to_ascii_uppercase()) =>
            {
                return self.choose(first, letter);
            }
            (Some(Prompt::Swap(_)), Key::Backspace, _) => self.prompt = Some(Prompt::Swap(None)),
            (Some(Prompt::GiveUp), Key::Char('y'), _) => return Reaction::GiveUp,
            (Some(Prompt::GiveUp), Key::Char('n'), _) => self.prompt = None,
            _ => {}
        }
        Reaction::NOTHING
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &Rotate, _: Pace) -> Reaction<Move> {
        let lattice = lattice(area);
        let is_hit = |&digit: &Keypad| knob(lattice, digit).grown(0.5).contains(mouse.at);
        match (mouse.action, self.prompt, lattice.cell_at(mouse.at)) {
            (Action::Press, None, _) if let Some(digit) = Keypad::all().find(is_hit) => {
                Reaction::of([Move::Turn(digit)])
            }
            (Action::Press, None, Some(_)) => {
                Reaction::Say("Click a digit to turn the letters around it.")
            }
            (Action::Press, Some(Prompt::Swap(first)), Some(cell)) => {
                self.choose(first, board.letter(cell))
            }
            _ => Reaction::NOTHING,
        }
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        self.tweens.launch(effect, pace.now, pace.eased(TURN), Lattice::rebase(SHAPE));
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }

    fn prompt(&self) -> Option<Line> {
        let cancel = vec![Button::key(Key::Esc, "cancel")];
        let (text, buttons) = match self.prompt? {
            Prompt::Swap(None) => {
                ("Swap which two adjacent letters? Type or click them.".into(), cancel)
            }
            Prompt::Swap(Some(first)) => (format!("Swap {first} with which letter?"), cancel),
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
