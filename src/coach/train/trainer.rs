//! One sitting with the trainer: which task comes next, and what becomes of its result.

use jiff::Timestamp;

use super::dealer::{DealtTask, Mistake, TaskOrder};
use super::judge::Judge;
use super::ledger::Ledger;
use super::task::Task;
use crate::coach::remark::{Remark, Tone};
use crate::core::game::Game;
use crate::core::rng::SeededRng;
use crate::core::text::count;
use crate::store::{Filing, Store, TaskText, TrainingEntry, TrainingEvent};

/// On the scale of the ratings, a task that is so much easier is solved three times in four.
pub(super) const EASIER_BY: f64 = 190.0;
const FIRST_OF_A_RUN: f64 = 500.0;
const RISE_IN_A_RUN: f64 = 70.0;
const MISSES_OF_A_RUN: u32 = 3;

#[derive(Clone, Debug)]
pub struct Trainer {
    /// Without one, the games are mixed.
    game: Option<Game>,
    ledger: Ledger,
    run: Option<Run>,
    present: Option<Present>,
}

/// Ever harder tasks, until the third miss.
#[derive(Clone, Copy, Debug)]
struct Run {
    number: u64,
    solved: u32,
    misses: u32,
    best_before: u32,
}

/// The task that is being played.
#[derive(Clone, Debug)]
struct Present {
    task: Task,
    /// A task that has come back has none.
    difficulty: Option<f64>,
    judge: Judge,
    /// The first try has one once it is solved or missed. All after it is unrated.
    result: Option<TaskResult>,
}

#[derive(Clone, Copy, Debug)]
struct TaskResult {
    is_solved: bool,
    change_of_rating: i64,
}

impl Run {
    fn new(best_before: u32) -> Self {
        Self { number: rand::random(), solved: 0, misses: 0, best_before }
    }

    fn is_over(self) -> bool {
        self.misses >= MISSES_OF_A_RUN
    }
}

impl Trainer {
    pub fn new(game: Option<Game>) -> Self {
        Self { game, ledger: Ledger::default(), run: None, present: None }
    }

    /// One that deals runs, and rates nothing.
    pub fn for_runs(game: Option<Game>) -> Self {
        Self { run: Some(Run::new(0)), ..Self::new(game) }
    }

    pub fn games(&self) -> &[Game] {
        self.game.as_ref().map_or(Game::ALL, std::slice::from_ref)
    }

    pub fn order(&mut self, seed: u64, store: &mut Store) -> TaskOrder {
        self.ledger.catch_up(store);
        let mut rng = SeededRng::seeded(seed);
        let game = self.games()[rng.below(self.games().len())];
        let seed = rng.draw_seed();
        if let Some(run) = &mut self.run {
            if run.is_over() || self.present.is_none() {
                *run = Run::new(self.ledger.best_run(self.game).unwrap_or(0));
            }
            let difficulty = FIRST_OF_A_RUN + RISE_IN_A_RUN * f64::from(run.solved);
            return TaskOrder { mistake: None, game, difficulty, seed };
        }
        // Mistakes take turns with new tasks, so that the rating keeps moving.
        let was_mistake = self.present.as_ref().is_some_and(|present| present.difficulty.is_none());
        let mistake = if was_mistake {
            None
        } else {
            self.ledger.next_due(self.games(), Timestamp::now(), store.records.all())
        };
        TaskOrder { mistake, game, difficulty: self.ledger.points(game) as f64 - EASIER_BY, seed }
    }

    /// Takes the task that `order` has brought.
    pub fn begin(&mut self, order: &TaskOrder, dealt: DealtTask, store: &mut Store) {
        let DealtTask { task, difficulty } = dealt;
        match &order.mistake {
            Some(Mistake::Within(record)) => {
                let found = difficulty.is_none().then(|| task.text());
                let start = record.transcript.start.clone();
                let event = TrainingEvent::Searched { finished: record.finished, start };
                self.log(record.transcript.game, found, event, store);
            }
            // What the log has spoilt must not stay due for ever.
            Some(Mistake::Known(game, text)) if difficulty.is_some() => {
                self.log(*game, Some(text.clone()), TrainingEvent::Review { solved: true }, store);
            }
            _ => {}
        }
        self.present = Some(Present { judge: Judge::new(&task), task, difficulty, result: None });
    }

