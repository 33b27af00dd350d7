//! What `solve --count` and `solve --all` add to an answer.

use std::num::NonZeroUsize;

use serde::Serialize;

use crate::solver::{CutShort, LeftOut, Request, Shortest, Solution, Solvable};

#[derive(Clone, Copy, clap::Args)]
pub struct ShortestFlags {
    /// Add the number of shortest solutions, and the moves that begin one
    #[arg(long)]
    count: bool,
    /// List the shortest solutions, one a line
    #[arg(long)]
    pub all: bool,
    /// The most that --all lists for a board
    #[arg(long, value_name = "N", default_value = "1000", requires = "all")]
    max: NonZeroUsize,
}

/// What the flags have asked about one board, as far as it was found.
#[derive(Default, Serialize)]
pub struct Findings {
    #[serde(flatten)]
    counted: Option<Counted>,
    #[serde(flatten)]
    listed: Option<Listed>,
    /// What is missing, and why.
    #[serde(skip)]
    pub gaps: Vec<String>,
}

#[derive(Default, Serialize)]
struct Counted {
    count: Option<u128>,
    first_moves: Option<Vec<String>>,
}

#[derive(Default, Serialize)]
struct Listed {
    solutions: Vec<String>,
    all_listed: bool,
}

impl ShortestFlags {
    /// Goes on from the `solution` that `request` gave for `board`.
    pub fn find<P: Solvable>(
        self,
        board: &P,
        solution: &Solution<P::Move>,
        request: &Request,
    ) -> Findings {
        let mut findings = Findings::default();
        if !self.count && !self.all {
            return findings;
        }
        let mut shortest = match Shortest::after(board, solution, request) {
            Ok(shortest) => shortest,
            Err(cause) => return self.nothing_found(cause),
        };
        let params = board.params();
        let write = |sequences: Vec<Vec<P::Move>>| {
            sequences.into_iter().map(|moves| P::write_moves(&params, moves)).collect()
        };
        // The list comes first, since it may need far less time than the count.
        if self.all {
            let listing = shortest.list(self.max.get());
            findings.add_list(write(listing.solutions), listing.left_out);
        }
        if self.count {
            let first_moves = shortest.first_steps().ok().map(write);
            findings.add_count(shortest.count(), first_moves);
        }
        findings
    }

    fn nothing_found(self, cause: CutShort) -> Findings {
        let mut findings = Findings::default();
        if self.all {
            findings.add_list(Vec::new(), Some(LeftOut::CutShort(cause)));
        }
        if self.count {
            findings.add_count(Err(cause), None);
        }
        findings
    }
}

impl Findings {
    fn add_list(&mut self, solutions: Vec<String>, left_out: Option<LeftOut>) {
        match left_out {
            Some(LeftOut::More) => {
                let listed = solutions.len();
                self.gaps.push(format!("there are more shortest solutions than --max {listed}"));
            }
            Some(LeftOut::CutShort(cause)) => {
                self.gaps.push(format!("shortest solutions may be left out: {cause}"));
            }
            None => {}
        }
        self.listed = Some(Listed { solutions, all_listed: left_out.is_none() });
    }

    fn add_count(&mut self, count: Result<u128, CutShort>, first_moves: Option<Vec<String>>) {
        if let Err(cause) = count {
            self.gaps.push(format!("the shortest solutions are not counted: {cause}"));
        }
        self.counted = Some(Counted { count: count.ok(), first_moves });
    }

    /// The plain answer: a line for each solution that is listed, or else for the one that was
    /// found. Each begins with `start`.
    pub fn lines(&self, start: &str, found: &str) -> String {
        let end = self.counted.as_ref().map(Counted::columns).unwrap_or_default();
        let line = |moves: &str| format!("{start}\t{moves}{end}");
        match &self.listed {
            Some(Listed { solutions, .. }) if !solutions.is_empty() => {
                solutions.iter().map(|moves| line(moves)).collect::<Vec<_>>().join("\n")
            }
            _ => line(found),
        }
    }
}

impl Counted {
    /// Its two columns, each after a tab.
    fn columns(&self) -> String {
        let count = self.count.map_or("-".to_owned(), |count| count.to_string());
        let first_moves = self.first_moves.as_ref().map_or("-".to_owned(), |moves| moves.join(" "));
        format!("\t{count}\t{first_moves}")
    }
}
