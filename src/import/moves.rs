//! Moves, however they are separated or bracketed, and in either case.

use crate::core::form::{Form, MoveForm};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Slide, SlideParams};
use crate::core::text::quote;

const WAYS: [(&str, char); 4] = [("up", '↑'), ("down", '↓'), ("left", '←'), ("right", '→')];
/// Words that programs print beside their moves.
const FILLERS: [&str; 10] =
    ["move", "moves", "slide", "tile", "card", "flip", "flips", "reverse", "solution", "then"];

const LONGEST_RUN: usize = *Shape::SIDES.end() - 1;

/// One move as it is written.
pub enum Step<M> {
    Move(M),
    /// The card that slides, and perhaps the way that it does.
    Card {
        card: usize,
        way: Option<M>,
    },
}

/// Moves that do not depend on the board.
pub fn read_moves<P: Puzzle>(params: &P::Params, text: &str) -> Result<Vec<P::Move>, String> {
    let to_move = |step| match step {
        Step::Move(mv) => Ok(mv),
        Step::Card { card, .. } => {
            Err(format!("{} does not start with U, D, L or R", quote(&card.to_string())))
        }
    };
    read_steps::<P>(params, text)?.into_iter().map(to_move).collect()
}

/// The slider that these moves solve, which is found by undoing them from the goal.
pub fn board_before(params: &SlideParams, ways: &[Direction]) -> Result<Slide, String> {
    let mut board = Slide::goal(params);
    for (index, way) in ways.iter().enumerate().rev() {
        if board.apply(way.opposite()).is_err() {
            let number = index + 1;
            let shape = params.shape;
            return Err(format!("from move {number} on, they end at the goal of no {shape} board"));
        }
    }
    Ok(board)
}

/// Moves, which for a slider may also be the cards that slide.
pub fn read_steps<P: Puzzle>(params: &P::Params, text: &str) -> Result<Vec<Step<P::Move>>, String> {
    // Our own form is the commonest, and much quicker to read.
    if let Ok(moves) = P::parse_moves(params, text) {
        return Ok(moves.into_iter().map(Step::Move).collect());
    }
    let parse = |word: &str| {
        P::parse_move(params, &word.to_ascii_uppercase()).or_else(|_| P::parse_move(params, word))
    };
    let is_move = |word: &str| parse(word).is_ok();
    let mut steps = Vec::new();
    for step in split(P::form(params), P::MOVE_FORM, text, &is_move)? {
        steps.push(match step {
            Step::Move(word) => Step::Move(parse(&word)?),
            Step::Card { card, way } => {
                Step::Card { card, way: way.as_deref().map(parse).transpose()? }
            }
        });
    }
    Ok(steps)
}

/// The text of each move.
fn split(
    form: Form,
    move_form: MoveForm,
    text: &str,
    is_move: &dyn Fn(&str) -> bool,
) -> Result<Vec<Step<String>>, String> {
    let text = without_paired_quotes(&without_numbering(text)).replace("->", " ");
    let is_separator = |c: char| c.is_whitespace() || ",;:[](){}\"".contains(c);
    let is_filler = |word: &str| FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler));
    let words = text.split(is_separator).filter(|word| !word.is_empty() && !is_filler(word));
    // Only a key can have a prime. Elsewhere, that is a stray quote.
    let unprimed = words.clone().flat_map(|word| word.split('\'')).filter(|word| !word.is_empty());
    let moves: Vec<String> = match move_form {
        MoveForm::Letters => {
            let words: Vec<&str> = unprimed.flat_map(|word| word.split(['.', '-'])).collect();
            return slides(form, &words);
        }
        MoveForm::Keys => words.flat_map(|word| keys(word, is_move)).collect(),
        MoveForm::Words if form.is_list() => {
            unprimed.flat_map(reversals).map(str::to_owned).collect()
        }
        MoveForm::Words => unprimed.map(str::to_owned).collect(),
    };
    Ok(moves.into_iter().map(Step::Move).collect())
}

/// The text without the `1.`, `2)` or `Step 3:` before each line, if the lines count up so.
fn without_numbering(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut moves = Vec::new();
    for (number, line) in (1..).zip(lines) {
        match after_number(line, number) {
            Some(rest) => moves.push(rest),
            None => return text.to_owned(),
        }
    }
    moves.join("\n")
}

/// What follows the `number` that a line starts with, perhaps after a word.
fn after_number(line: &str, number: usize) -> Option<&str> {
    let line = line.trim_start_matches(char::is_alphabetic).trim_start();
    let rest = line.strip_prefix(&number.to_string())?.strip_prefix(['.', ')', ':'])?;
    rest.starts_with(char::is_whitespace).then_some(rest)
}

/// A `'` at the start of a word opens a quotation, which the last of the next ones closes. Any
/// other is the mark of an anticlockwise turn.
fn without_paired_quotes(text: &str) -> String {
    let mut plain = String::new();
    let mut is_open = false;
    let mut characters = text.chars().map(|c| if "‘’′".contains(c) { '\'' } else { c }).peekable();
    while let Some(c) = characters.next() {
        let opens = !is_open && !plain.ends_with(char::is_alphanumeric);
        let closes = is_open && characters.peek() != Some(&'\'');
        let is_quote = c == '\'' && (opens || closes);
        is_open ^= is_quote;
        plain.push(if is_quote { ' ' } else { c });
    }
    plain
}

