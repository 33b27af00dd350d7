//! Finds the lists of numbers in a text: one to a line, one to a pair of brackets, or one to a
//! column. No number is ever taken for an index or a header.

use std::collections::VecDeque;

use super::cell::number;
use super::entry::{Entry, Lines};
use super::line::{self, Brackets, Piece};
use super::titles::Titles;
use crate::core::reverse::LONGEST_LIST;

type Words = Vec<String>;

pub fn lists(mut lines: impl Lines) -> impl Iterator<Item = Entry<Words>> + Send {
    let mut reader = Lists::default();
    std::iter::from_fn(move || {
        while reader.ready.is_empty() {
            reader.line += 1;
            match lines.next().map(|it| it.and_then(|text| line::check_cells(&text).map(|()| text)))
            {
                Some(Ok(text)) => reader.read_line(&text),
                Some(Err(cause)) => {
                    reader.end_list();
                    reader.ready.push_back(Entry::new(reader.line, Err(cause)));
                }
                None => {
                    reader.end_list();
                    break;
                }
            }
        }
        reader.ready.pop_front().or_else(|| reader.titles.end())
    })
}

#[derive(Default)]
struct Lists {
    line: usize,
    brackets: Brackets,
    titles: Titles,
    /// The list being read, and its first line.
    open: Option<(usize, Words)>,
    ready: VecDeque<Entry<Words>>,
}

impl Lists {
    fn read_line(&mut self, raw: &str) {
        let whole = line::normalise(raw);
        let text = line::without_comment(&whole);
        if line::is_blank(&whole) && !self.brackets.are_open() {
            self.end_list();
            return self.titles.blank_line();
        }
        if line::is_blank(text) || line::is_rule(text) {
            return;
        }
        // Only a name is a label here: `3. 1 2` is a list of three.
        let named = text.contains([':', '=', '(']);
        let body = if named { line::without_label(text) } else { text };
        if is_prose(body) {
            self.end_list();
            return self.ready.extend(self.titles.prose(self.line, raw.to_owned()));
        }
        let inside = self.brackets.are_open();
        let pieces = self.brackets.split(body);
        let in_column =
            matches!(&pieces[..], [Piece::Text(text)] if line::words(text).count() == 1);
        if !inside && !in_column {
            self.end_list();
        }
        for piece in pieces {
            match piece {
                Piece::Text(text) => {
                    let (_, words) = self.open.get_or_insert((self.line, Words::new()));
                    let room = (LONGEST_LIST + 1).saturating_sub(words.len());
                    words.extend(line::words(&text).take(room).map(str::to_owned));
                }
                Piece::Close => self.end_list(),
            }
        }
        if !self.brackets.are_open() && !in_column {
            self.end_list();
        }
    }

    fn end_list(&mut self) {
        if let Some((line, words)) = self.open.take() {
            self.titles.board();
            let too_long = format!("the list has more than {} numbers", LONGEST_LIST);
            self.ready.push_back(Entry::new(
                line,
                Some(words).filter(|it| it.len() <= LONGEST_LIST).ok_or(too_long),
            ));
        }
    }
}

fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| number(word).is_none() && word.contains(char::is_alphabetic);
    let prose = line::words(text).filter(is_word).count();
    prose > 0 && prose * 2 >= line::words(text).count()
}
