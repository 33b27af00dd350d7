//! The ring on screen.

use std::f32::consts::PI;
use std::time::Duration;

use super::orbit::{Orbit, Spot};
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Course, Offset, Pace, Tweens};
use crate::coach::Tone;
use crate::core::effect::Effect;
use crate::core::grid::Direction;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring};
use crate::ui::input::{Action, Command, Key, Mouse};
use crate::ui::paint::{Canvas, Rect, Size};
use crate::ui::widgets::{Button, Line};

/// The time in which a glide covers half of what is left.
const TICK: Duration = Duration::from_millis(50);
/// A trade is slow, so that it catches the eye.
const TRADE: Duration = Duration::from_millis(700);
const SYMBOLS: [char; COLOURS] = ['♥', '♣', '♠', '♦', '▲', '■'];

impl Playable for Ring {
    type View = RingView;

    fn buttons(&self) -> Vec<Button> {
        vec![Button::legend("←→", "go round"), Button::key(Key::Char(' '), "lift, drop")]
    }
}

pub struct RingView {
    places: usize,
    /// Offsets are along the ring and out from it, as in a [`Spot`].
    tweens: Tweens,
    /// The bead that is held, or that Space would lift.
    cursor: usize,
    hold: Option<Hold>,
}

#[derive(Clone, Copy)]
enum Hold {
    Pointer(Spot),
    /// With the place that the bead would get.
    Keys(usize),
}

impl RingView {
    /// The shorter way round.
    fn wrapped(places: usize, along: f32) -> f32 {
        along - (along / places as f32).round() * places as f32
    }

    fn spot(&self, place: usize, now: Duration) -> Spot {
        let [along, mut out] = self.tweens.offset(place, now);
        // Two beads that trade pass each other, one inside and one outside.
        if matches!(self.tweens.course, Course::Eased(_)) && along != 0.0 {
            let clearance = (3.0 / self.places as f32).min(0.25);
            out += along.signum() * clearance * (PI * self.tweens.left(now)).sin();
        }
        Spot { along: place as f32 + along, out }
    }

    /// Lets the held bead go where it is, and carries it to `to` if that is given.
    fn release(&mut self, to: Option<usize>, pace: Pace) -> Reaction<Move> {
        let from = self.cursor;
        let spot = match self.hold.take() {
            Some(Hold::Pointer(spot)) => spot,
            Some(Hold::Keys(to)) => Spot { out: -0.3, ..Spot::of_gap(from, to) },
            None => return Reaction::NOTHING,
        };
        let offset = [Self::wrapped(self.places, spot.along - from as f32), spot.out];
        self.tweens.release(from, offset, pace.now, pace.halving(TICK));
        Reaction::of(to.map(|to| Move::Carry { from, to }))
    }

    fn draw_gap(orbit: &Orbit, canvas: &mut Canvas, scene: &Scene<Ring>, gap: Spot) {
        const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];
        let quarter = (4.0 * gap.along / scene.board.pieces().len() as f32).round() as i32;
        let marker = orbit.bead(Spot { out: orbit.lifted(gap).out * 0.7, ..gap });
        let (at, theme) = (marker.cell(), scene.theme);
        canvas.fill(Rect::new(at.x - 1, at.y, 3, 1), theme.accent);
        canvas.text(at.x, at.y, ARROWS[quarter.rem_euclid(4) as usize], theme.accent.ink().bold());
    }
}

impl View<Ring> for RingView {
    fn new(board: &Ring) -> Self {
        let places = board.pieces().len();
        Self { places, tweens: Tweens::new(places), cursor: 0, hold: None }
    }

