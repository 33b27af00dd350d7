//! The geometry of the ring.

use std::cmp::Ordering;
use std::f32::consts::{PI, TAU};

use crate::ui::paint::bead::Circle;
use crate::ui::paint::{Canvas, Point, Rect, Theme};

/// A drop this near a place, in places, takes that place. One further off goes into its gap.
const ON_A_PLACE: f32 = 0.25;
/// The radius of a bead of three cells in a row, which still shows its colour around its symbol.
const SMALLEST_BEAD: f32 = 1.4;

/// A spot that keeps its meaning when the window changes size.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// Clockwise from the top, in places.
    pub along: f32,
    /// Away from the centre, in radii: 0 is on the ring.
    pub out: f32,
}

impl Spot {
    pub fn of_place(place: usize) -> Self {
        Self { along: place as f32, out: 0.0 }
    }

    /// The gap into which a bead that is carried from `from` to `to` goes.
    pub fn of_gap(from: usize, to: usize) -> Self {
        let beyond = match to.cmp(&from) {
            Ordering::Less => -0.5,
            Ordering::Equal => 0.0,
            Ordering::Greater => 0.5,
        };
        Self { along: to as f32 + beyond, out: 0.0 }
    }

    /// The place that the bead from `from` gets if it is dropped here.
    pub fn landing(self, from: usize, places: usize) -> usize {
        let along = self.along.rem_euclid(places as f32);
        let nearest = along.round();
        let before_gap = along as usize;
        let place = if (along - nearest).abs() < ON_A_PLACE {
            nearest as usize
        } else if from <= before_gap {
            before_gap
        } else {
            before_gap + 1
        };
        place % places
    }
}

/// The ring in one area of the screen.
pub struct Orbit {
    track: Circle,
    bead_radius: f32,
    places: usize,
}

impl Orbit {
    pub fn new(area: Rect, places: usize) -> Self {
        // The centre is the middle of a row.
        let area = Rect { height: (area.height - 1) | 1, ..area };
        let largest = area.width.min(2 * area.height) as f32 / 2.0;
        let has_room_for_halo = area.height > Self::least_rows(places) + 1;
        let margin = if has_room_for_halo { 2.6 + largest / 40.0 } else { 1.0 };
        let outer = largest - margin;
        let half_angle = (PI / places as f32).sin();
        let bead_radius =
            (0.86 * outer * half_angle / (1.0 + half_angle)).min(outer / 4.0).max(SMALLEST_BEAD);
        let track =
            Circle { radius: outer - bead_radius, ..Circle::inside(area.in_pixels()).snapped() };
        Self { track, bead_radius, places }
    }

    /// The rows in which no two of so many beads share a cell.
    pub fn least_rows(places: usize) -> i32 {
        (places as f32 * 2.1 / TAU + 2.5).max(9.0) as i32
    }

    pub fn bead(&self, spot: Spot) -> Circle {
        let (sin, cos) = (spot.along / self.places as f32 * TAU).sin_cos();
        let reach = self.track.radius * (1.0 + spot.out);
        let x = self.track.x + reach * sin;
        let y = self.track.y - reach * cos;
        Circle { x, y, radius: self.bead_radius }.snapped()
    }

    pub fn spot_at(&self, point: Point) -> Spot {
        let (right, down) = self.track.offset_of(point);
        let along = (right.atan2(-down) / TAU).rem_euclid(1.0) * self.places as f32;
        Spot { along, out: right.hypot(down) / self.track.radius - 1.0 }
    }

    pub fn is_on_ring(&self, spot: Spot) -> bool {
        spot.out.abs() * self.track.radius
            <= (1.5 * self.bead_radius).max(self.track.radius / 4.0).max(3.0)
    }

    /// Far enough inside the ring to clear the beads on it.
    pub fn lifted(&self, spot: Spot) -> Spot {
        Spot { out: -(2.0 * self.bead_radius + 1.5) / self.track.radius, ..spot }
    }

    /// The numbers of the places, inside the ring: as many as have room, and always those `named`.
    pub fn draw_numbers(&self, canvas: &mut Canvas, named: &[usize], theme: &Theme) {
        let reach = self.track.radius - self.bead_radius - 3.0;
        if reach < 3.0 {
            return;
        }
        // A number takes about 3.6 pixels of the circle on which they stand.
        let every = (3.6 * self.places as f32 / (TAU * reach)).ceil() as usize;
        for place in 0..self.places {
            let is_crowded = named.iter().any(|&other| self.places_between(other, place) < every);
            let style = if named.contains(&place) {
                theme.text.bold()
            } else if place % every == 0 && !is_crowded {
                theme.faint.plain()
            } else {
                continue;
            };
            let spot = Spot { out: reach / self.track.radius - 1.0, ..Spot::of_place(place) };
            let at = self.bead(spot).cell();
            let number = (place + 1).to_string();
            let leans_left = number.len() > 1 && at.x > self.track.cell().x;
            canvas.text(at.x - i32::from(leans_left), at.y, &number, style);
        }
    }

    /// How far apart two places are, the shorter way round.
    fn places_between(&self, one: usize, other: usize) -> usize {
        let apart = one.abs_diff(other);
        apart.min(self.places - apart)
    }

    pub fn draw_track(&self, canvas: &mut Canvas, theme: &Theme) {
        if theme.has_shades() && canvas.has_half_blocks() {
            self.track.draw_outline(canvas, theme.rule);
        }
    }
}
