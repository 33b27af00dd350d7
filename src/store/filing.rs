//! What is written when a game ends, or when the player achieves something.

use super::attempts::AttemptFile;
use super::progress::Achievement;
use super::record::Record;
use super::saves::SaveId;
use super::training::TrainingEntry;
use super::tries::Trace;

/// One result. Its parts are written in this order, and each is taken out once it is safe. What
/// would let the game be played on, or counted as not finished, goes only when all else is safe.
#[derive(Default)]
pub struct Filing {
    pub record: Option<Record>,
    pub training: Option<TrainingEntry>,
    pub achievement: Option<Achievement>,
    /// The trace that the board was won.
    pub trace: Option<Trace>,
    /// The files that held the game.
    pub saves: Vec<SaveId>,
    /// The file that stood for the game while it was a timed solve under way.
    pub attempt: Option<AttemptFile>,
}

impl Filing {
    /// Whether the record, the attempt at a task and the achievement are on the disk.
    pub(super) fn is_safe(&self) -> bool {
        self.record.is_none() && self.training.is_none() && self.achievement.is_none()
    }
}
