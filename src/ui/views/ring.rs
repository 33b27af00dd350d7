//! The ring on screen.

use std::f32::consts::PI;
use std::time::Duration;

use super::orbit::{Orbit, Spot};
use super::playable::{Playable, Press, Reaction, Scene, View};
use super::tweens::{Glide, Offset, Pace, Tweens};
use crate::coach::Tone;
use crate::core::effect::Effect;
use crate::core::grid::Direction;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring};
use crate::ui::input::{Action, Command, Key, Mouse};
use crate::ui::paint::{Canvas, Point, Rect, Size};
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
    /// The button is down on it.
    Pointer {
        spot: Spot,
        /// Whether the pointer has left the bead. If it never does, that is a tap.
        is_drag: bool,
    },
    /// Space or a tap has lifted it, and it would get this place.
    Lifted(usize),
}

impl RingView {
    /// The same offset along the ring, the shorter way round.
    fn wrapped(places: usize, along: f32) -> f32 {
        along - (along / places as f32).round() * places as f32
    }

    fn spot(&self, place: usize, now: Duration) -> Spot {
        let [along, mut out] = self.tweens.offset(place, now);
        // Two beads that trade pass each other, one inside and one outside.
        if matches!(self.tweens.glide, Glide::Eased(_)) && along != 0.0 {
            let clearance = (3.0 / self.places as f32).min(0.25);
            out += along.signum() * clearance * (PI * self.tweens.left(now)).sin();
        }
        Spot { along: place as f32 + along, out }
    }

    /// Lets the held bead go where it is, and carries it to `to` if that is given.
    fn release(&mut self, to: Option<usize>, pace: Pace) -> Reaction<Move> {
        let from = self.cursor;
        let spot = match self.hold.take() {
            Some(Hold::Pointer { spot, .. }) => spot,
            Some(Hold::Lifted(to)) => Spot { out: -0.3, ..Spot::of_gap(from, to) },
            None => return Reaction::NOTHING,
        };
        let offset = [Self::wrapped(self.places, spot.along - from as f32), spot.out];
        self.tweens.release(from, offset, pace.now, pace.halving(TICK));
        Reaction::of(to.map(|to| Move::Carry { from, to }))
    }

    /// The place that the held bead gets if it is dropped at `spot`. Off the ring it goes back.
    fn landing(&self, orbit: &Orbit, spot: Spot) -> Option<usize> {
        orbit.is_on_ring(spot).then(|| spot.landing(self.cursor, self.places))
    }

    fn bead_at(&self, orbit: &Orbit, point: Point) -> Option<usize> {
        let nearest = orbit.spot_at(point).along.round() as usize % self.places;
        orbit.bead(Spot::of_place(nearest)).grown(1.5).contains(point).then_some(nearest)
    }

    fn draw_held(&self, orbit: &Orbit, canvas: &mut Canvas, scene: &Scene<Ring>, hold: Hold) {
        let spot = match hold {
            Hold::Lifted(to) => orbit.lifted(Spot::of_gap(self.cursor, to)),
            Hold::Pointer { spot, .. } => {
                if let Some(to) = self.landing(orbit, spot) {
                    draw_gap(orbit, canvas, scene, Spot::of_gap(self.cursor, to));
                }
                spot
            }
        };
        orbit.bead(spot).draw_halo(canvas, scene.theme.text, scene.theme);
        draw_bead(orbit, canvas, scene, self.cursor, spot);
    }
}

/// Draws the bead of `place` at `spot`.
fn draw_bead(orbit: &Orbit, canvas: &mut Canvas, scene: &Scene<Ring>, place: usize, spot: Spot) {
    let theme = scene.theme;
    let colour = usize::from(scene.board.pieces()[place]);
    let symbol = if theme.is_blind { '?' } else { SYMBOLS[colour] };
    orbit.bead(spot).draw_labelled_bead(canvas, theme.bead_hue(colour), symbol);
}

/// Draws an arrow that points into a gap from within the ring.
fn draw_gap(orbit: &Orbit, canvas: &mut Canvas, scene: &Scene<Ring>, gap: Spot) {
    const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];
    let theme = scene.theme;
    let quarter = (4.0 * gap.along / scene.board.pieces().len() as f32).round() as i32;
    let at = orbit.bead(Spot { out: orbit.lifted(gap).out * 0.7, ..gap }).cell();
    canvas.fill(Rect::new(at.x - 1, at.y, 3, 1), theme.accent);
    canvas.text(at.x, at.y, ARROWS[quarter.rem_euclid(4) as usize], theme.accent.ink().bold());
}

