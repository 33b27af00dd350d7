//! Lays the rows of one board out as a rectangle: drops its index, finds a hole that was left
//! blank, and settles the shape.

use super::cell::{Alphabet, Value};
use super::row::{Cell, Row};
use crate::core::grid::Shape;
use crate::core::text::count;

/// A rectangle of values, which its game has yet to check.
#[derive(Debug)]
pub struct Sheet {
    pub shape: Shape,
    pub values: Vec<Value>,
}

/// What the rows say by themselves.
pub struct Layout {
    pub values: Vec<Value>,
    /// Width and height, if the values stand in a grid and not in one row or column.
    pub grid: Option<(usize, usize)>,
}

impl Layout {
    /// `expected` is the number of cells, if something other than the rows has said it.
    pub fn of(
        mut rows: Vec<Row>,
        alphabet: Alphabet,
        expected: Option<usize>,
    ) -> Result<Self, String> {
        let is_full =
            |cells: usize| expected.map_or(Shape::square(cells).is_some(), |it| it == cells);
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        let lacks_hole =
            alphabet.hole && !rows.iter().flat_map(Row::values).any(|value| *value == Value::Hole);
        let starts_with_number =
            matches!(rows[0].values().next(), Some(Value::Number(_) | Value::Hole));

        if let [row] = &mut rows[..] {
            if starts_with_number && is_full(cells - 1) && (cells > 5 || expected.is_some()) {
                row.cells.remove(0);
            } else if lacks_hole && is_full(cells + 1) {
                fill_empty_field(row)?;
            }
        } else if !(lacks_hole && fill_gap_in_grid(&mut rows)) && starts_with_number {
            let first_width = rows[0].cells.len();
            if rows[1..].iter().all(|row| row.cells.len() + 1 == first_width) && !is_full(cells) {
                rows[0].cells.remove(0);
            }
        }

        let (width, height) = (rows[0].cells.len(), rows.len());
        let grid = match rows.iter().position(|row| row.cells.len() != width) {
            None => (width > 1 && height > 1).then_some((width, height)),
            // One long row, wrapped over several lines.
            Some(odd) if is_full(cells) && rows[odd].line != rows[0].line => None,
            Some(odd) => {
                let has = count(rows[odd].cells.len(), "cell");
                return Err(format!("row {} has {has}, but row 1 has {width}", odd + 1));
            }
        };
        let values = rows.into_iter().flat_map(|row| row.cells).map(|cell| cell.value).collect();
        Ok(Self { values, grid })
    }

    /// `stated` outranks the layout, which outranks a square.
    pub fn into_sheet(self, stated: Option<Shape>) -> Result<Sheet, String> {
        let cells = self.values.len();
        let unknown = self.values.iter().find(|value| matches!(value, Value::Unknown(_)));
        let shape = match (stated, self.grid) {
            (Some(shape), _) if shape.cells() == cells => Ok(shape),
            (Some(shape), _) => Err(format!(
                "a {shape} board has {} cells, but this one has {cells}",
                shape.cells()
            )),
            (None, Some((width, height))) => Shape::new(width, height),
            (None, None) => Shape::square(cells).ok_or_else(|| self.why_not_square()),
        };
        match (shape, unknown) {
            (Ok(shape), _) => Ok(Sheet { shape, values: self.values }),
            (Err(_), Some(word)) => Err(format!("{word} is not a piece of this game")),
            (Err(cause), None) => Err(cause),
        }
    }

    fn why_not_square(&self) -> String {
        let cells = self.values.len();
        let absent = |&card: &u32| !self.values.iter().any(|value| value.card() == Some(card));
        let missing =
            (0..=cells as u32).find(absent).filter(|_| Shape::square(cells + 1).is_some());
        let advice = "write its rows apart, or give --size";
        match missing {
            _ if cells > Shape::MOST_CELLS => {
                format!("{cells} cells are too many; the largest board is 10x10")
            }
            Some(0) => format!("{cells} cells make no square: the hole is missing"),
            Some(card) if card < cells as u32 => {
                format!("{cells} cells make no square: card {card} is missing")
            }
            Some(card) => format!(
                "{cells} cells make no square: card {card} is missing; for a rectangle, {advice}"
            ),
            None => format!(
                "a board of {} is no square, so its shape is unknown; {advice}",
                count(cells, "cell")
            ),
        }
    }
}

fn insert_hole(row: &mut Row, index: usize) {
    row.cells.insert(index, Cell { value: Value::Hole, span: (0, 0) });
}

/// Makes the empty field of a flat board its hole. Empty fields at the ends may be mere padding,
/// so they count only when there is none between the cards.
fn fill_empty_field(row: &mut Row) -> Result<(), String> {
    let (Some(fields), Some(first), Some(last)) = (row.fields, row.cells.first(), row.cells.last())
    else {
        return Ok(());
    };
    let skips = |index: &usize| row.cells[*index].span.0 > row.cells[index - 1].span.0 + 1;
    let mut places: Vec<usize> = (1..row.cells.len()).filter(skips).collect();
    if places.is_empty() {
        places.extend((first.span.0 > 0).then_some(0));
        places.extend((last.span.0 + 1 < fields).then_some(row.cells.len()));
    }
    match places[..] {
        [] => {}
        [index] => insert_hole(row, index),
        _ => return Err("more than one cell is empty; write the hole as 0".to_owned()),
    }
    Ok(())
}

/// Puts the hole into the one short row of a grid, where its columns show a gap.
fn fill_gap_in_grid(rows: &mut [Row]) -> bool {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let (full, short): (Vec<usize>, Vec<usize>) =
        (0..rows.len()).partition(|&row| rows[row].cells.len() == width);
    let &[short] = &short[..] else { return false };
    let gap = full.into_iter().find_map(|full| gap_against(&rows[short], &rows[full]));
    gap.map(|index| insert_hole(&mut rows[short], index)).is_some()
}

/// The cell of `full` under which `short` has nothing, if all its others line up.
fn gap_against(short: &Row, full: &Row) -> Option<usize> {
    if short.cells.len() + 1 != full.cells.len() || short.fields.is_some() != full.fields.is_some()
    {
        return None;
    }
    (0..full.cells.len()).find(|&gap| {
        let pairs =
            || short.cells.iter().zip(full.cells[..gap].iter().chain(&full.cells[gap + 1..]));
        let lines_up = pairs().all(|(a, b)| a.span.0 == b.span.0)
            || pairs().all(|(a, b)| a.span.1 == b.span.1);
        lines_up && short.fields.is_none_or(|fields| full.cells[gap].span.0 < fields)
    })
}
