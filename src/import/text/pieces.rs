//! Turns the symbols of one board into the pieces of its game.

use super::symbols::{Number, Sign, Symbol};
use crate::core::form::{Cells, Form};
use crate::core::goal::check_cards;
use crate::core::grid::Shape;
use crate::core::reverse::LONGEST_LIST;
use crate::core::text::{list, quote};
use crate::import::dialect::Dialect;
use crate::import::fault::Fault;
use crate::import::found::Arrangement;

/// Where no sign is the hole, it is the highest number, or a letter that is no card of the board.
pub fn cards(symbols: &[&Symbol], shape: Shape) -> Result<Arrangement, Fault> {
    let count = symbols.len();
    let has_hole = symbols.iter().any(|symbol| symbol.is_hole());
    let is_spare =
        |card: usize| card >= count || symbols.iter().any(|other| other.whole() == Some(card));
    let mut pieces = Vec::with_capacity(count);
    for symbol in symbols {
        let card = symbol.piece(Form::Cards);
        let stands_for_hole = !has_hole
            && (card == Some(count) || (symbol.letter().is_some() && card.is_none_or(is_spare)));
        match card {
            _ if stands_for_hole => pieces.push(0),
            Some(card) if card < count => pieces.push(card as _),
            Some(card) => return Err(Fault::NotACard { word: card.to_string(), shape }),
            None => return Err(Fault::NotACard { word: quote(&symbol.to_string()), shape }),
        }
    }
    check_cards(&pieces).map_err(Fault::Rule)?;
    Ok(Arrangement { cells: Cells::new(shape.width(), pieces), values: Vec::new() })
}

/// The board of a game whose pieces are the letters of `alphabet`.
pub fn letters(
    dialect: &Dialect,
    alphabet: &str,
    symbols: &[&Symbol],
    width: usize,
) -> Result<Arrangement, Fault> {
    let wanted = || match dialect.form {
        form if form.has_hole() => {
            list(alphabet[1..].chars().map(String::from).chain(["the hole".to_owned()]), "or")
        }
        Form::Letters(_) => format!("a letter from A on, or a number from 1 to {}", symbols.len()),
        _ => list(alphabet.chars(), "or"),
    };
    let mut pieces = Vec::with_capacity(symbols.len());
    for symbol in symbols {
        match symbol.piece(dialect.form) {
            Some(piece) => pieces.push(piece as _),
            None => return Err(Fault::NotAPiece { word: symbol.to_string(), wanted: wanted() }),
        }
    }
    let cells = Cells::new(width, pieces);
    (dialect.check_letters)(cells.clone()).map_err(Fault::Rule)?;
    Ok(Arrangement { cells, values: Vec::new() })
}

/// Only the order of a list's numbers or letters matters, so each is replaced by its rank.
pub fn ranks(symbols: &[&Symbol], is_signed: bool) -> Result<Arrangement, Fault> {
    let numbers = numbers(symbols, is_signed)?;
    let count = numbers.len();
    if !(2..=LONGEST_LIST).contains(&count) {
        return Err(Fault::Rule(format!("a list has 2 to {LONGEST_LIST} numbers, not {count}")));
    }
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| numbers[a].compare(numbers[b]));

    let twins = places.windows(2).filter(|pair| numbers[pair[0]].compare(numbers[pair[1]]).is_eq());
    if let Some(place) = twins.map(|pair| pair[0]).min() {
        let word = symbols[place].to_string();
        let may_be_index = place == 0 && count > 3 && symbols[0].is_number();
        return Err(if may_be_index {
            Fault::RepeatedFirst { word, size: count - 1 }
        } else {
            Fault::Repeated(word)
        });
    }
    let mut cells = Cells::in_one_row(vec![0; count]);
    for (rank, &place) in (1..).zip(&places) {
        cells.pieces[place] = rank;
    }
    if is_signed {
        cells.flipped = symbols.iter().map(|symbol| symbol.sign() == Sign::Minus).collect();
    }
    Ok(Arrangement { cells, values: places.iter().map(|&place| numbers[place].value()).collect() })
}

/// The numbers by which a list is to be sorted. Letters stand for theirs if there are only letters.
fn numbers(symbols: &[&Symbol], is_signed: bool) -> Result<Vec<Number>, Fault> {
    let are_letters = symbols.iter().all(|symbol| matches!(symbol, Symbol::Letter(..)));
    let number = |symbol: &&Symbol| match **symbol {
        Symbol::Number(number) if is_signed => Ok(number.unsigned()),
        Symbol::Number(number) => Ok(number),
        Symbol::Letter(sign, letter) if are_letters && (is_signed || sign == Sign::Unwritten) => {
            Ok(Number::from(letter.to_ascii_uppercase() as u8 - b'A' + 1))
        }
        _ => Err(Fault::NotAPiece { word: symbol.to_string(), wanted: "a number".to_owned() }),
    };
    symbols.iter().map(number).collect()
}
