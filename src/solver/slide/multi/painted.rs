//! The search over classes, on the tables of the [`Painting`]s.
//!
//! The tables take the last slide to be along a row. For one along a column, the board is searched
//! again, mirrored: that is its other *orientation*.

use std::array::from_fn;
use std::sync::Arc;

use super::lines::{Axis, Class, Turner};
use super::numbering::Numbering;
use super::painting::{Colours, Painting};
use crate::solver::search::{Heuristic, Rooted, Successor, Successors, Tree, cpu};
use crate::solver::slide::one_bit;
use crate::solver::slide::upright::{Tray, Upright};
use crate::solver::tables::Table;
use crate::solver::{Request, Stopped};

type Cards = Turner<4, 8>;
const PAINTINGS: usize = 3;
/// Stands for the orientation of the root, whose successors choose one, and an axis.
const ROOT: u8 = 2;
/// No board of 16 cells has more places in a line.
const LONGEST_LINE: usize = 8;

/// All that the searches of one orientation of a tray share.
pub struct Oriented {
    paintings: [Painting; PAINTINGS],
    numberings: [Numbering; PAINTINGS],
    tables: Vec<Table>,
    colours: Colours,
    cards: Cards,
    /// The order of the cards in the goal.
    goal: u64,
}

/// A class, by its cards and by their colours in each painting.
#[derive(Clone, Copy, Default)]
pub struct Node {
    cards: u64,
    looks: Looks,
    orientation: u8,
    axis: u8,
    line: u8,
    /// The place of the hole as the slide along its line begins.
    place: u8,
}

/// By painting: the order of the colours, and its distance.
#[derive(Clone, Copy, Default)]
pub struct Looks {
    orders: [u32; PAINTINGS],
    distances: [u8; PAINTINGS],
}

#[derive(Clone, Copy, Default)]
pub struct Detail {
    looks: Looks,
    /// The index of the entry that is being fetched, and its painting.
    index: u32,
    painting: u8,
}

impl Node {
    /// The class with this node's axis and line, and that `order`.
    #[inline(always)]
    fn class(&self, order: u64) -> Class {
        Class { order, axis: self.axis.into(), line: self.line.into() }
    }
}

impl Looks {
    fn farthest(&self) -> u32 {
        self.distances.into_iter().max().unwrap_or(0).into()
    }

    /// The painting that is farthest from its goal, and so the likeliest to rule a slide out.
    #[inline(always)]
    fn farthest_painting(&self) -> u8 {
        // With the painting packed below its distance, the maximum takes no branch.
        let mut farthest = 0;
        for (painting, distance) in (0..).zip(self.distances) {
            farthest = farthest.max((u16::from(distance) << u8::BITS) | painting);
        }
        farthest as u8
    }
}

impl Oriented {
    fn load(tray: Tray, request: &Request) -> Result<Arc<Self>, Stopped> {
        request.tables.shared(format!("multi {tray:?}"), || {
            let paintings = Painting::all(tray);
            let homes = (0..tray.shape.cells()).filter(|&home| home != tray.hole_home);
            Ok(Self {
                tables: request.tables.fetch(&paintings, request.stop)?,
                numberings: paintings.each_ref().map(Painting::numbering),
                paintings,
                colours: Colours::new(tray.shape),
                cards: Cards::new(tray.shape),
                goal: Cards::pack(homes.map(|home| home as u8)),
            })
        })
    }

    /// Counts the steps on a way down to the goal.
    fn walk_home(&self, painting: usize, mut class: Class) -> u8 {
        let entry =
            |class| one_bit::entry(&self.tables[painting], self.numberings[painting].index(class));
        let goal = self.paintings[painting].goal_class();
        let stand_in = one_bit::stand_in(entry(class), class.axis != goal.axis);
        let mut distance = stand_in;
        'walk: while class != goal {
            for place in 0..self.colours.places(class.axis) {
                let next = self.colours.turn(class, place);
                let mut next_distance = distance;
                let fell = one_bit::follow(&mut next_distance, entry(next));
                if fell {
                    class = next;
                    distance = next_distance;
                    continue 'walk;
                }
            }
            unreachable!("a solvable board has a way down");
        }
        stand_in - distance
    }

    /// The node from which `board` is solved with a first slide along `axis`.
    fn start(&self, board: &Upright, orientation: u8, axis: Axis) -> Node {
        let row = board.tray.shape.row(board.hole());
        let column = board.tray.shape.column(board.hole());
        let homes = || board.cards().map(|(_, home)| home);
        let of_rows = |order| Class { order, axis: 0, line: row };

        let mut cards = of_rows(Cards::pack(homes().map(|home| home as u8)));
        if axis == 1 {
            cards = self.cards.turn(cards, column);
        }
        let mut looks = Looks::default();
        for (painting, Painting { colours, .. }) in self.paintings.iter().enumerate() {
            let mut class = of_rows(Colours::pack(homes().map(|home| colours[home])));
            if axis == 1 {
                class = self.colours.turn(class, column);
            }
            looks.orders[painting] = class.order as u32;
            looks.distances[painting] = self.walk_home(painting, class);
        }
        let place = if axis == 0 { column } else { row };
        Node {
            cards: cards.order,
            looks,
            orientation,
            axis: axis as u8,
            line: cards.line as u8,
            place: place as u8,
        }
    }
}

/// The tree of one board. The first move of a path picks one of the starts, and each other is the
/// place to which a slide takes the hole. The last slide, which takes it home, is not in the path.
pub struct Painted {
    oriented: [Arc<Oriented>; 2],
    /// By orientation, then axis.
    starts: [Node; 4],
}

