//! The game IDs of Simon Tatham's Fifteen and Twiddle: `4x4:5,1,7,...` and `3x3n2:1,5,2,...`.

use crate::core::form::Form;
use crate::core::grid::Shape;
use crate::core::rotate::checked_shape;
use crate::core::text::{quote, size_pair};
use crate::import::fault::Fault;

pub struct GameId<'a> {
    pub shape: Shape,
    pub cells: &'a str,
}

/// Reads a line that starts with a size, with perhaps some letters and numbers, and `:` or `#`.
pub fn read(form: Form, line: &str) -> Option<Result<GameId<'_>, Fault>> {
    let is_twiddle = matches!(form, Form::Letters(_)) && !form.has_hole();
    if !is_twiddle && form != Form::Cards {
        return None;
    }
    let line = line.trim().trim_matches(['"', '\'']);
    let (id, description) = line.split_at(memchr::memchr2(b':', b'#', line.as_bytes())?);
    let size_ends = id.find(|c: char| c.is_ascii_lowercase() && c != 'x');
    let (size, options) = id.split_at(size_ends.unwrap_or(id.len()));
    if !size.contains('x') || id.contains(' ') {
        return None;
    }
    let (width, height) = size_pair(size)?;
    let Some(cells) = description.strip_prefix(':') else {
        return Some(Err(Fault::RandomSeed(line.to_owned())));
    };
    // A trailing `m` and a number only says how the board was shuffled.
    let options = options.split('m').next().unwrap_or_default();
    let shape = match (options, is_twiddle) {
        ("", false) => Shape::new(width, height).map_err(Fault::Rule),
        ("" | "n2", true) => checked_shape(width, height)
            .map_err(|cause| Fault::Rule(format!("{}: {cause}", quote(id)))),
        (_, false) => Err(Fault::OtherGame(id.to_owned())),
        (_, true) => Err(Fault::OtherTwiddle { id: id.to_owned(), feature: feature(options) }),
    };
    Some(shape.map(|shape| GameId { shape, cells }))
}

fn feature(options: &str) -> &'static str {
    if options.contains('o') {
        "orientation (o)"
    } else if options.contains('r') {
        "rows only (r)"
    } else {
        "larger blocks (n)"
    }
}