/// From where and to where a bead is to go, by a hint or by the tutor.
fn advised_journey(scene: &Scene<Ring>) -> Option<(usize, usize)> {
    match scene.hint {
        Some(Move::Carry { from, to }) => Some((from, to)),
        _ => scene.destinations().next(),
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
        let theme = scene.theme;
        let orbit = Orbit::new(scene.area, self.places);
        let advice = advised_journey(scene);
        orbit.draw_track(canvas, theme);
        if !scene.is_thumbnail() {
            let named = match advice {
                Some((from, to)) => vec![from, to],
                None if scene.live => vec![self.cursor],
                None => Vec::new(),
            };
            orbit.draw_numbers(canvas, &named, theme);
        }
        // Halos go first, so that none covers the bead next to it.
        if scene.live && self.hold.is_none() {
            orbit.bead(self.spot(self.cursor, scene.now)).draw_halo(canvas, theme.text, theme);
        }
        if let Some((from, _)) = advice {
            orbit.bead(self.spot(from, scene.now)).draw_halo(canvas, theme.good, theme);
        }
        for place in self.tweens.back_to_front(scene.now) {
            if self.hold.is_none() || place != self.cursor {
                draw_bead(&orbit, canvas, scene, place, self.spot(place, scene.now));
            }
        }
        if let Some((from, to)) = advice {
            draw_gap(&orbit, canvas, scene, Spot::of_gap(from, to));
        }
        if let Some(hold) = self.hold {
            self.draw_held(&orbit, canvas, scene, hold);
        }
    }

    fn key(&mut self, press: Press, _: &Ring, pace: Pace) -> Reaction<Move> {
        let places_ahead = press.command.and_then(Command::direction).map(|way| match way {
            Direction::Right | Direction::Down => 1,
            Direction::Left | Direction::Up => self.places - 1,
        });
        match (self.hold, places_ahead, press.key) {
            (None, Some(ahead), _) => {
                self.cursor = (self.cursor + ahead) % self.places;
                return Reaction::Aimed;
            }
            (None, _, Key::Char(' ')) => self.hold = Some(Hold::Lifted(self.cursor)),
            (Some(Hold::Lifted(to)), Some(ahead), _) => {
                self.hold = Some(Hold::Lifted((to + ahead) % self.places));
            }
            (Some(Hold::Lifted(to)), _, Key::Char(' ')) => return self.release(Some(to), pace),
            _ => {}
        }
        Reaction::NOTHING
    }

    fn mouse(&mut self, mouse: Mouse, area: Rect, _: &Ring, pace: Pace) -> Reaction<Move> {
        let orbit = Orbit::new(area, self.places);
        let spot = orbit.spot_at(mouse.at);
        let bead = self.bead_at(&orbit, mouse.at);
        let has_left = bead != Some(self.cursor);
        match (mouse.action, self.hold) {
            (Action::Press, Some(Hold::Lifted(_))) => {
                return self.release(self.landing(&orbit, spot), pace);
            }
            (Action::Press, _) if let Some(place) = bead => {
                self.cursor = place;
                self.hold = Some(Hold::Pointer { spot, is_drag: false });
            }
            (Action::Drag, Some(Hold::Pointer { is_drag, .. })) => {
                self.hold = Some(Hold::Pointer { spot, is_drag: is_drag || has_left });
            }
            (Action::Release, Some(Hold::Pointer { is_drag: false, .. })) if !has_left => {
                self.hold = Some(Hold::Lifted(self.cursor));
            }
            (Action::Release, Some(Hold::Pointer { .. })) => {
                self.hold = Some(Hold::Pointer { spot, is_drag: true });
                return self.release(self.landing(&orbit, spot), pace);
            }
            // The button came up where the terminal did not see it.
            (Action::Hover | Action::Press, Some(Hold::Pointer { .. })) => {
                return self.release(None, pace);
            }
            _ => {}
        }
        Reaction::NOTHING
    }

    fn moved(&mut self, effect: Effect, pace: Pace) {
        let glide = match effect {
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
        self.tweens.launch(effect, pace.now, glide, rebase);
    }

    fn is_moving(&self, now: Duration) -> bool {
        self.tweens.is_moving(now)
    }

    fn prompt(&self, _is_blind: bool) -> Option<Line> {
        let text = match self.hold? {
            Hold::Pointer { .. } => "Drop the bead in a gap, or off the ring to put it back.",
            Hold::Lifted(_) => "Tap a gap. Or the arrows carry the bead, and Space puts it down.",
        };
        Some(Tone::Plain.line(text).with(vec![Button::key(Key::Esc, "cancel")]))
    }

    fn is_mid_move(&self) -> bool {
        self.hold.is_some()
    }

    fn cancel(&mut self, pace: Pace) {
        let _no_move = self.release(None, pace);
    }
}
