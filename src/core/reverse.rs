//! Reverse: a list, sorted by reversing its first few numbers.

use std::fmt;
use std::str::FromStr;

use super::dice::Dice;
use super::game::Game;
use super::puzzle::{Effect, Goal, Puzzle, Refusal};
use super::read::{self, BadBoard, Entry, Lines};
use super::text::{count, join, move_words, quote};

/// How many numbers a list has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(u8);

impl Length {
    pub const LONGEST: usize = 200;

    fn new(numbers: usize) -> Result<Self, String> {
        match numbers {
            2..=Self::LONGEST => Ok(Self(numbers as u8)),
            _ => Err(format!("a list has 2 to {} numbers, not {numbers}", Self::LONGEST)),
        }
    }

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl Default for Length {
    fn default() -> Self {
        Self(10)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unreadable =
            |_| format!("{} is not a size; write how many numbers, as in 12", quote(text));
        Self::new(text.trim().parse().map_err(unreadable)?)
    }
}

/// The numbers from 1 up, in some order. A move is how many of them are reversed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reverse {
    numbers: Vec<u8>,
}

impl Reverse {
    /// Only the order of the numbers matters, so each is replaced by its rank.
    fn from_words(words: &[String], wanted: Option<Length>) -> Result<Self, BadBoard> {
        let length = Length::new(words.len())?;
        if let Some(wanted) = wanted.filter(|&wanted| wanted != length) {
            return Err(format!(
                "the list has {}, but the size is {wanted}",
                count(length, "number")
            )
            .into());
        }
        let mut sorted = Vec::new();
        for (place, word) in words.iter().enumerate() {
            let value =
                read::number(word).ok_or_else(|| format!("{} is not a number", quote(word)))?;
            // Whole numbers too large for a float to tell apart are compared exactly.
            sorted.push((value, word.parse().unwrap_or(value as i128), place));
        }
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        if let Some(twins) =
            sorted.windows(2).find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1))
        {
            return Err(format!("{} appears more than once", quote(&words[twins[0].2])).into());
        }
        let mut numbers = vec![0; words.len()];
        for (rank, (_, _, place)) in (1..).zip(sorted) {
            numbers[place] = rank;
        }
        Ok(Self { numbers })
    }
}

impl Puzzle for Reverse {
    type Move = usize;
    type Size = Length;

    const GAME: Game = Game::Reverse;

    fn goal(length: Length) -> Self {
        Self { numbers: (1..=length.0).collect() }
    }

    fn size(&self) -> Length {
        Length(self.numbers.len() as u8)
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

    fn random(length: Length, dice: &mut Dice) -> Self {
        let mut board = Self::goal(length);
        dice.shuffle(&mut board.numbers);
        board
    }

    fn step_back(&self, dice: &mut Dice) -> Self {
        let mut before = self.clone();
        before.numbers[..2 + dice.below(self.numbers.len() - 1)].reverse();
        before
    }

    fn longest_par(length: Length) -> u32 {
        match u32::from(length.0) {
            2 => 1,
            numbers @ 6..=10 => numbers + 1,
            numbers => numbers.min(40),
        }
    }

    fn read(
        lines: impl Lines,
        length: Option<Length>,
        _: Goal,
    ) -> impl Iterator<Item = Entry<Self>> + Send {
        read::lists(lines)
            .map(move |entry| entry.and_then(|words| Self::from_words(&words, length)))
    }

    fn parse_moves(text: &str) -> Result<Vec<usize>, String> {
        let parse = |word: &str| {
            word.parse()
                .map_err(|_| format!("{} is not a count of numbers to reverse", quote(word)))
        };
        move_words(text).map(parse).collect()
    }
}

impl fmt::Display for Reverse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.numbers, " "))
    }
}
