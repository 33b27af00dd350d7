//! Each game and variant as breadth-first search knows it: all of a small board, and the part of a
//! large one that is near the goal.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::judge::{EVERY, ordered_slider, sample};
use super::rules::{self, Board, STRAIGHT, Way, as_letters, as_numbers};

/// The numbers of threads with which every solver is tried.
pub const JOBS: [usize; 5] = [1, 2, 3, 8, 32];

/// One size for each way in which a solver is compiled or plans its work.
pub static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    vec![
        Model::slider(2, 2, 3, EVERY),
        Model::slider(4, 2, 7, EVERY),
        Model::slider(3, 3, 8, EVERY),
        Model::slider(3, 3, 4, 18),
        Model::slider(4, 3, 1, 14),
        Model::slider(4, 4, 15, 12),
        Model::slider(5, 4, 19, 10),
        Model::slider(5, 5, 24, 10),
        Model::slider(6, 5, 8, 8),
        Model::slider(8, 8, 63, 8),
        Model::line_slider(2, 2, 3, EVERY),
        Model::line_slider(2, 4, 2, EVERY),
        Model::line_slider(3, 3, 8, 14),
        Model::line_slider(4, 3, 5, 8),
        Model::line_slider(5, 4, 19, 6),
        Model::rotate(2, 4, "", EVERY),
        Model::rotate(2, 4, "--both-ways", EVERY),
        Model::rotate(3, 3, "", 7),
        Model::rotate(4, 4, "", 4),
        Model::rotate(4, 4, "--both-ways", 3),
        Model::rotate(5, 5, "", 3),
        Model::reverse(7, EVERY),
        Model::reverse(20, 3),
        Model::reverse(45, 2),
        Model::reverse(70, 2),
        Model::reverse(90, 2),
        Model::reverse(120, 2),
        Model::burnt(5, EVERY),
        Model::burnt(32, 2),
        Model::ring(&[4, 4]),
        Model::ring(&[2, 3, 4]),
        Model::ring(&[2, 2, 2, 2]),
        Model::tile(14),
        Model::disc(8),
    ]
});

/// What counts 1 in a solution, and the board that it leads to.
pub struct Step {
    pub name: String,
    pub board: Board,
}

type Steps = Box<dyn Fn(&Board) -> Vec<Step> + Send + Sync>;
type Writer = Box<dyn Fn(&Board) -> String + Send + Sync>;

pub struct Model {
    /// The game and its flags, as `solve` takes them.
    pub game: String,
    pub distances: HashMap<Board, usize>,
    steps: Steps,
    write: Writer,
    /// What stands between two steps of a solution.
    pub separator: &'static str,
}

impl Model {
    /// The boards to try: one of the farthest, a goal, and some that chance picks.
    pub fn boards(&self, by_chance: usize) -> Vec<Board> {
        let by_distance = || self.distances.iter().map(|(board, distance)| (distance, board));
        let (_, farthest) = by_distance().max().unwrap();
        let (_, goal) = by_distance().min().unwrap();
        let mut boards = vec![farthest.clone(), goal.clone()];
        boards.extend(sample(&self.distances, by_chance));
        boards
    }

    /// The boards as input for the program, one a line.
    pub fn input(&self, boards: &[Board]) -> String {
        boards.iter().map(|board| (self.write)(board) + "\n").collect()
    }

    pub fn steps(&self, board: &Board) -> Vec<Step> {
        (self.steps)(board)
    }

    /// The steps that begin a shortest solution.
    pub fn first_steps(&self, board: &Board) -> Vec<Step> {
        let distance = self.distances[board];
        let mut steps = self.steps(board);
        steps.retain(|step| self.distances.get(&step.board).is_some_and(|&left| left < distance));
        steps
    }

    /// Every shortest solution, as the program writes it.
    pub fn solutions(&self, board: &Board) -> Vec<String> {
        if self.distances[board] == 0 {
            return vec![String::new()];
        }
        let mut solutions = Vec::new();
        for step in self.first_steps(board) {
            for rest in self.solutions(&step.board) {
                let separator = if rest.is_empty() { "" } else { self.separator };
                solutions.push(format!("{}{separator}{rest}", step.name));
            }
        }
        solutions
    }

    /// A game in which each step can be taken back by another, and whose steps are words.
    fn reversible(
        game: &str,
        goals: Vec<Board>,
        radius: usize,
        steps: Steps,
        write: Writer,
    ) -> Self {
        let neighbours = |board: &Board| steps(board).into_iter().map(|step| step.board).collect();
        let distances = rules::distances(goals, radius, neighbours);
        Self { game: game.to_owned(), distances, steps, write, separator: " " }
    }

    fn slider(width: usize, height: usize, hole: usize, radius: usize) -> Self {
        let steps = Box::new(move |board: &Board| named_slides(board, width, &straight_ways()));
        Self::with_cards("slide", width, slider_goal(width * height, hole), radius, steps)
    }

