//! The result of a daily board, as a line to show to others. It names no move and no board.

use jiff::civil::Date;

use crate::coach::wording;
use crate::core::game::Game;
use crate::core::play::Par;
use crate::store::DailyResult;

#[derive(Clone, Copy)]
pub struct Share {
    pub(super) date: Date,
    pub(super) game: Game,
    pub(super) result: DailyResult,
    pub(super) streak: usize,
}

impl Share {
    /// The line has the par once that is known.
    pub fn line(self, par: Option<Par>) -> String {
        let mut parts = vec![wording::steps_in_time(self.result)];
        if self.result.aided {
            parts.push("with help".to_owned());
        }
        if par.is_some() {
            parts.push(format!("par {}", wording::distance(par)));
        }
        parts.push(format!("streak {}", self.streak));
        format!("puzzles {} {}: {}", self.date, self.game.title(), parts.join(", "))
    }
}
