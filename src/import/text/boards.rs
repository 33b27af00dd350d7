//! Gathers lines into boards, and sets the headers and titles between them aside. At each line of
//! cells, the first of these that holds decides:
//!
//! 1. A whole board starts here.
//! 2. One or two numbers, above wider rows or a whole board, are a header.
//! 3. Words under a board that state a fact, or that only words follow, are a remark.
//! 4. Prose is a title, unless it has the form of the line next to it, or comes straight after a
//!    board and announces nothing.
//! 5. Otherwise it is a faulty board, up to a blank line or the next whole one.

use super::captions::Captions;
use super::extent::{Survey, Whole};
use super::layout::{Header, Layout, Margins, Reading};
use super::numbers::{Indices, Opening};
use super::queue::{LOOK_AHEAD, Located, Queue};
use super::remarks::{continues_series, is_phrase, is_remark};
use super::rows::Row;
use super::statement::{Heading, Statement, Strip};
use super::symbols::Symbol;
use super::titles;
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::text::join;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::{Found, Id, Item, Note};
use crate::import::lines::Lines;

struct Title {
    line: usize,
    text: String,
}

/// The last sound board.
struct Last {
    /// The text of its last line.
    text: String,
    /// How many statements it had.
    height: usize,
    id: Option<String>,
}

/// The boards of a text that is neither a table nor JSON.
pub struct Boards<'a> {
    queue: Queue<'a>,
    layout: Layout,
    /// How many items there have been, good or bad.
    count: usize,
    /// Whether a table or JSON follows this text, which then needs no board of its own.
    is_preamble: bool,
    last: Option<Last>,
    /// Whether the last statement was the end of an item.
    follows_board: bool,
    /// The title or the two numbers just before, or the first title if there has been no board.
    title: Option<Title>,
    /// The width that a line of its own has stated.
    width: Option<usize>,
    /// The same for the height.
    height: Option<usize>,
    captions: Captions,
    opening: Opening,
    indices: Indices,
}

impl<'a> Boards<'a> {
    pub fn new(dialect: Dialect, lines: Lines<'a>) -> Self {
        Self {
            queue: Queue::new(dialect, lines),
            layout: Layout { dialect, header: None },
            count: 0,
            is_preamble: false,
            last: None,
            follows_board: false,
            title: None,
            width: None,
            height: None,
            captions: Captions::default(),
            opening: Opening::default(),
            indices: Indices::default(),
        }
    }

    /// For the lines above a table or JSON.
    pub fn of_preamble(dialect: Dialect, lines: Lines<'a>) -> Self {
        Self { is_preamble: true, ..Self::new(dialect, lines) }
    }

    /// The shape that a line has stated for the boards after it.
    pub fn stated_shape(&self) -> Option<Shape> {
        match self.layout.header {
            Some(Header::Shape(shape)) => Some(shape),
            _ => None,
        }
    }

    fn form(&self) -> Form {
        self.layout.dialect.form
    }

    fn survey(&mut self) -> Survey<'_, 'a> {
        let last_height = self.last.as_ref().map(|last| last.height);
        Survey { queue: &mut self.queue, layout: self.layout, last_height }
    }

    /// The board that the next lines are, unless they are a header or a title.
    fn gather(&mut self, line: usize) -> Option<Found> {
        let is_word = self.is_word_among_numbers();
        if !is_word && let Some(whole) = self.survey().whole_board(0) {
            return Some(self.take_whole(line, whole));
        }
        if let Some(header) = self.survey().header() {
            self.take_header(line, header);
            return None;
        }
        if !self.captions.has_label_on(line) && self.is_title(is_word) {
            let text = self.queue.take_strips(1).pop()?.text;
            self.set_title(line, text);
            return None;
        }
        Some(self.take_faulty(line, is_word))
    }