    fn line_slider(width: usize, height: usize, hole: usize, radius: usize) -> Self {
        let steps = Box::new(move |board: &Board| {
            let mut steps = Vec::new();
            for (letter, way) in straight_ways() {
                for (cards, board) in (1..).zip(rules::line_slides(board, width, way)) {
                    steps.push(Step { name: letter.to_string().repeat(cards), board });
                }
            }
            steps
        });
        let goal = slider_goal(width * height, hole);
        Self::with_cards("slide --metric multi", width, goal, radius, steps)
    }

    fn with_cards(game: &str, width: usize, goal: Board, radius: usize, steps: Steps) -> Self {
        let game = format!("{game} --goal '{}'", as_numbers(&goal, width));
        let write = Box::new(move |board: &Board| as_numbers(board, width));
        Self { separator: "", ..Self::reversible(&game, vec![goal], radius, steps, write) }
    }

    fn rotate(width: usize, height: usize, flag: &str, radius: usize) -> Self {
        const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";
        let names = if (width, height) == (4, 4) { "789 456 123" } else { LETTERS };
        let mut turns = Vec::new();
        for corner in (0..width * (height - 1)).filter(|cell| cell % width < width - 1) {
            let name = &names[corner..=corner];
            turns.push((name.to_owned(), corner, 1));
            if flag == "--both-ways" {
                turns.push((format!("{name}'"), corner, 3));
            }
        }
        let goal = (0..(width * height) as u8).collect();
        let distances = rules::distances(vec![goal], radius, |board| {
            let undo = |&(_, corner, times)| rules::turn_block(board, width, corner, 4 - times);
            turns.iter().map(undo).collect()
        });
        let steps = Box::new(move |board: &Board| {
            let step = |(name, corner, times)| Step {
                name,
                board: rules::turn_block(board, width, corner, times),
            };
            turns.iter().cloned().map(step).collect()
        });
        let game = format!("rotate --size {width}x{height} {flag}");
        let write = Box::new(|board: &Board| as_letters(board, LETTERS));
        Self { game, distances, steps, write, separator: " " }
    }

    fn reverse(length: usize, radius: usize) -> Self {
        let steps = Box::new(move |list: &Board| {
            let step =
                |count: usize| Step { name: count.to_string(), board: rules::reverse(list, count) };
            (2..=length).map(step).collect()
        });
        let write = Box::new(move |list: &Board| as_numbers(list, length));
        Self::reversible("reverse", vec![(1..=length as u8).collect()], radius, steps, write)
    }

    fn burnt(length: usize, radius: usize) -> Self {
        let steps = Box::new(move |list: &Board| {
            let step =
                |count: usize| Step { name: count.to_string(), board: rules::flip(list, count) };
            (1..=length).map(step).collect()
        });
        let goal = (1..=length as u8).collect();
        let write = Box::new(rules::as_signed_numbers);
        Self::reversible("reverse --burnt", vec![goal], radius, steps, write)
    }

    /// `stock` has the number of beads of each colour.
    pub fn ring(stock: &[usize]) -> Self {
        let mut beads = Vec::new();
        for (colour, &count) in (0..).zip(stock) {
            beads.extend(vec![colour; count]);
        }
        let mut goals = rules::arrangements(&beads);
        goals.retain(rules::is_grouped);
        let steps = Box::new(|ring: &Board| {
            let mut steps = Vec::new();
            for from in 0..ring.len() {
                for to in 0..ring.len() {
                    let name = format!("{}>{}", from + 1, to + 1);
                    steps.push(Step { name, board: rules::carry(ring, from, to) });
                }
            }
            steps
        });
        let write = Box::new(|ring: &Board| as_letters(ring, "RGBYMC"));
        Self::reversible("ring", goals, EVERY, steps, write)
    }

    fn tile(radius: usize) -> Self {
        Self { separator: "", ..Self::with_tiles("tile", straight_ways(), radius) }
    }

    fn disc(radius: usize) -> Self {
        let way = |digit: char| rules::keypad_way(digit.to_digit(10).unwrap() as usize);
        let ways = "12346789".chars().map(|digit| (digit, way(digit))).collect();
        Self::with_tiles("disc", ways, radius)
    }

    fn with_tiles(game: &str, ways: Vec<(char, Way)>, radius: usize) -> Self {
        let steps = Box::new(move |board: &Board| named_slides(board, 4, &ways));
        let write = Box::new(|board: &Board| as_letters(board, ".RBW"));
        Self::reversible(game, vec![tiles_goal()], radius, steps, write)
    }
}

/// The goal of tile and disc.
pub fn tiles_goal() -> Board {
    "BBBWBBBRBRRR.RRR".chars().map(|letter| ".RBW".find(letter).unwrap() as u8).collect()
}

/// The cards in order, with the hole in this cell.
pub fn slider_goal(cells: usize, hole: usize) -> Board {
    let mut goal = ordered_slider(cells);
    goal[hole..].rotate_right(1);
    goal
}

fn straight_ways() -> Vec<(char, Way)> {
    "UDLR".chars().zip(STRAIGHT).collect()
}

fn named_slides(board: &Board, width: usize, ways: &[(char, Way)]) -> Vec<Step> {
    let mut steps = Vec::new();
    for &(name, way) in ways {
        if let Some(board) = rules::slide(board, width, way) {
            steps.push(Step { name: name.to_string(), board });
        }
    }
    steps
}
