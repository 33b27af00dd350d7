//! `puzzles solve`

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use super::answer::{self, Answer, Style};
use super::batch::Batch;
use super::help::examples;
use super::meter::Activity;
use super::outcome::Outcome;
use super::output::Output;
use super::printer::{Reply, Watched, print_all};
use super::shortest::ShortestFlags;
use super::source::Source;
use super::stop::Stop;
use crate::import::Entry;
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Progress, ProofTime, Request, Solvable, Tables};

const MOST_JOBS: usize = 1024;
const BEYOND_PROOF: &str = "--prove takes sliders of up to 25 cells (16 with --metric multi) \
                            and sides of up to 10, \
                            Rotate of up to 16 and burnt lists of up to 25";
/// A search that has run this long brings up the large tables.
const LONG_SEARCH: Duration = Duration::from_secs(2);

/// Print a shortest solution of each board
///
/// Prints one line for each board, in input order: the length, the status and the moves, separated
/// by tabs. The status is optimal, best-found (not proven shortest), unsolvable or invalid. The
/// exit code is 0 if all were solved, 1 if one was unsolvable, and 2 if one was invalid.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles solve slide '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15'", "one board"),
    ("puzzles scramble rotate --count 3 --par 12 | puzzles solve rotate --json", "a stream of boards"),
    ("puzzles solve slide --all '0 3/2 1'", "every shortest solution"),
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
    /// Go on until each solution is proven shortest; if stopped, print the best found, and resume next time
    #[arg(long, conflicts_with = "time_limit")]
    prove: bool,
    /// Add the board after each move
    #[arg(long, conflicts_with = "all")]
    boards: bool,
    #[command(flatten)]
    shortest: ShortestFlags,
}

pub fn parse_jobs(text: &str) -> Result<NonZeroUsize, String> {
    match text.parse::<NonZeroUsize>() {
        Ok(jobs) if jobs.get() <= MOST_JOBS => Ok(jobs),
        _ => Err(format!("give a number from 1 to {MOST_JOBS}")),
    }
}

pub fn parse_limit(text: &str) -> Result<Limit, String> {
    const ADVICE: &str = "give a number of seconds, or 0 for no limit";
    let seconds: f64 = text.parse().map_err(|_| ADVICE)?;
    // A limit that is too short to be a `Duration` is still a limit.
    if seconds == 0.0 {
        return Ok(Limit::None);
    }
    let limit = Duration::try_from_secs_f64(seconds).map_err(|_| ADVICE)?;
    Ok(Limit::Time(limit))
}

pub fn run<P: Solvable>(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let boards = args.source.boards::<P>()?;
    let prefix = boards.prefix.clone();
    let worker = Arc::new(Worker::new(&args)?);

    let for_threads = Arc::clone(&worker);
    let reply = move |(index, entry)| Some(for_threads.set_apart(index, for_threads.reply(entry)?));
    let batch = Batch::start(boards.enumerate(), worker.cores.total(), reply)?;
    let outcome = print_all(batch, &*worker, &prefix, out)?;

    if let Some(interrupt) = worker.stop.interrupt() {
        out.flush()?;
        interrupt.end_process();
    }
    Ok(outcome)
}

/// What the threads of a batch share.
struct Worker {
    tables: Tables,
    cores: Cores,
    /// The limit that the user has given.
    limit: Option<Limit>,
    style: Style,
    shortest: ShortestFlags,
    shows_boards: bool,
    stop: Stop,
    news: Mutex<News>,
}

/// What the searches have reported.
#[derive(Default)]
struct News {
    progress: Option<Progress>,
    tip: Tip,
}

/// The advice for a search that is slow for want of the large tables. It is given once.
#[derive(Default)]
enum Tip {
    #[default]
    NotNeeded,
    Due(&'static str),
    Given,
}

impl Worker {
    fn new(args: &Args) -> anyhow::Result<Self> {
        // Only the table builders use this pool, and they start it themselves if this does not.
        if let Some(jobs) = args.jobs {
            rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).build_global()?;
        }
        Ok(Self {
            tables: Tables::new(Cache::of_user()).with_checkpoints(),
            cores: args.jobs.map_or_else(Cores::all, Cores::new),
            limit: if args.prove { Some(Limit::Proof) } else { args.time_limit },
            style: Style::of_flag(args.json),
            shortest: args.shortest,
            shows_boards: args.boards,
            stop: Stop::on_signals()?,
            news: Mutex::default(),
        })
    }

    /// Returns `None` if it was stopped before the search could begin.
    fn reply<P: Solvable>(&self, Entry { board, details }: Entry<P>) -> Option<Reply> {
        if self.stop.interrupt().is_some() {
            return None;
        }
        let refuse = |bad| Some(Answer::refusal(P::GAME, &details, bad).reply(self.style));
        let board = match board {
            Ok(board) => board,
            Err(bad) => return refuse(bad),
        };
        if self.limit == Some(Limit::Proof) && board.proof_time() == ProofTime::OutOfReach {
            return refuse(BEYOND_PROOF.to_owned().into());
        }
        let first_report = OnceLock::new();
        // A long proof reports thousands of times, and looking for a tip touches the disk.
        let tip_for_board = OnceLock::new();
        let report = |progress| {
            let is_long = first_report.get_or_init(Instant::now).elapsed() > LONG_SEARCH;
            let mut news = self.news();
            news.progress = Some(progress);
            if is_long
                && let Tip::NotNeeded = news.tip
                && let Some(tip) = *tip_for_board.get_or_init(|| board.tip(&self.tables))
            {
                news.tip = Tip::Due(tip);
            }
        };
        let request = Request {
            tables: &self.tables,
            cores: &self.cores,
            limit: self.limit.unwrap_or_else(|| Limit::Time(board.usual_time_limit())),
            stop: self.stop.flag(),
            progress: &report,
        };
        let solution = board.solve(&request).ok()?;
        let findings = self.shortest.find(&board, &solution, &request);
        let boards =
            self.shows_boards.then(|| answer::boards_after(&board, &solution.moves, &details));
        Some(answer::solved(&board, &solution, findings, boards, details, self.style))
    }

    /// Where a board may take many lines, an empty one comes before each but the first.
    fn set_apart(&self, index: usize, mut reply: Reply) -> Reply {
        if (self.shortest.all || self.shows_boards) && self.style == Style::Plain && index > 0 {
            reply.text.insert(0, '\n');
        }
        reply
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().expect("no search panics")
    }
}

impl Watched for Worker {
    fn activity(&self) -> Activity {
        Activity {
            building: self.tables.building(),
            progress: self.news().progress,
            is_interrupted: self.stop.interrupt().is_some(),
        }
    }

    fn take_notices(&self) -> Vec<String> {
        let mut notices = self.tables.take_notices();
        let mut news = self.news();
        if let Tip::Due(tip) = news.tip {
            notices.push(tip.to_owned());
            news.tip = Tip::Given;
        }
        notices
    }
}
