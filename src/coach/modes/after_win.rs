//! What a mode has to say when one of its boards is won.

use super::share::Share;
use crate::coach::remark::Remark;
use crate::core::game::Game;
use crate::core::play::Level;

/// What follows a win.
pub struct AfterWin {
    pub remarks: Vec<Remark>,
    pub question: String,
    /// Where the answer yes leads.
    pub next: Next,
    pub share: Option<Share>,
}

#[derive(Clone, Copy)]
pub enum Next {
    /// To the next board of the plan.
    Board,
    /// Out of the game, as the answer no does.
    Back,
    Level(Level),
    /// To today's board of this game.
    Daily(Game),
    Training(Game),
}

impl AfterWin {
    pub(super) fn asking(question: &str, remarks: Vec<Remark>) -> Self {
        Self { remarks, question: question.to_owned(), next: Next::Board, share: None }
    }
}

impl Default for AfterWin {
    fn default() -> Self {
        Self::asking("Play again?", Vec::new())
    }
}
