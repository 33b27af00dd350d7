//! Where the parts of the title screen lie.

use super::footer::FOOTER_ROWS;
use crate::core::grid::{Direction, Way};
use crate::ui::paint::{Rect, Size};

/// The one margin of the screen, and the gap between its columns.
const MARGIN: i32 = 1;
const GAP: i32 = 2;
const NARROWEST_CARD: i32 = 15;
const WIDEST_CARD: i32 = 38;
/// The rows of a card's words, and of the smallest picture above them.
pub const CARD_WORD_ROWS: i32 = 3;
const LEAST_PICTURE_ROWS: i32 = 4;
/// From this width on, the places stand in two columns.
const TWO_COLUMNS: i32 = 60;

/// How many items of each kind there are. They are numbered in this order.
#[derive(Clone, Copy)]
pub struct Counts {
    pub games: i32,
    /// What to do next.
    pub next: i32,
    pub more: i32,
}

pub struct Layout {
    pub banner: Rect,
    /// Whether the games are cards with pictures, and not rows of a list.
    pub has_cards: bool,
    pub items: Vec<Rect>,
}

impl Layout {
    pub fn needs(counts: Counts) -> Size {
        Size { columns: 40, rows: 1 + counts.games + counts.next.max(counts.more) + FOOTER_ROWS }
    }

    pub fn new(window: Size, counts: Counts) -> Self {
        let body =
            Rect { height: window.rows - FOOTER_ROWS, ..Rect::from(window) }.inset(MARGIN, 0);
        Self::with_cards(body, counts).unwrap_or_else(|| Self::as_list(body, counts))
    }

    fn with_cards(body: Rect, counts: Counts) -> Option<Self> {
        let card_width = ((body.width + GAP) / counts.games - GAP).min(WIDEST_CARD);
        let row_pitch = if body.height >= 40 { 2 } else { 1 };
        let place_rows = row_pitch * counts.next.max(counts.more) + 1;
        let card_rows = (card_width / 2 + CARD_WORD_ROWS).min(body.height - place_rows - 1);
        if card_width < NARROWEST_CARD || card_rows < CARD_WORD_ROWS + LEAST_PICTURE_ROWS {
            return None;
        }
        let spare = body.height - place_rows - card_rows;
        let banner_rows = spare.min(body.height / 4 + 2);
        let width = counts.games * (card_width + GAP) - GAP;
        let whole = body.middle(width, banner_rows + card_rows + place_rows);
        let (banner, rest) = whole.split_rows(banner_rows);
        let (cards, places) = rest.split_rows(card_rows);

        let mut items = Vec::new();
        for game in 0..counts.games {
            items.push(Rect { x: cards.x + game * (card_width + GAP), width: card_width, ..cards });
        }
        // The second column begins under a card.
        let cards_before = (counts.games + 1) / 2;
        let (left, right) =
            places.without_top(row_pitch).split_columns(cards_before * (card_width + GAP));
        items.extend(rows_of(Rect { width: left.width - GAP, ..left }, counts.next, row_pitch));
        items.extend(rows_of(right, counts.more, row_pitch));
        Some(Self { banner, has_cards: true, items })
    }

    fn as_list(body: Rect, counts: Counts) -> Self {
        let rows_in_one_column = counts.games + 1 + counts.next + 1 + counts.more;
        let is_one_column = body.width < TWO_COLUMNS && rows_in_one_column < body.height;
        let rows_in_two = counts.games + counts.next.max(counts.more);
        let gap = i32::from(rows_in_two + 1 < body.height);
        let rows = if is_one_column { rows_in_one_column } else { rows_in_two + gap };
        let (banner, rest) = body.split_rows((body.height - rows).min(body.height / 3).max(1));

        let mut items = rows_of(rest, counts.games, 1);
        let places = rest.without_top(counts.games + gap);
        let (next, more) = if is_one_column {
            places.split_rows(counts.next + 1)
        } else {
            places.split_columns(places.width / 2)
        };
        items.extend(rows_of(next, counts.next, 1));
        items.extend(rows_of(more, counts.more, 1));
        Self { banner, has_cards: false, items }
    }

    /// The nearest item that lies that way from item `from`, or else the farthest the other way.
    pub fn neighbour(&self, from: usize, way: Direction) -> usize {
        let (right, down) = way.delta();
        let is_sideways = down == 0;
        let mut candidates = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let x = item.x - self.items[from].x;
            let y = item.y - self.items[from].y;
            let (ahead, aside) =
                if is_sideways { (x * right as i32, y) } else { (y * down as i32, x) };
            // Left and Right keep to their row.
            if ahead != 0 && !(is_sideways && aside != 0) {
                let is_behind = ahead < 0;
                candidates.push((is_behind, ahead, aside.abs(), index));
            }
        }
        candidates.into_iter().min().map_or(from, |(.., index)| index)
    }
}

fn rows_of(area: Rect, count: i32, pitch: i32) -> Vec<Rect> {
    (0..count).map(|index| area.row(index * pitch)).collect()
}
