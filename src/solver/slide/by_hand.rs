//! Solves any board at once, as a person would: card by card, and the last two of a line together.
//! The solution is long, but there is one in hand before any search that might run out of time.

use std::collections::VecDeque;

use super::upright::Upright;

/// It takes lines off the top and the left, the shorter first. So it solves toward a goal whose
/// hole has gone to the last cell, and then takes the hole back.
pub fn solve(board: &Upright) -> Vec<u8> {
    let (shape, sources) = (board.frame.shape, board.frame.sources());
    let (mut goal, mut way_out): (Vec<u8>, _) = ((0..shape.cells() as u8).collect(), Vec::new());
    let mut hole = board.frame.hole_home;
    while let Some(from) = [(0, 1), (1, 0)].into_iter().find_map(|it| shape.offset(hole, it)) {
        goal.swap(hole, from);
        way_out.push(std::mem::replace(&mut hole, from));
    }

    let (mut board, mut moves) = (board.clone(), Vec::new());
    let mut free: Vec<usize> = (0..shape.cells()).collect();
    let mut place = |cells: &[usize]| {
        let cell_of = |&cell: &usize| board.homes.iter().position(|&it| it == goal[cell]);
        let now: Vec<usize> = cells.iter().filter_map(cell_of).collect();
        for mv in bring_home(&sources, board.hole(), (&now, cells), &free) {
            let hole = board.hole();
            board.homes.swap(hole, sources[hole][usize::from(mv)].into());
            moves.push(mv);
        }
        free.retain(|it| !cells.contains(it));
    };
    let (mut corner, mut width, mut height) = (0, shape.width(), shape.height());
    while width * height > 4 {
        let is_row = height >= width;
        let (stride, length) = if is_row { (1, width) } else { (shape.width(), height) };
        let line: Vec<usize> = (corner..).step_by(stride).take(length).collect();
        line[..length - 2].chunks(1).chain([&line[length - 2..]]).for_each(&mut place);
        if is_row {
            (corner, height) = (corner + shape.width(), height - 1);
        } else {
            (corner, width) = (corner + 1, width - 1);
        }
    }
    place(&[corner, corner + 1, corner + shape.width()]);

    for from in way_out.into_iter().rev() {
        let ways = sources[std::mem::replace(&mut hole, from)];
        moves.extend((0..).zip(ways).find(|&(_, it)| usize::from(it) == from).map(|(mv, _)| mv));
    }
    moves
}

/// The fewest moves that bring the cards in `cells` to `homes`, and touch only the `free` cells.
///
/// A state is a number whose digits say where the hole and those cards are. The digits count free
/// cells alone, or the last three cards of a 10x10 board would have 100 million states.
fn bring_home(
    sources: &[[u8; 4]],
    hole: usize,
    (cells, homes): (&[usize], &[usize]),
    free: &[usize],
) -> Vec<u8> {
    let (base, digit) = (free.len(), |cell: usize| free.binary_search(&cell).ok());
    let sources: Vec<_> = free.iter().map(|&it| sources[it].map(|it| digit(it.into()))).collect();
    let number =
        |cells: &[usize]| cells.iter().filter_map(|&it| digit(it)).fold(0, |n, it| n * base + it);
    let (start, goal) = (number(cells) * base + number(&[hole]), number(homes));
    let slide = |state: usize, from: usize| {
        let (hole, mut cards, mut weight) = (state % base, state / base, base);
        let mut next = state - hole + from;
        for _ in homes {
            if cards % base == from {
                next = next + hole * weight - from * weight;
            }
            (cards, weight) = (cards / base, weight * base);
        }
        next
    };

    let mut arrived_by = vec![None; base.pow(homes.len() as u32 + 1)];
    let (mut queue, mut state) = (VecDeque::new(), start);
    while state / base != goal {
        for (mv, from) in (0_u8..).zip(sources[state % base]) {
            if let Some(from) = from {
                let next = slide(state, from);
                if next != start && arrived_by[next].is_none() {
                    arrived_by[next] = Some((mv, (state % base) as u8));
                    queue.push_back(next);
                }
            }
        }
        state = queue.pop_front().expect("a solvable board leaves room to bring the cards home");
    }
    let mut moves = Vec::new();
    while let Some((mv, hole_before)) = arrived_by[state] {
        moves.push(mv);
        state = slide(state, hole_before.into());
    }
    moves.reverse();
    moves
}
