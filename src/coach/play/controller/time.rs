//! What the passing of time and the answers of searches do.

use std::time::Duration;

use super::turn::Turn;
use crate::coach::advice::{Answer, Dealt, Order};
use crate::coach::modes::Purpose;
use crate::coach::play::action::{Conditions, Cover};
use crate::coach::play::phase::Phase;
use crate::coach::play::round::Round;
use crate::core::play::{Actor, Origin};
use crate::engine::Session;

/// How often the running clock of a try for the fewest moves is saved.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(1);

impl Turn<'_> {
    pub(super) fn tick(&mut self, conditions: Conditions) {
        if conditions.cover == Cover::Curtain {
            self.game.round.pause(self.now);
        } else {
            self.game.round.resume(self.now);
        }
        self.run_free_will(conditions);
        self.game.round.note_time(self.now, SAVE_CLOCK_EVERY);
        self.game.round.claim(self.store);
        self.game.round.keep(self.store);
    }

    fn run_free_will(&mut self, conditions: Conditions) {
        let Some(tick) = self.idle_tick(conditions) else {
            self.game.free_will.rest();
            return;
        };
        if let Some(mv) = self.game.free_will.take_due_move(self.now) {
            self.make_move(mv, Actor::Game).expect("free will keeps the rules");
        }
        self.game.free_will.look_ahead(self.game.round.board(), tick, self.now);
    }

    /// The length of an idle tick, if the board is free to move by itself just now.
    fn idle_tick(&self, conditions: Conditions) -> Option<Duration> {
        let round = &self.game.round;
        let is_idle = matches!(self.game.phase, Phase::Playing)
            && conditions.cover == Cover::Nothing
            && round.session().undone().is_empty()
            && !round.board().is_solved();
        if !is_idle || conditions.is_calm || !round.rules().allows_free_will() {
            return None;
        }
        round.session().rules().info().idle_tick
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Solved { board, effort, solution } => {
                self.game.assistant.adviser.learn(&board, &solution, effort);
            }
            Answer::Dealt { order, dealt } => self.receive_deal(&order, dealt),
            Answer::Way { query, way } => self.receive_way(query, way),
        }
    }

    fn receive_deal(&mut self, order: &Order, dealt: Dealt) {
        let Phase::Dealing(pending) = &self.game.phase else { return };
        if pending.order != *order {
            return;
        }
        let occasion = pending.occasion;
        let mut rules = pending.rules.clone();
        let seed = pending.seed;
        match (order, dealt, self.game.plan.trainer_mut()) {
            (Order::Par { par, .. }, Dealt::Board(board), _) => {
                let session = Session::new(board, Origin::Par(*par));
                self.begin_dealt(Round::new(session, seed, rules), occasion);
            }
            (Order::Task(order), Dealt::Task(dealt), Some(trainer)) => {
                let task = dealt.task.clone();
                trainer.begin(order, dealt, self.store);
                self.game.plan.rules = task.board.rules();
                let session = Session::new(task.board.clone(), Origin::Given);
                rules.purpose = Purpose::Task(task);
                self.begin_dealt(Round::new(session, seed, rules), occasion);
            }
            _ => {}
        }
    }
}
