//! The rules once more, as plainly as possible and sharing nothing with the program, to judge its
//! solvers by breadth-first search.

use std::collections::{BTreeSet, HashMap};

pub type Board = Vec<u8>;

/// The distance of every board within `radius` moves of the goals.
pub fn distances(
    goals: Vec<Board>,
    radius: usize,
    steps_back: impl Fn(&Board) -> Vec<Board>,
) -> HashMap<Board, usize> {
    let mut known: HashMap<_, _> = goals.iter().map(|goal| (goal.clone(), 0)).collect();
    let (mut frontier, mut distance) = (goals, 0);
    while !frontier.is_empty() && distance < radius {
        distance += 1;
        let reached: Vec<Board> = frontier.iter().flat_map(&steps_back).collect();
        frontier = Vec::new();
        for board in reached {
            known.entry(board).or_insert_with_key(|board| {
                frontier.push(board.clone());
                distance
            });
        }
    }
    known
}

/// Every different order of `items`.
pub fn arrangements(items: &[u8]) -> Vec<Board> {
    if items.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for &last in items.iter().collect::<BTreeSet<_>>() {
        let mut rest = items.to_vec();
        rest.remove(items.iter().position(|&it| it == last).unwrap());
        all.extend(arrangements(&rest).into_iter().map(|order| [order, vec![last]].concat()));
    }
    all
}

/// Moves a piece `right` and `down` into the hole, which is 0.
pub fn slide(board: &Board, width: usize, (right, down): (isize, isize)) -> Option<Board> {
    let hole = board.iter().position(|&piece| piece == 0)?;
    let column = (hole % width).checked_add_signed(-right).filter(|&it| it < width)?;
    let source = (hole / width).checked_add_signed(-down)? * width + column;
    let mut next = board.clone();
    (source < board.len()).then(|| next.swap(hole, source))?;
    Some(next)
}

/// In the order U, D, L, R.
pub const STRAIGHT: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

pub fn slides(board: &Board, width: usize, ways: &[(isize, isize)]) -> Vec<Board> {
    ways.iter().filter_map(|&way| slide(board, width, way)).collect()
}

pub fn turn(board: &Board, digit: usize) -> Board {
    let corner = [8, 9, 10, 4, 5, 6, 0, 1, 2][digit - 1];
    let mut next = board.clone();
    for (from, to) in [(0, 1), (1, 5), (5, 4), (4, 0)] {
        next[corner + to] = board[corner + from];
    }
    next
}

pub fn reverse(list: &Board, count: usize) -> Board {
    let mut next = list.clone();
    next[..count].reverse();
    next
}

pub fn carry(ring: &Board, from: usize, to: usize) -> Board {
    let mut next = ring.clone();
    let bead = next.remove(from);
    next.insert(to, bead);
    next
}

pub fn is_grouped(ring: &Board) -> bool {
    let borders = (0..ring.len()).filter(|&place| ring[place] != ring[(place + 1) % ring.len()]);
    borders.count() == ring.iter().collect::<BTreeSet<_>>().len()
}

pub fn as_numbers(board: &Board, width: usize) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.chunks(width).map(row).collect::<Vec<_>>().join("/")
}

pub fn as_letters(board: &Board, alphabet: &str) -> String {
    board.iter().map(|&piece| char::from(alphabet.as_bytes()[usize::from(piece)])).collect()
}
