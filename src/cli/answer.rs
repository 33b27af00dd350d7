//! What `solve` prints for one board.

use serde::Serialize;
use strum::IntoStaticStr;

use super::outcome::Outcome;
use super::printer::Reply;
use super::shortest::Findings;
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::params::{GOAL, Params};
use crate::core::puzzle::Puzzle;
use crate::import::{Details, Id};
use crate::solver::Solution;

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Json,
}

impl Style {
    /// The style that the flag `--json` chooses.
    pub fn of_flag(json: bool) -> Self {
        if json { Self::Json } else { Self::Plain }
    }
}

#[derive(Clone, Copy, Serialize, IntoStaticStr)]
#[serde(into = "&str")]
#[strum(serialize_all = "kebab-case", const_into_str)]
enum Status {
    Optimal,
    BestFound,
    Unsolvable,
    Invalid,
}

impl Status {
    fn outcome(self) -> Outcome {
        match self {
            Self::Optimal | Self::BestFound => Outcome::Success,
            Self::Unsolvable => Outcome::Negative,
            Self::Invalid => Outcome::BadInput,
        }
    }
}

/// Where a board stands in the input, so that its answer can be joined to it.
#[derive(Serialize)]
pub struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    line: usize,
}

impl Place {
    pub fn of(details: &Details) -> Self {
        Self { id: details.id.clone(), line: details.line }
    }
}

/// One line of output.
#[derive(Serialize)]
pub struct Answer {
    game: Game,
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    status: Status,
    length: Option<u32>,
    lower_bound: Option<u32>,
    moves: Option<String>,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    place: Place,
    #[serde(flatten)]
    findings: Findings,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<Vec<String>>,
    #[serde(skip)]
    complaints: Vec<String>,
}

/// The reply for a board that has been solved.
pub fn solved<P: Puzzle>(
    board: &P,
    solution: &Solution<P::Move>,
    findings: Findings,
    boards: Option<Vec<String>>,
    details: Details,
    style: Style,
) -> Reply {
    let params = board.params();
    let mut answer = Answer {
        game: P::GAME,
        board: None,
        goal: None,
        status: if solution.is_optimal() { Status::Optimal } else { Status::BestFound },
        length: Some(solution.length),
        lower_bound: Some(solution.lower_bound),
        moves: Some(P::write_moves(&params, solution.moves.iter().copied())),
        nodes: solution.nodes,
        seconds: solution.time.as_micros() as f64 / 1e6,
        place: Place::of(&details),
        findings,
        boards,
        complaints: Vec::new(),
    };
    // With the board and its goal, a line of JSON can be read back.
    if style == Style::Json {
        answer.board = Some(details.as_given(&board.to_string()));
        answer.goal = match &details.renaming {
            Some(renaming) => Some(renaming.goal()),
            None => params.variant().get(GOAL).map(str::to_owned),
        };
    }
    answer.complaints.extend(disagreement(&details, solution.lower_bound, solution.length));
    for gap in &answer.findings.gaps {
        answer.complaints.push(format!("line {}: {gap}", details.line));
    }
    answer.complaints.extend(details.note);
    answer.reply(style)
}

/// The board after each move, in the names that the input gives its pieces.
pub fn boards_after<P: Puzzle>(start: &P, moves: &[P::Move], details: &Details) -> Vec<String> {
    let mut board = start.clone();
    let mut boards = Vec::new();
    for &mv in moves {
        board.apply(mv).expect("a solution has only legal moves");
        boards.push(details.as_given(&board.to_string()));
    }
    boards
}

/// What is to be said if the input states a length that the search has ruled out.
fn disagreement(details: &Details, lower_bound: u32, length: u32) -> Option<String> {
    let stated = details.stated_length?;
    let ours = if lower_bound == length && stated != length {
        format!("the shortest is {length}")
    } else if stated < lower_bound {
        format!("no solution is shorter than {lower_bound}")
    } else {
        return None;
    };
    let line = details.line;
    Some(format!(
        "line {line}: the input gives the length {stated}, but {ours}; it may mean another goal, \
         or count otherwise"
    ))
}

impl Answer {
    pub fn refusal(game: Game, details: &Details, bad: BadBoard) -> Self {
        let complaint = format!("line {}: {bad}", details.line);
        let (status, board) = match bad {
            BadBoard::Invalid(_) => (Status::Invalid, None),
            BadBoard::Unsolvable { board, .. } => (Status::Unsolvable, Some(board)),
        };
        Self {
            game,
            board,
            goal: None,
            status,
            length: None,
            lower_bound: None,
            moves: None,
            nodes: 0,
            seconds: 0.0,
            place: Place::of(details),
            findings: Findings::default(),
            boards: None,
            complaints: vec![complaint],
        }
    }

    pub fn reply(self, style: Style) -> Reply {
        let status = self.status.into_str();
        let mut text = match (style, self.length, &self.moves) {
            (Style::Json, ..) => serde_json::to_string(&self).expect("an answer is plain data"),
            (Style::Plain, Some(length), Some(moves)) => {
                self.findings.lines(&format!("{length}\t{status}"), moves)
            }
            (Style::Plain, ..) => format!("-\t{status}\t"),
        };
        if style == Style::Plain {
            for board in self.boards.iter().flatten() {
                text.push('\n');
                text.push_str(board);
            }
        }
        Reply { text, outcome: self.status.outcome(), complaints: self.complaints }
    }
}
