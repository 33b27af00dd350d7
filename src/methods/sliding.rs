//! The stages that the games with a hole share: one piece, or the last two of a line together.

use itertools::Itertools;

use super::lines::{Headway, Pair};
use super::route::{self, Cycle};
use super::stage::{Case, Stage};
use crate::core::form::Piece;
use crate::core::grid::{Shape, Way};
use crate::core::puzzle::Puzzle;
use crate::core::slide::Metric;
use crate::core::sliding::{HOLE, place_of_hole};
use crate::core::text::capitalised;

/// The steps that can be made on a board with a hole.
pub struct Slides<W> {
    /// The steps for each place of the hole.
    by_hole: Vec<Vec<Cycle<W>>>,
}

impl<W: Way> Slides<W> {
    /// The steps that move nothing in a cell that `is_held`.
    pub fn new(shape: Shape, metric: Metric, is_held: &dyn Fn(usize) -> bool) -> Self {
        let mut by_hole = Vec::new();
        for hole in 0..shape.cells() {
            let mut steps = Vec::new();
            for &way in W::ALL {
                // The line starts at its far end, and ends in the hole.
                let mut line = vec![hole];
                while let Some(cell) = way.source(shape, line[0])
                    && !is_held(cell)
                {
                    line.insert(0, cell);
                    steps.push(Cycle { mv: way, cells: line.clone() });
                    if metric == Metric::Single {
                        break;
                    }
                }
            }
            by_hole.push(steps);
        }
        Self { by_hole }
    }

    /// The steps that can be made on `pieces`.
    pub fn on(&self, pieces: &[Piece]) -> &[Cycle<W>] {
        &self.by_hole[place_of_hole(pieces)]
    }

    /// The fewest steps that bring the pieces in `watched` to where `is_goal` wants them. The hole
    /// is watched too, and comes last.
    fn route(
        &self,
        pieces: &[Piece],
        watched: &[usize],
        is_goal: &dyn Fn(&[usize]) -> bool,
    ) -> Option<Vec<W>> {
        self.cheapest_route(pieces, watched, &|at| is_goal(at).then_some(0))
    }

    /// Like [`Self::route`], for goals that have a cost, which decides between the shortest ways.
    fn cheapest_route(
        &self,
        pieces: &[Piece],
        watched: &[usize],
        cost: &dyn Fn(&[usize]) -> Option<usize>,
    ) -> Option<Vec<W>> {
        let mut places = watched.to_vec();
        places.push(place_of_hole(pieces));
        route::shortest(&places, |places| &self.by_hole[places[watched.len()]], cost)
    }
}

/// How many of the `pieces` lie where the `goal` has another. A single move brings one home at most.
pub fn strays(pieces: &[Piece], goal: &[Piece]) -> usize {
    pieces.iter().zip(goal).filter(|&(&piece, &wanted)| piece != HOLE && piece != wanted).count()
}

/// A board of any game with a hole, and how far it has come.
pub struct Sliding<'a, P: Puzzle> {
    pub board: &'a P,
    pub goal: P,
    pub headway: Headway,
}

/// What the sentences call the pieces that belong in the cells of a [`Pair`].
#[derive(Clone, Copy)]
pub struct PairNames<'a> {
    pub first: &'a str,
    pub second: &'a str,
}

/// The moves that take the piece in `from` somewhere.
struct Delivery<M> {
    from: usize,
    moves: Vec<M>,
}

