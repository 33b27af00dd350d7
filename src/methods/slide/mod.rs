//! The slider: row by row, the last two cards of a row together, the last two rows by columns.

mod grids;
mod indices;
mod lessons;
mod shorter;

use itertools::Itertools;

use self::grids::Grids;
use self::indices::{COLUMN, ENDING, ONE_CARD, ROW_END};
use super::flood::Flood;
use super::lesson::Lesson;
use super::lines::{self, Headway, Target};
use super::method::Method;
use super::short_way::Search;
use super::sliding::{PairNames, Slides, Sliding, strays};
use super::stage::Stage;
use super::staging::{Fewest, Staging};
use crate::core::form::Piece;
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Metric, Slide};
use crate::core::sliding::HOLE;
use crate::core::text::{Numerals, list};

/// Among more free cells, a search for two cards or by lines of cards would take seconds.
const MOST_SEARCHED_CELLS: usize = 100;

/// The order in which the cards are placed.
#[derive(Clone, Copy)]
pub enum Order {
    /// The order that the first course teaches.
    Rows,
    /// A row and a column in turn, as many fast players do it.
    Fringe,
}

impl Order {
    /// The order in which a game was played that went through these `boards`.
    fn of_game(boards: &[Slide]) -> Self {
        match move_that_finished_column_early(boards) {
            Some(index) if has_detour_from_rows(boards, index) => Self::Fringe,
            _ => Self::Rows,
        }
    }

    /// The order by fringe, unless the goal has its hole elsewhere than where the fringes end.
    fn fringe_if_it_suits(board: &Slide) -> Self {
        let goal = Slide::goal(&board.params());
        if goal.hole() + 1 == goal.shape().cells() { Self::Fringe } else { Self::Rows }
    }

    fn sliding(self, board: &Slide) -> Sliding<'_, Slide> {
        let goal = Slide::goal(&board.params());
        let targets = match self {
            Self::Rows => lines::targets_by_rows(board.shape(), goal.hole()),
            Self::Fringe => lines::targets_by_fringe(board.shape()),
        };
        let headway = Headway::new(board.shape(), &targets, board.pieces(), goal.pieces());
        Sliding { board, goal, headway }
    }

    /// The name and the lesson of the next stage.
    fn heading(self, board: &Slide, numerals: Numerals) -> Option<(String, usize)> {
        let sliding = self.sliding(board);
        let target = sliding.headway.next?;
        let names = cards_in_words(&sliding.goal, target, numerals);
        Some(match target {
            Target::One(_) => (format!("Card {names}"), ONE_CARD),
            Target::Two(pair) if pair.ends_row() => (format!("Cards {names}"), ROW_END),
            Target::Two(_) => (format!("Cards {names}"), COLUMN),
            Target::Block(_) => (format!("Cards {names}"), ENDING),
        })
    }

    pub fn stage(self, board: &Slide, numerals: Numerals) -> Option<Stage<Slide>> {
        let (heading, lesson) = self.heading(board, numerals)?;
        let mut stage = Stage::new(board, lesson, heading);
        let sliding = self.sliding(board);
        let name = |home: usize| numerals.card(sliding.goal.pieces()[home], board.shape().cells());
        match sliding.headway.next? {
            Target::One(home) => sliding.place_one(&mut stage, home, &name(home)),
            Target::Two(pair) => {
                let names = PairNames { first: &name(pair.first), second: &name(pair.corner) };
                sliding.place_two(&mut stage, pair, names);
            }
            Target::Block(block) => send_round(&sliding, &mut stage, block, numerals),
        }
        Some(stage)
    }

    /// The fewest steps for the next stage that leave the finished cards alone. Where that search
    /// is too large, they are the tutor's.
    fn steps_within_method(self, board: &Slide, metric: Metric) -> u32 {
        let sliding = self.sliding(board);
        let free_cells = sliding.headway.fixed.iter().filter(|&&is_fixed| !is_fixed).count();
        let is_plain =
            metric == Metric::Single && matches!(sliding.headway.next, Some(Target::One(_)));
        if is_plain || free_cells <= MOST_SEARCHED_CELLS {
            return sliding.shortest_way(metric).len() as u32;
        }
        let stage = self.stage(board, Numerals::Decimal).expect("cells are left to fill");
        match metric {
            Metric::Single => stage.moves().count() as u32,
            Metric::Multi => stage.moves().dedup().count() as u32,
        }
    }

    /// The fewest steps for the next stage, by any way at all.
    fn fewest_steps(self, board: &Slide) -> u32 {
        let sliding = self.sliding(board);
        let metric = board.params().metric;
        let within_method = self.steps_within_method(board, metric);

        let wanted = sliding.headway.wanted_cells();
        let mut watched: Vec<Piece> =
            wanted.iter().map(|&home| sliding.goal.pieces()[home]).collect();
        watched.push(HOLE);
        let start = lines::layout(board.pieces(), &watched);
        let solved = lines::layout(sliding.goal.pieces(), &watched);
        // The stage may end with the hole in any cell that is not finished.
        let mut goals = vec![solved.clone()];
        for cell in (0..solved.len()).filter(|cell| !wanted.contains(cell)) {
            let mut goal = solved.clone();
            goal.swap(cell, sliding.goal.hole());
            goals.push(goal);
        }

        let slides = Slides::<Direction>::new(board.shape(), metric, &|_| false);
        let moves = |layout: &[Piece]| slides.on(layout);
        Flood::new(vec![start], &moves).steps_to_meet(Flood::new(goals, &moves), within_method)
    }
}

