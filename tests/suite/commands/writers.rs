//! The writer's side: boards and goals with known answers, written in every mix of the ways that
//! programs write them.

use itertools::Itertools;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Map, Value, json};

use crate::support::rules::{self, Board, STRAIGHT, distances};
use crate::support::{Home, seeded};

/// The bit of a pancake that lies upside down.
const FLIPPED: u8 = 128;
/// How far a board may be from its goal.
const RADIUS: usize = 5;

const BOARD_NAMES: [&str; 8] =
    ["board", "Puzzle", "state", "tiles", "Start State", "initial_state", "scramble", "Brett"];
const PAIR_NAMES: [[&str; 2]; 7] = [
    ["start", "goal"],
    ["start", "end"],
    ["initial_state", "final_state"],
    ["board", "goal_state"],
    ["from", "to"],
    ["Source", "Target"],
    ["startState", "endState"],
];
const NOTES: [&str; 8] =
    ["5\" tall", "see #3", "a, b; c", "two\nlines", "", "it's hard", "// later", "(old"];

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Slide { side: usize },
    Reverse { length: usize },
    Burnt { length: usize },
}

impl Game {
    fn random(rng: &mut ChaCha8Rng) -> Self {
        match rng.random_range(0..5) {
            0 | 1 => Self::Slide { side: 3 },
            2 => Self::Slide { side: 4 },
            3 => Self::Reverse { length: rng.random_range(4..=6) },
            _ => Self::Burnt { length: 4 },
        }
    }

    fn arguments(self) -> &'static str {
        match self {
            Self::Slide { .. } => "slide",
            Self::Reverse { .. } => "reverse",
            Self::Burnt { .. } => "reverse --burnt",
        }
    }

    fn usual_goal(self) -> Board {
        match self {
            Self::Slide { side } => (1..(side * side) as u8).chain([0]).collect(),
            Self::Reverse { length } | Self::Burnt { length } => (1..=length as u8).collect(),
        }
    }

    fn neighbours(self, board: &Board) -> Vec<Board> {
        let flip = |count: usize| {
            let mut next = rules::reverse(board, count);
            for pancake in &mut next[..count] {
                *pancake ^= FLIPPED;
            }
            next
        };
        match self {
            Self::Slide { side } => rules::slides(board, side, &STRAIGHT),
            Self::Reverse { length } => {
                (2..=length).map(|count| rules::reverse(board, count)).collect()
            }
            Self::Burnt { length } => (1..=length).map(flip).collect(),
        }
    }

    /// A board near `goal`, and its distance by breadth-first search.
    fn board_near(self, goal: &Board, rng: &mut ChaCha8Rng) -> (Board, usize) {
        let truth = distances(vec![goal.clone()], RADIUS, |board| self.neighbours(board));
        truth.into_iter().sorted().collect_vec().choose(rng).unwrap().clone()
    }

    /// A goal other than the usual one. A slider's hole stays where the shared tables have it.
    fn other_goal(self, rng: &mut ChaCha8Rng) -> Board {
        let mut goal = self.usual_goal();
        match self {
            Self::Slide { side } => goal[..side * side - 1].shuffle(rng),
            Self::Reverse { .. } | Self::Burnt { .. } => goal = self.board_near(&goal, rng).0,
        }
        goal
    }
}

