//! The searches that run in the background. Whoever wants answers says which questions are open,
//! and jobs are started and stopped to match.

use std::sync::Arc;

use super::solutions::Effort;
use crate::coach::train::{DealtTask, TaskOrder, WayQuery};
use crate::core::rng::SeededRng;
use crate::engine::{AnyBoard, AnyRules, MoveId};
use crate::solver::tables::Cache;
use crate::solver::{Cores, Job, Limit, Progress, Request, Solution, Stopped, Tables};

/// What all searches of one program share.
#[derive(Clone)]
pub struct Machine {
    pub tables: Arc<Tables>,
    cores: Arc<Cores>,
}

impl Machine {
    pub fn new(tables: Tables) -> Self {
        Self { tables: Arc::new(tables), cores: Arc::new(Cores::all()) }
    }

    pub fn of_user() -> Self {
        Self::new(Tables::new(Cache::of_user()))
    }

    pub(super) fn start<T: Send + 'static>(
        &self,
        limit: Limit,
        work: impl FnOnce(&Request) -> Result<T, Stopped> + Send + 'static,
    ) -> Job<T> {
        Job::start(&self.tables, &self.cores, limit, work)
    }
}

/// What it takes a search to deal.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// A board whose shortest solution has this length.
    Par {
        rules: AnyRules,
        par: u32,
        seed: u64,
    },
    Task(TaskOrder),
}

#[derive(Clone, Debug)]
pub enum Dealt {
    Board(AnyBoard),
    Task(DealtTask),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Solve { board: AnyBoard, effort: Effort },
    Deal(Order),
    Way(WayQuery),
}

/// An answer names its question, so that one which comes late cannot be taken for another.
#[derive(Clone, Debug)]
pub enum Answer {
    Solved { board: AnyBoard, effort: Effort, solution: Solution<MoveId> },
    Dealt { order: Order, dealt: Dealt },
    Way { query: WayQuery, way: Option<Vec<MoveId>> },
}

impl Order {
    fn fill(&self, request: &Request) -> Result<Dealt, Stopped> {
        match self {
            Self::Par { rules, par, seed } => {
                rules.deal_to_par(*par, &mut SeededRng::seeded(*seed), request).map(Dealt::Board)
            }
            Self::Task(order) => order.fill(request).map(Dealt::Task),
        }
    }
}

impl Question {
    fn limit(&self) -> Limit {
        match self {
            Self::Solve { board, effort } => effort.limit(board),
            Self::Deal(_) | Self::Way(_) => Limit::Proof,
        }
    }

    /// Searches on the caller's thread.
    pub fn answer(self, request: &Request) -> Result<Answer, Stopped> {
        match self {
            Self::Solve { board, effort } => {
                let solution = board.solve(request)?;
                Ok(Answer::Solved { board, effort, solution })
            }
            Self::Deal(order) => Ok(Answer::Dealt { dealt: order.fill(request)?, order }),
            Self::Way(query) => {
                let way = query.aim.way(&query.board, query.most, request)?;
                Ok(Answer::Way { query, way })
            }
        }
    }
}

struct Search {
    question: Question,
    job: Job<Answer>,
}

pub struct Workers {
    machine: Machine,
    searches: Vec<Search>,
}

impl Workers {
    pub fn new(machine: &Machine) -> Self {
        Self { machine: machine.clone(), searches: Vec::new() }
    }

    /// Starts a search for each of these questions that has none, and stops all others.
    pub fn pursue(&mut self, questions: Vec<Question>) {
        self.searches.retain(|search| questions.contains(&search.question));
        for question in questions {
            if self.searches.iter().any(|search| search.question == question) {
                continue;
            }
            let asked = question.clone();
            let job = self.machine.start(question.limit(), move |request| asked.answer(request));
            self.searches.push(Search { question, job });
        }
    }

    /// The answers that have come since the last call.
    pub fn take_answers(&mut self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for mut search in std::mem::take(&mut self.searches) {
            match search.job.take() {
                Some(answer) => answers.push(answer),
                None => self.searches.push(search),
            }
        }
        answers
    }

    pub fn is_busy(&self) -> bool {
        !self.searches.is_empty()
    }

    /// How far the search of this board has come.
    pub fn progress(&self, wanted: &AnyBoard) -> Option<Progress> {
        for search in &self.searches {
            if let Question::Solve { board, .. } = &search.question
                && board == wanted
            {
                return search.job.progress();
            }
        }
        None
    }
}
