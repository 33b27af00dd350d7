//! Whether a move in a task keeps to par. Every shortest way does.

use std::collections::HashMap;

use super::task::Task;
use crate::engine::{Aim, AnyBoard, MoveId};

/// The question for a shortest way of at most so many moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WayQuery {
    pub board: AnyBoard,
    pub aim: Aim,
    pub most: usize,
}

pub enum Judgement {
    Right,
    /// The move loses the par, which this one keeps.
    Wrong {
        better: MoveId,
    },
    /// It takes a search to tell.
    Open(WayQuery),
}

#[derive(Clone, Debug)]
pub struct Judge {
    aim: Aim,
    /// For each board that is known to lie on a shortest way, the rest of one.
    ways: HashMap<AnyBoard, Vec<MoveId>>,
    /// The searches that have found no way.
    dead_ends: Vec<WayQuery>,
}

impl Judge {
    pub fn new(task: &Task) -> Self {
        let mut judge = Self { aim: task.aim, ways: HashMap::new(), dead_ends: Vec::new() };
        judge.learn_way(&task.board, &task.way);
        judge
    }

    /// A board that a player can reach in the task always has one.
    pub fn way_from(&self, board: &AnyBoard) -> Option<&[MoveId]> {
        self.ways.get(board).map(Vec::as_slice)
    }

    /// A move that the board refuses counts as right, since it will not be made.
    pub fn judge(&self, board: &AnyBoard, mv: MoveId) -> Judgement {
        let (Some([better, rest @ ..]), Ok((after, _))) = (self.way_from(board), board.play(mv))
        else {
            return Judgement::Right;
        };
        let is_shortcut = after.took_shortcut();
        let query = WayQuery { board: after, aim: self.aim, most: rest.len() };
        match self.way_from(&query.board) {
            Some(way) if way.len() == rest.len() => Judgement::Right,
            None if !is_shortcut && !self.dead_ends.contains(&query) => Judgement::Open(query),
            _ => Judgement::Wrong { better: *better },
        }
    }

    pub fn learn(&mut self, query: WayQuery, way: Option<Vec<MoveId>>) {
        match way {
            _ if query.aim != self.aim => {}
            Some(way) => self.learn_way(&query.board, &way),
            None => self.dead_ends.push(query),
        }
    }

    fn learn_way(&mut self, start: &AnyBoard, way: &[MoveId]) {
        let mut board = start.clone();
        for (made, &mv) in way.iter().enumerate() {
            self.ways.insert(board.clone(), way[made..].to_vec());
            board = board.play(mv).expect("a shortest way has only legal moves").0;
        }
        self.ways.insert(board, Vec::new());
    }
}
