//! What a line asks for.

use crate::core::play::Level;

pub const WORDS: &str = "Type one or more moves, or one of: solve, hint, explain, undo, redo, new, \
    board, where and a piece, help and quit. There are also continue for your last unfinished game, \
    again for the same board, and level with easy, medium, hard or any.";

pub const WORDS_FOR_FEWEST: &str = "Undo and again are free. Type mark to mark a position, back to go \
    to it, and done to hand in your best solution.";

#[derive(Debug, PartialEq, Eq)]
pub enum Request<'a> {
    Nothing,
    Solve,
    Hint,
    Explain,
    Undo,
    Redo,
    New,
    Again,
    Continue,
    Mark,
    GoToMark,
    HandIn,
    Level(Level),
    Board,
    Where(&'a str),
    Help,
    Quit,
    /// The answers to a question.
    Yes,
    No,
    /// A sentence that says what a command lacks.
    Incomplete(&'static str),
    /// Any other line may be moves.
    Moves(&'a str),
}

impl<'a> Request<'a> {
    /// Yes and no are answers only if something `was_asked`, since a letter may also be a move.
    pub fn read(line: &'a str, was_asked: bool) -> Self {
        let line = line.trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (first.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Nothing,
            ("solve", "") => Self::Solve,
            ("hint", "") => Self::Hint,
            ("explain", "") => Self::Explain,
            ("undo", "") => Self::Undo,
            ("redo", "") => Self::Redo,
            ("new", "") => Self::New,
            ("again", "") => Self::Again,
            ("continue", "") => Self::Continue,
            ("mark", "") => Self::Mark,
            ("back", "") => Self::GoToMark,
            ("done", "") | ("hand", "in") => Self::HandIn,
            ("board", "") => Self::Board,
            ("help" | "?", "") => Self::Help,
            ("quit" | "exit", "") => Self::Quit,
            ("y" | "yes", "") if was_asked => Self::Yes,
            ("n" | "no", "") if was_asked => Self::No,
            ("where", "") => Self::Incomplete("Name a piece after where, or the hole."),
            ("where", piece) => Self::Where(piece.strip_prefix("is ").unwrap_or(piece)),
            ("level", name) => Self::of_level(name),
            _ => Self::Moves(line),
        }
    }

    fn of_level(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "easy" => Self::Level(Level::Easy),
            "medium" => Self::Level(Level::Medium),
            "hard" => Self::Level(Level::Hard),
            "any" => Self::Level(Level::Shuffle),
            _ => Self::Incomplete("After level comes easy, medium, hard or any."),
        }
    }
}
