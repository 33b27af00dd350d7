//! What `solve` prints for one board.

use serde::Serialize;

use super::outcome::Outcome;
use super::printer::Reply;
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::params::{GOAL, Params};
use crate::core::puzzle::Puzzle;
use crate::solver::Solution;

#[derive(Clone, Copy, Serialize)]
#[serde(into = "&str")]
enum Verdict {
    Optimal,
    BestFound,
    Unsolvable,
    Invalid,
}

impl Verdict {
    fn outcome(self) -> Outcome {
        match self {
            Self::Optimal | Self::BestFound => Outcome::Success,
            Self::Unsolvable => Outcome::Negative,
            Self::Invalid => Outcome::BadInput,
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Optimal => "optimal",
            Verdict::BestFound => "best-found",
            Verdict::Unsolvable => "unsolvable",
            Verdict::Invalid => "invalid",
        }
    }
}

/// One line of output.
#[derive(Serialize)]
pub struct Answer {
    game: Game,
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    status: Verdict,
    length: Option<u32>,
    lower_bound: Option<u32>,
    moves: Option<String>,
    nodes: u64,
    seconds: f64,
    #[serde(skip)]
    complaint: Option<String>,
}

impl Answer {
    pub fn solved<P: Puzzle>(
        board: &P,
        solution: &Solution<P::Move>,
        note: Option<String>,
    ) -> Self {
        Self {
            // With it, this line can be read back.
            goal: board
                .params()
                .variant()
                .get(GOAL)
                .filter(|&it| it != "hole-first")
                .map(str::to_owned),
            game: P::GAME,
            board: Some(board.to_string()),
            status: if solution.is_optimal() { Verdict::Optimal } else { Verdict::BestFound },
            length: Some(solution.length),
            lower_bound: Some(solution.lower_bound),
            moves: Some(P::write_moves(&board.params(), solution.moves.iter().copied())),
            nodes: solution.nodes,
            seconds: solution.time.as_micros() as f64 / 1e6,
            complaint: note,
        }
    }

    pub fn refusal(game: Game, line: usize, bad: BadBoard) -> Self {
        let complaint = Some(format!("line {line}: {bad}"));
        let (status, board) = match bad {
            BadBoard::Invalid(_) => (Verdict::Invalid, None),
            BadBoard::Unsolvable { board, .. } => (Verdict::Unsolvable, Some(board)),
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
            complaint,
        }
    }

    pub fn reply(self, json: bool) -> Reply {
        let length = self.length.map_or("-".to_owned(), |length| length.to_string());
        let text = match json {
            true => serde_json::to_string(&self).expect("an answer is plain data"),
            false => format!(
                "{length}\t{}\t{}",
                <&str>::from(self.status),
                self.moves.unwrap_or_default()
            ),
        };
        Reply { text, outcome: self.status.outcome(), complaint: self.complaint }
    }
}
