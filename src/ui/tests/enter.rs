//! The three guards of Enter, which depend on tenths of a second.

use super::bench::Bench;
use crate::coach::play::{GamePlan, Source};
use crate::core::game::Game;
use crate::engine::AnyRules;
use crate::ui::Route;

const HABIT: &str = "Enter lets the solver play";
const QUESTION: &str = "This try counts";
const SOLVER: &str = "The solver";

fn open(route: Route) -> Bench {
    Bench::still(tempfile::tempdir().unwrap(), route)
}

fn given(game: Game, board: &str) -> Bench {
    let board = AnyRules::classic(game).parse_board(board).unwrap();
    open(Route::Play(GamePlan::new(board.rules(), Source::Given(board))))
}

#[test]
fn just_after_a_digit_it_only_says_what_it_would_do() {
    let mut bench = given(Game::Reverse, "3 1 2 4");
    bench.type_in("2");
    bench.wait(13);
    bench.type_in("\n");
    bench.assert_shows(HABIT);
    bench.wait(1);
    bench.type_in("\n");
    bench.assert_shows(SOLVER);

    let mut bench = given(Game::Reverse, "2 1 3 4");
    bench.type_in("2\n");
    bench.settle();
    bench.assert_shows("You've won in 1 move!");
}

#[test]
fn where_a_try_counts_it_asks_and_twice_from_a_menu_it_does_not_even_that() {
    let mut bench = open(Route::Ladder(Some(Game::Reverse)));
    bench.type_in("\n\n");
    bench.assert_shows(HABIT);
    bench.wait(14);
    for no in ["n", "\x1b"] {
        bench.type_in("\n");
        bench.assert_shows(QUESTION);
        bench.type_in(no);
        bench.assert_shows("Put the numbers");
    }
    bench.type_in("\ny");
    bench.assert_shows(SOLVER);
    bench.settle();
    bench.wait(4);
    bench.type_in("\x1b\n");
    bench.assert_shows(SOLVER);
}

#[test]
fn it_acts_on_a_marker_that_was_just_moved_and_on_a_bead_in_hand() {
    let mut bench = given(Game::Reverse, "3 2 1 4");
    bench.type_in("ll\n");
    bench.settle();
    bench.assert_shows("You've won in 1 move!");

    let mut bench = given(Game::Ring, "RGRG");
    bench.type_in("l\nl\n");
    bench.settle();
    bench.assert_shows("Solved in 1 step!");

    let mut bench = given(Game::Reverse, "3 1 2 4");
    bench.type_in("l\n\n");
    bench.assert_shows(SOLVER);
}
