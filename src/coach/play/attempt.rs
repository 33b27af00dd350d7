//! One timed solve, from its first move to its one result, over all the boards of its event.

use crate::store::{AttemptFile, AttemptId, Record, Store};

pub struct Attempt {
    id: AttemptId,
    /// The record so far of the boards that were won before the present one.
    pub legs: Option<Record>,
    /// What makes the solve count even if the program is killed.
    file: Option<AttemptFile>,
    /// The second of the clock at which that was last written for the present board.
    noted_in_second: Option<u64>,
}

impl Attempt {
    pub fn new() -> Self {
        Self { id: AttemptId::random(), legs: None, file: None, noted_in_second: None }
    }

    /// The same solve on its next board. `so_far` is the record of all before that.
    pub fn on_next_leg(self, so_far: Record) -> Self {
        Self { legs: Some(so_far), noted_in_second: None, ..self }
    }

    /// The record of the whole solve, from that of its present board.
    pub fn whole(&self, mut of_board: Record) -> Record {
        of_board.attempt = Some(self.id);
        match &self.legs {
            Some(before) => of_board.after(before.clone()),
            None => of_board,
        }
    }

    /// Whether its file is behind. That is written ever less often as the solve grows, so that a
    /// long solve is not slowed: the time of one that is killed may be a tenth short.
    pub fn is_due_a_note(&self, second: u64) -> bool {
        self.noted_in_second.is_none_or(|noted| second > noted + noted / 10)
    }

    /// Writes down the result that the solve gets if the program is killed now.
    pub fn note(&mut self, record: &Record, store: &Store) {
        // Where this cannot be written the save cannot either, and that is reported.
        if let Ok(file) = store.attempts.write(self.id, record) {
            self.file = Some(file);
            self.noted_in_second = Some(record.transcript.elapsed().as_secs());
        }
    }

    /// Gives up the file, which is to go once the result is safe.
    pub fn take_file(&mut self) -> Option<AttemptFile> {
        self.file.take()
    }
}
