//! Pictures for files. The games' own views draw them, on a canvas that is larger than a window.

mod raster;
mod svg;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::paint::{Abilities, Canvas, Colours, Rect, Size, Symbols, Theme};
use super::views::{AnyScene, BoardView, Pace, view_of};
use crate::engine::{AnyBoard, Session};
use crate::store::{Settings, ThemeName};

/// A film of more moves than these would take minutes to watch.
const MOST_MOVES: usize = 1000;
const SMALLEST: Size = Size { columns: 120, rows: 45 };
/// The cells of ground that are kept around the board.
const MARGIN: i32 = 2;
/// Each move glides for up to so many frames, and then rests.
const GLIDING_FRAMES: u32 = 6;
const FRAME: Duration = Duration::from_millis(40);
const REST: Duration = Duration::from_millis(120);
const AT_EITHER_END: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    Gif,
}

impl PictureFormat {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}

/// The file of the session's present board, or for a GIF of all the moves that led to it.
pub fn picture(
    session: &Session,
    format: PictureFormat,
    settings: &Settings,
) -> io::Result<Vec<u8>> {
    let studio = Studio::new(session.start(), settings);
    let mut file = Vec::new();
    let still = studio.shoot(session.board(), Duration::ZERO);
    let area = studio.area_of_board(&still);
    match format {
        PictureFormat::Svg => svg::write(&still, area, &mut file)?,
        PictureFormat::Png => raster::write_png(&still, area, &mut file)?,
        PictureFormat::Gif => studio.film(session, area, &mut file)?,
    }
    Ok(file)
}

struct Studio {
    view: Box<dyn BoardView>,
    theme: Theme,
    size: Size,
}

impl Studio {
    fn new(board: &AnyBoard, settings: &Settings) -> Self {
        let mut settings = settings.clone();
        // A file has no terminal whose colours it could keep.
        if settings.theme == ThemeName::Terminal {
            settings.theme = ThemeName::Dark;
        }
        let abilities = Abilities { colours: Colours::Many, symbols: Symbols::HalfBlocks };
        let view = view_of(board);
        let needs = view.smallest();
        let size = Size {
            columns: SMALLEST.columns.max(4 * needs.columns),
            rows: SMALLEST.rows.max(6 * needs.rows),
        };
        Self { view, theme: Theme::new(&settings, abilities).for_preview(), size }
    }

    fn shoot(&self, board: &AnyBoard, now: Duration) -> Canvas {
        let mut canvas = Canvas::new(self.size, self.theme.paper, Symbols::HalfBlocks);
        let area = canvas.area().inset(2 * MARGIN, MARGIN);
        self.view.draw(&mut canvas, &AnyScene::still(board, area, &self.theme, now));
        canvas
    }

    /// The cells that are not bare ground, with a margin.
    fn area_of_board(&self, canvas: &Canvas) -> Rect {
        let mut left = self.size.columns;
        let mut top = self.size.rows;
        let mut right = 0;
        let mut bottom = 0;
        for (place, glyph) in canvas.changes_since(None) {
            if glyph.symbol != ' ' || glyph.paper != self.theme.paper {
                left = left.min(place.x);
                top = top.min(place.y);
                right = right.max(place.x + 1);
                bottom = bottom.max(place.y + 1);
            }
        }
        let left = (left - 2 * MARGIN).max(0);
        let top = (top - MARGIN).max(0);
        let right = (right + 2 * MARGIN).min(self.size.columns);
        let bottom = (bottom + MARGIN).min(self.size.rows);
        Rect::new(left, top, right - left, bottom - top)
    }

    fn film(mut self, session: &Session, area: Rect, out: impl Write) -> io::Result<()> {
        let moves = session.moves();
        if moves.len() > MOST_MOVES {
            let cause = format!("a GIF has at most {MOST_MOVES} moves, and not {}", moves.len());
            return Err(io::Error::other(cause));
        }
        let mut film = raster::Film::new(area, out)?;
        let mut board = session.start().clone();
        let mut now = Duration::ZERO;
        film.add(self.shoot(&board, now), AT_EITHER_END)?;
        for (number, played) in (1..).zip(moves) {
            let (next, effect) = board.play(played.mv).expect("a session has only legal moves");
            board = next;
            let longest = FRAME * GLIDING_FRAMES;
            self.view.moved(effect, Pace { now, stretch: 2.0, longest });
            for frame in 1..GLIDING_FRAMES {
                film.add(self.shoot(&board, now + FRAME * frame), FRAME)?;
            }
            // Long after the move every piece is at rest, also one that only ever halves its way.
            now += 10 * longest;
            film.add(
                self.shoot(&board, now),
                if number == moves.len() { AT_EITHER_END } else { REST },
            )?;
        }
        film.finish()
    }
}
