//! One board being played: its session, its clock, and its place among the stored games.

use std::time::Duration;

use super::stats::Standing;
use crate::core::effect::Effect;
use crate::core::puzzle::{Puzzle, Refusal};
use crate::core::session::{Actor, Aid, Origin, Session};
use crate::store::{Par, Record, Save, SaveId, Store, Transcript};

pub struct Round<P: Puzzle> {
    session: Session<P>,
    id: SaveId,
    /// While the clock runs: when it was started, and what it showed then.
    clock: Option<(Duration, Duration)>,
    has_changed: bool,
    /// Whether the board is worth a save even before the first move.
    was_asked_for: bool,
    /// The save that this game was continued from, until the game has a file of its own.
    predecessor: Option<SaveId>,
    filing: Option<Filing>,
}

/// What became of a finished game.
pub enum Filing {
    Ranked(Standing),
    Unranked,
    Lost,
}

impl<P: Puzzle> Round<P> {
    /// The board on which a game merely opens. It does not displace the last unfinished game.
    pub fn opening(session: Session<P>) -> Self {
        Self {
            session,
            id: SaveId::new(P::GAME),
            clock: None,
            has_changed: false,
            was_asked_for: false,
            predecessor: None,
            filing: None,
        }
    }

    pub fn asked_for(session: Session<P>) -> Self {
        Self { has_changed: true, was_asked_for: true, ..Self::opening(session) }
    }

    /// The game gets a new file, since another process may be playing from the old one.
    pub fn continued(save: &Save) -> Self {
        let session = save.transcript.session().expect("a save is checked when it is read");
        Self { predecessor: Some(save.id.clone()), ..Self::asked_for(session) }
    }

    /// The same board from its start.
    pub fn again(&self) -> Self {
        let mut fresh = Session::new(self.session.start().clone(), self.session.origin());
        // Only with a board that was dealt is it an advantage to have seen it before.
        if matches!(fresh.origin(), Origin::Shuffle | Origin::Par(_)) {
            fresh.aids.insert(Aid::Retry);
        }
        Self::asked_for(fresh)
    }

    pub fn session(&self) -> &Session<P> {
        &self.session
    }

    pub fn board(&self) -> &P {
        self.session.board()
    }

    pub fn filing(&self) -> Option<&Filing> {
        self.filing.as_ref()
    }

    pub fn owns(&self, save: &Save) -> bool {
        save.id == self.id || self.predecessor.as_ref() == Some(&save.id)
    }

    pub fn time(&self, now: Duration) -> Duration {
        self.clock.map_or(self.session.elapsed, |(started, shown)| shown + (now - started))
    }

    /// When the clock next shows a new second.
    pub fn next_second(&self, now: Duration) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.time(now).subsec_nanos().into());
        self.clock.map(|_| now + (Duration::from_secs(1) - into_second))
    }

    pub fn play(&mut self, mv: P::Move, by: Actor, now: Duration) -> Result<Effect, Refusal> {
        let effect = self.session.play(mv, by)?;
        self.has_changed = true;
        if by != Actor::Game {
            self.stamp(now);
        }
        Ok(effect)
    }

    /// Undoes or redoes, with [`Session::undo`] or [`Session::redo`].
    pub fn travel(
        &mut self,
        step: fn(&mut Session<P>) -> Vec<Effect>,
        now: Duration,
    ) -> Vec<Effect> {
        let effects = step(&mut self.session);
        if !effects.is_empty() {
            self.has_changed = true;
            self.stamp(now);
        }
        effects
    }

    pub fn take_aid(&mut self, aid: Aid) {
        self.has_changed |= self.session.aids.insert(aid);
    }

    /// The first move starts the clock, and the last stops it.
    fn stamp(&mut self, now: Duration) {
        self.session.elapsed = self.time(now);
        self.clock = (!self.session.is_won()).then_some((now, self.session.elapsed));
    }

    /// Brings the save up to date.
    pub fn keep(&mut self, store: &mut Store) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        if self.board().is_solved() {
            // The save of a game that is won stays until its record has been written.
            if !self.session.is_won() {
                self.discard(store);
            }
            return;
        }
        if self.was_asked_for || !self.session.is_untouched() {
            let transcript = Transcript::of(&self.session);
            let save = Save { id: self.id.clone(), transcript, steps: self.session.steps() };
            if store.saves.keep(save) {
                self.predecessor.take().iter().for_each(|id| store.saves.discard(id));
            }
        }
    }

    /// The player turns to another board. One that was never played is not worth coming back to.
    pub fn set_aside(&mut self, store: &mut Store) {
        if self.session.is_untouched() { self.discard(store) } else { self.keep(store) }
    }

    fn discard(&mut self, store: &mut Store) {
        self.has_changed = false;
        store.saves.discard(&self.id);
        self.predecessor.take().iter().for_each(|id| store.saves.discard(id));
    }

    /// Records the game, and returns the record. One that is undone and won again counts once.
    pub fn file(&mut self, par: Option<Par>, store: &mut Store) -> Option<Record> {
        let record = self.filing.is_none().then(|| Record::of(&self.session, par));
        self.filing = Some(record.as_ref().map_or(Filing::Unranked, |record| {
            let standing = record.is_ranked().then(|| Standing::of(record, &store.records.all()));
            match store.records.add(record) {
                true => standing.map_or(Filing::Unranked, Filing::Ranked),
                false => Filing::Lost,
            }
        }));
        self.discard(store);
        record
    }
}
