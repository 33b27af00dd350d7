//! Tile and disc have so few boards that one table holds the distance of them all.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Instant;

use super::tables::{Listed, Report, Table, TableBuilder, Tier};
use super::{Request, Solution, Solvable, Stopped};
use crate::core::puzzle::Puzzle;
use crate::core::sliding::HOLE;
use crate::core::tiles::{MoveSet, RED, Tiles, WHITE};

const CELLS: usize = 16;
/// The orders of seven red and seven blue pieces, as bits. The last follows from the others.
const COLOURINGS: usize = 1 << 13;

impl<W: MoveSet> Solvable for Tiles<W> {
    fn solve(&self, request: &Request) -> Result<Solution<W>, Stopped> {
        let tables = Distances::<W>::load(request)?;
        let entry = |board: &Self| tables[0][index(board)];
        let started = Instant::now();
        let mut board = self.clone();
        let mut moves = Vec::new();
        loop {
            let here = entry(&board);
            let Some((way, nearer)) = neighbours(&board).find(|(_, next)| entry(next) < here)
            else {
                return Ok(Solution::shortest(moves, started.elapsed()));
            };
            moves.push(way);
            board = nearer;
        }
    }

    fn is_within(&self, steps: u32, request: &Request) -> Result<bool, Stopped> {
        let tables = Distances::<W>::load(request)?;
        let distance = tables[0][index(self)] - 1;
        Ok(u32::from(distance) <= steps)
    }

    fn candidate_moves(&self) -> Vec<W> {
        W::ALL.to_vec()
    }

    fn catalogue() -> Vec<Listed> {
        Listed::all(Tier::Usual, W::GAME.name(), vec![Distances::<W>(PhantomData)])
    }
}

/// Each move that can be made, and the board after it.
fn neighbours<W: MoveSet>(board: &Tiles<W>) -> impl Iterator<Item = (W, Tiles<W>)> + use<W> {
    let board = board.clone();
    W::ALL.iter().filter_map(move |&way| {
        let mut next = board.clone();
        next.apply(way).ok()?;
        Some((way, next))
    })
}

/// The place of a board in the table.
fn index<W: MoveSet>(board: &Tiles<W>) -> usize {
    let mut hole = 0;
    let mut white = 0;
    let mut colouring = 0;
    for (cell, &piece) in board.pieces().iter().enumerate() {
        match piece {
            HOLE => hole = cell,
            WHITE => white = cell,
            _ => colouring = (colouring << 1) | usize::from(piece == RED),
        }
    }
    (hole * CELLS + white) * COLOURINGS + (colouring >> 1)
}

/// For each board one more than its distance, so that 0 can mean "not reached yet".
struct Distances<W>(PhantomData<W>);

impl<W: MoveSet> Distances<W> {
    /// Returns a list of this one table.
    fn load(request: &Request) -> Result<Arc<Vec<Table>>, Stopped> {
        let builder = Self(PhantomData);
        request.tables.shared(builder.name(), || request.tables.fetch(&[builder], request.stop))
    }
}

impl<W: MoveSet> TableBuilder for Distances<W> {
    fn name(&self) -> String {
        W::GAME.to_string()
    }

    fn bytes(&self) -> usize {
        CELLS * CELLS * COLOURINGS
    }

    fn build(&self, table: &mut [u8], _: Report) -> Result<(), Stopped> {
        let goal = Tiles::<W>::goal(&Default::default());
        table[index(&goal)] = 1;
        let mut queue = VecDeque::from([(goal, 1)]);
        while let Some((board, entry)) = queue.pop_front() {
            for (_, next) in neighbours(&board) {
                let next_entry = &mut table[index(&next)];
                if *next_entry == 0 {
                    *next_entry = entry + 1;
                    queue.push_back((next, entry + 1));
                }
            }
        }
        Ok(())
    }
}
