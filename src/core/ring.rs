//! The ring of Glass Beads: beads on a circle, to be grouped by colour.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, letter};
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
    fn counts(self) -> Vec<u8> {
        self.0.into_iter().filter(|&beads| beads > 0).collect()
    }
}

impl Params for Stock {
    const FIELDS: &[Field<Self>] = &[Field {
        about: About::size("COLOURSxBEADS, from 2x2 to 6x8"),
        get: Self::to_string,
        set: |stock, text| text.parse().map(|parsed| *stock = parsed),
    }];

    const PRESETS: &[(&str, &[(&str, &str)])] = &[
        ("Small", &[("size", "3x3")]),
        ("Classic", &[]),
        ("Large", &[("size", "5x5")]),
        ("Largest", &[("size", "6x8")]),
    ];

    fn size_in_words(&self) -> String {
        let (colours, beads) = (self.counts().len(), self.0.iter().sum::<u8>());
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
        match self.counts() {
            even if even.iter().all(|&beads| beads == even[0]) => {
                write!(f, "{}x{}", even.len(), even[0])
            }
            uneven => f.write_str(&join(uneven, "+")),
        }
    }
}

impl FromStr for Stock {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match size_pair(text) {
            Some((colours, each))
                if COLOURS_IN_USE.contains(&colours) && BEADS_OF_A_COLOUR.contains(&each) =>
            {
                Ok(Self(std::array::from_fn(
                    |colour| if colour < colours { each as u8 } else { 0 },
                )))
            }
            _ => Err(format!(
                "{} is not a ring size; write 2 to 6 colours x 2 to 8 beads of each, as in 4x4",
                quote(text)
            )),
        }
    }
}

/// Places count from 0 here and from 1 in print, clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The bead in `from` is taken out, and put back so that it is in `to`.
    Carry { from: usize, to: usize },
    /// Free will: the bead in this place trades with the next one.
    Trade(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ring {
    beads: Vec<u8>,
}

impl Ring {
    /// The runs of one colour.
    pub fn arcs(&self) -> usize {
        let next = self.beads.iter().cycle().skip(1);
        self.beads.iter().zip(next).filter(|(a, b)| a != b).count()
    }

    /// What the beads do of their own accord in one idle tick. They never finish the game.
    pub fn free_will(&self, rng: &mut SeededRng) -> Option<Move> {
        if !rng.one_in(FREE_WILL_ODDS * self.beads.len()) {
            return None;
        }
        let keeps_game_open = |&trade: &Move| {
            let mut after = self.clone();
            after.apply(trade).is_ok() && !after.is_solved()
        };
        let trades: Vec<Move> =
            (0..self.beads.len()).map(Move::Trade).filter(keeps_game_open).collect();
        (!trades.is_empty()).then(|| rng.pick(&trades))
    }

    /// Whether the bead would pass only its own colour, one way round or the other.
    fn carry_changes_nothing(&self, from: usize, to: usize) -> bool {
        let alike = |beads: &[u8]| beads.iter().all(|&bead| bead == self.beads[from]);
        let (low, high) = (from.min(to), from.max(to));
        alike(&self.beads[low..=high])
            || (alike(&self.beads[..low]) && alike(&self.beads[high + 1..]))
    }
}

impl Puzzle for Ring {
    type Move = Move;
    type Params = Stock;

    const GAME: Game = Game::Ring;
    const FORM: Form = Form::Word(LETTERS);
    const MOVE_FORM: MoveForm = MoveForm::Words;

    fn goal(stock: &Stock) -> Self {
        let arcs = (0..)
            .zip(stock.0)
            .flat_map(|(colour, beads)| std::iter::repeat_n(colour, beads.into()));
        Self { beads: arcs.collect() }
    }

    fn from_cells(Cells { pieces: beads, .. }: Cells, _: &Stock) -> Result<Self, BadBoard> {
        for &colour in &beads {
            let alike = beads.iter().filter(|&&bead| bead == colour).count();
            if !BEADS_OF_A_COLOUR.contains(&alike) {
                let (letter, has) = (letter(LETTERS, colour), count(alike, "bead"));
                return Err(format!("colour {letter} has {has}, but a colour has 2 to 8").into());
            }
        }
        let ring = Self { beads };
        match COLOURS_IN_USE.contains(&ring.params().counts().len()) {
            true => Ok(ring),
            false => Err("a ring has at least 2 colours".to_owned().into()),
        }
    }

    fn params(&self) -> Stock {
        let mut stock = Stock([0; COLOURS]);
        self.beads.iter().for_each(|&colour| stock.0[usize::from(colour)] += 1);
        stock
    }

    fn pieces(&self) -> &[u8] {
        &self.beads
    }

    fn is_solved(&self) -> bool {
        self.arcs() == self.params().counts().len()
    }

    fn effect(&self, mv: Move) -> Result<Effect, Refusal> {
        let places = self.beads.len();
        match mv {
            Move::Carry { from, to } if from.max(to) >= places => Err(Refusal::NoSuchPlace),
            Move::Carry { from, to } if self.carry_changes_nothing(from, to) => {
                Err(Refusal::NoChange)
            }
            Move::Carry { from, to } => Ok(Effect::Carry { from, to }),
            Move::Trade(place) if place >= places => Err(Refusal::NoSuchPlace),
            Move::Trade(place) => match (place + 1) % places {
                next if self.beads[next] == self.beads[place] => Err(Refusal::NoChange),
                next => Ok(Effect::Swap(place, next)),
            },
        }
    }

    fn apply(&mut self, mv: Move) -> Result<(), Refusal> {
        self.effect(mv).map(|effect| effect.apply(&mut self.beads))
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
        let (from, to) = (rng.below(self.beads.len()), rng.below(self.beads.len()));
        Effect::Carry { from, to }.apply(&mut before.beads);
        before
    }

    fn longest_par(stock: &Stock) -> u32 {
        // Dealt in turn, the colours leave one full colour and one bead of each other in place.
        let counts = stock.counts();
        let spare: u32 = counts.iter().map(|&beads| u32::from(beads) - 1).sum();
        let movers = spare - counts.iter().max().map_or(0, |&most| u32::from(most) - 1);
        // The very hardest rings of the larger sizes are too rare to find quickly.
        movers - movers / 6
    }

    fn write_move(_: &Stock, mv: Move) -> String {
        match mv {
            Move::Carry { from, to } => format!("{}>{}", from + 1, to + 1),
            Move::Trade(place) => format!("~{}", place + 1),
        }
    }

    fn parse_move(_: &Stock, word: &str) -> Result<Move, String> {
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let parse = || match word.split_once('>') {
            Some((from, to)) => Some(Move::Carry { from: place(from)?, to: place(to)? }),
            None => place(word.strip_prefix('~')?).map(Move::Trade),
        };
        parse().ok_or_else(|| format!("{} is not a move such as 3>2 or ~3", quote(word)))
    }
}

impl fmt::Display for Ring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.beads, self.beads.len()))
    }
}

from_str_by_classic_rules!(Ring);
