//! The methods, against the rules as the tests have them.

use serde_json::Value;

use crate::support::Home;
use crate::support::rules::{self, Board, STRAIGHT};

struct Stage {
    name: String,
    why: String,
    before: Board,
    /// The board after each move.
    boards: Vec<Board>,
}

impl Stage {
    fn after(&self) -> &Board {
        self.boards.last().unwrap()
    }

    /// Whether it leaves the method, to go straight to the goal.
    fn is_short_way(&self) -> bool {
        self.name == "The short way"
    }
}

fn read(game: &str, text: &Value) -> Board {
    let text = text.as_str().unwrap();
    let alphabet = match game {
        "slide" | "reverse" => {
            return text.split([' ', '/']).map(|number| number.parse().unwrap()).collect();
        }
        "rotate" => "ABCDEFGHIJKLMNOPQRSTUVWXY",
        "ring" => "RGBYMC",
        _ => ".RBW",
    };
    text.chars().filter_map(|letter| alphabet.find(letter)).map(|piece| piece as u8).collect()
}

fn replay(game: &str, width: usize, board: &Board, mv: &str) -> Board {
    let number = |text: &str| text.parse::<usize>().unwrap();
    match (game, mv.split_once('>')) {
        ("slide" | "tile", _) => {
            rules::slide(board, width, STRAIGHT["UDLR".find(mv).unwrap()]).unwrap()
        }
        ("disc", _) => {
            let key = number(mv) as isize - 1;
            rules::slide(board, 4, (key % 3 - 1, 1 - key / 3)).unwrap()
        }
        ("rotate", _) => rules::turn(board, number(mv)),
        (_, Some((from, to))) => rules::carry(board, number(from) - 1, number(to) - 1),
        _ => rules::reverse(board, number(mv)),
    }
}

/// The stages of some seeded boards, each checked to lead to the board that it gives.
fn explained(game: &str, size: &str, count: usize) -> Vec<Vec<Stage>> {
    let home = Home::new();
    let width = size.split('x').next().unwrap().parse().unwrap();
    let boards = home.output(&format!("scramble {game} --size {size} --count {count} --seed 1"));
    let answers = home.feed(&format!("explain {game} --json"), boards).json_lines();
    assert_eq!(answers.len(), count);
    answers.iter().map(|answer| replayed(game, width, answer)).collect()
}

fn replayed(game: &str, width: usize, answer: &Value) -> Vec<Stage> {
    let separator = if matches!(game, "slide" | "tile") { "" } else { " " };
    let mut board = read(game, &answer["board"]);
    let mut stages = Vec::new();
    for told in answer["stages"].as_array().unwrap() {
        let text = |key: &str| told[key].as_str().unwrap().to_owned();
        let mut stage = Stage {
            name: text("name"),
            why: text("why"),
            before: board.clone(),
            boards: Vec::new(),
        };
        for mv in text("moves").split(separator).filter(|mv| !mv.is_empty()) {
            board = replay(game, width, &board, mv);
            stage.boards.push(board.clone());
        }
        assert_eq!(board, read(game, &told["board"]));
        assert!(stage.why.ends_with('.'), "{}", stage.why);
        stages.push(stage);
    }
    assert_eq!(answer["length"], length(&stages));
    stages
}

fn length(stages: &[Stage]) -> usize {
    stages.iter().map(|stage| stage.boards.len()).sum()
}

fn mean(games: &[Vec<Stage>]) -> usize {
    games.iter().map(|stages| length(stages)).sum::<usize>().div_ceil(games.len())
}

/// `homes` gives the cells that a stage's name promises to finish.
fn assert_row_by_row(
    stages: &[Stage],
    goal: &Board,
    width: usize,
    homes: impl Fn(&Stage) -> Vec<usize>,
) {
    for (index, stage) in stages.iter().enumerate() {
        if stage.is_short_way() {
            continue;
        }
        let named = homes(stage);
        let is_ending = index + 1 == stages.len();
        assert!((1..=if is_ending { 4 } else { 2 }).contains(&named.len()), "{}", stage.name);
        assert!(named.iter().all(|&cell| stage.after()[cell] == goal[cell]), "{}", stage.name);
        let in_order = stage.before.iter().zip(goal).take_while(|(a, b)| a == b).count();
        let rows = (in_order / width * width).min(goal.len() - 2 * width);
        let keeps_rows = stage.boards.iter().all(|board| board[..rows] == goal[..rows]);
        // Rotate's sequence borrows two letters of the second row.
        assert!(keeps_rows || stage.name == "The last four", "{}", stage.name);
    }
    assert_eq!(stages.last().unwrap().after(), goal);
}

fn numbers_in(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn sliders_of_every_size_go_row_by_row() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let games = explained(
            "slide",
            &format!("{width}x{height}"),
            if width * height <= 16 { 300 } else { 4 },
        );
        let goal: Board = (1..(width * height) as u8).chain([0]).collect();
        let homes = |stage: &Stage| numbers_in(&stage.name).iter().map(|card| card - 1).collect();
        for stages in &games {
            assert_row_by_row(stages, &goal, width, homes);
        }
        assert!((width, height) != (4, 4) || mean(&games) <= 125);
    }
}

