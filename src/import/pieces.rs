//! What the words of a board stand for.

use itertools::Itertools;

use crate::core::form::{Cells, Form};
use crate::core::sliding::HOLE;
use crate::core::text::{list, quote};

/// A finite number, in any of the ways that programs print one.
pub fn number(word: &str) -> Option<f64> {
    // Adding zero turns -0 into 0.
    word.parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| value + 0.0)
}

pub fn whole(word: &str) -> Option<usize> {
    // `1e5` is more likely three cards than a hundred thousand.
    let is_plain = word.chars().all(|c| c.is_ascii_digit() || c == '.') || word.contains('+');
    number(word)
        .filter(|it| is_plain && it.fract() == 0.0 && (0.0..1e9).contains(it))
        .map(|it| it as usize)
}

pub fn is_hole(word: &str) -> bool {
    word.chars().all(|c| "_.xX*-".contains(c))
        || ["none", "null", "nil", "-1"].iter().any(|name| word.eq_ignore_ascii_case(name))
        || whole(word) == Some(0)
}

/// From 0 for `a` or `A`.
pub fn letter(word: &str) -> Option<usize> {
    word.bytes()
        .exactly_one()
        .ok()
        .filter(u8::is_ascii_alphabetic)
        .map(|it| usize::from(it.to_ascii_uppercase() - b'A'))
}

/// The piece that a word is by itself. A letter without a hole may be written as its number.
pub fn piece(form: Form, word: &str) -> Option<usize> {
    let among = |signs: &str| letter(word).and_then(|_| signs.find(&word.to_ascii_uppercase()));
    match form {
        _ if form.has_hole() && is_hole(word) => Some(HOLE.into()),
        Form::Cards => whole(word).or(among("ABCDEF").map(|index| index + 10)),
        Form::Letters(signs) if !form.has_hole() => among(signs)
            .or(whole(word).and_then(|it| it.checked_sub(1)).filter(|&it| it < signs.len())),
        Form::Letters(signs) | Form::Word(signs) => among(signs),
        Form::List | Form::SignedList => number(word).map(|_| 0),
    }
}

pub fn cells(form: Form, words: &[&str], width: usize) -> Result<Cells, String> {
    let wanted = match form {
        Form::Cards => return cards(words, width),
        Form::List | Form::SignedList => return ranks(words, form == Form::SignedList),
        Form::Letters(signs) if form.has_hole() => {
            list(signs[1..].split_inclusive(|_| true).chain(["the hole"]), "or")
        }
        Form::Letters(_) => format!("a letter from A on, or a number from 1 to {}", words.len()),
        Form::Word(signs) => list(signs.chars(), "or"),
    };
    let piece = |word: &&str| {
        piece(form, word)
            .map(|it| it as u8)
            .ok_or_else(|| format!("{} is not {wanted}", quote(word)))
    };
    Ok(Cells::new(width, words.iter().map(piece).try_collect()?))
}

/// Where no sign is the hole, it is the highest number, or a letter that is no card of the board.
fn cards(words: &[&str], width: usize) -> Result<Cells, String> {
    let (count, has_hole) = (words.len(), words.iter().any(|word| is_hole(word)));
    let is_spare =
        |card: usize| card >= count || words.iter().any(|word| whole(word) == Some(card));
    let card = |word: &&str| match piece(Form::Cards, word) {
        Some(highest) if highest == count && !has_hole => Ok(HOLE),
        card if !has_hole && letter(word).is_some() && card.is_none_or(is_spare) => Ok(HOLE),
        Some(card) if card < count => Ok(card as u8),
        card => Err(format!(
            "{} is not a card of a {width}x{} board, which has 1 to {} and a hole",
            card.map_or(quote(word), |card| card.to_string()),
            count / width,
            count - 1
        )),
    };
    Ok(Cells::new(width, words.iter().map(card).try_collect()?))
}

/// Only the order of the numbers or letters matters, so each is replaced by its rank.
fn ranks(words: &[&str], is_signed: bool) -> Result<Cells, String> {
    let unsigned =
        words.iter().map(|word| word.strip_prefix('-').filter(|_| is_signed).unwrap_or(word));
    let are_letters = unsigned.clone().all(|word| letter(word).is_some());
    let key = |word: &str| {
        let value = if are_letters { letter(word).map(|it| it as f64) } else { number(word) };
        let value = value.ok_or_else(|| format!("{} is not a number", quote(word)))?;
        // Whole numbers too large for a float to tell apart are compared exactly.
        Ok::<_, String>((value, word.parse().unwrap_or(value as i128)))
    };
    let keys: Vec<(f64, i128)> = unsigned.map(key).try_collect()?;
    if let Some(twin) = (0..keys.len()).find(|&it| keys[it + 1..].contains(&keys[it])) {
        let advice = match twin == 0 && words.len() > 3 && !are_letters {
            true => format!("; if it is an index or a count, give --size {}", words.len() - 1),
            false => String::new(),
        };
        return Err(format!("{} appears more than once{advice}", quote(words[twin])));
    }
    let ranks = keys.iter().map(|key| keys.iter().filter(|&it| it <= key).count() as u8).collect();
    let flipped = words.iter().filter(|_| is_signed).map(|word| word.starts_with('-')).collect();
    Ok(Cells { flipped, ..Cells::in_one_row(ranks) })
}
