//! The pupils of the games with a hole, which is the piece 0.

use super::{MOST_MOVES, assert_says, distance, mean_moves, pick_least, place_of};
use crate::core::form::Piece;
use crate::core::grid::Shape;
use crate::core::rng::SeededRng;
use crate::core::slide::Slide;
use crate::core::tiles::{Disc, GOAL, Tile};

/// The cells through which the hole goes, after the one that it is in.
type Path = Vec<usize>;

/// A square board.
#[derive(Clone)]
struct Board {
    pieces: Vec<Piece>,
    side: usize,
    has_diagonals: bool,
    /// The cells that the hole keeps out of: the finished ones, and any whose piece is waiting.
    held: Vec<usize>,
    moves: usize,
}

impl Board {
    fn new(pieces: Vec<Piece>) -> Self {
        let side = pieces.len().isqrt();
        Self { pieces, side, has_diagonals: false, held: Vec::new(), moves: 0 }
    }

    fn hole(&self) -> usize {
        place_of(&self.pieces, 0)
    }

    fn distance(&self, a: usize, b: usize) -> usize {
        distance(self.side, a, b)
    }

    /// The cells next to `cell` that are not held.
    fn neighbours(&self, cell: usize) -> Vec<usize> {
        let mut neighbours = Vec::new();
        for down in -1..=1 {
            for right in -1..=1 {
                let row = (cell / self.side).checked_add_signed(down);
                let column = (cell % self.side).checked_add_signed(right);
                if let (Some(row), Some(column)) = (row, column)
                    && row.max(column) < self.side
                    && (self.has_diagonals || down == 0 || right == 0)
                {
                    neighbours.push(row * self.side + column);
                }
            }
        }
        neighbours.retain(|other| *other != cell && !self.held.contains(other));
        neighbours
    }

    fn move_hole(&mut self, to: usize) {
        let hole = self.hole();
        assert!(self.neighbours(hole).contains(&to));
        self.pieces.swap(hole, to);
        self.moves += 1;
        assert!(self.moves < MOST_MOVES);
    }

    /// The shortest paths of the hole to `to` that go round the piece in `kept`.
    fn paths_round(&self, kept: usize, to: usize) -> Vec<Path> {
        let mut seen = vec![kept, self.hole()];
        let mut paths = vec![vec![self.hole()]];
        while !paths.is_empty() && !seen[1..].contains(&to) {
            let mut longer = Vec::new();
            for path in &paths {
                for next in self.neighbours(path[path.len() - 1]) {
                    if !seen.contains(&next) {
                        longer.push([&path[..], &[next]].concat());
                    }
                }
            }
            seen.extend(longer.iter().map(|path| path[path.len() - 1]));
            paths = longer;
        }
        paths.retain(|path| path.ends_with(&[to]));
        paths.into_iter().map(|path| path[1..].to_vec()).collect()
    }

    /// Each way to move the piece in `from` one step nearer to `to`: the board after it, and the
    /// piece's new cell.
    fn steps(&self, from: usize, to: usize) -> Vec<(Self, usize)> {
        let mut steps = Vec::new();
        for next in self.neighbours(from) {
            if self.distance(next, to) >= self.distance(from, to) {
                continue;
            }
            for path in self.paths_round(from, next) {
                let mut after = self.clone();
                for cell in path {
                    after.move_hole(cell);
                }
                after.move_hole(from);
                steps.push((after, next));
            }
        }
        steps
    }

    /// The cell in which the second piece of a line's end is trapped.
    fn trap(&self, end: LineEnd) -> usize {
        if self.hole() == end.inner { end.inner + end.inward } else { end.inner }
    }

    /// The boards after each way of taking the piece in `from` to `to`, step by step.
    fn all_ways(&self, from: usize, to: usize) -> Vec<Self> {
        if from == to {
            return vec![self.clone()];
        }
        self.steps(from, to).iter().flat_map(|(after, cell)| after.all_ways(*cell, to)).collect()
    }
}

