//! The grading of answers, and the analysis of real solves.

use std::io::{BufReader, Write};

use anyhow::{Context, bail, ensure};
use serde::Deserialize;
use tempfile::tempfile;

use crate::bench::{Bench, RUNS};
use crate::process::{self, measure, median};
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{cost, figure, heading};

const ROWS: usize = 50_000;

#[derive(Deserialize)]
struct Analysis {
    board: String,
    steps: u32,
    seconds: f64,
    shortened: String,
    shortened_steps: u32,
}

impl Bench {
    pub fn solves(&self) -> anyhow::Result<()> {
        heading("Grading and analysing");
        self.grading()?;
        for row in self.data_file("links.tsv")?.lines().filter(|row| !row.starts_with('#')) {
            self.link(row)?;
        }
        Ok(())
    }

    fn grading(&self) -> anyhow::Result<()> {
        let boards = self.random("slide", "3x3", ROWS)?;
        let (_, answers) = process::solve(&mut self.solver("slide"), &boards)?;
        let mut table = tempfile()?;
        writeln!(table, "id,board,moves")?;
        for (id, (board, answer)) in boards.iter().zip(&answers).enumerate() {
            writeln!(table, "{id},{},{}", board.text, answer.moves)?;
        }
        let grade = || Ok(measure(&mut self.puzzles("check slide"), table.try_clone()?)?.0);
        let spent = median(RUNS, grade)?;
        cost("answers for 3x3", spent);
        figure("rows a second", ROWS as f64 / spent.seconds, AtLeast(50_000.0));
        Ok(())
    }

    fn link(&self, row: &str) -> anyhow::Result<()> {
        let [name, board, steps, seconds, link] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a row has a name, a board, steps, seconds and a link");
        };
        let mut input = tempfile()?;
        writeln!(input, "{link}")?;
        // The first run builds any tables.
        measure(&mut self.puzzles("analyse slide"), input.try_clone()?)?;
        let (spent, output) = measure(&mut self.puzzles("analyse slide --json"), input)?;
        let found: Analysis =
            serde_json::from_reader(BufReader::new(output)).with_context(|| name.to_owned())?;
        let listed = (board, steps.parse()?, seconds.parse()?);
        ensure!((&*found.board, found.steps, found.seconds) == listed, "{name} is misread");
        ensure!(found.shortened_steps <= found.steps, "{name} has become longer");
        self.check("slide", board, &found.shortened, found.shortened_steps)?;
        cost(&format!("{name}, {steps} steps to {}", found.shortened_steps), spent);
        figure("seconds", spent.seconds, AtMost(10.0));
        Ok(())
    }
}
