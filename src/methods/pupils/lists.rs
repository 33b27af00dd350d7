//! The pupils of Reverse and of the ring.

use super::{MOST_MOVES, assert_says, mean_moves, pick_least, place_of};
use crate::core::form::Piece;
use crate::core::reverse::Reverse;
use crate::core::ring::Ring;
use crate::core::rng::SeededRng;

/// Takes the largest stray home, and returns the moves that it took.
fn take_largest_home(list: &mut [Piece]) -> usize {
    let home = (0..list.len()).rfind(|&place| usize::from(list[place]) != place + 1).unwrap();
    let place = place_of(list, home as Piece + 1);
    list[..=place].reverse();
    list[..=home].reverse();
    if place == 0 { 1 } else { 2 }
}

fn sort_by_largest(mut list: Vec<Piece>, _: &mut SeededRng) -> usize {
    let mut moves = 0;
    while !list.is_sorted() {
        moves += take_largest_home(&mut list);
        assert!(moves <= 17);
    }
    moves
}

fn sort_by_joining(mut list: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut moves = 0;
    while !list.is_sorted() {
        let can_join = |&place: &usize| {
            list[place].abs_diff(list[0]) == 1 && list[place].abs_diff(list[place - 1]) != 1
        };
        let neighbours: Vec<usize> = (1..list.len()).filter(can_join).collect();
        if neighbours.is_empty() {
            moves += take_largest_home(&mut list);
        } else {
            list[..rng.pick(&neighbours)].reverse();
            moves += 1;
        }
        assert!(moves < MOST_MOVES);
    }
    moves
}

#[test]
fn the_words_of_reverses_course_solve_every_list_and_joining_is_shorter() {
    let largest = [
        "Find the largest number that is not home. Reverse up to it",
        "Then reverse up to its home.",
    ];
    let joining = [
        "Look for such a neighbour of the first number.",
        "If the number before it is a stranger to it, reverse all that is before the neighbour.",
        "When there is nothing to join, take the largest stray home",
    ];
    assert_says::<Reverse>("largest", &largest);
    assert_says::<Reverse>("whole", &["any ten in 17 at most"]);
    assert_says::<Reverse>("joining", &joining);
    let by_largest = mean_moves::<Reverse>(&Default::default(), sort_by_largest);
    let by_joining = mean_moves::<Reverse>(&Default::default(), sort_by_joining);
    assert!(by_joining < by_largest, "{by_joining} against {by_largest}");
}

/// The places of some beads of one colour that lie side by side, clockwise.
type Arc = Vec<usize>;

fn arcs(ring: &[Piece]) -> Vec<Arc> {
    let border = (1..ring.len()).find(|&place| ring[place] != ring[place - 1]).unwrap();
    let places: Vec<usize> = (border..ring.len()).chain(0..border).collect();
    places.chunk_by(|&a, &b| ring[a] == ring[b]).map(<[usize]>::to_vec).collect()
}

/// The other arcs that have the colour of `arc`.
fn kin(ring: &[Piece], arc: &Arc) -> Vec<Arc> {
    let mut others = arcs(ring);
    others.retain(|other| other != arc && ring[other[0]] == ring[arc[0]]);
    others
}

/// The arcs of the colours that are in pieces.
fn pieces(ring: &[Piece]) -> Vec<Arc> {
    arcs(ring).into_iter().filter(|arc| !kin(ring, arc).is_empty()).collect()
}

fn longest(arcs: &[Arc], rng: &mut SeededRng) -> Arc {
    pick_least(arcs, |arc| std::cmp::Reverse(arc.len()), rng)
}

fn carry(ring: &mut Vec<Piece>, from: usize, arc: &Arc) {
    ring.insert(arc[0], ring[from]);
    ring.remove(if from < arc[0] { from } else { from + 1 });
}

fn gather_by_colours(mut ring: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut moves = 0;
    while let Some(colour) = pieces(&ring).iter().map(|arc| ring[arc[0]]).min() {
        let mut of_colour = arcs(&ring);
        of_colour.retain(|arc| ring[arc[0]] == colour);
        let growing = longest(&of_colour, rng);
        let from = rng.pick(&kin(&ring, &growing).concat());
        carry(&mut ring, from, &growing);
        moves += 1;
        assert!(moves < MOST_MOVES);
    }
    moves
}

fn gather_small_arcs_first(mut ring: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut moves = 0;
    while !pieces(&ring).is_empty() {
        let is_between_two_alike = |arc: &Arc| {
            let before = ring[(arc[0] + ring.len() - 1) % ring.len()];
            arc.len() == 1 && before == ring[(arc[0] + 1) % ring.len()]
        };
        let source = pick_least(&pieces(&ring), |arc| (arc.len(), !is_between_two_alike(arc)), rng);
        let target = longest(&kin(&ring, &source), rng);
        carry(&mut ring, rng.pick(&source), &target);
        moves += 1;
        assert!(moves < MOST_MOVES);
    }
    moves
}

#[test]
fn the_words_of_the_rings_course_solve_every_ring_and_small_arcs_first_is_shorter() {
    let arc = [
        "Take one colour at a time: red, green, blue, yellow.",
        "Find its longest arc, and carry another bead of that colour to the end of it.",
    ];
    let small_first = [
        "Of all the colours that are in pieces, find the shortest arc.",
        "Carry one of its beads to the longest other arc of that colour.",
        "of the lone beads, first take one between two alike.",
    ];
    assert_says::<Ring>("arc", &arc);
    assert_says::<Ring>("double", &small_first);
    let by_colours = mean_moves::<Ring>(&Default::default(), gather_by_colours);
    let by_small_arcs = mean_moves::<Ring>(&Default::default(), gather_small_arcs_first);
    assert!(by_small_arcs < by_colours - 0.5, "{by_small_arcs} against {by_colours}");
}