    /// Takes a faulty board, or one line if that `is_word` or is moves.
    fn take_faulty(&mut self, line: usize, is_word: bool) -> Found {
        let form = self.form();
        let is_moves = self.queue.strip(0).is_some_and(|strip| titles::is_moves(form, &strip.text));
        let height = if is_word || is_moves { 1 } else { self.survey().height_of_faulty_board() };
        let strips = self.queue.take_strips(height);
        let first = &strips[0];
        let mut fault = if is_moves {
            Fault::Moves(first.text.clone())
        } else if is_word {
            Fault::NotABoard(first.text.clone())
        } else {
            self.fault_of(&strips)
        };
        if let Some(above) = self.title.take()
            && above.line + 1 == line
            && height > 1
        {
            // Two numbers that may be a row of this board say nothing of the next.
            self.layout.header.take_if(|header| matches!(header, Header::Sides(_)));
            fault =
                Fault::TitleOrRow { line: above.line, text: above.text, cause: Box::new(fault) };
        }
        self.indices.follow_faulty(&first.rows[0]);
        Found { id: first.id.clone().map(Id::Text), ..Found::new(line, Err(fault)) }
    }

    fn fault_of(&self, strips: &[Strip]) -> Fault {
        let first = &strips[0];
        if strips.len() == 1 && first.is_prose && !first.symbols().any(Symbol::is_number) {
            return Fault::NotABoard(first.text.clone());
        }
        let layout = Layout { dialect: self.layout.dialect.or_shape(first.shape), ..self.layout };
        let rows: Vec<Row> = strips.iter().flat_map(|strip| strip.rows.clone()).collect();
        layout.read(&rows).err().unwrap_or_else(|| Fault::NotABoard(first.text.clone()))
    }

    fn take_whole(&mut self, line: usize, whole: Whole) -> Found {
        let mut strips = self.queue.take_strips(whole.end);
        let Reading { board, margins } = match self.with_likelier_margins(&strips, whole.reading) {
            Ok(reading) => reading,
            Err(fault) => return Found::new(line, Err(fault)),
        };
        let first = &strips[0];
        let checked = self.indices.follow(&first.rows[0], margins);
        let id = first.id.clone().or_else(|| self.id_in_margin(first, margins));
        let found = Found {
            id: id.clone().map(Id::Text),
            length: stated_length(&strips, margins),
            note: self.note_on(first, margins),
            ..Found::new(line, checked.map(|()| board))
        };

        self.last = strips.pop().map(|last| Last { text: last.text, height: whole.end, id });
        found
    }

    /// Whether the boards are lists whose length the user has not given.
    fn has_free_lists(&self) -> bool {
        self.form().is_list() && self.layout.dialect.length.is_none()
    }

    /// What stands before a board. Before a list of any length, that can only be its count.
    fn id_in_margin(&self, first: &Strip, margins: Margins) -> Option<String> {
        let is_id = margins.before > 0 && !self.has_free_lists();
        is_id.then(|| join(first.symbols().take(margins.before), " "))
    }

    fn note_on(&self, first: &Strip, margins: Margins) -> Option<Note> {
        if first.shape.is_some() && self.form() != Form::Cards {
            Some(Note::Twiddle)
        } else if self.has_free_lists() && margins.before == 0 && first.id.is_none() {
            self.indices.note(first.count())
        } else {
            None
        }
    }

    /// A row whose first and last numbers are alike may have an index or a length. It has a length
    /// if it has an id already, and else what the rows next to it have.
    fn with_likelier_margins(
        &mut self,
        strips: &[Strip],
        reading: Reading,
    ) -> Result<Reading, Fault> {
        if reading.margins != Margins::INDEX || !self.form().is_grid() {
            return Ok(reading);
        }
        let rows: Vec<Row> = strips.iter().flat_map(|strip| strip.rows.clone()).collect();
        let Some(other) = self.layout.read_before_length(&rows) else { return Ok(reading) };
        if strips[0].id.is_some() {
            return Ok(other);
        }
        match self.indices.margins.or_else(|| self.margins_ahead()) {
            Some(Margins::LENGTH) => Ok(other),
            Some(_) => Ok(reading),
            None => Err(Fault::IndexOrLength),
        }
    }

