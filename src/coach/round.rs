//! One board being played: its session, its clock, and its place among the stored games.

use std::time::Duration;

use super::clock::Clock;
use super::first_try::Try;
use super::modes::RoundRules;
use super::stats::Standing;
use crate::core::effect::Effect;
use crate::core::puzzle::Refusal;
use crate::core::session::{Actor, Aid, Origin, Session};
use crate::methods::Method;
use crate::store::{Par, Record, Save, SaveId, Store, Transcript};

pub struct Round<P: Method> {
    session: Session<P>,
    terms: RoundRules<P>,
    pub clock: Clock,
    /// The game's own file, from the player's first move on.
    id: Option<SaveId>,
    /// The file that holds the game until then: a board that was dealt, or the save that it was
    /// continued from.
    predecessor: Option<SaveId>,
    has_changed: bool,
    own_try: Try,
    /// Whether anyone has moved, or the player has been helped, since the board was opened.
    is_touched: bool,
    /// Whether the board is worth a save even before the first move.
    was_asked_for: bool,
    /// The boards that were won before this one, on the same clock.
    legs: Option<Record>,
    filing: Option<RecordOutcome>,
}

/// What became of a finished game.
pub enum RecordOutcome {
    Ranked(Standing),
    Unranked,
    Lost,
    /// Practice is not recorded.
    Unrecorded,
}

impl<P: Method> Round<P> {
    /// The board on which a game merely opens. It does not displace the last unfinished game.
    pub fn opening(session: Session<P>, terms: RoundRules<P>) -> Self {
        Self {
            clock: Clock::Still(session.elapsed),
            own_try: Try::at(&session),
            is_touched: false,
            session,
            terms,
            id: None,
            has_changed: false,
            was_asked_for: false,
            predecessor: None,
            legs: None,
            filing: None,
        }
    }

    pub fn asked_for(session: Session<P>, terms: RoundRules<P>) -> Self {
        // In a race the next board is one key away.
        let is_worth_a_save = terms.race().is_none();
        Self {
            has_changed: is_worth_a_save,
            was_asked_for: is_worth_a_save,
            ..Self::opening(session, terms)
        }
    }

    /// With its first change the game gets a new file, since another process may be playing from
    /// the old one.
    pub fn continued(id: SaveId, session: Session<P>, terms: RoundRules<P>) -> Self {
        Self { predecessor: Some(id), ..Self::opening(session, terms) }
    }

    /// Makes this board the next of an event, of which `before` is the record so far.
    pub fn go_on_from(&mut self, before: Record, now: Duration) {
        self.session.aids.clone_from(&before.transcript.aids);
        self.session.elapsed = before.transcript.elapsed();
        self.clock = Clock::Running { since: now, shown_then: self.session.elapsed };
        self.legs = Some(before);
    }

    /// The same board from its start.
    pub fn again(&self) -> Self {
        let fresh = Session::new(self.session.start().clone(), self.session.origin());
        let mut round = Self::asked_for(fresh, self.terms.clone());
        if round.session.origin().is_dealt() {
            round.mark_as_retry();
        }
        round
    }

    pub fn mark_as_retry(&mut self) {
        self.terms.occasion.take_if(|it| it.race().is_none());
        self.take_aid(Aid::Retry);
    }

    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    /// Leaves a trace of this try, and looks for that of another.
    pub fn claim(&mut self, store: &mut Store) {
        let counts =
            self.is_touched && self.terms.drill.is_none() && self.session.origin() != Origin::Hand;
        if counts && self.own_try.is_found_out(&self.session, store) {
            self.take_aid(Aid::Retry);
        }
    }

    pub fn terms(&self) -> &RoundRules<P> {
        &self.terms
    }

    /// Whether a move has done what was asked: mostly, to put the board in order.
    pub fn is_won(&self) -> bool {
        match &self.terms.drill {
            Some(drill) if !drill.is_whole => {
                self.board().finished() > self.session.start().finished()
            }
            _ => self.session.is_won(),
        }
    }

    pub fn session(&self) -> &Session<P> {
        &self.session
    }

    pub fn board(&self) -> &P {
        self.session.board()
    }

    pub fn filing(&self) -> Option<&RecordOutcome> {
        self.filing.as_ref()
    }

    /// The file in which the game is kept.
    pub fn save_id(&self) -> Option<&SaveId> {
        self.id.as_ref().or(self.predecessor.as_ref())
    }

    /// Whether it stands as it was dealt or continued, so that nothing is lost by leaving it.
    pub fn is_fresh(&self) -> bool {
        self.session.is_untouched() || (self.id.is_none() && self.predecessor.is_some())
    }

    pub fn play(&mut self, mv: P::Move, by: Actor, now: Duration) -> Result<Effect, Refusal> {
        self.board().effect(mv)?;
        if by != Actor::Game {
            self.session.elapsed = self.clock.read(now);
        }
        let effect = self.session.play(mv, by)?;
        match by {
            // Free will alone does not make a game that was continued the latest.
            Actor::Game => self.has_changed |= self.id.is_some() || self.was_asked_for,
            Actor::Player | Actor::Solver => self.stamp(now),
        }
        Ok(effect)
    }

