//! Properties of the boards and their reader, on seeded random input.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Reader;
use super::moves::read_moves;
use crate::core::form::Piece;
use crate::core::game::{Game, with_board_type};
use crate::core::params::{Params, SIZE, Variant};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SeededRng;
use crate::core::slide::Slide;
use crate::core::text::join;

fn sized<T: Params>(rules: &T, size: &str) -> Result<T, String> {
    rules.with(&Variant::from_iter([(SIZE, size)])).map_err(|bad| bad.to_string())
}

/// The classic game, and each variant that differs from it in one choice.
fn variants<T: Params>() -> Vec<Variant> {
    let mut variants = vec![Variant::default()];
    for field in T::FIELDS {
        for &(value, _) in field.about.choices {
            variants.push(Variant::of(&[(field.about.name, value)]));
        }
    }
    variants
}

fn boards<P: Puzzle>(variant: &Variant, size: &str, seed: u64) -> Vec<P> {
    let rules = P::Params::default().with(variant).unwrap();
    let params = sized(&rules, size).unwrap_or(rules);
    let mut rng = SeededRng::seeded(seed);
    (0..=seed % 12).map(|_| P::random(&params, &mut rng)).collect()
}

fn read_all<P: Puzzle>(text: &str, variant: &Variant) -> Vec<Result<P, String>> {
    let entries = Reader::new(variant).unwrap().boards(text.as_bytes());
    entries.map(|entry| entry.board.map_err(|bad| bad.to_string())).collect()
}

fn assert_reads_as<P: Puzzle>(text: &str, variant: &Variant, boards: &[P]) {
    assert_eq!(read_all(text, variant), Vec::from_iter(boards.iter().cloned().map(Ok)), "{text}");
}

/// Every complaint must be fit to print.
fn assert_survives<P: Puzzle>(text: &str) {
    let classic = P::Params::default();
    let board_errors = read_all::<P>(text, &Variant::default()).into_iter().filter_map(Result::err);
    let others = [
        read_moves::<P>(&classic, text).err(),
        sized(&classic, text).err(),
        text.parse::<P>().err().map(|bad| bad.to_string()),
        P::parse_moves(&classic, text).err(),
    ];
    for complaint in board_errors.chain(others.into_iter().flatten()) {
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
    fn printed_boards_read_back(size in "([2-9]|1[0-9]|20)x([2-9]|1[0-9]|20)|1?[0-9]{1,2}", seed: u64) {
        for &game in Game::ALL {
            with_board_type!(game, P => for variant in variants::<<P as Puzzle>::Params>() {
                let boards = boards::<P>(&variant, &size, seed);
                assert_reads_as(&join(&boards, "\n"), &variant, &boards);
                assert_eq!(P::from_text(&boards[0].to_string(), &boards[0].params()).as_ref(), Ok(&boards[0]));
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
        let classic = &Variant::default();
        let boards = boards::<Slide>(classic, &size, seed);
        let shape = boards[0].shape();
        let cell = |&card: &Piece| if card == 0 { hole.clone() } else { card.to_string() };
        let row = |cards: &[Piece]| join(cards.iter().map(cell), &separator);
        let grid = |board: &Slide| join(board.pieces().chunks(shape.width()).map(row), &line_end) + &line_end;
        let flat = join(boards.iter().map(|board| row(board.pieces())), &line_end);
        assert_reads_as(&format!("{shape}{line_end}{flat}"), classic, &boards);
        assert_reads_as(&join(boards.iter().map(grid), &line_end), classic, &boards);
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
