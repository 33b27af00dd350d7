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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        if area.width < SMALLEST.columns || area.height < SMALLEST.rows {
            return;
        }
        let scene = AnyScene::still(&self.0, area, theme, Duration::ZERO);
        canvas.within(area, |canvas| view_of(&self.0).draw(canvas, &scene));
    }
}
