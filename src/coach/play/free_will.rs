//! The moves that a board makes by itself.

use std::time::Duration;

use crate::core::rng::SeededRng;
use crate::engine::{AnyBoard, MoveId};

/// The dice are rolled for up to so many ticks ahead, through which the program sleeps.
const TICKS_AHEAD: u32 = 100;

pub struct FreeWill {
    /// It is apart from the seeds of the boards, which must not depend on timing.
    rng: SeededRng,
    next_turn: Option<IdleTurn>,
}

/// When the board next gets a turn of its own, and the move that it then makes, if any.
struct IdleTurn {
    due: Duration,
    mv: Option<MoveId>,
}

impl FreeWill {
    pub fn new(seed: u64) -> Self {
        Self { rng: SeededRng::seeded(!seed), next_turn: None }
    }

    /// Forgets the next turn, since the board has changed or may not move.
    pub fn rest(&mut self) {
        self.next_turn = None;
    }

    pub fn due(&self) -> Option<Duration> {
        self.next_turn.as_ref().map(|turn| turn.due)
    }

    /// The move that is due by now, if there is one.
    pub fn take_due_move(&mut self, now: Duration) -> Option<MoveId> {
        self.next_turn.take_if(|turn| turn.due <= now)?.mv
    }

    /// Rolls the dice for the coming ticks, unless that has been done.
    pub fn look_ahead(&mut self, board: &AnyBoard, tick: Duration, now: Duration) {
        if self.next_turn.is_none() {
            self.next_turn = Some(self.roll(board, tick, now));
        }
    }

    fn roll(&mut self, board: &AnyBoard, tick: Duration, now: Duration) -> IdleTurn {
        for ticks in 1..=TICKS_AHEAD {
            if let Some(mv) = board.idle_move(&mut self.rng) {
                return IdleTurn { due: now + tick * ticks, mv: Some(mv) };
            }
        }
        IdleTurn { due: now + tick * TICKS_AHEAD, mv: None }
    }
}
