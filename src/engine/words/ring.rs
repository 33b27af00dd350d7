//! The words of the ring.

use std::time::Duration;

use super::Described;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{Move, Ring};
use crate::core::rng::SeededRng;
use crate::core::text::{Numerals, count};
use crate::engine::listing::{GLASS_BEADS, Listing};

impl Described for Ring {
    const LISTING: Listing = Listing {
        summary: "gather each colour",
        about: "The same as `beads ring`",
        examples: &[],
        family: Some((&GLASS_BEADS, 'r')),
    };
    const RULES: &[&str] = &[
        "Gather the beads, so that each colour is one unbroken arc. Drag a bead and drop it \
         elsewhere on the ring, or tap it and then a gap. Putting it back costs nothing.",
        "With the keyboard, the arrows choose a bead and Space picks it up. The arrows then carry \
         it round, and Space puts it down.",
        "Beads have free will: now and then two neighbours trade places, at no cost in steps. \
         Calm beads, in the settings, turns that off.",
    ];
    const IN_LINES: &str = "Gather the beads, so that each colour is one unbroken arc. The last place \
        is next to the first. The move 3>7 takes out the bead in place 3, and puts it back in place 7.";
    const IDLE_TICK: Option<Duration> = Some(Duration::from_millis(50));

    fn task(&self) -> &'static str {
        "Gather each colour into one arc. Drag or tap a bead, or use arrows and Space."
    }

    fn moves(stock: &Self::Params) -> Vec<Move> {
        let places = Self::goal(stock).pieces().len();
        let mut moves = Vec::new();
        for from in 0..places {
            moves.extend((0..places).filter(|&to| to != from).map(|to| Move::Carry { from, to }));
        }
        moves
    }

    fn disorder(&self) -> usize {
        self.arcs()
    }

    fn describe(&self, mv: Move, _: Numerals) -> String {
        match mv {
            Move::Carry { from, to } => format!("carry bead {} to place {}", from + 1, to + 1),
            Move::Trade(place) => {
                let next = (place + 1) % self.pieces().len();
                format!("beads {} and {} trade", place + 1, next + 1)
            }
        }
    }

    fn progress(&self) -> String {
        count(self.arcs(), "arc")
    }

    fn idle_move(&self, rng: &mut SeededRng) -> Option<Move> {
        self.free_will(rng)
    }
}
