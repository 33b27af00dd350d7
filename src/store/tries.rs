//! Which boards have been tried, in this run or any other. The file has a fingerprint on each line.

use memchr::memmem;
use twox_hash::XxHash3_64;

use super::files::{Location, append, read_if_present};
use super::transcript::Transcript;

pub struct Tries {
    file: Location,
    /// The lines that could not be written.
    unsaved: String,
}

impl Tries {
    pub(super) fn new(file: Location) -> Self {
        Self { file, unsaved: String::new() }
    }

    /// Someone plays on from where this game stands. Says whether that is the first time.
    pub fn claim_position(&mut self, game: &Transcript) -> bool {
        self.claim(game, &game.own_moves())
    }

    /// The board of this game has been won, or helped with. Says whether that is the first time.
    pub fn claim_solution(&mut self, game: &Transcript) -> bool {
        self.claim(game, "seen")
    }

    fn claim(&mut self, Transcript { game, variant, start, .. }: &Transcript, what: &str) -> bool {
        let text = format!("{game}{}\n{start}\n{what}", variant.flags());
        let line = format!("{:016x}\n", XxHash3_64::oneshot(text.as_bytes()));
        let stored = self.file.path().and_then(read_if_present).ok().flatten().unwrap_or_default();
        let is_new =
            memmem::find(&stored, line.as_bytes()).is_none() && !self.unsaved.contains(&line);
        // The save that follows will fail too, and say so.
        if is_new && self.file.path().and_then(|path| append(path, &line)).is_err() {
            self.unsaved += &line;
        }
        is_new
    }
}
