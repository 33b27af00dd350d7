//! Tile and disc have so few boards that one table holds the distance of them all.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::time::Instant;

use super::tables::{Kind, Listed, Report, TableBuilder};
use super::{Request, Solution, Solvable, Stopped};
use crate::core::puzzle::Puzzle;
use crate::core::sliding::HOLE;
use crate::core::tiles::{MoveSet, RED, Tiles, WHITE};

/// The orders of seven red and seven blue pieces, as bits. The last follows from the others.
const COLOURINGS: usize = 1 << 13;

impl<W: MoveSet> Solvable for Tiles<W> {
    fn solve(&self, request: &Request) -> Result<Solution<W>, Stopped> {
        let builder = [Distances::<W>(PhantomData)];
        let load = || request.tables.fetch(&builder, request.stop);
        let table = &request.tables.shared(builder[0].name(), load)?[0];
        let started = Instant::now();
        let (mut board, mut moves) = (self.clone(), Vec::new());
        loop {
            let here = table[index(&board)];
            let Some((way, nearer)) =
                neighbours(&board).find(|(_, next)| table[index(next)] < here)
            else {
                return Ok(Solution::shortest(moves, started.elapsed()));
            };
            moves.push(way);
            board = nearer;
        }
    }

    fn catalogue() -> Vec<Listed> {
        Listed::all(Kind::Usual, W::GAME.name(), [Distances::<W>(PhantomData)])
    }
}

fn neighbours<W: MoveSet>(board: &Tiles<W>) -> impl Iterator<Item = (W, Tiles<W>)> + use<W> {
    let board = board.clone();
    W::ALL.iter().filter_map(move |&way| {
        let mut next = board.clone();
        next.apply(way).ok().map(|()| (way, next))
    })
}

fn index<W: MoveSet>(board: &Tiles<W>) -> usize {
    let (mut hole, mut white, mut colouring) = (0, 0, 0);
    for (cell, &piece) in board.pieces().iter().enumerate() {
        match piece {
            HOLE => hole = cell,
            WHITE => white = cell,
            _ => colouring = colouring << 1 | usize::from(piece == RED),
        }
    }
    (hole * 16 + white) * COLOURINGS + (colouring >> 1)
}

/// For each board one more than its distance, so that 0 can mean "not reached yet".
struct Distances<W>(PhantomData<W>);

impl<W: MoveSet> TableBuilder for Distances<W> {
    fn name(&self) -> String {
        W::GAME.to_string()
    }

    fn bytes(&self) -> usize {
        16 * 16 * COLOURINGS
    }

    fn build(&self, table: &mut [u8], _: Report) -> Result<(), Stopped> {
        let goal = Tiles::<W>::goal(&Default::default());
        table[index(&goal)] = 1;
        let mut queue = VecDeque::from([(goal, 1)]);
        while let Some((board, entry)) = queue.pop_front() {
            for (_, next) in neighbours(&board) {
                if let unreached @ 0 = &mut table[index(&next)] {
                    *unreached = entry + 1;
                    queue.push_back((next, entry + 1));
                }
            }
        }
        Ok(())
    }
}
