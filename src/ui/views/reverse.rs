//! Reverse on screen.

use std::time::Duration;

use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Pace, Tweens};
use crate::core::effect::Effect;
use crate::core::form::Piece;
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::store::Labels;
use crate::ui::input::{Action, Command, Key, Mouse};
use crate::ui::paint::card::draw_destination;
use crate::ui::paint::font::Lettering;
use crate::ui::paint::{Canvas, Colour, Point, Rect, Size, Theme};
use crate::ui::widgets::Button;

const REVERSAL: Duration = Duration::from_millis(320);
/// So many places have a key.
const KEYED: usize = 10;

impl Playable for Reverse {
    type View = ReverseView;

    fn buttons(&self) -> Vec<Button> {
        let keys = match self.pieces().len() {
            short @ ..KEYED => format!("{}-{short}", self.shortest_move()),
            _ => format!("{}-9 0", self.shortest_move()),
        };
        vec![Button::legend(&keys, "reverse"), Button::legend("←→ Space", "by marker")]
    }
}

pub struct ReverseView {
    tweens: Tweens,
    /// The last place that Space would reverse. The mouse moves it too.
    marker: usize,
}

/// The parts of the picture, from top to bottom. All are as wide as the list.
struct Layout {
    places: usize,
    pitch: i32,
    /// Bars too thin for their values have them above, on two rows in turn.
    values: Option<Rect>,
    bars: Rect,
    keys: Rect,
    preview: Rect,
}

impl Layout {
    fn new(area: Rect, list: &Reverse) -> Self {
        let places = list.pieces().len();
        let pitch = (area.width / places as i32).min(area.height / 2 + 1).max(2);
        let margin = area.height / 12;
        let whole = area.middle(pitch * places as i32, area.height - 2 * margin);
        let value_rows = if pitch < 3 + i32::from(list.is_burnt() && places > 9) { 2 } else { 0 };
        let (values, rest) = whole.split_rows(value_rows.max(1));
        let (bars, rest) = rest.split_rows(rest.height - 2);
        let (keys, preview) = rest.split_rows(1);
        Self { places, pitch, bars, values: (value_rows > 0).then_some(values), keys, preview }
    }

    /// Nothing but the bars.
    fn thumbnail(area: Rect, list: &Reverse) -> Self {
        let places = list.pieces().len();
        let pitch = (area.width / places as i32).max(1);
        let (bars, nothing) = (area.middle(pitch * places as i32, area.height), Rect::default());
        Self { places, pitch, values: Some(nothing), bars, keys: nothing, preview: nothing }
    }

    /// The columns of the bar at `place`, in the rows of `part`.
    fn slot(&self, part: Rect, place: f32) -> Rect {
        let gap = i32::from(self.pitch > 1) + self.pitch / 8;
        let x = part.x + (place * self.pitch as f32).round() as i32 + gap / 2;
        Rect { x, width: self.pitch - gap, ..part }
    }

    fn place_at(&self, point: Point) -> Option<usize> {
        let whole = Rect { height: self.preview.bottom() - self.bars.y, ..self.bars };
        whole.contains(point).then(|| ((point.x - whole.x) / self.pitch) as usize)
    }

    fn draw_bar(&self, canvas: &mut Canvas, place: usize, offset: f32, scene: &Scene<Reverse>) {
        let (list, theme, mark) = (scene.board, scene.theme, scene.mark(place, false));
        let (number, value, is_flipped) = match theme.is_blind {
            true => (self.places.div_ceil(2) as Piece, "?".to_owned(), false),
            false => (list.pieces()[place], list.value(place).to_string(), list.is_flipped(place)),
        };
        let place = place as f32 + offset;
        let colour = theme.rainbow(usize::from(number) - 1, self.places);
        let slot = self.slot(self.bars, place);
        let (pixels, least) = (slot.in_pixels(), if list.is_burnt() { 4 } else { 2 });
        let height = least + (pixels.height - least) * i32::from(number) / self.places as i32;
        let keeps_to_cells = list.is_burnt() || !canvas.has_half_blocks();
        let height = if keeps_to_cells { (height + 1) / 2 * 2 } else { height };
        let mut bar = pixels.split_rows(pixels.height - height).1;
        let top = bar.y.div_euclid(2);
        canvas.fill_pixels(bar, colour);
        if list.is_burnt() {
            let rows = 1 + self.bars.height / 24;
            let crust = Rect {
                y: if is_flipped { top } else { slot.bottom() - rows },
                height: rows,
                ..slot
            };
            canvas.fill(crust, theme.tray);
            for y in crust.y..crust.bottom() {
                canvas.ornament(crust.x, y, &"░".repeat(crust.width as usize), theme.text.plain());
            }
            bar = Rect {
                y: bar.y + if is_flipped { 2 * rows } else { 0 },
                height: height - 2 * rows,
                ..bar
            };
        }
        let head = bar.split_rows(7).0;
        if let Some(lettering) = Lettering::to_fit("88", head.inset(1, 1), canvas)
            && bar.height >= 9
            && theme.labels == Labels::Large
        {
            lettering.write(canvas, head, value.trim_start_matches(['-', '?']), |_| colour.ink());
        }
        // A value rides on top of its bar, well away from the keys.
        match self.values {
            None => {
                let row = Rect { y: top - 1, ..slot };
                mark.into_iter().for_each(|colour| canvas.fill(row.row(0), colour));
                canvas.text_centred(row, &value, theme.text.bold());
            }
            Some(rows) if rows.height > 0 => {
                canvas.text(slot.x, rows.y + place.round() as i32 % 2, &value, theme.text.bold());
            }
            Some(_) => {}
        }
    }

