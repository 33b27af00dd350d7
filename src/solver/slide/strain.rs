//! How far from order a large board looks to a beam that is after one line of it. The weights were
//! fitted on random boards from 6x6 to 7x7.
//!
//! A card costs its squared distance from home: the hole has to circle a card that travels alone,
//! so a far one is worse than several near ones. Two cards that belong side by side cost more if
//! they are not, since cards that lie right to each other can travel together.

use std::array::from_fn;

use super::lines::Line;
use crate::core::grid::{Direction, Shape, Way};
use crate::core::slide::{HOLE, Slide};

/// Costs are whole numbers, in units this small.
const SCALE: f64 = 16.0;
/// For a card of the line, a cell towards the line counts as this many cells along it.
const APPROACH: f64 = 1.25;
/// What two neighbours cost, times the square root of how far they are out of place.
const PARTED: f64 = 0.8;
/// What they cost on top of that if they are in line the wrong way round, and one must make way.
const CROSSED: f64 = 2.3;
/// The factor on both for two cards of the line.
const PAIR_IN_LINE: f64 = 2.5;

/// `ROOM` is at least the number of cells.
pub struct Strain<const ROOM: usize> {
    /// By card, then cell.
    alone: Vec<[u32; ROOM]>,
    /// For each card, the cards that belong around it.
    bonds: [[Bond; 4]; ROOM],
    /// By the way from a card to its neighbour, then the cell of the card and that of the neighbour.
    together: Vec<[[u8; ROOM]; ROOM]>,
}

/// Where a card has no neighbour, the weight is 0.
#[derive(Clone, Copy, Default)]
struct Bond {
    neighbour: u8,
    weight: u8,
}

impl<const ROOM: usize> Strain<ROOM> {
    /// A card of `line` costs `urgency` times as much as another.
    pub fn new(shape: Shape, line: Line, urgency: f64) -> Self {
        let line_cells = line.cells(shape);
        let apart = |from: usize, to: usize| {
            let along =
                |of: fn(Shape, usize) -> usize| of(shape, to) as isize - of(shape, from) as isize;
            (along(Shape::column), along(Shape::row))
        };
        let alone = |card: u8, cell: usize| {
            let home = Slide::home(shape, card);
            let (right, down) = apart(home, cell);
            let (along, towards) = if line == Line::Row { (right, down) } else { (down, right) };
            let (weight, stretch) =
                if line_cells.contains(&home) { (urgency, APPROACH) } else { (1.0, 1.0) };
            let squared = (along as f64).powi(2) + (towards as f64 * stretch).powi(2);
            if card == HOLE { 0 } else { (SCALE * weight * squared) as u32 }
        };
        let bond = |card: usize, way: Direction| {
            let is_card = |home: &usize| *home < shape.cells() - 1;
            let home = card.checked_sub(1).filter(is_card)?;
            let other = shape.offset(home, way.delta()).filter(is_card)?;
            let in_line = line_cells.contains(&home) && line_cells.contains(&other);
            Some(Bond {
                neighbour: other as u8 + 1,
                weight: (2.0 * if in_line { PAIR_IN_LINE } else { 1.0 }) as u8,
            })
        };
        let together = |way: Direction, cell: usize, other: usize| {
            let ((right, down), (x, y)) = (way.delta(), apart(cell, other));
            let crossed = x * right + y * down < 0 && x * down + y * right == 0;
            let parted = ((x - right) as f64).hypot((y - down) as f64).sqrt();
            // The weights of the bonds are doubled, to be whole numbers.
            (SCALE / 2.0 * (PARTED * parted + CROSSED * f64::from(crossed))) as u8
        };
        Self {
            alone: (0..shape.cells() as u8).map(|card| from_fn(|cell| alone(card, cell))).collect(),
            bonds: from_fn(|card| {
                from_fn(|way| bond(card, Direction::ALL[way]).unwrap_or_default())
            }),
            together: Direction::ALL
                .iter()
                .map(|&way| from_fn(|a| from_fn(|b| together(way, a, b))))
                .collect(),
        }
    }

    /// `cell_of` gives the cell of each card.
    pub fn of_board(&self, cell_of: &[u8; ROOM]) -> u32 {
        let cards = || (0..self.alone.len()).map(|card| (card, usize::from(cell_of[card])));
        let alone: u32 = cards().map(|(card, cell)| self.alone[card][cell]).sum();
        alone + cards().map(|(card, cell)| self.of_bonds(card, cell, cell_of)).sum::<u32>() / 2
    }

    /// All that `card` would add to a board, if it lay in `cell`.
    #[inline(always)]
    pub fn of_card(&self, card: usize, cell: usize, cell_of: &[u8; ROOM]) -> u32 {
        self.alone[card][cell] + self.of_bonds(card, cell, cell_of)
    }

    #[inline(always)]
    fn of_bonds(&self, card: usize, cell: usize, cell_of: &[u8; ROOM]) -> u32 {
        let mut sum = 0;
        for (bond, costs) in self.bonds[card].iter().zip(&self.together[..4]) {
            let other = usize::from(cell_of[usize::from(bond.neighbour)]);
            sum += u32::from(bond.weight) * u32::from(costs[cell][other]);
        }
        sum
    }
}
