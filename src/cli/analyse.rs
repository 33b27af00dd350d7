//! `puzzles analyse`

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};

use super::answer::Style;
use super::batch::Batch;
use super::findings::{self, Findings};
use super::help::examples;
use super::meter::Activity;
use super::outcome::Outcome;
use super::output::Output;
use super::play;
use super::printer::{Reply, Watched, print_all};
use super::solve::{parse_jobs, parse_limit};
use super::stop::Stop;
use super::submissions::{Given, Submissions, Verdict};
use crate::engine::analysis::{analyse, usual_time_limit};
use crate::engine::{Described, Session, link_of, session_of};
use crate::import::{Entry, MOST_MOVES};
use crate::solver::tables::Cache;
use crate::solver::{Cores, Limit, Request, Tables};
use crate::ui::{self, Options};

const NO_LINK: &str = "a link holds the moves that solve a slider, toward the usual goal";

/// Show where a solve lost moves, and shorten it
///
/// Prints the steps against par, each move that is proven to have lost something with a better
/// one, the stages against their fewest steps, and the shortest solution that was found. The input
/// and the exit codes are those of `check`.
#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("puzzles analyse slide '1 2 3/4 5 6/0 7 8' DULL", "a board and its moves"),
    ("puzzles analyse slide --size 3x3 RDL2U2 --link", "moves alone, as a link of slidysim"),
    ("puzzles analyse reverse '3 1 2' 2 3 2 3 --show", "in the review"),
]))]
pub struct Args {
    #[command(flatten)]
    pub solves: Submissions,
    /// Print one JSON object for each solve
    #[arg(long)]
    json: bool,
    /// Print a replay link of slidysim in place of the analysis, or with --json beside it
    #[arg(long)]
    link: bool,
    /// Open the review on the solve, in real time if it has times
    #[arg(long, conflicts_with_all = ["json", "link"])]
    show: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_jobs)]
    jobs: Option<NonZeroUsize>,
    /// The time for the searches of each solve; 0 means none [default: 60, or 4 for large boards]
    #[arg(long, value_name = "SECONDS", value_parser = parse_limit)]
    time_limit: Option<Limit>,
}

type Entries<P> = Box<dyn Iterator<Item = Entry<P>> + Send>;

pub fn run<P: Described>(args: &Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let given = args.solves.read::<P>()?;
    let names_solves = matches!(given, Given::Many(_));
    let (prefix, entries): (String, Entries<P>) = match given {
        Given::One(entry) => (String::new(), Box::new(std::iter::once(entry))),
        Given::Many(entries) => (entries.prefix.clone(), Box::new(entries)),
    };
    if args.show {
        return show(entries, &prefix);
    }
    let analyst = Arc::new(Analyst {
        tables: Tables::new(Cache::of_user()),
        cores: args.jobs.map_or_else(Cores::all, Cores::new),
        limit: args.time_limit,
        style: Style::of_flag(args.json),
        wants_link: args.link,
        names_solves,
        stop: Stop::on_signals()?,
    });

    let for_threads = Arc::clone(&analyst);
    let threads = analyst.cores.total();
    let batch = Batch::start(entries, threads, move |entry| for_threads.reply(&entry))?;
    let outcome = print_all(batch, &*analyst, &prefix, out)?;

    if let Some(interrupt) = analyst.stop.interrupt() {
        out.flush()?;
        interrupt.end_process();
    }
    Ok(outcome)
}

/// Opens the review on the only solve of the input.
fn show<P: Described>(mut entries: Entries<P>, prefix: &str) -> anyhow::Result<Outcome> {
    let entry =
        entries.next().with_context(|| format!("{prefix}there is no solve in the input"))?;
    ensure!(entries.next().is_none(), "{prefix}--show takes one solve, and the input has more");
    let (verdict, session) = read_session(&entry);
    let (Ok(board), Some(session)) = (entry.board, session) else {
        bail!("{prefix}{}", verdict.in_words());
    };
    ensure!(!session.moves().is_empty(), "{prefix}there is no move to show");
    board.for_play().map_err(anyhow::Error::msg)?;
    play::show(ui::review(session), Options::default())
}

/// The verdict on a solve, and its session if it is one that can be analysed.
fn read_session<P: Described>(entry: &Entry<P>) -> (Verdict, Option<Session>) {
    let (mut verdict, grade) = Verdict::of(entry);
    let (Ok(board), Some(grade)) = (&entry.board, grade) else {
        return (verdict, None);
    };
    if grade.made.len() > MOST_MOVES {
        verdict.refuse(format!("a solve of more than {MOST_MOVES} moves is not analysed"));
        return (verdict, None);
    }
    (verdict, Some(session_of(board, &grade.made, entry.details.replay())))
}

/// What the threads of a batch share.
struct Analyst {
    tables: Tables,
    cores: Cores,
    /// The limit that the user has given.
    limit: Option<Limit>,
    style: Style,
    wants_link: bool,
    /// Whether each report starts with the name of its solve.
    names_solves: bool,
    stop: Stop,
}

impl Analyst {
    /// Returns `None` if it was stopped before the search could begin.
    fn reply<P: Described>(&self, entry: &Entry<P>) -> Option<Reply> {
        if self.stop.interrupt().is_some() {
            return None;
        }
        let (mut verdict, session) = read_session(entry);
        let mut link = None;
        if self.wants_link && verdict.outcome == Outcome::Success {
            link = session.as_ref().and_then(link_of);
            if link.is_none() {
                verdict.refuse(NO_LINK.to_owned());
            }
        }
        let mut complaints = verdict.complaints(&entry.details);
        if self.wants_link && self.style == Style::Plain {
            let text = link.unwrap_or_else(|| verdict.in_words());
            return Some(Reply { text, outcome: verdict.outcome, complaints });
        }

        let mut findings = None;
        if let (Ok(board), Some(session)) = (&entry.board, &session) {
            let request = Request {
                tables: &self.tables,
                cores: &self.cores,
                limit: self.limit.unwrap_or_else(|| Limit::Time(usual_time_limit(board))),
                stop: self.stop.flag(),
                progress: &|_| (),
            };
            let found = findings.insert(Findings::of(session, analyse(session, &request).ok()?));
            found.link = link;
        }
        if entry.details.renaming.is_some() {
            let line = entry.details.line;
            complaints
                .push(format!("line {line}: each piece is named after its place in the goal"));
        }
        let text = match self.style {
            Style::Json => findings::json(&verdict, findings.as_ref()),
            Style::Plain if self.names_solves => {
                format!("{}\n{}\n", verdict.name(), findings::in_words(&verdict, findings.as_ref()))
            }
            Style::Plain => findings::in_words(&verdict, findings.as_ref()),
        };
        Some(Reply { text, outcome: verdict.outcome, complaints })
    }
}

impl Watched for Analyst {
    fn activity(&self) -> Activity {
        Activity {
            building: self.tables.building(),
            progress: None,
            is_interrupted: self.stop.interrupt().is_some(),
        }
    }

    fn take_notices(&self) -> Vec<String> {
        self.tables.take_notices()
    }
}