    /// Goes back or forth, as with [`Session::undo`] or [`Session::redo`].
    pub fn travel(
        &mut self,
        step: fn(&mut Session<P>) -> Vec<Effect>,
        now: Duration,
    ) -> Vec<Effect> {
        let effects = step(&mut self.session);
        if !effects.is_empty() {
            self.stamp(now);
        }
        effects
    }

    /// A race that was paused sets no record.
    pub fn pause(&mut self, paused: bool, now: Duration) {
        if paused && self.clock.is_running() && self.terms.race().is_some() {
            self.take_aid(Aid::Pause);
        }
        self.clock.pause(paused, now);
    }

    /// Whether a race has begun, and has no result yet.
    pub fn is_racing(&self) -> bool {
        self.terms.race().is_some()
            && self.filing.is_none()
            && (self.legs.is_some() || !self.session.is_untouched())
    }

    /// With those of the boards before it on the same clock.
    pub fn steps(&self) -> i64 {
        self.session.steps() + self.legs.as_ref().map_or(0, |it| it.steps.into())
    }

    pub fn take_aid(&mut self, aid: Aid) {
        self.has_changed |= self.session.aids.insert(aid);
        self.is_touched |= aid != Aid::Retry;
    }

    /// The first move starts the clock, and the last stops it.
    fn stamp(&mut self, now: Duration) {
        self.session.elapsed = self.clock.read(now);
        (self.has_changed, self.is_touched) = (true, true);
        if self.is_won() { self.clock.stop(now) } else { self.clock.start(now) }
    }

    /// Brings the save up to date. That of a game that is won stays until its record is written.
    pub fn keep(&mut self, store: &mut Store) {
        if !std::mem::take(&mut self.has_changed) || self.is_won() || self.terms.drill.is_some() {
            return;
        }
        let is_begun = self.id.is_some() || self.session.is_begun();
        let is_only_dealt = self.was_asked_for && self.session.is_untouched();
        let id = match () {
            () if self.board().is_solved() => return self.discard(store),
            () if is_begun => self.id.get_or_insert_with(|| SaveId::new(P::GAME)).clone(),
            () if is_only_dealt => self.predecessor.insert(SaveId::dealt(P::GAME)).clone(),
            () if self.session.is_untouched() => return,
            // Only the solver has played.
            () => return self.discard(store),
        };
        let mut transcript = Transcript::of(&self.session, self.terms.occasion);
        // A race cannot be taken up again, but its board can.
        if transcript.mode.take_if(|it| it.race().is_some()).is_some() {
            transcript.aids.insert(Aid::Pause);
        }
        let mut save = Save::of(id, &self.session, transcript);
        save.replaces = self.predecessor.clone().filter(|_| is_begun);
        if store.saves.keep(save) && is_begun {
            self.predecessor = None;
        }
    }

    /// The player turns to another board. One that was never played is not worth coming back to.
    pub fn set_aside(&mut self, store: &mut Store) {
        if self.session.is_untouched() { self.discard(store) } else { self.keep(store) }
    }

    pub fn discard(&mut self, store: &mut Store) {
        self.has_changed = false;
        self.id
            .take()
            .iter()
            .chain(&self.predecessor.take())
            .for_each(|id| store.saves.discard(id));
    }

    fn record(&self, par: Option<Par>) -> Record {
        let record = Record::of(&self.session, self.terms.occasion, par);
        self.legs.iter().cloned().fold(record, Record::after)
    }

    /// Ends a board that was won but has others after it, and returns the record so far. The race
    /// goes on meanwhile, so it can still be given up.
    pub fn end_leg(&mut self, store: &mut Store) -> Record {
        self.discard(store);
        self.record(None)
    }

    /// Records a race as not finished, if one is under way.
    pub fn give_up(&mut self, now: Duration, store: &mut Store) -> Option<Record> {
        let mut record = self.is_racing().then(|| Record { dnf: true, ..self.record(None) })?;
        record.transcript.milliseconds = self.clock.read(now).as_millis() as u64;
        store.records.add(&record);
        self.filing = Some(RecordOutcome::Unranked);
        self.clock.stop(now);
        Some(record)
    }

    /// Records the game, and returns the record. One that is undone and won again counts once.
    pub fn file(&mut self, par: Option<Par>, store: &mut Store) -> Option<Record> {
        let record = self.filing.is_none().then(|| self.record(par));
        self.filing = Some(record.as_ref().map_or(RecordOutcome::Unranked, |record| {
            if self.terms.drill.is_some() {
                return RecordOutcome::Unrecorded;
            }
            let standing = record.is_ranked().then(|| Standing::of(record, store.records.all()));
            match store.records.add(record) {
                true => standing.map_or(RecordOutcome::Unranked, RecordOutcome::Ranked),
                false => RecordOutcome::Lost,
            }
        }));
        self.discard(store);
        record
    }
}
