//! The grammar of one line: from its labelled parts to the [`Statement`]s that they make.

use itertools::Itertools;

use super::comments::{spreadsheet_error, without_comment};
use super::game_id::{self, GameId};
use super::labels::{Label, Part, parts};
use super::statement::{Heading, Statement};
use super::strips::strips;
use super::symbols::Symbol;
use super::tokens::{Kind, Tally, Token, plain, tokens, words};
use super::value::{Value, resembles_board};
use crate::core::form::Form;
use crate::core::goal::Goal;
use crate::core::grid::Shape;
use crate::core::text::size_pair;
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::lines::{is_blank, is_decoration};
use crate::import::names::{Meaning, announces_goal, goal_named, is_firm, names_both_boards};

/// The statements of a line, which may have been joined with others by an open bracket.
pub fn statements(dialect: &Dialect, line: &str) -> Vec<Statement> {
    read(dialect, &plain(line)).unwrap_or_else(|fault| vec![Statement::Fault(fault)])
}

fn read(dialect: &Dialect, line: &str) -> Result<Vec<Statement>, Fault> {
    if let Some(error) = spreadsheet_error(line) {
        return Err(Fault::SpreadsheetError(error));
    }
    // Three dashes part documents, but a longer rule may part the rows of a drawing.
    if is_blank(line) || line.trim() == "---" {
        return Ok(vec![Statement::Blank]);
    }
    let mut shape = None;
    let mut line = line;
    if let Some(id) = game_id::read(dialect.form, line) {
        let GameId { shape: of_id, cells } = id?;
        if is_blank(cells) {
            return Ok(vec![Statement::Size(of_id)]);
        }
        shape = Some(of_id);
        line = cells;
    }
    let line = without_comment(dialect, line);
    if line.contains(|c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r')) {
        return Err(Fault::Control(line.trim().to_owned()));
    }
    if is_decoration(line) || line.trim_start_matches('"').starts_with("sep=") {
        return Ok(Vec::new());
    }
    let mut tokens = tokens(dialect.form, line);
    if let [Token { kind: Kind::Arrow, .. }] = tokens[..] {
        return Ok(vec![Statement::Label(Heading::MaybeGoal)]);
    }
    if words(&tokens).next().is_none() {
        let closes = tokens.iter().any(|token| token.kind == Kind::Close);
        return Ok(if closes { vec![Statement::Blank] } else { Vec::new() });
    }
    colons_as_separators(&mut tokens);

    let mut sentence =
        Sentence { dialect, line, only_part: None, statements: Vec::new(), id: None, length: None };
    let tokens = sentence.take_numbering(without_bullet(dialect.form, &tokens));
    let parts = parts(dialect.form, line, tokens);
    if parts.len() == 1 {
        sentence.only_part = Some(tokens);
    }
    for part in &parts {
        sentence.add(part)?;
    }
    Ok(sentence.finish(shape))
}

/// In `3:1:2`, where each word stands between colons, they are only separators.
fn colons_as_separators(tokens: &mut [Token]) {
    let is_cell =
        |field: &[Token]| matches!(field, [word] if word.is_word() && word.kind != Kind::Name);
    let mut fields = tokens.split(|token| token.text == ":");
    if tokens.len() >= 5 && fields.all(is_cell) {
        for colon in tokens.iter_mut().filter(|token| token.kind == Kind::Colon) {
            colon.kind = Kind::Separator(',');
        }
    }
}

/// The tokens after the bullet of a list. A sign that may be the hole or a minus is no bullet.
fn without_bullet<'a, 'b>(form: Form, tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    const MOST_WORDS_IN_KEY: usize = 3;
    let [sign, next, ..] = tokens else { return tokens };
    if !matches!(sign.text, "-" | "*" | "+" | ".") {
        return tokens;
    }
    let rest = &tokens[1..];
    let is_hole = |word: &Token| Symbol::parse(word.text).is_hole();
    let is_before_label = next.text.starts_with(char::is_alphabetic)
        && rest.iter().take(MOST_WORDS_IN_KEY + 1).any(|token| token.kind == Kind::Colon);
    let is_bullet = match form {
        _ if matches!(next.kind, Kind::Open | Kind::Quote) => true,
        _ if is_before_label => true,
        _ if sign.end() == next.start || !Tally::of(form, rest).could_be_board(form) => false,
        Form::SignedList => !matches!(sign.text, "-" | "+"),
        // The board has a hole of its own, perhaps among cells that are run together.
        _ if form.has_hole() => {
            words(rest).any(is_hole) || (next.text.len() > 2 && next.text.contains(['0', '_', '.']))
        }
        _ => true,
    };
    if is_bullet { rest } else { tokens }
}

