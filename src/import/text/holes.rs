//! Finds a hole that is written as nothing: an empty field, or a gap in a drawn grid.

use super::rows::{Cell, Row};
use super::symbols::Symbol;
use crate::import::fault::Fault;

fn insert_hole(row: &mut Row, index: usize) {
    row.cells.insert(index, Cell { symbol: Symbol::Blank("_".into()), first: 0, last: 0 });
}

/// Makes the empty field of a flat board its hole. Empty fields at the ends may be mere padding,
/// so they count only when there is none between the cards.
pub fn fill_empty_field(row: &mut Row) -> Result<(), Fault> {
    let (Some(fields), [first, .., last]) = (row.fields, &row.cells[..]) else {
        return Ok(());
    };
    let follows_gap = |&index: &usize| row.cells[index].first > row.cells[index - 1].first + 1;
    let mut gaps: Vec<usize> = (1..row.cells.len()).filter(follows_gap).collect();
    if gaps.is_empty() {
        if first.first > 0 {
            gaps.push(0);
        }
        if last.first + 1 < fields {
            gaps.push(row.cells.len());
        }
    }
    match gaps[..] {
        [] => {}
        [gap] => insert_hole(row, gap),
        _ => return Err(Fault::SeveralEmptyCells),
    }
    Ok(())
}

/// Puts the hole into the one short row of a grid, where its other cells line up with a full row.
pub fn fill_gap_in_grid(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let Some(short) = rows.iter().position(|row| row.cells.len() + 1 == width) else {
        return;
    };
    let is_full = |row: &&Row| {
        row.cells.len() == width && row.fields.is_some() == rows[short].fields.is_some()
    };
    let gap = rows.iter().filter(is_full).find_map(|full| gap_against(&rows[short], full));
    if let Some(gap) = gap {
        insert_hole(&mut rows[short], gap);
    }
}

/// The cell of `full` that has none in line with it in `short`.
fn gap_against(short: &Row, full: &Row) -> Option<usize> {
    let shift = |row: &Row| if row.fields.is_none() { row.indent } else { 0 };
    (0..full.cells.len()).find(|&gap| {
        let others = full.cells[..gap].iter().chain(&full.cells[gap + 1..]);
        let pairs = short.cells.iter().zip(others);
        let is_flush_left =
            pairs.clone().all(|(a, b)| a.first + shift(full) == b.first + shift(short));
        let is_flush_right =
            pairs.clone().all(|(a, b)| a.last + shift(full) == b.last + shift(short));
        let has_field = short.fields.is_none_or(|fields| full.cells[gap].first < fields);
        (is_flush_left || is_flush_right) && has_field
    })
}