/// The last two cells of a line, and the step from them into the rest of the board.
#[derive(Clone, Copy)]
struct LineEnd {
    inner: usize,
    corner: usize,
    inward: usize,
}

struct Pupil<'a> {
    board: Board,
    goal: Vec<Piece>,
    rng: &'a mut SeededRng,
}

impl<'a> Pupil<'a> {
    fn of_slide(cards: Vec<Piece>, rng: &'a mut SeededRng) -> Self {
        let goal = (1..cards.len() as Piece).chain([0]).collect();
        Self { board: Board::new(cards), goal, rng }
    }

    fn is_home(&self, cell: usize) -> bool {
        self.board.pieces[cell] == self.goal[cell]
    }

    /// The cells of the loose pieces that would do for `home`.
    fn candidates(&self, home: usize) -> Vec<usize> {
        let loose = (0..self.goal.len()).filter(|cell| !self.board.held.contains(cell));
        loose.filter(|&cell| self.board.pieces[cell] == self.goal[home]).collect()
    }

    /// Brings the nearest of the pieces in `cells` to `to`.
    fn bring_nearest(&mut self, cells: &[usize], to: usize) {
        let mut from = pick_least(cells, |&cell| self.board.distance(cell, to), self.rng);
        while from != to {
            let steps = self.board.steps(from, to);
            let (after, cell) = pick_least(&steps, |(after, _)| after.moves, self.rng);
            self.board = after;
            from = cell;
        }
    }

    /// Brings a piece that would do for `home` to `to`.
    fn bring(&mut self, home: usize, to: usize) {
        self.bring_nearest(&self.candidates(home), to);
    }

    /// Takes the hole to `to`, round the piece in `kept`.
    fn take_hole_round(&mut self, kept: usize, to: usize) {
        for cell in pick_least(&self.board.paths_round(kept, to), Vec::len, self.rng) {
            self.board.move_hole(cell);
        }
    }

    fn place_one(&mut self, home: usize) {
        self.bring(home, home);
        self.board.held.push(home);
    }

    /// Places a card so that the one after it ends as near as it can to the cell `wanted_in`.
    fn place_looking_ahead(&mut self, home: usize, wanted_in: usize) {
        let ways = self.board.all_ways(self.candidates(home)[0], home);
        let cost = |after: &Board| {
            let next = place_of(&after.pieces, self.goal[home + 1]);
            (after.moves, after.distance(next, wanted_in))
        };
        self.board = pick_least(&ways, cost, self.rng);
        self.board.held.push(home);
    }

    /// The cells of the pieces that would do for the corner, and are not trapped.
    fn untrapped(&self, end: LineEnd) -> Vec<usize> {
        let mut cells = self.candidates(end.corner);
        cells.retain(|&cell| cell != self.board.trap(end));
        cells
    }

    /// Parks a card so that its partner ends near and, above all, out of the trap. It then places
    /// the two.
    fn place_pair_looking_ahead(&mut self, end: LineEnd) {
        if !self.is_home(end.inner) || !self.is_home(end.corner) {
            let ways = self.board.all_ways(self.candidates(end.inner)[0], end.corner);
            let cost = |after: &Board| {
                let partner = place_of(&after.pieces, self.goal[end.corner]);
                let is_trapped = partner == after.trap(end);
                (after.moves, is_trapped, after.distance(partner, end.corner + end.inward))
            };
            self.board = pick_least(&ways, cost, self.rng);
        }
        self.place_pair(end);
    }

    fn place_pair(&mut self, end: LineEnd) {
        let LineEnd { inner, corner, inward } = end;
        if !self.is_home(inner) || !self.is_home(corner) {
            self.bring(inner, corner);
            if self.untrapped(end).is_empty() {
                let away = corner + 2 * inward;
                self.bring(corner, away);
                self.board.held.push(away);
                self.bring(inner, corner);
                self.board.held.pop();
            }
            self.board.held.push(corner);
            self.bring_nearest(&self.untrapped(end), corner + inward);
            self.take_hole_round(corner + inward, inner);
            self.board.held.pop();
            self.board.move_hole(corner);
            self.board.move_hole(corner + inward);
        }
        self.board.held.extend([inner, corner]);
    }

