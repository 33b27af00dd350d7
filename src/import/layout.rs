//! Reads some rows as one board: drops an index or a length, finds a hole that was left blank, and
//! settles the shape.

use super::grammar::is_language;
use super::item::{Cell, Dialect, Row};
use super::pieces::{self, is_hole, number, piece};
use crate::core::form::{Cells, Form};
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::core::text::{count, quote};

/// What a line above the board has said.
#[derive(Clone, Copy)]
pub enum Header {
    /// `4x3`: width and height.
    Shape(Shape),
    /// `3 4`: the two sides, in either order.
    Sides(Shape),
    /// `4`: the side of a square, the number of boards, or the index of the next one.
    Number(usize),
}

pub fn expected_cells(dialect: &Dialect, header: Option<Header>) -> Option<usize> {
    let of_header =
        if let Some(Header::Shape(it) | Header::Sides(it)) = header { Some(it) } else { None };
    dialect.shape.or(of_header).map(Shape::cells).or(dialect.length)
}

/// The rows are tried as they are, without an index, without a length, and without either. The
/// error is that of the first try whose shape is sound.
pub fn board(dialect: &Dialect, header: Option<Header>, rows: &[Row]) -> Result<Cells, String> {
    let (form, expected) = (dialect.form, expected_cells(dialect, header));
    let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
    if cells > LONGEST_LIST + 1 || (cells > LONGEST_LIST && expected.is_none()) {
        return Err(format!(
            "{cells} cells are too many; a list has up to {LONGEST_LIST}, and a board 10x10"
        ));
    }
    let is_number = |cell: Option<&Cell>| cell.is_some_and(|it| number(&it.word).is_some());
    let may_trim =
        expected.is_some() || matches!(form, Form::Word(_)) || (cells > 6 && !form.is_list());
    // On the smallest boards an index must stick out, or a header would pass for one.
    let is_indented =
        |second: &Row| second.is_beside_another || second.cells.len() + 1 == rows[0].cells.len();
    let sticks_out = rows.get(1).is_some_and(is_indented) && !form.is_list();
    let has_index = is_number(rows[0].cells.first())
        || (!form.is_list() && is_language(form, &rows[0].cells[0].word));
    let has_length = is_number(rows[rows.len() - 1].cells.last()) && !form.is_list();
    let mut errors = Vec::new();
    for (index, length) in [(false, false), (true, false), (false, true), (true, true)] {
        if (index && !(has_index && (may_trim || sticks_out)))
            || (length && !(has_length && may_trim))
        {
            continue;
        }
        // Under a count, a board with an index must not pass for one with a length.
        if index && length && rows[0].cells.len() == 1 && !sticks_out {
            continue;
        }
        let mut rows = rows.to_vec();
        rows[0].cells.drain(..usize::from(index));
        rows.last_mut().filter(|_| length).and_then(|row| row.cells.pop());
        // A number on a line of its own is a header, and no index.
        if form.is_list() || rows.get(1).is_some_and(|it| it.is_beside_another) {
            rows.retain(|row| !row.cells.is_empty());
        }
        match arranged(dialect, header, rows, index || length) {
            Ok(Ok(cells)) => return Ok(cells),
            Ok(Err(cause)) => errors.push((index && length, cause)),
            Err(cause) => errors.push((true, cause)),
        }
    }
    Err(errors.into_iter().min_by_key(|&(is_misshapen, _)| is_misshapen).unwrap_or_default().1)
}

/// The outer error is about the shape, and the inner about the pieces.
fn arranged(
    dialect: &Dialect,
    header: Option<Header>,
    mut rows: Vec<Row>,
    is_trimmed: bool,
) -> Result<Result<Cells, String>, String> {
    let (form, expected) = (dialect.form, expected_cells(dialect, header));
    let is_full = |cells: usize| expected.map_or(Shape::square(cells).is_some(), |it| it == cells);
    if form.has_hole() && !rows.iter().flat_map(|row| &row.cells).any(|cell| is_hole(&cell.word)) {
        match &mut rows[..] {
            [row] if !is_trimmed && is_full(row.cells.len() + 1) => fill_empty_field(row)?,
            rows => _ = fill_gap_in_grid(rows),
        }
    }
    let mut words: Vec<&str> =
        rows.iter().flat_map(|row| &row.cells).map(|it| it.word.as_str()).collect();
    let width = match form {
        _ if dialect.length.is_some_and(|it| it != words.len()) => {
            return Err(format!(
                "the board's size is {}, not {}",
                words.len(),
                expected.unwrap_or(0)
            ));
        }
        Form::Word(_) | Form::List | Form::SignedList => words.len(),
        _ => {
            let stranger = words.iter().find(|word| piece(form, word).is_none());
            let shape = shape(dialect, header, &rows, is_full(words.len())).map_err(|cause| {
                stranger
                    .map_or(cause, |word| format!("{} is not a piece of this game", quote(word)))
            })?;
            if dialect.hints.by_columns {
                words = (0..shape.cells()).map(|cell| words[shape.mirror(cell)]).collect();
            }
            shape.width()
        }
    };
    Ok(pieces::cells(form, &words, width)
        .and_then(|cells| (dialect.check)(cells.clone()).map(|()| cells)))
}

