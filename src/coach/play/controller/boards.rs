//! From one board to the next, and out of the game.

use std::time::Duration;

use super::turn::Turn;
use crate::coach::modes::{AfterWin, Next, daily};
use crate::coach::play::action::{Notice, Outcome};
use crate::coach::play::assistant::{Asked, Assistant};
use crate::coach::play::phase::{DealtAs, PendingDeal, Phase};
use crate::coach::play::plan::{Deal, GamePlan, Source, Supply};
use crate::coach::play::round::Round;
use crate::coach::train::Trainer;
use crate::coach::unfinished::{self, Unfinished};
use crate::core::play::{Aid, Level};
use crate::engine::{self, MenuEntry, Session};

impl Turn<'_> {
    pub(super) fn next_board(&mut self) {
        self.settle_task(false);
        let has_given_up = self.abandon_race();
        if has_given_up {
            self.game.round.throw_away(self.store);
        }
        let awaits_first = matches!(&self.game.phase, Phase::Dealing(pending) if pending.occasion == DealtAs::First);
        let occasion = if has_given_up || awaits_first { DealtAs::First } else { DealtAs::Next };
        let deal = self.game.plan.deal(self.store);
        self.take_deal(deal, occasion);
    }

    pub(super) fn go_on(&mut self) {
        match self.game.after_win.next {
            // A race asks nothing, and keeps to its boards.
            _ if self.game.round.rules().is_timed() => self.next_board(),
            Next::Board => self.next_board(),
            Next::Back => self.outcomes.push(Outcome::Leave),
            Next::Level(level) => self.choose_level(level),
            Next::Training(game) => {
                self.game.plan = GamePlan::training(Trainer::new(Some(game)));
                self.next_board();
            }
            Next::Daily(game) => {
                self.game.plan = GamePlan::daily(game, daily::today());
                self.next_board();
            }
        }
    }

    pub(super) fn choose_level(&mut self, level: Level) {
        self.game.plan.source = Source::Level(level);
        self.game.plan.remember(self.store);
        self.next_board();
    }

    pub(super) fn open(&mut self, text: &str) {
        let session = self.game.round.session();
        let solution_of = |board| engine::read_solution(board, text).map(Ok);
        let solve = engine::read_link(session.rules(), text)
            .or_else(|| solution_of(session.start()))
            .or_else(|| solution_of(session.board()));
        match solve {
            Some(Ok(solve)) => self.review(solve),
            Some(Err(cause)) => self.notify(Notice::NoBoard(cause)),
            None => self.open_board(text),
        }
    }

    /// A review shows the best moves, so one of the board in play is help with it.
    fn review(&mut self, solve: Session) {
        let round = &self.game.round;
        let is_of_this_board = [round.session().start(), round.board()].contains(&solve.start());
        if is_of_this_board && !round.is_won() {
            self.settle_task(false);
            self.game.round.take_aid(Aid::Hint);
        }
        self.game.round.pause(self.now);
        self.outcomes.push(Outcome::Review(Box::new(solve)));
    }

    fn open_board(&mut self, text: &str) {
        match self.plan_for_text(text) {
            Ok(plan) => {
                self.game.plan = plan;
                self.next_board();
            }
            Err(cause) => self.notify(Notice::NoBoard(cause)),
        }
    }

    /// The same race, on the board that a text gives.
    fn plan_for_text(&self, text: &str) -> Result<GamePlan, String> {
        let rules = self.game.round.session().rules();
        let read = engine::read_board(rules.game(), &rules.to_variant(), text);
        let board = read.map_err(|bad| bad.to_string())?;
        let plan =
            GamePlan { rules: board.rules(), source: Source::Given(board), ..self.game.plan };
        plan.check().map_err(|bad| bad.to_string())?;
        Ok(plan)
    }

    pub(super) fn retry(&mut self) {
        const AT_THE_START: &str = "This is the start of the board already.";
        if self.game.round.open_fewest().is_some() {
            self.travel(|session| session.go_to(0), AT_THE_START);
        } else if self.game.round.session().is_untouched() {
            self.say(AT_THE_START);
        } else if !self.game.round.rules().can_retry() {
            self.say("An event of several boards cannot be tried again.");
        } else {
            self.abandon_race();
            self.begin(self.game.round.again());
        }
    }

    pub(super) fn take_deal(&mut self, deal: Deal, occasion: DealtAs) {
        let Deal { board, seed, rules } = deal;
        match board {
            Supply::Ready(session) => self.begin_dealt(Round::new(*session, seed, rules), occasion),
            Supply::ToOrder(order) => {
                self.game.phase = Phase::Dealing(PendingDeal { order, seed, rules, occasion });
            }
        }
    }

    pub(super) fn begin_dealt(&mut self, mut round: Round, occasion: DealtAs) {
        match occasion {
            DealtAs::First => {}
            DealtAs::Next => round = round.asked_for(),
            DealtAs::Leg => round.follow(&mut self.game.round, self.now),
        }
        self.begin(round);
    }

    pub(super) fn begin(&mut self, round: Round) {
        let to_share = self.game.line_to_share();
        self.game.shared.extend(to_share);
        let mut last = std::mem::replace(&mut self.game.round, round);
        last.set_aside(self.store);

        let round = &self.game.round;
        let fresh = Assistant::new(round, self.game.player.numerals);
        let last_assistant = std::mem::replace(&mut self.game.assistant, fresh);
        let has_same_par = last.session().start() == round.session().start()
            && last.rules().purpose.par() == round.rules().purpose.par();
        if has_same_par {
            self.game.assistant.adviser = last_assistant.adviser;
        }
        self.game.after_win = AfterWin::default();
        self.game.phase = Phase::Playing;
        self.outcomes.push(Outcome::NewBoard);
        self.settle_in();
    }

    pub(super) fn settle_in(&mut self) {
        // A game that was won but could not be filed has stayed among the saves.
        self.note_change_of_board();
        self.game.round.keep(self.store);
        if self.game.round.rules().race.is_none() && self.game.round.rules().records() {
            self.game.offer = self.find_offer();
        }
    }

    /// A game of this very kind comes first, and then one of its family.
    fn find_offer(&mut self) -> Option<Unfinished> {
        let game = self.game.plan.rules.game();
        let present = self.game.round.save_id();
        let of_this_kind = unfinished::other_than(self.store, &[game], present);
        match MenuEntry::of(game) {
            family @ MenuEntry::Family(_) if of_this_kind.is_none() => {
                unfinished::other_than(self.store, &family.games(), present)
            }
            _ => of_this_kind,
        }
    }

    pub(super) fn continue_offer(&mut self) {
        // Another process may have played on since the offer was made.
        self.game.offer = None;
        match self.find_offer() {
            Some(save) => {
                self.game.round.set_aside(self.store);
                self.outcomes.push(Outcome::Switch(Box::new(save)));
            }
            None => self.say("There is no unfinished game to continue."),
        }
    }

    pub(super) fn stop(&mut self) {
        let round = &self.game.round;
        let assistant = &mut self.game.assistant;
        let is_explaining = assistant.asked == Asked::Explanation && !round.is_won();
        match &self.game.phase {
            Phase::Playing if assistant.awaits_hint(round) || is_explaining => {
                assistant.asked = Asked::Nothing;
            }
            // Neither the first board nor a leg of a race has a round before it to go back to.
            Phase::Dealing(pending) if pending.occasion != DealtAs::Next => {
                self.outcomes.push(Outcome::Leave);
            }
            Phase::Playing => self.outcomes.push(Outcome::Leave),
            Phase::Searching | Phase::Solving(_) => {
                self.game.phase = Phase::Playing;
                self.say("The solver has stopped. Your move.");
            }
            Phase::Dealing(_) | Phase::Judging { .. } | Phase::Filing { .. } | Phase::Won => {
                self.game.phase = Phase::Playing
            }
        }
    }

    pub(super) fn close(&mut self) {
        if let Phase::Filing { .. } = self.game.phase {
            self.file_win();
        }
        self.abandon_race();
        self.game.round.note_time(self.now, Duration::from_millis(1));
        self.game.round.claim(self.store);
        self.game.round.keep(self.store);
        self.store.sync_saves();
    }
}
