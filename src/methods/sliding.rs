//! The stages that the games with a hole share: one piece, or the last two of a line together.

use super::lines::{Position, Target, away_in_words, side_in_words};
use super::method::Stage;
use super::route;
use crate::core::effect::Effect;
use crate::core::grid::{Direction, Way};
use crate::core::puzzle::Puzzle;
use crate::core::sliding::{HOLE, place_of_hole};
use crate::core::text::capitalised;

/// A board of any such game, and how far it has come.
pub struct Sliding<'a, P: Puzzle> {
    pub board: &'a P,
    pub goal: P,
    pub position: Position,
}

impl<P: Puzzle<Move: Way>> Sliding<'_, P> {
    /// The fewest moves that bring the pieces in `watched` to where `is_goal` wants them, and leave
    /// alone the finished cells and those in `held`. The hole is watched too, and comes last.
    pub fn route(
        &self,
        board: &P,
        watched: &[usize],
        held: &[usize],
        is_goal: impl Fn(&[usize]) -> bool,
    ) -> Option<Vec<P::Move>> {
        let Position { shape, fixed, .. } = &self.position;
        let moves = |places: &[usize]| {
            let hole = places[places.len() - 1];
            P::Move::ALL.iter().filter_map(move |&way| {
                let from =
                    way.source(*shape, hole).filter(|it| !fixed[*it] && !held.contains(it))?;
                Some((way, Effect::Swap(from, hole)))
            })
        };
        route::shortest(&[watched, &[place_of_hole(board.pieces())]].concat(), moves, is_goal)
    }

    /// The cells of the loose pieces that would do for `home`.
    pub fn candidates(&self, board: &P, home: usize) -> Vec<usize> {
        let suits = |&cell: &usize| {
            board.pieces()[cell] == self.goal.pieces()[home] && !self.position.fixed[cell]
        };
        (0..board.pieces().len()).filter(suits).collect()
    }

    /// Of the pieces that would do for `home`, the one that is quickest to bring to `cell`.
    fn fetch(
        &self,
        board: &P,
        home: usize,
        cell: usize,
        held: &[usize],
    ) -> Option<(usize, Vec<P::Move>)> {
        let way = |from| Some((from, self.route(board, &[from], held, |at| at[0] == cell)?));
        self.candidates(board, home)
            .into_iter()
            .filter_map(way)
            .min_by_key(|(_, moves)| moves.len())
    }

    pub fn place_one(&self, stage: &mut Stage<P>, home: usize, name: &str) {
        let (from, moves) = self.fetch(&stage.board, home, home, &[]).expect("there is room");
        let sentence = format!(
            "Bring {name} to {}. For each step, take the hole round to the side where it has to go.",
            self.position.cell_in_words(home)
        );
        stage.step(sentence, &[from], moves);
    }

    /// The piece for `first` is parked in the corner, the corner's own is brought next to it, and
    /// they go in together.
    pub fn place_two(
        &self,
        stage: &mut Stage<P>,
        (first, corner, inward): (usize, usize, Direction),
        [a, b]: [&str; 2],
    ) {
        let waiting = self.position.beyond(corner, inward, 1);
        let holds =
            |board: &P, cell: usize, home: usize| board.pieces()[cell] == self.goal.pieces()[home];
        let start = &stage.board;
        let mouth = self.position.beyond(first, inward, 1);
        if holds(start, corner, corner)
            && start.pieces()[first] == HOLE
            && holds(start, mouth, first)
        {
            let moves =
                self.route(start, &[mouth], &[], |at| at[0] == first).expect("it is one move");
            let sentence =
                capitalised(&format!("{b} is in the corner already. Slide {a} in beside it."));
            return stage.step(sentence, &[mouth], moves);
        }
        let is_half_in = holds(start, first, first)
            && start.pieces()[corner] == HOLE
            && holds(start, waiting, corner);
        if !is_half_in {
            let side = side_in_words(inward);
            let (from, moves) = self.fetch(start, first, corner, &[]).expect("there is room");
            let together = capitalised(&format!("{a} and {b} go in together"));
            stage.step(
                format!("{together}: first park {a} in the corner, where {b} belongs."),
                &[from],
                moves,
            );
            if self.fetch(&stage.board, corner, waiting, &[corner]).is_none() {
                self.set_free(stage, (first, corner, inward), [a, b]);
            }
            let (from, moves) =
                self.fetch(&stage.board, corner, waiting, &[corner]).expect("it is free");
            stage.step(format!("Bring {b} {side} {a}, which waits in the corner."), &[from], moves);
        }
        let pair = [if is_half_in { first } else { corner }, waiting];
        let moves = self.route(&stage.board, &pair, &[], |at| at[..2] == [first, corner]);
        let sentence = match is_half_in {
            true => format!("Slide {b} into the corner, after {a}."),
            false => format!(
                "Take the hole round to the place of {a}. Slide {a} into it, and {b} into the corner."
            ),
        };
        stage.step(sentence, &pair, moves.expect("the hole can go round"));
    }

    /// For the corner's piece, when it is caught in the pocket beside the parked one.
    fn set_free(
        &self,
        stage: &mut Stage<P>,
        (first, corner, inward): (usize, usize, Direction),
        [a, b]: [&str; 2],
    ) {
        let away = self.position.beyond(corner, inward, 2);
        let (from, moves) = self.fetch(&stage.board, corner, away, &[]).expect("there is room");
        let sentence = format!(
            "{b} is trapped beside {a}. Let {a} go, and take {b} to the cell {} from the corner.",
            away_in_words(inward)
        );
        stage.step(capitalised(&sentence), &[from], moves);

        let mouth = self.position.beyond(first, inward, 1);
        let is_parked =
            |at: &[usize]| at[0] == corner && at[1] != first && at[1..] != [mouth, first];
        let park = |from| Some((from, self.route(&stage.board, &[from, away], &[], is_parked)?));
        let ways = self.candidates(&stage.board, first).into_iter().filter_map(park);
        let (from, moves) = ways.min_by_key(|(_, moves)| moves.len()).expect("there is room");
        stage.step(
            format!("Park {a} in the corner again, and keep {b} out of the trap."),
            &[from],
            moves,
        );
    }

    /// The fewest moves that fill the cells of the next target, with any pieces that suit them.
    pub fn fewest(&self) -> Vec<P::Move> {
        let mut homes = self.position.next.map(Target::cells).unwrap_or_default();
        homes.retain(|&cell| self.goal.pieces()[cell] != HOLE);
        let mut choices = vec![Vec::new()];
        for &home in &homes {
            let cells = self.candidates(self.board, home);
            let with_each =
                |chosen: Vec<usize>| cells.iter().map(move |&it| [&chosen[..], &[it]].concat());
            choices = choices.into_iter().flat_map(with_each).collect();
        }
        let way = |chosen: Vec<usize>| {
            self.route(self.board, &chosen, &[], |at| at[..homes.len()] == homes)
        };
        choices.into_iter().filter_map(way).min_by_key(Vec::len).unwrap_or_default()
    }
}
