//! Turns lines into rows of cells, and recognises the lines that are something else.

use std::collections::VecDeque;

use super::cell::{Alphabet, Value};
use super::entry::Lines;
use super::line::{self, Brackets, Piece};
use crate::core::grid::Shape;
use crate::core::text::{quote, size_pair};

/// The fewest pieces that are taken for a whole board when something else shares their line.
const SMALLEST_FLAT_BOARD: usize = 9;

#[derive(Clone, Debug)]
pub struct Cell {
    pub value: Value,
    /// The first and last column of the cell: in fields if its row has them, else in characters.
    pub span: (usize, usize),
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Empty fields are left out.
    pub cells: Vec<Cell>,
    /// How many fields there are, if something other than spaces separates them.
    pub fields: Option<usize>,
    /// The number that the row would be if it were a header.
    pub lone_number: Option<usize>,
}

impl Row {
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.cells.iter().map(|cell| &cell.value)
    }

    /// Whether the row is too long, or too complete, to be one row of a grid.
    pub fn is_whole_board(&self) -> bool {
        let cells = self.cells.len();
        let last_nine = || self.values().skip(cells - SMALLEST_FLAT_BOARD).filter_map(Value::card);
        match cells {
            ..SMALLEST_FLAT_BOARD => false,
            9 | 10 => (0..9).all(|card| last_nine().any(|it| it == card)),
            _ => Shape::square(cells).or(Shape::square(cells - 1)).is_some(),
        }
    }
}

#[derive(Debug)]
pub enum Item {
    Blank,
    Prose(String),
    /// A line such as `4x3`.
    Size(Shape),
    Row(Row),
    /// Rows that one line holds together, and the shape that it gives them, if it does.
    Board(Vec<Row>, Option<Shape>),
    Bad(String),
}

/// The items of a text, each with its line.
pub struct Items<L> {
    lines: L,
    alphabet: Alphabet,
    line: usize,
    brackets: Brackets,
    /// A list that is written one value to a line, as far as it has been read.
    tall_list: Option<(usize, String)>,
    ready: VecDeque<(usize, Item)>,
}

impl<L: Lines> Items<L> {
    pub fn new(lines: L, alphabet: Alphabet) -> Self {
        Self {
            lines,
            alphabet,
            line: 0,
            brackets: Brackets::default(),
            tall_list: None,
            ready: VecDeque::new(),
        }
    }

    fn push(&mut self, item: Item) {
        self.ready.push_back((self.line, item));
    }

    fn read_line(&mut self, raw: &str) {
        let whole = line::normalise(raw);
        if let Some(item) = self.game_id(whole.trim()) {
            return self.push(item);
        }
        if let Err(cause) = line::check_cells(&whole) {
            return self.push(Item::Bad(cause));
        }
        let text = line::without_comment(&whole);
        if line::is_blank(&whole) {
            return self.push(Item::Blank);
        }
        if line::is_blank(text) || line::is_rule(text) {
            return;
        }
        let body = self.board_column(line::without_label(text));
        if let Some(shape) = size_line(body) {
            self.push(shape.map_or_else(Item::Bad, Item::Size));
        } else if self.is_prose(body) {
            self.push(Item::Prose(raw.to_owned()));
        } else {
            self.read_rows(body);
        }
    }

    fn read_rows(&mut self, body: &str) {
        let continued = self.brackets.are_open();
        let pieces = self.brackets.split(body);
        let alone = !continued && !self.brackets.are_open();
        let mut rows = Vec::new();
        let mut just_closed = false;
        for piece in pieces {
            let closes = piece == Piece::Close;
            match piece {
                Piece::Text(text) if !alone && self.values(&text).len() == 1 => {
                    let (_, list) = self.tall_list.get_or_insert((self.line, String::new()));
                    // What does not fit is refused for its length all the same.
                    if list.len() < 100 * Shape::MOST_CELLS {
                        list.extend(line::words(&text).chain([" "]));
                    }
                }
                Piece::Text(text) => {
                    self.end_tall_list();
                    rows.extend(self.rows(&text, self.line));
                }
                // Two lists that end together end a board.
                Piece::Close if just_closed => self.push_rows(std::mem::take(&mut rows), alone),
                Piece::Close => self.end_tall_list(),
            }
            just_closed = closes;
        }
        self.push_rows(rows, alone);
    }

