//! One game in progress: a start board and the moves made since. Everything else follows from them.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::effect::Effect;
use super::puzzle::{Puzzle, Refusal};

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Actor {
    Player,
    Solver,
    /// The board itself: a bead's free will.
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played<M> {
    pub mv: M,
    pub by: Actor,
    /// What the clock showed. The first release did not keep that.
    pub at: Option<Duration>,
}

/// Where the start board came from. Games are ranked only against others of their origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Shuffle,
    /// Dealt so that its shortest solution has this length.
    Par(u32),
    /// Dealt for this level, at a size where no par can be.
    Level(Level),
    /// The fixed board on which the game opens.
    Opening,
    /// Typed in by the player.
    Given,
    /// A solved board, which the player disordered.
    Hand,
}

impl Origin {
    /// Whether the board came by chance, so that it is an advantage to have seen it before.
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::Shuffle | Self::Par(_) | Self::Level(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    /// Any board.
    Shuffle,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Shuffle];
}

/// Help that keeps a game from setting a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Hint,
    Explain,
    Distance,
    Undo,
    Solver,
    /// The clock of a timed solve was stopped.
    Pause,
    /// The player has played this very board before.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session<P: Puzzle> {
    start: P,
    board: P,
    /// The moves made, followed by those that a redo would make again.
    history: Vec<Played<P::Move>>,
    made: usize,
    origin: Origin,
    pub aids: BTreeSet<Aid>,
    /// The time from the first move to the latest.
    pub elapsed: Duration,
}

impl<P: Puzzle> Session<P> {
    pub fn new(start: P, origin: Origin) -> Self {
        Self {
            origin: if start.is_solved() { Origin::Hand } else { origin },
            board: start.clone(),
            start,
            history: Vec::new(),
            made: 0,
            aids: BTreeSet::new(),
            elapsed: Duration::ZERO,
        }
    }

    /// Rebuilds a session, checking every move. The error is the number of the first bad one.
    pub fn restore(
        start: P,
        origin: Origin,
        moves: &[Played<P::Move>],
        undone: &[Played<P::Move>],
    ) -> Result<Self, (usize, Refusal)> {
        let mut session = Self::new(start, origin);
        for (number, played) in (1..).zip(moves.iter().chain(undone)) {
            session.play(played.mv, played.by).map_err(|refusal| (number, refusal))?;
            session.history[number - 1].at = played.at;
        }
        session.rewind(moves.len());
        Ok(session)
    }

    pub fn start(&self) -> &P {
        &self.start
    }

    pub fn board(&self) -> &P {
        &self.board
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn moves(&self) -> &[Played<P::Move>] {
        &self.history[..self.made]
    }

    /// The moves that were undone, the next to be redone first.
    pub fn undone(&self) -> &[Played<P::Move>] {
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

    /// The cost of the moves that `actor` made.
    pub fn steps_by(&self, actor: Actor) -> u32 {
        let (params, turns) = (self.start.params(), self.moves().chunk_by(|a, b| a.by == b.by));
        let own = turns.filter(|turn| turn[0].by == actor);
        own.map(|turn| P::steps(&params, turn.iter().map(|played| played.mv))).sum()
    }

    /// The STEPS counter: up for the player, down for the solver.
    pub fn steps(&self) -> i64 {
        i64::from(self.steps_by(Actor::Player)) - i64::from(self.steps_by(Actor::Solver))
    }

    pub fn play(&mut self, mv: P::Move, by: Actor) -> Result<Effect, Refusal> {
        let effect = self.board.play(mv)?;
        self.history.truncate(self.made);
        self.history.push(Played { mv, by, at: Some(self.elapsed) });
        self.made += 1;
        if by == Actor::Solver {
            self.aids.insert(Aid::Solver);
        }
        Ok(effect)
    }

    /// Takes back the last move, with any free will since. Returns what that did to the board.
    pub fn undo(&mut self) -> Vec<Effect> {
        let Some(last) = self.moves().iter().rposition(|played| played.by != Actor::Game) else {
            return Vec::new();
        };
        self.aids.insert(Aid::Undo);
        self.rewind(last)
    }

    /// Makes again what one undo took back. Returns what that did to the board.
    pub fn redo(&mut self) -> Vec<Effect> {
        let mut effects = Vec::from_iter(self.forward());
        while self.undone().first().is_some_and(|played| played.by == Actor::Game) {
            effects.extend(self.forward());
        }
        effects
    }

    /// Redoes exactly one move, whoever made it.
    pub fn forward(&mut self) -> Option<Effect> {
        let mv = self.undone().first()?.mv;
        let effect = self.board.play(mv).ok()?;
        self.made += 1;
        Some(effect)
    }

    /// Goes back to the board after `keep` moves. Returns what that did to the board.
    ///
    /// The game is replayed from its start, so that no game needs rules for taking a move back.
    pub fn rewind(&mut self, keep: usize) -> Vec<Effect> {
        let made = std::mem::take(&mut self.made);
        self.board = self.start.clone();
        for _ in 0..keep.min(made) {
            self.forward();
        }
        let kept = (self.board.clone(), self.made);
        let taken_back: Vec<Effect> = (kept.1..made).filter_map(|_| self.forward()).collect();
        (self.board, self.made) = kept;
        taken_back.into_iter().rev().map(Effect::inverse).collect()
    }

    /// The start board, and the board after each move.
    pub fn boards(&self) -> Vec<P> {
        let mut replay = self.clone();
        replay.rewind(0);
        let later = (0..self.made).filter_map(|_| replay.forward().map(|_| replay.board.clone()));
        std::iter::once(self.start.clone()).chain(later).collect()
    }
}