    fn smallest(board: &Ring) -> Size {
        let rows = Orbit::least_rows(board.pieces().len());
        Size { columns: 2 * rows, rows }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene<Ring>) {
        let (orbit, theme) = (Orbit::new(scene.area, self.places), scene.theme);
        let draw_bead = |canvas: &mut Canvas, place: usize, spot: Spot| {
            let colour = usize::from(scene.board.pieces()[place]);
            let symbol = if theme.is_blind { '?' } else { SYMBOLS[colour] };
            orbit.bead(spot).draw_labelled_bead(canvas, theme.bead_hue(colour), symbol);
        };
        let draw_held = |canvas: &mut Canvas, spot: Spot| {
            orbit.bead(spot).draw_halo(canvas, theme.text, theme);
            draw_bead(canvas, self.cursor, spot);
        };
        let hint = match scene.hint {
            Some(Move::Carry { from, to }) => Some((from, Spot::of_gap(from, to))),
            _ => scene.destinations().next().map(|(from, to)| (from, Spot::of_gap(from, to))),
        };

        orbit.draw_track(canvas, theme);
        if !scene.is_thumbnail() {
            let named = match (scene.hint, scene.destinations().next()) {
                (Some(Move::Carry { from, to }), _) | (_, Some((from, to))) => vec![from, to],
                _ => vec![self.cursor],
            };
            orbit.draw_numbers(canvas, &named, theme);
        }
        // Halos go first, so that none covers the bead next to it.
        let cursor = (scene.live && self.hold.is_none()).then_some((self.cursor, theme.text));
        for (place, colour) in cursor.into_iter().chain(hint.map(|(from, _)| (from, theme.good))) {
            orbit.bead(self.spot(place, scene.now)).draw_halo(canvas, colour, theme);
        }
        for place in self.tweens.back_to_front(scene.now) {
            if self.hold.is_none() || place != self.cursor {
                draw_bead(canvas, place, self.spot(place, scene.now));
            }
        }
        if let Some((_, gap)) = hint {
            Self::draw_gap(&orbit, canvas, scene, gap);
        }
        match self.hold {
            Some(Hold::Pointer(spot)) => {
                if orbit.is_on_ring(spot) {
                    let gap = Spot::of_gap(self.cursor, spot.landing(self.cursor, self.places));
                    Self::draw_gap(&orbit, canvas, scene, gap);
                }
                draw_held(canvas, spot);
            }
            Some(Hold::Keys(to)) => draw_held(canvas, orbit.lifted(Spot::of_gap(self.cursor, to))),
            None => {}
        }
    }

    fn key(&mut self, press: Press, _: &Ring, pace: Pace) -> Reaction<Move> {
        let ahead = press.command.and_then(Command::direction).map(|way| match way {
            Direction::Right | Direction::Down => 1,
            Direction::Left | Direction::Up => self.places - 1,
        });
        match (self.hold, ahead, press.key) {
            (None, Some(ahead), _) => self.cursor = (self.cursor + ahead) % self.places,
            (None, _, Key::Char(' ')) => self.hold = Some(Hold::Keys(self.cursor)),
            (Some(Hold::Keys(to)), Some(ahead), _) => {
                self.hold = Some(Hold::Keys((to + ahead) % self.places));
            }
            (Some(Hold::Keys(to)), _, Key::Char(' ')) => return self.release(Some(to), pace),
            _ => {}
        }
        Reaction::NOTHING
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, _: &Ring, pace: Pace) -> Reaction<Move> {
        let orbit = Orbit::new(area, self.places);
        let spot = orbit.spot_at(mouse.at);
        let nearest = spot.along.round() as usize % self.places;
        match (mouse.action, self.hold) {
            (Action::Press, _)
                if orbit.bead(Spot::of_place(nearest)).grown(1.5).contains(mouse.at) =>
            {
                (self.cursor, self.hold) = (nearest, Some(Hold::Pointer(spot)));
            }
            (Action::Drag, Some(Hold::Pointer(_))) => self.hold = Some(Hold::Pointer(spot)),
            (Action::Release, Some(Hold::Pointer(_))) => {
                self.hold = Some(Hold::Pointer(spot));
                let to = orbit.is_on_ring(spot).then(|| spot.landing(self.cursor, self.places));
                return self.release(to, pace);
            }
            // The button came up where the terminal did not see it.
            (Action::Hover | Action::Press, Some(Hold::Pointer(_))) => {
                return self.release(None, pace);
            }
            _ => {}
        }
        Reaction::NOTHING
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        let course = match effect {
            Effect::Carry { to, .. } => {
                self.cursor = to;
                pace.halving(TICK)
            }
            _ => pace.eased(TRADE),
        };
        let places = self.places;
        let rebase = |from, to, [along, out]: Offset| {
            [Self::wrapped(places, along + from as f32 - to as f32), out]
        };
        self.tweens.launch(effect, pace.now, course, rebase);
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }

    fn prompt(&self, _is_blind: bool) -> Option<Line> {
        let text = match self.hold? {
            Hold::Pointer(_) => "Drop the bead in a gap, or off the ring to put it back.",
            Hold::Keys(_) => "The arrows carry the bead, and Space puts it down.",
        };
        Some(Tone::Plain.line(text).with(vec![Button::key(Key::Esc, "cancel")]))
    }

    fn cancel(&mut self, pace: Pace) {
        let _no_move = self.release(None, pace);
    }
}
