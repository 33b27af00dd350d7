//! One board being played: its session, its clock, what it counts for, and what is stored of it.

mod filing;
mod keeping;

use std::time::Duration;

use super::attempt::Attempt;
use super::clock::Clock;
use super::first_try::FirstTry;
use super::round_rules::RoundRules;
use super::save_slot::SaveSlot;
use super::seed::Seed;
use crate::coach::fewest::FewestTry;
use crate::coach::modes::Purpose;
use crate::coach::results::RecordOutcome;
use crate::coach::transcripts;
use crate::coach::unfinished::Unfinished;
use crate::core::effect::Effect;
use crate::core::play::{Actor, Aid, Origin};
use crate::core::puzzle::Refusal;
use crate::engine::{AnyBoard, MoveId, Session};
use crate::store::{Race, SaveId, Store, Transcript};

pub struct Round {
    session: Session,
    rules: RoundRules,
    seed: Option<Seed>,
    clock: Clock,
    /// For a blindfold, the time for which the board was seen before the first move.
    memorising: Option<Clock>,
    fewest: Option<FewestTry>,
    slot: SaveSlot,
    first_try: FirstTry,
    /// A round that is timed has one.
    attempt: Option<Attempt>,
    /// Whether the board is worth a save even before the first move.
    was_asked_for: bool,
    unsaved: Unsaved,
    engagement: Engagement,
    /// What became of the result, once it is filed.
    outcome: Option<RecordOutcome>,
}

/// How far the save is behind the session.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    #[default]
    Nothing,
    /// The player has only made more moves.
    Moves,
    Anything,
}

/// How far the player has taken up a round since it was opened.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Engagement {
    Untouched,
    /// Someone has moved or the player was helped, and the store is yet to hear of it.
    JustTouched,
    Touched,
}

impl Round {
    /// A round that does not displace the last unfinished game until it is begun.
    pub fn new(mut session: Session, seed: Option<Seed>, mut rules: RoundRules) -> Self {
        if session.origin() == Origin::Hand {
            rules = RoundRules::default();
        }
        if let Purpose::DailyAgain(_) = rules.purpose {
            session.aids.insert(Aid::Retry);
        }
        let transcript =
            Transcript { seed: seed.map(Seed::number), ..transcripts::write(&session) };
        Self {
            // Thinking counts against a time limit, so that clock runs from the first tick.
            clock: if rules.is_for_fewest() {
                Clock::Paused(session.elapsed)
            } else {
                Clock::Still(session.elapsed)
            },
            memorising: rules.hides_labels().then_some(Clock::Paused(Duration::ZERO)),
            fewest: rules.is_for_fewest().then(|| FewestTry::new(rules.time_limit)),
            slot: SaveSlot::default(),
            first_try: FirstTry::new(&session, &transcript, seed),
            attempt: rules.is_timed().then(Attempt::new),
            was_asked_for: false,
            unsaved: Unsaved::Nothing,
            engagement: Engagement::Untouched,
            outcome: None,
            session,
            seed,
            rules,
        }
    }

    /// The same round, as one that the player asked for, and that is therefore saved at once.
    pub fn asked_for(mut self) -> Self {
        // In a race the next board is one key away.
        self.was_asked_for = !self.rules.is_timed();
        if self.was_asked_for {
            self.unsaved = Unsaved::Anything;
        }
        self
    }

    pub fn continued(save: Unfinished, store: &mut Store) -> Self {
        let purpose = Purpose::of_save(&save, store);
        let race = save.fewest.as_ref().map(|_| Race::Fewest);
        let time_limit = save.fewest.as_ref().and_then(|fewest| fewest.limit);
        let rules = RoundRules { purpose, race, time_limit, legs_won: 0 };
        let seed = save.seed.map(Seed::Chosen);
        let mut round = Self::new(save.session, seed, rules);
        round.slot = SaveSlot::continuing(save.id);
        round.fewest = save.fewest;
        if round.fewest.is_some() {
            // Its traces tell one state from the next by the time, which must therefore differ.
            round.clock = Clock::Paused(round.session.elapsed + Duration::from_millis(1));
        }
        round.first_try = FirstTry::new(&round.session, &round.as_saved(), seed);
        round
    }