impl<P: Puzzle<Move: Way>> Sliding<'_, P> {
    /// The steps that leave alone the finished cells and those in `held`.
    fn slides(&self, metric: Metric, held: &[usize]) -> Slides<P::Move> {
        let is_held = |cell| self.headway.fixed[cell] || held.contains(&cell);
        Slides::new(self.headway.shape, metric, &is_held)
    }

    /// The fewest moves that bring the pieces in `watched` to where `is_goal` wants them, and leave
    /// alone the finished cells and those in `held`. The hole is watched too, and comes last.
    pub fn route(
        &self,
        board: &P,
        watched: &[usize],
        held: &[usize],
        is_goal: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<P::Move>> {
        self.slides(Metric::Single, held).route(board.pieces(), watched, &is_goal)
    }

    /// Of the shortest ways to a goal that leave the finished cells alone, the one that ends at the
    /// least `cost`. That is None for places of the `watched` pieces that are no goal.
    pub fn cheapest_route(
        &self,
        watched: &[usize],
        cost: impl Fn(&[usize]) -> Option<usize>,
    ) -> Option<Vec<P::Move>> {
        self.slides(Metric::Single, &[]).cheapest_route(self.board.pieces(), watched, &cost)
    }

    /// Whether the piece in `cell` would do for `home`.
    fn suits(&self, board: &P, cell: usize, home: usize) -> bool {
        board.pieces()[cell] == self.goal.pieces()[home]
    }

    /// The cells of the loose pieces that would do for `home`.
    pub fn candidates(&self, board: &P, home: usize) -> Vec<usize> {
        let loose = (0..board.pieces().len()).filter(|&cell| !self.headway.fixed[cell]);
        loose.filter(|&cell| self.suits(board, cell, home)).collect()
    }

    /// Of the pieces that would do for `home`, the one for which `route_from` is shortest.
    fn quickest(
        &self,
        board: &P,
        home: usize,
        route_from: impl Fn(usize) -> Option<Vec<P::Move>>,
    ) -> Option<Delivery<P::Move>> {
        let mut deliveries = Vec::new();
        for from in self.candidates(board, home) {
            if let Some(moves) = route_from(from) {
                deliveries.push(Delivery { from, moves });
            }
        }
        deliveries.into_iter().min_by_key(|delivery| delivery.moves.len())
    }

    /// Of the pieces that would do for `home`, the one that is quickest to bring to `cell`.
    fn fetch(
        &self,
        board: &P,
        home: usize,
        cell: usize,
        held: &[usize],
    ) -> Option<Delivery<P::Move>> {
        self.quickest(board, home, |from| self.route(board, &[from], held, |at| at[0] == cell))
    }

    /// Adds the step that fills `home`, with a piece that is called `name`.
    pub fn place_one(&self, stage: &mut Stage<P>, home: usize, name: &str) {
        let piece = self.fetch(&stage.board, home, home, &[]).expect("there is room");
        let sentence = format!(
            "Bring {name} to {}. For each step, take the hole round to the side where it has to go.",
            self.headway.cell_in_words(home)
        );
        stage.step(sentence, &[piece.from], piece.moves);
    }

    /// Adds the steps that fill `pair`. The first piece is parked in the corner, the second is
    /// brought next to it, and they go in together.
    pub fn place_two(&self, stage: &mut Stage<P>, pair: Pair, names: PairNames) {
        if self.finish_half_placed(stage, pair, names) {
            return;
        }
        let PairNames { first, second } = names;
        let corner = pair.corner;
        let waiting = self.headway.beyond(corner, pair.inward, 1);

        let parked = self.fetch(&stage.board, pair.first, corner, &[]).expect("there is room");
        let sentence = format!(
            "{first} and {second} go in together: first park {first} in the corner, where {second} belongs."
        );
        stage.step(capitalised(&sentence), &[parked.from], parked.moves);

        let is_trapped = self.fetch(&stage.board, corner, waiting, &[corner]).is_none();
        if is_trapped {
            self.set_free(stage, pair, names);
        }
        let brought = self.fetch(&stage.board, corner, waiting, &[corner]).expect("it is free");
        let side = pair.side_in_words();
        let sentence = format!("Bring {second} {side} {first}, which waits in the corner.");
        stage.step(sentence, &[brought.from], brought.moves);

        let both = [corner, waiting];
        let moves = self.route(&stage.board, &both, &[], |at| at[..2] == [pair.first, corner]);
        let sentence = format!(
            "Take the hole round to the place of {first}. Slide {first} into it, and {second} into the corner."
        );
        stage.step(sentence, &both, moves.expect("the hole can go round"));
    }

    /// If one piece of the pair is home and one move brings the other, this adds that move. It
    /// returns whether it did.
    pub fn finish_half_placed(&self, stage: &mut Stage<P>, pair: Pair, names: PairNames) -> bool {
        let PairNames { first, second } = names;
        let board = &stage.board;
        let hole = place_of_hole(board.pieces());
        let placed = if hole == pair.first {
            pair.corner
        } else if hole == pair.corner {
            pair.first
        } else {
            return false;
        };
        let waiting = self.headway.beyond(hole, pair.inward, 1);
        if !self.suits(board, placed, placed) || !self.suits(board, waiting, hole) {
            return false;
        }
        let moves = self.route(board, &[waiting], &[], |at| at[0] == hole).expect("it is one move");
        if placed == pair.corner {
            let sentence =
                format!("{second} is in the corner already. Slide {first} in beside it.");
            stage.step(capitalised(&sentence), &[waiting], moves);
        } else {
            let sentence = format!("Slide {second} into the corner, after {first}.");
            stage.step(sentence, &[placed, waiting], moves);
        }
        true
    }

    /// Whether the second piece of a pair is caught, once the first is parked.
    pub fn is_trapped(&self, pair: Pair, second_at: usize, hole: usize) -> bool {
        let pocket = pair.first;
        let mouth = self.headway.beyond(pocket, pair.inward, 1);
        // With the hole in the pocket, a piece in its mouth can only go in.
        second_at == pocket || (second_at == mouth && hole == pocket)
    }

    /// Adds the steps for a second piece that is caught in the pocket beside the parked one.
    fn set_free(&self, stage: &mut Stage<P>, pair: Pair, names: PairNames) {
        let PairNames { first, second } = names;
        let is_hole_in_trap = place_of_hole(stage.board.pieces()) == pair.first;
        stage.run_into(if is_hole_in_trap { Case::HoleInTrap } else { Case::Trap });

        let away = self.headway.beyond(pair.corner, pair.inward, 2);
        let freed = self.fetch(&stage.board, pair.corner, away, &[]).expect("there is room");
        let sentence = format!(
            "{second} is trapped beside {first}. Let {first} go, and take {second} to the cell {} from the corner.",
            pair.away_in_words()
        );
        stage.step(capitalised(&sentence), &[freed.from], freed.moves);

        let is_parked = |at: &[usize]| {
            let &[first_at, second_at, hole] = at else { return false };
            first_at == pair.corner && !self.is_trapped(pair, second_at, hole)
        };
        let park = |from| self.route(&stage.board, &[from, away], &[], is_parked);
        let parked = self.quickest(&stage.board, pair.first, park).expect("there is room");
        let sentence =
            format!("Park {first} in the corner again, and keep {second} out of the trap.");
        stage.step(sentence, &[parked.from], parked.moves);
    }

    /// The fewest steps that fill the next target with any pieces that suit it, and leave the
    /// finished cells alone. A line of pieces is given as its way, once.
    pub fn shortest_way(&self, metric: Metric) -> Vec<P::Move> {
        let mut homes = self.headway.next_cells();
        homes.retain(|&home| self.goal.pieces()[home] != HOLE);
        let slides = self.slides(metric, &[]);
        let candidates = homes.iter().map(|&home| self.candidates(self.board, home));
        let mut ways = Vec::new();
        for chosen in candidates.multi_cartesian_product() {
            if let Some(way) =
                slides.route(self.board.pieces(), &chosen, &|at| at.starts_with(&homes))
            {
                ways.push(way);
            }
        }
        ways.into_iter().min_by_key(Vec::len).unwrap_or_default()
    }
}