/// The moves of a word such as `779'`, or else the word as one move.
fn keys(word: &str, is_move: &dyn Fn(&str) -> bool) -> Vec<String> {
    let key = |key: &str| {
        if is_move(key) { key.to_owned() } else { key.trim_end_matches('\'').to_owned() }
    };
    let characters: Vec<char> = word.chars().collect();
    let primed = characters.chunk_by(|_, &next| next == '\'');
    let spelled: Vec<String> =
        primed.map(|characters| key(&String::from_iter(characters))).collect();
    if spelled.iter().all(|key| is_move(key)) { spelled } else { vec![key(word)] }
}

/// The counts in a word such as `4`, or `R4.R2` as programs name the generators of a group.
fn reversals(word: &str) -> Vec<&str> {
    fn count(part: &str) -> Option<&str> {
        part.strip_prefix(['R', 'r', 'F', 'f']).filter(|count| count.parse::<usize>().is_ok())
    }
    let counts: Option<Vec<&str>> = word.split('.').map(count).collect();
    counts.unwrap_or_else(|| vec![word])
}

/// A number, or one letter, of some slides.
#[derive(Clone, Copy)]
enum Atom {
    Number(usize),
    Letter(char),
}

impl Atom {
    /// The card that it names, by its number or by its letter from A to F.
    fn card(self) -> Option<usize> {
        match self {
            Self::Number(card) => Some(card),
            Self::Letter(letter) => letter.to_digit(16).map(|card| card as usize),
        }
    }

    fn way(self) -> Option<char> {
        match self {
            Self::Letter(letter) if "UDLRudlr".contains(letter) => Some(letter),
            _ => None,
        }
    }
}

/// Reads ways with counts, `R2D3`, or cards with or without their ways, `8R 7D` or `8 7`.
fn slides(form: Form, words: &[&str]) -> Result<Vec<Step<String>>, String> {
    let atoms = atoms(words);
    let starts_with_number = matches!(atoms.first(), Some(Atom::Number(_)));
    let is_card_letter = |atom: &Atom| {
        matches!(atom, Atom::Letter(_)) && atom.card().is_some() && atom.way().is_none()
    };
    if form == Form::Cards && (starts_with_number || atoms.iter().any(is_card_letter)) {
        cards(&atoms)
    } else {
        runs(&atoms)
    }
}

/// Reads cards. `D` is a way where every card has one, and else it is card 13.
fn cards(atoms: &[Atom]) -> Result<Vec<Step<String>>, String> {
    let has_ways = atoms.chunks(2).all(|pair| matches!(pair, [_, way] if way.way().is_some()));
    let mut steps = Vec::new();
    for step in atoms.chunks(if has_ways { 2 } else { 1 }) {
        let card = step[0].card().ok_or("give U, D, L or R after each card, or after none")?;
        let way = step.get(1).and_then(|atom| atom.way()).map(String::from);
        steps.push(Step::Card { card, way });
    }
    Ok(steps)
}

fn atoms(words: &[&str]) -> Vec<Atom> {
    let initial = |way: &str| Atom::Letter(char::from(way.as_bytes()[0]));
    let mut atoms = Vec::new();
    for mut rest in words.iter().copied() {
        while let Some(c) = rest.chars().next() {
            let digits = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len();
            let (atom, length) = if digits > 0 {
                (Atom::Number(rest[..digits].parse().unwrap_or(usize::MAX)), digits)
            } else if let Some((way, _)) =
                WAYS.iter().find(|(way, _)| rest.eq_ignore_ascii_case(way))
            {
                (initial(way), way.len())
            } else if let Some((way, _)) = WAYS.iter().find(|(_, arrow)| *arrow == c) {
                (initial(way), c.len_utf8())
            } else {
                (Atom::Letter(c), c.len_utf8())
            };
            atoms.push(atom);
            rest = &rest[length..];
        }
    }
    atoms
}

/// Reads letters, each with an optional count: `RRDDD` or `R2D3`.
fn runs(mut atoms: &[Atom]) -> Result<Vec<Step<String>>, String> {
    let mut steps = Vec::new();
    loop {
        let (letter, times, rest) = match *atoms {
            [] => return Ok(steps),
            [Atom::Letter(letter), Atom::Number(times), ref rest @ ..] => (letter, times, rest),
            [Atom::Letter(letter), ref rest @ ..] => (letter, 1, rest),
            [Atom::Number(number), ..] => {
                return Err(format!(
                    "{} does not start with U, D, L or R",
                    quote(&number.to_string())
                ));
            }
        };
        if !(1..=LONGEST_RUN).contains(&times) {
            return Err(format!(
                "{}: a run is 1 to {LONGEST_RUN} moves long",
                quote(&format!("{letter}{times}"))
            ));
        }
        for _ in 0..times {
            steps.push(Step::Move(letter.to_string()));
        }
        atoms = rest;
    }
}
