//! Properties of the boards and their reader, on seeded random input.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::dice::Dice;
use super::game::{Game, with_board_type};
use super::grid::Shape;
use super::puzzle::{Goal, Puzzle};
use super::read::lines_of;
use super::slide::Slide;
use super::text::join;

const GOALS: [Goal; 2] = [Goal::HoleLast, Goal::HoleFirst];

fn boards<P: Puzzle>(size: &str, seed: u64) -> Vec<P> {
    let (size, mut dice) = (size.parse().unwrap_or_default(), Dice::seeded(seed));
    (0..=seed % 12).map(|_| P::random(size, &mut dice)).collect()
}

fn read_all<P: Puzzle>(text: &str, goal: Goal) -> Vec<Result<P, String>> {
    let entries = P::read(lines_of(text), None, goal);
    entries.map(|entry| entry.board.map_err(|bad| bad.to_string())).collect()
}

fn assert_reads_as<P: Puzzle>(text: &str, goal: Goal, boards: &[P]) {
    assert_eq!(read_all(text, goal), Vec::from_iter(boards.iter().cloned().map(Ok)), "{text}");
}

/// Every complaint must be fit to print.
fn assert_survives<P: Puzzle>(text: &str) {
    let board_errors = read_all::<P>(text, Goal::HoleLast).into_iter().filter_map(Result::err);
    for complaint in
        board_errors.chain(P::parse_moves(text).err()).chain(text.parse::<P::Size>().err())
    {
        assert!(complaint.len() < 600 && !complaint.contains(char::is_control), "{complaint:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printed_boards_read_back(size in "([2-9]|10)x([2-9]|10)|1?[0-9]{1,2}", seed: u64) {
        for &game in Game::ALL {
            with_board_type!(game, P => for goal in GOALS {
                let boards = boards::<P>(&size, seed);
                assert_reads_as(&join(boards.iter().map(|it| it.write(goal)), "\n"), goal, &boards);
            });
        }
    }

    #[test]
    fn sliders_read_back_in_any_layout(
        size in "([2-9]|10)x([2-9]|10)",
        seed: u64,
        separator in " |,|;|\t|, | \\| |\u{a0}",
        hole in "0|_|__|\\.|x|\\*|-",
        line_end in "\r?\n",
    ) {
        let boards = boards::<Slide>(&size, seed);
        let shape: Shape = boards[0].size();
        let cell = |&card: &u8| if card == 0 { hole.clone() } else { card.to_string() };
        let row = |cards: &[u8]| join(cards.iter().map(cell), &separator);
        let grid = |board: &Slide| join(board.pieces().chunks(shape.width()).map(row), &line_end) + &line_end;
        let flat = join(boards.iter().map(|board| row(board.pieces())), &line_end);
        assert_reads_as(&format!("{shape}{line_end}{flat}"), Goal::HoleLast, &boards);
        assert_reads_as(&join(boards.iter().map(grid), &line_end), Goal::HoleLast, &boards);
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        text in prop_oneof![
            "(?s).{0,60}",
            "([0-9]{1,2}|[A-Prgbwx_.*-]|[ ,;/|\t\n]{1,2}|[\\[\\](){}#:=>~+\"']|4x4|n2|é|×|│|\x1b|9{20}){0,70}",
            "([0-9]{1,2}[ ,]|[0-4]\n|\n){0,60}",
        ],
    ) {
        for &game in Game::ALL {
            with_board_type!(game, P => assert_survives::<P>(&text));
        }
    }
}
