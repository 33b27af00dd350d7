//! The one place that decides what an action does.

use std::time::Duration;

use super::action::{Action, Conditions, Cover, Notice, Outcome};
use super::assistant::{Asked, Assistant};
use super::free_will::FreeWill;
use super::phase::{DealtAs, PendingDeal, Phase, SolverRun};
use super::plan::{Deal, GamePlan, Source, Supply};
use super::round::Round;
use super::round_rules::{NOT_FOR_PRACTICE, RoundRules};
use crate::coach::advice::{Answer, Dealt, Order, Question};
use crate::coach::modes::{AfterWin, Next, Purpose, daily};
use crate::coach::results::Scoreboard;
use crate::coach::train::{Judgement, Trainer, WayQuery};
use crate::coach::unfinished::{self, Unfinished};
use crate::core::effect::Effect;
use crate::core::play::{Actor, Aid, Level, Origin};
use crate::core::puzzle::Refusal;
use crate::core::text::Numerals;
use crate::engine::{self, AnyBoard, MenuEntry, MoveId, Session};
use crate::store::{Record, Store};

/// How long a record waits for a par that is still being sought.
const WAIT_FOR_PAR: Duration = Duration::from_millis(300);

/// How often the running clock of a try for the fewest moves is saved.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(1);
const NOT_FOR_FEWEST: &str = "That is for a try for the fewest moves, which the set-up has.";

/// Who plays, as far as the rules need to know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    /// How cards are named in sentences.
    pub numerals: Numerals,
    /// Whether the moves come from a file or a program, so that they set no record.
    pub is_script: bool,
}

/// One game after another, as a plan has them. It has no screen, no clock and no threads: time and
/// the answers of searches are handed in, so a test can choose their order.
pub struct Controller {
    pub(super) plan: GamePlan,
    pub(super) round: Round,
    pub(super) phase: Phase,
    pub(super) assistant: Assistant,
    pub(super) free_will: FreeWill,
    /// The timed solves since the game was opened.
    pub(super) scoreboard: Scoreboard,
    /// What the round's purpose said about its win.
    pub(super) after_win: AfterWin,
    /// The results of the daily boards that were won before this round.
    pub(super) shared: Vec<String>,
    /// The game that [`Action::Continue`] leads to.
    pub(super) offer: Option<Unfinished>,
    pub(super) player: Player,
}

impl Controller {
    /// Opens the first board of a plan. A first try at a daily board that was begun goes on.
    pub fn start(plan: GamePlan, player: Player, now: Duration, store: &mut Store) -> Self {
        if plan.race.is_some() {
            // The records are read now, and not between the first two solves.
            store.records.all();
        }
        let first_try = plan.try_to_go_on_with(store);
        let stand_in = Session::new(plan.rules.goal(), Origin::Hand);
        let mut controller =
            Self::new(plan, Round::new(stand_in, None, RoundRules::default()), player);
        let deal = controller.plan.deal(store);
        let mut turn = Turn::new(&mut controller, now, store);
        match first_try {
            Some(save) => {
                let round = Round::continued(save, turn.store);
                turn.begin(round);
            }
            None => turn.take_deal(deal, DealtAs::First),
        }
        controller
    }

    /// Goes on with a saved game.
    pub fn resume(save: Unfinished, player: Player, now: Duration, store: &mut Store) -> Self {
        let round = Round::continued(save, store);
        let plan = GamePlan::after(round.session(), round.rules());
        let mut controller = Self::new(plan, round, player);
        Turn::new(&mut controller, now, store).settle_in();
        controller
    }

    fn new(plan: GamePlan, round: Round, player: Player) -> Self {
        Self {
            assistant: Assistant::new(&round, player.numerals),
            free_will: FreeWill::new(plan.seed.number()),
            phase: Phase::Playing,
            scoreboard: Scoreboard::default(),
            after_win: AfterWin::default(),
            shared: Vec::new(),
            offer: None,
            plan,
            round,
            player,
        }
    }