/// A way to write the cells of a board in one field.
#[derive(Clone, Copy, PartialEq)]
enum CellForm {
    Joined(&'static str),
    Brackets,
    Tuple,
    /// Rows with this between them.
    Rows(&'static str),
    /// A list of rows.
    Nested,
    /// A true list of JSON, which in other formats is written with brackets.
    List,
}

impl CellForm {
    fn random(game: Game, rng: &mut ChaCha8Rng) -> Self {
        let mut forms = vec![Self::Brackets, Self::Tuple, Self::List];
        forms.extend([" ", ",", ", ", ";"].map(Self::Joined));
        match game {
            Game::Slide { side } => {
                forms.extend([Self::Rows("/"), Self::Rows("\n"), Self::Nested, Self::Joined("-")]);
                forms.extend((side == 3).then_some(Self::Joined("")));
            }
            Game::Reverse { .. } => forms.push(Self::Joined("-")),
            Game::Burnt { .. } => {}
        }
        *forms.choose(rng).unwrap()
    }

    fn write(self, board: &Board) -> Value {
        let signed = |&piece: &u8| {
            let number = i32::from(piece & !FLIPPED);
            if piece >= FLIPPED { -number } else { number }
        };
        let cells: Vec<i32> = board.iter().map(signed).collect();
        let rows = cells.chunks(cells.len().isqrt());
        match self {
            Self::Joined(separator) => cells.iter().join(separator).into(),
            Self::Brackets => format!("{cells:?}").into(),
            Self::Tuple => format!("({})", cells.iter().join(", ")).into(),
            Self::Rows(between) => rows.map(|row| row.iter().join(" ")).join(between).into(),
            Self::Nested => json!(rows.collect_vec()),
            Self::List => json!(cells),
        }
    }
}

/// One board of a file, and what `solve` is to say of it.
struct Puzzle {
    start: Board,
    goal: Option<Board>,
    result: String,
}

impl Puzzle {
    fn random(game: Game, has_goal: bool, rng: &mut ChaCha8Rng) -> Self {
        let goal = has_goal.then(|| game.other_goal(rng));
        let (start, length) = game.board_near(goal.as_ref().unwrap_or(&game.usual_goal()), rng);
        Self { start, goal, result: length.to_string() }
    }

    /// Puts one piece of the start or of the goal in a second place too.
    fn spoil(&mut self, rng: &mut ChaCha8Rng) {
        let board = match &mut self.goal {
            Some(goal) if rng.random() => goal,
            _ => &mut self.start,
        };
        let place = rng.random_range(1..board.len());
        board[place] = board[place - 1];
        self.result = "invalid".to_owned();
    }
}

/// The names and the values of one record, in the order of their columns.
type Record = Vec<(&'static str, Value)>;

/// Columns that have nothing to do with the board.
fn extra_columns(row: usize, rng: &mut ChaCha8Rng) -> Vec<Record> {
    let runs = ["run1", "run2", "run3"].map(|name| (name, json!(rng.random_range(1..99))));
    let singles = [
        ("id", json!(format!("#{}", row + 1))),
        ("name", json!(format!("Puzzle #{row}"))),
        ("note", json!(NOTES.choose(rng))),
        ("date", json!(format!("2024-03-1{row}"))),
        ("seconds", json!(rng.random::<f64>())),
        ("nodes", json!(rng.random_range(1..1_000_000))),
        ("solvable", json!(true)),
        ("solution", json!("3 2 4 2")),
        ("algorithm", json!("IDA*")),
        ("unused", Value::Null),
    ];
    singles.into_iter().map(|field| vec![field]).chain([runs.to_vec()]).collect()
}

fn records(
    puzzles: &[Puzzle],
    names: [&'static str; 2],
    form: CellForm,
    rng: &mut ChaCha8Rng,
) -> Vec<Record> {
    let kinds = extra_columns(0, rng).len();
    let count = rng.random_range(0..4);
    let extras = rand::seq::index::sample(rng, kinds, count);
    let order: u64 = rng.random();
    let mut records = Vec::new();
    for (row, puzzle) in puzzles.iter().enumerate() {
        let all = extra_columns(row, rng);
        let mut groups: Vec<Record> = extras.iter().map(|kind| all[kind].clone()).collect();
        groups.push(vec![(names[0], form.write(&puzzle.start))]);
        if let Some(goal) = &puzzle.goal {
            groups.push(vec![(names[1], form.write(goal))]);
        }
        groups.shuffle(&mut seeded(order));
        records.push(groups.concat());
    }
    records
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}

fn as_table(records: &[Record], rng: &mut ChaCha8Rng) -> String {
    use csv::{QuoteStyle, Terminator};
    let quoting = [QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric];
    let mut table = csv::WriterBuilder::new()
        .delimiter(*b",;\t|".choose(rng).unwrap())
        .quote_style(*quoting.choose(rng).unwrap())
        .terminator(*[Terminator::CRLF, Terminator::Any(b'\n')].choose(rng).unwrap())
        .from_writer(Vec::new());
    table.write_record(records[0].iter().map(|(name, _)| name)).unwrap();
    for record in records {
        table.write_record(record.iter().map(|(_, value)| as_text(value))).unwrap();
    }
    let title = ["", "", "\u{feff}", "My boards\n\n", "# exported\n"].choose(rng).unwrap();
    format!("{title}{}", String::from_utf8(table.into_inner().unwrap()).unwrap())
}

fn as_json(records: &[Record], rng: &mut ChaCha8Rng) -> String {
    let object = |record: &Record| -> Value { record.iter().cloned().collect() };
    let objects: Vec<Value> = records.iter().map(object).collect();
    let column = |place: usize| records.iter().map(move |record| record[place].1.clone());
    let names = records[0].iter().map(|&(name, _)| name);
    let by_row = |values: Vec<Value>| -> Map<String, Value> {
        values.into_iter().enumerate().map(|(row, value)| (row.to_string(), value)).collect()
    };
    let document = match rng.random_range(0..7) {
        0 => return objects.iter().join("\n"),
        1 => json!(objects),
        2 => json!({ "name": "set 1", "meta": { "tags": ["a", "b"] }, "puzzles": objects }),
        3 => json!(by_row(objects)),
        4 => names.enumerate().map(|(place, name)| (name, column(place).collect_vec())).collect(),
        5 => {
            let keyed = |(place, name)| (name, by_row(column(place).collect()));
            names.enumerate().map(keyed).collect()
        }
        _ => {
            let values =
                |record: &Record| record.iter().map(|(_, value)| value.clone()).collect_vec();
            json!({ "columns": names.collect_vec(), "data": records.iter().map(values).collect_vec() })
        }
    };
    if rng.random() { format!("{document:#}") } else { document.to_string() }
}

fn as_plain_text(
    puzzles: &[Puzzle],
    names: [&str; 2],
    form: CellForm,
    rng: &mut ChaCha8Rng,
) -> String {
    let has_goals = puzzles[0].goal.is_some();
    let styles: &[&str] = match (has_goals, form == CellForm::Rows("\n")) {
        (false, false) => &["START", "NUMBER) START", "Puzzle #NUMBER: START", "START  # a note"],
        (false, true) => &["START\n", "Puzzle NUMBER\nSTART\n"],
        (true, false) => &["FROM: START\nTO: GOAL", "FROM = START TO = GOAL", "START -> GOAL"],
        (true, true) => &["FROM:\nSTART\nTO:\nGOAL\n"],
    };
    let style = styles.choose(rng).unwrap().replace("FROM", names[0]).replace("TO", names[1]);
    let mut text = ["", "My boards\n\n"].choose(rng).unwrap().to_string();
    for (number, Puzzle { start, goal, .. }) in (1..).zip(puzzles) {
        let goal = goal.as_ref().map(|goal| as_text(&form.write(goal))).unwrap_or_default();
        let lines = style.replace("NUMBER", &number.to_string()).replace("GOAL", &goal);
        text.push_str(&lines.replace("START", &as_text(&form.write(start))));
        text.push('\n');
    }
    text
}

/// Writes the file of this seed, with one record spoilt or none, and holds `solve` to its answers.
fn assert_file_is_read(home: &Home, seed: u64, spoilt_records: usize) {
    let rng = &mut seeded(seed);
    let game = Game::random(rng);
    let has_goals = rng.random_bool(0.4);
    let count = rng.random_range(1..5) + spoilt_records;
    let mut puzzles = (0..count).map(|_| Puzzle::random(game, has_goals, rng)).collect_vec();
    if spoilt_records > 0 {
        puzzles[rng.random_range(0..count)].spoil(rng);
    }
    let alone = [*BOARD_NAMES.choose(rng).unwrap(), ""];
    let names = if has_goals { *PAIR_NAMES.choose(rng).unwrap() } else { alone };
    let form = CellForm::random(game, rng);
    let text = match rng.random_range(0..5) {
        0 | 1 => as_table(&records(&puzzles, names, form, rng), rng),
        2 | 3 => as_json(&records(&puzzles, names, form, rng), rng),
        _ => as_plain_text(&puzzles, names, form, rng),
    };

    let ran = home.feed(&format!("solve {} --jobs 1", game.arguments()), text.clone());
    let expected = puzzles.iter().map(|puzzle| puzzle.result.as_str()).collect_vec();
    assert_eq!(ran.results(), expected, "seed {seed}:\n{text}\n{}", ran.err);
    assert_eq!(ran.err.lines().count(), spoilt_records, "seed {seed}:\n{text}\n{}", ran.err);
}

#[test]
fn every_way_of_writing_gives_the_right_answers() {
    let home = Home::new();
    for seed in 0..400 {
        assert_file_is_read(&home, seed, 0);
    }
}

#[test]
fn one_spoilt_record_is_reported_and_no_other() {
    let home = Home::new();
    for seed in 1000..1300 {
        assert_file_is_read(&home, seed, 1);
    }
}