#[test]
fn rotate_goes_row_by_row_and_ends_with_one_sequence() {
    let games = explained("rotate", "4x4", 1000);
    let goal = (0..16).collect();
    let homes = |stage: &Stage| match stage.name.as_str() {
        "The last four" => vec![10, 11, 14, 15],
        name => name
            .split(' ')
            .filter(|word| word.len() == 1)
            .map(|letter| usize::from(letter.as_bytes()[0] - b'A'))
            .collect(),
    };
    for stages in &games {
        assert_row_by_row(stages, &goal, 4, homes);
    }
    assert!(mean(&games) < 48);
    for stage in games.iter().flatten().filter(|stage| stage.name == "The last four") {
        assert!(stage.boards.len() <= 3 || stage.why.contains(" 666,"), "{}", stage.why);
    }
}

#[test]
fn tile_and_disc_go_row_by_row() {
    let goal = read("tile", &"BBBW/BBBR/BRRR/.RRR".into());
    let homes = |stage: &Stage| match numbers_in(&stage.name)[..] {
        [row, column] => vec![4 * row + column - 5],
        [row] => vec![4 * row - 2, 4 * row - 1],
        _ => vec![8],
    };
    for stages in ["tile", "disc"].into_iter().flat_map(|game| explained(game, "4x4", 300)) {
        assert_row_by_row(&stages, &goal, 4, homes);
    }
}

#[test]
fn reverse_takes_the_largest_home_in_two_moves_at_most() {
    for (numbers, count) in [(2, 5), (3, 20), (10, 500), (40, 20), (200, 3)] {
        for stages in explained("reverse", &numbers.to_string(), count) {
            assert!(
                length(&stages) <= 2 * numbers - 3 && stages.last().unwrap().after().is_sorted()
            );
            for stage in stages.iter().filter(|stage| !stage.is_short_way()) {
                let number = numbers_in(&stage.name)[0];
                assert!(
                    stage.after()[number - 1..].iter().copied().eq(number as u8..=numbers as u8)
                );
                assert!(stage.boards.iter().all(|list| list[number..] == stage.before[number..]));
            }
        }
    }
}

#[test]
fn the_ring_grows_one_arc_at_a_time_and_breaks_none_that_is_whole() {
    let arcs = |ring: &Board, colour: u8| {
        (0..ring.len())
            .filter(|&place| ring[place] == colour && ring[(place + 1) % ring.len()] != colour)
            .count()
    };
    for size in (2..=6).flat_map(|colours| (2..=8).map(move |beads| format!("{colours}x{beads}"))) {
        for stages in explained("ring", &size, 20) {
            assert!(rules::is_grouped(stages.last().unwrap().after()));
            for stage in stages.iter().filter(|stage| !stage.is_short_way()) {
                let names = ["red", "green", "blue", "yellow", "magenta", "cyan"];
                let colour = names.iter().position(|name| stage.name.contains(name)).unwrap() as u8;
                assert_eq!(stage.before[numbers_in(&stage.why)[2] - 1], colour, "{}", stage.why);
                assert!((0..6).all(|any| arcs(stage.after(), any) <= arcs(&stage.before, any)));
            }
        }
    }
}

#[test]
fn its_input_and_its_errors_are_those_of_solve() {
    let home = Home::new();
    let input = "1 2/0 3\n\n2 1/3 0\n\n1 1/3 0\n\n1 2/3 0\n";
    let explained = home.feed("explain slide --json", input);
    let solved = home.feed("solve slide --json", input);
    assert_eq!((explained.code, &explained.err), (2, &solved.err));
    let lengths: Vec<Value> =
        explained.json_lines().iter().map(|answer| answer["length"].clone()).collect();
    assert_eq!(lengths, [1.into(), Value::Null, Value::Null, 0.into()]);

    let board = home.output("scramble slide --goal hole-first --seed 1");
    let flags = "--goal hole-first --moves hole";
    let answer = &home.run(&format!("explain slide '{board}' {flags} --json")).json_lines()[0];
    let moves: String = answer["stages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|stage| stage["moves"].as_str().unwrap())
        .collect();
    assert!(home.output(&format!("check slide '{board}' {moves} {flags}")).starts_with("solved"));
}

#[test]
fn a_pair_that_one_move_finishes_is_not_taken_apart() {
    let ran = Home::new().run("explain slide '1 0 3/8 2 7/6 5 4' --json");
    assert_eq!(ran.json_lines()[0]["stages"][0]["moves"], "U");
}

#[test]
fn near_the_goal_it_takes_the_short_way() {
    let ran = Home::new().run("explain tile BBBW/.BBR/BRRR/BRRR --json");
    let answer = &ran.json_lines()[0];
    assert_eq!(answer["length"], 2);
    assert_eq!(answer["stages"][0]["name"], "The short way");
}
