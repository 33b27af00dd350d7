//! Hints, explanations and the solver.

use super::turn::Turn;
use crate::coach::play::action::{Notice, Outcome};
use crate::coach::play::assistant::Asked;
use crate::coach::play::phase::{Phase, SolverRun};
use crate::coach::play::round_rules::NOT_FOR_PRACTICE;
use crate::core::play::{Actor, Aid};
use crate::engine::Session;

impl Turn<'_> {
    /// Whether it is the player's turn on a board that still needs moves. Of a board that needs
    /// none, it says so.
    fn check_help_is_due(&mut self) -> bool {
        if !matches!(self.game.phase, Phase::Playing) {
            return false;
        }
        let is_done = self.game.round.is_won() || self.game.round.board().is_solved();
        if is_done {
            self.notify(Notice::SolvedAlready);
        }
        !is_done
    }

    pub(super) fn ask_for(&mut self, asked: Asked) {
        if !self.check_help_is_due() {
            return;
        }
        self.help_with_task();
        // In practice only the method's move helps, and in a task only a shortest one.
        let rules = self.game.round.rules();
        if (asked == Asked::Hint && !rules.is_taught()) || rules.task().is_some() {
            self.game.assistant.asked = Asked::Hint;
            self.game.round.take_aid(Aid::Hint);
        } else {
            self.game.assistant.asked = Asked::Explanation;
            self.game.round.take_aid(Aid::Explain);
        }
    }

    pub(super) fn toggle_distance(&mut self) {
        if !self.game.round.rules().records() {
            self.say(NOT_FOR_PRACTICE);
        } else if !self.game.round.is_won() {
            self.game.assistant.shows_distance = !self.game.assistant.shows_distance;
            self.game.round.take_aid(Aid::Distance);
        }
    }

    pub(super) fn call_solver(&mut self) {
        if self.check_help_is_due() {
            self.help_with_task();
            self.game.assistant.drop_hint();
            self.game.phase = Phase::Searching;
        }
    }

    pub(super) fn hand_over_to_solver(&mut self) {
        if let Phase::Searching = self.game.phase
            && let Some((moves, is_proven)) = self.game.assistant.solution(&self.game.round)
        {
            let since = self.game.round.session().moves().len();
            self.game.phase = Phase::Solving(SolverRun { moves: moves.into(), since, is_proven });
            self.outcomes.push(Outcome::SolverReady);
        }
    }

    pub(super) fn solver_moves(&mut self) {
        let Phase::Solving(run) = &mut self.game.phase else { return };
        match run.moves.pop_front() {
            Some(mv) => self.make_move(mv, Actor::Solver).expect("the solver keeps the rules"),
            None => self.game.phase = Phase::Playing,
        }
    }

    pub(super) fn solver_takes_back(&mut self) {
        let Phase::Solving(run) = &mut self.game.phase else { return };
        let Some(last) = self.game.round.session().moves()[run.since..].last() else { return };
        run.moves.push_front(last.mv);
        let one_back = |session: &mut Session| session.go_to(session.moves().len() - 1);
        let effects = self.game.round.travel(one_back, self.now);
        self.report(effects, Actor::Solver);
    }
}
