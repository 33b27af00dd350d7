//! Reverse: a list, sorted by reversing its first few numbers.

use std::fmt;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, check_permutation};
use super::game::Game;
use super::params::{About, Field, Params, read_switch, write_switch};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::{join, quote};

pub const LONGEST_LIST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReverseParams {
    length: u8,
    pub burnt: bool,
}

fn checked_length(numbers: usize) -> Result<u8, String> {
    match numbers {
        2..=LONGEST_LIST => Ok(numbers as u8),
        _ => Err(format!("a list has 2 to {LONGEST_LIST} numbers, not {numbers}")),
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
                let unreadable =
                    |_| format!("{} is not a size; write how many numbers, as in 12", quote(text));
                params.length = checked_length(text.trim().parse().map_err(unreadable)?)?;
                Ok(())
            },
        },
        Field {
            about: About::switch("burnt", "Each number has a sign, which a reversal changes"),
            get: |params| write_switch(params.burnt),
            set: |params, text| read_switch(text).map(|is_on| params.burnt = is_on),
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
    numbers: Vec<u8>,
    /// Of a burnt list, for each place, whether its number is negative. Otherwise it is empty.
    flipped: Vec<bool>,
}

impl Reverse {
    pub fn is_burnt(&self) -> bool {
        !self.flipped.is_empty()
    }

    pub fn is_flipped(&self, place: usize) -> bool {
        self.flipped.get(place) == Some(&true)
    }

    /// The number in `place`, with its sign.
    pub fn value(&self, place: usize) -> i16 {
        i16::from(self.numbers[place]) * if self.is_flipped(place) { -1 } else { 1 }
    }

    pub fn is_home(&self, place: usize) -> bool {
        self.value(place) == place as i16 + 1
    }

    /// The largest number that is not home, and its place.
    pub fn largest_stray(&self) -> Option<(usize, usize)> {
        let number = 1 + (0..self.numbers.len()).rfind(|&place| !self.is_home(place))?;
        Some((number, self.numbers.iter().position(|&it| usize::from(it) == number)?))
    }

    /// For each number, its place. The same moves sort it, in the opposite order.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (place, &number) in self.numbers.iter().enumerate() {
            inverse.numbers[usize::from(number) - 1] = place as u8 + 1;
            inverse
                .flipped
                .get_mut(usize::from(number) - 1)
                .into_iter()
                .for_each(|it| *it = self.is_flipped(place));
        }
        inverse
    }

    /// The fewest numbers whose reversal changes anything.
    pub fn shortest_move(&self) -> usize {
        if self.is_burnt() { 1 } else { 2 }
    }

    fn reverse(&mut self, count: usize) {
        self.numbers[..count].reverse();
        if let Some(flipped) = self.flipped.get_mut(..count) {
            flipped.reverse();
            flipped.iter_mut().for_each(|it| *it ^= true);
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
        let flipped = vec![false; if burnt { length.into() } else { 0 }];
        Self { numbers: (1..=length).collect(), flipped }
    }

    fn from_cells(
        Cells { pieces, flipped, .. }: Cells,
        _: &ReverseParams,
    ) -> Result<Self, BadBoard> {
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

    fn pieces(&self) -> &[u8] {
        &self.numbers
    }

    fn effect(&self, count: usize) -> Result<Effect, Refusal> {
        match count {
            1 if !self.is_burnt() => Err(Refusal::NoChange),
            1.. if count <= self.numbers.len() => Ok(Effect::ReverseFirst(count)),
            _ => Err(Refusal::NoSuchPlace),
        }
    }

    fn apply(&mut self, count: usize) -> Result<(), Refusal> {
        self.effect(count).map(|_| self.reverse(count))
    }

    fn random(params: &ReverseParams, rng: &mut SeededRng) -> Self {
        let mut board = Self::goal(params);
        rng.shuffle(&mut board.numbers);
        board.flipped.fill_with(|| rng.one_in(2));
        board
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let (mut before, least) = (self.clone(), self.shortest_move());
        before.reverse(least + rng.below(self.numbers.len() + 1 - least));
        before
    }

    fn longest_par(params: &ReverseParams) -> u32 {
        match u32::from(params.length) {
            numbers if params.burnt => (numbers + numbers.clamp(2, 4)).min(22),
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
        f.write_str(&join((0..self.numbers.len()).map(|place| self.value(place)), " "))
    }
}

from_str_by_classic_rules!(Reverse);
