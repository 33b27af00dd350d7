//! Finding the next task. That takes searches, so it is done in the background.

use super::difficulty;
use super::task::{Task, moves_within};
use crate::coach::transcripts;
use crate::core::game::Game;
use crate::core::play::Actor;
use crate::core::rng::SeededRng;
use crate::core::text::Numerals;
use crate::engine::AnyRules;
use crate::solver::{Request, Stopped};
use crate::store::{Record, TaskText};

/// The nearest of so many boards is taken, or the first that is within so many points.
const CANDIDATES: usize = 6;
const NEAR_ENOUGH: f64 = 40.0;
/// About what one move adds to a task's difficulty, for the first guess at its par.
const POINTS_A_MOVE: f64 = 140.0;
/// One task in so many is a stage, where the game has one that is hard enough.
const STAGE_ODDS: usize = 4;
const FAR_OFF: f64 = 150.0;
/// A mistake is sought as far from the goal as there are about so many boards.
const BOARDS_OF_A_MISTAKE: f64 = 2e6;
const LEAST_MOVES_OF_A_MISTAKE: usize = 5;
/// Nor is it sought further than so many moves before the end of its game.
const LAST_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct TaskOrder {
    /// What is to come back. If that gives no task, a new one is dealt.
    pub(super) mistake: Option<Mistake>,
    pub(super) game: Game,
    pub(super) difficulty: f64,
    pub(super) seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mistake {
    Known(Game, TaskText),
    /// It is somewhere in this game.
    Within(Box<Record>),
}

#[derive(Clone, Debug)]
pub struct DealtTask {
    pub task: Task,
    /// A task that has come back has none.
    pub(super) difficulty: Option<f64>,
}

impl TaskOrder {
    pub fn fill(&self, request: &Request) -> Result<DealtTask, Stopped> {
        let come_back = match &self.mistake {
            Some(Mistake::Known(game, text)) => Task::read(*game, text, request)?,
            Some(Mistake::Within(record)) => first_mistake_near_goal(record, request)?,
            None => None,
        };
        if let Some(task) = come_back {
            return Ok(DealtTask { task, difficulty: None });
        }
        let rules = AnyRules::classic(self.game);
        let mut rng = SeededRng::seeded(self.seed);
        let mut nearest = Nearest { wanted: self.difficulty, best: None };
        if rng.below(STAGE_ODDS) == 0 {
            try_stages(&rules, &mut nearest, &mut rng, request)?;
        }
        if nearest.gap() > FAR_OFF {
            try_boards(&rules, &mut nearest, &mut rng, request)?;
        }
        let (task, difficulty) = nearest.best.expect("a board has been tried");
        Ok(DealtTask { task, difficulty: Some(difficulty) })
    }
}

/// The task that has come nearest to a difficulty so far.
struct Nearest {
    wanted: f64,
    best: Option<(Task, f64)>,
}

impl Nearest {
    fn gap(&self) -> f64 {
        self.best.as_ref().map_or(f64::INFINITY, |(_, difficulty)| (difficulty - self.wanted).abs())
    }

    /// Returns the difficulty of the task.
    fn offer(&mut self, task: Task, request: &Request) -> Result<f64, Stopped> {
        let difficulty = difficulty::of(&task, request)?;
        if (difficulty - self.wanted).abs() < self.gap() {
            self.best = Some((task, difficulty));
        }
        Ok(difficulty)
    }
}

/// Each board has the par that the last one suggests.
fn try_boards(
    rules: &AnyRules,
    nearest: &mut Nearest,
    rng: &mut SeededRng,
    request: &Request,
) -> Result<(), Stopped> {
    let longest = rules.longest_par().min((rules.longest_par() / 2).max(10));
    let mut points_a_move = POINTS_A_MOVE;
    for _ in 0..CANDIDATES {
        let moves = (nearest.wanted - difficulty::OF_NOTHING) / points_a_move;
        let par = (moves.round() as u32).clamp(1, longest);
        let board = rules.deal_to_par(par, rng, request)?;
        let task = Task::of_board(board, par as usize, request)?.expect("it was dealt to this par");
        let difficulty = nearest.offer(task, request)?;
        if nearest.gap() <= NEAR_ENOUGH {
            break;
        }
        points_a_move = (difficulty - difficulty::OF_NOTHING) / f64::from(par);
    }
    Ok(())
}

/// Tries boards on the tutor's way through a shuffle, each some moves before the end of a stage.
fn try_stages(
    rules: &AnyRules,
    nearest: &mut Nearest,
    rng: &mut SeededRng,
    request: &Request,
) -> Result<(), Stopped> {
    let moves_before_end =
        ((nearest.wanted - difficulty::OF_NOTHING) / POINTS_A_MOVE).round() as usize;
    let mut starts = Vec::new();
    let mut board = rules.shuffled(rng);
    while let Some(stage) = board.next_stage(None, Numerals::default()) {
        let finished = board.finished();
        let mut boards = vec![board];
        for &mv in stage.instructions.iter().flat_map(|instruction| &instruction.moves) {
            boards.push(boards[boards.len() - 1].play(mv).expect("a method keeps the rules").0);
        }
        board = boards.pop().expect("a stage has moves");
        let start = &boards[boards.len().saturating_sub(moves_before_end.max(1) + rng.below(3))];
        // In the middle of a sequence, finished pieces are away from home.
        if start.finished() == finished && !board.is_solved() {
            starts.push(start.clone());
        }
    }
    rng.shuffle(&mut starts);
    for start in starts.into_iter().take(CANDIDATES / 2) {
        if let Some(task) = Task::of_stage(start, request)?
            && task.par() > 1
        {
            nearest.offer(task, request)?;
        }
    }
    Ok(())
}

/// The first board near the end of a game on which the player made a move that got no nearer.
fn first_mistake_near_goal(record: &Record, request: &Request) -> Result<Option<Task>, Stopped> {
    let Ok(session) = transcripts::read(&record.transcript) else { return Ok(None) };
    let most = moves_within(session.rules(), BOARDS_OF_A_MISTAKE).max(LEAST_MOVES_OF_A_MISTAKE);
    let mut mistake = None;
    let mut par_after = 0;
    for (board, played) in session.boards().into_iter().zip(session.moves()).rev().take(LAST_MOVES)
    {
        let Some(task) = Task::of_board(board, most, request)? else { break };
        let par = task.par();
        if played.by == Actor::Player && par <= par_after {
            mistake = Some(task);
        }
        par_after = par;
    }
    Ok(mistake)
}
