//! The record of a round that has ended.

use jiff::Timestamp;

use std::time::Duration;

use super::{Engagement, Round, Unsaved};
use crate::coach::play::attempt::Attempt;
use crate::coach::results::{RecordOutcome, Standing};
use crate::core::play::{Aid, Par};
use crate::store::{Filing, Record, Store, Transcript};

impl Round {
    /// Records a try for the fewest moves that has ended without a solution.
    pub fn file_no_solution(&mut self, store: &mut Store) {
        let record = Some(Record { dnf: true, ..self.record(None) });
        store.file(Filing { record, saves: self.slot.take_files(), ..Filing::default() });
        self.unsaved = Unsaved::Nothing;
        self.outcome = Some(RecordOutcome::Unranked);
    }

    fn record_of_board(&self, par: Option<Par>) -> Record {
        Record {
            transcript: Transcript { mode: self.rules.tag(), ..self.transcript() },
            finished: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            size: self.session.rules().size(),
            steps: self.session.own_steps(),
            par,
            shortcut: self.board().took_shortcut(),
            dnf: false,
            legs: Vec::new(),
            attempt: None,
            // The clock of the memorising stands from the first move on.
            memorising: self.time_memorising(Duration::ZERO).map(|time| time.as_millis() as u64),
            is_struck: false,
        }
    }

    /// The record of the game, with all the boards of its event.
    pub(super) fn record(&self, par: Option<Par>) -> Record {
        let of_board = self.record_of_board(par);
        match &self.attempt {
            Some(attempt) => attempt.whole(of_board),
            None => of_board,
        }
    }

    /// Records a timed solve that is under way as not finished, and returns that record.
    pub fn abandon_race(&mut self, now: Duration, store: &mut Store) -> Option<Record> {
        if !self.is_racing() {
            return None;
        }
        self.clock.stop(now);
        let mut dnf = Record { dnf: true, ..self.record(None) };
        dnf.transcript.milliseconds = self.clock.read(now).as_millis() as u64;
        let attempt = self.attempt.as_mut().and_then(Attempt::take_file);
        store.file(Filing { record: Some(dnf.clone()), attempt, ..Filing::default() });
        self.outcome = Some(RecordOutcome::Unranked);
        Some(dnf)
    }

    /// What is to be filed for the win of this board, but for the record. The game is saved first,
    /// so that it stays until all of that is safe.
    fn filing_of_win(&mut self, store: &mut Store) -> Filing {
        if self.first_try.was_known(&self.transcript(), store) {
            self.take_aid(Aid::Retry);
        }
        self.keep(store);
        Filing {
            achievement: self.rules.purpose.achievement(&self.record_of_board(None)),
            trace: if self.rules.records() {
                self.first_try.take_trace_of_win(store)
            } else {
                None
            },
            saves: self.slot.take_files(),
            ..Filing::default()
        }
    }

    /// Files a board that was won but has others after it, and returns its own record. The race
    /// goes on, so it can still be given up.
    pub fn file_leg(&mut self, store: &mut Store) -> Record {
        let filing = self.filing_of_win(store);
        store.file(filing);
        self.record_of_board(None)
    }

    /// Files the game that was won, and returns its record. One that is undone and won again
    /// counts once, and then has none.
    pub fn file_win(&mut self, par: Option<Par>, store: &mut Store) -> Option<Record> {
        if self.outcome.is_some() {
            self.outcome = Some(RecordOutcome::Unranked);
            self.unsaved = Unsaved::Nothing;
            self.slot.discard(store);
            return None;
        }
        if let Some(fewest) = &mut self.fewest {
            fewest.is_over = true;
        }
        let was_saved_as_won = self.engagement == Engagement::Untouched;
        let mut filing = self.filing_of_win(store);
        let record = self.record(par);
        if !self.rules.records() || (was_saved_as_won && has_record_of(&record, store)) {
            store.file(filing);
            self.outcome = Some(RecordOutcome::Unrecorded);
            return Some(record);
        }

        let outcome = match Standing::of(&record, store.records.all()) {
            Some(standing) => RecordOutcome::Ranked(standing),
            None => RecordOutcome::Unranked,
        };
        self.note_attempt(&record, store);
        filing.attempt = self.attempt.as_mut().and_then(Attempt::take_file);
        filing.record = Some(record.clone());
        let is_safe = store.file(filing);
        self.outcome = Some(if is_safe { outcome } else { RecordOutcome::Waiting });
        Some(record)
    }
}

/// Whether this very game is in the records. A save outlives its record if a later write fails.
fn has_record_of(record: &Record, store: &mut Store) -> bool {
    let mut records = store.records.all().iter();
    records.any(|other| !other.dnf && other.transcript.is_same_game(&record.transcript))
}
