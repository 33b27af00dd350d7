//! All shortest solutions of a board.
//!
//! A step begins one if the board after it can be solved in one step less, which is a question for
//! the game's usual search. That search drops paths, but never changes a distance, so none is lost
//! here. Solutions multiply where moves commute, so each board on the way is searched and counted
//! only once.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Instant;

use super::solvable::steps_from;
use super::{Limit, Request, Solution, Solvable, Stopped};

/// The most boards on shortest solutions that are kept, in about 300 MB.
const MOST_BOARDS: usize = 500_000;

/// Why a count or a list could not be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CutShort {
    #[error("no solution is proven shortest")]
    Unproven,
    #[error("the time limit was reached")]
    OutOfTime,
    #[error("the search was stopped")]
    Stopped,
    #[error("there are too many to keep track of")]
    TooMany,
}

/// The first shortest solutions, in order.
pub struct Listing<M> {
    pub solutions: Vec<Vec<M>>,
    /// Why there may be more, unless these are all.
    pub left_out: Option<LeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// There are more than were asked for.
    More,
    CutShort(CutShort),
}

/// Finds the shortest solutions of one board, as far as it is asked about them.
///
/// They are in the order of their steps, and steps are in the order of their text, with numbers by
/// their value. A step is one move, or a line of cards where that counts 1.
pub struct Shortest<'a, P: Solvable> {
    request: Request<'a>,
    deadline: Option<Instant>,
    /// The boards that are known to be on a shortest solution, beginning with the start.
    waypoints: Vec<Waypoint<P>>,
    index_of: HashMap<P, usize>,
}

struct Waypoint<P: Solvable> {
    board: P,
    distance: u32,
    /// The steps that lead nearer to the goal, once they have been searched for.
    onward: Option<Rc<[Onward<P::Move>]>>,
    /// The number of its shortest solutions, once they have been counted.
    count: Option<u128>,
}

/// A step, and the index of the waypoint that it leads to.
struct Onward<M> {
    moves: Vec<M>,
    to: usize,
}

impl<'a, P: Solvable> Shortest<'a, P> {
    /// Goes on from the `solution` that `request` gave for `board`, in the time that it has left.
    pub fn after(
        board: &P,
        solution: &Solution<P::Move>,
        request: &Request<'a>,
    ) -> Result<Self, CutShort> {
        if !solution.is_optimal() {
            return Err(CutShort::Unproven);
        }
        let deadline = match request.limit {
            Limit::Time(limit) => Instant::now().checked_add(limit.saturating_sub(solution.time)),
            Limit::None | Limit::Proof => None,
        };
        // The bounds of the boards on the way would mean nothing to the caller.
        let request = Request { progress: &|_| (), ..*request };
        let mut shortest =
            Self { request, deadline, waypoints: Vec::new(), index_of: HashMap::new() };
        shortest.add(board.clone(), solution.length)?;
        Ok(shortest)
    }

    /// The steps that begin a shortest solution, each as its moves.
    pub fn first_steps(&mut self) -> Result<Vec<Vec<P::Move>>, CutShort> {
        Ok(self.onward(0)?.iter().map(|step| step.moves.clone()).collect())
    }

    /// The number of shortest solutions. A solved board has one, without any move.
    pub fn count(&mut self) -> Result<u128, CutShort> {
        self.count_from(0)
    }

    /// Lists at `most` so many.
    pub fn list(&mut self, most: usize) -> Listing<P::Move> {
        let mut solutions = Vec::new();
        let left_out = self.list_from(0, &[], most, &mut solutions).err();
        Listing { solutions, left_out }
    }

    fn count_from(&mut self, waypoint: usize) -> Result<u128, CutShort> {
        if let Some(count) = self.waypoints[waypoint].count {
            return Ok(count);
        }
        let mut count: u128 = 0;
        for step in self.onward(waypoint)?.iter() {
            count = count.checked_add(self.count_from(step.to)?).ok_or(CutShort::TooMany)?;
        }
        self.waypoints[waypoint].count = Some(count);
        Ok(count)
    }

