//! One action, from its start to its end.

use std::time::Duration;

use super::Controller;
use crate::coach::play::action::{Action, Notice, Outcome};
use crate::coach::play::assistant::Asked;
use crate::coach::play::phase::Phase;
use crate::engine::Session;
use crate::store::Store;

const NOT_FOR_FEWEST: &str = "That is for a try for the fewest moves, which the set-up has.";

/// The controller while it carries out one action.
pub(super) struct Turn<'a> {
    pub game: &'a mut Controller,
    pub now: Duration,
    pub store: &'a mut Store,
    pub outcomes: Vec<Outcome>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(game: &'a mut Controller, now: Duration, store: &'a mut Store) -> Self {
        Self { game, now, store, outcomes: Vec::new() }
    }

    pub(super) fn run(&mut self, action: Action) {
        let is_background = matches!(action, Action::Tick(_) | Action::Answer(_));
        // Whatever the player does next, a win is filed before it.
        if !is_background && let Phase::Filing { .. } = self.game.phase {
            self.file_win();
        }
        // An action that comes too late is not taken for an answer to the question that follows.
        if !self.end_try_if_out_of_time() || is_background || matches!(action, Action::Close) {
            self.dispatch(action);
        }
        self.game.round.claim(self.store);
        self.hand_over_to_solver();
        self.file_win_if_ready();
        if self.game.wants_advice() {
            self.game.assistant.adviser.is_resting = false;
        }
        if self.game.assistant.is_tutoring(&self.game.round) {
            self.game.assistant.tutor.follow(self.game.round.board());
        }
    }

    fn dispatch(&mut self, action: Action) {
        let is_dealing = matches!(self.game.phase, Phase::Dealing(_));
        match action {
            Action::Tick(conditions) => self.tick(conditions),
            Action::Answer(answer) => self.receive(answer),
            Action::Stop => self.stop(),
            Action::RestSearches => self.game.assistant.adviser.is_resting = true,
            Action::Pause => self.game.round.pause(self.now),
            Action::NextBoard => self.next_board(),
            Action::ChooseLevel(level) => self.choose_level(level),
            Action::Open(text) => self.open(&text),
            Action::Continue => self.continue_offer(),
            Action::Strike => self.strike(),
            Action::Close => self.close(),
            // All the rest is meant for a board, and that is not there yet.
            _ if is_dealing => {}
            Action::Move(moves) => self.make_moves(moves),
            Action::Undo => self.travel(Session::undo, "There is nothing to undo."),
            Action::Redo => self.travel(Session::redo, "There is nothing to redo."),
            Action::Hint => self.ask_for(Asked::Hint),
            Action::Explain => self.ask_for(Asked::Explanation),
            Action::ToggleDistance => self.toggle_distance(),
            Action::Solve => self.call_solver(),
            Action::SolverStep => self.solver_moves(),
            Action::SolverStepBack => self.solver_takes_back(),
            Action::GoOn => self.go_on(),
            Action::Retry => self.retry(),
            Action::Mark | Action::GoToMark | Action::HandIn
                if self.game.round.open_fewest().is_none() =>
            {
                self.say(NOT_FOR_FEWEST);
            }
            Action::Mark => self.mark(),
            Action::GoToMark => self.go_to_mark(),
            Action::HandIn => self.hand_in(),
        }
    }

    pub(super) fn say(&mut self, sentence: &str) {
        self.notify(Notice::Other(sentence.to_owned()));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.outcomes.push(Outcome::Notice(notice));
    }
}
