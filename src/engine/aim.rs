//! What a player is to reach on a board, and a shortest way there.

use std::collections::{HashMap, VecDeque};

use super::interface::AnyBoard;
use super::moves::MoveId;
use crate::solver::{Request, Stopped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Goal,
    /// More of the method finished than so much.
    Stage {
        finished: usize,
    },
}

impl Aim {
    /// The stage that is next on `board`.
    pub fn next_stage(board: &AnyBoard) -> Self {
        Self::Stage { finished: board.finished() }
    }

    pub fn is_met(self, board: &AnyBoard) -> bool {
        match self {
            Self::Goal => board.is_solved(),
            Self::Stage { finished } => board.finished() > finished,
        }
    }

    /// A shortest way from `board`, if there is one of at most so many moves. For a stage the
    /// search is breadth first, so `most` must be small.
    pub fn way(
        self,
        board: &AnyBoard,
        most: usize,
        request: &Request,
    ) -> Result<Option<Vec<MoveId>>, Stopped> {
        if self == Self::Goal {
            let moves = board.solve(request)?.moves;
            return Ok((moves.len() <= most).then_some(moves));
        }
        Ok(self.search_breadth_first(board, most))
    }

    fn search_breadth_first(self, start: &AnyBoard, most: usize) -> Option<Vec<MoveId>> {
        if self.is_met(start) {
            return Some(Vec::new());
        }
        let moves = start.rules().moves();
        let mut came_from = HashMap::from([(start.clone(), None)]);
        let mut queue = VecDeque::from([(start.clone(), 0)]);
        while let Some((board, depth)) = queue.pop_front()
            && depth < most
        {
            for &mv in &moves {
                let Ok((next, _)) = board.play(mv) else { continue };
                if came_from.contains_key(&next) {
                    continue;
                }
                came_from.insert(next.clone(), Some((board.clone(), mv)));
                if self.is_met(&next) {
                    return Some(way_to(&next, &came_from));
                }
                queue.push_back((next, depth + 1));
            }
        }
        None
    }
}

fn way_to(
    end: &AnyBoard,
    came_from: &HashMap<AnyBoard, Option<(AnyBoard, MoveId)>>,
) -> Vec<MoveId> {
    let mut way = Vec::new();
    let mut board = end;
    while let Some((before, mv)) = &came_from[board] {
        way.push(*mv);
        board = before;
    }
    way.reverse();
    way
}