    /// Each as a key cap.
    fn draw_keys(&self, canvas: &mut Canvas, shortest_move: usize, theme: &Theme) {
        for place in 0..self.places {
            let slot = self.slot(self.keys, place as f32);
            let key = (place + 1) % KEYED;
            match () {
                _ if place + 1 < shortest_move || place >= KEYED => {
                    canvas.text_centred(slot, "·", theme.faint.plain())
                }
                _ if slot.width < 3 => {
                    canvas.text_centred(slot, &key.to_string(), theme.accent.plain())
                }
                _ => canvas.text_centred(slot, &format!("[{key}]"), theme.accent.plain()),
            }
        }
    }

    /// Underlines the first `numbers`.
    fn draw_span(&self, canvas: &mut Canvas, numbers: usize, stroke: &str, ink: Colour) {
        let middle = |place: usize| {
            let slot = self.slot(self.preview, place as f32);
            slot.x + (slot.width - 1) / 2
        };
        let (first, last) = (middle(0), middle(numbers - 1));
        canvas.text(first, self.preview.y, &stroke.repeat((last - first) as usize), ink.plain());
        canvas.text(first, self.preview.y, "└", ink.plain());
        canvas.text(last, self.preview.y, "↑", ink.bold());
    }
}

impl View<Reverse> for ReverseView {
    fn new(board: &Reverse) -> Self {
        Self { tweens: Tweens::new(board.pieces().len()), marker: 0 }
    }

    /// Three columns a bar where an 80-column window allows it.
    fn smallest(board: &Reverse) -> Size {
        let places = board.pieces().len() as i32;
        let sign = i32::from(board.is_burnt());
        Size { columns: ((3 + sign) * places).min(80).max(2 * places), rows: 9 }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Reverse>) {
        let (numbers, theme) = (scene.board.pieces(), scene.theme);
        let layout = if scene.is_thumbnail() { Layout::thumbnail } else { Layout::new };
        let layout = layout(scene.area, scene.board);
        let (marked, least) = (scene.live.then_some(self.marker + 1), scene.board.shortest_move());
        if let Some(previewed) = scene.hint.or(marked).filter(|&it| it >= least) {
            canvas.fill(layout.bars.split_columns(previewed as i32 * layout.pitch).0, theme.glow);
        }
        for place in self.tweens.back_to_front(scene.now) {
            let [right, _] = self.tweens.offset(place, scene.now);
            layout.draw_bar(canvas, place, right, scene);
        }
        if !scene.is_thumbnail() {
            layout.draw_keys(canvas, least, theme);
        }
        for (from, to) in scene.destinations() {
            let foot = layout.slot(layout.bars, to as f32);
            draw_destination(canvas, foot.in_pixels(), &numbers[from].to_string(), theme);
        }
        if let Some(hinted) = scene.hint {
            layout.draw_span(canvas, hinted, "═", theme.good);
        }
        if let Some(marked) = marked.filter(|&it| it > 1 || scene.hint.is_none()) {
            layout.draw_span(canvas, marked, "─", theme.text);
        }
    }

    fn key(&mut self, press: Press, board: &Reverse, _: Pace) -> Reaction<usize> {
        let places = board.pieces().len();
        match (press.command, press.key) {
            (Some(Command::Left), _) => self.marker = self.marker.saturating_sub(1),
            (Some(Command::Right), _) => self.marker = (self.marker + 1).min(places - 1),
            (_, Key::Home) => self.marker = 0,
            (_, Key::End) => self.marker = places - 1,
            (_, Key::Char(' ')) => return Reaction::of([self.marker + 1]),
            (_, Key::Char('0')) => return Reaction::of([KEYED]),
            (_, Key::Char(c)) => return Reaction::of(c.to_digit(10).map(|digit| digit as usize)),
            _ => {}
        }
        Reaction::NOTHING
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, board: &Reverse, _: Pace) -> Reaction<usize> {
        let place = Layout::new(area, board).place_at(mouse.at);
        self.marker = place.unwrap_or(self.marker);
        Reaction::of(place.filter(|_| mouse.action == Action::Press).map(|place| place + 1))
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        let rebase = |from, to, [right, _]: [f32; 2]| [right + from as f32 - to as f32, 0.0];
        self.tweens.launch(effect, pace.now, pace.eased(REVERSAL), rebase);
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }
}
