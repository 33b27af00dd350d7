//! The trainer's tasks, in which every move is judged before it is made.

use super::turn::Turn;
use crate::coach::play::action::Notice;
use crate::coach::play::assistant::Asked;
use crate::coach::play::phase::Phase;
use crate::coach::train::{Judgement, Trainer, WayQuery};
use crate::engine::MoveId;

impl Turn<'_> {
    /// Whether the first of these moves may be made now. If a search must tell, they all wait.
    pub(super) fn passes_judge(&mut self, moves: &[MoveId]) -> bool {
        let Some(judge) = self.game.trainer().and_then(Trainer::judge) else { return true };
        let board = self.game.round.board().clone();
        match judge.judge(&board, moves[0]) {
            Judgement::Right => return true,
            Judgement::Open(query) => {
                self.game.phase = Phase::Judging { query, moves: moves.to_vec() }
            }
            Judgement::Wrong { better } => {
                let [tried, better] =
                    [moves[0], better].map(|mv| board.describe(mv, self.game.player.numerals));
                self.ask_for(Asked::Hint);
                self.notify(Notice::LosesPar { tried, better });
            }
        }
        false
    }

    pub(super) fn receive_way(&mut self, answered: WayQuery, way: Option<Vec<MoveId>>) {
        if let Phase::Judging { query, moves } = &self.game.phase
            && *query == answered
            && let Some(judge) = self.game.plan.trainer_mut().and_then(Trainer::judge_mut)
        {
            let moves = moves.clone();
            judge.learn(answered, way);
            self.game.phase = Phase::Playing;
            self.make_moves(moves);
        }
    }

    /// Help ends the first try at a task, and comes from the way that its judge knows.
    pub(super) fn help_with_task(&mut self) {
        self.settle_task(false);
        let board = self.game.round.board();
        if let Some(way) =
            self.game.trainer().and_then(Trainer::judge).and_then(|judge| judge.way_from(board))
        {
            let way = way.to_vec();
            self.game.assistant.trust(board, &way);
        }
    }

    pub(super) fn settle_task(&mut self, is_solved: bool) {
        if self.game.round.rules().task().is_some()
            && let Some(trainer) = self.game.plan.trainer_mut()
        {
            trainer.settle(is_solved, self.game.player.is_script, self.store);
        }
    }
}
