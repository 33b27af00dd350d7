//! Gathers lines into boards, and sets the headers and titles between them aside. At each line of
//! cells, the first of these that holds decides:
//!
//! 1. A whole board starts here.
//! 2. One or two numbers, above wider rows or a whole board, are a header.
//! 3. Prose is a title, unless it has the form of the line next to it, or comes straight after a
//!    board and announces nothing.
//! 4. Otherwise it is a faulty board, up to a blank line or the next whole one.

use super::extent::{Survey, Whole};
use super::layout::{Header, Layout, Margins, Reading};
use super::numbers::{Indices, Opening};
use super::queue::{Located, Queue};
use super::rows::Row;
use super::statement::{Heading, Statement, Strip};
use super::symbols::Symbol;
use super::titles;
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::{Found, Id, Item, Note, Role};
use crate::import::lines::Lines;

/// How many statements after a board are searched for its goal, its length or its margins.
const LOOK_AHEAD: usize = 8;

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
    /// The role of the last item, if it had one.
    last_role: Option<Role>,
    /// Whether any item has been a goal.
    has_goals: bool,
    follows_board: bool,
    /// The title or the two numbers just before, or the first title if there has been no board.
    title: Option<Title>,
    heading: Option<(usize, Heading)>,
    /// The id of the next board.
    id: Option<String>,
    /// Whether ids stand above their boards.
    has_ids: bool,
    width: Option<usize>,
    height: Option<usize>,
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
            last_role: None,
            has_goals: false,
            follows_board: false,
            title: None,
            heading: None,
            id: None,
            has_ids: false,
            width: None,
            height: None,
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
        let form = self.form();
        let is_word = self.is_word_among_numbers();
        if !is_word && let Some(whole) = self.survey().whole_board(0) {
            return Some(self.take_whole(line, whole));
        }
        if let Some(header) = self.survey().header() {
            self.take_header(line, header);
            return None;
        }
        let is_labelled = self.heading.as_ref().is_some_and(|&(of_label, _)| of_label == line);
        if !is_labelled && self.is_title(is_word) {
            let text = self.queue.take_strips(1).pop()?.text;
            self.set_title(line, text);
            return None;
        }
        let is_moves = self.queue.strip(0).is_some_and(|strip| titles::is_moves(form, &strip.text));
        let height = if is_word || is_moves { 1 } else { self.survey().height_of_faulty_board() };
        let strips = self.queue.take_strips(height);
        let fault =
            if is_word { Fault::NotABoard(strips[0].text.clone()) } else { self.fault_of(&strips) };
        let fault = match self.title.take() {
            Some(Title { line: above, text }) if above + 1 == line && height > 1 => {
                // Two numbers that may be a row of this board say nothing of the next.
                self.layout.header.take_if(|header| matches!(header, Header::Sides(_)));
                Fault::TitleOrRow { line: above, text, cause: Box::new(fault) }
            }
            _ => fault,
        };
        let _ = self.indices.follow(&strips[0].rows[0], None);
        Some(Found { id: strips[0].id.clone().map(Id::Text), ..Found::new(line, Err(fault)) })
    }

    fn fault_of(&self, strips: &[Strip]) -> Fault {
        let first = &strips[0];
        if titles::is_moves(self.form(), &first.text) {
            return Fault::Moves(first.text.clone());
        }
        if strips.len() == 1 && first.is_prose && !first.symbols().any(Symbol::is_number) {
            return Fault::NotABoard(first.text.clone());
        }
        let layout = Layout { dialect: self.layout.dialect.or_shape(first.shape), ..self.layout };
        let rows: Vec<Row> = strips.iter().flat_map(|strip| strip.rows.clone()).collect();
        layout.read(&rows).err().unwrap_or_else(|| Fault::NotABoard(first.text.clone()))
    }

    fn take_whole(&mut self, line: usize, whole: Whole) -> Found {
        let mut strips = self.queue.take_strips(whole.end);
        let reading = self.with_likelier_margins(&strips, whole.reading);
        let first = &strips[0];
        let cells = strips.iter().flat_map(Strip::symbols);
        let Margins { before, after } = reading.margins;

        let mut found = Found::new(line, Err(Fault::Missing));
        let margin: Vec<String> = cells.clone().take(before).map(Symbol::to_string).collect();
        let id = first.id.clone().or_else(|| {
            (before > 0 && !self.starts_with_count(&reading)).then(|| margin.join(" "))
        });
        found.id = id.map(Id::Text);
        let in_margin = cells.clone().skip(cells.count() - after).find_map(Symbol::whole);
        found.length =
            strips.iter().find_map(|strip| strip.length).or(in_margin.map(|length| length as u32));
        let followed = self.indices.follow(&first.rows[0], Some(&reading));
        if first.shape.is_some() && self.form() != Form::Cards {
            found.note = Some(Note::Twiddle);
        } else if self.form().is_list()
            && self.layout.dialect.length.is_none()
            && before == 0
            && first.id.is_none()
        {
            found.note = self.indices.note(first.count());
        }
        found.board = followed.map(|()| reading.board);
        self.last = strips.pop().map(|last| Last { text: last.text, height: whole.end });
        found
    }

    /// Whether the margin of a list is its count, and so no id.
    fn starts_with_count(&self, reading: &Reading) -> bool {
        self.form().is_list() && self.layout.dialect.length.is_none() && reading.margins.before > 0
    }

    /// A row whose first and last numbers are alike may have an index or a length. It has a length
    /// if the rows next to it have.
    fn with_likelier_margins(&mut self, strips: &[Strip], reading: Reading) -> Reading {
        if reading.margins != Margins::INDEX || !self.form().is_grid() {
            return reading;
        }
        let rows: Vec<Row> = strips.iter().flat_map(|strip| strip.rows.clone()).collect();
        let Some(other) = self.layout.read_before_length(&rows) else { return reading };
        let usual = self.indices.margins.or_else(|| self.margins_ahead());
        if usual == Some(Margins::LENGTH) { other } else { reading }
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

    fn set_title(&mut self, line: usize, text: String) {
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
            Statement::Label(heading) => {
                let unused = self.heading.replace((line, heading));
                return self.missing_goal(unused?);
            }
            // If the first board had no id above it, an id may as well be that of the last.
            Statement::Id(id) if self.count == 0 || self.has_ids => {
                self.id = Some(id);
                self.has_ids = true;
            }
            Statement::Size(shape) => self.layout.header = Some(Header::Shape(shape)),
            Statement::Width(width) => self.width = Some(width),
            Statement::Height(height) => self.height = Some(height),
            Statement::Blank | Statement::Id(_) | Statement::Length(_) => {}
            Statement::Moves(_) | Statement::Strip(_) => {}
        }
        if let (Some(width), Some(height), true) = (self.width, self.height, self.form().is_grid())
        {
            self.layout.header = Shape::new(width, height).ok().map(Header::Shape);
        }
        None
    }

    /// The fault of a start whose goal was announced, and then not given.
    fn missing_goal(&mut self, (line, heading): (usize, Heading)) -> Option<Item> {
        if heading != Heading::Goal || self.last_role != Some(Role::Start) {
            return None;
        }
        self.last_role = Some(Role::Goal);
        Some(Item::Board { found: Found::new(line, Err(Fault::Missing)), role: Some(Role::Goal) })
    }

    /// Adds to an item what the lines around it say of it.
    fn complete(&mut self, mut item: Item) -> Item {
        let heading = self.heading.take().map(|(_, heading)| heading);
        let given_role = self.role_under(heading.as_ref());
        if let Item::Board { found, .. } = &mut item {
            self.complete_board(found, heading);
        }
        item.set_role(given_role);
        self.count += 1;
        self.last_role = given_role;
        self.has_goals |= given_role == Some(Role::Goal);
        self.follows_board = true;
        self.title = None;
        item
    }

    /// The role of the item that has just been taken, from its heading and from the next label.
    fn role_under(&mut self, heading: Option<&Heading>) -> Option<Role> {
        let follows_start = self.last_role == Some(Role::Start);
        let is_first = self.count == 0;
        match heading {
            Some(Heading::Start | Heading::Places { is_goal: false, .. }) => Some(Role::Start),
            Some(Heading::Goal | Heading::Places { .. }) => Some(Role::Goal),
            Some(Heading::MaybeGoal | Heading::End) if follows_start => Some(Role::Goal),
            Some(Heading::MaybeGoal) => {
                let heads_start =
                    matches!(self.next_label(), Some(Heading::Start | Heading::Board));
                (self.has_goals || (is_first && heads_start)).then_some(Role::Goal)
            }
            Some(Heading::Board | Heading::End) | None => {
                // After several bare boards, it is not clear which of them a goal is for.
                let may_take_goal = is_first
                    || self.last_role == Some(Role::Goal)
                    || heading == Some(&Heading::Board);
                let has_goal = may_take_goal
                    && matches!(self.next_label(), Some(Heading::Goal | Heading::MaybeGoal));
                has_goal.then_some(Role::Start)
            }
        }
    }

    fn complete_board(&mut self, found: &mut Found, heading: Option<Heading>) {
        if let Some(id) = self.id.take() {
            found.id = Some(Id::Text(id));
        }
        found.length = found.length.or_else(|| self.length_below());
        if let Some(Heading::Places { label, .. }) = heading {
            found.board = Err(Fault::PlacesOfCards(label));
        }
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

    /// The label that comes before any more cells do.
    fn next_label(&mut self) -> Option<Heading> {
        for index in 0..LOOK_AHEAD {
            match &self.queue.peek_if_ready(index)?.statement {
                Statement::Label(heading) => return Some(heading.clone()),
                Statement::Blank | Statement::Title(_) | Statement::Id(_) => {}
                Statement::Length(_) | Statement::Moves(_) => {}
                _ => break,
            }
        }
        None
    }

    /// The length that a line straight under the last board states.
    fn length_below(&mut self) -> Option<u32> {
        for index in 0..LOOK_AHEAD {
            match self.queue.peek_if_ready(index)?.statement {
                Statement::Length(length) => return Some(length),
                Statement::Moves(_) => {}
                _ => break,
            }
        }
        None
    }

    /// What is wrong with the text as a whole, once it has ended.
    fn last_word(&mut self) -> Option<Item> {
        if let Some(heading) = self.heading.take()
            && let Some(goal) = self.missing_goal(heading)
        {
            return Some(goal);
        }
        if self.is_preamble {
            return None;
        }
        if let Some(stray) = self.opening.settle(self.count) {
            return Some(Item::Complete(stray));
        }
        let Title { line, text } = self.title.take().filter(|_| self.count == 0)?;
        Some(Item::Complete(Found::new(line, Err(Fault::NotABoard(text)))))
    }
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