    fn log(&mut self, game: Game, task: Option<TaskText>, event: TrainingEvent, store: &mut Store) {
        let at = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        let entry = TrainingEntry { at, game, task, event };
        store.file(Filing { training: Some(entry), ..Filing::default() });
        self.ledger.catch_up(store);
    }

    pub fn judge(&self) -> Option<&Judge> {
        self.present.as_ref().map(|present| &present.judge)
    }

    pub fn judge_mut(&mut self) -> Option<&mut Judge> {
        self.present.as_mut().map(|present| &mut present.judge)
    }

    /// Whether the present task is still on its first try.
    pub fn is_open(&self) -> bool {
        self.present.as_ref().is_some_and(|present| present.result.is_none())
    }

    /// Files the result of the first try, unless that has one. A script sets no best run.
    pub fn settle(&mut self, is_solved: bool, is_script: bool, store: &mut Store) {
        let Some(present) = self.present.as_ref().filter(|present| present.result.is_none()) else {
            return;
        };
        let game = present.task.game();
        let text = present.task.text();
        let event = match (&mut self.run, present.difficulty) {
            (Some(run), _) => {
                run.solved += u32::from(is_solved);
                run.misses += u32::from(!is_solved);
                TrainingEvent::Run {
                    number: run.number,
                    mixed: self.game.is_none(),
                    solved: is_solved,
                }
            }
            (None, Some(difficulty)) => {
                TrainingEvent::Rated { difficulty: difficulty.round() as u32, solved: is_solved }
            }
            (None, None) => TrainingEvent::Review { solved: is_solved },
        };
        self.ledger.catch_up(store);
        let before = self.ledger.points(game);
        if !(is_script && self.run.is_some()) {
            self.log(game, Some(text), event, store);
        }
        let result = TaskResult { is_solved, change_of_rating: self.ledger.points(game) - before };
        if let Some(present) = &mut self.present {
            present.result = Some(result);
        }
    }

    /// What kind of task the present one is.
    pub fn caption(&self) -> String {
        match self.present.as_ref().map(|present| present.difficulty) {
            _ if self.run.is_some() => "a run".to_owned(),
            Some(Some(difficulty)) => format!("task rated {difficulty:.0}"),
            _ => "your own mistake".to_owned(),
        }
    }

    /// The counters that follow STEPS and PAR.
    pub fn counters(&self) -> Vec<(String, String)> {
        if let Some(run) = self.run {
            return vec![
                ("SOLVED".into(), run.solved.to_string()),
                ("MISSES".into(), format!("{} of {MISSES_OF_A_RUN}", run.misses)),
                ("BEST".into(), run.best_before.to_string()),
            ];
        }
        let Some(present) = &self.present else { return Vec::new() };
        let mut rating = self.ledger.points(present.task.game()).to_string();
        if let (Some(result), Some(_)) = (present.result, present.difficulty) {
            rating.push_str(&format!(" ({:+})", result.change_of_rating));
        }
        vec![("RATING".into(), rating)]
    }

    /// What has become of the first try, once that is over.
    pub fn remark(&self) -> Option<Remark> {
        let present = self.present.as_ref()?;
        let is_solved = present.result?.is_solved;
        let remark = match self.run {
            Some(run) if run.is_over() && run.solved > run.best_before => Tone::Good
                .say(format!("The run is over, with {}: your best!", count(run.solved, "task"))),
            Some(run) if run.is_over() => {
                Tone::Strong.say(format!("The run is over, with {}.", count(run.solved, "task")))
            }
            _ if !is_solved => {
                Tone::Plain.say("Missed, so it will come back. The rest is unrated.")
            }
            _ if present.difficulty.is_none() => Tone::Good.say("Right this time."),
            _ => Tone::Good.say("Right at the first try."),
        };
        Some(remark)
    }

    pub fn question(&self) -> &'static str {
        if self.run.is_some_and(Run::is_over) { "Another run?" } else { "Next task?" }
    }
}