    fn end_tall_list(&mut self) {
        if let Some((line, text)) = self.tall_list.take() {
            self.ready.push_back((line, Item::Row(self.row(&text, line, false))));
        }
    }

    fn push_rows(&mut self, rows: Vec<Row>, belong_together: bool) {
        if belong_together && rows.len() > 1 && !rows.iter().all(Row::is_whole_board) {
            self.push(Item::Board(rows, None));
        } else {
            rows.into_iter().for_each(|row| self.push(Item::Row(row)));
        }
    }

    /// Reads a game ID of Simon Tatham's Puzzles, such as `4x4:5,1,7,...`.
    fn game_id(&self, text: &str) -> Option<Item> {
        let suffix = self.alphabet.tatham_id?;
        let (parameters, description) = text.split_at(text.find([':', '#'])?);
        let size_ends = parameters.find(|c: char| c.is_ascii_lowercase() && c != 'x');
        let (size, variant) = parameters.split_at(size_ends.unwrap_or(parameters.len()));
        let (width, height) =
            size_pair(size).filter(|_| size.contains('x') && !parameters.contains(' '))?;
        // A trailing `m` and a number only says how the board was shuffled.
        let variant = variant.split('m').next().unwrap_or_default();
        Some(match (description.strip_prefix(':'), Shape::new(width, height)) {
            (None, _) => Item::Bad(format!(
                "{} is a random seed; use the game ID, which has a ':'",
                quote(text)
            )),
            _ if !variant.is_empty() && variant != suffix => Item::Bad(format!(
                "{} is another game; this one's IDs start with 4x4{suffix}:",
                quote(parameters)
            )),
            (_, Err(cause)) => Item::Bad(cause),
            (Some(cells), Ok(shape)) if line::is_blank(cells) => Item::Size(shape),
            (Some(cells), Ok(shape)) => {
                Item::Board(self.rows(line::without_comment(cells), self.line), Some(shape))
            }
        })
    }

