//! Prints the replies of a batch as they come, with a meter while the user waits.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::ensure;

use super::batch::{Batch, Poll};
use super::meter::{Activity, Meter};
use super::outcome::{Outcome, complain};
use super::output::Output;

const POLL_EVERY: Duration = Duration::from_millis(50);

/// What is said about one board.
pub struct Reply {
    /// It lacks its last line end.
    pub text: String,
    pub outcome: Outcome,
    /// The lines for standard error.
    pub complaints: Vec<String>,
}

/// Work that can say what it is doing.
pub trait Watched {
    fn activity(&self) -> Activity;

    /// What it has had to say since the last call.
    fn take_notices(&self) -> Vec<String>;
}

/// Work that has nothing to report.
pub struct Unwatched;

impl Watched for Unwatched {
    fn activity(&self) -> Activity {
        Activity::default()
    }

    fn take_notices(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Prints until the batch ends, or gives `None` for a board that was stopped before it had any
/// answer. `prefix` begins each complaint.
pub fn print_all(
    mut batch: Batch<Option<Reply>>,
    work: &dyn Watched,
    prefix: &str,
    out: &mut Output,
) -> anyhow::Result<Outcome> {
    let mut printer = Printer {
        out,
        prefix,
        meter: Meter::new(),
        shares_screen: io::stdout().is_terminal(),
        boards: 0,
        outcome: Outcome::Success,
    };
    let mut has_unwritten = false;
    while !printer.out.is_unread() {
        // Lines that are ready together are written together, and before any wait.
        let poll = if has_unwritten { batch.poll() } else { batch.wait(POLL_EVERY) };
        has_unwritten = matches!(poll, Poll::Ready(_));
        for notice in work.take_notices() {
            printer.meter.clear();
            complain(notice);
        }
        match poll {
            Poll::Ready(Some(reply)) => printer.print(&reply)?,
            Poll::Ready(None) => break,
            Poll::AwaitingInput | Poll::Finished if work.activity().is_interrupted => break,
            Poll::Working => printer.wait(Some(work.activity()))?,
            // The meter would draw over what the user is typing.
            Poll::AwaitingInput if io::stdin().is_terminal() => printer.wait(None)?,
            Poll::AwaitingInput => printer.wait(Some(Activity::default()))?,
            Poll::Finished => {
                ensure!(printer.boards > 0, "{prefix}there is no board in the input");
                break;
            }
        }
    }
    Ok(printer.outcome)
}

struct Printer<'a> {
    out: &'a mut Output,
    prefix: &'a str,
    meter: Meter,
    /// Whether the replies go to the terminal that has the meter.
    shares_screen: bool,
    /// How many replies have been printed.
    boards: u64,
    outcome: Outcome,
}

impl Printer<'_> {
    fn print(&mut self, reply: &Reply) -> io::Result<()> {
        self.boards += 1;
        self.outcome = self.outcome.max(reply.outcome);
        if self.shares_screen || !reply.complaints.is_empty() {
            self.meter.clear();
        }
        writeln!(self.out, "{}", reply.text)?;
        for complaint in &reply.complaints {
            self.out.flush()?;
            complain(format_args!("{}{complaint}", self.prefix));
        }
        Ok(())
    }

    /// Writes out what is ready, and shows an activity on the meter or else takes the meter away.
    fn wait(&mut self, activity: Option<Activity>) -> io::Result<()> {
        self.out.flush()?;
        self.out.look_for_reader();
        match activity {
            Some(activity) => self.meter.show(self.boards, activity),
            None => self.meter.clear(),
        }
        Ok(())
    }
}
