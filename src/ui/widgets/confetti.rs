//! A moment's celebration. Where each scrap is follows from the time alone.

use std::time::Duration;

use crate::core::rng::SeededRng;
use crate::ui::paint::{Canvas, Rect, Theme};

const LASTS: Duration = Duration::from_millis(1400);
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

    /// It bursts from the bottom of `area`, and falls back out of it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration, theme: &Theme) {
        let (pixels, mut rng) = (area.in_pixels(), SeededRng::seeded(self.seed));
        let time = now.saturating_sub(self.thrown).div_duration_f32(LASTS);
        let side = if canvas.has_half_blocks() { 1 + pixels.height / 80 } else { 2 };
        for scrap in 0..(area.width * area.height / CELLS_A_SCRAP) as usize {
            let (spread, peak) = (rng.fraction() - 0.5, 0.3 + 0.7 * rng.fraction());
            let phase = time / peak.sqrt();
            let x = pixels.x + (pixels.width as f32 * (0.5 + spread * phase.sqrt())) as i32;
            let up = pixels.height as f32 * peak * 4.0 * phase * (1.0 - phase);
            if up >= side as f32 {
                let y = (pixels.bottom() - up as i32) / side * side;
                let place = Rect::new(x, y, 1 + pixels.height / 80, side);
                canvas.fill_pixels(place, theme.bead_hue(scrap).bright);
            }
        }
    }
}