    /// In a table such as `name, board, length`, or after a name, the part that is the board.
    fn board_column<'a>(&self, text: &'a str) -> &'a str {
        let is_board = |field: &str| {
            let cells = self.values(field).len();
            let square = cells >= SMALLEST_FLAT_BOARD && Shape::square(cells).is_some();
            square || (cells >= 4 && (field.contains('/') || !self.alphabet.numbered))
        };
        for delimiter in ['\t', ';', ','] {
            let mut long_fields =
                text.split(delimiter).filter(|field| self.values(field).len() > 1);
            if let (Some(field), None) = (long_fields.next(), long_fields.next())
                && is_board(field)
                && !field.contains(['(', '[', '{', ')', ']', '}'])
            {
                let after_name = field.trim_start().split_once(' ');
                let named = after_name
                    .filter(|&(name, rest)| self.alphabet.is_prose(name) && is_board(rest));
                return named
                    .filter(|(_, rest)| !self.is_prose(rest))
                    .map_or(field, |(_, rest)| rest);
            }
        }
        text
    }

    fn is_prose(&self, text: &str) -> bool {
        let words: Vec<&str> = line::words(text)
            .map(|word| word.trim_matches(['(', '[', '{', ')', ']', '}']))
            .collect();
        let prose = words.iter().filter(|word| self.alphabet.is_prose(word)).count();
        // One word among the cells of a table is a slip, and no title.
        let in_table =
            prose == 1 && text.split([',', ';', '\t']).filter(|it| !it.is_empty()).count() > 2;
        let starts_as_prose =
            !in_table && words.first().is_some_and(|word| self.alphabet.is_prose(word));
        let few_pieces = || self.values(text).len() < SMALLEST_FLAT_BOARD + prose;
        prose * 2 > words.len()
            || (prose > 0 && (starts_as_prose || prose * 2 == words.len()) && few_pieces())
    }

    fn values(&self, text: &str) -> Vec<Value> {
        let spelled = self.is_spelled(text);
        line::words(text).flat_map(|word| self.word(word, spelled)).collect()
    }

    /// Whether the words of `text` are rows of one-character cards, as in `5173/92B4`.
    fn is_spelled(&self, text: &str) -> bool {
        let width = line::words(text).next().map_or(0, str::len);
        let is_card =
            |word| !matches!(self.alphabet.value(word), Value::Unknown(_) | Value::Number(101..));
        width >= 3
            && line::words(text).all(|word| word.len() == width)
            && !line::words(text).all(is_card)
    }

    fn word(&self, word: &str, spelled: bool) -> Vec<Value> {
        let value = self.alphabet.value(word);
        let is_one_piece = match value {
            _ if self.alphabet.is_prose(word) => true,
            Value::Number(_) | Value::Unknown(_) if self.alphabet.numbered => {
                let long =
                    word.len() >= SMALLEST_FLAT_BOARD && !matches!(value, Value::Number(..=100));
                !spelled && !long
            }
            Value::Unknown(_) => false,
            _ => true,
        };
        if is_one_piece { vec![value] } else { self.alphabet.spell(word) }
    }

    /// Splits `text` at the strongest separator in it, if that is one between rows.
    fn rows(&self, text: &str, line: usize) -> Vec<Row> {
        let spelled = self.is_spelled(text);
        for separator in ['/', '|', ';', '\t', ',', ' '] {
            let parts = text.split(separator).filter(|part| line::words(part).next().is_some());
            let mut rows: Vec<Row> = parts.map(|part| self.row(part, line, spelled)).collect();
            let widths = || rows.iter().skip(1).map(|row| row.cells.len());
            let (Some(narrowest), Some(widest)) = (widths().min(), widths().max()) else {
                continue;
            };
            // Only a slash is sure to end a row; the others must make the rows even.
            if widest > 1 && (separator == '/' || (narrowest > 1 && widest - narrowest <= 1)) {
                if rows[0].cells.len() == 1 && rows[0].lone_number.is_some() && rows.len() > 2 {
                    rows.remove(0);
                }
                return rows;
            }
        }
        let row = self.row(text, line, spelled);
        if row.cells.is_empty() { Vec::new() } else { vec![row] }
    }

    fn row(&self, text: &str, line: usize, spelled: bool) -> Row {
        let unframed =
            text.trim_matches(' ').strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let text = unframed.unwrap_or(text);
        let separates_cells = |&delimiter: &char| {
            text.contains(delimiter)
                && text.split(delimiter).all(|field| line::words(field).count() <= 1)
        };
        let delimiter = [',', ';', '|', '/', '\t'].into_iter().find(separates_cells);
        let mut cells = Vec::new();
        let (mut field, mut column) = (0, 0);
        for part in text.split_inclusive(line::is_separator) {
            let word = part.trim_end_matches(line::is_separator);
            let values = if word.is_empty() { Vec::new() } else { self.word(word, spelled) };
            let width = word.chars().count() / values.len().max(1);
            for (index, value) in values.into_iter().enumerate() {
                let start = column + index * width;
                let span =
                    if delimiter.is_some() { (field, field) } else { (start, start + width - 1) };
                cells.push(Cell { value, span });
            }
            column += part.chars().count();
            field += usize::from(delimiter.is_some_and(|delimiter| part.ends_with(delimiter)));
        }
        let lone_number = text
            .trim_matches(line::is_separator)
            .parse()
            .ok()
            .filter(|&number| number < 10_000_000);
        Row { line, cells, fields: delimiter.map(|_| field + 1), lone_number }
    }
}

/// Reads a line that is only a size, such as `4x3`.
fn size_line(text: &str) -> Option<Result<Shape, String>> {
    let text = text.trim_matches(line::is_separator);
    let (width, height) = size_pair(text).filter(|_| text.contains(['x', 'X', '×']))?;
    // `1x2` and `4 x 5` may as well be rows with the hole in the middle.
    let spaced = text.contains([' ', '\t']) && !text.contains('×');
    let shape = Shape::new(width, height);
    (width == height || (!spaced && shape.is_ok())).then_some(shape)
}

impl<L: Lines> Iterator for Items<L> {
    type Item = (usize, Item);

    fn next(&mut self) -> Option<(usize, Item)> {
        while self.ready.is_empty() {
            self.line += 1;
            match self.lines.next() {
                Some(Ok(text)) => self.read_line(&text),
                Some(Err(cause)) => self.push(Item::Bad(cause)),
                None => {
                    self.end_tall_list();
                    break;
                }
            }
        }
        self.ready.pop_front()
    }
}
