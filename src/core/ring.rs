//! The ring of Glass Beads: beads on a circle, to be grouped by colour.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, Piece, letter};
use super::game::Game;
use super::params::{About, Field, Params};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::text::{count, join, quote, size_pair};

pub const COLOURS: usize = 6;
const COLOURS_IN_USE: RangeInclusive<usize> = 2..=COLOURS;
const BEADS_OF_A_COLOUR: RangeInclusive<usize> = 2..=8;
const LETTERS: &str = "RGBYMC";

/// Free will strikes at one idle tick in this many, times the number of beads.
const FREE_WILL_ODDS: usize = 20;

/// How many beads there are of each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock([u8; COLOURS]);

impl Stock {
    /// The number of beads of each colour that is in use.
    fn counts(self) -> Vec<u8> {
        self.0.into_iter().filter(|&beads| beads > 0).collect()
    }
}

impl Params for Stock {
    const FIELDS: &[Field<Self>] = &[Field {
        about: About::size("COLOURSxBEADS, from 2x2 to 6x8"),
        get: Self::to_string,
        set: |stock, text| {
            *stock = text.parse()?;
            Ok(())
        },
    }];

    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("Small", &[("size", "3x3")]),
        ("Classic", &[]),
        ("Large", &[("size", "5x5")]),
        ("Largest", &[("size", "6x8")]),
    ];

    fn size_in_words(&self) -> String {
        let colours = self.counts().len();
        let beads: u8 = self.0.iter().sum();
        format!("of {beads} beads in {colours} colours")
    }
}

impl Default for Stock {
    fn default() -> Self {
        Self([4, 4, 4, 4, 0, 0])
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.counts();
        let is_even = counts.iter().all(|&beads| beads == counts[0]);
        if is_even {
            write!(f, "{}x{}", counts.len(), counts[0])
        } else {
            f.write_str(&join(counts, "+"))
        }
    }
}

impl FromStr for Stock {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(counts) = read_counts(text)
            && COLOURS_IN_USE.contains(&counts.len())
            && counts.iter().all(|beads| BEADS_OF_A_COLOUR.contains(beads))
        {
            let mut stock = [0; COLOURS];
            for (colour, &beads) in counts.iter().enumerate() {
                stock[colour] = beads as u8;
            }
            return Ok(Self(stock));
        }
        Err(format!(
            "{} is not a ring size; write 2 to 6 colours x 2 to 8 beads of each, as in 4x4",
            quote(text)
        ))
    }
}

/// The beads of each colour, from a size such as `4x4` or `3+2+4`.
fn read_counts(text: &str) -> Option<Vec<usize>> {
    match size_pair(text) {
        Some((colours, each)) => COLOURS_IN_USE.contains(&colours).then(|| vec![each; colours]),
        None => text.split('+').map(|beads| beads.parse().ok()).collect(),
    }
}

/// A move on the ring. Places count from 0 here and from 1 in print, clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The bead in `from` is taken out, and put back so that it is in `to`.
    Carry { from: usize, to: usize },
    /// Free will: the bead in this place trades with the next one.
    Trade(usize),
}

/// Beads on a circle. It is solved when each colour is one arc.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ring {
    /// The colour in each place.
    beads: Vec<Piece>,
}

impl Ring {
    /// The number of runs of one colour.
    pub fn arcs(&self) -> usize {
        let next = self.beads.iter().cycle().skip(1);
        self.beads.iter().zip(next).filter(|(a, b)| a != b).count()
    }

    /// What the beads do of their own accord in one idle tick. They never finish the game.
    pub fn free_will(&self, rng: &mut SeededRng) -> Option<Move> {
        if !rng.one_in(FREE_WILL_ODDS * self.beads.len()) {
            return None;
        }
        let mut trades = Vec::new();
        for place in 0..self.beads.len() {
            let mut after = self.clone();
            if after.apply(Move::Trade(place)).is_ok() && !after.is_solved() {
                trades.push(Move::Trade(place));
            }
        }
        if trades.is_empty() {
            return None;
        }
        Some(rng.pick(&trades))
    }

    fn carry_effect(&self, from: usize, to: usize) -> Result<Effect, Refusal> {
        if from.max(to) >= self.beads.len() {
            return Err(Refusal::NoSuchPlace);
        }
        if self.carry_changes_nothing(from, to) {
            return Err(Refusal::NoChange);
        }
        Ok(Effect::Carry { from, to })
    }

