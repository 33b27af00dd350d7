//! A board of any game, to be looked at and not played.

use std::time::Duration;

use super::board_view::{AnyScene, view_of};
use crate::core::game::Game;
use crate::core::rng::SeededRng;
use crate::engine::{AnyBoard, AnyRules};
use crate::ui::paint::{Canvas, Rect, Size, Theme};

const SAMPLE_SEED: u64 = 5;
/// In less room than this nothing could be made out.
const SMALLEST: Size = Size { columns: 12, rows: 4 };

pub struct Picture(AnyBoard);

impl Picture {
    pub fn of(board: AnyBoard) -> Self {
        Self(board)
    }

    /// Some board of the game's first preset, which is a small one.
    pub fn sample(game: Game) -> Self {
        let (_, smallest) = AnyRules::classic(game).presets().swap_remove(0);
        Self(smallest.shuffled(&mut SeededRng::seeded(SAMPLE_SEED)))
    }

    pub fn fits(area: Rect) -> bool {
        area.width >= SMALLEST.columns && area.height >= SMALLEST.rows
    }

    pub fn draw_with_caption(&self, canvas: &mut Canvas, area: Rect, caption: &str, theme: &Theme) {
        let below = area.without_top(1);
        if Self::fits(below) {
            canvas.text_centred(area, caption, theme.faint.plain());
            self.draw(canvas, below, theme);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        if !Self::fits(area) {
            return;
        }
        let theme = theme.for_preview();
        let scene = AnyScene::still(&self.0, area, &theme, Duration::ZERO);
        canvas.within(area, |canvas| view_of(&self.0).draw(canvas, &scene));
    }
}
