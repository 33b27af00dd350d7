//! One game in progress: a start board and the moves made since. Everything else follows from them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::interface::{AnyBoard, AnyRules};
use super::moves::MoveId;
use crate::core::effect::Effect;
use crate::core::play::{Actor, Aid, Origin};
use crate::core::puzzle::Refusal;

/// The board is kept after every so many moves. Going back replays the game from the last such
/// board, so that no game needs rules for taking a move back.
const MOVES_A_CHECKPOINT: usize = 256;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub mv: MoveId,
    pub by: Actor,
    /// What the clock showed. Stored format 1 did not keep that.
    pub at: Option<Duration>,
}

/// The steps that have been made up to some move.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    by_player: u32,
    by_solver: u32,
}

/// The first move of a stored game that breaks the rules.
#[derive(Debug, thiserror::Error)]
#[error("move {number}: {refusal}")]
pub struct IllegalMove {
    number: usize,
    refusal: Refusal,
}

#[derive(Clone, Debug)]
pub struct Session {
    rules: AnyRules,
    board: AnyBoard,
    /// The start board, and the board after each [`MOVES_A_CHECKPOINT`] moves of the history.
    checkpoints: Vec<AnyBoard>,
    /// The moves made, followed by those that a redo would make again.
    history: Vec<Played>,
    /// For each move of the history, the steps up to and including it.
    tallies: Vec<Tally>,
    /// How many moves of the history have been made.
    made: usize,
    origin: Origin,
    pub aids: BTreeSet<Aid>,
    /// The time from the first move to the latest.
    pub elapsed: Duration,
}

impl Session {
    pub fn new(start: AnyBoard, origin: Origin) -> Self {
        Self {
            rules: start.rules(),
            origin: if start.is_solved() { Origin::Hand } else { origin },
            board: start.clone(),
            checkpoints: vec![start],
            history: Vec::new(),
            tallies: Vec::new(),
            made: 0,
            aids: BTreeSet::new(),
            elapsed: Duration::ZERO,
        }
    }

    /// Rebuilds a session, checking every move.
    pub fn restore(
        start: AnyBoard,
        origin: Origin,
        moves: &[Played],
        undone: &[Played],
    ) -> Result<Self, IllegalMove> {
        let mut session = Self::new(start, origin);
        for (number, &played) in (1..).zip(moves.iter().chain(undone)) {
            session.append(played).map_err(|refusal| IllegalMove { number, refusal })?;
        }
        session.go_to(moves.len());
        Ok(session)
    }

    pub fn rules(&self) -> &AnyRules {
        &self.rules
    }

    pub fn start(&self) -> &AnyBoard {
        &self.checkpoints[0]
    }

