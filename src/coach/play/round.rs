//! One board being played: its session, its clock, what it counts for, and what is stored of it.

use std::time::Duration;

use jiff::Timestamp;

use super::attempt::Attempt;
use super::clock::Clock;
use super::first_try::FirstTry;
use super::round_rules::RoundRules;
use super::save_slot::SaveSlot;
use super::seed::Seed;
use crate::coach::fewest::FewestTry;
use crate::coach::modes::{Purpose, daily};
use crate::coach::results::{RecordOutcome, Standing};
use crate::coach::transcripts;
use crate::coach::unfinished::Unfinished;
use crate::core::effect::Effect;
use crate::core::play::{Actor, Aid, Origin, Par};
use crate::core::puzzle::Refusal;
use crate::engine::{AnyBoard, MoveId, Session};
use crate::store::{Achievement, Filing, Race, Record, SaveId, Store, Transcript};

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

    /// Records a try for the fewest moves that has ended without a solution.
    pub fn file_no_solution(&mut self, store: &mut Store) {
        let record = Some(Record { dnf: true, ..self.record(None) });
        store.file(Filing { record, saves: self.slot.take_files(), ..Filing::default() });
        self.unsaved = Unsaved::Nothing;
        self.outcome = Some(RecordOutcome::Unranked);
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

    fn note_attempt(&mut self, record: &Record, store: &Store) {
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

    fn transcript(&self) -> Transcript {
        Transcript { seed: self.seed.map(Seed::number), ..transcripts::write(&self.session) }
    }

    /// A timed solve cannot be taken up again, but its board can, as one that was paused.
    fn as_saved(&self) -> Transcript {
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
    fn record(&self, par: Option<Par>) -> Record {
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
