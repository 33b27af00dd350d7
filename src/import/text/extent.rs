//! Looks at the lines that come next, no further than it must, to see where a board ends.

use super::joining::LONGEST_COLUMN;
use super::layout::{Header, Layout, Reading, WIDEST_MARGIN};
use super::queue::Queue;
use super::rows::Row;
use super::statement::Strip;
use super::symbols::Symbol;
use super::tokens::{Token, tokens, words};
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;

const TALLEST: usize = *Shape::SIDES.end();
/// A larger number is no count of boards.
const MOST_BOARDS: usize = 10_000_000;

/// A whole board among the statements ahead.
pub struct Whole {
    pub reading: Reading,
    /// The index of the statement after it.
    pub end: usize,
}

/// The rows of a grid so far.
struct Draft {
    rows: Vec<Row>,
    cells: usize,
    /// For each piece, whether it is among them.
    has_piece: Vec<bool>,
    /// How many different pieces there are.
    pieces: usize,
}

impl Draft {
    fn new() -> Self {
        Self {
            rows: Vec::new(),
            cells: 0,
            has_piece: vec![false; Shape::MOST_CELLS + 1],
            pieces: 0,
        }
    }

    fn add(&mut self, form: Form, strip: &Strip) {
        // The first number may be an index, which a card can repeat.
        for piece in certain_pieces(form, strip).skip(usize::from(self.rows.is_empty())) {
            if self.has_piece.get(piece) == Some(&false) {
                self.has_piece[piece] = true;
                self.pieces += 1;
            }
        }
        self.cells += strip.count();
        self.rows.extend_from_slice(&strip.rows);
    }

    /// Whether a strip has a piece that is there already.
    fn is_repeated_by(&self, form: Form, strip: &Strip) -> bool {
        certain_pieces(form, strip).any(|piece| self.has_piece.get(piece) == Some(&true))
    }

    /// Whether it is worth reading, if a board has the `expected` number of cells. That spares a
    /// long column from being read anew with each of its lines.
    fn may_be_whole(&self, expected: Option<usize>) -> bool {
        match expected {
            // The hole may be an empty cell.
            Some(expected) => self.cells + 1 >= expected,
            None if self.cells == self.rows.len() => Shape::square(self.cells).is_some(),
            None => self.cells >= 3,
        }
    }
}

/// A look at the statements ahead. An index counts them from the next one on.
pub struct Survey<'q, 'a> {
    pub queue: &'q mut Queue<'a>,
    pub layout: Layout,
    /// How many statements the last sound board had.
    pub last_height: Option<usize>,
}

impl Survey<'_, '_> {
    /// The whole board that starts at the statement `start`.
    pub fn whole_board(&mut self, start: usize) -> Option<Whole> {
        let mut layout = self.layout;
        let first = self.queue.strip(start)?;
        if first.is_alone {
            layout.dialect = layout.dialect.or_shape(first.shape);
            let reading = layout.read(&first.rows).ok()?;
            return Some(Whole { reading, end: start + 1 });
        }
        if layout.dialect.form.is_list() {
            return self.column(start);
        }
        let whole = self.grid(start)?;
        if self.is_top_of_faulty_board(start, &whole) { None } else { Some(whole) }
    }

    /// The list that has one number on each line from `start` on.
    fn column(&mut self, start: usize) -> Option<Whole> {
        let mut rows = self.queue.strip(start)?.rows.clone();
        let mut end = start + 1;
        while rows.len() <= LONGEST_LIST + 1
            && let Some(strip) = self.queue.strip(end)
            && !strip.is_alone
            && !strip.is_prose
        {
            rows.extend_from_slice(&strip.rows);
            end += 1;
        }
        Some(Whole { reading: self.layout.read(&rows).ok()?, end })
    }

    /// The grid whose first row is at `start`. Where its size is not known, it goes on for as long
    /// as no piece repeats.
    fn grid(&mut self, start: usize) -> Option<Whole> {
        let form = self.layout.dialect.form;
        let expected = self.layout.expected_cells();
        let mut draft = Draft::new();
        let mut whole = None;
        let mut is_spaced = false;
        let mut index = start;
        while let Some(strip) = self.queue.strip(index) {
            if let Some(last) = draft.rows.last() {
                let repeats = expected.is_none() && draft.is_repeated_by(form, strip);
                let is_lone_number = strip.count() == 1 && last.cells.len() > 1;
                if is_apart(form, strip, last) || (whole.is_some() && (repeats || is_lone_number)) {
                    break;
                }
            }
            draft.add(form, strip);
            index += 1;

            // The hole, an index and a length may be cells that count as no new piece.
            if draft.cells > expected.unwrap_or(draft.pieces + 1) + WIDEST_MARGIN {
                return None;
            }
            whole = None;
            if draft.may_be_whole(expected)
                && let Ok(reading) = self.layout.read(&draft.rows)
            {
                whole = Some(Whole { reading, end: index });
            }
            let is_full = expected.is_some_and(|cells| whole.is_some() || draft.cells > cells);
            if strip.ends_board || is_full {
                break;
            }
            // Rows may have blank lines between them, and then have them all the way.
            if whole.is_none() || is_spaced {
                let next = self.queue.after_blanks(index);
                is_spaced |= next > index;
                index = next;
            }
        }
        whole
    }