    pub fn board(&self) -> &AnyBoard {
        &self.board
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn moves(&self) -> &[Played] {
        &self.history[..self.made]
    }

    /// The moves that were made, without who made them and when.
    pub fn way(&self) -> Vec<MoveId> {
        self.moves().iter().map(|played| played.mv).collect()
    }

    /// The moves that were undone, the next to be redone first.
    pub fn undone(&self) -> &[Played] {
        &self.history[self.made..]
    }

    /// Whether nobody has moved yet, free will aside.
    pub fn is_untouched(&self) -> bool {
        self.history.iter().all(|played| played.by == Actor::Game)
    }

    /// Whether the player has made a move, even one that is undone.
    pub fn is_begun(&self) -> bool {
        self.history.iter().any(|played| played.by == Actor::Player)
    }

    /// Whether a move has put the board in order.
    pub fn is_won(&self) -> bool {
        self.made > 0 && self.board.is_solved()
    }

    /// The steps that the player's moves count as.
    pub fn own_steps(&self) -> u32 {
        self.tally().by_player
    }

    /// The steps that the solver's moves count as.
    pub fn solver_steps(&self) -> u32 {
        self.tally().by_solver
    }

    /// The STEPS counter: up for the player, down for the solver.
    pub fn steps(&self) -> i64 {
        i64::from(self.own_steps()) - i64::from(self.solver_steps())
    }

    fn tally(&self) -> Tally {
        self.tallies[..self.made].last().copied().unwrap_or_default()
    }

    /// Makes a move at the time of the one before it, and forgets those that were undone.
    pub fn play(&mut self, mv: MoveId, by: Actor) -> Result<Effect, Refusal> {
        self.play_at(mv, by, self.elapsed)
    }

    /// The same at the time that the clock shows.
    pub fn play_at(&mut self, mv: MoveId, by: Actor, at: Duration) -> Result<Effect, Refusal> {
        let effect = self.append(Played { mv, by, at: Some(at) })?;
        self.elapsed = at;
        Ok(effect)
    }

    fn append(&mut self, played: Played) -> Result<Effect, Refusal> {
        let (board, effect) = self.board.play(played.mv)?;
        let tally = self.tally_after(played);
        self.history.truncate(self.made);
        self.tallies.truncate(self.made);
        self.checkpoints.truncate(self.made / MOVES_A_CHECKPOINT + 1);

        self.history.push(played);
        self.tallies.push(tally);
        self.made += 1;
        if self.made.is_multiple_of(MOVES_A_CHECKPOINT) {
            self.checkpoints.push(board.clone());
        }
        self.board = board;
        if played.by == Actor::Solver {
            self.aids.insert(Aid::Solver);
        }
        Ok(effect)
    }

    fn tally_after(&self, played: Played) -> Tally {
        // Only a move by the same hand can be part of the step before it.
        let previous = self.moves().last().filter(|last| last.by == played.by);
        let steps = self.rules.added_steps(previous.map(|last| last.mv), played.mv);
        let mut tally = self.tally();
        match played.by {
            Actor::Player => tally.by_player += steps,
            Actor::Solver => tally.by_solver += steps,
            Actor::Game => {}
        }
        tally
    }

    /// Takes back the last move, with any free will since. Returns what that did to the board.
    pub fn undo(&mut self) -> Vec<Effect> {
        let Some(last) = self.moves().iter().rposition(|played| played.by != Actor::Game) else {
            return Vec::new();
        };
        self.aids.insert(Aid::Undo);
        self.go_to(last)
    }

    /// Makes again what one undo took back. Returns what that did to the board.
    pub fn redo(&mut self) -> Vec<Effect> {
        let later = self.undone().iter().skip(1);
        let free_will = later.take_while(|played| played.by == Actor::Game).count();
        self.go_to(self.made + 1 + free_will)
    }

    /// Goes to the board after so many moves of the history, or to its end. Returns what that did
    /// to the board.
    pub fn go_to(&mut self, made: usize) -> Vec<Effect> {
        let target = made.min(self.history.len());
        let before = std::mem::replace(&mut self.made, target);
        if target >= before {
            let (board, effects) = replay(&self.board, &self.history[before..target]);
            self.board = board;
            return effects;
        }
        let checkpoint = target / MOVES_A_CHECKPOINT;
        let since_checkpoint = &self.history[checkpoint * MOVES_A_CHECKPOINT..target];
        self.board = replay(&self.checkpoints[checkpoint], since_checkpoint).0;
        let (_, taken_back) = replay(&self.board, &self.history[target..before]);
        taken_back.into_iter().rev().map(Effect::inverse).collect()
    }

    /// Goes to the end of another legal way from the start, as the player's. Returns what that did
    /// to the board.
    pub fn follow(&mut self, way: &[MoveId]) -> Vec<Effect> {
        let shared =
            self.history.iter().zip(way).take_while(|(played, mv)| played.mv == **mv).count();
        let mut effects = self.go_to(shared);
        for &mv in &way[shared..] {
            effects.push(self.play(mv, Actor::Player).expect("the way was played before"));
        }
        effects
    }

    /// The start board, and the board after each move.
    pub fn boards(&self) -> Vec<AnyBoard> {
        let mut board = self.start().clone();
        let mut boards = vec![board.clone()];
        for played in self.moves() {
            board = play_again(&board, played).0;
            boards.push(board.clone());
        }
        boards
    }
}

/// The board to which some moves lead from `start`, and what each of them does.
fn replay(start: &AnyBoard, moves: &[Played]) -> (AnyBoard, Vec<Effect>) {
    let mut board = start.clone();
    let mut effects = Vec::new();
    for played in moves {
        let (next, effect) = play_again(&board, played);
        board = next;
        effects.push(effect);
    }
    (board, effects)
}

fn play_again(board: &AnyBoard, played: &Played) -> (AnyBoard, Effect) {
    board.play(played.mv).expect("the move was checked when it was first made")
}
