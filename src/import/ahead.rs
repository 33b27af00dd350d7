//! A window on the items that come next. It reads no further than it is asked to, so that a board
//! typed at a terminal is answered at once.

use std::collections::VecDeque;

use super::entry::Lines;
use super::row::{Item, Items, Row};

/// An item that has been looked at but not used yet. It is never a blank line.
pub struct Seen {
    pub line: usize,
    pub item: Item,
    pub after_blank: bool,
}

/// Indices count from the first item that has not been taken.
pub struct Ahead<L> {
    items: Items<L>,
    seen: VecDeque<Seen>,
}

impl<L: Lines> Ahead<L> {
    pub fn new(items: Items<L>) -> Self {
        Self { items, seen: VecDeque::new() }
    }

    pub fn peek(&mut self, index: usize) -> Option<&Seen> {
        let mut after_blank = false;
        while self.seen.len() <= index {
            match self.items.next()? {
                (_, Item::Blank) => after_blank = true,
                (line, item) => {
                    let after_blank = std::mem::take(&mut after_blank);
                    self.seen.push_back(Seen { line, item, after_blank });
                }
            }
        }
        self.seen.get(index)
    }

    pub fn row(&mut self, index: usize) -> Option<&Row> {
        match &self.peek(index)?.item {
            Item::Row(row) => Some(row),
            _ => None,
        }
    }

    pub fn width(&mut self, index: usize) -> Option<usize> {
        self.row(index).map(|row| row.cells.len())
    }

    pub fn follows_blank(&mut self, index: usize) -> bool {
        self.peek(index).is_some_and(|seen| seen.after_blank)
    }

    /// How many rows there are from `start` to the next blank line, counting no further than `most`.
    pub fn paragraph(&mut self, start: usize, most: usize) -> usize {
        let ends =
            |&rows: &usize| self.row(start + rows).is_none() || self.follows_blank(start + rows);
        (1..most).find(ends).unwrap_or(most)
    }

    /// Takes the next `count` items, which have been seen to be rows.
    pub fn take_rows(&mut self, count: usize) -> Vec<Row> {
        let row = |seen: Seen| match seen.item {
            Item::Row(row) => Some(row),
            _ => None,
        };
        self.seen.drain(..count).filter_map(row).collect()
    }

    pub fn take_item(&mut self) -> Option<Item> {
        self.seen.pop_front().map(|seen| seen.item)
    }
}
