//! Reverse: a list, sorted by reversing its first few numbers.

use std::fmt;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, check_permutation};
use super::game::Game;
use super::params::{About, Field, Params};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::quote;

pub const LONGEST_LIST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReverseParams {
    length: u8,
}

fn checked_length(numbers: usize) -> Result<u8, String> {
    match numbers {
        2..=LONGEST_LIST => Ok(numbers as u8),
        _ => Err(format!("a list has 2 to {LONGEST_LIST} numbers, not {numbers}")),
    }
}

impl Default for ReverseParams {
    fn default() -> Self {
        Self { length: 10 }
    }
}

impl Params for ReverseParams {
    const FIELDS: &[Field<Self>] = &[Field {
        about: About::size("how many numbers"),
        get: |params| params.length.to_string(),
        set: |params, text| {
            let unreadable =
                |_| format!("{} is not a size; write how many numbers, as in 12", quote(text));
            params.length = checked_length(text.trim().parse().map_err(unreadable)?)?;
            Ok(())
        },
    }];

    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("Short", &[("size", "6")]),
        ("Classic", &[]),
        ("Long", &[("size", "16")]),
        ("Very long", &[("size", "24")]),
    ];
}

/// The numbers from 1 up, in some order. A move is how many of them are reversed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reverse {
    numbers: Vec<u8>,
}

impl Puzzle for Reverse {
    type Move = usize;
    type Params = ReverseParams;

    const GAME: Game = Game::Reverse;
    const FORM: Form = Form::List;
    const MOVE_FORM: MoveForm = MoveForm::Words;

    fn goal(params: &ReverseParams) -> Self {
        Self { numbers: (1..=params.length).collect() }
    }

    fn from_cells(Cells { pieces, .. }: Cells, _: &ReverseParams) -> Result<Self, BadBoard> {
        checked_length(pieces.len())?;
        check_permutation(&pieces, 1, |number| number.to_string())?;
        Ok(Self { numbers: pieces })
    }

    fn params(&self) -> ReverseParams {
        ReverseParams { length: self.numbers.len() as u8 }
    }

    fn pieces(&self) -> &[u8] {
        &self.numbers
    }

    fn effect(&self, count: usize) -> Result<Effect, Refusal> {
        match count {
            1 => Err(Refusal::NoChange),
            2.. if count <= self.numbers.len() => Ok(Effect::ReverseFirst(count)),
            _ => Err(Refusal::NoSuchPlace),
        }
    }

    fn apply(&mut self, count: usize) -> Result<(), Refusal> {
        self.effect(count).map(|effect| effect.apply(&mut self.numbers))
    }

    fn random(params: &ReverseParams, rng: &mut SeededRng) -> Self {
        let mut board = Self::goal(params);
        rng.shuffle(&mut board.numbers);
        board
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let mut before = self.clone();
        before.numbers[..2 + rng.below(self.numbers.len() - 1)].reverse();
        before
    }

    fn longest_par(params: &ReverseParams) -> u32 {
        match u32::from(params.length) {
            2 => 1,
            numbers @ 6..=10 => numbers + 1,
            numbers => numbers.min(40),
        }
    }

    fn write_move(_: &ReverseParams, count: usize) -> String {
        count.to_string()
    }

    fn parse_move(_: &ReverseParams, word: &str) -> Result<usize, String> {
        word.parse().map_err(|_| format!("{} is not a count of numbers to reverse", quote(word)))
    }
}

impl fmt::Display for Reverse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.numbers, self.numbers.len()))
    }
}

from_str_by_classic_rules!(Reverse);
