//! Reverse on screen.

use std::time::Duration;

use super::bars::Bars;
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Offset, Pace, Tweens};
use crate::coach::Tone;
use crate::core::effect::Effect;
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::ui::input::{Action, Command, Key, Mouse};
use crate::ui::paint::card::draw_destination;
use crate::ui::paint::{Canvas, Rect, Size};
use crate::ui::widgets::{Button, Line};

const REVERSAL: Duration = Duration::from_millis(320);
/// The move that the key 0 makes.
const TEN: usize = 10;

impl Playable for Reverse {
    type View = ReverseView;

    fn buttons(&self) -> Vec<Button> {
        let keys = match self.pieces().len() {
            TEN => format!("{}-9 0", self.shortest_move()),
            length => format!("{}-{length}", self.shortest_move()),
        };
        vec![Button::legend(&keys, "reverse"), Button::legend("←→ Space", "by marker")]
    }
}

pub struct ReverseView {
    tweens: Tweens,
    /// The last place that Space would reverse. The mouse moves it too.
    marker: usize,
    /// A digit that was typed, and may be the first of two.
    tens: Option<usize>,
}

impl ReverseView {
    /// A digit moves at once, unless the list is so long that a second one could follow.
    fn type_digit(&mut self, digit: usize, places: usize) -> Reaction<usize> {
        let mut moves = Vec::new();
        if let Some(tens) = self.tens.take() {
            let number = TEN * tens + digit;
            if number <= places {
                return Reaction::of([number]);
            }
            moves.push(tens);
        }
        if digit == 0 {
            moves.push(TEN);
        } else if places > TEN && TEN * digit <= places {
            self.tens = Some(digit);
        } else {
            moves.push(digit);
        }
        Reaction::Moves(moves)
    }

    fn aim_at(&mut self, place: usize) -> Reaction<usize> {
        self.tens = None;
        self.marker = place;
        Reaction::Aimed
    }

    /// How many numbers Space would reverse.
    fn marked(&self) -> usize {
        self.tens.unwrap_or(self.marker + 1)
    }
}

impl View<Reverse> for ReverseView {
    fn new(board: &Reverse) -> Self {
        Self { tweens: Tweens::new(board.pieces().len()), marker: 0, tens: None }
    }

    /// A bar takes three columns, and one more for a sign, where an 80-column window allows it.
    fn smallest(board: &Reverse) -> Size {
        let places = board.pieces().len() as i32;
        let pitch = if board.is_burnt() { 4 } else { 3 };
        Size { columns: (pitch * places).min(80).max(2 * places), rows: 9 }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Reverse>) {
        let theme = scene.theme;
        let list = scene.board;
        let bars = if scene.is_thumbnail() {
            Bars::thumbnail(scene.area, list)
        } else {
            Bars::new(scene.area, list)
        };
        let marked = scene.live.then_some(self.marked());
        if let Some(numbers) = scene.hint.or(marked)
            && numbers >= list.shortest_move()
        {
            bars.draw_glow(canvas, numbers, theme);
        }
        for place in self.tweens.back_to_front(scene.now) {
            let [right, _] = self.tweens.offset(place, scene.now);
            bars.draw_bar(canvas, place, right, scene);
        }
        for (from, to) in scene.destinations() {
            draw_destination(canvas, bars.room_of(to), &list.pieces()[from].to_string(), theme);
        }
        if scene.is_thumbnail() {
            return;
        }
        bars.draw_keys(canvas, list.shortest_move(), theme);
        if let Some(hinted) = scene.hint {
            bars.draw_span(canvas, hinted, "═", theme.good);
        }
        // A marker that has not been moved gives way to the hint.
        if let Some(marked) = marked
            && (marked > 1 || scene.hint.is_none())
        {
            bars.draw_span(canvas, marked, "─", theme.text);
        }
    }

    fn key(&mut self, press: Press, board: &Reverse, _: Pace) -> Reaction<usize> {
        let places = board.pieces().len();
        match (press.command, press.key) {
            (Some(Command::Left), _) => self.aim_at(self.marker.saturating_sub(1)),
            (Some(Command::Right), _) => self.aim_at((self.marker + 1).min(places - 1)),
            (_, Key::Home) => self.aim_at(0),
            (_, Key::End) => self.aim_at(places - 1),
            (_, Key::Char(' ')) => {
                let numbers = self.marked();
                self.tens = None;
                Reaction::of([numbers])
            }
            (_, Key::Backspace) => {
                self.tens = None;
                Reaction::NOTHING
            }
            (_, Key::Char(typed)) if let Some(digit) = typed.to_digit(10) => {
                self.type_digit(digit as usize, places)
            }
            _ => Reaction::NOTHING,
        }
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &Reverse, _: Pace) -> Reaction<usize> {
        let Some(place) = Bars::new(area, board).place_at(mouse.at) else {
            return Reaction::NOTHING;
        };
        self.marker = place;
        if mouse.action != Action::Press {
            return Reaction::NOTHING;
        }
        self.tens = None;
        Reaction::of([place + 1])
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        let rebase = |from, to, [right, _]: Offset| [right + from as f32 - to as f32, 0.0];
        self.tweens.launch(effect, pace.now, pace.eased(REVERSAL), rebase);
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }

    fn prompt(&self, _is_blind: bool) -> Option<Line> {
        let tens = self.tens?;
        let text = format!("Reverse {tens}_: type the second digit, or Space for just {tens}.");
        Some(Tone::Strong.line(text).with(vec![Button::key(Key::Esc, "cancel")]))
    }

    fn is_mid_move(&self) -> bool {
        self.tens.is_some()
    }

    fn cancel(&mut self, _: Pace) {
        self.tens = None;
    }
}
