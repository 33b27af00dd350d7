//! The stages into which games are cut: their order, and the fewest steps for each.

use std::collections::HashSet;
use std::ops::Range;

use super::slide::Order;
use super::stage::Planner;
use super::{Method, Staging, stages};
use crate::core::game::{Game, with_board_type};
use crate::core::grid::{Direction, Shape, Way};
use crate::core::halving::Block;
use crate::core::params::{Params, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::reverse::Reverse;
use crate::core::rng::SeededRng;
use crate::core::rotate::Rotate;
use crate::core::slide::{Slide, SlideParams};
use crate::core::text::Numerals;
use crate::core::tiles::Disc;

struct Played<P: Puzzle> {
    /// There is one more of these than there are moves.
    boards: Vec<P>,
    moves: Vec<P::Move>,
}

impl<P: Method> Played<P> {
    fn new(start: P) -> Self {
        Self { boards: vec![start], moves: Vec::new() }
    }

    fn board(&self) -> &P {
        &self.boards[self.moves.len()]
    }

    fn try_move(&mut self, mv: P::Move) {
        let mut board = self.board().clone();
        if board.apply(mv).is_ok() {
            self.boards.push(board);
            self.moves.push(mv);
        }
    }

    fn follow(&mut self, planner: Planner<P>) {
        for stage in stages(self.board(), planner, Numerals::Decimal) {
            for mv in stage.moves() {
                self.try_move(mv);
            }
        }
    }

    /// The moves of each stage, which ends with the first whole step that finishes more.
    fn cuts(&self, staging: &dyn Staging<P>) -> Vec<Range<usize>> {
        let params = self.board().params();
        let mut cuts = Vec::new();
        let mut start = 0;
        for end in 1..self.boards.len() {
            let continues = |&next| P::continues_step(&params, self.moves[end - 1], next);
            let is_within_step = self.moves.get(end).is_some_and(continues);
            let finished = |index: usize| staging.finished(&self.boards[index]);
            if !is_within_step && finished(end) > finished(start) {
                cuts.push(start..end);
                start = end;
            }
        }
        cuts
    }

    /// Whether each stage is the one that the method would have given.
    fn is_cut_by_method(&self) -> bool {
        let staging = P::staging(&self.boards);
        self.cuts(&*staging).iter().all(|cut| {
            let board = &self.boards[cut.start];
            let planned =
                board.by_method(Numerals::Decimal).map(|stage| (stage.name, stage.lesson));
            staging.next(board, Numerals::Decimal) == planned
        })
    }
}

/// Every move of a variant, but for Rotate's swap and the ring's free will.
fn all_moves<P: Puzzle>(params: &P::Params) -> Vec<P::Move> {
    let places = P::goal(params).pieces().len();
    let mut words: Vec<String> = ('A'..='Y').map(String::from).collect();
    for place in 1..=places.max(9) {
        words.push(place.to_string());
        words.extend((1..=places).map(|to| format!("{place}>{to}")));
    }
    let words = words.iter().flat_map(|word| [word.clone(), format!("{word}'")]);
    words.filter_map(|word| P::parse_move(params, &word).ok()).collect()
}

/// Each step that can be made on `board`, as its moves and the board after them.
fn steps_on<P: Puzzle>(board: &P, moves: &[P::Move]) -> Vec<(Vec<P::Move>, P)> {
    let mut steps = Vec::new();
    for &mv in moves {
        let mut after = board.clone();
        let mut made = Vec::new();
        while after.apply(mv).is_ok() {
            made.push(mv);
            steps.push((made.clone(), after.clone()));
            if !P::continues_step(&board.params(), mv, mv) {
                break;
            }
        }
    }
    steps
}

/// A game by the method, in which random moves come before and within some of the stages.
fn clumsy_game<P: Method>(params: &P::Params, rng: &mut SeededRng) -> Played<P> {
    let moves = all_moves::<P>(params);
    let mut game = Played::new(P::shuffled(params, rng));
    for _ in 0..20 {
        game.try_move(rng.pick(&moves));
    }
    while let Some(stage) = game.board().by_method(Numerals::Decimal) {
        let slips = rng.one_in(4);
        let kept = if slips { rng.below(stage.moves().count()) } else { usize::MAX };
        for mv in stage.moves().take(kept) {
            game.try_move(mv);
        }
        if slips {
            game.try_move(rng.pick(&moves));
        }
    }
    game
}

/// A game that takes back a short random scramble, and so heeds no finished piece.
fn hasty_game<P: Method>(params: &P::Params, rng: &mut SeededRng) -> Played<P> {
    let moves = all_moves::<P>(params);
    let mut board = P::goal(params);
    let mut way = Vec::new();
    for _ in 0..P::longest_par(params).min(12) / 2 + 2 {
        let before = board.step_back(rng);
        if let Some((step, _)) = steps_on(&before, &moves).into_iter().find(|(_, to)| *to == board)
        {
            way.splice(..0, step);
            board = before;
        }
    }
    let mut game = Played::new(board);
    for mv in way {
        game.try_move(mv);
    }
    game
}

fn check_fewest<P: Method>(game: &Played<P>) {
    let staging = P::staging(&game.boards);
    for cut in game.cuts(&*staging) {
        let board = &game.boards[cut.start];
        let steps = P::steps(&board.params(), game.moves[cut].iter().copied());
        let fewest = staging.fewest(board).steps();
        assert!((1..=steps).contains(&fewest), "{board} took {steps}, and not {fewest}");
    }
}

fn check_games<P: Method>(params: &P::Params) {
    let mut rng = SeededRng::seeded(1);
    let is_small = P::goal(params).pieces().len() <= 16;
    let whole_games = if is_small { 5 } else { 1 };
    for _ in 0..whole_games {
        check_fewest(&clumsy_game::<P>(params, &mut rng));
    }
    for _ in 0..40 {
        check_fewest(&hasty_game::<P>(params, &mut rng));
    }
}

fn params<P: Puzzle>(fields: &[(&str, &str)]) -> P::Params {
    P::Params::default().with(&Variant::of(fields)).unwrap()
}

#[test]
fn no_stage_is_done_in_fewer_steps_than_the_fewest() {
    for &game in Game::ALL {
        with_board_type!(game, P => {
            for (_, params) in <P as Puzzle>::Params::presets() {
                check_games::<P>(&params);
            }
        });
    }
}

#[test]
fn no_stage_is_done_in_fewer_lines_than_the_fewest() {
    let multi = Variant::of(&[("metric", "multi")]);
    for (_, params) in SlideParams::presets() {
        check_games::<Slide>(&params.with(&multi).unwrap());
    }
}

/// The steps to the nearest board on which more is finished, by breadth-first search on boards.
fn fewest_by_search<P: Method>(start: &P) -> u32 {
    let moves = all_moves::<P>(&start.params());
    let finished = start.finished();
    let mut seen = HashSet::from([start.clone()]);
    let mut edge = vec![start.clone()];
    let mut steps = 0;
    while edge.iter().all(|board| board.finished() <= finished) {
        let neighbours = edge.iter().flat_map(|board| steps_on(board, &moves));
        edge = neighbours.map(|(_, board)| board).collect();
        edge.retain(|board| seen.insert(board.clone()));
        steps += 1;
    }
    steps
}

fn check_against_search<P: Method>(fields: &[(&str, &str)], games: usize) {
    let mut rng = SeededRng::seeded(2);
    for _ in 0..games {
        let mut board = P::shuffled(&params::<P>(fields), &mut rng);
        while let Some(stage) = board.by_method(Numerals::Decimal) {
            let staging = P::staging(std::slice::from_ref(&board));
            assert_eq!(staging.fewest(&board).steps(), fewest_by_search(&board), "{board}");
            board = stage.board;
        }
    }
}

#[test]
fn the_fewest_steps_are_those_of_breadth_first_search() {
    check_against_search::<Slide>(&[("size", "3x3")], 10);
    check_against_search::<Slide>(&[("size", "3x3"), ("metric", "multi")], 10);
    check_against_search::<Slide>(&[("size", "3x3"), ("goal", "snail")], 5);
    check_against_search::<Slide>(&[("size", "4x2"), ("goal", "hole-first")], 5);
    check_against_search::<Rotate>(&[("size", "3x3")], 2);
    check_against_search::<Rotate>(&[("size", "4x2"), ("both-ways", "yes")], 2);
    check_against_search::<Reverse>(&[("size", "6"), ("burnt", "yes")], 10);
    check_against_search::<Disc>(&[], 2);
}

#[test]
fn a_stage_may_be_shorter_for_moving_a_finished_card() {
    let board: Slide = "1 3 2/6 0 5/4 7 8".parse().unwrap();
    let staging = Slide::staging(std::slice::from_ref(&board));
    assert_eq!(staging.fewest(&board).steps(), 13);
}

#[test]
fn a_game_by_rows_is_cut_by_rows_even_if_the_left_column_falls_into_place() {
    let mut rng = SeededRng::seeded(3);
    for (size, games) in [("4x4", 300), ("3x4", 300), ("5x5", 10)] {
        for _ in 0..games {
            let mut game =
                Played::new(Slide::shuffled(&params::<Slide>(&[("size", size)]), &mut rng));
            game.follow(Slide::by_method);
            assert!(game.is_cut_by_method(), "{}", game.boards[0]);
        }
    }
}

#[test]
fn a_game_by_rows_is_cut_by_rows_even_if_the_second_row_moves_again() {
    let params = SlideParams::default();
    let mut game = Played::new(Slide::shuffled(&params, &mut SeededRng::seeded(5)));
    game.follow(Slide::by_method);
    // Before the last move, the hole goes up into the second row and back.
    game.moves.pop();
    game.boards.pop();
    for mv in Slide::parse_moves(&params, "DDUU").unwrap() {
        game.try_move(mv);
    }
    game.follow(Slide::by_method);
    assert!(game.is_cut_by_method());
}

/// The others are about as short by rows as the method itself, so that either cut is fair to them.
#[test]
fn nine_in_ten_games_by_fringe_are_cut_by_fringe() {
    let by_fringe: Planner<Slide> = |board, numerals| Order::Fringe.stage(board, numerals);
    let mut rng = SeededRng::seeded(4);
    let mut cut_by_fringe = 0;
    for _ in 0..200 {
        let mut game = Played::new(Slide::shuffled(&SlideParams::default(), &mut rng));
        game.follow(by_fringe);
        if !game.is_cut_by_method() {
            cut_by_fringe += 1;
        }
    }
    assert!(cut_by_fringe >= 180, "{cut_by_fringe}");
}

/// A game that takes back the mixing of each of these blocks in turn, the last first.
fn game_that_unmixes(shape: Shape, blocks: &[Block]) -> Played<Slide> {
    let mut rng = SeededRng::seeded(6);
    let mut board = Slide::goal(&shape.into());
    let mut ways = Vec::new();
    for &block in blocks {
        for _ in 0..400 * block.area() {
            let way = rng.pick(Direction::ALL);
            let mut next = board.clone();
            let stays_near = |next: &Slide| {
                block.distance_from(next.hole()) <= block.distance_from(board.hole())
            };
            if next.apply(way).is_ok() && stays_near(&next) {
                board = next;
                ways.push(way.opposite());
            }
        }
    }
    let mut game = Played::new(board);
    for way in ways.into_iter().rev() {
        game.try_move(way);
    }
    game
}

#[test]
fn a_game_by_grids_is_cut_into_its_halvings_and_blocks() {
    let whole = Block::whole(Shape::new(8, 8).unwrap());
    let [top, bottom] = whole.cut_rows(4);
    let [top_left, top_right] = top.cut_columns(4);
    let mixed = [bottom, top_right, top_left, top, whole];
    let game = game_that_unmixes(whole.board(), &mixed);

    let staging = Slide::staging(&game.boards);
    assert_eq!(staging.method(), Some("grids"));
    let mut names = Vec::new();
    for cut in game.cuts(&*staging) {
        let board = &game.boards[cut.start];
        assert!(staging.fewest(board).steps() as usize <= cut.len());
        names.push(staging.next(board, Numerals::Decimal).unwrap().0);
    }
    assert_eq!(names[..3], ["Halve 8x8", "Halve 8x4 at 1", "Order 4x4 at 1"]);
}

#[test]
fn no_game_by_rows_or_by_fringe_is_taken_for_one_by_grids() {
    let mut rng = SeededRng::seeded(7);
    let by_fringe: Planner<Slide> = |board, numerals| Order::Fringe.stage(board, numerals);
    for size in ["6x6", "7x7", "8x6", "3x8"] {
        for (planner, method) in
            [(Slide::by_method as Planner<Slide>, "rows"), (by_fringe, "fringe")]
        {
            let params = params::<Slide>(&[("size", size)]);
            let mut game = Played::new(Slide::shuffled(&params, &mut rng));
            game.follow(planner);
            assert_eq!(Slide::staging(&game.boards).method(), Some(method), "{size}");
        }
    }
}