    /// The same board from its start.
    pub fn again(&self) -> Self {
        let mut session = Session::new(self.session.start().clone(), self.session.origin());
        if session.origin().is_dealt() {
            session.aids.insert(Aid::Retry);
        }
        let rules = RoundRules { purpose: self.rules.purpose.again(), ..self.rules.clone() };
        Self::new(session, self.seed, rules).asked_for()
    }

    /// Makes this board the next of the event in which `won` was the last, on the same clock.
    pub fn follow(&mut self, won: &mut Self, now: Duration) {
        let so_far = won.record(None);
        self.attempt = won.attempt.take().map(|attempt| attempt.on_next_leg(so_far));
        self.session.aids.clone_from(&won.session.aids);
        self.session.elapsed = won.session.elapsed;
        self.clock = Clock::Running { since: now, shown_then: self.session.elapsed };
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn board(&self) -> &AnyBoard {
        self.session.board()
    }

    pub fn rules(&self) -> &RoundRules {
        &self.rules
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn outcome(&self) -> Option<&RecordOutcome> {
        self.outcome.as_ref()
    }

    /// The file in which the game is kept.
    pub fn save_id(&self) -> Option<&SaveId> {
        self.slot.id()
    }

    /// Whether a move has done what was asked: mostly, to put the board in order.
    pub fn is_won(&self) -> bool {
        if self.open_fewest().is_some() {
            self.session.is_won() && self.session.solver_steps() > 0
        } else if self.rules.ends_with_a_stage() {
            self.board().finished() > self.session.start().finished()
        } else {
            self.session.is_won()
        }
    }

    /// The try for the fewest moves, until that is over.
    pub fn open_fewest(&self) -> Option<&FewestTry> {
        self.fewest.as_ref().filter(|fewest| !fewest.is_over)
    }

    pub fn time_memorising(&self, now: Duration) -> Option<Duration> {
        self.memorising.map(|clock| clock.read(now))
    }

    /// The boards that came before this one on the same clock.
    pub fn legs(&self) -> Vec<&Transcript> {
        let so_far = self.attempt.as_ref().and_then(|attempt| attempt.legs.as_ref());
        so_far.map_or_else(Vec::new, |record| record.boards().collect())
    }

    /// Whether it stands as it was dealt or continued, so that nothing is lost by leaving it.
    pub fn is_fresh(&self) -> bool {
        self.session.is_untouched() || self.slot.is_as_found()
    }

    /// Whether a timed solve has begun, and has no result yet.
    pub fn is_racing(&self) -> bool {
        let Some(attempt) = &self.attempt else { return false };
        self.outcome.is_none() && (attempt.legs.is_some() || !self.session.is_untouched())
    }

    /// Whether the pieces are to look alike. A hint would name them, so it ends the blindfold.
    pub fn is_blindfolded(&self) -> bool {
        let aids = &self.session.aids;
        let was_shown = aids.contains(&Aid::Hint) || aids.contains(&Aid::Explain);
        self.rules.hides_labels() && self.is_racing() && !self.is_won() && !was_shown
    }

    /// The STEPS counter, with those of the boards before this one on the same clock.
    pub fn steps(&self) -> i64 {
        let legs = self.attempt.as_ref().and_then(|attempt| attempt.legs.as_ref());
        self.session.steps() + legs.map_or(0, |so_far| i64::from(so_far.steps))
    }

    pub fn play(&mut self, mv: MoveId, by: Actor, now: Duration) -> Result<Effect, Refusal> {
        if by == Actor::Game {
            // Free will alone does not make a game that was continued the latest.
            if self.slot.has_own_file() || self.was_asked_for {
                self.unsaved = Unsaved::Anything;
            }
            return self.session.play(mv, by);
        }
        let only_grows =
            by == Actor::Player && self.session.undone().is_empty() && self.fewest.is_none();
        let effect = self.session.play_at(mv, by, self.clock.read(now))?;
        self.unsaved =
            self.unsaved.max(if only_grows { Unsaved::Moves } else { Unsaved::Anything });
        self.note_move(now);
        Ok(effect)
    }

    /// Goes back or forth, as with [`Session::undo`]. Returns what that did to the board.
    pub fn travel(
        &mut self,
        step: impl FnOnce(&mut Session) -> Vec<Effect>,
        now: Duration,
    ) -> Vec<Effect> {
        let effects = step(&mut self.session);
        if self.open_fewest().is_some() {
            self.session.aids.remove(&Aid::Undo);
        }
        if !effects.is_empty() {
            self.unsaved = Unsaved::Anything;
            self.note_move(now);
        }
        effects
    }

    /// The first move starts the clock, and the last stops it.
    fn note_move(&mut self, now: Duration) {
        self.session.elapsed = self.clock.read(now);
        self.touch();
        if let Some(memorising) = &mut self.memorising {
            memorising.stop(now);
        }
        if let Some(fewest) = &mut self.fewest {
            fewest.consider(&self.session);
        }
        if self.is_won() {
            self.clock.stop(now);
        } else {
            self.clock.start(now);
        }
    }

    /// A try for the fewest moves is saved as its clock runs, and not only as its pieces move.
    pub fn note_time(&mut self, now: Duration, precision: Duration) {
        let elapsed = self.clock.read(now);
        if self.open_fewest().is_none() || elapsed < self.session.elapsed + precision {
            return;
        }
        self.session.elapsed = elapsed;
        // Looking at a board that one can deal again is a try at it.
        if self.is_foreseeable_fewest() {
            self.touch();
        }
        if self.slot.id().is_some() || self.engagement != Engagement::Untouched {
            self.unsaved = Unsaved::Anything;
        }
    }

    fn is_foreseeable_fewest(&self) -> bool {
        self.open_fewest().is_some() && self.seed.is_some_and(|seed| !seed.is_chance())
    }

    /// Marks the present position, in a try for the fewest moves.
    pub fn mark(&mut self) {
        if let Some(fewest) = &mut self.fewest {
            fewest.mark = Some(self.session.way());
            self.unsaved = Unsaved::Anything;
        }
    }

    /// Ends a try for the fewest moves on its best solution. Returns what that did to the board.
    pub fn hand_in(&mut self, now: Duration) -> Vec<Effect> {
        let Some(fewest) = &mut self.fewest else { return Vec::new() };
        fewest.is_over = true;
        self.clock.stop(now);
        self.session.elapsed = self.clock.read(now).min(fewest.limit.unwrap_or(Duration::MAX));
        self.clock = Clock::Still(self.session.elapsed);
        let effects = fewest.best.as_ref().map(|best| self.session.follow(best));
        self.unsaved = Unsaved::Anything;
        self.touch();
        effects.unwrap_or_default()
    }

    fn touch(&mut self) {
        if self.engagement == Engagement::Untouched {
            self.engagement = Engagement::JustTouched;
        }
    }

    pub fn take_aid(&mut self, aid: Aid) {
        if self.session.aids.insert(aid) {
            self.unsaved = Unsaved::Anything;
        }
        self.touch();
    }

    /// Stops the clock. A timed solve that was paused sets no record.
    pub fn pause(&mut self, now: Duration) {
        if self.clock.is_running() && self.rules.is_timed() {
            self.take_aid(Aid::Pause);
        }
        self.clock.pause(now);
        if let Some(memorising) = &mut self.memorising {
            memorising.pause(now);
        }
    }

    pub fn resume(&mut self, now: Duration) {
        self.clock.resume(now);
        if let Some(memorising) = &mut self.memorising {
            memorising.resume(now);
        }
    }
}
