//! Two ways to save moves, which keep to the order by rows.

use super::Order;
use super::indices::{COLUMN, ONE_CARD, ROW_END};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Slide;
use crate::core::text::Numerals;
use crate::methods::lines::{self, Pair, Target};
use crate::methods::method::Method;
use crate::methods::sliding::{PairNames, Sliding};
use crate::methods::stage::Stage;

/// On a larger board, watching a second card would make the search too slow for a review.
const MOST_CELLS: usize = 25;

/// Moves each card by that one of its shortest ways which leaves the next card nearest.
pub fn looking_ahead(board: &Slide, numerals: Numerals) -> Option<Stage<Slide>> {
    let sliding = Order::Rows.sliding(board);
    let foresight = Foresight { sliding: &sliding, numerals };
    match sliding.headway.next? {
        _ if board.shape().cells() > MOST_CELLS => board.by_method(numerals),
        Target::One(home) => Some(foresight.place_one(home)),
        Target::Two(pair) => Some(foresight.place_two(pair)),
        Target::Block(_) => board.by_method(numerals),
    }
}

/// Like [`looking_ahead`], and of a column it parks the card that is nearer to the column.
pub fn from_either_side(board: &Slide, numerals: Numerals) -> Option<Stage<Slide>> {
    let from_below = looking_ahead(board, numerals)?;
    let sliding = Order::Rows.sliding(board);
    let Some(Target::Two(pair)) = sliding.headway.next else {
        return Some(from_below);
    };
    let shape = board.shape();
    if pair.ends_row() || shape.cells() > MOST_CELLS {
        return Some(from_below);
    }
    let foresight = Foresight { sliding: &sliding, numerals };
    let from_above = foresight.place_two(Pair { first: pair.corner, corner: pair.first, ..pair });

    // Of two cards in one column either may be parked, and the shorter stage decides.
    let cost = |parked: usize, stage: &Stage<Slide>| {
        let columns_away = shape.column(foresight.cell_of(parked)).abs_diff(shape.column(parked));
        (columns_away, stage.moves().count())
    };
    let is_better_from_above = cost(pair.corner, &from_above) < cost(pair.first, &from_below);
    Some(if is_better_from_above { from_above } else { from_below })
}

/// Plans a stage with an eye on the next card. A card is known here by its home.
struct Foresight<'a> {
    sliding: &'a Sliding<'a, Slide>,
    numerals: Numerals,
}

impl Foresight<'_> {
    fn name(&self, card: usize) -> String {
        let goal = &self.sliding.goal;
        self.numerals.card(goal.pieces()[card], goal.shape().cells())
    }

    fn cell_of(&self, card: usize) -> usize {
        self.sliding.candidates(self.sliding.board, card)[0]
    }

    fn place_one(&self, card: usize) -> Stage<Slide> {
        let Sliding { board, goal, headway } = self.sliding;
        let shape = board.shape();
        // The neighbour in the row comes next, and is to be parked if it begins a pair.
        let next = card + 1;
        let wanted_in = match lines::targets_by_rows(shape, goal.hole())[headway.done + 1] {
            Target::Two(pair) => pair.corner,
            _ => next,
        };
        let watched = [self.cell_of(card), self.cell_of(next)];
        let cost = |at: &[usize]| (at[0] == card).then(|| shape.distance(at[1], wanted_in));
        let moves = self.sliding.cheapest_route(&watched, cost).expect("there is room");

        let sentence = format!(
            "Bring {} to {}, by the way that leaves {} nearest to {}.",
            self.name(card),
            headway.cell_in_words(card),
            self.name(next),
            headway.cell_in_words(wanted_in)
        );
        let mut stage = Stage::new(*board, ONE_CARD, format!("Card {}", self.name(card)));
        stage.step(sentence, &watched, moves);
        stage
    }

    fn place_two(&self, pair: Pair) -> Stage<Slide> {
        let Sliding { board, goal, headway } = self.sliding;
        let first = self.name(pair.first);
        let second = self.name(pair.corner);
        let names = PairNames { first: &first, second: &second };
        let lesson = if pair.ends_row() { ROW_END } else { COLUMN };
        let cards = super::cards_in_words(goal, Target::Two(pair), self.numerals);
        let mut stage = Stage::new(*board, lesson, format!("Cards {cards}"));
        if self.sliding.finish_half_placed(&mut stage, pair, names) {
            return stage;
        }

        let waiting = headway.beyond(pair.corner, pair.inward, 1);
        let cost = |at: &[usize]| {
            let &[first_at, second_at, hole] = at else { return None };
            let is_trapped = self.sliding.is_trapped(pair, second_at, hole);
            let cost =
                if is_trapped { usize::MAX } else { board.shape().distance(second_at, waiting) };
            (first_at == pair.corner).then_some(cost)
        };
        let watched = [self.cell_of(pair.first), self.cell_of(pair.corner)];
        let moves = self.sliding.cheapest_route(&watched, cost).expect("there is room");
        let sentence =
            format!("Park {first} where {second} belongs, by the way that suits {second} best.");
        stage.step(sentence, &watched, moves);
        self.sliding.place_two(&mut stage, pair, names);
        stage
    }
}
