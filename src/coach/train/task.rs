//! One task: a board, what to reach on it, and a shortest way there.

use crate::core::game::Game;
use crate::core::text::{Numerals, count};
use crate::engine::{Aim, AnyBoard, AnyRules, MoveId};
use crate::solver::{Request, Stopped};
use crate::store::TaskText;

/// A stage is only asked for if a search of about so many boards finds its fewest moves.
const BOARDS_OF_A_STAGE: f64 = 30_000.0;

#[derive(Clone, Debug)]
pub struct Task {
    pub board: AnyBoard,
    pub aim: Aim,
    pub way: Vec<MoveId>,
}

impl Task {
    /// The task of solving a board, unless it is solved or takes more than `most` moves.
    pub(super) fn of_board(
        board: AnyBoard,
        most: usize,
        request: &Request,
    ) -> Result<Option<Self>, Stopped> {
        Self::new(board, Aim::Goal, most, request)
    }

    /// The task of finishing the next stage, unless that takes too long a search.
    pub(super) fn of_stage(board: AnyBoard, request: &Request) -> Result<Option<Self>, Stopped> {
        let most = moves_within(&board.rules(), BOARDS_OF_A_STAGE);
        let aim = Aim::next_stage(&board);
        Self::new(board, aim, most, request)
    }

    fn new(
        board: AnyBoard,
        aim: Aim,
        most: usize,
        request: &Request,
    ) -> Result<Option<Self>, Stopped> {
        let way = aim.way(&board, most, request)?.filter(|way| !way.is_empty());
        Ok(way.map(|way| Self { board, aim, way }))
    }

    /// The task that the log names, if that is one.
    pub(super) fn read(
        game: Game,
        text: &TaskText,
        request: &Request,
    ) -> Result<Option<Self>, Stopped> {
        let Some(board) = board_of(game, text) else { return Ok(None) };
        if text.stage {
            Self::of_stage(board, request)
        } else {
            Self::of_board(board, usize::MAX, request)
        }
    }

    pub(super) fn text(&self) -> TaskText {
        let variant = self.board.rules().variant();
        TaskText { board: self.board.to_string(), variant, stage: self.aim != Aim::Goal }
    }

    pub fn game(&self) -> Game {
        self.board.rules().game()
    }

    pub fn par(&self) -> u32 {
        self.way.len() as u32
    }

    /// What the player is to do.
    pub fn sentence(&self, numerals: Numerals) -> String {
        let moves = count(self.par(), "move");
        match self.board.next_stage(None, numerals) {
            Some(stage) if self.aim != Aim::Goal => {
                format!("{}: finish this stage in {moves}, and keep what is done.", stage.name)
            }
            _ => format!("Solve it in {moves}."),
        }
    }
}

fn board_of(game: Game, text: &TaskText) -> Option<AnyBoard> {
    AnyRules::classic(game).with(&text.variant).ok()?.parse_board(&text.board).ok()
}

/// How many moves deep one can look before there are so many boards to look at.
pub(super) fn moves_within(rules: &AnyRules, boards: f64) -> usize {
    // One of the moves only leads back.
    let branches = (rules.moves().len() - 1).max(2) as f64;
    boards.log(branches) as usize
}
