//! The parts of the benchmark that take a minute or two. Unless they say otherwise, they run on one
//! thread.

use std::io::{BufRead, BufReader};

use anyhow::ensure;
use tempfile::tempfile;

use crate::bench::{Bench, RUNS, baseline};
use crate::boards::{Board, listed_total, manhattan_total};
use crate::process::{self, Answer, Cost, measure, median, solve_optimally};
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
        let (slidy, korf) = (self.yardstick()?, self.listed("korf100")?);
        let trivial = [Board { text: "123456789ABCDE0F".into(), listed_length: Some(1) }];
        let (build, cold) =
            (self.time_from_cold("slide", &trivial)?, self.time_from_cold("slide", &korf)?);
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
        let (slidy, korf) = (self.yardstick()?, self.listed("korf100")?);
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
            hardest = Cost {
                seconds: hardest.seconds + one.seconds,
                nodes: hardest.nodes + one.nodes,
                ..one
            };
        }
        cost("building, all cores", build);
        cost("korf100, warm", warm);
        cost("antipodes80, a process each, two threads", hardest);
        figure("speed against slidy", slidy.seconds / warm.seconds, AtLeast(60.0));
        figure("tables, MB", self.cached_megabytes()? - before, AtMost(256.0));
        figure("building, in slidy's time", build.seconds / slidy.seconds, AtMost(2.0));
        figure("memory for building, MB", build.megabytes, AtMost(2000.0));
        figure("antipodes80, in slidy's time", hardest.seconds / slidy.seconds, AtMost(1.0));
        self.run("tables remove --large").map(drop)
    }

    pub fn rotate(&mut self) -> anyhow::Result<()> {
        heading("Rotate");
        let (slidy, boards) = (self.yardstick()?, self.listed("rotate")?);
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
        let (textbook, answers) = process::solve(&mut baseline("textbook")?, &boards)?;
        boards
            .iter_mut()
            .zip(answers)
            .for_each(|(board, answer)| board.listed_length = Some(answer.length));
        let ours = median(RUNS, || self.time("reverse", &boards))?;
        cost("textbook IDA*", textbook);
        cost("puzzles", ours);
        figure("speed against the textbook", textbook.seconds / ours.seconds, AtLeast(5.0));
        Ok(())
    }

    pub fn large_boards(&self) -> anyhow::Result<()> {
        heading("Large sliders, 2 seconds a board");
        let first_50 = |name| self.listed(name).map(|boards| boards.into_iter().take(50).collect());
        type Total = fn(&[Board]) -> f64;
        let sets: [(&str, Vec<Board>, &str, Total, f64); 5] = [
            ("5x5, korf-felner24", self.listed("korf-felner24")?, "the optima", listed_total, 1.02),
            ("6x6, deepcubea35", first_50("deepcubea35")?, "DeepCubeA", listed_total, 1.1),
            ("7x7, deepcubea48", first_50("deepcubea48")?, "DeepCubeA", listed_total, 1.1),
            (
                "7x7, random",
                self.random("slide", "7x7", 20)?,
                "Manhattan distance",
                manhattan_total,
                1.5,
            ),
            (
                "10x10, random",
                self.random("slide", "10x10", 20)?,
                "Manhattan distance",
                manhattan_total,
                1.9,
            ),
        ];
        for (name, boards, reference, total, target) in sets {
            let (spent, answers) =
                process::solve(&mut self.puzzles("solve slide --json --jobs 1"), &boards)?;
            self.replay("slide", &boards, &answers)?;
            let bound_holds = |(board, answer): (&Board, &Answer)| {
                board.listed_length.is_none_or(|listed| answer.lower_bound <= listed)
            };
            ensure!(
                boards.iter().zip(&answers).all(bound_holds),
                "{name}: a lower bound is too high"
            );
            let moves: f64 = answers.iter().map(|answer| f64::from(answer.length)).sum();
            cost(
                &format!(
                    "{name}, {} boards, mean {:.1}",
                    boards.len(),
                    moves / boards.len() as f64
                ),
                spent,
            );
            figure(&format!("length against {reference}"), moves / total(&boards), AtMost(target));
            figure("memory, MB", spent.megabytes, AtMost(256.0));
        }
        Ok(())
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
        let seconds = |bench: &Self| {
            let mut command = bench.puzzles(&format!("solve {game} --json --jobs 1"));
            process::solve(&mut command, boards).map(|(spent, _)| spent.seconds)
        };
        let ratio = |_| Ok(seconds(earlier)? / seconds(self)?);
        // The first turn builds the tables.
        let mut ratios = (0..=runs).map(ratio).collect::<anyhow::Result<Vec<_>>>()?.split_off(1);
        ratios.sort_by(f64::total_cmp);
        Ok(ratios[runs / 2])
    }

    pub fn against(&self, earlier: &Self) -> anyhow::Result<()> {
        heading("Speed against an earlier release, warm");
        let korf = self.listed("korf100")?;
        for (game, name, boards, target) in [
            ("slide", "korf100", &korf, 1.2),
            ("slide", "20,000 boards of 3x3", &self.random("slide", "3x3", 20_000)?, 1.0 - NOISE),
            ("rotate", "rotate", &self.listed("rotate")?, 1.0 - NOISE),
            ("reverse", "100 lists of 50", &self.random("reverse", "50", 100)?, 1.0 - NOISE),
        ] {
            figure(name, self.speed_against(earlier, game, boards, 2 * RUNS - 1)?, AtLeast(target));
        }
        self.run("tables build --large").and(earlier.run("tables build --large"))?;
        let transposed = [Board { text: "159D26AE37BF48C0".into(), listed_length: Some(72) }];
        figure(
            "korf100, large tables",
            self.speed_against(earlier, "slide", &korf, 3 * RUNS)?,
            AtLeast(1.45),
        );
        figure(
            "transposed board, large tables",
            self.speed_against(earlier, "slide", &transposed, 1)?,
            AtLeast(4.0),
        );
        self.run("tables remove --large").map(drop)
    }

    pub fn variants(&mut self) -> anyhow::Result<()> {
        heading("Variants, 100 random boards each");
        let slidy = self.yardstick()?;
        let time = |game: &str, size: &str| -> anyhow::Result<Cost> {
            let (boards, line) =
                (self.random(game, size, 100)?, format!("solve {game} --json --jobs 1"));
            let spent = median(RUNS, || Ok(process::solve(&mut self.puzzles(&line), &boards)?.0))?;
            cost(&format!("{game} {size}"), spent);
            Ok(spent)
        };
        let (usual, snail) = (time("slide", "4x4")?, time("slide --goal snail", "4x4")?);
        figure("snail, in the usual goal's time", snail.seconds / usual.seconds, AtMost(3.0));
        let both_ways = time("rotate --both-ways", "4x4")?;
        figure("both ways, in slidy's time", both_ways.seconds / slidy.seconds, AtMost(0.125));
        let mut boards = self.random("reverse --burnt", "20", 100)?;
        let (textbook, answers) = process::solve(&mut baseline("burnt-textbook")?, &boards)?;
        boards
            .iter_mut()
            .zip(answers)
            .for_each(|(board, answer)| board.listed_length = Some(answer.length));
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
            let (mean, longest) = (lengths().sum::<f64>() / 1000.0, lengths().fold(0.0, f64::max));
            cost(&format!("{game}: mean {mean:.1}, longest {longest}"), spent);
            most_mean.into_iter().for_each(|it| figure("mean", mean, AtMost(it)));
            most.into_iter().for_each(|it| figure("longest", longest, AtMost(it)));
        }
        Ok(())
    }

    pub fn scaling(&self) -> anyhow::Result<()> {
        heading("Ten times the boards (3x3, all cores)");
        self.run("solve slide 123/456/708")?;
        let batch = |count: usize| {
            let scramble = format!("scramble slide --size 3x3 --count {count} --seed 1");
            let (_, boards) = measure(&mut self.puzzles(&scramble), tempfile()?)?;
            median(RUNS, || {
                let (spent, answers) =
                    measure(&mut self.puzzles("solve slide"), boards.try_clone()?)?;
                ensure!(
                    BufReader::new(answers).lines().count() == count,
                    "some answers are missing"
                );
                Ok(spent)
            })
            .inspect(|&spent| cost(&format!("{count} boards"), spent))
        };
        let (few, many) = (batch(50_000)?, batch(500_000)?);
        figure("time, many against few", many.seconds / few.seconds, AtMost(11.0));
        figure("memory, many against few", many.megabytes / few.megabytes, AtMost(1.1));
        Ok(())
    }
}
