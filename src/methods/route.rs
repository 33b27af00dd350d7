//! The fewest moves that bring a few pieces somewhere, whatever becomes of the others.

use crate::core::form::Piece;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

const MOST_WATCHED: usize = 9;

/// A move, with what it does: each piece in `cells` goes to the next one, and the last to the first.
pub struct Cycle<M> {
    pub mv: M,
    pub cells: Vec<usize>,
}

impl<M> Cycle<M> {
    /// Where the piece in `place` goes.
    fn destination(&self, place: usize) -> usize {
        match self.cells.iter().position(|&cell| cell == place) {
            Some(index) if index + 1 == self.cells.len() => self.cells[0],
            Some(index) => self.cells[index + 1],
            None => place,
        }
    }

    pub fn apply(&self, pieces: &mut [Piece]) {
        for &cell in &self.cells[1..] {
            pieces.swap(self.cells[0], cell);
        }
    }
}

/// The places of the watched pieces, in one word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Places(u64);

/// How the places of some pieces share a word: the fewer the pieces, the more bits each has.
#[derive(Clone, Copy)]
struct Packing {
    bits: usize,
}

impl Packing {
    fn new(pieces: usize) -> Self {
        Self { bits: (u64::BITS as usize / pieces.max(1)).min(Piece::BITS as usize) }
    }

    fn pack(self, places: impl Iterator<Item = usize>) -> Places {
        let mut word = 0;
        for (piece, place) in places.enumerate() {
            word |= (place as u64) << (self.bits * piece);
        }
        Places(word)
    }

    fn unpack(self, Places(mut word): Places) -> [usize; MOST_WATCHED] {
        let mut places = [0; MOST_WATCHED];
        for place in &mut places {
            *place = word as usize & ((1 << self.bits) - 1);
            word >>= self.bits;
        }
        places
    }
}

/// How the search first came to some places.
struct Arrival<M> {
    from: Places,
    by: M,
}

/// Searches breadth first over the places of the `watched` pieces, of which there are at most
/// nine, or seven on a board of more than 128 cells. `moves` gives the moves that are allowed when they lie in some places. `cost` is None
/// unless the places are a goal; of the shortest ways, the one to the cheapest goal is taken.
pub fn shortest<'a, M: Copy + 'a>(
    watched: &[usize],
    moves: impl Fn(&[usize]) -> &'a [Cycle<M>],
    cost: impl Fn(&[usize]) -> Option<usize>,
) -> Option<Vec<M>> {
    let packing = Packing::new(watched.len());
    let start = packing.pack(watched.iter().copied());
    let mut arrivals = FxHashMap::default();
    arrivals.insert(start, None);
    let mut edge = vec![start];
    while !edge.is_empty() {
        let with_cost =
            |&packed: &Places| Some((packed, cost(&packing.unpack(packed)[..watched.len()])?));
        if let Some((goal, _)) = edge.iter().filter_map(with_cost).min_by_key(|&(_, cost)| cost) {
            return Some(way_to(goal, &arrivals));
        }
        for packed in std::mem::take(&mut edge) {
            let places = &packing.unpack(packed)[..watched.len()];
            for cycle in moves(places) {
                let next = packing.pack(places.iter().map(|&place| cycle.destination(place)));
                if let Entry::Vacant(unreached) = arrivals.entry(next) {
                    unreached.insert(Some(Arrival { from: packed, by: cycle.mv }));
                    edge.push(next);
                }
            }
        }
    }
    None
}

/// The moves from the start, which alone has no arrival, to `end`.
fn way_to<M: Copy>(end: Places, arrivals: &FxHashMap<Places, Option<Arrival<M>>>) -> Vec<M> {
    let mut way = Vec::new();
    let mut places = end;
    while let Some(arrival) = &arrivals[&places] {
        way.push(arrival.by);
        places = arrival.from;
    }
    way.reverse();
    way
}