/// `--size` outranks a header, that the layout, and that a square.
fn shape(
    dialect: &Dialect,
    header: Option<Header>,
    rows: &[Row],
    is_full: bool,
) -> Result<Shape, String> {
    let (width, cells) =
        (rows.first().map_or(0, |it| it.cells.len()), rows.iter().map(|it| it.cells.len()).sum());
    let drawn = match rows.iter().position(|row| row.cells.len() != width) {
        None if width > 1 && rows.len() > 1 => Some(
            Shape::new(width, rows.len())
                .map(|it| if dialect.hints.by_columns { it.transposed() } else { it }),
        ),
        // One long row may be wrapped over several lines.
        Some(odd) if !is_full || rows[odd].is_beside_another => {
            return Err(format!(
                "row {} has {}, but row 1 has {width}",
                odd + 1,
                count(rows[odd].cells.len(), "cell")
            ));
        }
        _ => None,
    };
    let shape = match (dialect.shape, header, drawn) {
        (Some(shape), ..) => shape,
        // Rotate has no other shape with sixteen letters.
        _ if cells == Shape::CLASSIC.cells() && dialect.form != Form::Cards => Shape::CLASSIC,
        (_, Some(Header::Shape(shape)), _) => shape,
        (_, Some(Header::Sides(sides)), Some(Ok(drawn)))
            if drawn.transposed() == sides || drawn == sides =>
        {
            drawn
        }
        (_, Some(Header::Sides(sides)), _)
            if sides != sides.transposed() && sides.cells() == cells =>
        {
            return Err(format!(
                "the header may mean {sides} or {}; give the width first in --size",
                sides.transposed()
            ));
        }
        (_, Some(Header::Sides(sides)), _) => sides,
        (_, Some(Header::Number(side)), _) if side * side == cells => Shape::new(side, side)?,
        (.., Some(drawn)) => drawn?,
        _ => Shape::square(cells).ok_or_else(|| why_not_square(cells))?,
    };
    let refusal =
        || format!("a {shape} board has {} cells, but this one has {cells}", shape.cells());
    (shape.cells() == cells).then_some(shape).ok_or_else(refusal)
}

fn why_not_square(cells: usize) -> String {
    let advice = match cells {
        _ if cells >= 18 && Shape::square(cells / 2).is_some() => {
            "for a start and its goal, give --pairs"
        }
        _ if cells > Shape::MOST_CELLS => "the largest board is 10x10",
        _ if Shape::square(cells + 1).is_some() => {
            "a card or the hole is missing, or else give --size"
        }
        _ => "write its rows apart, or give --size",
    };
    format!("a board of {} is no square: {advice}", count(cells, "cell"))
}

fn insert_hole(row: &mut Row, index: usize) {
    row.cells.insert(index, Cell { word: "_".to_owned(), span: (0, 0) });
}

/// Makes the empty field of a flat board its hole. Empty fields at the ends may be mere padding,
/// so they count only when there is none between the cards.
fn fill_empty_field(row: &mut Row) -> Result<(), String> {
    let (Some(fields), [first, .., last]) = (row.fields, &row.cells[..]) else { return Ok(()) };
    let skips = |&index: &usize| row.cells[index].span.0 > row.cells[index - 1].span.0 + 1;
    let mut places: Vec<usize> = (1..row.cells.len()).filter(skips).collect();
    if places.is_empty() {
        places.extend((first.span.0 > 0).then_some(0));
        places.extend((last.span.0 + 1 < fields).then_some(row.cells.len()));
    }
    places.iter().for_each(|&index| insert_hole(row, index));
    if places.len() > 1 {
        Err("more than one cell is empty; write the hole as 0".to_owned())
    } else {
        Ok(())
    }
}

/// Puts the hole into the one short row of a grid, where its other cells line up with a full row.
fn fill_gap_in_grid(rows: &mut [Row]) -> Option<()> {
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let short = rows.iter().position(|row| row.cells.len() + 1 == width)?;
    let (cells, fields) = (&rows[short].cells, rows[short].fields);
    let gap_against = |full: &Row| {
        (0..width).find(|&gap| {
            let pairs = || cells.iter().zip(full.cells[..gap].iter().chain(&full.cells[gap + 1..]));
            let lines_up = pairs().all(|(a, b)| a.span.0 == b.span.0)
                || pairs().all(|(a, b)| a.span.1 == b.span.1);
            lines_up && fields.is_none_or(|fields| full.cells[gap].span.0 < fields)
        })
    };
    let mut full = rows
        .iter()
        .filter(|row| row.cells.len() == width && row.fields.is_some() == fields.is_some());
    full.find_map(gap_against).map(|gap| insert_hole(&mut rows[short], gap))
}
