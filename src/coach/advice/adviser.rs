//! What is known about the boards of one round, and what is still to be asked.

use super::solutions::{Advice, Effort, SolutionCache};
use super::workers::Question;
use crate::core::play::{Actor, Par};
use crate::engine::{AnyBoard, MoveId, Session};
use crate::solver::{ProofTime, Solution};

pub struct Adviser {
    start: AnyBoard,
    solutions: SolutionCache,
    /// What is known of the start board. It is kept apart, since the cache may be forgotten.
    par: Option<Advice>,
    /// Whether the game is won, and no other par is to be sought for it.
    is_concluded: bool,
    /// Whether the player has stopped the building of tables, and not asked for anything since.
    pub is_resting: bool,
}

impl Adviser {
    /// With a `par` that is known, none is sought.
    pub fn new(start: &AnyBoard, par: Option<u32>) -> Self {
        let known = |length| Advice {
            distance: Par { length, proven: true },
            next: None,
            effort: Effort::Thorough,
        };
        Self {
            start: start.clone(),
            solutions: SolutionCache::default(),
            par: par.map(known),
            is_concluded: false,
            is_resting: false,
        }
    }

    pub fn par(&self) -> Option<Par> {
        self.par.map(|advice| advice.distance)
    }

    /// Takes note of a game that was won, since that may itself be the best solution known.
    pub fn conclude(&mut self, session: &Session) {
        let had_free_will = session.moves().iter().any(|played| played.by == Actor::Game);
        if !session.is_won() || session.board().took_shortcut() || had_free_will {
            return;
        }
        if let Some(par) = &mut self.par {
            let steps = session.own_steps() + session.solver_steps();
            par.distance.length = par.distance.length.min(steps);
            self.is_concluded = self.start.proof_time() > ProofTime::Minutes;
        }
    }

    pub fn advice(&self, board: &AnyBoard) -> Option<Advice> {
        self.solutions.advice(board)
    }

    /// The moves to play, and whether they are proven shortest, once waiting would do no good.
    pub fn solution(&self, board: &AnyBoard) -> Option<(Vec<MoveId>, bool)> {
        let advice = self.advice(board)?;
        if next_effort(Some(advice), Effort::Quick).is_some() {
            return None;
        }
        Some((self.solutions.way_from(board), advice.distance.proven))
    }

    pub fn learn(&mut self, board: &AnyBoard, solution: &Solution<MoveId>, effort: Effort) {
        self.solutions.learn(board, solution, effort);
        let is_final = self.is_concluded || self.par().is_some_and(|par| par.proven);
        if !is_final && let Some(mut found) = self.advice(&self.start) {
            // The player may have done better than any search.
            if let Some(par) = self.par() {
                found.distance.length = found.distance.length.min(par.length);
            }
            self.par = Some(found);
        }
    }

    /// The searches that are due: always that for the par, and one for the `present` board if the
    /// player wants advice on it.
    pub fn questions(&self, present: Option<&AnyBoard>) -> Vec<Question> {
        let mut questions = Vec::new();
        let is_hopeless = self.start.proof_time() == ProofTime::OutOfReach;
        let most_for_par = if is_hopeless { Effort::Quick } else { Effort::Thorough };
        if !self.is_concluded
            && !self.is_resting
            && let Some(effort) = next_effort(self.par, most_for_par)
        {
            questions.push(Question::Solve { board: self.start.clone(), effort });
        }
        if let Some(board) = present
            && let Some(effort) = next_effort(self.advice(board), Effort::Quick)
        {
            questions.push(Question::Solve { board: board.clone(), effort });
        }
        questions
    }
}

/// The search that a board is due, if it is to get no more than `most`.
fn next_effort(known: Option<Advice>, most: Effort) -> Option<Effort> {
    match known {
        Some(advice) if advice.distance.proven || advice.effort >= most => None,
        Some(advice) if advice.effort == Effort::Quick => Some(Effort::Thorough),
        _ => Some(Effort::Quick),
    }
}

/// From outside, this takes a player who beats the solver on a board that it cannot prove.
#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::core::game::Game;
    use crate::core::play::Origin;
    use crate::engine::AnyRules;

    #[test]
    fn a_par_that_the_player_has_beaten_stays_beaten() {
        let rules = AnyRules::classic(Game::Reverse);
        let board = rules.parse_board("2 1 3").unwrap();
        let moves = rules.parse_moves("3 2 3 2 3").unwrap();
        let detour = Solution { length: 5, moves, lower_bound: 1, nodes: 0, time: Duration::ZERO };
        let mut adviser = Adviser::new(&board, None);
        adviser.learn(&board, &detour, Effort::Quick);
        assert_eq!(adviser.par(), Some(Par { length: 5, proven: false }));

        let mut session = Session::new(board.clone(), Origin::Given);
        session.play(rules.parse_moves("2").unwrap()[0], Actor::Player).unwrap();
        adviser.conclude(&session);
        adviser.learn(&board, &detour, Effort::Thorough);
        assert_eq!(adviser.par().map(|par| par.length), Some(1));
    }
}
