//! Tweens: pieces on their way. The board changes at once, and only the picture lags behind: each
//! piece is drawn at an offset from its place, which shrinks to nothing. So no key ever has to
//! wait.

use std::time::Duration;

use crate::core::effect::Effect;

/// In whatever two units a view lays its places out.
pub type Offset = [f32; 2];

pub const AT_REST: Offset = [0.0; 2];

/// A halving glide snaps home when no more than this share of the way is left.
const CLOSE: f32 = 1.0 / 64.0;

/// When a move starts, and how fast it is to be shown.
#[derive(Clone, Copy)]
pub struct Pace {
    pub now: Duration,
    /// The player's setting, as a factor on every duration.
    pub stretch: f32,
    pub longest: Duration,
}

impl Pace {
    pub fn eased(self, usual: Duration) -> Glide {
        Glide::Eased(usual.mul_f32(self.stretch).min(self.longest))
    }

    pub fn halving(self, usual: Duration) -> Glide {
        Glide::Halving(usual.mul_f32(self.stretch).min(self.longest / 3))
    }
}

/// How pieces cover their way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glide {
    /// They slow down to arrive after this time.
    Eased(Duration),
    /// They cover half of what is left in this time, again and again.
    Halving(Duration),
}

pub struct Tweens {
    /// By the place that each piece is bound for, as they were at the start.
    offsets: Vec<Offset>,
    started: Duration,
    pub glide: Glide,
}

impl Tweens {
    pub fn new(places: usize) -> Self {
        let glide = Glide::Eased(Duration::ZERO);
        Self { offsets: vec![AT_REST; places], started: Duration::ZERO, glide }
    }

    /// The share of the way that is still to go.
    pub fn left(&self, now: Duration) -> f32 {
        let flown = now.saturating_sub(self.started);
        match self.glide {
            Glide::Eased(time) if flown < time => (1.0 - flown.div_duration_f32(time)).powi(2),
            Glide::Halving(time) if !time.is_zero() => {
                let left = 0.5_f32.powf(flown.div_duration_f32(time));
                if left > CLOSE { left } else { 0.0 }
            }
            _ => 0.0,
        }
    }

    pub fn is_moving(&self, now: Duration) -> bool {
        self.left(now) > 0.0
    }

    pub fn offset(&self, place: usize, now: Duration) -> Offset {
        self.offsets[place].map(|whole| whole * self.left(now))
    }

    /// The places, in an order that draws moving pieces on top.
    pub fn back_to_front(&self, now: Duration) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.offsets.len()).collect();
        places.sort_by_key(|&place| self.offset(place, now) != AT_REST);
        places
    }

    /// Lets one piece go, to glide back to its place from `offset`.
    pub fn release(&mut self, place: usize, offset: Offset, now: Duration, glide: Glide) {
        self.restart(now, glide);
        self.offsets[place] = offset;
    }

    /// Sends the pieces to their new places, each from where it is seen now. `rebase` is given a
    /// piece's old place, its new place and its offset from the old, and returns that from the new.
    pub fn launch(
        &mut self,
        effect: Effect,
        now: Duration,
        glide: Glide,
        rebase: impl Fn(usize, usize, Offset) -> Offset,
    ) {
        self.restart(now, glide);
        let mut pieces: Vec<(usize, Offset)> = self.offsets.iter().copied().enumerate().collect();
        effect.apply(&mut pieces);
        for (to, (from, offset)) in pieces.into_iter().enumerate() {
            self.offsets[to] = rebase(from, to, offset);
        }
    }

    fn restart(&mut self, now: Duration, glide: Glide) {
        self.offsets = (0..self.offsets.len()).map(|place| self.offset(place, now)).collect();
        self.started = now;
        self.glide = glide;
    }
}
