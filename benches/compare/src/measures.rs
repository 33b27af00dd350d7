//! The parts of the benchmark that take a minute or two. Unless they say otherwise, they run on one
//! thread.

use std::io::{BufRead, BufReader};

use anyhow::ensure;
use tempfile::tempfile;

use crate::bench::{Bench, RUNS, baseline};
use crate::boards::{Board, listed_total, manhattan_total};
use crate::process::{self, Cost, measure, median, solve_optimally};
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{cost, figure, heading};

/// Two runs of one build can differ by this share.
const NOISE: f64 = 0.05;

impl Bench {
    pub fn lengths(&self) -> anyhow::Result<()> {
        heading("Every board at its listed length, with moves that replay (all cores, from cold)");
        let sliders =
            ["korf100", "deepcubea15", "princeton4x4", "rosetta"].map(|name| ("slide", name));
        let others = ["rotate", "reverse", "ring", "tile", "disc"].map(|game| (game, game));
        for (game, name) in sliders.into_iter().chain(others) {
            let boards = self.listed(name)?;
            let (spent, answers) =
                solve_optimally(&mut self.puzzles(&format!("solve {game} --json")), &boards)?;
            self.replay(game, &boards, &answers)?;
            cost(&format!("{name}, {} boards", boards.len()), spent);
        }
        Ok(())
    }

    pub fn slide(&mut self) -> anyhow::Result<()> {
        heading("Slide, default tables");
        let slidy = self.slidy_on_korf()?;
        let korf = self.listed("korf100")?;
        let trivial = [Board { text: "123456789ABCDE0F".into(), listed_length: Some(1) }];
        let build = self.time_from_cold("slide", &trivial)?;
        let cold = self.time_from_cold("slide", &korf)?;
        let warm = median(RUNS, || self.time("slide", &korf))?;
        let start = median(7 * RUNS, || self.time("slide", &trivial))?;
        cost("korf100, cold", cold);
        cost("korf100, warm", warm);
        cost("one move, cold", build);
        cost("one move, warm", start);
        figure("speed against slidy, warm", slidy.seconds / warm.seconds, AtLeast(8.0));
        figure("speed against slidy, cold", slidy.seconds / cold.seconds, AtLeast(4.0));
        figure(
            "building, in slidy's time for 10 boards",
            build.seconds / (slidy.seconds / 10.0),
            AtMost(1.0),
        );
        figure("memory, MB", cold.megabytes.max(warm.megabytes), AtMost(64.0));
        figure("warm start to first answer, ms", start.seconds * 1e3, AtMost(20.0));
        Ok(())
    }

    pub fn large_tables(&mut self) -> anyhow::Result<()> {
        heading("Slide, large tables");
        let slidy = self.slidy_on_korf()?;
        let korf = self.listed("korf100")?;
        self.run("tables remove")?;
        self.run("tables build")?;
        let before = self.cached_megabytes()?;
        let build = self.run("tables build --large")?;
        let warm = median(3 * RUNS, || self.time("slide", &korf))?;
        let mut hardest = Cost::default();
        for board in self.listed("antipodes80")? {
            let board = [board];
            let (one, answers) =
                solve_optimally(&mut self.puzzles("solve slide --json --jobs 2"), &board)?;
            self.replay("slide", &board, &answers)?;
            hardest.add(one);
        }
        cost("building, all cores", build);
        cost("korf100, warm", warm);
        cost("antipodes80, a process each, two threads", hardest);
        figure("speed against slidy", slidy.seconds / warm.seconds, AtLeast(60.0));
        figure("tables, MB", self.cached_megabytes()? - before, AtMost(256.0));
        figure("building, in slidy's time", build.seconds / slidy.seconds, AtMost(2.0));
        figure("memory for building, MB", build.megabytes, AtMost(2000.0));
        figure("antipodes80, in slidy's time", hardest.seconds / slidy.seconds, AtMost(1.0));
        self.run("tables remove --large")?;
        Ok(())
    }

    pub fn rotate(&mut self) -> anyhow::Result<()> {
        heading("Rotate");
        let slidy = self.slidy_on_korf()?;
        let boards = self.listed("rotate")?;
        let cold = self.time_from_cold("rotate", &boards)?;
        let warm = median(RUNS, || self.time("rotate", &boards))?;
        cost("rotate, cold", cold);
        cost("rotate, warm", warm);
        figure("warm, in slidy's time", warm.seconds / slidy.seconds, AtMost(0.5));
        figure("memory, MB", cold.megabytes.max(warm.megabytes), AtMost(128.0));
        Ok(())
    }

