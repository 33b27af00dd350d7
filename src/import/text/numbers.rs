//! Accounts for the numbers that stand around boards: counts, sizes and indices.

use super::layout::Margins;
use super::rows::Row;
use crate::core::form::Cells;
use crate::import::fault::Fault;
use crate::import::found::{Found, Note};

/// A number on a line of its own.
#[derive(Clone, Copy)]
struct Lone {
    line: usize,
    number: usize,
}

/// The numbers above the first board, each of which must turn out to be a size or a count.
#[derive(Default)]
pub struct Opening {
    unexplained: Vec<Lone>,
    /// How many there have been.
    count: usize,
}

impl Opening {
    /// The most numbers that are kept track of.
    const MOST: usize = 8;

    pub fn add(&mut self, line: usize, number: usize) {
        self.count += 1;
        if self.unexplained.len() < Self::MOST {
            self.unexplained.push(Lone { line, number });
        }
    }

    /// Forgets the numbers that are a size of this board. A faulty one may have had any size.
    pub fn explain_by(&mut self, board: Option<&Cells>) {
        let Some(cells) = board else {
            self.unexplained.clear();
            return;
        };
        let sizes = [cells.width, cells.height(), cells.pieces.len(), cells.pieces.len() - 1];
        self.unexplained.retain(|lone| !sizes.contains(&lone.number));
    }

    /// The second of two numbers, if it is no size. Some courses place the goal's hole that way.
    pub fn doubtful_number(&self) -> Option<usize> {
        self.unexplained.last().filter(|_| self.count > 1).map(|lone| lone.number)
    }

    /// Forgets all numbers, and reports one that is neither a count of `boards` nor a first index.
    pub fn settle(&mut self, boards: usize) -> Option<Found> {
        let is_stray = |lone: &Lone| lone.number != boards && lone.number > 1;
        let Lone { line, number } =
            std::mem::take(&mut self.unexplained).into_iter().find(is_stray)?;
        Some(Found::new(line, Err(Fault::StrayNumber { number, boards })))
    }
}

/// What the first numbers of the boards so far have been.
#[derive(Default)]
pub struct Indices {
    boards: usize,
    last: Option<usize>,
    /// For how many boards in a row the first numbers have counted up.
    counted: usize,
    /// For how many of those that number has stood in a margin.
    in_margin: usize,
    /// The margins of the last board.
    pub margins: Option<Margins>,
}

impl Indices {
    /// Takes note of a board. If its first number goes on with the indices of the boards before
    /// it, but is needed as a cell, it has lost a cell.
    pub fn follow(&mut self, first: &Row, margins: Margins) -> Result<(), Fault> {
        self.follow_faulty(first);
        let has_index = margins.before > 0;
        if let Some(index) = self.last
            && self.in_margin >= 2
            && !has_index
        {
            return Err(Fault::IndexAsCell(index));
        }
        self.in_margin = if has_index { self.in_margin + 1 } else { 0 };
        self.margins = Some(margins);
        Ok(())
    }

    /// Takes note of a board whose margins are not known.
    pub fn follow_faulty(&mut self, first: &Row) {
        let index = first.cells[0].symbol.whole();
        let counts_up = index.is_some() && index == self.last.map(|last| last + 1);
        self.boards += 1;
        self.last = index;
        if counts_up {
            self.counted += 1;
        } else {
            self.counted = 1;
            self.in_margin = 0;
        }
    }

    /// A warning for the list that has just been followed, if all so far seem to have an index.
    pub fn note(&self, cells: usize) -> Option<Note> {
        // Two lists are enough only if they count from 0 or 1.
        let is_enough = self.boards == 3 || (self.boards == 2 && self.last? <= 2);
        (is_enough && self.counted == self.boards && cells > 2)
            .then_some(Note::Index { size: cells - 1 })
    }
}
