//! From the values that a text has for a board to the pieces of its game.

use super::cell::{Alphabet, Value, number};
use super::sheet::Sheet;
use crate::core::form::{BadBoard, Cells};
use crate::core::grid::Shape;
use crate::core::sliding::HOLE;
use crate::core::text::{list, quote};

pub fn of_sheet(Sheet { shape, values }: Sheet, alphabet: Alphabet) -> Result<Cells, BadBoard> {
    let pieces = match alphabet.numbered {
        true => cards(shape, &values),
        false => values.iter().map(|value| grid_letter(value, alphabet)).collect(),
    };
    Ok(Cells::new(shape.width(), pieces?))
}

fn cards(shape: Shape, values: &[Value]) -> Result<Vec<u8>, String> {
    let cells = shape.cells() as u32;
    let hole_is_highest = !values.contains(&Value::Hole);
    let card = |value: &Value| match value.card() {
        Some(card) if card == cells && hole_is_highest => Ok(HOLE),
        Some(card) if card < cells => Ok(card as u8),
        _ => Err(format!(
            "{value} is not a card of a {shape} board, which has 1 to {} and a hole",
            cells - 1
        )),
    };
    values.iter().map(card).collect()
}

/// Where there is no hole, a letter may also be written as its number.
fn grid_letter(value: &Value, Alphabet { letters, hole, .. }: Alphabet) -> Result<u8, String> {
    let last = letters.len();
    match *value {
        Value::Hole => Ok(HOLE),
        Value::Letter(index) => Ok(index + u8::from(hole)),
        Value::Number(number @ 1..) if !hole && number as usize <= last => Ok(number as u8 - 1),
        _ if hole => {
            let signs = letters.chars().map(String::from).chain(["the hole".to_owned()]);
            Err(format!("{value} is not {}", list(signs, "or")))
        }
        _ => Err(format!(
            "{value} is not a letter from {} to {} or a number from 1 to {last}",
            &letters[..1],
            &letters[last - 1..]
        )),
    }
}

pub fn of_word(values: Vec<Value>, alphabet: Alphabet) -> Result<Cells, BadBoard> {
    let piece = |value: Value| match value {
        Value::Letter(index) => Ok(index),
        other => Err(format!("{other} is not {}", list(alphabet.letters.chars(), "or"))),
    };
    Ok(Cells::in_one_row(values.into_iter().map(piece).collect::<Result<_, _>>()?))
}

/// Only the order of the numbers matters, so each is replaced by its rank.
pub fn of_list(words: Vec<String>) -> Result<Cells, BadBoard> {
    let mut sorted = Vec::new();
    for (place, word) in words.iter().enumerate() {
        let value = number(word).ok_or_else(|| format!("{} is not a number", quote(word)))?;
        // Whole numbers too large for a float to tell apart are compared exactly.
        sorted.push((value, word.parse().unwrap_or(value as i128), place));
    }
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    if let Some(twins) =
        sorted.windows(2).find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1))
    {
        return Err(format!("{} appears more than once", quote(&words[twins[0].2])).into());
    }
    let mut ranks = vec![0; words.len()];
    for (rank, (_, _, place)) in (1..).zip(sorted) {
        ranks[place] = rank;
    }
    Ok(Cells::in_one_row(ranks))
}
