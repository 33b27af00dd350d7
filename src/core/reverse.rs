//! Reverse: a list, sorted by reversing its first few numbers.

use std::fmt;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, Piece, check_permutation};
use super::game::Game;
use super::params::{About, Field, Params, read_switch, write_switch};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::{join, quote};

pub const LONGEST_LIST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReverseParams {
    length: u8,
    /// Whether each number has a sign, which a reversal changes.
    pub burnt: bool,
}

fn checked_length(numbers: usize) -> Result<u8, String> {
    match numbers {
        2..=LONGEST_LIST => Ok(numbers as u8),
        _ => Err(format!("a list has 2 to {LONGEST_LIST} numbers, not {numbers}")),
    }
}

fn read_length(text: &str) -> Result<u8, String> {
    match text.trim().parse() {
        Ok(numbers) => checked_length(numbers),
        Err(_) => Err(format!("{} is not a size; write how many numbers, as in 12", quote(text))),
    }
}

impl Default for ReverseParams {
    fn default() -> Self {
        Self { length: 10, burnt: false }
    }
}

impl Params for ReverseParams {
    const FIELDS: &[Field<Self>] = &[
        Field {
            about: About::size("how many numbers"),
            get: |params| params.length.to_string(),
            set: |params, text| {
                params.length = read_length(text)?;
                Ok(())
            },
        },
        Field {
            about: About::switch("burnt", "Each number has a sign, which a reversal changes")
                .called("Burnt ends", &[]),
            get: |params| write_switch(params.burnt),
            set: |params, text| {
                params.burnt = read_switch(text)?;
                Ok(())
            },
        },
    ];

    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("Short", &[("size", "6")]),
        ("Classic", &[]),
        ("Long", &[("size", "16")]),
        ("Very long", &[("size", "24")]),
        ("Burnt", &[("size", "7"), ("burnt", "yes")]),
    ];
}

/// The numbers from 1 up, in some order. A move is how many of them are reversed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reverse {
    numbers: Vec<Piece>,
    /// For each place of a burnt list, whether its number is negative. Other lists leave it empty.
    flipped: Vec<bool>,
}

impl Reverse {
    pub fn is_burnt(&self) -> bool {
        !self.flipped.is_empty()
    }

    /// Whether the number in `place` is negative.
    pub fn is_flipped(&self, place: usize) -> bool {
        self.flipped.get(place) == Some(&true)
    }

    /// The number in `place`, with its sign.
    pub fn value(&self, place: usize) -> i16 {
        let number = self.numbers[place].cast_signed();
        if self.is_flipped(place) { -number } else { number }
    }

    /// Whether `place` holds its own number, the right way up.
    pub fn is_home(&self, place: usize) -> bool {
        self.value(place) == place as i16 + 1
    }

    /// The largest number that is not home, and its place.
    pub fn largest_stray(&self) -> Option<(usize, usize)> {
        let home = (0..self.numbers.len()).rfind(|&place| !self.is_home(place))?;
        let stray = home + 1;
        let place = self.numbers.iter().position(|&number| usize::from(number) == stray)?;
        Some((stray, place))
    }

    /// The list that gives for each number its place. The same moves sort it, in the opposite order.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (place, &number) in self.numbers.iter().enumerate() {
            let home = usize::from(number) - 1;
            inverse.numbers[home] = place as Piece + 1;
            if self.is_burnt() {
                inverse.flipped[home] = self.flipped[place];
            }
        }
        inverse
    }

    /// The fewest numbers whose reversal changes anything.
    pub fn shortest_move(&self) -> usize {
        if self.is_burnt() { 1 } else { 2 }
    }

    fn reverse(&mut self, count: usize) {
        self.numbers[..count].reverse();
        if self.is_burnt() {
            self.flipped[..count].reverse();
            for is_flipped in &mut self.flipped[..count] {
                *is_flipped = !*is_flipped;
            }
        }
    }
}

impl Puzzle for Reverse {
    type Move = usize;
    type Params = ReverseParams;

    const GAME: Game = Game::Reverse;
    const FORM: Form = Form::List;
    const MOVE_FORM: MoveForm = MoveForm::Words;

    fn form(rules: &ReverseParams) -> Form {
        if rules.burnt { Form::SignedList } else { Form::List }
    }

    fn goal(&ReverseParams { length, burnt }: &ReverseParams) -> Self {
        let flipped = if burnt { vec![false; length.into()] } else { Vec::new() };
        Self { numbers: (1..=Piece::from(length)).collect(), flipped }
    }

    fn from_cells(cells: Cells, _: &ReverseParams) -> Result<Self, BadBoard> {
        let Cells { pieces, flipped, .. } = cells;
        checked_length(pieces.len())?;
        check_permutation(&pieces, 1, |number| number.to_string())?;
        Ok(Self { numbers: pieces, flipped })
    }

    fn params(&self) -> ReverseParams {
        ReverseParams { length: self.numbers.len() as u8, burnt: self.is_burnt() }
    }

    fn is_solved(&self) -> bool {
        (0..self.numbers.len()).all(|place| self.is_home(place))
    }

    fn pieces(&self) -> &[Piece] {
        &self.numbers
    }

    fn effect(&self, count: usize) -> Result<Effect, Refusal> {
        if count == 0 || count > self.numbers.len() {
            return Err(Refusal::NoSuchPlace);
        }
        if count < self.shortest_move() {
            return Err(Refusal::NoChange);
        }
        Ok(Effect::ReverseFirst(count))
    }

    fn apply(&mut self, count: usize) -> Result<(), Refusal> {
        self.effect(count)?;
        self.reverse(count);
        Ok(())
    }

    fn random(params: &ReverseParams, rng: &mut SeededRng) -> Self {
        let mut board = Self::goal(params);
        rng.shuffle(&mut board.numbers);
        board.flipped.fill_with(|| rng.one_in(2));
        board
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let least = self.shortest_move();
        let count = least + rng.below(self.numbers.len() + 1 - least);
        let mut before = self.clone();
        before.reverse(count);
        before
    }

    fn longest_par(params: &ReverseParams) -> u32 {
        let numbers = u32::from(params.length);
        if params.burnt {
            let for_the_signs = numbers.clamp(2, 4);
            return (numbers + for_the_signs).min(22);
        }
        match numbers {
            2 => 1,
            6..=10 => numbers + 1,
            _ => numbers.min(40),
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
        let values = (0..self.numbers.len()).map(|place| self.value(place));
        f.write_str(&join(values, " "))
    }
}

from_str_by_classic_rules!(Reverse);