impl Staging<Slide> for Order {
    fn method(&self) -> Option<&'static str> {
        Some(match self {
            Self::Rows => "rows",
            Self::Fringe => "fringe",
        })
    }

    fn finished(&self, board: &Slide) -> usize {
        self.sliding(board).headway.done
    }

    fn next(&self, board: &Slide, numerals: Numerals) -> Option<(String, usize)> {
        self.heading(board, numerals)
    }

    fn fewest(&self, board: &Slide) -> Fewest {
        Fewest::Found(self.fewest_steps(board))
    }
}

/// The index of the move that finished the left column, if the column was then still finished when
/// the top two rows first were.
fn move_that_finished_column_early(boards: &[Slide]) -> Option<usize> {
    let goal = Slide::goal(&boards.first()?.params());
    let shape = goal.shape();
    let has_fringes = goal.hole() + 1 == shape.cells() && shape.width() > 2 && shape.height() > 3;
    if !has_fringes {
        return None;
    }
    let two_rows = &goal.pieces()[..2 * shape.width()];
    let lacks_two_rows = |board: &&Slide| !board.pieces().starts_with(two_rows);
    let lacks_column = |board: &Slide| {
        let mut column = (0..shape.cells()).step_by(shape.width());
        column.any(|cell| board.pieces()[cell] != goal.pieces()[cell])
    };
    let before_two_rows = &boards[..boards.iter().take_while(lacks_two_rows).count()];
    let last_without_column = before_two_rows.iter().rposition(lacks_column)?;
    (last_without_column + 1 < before_two_rows.len()).then_some(last_without_column)
}

/// Whether the player left the rows to finish the column, as the move with this index did. If the
/// stages by rows in which that could have happened were no longer than usual, the column fell into
/// place by chance.
fn has_detour_from_rows(boards: &[Slide], index: usize) -> bool {
    // The two orders part after the top row and the card below its first, which are so many stages.
    let common_stages = boards[0].shape().width();
    let mut start = 0;
    while start <= index {
        let finished = boards[start].finished();
        let length =
            boards[start..].iter().take_while(|board| board.finished() <= finished).count();
        let could_hold_detour = finished >= common_stages || start + length > index;
        if could_hold_detour && length > usual_length(&boards[start]) {
            return true;
        }
        start += length;
    }
    false
}

/// The most moves that the next stage takes without a detour: a quarter more than the method's.
fn usual_length(board: &Slide) -> usize {
    let by_method = board.by_method(Numerals::Decimal).map_or(0, |stage| stage.moves().count());
    by_method + by_method / 4
}

/// The cards that belong in `target`, as in "3 and 4".
fn cards_in_words(goal: &Slide, target: Target, numerals: Numerals) -> String {
    let mut names = Vec::new();
    for home in target.cells().into_iter().sorted() {
        let card = goal.pieces()[home];
        if card != HOLE {
            names.push(numerals.card(card, goal.shape().cells()));
        }
    }
    list(names, "and")
}

/// Adds the step that finishes the last block.
fn send_round(
    sliding: &Sliding<Slide>,
    stage: &mut Stage<Slide>,
    block: [usize; 4],
    numerals: Numerals,
) {
    let board = sliding.board;
    let names = cards_in_words(&sliding.goal, Target::Block(block), numerals);
    let moves = sliding.shortest_way(Metric::Single);
    let sense = if is_clockwise(board, block, moves[0]) { "clockwise" } else { "anticlockwise" };
    let cards: Vec<usize> = block.into_iter().filter(|&cell| cell != board.hole()).collect();
    let sentence = format!("Send {names} {sense} round their block until they are home.");
    stage.step(sentence, &cards, moves);
}

/// Whether the card that moves `way` goes round the block clockwise.
fn is_clockwise(board: &Slide, block: [usize; 4], way: Direction) -> bool {
    let hole = board.hole();
    let from = way.source(board.shape(), hole);
    (0..4).any(|corner| Some(block[corner]) == from && block[(corner + 1) % 4] == hole)
}

impl Method for Slide {
    const LADDER: &str = include_str!("../ladders/slide.tsv");
    const LESSONS: &[Lesson<Self>] = lessons::LESSONS;

    fn by_method(&self, numerals: Numerals) -> Option<Stage<Self>> {
        Order::Rows.stage(self, numerals)
    }

    fn short_way(&self) -> Option<Vec<Direction>> {
        let params = self.params();
        let goal = Self::goal(&params);
        let longest_line = params.shape.width().max(params.shape.height()) - 1;
        let (most_steps, cards_a_step) = match params.metric {
            Metric::Single => (8, 1),
            Metric::Multi => (4, longest_line),
        };
        let least_steps =
            |board: &Self| strays(board.pieces(), goal.pieces()).div_ceil(cards_a_step);
        Search { moves: Direction::ALL, most_steps, least_steps: &least_steps }.from(self)
    }

    fn staging(boards: &[Self]) -> Box<dyn Staging<Self>> {
        match Grids::of_game(boards) {
            Some(grids) => Box::new(grids),
            None => Box::new(Order::of_game(boards)),
        }
    }

    fn finished(&self) -> usize {
        Order::Rows.finished(self)
    }

    fn fewest(&self) -> u32 {
        Order::Rows.steps_within_method(self, Metric::Single)
    }

    fn damage(&self) -> String {
        format!("broke {}", Order::Rows.sliding(self).headway.line_in_words())
    }
}
