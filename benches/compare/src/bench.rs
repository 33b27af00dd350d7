//! A build of `puzzles` with a cache of its own, and the steps that all parts share.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;
use tempfile::{TempDir, tempfile};

use crate::boards::{self, Board};
use crate::process::{Answer, Cost, measure, median, solve_optimally};
use crate::report::cost;

pub const RUNS: usize = 3;

pub struct Bench {
    program: PathBuf,
    data: PathBuf,
    /// The benchmark's own, so that it neither uses nor disturbs the tables of whoever runs it.
    cache: TempDir,
    /// What slidy takes for korf100, in which several targets are stated.
    yardstick: Option<Cost>,
}

pub fn baseline(name: &str) -> anyhow::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["baseline", name]);
    Ok(command)
}

impl Bench {
    pub fn new(program: PathBuf, data: PathBuf) -> anyhow::Result<Self> {
        let cache = TempDir::new_in(program.parent().unwrap_or(&program))?;
        Ok(Self { program, data, cache, yardstick: None })
    }

    pub fn puzzles(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments.split(' ')).env("XDG_CACHE_HOME", self.cache.path());
        command
    }

    pub fn run(&self, arguments: &str) -> anyhow::Result<Cost> {
        Ok(measure(&mut self.puzzles(arguments), tempfile()?)?.0)
    }

    pub fn listed(&self, name: &str) -> anyhow::Result<Vec<Board>> {
        boards::read(&self.data, name)
    }

    pub fn random(&self, game: &str, size: &str, count: usize) -> anyhow::Result<Vec<Board>> {
        let dealt = self
            .puzzles(&format!("scramble {game} --size {size} --count {count} --seed 1"))
            .output()?;
        let board = |text: &str| Board { text: text.to_owned(), listed_length: None };
        Ok(String::from_utf8(dealt.stdout)?.lines().map(board).collect())
    }

    pub fn time(&self, game: &str, boards: &[Board]) -> anyhow::Result<Cost> {
        Ok(solve_optimally(&mut self.puzzles(&format!("solve {game} --json --jobs 1")), boards)?.0)
    }

    pub fn time_from_cold(&self, game: &str, boards: &[Board]) -> anyhow::Result<Cost> {
        median(RUNS, || self.run("tables remove").and_then(|_| self.time(game, boards)))
    }

    pub fn replay(&self, game: &str, boards: &[Board], answers: &[Answer]) -> anyhow::Result<()> {
        boards.iter().zip(answers).try_for_each(|(board, answer)| {
            let checked =
                self.puzzles("check").args([game, &board.text, &answer.moves]).output()?;
            let is_right =
                checked.stdout.starts_with(format!("solved in {} ", answer.length).as_bytes());
            ensure!(is_right, "{} does not solve {}", answer.moves, board.text);
            Ok(())
        })
    }

    pub fn yardstick(&mut self) -> anyhow::Result<Cost> {
        let slidy = match self.yardstick {
            Some(known) => known,
            None => {
                let korf = self.listed("korf100")?;
                median(RUNS, || Ok(solve_optimally(&mut baseline("slidy")?, &korf)?.0))?
            }
        };
        self.yardstick = Some(slidy);
        cost("slidy, korf100", slidy);
        Ok(slidy)
    }

    /// Another build, with a cache of its own.
    pub fn beside(&self, program: &Path) -> anyhow::Result<Self> {
        let cache = TempDir::new_in(self.cache.path())?;
        Ok(Self { program: program.into(), data: self.data.clone(), cache, yardstick: None })
    }

    pub fn cached_megabytes(&self) -> anyhow::Result<f64> {
        let files = std::fs::read_dir(self.cache.path().join("puzzles"))?;
        files.map(|file| Ok(file?.metadata()?.len() as f64 / 1e6)).sum()
    }
}