    /// Adds the solutions that begin with the moves `so_far`, which lead to `waypoint`.
    fn list_from(
        &mut self,
        waypoint: usize,
        so_far: &[P::Move],
        most: usize,
        solutions: &mut Vec<Vec<P::Move>>,
    ) -> Result<(), LeftOut> {
        // Every waypoint leads to the goal, so it takes no search to know that there is one more.
        if solutions.len() == most {
            return Err(LeftOut::More);
        }
        if self.waypoints[waypoint].distance == 0 {
            solutions.push(so_far.to_vec());
            return Ok(());
        }
        self.limit_left().map_err(LeftOut::CutShort)?;
        for step in self.onward(waypoint).map_err(LeftOut::CutShort)?.iter() {
            self.list_from(step.to, &[so_far, &step.moves].concat(), most, solutions)?;
        }
        Ok(())
    }

    /// The steps from `waypoint` that lead nearer to the goal, in order.
    fn onward(&mut self, waypoint: usize) -> Result<Rc<[Onward<P::Move>]>, CutShort> {
        let Waypoint { board, distance, onward, .. } = &self.waypoints[waypoint];
        if let Some(known) = onward {
            return Ok(Rc::clone(known));
        }
        let params = board.params();
        let nearer = distance - 1;
        let mut onward: Vec<Onward<P::Move>> = Vec::new();
        let mut keys = Vec::new();
        for (moves, next) in steps_from(board, board.candidate_moves()) {
            if let Some(to) = self.find(next, nearer)? {
                let key = sort_key(P::write_moves(&params, moves.iter().copied()));
                let place = keys.partition_point(|earlier| *earlier < key);
                keys.insert(place, key);
                onward.insert(place, Onward { moves, to });
            }
        }
        let onward = Rc::from(onward);
        self.waypoints[waypoint].onward = Some(Rc::clone(&onward));
        Ok(onward)
    }

    /// Returns the waypoint of `board` if it is at `distance`. It cannot be any nearer, as it is
    /// one step from a board that is one farther.
    fn find(&mut self, board: P, distance: u32) -> Result<Option<usize>, CutShort> {
        if let Some(&known) = self.index_of.get(&board) {
            return Ok((self.waypoints[known].distance == distance).then_some(known));
        }
        let request = Request { limit: self.limit_left()?, ..self.request };
        match board.is_within(distance, &request) {
            Ok(true) => self.add(board, distance).map(Some),
            Ok(false) => Ok(None),
            Err(_) => Err(self.limit_left().err().unwrap_or(CutShort::OutOfTime)),
        }
    }

    /// Makes a waypoint, and returns its index.
    fn add(&mut self, board: P, distance: u32) -> Result<usize, CutShort> {
        let index = self.waypoints.len();
        if index == MOST_BOARDS {
            return Err(CutShort::TooMany);
        }
        self.index_of.insert(board.clone(), index);
        let mut waypoint = Waypoint { board, distance, onward: None, count: None };
        if distance == 0 {
            waypoint.onward = Some(Rc::default());
            waypoint.count = Some(1);
        }
        self.waypoints.push(waypoint);
        Ok(index)
    }

    /// The limit for the next search, unless there is to be none.
    fn limit_left(&self) -> Result<Limit, CutShort> {
        Stopped::check(self.request.stop).map_err(|_| CutShort::Stopped)?;
        let Some(deadline) = self.deadline else {
            return Ok(Limit::Proof);
        };
        let left = deadline.checked_duration_since(Instant::now()).ok_or(CutShort::OutOfTime)?;
        Ok(Limit::Time(left))
    }
}

/// Orders steps by the numbers in their text, and then by the text itself.
fn sort_key(text: String) -> (Vec<u32>, String) {
    let runs_of_digits = text.split(|character: char| !character.is_ascii_digit());
    let numbers = runs_of_digits.filter_map(|digits| digits.parse().ok()).collect();
    (numbers, text)
}
