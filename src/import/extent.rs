//! Decides where one board ends and the next begins.

use std::collections::HashSet;

use super::ahead::Ahead;
use super::cell::Value;
use super::entry::Lines;
use super::row::Row;
use crate::core::grid::Shape;

const LONGEST_SIDE: usize = *Shape::SIDES.end();

/// How many rows the next board has, if its number of cells is not known. `last` is the shape of
/// the board before it.
pub fn of_unknown_size(ahead: &mut Ahead<impl Lines>, last: Option<Shape>) -> usize {
    if ahead.row(0).is_some_and(Row::is_whole_board) {
        return 1;
    }
    of_valid_board(ahead, 0).unwrap_or_else(|| of_faulty_board(ahead, last))
}

/// How many rows it takes to fill `cells` cells, without stealing from the board after.
pub fn to_fill(ahead: &mut Ahead<impl Lines>, cells: usize) -> usize {
    let first = ahead.width(0).unwrap_or(cells);
    let (mut filled, mut rows) = (first, 1);
    while filled < cells && ahead.row(rows).is_some() {
        let together = if ahead.follows_blank(rows) { ahead.paragraph(rows, cells) } else { 1 };
        let more: usize = (rows..rows + together).filter_map(|row| ahead.width(row)).sum();
        // A lone number after the last row of a grid is the next index, not the last card.
        let is_next_index = more == 1 && first > 1 && filled + 1 == cells;
        if filled + more > cells || is_next_index {
            break;
        }
        filled += more;
        rows += together;
    }
    rows
}

/// How many rows, from `start`, hold each card of some board exactly once.
///
/// The top of a large board can look like a whole small one, so it goes on until a card repeats.
pub fn of_valid_board(ahead: &mut Ahead<impl Lines>, start: usize) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut rows = 0;
    let mut stray = None;
    while let Some(row) = ahead.row(start + rows) {
        let cards: Vec<u32> = row.values().map(|value| value.card().unwrap_or(u32::MAX)).collect();
        let distinct: HashSet<u32> = cards.iter().copied().collect();
        let repeats = distinct.len() < cards.len() || !seen.is_disjoint(&distinct);
        if repeats || seen.len() > Shape::MOST_CELLS {
            stray = Some(cards);
            break;
        }
        seen.extend(distinct);
        rows += 1;
    }
    let highest = (seen.len() - usize::from(seen.contains(&0))) as u32;
    let complete = highest >= 3 && seen.iter().all(|&card| card <= highest);
    // A row like the others, with cards that they lack, is more of the same board, with a slip.
    let goes_on = stray.is_some_and(|cards| {
        let alike = ahead.width(start).is_some_and(|width| width.abs_diff(cards.len()) <= 1);
        let fresh = cards.iter().filter(|&&card| card > highest + 1).count();
        alike && !ahead.follows_blank(start + rows) && fresh * 2 >= cards.len()
    });
    (complete && !goes_on).then_some(rows)
}

/// The likeliest extent of a board with a mistake in it, so that it is reported only once.
fn of_faulty_board(ahead: &mut Ahead<impl Lines>, last: Option<Shape>) -> usize {
    let paragraph = ahead.paragraph(0, Shape::MOST_CELLS + 1);
    let width = (0..paragraph.min(2)).filter_map(|row| ahead.width(row)).max().unwrap_or(0);
    let mut cards_above = |rows: usize, limit: usize| -> usize {
        let is_above = |value: &&Value| value.card().is_some_and(|card| card as usize > limit);
        (0..rows.min(paragraph))
            .filter_map(|row| Some(ahead.row(row)?.values().filter(is_above).count()))
            .sum()
    };
    // The highest cards tell how large the board is, but for a slip or an index.
    let one_a_line =
        width > LONGEST_SIDE || (width >= 4 && cards_above(2, width) <= 1 + width / LONGEST_SIDE);
    let one_grid = paragraph <= LONGEST_SIDE && cards_above(paragraph, width * (paragraph - 1)) > 0;
    match last {
        _ if one_a_line => 1,
        _ if width == 1 || one_grid => paragraph,
        Some(shape) if shape.width() == width => shape.height().min(paragraph),
        _ => width.clamp(1, paragraph),
    }
}