    /// The margins of the next flat board that leaves no doubt about them.
    fn margins_ahead(&mut self) -> Option<Margins> {
        let layout = self.layout;
        for index in 0..LOOK_AHEAD {
            if let Statement::Strip(strip) = &self.queue.peek_if_ready(index)?.statement
                && let Ok(Reading { margins, .. }) = layout.read(&strip.rows)
                && (margins != Margins::INDEX || layout.read_before_length(&strip.rows).is_none())
            {
                return Some(margins);
            }
        }
        None
    }

    fn take_header(&mut self, line: usize, header: Header) {
        let text = self.queue.take_strips(1).pop().map(|strip| strip.text).unwrap_or_default();
        if !self.form().is_grid() {
            return;
        }
        match header {
            Header::Number(number) if self.count == 0 => self.opening.add(line, number),
            Header::Sides(_) => self.title = Some(Title { line, text }),
            _ => {}
        }
        // A count or an index leaves a stated size in force.
        let has_size = matches!(self.layout.header, Some(Header::Shape(_) | Header::Sides(_)));
        if !(has_size && matches!(header, Header::Number(_))) {
            self.layout.header = Some(header);
        }
    }

    /// Letters are pancakes only in a text without numbers.
    fn is_word_among_numbers(&mut self) -> bool {
        let has_numbers = |strip: &Strip| strip.symbols().any(Symbol::is_number);
        if !self.form().is_list() || self.queue.strip(0).is_none_or(has_numbers) {
            return false;
        }
        if let Some(last) = &self.last {
            return last.text.contains(|c: char| c.is_ascii_digit());
        }
        let next = self.queue.after_blanks(1);
        self.queue.strip(next).is_some_and(has_numbers)
    }

    fn is_title(&mut self, is_word: bool) -> bool {
        let Some(text) = self.queue.strip(0).map(|strip| strip.text.clone()) else { return false };
        if self.is_afterword(&text) {
            return true;
        }
        if self.follows_board && !titles::announces(&text) {
            return false;
        }
        let form = self.form();
        let next = self.queue.after_blanks(1);
        let last = self.last.as_ref().map(|last| last.text.as_str());
        if text.chars().all(char::is_alphabetic) && is_word {
            return true;
        }
        if titles::is_title(form, &text, last, self.queue.strip(next)) {
            return true;
        }
        self.count == 0
            && titles::may_name_column(form, &text)
            && self.survey().whole_board(next).is_some()
    }

    /// Whether the next line, which has this text, is a fact such as `note: easy` under a board, or
    /// a footer under the last one.
    fn is_afterword(&mut self, text: &str) -> bool {
        let Some(last) = &self.last else { return false };
        let has_margin = |strip: &Strip| {
            strip.length.is_some()
                || strip.id.as_ref().is_some_and(|id| !id.contains(char::is_alphabetic))
        };
        let is_in_series = last.id.as_ref().is_some_and(|id| continues_series(text, id))
            || self.queue.strip(0).is_some_and(has_margin);
        !is_in_series
            && is_remark(self.form(), text)
            && (text.contains([':', '=']) || (is_phrase(text) && self.queue.has_only_remarks()))
    }

    fn set_title(&mut self, line: usize, text: String) {
        self.captions.set_title(&text);
        if self.count > 0 || self.title.is_none() {
            self.title = Some(Title { line, text });
        }
    }