    /// Carries out an action. `now` counts from any fixed moment.
    pub fn handle(&mut self, action: Action, now: Duration, store: &mut Store) -> Vec<Outcome> {
        let mut turn = Turn::new(self, now, store);
        turn.run(action);
        turn.outcomes
    }

    /// The searches whose answers are wanted now, as [`Action::Answer`].
    pub fn questions(&self) -> Vec<Question> {
        match &self.phase {
            Phase::Dealing(pending) => vec![Question::Deal(pending.order.clone())],
            Phase::Judging { query, .. } => vec![Question::Way(query.clone())],
            _ if self.wants_advice() => self.assistant.adviser.questions(Some(self.round.board())),
            _ => self.assistant.adviser.questions(None),
        }
    }

    /// The trainer, while the round is one of its tasks.
    pub(super) fn trainer(&self) -> Option<&Trainer> {
        self.round.rules().task().and(self.plan.trainer())
    }

    pub(super) fn line_to_share(&self) -> Option<String> {
        Some(self.after_win.share?.line(self.assistant.adviser.par()))
    }

    fn wants_advice(&self) -> bool {
        match self.phase {
            Phase::Searching => !self.round.rules().is_taught(),
            Phase::Playing => {
                self.assistant.shows_distance || self.assistant.awaits_hint(&self.round)
            }
            _ => false,
        }
    }

    /// The real board, for turning a key or a click into moves. What may be shown is in the
    /// [`Panel`](super::Panel).
    pub fn board_for_input(&self) -> &AnyBoard {
        self.round.board()
    }
}

/// The controller while it carries out one action.
struct Turn<'a> {
    game: &'a mut Controller,
    now: Duration,
    store: &'a mut Store,
    outcomes: Vec<Outcome>,
}

impl<'a> Turn<'a> {
    fn new(game: &'a mut Controller, now: Duration, store: &'a mut Store) -> Self {
        Self { game, now, store, outcomes: Vec::new() }
    }

    fn run(&mut self, action: Action) {
        let is_background = matches!(action, Action::Tick(_) | Action::Answer(_));
        // Whatever the player does next, a win is filed before it.
        if !is_background && let Phase::Filing { .. } = self.game.phase {
            self.file_win();
        }
        // An action that comes too late is not taken for an answer to the question that follows.
        if !self.end_try_if_out_of_time() || is_background || matches!(action, Action::Close) {
            self.dispatch(action);
        }
        self.game.round.claim(self.store);
        self.hand_over_to_solver();
        self.file_win_if_ready();
        if self.game.wants_advice() {
            self.game.assistant.adviser.is_resting = false;
        }
        if self.game.assistant.is_tutoring(&self.game.round) {
            self.game.assistant.tutor.follow(self.game.round.board());
        }
    }

    fn dispatch(&mut self, action: Action) {
        let is_dealing = matches!(self.game.phase, Phase::Dealing(_));
        match action {
            Action::Tick(conditions) => self.tick(conditions),
            Action::Answer(answer) => self.receive(answer),
            Action::Stop => self.stop(),
            Action::RestSearches => self.game.assistant.adviser.is_resting = true,
            Action::Pause => self.game.round.pause(self.now),
            Action::NextBoard => self.next_board(),
            Action::ChooseLevel(level) => self.choose_level(level),
            Action::Open(text) => self.open(&text),
            Action::Continue => self.continue_offer(),
            Action::Strike => self.strike(),
            Action::Close => self.close(),
            // All the rest is meant for a board, and that is not there yet.
            _ if is_dealing => {}
            Action::Move(moves) => self.make_moves(moves),
            Action::Undo => self.travel(Session::undo, "There is nothing to undo."),
            Action::Redo => self.travel(Session::redo, "There is nothing to redo."),
            Action::Hint => self.ask_for(Asked::Hint),
            Action::Explain => self.ask_for(Asked::Explanation),
            Action::ToggleDistance => self.toggle_distance(),
            Action::Solve => self.call_solver(),
            Action::SolverStep => self.solver_moves(),
            Action::SolverStepBack => self.solver_takes_back(),
            Action::GoOn => self.go_on(),
            Action::Retry => self.retry(),
            Action::Mark | Action::GoToMark | Action::HandIn
                if self.game.round.open_fewest().is_none() =>
            {
                self.say(NOT_FOR_FEWEST);
            }
            Action::Mark => self.mark(),
            Action::GoToMark => self.go_to_mark(),
            Action::HandIn => self.hand_in(),
        }
    }

