//! What to do next by a method. The plan is kept for as long as the player follows it, since only
//! the plan knows that a board is in the middle of a sequence.

use crate::core::text::Numerals;
use crate::engine::{AnyBoard, MoveId, Stage};

/// One move of a plan.
#[derive(Clone, Debug)]
pub struct Guidance {
    /// The board before the move.
    pub board: AnyBoard,
    pub stage: String,
    pub sentence: String,
    /// For each piece to watch: where it is, and where it is to go.
    pub journeys: Vec<(usize, usize)>,
    pub mv: MoveId,
    /// The moves that the sentence still stands for, this one included.
    left: usize,
}

impl Guidance {
    /// The guidance for each move of a stage that begins on `start`, until more is finished.
    pub fn through(start: &AnyBoard, stage: &Stage, lesson: Option<usize>) -> Vec<Self> {
        let finished_at_start = start.finished_in(lesson);
        let mut board = start.clone();
        let mut plan = Vec::new();
        for instruction in &stage.instructions {
            let mut journeys = instruction.journeys.clone();
            for (made, &mv) in instruction.moves.iter().enumerate() {
                plan.push(Self {
                    board: board.clone(),
                    stage: stage.name.clone(),
                    sentence: instruction.sentence.clone(),
                    journeys: journeys.clone(),
                    mv,
                    left: instruction.moves.len() - made,
                });
                let (next, effect) = board.play(mv).expect("a method keeps the rules");
                if next.finished_in(lesson) > finished_at_start {
                    return plan;
                }
                for (place, _) in &mut journeys {
                    *place = effect.destination(*place);
                }
                board = next;
            }
        }
        plan
    }
}

#[derive(Clone)]
pub struct Tutor {
    /// The lesson whose way it teaches, if that is not the game's usual method.
    lesson: Option<usize>,
    numerals: Numerals,
    /// The present stage.
    plan: Vec<Guidance>,
}

impl Tutor {
    pub fn new(lesson: Option<usize>, numerals: Numerals) -> Self {
        Self { lesson, numerals, plan: Vec::new() }
    }

    /// Plans afresh, unless `board` lies on the plan.
    pub fn follow(&mut self, board: &AnyBoard) -> Option<&Guidance> {
        if self.guidance(board).is_none() {
            self.plan = match board.next_stage(self.lesson, self.numerals) {
                Some(stage) => Guidance::through(board, &stage, self.lesson),
                None => Vec::new(),
            };
        }
        self.guidance(board)
    }

    /// Of a board that comes twice in the plan, the later counts, so that none goes in a circle.
    pub fn guidance(&self, board: &AnyBoard) -> Option<&Guidance> {
        self.plan.iter().rfind(|guidance| guidance.board == *board)
    }

    /// The moves from `start` to the goal.
    pub fn way_from(&self, start: &AnyBoard) -> Vec<MoveId> {
        let mut ahead = self.clone();
        let mut board = start.clone();
        let mut way = Vec::new();
        while let Some(guidance) = ahead.follow(&board) {
            way.push(guidance.mv);
            board = board.play(guidance.mv).expect("a method keeps the rules").0;
        }
        way
    }

    /// Whether the move between two boards is the plan's, or does what its sentence says as well.
    pub fn approves(&mut self, before: &AnyBoard, mv: MoveId, after: &AnyBoard) -> bool {
        let Some(planned) = self.follow(before).cloned() else { return false };
        if planned.mv == mv {
            return true;
        }
        let Some(next) = self.follow(after) else { return false };
        next.sentence == planned.sentence && next.left < planned.left
    }

    /// What a move spoils, unless that is part of the plan.
    pub fn slip(&mut self, before: &AnyBoard, mv: MoveId) -> Option<String> {
        let (after, _) = before.play(mv).ok()?;
        let is_planned = self.follow(before).is_some_and(|guidance| guidance.mv == mv);
        if is_planned || after.finished_in(self.lesson) >= before.finished_in(self.lesson) {
            return None;
        }
        Some(after.damage(self.lesson))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::game::Game;
    use crate::core::rng::SeededRng;
    use crate::engine::AnyRules;

    fn assert_reaches_the_goal(start: &AnyBoard, lesson: usize) {
        let mut tutor = Tutor::new(Some(lesson), Numerals::Decimal);
        let mut board = start.clone();
        for _ in 0..10_000 {
            let Some(guidance) = tutor.follow(&board) else { break };
            board = board.play(guidance.mv).unwrap().0;
        }
        assert!(board.is_solved(), "{start} goes in a circle");
    }

    #[test]
    fn a_player_who_follows_the_tutor_reaches_the_goal() {
        let mut rng = SeededRng::seeded(1);
        for &game in Game::ALL {
            for (_, rules) in AnyRules::classic(game).presets() {
                let is_large = rules.goal().arrangements() > 1e26;
                let lessons = rules.lessons();
                for _ in 0..if is_large { 1 } else { 30 } {
                    let start = rules.shuffled(&mut rng);
                    for lesson in (0..lessons.len()).filter(|&index| lessons[index].is_whole) {
                        assert_reaches_the_goal(&start, lesson);
                    }
                }
            }
        }
    }
}
