//! The tile and disc games of Glass Beads: one board, with two sets of moves.

use std::fmt;
use std::marker::PhantomData;

use super::effect::Effect;
use super::form::{BadBoard, Cells, Form, MoveForm, Piece};
use super::game::Game;
use super::grid::{Direction, Keypad, Shape, Way, check_classic};
use super::params::{About, Field, Params, read_choice};
use super::puzzle::{Puzzle, Refusal, from_str_by_classic_rules};
use super::rng::SeededRng;
use super::sliding::{HOLE, MoveNotation, slide_at_random, sliding_effect};

pub const RED: Piece = 1;
pub const BLUE: Piece = 2;
pub const WHITE: Piece = 3;

const LETTERS: &str = ".RBW";

#[rustfmt::skip]
pub const GOAL: [Piece; 16] = [
    BLUE, BLUE, BLUE, WHITE,
    BLUE, BLUE, BLUE, RED,
    BLUE, RED,  RED,  RED,
    HOLE, RED,  RED,  RED,
];

/// The game with straight moves only.
pub type Tile = Tiles<Direction>;
/// The game with diagonal moves too.
pub type Disc = Tiles<Keypad>;

/// The letter with which a piece is written.
#[cfg(feature = "program")]
pub fn piece_letter(piece: Piece) -> char {
    super::form::letter(LETTERS, piece)
}

/// The moves that tell the two games apart.
pub trait MoveSet: Way {
    const GAME: Game;
    const FORM: MoveForm;
    /// The distance of the board that is farthest from the goal.
    const FARTHEST: u32;
}

impl MoveSet for Direction {
    const GAME: Game = Game::Tile;
    const FORM: MoveForm = MoveForm::Letters;
    const FARTHEST: u32 = 51;
}

impl MoveSet for Keypad {
    const GAME: Game = Game::Disc;
    const FORM: MoveForm = MoveForm::Keys;
    const FARTHEST: u32 = 32;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TilesParams {
    notation: MoveNotation,
}

impl Params for TilesParams {
    const FIELDS: &[Field<Self>] = &[
        Field {
            about: About::size("always 4x4"),
            get: |_| Shape::CLASSIC.to_string(),
            set: |_, text| check_classic(text),
        },
        Field {
            about: MoveNotation::FIELD,
            get: |params| params.notation.into_str().to_owned(),
            set: |params, text| {
                params.notation = read_choice(text)?;
                Ok(())
            },
        },
    ];
}

/// Seven red pieces, seven blue, one white and a hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiles<W> {
    pieces: [Piece; 16],
    params: TilesParams,
    moves: PhantomData<W>,
}

impl<W> Tiles<W> {
    fn new(pieces: [Piece; 16], &params: &TilesParams) -> Self {
        Self { pieces, params, moves: PhantomData }
    }
}

/// How many pieces there are of each kind.
#[derive(PartialEq)]
struct Tally {
    red: usize,
    blue: usize,
    white: usize,
    holes: usize,
}

impl Tally {
    fn of(pieces: &[Piece]) -> Self {
        let count = |kind| pieces.iter().filter(|&&piece| piece == kind).count();
        Self { red: count(RED), blue: count(BLUE), white: count(WHITE), holes: count(HOLE) }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { red, blue, white, holes } = self;
        write!(f, "{red} R, {blue} B, {white} W and {holes} empty")
    }
}

impl<W: MoveSet> Puzzle for Tiles<W> {
    type Move = W;
    type Params = TilesParams;

    const GAME: Game = W::GAME;
    const FORM: Form = Form::Letters(LETTERS);
    const MOVE_FORM: MoveForm = W::FORM;

    fn goal(params: &TilesParams) -> Self {
        Self::new(GOAL, params)
    }

    fn opening(params: &TilesParams) -> Option<Self> {
        let traded = |piece| match piece {
            RED => BLUE,
            BLUE => RED,
            other => other,
        };
        Some(Self::new(GOAL.map(traded), params))
    }

    fn from_cells(cells: Cells, rules: &TilesParams) -> Result<Self, BadBoard> {
        check_classic(&format!("{}x{}", cells.width, cells.height()))?;
        let has = Tally::of(&cells.pieces);
        let needs = Tally::of(&GOAL);
        if has != needs {
            return Err(format!("the board has {has}, but needs {needs}").into());
        }
        Ok(Self::new(std::array::from_fn(|cell| cells.pieces[cell]), rules))
    }

    fn params(&self) -> TilesParams {
        self.params
    }

    fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    fn effect(&self, way: W) -> Result<Effect, Refusal> {
        sliding_effect(Shape::CLASSIC, &self.pieces, way)
    }

    fn apply(&mut self, way: W) -> Result<(), Refusal> {
        self.effect(way)?.apply(&mut self.pieces);
        Ok(())
    }

    /// With pieces that look alike there is no parity to respect.
    fn random(params: &TilesParams, rng: &mut SeededRng) -> Self {
        let mut pieces = GOAL;
        rng.shuffle(&mut pieces);
        Self::new(pieces, params)
    }

    fn step_back(&self, rng: &mut SeededRng) -> Self {
        let mut before = self.clone();
        slide_at_random::<W>(Shape::CLASSIC, &mut before.pieces, rng);
        before
    }

    fn longest_par(_: &TilesParams) -> u32 {
        W::FARTHEST
    }

    fn write_move(params: &TilesParams, way: W) -> String {
        params.notation.translate(way).to_string()
    }

    fn parse_move(params: &TilesParams, word: &str) -> Result<W, String> {
        Ok(params.notation.translate(word.parse()?))
    }
}

impl<W: MoveSet> fmt::Display for Tiles<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::FORM.write(&self.pieces, Shape::CLASSIC.width()))
    }
}

from_str_by_classic_rules!(Tiles<W> where W: MoveSet);