    /// Finishes a row or a column from the cell `first` on. `along` is the step to its next cell.
    fn place_line(&mut self, first: usize, length: usize, along: usize) {
        for index in 0..length - 2 {
            self.place_one(first + index * along);
        }
        let corner = first + (length - 1) * along;
        let inward = if along == 1 { self.board.side } else { 1 };
        self.place_pair(LineEnd { inner: corner - along, corner, inward });
    }

    /// Takes the hole round the last block the shorter way, and returns the moves of the game.
    fn finish(self) -> usize {
        let last = self.goal.len() - 1;
        let above = last - self.board.side;
        let mut ends = Vec::new();
        for round in [[above - 1, above, last, last - 1], [above, above - 1, last - 1, last]] {
            let mut board = self.board.clone();
            while board.pieces != self.goal {
                let corner = round.iter().position(|&cell| cell == board.hole()).unwrap();
                board.move_hole(round[(corner + 1) % 4]);
            }
            ends.push(board.moves);
        }
        let moves = ends[0].min(ends[1]);
        assert!(moves - self.board.moves <= 6);
        moves
    }

    fn place_rows_looking_ahead(&mut self) {
        for row in [0, 4] {
            self.place_looking_ahead(row, row + 1);
            self.place_looking_ahead(row + 1, row + 3);
            self.place_pair_looking_ahead(LineEnd { inner: row + 2, corner: row + 3, inward: 4 });
        }
    }
}

fn by_rows(cards: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut pupil = Pupil::of_slide(cards, rng);
    let side = pupil.board.side;
    for row in 0..side - 2 {
        pupil.place_line(row * side, side, 1);
    }
    for column in 0..side - 2 {
        pupil.place_line((side - 2) * side + column, 2, side);
    }
    pupil.finish()
}

fn looking_ahead(cards: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut pupil = Pupil::of_slide(cards, rng);
    pupil.place_rows_looking_ahead();
    for upper in [8, 9] {
        pupil.place_pair_looking_ahead(LineEnd { inner: upper, corner: upper + 4, inward: 1 });
    }
    pupil.finish()
}

fn from_either_side(cards: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut pupil = Pupil::of_slide(cards, rng);
    pupil.place_rows_looking_ahead();
    for upper in [8, 9] {
        let from_below = LineEnd { inner: upper, corner: upper + 4, inward: 1 };
        let from_above = LineEnd { inner: upper + 4, corner: upper, inward: 1 };
        let column_of_parked =
            |end: &LineEnd| place_of(&pupil.board.pieces, end.inner as Piece + 1) % 4;
        let end = pick_least(&[from_below, from_above], column_of_parked, pupil.rng);
        pupil.place_pair_looking_ahead(end);
    }
    pupil.finish()
}

fn by_fringe(cards: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut pupil = Pupil::of_slide(cards, rng);
    let side = pupil.board.side;
    for fringe in 0..side - 2 {
        let corner = fringe * side + fringe;
        pupil.place_line(corner, side - fringe, 1);
        pupil.place_line(corner + side, side - fringe - 1, side);
    }
    pupil.finish()
}

