//! A player who does anything at any time, with searches that answer late, a disk that fills up,
//! and a program that is closed or killed. A witness notes what that player is shown, and the
//! records must agree with it in the end.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::coach::advice::Answer;
use crate::coach::modes::lesson::Lesson;
use crate::coach::train::Trainer;
use crate::coach::transcripts;
use crate::coach::unfinished::{self, Unfinished};
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::play::{Actor, Level, Origin};
use crate::core::rng::SeededRng;
use crate::engine::{AnyRules, MoveId};
use crate::solver::{Cores, Limit, Request, Tables};
use crate::store::{Race, Record, SaveId, Store, Transcript, test_disk};

const PLAYERS: u64 = 40;
const ACTIONS: usize = 400;

/// What tells one game from another: its board, and its moves.
fn name_of(game: &Transcript) -> String {
    format!("{} {} {:?}", game.game, game.start, game.moves)
}

/// What the player has been shown of the present round.
#[derive(Default)]
struct Seen {
    was_helped: bool,
    has_won: bool,
    has_begun_race: bool,
}

#[derive(Default)]
struct Witness {
    round: Seen,
    /// For each save, whether its game has had help.
    helped_saves: BTreeMap<SaveId, bool>,
    wins: Vec<String>,
    wins_without_help: Vec<String>,
    races_begun: usize,
}

impl Witness {
    fn watch(&mut self, action: &Action, outcomes: &[Outcome], was_timed: bool, game: &Controller) {
        let panel = Panel::of(game);
        let mut is_timed = was_timed;
        for outcome in outcomes {
            match outcome {
                // The next board of an event belongs to the same solve.
                Outcome::NewBoard if panel.is_racing() && self.round.has_begun_race => {}
                Outcome::NewBoard => {
                    self.round = Seen::default();
                    is_timed = panel.round_rules().is_timed();
                }
                Outcome::Moved { by, .. } => {
                    self.round.was_helped |= *by == Actor::Solver
                        || (matches!(action, Action::Undo) && !panel.round_rules().is_for_fewest());
                    if is_timed && !self.round.has_begun_race {
                        self.round.has_begun_race = true;
                        self.races_begun += 1;
                    }
                }
                _ => {}
            }
        }
        self.look_at(game);
    }

    fn look_at(&mut self, game: &Controller) {
        let panel = Panel::of(game);
        let counters = panel.counters(Duration::ZERO, false);
        let shows_distance = counters.iter().any(|(name, _)| name == "TO GO");
        self.round.was_helped |= panel.shown_move().is_some() || shows_distance;
        if let Some(id) = game.round.save_id() {
            self.helped_saves.insert(id.clone(), self.round.was_helped);
        }
        let session = game.round.session();
        let is_real_game = panel.round_rules().records() && session.origin() != Origin::Hand;
        let is_over = matches!(panel.phase(), Phase::Filing { .. } | Phase::Won);
        if is_over && !panel.is_won() {
            // The time of a try has run out, and nothing on this board counts any more.
            self.round.has_won = true;
        }
        if is_real_game && is_over && !self.round.has_won {
            self.round.has_won = true;
            let name = name_of(&transcripts::write(session));
            if !self.round.was_helped {
                self.wins_without_help.push(name.clone());
            }
            self.wins.push(name);
        }
    }

    fn check(&self, records: &[Record]) {
        let finished = records.iter().filter(|record| !record.dnf);
        let recorded: HashSet<String> =
            finished.map(|record| name_of(&record.transcript)).collect();
        for win in &self.wins {
            assert!(recorded.contains(win), "a won game is lost: {win}");
        }

        let mut may_rank = self.wins_without_help.clone();
        let mut deals_ranked = HashSet::new();
        for record in records.iter().filter(|record| record.is_ranked()) {
            let name = name_of(&record.transcript);
            let index = may_rank.iter().position(|win| *win == name);
            may_rank.swap_remove(index.unwrap_or_else(|| panic!("a helped game ranks: {name}")));
            let board = record.first_board();
            if board.origin.is_dealt() {
                let deal = (board.game, board.start.clone(), board.seed);
                assert!(deals_ranked.insert(deal), "a board ranks twice: {name}");
            }
        }

        let solves =
            records.iter().filter(|record| record.transcript.race().is_some_and(Race::is_timed));
        assert_eq!(solves.count(), self.races_begun, "each timed solve has one result");
    }
}

