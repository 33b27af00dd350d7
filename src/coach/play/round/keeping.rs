//! What is stored of a round while it is played: its traces, its save and its attempt.

use super::{Engagement, Round, Unsaved};
use crate::coach::modes::{Purpose, daily};
use crate::coach::play::seed::Seed;
use crate::coach::transcripts;
use crate::core::play::Aid;
use crate::store::{Achievement, Record, Store, Transcript};

impl Round {
    /// Leaves the traces of this try, and finds out whether it is the first.
    pub fn claim(&mut self, store: &mut Store) {
        if self.engagement == Engagement::Untouched || !self.rules.records() {
            return;
        }
        if self.engagement == Engagement::JustTouched {
            self.engagement = Engagement::Touched;
            self.claim_the_day(store);
        }
        if self.first_try.note_play(&self.session, store) {
            self.take_aid(Aid::Retry);
        }
    }

    /// Spends the one try at a daily board, unless another game has done so since the deal.
    fn claim_the_day(&mut self, store: &mut Store) {
        let Purpose::Daily(date) = self.rules.purpose else { return };
        let game = self.session.rules().game();
        let is_continued = self.slot.id().is_some();
        if !daily::is_begun(&store.progress(), date, game) {
            store.achieve(Achievement::DailyBegun { game, date });
        } else if !is_continued {
            self.rules.purpose = Purpose::DailyAgain(date);
            self.take_aid(Aid::Retry);
        }
    }

    /// Whether the round holds a try that must not be lost, even if no move has been made.
    fn holds_only_try(&self) -> bool {
        let is_spent = self.engagement != Engagement::Untouched || self.slot.id().is_some();
        (self.rules.is_only_try() || self.is_foreseeable_fewest()) && is_spent
    }

    /// Brings up to date what a killed program would leave behind.
    pub fn keep(&mut self, store: &mut Store) {
        self.keep_attempt(store);
        let unsaved = std::mem::take(&mut self.unsaved);
        if unsaved == Unsaved::Nothing || !self.rules.records() {
            return;
        }
        if unsaved == Unsaved::Moves && self.slot.extend(&self.session, store) {
            return;
        }
        let is_begun = self.slot.has_own_file() || self.session.is_begun() || self.holds_only_try();
        let is_back_at_a_solved_start = self.board().is_solved() && self.session.moves().is_empty();
        if is_back_at_a_solved_start {
            self.slot.discard(store);
        } else if is_begun {
            self.slot.keep_begun(self.as_saved(), self.session.moves().len(), store);
        } else if !self.session.is_untouched() {
            // Only the solver has played.
            self.slot.discard(store);
        } else if self.was_asked_for {
            self.slot.keep_dealt(self.as_saved(), store);
        }
    }

    fn keep_attempt(&mut self, store: &Store) {
        let second = self.session.elapsed.as_secs();
        let is_due = self.attempt.as_ref().is_some_and(|attempt| attempt.is_due_a_note(second));
        if is_due && self.is_racing() {
            self.note_attempt(&Record { dnf: true, ..self.record(None) }, store);
        }
    }

    pub(super) fn note_attempt(&mut self, record: &Record, store: &Store) {
        if let Some(attempt) = &mut self.attempt {
            attempt.note(record, store);
        }
    }

    /// The player turns to another board. One that was never played is not worth coming back to.
    pub fn set_aside(&mut self, store: &mut Store) {
        if self.session.is_untouched() {
            self.throw_away(store);
        } else {
            self.keep(store);
        }
    }

    /// Removes the save, unless it holds the only try at its board.
    pub fn throw_away(&mut self, store: &mut Store) {
        if self.holds_only_try() {
            self.keep(store);
        } else {
            self.unsaved = Unsaved::Nothing;
            self.slot.discard(store);
        }
    }

    pub(super) fn transcript(&self) -> Transcript {
        Transcript { seed: self.seed.map(Seed::number), ..transcripts::write(&self.session) }
    }

    /// A timed solve cannot be taken up again, but its board can, as one that was paused.
    pub(super) fn as_saved(&self) -> Transcript {
        let mut transcript = Transcript { mode: self.rules.purpose.tag(), ..self.transcript() };
        transcript.lesson = self.rules.purpose.lesson().map(|lesson| lesson.text.key.to_owned());
        if self.rules.is_timed() {
            transcript.aids.insert(Aid::Pause);
        }
        // One that is handed in stays a try until its record is safe.
        if let Some(fewest) = self.fewest.as_ref().filter(|_| self.outcome.is_none()) {
            transcript.mode = self.rules.tag();
            transcript.fewest = Some(fewest.write(&self.session));
        }
        transcript
    }
}
