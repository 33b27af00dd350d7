//! Prints the replies of a batch as they come, with a meter while the player waits.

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
    /// Without its last line end.
    pub text: String,
    pub outcome: Outcome,
    /// For standard error.
    pub complaint: Option<String>,
}

/// `place` begins each complaint. `look` says what the work is doing, and gives its new notices.
pub fn print_all(
    mut batch: Batch<Option<Reply>>,
    out: &mut Output,
    place: &str,
    mut look: impl FnMut() -> (Activity, Vec<String>),
) -> anyhow::Result<Outcome> {
    let shares_screen = io::stdout().is_terminal();
    let (mut meter, mut outcome, mut boards) = (Meter::new(), Outcome::Success, 0);
    let mut patience = POLL_EVERY;
    while !out.is_unread() {
        let poll = batch.poll(patience);
        let (activity, notices) = look();
        for notice in notices {
            meter.clear();
            complain(notice);
        }
        // Lines that are ready together are written together.
        patience = if matches!(poll, Poll::Ready(_)) { Duration::ZERO } else { POLL_EVERY };
        match poll {
            // The tables that this board needed were not finished.
            Poll::Ready(None) => break,
            Poll::AwaitingInput | Poll::Finished if activity.is_interrupted => break,
            Poll::Ready(Some(reply)) => {
                boards += 1;
                outcome = outcome.max(reply.outcome);
                if shares_screen || reply.complaint.is_some() {
                    meter.clear();
                }
                writeln!(out, "{}", reply.text)?;
                if let Some(complaint) = &reply.complaint {
                    out.flush()?;
                    complain(format_args!("{place}{complaint}"));
                }
            }
            Poll::Working | Poll::AwaitingInput => {
                out.flush()?;
                out.look_for_reader();
                match poll {
                    Poll::Working => meter.show(boards, activity),
                    _ if io::stdin().is_terminal() => meter.clear(),
                    _ => meter.show(boards, Activity::default()),
                }
            }
            Poll::Finished => {
                ensure!(boards > 0, "{place}there is no board in the input");
                break;
            }
        }
    }
    Ok(outcome)
}
