//! Moves, however they are separated or bracketed, and in either case.

use crate::core::form::MoveForm;
use crate::core::puzzle::Puzzle;
use crate::core::text::quote;

pub fn read_moves<P: Puzzle>(params: &P::Params, text: &str) -> Result<Vec<P::Move>, String> {
    let parse = |word: &str| {
        P::parse_move(params, &word.to_ascii_uppercase()).or_else(|_| P::parse_move(params, word))
    };
    let words = text.split(|c: char| c.is_whitespace() || ",;[]()\"'".contains(c));
    let words = words.filter(|word| !word.is_empty());
    match P::MOVE_FORM {
        MoveForm::Letters => runs(&words.collect::<String>(), parse),
        MoveForm::Keys => {
            let spelled = |word: &str| -> Result<Vec<_>, _> {
                word.split_inclusive(|_| true).map(parse).collect()
            };
            let of_word = |word| spelled(word).or_else(|_| parse(word).map(|mv| vec![mv]));
            words.map(of_word).collect::<Result<Vec<_>, _>>().map(|moves| moves.concat())
        }
        MoveForm::Words => words.map(parse).collect(),
    }
}

/// Reads letters, each with an optional count: `RRDDD` or `R2D3`.
fn runs<M: Copy>(
    mut rest: &str,
    parse: impl Fn(&str) -> Result<M, String>,
) -> Result<Vec<M>, String> {
    let mut moves = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let (letter, after) = rest.split_at(letter.len_utf8());
        let mv = parse(letter)?;
        rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &after[..after.len() - rest.len()];
        let times = match digits.parse() {
            Ok(times @ 1..=9) => times,
            _ if digits.is_empty() => 1,
            _ => {
                let run = quote(&format!("{letter}{digits}"));
                return Err(format!("{run}: a run is 1 to 9 moves long"));
            }
        };
        moves.extend(std::iter::repeat_n(mv, times));
    }
    Ok(moves)
}
