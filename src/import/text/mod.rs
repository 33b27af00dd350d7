//! Boards in plain text, and in the fields of tables and JSON.
//!
//! A line is cut into [`tokens`] once. The [`grammar`] parts those at their [`labels`], and makes
//! [`statement`]s of them, of which [`strips`] hold [`rows`] of [`symbols`]. [`boards`] gathers
//! strips by their [`extent`], [`layout`] shapes each board, [`pieces`] checks it, and [`captions`]
//! gives it its role.

mod boards;
mod brackets;
mod captions;
mod comments;
mod extent;
mod game_id;
mod grammar;
mod holes;
mod joining;
mod labels;
mod layout;
mod links;
mod margins;
mod numbers;
mod pieces;
mod queue;
mod remarks;
mod rows;
mod statement;
mod strips;
mod symbols;
mod titles;
mod tokens;
mod value;

use itertools::Itertools;

pub use boards::Boards;
pub use comments::{spreadsheet_error, without_comment};
pub use remarks::{are_only_remarks, is_phrase, is_remark};
pub use titles::is_moves;

use super::dialect::Dialect;
use super::fault::Fault;
use super::found::{Arrangement, Found, Items, Target};
use super::lines::Lines;
use super::names::goal_named;
use super::pairs::Starts;
use crate::core::form::Form;
use statement::{Heading, Statement};
use tokens::{Kind, Tally, Token, plain, words};

/// The boards in a field, or in any other short text.
pub fn boards_in(dialect: &Dialect, text: &str) -> Vec<Found> {
    let items: Items = Box::new(Boards::new(*dialect, Lines::of_text(text)));
    Starts::new(items, false).collect()
}

/// The board that a text is, if it is just one and is whole.
pub fn only_board(dialect: &Dialect, text: &str) -> Option<Arrangement> {
    boards_in(dialect, text).into_iter().exactly_one().ok()?.board.ok()
}

/// A goal by its name, or as a board in any notation.
pub fn read_goal(dialect: &Dialect, text: &str) -> Result<Target, Fault> {
    if let Some(goal) = goal_named(text) {
        return Ok(Target::Named(goal));
    }
    let mut boards = Boards::new(*dialect, Lines::of_text(text));
    match (boards.next().map(|item| item.into_goal()), boards.next()) {
        (Some(Err(Fault::NotABoard(text))), _) if dialect.form == Form::Cards => {
            Err(Fault::UnknownGoal(text))
        }
        (Some(goal @ Err(_)), _) | (Some(goal), None) => goal,
        _ => Err(Fault::NotOneBoard(text.to_owned())),
    }
}

/// What a text looks like, whether or not it can be read.
pub struct Glance {
    /// How many cells it seems to have.
    pub cells: usize,
    /// How many of its words are a number or one letter.
    pub lone_cells: usize,
    /// How many of its words are language.
    pub names: usize,
    /// Whether it has enough cells in a row for a board.
    pub could_be_board: bool,
}

impl Glance {
    pub fn at(form: Form, text: &str) -> Self {
        let text = plain(text);
        let tokens = tokens::tokens(form, &text);
        let tally = Tally::of(form, &tokens);
        let names = tokens.iter().filter(|token| token.kind == Kind::Name).count();
        let is_lone_cell = |word: &&Token| word.kind == Kind::Number || word.text.len() == 1;
        Self {
            cells: tally.cells,
            lone_cells: words(&tokens).filter(is_lone_cell).count(),
            names: names.min(tally.names),
            could_be_board: tally.could_be_board(form),
        }
    }
}

/// Whether a line has a label for a start or a goal.
pub fn has_role_label(dialect: &Dialect, line: &str) -> bool {
    grammar::statements(dialect, line).iter().any(|statement| {
        matches!(statement, Statement::Label(Heading::Start | Heading::Goal | Heading::MaybeGoal))
    })
}