impl Painted {
    pub fn load(board: &Upright, request: &Request) -> Result<Rooted<Self>, Stopped> {
        let boards = [board, &board.transposed()];
        let oriented =
            [Oriented::load(boards[0].tray, request)?, Oriented::load(boards[1].tray, request)?];
        let starts = from_fn(|start| {
            let orientation = start / 2;
            oriented[orientation].start(boards[orientation], orientation as u8, start % 2)
        });
        let root = Node { orientation: ROOT, ..Node::default() };
        Ok(Rooted::new(Self { oriented, starts }, root))
    }

    /// The cell to which each slide of a solution takes the hole.
    pub fn stops(board: &Upright, path: &[u8]) -> Vec<usize> {
        let shape = board.tray.shape;
        let orientation = path[0] / 2;
        let axis = path[0] % 2;
        // The rows of the mirrored board are the columns of this one.
        let mut is_along_row = orientation == axis;
        let mut hole = board.hole();
        let mut stops = Vec::new();
        for &place in &path[1..] {
            hole = if is_along_row {
                shape.cell(shape.row(hole), place.into())
            } else {
                shape.cell(place.into(), shape.column(hole))
            };
            stops.push(hole);
            is_along_row = !is_along_row;
        }
        stops.push(board.tray.hole_home);
        stops
    }

    #[inline(always)]
    fn oriented(&self, node: &Node) -> &Oriented {
        &self.oriented[usize::from(node.orientation) % 2]
    }

    /// The order of the cards after a slide from `node` to `place`.
    #[inline(always)]
    fn cards_after(&self, node: &Node, place: u8) -> u64 {
        self.oriented(node).cards.turn(node.class(node.cards), place.into()).order
    }

    /// Lists the successors of the root, and returns the number of nodes that it generated.
    fn starts_within(&self, budget: u32, successors: &mut Successors<Detail>) -> usize {
        let mut filler = successors.refill(self.starts.len());
        for (mv, start) in self.starts.iter().enumerate() {
            // The length of a solution settles along which axis it starts.
            let fits = start.looks.farthest() <= budget && u32::from(start.axis) == budget % 2;
            let is_goal = start.cards == self.oriented(start).goal;
            filler.push_if(fits && (budget > 0 || is_goal), 0, mv);
        }
        filler.finish();
        self.starts.len()
    }

    /// Looks up one more painting of each successor, and drops those that it rules out.
    #[inline(always)]
    fn prune_over_budget(
        &self,
        parents: &[Node],
        budget: u32,
        successors: &mut Successors<Detail>,
    ) {
        const NEXT_PAINTING: [u8; PAINTINGS] = [1, 2, 0];
        successors.update(
            #[inline(always)]
            |Successor { parent, mv, detail }| {
                let node = &parents[*parent as usize];
                let oriented = self.oriented(node);
                let painting = usize::from(detail.painting);
                let before = node.class(node.looks.orders[painting].into());
                let after = oriented.colours.turn(before, (*mv).into());
                let index = oriented.numberings[painting].index(after);
                cpu::prefetch(&oriented.tables[painting], index / 8);
                detail.looks.orders[painting] = after.order as u32;
                detail.index = index as u32;
            },
        );
        successors.retain(
            #[inline(always)]
            |Successor { parent, detail, .. }| {
                let node = &parents[*parent as usize];
                let painting = usize::from(detail.painting);
                let table = &self.oriented(node).tables[painting];
                let mut distance = node.looks.distances[painting];
                one_bit::follow(&mut distance, one_bit::entry(table, detail.index as usize));
                detail.looks.distances[painting] = distance;
                detail.painting = NEXT_PAINTING[painting];
                u32::from(distance) <= budget
            },
        );
    }
}

impl Tree for Painted {
    type Node = Node;
    type Detail = Detail;

    #[inline(always)]
    fn make_child(&self, parent: &Node, successor: &Successor<Detail>, child: &mut Node) {
        if parent.orientation == ROOT {
            *child = self.starts[usize::from(successor.mv)];
            return;
        }
        child.cards = self.cards_after(parent, successor.mv);
        child.looks = successor.detail.looks;
        child.axis = 1 - parent.axis;
        child.line = successor.mv;
        child.place = parent.line;
    }
}

impl Heuristic for Painted {
    const STRIDE: u32 = 1;
    const FULL_BATCH: usize = 64;

    fn heuristic(&self, _root: &Node) -> u32 {
        1 + self.starts.iter().map(|start| start.looks.farthest()).min().unwrap_or(0)
    }

    #[inline(always)]
    fn successors_within(
        &self,
        parents: &[Node],
        budget: u32,
        successors: &mut Successors<Detail>,
    ) -> usize {
        if parents[0].orientation == ROOT {
            return self.starts_within(budget, successors);
        }
        let mut filler = successors.refill(parents.len() * LONGEST_LINE);
        for (parent, node) in parents.iter().enumerate() {
            let first_painting = node.looks.farthest_painting();
            for place in 0..self.oriented(node).colours.places(node.axis.into()) {
                let detail = filler.push_if(place != usize::from(node.place), parent, place);
                detail.painting = first_painting;
            }
        }
        let generated = filler.finish();
        for _ in 0..PAINTINGS {
            self.prune_over_budget(parents, budget, successors);
        }
        // On some shapes the colours do not tell all cards apart.
        if budget == 0 {
            successors.retain(|successor| {
                let node = &parents[successor.parent as usize];
                self.cards_after(node, successor.mv) == self.oriented(node).goal
            });
        }
        generated
    }
}
