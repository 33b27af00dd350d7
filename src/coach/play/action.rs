//! What a front end tells the controller, and what it is told in return.

use crate::coach::advice::Answer;
use crate::coach::unfinished::Unfinished;
use crate::core::effect::Effect;
use crate::core::play::{Actor, Level};
use crate::core::puzzle::Refusal;
use crate::engine::{MoveId, Session};

#[derive(Clone, Debug)]
pub enum Action {
    /// The player's moves, as from one key or click. Those after a win are dropped.
    Move(Vec<MoveId>),
    Undo,
    Redo,
    Hint,
    Explain,
    /// Shows or hides the moves that the board still needs.
    ToggleDistance,
    /// Hands the board to the solver.
    Solve,
    /// Lets the solver make its next move.
    SolverStep,
    /// Takes back the solver's last move.
    SolverStepBack,
    /// Stops whatever is going on, and only then the game.
    Stop,
    /// Stops the search for the par until advice is next wanted, so that no tables are built.
    RestSearches,
    NextBoard,
    /// The answer yes to the question after a win.
    GoOn,
    /// Starts the same board again.
    Retry,
    /// In a try for the fewest moves: marks the present position, goes back to that, and ends the
    /// try on its best solution.
    Mark,
    GoToMark,
    HandIn,
    ChooseLevel(Level),
    /// Opens what the player has pasted: a board, a scramble, a replay link, or a solution of the
    /// present board.
    Open(String),
    /// Turns to the unfinished game that is offered.
    Continue,
    /// Strikes the last timed solve out, or restores it.
    Strike,
    /// Stops the clock until the next tick at which the board is in view.
    Pause,
    /// Catches up with the clock, and saves. It is due before anything is shown.
    Tick(Conditions),
    /// A search has come to its end.
    Answer(Answer),
    /// The player leaves. No action may follow.
    Close,
}

/// What the rules need to know of the front end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub cover: Cover,
    /// Whether the pieces are to keep from moving by themselves.
    pub is_calm: bool,
}

impl Conditions {
    /// Nothing covers the board, and nothing on it moves by itself.
    pub const CALM: Self = Self { cover: Cover::Nothing, is_calm: true };
}

/// What lies over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    #[default]
    Nothing,
    /// A prompt or a box, while the clock runs on.
    Dialog,
    /// The board is out of sight, so that the clock can stand and no thinking is free.
    Curtain,
}

#[derive(Debug)]
pub enum Outcome {
    /// Another round has begun.
    NewBoard,
    Moved {
        effect: Effect,
        by: Actor,
    },
    /// The solver knows its way, and waits for [`Action::SolverStep`].
    SolverReady,
    /// A win has been filed. It is earned if it is all the player's own, on a real board.
    Won {
        is_earned: bool,
    },
    Notice(Notice),
    /// The front end is to show this solve, which was made elsewhere and is no part of the round.
    Review(Box<Session>),
    /// The front end is to close this controller, and start one on that game.
    Switch(Box<Unfinished>),
    /// The front end is to close this controller.
    Leave,
}

/// An answer to an action. The front end words it, since only that knows its keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A move has spoilt what the tutor had finished, as in "broke the top row".
    Slip(String),
    /// A move in a task was not made, since it loses the par. Both moves are in words.
    LosesPar {
        tried: String,
        better: String,
    },
    SolvedAlready,
    /// Why a text is no board to play.
    NoBoard(String),
    /// A sentence that names no key.
    Other(String),
}