struct Simulation<'a> {
    rng: SeededRng,
    request: &'a Request<'a>,
    folder: TempDir,
    store: Store,
    game: Controller,
    now: Duration,
    /// The answers that are on their way, to questions that may have been dropped since.
    in_the_post: Vec<Answer>,
    witness: Witness,
}

fn pick<T: Clone>(rng: &mut SeededRng, options: &[T]) -> T {
    options[rng.below(options.len())].clone()
}

fn sized(game: Game, size: &str) -> AnyRules {
    AnyRules::classic(game).with(&Variant::of(&[("size", size)])).unwrap()
}

/// Every mode, on sizes that are quick to solve but too large to know by heart.
fn any_plan(rng: &mut SeededRng) -> GamePlan {
    let classic = [Game::Reverse, Game::Ring].map(AnyRules::classic);
    let small = [sized(Game::Slide, "3x3"), sized(Game::Rotate, "3x3")];
    let rules = pick(rng, &[classic, small].concat());
    let game = rules.game();
    let sources = [
        Source::Opening,
        Source::Opening,
        Source::Level(Level::Easy),
        Source::Par(2),
        Source::Given(rules.shuffled(rng)),
    ];
    let seeds = [Seed::Chance(rng.draw_seed()), Seed::Chosen(1), Seed::Day(date(2026, 1, 1))];
    let races =
        [Race::Timed, Race::Marathon(2), Race::Relay, Race::Blindfold, Race::Fewest, Race::Fewest];
    let mut plan =
        GamePlan { seed: pick(rng, &seeds), ..GamePlan::new(rules, pick(rng, &sources)) };
    match rng.below(8) {
        0 if plan.rules.is_classic() => plan.source = Source::Ladder(rng.below(3)),
        1 if plan.rules.is_classic() => plan.source = Source::Lesson(pick(rng, &Lesson::all(game))),
        5 if rng.below(2) == 0 => {
            plan = GamePlan {
                seed: plan.seed,
                ..GamePlan::training(Trainer::new(Some(Game::Reverse)))
            }
        }
        2..5 if game != Game::Ring => plan.race = Some(pick(rng, &races)),
        _ => {}
    }
    plan.time_limit = pick(rng, &[None, Some(Duration::from_secs(20))]);
    if plan.check().is_err() {
        plan.race = None;
    }
    plan
}

impl<'a> Simulation<'a> {
    fn new(seed: u64, request: &'a Request) -> Self {
        let mut rng = SeededRng::seeded(seed);
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(Some(folder.path().into()));
        let now = Duration::ZERO;
        let game = Controller::start(any_plan(&mut rng), Player::default(), now, &mut store);
        let witness = Witness::default();
        Self { rng, request, folder, store, game, now, in_the_post: Vec::new(), witness }
    }

    fn act(&mut self, action: Action) {
        self.now += Duration::from_millis(pick(&mut self.rng, &[0, 1, 100, 2000]));
        let was_timed = Panel::of(&self.game).round_rules().is_timed();
        let outcomes = self.game.handle(action.clone(), self.now, &mut self.store);
        self.witness.watch(&action, &outcomes, was_timed, &self.game);
        for outcome in outcomes {
            match outcome {
                Outcome::Switch(save) => {
                    self.act(Action::Close);
                    self.resume(*save);
                }
                Outcome::Leave => {
                    self.act(Action::Close);
                    self.open_another();
                }
                _ => {}
            }
        }
    }

    fn resume(&mut self, save: Unfinished) {
        let game = Controller::resume(save, Player::default(), self.now, &mut self.store);
        self.turn_to(game);
    }

    fn open_another(&mut self) {
        if self.rng.below(3) == 0
            && let Some(save) = unfinished::latest(&mut self.store, Game::ALL)
        {
            self.resume(save);
            return;
        }
        let plan = any_plan(&mut self.rng);
        let game = Controller::start(plan, Player::default(), self.now, &mut self.store);
        self.turn_to(game);
    }

    fn turn_to(&mut self, game: Controller) {
        self.game = game;
        let save = self.game.round.save_id();
        let was_helped = save.and_then(|id| self.witness.helped_saves.get(id)) == Some(&true);
        // A game that was won just before a kill has been seen to be won already.
        let has_won = Panel::of(&self.game).is_won();
        self.witness.round = Seen { was_helped, has_won, has_begun_race: false };
    }