    /// Takes the next statement, which has no cells, and returns the item that it is, if any.
    fn take_statement(&mut self) -> Option<Item> {
        let Located { line, statement } = self.queue.pop()?;
        self.follows_board = false;
        match statement {
            Statement::Fault(fault) => return Some(Item::unlabelled(Found::new(line, Err(fault)))),
            Statement::Link(found) => return Some(Item::unlabelled(*found)),
            Statement::GoalName(goal) => return Some(Item::GoalName { line, goal, role: None }),
            Statement::Moves(text) if self.last.is_none() => {
                return Some(Item::unlabelled(Found::new(line, Err(Fault::Moves(text)))));
            }
            Statement::Title(text) => self.set_title(line, text),
            Statement::Subtitle(text) if self.is_above_board() => self.set_title(line, text),
            Statement::Subtitle(text) => {
                return Some(Item::unlabelled(Found::new(line, Err(Fault::NotABoard(text)))));
            }
            Statement::Label(heading) => return self.captions.set_label(line, heading),
            Statement::Id(id) => self.captions.set_id(id),
            Statement::Size(shape) => self.layout.header = Some(Header::Shape(shape)),
            Statement::Width(width) => self.set_sides(Some(width), self.height),
            Statement::Height(height) => self.set_sides(self.width, Some(height)),
            Statement::Blank | Statement::Length(_) | Statement::Moves(_) | Statement::Strip(_) => {
            }
        }
        None
    }

    /// Whether a board comes next that has no label of its own.
    fn is_above_board(&mut self) -> bool {
        let next = self.queue.after_blanks(0);
        match self.queue.peek(next).map(|next| &next.statement) {
            Some(Statement::Label(Heading::Board) | Statement::Subtitle(_)) => false,
            Some(_) => true,
            None => self.is_preamble,
        }
    }

    fn set_sides(&mut self, width: Option<usize>, height: Option<usize>) {
        self.width = width;
        self.height = height;
        if let Some((width, height)) = width.zip(height)
            && self.form().is_grid()
        {
            self.layout.header = Shape::new(width, height).ok().map(Header::Shape);
        }
    }

    /// Adds to an item what the lines around it say of it.
    fn complete(&mut self, mut item: Item) -> Item {
        self.captions.add_to(&mut item, &mut self.queue);
        if let Item::Board { found, .. } = &mut item {
            self.check_numbers_above(found);
        }
        self.count += 1;
        self.follows_board = true;
        self.title = None;
        item
    }

    /// Makes the only board of a text faulty if a number above it may be part of its goal.
    fn check_numbers_above(&mut self, found: &mut Found) {
        self.opening.explain_by(found.board.as_ref().ok().map(|board| &board.cells));
        if self.count == 0
            && let Some(number) = self.opening.doubtful_number()
            && self.is_at_end()
        {
            found.board = Err(Fault::NumberAboveBoard(number));
            self.opening.explain_by(None);
        }
    }

    fn is_at_end(&mut self) -> bool {
        let next = self.queue.after_blanks(0);
        self.queue.peek(next).is_none()
    }

    /// What is wrong with the text as a whole, once it has ended.
    fn last_word(&mut self) -> Option<Item> {
        if let Some(goal) = self.captions.missing_goal() {
            return Some(goal);
        }
        if self.is_preamble {
            return None;
        }
        if let Some(stray) = self.opening.settle(self.count) {
            return Some(Item::Complete(stray));
        }
        let Title { line, text } = self.title.take().filter(|_| self.count == 0)?;
        Some(Item::fault(line, Fault::NotABoard(text)))
    }
}

/// The length that stands after the cells of a board.
fn stated_length(strips: &[Strip], margins: Margins) -> Option<u32> {
    let last = strips.last()?;
    let in_margin = last.symbols().skip(last.count() - margins.after).find_map(Symbol::whole);
    strips.iter().find_map(|strip| strip.length).or(in_margin.map(|length| length as u32))
}

impl Iterator for Boards<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while let Some(Located { line, statement }) = self.queue.peek(0) {
            let line = *line;
            let item = match statement {
                Statement::Strip(_) => self.gather(line).map(Item::unlabelled),
                _ => self.take_statement(),
            };
            match item {
                Some(item) if item.role().is_some() => return Some(item),
                Some(item) => return Some(self.complete(item)),
                None => {}
            }
        }
        self.last_word()
    }
}