#[test]
fn the_words_of_the_sliders_course_solve_every_board_and_each_later_lesson_is_shorter() {
    let one = [
        "take the hole round it to the side where it has to go, and slide the card in.",
        "Never take the hole through a card that is finished.",
    ];
    let row_end = [
        "Park 3 in the corner, bring 4 under it, and take the hole round to the place of 3.",
        "Slide 3 left and 4 up.",
        "4 is trapped if it lies left of the parked 3, or if the hole does and 4 lies under the",
        "Take 4 to the cell two rows under the corner, and park 3 again without moving 4.",
    ];
    let column = [
        "Park 9 in the corner, where D belongs, and bring D to its right.",
        "With the hole above 9, slide 9 up and D left.",
        "D is trapped if it lies above the parked 9, or if the hole does and D lies right of the",
        "take D to the cell two columns right of the corner, and park 9 again without moving D.",
    ];
    let ending = ["Take the hole round and round the block", "six moves at most"];
    let ahead = [
        "before you place or park a card, find the next one.",
        "Of the shortest ways, take the one that leaves the next card nearest to where you will",
        "Above all, keep it out of the trap.",
    ];
    let either_side = [
        "Park D where 9 belongs, and bring 9 to its right.",
        "whichever of the two is further left",
    ];
    assert_says::<Slide>("one", &one);
    assert_says::<Slide>("row-end", &row_end);
    assert_says::<Slide>("column", &column);
    assert_says::<Slide>("ending", &ending);
    assert_says::<Slide>("ahead", &ahead);
    assert_says::<Slide>("either-side", &either_side);

    let plain = mean_moves::<Slide>(&Default::default(), by_rows);
    let with_foresight = mean_moves::<Slide>(&Default::default(), looking_ahead);
    let with_both = mean_moves::<Slide>(&Default::default(), from_either_side);
    assert!(with_foresight < plain - 2.0, "{with_foresight} against {plain}");
    assert!(with_both < with_foresight - 3.0, "{with_both} against {with_foresight}");
}

#[test]
fn the_words_on_the_fringe_solve_every_large_board() {
    let fringe = [
        "finish the top row and then the left column.",
        "Place its cards from the top, and the last two together, as in the last two rows.",
    ];
    assert_says::<Slide>("fringe", &fringe);
    let large = Shape::new(5, 5).unwrap().into();
    let mean = mean_moves::<Slide>(&large, by_fringe);
    assert!(mean < mean_moves::<Slide>(&large, by_rows));
}

/// Brings the last blue piece home and the hole under it, and returns the moves of the game.
fn finish_with_last_blue(mut pupil: Pupil) -> usize {
    pupil.bring(8, 8);
    pupil.take_hole_round(8, 12);
    assert_eq!(pupil.board.pieces, GOAL);
    pupil.board.moves
}

fn solve_tile(tiles: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let mut pupil = Pupil { board: Board::new(tiles), goal: GOAL.into(), rng };
    for row in [0, 4] {
        pupil.place_line(row, 4, 1);
    }
    finish_with_last_blue(pupil)
}

fn solve_disc(beads: Vec<Piece>, rng: &mut SeededRng) -> usize {
    let board = Board { has_diagonals: true, ..Board::new(beads) };
    let mut pupil = Pupil { board, goal: GOAL.into(), rng };
    for row in [0, 4] {
        for home in row..row + 3 {
            pupil.place_one(home);
        }
        let corner = row + 3;
        if !pupil.is_home(corner) {
            let waiting = pupil.rng.pick(&[corner + 3, corner + 4]);
            pupil.bring(corner, waiting);
            pupil.take_hole_round(waiting, corner);
            pupil.board.move_hole(waiting);
        }
        pupil.board.held.push(corner);
    }
    finish_with_last_blue(pupil)
}

#[test]
fn the_words_of_the_tile_and_disc_courses_solve_every_board() {
    let one = ["Any piece of the right colour will do, so take a near one."];
    let ending = ["Bring it to the left end of the third row.", "Then take the hole under it"];
    let tile_row_end = [
        "Park a blue one in the corner, and bring the corner's own tile under it",
        "White is trapped if it lies left of the parked tile, or if the hole does and white lies",
        "two rows under the corner, and park a blue one again without moving white.",
    ];
    let disc_row_end = [
        "one under it, and one on the diagonal. Bring the bead to one of them",
        "Take the hole into the corner through the other one, and slide the bead in.",
    ];
    assert_says::<Tile>("one", &one);
    assert_says::<Tile>("row-end", &tile_row_end);
    assert_says::<Tile>("ending", &ending);
    assert_says::<Disc>("row-end", &disc_row_end);
    let straight = mean_moves::<Tile>(&Default::default(), solve_tile);
    let with_diagonals = mean_moves::<Disc>(&Default::default(), solve_disc);
    assert!(with_diagonals < straight);
}