    fn trade_effect(&self, place: usize) -> Result<Effect, Refusal> {
        if place >= self.beads.len() {
            return Err(Refusal::NoSuchPlace);
        }
        let next = (place + 1) % self.beads.len();
        if self.beads[next] == self.beads[place] {
            return Err(Refusal::NoChange);
        }
        Ok(Effect::Swap(place, next))
    }

    /// Whether the bead would pass only its own colour, one way round or the other.
    fn carry_changes_nothing(&self, from: usize, to: usize) -> bool {
        let alike = |beads: &[Piece]| beads.iter().all(|&bead| bead == self.beads[from]);
        let low = from.min(to);
        let high = from.max(to);
        let is_alike_between = alike(&self.beads[low..=high]);
        let is_alike_outside = alike(&self.beads[..low]) && alike(&self.beads[high + 1..]);
        is_alike_between || is_alike_outside
    }
}

impl Puzzle for Ring {
    type Move = Move;
    type Params = Stock;

    const GAME: Game = Game::Ring;
    const FORM: Form = Form::Word(LETTERS);
    const MOVE_FORM: MoveForm = MoveForm::Words;

    fn goal(stock: &Stock) -> Self {
        let mut beads = Vec::new();
        for (colour, alike) in (0..).zip(stock.0) {
            beads.extend(std::iter::repeat_n(colour, alike.into()));
        }
        Self { beads }
    }

    fn from_cells(cells: Cells, _: &Stock) -> Result<Self, BadBoard> {
        let beads = cells.pieces;
        for &colour in &beads {
            let alike = beads.iter().filter(|&&bead| bead == colour).count();
            if !BEADS_OF_A_COLOUR.contains(&alike) {
                let letter = letter(LETTERS, colour);
                let has = count(alike, "bead");
                return Err(format!("colour {letter} has {has}, but a colour has 2 to 8").into());
            }
        }
        let ring = Self { beads };
        if !COLOURS_IN_USE.contains(&ring.params().counts().len()) {
            return Err("a ring has at least 2 colours".to_owned().into());
        }
        Ok(ring)
    }

    fn params(&self) -> Stock {
        let mut counts = [0; COLOURS];
        for &colour in &self.beads {
            counts[usize::from(colour)] += 1;
        }
        Stock(counts)
    }

    fn pieces(&self) -> &[Piece] {
        &self.beads
    }

    fn is_solved(&self) -> bool {
        self.arcs() == self.params().counts().len()
    }

    fn effect(&self, mv: Move) -> Result<Effect, Refusal> {
        match mv {
            Move::Carry { from, to } => self.carry_effect(from, to),
            Move::Trade(place) => self.trade_effect(place),
        }
    }

    fn apply(&mut self, mv: Move) -> Result<(), Refusal> {
        self.effect(mv)?.apply(&mut self.beads);
        Ok(())
    }

    fn cost(mv: Move) -> u32 {
        match mv {
            Move::Carry { .. } => 1,
            Move::Trade(_) => 0,
        }
    }

    fn random(stock: &Stock, rng: &mut SeededRng) -> Self {
        let mut ring = Self::goal(stock);
        rng.shuffle(&mut ring.beads);
        ring
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let mut before = self.clone();
        let from = rng.below(self.beads.len());
        let to = rng.below(self.beads.len());
        Effect::Carry { from, to }.apply(&mut before.beads);
        before
    }

    fn longest_par(stock: &Stock) -> u32 {
        // Dealt in turn, the colours leave one full colour and one bead of each other in place.
        let counts = stock.counts();
        let but_one = counts.iter().map(|&beads| u32::from(beads) - 1);
        let of_full_colour = but_one.clone().max().unwrap_or(0);
        let carried = but_one.sum::<u32>() - of_full_colour;
        // The very hardest rings of the larger sizes are too rare to find quickly.
        carried - carried / 6
    }

    fn write_move(_: &Stock, mv: Move) -> String {
        match mv {
            Move::Carry { from, to } => format!("{}>{}", from + 1, to + 1),
            Move::Trade(place) => format!("~{}", place + 1),
        }
    }

    fn parse_move(_: &Stock, word: &str) -> Result<Move, String> {
        read_move(word).ok_or_else(|| format!("{} is not a move such as 3>2 or ~3", quote(word)))
    }
}

fn read_move(word: &str) -> Option<Move> {
    let read_place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    if let Some(place) = word.strip_prefix('~') {
        return Some(Move::Trade(read_place(place)?));
    }
    let (from, to) = word.split_once('>')?;
    Some(Move::Carry { from: read_place(from)?, to: read_place(to)? })
}

impl fmt::Display for Ring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.beads, self.beads.len()))
    }
}

from_str_by_classic_rules!(Ring);
