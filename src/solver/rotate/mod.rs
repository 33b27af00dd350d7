//! The Rotate solver: IDA* on additive pattern databases, each looked up from eight sides.

mod pdb;
mod tree;

use super::search::Attempt;
use super::tables::{self, Kind, Listed};
use super::{Request, Solution, Solvable, Stopped};
use crate::core::grid::Keypad;
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, cells_around};
use tree::Turns;

const WIDEST_BEAM: usize = 1 << 16;

impl Solvable for Rotate {
    fn solve(&self, request: &Request) -> Result<Solution<Move>, Stopped> {
        let load = || Turns::new(tables::fetch(&pdb::GROUPS, request.tables));
        let tree = request.tables.shared(Self::GAME.to_string(), load);
        let mut attempt = Attempt::start(request);
        let root = tree.root(self.pieces());
        attempt.prove(&*tree, root);
        attempt.widen(WIDEST_BEAM, |beam| beam.search(&*tree, root));
        attempt.prove_in_spare_time(&*tree, root);
        Ok(attempt.finish()?.map(|turn| Move::Turn(digit(turn.into()))))
    }

    fn proof_is_near(&self) -> bool {
        true
    }

    fn catalogue() -> Vec<Listed> {
        Listed::all(Kind::Usual, pdb::GROUPS)
    }
}

const TURNS: usize = 9;

/// For each turn, its cells in clockwise order.
const CELLS_OF_TURN: [[usize; 4]; TURNS] = {
    let mut cells = [[0; 4]; TURNS];
    let mut turn = 0;
    while turn < TURNS {
        cells[turn] = cells_around(digit(turn));
        turn += 1;
    }
    cells
};

const fn digit(turn: usize) -> Keypad {
    Keypad::new(turn as u8 + 1).expect("there are nine turns")
}

/// The `index`th group of four bits.
#[inline(always)]
fn nibble(packed: u64, index: usize) -> usize {
    (packed >> (4 * index)) as usize & 15
}
