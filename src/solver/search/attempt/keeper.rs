//! When the checkpoint of a proof is read, written and removed.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::solver::tables::{Checkpoint, ProofState, Subject};
use crate::solver::{Tables, lock};

/// The waits between checkpoints double from the first to the longest, so that a proof that is
/// killed loses at most about half of its work.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct Keeper<'a> {
    tables: &'a Tables,
    subject: Subject,
    opened: Instant,
    next_due: Mutex<Instant>,
}

impl<'a> Keeper<'a> {
    /// Also returns the state in which an earlier process left this proof.
    pub fn open(tables: &'a Tables, subject: Subject) -> (Self, Option<ProofState>) {
        let state = tables.load_checkpoint(&subject);
        let opened = Instant::now();
        (Self { tables, subject, opened, next_due: Mutex::new(opened + FIRST_WAIT) }, state)
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= *lock(&self.next_due)
    }

    pub fn save(&self, state: &ProofState) {
        let checkpoint = Checkpoint { subject: self.subject.clone(), state: state.clone() };
        self.tables.store_checkpoint(&checkpoint);
        *lock(&self.next_due) = Instant::now() + self.opened.elapsed().min(LONGEST_WAIT);
    }

    pub fn discard(&self) {
        self.tables.remove_checkpoint(&self.subject);
    }
}
