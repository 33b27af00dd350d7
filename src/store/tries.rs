//! Which boards have been tried, in this run or any other. The file has a fingerprint on each line.

use std::io;

use memchr::memmem;
use twox_hash::XxHash3_64;

use super::files::{Location, append, read_if_present};
use super::transcript::Transcript;
use crate::core::play::Actor;

/// One thing that was done with a board.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The line that stands for it with this board, wherever that came from.
    of_board: String,
    /// The line that stands for it with this deal. Another seed may deal the same board by chance,
    /// and that is another deal.
    of_deal: Option<String>,
}

impl Trace {
    /// Someone played on from where this game stands.
    pub fn played_on(game: &Transcript) -> Self {
        // Free will does not tell one state of a game from another.
        let mut own_moves = String::new();
        for run in game.moves.iter().filter(|run| run.by != Actor::Game) {
            own_moves.push_str(&run.moves);
            own_moves.push(' ');
        }
        // A try for the fewest moves comes back to the same position, but never to the same time.
        if game.fewest.is_some() {
            own_moves.push_str(&format!("at {}", game.milliseconds));
        }
        Self::new(game, &own_moves)
    }

    /// The board of this game was won, or helped with.
    pub fn seen(game: &Transcript) -> Self {
        Self::new(game, "seen")
    }

    fn new(game: &Transcript, what: &str) -> Self {
        let text = format!("{}{}\n{}\n{what}", game.game, game.variant.flags(), game.start);
        let of_deal = game.seed.map(|seed| fingerprint(&format!("{text}\n{seed}")));
        Self { of_board: fingerprint(&text), of_deal }
    }

    /// The same, but not to be found by what was done with the board as a given one.
    pub fn of_this_deal_only(self) -> Self {
        Self { of_board: self.own_line().to_owned(), ..self }
    }

    /// The line that is written for it.
    fn own_line(&self) -> &str {
        self.of_deal.as_ref().unwrap_or(&self.of_board)
    }
}

fn fingerprint(text: &str) -> String {
    format!("{:016x}\n", XxHash3_64::oneshot(text.as_bytes()))
}

pub struct Tries {
    file: Location,
    /// The lines that could not be written.
    unsaved: String,
}

impl Tries {
    pub(super) fn new(file: Location) -> Self {
        Self { file, unsaved: String::new() }
    }

    /// Whether this was done before: with the same deal, or with the board as a given one.
    pub fn has(&self, trace: &Trace) -> bool {
        let mut lines = self.read().unwrap_or_default();
        lines.extend(self.unsaved.bytes());
        let has_line = |line: &str| memmem::find(&lines, line.as_bytes()).is_some();
        has_line(&trace.of_board) || has_line(trace.own_line())
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(read_if_present(self.file.path()?)?.unwrap_or_default())
    }

    pub fn leave(&mut self, trace: &Trace) {
        self.unsaved.push_str(trace.own_line());
        self.write_unsaved();
    }

    /// A failure is not reported, since the save that goes with a trace fails too, and says so.
    pub(super) fn write_unsaved(&mut self) {
        if !self.unsaved.is_empty()
            && let Ok(path) = self.file.path()
            && append(path, &self.unsaved).is_ok()
        {
            self.unsaved.clear();
        }
    }
}
