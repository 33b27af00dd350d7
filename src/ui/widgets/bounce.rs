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
    /// When the player last did something, and for how long the beads had moved by then.
    woken: (Duration, Duration),
}

/// Lengths are shares of the window.
struct Bead {
    radius: f32,
    peak: f64,
    /// Widths a second.
    drift: f64,
    head_start: f64,
}

impl Bounce {
    pub fn new(beads: usize, now: Duration, rng: &mut SeededRng) -> Self {
        let mut between = |low: f32, high: f32| low + (high - low) * rng.fraction();
        let mut beads: Vec<Bead> = (0..beads)
            .map(|_| Bead {
                radius: between(0.05, 0.1),
                peak: between(0.4, 1.0).into(),
                drift: between(0.06, 0.2).into(),
                head_start: between(0.0, 100.0).into(),
            })
            .collect();
        // The small ones seem far away, and pass behind.
        beads.sort_by(|a, b| a.radius.total_cmp(&b.radius));
        Self { beads, woken: (now, Duration::ZERO) }
    }

    pub fn wake(&mut self, now: Duration) {
        self.woken = (now, self.time(now));
    }

    pub fn is_resting(&self, now: Duration) -> bool {
        now >= self.woken.0 + RESTS_AFTER
    }

    pub fn time(&self, now: Duration) -> Duration {
        self.woken.1 + now.saturating_sub(self.woken.0).min(RESTS_AFTER)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        time: Duration,
        first_colour: usize,
        theme: &Theme,
    ) {
        let pixels = area.in_pixels();
        let (width, height) = (pixels.width as f32, pixels.height as f32);
        for (index, bead) in self.beads.iter().enumerate() {
            let time = time.as_secs_f64() + bead.head_start;
            let across = ((time * bead.drift) % 2.0 - 1.0).abs() as f32;
            let phase = (time / (HIGHEST_BOUNCE * bead.peak.sqrt())).fract();
            let up = (bead.peak * 4.0 * phase * (1.0 - phase)) as f32;
            // Large windows get more air, and not only larger beads.
            let radius = (bead.radius * (48.0 * height.min(width)).sqrt()).max(2.4);
            let x = pixels.x as f32 + radius + across * (width - 2.0 * radius);
            let y = pixels.bottom() as f32 - radius - up * (height - 2.0 * radius);
            let bead = Circle { x, y, radius };
            // A bead of few dots keeps its shape only in the middle of one.
            let bead = if !canvas.has_half_blocks() {
                bead.snapped()
            } else if radius < 3.0 {
                Circle { x: x.floor() + 0.5, y: y.floor() + 0.5, ..bead }
            } else {
                bead
            };
            bead.draw_bead(canvas, theme.bead_hue((first_colour + index) % COLOURS));
        }
    }
}
