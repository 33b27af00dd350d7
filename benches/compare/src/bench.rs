//! A build of `puzzles` with a cache of its own, and the steps that all parts share.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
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
    slidy_on_korf: Option<Cost>,
}

/// The command that runs a baseline, which is this program again.
pub fn baseline(name: &str) -> anyhow::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["baseline", name]);
    Ok(command)
}

impl Bench {
    pub fn new(program: PathBuf, data: PathBuf) -> anyhow::Result<Self> {
        let cache = TempDir::new_in(program.parent().unwrap_or(&program))?;
        Ok(Self { program, data, cache, slidy_on_korf: None })
    }

    pub fn puzzles(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments.split(' ')).env("XDG_CACHE_HOME", self.cache.path());
        command
    }

    pub fn run(&self, arguments: &str) -> anyhow::Result<Cost> {
        let (spent, _) = measure(&mut self.puzzles(arguments), tempfile()?)?;
        Ok(spent)
    }

    pub fn listed(&self, name: &str) -> anyhow::Result<Vec<Board>> {
        boards::read(&self.data, name)
    }

    pub fn data_file(&self, name: &str) -> anyhow::Result<String> {
        std::fs::read_to_string(self.data.join(name)).with_context(|| format!("cannot read {name}"))
    }

    pub fn random(&self, game: &str, size: &str, count: usize) -> anyhow::Result<Vec<Board>> {
        let scramble = format!("scramble {game} --size {size} --count {count} --seed 1");
        let dealt = self.puzzles(&scramble).output()?;
        let board = |text: &str| Board { text: text.to_owned(), listed_length: None };
        Ok(String::from_utf8(dealt.stdout)?.lines().map(board).collect())
    }

    /// The command that solves boards on one thread, and answers in JSON.
    pub fn solver(&self, game: &str) -> Command {
        self.puzzles(&format!("solve {game} --json --jobs 1"))
    }

    /// Proves boards whose lengths are known, on one thread.
    pub fn time(&self, game: &str, boards: &[Board]) -> anyhow::Result<Cost> {
        let (spent, _) = solve_optimally(&mut self.solver(game), boards)?;
        Ok(spent)
    }

    /// The same, with the building of the tables.
    pub fn time_from_cold(&self, game: &str, boards: &[Board]) -> anyhow::Result<Cost> {
        median(RUNS, || {
            self.run("tables remove")?;
            self.time(game, boards)
        })
    }

    /// Checks that the moves of each answer solve its board, in the length that it states.
    pub fn replay(&self, game: &str, boards: &[Board], answers: &[Answer]) -> anyhow::Result<()> {
        for (board, answer) in boards.iter().zip(answers) {
            self.check(game, &board.text, &answer.moves, answer.length)?;
        }
        Ok(())
    }

    pub fn check(&self, game: &str, board: &str, moves: &str, steps: u32) -> anyhow::Result<()> {
        let checked = self.puzzles("check").args([game, board, moves]).output()?;
        let is_right = checked.stdout.starts_with(format!("solved in {steps} ").as_bytes());
        ensure!(is_right, "{moves} does not solve {board}");
        Ok(())
    }

    /// Reports what slidy takes for korf100. It is measured only once.
    pub fn slidy_on_korf(&mut self) -> anyhow::Result<Cost> {
        let slidy = match self.slidy_on_korf {
            Some(known) => known,
            None => self.measure_slidy()?,
        };
        self.slidy_on_korf = Some(slidy);
        cost("slidy, korf100", slidy);
        Ok(slidy)
    }

    fn measure_slidy(&self) -> anyhow::Result<Cost> {
        let korf = self.listed("korf100")?;
        median(RUNS, || {
            let (spent, _) = solve_optimally(&mut baseline("slidy")?, &korf)?;
            Ok(spent)
        })
    }

    /// Another build, with a cache of its own.
    pub fn beside(&self, program: &Path) -> anyhow::Result<Self> {
        let cache = TempDir::new_in(self.cache.path())?;
        Ok(Self { program: program.into(), data: self.data.clone(), cache, slidy_on_korf: None })
    }

    pub fn cached_megabytes(&self) -> anyhow::Result<f64> {
        let mut bytes = 0;
        for file in std::fs::read_dir(self.cache.path().join("puzzles"))? {
            bytes += file?.metadata()?.len();
        }
        Ok(bytes as f64 / 1e6)
    }
}
