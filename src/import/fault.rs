//! All that can be wrong with a text. Input stands in a fault as it was given, and is quoted only
//! when the fault is shown.

use super::link::BadLink;
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::core::text::{count, list, quote};

const SAVE_AS_TEXT: &str = "the input is not text; save it as plain text, CSV or JSON";

/// Why some text gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A rule of the game, in the game's own words.
    #[error("{0}")]
    Rule(String),

    // Bytes and lines.
    #[error("{0}")]
    Io(String),
    #[error("{SAVE_AS_TEXT}")]
    NotText,
    #[error("the line is longer than 1 MiB")]
    LongLine,
    #[error("the line goes on far beyond 1 MiB: {SAVE_AS_TEXT}")]
    EndlessLine,
    #[error("the line has a control character: {}", quote(.0))]
    Control(String),
    #[error("a byte among the cells cannot be decoded, and may be a sign; save the text as UTF-8")]
    Undecodable,

    #[error("there is no board in the text")]
    NoBoard,
    #[error("the text holds more than one board")]
    SeveralBoards,

    // Formats.
    #[error("this is {0}, which is not read; give the board's cells")]
    ForeignFormat(&'static str),
    #[error("{0}")]
    Link(BadLink),
    #[error("{} is a random seed; use the game ID, which has a ':'", quote(.0))]
    RandomSeed(String),
    #[error("{} is another game; this one's IDs start as 4x4: does", quote(.0))]
    OtherGame(String),
    #[error("{} is Twiddle with {feature}, which Rotate does not have", quote(.id))]
    OtherTwiddle { id: String, feature: &'static str },
    #[error("the JSON cannot be read: {0}")]
    Json(String),
    #[error("the JSON cannot be read: expected an object or a list")]
    NoRecord,
    #[error("a quote opens a field, and none closes it")]
    OpenQuote,

    // Records.
    #[error("there is no column {}", quote(.0))]
    NoColumn(String),
    #[error("no field holds a board; name one with --column")]
    NoBoardField,
    #[error("no field holds the moves; name one with --moves-column")]
    NoMovesField,
    #[error("the columns {} may each hold the moves; choose one with --moves-column", quoted(.0))]
    SeveralSolves(Vec<String>),
    #[error("the board's field is empty")]
    EmptyField,
    #[error("the columns {} each hold a board; choose one with --column, or give --pairs", quoted(.0))]
    SeveralColumns(Vec<String>),
    #[error(
        "the board may be field {0}, or the numbers beside it; name the fields, or give --column {0}"
    )]
    CellsBesideField(String),
    #[error("the row has {}, but the table has {columns}", count(.fields, "field"))]
    RaggedRow { fields: usize, columns: usize },
    #[error("{} may be a board, or a header that counts the columns; name the columns, or write \
             the board with spaces", quote(.0))]
    HeaderOrBoard(String),
    #[error("{} has no hole; a spreadsheet may have dropped a 0 before it", quote(.0))]
    LostZero(String),
    #[error("a cell holds the spreadsheet error {0}")]
    SpreadsheetError(&'static str),

    // Lines of text.
    #[error("{} is not a board of this game", quote(.0))]
    NotABoard(String),
    #[error("{} is moves, and not a board; `--board` plays a scramble that is written so", quote(.0))]
    Moves(String),
    #[error("the list is not closed")]
    OpenList,
    #[error("a bracket ends that has not begun")]
    StrayBracket,
    #[error("some of the numbers stand outside the brackets")]
    OutsideBrackets,
    #[error("there are cells on both sides of the colon; for a start and its goal, give --pairs")]
    CellsAroundColon,
    #[error("{} names a start and a goal, but no such columns are under it", quote(.0))]
    LooseHeader(String),
    #[error("{} announces the place of each card; give the card in each place", quote(.0))]
    PlacesOfCards(String),
    #[error(
        "the first number may be an index, or the last a length; put a colon between it and the board"
    )]
    IndexOrLength,
    #[error("{number} is neither a size nor a count: the text has {}", count(.boards, "board"))]
    StrayNumber { number: usize, boards: usize },
    #[error(
        "the {0} above the board is neither its size nor a count; if it is the place of the \
             hole in the goal, remove it and give --goal"
    )]
    NumberAboveBoard(usize),
    #[error("either line {line}, {}, is a faulty first row, or {cause}", quote(.text))]
    TitleOrRow { line: usize, text: String, cause: Box<Fault> },
    #[error("the row starts with its index, {0}, and so it lacks a cell")]
    IndexAsCell(usize),

    // Shapes.
    #[error("{0} cells are too many; a list has up to {LONGEST_LIST}, and a board {side}x{side}", side = Shape::SIDES.end())]
    TooManyCells(usize),
    #[error("the board's size is {has}, not {wanted}")]
    WrongSize { has: String, wanted: String },
    #[error("a {shape} board has {} cells, but this one has {cells}", .shape.cells())]
    WrongCellCount { shape: Shape, cells: usize },
    #[error("row {row} has {}, but row 1 has {width}", count(.cells, "cell"))]
    UnevenRows { row: usize, cells: usize, width: usize },
    #[error("the header may mean {0} or {other}; give the width first in --size", other = .0.transposed())]
    EitherShape(Shape),
    #[error("a board of {} is no square: {}", count(.0, "cell"), advice_on_square(*.0))]
    NotSquare(usize),
    #[error("more than one cell is empty; write the hole as 0")]
    SeveralEmptyCells,

    // Pieces.
    #[error("{} is not {wanted}", quote(.word))]
    NotAPiece { word: String, wanted: String },
    #[error("{word} is not a card of a {shape} board, which has 1 to {} and a hole", .shape.cells() - 1)]
    NotACard { word: String, shape: Shape },
    #[error("{} appears more than once", quote(.0))]
    Repeated(String),
    #[error("{} appears more than once; if it is an index or a count, give --size {size}", quote(.word))]
    RepeatedFirst { word: String, size: usize },
    #[error("{} may be one number; write numbers without separators", quote(.0))]
    Thousands(String),

    // Goals.
    #[error("the goal: {0}")]
    InGoal(Box<Fault>),
    #[error("it is missing")]
    Missing,
    #[error("it has no start; label one with `start:`")]
    NoStart,
    #[error("{} is not one board", quote(.0))]
    NotOneBoard(String),
    #[error("{} is neither a board nor hole-last, hole-first or snail", quote(.0))]
    UnknownGoal(String),
    #[error("its pieces are not those of the start")]
    OtherPieces,
    #[error("the goal is {goal}, not {start}")]
    GoalSize { goal: String, start: String },
    #[error("this game has only its usual goal")]
    OnlyUsualGoal,
}

impl Fault {
    /// This fault as that of a start's goal.
    pub fn in_goal(self) -> Self {
        Self::InGoal(Box::new(self))
    }
}

fn quoted(names: &[String]) -> String {
    list(names.iter().take(4).map(|name| quote(name)), "and")
}

fn advice_on_square(cells: usize) -> String {
    let side = Shape::SIDES.end();
    if cells < 3 {
        "the smallest board is 2x2".to_owned()
    } else if cells >= 18 && Shape::square(cells / 2).is_some() {
        "for a start and its goal, give --pairs".to_owned()
    } else if cells > Shape::MOST_CELLS {
        format!("the largest board is {side}x{side}")
    } else if Shape::square(cells + 1).is_some() {
        "a card or the hole is missing, or else give --size".to_owned()
    } else {
        "write its rows apart, or give --size".to_owned()
    }
}
