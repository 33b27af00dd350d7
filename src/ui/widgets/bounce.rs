//! Bouncing beads. Where each one is follows from the time alone, so they need no simulation and
//! fit any window at once.

use std::time::Duration;

use crate::core::ring::COLOURS;
use crate::core::rng::SeededRng;
use crate::ui::paint::bead::Circle;
use crate::ui::paint::{Canvas, Rect, Theme};

/// Without input for this long, the beads stand still and the program sleeps.
const RESTS_AFTER: Duration = Duration::from_secs(60);
/// The time that a bounce to the very top takes, in seconds.
const HIGHEST_BOUNCE: f64 = 3.2;

pub struct Bounce {
    beads: Vec<Bead>,
    /// When the player last did something.
    woken: Duration,
    /// For how long the beads had moved by then.
    moved_before: Duration,
}

/// One bead. Its lengths are shares of the window.
struct Bead {
    radius: f32,
    /// The height of its bounce.
    peak: f64,
    /// Its speed sideways, in widths a second.
    drift: f64,
    /// For how many seconds it had moved before the start.
    head_start: f64,
}

impl Bead {
    fn random(rng: &mut SeededRng) -> Self {
        let mut between = |low: f32, high: f32| low + (high - low) * rng.fraction();
        Self {
            radius: between(0.05, 0.1),
            peak: between(0.4, 1.0).into(),
            drift: between(0.06, 0.2).into(),
            head_start: between(0.0, 100.0).into(),
        }
    }

    /// Where in `pixels` the bead is, once it has moved for `time`.
    fn circle(&self, pixels: Rect, time: Duration) -> Circle {
        let seconds = time.as_secs_f64() + self.head_start;
        // Both of these go from 0 to 1 and back: one at an even pace, and one on a parabola.
        let across = ((seconds * self.drift) % 2.0 - 1.0).abs() as f32;
        let phase = (seconds / (HIGHEST_BOUNCE * self.peak.sqrt())).fract();
        let up = (self.peak * 4.0 * phase * (1.0 - phase)) as f32;

        let width = pixels.width as f32;
        let height = pixels.height as f32;
        // Large windows get more air, and not only larger beads.
        let radius = (self.radius * (48.0 * height.min(width)).sqrt()).max(2.4);
        let x = pixels.x as f32 + radius + across * (width - 2.0 * radius);
        let y = pixels.bottom() as f32 - radius - up * (height - 2.0 * radius);
        Circle { x, y, radius }
    }
}

impl Bounce {
    pub fn new(beads: usize, now: Duration, rng: &mut SeededRng) -> Self {
        let mut all = Vec::new();
        for _ in 0..beads {
            all.push(Bead::random(rng));
        }
        // The small ones seem far away, and pass behind.
        all.sort_by(|a, b| a.radius.total_cmp(&b.radius));
        Self { beads: all, woken: now, moved_before: Duration::ZERO }
    }

    /// Keeps the beads moving, or starts them again, since the player has done something.
    pub fn wake(&mut self, now: Duration) {
        self.moved_before = self.time(now);
        self.woken = now;
    }

    pub fn is_resting(&self, now: Duration) -> bool {
        now >= self.woken + RESTS_AFTER
    }

    /// For how long the beads have moved.
    pub fn time(&self, now: Duration) -> Duration {
        self.moved_before + now.saturating_sub(self.woken).min(RESTS_AFTER)
    }

    /// Draws the beads where they are once they have moved for `time`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        time: Duration,
        first_colour: usize,
        theme: &Theme,
    ) {
        for (index, bead) in self.beads.iter().enumerate() {
            let mut circle = bead.circle(area.in_pixels(), time);
            // A bead of few dots keeps its shape only in the middle of one.
            if !canvas.has_half_blocks() {
                circle = circle.snapped();
            } else if circle.radius < 3.0 {
                circle.x = circle.x.floor() + 0.5;
                circle.y = circle.y.floor() + 0.5;
            }
            circle.draw_bead(canvas, theme.bead_hue((first_colour + index) % COLOURS));
        }
    }
}