    pub fn reverse(&self) -> anyhow::Result<()> {
        heading("Reverse, 100 random lists of 60 numbers");
        let mut boards = self.random("reverse", "60", 100)?;
        let textbook = learn_lengths("textbook", &mut boards)?;
        let ours = median(RUNS, || self.time("reverse", &boards))?;
        cost("textbook IDA*", textbook);
        cost("puzzles", ours);
        figure("speed against the textbook", textbook.seconds / ours.seconds, AtLeast(5.0));
        Ok(())
    }

    pub fn large_boards(&self) -> anyhow::Result<()> {
        heading("Large sliders, 2 seconds a board");
        let boards = self.listed("korf-felner24")?;
        let length = self.best_found("5x5, korf-felner24", &boards)?;
        figure("length against the optima", length / listed_total(&boards), AtMost(1.02));
        for (size, name) in [("6x6", "deepcubea35"), ("7x7", "deepcubea48")] {
            let mut boards = self.listed(name)?;
            boards.truncate(50);
            let length = self.best_found(&format!("{size}, {name}"), &boards)?;
            figure("length against DeepCubeA", length / listed_total(&boards), AtMost(1.1));
        }
        for (size, target) in [("7x7", 1.5), ("10x10", 1.9)] {
            let boards = self.random("slide", size, 20)?;
            let length = self.best_found(&format!("{size}, random"), &boards)?;
            let ratio = length / manhattan_total(&boards);
            figure("length against Manhattan distance", ratio, AtMost(target));
        }
        Ok(())
    }

    /// Solves sliders in their usual time, reports the cost, and returns the sum of the lengths.
    fn best_found(&self, name: &str, boards: &[Board]) -> anyhow::Result<f64> {
        let (spent, answers) = process::solve(&mut self.solver("slide"), boards)?;
        self.replay("slide", boards, &answers)?;
        for (board, answer) in boards.iter().zip(&answers) {
            let bound_holds = board.listed_length.is_none_or(|listed| answer.lower_bound <= listed);
            ensure!(bound_holds, "{name}: a lower bound is too high");
        }
        let moves: f64 = answers.iter().map(|answer| f64::from(answer.length)).sum();
        let mean = moves / boards.len() as f64;
        cost(&format!("{name}, {} boards, mean {mean:.1}", boards.len()), spent);
        figure("memory, MB", spent.megabytes, AtMost(256.0));
        Ok(moves)
    }

    /// How many times as fast as `earlier` it is. The two take turns, so that a slow spell of the
    /// machine falls on both.
    fn speed_against(
        &self,
        earlier: &Self,
        game: &str,
        boards: &[Board],
        runs: usize,
    ) -> anyhow::Result<f64> {
        let mut ratios = Vec::new();
        for turn in 0..=runs {
            let (theirs, _) = process::solve(&mut earlier.solver(game), boards)?;
            let (ours, _) = process::solve(&mut self.solver(game), boards)?;
            // The first turn builds the tables.
            if turn > 0 {
                ratios.push(theirs.seconds / ours.seconds);
            }
        }
        ratios.sort_by(f64::total_cmp);
        Ok(ratios[runs / 2])
    }

    pub fn against(&self, earlier: &Self) -> anyhow::Result<()> {
        heading("Speed against an earlier release, warm");
        let korf = self.listed("korf100")?;
        let no_slower = || AtLeast(1.0 - NOISE);
        for (game, name, boards) in [
            ("slide", "korf100", &korf),
            ("slide --metric multi", "korf100-multi", &self.listed("korf100-multi")?),
            ("rotate", "rotate", &self.listed("rotate")?),
            ("reverse", "100 lists of 50", &self.random("reverse", "50", 100)?),
        ] {
            figure(name, self.speed_against(earlier, game, boards, 2 * RUNS - 1)?, no_slower());
        }
        earlier.run("solve slide 123/456/708")?;
        self.run("solve slide 123/456/708")?;
        let speed = earlier.batch(200_000)?.seconds / self.batch(200_000)?.seconds;
        figure("200,000 boards of 3x3, all cores", speed, AtLeast(4.0));

        self.run("tables build --large")?;
        earlier.run("tables build --large")?;
        let speed = self.speed_against(earlier, "slide", &korf, 3 * RUNS)?;
        figure("korf100, large tables", speed, no_slower());
        self.run("tables remove --large")?;
        earlier.run("tables remove --large")?;
        Ok(())
    }

