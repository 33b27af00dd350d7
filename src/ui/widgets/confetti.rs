//! A moment's celebration. Where each scrap is follows from the time alone.

use std::time::Duration;

use crate::core::rng::SeededRng;
use crate::ui::paint::{Canvas, Rect, Theme};

const LASTS: Duration = Duration::from_millis(1400);
/// There is one scrap for so many cells.
const CELLS_A_SCRAP: i32 = 16;

pub struct Confetti {
    thrown: Duration,
    seed: u64,
}

impl Confetti {
    pub fn throw(now: Duration, rng: &mut SeededRng) -> Self {
        Self { thrown: now, seed: rng.draw_seed() }
    }

    pub fn is_flying(&self, now: Duration) -> bool {
        now < self.thrown + LASTS
    }

    /// Draws the scraps, which burst from the bottom of `area` and fall back out of it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration, theme: &Theme) {
        let pixels = area.in_pixels();
        let scrap_width = 1 + pixels.height / 80;
        let scrap_height = if canvas.has_half_blocks() { scrap_width } else { 2 };
        let share_of_time = now.saturating_sub(self.thrown).div_duration_f32(LASTS);
        // The same seed gives each scrap the same flight in every picture.
        let mut rng = SeededRng::seeded(self.seed);
        for scrap in 0..(area.width * area.height / CELLS_A_SCRAP) as usize {
            let spread = rng.fraction() - 0.5;
            let peak = 0.3 + 0.7 * rng.fraction();
            // The phase goes from 0 to 1 during the flight, which is shorter for a lower peak.
            let phase = share_of_time / peak.sqrt();
            let up = pixels.height as f32 * peak * 4.0 * phase * (1.0 - phase);
            if up >= scrap_height as f32 {
                let x = pixels.x + (pixels.width as f32 * (0.5 + spread * phase.sqrt())) as i32;
                let y = (pixels.bottom() - up as i32) / scrap_height * scrap_height;
                let place = Rect::new(x, y, scrap_width, scrap_height);
                canvas.fill_pixels(place, theme.bead_hue(scrap).bright);
            }
        }
    }
}
