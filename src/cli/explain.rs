//! `puzzles explain`

use serde::Serialize;

use super::answer::{Answer, Place, Style};
use super::batch::Batch;
use super::help::examples;
use super::outcome::Outcome;
use super::output::Output;
use super::printer::{Reply, Unwatched, print_all};
use super::source::Source;
use crate::core::game::Game;
use crate::core::text::{Numerals, count};
use crate::import::{Details, Entry};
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
    stages: Vec<ExplainedStage>,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
struct ExplainedStage {
    name: String,
    why: String,
    moves: String,
    board: String,
}

/// A board that is refused has the fields of `solve`, and `null` for its stages.
#[derive(Serialize)]
struct Unexplained<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    stages: (),
}

pub fn run<P: Method>(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let boards = args.source.boards::<P>()?;
    let prefix = boards.prefix.clone();
    let style = Style::of_flag(args.json);
    let batch = Batch::start(boards, Cores::all().total(), move |entry| Some(reply(entry, style)))?;
    print_all(batch, &Unwatched, &prefix, out)
}

fn reply<P: Method>(Entry { board, details }: Entry<P>, style: Style) -> Reply {
    let explanation = match board {
        Ok(board) => explain(&board, &details),
        Err(bad) => return refuse(Answer::refusal(P::GAME, &details, bad), style),
    };
    let text = match style {
        Style::Json => serde_json::to_string(&explanation).expect("an explanation is plain data"),
        Style::Plain => explanation.in_words(),
    };
    let mut complaints = Vec::from_iter(details.note);
    if details.renaming.is_some() {
        let line = details.line;
        complaints.push(format!("line {line}: each piece is named after its place in the goal"));
    }
    Reply { text, outcome: Outcome::Success, complaints }
}

fn refuse(answer: Answer, style: Style) -> Reply {
    if style == Style::Plain {
        return answer.reply(style);
    }
    let unexplained = Unexplained { answer: &answer, stages: () };
    let text = serde_json::to_string(&unexplained).expect("an answer is plain data");
    Reply { text, ..answer.reply(style) }
}

fn explain<P: Method>(board: &P, details: &Details) -> Explanation {
    let params = board.params();
    let mut explained = Vec::new();
    let mut all_moves = Vec::new();
    for stage in stages(board, P::stage, Numerals::Decimal) {
        all_moves.extend(stage.moves());
        explained.push(ExplainedStage {
            name: stage.name.clone(),
            why: stage.why(),
            moves: P::write_moves(&params, stage.moves()),
            board: stage.board.to_string(),
        });
    }
    Explanation {
        game: P::GAME,
        board: board.to_string(),
        length: P::steps(&params, all_moves),
        stages: explained,
        place: Place::of(details),
    }
}

impl Explanation {
    fn in_words(&self) -> String {
        let length = count(self.length, "move");
        let stages = count(self.stages.len(), "stage");
        let mut text = format!("{}: {length} in {stages}\n", self.board);
        let indented = textwrap::Options::new(WIDTH).initial_indent("   ").subsequent_indent("   ");
        for (number, ExplainedStage { name, why, moves, board }) in (1..).zip(&self.stages) {
            let why = textwrap::fill(why, &indented);
            text.push_str(&format!("\n{number}. {name}\n{why}\n"));
            text.push_str(&format!("   moves: {moves}\n   board: {board}\n"));
        }
        text
    }
}
