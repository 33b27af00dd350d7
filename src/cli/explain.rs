//! `puzzles explain`

use serde::Serialize;
use serde_json::Value;

use super::answer::Answer;
use super::batch::Batch;
use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use super::printer::{Reply, print_all};
use super::source::Source;
use crate::core::game::Game;
use crate::core::text::{Numerals, count, join};
use crate::import::Entry;
use crate::methods::{Method, stages};
use crate::solver::Cores;

const WIDTH: usize = 80;

/// Print how a person would solve each board, stage by stage
///
/// Each stage has a name, the reason for its moves, the moves, and the board after them. The input,
/// the errors and the exit codes are those of `solve`.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles explain rotate ABCD/EFGH/IJKL/MNPO", "the way out of an ending"),
    ("puzzles scramble slide --count 3 | puzzles explain slide --json", "a stream of boards"),
]))]
pub struct Args {
    #[command(flatten)]
    pub source: Source,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Explanation {
    game: Game,
    board: String,
    length: u32,
    stages: Vec<Told>,
}

#[derive(Serialize)]
struct Told {
    name: String,
    why: String,
    moves: String,
    board: String,
}

pub fn run<P: Method>(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (boards, place) = args.source.boards::<P>()?;
    let batch =
        Batch::start(boards, Cores::all().total(), move |entry| Some(reply(entry, args.json)))?;
    print_all(batch, out, &place, Default::default)
}

fn reply<P: Method>(Entry { line, board, note }: Entry<P>, json: bool) -> Reply {
    let explanation = match board {
        Ok(board) => explain(&board),
        Err(bad) => {
            let mut reply = Answer::refusal(P::GAME, line, bad).reply(json);
            if let Ok(Value::Object(mut fields)) = serde_json::from_str(&reply.text) {
                fields.insert("stages".to_owned(), Value::Null);
                reply.text = Value::Object(fields).to_string();
            }
            return reply;
        }
    };
    let text = match json {
        true => serde_json::to_string(&explanation).expect("an explanation is plain data"),
        false => explanation.in_words(),
    };
    Reply { text, outcome: Outcome::Success, complaint: note }
}

fn explain<P: Method>(board: &P) -> Explanation {
    let stages: Vec<_> = stages(board, P::stage, Numerals::Decimal).collect();
    let told = stages.iter().map(|stage| Told {
        name: stage.name.clone(),
        why: stage.why(),
        moves: P::write_moves(&board.params(), stage.moves()),
        board: stage.board.to_string(),
    });
    Explanation {
        game: P::GAME,
        board: board.to_string(),
        length: P::steps(&board.params(), stages.iter().flat_map(|stage| stage.moves())),
        stages: told.collect(),
    }
}

impl Explanation {
    fn in_words(&self) -> String {
        let (moves, stages) = (count(self.length, "move"), count(self.stages.len(), "stage"));
        let indented = textwrap::Options::new(WIDTH).initial_indent("   ").subsequent_indent("   ");
        let stage = |(number, Told { name, why, moves, board }): (usize, &Told)| {
            let why = textwrap::fill(why, &indented);
            format!("\n{number}. {name}\n{why}\n   moves: {moves}\n   board: {board}\n")
        };
        format!(
            "{}: {moves} in {stages}\n{}",
            self.board,
            join((1..).zip(&self.stages).map(stage), "")
        )
    }
}
