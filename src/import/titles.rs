//! Tells a title, which is passed over, from a line that stands where a board should.

use super::entry::Entry;
use super::line;
use crate::core::text::quote;

#[derive(Default)]
pub struct Titles {
    seen_board: bool,
    follows_board: bool,
    /// Kept to be blamed if no board ever comes.
    first: Option<(usize, String)>,
}

impl Titles {
    pub fn blank_line(&mut self) {
        self.follows_board = false;
    }

    pub fn board(&mut self) {
        *self = Self { seen_board: true, follows_board: true, first: None };
    }

    /// Returns an error for prose that cannot be a title.
    pub fn prose<T>(&mut self, line: usize, text: String) -> Option<Entry<T>> {
        if self.follows_board && !line::is_heading(&text) {
            return Some(Self::not_a_board(line, &text));
        }
        if !self.seen_board {
            self.first.get_or_insert((line, text));
        }
        None
    }

    /// Returns an error for a text that was all prose.
    pub fn end<T>(&mut self) -> Option<Entry<T>> {
        self.first.take().map(|(line, text)| Self::not_a_board(line, &text))
    }

    fn not_a_board<T>(line: usize, text: &str) -> Entry<T> {
        Entry::new(line, Err(format!("{} is not a board of this game", quote(text.trim()))))
    }
}
