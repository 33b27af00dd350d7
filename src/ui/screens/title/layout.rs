//! Where the parts of the title screen lie.

use crate::core::grid::{Direction, Way};
use crate::ui::paint::{Rect, Size};
use crate::ui::screens::offer::MENU_FOOTER_ROWS;

const PLACES_A_ROW: i32 = 2;
const NARROWEST_TILE: i32 = 14;
const WIDEST_TILE: i32 = 40;
/// A tile's words without its picture.
const SHORTEST_TILE: i32 = 4;

pub struct Layout {
    pub banner: Rect,
    /// The tiles, and then the places.
    pub items: Vec<Rect>,
}

fn place_rows(places: usize) -> i32 {
    places.div_ceil(PLACES_A_ROW as usize) as i32
}

impl Layout {
    pub fn needs(tiles: usize, places: usize) -> Size {
        let rows = 1 + SHORTEST_TILE + 1 + place_rows(places) + MENU_FOOTER_ROWS;
        Size { columns: NARROWEST_TILE * tiles as i32, rows }
    }

    pub fn new(window: Size, tiles: usize, places: usize) -> Self {
        let (body, _) = Rect::from(window).split_rows(window.rows - MENU_FOOTER_ROWS);
        let pitch = (body.width / tiles as i32).min(WIDEST_TILE);
        let spacing = 1 + i32::from(body.height >= 40);
        let below = spacing * place_rows(places) + 1;
        let tile_rows = (pitch / 2 + 2).min(body.height - below - 1);
        let tile_rows = if tile_rows >= 2 * SHORTEST_TILE { tile_rows } else { SHORTEST_TILE };
        let spare = body.height - below - tile_rows;
        let banner_rows = (spare - i32::from(spare > 5)).min(body.height / 4 + 1);

        let whole = body.middle(
            pitch * tiles as i32,
            banner_rows + (spare - banner_rows).min(2) + tile_rows + below,
        );
        let (banner, _) = whole.split_rows(banner_rows);
        let top = whole.bottom() - below - tile_rows;
        let gap = 1 + pitch / 30;
        let tile =
            |index| Rect::new(whole.x + index * pitch + gap / 2, top, pitch - gap, tile_rows);
        let width = whole.width / PLACES_A_ROW;
        let place = |index| {
            let (column, row) = (index / place_rows(places), index % place_rows(places));
            let y = top + tile_rows + spacing * (row + 1);
            Rect::new(whole.x + column * width + gap / 2, y, width - gap, 1)
        };
        let items = (0..tiles as i32).map(tile).chain((0..places as i32).map(place));
        Self { banner, items: items.collect() }
    }
}

/// The nearest item that lies that way from item `from`, or else the farthest the other way.
pub fn neighbour(items: &[Rect], from: usize, way: Direction) -> usize {
    let (right, down) = way.delta();
    let offset = |to: &Rect| (to.x - items[from].x, to.y - items[from].y);
    let rank = |&(_, item): &(usize, &Rect)| {
        let (x, y) = offset(item);
        let (ahead, aside) = if down == 0 { (x * right as i32, y) } else { (y * down as i32, x) };
        // Left and Right keep to their row.
        (down == 0 && aside != 0, ahead == 0, ahead < 0, ahead, aside.abs())
    };
    items.iter().enumerate().min_by_key(rank).map_or(from, |(index, _)| index)
}
