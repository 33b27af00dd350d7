//! The try for the fewest moves: its mark, and its end.

use super::turn::Turn;
use crate::coach::play::action::Outcome;
use crate::coach::play::phase::Phase;
use crate::core::play::Actor;

impl Turn<'_> {
    pub(super) fn mark(&mut self) {
        self.game.round.mark();
        self.say(&format!("Marked, at step {}.", self.game.round.steps()));
    }

    pub(super) fn go_to_mark(&mut self) {
        match self.game.round.open_fewest().and_then(|fewest| fewest.mark.clone()) {
            Some(way) => {
                self.travel(|session| session.follow(&way), "This is the marked position.")
            }
            None => self.say("No position is marked yet."),
        }
    }

    pub(super) fn hand_in(&mut self) {
        if self.game.round.open_fewest().is_some_and(|fewest| fewest.best.is_none()) {
            self.say("There is no solution to hand in yet.");
        } else {
            self.end_try();
        }
    }

    /// Returns whether the time ran out just now.
    pub(super) fn end_try_if_out_of_time(&mut self) -> bool {
        let round = &self.game.round;
        let is_out_of_time = round
            .open_fewest()
            .is_some_and(|fewest| fewest.is_out_of_time(round.clock().read(self.now)));
        let is_on_this_board = !matches!(self.game.phase, Phase::Dealing(_) | Phase::Filing { .. });
        if is_out_of_time && is_on_this_board {
            self.end_try();
        }
        is_out_of_time && is_on_this_board
    }

    fn end_try(&mut self) {
        let effects = self.game.round.hand_in(self.now);
        self.game.round.claim(self.store);
        self.report(effects, Actor::Player);
        if !self.game.round.is_won() {
            self.game.round.file_no_solution(self.store);
            self.game.phase = Phase::Won;
            self.outcomes.push(Outcome::Won { is_earned: false });
        }
    }
}
