//! Moves, however they are separated or bracketed, and in either case.

use crate::core::form::MoveForm;
use crate::core::puzzle::Puzzle;
use crate::core::text::quote;

const WAYS: [&str; 4] = ["up", "down", "left", "right"];

pub fn read_moves<P: Puzzle>(params: &P::Params, text: &str) -> Result<Vec<P::Move>, String> {
    let parse = |word: &str| {
        P::parse_move(params, &word.to_ascii_uppercase()).or_else(|_| P::parse_move(params, word))
    };
    let text = without_paired_quotes(text);
    let words = text.split(|c: char| c.is_whitespace() || ",;[]()\"".contains(c));
    let words = words.filter(|word| !word.is_empty());
    let unprimed = words.clone().flat_map(|word| word.split('\'')).filter(|word| !word.is_empty());
    match P::MOVE_FORM {
        MoveForm::Letters => {
            let is_way = |word: &str| WAYS.iter().any(|way| way.eq_ignore_ascii_case(word));
            runs(
                &unprimed
                    .map(|word| if is_way(word) { &word[..1] } else { word })
                    .collect::<String>(),
                parse,
            )
        }
        MoveForm::Keys => {
            let key = |key: &str| parse(key).or_else(|_| parse(key.trim_end_matches('\'')));
            let spelled = |word: &str| -> Result<Vec<_>, _> {
                let characters: Vec<char> = word.chars().collect();
                characters
                    .chunk_by(|_, &next| next == '\'')
                    .map(|it| key(&String::from_iter(it)))
                    .collect()
            };
            let of_word = |word| spelled(word).or_else(|_| key(word).map(|mv| vec![mv]));
            words.map(of_word).collect::<Result<Vec<_>, _>>().map(|moves| moves.concat())
        }
        MoveForm::Words => unprimed.map(parse).collect(),
    }
}

/// A `'` at the start of a word opens a quotation, which the last of the next ones closes. Any
/// other is the mark of an anticlockwise turn.
fn without_paired_quotes(text: &str) -> String {
    let (mut plain, mut is_open) = (String::new(), false);
    let mut characters = text.chars().map(|c| if "‘’′".contains(c) { '\'' } else { c }).peekable();
    while let Some(c) = characters.next() {
        let opens = !is_open && !plain.ends_with(|c: char| c.is_alphanumeric());
        let is_quote = c == '\'' && (opens || (is_open && characters.peek() != Some(&'\'')));
        is_open ^= is_quote;
        plain.push(if is_quote { ' ' } else { c });
    }
    plain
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
