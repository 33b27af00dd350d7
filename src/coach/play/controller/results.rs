//! Filing what was won or given up.

use super::Controller;
use super::turn::Turn;
use crate::coach::play::action::Outcome;
use crate::coach::play::phase::{DealtAs, Phase};
use crate::core::play::Origin;
use crate::store::Record;

impl Turn<'_> {
    /// Records a race that is under way as a DNF, and returns whether there was one.
    pub(super) fn abandon_race(&mut self) -> bool {
        let Some(dnf) = self.game.round.abandon_race(self.now, self.store) else { return false };
        self.game.scoreboard.add(&dnf, self.store);
        true
    }

    pub(super) fn file_win_if_ready(&mut self) {
        let Phase::Filing { until } = self.game.phase else { return };
        let round = &self.game.round;
        // A race waits for nothing.
        let needs_par = round.session().origin() != Origin::Hand && !round.rules().is_timed();
        if !needs_par || self.game.assistant.adviser.par().is_some() || self.now >= until {
            self.file_win();
        }
    }

    pub(super) fn file_win(&mut self) {
        let Controller { plan, round, .. } = &mut *self.game;
        if round.is_racing()
            && let Some(deal) = plan.deal_next_leg(round.session(), round.rules())
        {
            let record = round.file_leg(self.store);
            self.hear_purpose(&record);
            self.take_deal(deal, DealtAs::Leg);
            return;
        }

        let session = self.game.round.session();
        let is_real_board = session.origin() != Origin::Hand;
        let is_earned = is_real_board && session.solver_steps() == 0;
        self.game.assistant.adviser.conclude(session);
        let par = if is_real_board { self.game.assistant.adviser.par() } else { None };
        if let Some(record) = self.game.round.file_win(par, self.store) {
            self.hear_purpose(&record);
            if self.game.round.rules().is_timed() {
                self.game.scoreboard.add(&record, self.store);
            }
        }
        self.settle_task(true);
        self.game.phase = Phase::Won;
        self.outcomes.push(Outcome::Won { is_earned });
    }

    fn hear_purpose(&mut self, record: &Record) {
        let round = &self.game.round;
        self.game.after_win =
            round.rules().purpose.after_win(record, round.session().rules(), self.store);
    }

    pub(super) fn strike(&mut self) {
        if let Err(cause) = self.game.scoreboard.strike_last(self.store) {
            self.say(&cause);
        }
    }
}
