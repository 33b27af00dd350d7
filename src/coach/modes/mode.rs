//! What a mode is.

use crate::coach::dealer::{Deal, Dealer};
use crate::coach::remark::Remark;
use crate::coach::scoreboard::Scoreboard;
use crate::core::session::Session;
use crate::methods::{Method, Planner};
use crate::store::{ModeTag, Race, Record, Store};

/// Supplies the boards of the play screen, and receives their results.
pub trait Mode<P: Method> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P>;

    /// The board that follows on the same clock, if the one that was won does not end the game.
    fn deal_next_leg(&mut self, _won: &Session<P>, _dealer: &mut Dealer) -> Option<Deal<P>> {
        None
    }

    /// Those of the board that was dealt last.
    fn terms(&self) -> RoundRules<P> {
        RoundRules::default()
    }

    /// The player has touched that board. Says whether this try may count as the first.
    fn claim_first_try(&mut self, _store: &mut Store) -> bool {
        true
    }

    /// Takes note of a game that was recorded, and returns what it has to say about that.
    fn receive(&mut self, _record: &Record, _store: &mut Store) -> AfterWin {
        AfterWin::default()
    }

    /// The player wants other boards. A mode that cannot go on with them gives them back.
    fn adopt(&mut self, boards: Box<dyn Mode<P>>) -> Option<Box<dyn Mode<P>>> {
        Some(boards)
    }

    fn scoreboard(&self) -> Option<&Scoreboard> {
        None
    }

    /// As [`Scoreboard::strike_last`].
    fn strike_last(&mut self, _store: &mut Store) -> bool {
        false
    }
}

/// How a board is played.
#[derive(Clone)]
pub struct RoundRules<P: Method> {
    /// Takes the place of the board's origin in the header.
    pub caption: Option<String>,
    /// Without free will.
    pub is_calm: bool,
    pub occasion: Option<ModeTag>,
    /// If it is known without a search.
    pub par: Option<u32>,
    pub drill: Option<Drill<P>>,
}

impl<P: Method> RoundRules<P> {
    pub fn race(&self) -> Option<Race> {
        self.occasion?.race()
    }
}

impl<P: Method> Default for RoundRules<P> {
    fn default() -> Self {
        Self { caption: None, is_calm: false, occasion: None, par: None, drill: None }
    }
}

/// Practice: it is neither saved nor recorded, and the tutor stands in for the solver.
#[derive(Clone)]
pub struct Drill<P: Method> {
    pub planner: Planner<P>,
    /// If not, it ends with the first stage.
    pub is_whole: bool,
}

/// What follows a win.
pub struct AfterWin {
    pub remarks: Vec<Remark>,
    pub question: &'static str,
    /// Whether yes leaves the screen, and not only no.
    pub leads_back: bool,
    /// A line for the shell, once the program ends.
    pub to_share: Option<String>,
}

impl Default for AfterWin {
    fn default() -> Self {
        Self { remarks: Vec::new(), question: "Play again?", leads_back: false, to_share: None }
    }
}