    pub fn variants(&mut self) -> anyhow::Result<()> {
        heading("Variants, 100 random boards each");
        let slidy = self.slidy_on_korf()?;
        let time = |game: &str, size: &str| -> anyhow::Result<Cost> {
            let boards = self.random(game, size, 100)?;
            let spent = median(RUNS, || {
                let (spent, _) = process::solve(&mut self.solver(game), &boards)?;
                Ok(spent)
            })?;
            cost(&format!("{game} {size}"), spent);
            Ok(spent)
        };
        let usual = time("slide", "4x4")?;
        let snail = time("slide --goal snail", "4x4")?;
        figure("snail, in the usual goal's time", snail.seconds / usual.seconds, AtMost(3.0));
        let both_ways = time("rotate --both-ways", "4x4")?;
        figure("both ways, in slidy's time", both_ways.seconds / slidy.seconds, AtMost(0.125));
        let mut boards = self.random("reverse --burnt", "20", 100)?;
        let textbook = learn_lengths("burnt-textbook", &mut boards)?;
        let ours = self.time("reverse --burnt", &boards)?;
        cost("burnt lists of 20, textbook IDA*", textbook);
        cost("burnt lists of 20, puzzles", ours);
        figure("speed against the textbook", textbook.seconds / ours.seconds, AtLeast(5.0));
        Ok(())
    }

    pub fn methods(&self) -> anyhow::Result<()> {
        heading("The tutor's methods, 1,000 random boards");
        for (game, size, most_mean, most) in [
            ("slide", "4x4", Some(125.0), None),
            ("rotate", "4x4", Some(60.0), None),
            ("reverse", "10", None, Some(17.0)),
            ("ring", "4x4", None, None),
            ("tile", "4x4", None, None),
            ("disc", "4x4", None, None),
        ] {
            let boards = self.random(game, size, 1000)?;
            let (spent, answers) =
                process::solve(&mut self.puzzles(&format!("explain {game} --json")), &boards)?;
            let lengths = || answers.iter().map(|answer| f64::from(answer.length));
            let mean = lengths().sum::<f64>() / boards.len() as f64;
            let longest = lengths().fold(0.0, f64::max);
            cost(&format!("{game}: mean {mean:.1}, longest {longest}"), spent);
            if let Some(target) = most_mean {
                figure("mean", mean, AtMost(target));
            }
            if let Some(target) = most {
                figure("longest", longest, AtMost(target));
            }
        }
        Ok(())
    }

    pub fn scaling(&self) -> anyhow::Result<()> {
        heading("Ten times the boards (3x3, all cores)");
        self.run("solve slide 123/456/708")?;
        let few = self.batch(50_000)?;
        let many = self.batch(500_000)?;
        figure("time, many against few", many.seconds / few.seconds, AtMost(11.0));
        figure("memory, many against few", many.megabytes / few.megabytes, AtMost(1.1));
        Ok(())
    }

    /// Solves so many boards of 3x3 in one process, and reports the cost.
    fn batch(&self, count: usize) -> anyhow::Result<Cost> {
        let scramble = format!("scramble slide --size 3x3 --count {count} --seed 1");
        let (_, boards) = measure(&mut self.puzzles(&scramble), tempfile()?)?;
        let spent = median(RUNS, || {
            let (spent, answers) = measure(&mut self.puzzles("solve slide"), boards.try_clone()?)?;
            ensure!(BufReader::new(answers).lines().count() == count, "some answers are missing");
            Ok(spent)
        })?;
        cost(&format!("{count} boards"), spent);
        Ok(spent)
    }
}

/// Has a baseline solve `boards`, and lists its lengths in them for `puzzles` to match.
fn learn_lengths(name: &str, boards: &mut [Board]) -> anyhow::Result<Cost> {
    let (spent, answers) = process::solve(&mut baseline(name)?, boards)?;
    for (board, answer) in boards.iter_mut().zip(answers) {
        board.listed_length = Some(answer.length);
    }
    Ok(spent)
}
