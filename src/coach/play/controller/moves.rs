//! Moves, and taking them back.

use std::time::Duration;

use super::Controller;
use super::turn::Turn;
use crate::coach::play::action::{Notice, Outcome};
use crate::coach::play::phase::Phase;
use crate::coach::play::round::Round;
use crate::coach::play::round_rules::RoundRules;
use crate::core::effect::Effect;
use crate::core::play::{Actor, Aid, Origin};
use crate::core::puzzle::Refusal;
use crate::engine::{MoveId, Session};

/// How long a record waits for a par that is still being sought.
const WAIT_FOR_PAR: Duration = Duration::from_millis(300);

impl Turn<'_> {
    pub(super) fn make_moves(&mut self, moves: Vec<MoveId>) {
        let Some(&first) = moves.first() else { return };
        if !matches!(self.game.phase, Phase::Playing) {
            return;
        }
        if self.game.round.is_won() {
            let board = self.game.round.board().clone();
            if board.play(first).is_err() {
                return;
            }
            if !self.game.round.rules().records() {
                self.game.phase = Phase::Won;
                return;
            }
            // Moving on from a finished game is free play, which counts for nothing.
            self.begin(Round::new(Session::new(board, Origin::Hand), None, RoundRules::default()));
        }
        for (index, &mv) in moves.iter().enumerate() {
            if !self.passes_judge(&moves[index..]) {
                break;
            }
            self.point_out_slip(mv);
            match self.make_move(mv, Actor::Player) {
                Ok(()) if self.game.round.is_won() => break,
                Ok(()) => {}
                Err(refusal) => self.notify(Notice::Refused(refusal)),
            }
        }
    }

    fn point_out_slip(&mut self, mv: MoveId) {
        let Controller { assistant, round, .. } = &mut *self.game;
        if assistant.is_tutoring(round)
            && let Some(damage) = assistant.tutor.slip(round.board(), mv)
        {
            self.notify(Notice::Slip(damage));
        }
    }

    pub(super) fn make_move(&mut self, mv: MoveId, by: Actor) -> Result<(), Refusal> {
        let effect = self.game.round.play(mv, by, self.now)?;
        if by != Actor::Game {
            self.game.assistant.drop_hint();
        }
        if by != Actor::Game && self.game.player.is_script {
            self.game.round.take_aid(Aid::Script);
        }
        self.report(vec![effect], by);
        Ok(())
    }

    pub(super) fn travel(
        &mut self,
        step: impl FnOnce(&mut Session) -> Vec<Effect>,
        otherwise: &str,
    ) {
        let effects = self.game.round.travel(step, self.now);
        if effects.is_empty() {
            self.say(otherwise);
            return;
        }
        self.game.phase = Phase::Playing;
        self.game.assistant.drop_hint();
        self.report(effects, Actor::Player);
    }

    /// Whatever moves a piece ends here.
    pub(super) fn report(&mut self, effects: Vec<Effect>, by: Actor) {
        for effect in effects {
            self.outcomes.push(Outcome::Moved { effect, by });
        }
        self.note_change_of_board();
    }

    pub(super) fn note_change_of_board(&mut self) {
        self.game.free_will.rest();
        if self.game.round.is_won() {
            self.game.phase = Phase::Filing { until: self.now + WAIT_FOR_PAR };
        }
    }
}
