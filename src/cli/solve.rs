//! `puzzles solve`

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::answer::Answer;
use super::batch::Batch;
use super::help::examples;
use super::meter::Activity;
use super::outcome::Outcome;
use super::output::Output;
use super::printer::print_all;
use super::source::Source;
use crate::import::Entry;
use crate::solver::tables::Cache;
use crate::solver::{Cores, LARGE_TABLES_TIP, Limit, Progress, Solvable, Tables, solve_to_the_end};

const MOST_JOBS: usize = 1024;
/// A search that has run this long brings up the large tables.
const LONG_SEARCH: Duration = Duration::from_secs(2);

/// Print a shortest solution of each board
///
/// Prints one line for each board, in input order: the length, the status and the moves,
/// separated by tabs. The status is optimal, best-found (not proven shortest), unsolvable or
/// invalid. The exit code is 0 if all were solved, 1 if one was unsolvable, and 2 if one was invalid.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles solve slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15'", "one board"),
    ("puzzles scramble rotate --count 3 --par 12 | puzzles solve rotate --json", "a stream of boards"),
    ("puzzles solve slide --goal hole-first --moves hole '1 2 0/3 4 5/6 7 8'", "in the terms of a research paper"),
]))]
pub struct Args {
    #[command(flatten)]
    pub source: Source,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_jobs)]
    jobs: Option<NonZeroUsize>,
    /// The time for each board; 0 means none [default: 60, or up to 2 for large boards]
    #[arg(long, value_name = "SECONDS", value_parser = parse_limit)]
    time_limit: Option<Limit>,
}

fn parse_jobs(text: &str) -> Result<NonZeroUsize, String> {
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MOST_JOBS);
    jobs.ok_or(format!("give a number from 1 to {MOST_JOBS}"))
}

fn parse_limit(text: &str) -> Result<Limit, String> {
    match text.parse().map(|seconds| (seconds, Duration::try_from_secs_f64(seconds))) {
        // A limit that is too short to be a `Duration` is still a limit.
        Ok((0.0, _)) => Ok(Limit::None),
        Ok((_, Ok(limit))) => Ok(Limit::Time(limit)),
        _ => Err("give a number of seconds, or 0 for no limit".to_owned()),
    }
}

pub fn run<P: Solvable>(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (boards, place) = args.source.boards::<P>()?;
    let cores = args.jobs.map_or_else(Cores::all, Cores::new);
    let threads = cores.total();
    // Only the table builders use this pool, and they start it themselves if this does not.
    if args.jobs.is_some() {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    let worker = Arc::new(Worker {
        tables: Tables::new(Cache::of_user()),
        cores,
        limit: args.time_limit,
        status: Mutex::default(),
    });
    let theirs = Arc::clone(&worker);
    let batch = Batch::start(boards, threads, move |entry| theirs.answer(entry).reply(args.json))?;
    let mut tip = Some(LARGE_TABLES_TIP.to_owned());
    print_all(batch, out, &place, || {
        let Status { progress, is_long } = *worker.status.lock().expect("no search panics");
        let mut notices = worker.tables.take_notices();
        notices.extend(tip.take_if(|_| is_long));
        (Activity { building: worker.tables.building(), progress }, notices)
    })
}

struct Worker {
    tables: Tables,
    cores: Cores,
    limit: Option<Limit>,
    status: Mutex<Status>,
}

#[derive(Clone, Copy, Default)]
struct Status {
    progress: Option<Progress>,
    /// Whether some search has been slow for want of the large tables.
    is_long: bool,
}

impl Worker {
    fn answer<P: Solvable>(&self, Entry { line, board, note }: Entry<P>) -> Answer {
        let board = match board {
            Ok(board) => board,
            Err(bad) => return Answer::refusal(P::GAME, line, bad),
        };
        let searching_since = std::sync::OnceLock::new();
        let report = |progress| {
            let is_long = searching_since.get_or_init(Instant::now).elapsed() > LONG_SEARCH;
            let mut status = self.status.lock().expect("no search panics");
            status.progress = Some(progress);
            status.is_long |= is_long && board.would_gain_from_large_tables(&self.tables);
        };
        let solution = solve_to_the_end(&board, &self.tables, &self.cores, self.limit, &report);
        report(Progress::Threshold(solution.length()));
        Answer::solved(&board, &solution, note)
    }
}
