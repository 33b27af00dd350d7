//! The ring needs no search. Each bead outside the longest circular subsequence that is already
//! grouped has to move, and one move each is enough.

use std::time::Instant;

use itertools::Itertools;

use super::solvable::steps_from;
use super::{Request, Solution, Solvable, Stopped};
use crate::core::effect::Effect;
use crate::core::form::{Cells, Piece};
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring, Stock};

/// A set of places, one bit each.
type Places = u64;

impl Solvable for Ring {
    fn solve(&self, _: &Request) -> Result<Solution<Move>, Stopped> {
        let started = Instant::now();
        let staying = longest_grouped(self.pieces());
        let mut beads = Vec::new();
        for (place, &colour) in self.pieces().iter().enumerate() {
            beads.push(Bead { colour, is_settled: (staying >> place) & 1 == 1 });
        }
        let mut moves = Vec::new();
        while let Some(from) = beads.iter().position(|bead| !bead.is_settled) {
            let anchor = settled_neighbour(&beads, beads[from].colour);
            let to = if anchor < from { anchor + 1 } else { anchor };
            beads[from].is_settled = true;
            Effect::Carry { from, to }.apply(&mut beads);
            moves.push(Move::Carry { from, to });
        }
        Ok(Solution::shortest(moves, started.elapsed()))
    }

    fn is_within(&self, steps: u32, _: &Request) -> Result<bool, Stopped> {
        let staying = longest_grouped(self.pieces()).count_ones();
        Ok(self.pieces().len() as u32 - staying <= steps)
    }

    /// Only a bead that the longest grouped subsequence can do without is worth carrying.
    fn candidate_moves(&self) -> Vec<Move> {
        let beads = self.pieces();
        let staying = longest_grouped(beads).count_ones();
        let mut moves = Vec::new();
        for from in 0..beads.len() {
            let others = [&beads[..from], &beads[from + 1..]].concat();
            if longest_grouped(&others).count_ones() == staying {
                moves.extend((0..beads.len()).map(|to| Move::Carry { from, to }));
            }
        }
        moves
    }

    /// The arcs may be in any order, and begin anywhere.
    fn goals(stock: &Stock) -> Vec<Self> {
        let ordered = Self::goal(stock);
        let arcs: Vec<&[Piece]> = ordered.pieces().chunk_by(Piece::eq).collect();
        let mut goals = Vec::new();
        for later_arcs in arcs[1..].iter().copied().permutations(arcs.len() - 1) {
            let mut beads = [arcs[0], &later_arcs.concat()].concat();
            for _ in 0..beads.len() {
                let cells = Cells::in_one_row(beads.clone());
                goals.push(Self::from_cells(cells, stock).expect("these are the goal's beads"));
                beads.rotate_left(1);
            }
        }
        goals
    }

    fn predecessors(&self) -> Vec<Self> {
        let places = 0..self.pieces().len();
        let pairs = places.clone().cartesian_product(places);
        let carries = pairs.map(|(from, to)| Move::Carry { from, to }).collect();
        steps_from(self, carries).into_iter().map(|(_, ring)| ring).collect()
    }
}

struct Bead {
    colour: Piece,
    is_settled: bool,
}

/// The place behind which a bead of `colour` can settle: the end of its own arc, or if it has
/// none yet, the end of any other.
fn settled_neighbour(beads: &[Bead], colour: Piece) -> usize {
    let settled: Vec<usize> = (0..beads.len()).filter(|&place| beads[place].is_settled).collect();
    let mut arc_ends = Vec::new();
    for (index, &place) in settled.iter().enumerate() {
        let next = settled[(index + 1) % settled.len()];
        if beads[place].colour != beads[next].colour {
            arc_ends.push(place);
        }
    }
    let own_end = arc_ends.iter().find(|&&end| beads[end].colour == colour);
    // While all settled beads have one colour, their arc has no end, and any of them will do.
    *own_end.or(arc_ends.first()).unwrap_or(&settled[0])
}

/// The most beads that can stay, so that each colour among them is one arc.
fn longest_grouped(beads: &[Piece]) -> Places {
    let mut longest = 0;
    for cut in 0..beads.len() {
        // Some arc begins where the colour changes, so only there need the ring be cut.
        let before = (cut + beads.len() - 1) % beads.len();
        if beads[cut] != beads[before] {
            longest = larger(longest, longest_grouped_from(cut, beads));
        }
    }
    longest
}

/// The same for the row of beads that begins at `cut`, by dynamic programming.
fn longest_grouped_from(cut: usize, beads: &[Piece]) -> Places {
    let colours = beads.iter().max().map_or(0, |highest| highest + 1);
    // For each set of colours used: the best choice that ends in each colour, and in any.
    let mut ending_in = [[0; COLOURS]; 1 << COLOURS];
    let mut best = [0; 1 << COLOURS];
    for place in (cut..beads.len()).chain(0..cut) {
        let colour = usize::from(beads[place]);
        let own = 1 << colour;
        for used in (0..1 << colours).filter(|used| used & own != 0) {
            // The bead either lengthens the last arc, or begins that of its colour.
            let before = larger(ending_in[used][colour], best[used ^ own]);
            ending_in[used][colour] = before | (1 << place);
            best[used] = larger(best[used], ending_in[used][colour]);
        }
    }
    best[..1 << colours].iter().copied().fold(0, larger)
}

/// The set with more places, or the first if they have as many.
fn larger(first: Places, second: Places) -> Places {
    if second.count_ones() > first.count_ones() { second } else { first }
}
