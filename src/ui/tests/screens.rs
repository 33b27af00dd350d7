//! A snapshot of every screen, in a phone's window, the usual one and a large one. After a change
//! that is meant, `INSTA_UPDATE=always cargo test --lib screens` writes them anew.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::bench::Bench;
use crate::coach::modes::lesson::Lesson;
use crate::coach::play::{GamePlan, Seed, Source};
use crate::coach::train::Trainer;
use crate::core::game::Game;
use crate::engine::{AnyRules, MenuEntry};
use crate::store::Race;
use crate::ui::Route;
use crate::ui::paint::Size;

const WINDOWS: [Size; 3] = [
    Size { columns: 40, rows: 20 },
    Size { columns: 80, rows: 24 },
    Size { columns: 160, rows: 45 },
];
/// A phone with its keyboard up.
const LOWEST: Size = Size { columns: 40, rows: 12 };

fn new_player() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// A player with the records, the progress and the save of a sample.
fn old_player() -> TempDir {
    let folder = new_player();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-2");
    fs::create_dir(folder.path().join("saves")).unwrap();
    let saves = fs::read_dir(sample.join("saves")).unwrap().map(|entry| entry.unwrap().path());
    for file in saves.chain(["records.jsonl", "progress.json"].map(|name| sample.join(name))) {
        fs::copy(&file, folder.path().join(file.strip_prefix(&sample).unwrap())).unwrap();
    }
    folder
}

/// Dates with a time depend on the time zone, and on when a file was copied.
fn without_moments(text: &str) -> String {
    const SHAPE: &str = "0000-00-00?00:00";
    let mut symbols: Vec<char> = text.chars().collect();
    for start in 0..symbols.len().saturating_sub(SHAPE.len()) {
        let fits = |(wanted, found): (char, &char)| match wanted {
            '0' => found.is_ascii_digit(),
            '?' => true,
            _ => wanted == *found,
        };
        if SHAPE.chars().zip(&symbols[start..]).all(fits) {
            symbols.splice(start..start + SHAPE.len(), "YYYY-MM-DD hh:mm".chars());
        }
    }
    symbols.into_iter().collect()
}

#[track_caller]
fn assert_pictures(name: &str, bench: &mut Bench, windows: &[Size]) {
    bench.settle();
    let mut pictures = String::new();
    for &window in windows {
        bench.resize(window);
        let picture = bench.text();
        assert!(!picture.contains("too small"), "{name} does not fit {window:?}");
        let size = format!(" {}x{} ", window.columns, window.rows);
        pictures.push_str(&format!("{size:=^0$}\n{picture}", window.columns as usize));
    }
    bench.resize(WINDOWS[1]);
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, without_moments(&pictures));
    });
}

/// Types the keys, and compares what they lead to.
#[track_caller]
fn assert_after(keys: &str, name: &str, bench: &mut Bench) {
    bench.type_in(keys);
    assert_pictures(name, bench, &WINDOWS);
}

fn plan_of(game: Game, board: &str) -> GamePlan {
    let board = AnyRules::classic(game).parse_board(board).unwrap();
    GamePlan::new(board.rules(), Source::Given(board))
}

#[test]
fn the_menus() {
    let mut bench = Bench::still(new_player(), Route::Title);
    assert_after("", "title_of_a_new_player", &mut bench);
    assert_after("?", "welcome", &mut bench);

    let mut bench = Bench::still(old_player(), Route::Title);
    assert_after("", "title", &mut bench);
    for (key, name) in [
        ("d", "today"),
        ("r", "trainer"),
        ("e", "lessons"),
        ("a", "ladder"),
        ("g", "saves"),
        ("o", "setup"),
    ] {
        assert_after(key, name, &mut bench);
        bench.type_in("\x1b");
    }
    assert_after("s", "statistics", &mut bench);
    assert_after("\n", "statistics_of_a_category", &mut bench);
    assert_after("\x1b\x1bi", "settings", &mut bench);
    assert_after("k\n", "keys", &mut bench);

    let family = Route::Enter(MenuEntry::of(Game::Ring));
    assert_after("", "beads", &mut Bench::still(new_player(), family));
}

#[test]
fn the_classic_games_also_fit_a_phone_with_its_keyboard_up() {
    for &game in Game::ALL {
        let plan = GamePlan {
            seed: Seed::Chosen(1),
            ..GamePlan::new(AnyRules::classic(game), Source::Par(5))
        };
        let mut bench = Bench::still(new_player(), Route::Play(plan));
        assert_pictures(game.name(), &mut bench, &[&[LOWEST], &WINDOWS[..]].concat());
    }
}

#[test]
fn a_game_from_its_help_to_its_review() {
    let mut bench =
        Bench::still(new_player(), Route::Play(plan_of(Game::Slide, "1 2 3/4 5 6/0 7 8")));
    assert_after("?", "help", &mut bench);
    assert_after("\t", "second_keys", &mut bench);
    assert_after("\x1bg", "levels", &mut bench);
    assert_after("\x1bp", "board_as_text", &mut bench);
    assert_after("\x1bz", "pause", &mut bench);
    bench.type_in("\x1bhlhh");
    assert_pictures("win", &mut bench, &[&[LOWEST], &WINDOWS[..]].concat());
    assert_after("v", "review", &mut bench);
    assert_after("e", "stages", &mut bench);
}

#[test]
fn a_race() {
    let plan = GamePlan { race: Some(Race::Timed), ..plan_of(Game::Reverse, "3 2 1 4 5") };
    let mut bench = Bench::still(new_player(), Route::Play(plan));
    bench.type_in("2");
    bench.wait(30);
    assert_after("23", "timed", &mut bench);
}

#[test]
fn a_lesson() {
    let lesson = Lesson::all(Game::Slide)[0];
    assert_after("", "lesson", &mut Bench::still(new_player(), Route::Lesson(lesson)));

    let plan = GamePlan::new(AnyRules::classic(Game::Slide), Source::Lesson(lesson));
    let mut bench =
        Bench::still(new_player(), Route::Play(GamePlan { seed: Seed::Chosen(1), ..plan }));
    assert_after("e", "practice", &mut bench);
    assert_after("?", "help_in_a_lesson", &mut bench);
}

#[test]
fn the_trainer() {
    let plan =
        GamePlan { seed: Seed::Chosen(2), ..GamePlan::training(Trainer::new(Some(Game::Reverse))) };
    let mut bench = Bench::still(new_player(), Route::Play(plan));
    assert_after("", "task", &mut bench);
    assert_after("\t", "task_missed", &mut bench);
    assert_after("r", "ratings", &mut Bench::still(bench.into_folder(), Route::Statistics));
}

#[test]
fn a_try_for_the_fewest_moves() {
    let plan = GamePlan { race: Some(Race::Fewest), ..plan_of(Game::Reverse, "2 3 1 4") };
    assert_after("4423u", "fewest", &mut Bench::still(new_player(), Route::Play(plan)));
}