/// The statements of a line so far.
struct Sentence<'a> {
    dialect: &'a Dialect,
    line: &'a str,
    /// All the tokens of a line that has only one part.
    only_part: Option<&'a [Token<'a>]>,
    statements: Vec<Statement>,
    /// The id of the line's first board.
    id: Option<String>,
    /// The stated length of the line's first board.
    length: Option<u32>,
}

impl Sentence<'_> {
    /// Takes the `3.`, `3)` or `#3` of a numbered list, and returns the other tokens.
    fn take_numbering<'a, 'b>(&mut self, tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
        let [first, next, ..] = tokens else {
            return tokens;
        };
        // In `1. 2. 3.` the dots are decimal points, and in a list any one may be.
        let may_be_fraction =
            next.text.ends_with('.') || (self.dialect.form.is_list() && next.kind == Kind::Number);
        let is_apart = next.start > first.end();
        let (number, id, rest) = if next.text == ")" {
            (first.text, first.text, &tokens[2..])
        } else if is_apart && let Some(number) = first.text.strip_prefix('#') {
            (number.trim_end_matches('.'), first.text.trim_end_matches('.'), &tokens[1..])
        } else if is_apart
            && !may_be_fraction
            && let Some(number) = first.text.strip_suffix('.')
        {
            (number, number, &tokens[1..])
        } else {
            return tokens;
        };
        if number.parse::<u64>().is_err() || (words(rest).next().is_none() && next.text != ")") {
            return tokens;
        }
        self.id = Some(id.to_owned());
        rest
    }

    fn add(&mut self, part: &Part) -> Result<(), Fault> {
        let value = Value::new(self.dialect.form, self.line, part.value);
        match part.label {
            Some(Label::Words(label, meaning)) => self.add_labelled(label, meaning, &value),
            Some(Label::Arrow) if !self.statements.is_empty() => self.add_after_arrow(&value),
            Some(Label::Colon) if !self.statements.is_empty() => self.add_after_colon(&value),
            Some(Label::Arrow) if value.could_be_board => {
                self.add_goal(Heading::MaybeGoal, &value);
                Ok(())
            }
            _ => self.add_unlabelled(&value),
        }
    }

    /// Adds the length or the goal of the cells before an arrow.
    fn add_after_arrow(&mut self, value: &Value) -> Result<(), Fault> {
        if let Some(length) = value.count() {
            self.length = Some(length);
        } else if !value.text.is_empty() {
            if !matches!(self.statements[0], Statement::Label(_)) {
                self.statements.insert(0, Statement::Label(Heading::Start));
            }
            self.add_goal(Heading::Goal, value);
        }
        Ok(())
    }

    /// Adds the length of the cells before a colon, or under `--pairs` their goal.
    fn add_after_colon(&mut self, value: &Value) -> Result<(), Fault> {
        if let Some(length) = value.count() {
            self.length = Some(length);
            Ok(())
        } else if value.text.is_empty() || self.dialect.pairs {
            self.add_cells(value.tokens)
        } else {
            Err(Fault::CellsAroundColon)
        }
    }

    fn add_unlabelled(&mut self, value: &Value) -> Result<(), Fault> {
        let Value { tokens, text, .. } = *value;
        if !tokens.iter().any(|token| matches!(token.kind, Kind::Name | Kind::Signs)) {
            return self.add_cells(tokens);
        }
        if let Some(shape) = self.size_in(text) {
            self.statements.push(Statement::Size(shape?));
        } else if let Some(goal) = goal_named(text) {
            self.statements.push(Statement::GoalName(goal));
        } else if let Some(goal) = goal_in_sentence(tokens) {
            self.add_goal_name(goal);
        } else if is_end_marker(text) {
            self.statements.push(Statement::Label(Heading::End));
        } else if !value.could_be_board && announces_goal(text) {
            self.statements.push(Statement::Label(Heading::MaybeGoal));
        } else if !self.dialect.pairs && is_header_of_both_boards(value) {
            return Err(Fault::LooseHeader(text.to_owned()));
        } else {
            self.add_cells(tokens)?;
        }
        Ok(())
    }

    fn add_labelled(&mut self, label: &str, meaning: Meaning, value: &Value) -> Result<(), Fault> {
        let form = self.dialect.form;
        let is_numbered = label.contains(|c: char| c.is_ascii_digit());
        let may_be_goal = resembles_board(self.dialect.form, value.tokens)
            || value.text.is_empty()
            || goal_named(value.text).is_some();
        match meaning {
            Meaning::Goal => self.add_goal(Heading::Goal, value),
            Meaning::End | Meaning::Outcome if may_be_goal => {
                self.add_goal(Heading::MaybeGoal, value)
            }
            // The answer for a list is its moves, which are numbers too.
            Meaning::Answer if form.is_list() && value.could_be_board => self.add_moves(value),
            Meaning::Answer if may_be_goal => self.add_goal(Heading::MaybeGoal, value),
            Meaning::Places => {
                let is_goal = label.to_lowercase().contains("goal");
                let heading = Heading::Places { label: label.to_owned(), is_goal };
                self.statements.push(Statement::Label(heading));
                self.add_cells(value.tokens)?;
            }
            Meaning::Start if value.tally.names == 0 || value.could_be_board || is_firm(label) => {
                self.statements.push(Statement::Label(Heading::Start));
                self.add_unlabelled(value)?;
            }
            _ if is_numbered || value.text.is_empty() => self.add_named(label, meaning, value)?,
            _ => self.add_fact(label, meaning, value)?,
        }
        Ok(())
    }

    /// Adds a value whose label may say that it is a length, moves, a side or an id.
    fn add_fact(&mut self, label: &str, meaning: Meaning, value: &Value) -> Result<(), Fault> {
        // The solution of a slider may be its goal.
        let may_be_slider =
            self.dialect.form.has_hole() && value.could_be_board && value.tally.words >= 9;
        match (meaning, value.count()) {
            (Meaning::Length | Meaning::Moves, Some(length)) => self.length = Some(length),
            (Meaning::Moves, None) if !may_be_slider => self.add_moves(value),
            (Meaning::Width, Some(width)) => {
                self.statements.insert(0, Statement::Width(width as usize));
            }
            (Meaning::Height, Some(height)) => {
                self.statements.insert(0, Statement::Height(height as usize));
            }
            (Meaning::Id, _) if !value.could_be_board => self.id = Some(value.text.to_owned()),
            _ => self.add_named(label, meaning, value)?,
        }
        Ok(())
    }

    /// Moves beside a board are its solution. On a line of their own, they need a board above.
    fn add_moves(&mut self, value: &Value) {
        if self.only_part.is_some() {
            self.statements.push(Statement::Moves(value.text.to_owned()));
        }
    }

    /// Adds a value whose label does not settle what it is.
    fn add_named(&mut self, label: &str, meaning: Meaning, value: &Value) -> Result<(), Fault> {
        let is_numbered = label.contains(|c: char| c.is_ascii_digit());
        let is_meant_as_board = meaning == Meaning::Board
            && (resembles_board(self.dialect.form, value.tokens)
                || (is_firm(label) && !is_numbered));
        let is_only_cells = value.tally.names == 0;
        let has_cells = is_only_cells && value.tally.cells > 1 && !value.is_measure();
        if let Some(shape) = self.size_in(value.text) {
            self.statements.insert(0, Statement::Size(shape?));
        } else if let Some(goal) = goal_named(value.text).filter(|_| meaning != Meaning::Id) {
            self.add_goal_name(goal);
        } else if value.could_be_board || has_cells {
            if meaning != Meaning::Board || is_numbered {
                self.id.get_or_insert_with(|| label.to_owned());
            }
            if meaning == Meaning::Board {
                self.statements.push(Statement::Label(Heading::Board));
            }
            self.add_cells(value.tokens)?;
        } else if is_meant_as_board && !value.text.is_empty() {
            self.add_faulty(value)?;
        } else if let Some(tokens) = self.only_part {
            let is_figure = value.is_measure() || value.is_number();
            if value.text.is_empty() || (is_figure && !is_numbered) {
                self.statements.push(Statement::Title(self.line.trim().to_owned()));
            } else if meaning == Meaning::Board
                && is_numbered
                && label.starts_with(char::is_alphabetic)
            {
                self.statements.push(Statement::Subtitle(value.text.to_owned()));
            } else if is_only_cells {
                self.add_faulty(value)?;
            } else {
                // The label is one more word of what may be a title.
                self.add_cells(tokens)?;
            }
        }
        Ok(())
    }

    fn add_goal(&mut self, heading: Heading, value: &Value) {
        self.statements.push(Statement::Label(heading));
        if let Some(goal) = goal_named(value.text) {
            self.statements.push(Statement::GoalName(goal));
        } else if value.tally.names > 0 && !value.could_be_board {
            self.statements.push(Statement::Fault(Fault::UnknownGoal(value.text.to_owned())));
        } else if let Err(fault) = self.add_cells(value.tokens) {
            self.statements.push(Statement::Fault(fault));
        }
    }

    fn add_goal_name(&mut self, goal: Goal) {
        self.statements.push(Statement::Label(Heading::Goal));
        self.statements.push(Statement::GoalName(goal));
    }

    /// Adds a value that is meant as a board, and so is no title, however it looks.
    fn add_faulty(&mut self, value: &Value) -> Result<(), Fault> {
        if value.tally.names == 0 {
            return self.add_cells(value.tokens);
        }
        self.statements.push(Statement::Fault(Fault::NotABoard(value.text.to_owned())));
        Ok(())
    }

    fn add_cells(&mut self, tokens: &[Token]) -> Result<(), Fault> {
        let strips = strips(self.dialect, self.line, tokens)?;
        self.statements.extend(strips.into_iter().map(Statement::Strip));
        Ok(())
    }

    /// Reads a text that is only the size of a grid, such as `4x3`.
    fn size_in(&self, text: &str) -> Option<Result<Shape, Fault>> {
        if !self.dialect.form.is_grid() || !text.contains(['x', 'X', '×']) {
            return None;
        }
        let (width, height) = size_pair(text)?;
        let shape = Shape::new(width, height).map_err(Fault::Rule);
        // `1x2` and `4 x 5` may as well be rows with the hole in the middle.
        let is_spaced = text.contains([' ', '\t']) && !text.contains('×');
        (width == height || (!is_spaced && shape.is_ok())).then_some(shape)
    }

    /// Gives the id, the length and the shape of a game ID to the first board of the line.
    fn finish(mut self, shape: Option<Shape>) -> Vec<Statement> {
        let first =
            self.statements.iter_mut().find(|statement| matches!(statement, Statement::Strip(_)));
        if let Some(Statement::Strip(strip)) = first {
            strip.id = self.id.or(strip.id.take());
            strip.length = self.length.or(strip.length);
            strip.shape = shape;
            strip.is_alone |= shape.is_some();
        } else {
            self.statements.extend(self.length.map(Statement::Length));
            self.statements.extend(self.id.map(Statement::Id));
        }
        self.statements
    }
}

/// Whether some words are such as `start,goal`.
fn is_header_of_both_boards(value: &Value) -> bool {
    let has_separator = value.tokens.iter().any(|token| matches!(token.kind, Kind::Separator(_)));
    (value.tally.words == 2 || has_separator) && names_both_boards(value.text)
}

/// The goal that a sentence names, as `All boards have the goal snail` does.
fn goal_in_sentence(tokens: &[Token]) -> Option<Goal> {
    let names = || tokens.iter().filter(|token| token.kind == Kind::Name);
    let goal = names().filter_map(|word| goal_named(word.text)).exactly_one().ok()?;
    let has_cells = words(tokens).filter(|word| word.kind == Kind::Number).count() > 2;
    (!has_cells && names().any(|word| Meaning::of(word.text) == Meaning::Goal)).then_some(goal)
}

/// Whether a text is such as `END`, `final` or `solved`.
fn is_end_marker(text: &str) -> bool {
    const MARKERS: [&str; 3] = ["eof", "end of file", "end of input"];
    let is_word = text.chars().all(char::is_alphabetic);
    MARKERS.iter().any(|marker| text.eq_ignore_ascii_case(marker))
        || (is_word && matches!(Meaning::of(text), Meaning::End | Meaning::Outcome))
}
