//! Where the solves of `check` and `analyse` come from, and what is said of each.

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use serde::Serialize;

use super::flags::{VariantFlags, game_parser};
use super::outcome::Outcome;
use super::source::Boards;
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::params::{SIZE, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::text::{count, escape};
use crate::engine::{Grade, grade};
use crate::import::{
    Details, Entry, Hints, Id, MovesHint, Reader, Solve, board_before, read_moves, read_steps,
};

#[derive(clap::Args)]
pub struct Submissions {
    /// The game
    #[arg(value_parser = game_parser(Game::ALL))]
    pub game: Game,
    /// The board, in any notation that `solve` reads, or a replay link of slidysim. A slider with
    /// --size needs only its moves [default: solves from standard input]
    #[arg(allow_hyphen_values = true, conflicts_with_all = ["file", "column", "moves_column"])]
    board: Option<String>,
    /// The moves, as `solve` or another program prints them
    #[arg(id = "MOVES")]
    moves: Vec<String>,
    /// Read a table or JSON of boards and moves, or links, from this file
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    file: Option<PathBuf>,
    /// The column or the JSON field that holds the boards, by its name or its number
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// The same for the moves
    #[arg(long, value_name = "NAME")]
    moves_column: Option<String>,
    #[command(flatten)]
    variant: VariantFlags<true>,
}

/// The solves that a command is given.
pub enum Given<P: Puzzle> {
    /// It is in the arguments, and its board and its moves can be read.
    One(Entry<P>),
    Many(Boards<P>),
}

impl Submissions {
    pub fn read<P: Puzzle>(&self) -> anyhow::Result<Given<P>> {
        let variant = self.variant.for_game(P::GAME)?;
        let reader = Reader::<P>::new(variant)?;
        if let Some(first) = self.board.as_deref().filter(|&word| word != "-") {
            return self.of_arguments(&reader, variant, first).map(Given::One);
        }
        let moves = self.moves_column.clone().map_or(MovesHint::Anywhere, MovesHint::Column);
        let hints = Hints { column: self.column.clone(), moves, ..Hints::default() };
        Boards::of_file(reader, hints, self.file.as_deref()).map(Given::Many)
    }

    fn of_arguments<P: Puzzle>(
        &self,
        reader: &Reader<P>,
        variant: &Variant,
        first: &str,
    ) -> anyhow::Result<Entry<P>> {
        let mut moves = (!self.moves.is_empty()).then(|| self.moves.join(" "));
        let mut entry = read_entry(reader, first);
        if entry.is_err() && P::GAME == Game::Slide {
            let all = format!("{first} {}", self.moves.join(" "));
            if let Some(board) = board_of_moves_alone(variant, &all)? {
                entry = read_entry(reader, &board.to_string());
                moves = Some(all);
            }
        }
        let mut entry = entry.map_err(|bad| anyhow!("the board: {bad}"))?;
        if let Some(moves) = moves {
            let params = entry.board.as_ref().map_or_else(|_| reader.rules().clone(), P::params);
            read_steps::<P>(&params, &moves).map_err(|cause| anyhow!("the moves: {cause}"))?;
            entry.details.solve = Some(Solve::Written(moves));
        }
        if entry.details.solve.is_none() {
            bail!("the moves are missing; give them after the board");
        }
        Ok(entry)
    }
}

/// The one board of a text, which may be unsolvable but is not invalid.
fn read_entry<P: Puzzle>(reader: &Reader<P>, text: &str) -> Result<Entry<P>, BadBoard> {
    match reader.entry(text)? {
        Entry { board: Err(invalid @ BadBoard::Invalid(_)), .. } => Err(invalid),
        entry => Ok(entry),
    }
}

/// The slider that `text` solves, if that is only moves.
fn board_of_moves_alone(variant: &Variant, text: &str) -> anyhow::Result<Option<Slide>> {
    let reader = Reader::<Slide>::new(variant)?;
    let ways = read_moves::<Slide>(reader.rules(), text).unwrap_or_default();
    if ways.is_empty() {
        return Ok(None);
    }
    if variant.get(SIZE).is_none() && reader.rules().goal.shape().is_none() {
        bail!("these are moves alone; give their board before them, or its --size");
    }
    let board =
        board_before(reader.rules(), &ways).map_err(|cause| anyhow!("the moves: {cause}"))?;
    Ok(Some(board))
}

/// What both commands say of a solve.
#[derive(Serialize)]
pub struct Verdict {
    id: Option<Id>,
    line: usize,
    pub board: Option<String>,
    pub solved: bool,
    /// The steps that could be made.
    steps: Option<u32>,
    /// The solve's own time.
    seconds: Option<f64>,
    /// Why it is not solved.
    cause: Option<String>,
    #[serde(skip)]
    pub outcome: Outcome,
}

impl Verdict {
    /// Tries the solve of an entry. There is a grade if its board and its moves can be read.
    pub fn of<P: Puzzle>(Entry { board, details }: &Entry<P>) -> (Self, Option<Grade<P>>) {
        let mut verdict = Self::unsolved(details);
        let board = match board {
            Ok(board) => board,
            Err(bad) => {
                match bad {
                    BadBoard::Invalid(_) => verdict.outcome = Outcome::BadInput,
                    BadBoard::Unsolvable { board, .. } => verdict.board = Some(board.clone()),
                }
                verdict.cause = Some(bad.to_string());
                return (verdict, None);
            }
        };
        verdict.board = Some(details.as_given(&board.to_string()));
        let Some(solve) = &details.solve else {
            verdict.refuse("the board has no moves; give a table, JSON or links".to_owned());
            return (verdict, None);
        };
        match grade(board, solve, details) {
            Ok(grade) => {
                verdict.solved = grade.failure.is_none();
                verdict.steps = Some(grade.steps);
                verdict.cause.clone_from(&grade.failure);
                if verdict.solved {
                    verdict.outcome = Outcome::Success;
                }
                (verdict, Some(grade))
            }
            // Among many answers, one that cannot be read is only a wrong one.
            Err(cause) => {
                verdict.cause = Some(format!("the moves: {cause}"));
                (verdict, None)
            }
        }
    }

    fn unsolved(details: &Details) -> Self {
        let elapsed = details.replay().and_then(|replay| replay.elapsed);
        Self {
            id: details.id.clone(),
            line: details.line,
            board: None,
            solved: false,
            steps: None,
            seconds: elapsed.map(|time| time.as_millis() as f64 / 1000.0),
            cause: None,
            outcome: Outcome::Negative,
        }
    }

    /// Makes it that of input which the command does not take.
    pub fn refuse(&mut self, cause: String) {
        self.cause = Some(cause);
        self.outcome = Outcome::BadInput;
    }

    /// What the input calls the solve, or else its line.
    pub fn name(&self) -> String {
        match &self.id {
            Some(Id::Text(text)) => escape(text),
            Some(Id::Number(number)) => number.to_string(),
            None => format!("line {}", self.line),
        }
    }

    pub fn in_words(&self) -> String {
        let steps = || count(self.steps.unwrap_or(0), "step");
        match (&self.cause, self.seconds) {
            (Some(cause), _) if self.outcome == Outcome::BadInput => format!("invalid: {cause}"),
            (Some(cause), _) => format!("not solved: {cause}"),
            (None, Some(seconds)) => format!("solved in {} and {seconds:.3} seconds", steps()),
            (None, None) => format!("solved in {}", steps()),
        }
    }

    /// The lines for standard error.
    pub fn complaints(&self, details: &Details) -> Vec<String> {
        let mut complaints = Vec::from_iter(details.note.clone());
        if let Some(cause) = self.cause.as_ref().filter(|_| self.outcome == Outcome::BadInput) {
            complaints.push(format!("line {}: {cause}", self.line));
        }
        complaints
    }
}
