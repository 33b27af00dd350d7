//! The rules once more, as plainly as possible and sharing nothing with the program, to judge its
//! solvers by breadth-first search.

use std::collections::{BTreeSet, HashMap};

pub type Board = Vec<u8>;

/// How far a piece moves: columns to the right, and rows down.
pub type Way = (isize, isize);

/// The ways U, D, L and R.
pub const STRAIGHT: [Way; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The bit that marks a number of a burnt list as negative.
pub const FLIPPED: u8 = 128;

/// The distance of every board within `radius` moves of the goals.
pub fn distances(
    goals: Vec<Board>,
    radius: usize,
    steps_back: impl Fn(&Board) -> Vec<Board>,
) -> HashMap<Board, usize> {
    let mut known: HashMap<_, _> = goals.iter().map(|goal| (goal.clone(), 0)).collect();
    let mut frontier = goals;
    let mut distance = 0;
    while !frontier.is_empty() && distance < radius {
        distance += 1;
        let mut reached = Vec::new();
        for board in frontier.iter().flat_map(&steps_back) {
            if !known.contains_key(&board) {
                known.insert(board.clone(), distance);
                reached.push(board);
            }
        }
        frontier = reached;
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
        rest.remove(items.iter().position(|&item| item == last).unwrap());
        for mut order in arrangements(&rest) {
            order.push(last);
            all.push(order);
        }
    }
    all
}

/// Moves a piece `right` and `down` into the hole, which is 0.
pub fn slide(board: &Board, width: usize, (right, down): Way) -> Option<Board> {
    let hole = board.iter().position(|&piece| piece == 0)?;
    let column = (hole % width).checked_add_signed(-right)?;
    let row = (hole / width).checked_add_signed(-down)?;
    if column >= width || row >= board.len() / width {
        return None;
    }
    let mut next = board.clone();
    next.swap(hole, row * width + column);
    Some(next)
}

pub fn slides(board: &Board, width: usize, ways: &[Way]) -> Vec<Board> {
    ways.iter().filter_map(|&way| slide(board, width, way)).collect()
}

/// The boards after one card of a line has moved `way`, then two, and so on.
pub fn line_slides(board: &Board, width: usize, way: Way) -> Vec<Board> {
    let first = slide(board, width, way);
    std::iter::successors(first, |before| slide(before, width, way)).collect()
}

/// The way in which a digit lies from the 5 of a keypad.
pub fn keypad_way(digit: usize) -> Way {
    let index = digit as isize - 1;
    (index % 3 - 1, 1 - index / 3)
}

/// Turns the block whose top left is `corner` clockwise, so many `times`.
pub fn turn_block(board: &Board, width: usize, corner: usize, times: usize) -> Board {
    let cells = [corner, corner + 1, corner + width + 1, corner + width];
    let mut next = board.clone();
    for (index, &cell) in cells.iter().enumerate() {
        next[cells[(index + times) % 4]] = board[cell];
    }
    next
}

/// The turn that has this digit on a 4x4 board.
pub fn turn(board: &Board, digit: usize) -> Board {
    let corner = [8, 9, 10, 4, 5, 6, 0, 1, 2][digit - 1];
    turn_block(board, 4, corner, 1)
}

pub fn reverse(list: &Board, count: usize) -> Board {
    let mut next = list.clone();
    next[..count].reverse();
    next
}

/// A reversal in a burnt list, which changes the signs too.
pub fn flip(list: &Board, count: usize) -> Board {
    let mut next = reverse(list, count);
    for number in &mut next[..count] {
        *number ^= FLIPPED;
    }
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

pub fn as_signed_numbers(list: &Board) -> String {
    let word = |&number: &u8| {
        let sign = if number >= FLIPPED { "-" } else { "" };
        format!("{sign}{}", number % FLIPPED)
    };
    list.iter().map(word).collect::<Vec<_>>().join(" ")
}

pub fn as_letters(board: &Board, alphabet: &str) -> String {
    board.iter().map(|&piece| char::from(alphabet.as_bytes()[usize::from(piece)])).collect()
}
