//! The game IDs of Simon Tatham's Fifteen and Twiddle: `4x4:5,1,7,...` and `3x3n2:1,5,2,...`.
//! Their sign is a size, with perhaps some letters and numbers, and then `:` or `#`.

use super::item::{Dialect, Found, Item, Note};
use super::stream::boards_in;
use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::rotate::checked_shape;
use crate::core::text::{quote, size_pair};

pub fn read(dialect: &Dialect, line: &str) -> Option<Vec<Item>> {
    let is_twiddle = matches!(dialect.form, Form::Letters(_)) && !dialect.form.has_hole();
    let line = line.trim_matches(['"', '\'']);
    let (id, description) =
        line.split_at(line.find([':', '#']).filter(|_| is_twiddle || dialect.form == Form::Cards)?);
    let (size, kind) =
        id.split_at(id.find(|c: char| c.is_ascii_lowercase() && c != 'x').unwrap_or(id.len()));
    let (width, height) = size_pair(size).filter(|_| size.contains('x') && !id.contains(' '))?;
    // A trailing `m` and a number only says how the board was shuffled.
    let shape = match (kind.split('m').next().unwrap_or_default(), is_twiddle) {
        _ if description.starts_with('#') => {
            Err(format!("{} is a random seed; use the game ID, which has a ':'", quote(line)))
        }
        ("", false) => Shape::new(width, height),
        ("" | "n2", true) => {
            checked_shape(width, height).map_err(|cause| format!("{}: {cause}", quote(id)))
        }
        (_, false) => {
            Err(format!("{} is another game; this one's IDs start as 4x4: does", quote(id)))
        }
        (kind, true) => Err(format!(
            "{} is Twiddle with {}, which Rotate does not have",
            quote(id),
            match () {
                () if kind.contains('o') => "orientation (o)",
                () if kind.contains('r') => "rows only (r)",
                () => "larger blocks (n)",
            }
        )),
    };
    let cells = &description[1..];
    Some(match shape {
        Err(cause) => vec![Item::Board(Err(cause))],
        Ok(shape) if cells.trim_matches([' ', '\t', ',', ';']).is_empty() => {
            vec![Item::Size(shape)]
        }
        Ok(shape) => {
            let boards = boards_in(
                &Dialect { shape: dialect.shape.or(Some(shape)), ..dialect.clone() },
                cells,
            );
            let noted = |found| Found { note: is_twiddle.then_some(Note::Twiddle), ..found };
            boards.into_iter().map(|found| Item::Board(found.map(noted))).collect()
        }
    })
}
