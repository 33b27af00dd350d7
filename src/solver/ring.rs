//! The ring needs no search. Each bead outside the longest circular subsequence that is already
//! grouped has to move, and one move each is enough.

use std::time::Instant;

use super::{Request, Solution, Solvable, Stopped};
use crate::core::effect::Effect;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring};

/// A set of places, one bit each.
type Places = u64;

impl Solvable for Ring {
    fn solve(&self, _: &Request) -> Result<Solution<Move>, Stopped> {
        let started = Instant::now();
        let staying = longest_grouped(self.pieces());
        let marked = (0..).zip(self.pieces());
        let mut beads: Vec<Bead> = marked
            .map(|(place, &colour)| Bead { colour, settled: staying >> place & 1 == 1 })
            .collect();
        let mut moves = Vec::new();
        while let Some(from) = beads.iter().position(|bead| !bead.settled) {
            let anchor = settled_neighbour(&beads, beads[from].colour);
            let to = if anchor < from { anchor + 1 } else { anchor };
            beads[from].settled = true;
            Effect::Carry { from, to }.apply(&mut beads);
            moves.push(Move::Carry { from, to });
        }
        Ok(Solution::shortest(moves, started.elapsed()))
    }
}

struct Bead {
    colour: u8,
    settled: bool,
}

/// The place behind which a bead of `colour` can settle: the end of its own arc, or if it has
/// none yet, the end of any other.
fn settled_neighbour(beads: &[Bead], colour: u8) -> usize {
    let settled = || beads.iter().enumerate().filter(|(_, bead)| bead.settled);
    let pairs = || settled().zip(settled().cycle().skip(1));
    let arc_ends =
        || pairs().filter(|((_, bead), (_, next))| bead.colour != next.colour).map(|(end, _)| end);
    let own = arc_ends().find(|(_, bead)| bead.colour == colour);
    own.or(arc_ends().next()).or(settled().next()).map_or(0, |(place, _)| place)
}

/// The most beads that can stay, so that each colour among them is one arc.
fn longest_grouped(beads: &[u8]) -> Places {
    let longer = |a: Places, b: Places| if b.count_ones() > a.count_ones() { b } else { a };
    // Some arc begins where the colour changes, so only there need the ring be cut.
    let cuts =
        (0..beads.len()).filter(|&cut| beads[cut] != beads[(cut + beads.len() - 1) % beads.len()]);
    let from_cut = |cut: usize| {
        // For each set of colours used: the best choice that ends in each colour, and in any.
        let mut ending_in = [[0; COLOURS]; 1 << COLOURS];
        let mut best = [0; 1 << COLOURS];
        for place in (cut..beads.len()).chain(0..cut) {
            let colour = usize::from(beads[place]);
            for used in (0..1 << COLOURS).filter(|used| used >> colour & 1 == 1) {
                let before = longer(ending_in[used][colour], best[used ^ 1 << colour]);
                ending_in[used][colour] = before | 1 << place;
                best[used] = longer(best[used], ending_in[used][colour]);
            }
        }
        best.into_iter().fold(0, longer)
    };
    cuts.map(from_cut).fold(0, longer)
}
