//! The fewest moves that bring a few pieces somewhere, whatever becomes of the others.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::core::effect::Effect;

/// Breadth-first search over the places of the `watched` pieces, of which there are at most nine.
/// `moves` gives the moves that are allowed when they lie in some places.
pub fn shortest<M: Copy, I: IntoIterator<Item = (M, Effect)>>(
    watched: &[usize],
    moves: impl Fn(&[usize]) -> I,
    is_goal: impl Fn(&[usize]) -> bool,
) -> Option<Vec<M>> {
    const BITS: usize = 7;
    const MOST: usize = u64::BITS as usize / BITS;
    let pack = |places: &mut dyn Iterator<Item = usize>| -> u64 {
        places.enumerate().map(|(slot, place)| (place as u64) << (BITS * slot)).sum()
    };
    let start = pack(&mut watched.iter().copied());
    let mut reached_by: FxHashMap<u64, Option<(u64, M)>> = [(start, None)].into_iter().collect();
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        let places: [usize; MOST] =
            std::array::from_fn(|slot| (state >> (BITS * slot)) as usize % (1 << BITS));
        let places = &places[..watched.len()];
        if is_goal(places) {
            let back = std::iter::successors(reached_by[&state], |(before, _)| reached_by[before]);
            let mut way: Vec<M> = back.map(|(_, mv)| mv).collect();
            way.reverse();
            return Some(way);
        }
        for (mv, effect) in moves(places) {
            let next = pack(&mut places.iter().map(|&place| effect.destination(place)));
            if let Entry::Vacant(unreached) = reached_by.entry(next) {
                unreached.insert(Some((state, mv)));
                queue.push_back(next);
            }
        }
    }
    None
}