    /// Whether the line under a whole board is rather one more row of it, with a slip.
    fn is_top_of_faulty_board(&mut self, start: usize, whole: &Whole) -> bool {
        let form = self.layout.dialect.form;
        if self.layout.expected_cells().is_some() {
            return false;
        }
        let Some(last) = self.queue.strip(whole.end - 1).filter(|last| !last.ends_board) else {
            return false;
        };
        let width = last.count();
        let may_be_row = |next: &&Strip| {
            !next.is_alone && !next.is_prose && next.id.is_none() && next.count() > 1
        };
        let Some(next) = self.queue.strip(whole.end).filter(may_be_row) else {
            return false;
        };
        let cells = &whole.reading.board.cells;
        let higher = certain_pieces(form, next).filter(|&piece| piece > cells.pieces.len()).count();
        if 2 * higher >= next.count() {
            return true;
        }
        let height = whole.end - start;
        let is_square = cells.width == cells.height() && height > 1;
        let is_usual = is_square || self.last_height == Some(height);
        next.count().abs_diff(width) <= 1 && !is_usual && self.grid(whole.end).is_none()
    }

    /// The next line, if it is one or two numbers above wider rows or a whole board.
    pub fn header(&mut self) -> Option<Header> {
        let form = self.layout.dialect.form;
        let strip =
            self.queue.strip(0).filter(|strip| strip.rows.len() == 1 && strip.shape.is_none())?;
        let width = strip.count();
        let numbers: Vec<usize> =
            words(&tokens(form, &strip.text)).map(Token::whole).collect::<Option<_>>()?;
        let header = match numbers[..] {
            [number] if number < MOST_BOARDS => Header::Number(number),
            [a, b] if !form.is_list() && strip.rows[0].fields.is_none_or(|fields| fields == 2) => {
                Header::Sides(Shape::new(a, b).ok()?)
            }
            _ => return None,
        };
        let next = self.queue.after_blanks(1);
        self.queue.peek(next)?;
        let below = self.queue.strip(next).filter(|strip| !strip.is_prose).map(Strip::count);
        let is_header = if form.is_list() {
            // pandas calls a column that has no name 0.
            below.is_some_and(|below| numbers[0] == below || (numbers[0] == 0 && below > 1))
        } else {
            let is_wider = |below| below > width || (numbers.len() == 1 && below > 1 && width <= 2);
            below.is_none_or(is_wider)
                || self.whole_board(next).is_some()
                || self.is_second_number(next)
        };
        is_header.then_some(header)
    }

    /// Whether a lone number stands at `index`, with wider rows under it.
    fn is_second_number(&mut self, index: usize) -> bool {
        let is_number = self
            .queue
            .strip(index)
            .is_some_and(|strip| strip.count() == 1 && strip.symbols().all(Symbol::is_number));
        let next = self.queue.after_blanks(index + 1);
        is_number && self.queue.strip(next).is_some_and(|strip| strip.count() > 1)
    }

    /// How many lines a faulty board has, so that it is reported once and spoils no other.
    pub fn height_of_faulty_board(&mut self) -> usize {
        let paragraph = self.height_of_paragraph();
        if paragraph == 1 || self.layout.dialect.form.is_list() {
            return paragraph;
        }
        let width = self.usual_width(paragraph);
        let of_size = self.layout.expected_cells().map(|cells| cells.div_ceil(width));
        let of_square = if width > TALLEST { 1 } else { width.max(2) };
        let usual = of_size.or(self.last_height).unwrap_or(of_square);

        for end in std::iter::once(usual).chain(1..paragraph) {
            // The lower rows of a board may be a smaller one by chance.
            let is_next = |next: Whole| end >= usual || (usual + 1..=paragraph).contains(&next.end);
            if end < paragraph && self.whole_board(end).is_some_and(is_next) {
                return end;
            }
        }
        if paragraph < 2 * usual || width == 1 { paragraph } else { usual }
    }

    /// How many of the next lines could be rows of the same board.
    fn height_of_paragraph(&mut self) -> usize {
        let most = match self.queue.strip(0) {
            Some(first) if first.is_alone => 1,
            Some(first) if first.count() == 1 => LONGEST_COLUMN,
            _ => 2 * TALLEST,
        };
        let mut height = 1;
        while height < most
            && self.queue.strip(height - 1).is_some_and(|last| !last.ends_board)
            && self.queue.strip(height).is_some_and(|next| !next.is_alone)
        {
            height += 1;
        }
        height
    }

    /// The middle width of the first three lines of a paragraph, of which one may have the slip.
    fn usual_width(&mut self, paragraph: usize) -> usize {
        let mut widths = Vec::new();
        for index in 0..paragraph.min(3) {
            widths.extend(self.queue.strip(index).map(Strip::count));
        }
        widths.sort_unstable();
        widths[widths.len() / 2]
    }
}

/// The pieces of a strip. Among cards a letter is left out, since it may be the hole.
fn certain_pieces(form: Form, strip: &Strip) -> impl Iterator<Item = usize> + Clone {
    let is_certain = move |symbol: &&Symbol| form != Form::Cards || symbol.letter().is_none();
    strip.symbols().filter(is_certain).filter_map(move |symbol| symbol.piece(form))
}

/// Whether a strip is no row of the board whose `last` row is above it.
fn is_apart(form: Form, strip: &Strip, last: &Row) -> bool {
    let is_row = strip.count() == last.cells.len()
        && strip.symbols().all(|symbol| symbol.piece(form).is_some());
    strip.is_alone || (strip.is_prose && !is_row)
}