    /// No program can keep a game on a disk that stays full, so there is room again just before.
    fn end_program(&mut self, is_killed: bool) {
        test_disk::leave_room_for(None);
        if is_killed {
            self.act(Action::Tick(Conditions::default()));
            assert!(self.store.catch_up().is_empty());
        } else {
            self.act(Action::Close);
            assert!(self.store.settle().is_empty());
        }
        // The old controller must let go of its files before the new program looks at them.
        let idle = GamePlan::new(AnyRules::classic(Game::Slide), Source::Opening);
        self.game = Controller::start(idle, Player::default(), self.now, &mut Store::new(None));
        self.store = Store::new(Some(self.folder.path().into()));
    }

    fn best_moves(&self) -> Vec<MoveId> {
        self.game.board_for_input().solve(self.request).unwrap().moves
    }

    fn wild_move(&mut self) -> Vec<MoveId> {
        let rules = self.game.board_for_input().rules();
        let text = pick(&mut self.rng, &["U", "L", "D", "R", "2", "4", "7", "A=B", "1>3"]);
        rules.parse_moves(text).unwrap_or_default()
    }

    fn any_command(&mut self) -> Action {
        let pasted = self.game.board_for_input().rules().shuffled(&mut self.rng).to_string();
        let curtain = Conditions { cover: Cover::Curtain, is_calm: false };
        let commands = [
            Action::Undo,
            Action::Redo,
            Action::Hint,
            Action::Explain,
            Action::ToggleDistance,
            Action::Solve,
            Action::SolverStepBack,
            Action::Stop,
            Action::RestSearches,
            Action::NextBoard,
            Action::GoOn,
            Action::Retry,
            Action::ChooseLevel(Level::Easy),
            Action::Open(pasted),
            Action::Continue,
            Action::Pause,
            Action::Mark,
            Action::GoToMark,
            Action::HandIn,
            Action::HandIn,
            Action::Tick(curtain),
        ];
        pick(&mut self.rng, &commands)
    }

    fn do_anything(&mut self) {
        match self.rng.below(100) {
            0..14 => self.act(Action::Move(self.best_moves())),
            14..24 => self.act(Action::Move(self.best_moves().into_iter().take(1).collect())),
            24..30 => {
                let moves = self.wild_move();
                self.act(Action::Move(moves));
            }
            30..52 => {
                let command = self.any_command();
                self.act(command);
            }
            52..56 => self.act(Action::SolverStep),
            56..70 => self.act(Action::Tick(Conditions::default())),
            70..78 => {
                for question in self.game.questions() {
                    self.in_the_post.push(question.answer(self.request).unwrap());
                }
            }
            78..88 if !self.in_the_post.is_empty() => {
                let answer = self.in_the_post.swap_remove(self.rng.below(self.in_the_post.len()));
                self.act(Action::Answer(answer));
            }
            88..90 => test_disk::leave_room_for(Some(self.rng.below(4))),
            90..94 => test_disk::leave_room_for(None),
            94..97 => {
                self.act(Action::Close);
                self.open_another();
            }
            97.. => {
                let is_killed = self.rng.below(2) == 0;
                self.end_program(is_killed);
                self.open_another();
            }
            _ => {}
        }
    }

    /// Opens each save once more, as a game that was won just before a kill is filed only then.
    fn finish(&mut self) -> Vec<Record> {
        self.end_program(false);
        for file in self.store.save_files(Game::ALL) {
            let save = Unfinished::open(&mut self.store, &file.id).expect("every save opens");
            self.resume(save);
            self.act(Action::Close);
        }
        self.store.records.all().to_vec()
    }
}

#[test]
fn no_win_is_lost_and_nothing_ranks_falsely() {
    let request = Request {
        tables: &Tables::new(None),
        cores: &Cores::all(),
        limit: Limit::None,
        stop: &AtomicBool::new(false),
        progress: &|_| (),
    };
    let mut all_records = Vec::new();
    for seed in 0..PLAYERS {
        println!("player {seed}");
        let mut player = Simulation::new(seed, &request);
        for _ in 0..ACTIONS {
            player.do_anything();
        }
        let records = player.finish();
        player.witness.check(&records);
        all_records.extend(records);
    }

    // The players must have got far enough for all this to mean something.
    let count =
        |is_such: fn(&Record) -> bool| all_records.iter().filter(|&record| is_such(record)).count();
    assert!(count(Record::is_ranked) > 100);
    assert!(count(|record| record.dnf) > 20);
    assert!(
        count(|record| record.is_ranked() && record.transcript.race() == Some(Race::Fewest)) > 2
    );
    assert!(count(|record| !record.legs.is_empty()) > 20);
    assert!(count(|record| !record.dnf && !record.is_ranked()) > 100);
}