    fn say(&mut self, sentence: &str) {
        self.notify(Notice::Other(sentence.to_owned()));
    }

    fn notify(&mut self, notice: Notice) {
        self.outcomes.push(Outcome::Notice(notice));
    }

    // Time, and answers.

    fn tick(&mut self, conditions: Conditions) {
        if conditions.cover == Cover::Curtain {
            self.game.round.pause(self.now);
        } else {
            self.game.round.resume(self.now);
        }
        self.run_free_will(conditions);
        self.game.round.note_time(self.now, SAVE_CLOCK_EVERY);
        self.game.round.claim(self.store);
        self.game.round.keep(self.store);
    }

    fn run_free_will(&mut self, conditions: Conditions) {
        let Some(tick) = self.idle_tick(conditions) else {
            self.game.free_will.rest();
            return;
        };
        if let Some(mv) = self.game.free_will.take_due_move(self.now) {
            self.make_move(mv, Actor::Game).expect("free will keeps the rules");
        }
        self.game.free_will.look_ahead(self.game.round.board(), tick, self.now);
    }

    /// The length of an idle tick, if the board is free to move by itself just now.
    fn idle_tick(&self, conditions: Conditions) -> Option<Duration> {
        let round = &self.game.round;
        let is_idle = matches!(self.game.phase, Phase::Playing)
            && conditions.cover == Cover::Nothing
            && round.session().undone().is_empty()
            && !round.board().is_solved();
        if !is_idle || conditions.is_calm || !round.rules().allows_free_will() {
            return None;
        }
        round.session().rules().info().idle_tick
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Solved { board, effort, solution } => {
                self.game.assistant.adviser.learn(&board, &solution, effort);
            }
            Answer::Dealt { order, dealt } => self.receive_deal(&order, dealt),
            Answer::Way { query, way } => self.receive_way(query, way),
        }
    }

    fn receive_deal(&mut self, order: &Order, dealt: Dealt) {
        let Phase::Dealing(pending) = &self.game.phase else { return };
        if pending.order != *order {
            return;
        }
        let occasion = pending.occasion;
        let mut rules = pending.rules.clone();
        let seed = pending.seed;
        match (order, dealt, self.game.plan.trainer_mut()) {
            (Order::Par { par, .. }, Dealt::Board(board), _) => {
                let session = Session::new(board, Origin::Par(*par));
                self.begin_dealt(Round::new(session, seed, rules), occasion);
            }
            (Order::Task(order), Dealt::Task(dealt), Some(trainer)) => {
                let task = dealt.task.clone();
                trainer.begin(order, dealt, self.store);
                self.game.plan.rules = task.board.rules();
                let session = Session::new(task.board.clone(), Origin::Given);
                rules.purpose = Purpose::Task(task);
                self.begin_dealt(Round::new(session, seed, rules), occasion);
            }
            _ => {}
        }
    }

    // From one board to the next.

    fn next_board(&mut self) {
        self.settle_task(false);
        let has_given_up = self.abandon_race();
        if has_given_up {
            self.game.round.throw_away(self.store);
        }
        let awaits_first = matches!(&self.game.phase, Phase::Dealing(pending) if pending.occasion == DealtAs::First);
        let occasion = if has_given_up || awaits_first { DealtAs::First } else { DealtAs::Next };
        let deal = self.game.plan.deal(self.store);
        self.take_deal(deal, occasion);
    }

    fn go_on(&mut self) {
        match self.game.after_win.next {
            // A race asks nothing, and keeps to its boards.
            _ if self.game.round.rules().is_timed() => self.next_board(),
            Next::Board => self.next_board(),
            Next::Back => self.outcomes.push(Outcome::Leave),
            Next::Level(level) => self.choose_level(level),
            Next::Training(game) => {
                self.game.plan = GamePlan::training(Trainer::new(Some(game)));
                self.next_board();
            }
            Next::Daily(game) => {
                self.game.plan = GamePlan::daily(game, daily::today());
                self.next_board();
            }
        }
    }

    fn choose_level(&mut self, level: Level) {
        self.game.plan.source = Source::Level(level);
        self.game.plan.remember(self.store);
        self.next_board();
    }

    fn open(&mut self, text: &str) {
        match self.plan_for_text(text) {
            Ok(plan) => {
                self.game.plan = plan;
                self.next_board();
            }
            Err(cause) => self.notify(Notice::NoBoard(cause)),
        }
    }

    /// The same race, on the board that a text gives.
    fn plan_for_text(&self, text: &str) -> Result<GamePlan, String> {
        let rules = self.game.round.session().rules();
        let read = engine::read_board(rules.game(), &rules.to_variant(), text);
        let board = read.map_err(|bad| bad.to_string())?;
        let plan =
            GamePlan { rules: board.rules(), source: Source::Given(board), ..self.game.plan };
        plan.check().map_err(|bad| bad.to_string())?;
        Ok(plan)
    }

    fn retry(&mut self) {
        const AT_THE_START: &str = "This is the start of the board already.";
        if self.game.round.open_fewest().is_some() {
            self.travel(|session| session.go_to(0), AT_THE_START);
        } else if self.game.round.session().is_untouched() {
            self.say(AT_THE_START);
        } else if !self.game.round.rules().can_retry() {
            self.say("An event of several boards cannot be tried again.");
        } else {
            self.abandon_race();
            self.begin(self.game.round.again());
        }
    }

    fn take_deal(&mut self, deal: Deal, occasion: DealtAs) {
        let Deal { board, seed, rules } = deal;
        match board {
            Supply::Ready(session) => self.begin_dealt(Round::new(*session, seed, rules), occasion),
            Supply::ToOrder(order) => {
                self.game.phase = Phase::Dealing(PendingDeal { order, seed, rules, occasion });
            }
        }
    }

    fn begin_dealt(&mut self, mut round: Round, occasion: DealtAs) {
        match occasion {
            DealtAs::First => {}
            DealtAs::Next => round = round.asked_for(),
            DealtAs::Leg => round.follow(&mut self.game.round, self.now),
        }
        self.begin(round);
    }

    fn begin(&mut self, round: Round) {
        let to_share = self.game.line_to_share();
        self.game.shared.extend(to_share);
        let mut last = std::mem::replace(&mut self.game.round, round);
        last.set_aside(self.store);

        let round = &self.game.round;
        let fresh = Assistant::new(round, self.game.player.numerals);
        let last_assistant = std::mem::replace(&mut self.game.assistant, fresh);
        let has_same_par = last.session().start() == round.session().start()
            && last.rules().purpose.par() == round.rules().purpose.par();
        if has_same_par {
            self.game.assistant.adviser = last_assistant.adviser;
        }
        self.game.after_win = AfterWin::default();
        self.game.phase = Phase::Playing;
        self.outcomes.push(Outcome::NewBoard);
        self.settle_in();
    }

    fn settle_in(&mut self) {
        // A game that was won but could not be filed has stayed among the saves.
        self.note_change_of_board();
        self.game.round.keep(self.store);
        if self.game.round.rules().race.is_none() && self.game.round.rules().records() {
            self.game.offer = self.find_offer();
        }
    }

    /// A game of this very kind comes first, and then one of its family.
    fn find_offer(&mut self) -> Option<Unfinished> {
        let game = self.game.plan.rules.game();
        let present = self.game.round.save_id();
        let of_this_kind = unfinished::other_than(self.store, &[game], present);
        match MenuEntry::of(game) {
            family @ MenuEntry::Family(_) if of_this_kind.is_none() => {
                unfinished::other_than(self.store, &family.games(), present)
            }
            _ => of_this_kind,
        }
    }

    fn continue_offer(&mut self) {
        // Another process may have played on since the offer was made.
        self.game.offer = None;
        match self.find_offer() {
            Some(save) => {
                self.game.round.set_aside(self.store);
                self.outcomes.push(Outcome::Switch(Box::new(save)));
            }
            None => self.say("There is no unfinished game to continue."),
        }
    }

    fn stop(&mut self) {
        let round = &self.game.round;
        let assistant = &mut self.game.assistant;
        let is_explaining = assistant.asked == Asked::Explanation && !round.is_won();
        match &self.game.phase {
            Phase::Playing if assistant.awaits_hint(round) || is_explaining => {
                assistant.asked = Asked::Nothing;
            }
            // Neither the first board nor a leg of a race has a round before it to go back to.
            Phase::Dealing(pending) if pending.occasion != DealtAs::Next => {
                self.outcomes.push(Outcome::Leave);
            }
            Phase::Playing => self.outcomes.push(Outcome::Leave),
            Phase::Searching | Phase::Solving(_) => {
                self.game.phase = Phase::Playing;
                self.say("The solver has stopped. Your move.");
            }
            Phase::Dealing(_) | Phase::Judging { .. } | Phase::Filing { .. } | Phase::Won => {
                self.game.phase = Phase::Playing
            }
        }
    }

    fn close(&mut self) {
        if let Phase::Filing { .. } = self.game.phase {
            self.file_win();
        }
        self.abandon_race();
        self.game.round.note_time(self.now, Duration::from_millis(1));
        self.game.round.claim(self.store);
        self.game.round.keep(self.store);
        self.store.sync_saves();
    }

    // Moves.

    fn make_moves(&mut self, moves: Vec<MoveId>) {
        let Some(&first) = moves.first() else { return };
        if !matches!(self.game.phase, Phase::Playing) {
            return;
        }
        if self.game.round.is_won() {
            let board = self.game.round.board().clone();
            if board.play(first).is_err() {
                return;
            }
            if !self.game.round.rules().records() {
                self.game.phase = Phase::Won;
                return;
            }
            // Moving on from a finished game is free play, which counts for nothing.
            self.begin(Round::new(Session::new(board, Origin::Hand), None, RoundRules::default()));
        }
        for (index, &mv) in moves.iter().enumerate() {
            if !self.passes_judge(&moves[index..]) {
                break;
            }
            self.point_out_slip(mv);
            match self.make_move(mv, Actor::Player) {
                Ok(()) if self.game.round.is_won() => break,
                Ok(()) => {}
                Err(refusal) => self.notify(Notice::Refused(refusal)),
            }
        }
    }

    fn point_out_slip(&mut self, mv: MoveId) {
        let Controller { assistant, round, .. } = &mut *self.game;
        if assistant.is_tutoring(round)
            && let Some(damage) = assistant.tutor.slip(round.board(), mv)
        {
            self.notify(Notice::Slip(damage));
        }
    }

    fn make_move(&mut self, mv: MoveId, by: Actor) -> Result<(), Refusal> {
        let effect = self.game.round.play(mv, by, self.now)?;
        if by != Actor::Game {
            self.game.assistant.drop_hint();
        }
        if by != Actor::Game && self.game.player.is_script {
            self.game.round.take_aid(Aid::Script);
        }
        self.report(vec![effect], by);
        Ok(())
    }

    fn travel(&mut self, step: impl FnOnce(&mut Session) -> Vec<Effect>, otherwise: &str) {
        let effects = self.game.round.travel(step, self.now);
        if effects.is_empty() {
            self.say(otherwise);
            return;
        }
        self.game.phase = Phase::Playing;
        self.game.assistant.drop_hint();
        self.report(effects, Actor::Player);
    }

    /// Whatever moves a piece ends here.
    fn report(&mut self, effects: Vec<Effect>, by: Actor) {
        for effect in effects {
            self.outcomes.push(Outcome::Moved { effect, by });
        }
        self.note_change_of_board();
    }

    fn note_change_of_board(&mut self) {
        self.game.free_will.rest();
        if self.game.round.is_won() {
            self.game.phase = Phase::Filing { until: self.now + WAIT_FOR_PAR };
        }
    }

    // The fewest moves.

    fn mark(&mut self) {
        self.game.round.mark();
        self.say(&format!("Marked, at step {}.", self.game.round.steps()));
    }

    fn go_to_mark(&mut self) {
        match self.game.round.open_fewest().and_then(|fewest| fewest.mark.clone()) {
            Some(way) => {
                self.travel(|session| session.follow(&way), "This is the marked position.")
            }
            None => self.say("No position is marked yet."),
        }
    }

    fn hand_in(&mut self) {
        if self.game.round.open_fewest().is_some_and(|fewest| fewest.best.is_none()) {
            self.say("There is no solution to hand in yet.");
        } else {
            self.end_try();
        }
    }

    /// Returns whether the time ran out just now.
    fn end_try_if_out_of_time(&mut self) -> bool {
        let round = &self.game.round;
        let is_out_of_time = round
            .open_fewest()
            .is_some_and(|fewest| fewest.is_out_of_time(round.clock().read(self.now)));
        let is_on_this_board = !matches!(self.game.phase, Phase::Dealing(_) | Phase::Filing { .. });
        if is_out_of_time && is_on_this_board {
            self.end_try();
        }
        is_out_of_time && is_on_this_board
    }

    fn end_try(&mut self) {
        let effects = self.game.round.hand_in(self.now);
        self.game.round.claim(self.store);
        self.report(effects, Actor::Player);
        if !self.game.round.is_won() {
            self.game.round.file_no_solution(self.store);
            self.game.phase = Phase::Won;
            self.outcomes.push(Outcome::Won { is_earned: false });
        }
    }

    // Tasks.

    /// Whether the first of these moves may be made now. If a search must tell, they all wait.
    fn passes_judge(&mut self, moves: &[MoveId]) -> bool {
        let Some(judge) = self.game.trainer().and_then(Trainer::judge) else { return true };
        let board = self.game.round.board().clone();
        match judge.judge(&board, moves[0]) {
            Judgement::Right => return true,
            Judgement::Open(query) => {
                self.game.phase = Phase::Judging { query, moves: moves.to_vec() }
            }
            Judgement::Wrong { better } => {
                let [tried, better] =
                    [moves[0], better].map(|mv| board.describe(mv, self.game.player.numerals));
                self.ask_for(Asked::Hint);
                self.notify(Notice::LosesPar { tried, better });
            }
        }
        false
    }

    fn receive_way(&mut self, answered: WayQuery, way: Option<Vec<MoveId>>) {
        if let Phase::Judging { query, moves } = &self.game.phase
            && *query == answered
            && let Some(judge) = self.game.plan.trainer_mut().and_then(Trainer::judge_mut)
        {
            let moves = moves.clone();
            judge.learn(answered, way);
            self.game.phase = Phase::Playing;
            self.make_moves(moves);
        }
    }

    /// Help ends the first try at a task, and comes from the way that its judge knows.
    fn help_with_task(&mut self) {
        self.settle_task(false);
        let board = self.game.round.board();
        if let Some(way) =
            self.game.trainer().and_then(Trainer::judge).and_then(|judge| judge.way_from(board))
        {
            let way = way.to_vec();
            self.game.assistant.trust(board, &way);
        }
    }

    fn settle_task(&mut self, is_solved: bool) {
        if self.game.round.rules().task().is_some()
            && let Some(trainer) = self.game.plan.trainer_mut()
        {
            trainer.settle(is_solved, self.game.player.is_script, self.store);
        }
    }

    // Help.

    /// Whether it is the player's turn on a board that still needs moves. Of a board that needs
    /// none, it says so.
    fn check_help_is_due(&mut self) -> bool {
        if !matches!(self.game.phase, Phase::Playing) {
            return false;
        }
        let is_done = self.game.round.is_won() || self.game.round.board().is_solved();
        if is_done {
            self.notify(Notice::SolvedAlready);
        }
        !is_done
    }

    fn ask_for(&mut self, asked: Asked) {
        if !self.check_help_is_due() {
            return;
        }
        self.help_with_task();
        // In practice only the method's move helps, and in a task only a shortest one.
        let rules = self.game.round.rules();
        if (asked == Asked::Hint && !rules.is_taught()) || rules.task().is_some() {
            self.game.assistant.asked = Asked::Hint;
            self.game.round.take_aid(Aid::Hint);
        } else {
            self.game.assistant.asked = Asked::Explanation;
            self.game.round.take_aid(Aid::Explain);
        }
    }

    fn toggle_distance(&mut self) {
        if !self.game.round.rules().records() {
            self.say(NOT_FOR_PRACTICE);
        } else if !self.game.round.is_won() {
            self.game.assistant.shows_distance = !self.game.assistant.shows_distance;
            self.game.round.take_aid(Aid::Distance);
        }
    }

    fn call_solver(&mut self) {
        if self.check_help_is_due() {
            self.help_with_task();
            self.game.assistant.drop_hint();
            self.game.phase = Phase::Searching;
        }
    }

    fn hand_over_to_solver(&mut self) {
        if let Phase::Searching = self.game.phase
            && let Some((moves, is_proven)) = self.game.assistant.solution(&self.game.round)
        {
            let since = self.game.round.session().moves().len();
            self.game.phase = Phase::Solving(SolverRun { moves: moves.into(), since, is_proven });
            self.outcomes.push(Outcome::SolverReady);
        }
    }

    fn solver_moves(&mut self) {
        let Phase::Solving(run) = &mut self.game.phase else { return };
        match run.moves.pop_front() {
            Some(mv) => self.make_move(mv, Actor::Solver).expect("the solver keeps the rules"),
            None => self.game.phase = Phase::Playing,
        }
    }

    fn solver_takes_back(&mut self) {
        let Phase::Solving(run) = &mut self.game.phase else { return };
        let Some(last) = self.game.round.session().moves()[run.since..].last() else { return };
        run.moves.push_front(last.mv);
        let one_back = |session: &mut Session| session.go_to(session.moves().len() - 1);
        let effects = self.game.round.travel(one_back, self.now);
        self.report(effects, Actor::Solver);
    }

    // Results.

    /// Records a race that is under way as a DNF, and returns whether there was one.
    fn abandon_race(&mut self) -> bool {
        let Some(dnf) = self.game.round.abandon_race(self.now, self.store) else { return false };
        self.game.scoreboard.add(&dnf, self.store);
        true
    }

    fn file_win_if_ready(&mut self) {
        let Phase::Filing { until } = self.game.phase else { return };
        let round = &self.game.round;
        // A race waits for nothing.
        let needs_par = round.session().origin() != Origin::Hand && !round.rules().is_timed();
        if !needs_par || self.game.assistant.adviser.par().is_some() || self.now >= until {
            self.file_win();
        }
    }

    fn file_win(&mut self) {
        let Controller { plan, round, .. } = &mut *self.game;
        if round.is_racing()
            && let Some(deal) = plan.deal_next_leg(round.session(), round.rules())
        {
            let record = round.file_leg(self.store);
            self.hear_purpose(&record);
            self.take_deal(deal, DealtAs::Leg);
            return;
        }

        let session = self.game.round.session();
        let is_real_board = session.origin() != Origin::Hand;
        let is_earned = is_real_board && session.solver_steps() == 0;
        self.game.assistant.adviser.conclude(session);
        let par = if is_real_board { self.game.assistant.adviser.par() } else { None };
        if let Some(record) = self.game.round.file_win(par, self.store) {
            self.hear_purpose(&record);
            if self.game.round.rules().is_timed() {
                self.game.scoreboard.add(&record, self.store);
            }
        }
        self.settle_task(true);
        self.game.phase = Phase::Won;
        self.outcomes.push(Outcome::Won { is_earned });
    }

    fn hear_purpose(&mut self, record: &Record) {
        let round = &self.game.round;
        self.game.after_win =
            round.rules().purpose.after_win(record, round.session().rules(), self.store);
    }

    fn strike(&mut self) {
        if let Err(cause) = self.game.scoreboard.strike_last(self.store) {
            self.say(&cause);
        }
    }
}
