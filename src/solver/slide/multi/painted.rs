//! The search over classes, on the tables of the [`Painting`]s.
//!
//! The tables take the last slide to be along a row. For one along a column, the board is searched
//! again, mirrored: that is its other *orientation*.

use std::array::from_fn;
use std::sync::Arc;

use super::lines::{Axis, Turner};
use super::painting::{Colours, Numbering, Painting};
use crate::solver::search::ida::Heuristic;
use crate::solver::search::{Step, Steps, Tree, cpu};
use crate::solver::slide::upright::{Frame, Upright};
use crate::solver::tables::Table;
use crate::solver::{Request, Stopped};

type Cards = Turner<4, 8>;
const PAINTINGS: usize = 3;
/// Stands for the orientation of the root, whose steps choose one, and an axis.
const ROOT: u8 = 2;

/// All that the searches of one orientation of a frame share.
pub struct Oriented {
    paintings: [Painting; PAINTINGS],
    numberings: [Numbering; PAINTINGS],
    tables: Vec<Table>,
    colours: Colours,
    cards: Cards,
    goal: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Class {
    cards: u64,
    looks: Looks,
    orientation: u8,
    axis: u8,
    line: u8,
    /// Of the hole, as the slide along its line begins.
    place: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Looks {
    orders: [u32; PAINTINGS],
    distances: [u8; PAINTINGS],
}

#[derive(Clone, Copy, Default)]
pub struct Detail {
    looks: Looks,
    entry: u32,
    painting: u8,
}

impl Looks {
    fn farthest(&self) -> u32 {
        self.distances.into_iter().max().unwrap_or(0).into()
    }
}

impl Oriented {
    fn load(frame: Frame, request: &Request) -> Result<Arc<Self>, Stopped> {
        request.tables.shared(format!("multi {frame:?}"), || {
            let paintings = Painting::all(frame);
            let homes =
                (0..frame.shape.cells() as u8).filter(|&it| usize::from(it) != frame.hole_home);
            Ok(Self {
                tables: request.tables.fetch(&paintings, request.stop)?,
                numberings: paintings.each_ref().map(Numbering::new),
                paintings,
                colours: Colours::new(frame.shape),
                cards: Cards::new(frame.shape),
                goal: Cards::pack(homes),
            })
        })
    }

    #[inline(always)]
    fn bit(&self, painting: usize, entry: usize) -> u8 {
        self.tables[painting][entry / 8] >> (entry % 8) & 1
    }

    /// Counts the steps on a way down to the goal. The axis and the entry together give the
    /// distance modulo 4, which is enough to tell down from up.
    fn walk_home(&self, painting: usize, mut order: u64, mut axis: Axis, mut line: usize) -> u8 {
        let modulo_4 = |order, axis, line| {
            2 * self.bit(painting, self.numberings[painting].entry(order, axis, line)) + axis as u8
        };
        let (goal, mut steps) = (self.paintings[painting].goal_class(), 0);
        while (axis, (order, line)) != (0, goal) {
            let nearer = (modulo_4(order, axis, line) + 3) % 4;
            let mut neighbours = (0..self.colours.lengths[axis])
                .map(|it| (self.colours.turn(order, axis, line, it), it));
            (order, line) = neighbours
                .find(|&(order, line)| modulo_4(order, 1 - axis, line) == nearer)
                .expect("a solvable board has a way down");
            (axis, steps) = (1 - axis, steps + 1);
        }
        steps
    }

    fn class(&self, board: &Upright, orientation: u8, axis: Axis) -> Class {
        let (shape, hole) = (board.frame.shape, board.hole());
        let (mut line, mut place) = (shape.row(hole), shape.column(hole));
        let homes = || board.cards().map(|(_, home)| home);
        let mut cards = Cards::pack(homes().map(|it| it as u8));
        let mut orders =
            self.paintings.each_ref().map(|it| Colours::pack(homes().map(|home| it.colours[home])));
        if axis == 1 {
            cards = self.cards.turn(cards, 0, line, place);
            orders = orders.map(|it| self.colours.turn(it, 0, line, place));
            (line, place) = (place, line);
        }
        let distances = from_fn(|it| self.walk_home(it, orders[it], axis, line));
        let looks = Looks { orders: orders.map(|it| it as u32), distances };
        Class { cards, looks, orientation, axis: axis as u8, line: line as u8, place: place as u8 }
    }
}

pub struct Painted {
    oriented: [Arc<Oriented>; 2],
    /// By orientation, then axis.
    starts: [Class; 4],
}

impl Painted {
    pub fn load(board: &Upright, request: &Request) -> Result<Self, Stopped> {
        let boards = [board.clone(), board.transposed()];
        let oriented =
            [Oriented::load(boards[0].frame, request)?, Oriented::load(boards[1].frame, request)?];
        let starts = from_fn(|it| oriented[it / 2].class(&boards[it / 2], it as u8 / 2, it % 2));
        Ok(Self { oriented, starts })
    }

    pub fn root(&self) -> Class {
        Class { orientation: ROOT, ..Class::default() }
    }

    /// The first step names the axis of the first slide, and each other the place to which a slide
    /// takes the hole. Returns the cell to which each slide takes it.
    pub fn stops(board: &Upright, steps: &[u8]) -> Vec<usize> {
        let (shape, mut hole) = (board.frame.shape, board.hole());
        let first_axis = steps[0] / 2 + steps[0] % 2;
        let stop = |(axis, &place): (usize, &u8)| {
            let (row, column) = match axis % 2 {
                0 => (shape.row(hole), place.into()),
                _ => (place.into(), shape.column(hole)),
            };
            hole = row * shape.width() + column;
            hole
        };
        (first_axis.into()..).zip(&steps[1..]).map(stop).chain([board.frame.hole_home]).collect()
    }
}

impl Tree for Painted {
    type Node = Class;
    type Detail = Detail;

    #[inline(always)]
    fn make_step(&self, parent: &Class, step: &Step<Detail>, child: &mut Class) {
        let Some(oriented) = self.oriented.get(usize::from(parent.orientation)) else {
            return *child = self.starts[usize::from(step.mv)];
        };
        child.cards = oriented.cards.turn(
            parent.cards,
            parent.axis.into(),
            parent.line.into(),
            step.mv.into(),
        );
        (child.looks, child.axis, child.line, child.place) =
            (step.detail.looks, 1 - parent.axis, step.mv, parent.line);
    }
}

impl Heuristic for Painted {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 64;

    fn heuristic(&self, _root: &Class) -> u32 {
        1 + self.starts.iter().map(|it| it.looks.farthest()).min().unwrap_or(0)
    }

    #[inline(always)]
    fn steps_within(&self, parents: &[Class], budget: u32, steps: &mut Steps<Detail>) -> usize {
        let mut filler = steps.refill(parents.len() * 9);
        if parents[0].orientation == ROOT {
            for (mv, start) in self.starts.iter().enumerate() {
                // The length of a solution settles along which axis it starts.
                let fits = start.looks.farthest() <= budget && u32::from(start.axis) == budget % 2;
                let is_goal = start.cards == self.oriented[mv / 2].goal;
                filler.push_if(fits && (budget > 0 || is_goal), 0, mv);
            }
            return self.starts.len();
        }
        let oriented = |class: &Class| &*self.oriented[usize::from(class.orientation) % 2];
        for (parent, class) in parents.iter().enumerate() {
            // The painting that is farthest from its goal is the likeliest to rule a step out.
            let first = (0..PAINTINGS).fold(0, |most, it| {
                most.max(u16::from(class.looks.distances[it]) << 8 | it as u16)
            });
            for place in 0..oriented(class).colours.lengths[usize::from(class.axis) % 2] {
                filler.push_if(place != usize::from(class.place), parent, place).painting =
                    first as u8;
            }
        }
        let looked_at = filler.pushed();
        drop(filler);
        for _ in 0..PAINTINGS {
            steps.update(
                #[inline(always)]
                |Step { parent, mv, detail }| {
                    let (class, painting) =
                        (&parents[*parent as usize], usize::from(detail.painting));
                    let (oriented, axis) = (oriented(class), usize::from(class.axis));
                    let order = oriented.colours.turn(
                        class.looks.orders[painting].into(),
                        axis,
                        class.line.into(),
                        (*mv).into(),
                    );
                    let entry = oriented.numberings[painting].entry(order, 1 - axis, (*mv).into());
                    cpu::prefetch(&oriented.tables[painting], entry / 8);
                    (detail.looks.orders[painting], detail.entry) = (order as u32, entry as u32);
                },
            );
            steps.retain(
                #[inline(always)]
                |Step { parent, detail, .. }| {
                    let (class, painting) =
                        (&parents[*parent as usize], usize::from(detail.painting));
                    let before = class.looks.distances[painting];
                    let fell = ((before + 1) >> 1
                        ^ oriented(class).bit(painting, detail.entry as usize))
                        & 1;
                    detail.looks.distances[painting] = before + 1 - 2 * fell;
                    detail.painting = [1, 2, 0][painting];
                    u32::from(before + 1 - 2 * fell) <= budget
                },
            );
        }
        // On some shapes the colours do not tell all cards apart.
        if budget == 0 {
            steps.retain(|Step { parent, mv, .. }| {
                let Class { cards, axis, line, .. } = parents[*parent as usize];
                let oriented = oriented(&parents[*parent as usize]);
                oriented.cards.turn(cards, axis.into(), line.into(), (*mv).into()) == oriented.goal
            });
        }
        looked_at
    }
}
